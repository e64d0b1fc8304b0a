#pragma once

#include "editor/checks/lost_run.h"
#include "editor/shell/actions.h"
#include "editor/sound/play_sound.h"
#include "editor/view/play_mode.h"

namespace mazewright {

/// A level to play, or a run to watch, without the editor.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow();
    ~PlayerWindow() override;

    bool canDraw() const { return viewport_.canDraw(); }
    /// Shows the window. It watches the run if that has steps.
    void start(const Level& level, const Run& run);
    PlayMode& play() { return play_; }
    Viewport& viewport() { return viewport_; }

private:
    void findPar(const Level& level);

    Viewport viewport_;
    PlayMode play_{viewport_};
    PlaySound sound_{play_};
    Actions actions_{*this, viewport_};
    LostRun lostRun_{play_};
    Background solver_;
};

}  // namespace mazewright
