#include <fmt/format.h>

#include "core/level/cells.h"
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

/// A hall of 64 m with pillars, in which every enemy both shoots and chases, and the player runs in circles and fires.
void enemyFigures(bool hasHeight) {
    constexpr int kTicks = 1200;
    Level level = emptyLevel(32, 32);
    Random random(1);
    forEachCell(allCellsOf(level.maze), [&](Cell cell) {
        if (cell.column % 6 == 1 && cell.row % 6 == 1) level.maze.set(blockOf(cell), kPlain);
        if (hasHeight) level.maze.set(floorOf(cell), markOfRises((cell.column / 3 + cell.row / 3) % 2));
    });
    level.player.at = {33, 33};
    level.player.step = 0.4;
    level.player.health = 1e6;
    while (level.targets->size() < 200) {
        Target& enemy = level.targets.edit().emplace_back();
        enemy.at = freePlace(level.maze, random);
        enemy.hits = 1000;
        enemy.attack = {.weapon = "gun", .range = 100};
        enemy.chase = random.between(0.3, 2);
    }
    const CollisionWorld world(level);
    std::vector<Event> events;
    std::size_t shots = 0;
    std::int64_t watchers = 0;
    const Timing timing = timeOf([&] {
        State state = startState(world);
        shots = 0;
        watchers = 0;
        for (int tick = 0; tick < kTicks; ++tick) {
            events.clear();
            step(state, world, {.held = {Button::Forward, Button::TurnLeft, Button::Fire}}, events);
            shots += state.shots.size();
            watchers += std::ranges::count_if(state.enemies, [](const EnemyState& enemy) { return enemy.seenFor > 0; });
        }
    });
    report(hasHeight ? "a tick with 200 enemies, on steps" : "a tick with 200 enemies", timing / kTicks,
           fmt::format("on average {} see the player, and {} shots fly", watchers / kTicks, shots / kTicks));
}

}  // namespace

void playFigures() {
    for (const bool hasHeight : {false, true}) enemyFigures(hasHeight);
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
