#pragma once

#include "editor/checks/lost_run.h"
#include "editor/player/level_list.h"
#include "editor/player/run_keeper.h"
#include "editor/shell/actions.h"
#include "editor/sound/play_sound.h"
#include "editor/view/play_mode.h"

namespace mazewright {

/// Levels to play one after the other, or a run to watch, without the editor.
class PlayerWindow : public QWidget, private ViewMode {
    Q_OBJECT

public:
    PlayerWindow();
    ~PlayerWindow() override;

    bool canDraw() const { return viewport_.canDraw(); }
    /// Shows the window on a level, or else on the list. It watches the run if that has steps. One level that is in no
    /// pack needs no list.
    void start(Playlist playlist, std::optional<std::size_t> level = {}, const Run& run = {});
    void start(const Level& level, const Run& run) { start({{}, {{{}, {level, {}, {}}}}}, 0, run); }
    PlayMode& play() { return play_; }
    Viewport& viewport() { return viewport_; }
    const RunKeeper& runKeeper() const { return runKeeper_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Beside the list, the view from the chosen level's start.
    Frame frame() override;
    bool hasList() const { return playlist_.levels.size() > 1 || playlist_.levels.front().pack; }
    bool isAtLastLevel() const { return level_ + 1 == playlist_.levels.size(); }
    void showList();
    void preview(std::size_t level);
    void playLevel(std::size_t level, const Run& run = {});
    void followPlay();
    void countDown();
    void goOnward();
    void findPar(const Level& level);
    void tellOfLostRun(const Diagnostic& cause);

    Playlist playlist_;
    std::size_t level_ = 0;
    LevelList list_{playlist_};
    std::optional<PlaySession> preview_;
    Viewport viewport_;
    PlayMode play_{viewport_};
    PlaySound sound_{play_};
    Actions actions_{*this, viewport_};
    LostRun lostRun_{play_};
    RunKeeper runKeeper_{play_};
    QTimer countdown_;
    int secondsLeft_ = 0;
    bool isClosing_ = false;
    Background solver_;
};

}  // namespace mazewright
