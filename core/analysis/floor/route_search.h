#pragma once

#include <queue>

#include "core/analysis/floor/taut_strings.h"
#include "core/analysis/floor/way.h"

namespace mazewright::analysis {

/// A* over the pieces of a flat mesh, in which the cost of a way is the length of a string that is dragged along it.
/// One search answers one question. What it is given must outlive it.
class RouteSearch {
public:
    RouteSearch(const FloorMesh& mesh, DoorOpenings doors, Spot start, const Budget& budget);

    /// The shortest way to any of the goals.
    std::optional<Way> nearestOf(const std::vector<Spot>& goals);

    /// Finds the ways to all the floor that is at most `beyond` metres farther off than one piece, for wayBack().
    bool spreadPast(Node node, double beyond);
    std::optional<WayBack> wayBack(Vec2 place);

private:
    /// A string whose loose end has just come into a piece.
    struct Arrival {
        double estimate = 0;  ///< Metres of the whole way.
        Vec2 end;
        TautStrings::BendIndex bend = TautStrings::kTie;
        Node node;
        std::uint32_t cameFrom = 0;  ///< A node's number.

        bool operator<(const Arrival& other) const { return estimate > other.estimate; }
    };
    /// Of the strings that a piece has let in, by their length to its middle.
    struct Visits {
        float first = 0;
        float latest = 0;
        int count = 0;
        std::uint32_t firstComer = 0;  ///< Its place in `firstComers_`.
    };

    Visits& visitsOf(Node node);
    bool letsIn(const Arrival& arrival);
    template <class Enters, class Estimate>
    void expand(Arrival arrival, Enters enters, Estimate estimate);
    std::vector<Vec2> unpinned(TautStrings::BendIndex last, Vec2 end);

    const FloorMesh& mesh_;
    DoorOpenings doors_;
    const Budget& budget_;
    Spot start_;
    TautStrings strings_;
    std::priority_queue<Arrival> open_;
    std::vector<Visits> visits_;
    std::vector<Arrival> firstComers_;
    std::unordered_map<std::uint32_t, Arrival> settled_;  ///< By node number.
    std::size_t expansions_ = 0;
    int mostVisits_ = 1;
};

}  // namespace mazewright::analysis
