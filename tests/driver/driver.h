#pragma once

#include <QApplication>
#include <QDialog>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include "editor/shell/main_window.h"

namespace mazewright::test {

/// Keeps settings and recovery files, also those of child processes, away from the user's. Make it before Qt starts.
class ScratchHome {
public:
    ScratchHome();

private:
    QTemporaryDir folder_;
};

/// Forgets what earlier editors have stored.
void clearHome();

/// A level from the lines that follow the one with its version.
Level levelFrom(const std::string& yaml, int version = 1);

/// Runs events until the condition holds, or for a generous time.
bool eventually(const std::function<bool()>& condition);

/// Runs some of this program's tests in a process of their own, for what Qt fixes when it starts.
bool passesIn(const QProcessEnvironment& environment, const QStringList& suiteAndFunctions);

/// The editor's real window, worked through the events that a window system would send.
class Driver {
public:
    /// On a level, which it plays beside the plan; or without one as at a first start.
    explicit Driver(const std::optional<Level>& level = emptyLevel(8, 8), bool keepsHome = false);
    ~Driver();

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return window_->workspace(); }
    Document& document() { return workspace().document; }
    const Level& level() { return document().level(); }
    PlayMode& play() { return workspace().play; }
    const State& state() { return play().session()->state(); }

    /// Such as `Ctrl+Z`, or `W, Del` for several in turn. They go to the window that has the focus.
    static void press(const QString& keys);
    static void hold(Qt::Key key, bool down = true);
    static void type(const QString& text);
    /// Replaces what a field shows, and presses Return.
    static void enter(QWidget* field, const QString& text);
    static void click(QWidget* widget, std::optional<QPoint> at = {}, Qt::KeyboardModifiers modifiers = {});
    /// Along a slider, through these shares of its width. `beforeRelease` runs with the button still down.
    static void slide(QWidget* slider, const std::vector<double>& shares,
                      const std::function<void()>& beforeRelease = {});
    /// The visible button with this text, whatever its mnemonic.
    static void clickButton(QWidget& parent, const QString& text);
    /// The visible child with this object name; null if there is none.
    QWidget* shown(const QString& name);

    void takeSwatch(const QString& name);

    // Places on the plan, in metres.
    void hover(Vec2 place);
    void click(Vec2 place, Qt::KeyboardModifiers modifiers = {}) { drag({place}, modifiers); }
    /// One event for each place. `beforeRelease` runs with the button still down.
    void drag(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers = {},
              const std::function<void()>& beforeRelease = {});
    QPoint onPlan(Vec2 place);

    // Pixels of the 3D view.
    QPoint inView(Vec3 place);
    void dragInView(const std::vector<QPoint>& path, Qt::MouseButton button = Qt::LeftButton);

    /// Presses keys, and hands each modal dialog that then comes up to the next answer, which must close it.
    /// False if the dialogs were more or fewer than the answers.
    using Answer = std::function<void(QDialog&)>;
    bool converse(const std::function<void()>& ask, const std::vector<Answer>& answers);
    bool converse(const QString& keys, const std::vector<Answer>& answers);
    /// File > New, with the dialog as it comes up.
    bool startNew() { return converse("Ctrl+N", {acceptWhenReady}); }
    static Answer choosingFile(const QString& path);
    static Answer clicking(const QString& button);
    /// Clicks the default button of a dialog with a preview, once that is up to date.
    static void acceptWhenReady(QDialog& dialog);

    /// What the screen shows there, once pending events have run.
    static QImage onScreen(QWidget& widget);
    QImage view() { return onScreen(workspace().viewport); }
    QColor colorAt(Vec3 place) { return view().pixelColor(inView(place) * window_->devicePixelRatioF()); }
    /// Waits until the checks are about the level as it is.
    const Analysis& findings();

private:
    void activate();

    std::unique_ptr<MainWindow> window_;
};

/// The share of pixels that differ clearly.
double shareChanged(const QImage& before, const QImage& after);
int countPixels(const QImage& image, const std::function<bool(QColor)>& counts);

}  // namespace mazewright::test
