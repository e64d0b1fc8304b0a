#pragma once

#include "core/exchange/import/map/map_frame.h"
#include "core/exchange/import/map/map_survey.h"

namespace mazewright::maps {

/// The cells that a run of tiles covers, from the map's origin. Offsets are rounded to whole cells.
QRect cellsOfRun(const MapLayer& layer, double cell, int x, int y, int length);

/// Whether it is a block once the user's legend is applied.
bool becomesBlock(const Symbol& symbol, const Legend& legend);

/// Makes symbols of the tiles on the chosen layers, and of the starts, exits and the like on the others.
void layTiles(const std::vector<SurveyedLayer>& layers, const Frame& frame, const Legend& legend, MazeDraft& draft);

}  // namespace mazewright::maps
