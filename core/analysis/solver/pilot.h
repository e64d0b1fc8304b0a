#pragma once

#include <functional>

#include "core/analysis/solver/driver.h"
#include "core/analysis/solver/firing.h"

namespace mazewright::analysis {

/// Plays the real simulation, and records what it does.
class Pilot {
public:
    explicit Pilot(const Survey& survey);

    const State& state() const { return state_; }
    const Run& run() const { return run_; }

    /// Stands, or brakes, for a tick.
    void idle();
    /// Idles until the body is on the ground, no shot flies and no door moves.
    void letSettle();

    /// For one tick, after letting go of it if need be.
    void press(Button button);
    /// From the next tick on.
    void takeUp(const std::string& weapon);
    /// On foot, it unlocks these doors when it comes up against them.
    void unlockInPassing(std::vector<bool> doors) { unlocks_ = std::move(doors); }

    /// Sees each input before it is played, and answers true if it has taken over.
    using Interrupter = std::function<bool(const Input& next)>;
    /// Goes along a route to its destination, until it arrives, wins, is teleported, or the interrupter takes over.
    /// False if it is stuck.
    bool travel(const Way& way, const Destination& destination, const Interrupter& interrupter);

    /// Finds a shot from a state in which the body has made its move.
    using Gunner = std::function<std::optional<Aimed>(State& probe)>;
    /// If the gunner has a shot after the move `held`, plays that tick and fires.
    bool fire(const Armament& arm, Buttons held, const Gunner& gunner);
    /// Any shot at a target, as soon as there is one. Where another target is in the way, that one takes it.
    bool fireFromStand(const Firing& firing, std::size_t target);
    bool hasCooled(const Armament& arm) const;

private:
    void play(Input input);
    void stride(const Input& input);
    bool isHalted() const { return state_.wonAt || hasTeleported_; }
    void land();
    /// False if it was at rest already.
    bool comeToRest();
    template <class GoesOn>
    bool walk(const Way& way, GoesOn goesOn);

    const Survey& survey_;
    State state_;
    State probe_;
    Run run_;
    std::vector<Event> events_;
    std::vector<bool> unlocks_;
    std::optional<std::string> nextWeapon_;
    bool hasTeleported_ = false;  ///< Since it last set out.
};

}  // namespace mazewright::analysis
