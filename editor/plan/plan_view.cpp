#include "editor/plan/plan_view.h"

#include <QPainter>

#include "editor/plan/group_marks.h"
#include "editor/plan/play_marks.h"
#include "editor/plan/rulers.h"
#include "editor/plan/tool_marks.h"
#include "editor/widgets/level_preview.h"

namespace mazewright {
namespace {

constexpr double kFitMargin = kRulerWidth + 12;  // Pixels.
constexpr double kSmallestCell = 0.05;           // Pixels.
constexpr double kLargestCell = 600;

}  // namespace

PlanView::PlanView(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Plan"));
    const auto repaintAll = [this] {
        colors_ = {};
        backdrop_.visible = {};
        update();
    };
    connect(&document, &Document::replaced, this, repaintAll);
    connect(&document, &Document::replaced, this, &PlanView::fit);
    connect(&document, &Document::imagesChanged, this, repaintAll);
    connect(&document, &Document::storeyChanged, this, repaintAll);
    connect(&document, &Document::changed, this, [this, repaintAll](const Patch& patch) {
        const Damage damage = damageOf(patch);
        if (damage.settings) repaintAll();
        if (damage.wholeMaze || damage.player || !damage.chunks.empty()) backdrop_.visible = {};
        if (damage.wholeMaze && fitted_) fit();
        update();
    });
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&document, &Document::selectionChanged, this, repaint);
    connect(&document, &Document::selectableChanged, this, repaint);
    connect(&toolbox, &Toolbox::overlayChanged, this, repaint);
    connect(&toolbox, &Toolbox::pointerMoved, this, repaint);
    connect(&toolbox, &Toolbox::chosen, this, repaint);
    connect(&toolbox, &Toolbox::pointerAsked, this, [this](const Pointer& last, Qt::KeyboardModifiers modifiers) {
        if (last.sight.isPlan()) toolbox_.move(pointerAt(last.at, modifiers));
    });
    sessionPace_.setSingleShot(true);
    sessionPace_.setInterval(30);  // Milliseconds; the 3D view gets the rest of the time.
    connect(&sessionPace_, &QTimer::timeout, this, repaint);
}

void PlanView::fit() {
    frame(document_.level().maze.area());
    fitted_ = true;
}

void PlanView::frame(const Area& area) {
    const auto room = [](int pixels) { return std::max(pixels - kFitMargin - 12, 1.0); };
    setScale(std::min(room(width()) / area.size().x, room(height()) / area.size().z));
    centre_ = area.centre() - Vec2{1, 1} * (kRulerWidth / 2.0 / scale_);
}

void PlanView::reveal(Vec2 place) {
    constexpr double kReadableCell = 12;  // Pixels.
    const double readable = kReadableCell / document_.level().maze.cell;
    if (scale_ >= readable && visibleArea().grown(-kRulerWidth / scale_).contains(place)) return;
    setScale(std::max(scale_, readable));
    centre_ = place;
}

void PlanView::zoom(double factor, QPointF around) {
    const Vec2 held = toWorld(around);
    setScale(scale_ * factor);
    centre_ = centre_ + held - toWorld(around);
}

void PlanView::setScale(double scale) {
    const double cell = document_.level().maze.cell;
    scale_ = std::clamp(scale, kSmallestCell / cell, kLargestCell / cell);
    fitted_ = false;
    update();
}

void PlanView::showSession(const PlaySession* session) {
    session_ = session;
    update();
}

void PlanView::setLayers(Layer under, Layer over) {
    under_ = std::move(under);
    over_ = std::move(over);
}

void PlanView::followSession() {
    if (!sessionPace_.isActive()) sessionPace_.start();
}

QPointF PlanView::toView(Vec2 place) const { return QRectF(rect()).center() + toPoint(place - centre_) * scale_; }

Vec2 PlanView::toWorld(QPointF point) const { return centre_ + toPlace(point - QRectF(rect()).center()) / scale_; }

Area PlanView::visibleArea() const { return {toWorld({0, 0}), toWorld(QRectF(rect()).bottomRight())}; }

void PlanView::enterWorld(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(toView({}));
    painter.scale(scale_, scale_);
}

void PlanView::paintBackdrop(const PlanStyle& style) {
    const QSize pixels = size() * devicePixelRatioF();
    if (backdrop_.visible == visibleArea() && backdrop_.outside == style.outside && backdrop_.image.size() == pixels)
        return;
    if (backdrop_.image.size() != pixels) backdrop_.image = QImage(pixels, QImage::Format_RGB32);
    backdrop_.image.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.image.fill(backdrop_.outside = style.outside);
    backdrop_.visible = visibleArea();
    QPainter painter(&backdrop_.image);
    enterWorld(painter);
    PlanPainter(painter, document_.level(), style, colors_, visibleArea(), scale_, document_.storey()).paintMaze();
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    const PlanStyle style = planStyleOf(*this);
    paintBackdrop(style);
    QPainter painter(this);
    painter.drawImage(0, 0, backdrop_.image);
    enterWorld(painter);
    PlanPainter plan(painter, session_ != nullptr ? document_.level() : document_.shownLevel(), style, colors_,
                     visibleArea(), scale_, document_.storey());
    if (under_) under_(plan);
    if (session_ == nullptr) paintGroupMarks(plan, document_);
    if (session_ != nullptr) painter.setOpacity(0.3);
    plan.paintEntities(showsAllLinks_);
    painter.setOpacity(1);
    if (session_ != nullptr) paintPlayMarks(plan, *session_);
    if (over_) over_(plan);
    paintToolMarks(plan, document_, toolbox_);
    if (keyPointer_) plan.paintDisc(*keyPointer_, plan.pixels(4), palette().highlight().color());

    painter.resetTransform();
    const QString& caption = toolbox_.overlay().caption;
    if (const auto& pointer = toolbox_.pointer(); pointer && pointer->sight.isPlan() && !caption.isEmpty()) {
        const Panel panel = captionPanel(*this, toView(pointer->at), caption);
        painter.drawImage(panel.corner, panel.image);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintRulers(painter, size(), visibleArea(), toolbox_.place(), palette());
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) fit();
}

}  // namespace mazewright
