#pragma once

#include "core/level/level.h"

namespace mazewright {

/// Carries things across the floor. About `from` they are mirrored, turned and scaled, in that order; then `from` is
/// brought to `to`.
struct Motion {
    Vec2 from = {};
    Vec2 to = {};
    double turn = 0;        ///< Degrees, clockwise on the plan.
    bool mirrored = false;  ///< East and west change places.
    double scale = 1;       ///< Of places and footprints.
    int storeys = 0;        ///< Upward.

    Vec2 place(Vec2 before) const;
    double facing(double before) const;
    /// Only for quarter turns whose `from` and `to` count cells from the origin and keep cells on cells.
    Site site(Site before) const;

    /// Changes the fields of an entity or the start by their roles.
    void carry(const Record& record) const;
};

/// The motion, in cells, that lays one rectangle on another.
Motion motionOfCells(const CellRange& from, const CellRange& to, double turn = 0, bool mirrored = false);

}  // namespace mazewright
