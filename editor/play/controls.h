#pragma once

#include <map>

#include "editor/play/game_keys.h"
#include "editor/play/play_session.h"

namespace mazewright {

/// Gathers keys and mouse movement between ticks, and turns them into each tick's input.
class Controls {
public:
    /// What a key stands for by default. The editor's 3D view flies with those keys.
    static std::optional<Button> buttonFor(const QKeyEvent& event);

    static bool jumps(const Player& player) { return player.mover == Mover::Walk && player.jump > 0; }

    void key(const QKeyEvent& event, const GameKeys::Binding& binding);
    void setTrigger(bool pulled);
    /// Degrees to the right and upward.
    void look(double right, double up);
    void chooseCamera(Rig rig) { camera_ = rig; }
    /// Steps through the carried weapons.
    void cycleWeapon(int steps) { weaponSteps_ += steps; }
    void releaseAll();

    /// The input of the session's next tick.
    Input take(const PlaySession& session);

private:
    std::optional<Aim> takeAim(const PlaySession& session);
    std::optional<std::string> takeWeapon(const PlaySession& session);

    std::map<int, Button> keysDown_;
    bool trigger_ = false;
    Buttons tapped_;  ///< A press counts for a tick even when it ends before that.
    Aim turn_;
    std::optional<Aim> turret_;  ///< A vehicle's aim, measured from its facing.
    std::optional<Rig> camera_;
    std::optional<std::size_t> weaponSlot_;
    int weaponSteps_ = 0;
};

}  // namespace mazewright
