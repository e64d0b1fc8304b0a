#pragma once

#include <map>

#include "core/base/budget.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright {

/// Where the players of a level spent their time, and where their runs ended.
struct HeatMap {
    enum class Fate { Won, Died, OutOfTime, GaveUp };
    struct End {
        Fate fate = Fate::GaveUp;
        Vec3 at;  ///< Of the feet. For a fall out of the level, where they last stood.
    };
    /// Its storey, row and column. Tiles share the cells' edges, so that none lies across a wall.
    using Tile = std::tuple<int, int, int>;

    Vec2 origin;
    double side = 1;                 ///< Metres, of a tile.
    std::map<Tile, double> seconds;  ///< Of all runs together, until each was won or lost.
    std::vector<End> ends;           ///< One for each run that counts.
    /// The runs that are left out, as they no longer end where they did.
    std::vector<std::size_t> strays;

    Area areaOf(const Tile& tile) const;
};

/// Replays the runs. Nothing if the budget runs out first.
std::optional<HeatMap> heatMapOf(const Level& level, const std::vector<Run>& runs, const Budget& budget);

}  // namespace mazewright
