#pragma once

#include "core/edit/selection.h"
#include "core/reuse/linked_copies.h"

namespace mazewright {

/// A small level, all of whose things are in one group at facing 0. This is also what its file holds.
struct Prefab {
    Level level;
    Group root;  ///< Its `prefab` is the name.
};

/// What a group is a copy of. Links to the outside are left out.
Prefab prefabOf(const Level& level, const Group& copy);
/// From the copy of that name which says most about it. Nothing if the level has none.
std::optional<Prefab> prefabNamed(const Level& level, const std::string& name);
/// Any level as a prefab: its cells and things, but not its start or tuning.
Prefab prefabFromFile(Level level, const std::string& name);

/// The frame that a copy would have near a place: on cells or else on a grid of `step` metres, and in the maze if it
/// fits there. `frame` gives the place, the storey, the facing and the handedness.
Group frameNear(const Maze& maze, const Prefab& prefab, Group frame, double step);
/// The width and depth on the plan that a copy takes up, in whole steps if it has no cells.
Vec2 footprintOf(const Maze& maze, const Prefab& prefab, const Group& frame, double step);
/// Why no copy can go there, as in "It does not fit into the maze".
std::optional<std::string> objectionToFrame(const GroupTree& tree, const Prefab& prefab, const Group& frame);

/// Adds a linked copy in each frame, to which there must be no objection, and selects them. Where two meet, a wall of
/// either stands. Those that the level has no room for are left out.
SelectionEdit stampPrefab(const Level& level, const Prefab& prefab, const std::vector<Group>& frames, Random& random);

/// Makes all copies of its name like a prefab. They keep their ids and their links to the outside where they can.
/// It fails if the prefab has grown and a copy has no room for that.
Result<Consequences> updateCopies(const Level& level, const Prefab& prefab, Random& random);

/// Whether stamping the two would give the same.
bool arePrefabsAlike(const Prefab& one, const Prefab& other);

}  // namespace mazewright
