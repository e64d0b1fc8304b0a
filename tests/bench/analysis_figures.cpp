#include <thread>

#include <fmt/format.h>

#include "core/analysis/route.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "tests/bench/figures.h"
#include "tests/bench/meter.h"
#include "tests/core/analysis/brute_force.h"
#include "tests/core/analysis/combat_level.h"
#include "tests/core/analysis/locked_mazes.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

namespace mazewright::bench {
namespace {

void timeVerdict(const std::string& name, const Level& level) {
    Analysis analysis;
    std::string proved;
    const Timing timing = timeOf([&] {
        const auto start = std::chrono::steady_clock::now();
        analysis = analyse(level, Budget(), [&](const Analysis& soFar) {
            const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
            if (soFar.proof) proved = fmt::format(" after {:.2f} s", seconds.count());
        });
    });
    report("check " + name, timing,
           fmt::format("{}{}{}", choiceName(analysis.verdict), proved,
                       analysis.softLock ? fmt::format(", soft-lock {}", choiceName(*analysis.softLock)) : ""));
}

/// Stops an analysis at moments spread over its length, and reports the longest wait for it to end.
void timeCancelling(const std::string& name, const Level& level) {
    constexpr int kMoments = 8;
    const double whole = timeOnce([&] { analyse(level, Budget()); }).wall;
    Timing longest;
    for (int moment = 0; moment < kMoments; ++moment) {
        std::jthread worker([&](const std::stop_token& stop) { analyse(level, Budget(INFINITY, stop)); });
        std::this_thread::sleep_for(std::chrono::duration<double>(whole * (moment + 0.5) / kMoments));
        const Timing wait = timeOnce([&] { worker = {}; });
        longest = {std::max(longest.wall, wait.wall), std::max(longest.cpu, wait.cpu)};
    }
    report("cancel " + name, longest, fmt::format("the longest of {}", kMoments));
}

std::vector<test::Scenario> scenariosOf(const std::string& file) {
    return test::movingAiScenarios(test::dataPath("movingai/").toStdString() + file);
}

void timeScenarios(const std::string& map, const std::string& ending, std::size_t stride) {
    const std::optional<Level> level = realMaze(("movingai/" + map + ".map").c_str());
    const std::vector<test::Scenario> rows = scenariosOf(map + ending);
    if (!level || rows.empty()) return;
    const CollisionWorld world(*level);
    const BodyShape body{level->player.radius, level->player.height};
    int count = 0;
    int faults = 0;
    double worstShare = 0;
    Timing slowest;
    for (std::size_t row = (rows.size() - 1) % stride; row < rows.size(); row += stride, ++count) {
        Route route;
        const Timing timing = timeOnce([&] { route = findRoute(*level, {rows[row].from}, {rows[row].to}, Budget()); });
        if (timing.cpu > slowest.cpu) slowest = timing;
        worstShare = std::max(worstShare, route.length / rows[row].published);
        faults += route.outcome == RouteOutcome::Found ? 0 : 1;
        for (std::size_t end = 1; end < route.points.size(); ++end)
            faults += world.sweepFeet(atHeight(route.points[end - 1], 0), route.points[end], body) ? 1 : 0;
    }
    report(fmt::format("route {}, slowest of {}", map, count), slowest,
           fmt::format("{} missing or touching, at most {:.4f} of the published length", faults, worstShare));
}

}  // namespace

void verdictFigures() {
    for (const char* kind : {"backtracker", "prim", "wilson", "division", "rooms"})
        timeVerdict(fmt::format("{} 32x32, 20 targets", kind), generateLevel({kind, 32, 32, 1, 0, 20}).value());
    Level patrolled = generateLevel({"backtracker", 32, 32, 1, 0, 20}).value();
    patrolled.player.weapon = "ball";
    for (Target& target : patrolled.targets.edit())
        target.patrol.path = {patrolled.maze.area().grown(-1).nearest(target.at + Vec2{6, 0})};
    timeVerdict("backtracker 32x32, 20 patrols, ball", patrolled);
    // Some targets are too far beyond the wall for a toss, but not so far that a bounce is ruled out.
    Level halved = generateLevel({"backtracker", 32, 32, 1, 0, 20}).value();
    halved.player.weapon = "ball";
    halved.exits.edit().clear();
    for (int column = 0; column < 32; ++column) halved.maze.set({Layer::NorthEdge, column, 16}, kPlain);
    timeVerdict("the same cut in two, 20 targets, ball", halved);
    for (const Mover mover : {Mover::Car, Mover::Racer, Mover::Drift}) {
        Level level = generateLevel({"backtracker", 32, 32, 1, 0, 20}).value();
        level.player.mover = mover;
        timeVerdict(fmt::format("backtracker 32x32, 20 targets, {}", choiceName(mover)), level);
    }

    std::optional<Level> huge = realMaze("movingai/maze512-1-0.map");
    const std::vector<test::Scenario> rows = scenariosOf("maze512-1-0.map.scen");
    if (!huge || rows.empty()) return;
    huge->player.at = rows.back().from;  // The longest scenario is the last.
    huge->exits.edit().emplace_back().at = rows.back().to;
    timeVerdict("maze512-1-0", *huge);
    timeCancelling("maze512-1-0", *huge);
}

void heightFigures() {
    timeVerdict("tower 3x32x32, 20 targets", generateLevel({"tower", 32, 32, 1, 0, 20, 3}).value());
    Random random(1);
    Level maze = test::heightMaze(random, 400, 100, 4, 0);
    maze.player.step = 0.4;
    maze.player.jump = 1;
    timeVerdict("400x100 uneven, with walls", maze);

    // Rolling hills with a rough surface.
    Level open = maze;
    open.maze.reset(400, 100);
    forEachCell(allCellsOf(open.maze), [&](Cell cell) {
        const double hills = 8 * std::sin(cell.column * 0.11) * std::cos(cell.row * 0.17);
        open.maze.set(floorOf(cell), markOfRises(int(std::lround(hills)) + random.below(4)));
    });
    open.exits.edit().front().at = open.maze.centreOf({399, 99});
    timeVerdict("400x100 uneven, open", open);
    for (int row = 0; row < 100; ++row) open.maze.set(floorOf({397, row}), 'z');
    timeVerdict("the same with a cliff before the exit", open);

    constexpr int kMazes = 300;
    std::map<Verdict, int> counts;
    const Timing timing = timeOnce([&] {
        for (int count = 0; count < kMazes; ++count) {
            Level level = test::heightMaze(random, 8, 8, 2 + count % 9, count % 2 * 0.1);
            level.player.step = 0.4;
            level.player.jump = count % 3 * 0.5;
            ++counts[analyse(level, Budget()).verdict];
        }
    });
    std::string shares;
    for (const auto& [verdict, count] : counts) shares += fmt::format("{} {}; ", choiceName(verdict), count);
    report(fmt::format("check a random height maze, mean of {}", kMazes), timing / kMazes, shares);
}

void lockFigures() {
    using test::lockedMaze;
    timeVerdict("32x32, 8 keys, 8 doors, 4 levers", lockedMaze({.levers = 4}));
    timeVerdict("81x81, 26 keys and doors", lockedMaze({81, 26, 26}));
    timeVerdict("100x100, 4 colours, 3000 doors", lockedMaze({100, 3000, 4}));
    for (const std::uint64_t seed : {1U, 2U, 3U})
        timeVerdict(fmt::format("32x32, 20 doors that use keys, seed {}", seed),
                    lockedMaze({32, 20, 1, 0, true, seed}));
    timeVerdict("hall, 20 such doors, 20 keys", test::lockedHall(20, 20, false));
    timeVerdict("hall, 20 such doors, 10 keys", test::lockedHall(20, 10, false));
    timeVerdict("hall, 20 such doors, a key behind each", test::lockedHall(20, 1, true));
    Level sunken = lockedMaze({.levers = 4});
    sunken.player.step = 0.4;
    sunken.player.jump = 1;
    sunken.player.elevation = 0.1;
    timeVerdict("the first with height, step and jump", sunken);
    for (const int doors : {40, 400})
        timeVerdict(fmt::format("chain of {} targets and doors", doors), test::doorChain(doors));
    for (const int boxes : {100, 1000}) {
        Level level = generateLevel({"backtracker", 8, 8}).value();
        level.maze.reset(8, 8);
        Random random(1);
        for (int count = 0; count < boxes; ++count) {
            Box& box = level.boxes.edit().emplace_back();
            box.at = {random.between(7, 9), random.between(7, 9)};
            box.facing = random.between(0, 90);
        }
        timeVerdict(fmt::format("{} overlapping boxes", boxes), level);
    }

    constexpr int kLevels = 2000;
    std::map<std::string_view, int> counts;
    const Timing timing = timeOnce([&] {
        for (std::uint64_t seed = 1; seed <= kLevels; ++seed) {
            Random random(seed);
            const Analysis analysis = analyse(test::puzzleLevel(random), Budget());
            ++counts[analysis.softLock ? choiceName(*analysis.softLock) : choiceName(analysis.verdict)];
        }
    });
    std::string shares;
    for (const auto& [outcome, count] : counts) shares += fmt::format("{} {}; ", outcome, count);
    report(fmt::format("check a random puzzle, mean of {}", kLevels), timing / kLevels, shares);
}

void dangerFigures() {
    constexpr int kLevels = 500;
    std::map<std::string, int> counts;
    Timing whole;
    Timing slowest;
    for (std::uint64_t seed = 1; seed <= kLevels; ++seed) {
        Random random(seed);
        const Level level = test::combatLevel(random).level;
        Analysis analysis;
        const Timing timing = timeOnce([&] { analysis = analyse(level, Budget()); });
        whole = {whole.wall + timing.wall, whole.cpu + timing.cpu};
        if (timing.cpu > slowest.cpu) slowest = timing;
        ++counts[std::string(choiceName(analysis.verdict))];
        if (analysis.softLock) ++counts[fmt::format("soft-lock {}", choiceName(*analysis.softLock))];
    }
    std::string shares;
    for (const auto& [outcome, count] : counts) shares += fmt::format("{} {}; ", outcome, count);
    report(fmt::format("check a level with enemies, mean of {}", kLevels), whole / kLevels, shares);
    report("the slowest of them", slowest);
}

void routeFigures() {
    for (const char* map : {"maze-32-32-2", "room-64-64-8", "maze-128-128-1"}) timeScenarios(map, "-random-1.scen", 1);
    timeScenarios("maze512-1-0", ".map.scen", 100);
}

void lotteryFigures() {
    constexpr int kLevels = 1000;
    Random random(1);
    std::map<Verdict, int> counts;
    const Timing timing = timeOnce([&] {
        for (int count = 0; count < kLevels; ++count) ++counts[analyse(test::lotteryLevel(random), Budget()).verdict];
    });
    std::string shares;
    for (const auto& [verdict, count] : counts) shares += fmt::format("{} {}; ", choiceName(verdict), count);
    report(fmt::format("check a random level, mean of {}", kLevels), timing / kLevels, shares);
}

}  // namespace mazewright::bench
