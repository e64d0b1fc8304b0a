#include "editor/shell/player_window.h"

#include <QVBoxLayout>

#include "editor/shell/menus.h"
#include "editor/widgets/screen_fit.h"

namespace mazewright {

PlayerWindow::PlayerWindow() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(&viewport_);
    resize(fittingSize(*this, {1280, 720}));
    keepOnScreen(*this);
    addPlayControls(play_, actions_, nullptr);
    actions_.add(nullptr, {"play.escape", tr("Free the Mouse, Then Stop"), "Esc"}, [this] { play_.escape(); });
    actions_.add(nullptr, {"file.quit", tr("Quit"), "Ctrl+Q"}, [this] { close(); });
    actions_.add(nullptr, {"view.full-screen", tr("Full Screen"), "F11"},
                 [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(&play_, &PlayMode::stateChanged, this, [this] {
        if (play_.session() == nullptr) close();
    });
}

PlayerWindow::~PlayerWindow() {
    play_.disconnect();
    play_.stop();
}

void PlayerWindow::start(const Level& level, const Run& run) {
    const QString name = QString::fromStdString(level.settings.name);
    setWindowTitle(name.isEmpty() ? QStringLiteral("Mazewright") : tr("%1 — Mazewright").arg(name));
    viewport_.showLevel(level);
    show();
    viewport_.waitUntilShown();  // Only then can it hold the pointer.
    activateWindow();
    run.steps.empty() ? play_.start(level, run.start) : play_.watch(level, Recording(run));
}

}  // namespace mazewright
