#pragma once

#include "core/base/random.h"
#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

struct Selection {
    std::vector<Subject> subjects = {};  ///< Entities and the start. A group stands for its cells and things too.
    /// Cells, with their floors, their blocks and the walls between and round them. Entities in it count only if they
    /// are subjects.
    std::optional<CellRange> region = {};
    /// The maze before the region was put where it is. What the region covers comes back when it moves on.
    std::optional<Maze> beneath = {};
    int storeys = 1;             ///< How many the region takes in, from its own upward.
    std::set<Cell> floors = {};  ///< Brushed one by one. Only the commands of height work on them.

    bool empty() const { return subjects.empty() && !region; }
    bool operator==(const Selection& other) const {
        return subjects == other.subjects && region == other.region && storeys == other.storeys &&
               floors == other.floors;
    }
};

/// An edit, and what is selected after it.
struct SelectionEdit {
    Patch patch;
    Selection selection;
};

enum class Flip { EastWest, NorthSouth };

/// The part of a rectangle that lies in the maze, with all that stands there.
Selection selectionOfCells(const Level& level, const CellRange& cells);
/// The whole maze with all its storeys, the start and every entity.
Selection selectionOfAll(const Level& level);
/// Copies of the selected entities and of those in selected groups, in the level's order.
std::vector<Entity> selectedEntities(const Level& level, const Selection& selection);

/// The region on each of the storeys that it takes in, as far as the maze has them.
std::vector<CellRange> regionsOf(const Maze& maze, const Selection& selection);

/// The cells that go along with a selection: its region and those of its groups.
struct CarriedCells {
    std::vector<CellRange> parts;  ///< Each on one storey.
    CellRange frame;               ///< The rectangle round them all, on the lowest of their storeys.
    int storeys = 0;

    bool empty() const { return parts.empty(); }
};
CarriedCells carriedCells(const Level& level, const Selection& selection);

/// The cells of the region, and the brushed ones.
std::vector<Cell> floorsOf(const Maze& maze, const Selection& selection);
bool holdsFloor(const Selection& selection, Cell cell);

// Below, the cells of groups count as a region. A region replaces what it lands on. Unless it is the whole maze, it
// leaves the maze's outer wall standing.

/// With a region, the offset is rounded to whole cells and stops at the rim.
SelectionEdit moveSelection(const Level& level, const Selection& selection, Vec2 offset);
/// Turns clockwise about the middle. With a region, the angle is rounded to quarter turns, and the region is pushed
/// back into the maze and cut to fit. When the region is the whole maze, the maze takes the new shape.
SelectionEdit rotateSelection(const Level& level, const Selection& selection, double degrees);
/// Takes it up or down some storeys, as far as there are any.
SelectionEdit liftSelection(const Level& level, const Selection& selection, int storeys);

SelectionEdit mirrorSelection(const Level& level, const Selection& selection, Flip flip);
/// The same as rotateSelection(), after east and west have changed places if it is `mirrored`.
SelectionEdit turnSelection(const Level& level, const Selection& selection, double degrees, bool mirrored);
/// Adds copies with fresh ids, but not of the start. A copied door waits for the copies of its targets, where there
/// are any. With a region, the offset is rounded to whole cells, and what falls off the maze is left out.
SelectionEdit duplicateSelection(const Level& level, const Selection& selection, Vec2 offset, Random& random);
/// The start stays, and doors stop waiting for the targets that go.
Patch deleteSelection(const Level& level, const Selection& selection);

}  // namespace mazewright
