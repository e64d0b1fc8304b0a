#include "tests/bench/editor/frame_figures.h"

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "editor/view/benchmark.h"
#include "tests/bench/meter.h"

namespace mazewright::bench {
namespace {

constexpr int kSide = 256;  // Cells.

Level windingMaze(std::uint64_t seed, int side = kSide) {
    Level level = generateLevel({"backtracker", side, side, seed}).value();
    level.player.at = level.maze.centreOf({side / 2, side / 2});
    return level;
}

Level withoutFog(Level level) {
    level.settings.environment.fog.reset();
    return level;
}

Level withTower(Level level, int cellsAway) {
    level.maze.legend['T'].height = 30;
    level.maze.set({Layer::Block, kSide / 2 + cellsAway, kSide / 2}, 'T');
    return level;
}

/// Each is another maze, and the player is on the second.
Level withStoreys(Level level, int count) {
    Maze& maze = level.maze;
    for (int storey = 1; storey < count; ++storey)
        maze.insertStorey(storey, windingMaze(1 + static_cast<std::uint64_t>(storey), maze.columns()).maze.storey(0));
    level.player.storey = 1;
    return level;
}

Level withUnevenFloors(Level level) {
    Random random(1);
    forEachCell(allCellsOf(level.maze),
                [&](Cell cell) { level.maze.set(floorOf(cell), markOfRises(random.below(4))); });
    return level;
}

struct Case {
    std::string name;
    Level level;
    BenchOptions options = {};
};

std::vector<Case> cases() {
    const Level plain = windingMaze(1);
    Level unused = plain;
    unused.maze.legend['T'].height = 30;
    Level low = withoutFog(plain);
    low.maze.wallHeight = 1.2;
    Level high = withoutFog(plain);
    high.player.eyeHeight = 30;
    Level lit = plain;
    lit.lights.edit().emplace_back().at = plain.player.at;
    return {{"plain", plain},
            {"plain, walking", plain, {.walks = true}},
            {"an unused taller style", unused},
            {"a tower", withTower(plain, 6)},
            {"a tower, walking", withTower(plain, 6), {.walks = true}},
            {"an unused taller style, no fog", withoutFog(unused)},
            {"a tower, no fog", withoutFog(withTower(plain, 6))},
            {"a distant tower, no fog", withoutFog(withTower(plain, 60))},
            {"walls of 1.2 m, no fog", low},
            {"the eye at 30 m, no fog", high},
            {"the same over uneven floors", withUnevenFloors(high)},
            {"four storeys", withStoreys(plain, 4)},
            {"four storeys, no fog, walking", withoutFog(withStoreys(plain, 4)), {.walks = true}},
            {"32 storeys, no fog", withoutFog(withStoreys(plain, kMaxStoreys))},
            {"uneven floors", withUnevenFloors(plain)},
            {"uneven floors, no fog, walking", withoutFog(withUnevenFloors(plain)), {.walks = true}},
            {"lit", lit},
            {"the third-person camera, no fog", withoutFog(plain), {Rig::ThirdPerson}},
            {"the follow camera, no fog, walking", withoutFog(plain), {Rig::Follow, true}},
            {"the overview", plain, {std::nullopt}},
            {"the overview of four storeys", withStoreys(plain, 4), {std::nullopt}},
            {"the overview of uneven floors", withUnevenFloors(plain), {std::nullopt}}};
}

}  // namespace

// By turns, and the best of three, so that a busy moment does not fall on one case.
void frameFigures() {
    const std::vector<Case> all = cases();
    std::vector<double> best(all.size(), 1e9);
    for (std::size_t turn = 0; turn < 3 * all.size(); ++turn) {
        const Case& each = all[turn % all.size()];
        double& seconds = best[turn % all.size()];
        seconds = std::min(seconds, timeFrames(
                                        each.level, [] {}, each.options)
                                            .value_or(0) /
                                        1000);
    }
    for (std::size_t index = 0; index < all.size(); ++index)
        report("a frame: " + all[index].name, {best[index], best[index]},
               fmt::format("{:.2f} times", best[index] / best[0]));
}

}  // namespace mazewright::bench
