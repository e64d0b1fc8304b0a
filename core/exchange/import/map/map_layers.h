#pragma once

#include "core/exchange/import/map/map_survey.h"

namespace mazewright::maps {

/// All layers, with the solid ones chosen: those that `names` stand for, or else those that the map says are solid, or
/// else a guess with a warning. `offered` is filled in before it refuses for want of a choice.
std::vector<SurveyedLayer> chooseLayers(const Map& map, const QStringList& names, std::vector<ImportLayer>& offered,
                                        Warnings& warnings);

}  // namespace mazewright::maps
