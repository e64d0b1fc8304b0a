#pragma once

#include <functional>

#include "core/analysis/floor/reach.h"

namespace mazewright::analysis {

struct Destination {
    Spot spot;
    double within = 0;  ///< Metres.
    bool slowly = false;
    DoorOpenings gates =
        {};           ///< Which doors and discs of the mesh may be crossed, if not just the doors that are open.
    double toll = 0;  ///< For harmful floor, as in a DeckSearch.
    /// A drive is searched for moment by moment, with so many rivals. That is slower than with none, and finds a faster
    /// one.
    std::size_t beam = 0;
    std::function<bool(Vec3 feet)> takes = {};  ///< If it is set, it says when the body has arrived.
    const Destination* onward = nullptr;        ///< A drive must arrive so that it can go on to this at speed.
};

bool isAt(const Survey& survey, const Body& body, const Destination& destination);

/// Searches among the moves of the real mover for steps that bring the body from `state` to a destination.
/// The doors stay as they are. Nothing if the search gives up.
std::optional<std::vector<RunStep>> planDrive(const Survey& survey, const State& state, const Destination& destination);

/// The keys that slow the mover down.
Buttons brakesFor(const Level& level, const Body& body);

}  // namespace mazewright::analysis
