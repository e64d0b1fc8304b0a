#include "core/analysis/analysis.h"
#include "core/generate/generate.h"
#include "tests/bench/figures.h"
#include "tests/bench/scaling.h"
#include "tests/bench/workloads.h"

namespace mazewright::bench {
namespace {

/// Of 40,000 cells for each of `times`. The walk through it grows about as its side does.
GenerateOptions mazeOptions(int times) {
    const auto side = static_cast<int>(std::lround(200 * std::sqrt(times)));
    return {"prim", side, side};
}

/// With 1,000 targets and 1,000 sprites for each of `times`, always as far apart.
Level crowd(int times) {
    const auto side = static_cast<int>(std::lround(100 * std::sqrt(times)));
    Level level = emptyLevel(side, side);
    Random random(1);
    for (int count = 0; count < 1000 * times; ++count) {
        level.targets.edit().emplace_back().at = freePlace(level.maze, random);
        level.sprites.edit().emplace_back().at = freePlace(level.maze, random);
    }
    return level;
}

}  // namespace

void scaleFigures() {
    compareSizes("generate 400,000 cells",
                 [](int times) { return [=] { generateLevel(mazeOptions(times)).value(); }; });
    compareSizes("save and open 400,000 cells",
                 [](int times) { return saveAndOpen(generateLevel(mazeOptions(times)).value()); });
    compareSizes("check 400,000 cells", [](int times) {
        return [level = generateLevel(mazeOptions(times)).value()] { analyse(level, Budget()); };
    });
    compareSizes("save and open 10,000 targets and as many sprites",
                 [](int times) { return saveAndOpen(crowd(times)); });
    compareSizes("play a minute among them",
                 [](int times) { return [level = crowd(times)] { Stroll(level).play(60 * 60); }; });
    compareSizes("check that level", [](int times) { return [level = crowd(times)] { analyse(level, Budget()); }; });
    compareSizes("60 ticks with 10,000 shots", [](int times) {
        const Level level = generateLevel(mazeOptions(1)).value();
        return [volley = std::make_shared<Volley>(level, "ball", 1000 * times, 100 * std::sqrt(times))] {
            for (int tick = 0; tick < 60; ++tick) volley->tick();
        };
    });
}

}  // namespace mazewright::bench
