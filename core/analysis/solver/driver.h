#pragma once

#include "core/analysis/floor/reach.h"

namespace mazewright::analysis {

struct Destination {
    Spot spot;
    double within = 0;  ///< Metres.
    bool slowly = false;
    DoorOpenings gates =
        {};  ///< Which doors and discs of the mesh may be crossed, if not just the doors that are open.
};

bool isAt(const Survey& survey, const Body& body, const Destination& destination);

/// Searches among the moves of the real mover for steps that bring the body from `state` to a destination.
/// The doors stay as they are. Nothing if the search gives up.
std::optional<std::vector<RunStep>> planDrive(const Survey& survey, const State& state, const Destination& destination);

/// The keys that slow the mover down.
Buttons brakesFor(const Level& level, const Body& body);

}  // namespace mazewright::analysis
