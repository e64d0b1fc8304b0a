#pragma once

#include "core/exchange/import/map/map_frame.h"
#include "core/exchange/import/map/map_survey.h"

namespace mazewright::maps {

/// By its class, else its name. One with neither is what its layer is called, such as `Enemies`.
Role roleOf(const MapObject& object, const MapLayer& layer);

/// Whether it becomes blocks, walls or boxes.
bool isBuilt(const MapObject& object, const SurveyedLayer& layer);

/// Makes the start, entities and solids of the objects, in a draft whose tiles are laid.
void placeObjects(const std::vector<SurveyedLayer>& layers, const Frame& frame, const Legend& legend, MazeDraft& draft);

}  // namespace mazewright::maps
