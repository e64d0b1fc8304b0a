#include "core/analysis/analysis.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "core/light/lightmap.h"
#include "tests/bench/figures.h"
#include "tests/bench/scaling.h"
#include "tests/bench/workloads.h"
#include "tests/core/analysis/locked_mazes.h"

namespace mazewright::bench {
namespace {

/// Of a maze with 1,024 cells for each of `times`, so that what is in it is always as far apart.
int sideFor(int times) { return static_cast<int>(std::lround(32 * std::sqrt(times))); }

Level towerOf(int times) { return generateLevel({"tower", 16, 16, 1, 0, 0, 3 * times}).value(); }

/// Beside the middles of cells, so that they leave the way free.
template <class Kind>
Level furnishedMaze(int times) {
    Level level = generateLevel({"prim", sideFor(times), sideFor(times)}).value();
    Random random(1);
    for (int count = 0; count < 100 * times; ++count)
        level.list<Kind>().edit().emplace_back().at = freePlace(level.maze, random) + Vec2{0.6, 0.6};
    return level;
}

Level mazeOfKeys(int times) { return test::lockedMaze({sideFor(times), 10 * times, 10 * times}); }
Level mazeOfDoors(int times) { return test::lockedMaze({sideFor(times), 300 * times, 4}); }

/// The maze's own faces. The entities cast shadows on them.
void bakeMaze(const Level& level) {
    Illuminator illuminator(std::make_shared<const LightScene>(lightSceneOf(level, {})));
    std::vector<Lightmap> maps;
    for (int storey = 0; storey < level.maze.storeyCount(); ++storey) {
        forEachChunk(allCellsOf(level.maze), [&](Chunk chunk) {
            Lightmap& map = maps.emplace_back(surfacesOf(level.maze, chunk, storey, {"tiles", {}, true}), illuminator);
            for (const Lightmap::Task& task : map.tasks()) map.store(task, bake(task.face, illuminator));
        });
    }
}

void compareBuildings(const std::string& name, Level (*build)(int), bool bakes) {
    compareSizes("save and open " + name, [&](int times) { return saveAndOpen(build(times)); });
    compareSizes("  check", [&](int times) { return [level = build(times)] { analyse(level, Budget()); }; });
    compareSizes("  play a minute", [&](int times) { return [level = build(times)] { Stroll(level).play(60 * 60); }; });
    if (bakes) compareSizes("  bake its light", [&](int times) { return [level = build(times)] { bakeMaze(level); }; });
}

}  // namespace

void buildingFigures() {
    compareBuildings("30 storeys", towerOf, true);
    compareBuildings("1,000 lights", furnishedMaze<Light>, true);
    compareBuildings("1,000 props", furnishedMaze<Prop>, true);
    compareBuildings("100 keys, each with its door", mazeOfKeys, false);
    compareBuildings("3,000 doors for 4 keys", mazeOfDoors, true);
}

}  // namespace mazewright::bench
