#include "tests/driver/driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace mazewright::test {
namespace {

QWindow* windowWithKeys() {
    QWidget* top =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : QApplication::activeWindow();
    if (top == nullptr) qFatal("No window has the keyboard");
    return top->windowHandle();
}

/// QTest's own functions lose the modifiers of a move.
void sendMouse(QWindow* window, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const bool moves = type == QEvent::MouseMove;
    const Qt::MouseButtons down = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
    QTest::lastMouseTimestamp += type == QEvent::MouseButtonPress ? 1000 : 1;  // Never a double click.
    qt_handleMouseEvent(window, at, window->mapToGlobal(at), down, moves ? Qt::NoButton : button, type, modifiers,
                        QTest::lastMouseTimestamp);
    QCoreApplication::processEvents();
}

void sendDrag(QWindow* window, const std::vector<QPoint>& path, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
              const std::function<void()>& beforeRelease = {}) {
    sendMouse(window, QEvent::MouseMove, path.front(), Qt::NoButton, modifiers);
    sendMouse(window, QEvent::MouseButtonPress, path.front(), button, modifiers);
    for (std::size_t index = 1; index < path.size(); ++index)
        sendMouse(window, QEvent::MouseMove, path[index], button, modifiers);
    if (beforeRelease) beforeRelease();
    sendMouse(window, QEvent::MouseButtonRelease, path.back(), button, modifiers);
}

void scrollTo(QWidget* widget) {
    for (QWidget* around = widget; around != nullptr; around = around->parentWidget()) {
        if (auto* scrolled = qobject_cast<QScrollArea*>(around)) scrolled->ensureWidgetVisible(widget, 0, 0);
    }
}

}  // namespace

ScratchHome::ScratchHome() {
    qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", folder_.filePath("data").toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.filePath("config"));
    QCoreApplication::setOrganizationName("Mazewright");
    QCoreApplication::setApplicationName("Mazewright");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void clearHome() {
    QSettings().clear();
    // Only where ScratchHome could move the folder.
    const QString data = qEnvironmentVariable("XDG_DATA_HOME");
    if (!data.isEmpty() && Recovery::folder().startsWith(data))
        QDir(QFileInfo(Recovery::folder()).path()).removeRecursively();
}

Level levelFrom(const std::string& yaml, int version) {
    const Result<ReadLevel> read =
        readLevelYaml("mazewright: " + std::to_string(version) + "\n" + yaml, QDir::root().filesystemAbsolutePath());
    if (!read) qFatal("%s", read.error().text().c_str());
    return read->level;
}

bool eventually(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 60'000); }

bool passesIn(const QProcessEnvironment& environment, const QStringList& suiteAndFunctions) {
    QProcess tests;
    tests.setProcessEnvironment(environment);
    tests.setProcessChannelMode(QProcess::ForwardedChannels);
    tests.start(QCoreApplication::applicationFilePath(), suiteAndFunctions);
    return tests.waitForFinished(-1) && tests.exitStatus() == QProcess::NormalExit && tests.exitCode() == 0;
}

Driver::Driver(const std::optional<Level>& level, bool keepsHome) {
    if (!keepsHome) {
        clearHome();
        QSettings().setValue("hint-dismissed", level.has_value());
        if (level) QSettings().setValue("play/whole-window", false);
    }
    window_ = std::make_unique<MainWindow>();
    if (!keepsHome) {
        window_->setWindowState({});
        window_->setGeometry(QRect(QPoint(), QSize(1366, 768).boundedTo(window_->screen()->size())));
    }
    // The real pointer would send events of its own.
    QCursor::setPos(window_->screen()->geometry().bottomRight());
    window_->start();
    if (level) document().reset({*level});
    activate();
}

Driver::~Driver() = default;

void Driver::activate() {
    if (!QTest::qWaitForWindowExposed(window_.get())) qFatal("The window did not appear");
    QWindow* view = workspace().viewport.surface();
    if (view != nullptr && !QTest::qWaitForWindowExposed(view)) qFatal("The 3D view did not appear");
    window_->activateWindow();  // Xvfb has no window manager to do it.
    if (!QTest::qWaitForWindowActive(window_.get())) qFatal("The window did not get the keyboard");
    QCoreApplication::processEvents();
}

void Driver::press(const QString& keys) {
    for (const QString& one : keys.split(", ")) {
        const QKeyCombination key = QKeySequence(one)[0];
        QTest::keyClick(windowWithKeys(), key.key(), key.keyboardModifiers());
    }
}

void Driver::hold(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, windowWithKeys(), key);
}

void Driver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, windowWithKeys(), Qt::Key(letter.toUpper().unicode()), QString(letter), {});
}

void Driver::enter(QWidget* field, const QString& text) {
    auto* line = qobject_cast<QLineEdit*>(field);
    scrollTo(field);
    click(line != nullptr ? line : field->findChild<QLineEdit*>());
    press("Ctrl+A");
    type(text);
    press("Return");
}

void Driver::click(QWidget* widget, std::optional<QPoint> at, Qt::KeyboardModifiers modifiers) {
    if (widget == nullptr) qFatal("There is no such widget to click");
    QCoreApplication::processEvents();
    QWidget* top = widget->window();
    sendDrag(top->windowHandle(), {widget->mapTo(top, at.value_or(widget->rect().center()))}, Qt::LeftButton,
             modifiers);
}

void Driver::slide(QWidget* slider, const std::vector<double>& shares, const std::function<void()>& beforeRelease) {
    if (slider == nullptr) qFatal("There is no such slider to drag");
    QCoreApplication::processEvents();
    scrollTo(slider);
    std::vector<QPoint> points;
    std::ranges::transform(shares, std::back_inserter(points), [slider](double share) {
        return slider->mapTo(slider->window(), QPoint(qRound(share * slider->width()), slider->height() / 2));
    });
    sendDrag(slider->window()->windowHandle(), points, Qt::LeftButton, {}, beforeRelease);
}

void Driver::clickButton(QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text().remove('&') == text || button->accessibleName() == text))
            return click(button);
    }
    QFAIL(qPrintable("There is no button " + text));
}

QWidget* Driver::shown(const QString& name) {
    QCoreApplication::processEvents();
    for (QWidget* widget : window_->findChildren<QWidget*>(name)) {
        if (widget->isVisible()) return widget;
    }
    return nullptr;
}

void Driver::takeSwatch(const QString& name) {
    auto* palette = shown("panel.palette")->findChild<QListWidget*>();
    QListWidgetItem* item = palette->findItems(name, Qt::MatchExactly).at(0);
    palette->scrollToItem(item);
    click(palette->viewport(), palette->visualItemRect(item).center());
}

QPoint Driver::onPlan(Vec2 place) {
    return workspace().plan.mapTo(window_.get(), workspace().plan.toView(place).toPoint());
}

void Driver::hover(Vec2 place) {
    sendMouse(window_->windowHandle(), QEvent::MouseMove, onPlan(place), Qt::NoButton, {});
}

void Driver::drag(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers,
                  const std::function<void()>& beforeRelease) {
    std::vector<QPoint> points;
    std::transform(path.begin(), path.end(), std::back_inserter(points), [this](Vec2 place) { return onPlan(place); });
    sendDrag(window_->windowHandle(), points, Qt::LeftButton, modifiers, beforeRelease);
}

QPoint Driver::inView(Vec3 place) {
    const Pose pose = play().session() != nullptr ? play().session()->drawnPose() : workspace().editMode.frame().pose;
    return projected(pose, workspace().viewport.size(), place).value_or(QPointF(-1, -1)).toPoint();
}

void Driver::dragInView(const std::vector<QPoint>& path, Qt::MouseButton button) {
    sendDrag(workspace().viewport.surface(), path, button, {});
}

bool Driver::converse(const std::function<void()>& ask, const std::vector<Answer>& answers) {
    std::size_t asked = 0;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog) != nullptr) return;
        if (QTest::qWaitForWindowExposed(dialog)) dialog->activateWindow();
        if (QTest::qWaitForWindowActive(dialog) && asked < answers.size()) answers[asked](*dialog);
        ++asked;
        if (dialog && dialog->isVisible()) {
            QTest::qFail(qPrintable("A dialog was left open: " + dialog->windowTitle()), __FILE__, __LINE__);
            dialog->reject();
        }
    });
    poll.start(10);
    // An answer that brings up a dialog of its own would wait for ever.
    QTimer watchdog;
    QObject::connect(&watchdog, &QTimer::timeout, [] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr) return;
        QTest::qFail(qPrintable("No answer came to: " + box->text()), __FILE__, __LINE__);
        box->reject();
    });
    watchdog.start(30'000);
    ask();
    eventually([&] { return asked >= answers.size(); });
    poll.stop();
    if (window_->isVisible()) activate();
    return asked == answers.size();
}

bool Driver::converse(const QString& keys, const std::vector<Answer>& answers) {
    return converse([&] { press(keys); }, answers);
}

Driver::Answer Driver::choosingFile(const QString& path) {
    return [path](QDialog& dialog) {
        // The dialog selects the proposed file once it has listed its folder, and a selection wins over the text.
        QTest::qWait(100);
        for (QAbstractItemView* view : dialog.findChildren<QAbstractItemView*>()) view->clearSelection();
        // Typing would bring up the list of completions, which takes the keyboard.
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        press("Return");
    };
}

Driver::Answer Driver::clicking(const QString& button) {
    return [button](QDialog& dialog) { clickButton(dialog, button); };
}

void Driver::acceptWhenReady(QDialog& dialog) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->isDefault() && eventually([&] { return button->isEnabled(); })) return click(button);
    }
}

QImage Driver::onScreen(QWidget& widget) {
    // An event may ask for a drawing, which waits for the next round.
    for (int round = 0; round < 4; ++round) {
        QGuiApplication::sync();
        QTest::qWait(5);
    }
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
}

const Analysis& Driver::findings() {
    eventually([this] { return !workspace().checks.isBusy(); });
    return workspace().checks.findings();
}

double shareChanged(const QImage& before, const QImage& after) {
    if (before.size() != after.size()) return 1;
    int changed = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const QRgb a = before.pixel(x, y);
            const QRgb b = after.pixel(x, y);
            if (std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 24)
                ++changed;
        }
    }
    return 1.0 * changed / (before.width() * before.height());
}

int countPixels(const QImage& image, const std::function<bool(QColor)>& counts) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) count += counts(image.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

}  // namespace mazewright::test
