#include "editor/scene/viewport.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QLabel>
#include <QThread>
#include <QVBoxLayout>
#include <QWindow>

namespace mazewright {

Viewport::Viewport(QWidget* parent, Quality quality) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    setFocusPolicy(Qt::StrongFocus);

    const std::optional<Graphics> graphics = probeGraphics();
    if (!graphics) {
        auto* notice = new QLabel(noGraphicsMessage() + "\n\n" + tr("You can still draw on the plan and save."), this);
        notice->setAlignment(Qt::AlignCenter);
        notice->setWordWrap(true);
        notice->setMargin(32);
        layout->addWidget(notice);
        return;
    }

    // Qt3D makes its context from the default format, and the window's must match it.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    inSoftware_ = graphics->inSoftware;
    format.setSamples(quality == Quality::Interactive && !inSoftware_ ? 4 : 0);
    format.setSwapInterval(quality == Quality::Measuring ? 0 : 1);
    QSurfaceFormat::setDefaultFormat(format);

    surface_ = new QWindow;
    surface_->setSurfaceType(QSurface::OpenGLSurface);
    surface_->setFormat(format);
    surface_->setFlag(Qt::WindowDoesNotAcceptFocus);  // The widget keeps it, so shortcuts and Tab work as elsewhere.
    surface_->installEventFilter(this);
    QWidget* container = createWindowContainer(surface_, this);
    container->setFocusPolicy(Qt::NoFocus);
    container->setAcceptDrops(false);  // A file dropped here is for the window.
    // Wayland gives the surface the keyboard at a click all the same, and the container would then clear the focus.
    disconnect(qApp, &QGuiApplication::focusWindowChanged, container, nullptr);
    container->setFocusProxy(this);  // From Qt 6.7 on, it takes the focus instead.
    layout->addWidget(container);
    renderer_ = std::make_unique<Renderer>(*surface_, *graphics, [this] { redraw(); });

    redrawTimer_.setSingleShot(true);
    connect(&redrawTimer_, &QTimer::timeout, this, &Viewport::drawNow);
}

Viewport::~Viewport() {
    if (surface_ != nullptr) surface_->removeEventFilter(this);
}

void Viewport::setMode(ViewMode* mode) {
    mode_ = mode;
    redraw();
}

void Viewport::showLevel(const Level& level) {
    if (renderer_) renderer_->setLevel(level, {.chunks = {}, .wholeMaze = true, .settings = true});
    redraw();
}

void Viewport::showEdit(const Level& level, const Patch& patch) {
    if (renderer_) renderer_->setLevel(level, damageOf(patch));
    redraw();
}

void Viewport::reloadImages() {
    if (renderer_) renderer_->reloadImages();
    redraw();
}

bool Viewport::waitUntilShown() {
    const QDeadlineTimer patience(10'000);
    while (surface_ != nullptr && !patience.hasExpired()) {
        QCoreApplication::processEvents();
        if (surface_->isExposed()) return true;
        QThread::msleep(1);
    }
    return false;
}

void Viewport::redraw() {
    if (renderer_ && !redrawTimer_.isActive()) redrawTimer_.start(0);
}

void Viewport::drawNow() {
    redrawTimer_.stop();
    if (renderer_ && mode_ != nullptr && surface_->isExposed()) renderer_->draw(mode_->frame());
}

// A software renderer has finished by the time it swaps.
void Viewport::finish() {
    if (!inSoftware_) picture();
}

QImage Viewport::picture() {
    if (!renderer_ || mode_ == nullptr) return {};
    surface_->create();
    return renderer_->capture(mode_->frame());
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    if (watched != surface_) return QWidget::eventFilter(watched, event);
    if (event->type() == QEvent::MouseMove) underPointer_ = true;
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) underPointer_ = false;
    switch (event->type()) {
        case QEvent::Expose:
        case QEvent::Resize: redraw(); return false;
        case QEvent::MouseButtonPress: setFocus(Qt::MouseFocusReason); [[fallthrough]];
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
        case QEvent::Wheel:
        case QEvent::Leave:
            if (mode_ != nullptr) mode_->pointerEvent(*event);
            return true;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::KeyRelease: return QCoreApplication::sendEvent(window()->windowHandle(), event);
        default: return false;
    }
}

}  // namespace mazewright
