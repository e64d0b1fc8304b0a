#pragma once

#include "core/edit/selection.h"

namespace mazewright {

/// Whether every site of a maze is open, and every floor level.
bool isBare(const Maze& maze);

/// The selection as a small level that stands by itself, with the styles, materials and sheets that it uses.
/// Everything keeps its place on the plan, and the lowest of its storeys becomes the ground. Only the links to what
/// comes along stay.
Level copySelection(const Level& level, const Selection& selection);

/// The point of a fragment that is pasted at the given place: the middle of its maze, or of its entities when the
/// maze is bare. Pasting at this very point puts a copy back where it came from.
Vec2 middleOfFragment(const Level& fragment);

/// A fragment in a level's own terms: its size of cell, its rises, and its names for styles and other definitions. The
/// level gets the definitions that it lacks.
Level adoptedFragment(Level& level, const Level& fragment);

/// Pastes any level's walls, blocks and entities, but not its start or tuning, and selects them. What falls off the
/// maze is left out. An id that is taken, and a style, material or sheet whose name means something else here, gets a
/// new name. Cells land on cells, of whatever size. Entities alone move by a multiple of `step` metres, unless that is
/// 0. `origin` is the level that copySelection() was given, if that is known: it has the links that the copy lacks.
/// The fragment's ground goes to `storey`, and the level gets the storeys that it then lacks.
SelectionEdit pasteFragment(const Level& level, const Level& fragment, Vec2 place, Random& random, double step = 0,
                            const Level& origin = {}, int storey = 0);

}  // namespace mazewright
