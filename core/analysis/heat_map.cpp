#include "core/analysis/heat_map.h"

#include "core/level/ground.h"
#include "core/sim/replay.h"

namespace mazewright {
namespace {

HeatMap::Fate fateOf(const State& end) {
    if (end.wonAt) return HeatMap::Fate::Won;
    if (!end.lostAt) return HeatMap::Fate::GaveUp;
    return end.lostBy == Loss::Time ? HeatMap::Fate::OutOfTime : HeatMap::Fate::Died;
}

/// False if the run does not count.
bool addHeat(HeatMap& map, const CollisionWorld& world, const Run& run, const Budget& budget) {
    const Level& level = world.level();
    std::map<HeatMap::Tile, std::int64_t> ticks;
    Vec3 last = startState(world, run.start).body.feet;
    Vec3 lastStand = last;
    bool wasOver = false;
    const State end = playRun(world, run, [&](const State& state, const Input&, const std::vector<Event>&) {
        budget.spend();
        if (std::exchange(wasOver, state.isOver())) return;
        last = state.body.feet;
        if (state.body.grounded) lastStand = last;
        const Vec2 inTiles = (state.body.at() - map.origin) / map.side;
        ++ticks[{storeyAt(level.maze, last), static_cast<int>(std::floor(inTiles.z)),
                 static_cast<int>(std::floor(inTiles.x))}];
    });
    if (!endsAsRecorded(run, end)) return false;
    for (const auto& [tile, count] : ticks)
        map.seconds[tile] += static_cast<double>(count) * level.settings.physics.tickSeconds();
    map.ends.push_back({fateOf(end), end.lostAt && end.lostBy == Loss::Fall ? lastStand : last});
    return true;
}

}  // namespace

Area HeatMap::areaOf(const Tile& tile) const {
    const Vec2 corner = origin + Vec2{std::get<2>(tile) * side, std::get<1>(tile) * side};
    return {corner, corner + Vec2{side, side}};
}

std::optional<HeatMap> heatMapOf(const Level& level, const std::vector<Run>& runs, const Budget& budget) {
    HeatMap map;
    map.origin = level.maze.area().min;
    map.side = level.maze.cell / std::ceil(level.maze.cell);  // At most a metre.
    const CollisionWorld world(level);
    try {
        for (std::size_t index = 0; index < runs.size(); ++index) {
            if (!addHeat(map, world, runs[index], budget)) map.strays.push_back(index);
        }
    } catch (const OutOfTime&) {
        return std::nullopt;
    }
    return map;
}

}  // namespace mazewright
