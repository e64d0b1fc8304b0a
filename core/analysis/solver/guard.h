#pragma once

#include "core/analysis/floor/survey.h"
#include "core/analysis/solver/aiming.h"
#include "core/analysis/solver/tactics.h"

namespace mazewright::analysis {

/// Shoots at what comes into view. A shot has a direction of its own, so this never changes where the body goes.
class Guard {
public:
    /// The survey must outlive it.
    Guard(const Survey& survey, Tactics::Fire fire);

    /// The plan takes this target down with this weapon.
    void want(std::size_t target, const std::string& weapon);
    /// This one is shot only as the mark.
    void spare(std::size_t target) { quarries_[target].isSpared = true; }
    /// The target that the player has set out for.
    void setMark(std::optional<std::size_t> target) { mark_ = target; }

    /// Adds a shot to the input of the next tick, if there is one worth taking.
    void joinIn(const State& state, Input& input);
    /// Call after every tick.
    void watch(const State& state, const std::vector<Event>& events);

    /// Whether it is in the middle of bringing down a threat or the mark.
    bool isEngaged(const State& state) const;
    /// Whether a weapon lacks the ammo for the plan and for all the attackers that are left.
    bool isShortOf(const Armament& arm, const State& state) const;

private:
    struct Quarry {
        std::optional<std::string> weapon;  ///< Of the plan.
        bool isSpared = false;
        int shotsDue = 0;  ///< In flight.
        int misses = 0;
        std::int64_t nextTry = 0;  ///< A tick.
    };

    /// Health a second that it can take from where it is, or 0.
    double threatOf(std::size_t target, const State& state, Vec3 centre) const;
    int hitsLeft(std::size_t target, const State& state) const;
    std::int64_t hitsOwed(const Armament& arm, const State& state) const;
    bool affords(const Armament& arm, std::size_t target, bool isThreat, const State& state) const;
    /// In the order in which to deal with them, each with whether it is a threat.
    std::vector<std::pair<std::size_t, bool>> quarriesFor(const State& state) const;
    std::optional<Input> shotAt(std::size_t target, const Armament& arm, const State& state, Input input);
    bool lands(std::size_t target, const State& state, const Input& input, double seconds);

    const Survey& survey_;
    const Level& level_;
    Tactics::Fire fire_;
    std::vector<Armament> arms_;
    std::vector<Quarry> quarries_;  ///< By target.
    std::optional<std::size_t> mark_;
    std::optional<std::size_t> aimedAt_;                        ///< In the coming tick.
    std::vector<std::pair<std::int64_t, std::size_t>> flying_;  ///< Shots, with their targets.
    std::optional<std::size_t> opponent_;
    std::int64_t engagedUntil_ = 0;  ///< A tick.
    State trial_;
    std::vector<Event> events_;
};

/// Whether a weapon can be fired in the tick after a state.
bool hasCooled(const Level& level, const State& state, const Armament& arm);

}  // namespace mazewright::analysis
