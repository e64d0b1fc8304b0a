#pragma once

#include "core/analysis/orders/places.h"

namespace mazewright::analysis {

/// A situation, with what follows from it.
struct Scene {
    Situation now;
    std::vector<int> keys = {};       ///< Held, by name.
    std::vector<bool> isFree = {};    ///< By gate: whether the player can cross it with no consequence.
    std::vector<bool> inRegion = {};  ///< By place: whether the player can go there and come back.
    Numbers region = {};
};

/// One entry of a plan: go somewhere, and do a deed there.
struct Stop {
    static constexpr std::uint32_t kNoDeed = ~0U;

    std::uint32_t deed = kNoDeed;
    std::uint32_t place = 0;
    std::uint32_t post = 0;  ///< Of the deed. For a shot, the model's number for it.
    std::uint32_t arm = 0;
    /// After a timed button: the stops to make while it is on. The player then waits for it to go off.
    std::vector<Stop> dash = {};
    bool operator==(const Stop&) const = default;
};

using Plan = std::vector<Stop>;

/// A level as places and deeds. What a safe model allows can be done, and what a generous one does not allow cannot.
class Model {
public:
    /// What it is given must outlive it.
    Model(const Puzzle& rules, Fit side, const Budget& allowed) : puzzle(rules), fit(side), budget(allowed) {}
    virtual ~Model() = default;
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// The weapons among which a shot chooses.
    virtual std::size_t armCount() const = 0;
    /// Shots left: kUnlimited, or below 1 if there are none or the weapon is not carried.
    virtual std::int64_t ammoOf(std::size_t arm, const Situation& situation) const = 0;
    /// A way to hit a target from the scene's region.
    virtual std::optional<Stop> shotAt(Fact target, std::uint32_t arm, const Scene& scene) = 0;
    virtual bool stillHits(const Stop& /*shot*/, const Scene& /*scene*/) { return true; }
    /// Call before a search. True if what earlier ones found out no longer holds.
    virtual bool startFrom(const Situation& /*root*/) { return false; }
    /// Of a run between two stops through free gates. Only a safe model knows any.
    virtual std::optional<double> secondsBetween(const Stop& /*from*/, const Stop& /*to*/,
                                                 const std::vector<bool>& /*isFree*/) {
        return std::nullopt;
    }

    virtual double secondsToShoot(const Stop& /*shot*/) const { return 0; }

    /// Of a body that stands.
    virtual std::optional<std::uint32_t> placeAt(Vec3 feet) = 0;

    static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

    const Puzzle& puzzle;
    const Fit fit;
    const Budget& budget;
    PlaceGraph graph;
    std::optional<Situation> start;  ///< Without one, the model says nothing of the level.
    std::vector<bool> isTooFar =
        std::vector<bool>(puzzle.deeds.size());  ///< From a timed button that it needs, by deed.
};

}  // namespace mazewright::analysis
