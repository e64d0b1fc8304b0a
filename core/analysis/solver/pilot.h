#pragma once

#include <functional>

#include "core/analysis/solver/driver.h"
#include "core/analysis/solver/firing.h"
#include "core/analysis/solver/guard.h"

namespace mazewright::analysis {

/// Plays the real simulation, and records what it does.
class Pilot {
public:
    /// With tactics, it fights and looks after its health in all that it does.
    explicit Pilot(const Survey& survey, const std::optional<Tactics>& tactics = {});

    /// Null without tactics.
    Guard* guard() { return guard_ ? &*guard_ : nullptr; }
    const Guard* guard() const { return guard_ ? &*guard_ : nullptr; }
    /// While it is set, it neither stops for a fight nor dodges.
    void setHurry(bool hurries) { hurries_ = hurries; }

    const State& state() const { return state_; }
    const Run& run() const { return run_; }

    /// Stands, or brakes, for a tick.
    void idle();
    /// Idles until the body is on the ground, the shots that it has fired are over and no door moves.
    void letSettle();
    /// The same. But with tactics it waits for no shot, and on foot for a door to open only when it comes up against
    /// it.
    void pause();
    /// Stays about where it is for a moment, within the open gates.
    void holdOut(DoorOpenings gates);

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
    bool hasCooled(const Armament& arm) const { return analysis::hasCooled(survey_.level, state_, arm); }

private:
    void play(Input input);
    void stride(Input input);
    bool isHalted() const { return state_.isOver() || hasTeleported_; }
    void waitAtDoors(Vec2 next);
    /// True if it has dodged.
    bool dodge(std::optional<double> heading, DoorOpenings gates);
    /// Before a walker's stride. True if it has taken the body off its route.
    bool seeToDanger(const Input& next, DoorOpenings gates);
    bool drive(const Destination& destination, const std::function<bool(const Input&)>& goesOn);
    void land();
    /// False if it was at rest already.
    bool comeToRest();
    template <class GoesOn>
    bool walk(const Way& way, GoesOn goesOn);

    const Survey& survey_;
    Tactics tactics_;
    std::optional<Guard> guard_;
    bool hurries_ = false;
    std::int64_t nextDodge_ = 0;  ///< A tick.
    int weavesLeft_ = 0;          ///< On this journey.
    State state_;
    State probe_;
    Run run_;
    std::vector<Event> events_;
    std::vector<bool> unlocks_;
    std::optional<std::string> nextWeapon_;
    bool hasTeleported_ = false;  ///< Since it last set out.
};

}  // namespace mazewright::analysis
