#pragma once

#include <queue>

#include "core/analysis/floor/funnel.h"
#include "core/analysis/floor/survey.h"

namespace mazewright::analysis {

/// A* over the pieces of a mesh and its leaps, for relief or harmful floor. One search answers one question.
class DeckSearch {
public:
    /// `toll` is the metres of a detour that the player's full health is worth. It counts into all lengths.
    DeckSearch(const Survey& survey, DoorOpenings doors, Spot start, double toll = 0)
        : survey_(survey), mesh_(survey.mesh), doors_(doors), start_(start), toll_(toll) {}

    /// A short way to the nearest of the goals.
    std::optional<Way> nearestOf(const std::vector<Spot>& goals);

    /// Finds the ways back to the start from all the floor that is at most `beyond` metres farther off than one
    /// piece, for wayBack(). They take no leaps but those of `way`, which leads there from that piece.
    bool spreadPast(Node node, double beyond, const Way& way);

    std::optional<WayBack> wayBack(Vec3 feet) const;

private:
    static constexpr std::uint32_t kNone = ~0U;

    /// The way into a piece.
    struct Entry {
        Node node;
        Vec2 at;
        double length = 0;
        std::uint32_t previous = kNone;
        Portal portal = {};
        const Leap* leap = nullptr;
    };

    struct Waiting {
        double estimate = 0;
        std::uint32_t entry = 0;
        std::uint32_t chance = kNone;  ///< A leap from that entry's pad, which has not been tried yet.

        bool operator<(const Waiting& other) const { return estimate > other.estimate; }
    };

    Vec2 nearestGoal(Vec2 place) const;
    /// What a metre on a piece counts.
    double rateOn(Node node) const;
    Gate gateInto(const Entry& entry) const;
    bool passesHarm(const Spot& from, const Spot& to) const;
    void offer(const Entry& entry);
    bool settle(std::uint32_t entry);
    void offerWalks(std::uint32_t from);
    void offerLeaps(std::uint32_t from);
    void offerChances(std::uint32_t from);
    void tryChance(const Waiting& waiting);
    Way wayTo(std::uint32_t last, std::size_t goal, const Spot& end) const;

    const Survey& survey_;
    const FloorMesh& mesh_;
    DoorOpenings doors_;
    Spot start_;
    double toll_;
    Polygon goals_;
    std::deque<Entry> entries_;
    std::priority_queue<Waiting> open_;
    std::vector<std::uint32_t> settled_ = std::vector<std::uint32_t>(mesh_.numbersUsed(), kNone);  ///< By node number.
    std::unordered_multimap<std::uint32_t, const Leap*> leapsFrom_;  ///< Not yet offered, by node number.
    std::deque<Leap> reversed_;
    std::vector<bool> padsLeft_;  ///< Those whose chances were offered.
};

/// The shortest way to any of the goals on either kind of mesh. With a `toll`, as in a DeckSearch, it shuns harmful
/// floor.
std::optional<Way> findWay(const Survey& survey, DoorOpenings doors, const Spot& start, const std::vector<Spot>& goals,
                           double toll = 0);

/// Where the feet are along a way, with a point more wherever a step or a slope begins.
std::vector<Vec3> heightsAlong(const Survey& survey, DoorOpenings doors, Vec3 start, const Way& way);

}  // namespace mazewright::analysis
