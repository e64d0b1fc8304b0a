#pragma once

#include "core/exchange/import/map/map_model.h"

namespace mazewright::maps {

constexpr qint64 kMaxFullLayers = 16;
constexpr qint64 kMaxTiles = kMaxFullLayers * kMaxMazeSide * kMaxMazeSide;
/// Refuses more than kMaxTiles.
void checkTileCount(qint64 tiles);

/// A layer with its tiles unpacked and counted.
struct SurveyedLayer {
    const MapLayer* source = nullptr;
    std::vector<TilePatch> patches = {};
    std::optional<Diagnostic> fault = {};  ///< Why its tiles could not be read.
    qint64 filled = 0;                     ///< Tiles or objects.
    qint64 solid = 0;                      ///< Of those, the ones that say that they are solid.
    qint64 seemingSolid = 0;               ///< And the ones that are only called so.
    double shareFilled = 0;                ///< Of the map, or of the box round the tiles of an infinite one.
    bool isUniform = true;                 ///< All its tiles are the same.
    bool hasRoles = false;                 ///< Some tile is a start, an exit or the like.

    bool isChosen = false;
    bool leavesWallsToLegend =
        false;  ///< It fills the map, so it holds the floor too, and nothing says which is which.

    bool holdsTiles() const { return !source->holdsObjects(); }
};

/// Refuses if a layer that `isNeeded` is damaged or over the limit. For any other it notes the fault.
std::vector<SurveyedLayer> surveyLayers(const Map& map, const std::function<bool(const MapLayer&)>& isNeeded);

/// Calls `visit(x, y, length, tile)` for each run of equal tiles in a row.
void forEachRun(const TilePatch& patch, auto visit) {
    auto tile = patch.tiles.begin();
    for (int y = patch.area.top(); y <= patch.area.bottom(); ++y) {
        for (const auto end = tile + patch.area.width(); tile != end;) {
            const auto next = std::find_if(tile, end, [&](std::uint32_t other) { return other != *tile; });
            const int x = patch.area.right() + 1 - static_cast<int>(end - tile);
            if (*tile != 0) visit(x, y, static_cast<int>(next - tile), *tile);
            tile = next;
        }
    }
}

}  // namespace mazewright::maps
