#pragma once

#include "core/edit/selection.h"

namespace mazewright {

/// Metres. A tidied place on a grid line may miss the line by a rounding error.
constexpr double kPlaceSlack = 1e-6;

/// Appends entities as new ones, with fresh ids, and selects them. Links between them follow the ids.
/// Those that the level has no room for are left out.
SelectionEdit addAsNew(const Level& level, std::vector<Entity> entities, Random& random);

/// The same, but ids that are free stay. Entities that were cut from `origin` are the same entities again, with their
/// places in the lists and their links, in both directions.
SelectionEdit addPasted(const Level& level, std::vector<Entity> entities, const Level& origin, Random& random);

/// Takes out the entities that stand outside an area. Groups stay, since a part of them may be inside.
void dropOutside(std::vector<Entity>& entities, const Area& area);

}  // namespace mazewright
