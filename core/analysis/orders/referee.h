#pragma once

#include "core/analysis/orders/locks.h"

namespace mazewright::analysis {

/// Whose moves are looked at.
struct Stance {
    /// Any player's, and not only those of one who tries to win. Such a player has ammo for every shot.
    bool strays = false;
    /// Every deed is a move of its own. Otherwise those that only help are done as soon as they can be.
    bool isExact = false;
    /// Nothing is ever out of reach for good, so that a straying player loses nothing by spending keys that are plenty.
    bool canGoBack = false;
    Numbers forbidden = {};   ///< Helpful deeds that are left undone.
    bool isThorough = false;  ///< The others are done even where the level can be won without them.
};

/// Says what can be done in a model.
class Referee {
public:
    /// The model and the traits must outlive it.
    Referee(Model& model, const LockTraits& traits, Stance stance);

    const Stance& stance() const { return stance_; }
    /// Whether doing it is a choice, and not something to do as soon as one can.
    bool isChoice(std::uint32_t deed) const;

    /// Without its region.
    Scene gatesIn(Situation situation) const;
    void findRegion(Scene& scene) const;
    /// Does all that can only help, and adds that to `stops`.
    Scene settle(Situation situation, Plan& stops) const;
    /// The last stop of a win, if the scene has one.
    std::optional<Stop> winIn(const Scene& scene) const;
    /// The choices of a settled scene, and the ways out of its region.
    std::vector<Stop> movesFrom(const Scene& scene) const;
    void apply(Situation& situation, const Stop& stop) const;
    bool isOpen(const Passage& passage, const Scene& scene) const { return areFree(passage.needs, scene); }

    struct Outcome {
        Situation end;
        std::int64_t debt = 0;  ///< The most shots that it was ever short of.
    };
    /// Nothing if a stop cannot be made. For a safe model.
    std::optional<Outcome> follow(Situation situation, const Plan& plan) const;

    /// Equal for equal situations.
    std::string keyOf(const Situation& situation) const;

private:
    static bool areFree(const Numbers& gates, const Scene& scene);
    bool isFree(std::uint32_t gate, const Scene& scene) const;
    bool isReady(std::uint32_t deed, const Scene& scene) const;
    bool isAtHand(std::uint32_t deed, const Post& post, const Scene& scene) const;
    bool hasKeysToSpare(std::size_t name, const Scene& scene) const;
    bool isWorthIt(Fact target, std::uint32_t arm, const Scene& scene) const;
    std::optional<Stop> helpfulStop(std::uint32_t deed, const Scene& scene) const;
    bool setsOffMore(const Situation& situation) const;
    void addShots(Fact target, const Scene& scene, std::vector<Stop>& moves) const;
    void addEverywhere(const Stop& move, const Scene& scene, std::vector<Stop>& moves) const;

    // In dashes.cpp.
    void addDashes(const Stop& press, const Scene& scene, std::vector<Stop>& moves) const;
    /// The scene at the end of a dash, while the button is still on. Nothing if the time does not suffice.
    std::optional<Scene> afterDash(Situation situation, const Stop& press) const;

    Model& model_;
    const Puzzle& puzzle_;
    const PlaceGraph& graph_;
    const LockTraits& traits_;
    Stance stance_;
};

}  // namespace mazewright::analysis
