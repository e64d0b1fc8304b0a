// A level's rules without its shapes: what can be done, and what comes of it.
#pragma once

#include "core/analysis/solver/ballistics.h"
#include "core/sim/state.h"

namespace mazewright::analysis {

using Numbers = std::vector<std::uint32_t>;

inline bool has(const Numbers& numbers, std::uint32_t number) {
    return std::ranges::find(numbers, number) != numbers.end();
}

/// A target appears by itself, and stays when what it waited for is over. Each lap has a pass of its own at a
/// checkpoint.
enum class Act { Nothing, Shoot, Touch, Press, Flip, Time, Appear, Pass, Unlock, Leave, Teleport };

/// Something that the player can do to one entity.
struct Deed {
    Act act = Act::Nothing;
    Thing thing;
    bool matters = false;                    ///< To a door, an exit or the ammo.
    bool harms = false;                      ///< It may shut a door. Any other fact only ever helps.
    std::optional<std::uint32_t> gate = {};  ///< Its door, or its disc.
};

/// A state of play, as far as the rules go.
struct Situation {
    std::uint32_t place = 0;
    Facts done;                       ///< By deed.
    std::vector<std::int64_t> spent;  ///< Shots, by weapon.
    bool operator==(const Situation&) const = default;
};

/// A gate is floor that is not always free to cross: the doorways, and after them the discs that act on a body.
struct Puzzle {
    /// The level must outlive it.
    explicit Puzzle(const Level& played);

    // The deeds begin with the facts.
    bool isFact(std::uint32_t deed) const { return deed < wiring.owners.size(); }
    std::uint32_t appearanceOf(std::size_t ambush) const {
        return static_cast<std::uint32_t>(wiring.owners.size() + ambush);
    }
    /// `count` checkpoints have been passed before it.
    std::uint32_t passOf(std::size_t count) const { return appearanceOf(wiring.ambushes.size() + count); }
    std::uint32_t lockOf(std::size_t door) const { return passOf(passCount + door); }
    std::uint32_t exitOf(std::size_t exit) const { return lockOf(wiring.doors.size() + exit); }
    std::uint32_t teleportOf(std::size_t teleporter) const { return exitOf(wiring.exits.size() + teleporter); }

    /// That matters.
    bool hasDeed(Act act) const;
    bool isDoor(std::uint32_t gate) const { return gate < wiring.doors.size(); }
    /// The deed whose posts serve one: for a pass, the touch of its trigger.
    std::uint32_t siteOf(std::uint32_t deed) const;
    /// By deed: whether a model must know where it is done.
    std::vector<bool> sites() const;
    /// The deeds that must be done for one to be possible, or for a door's lock to be of use.
    const std::vector<Fact>& needsOf(std::uint32_t deed) const { return needs_[deed]; }
    /// Whether a fact can stop holding.
    bool isFleeting(Fact fact) const { return deeds[fact].act == Act::Flip || deeds[fact].act == Act::Time; }
    /// Whether a door that is open can shut again.
    bool canShut(std::uint32_t door) const;
    /// The name of the key that unlocking spends.
    std::optional<std::size_t> keySpentBy(std::uint32_t deed) const;

    /// By name.
    std::vector<int> keysHeld(const Facts& done) const;
    bool hasKeyFor(std::size_t door, const std::vector<int>& keys) const;
    bool isUnlocked(std::uint32_t door, const Facts& done, const std::vector<int>& keys) const;
    bool hasMetGoals(const Facts& done) const { return allHold(done, goals); }
    bool carries(std::size_t arm, const Facts& done) const;
    /// Shots that a weapon with a limit has been given. Pickups that name no weapon count for `inHand`.
    std::int64_t stockOf(std::size_t arm, const Facts& done) const;
    int hitsOf(Fact target) const { return (*level.targets)[target].hits; }

    /// With place 0.
    Situation situationOf(const State& state) const;

    const Level& level;
    Wiring wiring;
    std::size_t passCount;  ///< Over all laps.
    std::vector<Deed> deeds;
    Numbers choices;  ///< The deeds that matter and leave a mark.
    Numbers gates;    ///< The deed of each.
    std::vector<Fact> required;
    std::vector<Fact> goals;  ///< Those, and the last pass of a race.
    /// For each door, whether the search takes it as unlocked for whoever holds its key, and leaves the working of it
    /// to the pilot. That keeps thousands of doors out of the state.
    std::vector<bool> opensInPassing;
    std::vector<Armament> arms;
    std::optional<std::size_t> inHand;  ///< The weapon with a limit that the solver holds between shots.
    bool canRunOut = false;             ///< The player starts with no weapon that lacks a limit.

private:
    void addDeeds();
    void markWhatMatters();

    std::vector<std::vector<Fact>> needs_;  ///< By deed.
};

/// Calls `visit(entity)` for the key, pickup, trigger, teleporter or exit of a deed.
void withDisc(const Level& level, Thing thing, auto visit) {
    withKind(thing.part, [&]<class Kind>() {
        if constexpr (kIsTouched<Kind> || std::is_same_v<Kind, Exit>) visit((*level.list<Kind>())[thing.index]);
    });
}

}  // namespace mazewright::analysis
