#pragma once

#include <set>

#include <QString>

#include "editor/play/play_session.h"

class QKeyEvent;

namespace mazewright {

/// Gathers keys and mouse movement between ticks, and turns them into each tick's input.
class Controls {
public:
    /// Whether a key moves, fires or picks a weapon. Letters and digits go by their place on the keyboard.
    static bool isGameKey(const QKeyEvent& event);

    /// What a key stands for, by its place on the keyboard.
    static std::optional<Button> buttonFor(const QKeyEvent& event);

    /// The keys that move, as a hint should name them on this keyboard.
    static QString movementKeys();

    static bool jumps(const Player& player) { return player.mover == Mover::Walk && player.jump > 0; }

    void key(const QKeyEvent& event);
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

    std::set<int> keysDown_;
    bool trigger_ = false;
    Buttons tapped_;  ///< A press counts for a tick even when it ends before that.
    Aim turn_;
    std::optional<Aim> turret_;  ///< A vehicle's aim, measured from its facing.
    std::optional<Rig> camera_;
    std::optional<std::size_t> weaponSlot_;
    int weaponSteps_ = 0;
};

}  // namespace mazewright
