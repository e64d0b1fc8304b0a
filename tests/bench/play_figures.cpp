#include <fmt/core.h>

#include "tests/bench/figures.h"
#include "tests/bench/meter.h"
#include "tests/bench/workloads.h"

namespace mazewright::bench {
namespace {

constexpr int kTicksInAnHour = 60 * 60 * 60;

/// The first round fills the caches. A leak makes the heap grow in each later one.
/// glibc counts the freed blocks in its thread cache as in use, unless GLIBC_TUNABLES turns that off.
void reportGrowth(const std::string& name, const std::function<void()>& round) {
    constexpr std::size_t kRounds = 8;
    std::array<double, kRounds> heap{};
    Timing timing;
    for (double& bytes : heap) {
        timing = timeOnce(round);
        bytes = heapBytes();
    }
    std::string note = fmt::format("heap {:.1f} MB; bytes above that after each further round:", heap[0] / 1e6);
    for (std::size_t done = 1; done < kRounds; ++done) note += fmt::format(" {:.0f}", heap[done] - heap[0]);
    report(name, timing, note);
}

}  // namespace

void playFigures() {
    const std::optional<Level> level = realMaze("movingai/maze512-1-0.map");
    if (!level) return;
    report("start a play-test, to its first tick", timeOf([&] { Stroll(*level).play(1); }));
    const Timing hour = timeOf([&] { Stroll(*level).simulate(kTicksInAnHour); });
    report("simulate a walker for an hour", hour, fmt::format("{:.0f} times real time", 3600 / hour.cpu));

    constexpr int kTicks = 200;
    for (const char* weapon : {"gun", "ball"}) {
        for (const double side : {64.0, level->maze.area().size().x}) {
            Volley volley(*level, weapon, 1000, side);
            const Timing timing = timeOf([&] {
                for (int tick = 0; tick < kTicks; ++tick) volley.tick();
            });
            report(fmt::format("a tick with 1,000 shots, {}, over {} m square", weapon, side), timing / kTicks);
        }
    }
}

void leakFigures() {
    std::optional<Level> level = realMaze("movingai/maze512-1-0.map");
    if (!level) return;
    level->player.weapons = {"ball", "arrow"};
    Stroll stroll(*level);
    // The chunks are a bounded cache, which would fill as the player gets farther and pass for a leak.
    const auto fillChunks = [&] {
        const Maze& maze = level->maze;
        forEachChunk({{0, 0}, {maze.columns() - 1, maze.rows() - 1}}, [&](Chunk chunk) {
            stroll.world.sphereOverlaps(atHeight(maze.centreOf(chunk.cells().first), 1), 0.1);
        });
    };
    reportGrowth("an hour of play, with shots and cameras", [&] {
        stroll.play(kTicksInAnHour);
        fillChunks();
    });
    Random random(1);
    reportGrowth("10,000 edits in play, and their undos", [&] {
        editAndUndo(stroll, 10'000, random);
        fillChunks();
    });
    if (stroll.world.level() != *level) fmt::print("FAULT: the undos did not bring the level back\n");
}

}  // namespace mazewright::bench
