#include <fmt/format.h>

#include "core/analysis/coverage.h"
#include "core/analysis/reasons/relief_prospect.h"
#include "core/analysis/route.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/random_rooms.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

#define VERIFY_VERDICT(level, wanted)                                          \
    do {                                                                       \
        const Level& judged = (level);                                         \
        const Analysis found = analyse(judged, Budget());                      \
        QVERIFY2(found.verdict == (wanted), summaryOf(found).c_str());         \
        QVERIFY(found.verdict != Verdict::Proved || proofWins(judged, found)); \
    } while (false)

class HeightVerdictsTest : public QObject {
    Q_OBJECT

    /// One corridor of 2 m cells, from the start in the first to an exit in the last.
    static Level corridor(const std::string& heights, const std::string& player, const std::string& more = "") {
        return sketch(
            fmt::format("player: {{at: [1, 1], facing: 90, {}}}\nexits: [{{at: [{}, 1]}}]\nmaze: {{heights: '{}'}}\n{}",
                        player, 2 * heights.size() - 1, heights, more),
            2);
    }

    /// For a walker who is too slow to jump over a cell, or round the end of a wall. It goes up by at most `lift`, and
    /// down by any height. Its disc is just wide enough to carry it round the inside of a bend, whatever lies lower in
    /// the corner.
    static bool cellsLeadToExit(const Level& level, double lift) {
        const Maze& maze = level.maze;
        std::vector<Cell> found{maze.cellAt(level.player.at)};
        for (std::size_t done = 0; done < found.size(); ++done) {
            const Cell cell = found[done];
            const double height = groundOf(maze, cell);
            const auto offer = [&](Cell next) {
                const std::optional<double> floor = floorHeight(maze, next);
                if (floor && *floor <= height + lift && std::ranges::count(found, next) == 0) found.push_back(next);
            };
            for (std::size_t side = 0; side < kSides; ++side) {
                if (!leadsOn(maze, cell, side)) continue;
                const Cell next = stepped(cell, side);
                offer(next);
                if (floorHeight(maze, next) > height) continue;
                for (const std::size_t turn : {turned(side, 1), turned(side, 3)}) {
                    if (leadsOn(maze, next, turn)) offer(stepped(next, turn));
                }
            }
        }
        return std::ranges::count(found, maze.cellAt(level.exits->front().at)) > 0;
    }

    static constexpr const char* kTwoStoreys = R"(
player: {at: [1, 5], facing: 0, step: 0.4}
maze: {size: [4, 3]}
storeys: [{heights: ".__.\n....\n...."}]
)";

private slots:
    void stepsJumpsAndGapsDecideByTheirLaws_data() {
        QTest::addColumn<QString>("heights");
        QTest::addColumn<QString>("player");
        QTest::addColumn<bool>("wins");
        const auto row = [](const char* heights, const char* player, bool wins) {
            QTest::addRow("%s %s", heights, player) << heights << player << wins;
        };
        row(".123", "step: 0.25", true);
        row(".123", "step: 0.24", false);
        row("z..", "step: 0", true);
        row("..4", "jump: 1, step: 0.4", true);
        row("..5", "jump: 1, step: 0.4", false);
        row(".E..", "step: 0.4", false);
        // At 4 m/s a jump of h metres flies 8 x sqrt(h / 10), and the disc's overhang spares 0.7 m of a gap.
        row("._.", "jump: 0.32", true);
        row("._.", "jump: 0.25", false);
        row(".__.", "jump: 1.85", true);
        row(".__.", "jump: 1.65", false);
        // A fall of h metres flies 4 x sqrt(h / 10).
        row("5_..", "step: 0", true);
        row("4_..", "step: 0", false);
        row("4..", "mover: car", true);
        row("..1", "mover: car, jump: 2", false);
    }

    void stepsJumpsAndGapsDecideByTheirLaws() {
        QFETCH(QString, heights);
        QFETCH(QString, player);
        QFETCH(bool, wins);
        VERIFY_VERDICT(corridor(heights.toStdString(), player.toStdString()),
                       wins ? Verdict::Proved : Verdict::Impossible);
    }

    void everyMoverClimbsARampThatIsNotTooSteep() {
        for (const char* mover : {"walk", "car", "racer", "drift"}) {
            const std::string ramp = "ramps: [{at: [6, 1], size: [2, 2, 4], facing: 90}]";
            VERIFY_VERDICT(corridor("....88", fmt::format("mover: {}", mover), ramp), Verdict::Proved);
            VERIFY_VERDICT(corridor("....88", fmt::format("mover: {}, max_slope: 26, step: 0.3", mover), ramp),
                           Verdict::Impossible);
        }
    }

    void aCarJumpsAGapFromARamp() {
        VERIFY_VERDICT(
            corridor(".........._......", "mover: car", "ramps: [{at: [18, 1], size: [2, 1.5, 4], facing: 90}]"),
            Verdict::Proved);
    }

    void boxesAndWallsAreStoodOn() {
        VERIFY_VERDICT(corridor("...8", "jump: 1", "boxes: [{at: [5, 1], size: [1, 1, 1]}]"), Verdict::Proved);
        VERIFY_VERDICT(corridor("...8", "jump: 1", "boxes: [{at: [5, 1], size: [1, 0.9, 1]}]"), Verdict::Impossible);
        Level stairs = corridor("...6", "step: 0.3");
        for (int step = 1; step <= 4; ++step)
            stairs.boxes.edit().push_back(boxAt({4.65 + 0.3 * step, 1}, {0.3, 0.3 * step, 2}));
        VERIFY_VERDICT(stairs, Verdict::Proved);
        VERIFY_VERDICT(sketch(R"(
player: {at: [1, 1]}
exits: [{at: [11, 1]}]
maze:
  legend: {L: {height: 0}, W: {height: 2}}
  heights: "8____8\n______"
  walls: "+ + + + + + +\n             \n+ +W+W+W+W+ +\n             \n+ + + + + + +"
)",
                              2),
                       Verdict::Proved);
    }

    void stairsLeadToTheStoreyAboveUnlessTheFloorIsInTheWay() {
        Level level = sketch(std::string(kTwoStoreys) + R"(
exits: [{at: [1, 5], storey: 1}]
ramps: [{at: [4, 1], size: [2, 3.25, 4], facing: 90}]
)",
                             2);
        VERIFY_VERDICT(level, Verdict::Proved);
        level.maze.set(floorOf({1, 0, 1}), kOpen);
        VERIFY_VERDICT(level, Verdict::Impossible);
    }

    void aTargetIsShotFromAHeightButNotThroughAFloor() {
        const std::string pen = R"(
targets: [{at: [7, 3], elevation: 1}]
maze:
  ceiling: brick
  walls: "+ + + + + +\n           \n+ + + +-+ +\n      | |  \n+ + + +-+ +\n           \n+ + + + + +"
)";
        VERIFY_VERDICT(sketch("player: {at: [5, 3]}" + pen + "  heights: \".....\\n.....\\n1....\"", 2),
                       Verdict::Impossible);
        // An arcade shot flies straight, so it must start above the wall.
        for (const char stand : {'1', 'k'}) {
            Level level = sketch("player: {at: [5, 3]}\nweapons: {gun: {flight: arcade}}" + pen, 2);
            level.maze.ceiling.reset();
            level.maze.rise = 1;
            level.player.at = {1, 3};
            level.maze.set(floorOf({0, 1}), stand);
            VERIFY_VERDICT(level, stand == '1' ? Verdict::Impossible : Verdict::Proved);
        }
        VERIFY_VERDICT(sketch("player: {at: [5, 3], storey: 1}" + pen + "storeys: [{}]", 2), Verdict::Impossible);
    }

    void theSolverShootsBeforeItDrops() {
        // The nearer target is in the pit, and the other can be seen only from the top.
        VERIFY_VERDICT(sketch(R"(
player: {at: [9, 3]}
targets: [{at: [13, 1]}, {at: [1, 1]}]
exits: [{at: [15, 3]}]
maze:
  wall_height: 6
  heights: "88888...\n88888..."
  walls: "+-+-+-+-+-+-+-+-+\n|         |     |\n+-+-+-+ +-+-+-+ +\n|               |\n+-+-+-+-+-+-+-+-+"
)",
                              2),
                       Verdict::Proved);
    }

    void aRouteMayDropSoTheWayBackDiffers() {
        const Level level =
            sketch(std::string(kTwoStoreys) + "ramps: [{at: [4, 1], size: [2, 3.25, 4], facing: 90}]", 2);
        const Route up = findRoute(level, {{1, 5}, 0}, {{1, 3}, 1}, Budget());
        QCOMPARE(up.heights.size(), up.points.size());
        QCOMPARE(up.heights.front(), 0.0);
        QCOMPARE(up.heights.back(), 3.25);
        QVERIFY(std::ranges::is_sorted(up.heights));
        const Route down = findRoute(corridor("8..", "step: 0.4"), {{1, 1}}, {{5, 1}}, Budget());
        VERIFY_NEAR(down.length, 4, 1e-6);
        QCOMPARE(findRoute(corridor("8..", "step: 0.4"), {{5, 1}}, {{1, 1}}, Budget()).outcome, RouteOutcome::NoWay);
        QCOMPARE(findRoute(corridor("._.", "step: 0.4"), {{1, 1}}, {{3, 1}}, Budget()).outcome,
                 RouteOutcome::EndBlocked);
    }

    void routesOverStepsAreAsShortAsOnTheFlat() {
        Random random(3);
        for (int count = 0; count < 12; ++count) {
            Level level = heightMaze(random, 9, 9, 1, 0);
            if (count % 3 == 0) level = generateLevel({"rooms", 14, 14, random.next()}).value();
            level.player.step = 0.3;
            Level flat = level;
            forEachCell(allCellsOf(level.maze), [&](Cell cell) {
                flat.maze.set(floorOf(cell), kOpen);
                level.maze.set(floorOf(cell), markOfRises(random.below(2)));
            });
            const RouteEnd from{level.player.at};
            const RouteEnd to{level.exits->front().at};
            VERIFY_NEAR(findRoute(level, from, to, Budget()).length / findRoute(flat, from, to, Budget()).length, 1,
                        0.02);
        }
    }

    void coverageIsOfOneStorey() {
        const Level level = sketch(std::string(kTwoStoreys) + R"(
targets: [{at: [5, 5], storey: 1}]
ramps: [{at: [4, 1], size: [2, 3.25, 4], facing: 90}]
)",
                                   2);
        const Coverage below = coverageOf(level, 0, "gun", Budget(), 0).value_or(Coverage{});
        const Coverage above = coverageOf(level, 0, "gun", Budget(), 1).value_or(Coverage{});
        QVERIFY(below.at({1, 5}) == Cover::None && above.at({1, 5}) == Cover::Direct);
        QVERIFY(above.at({3, 1}) == Cover::Unreachable);
        QCOMPARE(above.heights.at(above.indexAt({1, 5}).value_or(0)), 3.25);
    }

    void aStartIsMovedWellClearOfItsHole() {
        const Level level = corridor("_....", "step: 0.4", "");
        const Analysis found = analyse(level, Budget());
        const Problem* problem = problemOf(found, ProblemCode::StartOverHole);
        QVERIFY(problem != nullptr && problem->fix);
        Level fixed = level;
        applyPatch(fixed, problem->fix.value_or(QuickFix{}).patch);
        QVERIFY(fixed.player.at.x >= level.maze.cell + level.player.radius);
    }

    void problemsOfHeightHaveFixesThatWork_data() {
        QTest::addColumn<QString>("heights");
        QTest::addColumn<QString>("more");
        QTest::addColumn<int>("code");
        const auto row = [](const char* name, const char* heights, const char* more, ProblemCode code) {
            QTest::newRow(name) << heights << more << int(code);
        };
        row("step", "...33", "", ProblemCode::StepTooHigh);
        row("steep", "...88", "ramps: [{at: [5.5, 1], size: [2, 2, 1], facing: 90}]", ProblemCode::RampTooSteep);
        row("short", "...88", "ramps: [{at: [4.5, 1], size: [2, 1, 3], facing: 90}]", ProblemCode::RampMeetsNothing);
        row("hanging", "...88", "ramps: [{at: [4.5, 1], size: [2, 1, 3], facing: 90, elevation: 1}]",
            ProblemCode::RampMeetsNothing);
        row("covered", "...88", "ramps: [{at: [4, 1], size: [2, 2, 4], facing: 90}]\nstoreys: [{heights: '...__'}]",
            ProblemCode::LowHeadroom);
        row("cramped", ".1111", "storeys: [{elevation: 2.25}]", ProblemCode::LowHeadroom);
        row("hole", "_....", "", ProblemCode::StartOverHole);
    }

    void problemsOfHeightHaveFixesThatWork() {
        QFETCH(QString, heights);
        QFETCH(QString, more);
        QFETCH(int, code);
        Level level = corridor(heights.toStdString(), "step: 0.4", more.toStdString());
        const Analysis before = analyse(level, Budget());
        const Problem* problem = problemOf(before, ProblemCode(code));
        QVERIFY2(before.verdict == Verdict::Impossible && problem != nullptr && problem->fix,
                 summaryOf(before).c_str());
        applyPatch(level, problem->fix.value_or(QuickFix{}).patch);
        const Analysis after = analyse(level, Budget());
        QVERIFY2(after.verdict == Verdict::Proved && problemOf(after, ProblemCode(code)) == nullptr,
                 summaryOf(after).c_str());
    }

    void heightMazesAgreeWithASearchOverCells() {
        Random random(7);
        std::map<Verdict, int> counts;
        for (int count = 0; count < 120; ++count) {
            Level level = heightMaze(random, 3 + count % 5, 5, 1 + count % 6, count % 2 == 0 ? 0 : 0.06);
            level.settings.movers.walk.speed = 0.5;
            level.player.step = count % 4 == 0 ? 0.25 : 0.55;
            level.player.jump = count % 3 == 0 ? 0.75 : 0;
            const bool wins = cellsLeadToExit(level, std::max(level.player.step, level.player.jump));
            const Analysis analysis = analyse(level, Budget());
            QVERIFY2(analysis.verdict == (wins ? Verdict::Proved : Verdict::Impossible),
                     fmt::format("maze {}: {}", count, summaryOf(analysis)).c_str());
            QVERIFY(!wins || proofWins(level, analysis));
            ++counts[analysis.verdict];
        }
        QVERIFY(counts[Verdict::Proved] > 20 && counts[Verdict::Impossible] > 20);
    }

    void towersAreProvedWithNoWarning() {
        for (int seed = 1; seed <= 8; ++seed) {
            const Level level = generateLevel({"tower", 4 + seed, 2 + seed % 5, std::uint64_t(seed), seed % 2 * 0.5,
                                               seed / 2, 1 + seed % 4})
                                    .value();
            const Analysis analysis = analyse(level, Budget());
            const bool isClean = analysis.problems.empty() || analysis.problems.front().severity == Severity::Info;
            QVERIFY2(analysis.verdict == Verdict::Proved && isClean && proofWins(level, analysis),
                     summaryOf(analysis).c_str());
            QCOMPARE(level.exits->front().storey, seed % 4);
        }
    }

    void playNeverDoesWhatTheReasonsRuleOut() {
        Random random(11);
        RandomPlayer player(12);
        int ruledOut = 0;
        for (int round = 0; round < 64; ++round) {
            Level level = round % 2 == 0 ? hillyLevel(random, 5) : heightMaze(random, 5, 5, 8, 0.03);
            if (round % 2 == 1) level.maze.wallHeight = random.between(2, 4);
            level.player.mover = round % 3 == 0 ? Mover(1 + random.below(3)) : Mover::Walk;
            level.player.step = random.chance(0.5) ? 0 : random.between(0, 0.5);
            level.player.jump = random.chance(0.4) ? 0 : random.between(0, 1.2);
            level.player.weapon = round % 4 == 0 ? "ball" : "gun";
            if (round % 4 == 1) level.settings.weapons.at("gun").flight = Flight::Arcade;
            if (round % 4 == 3) level.maze.ceiling = "brick";
            for (int count = 0; count < 12; ++count) {
                Target& target = level.targets.edit().emplace_back(
                    targetAt(placeIn(random, level.maze.area()), random.between(0, 3)));
                target.storey = random.below(level.maze.storeyCount());
                const Cell pen = level.maze.cellAt(target.at, target.storey);
                for (std::size_t side = 0; side < kSides && count < 4; ++side)
                    level.maze.set(edgeOf(pen, side), kPlain);
            }
            if (round >= 48) addRooms(level.maze, random);
            const CollisionWorld world(level);
            const State start = startState(world);
            const Budget budget;
            analysis::ReliefProspect prospect(world, start.body, {}, budget);
            State state = start;
            std::vector<Event> events;
            Exit probe;
            probe.radius = 1e-3;
            for (int tick = 0; tick < 3000; ++tick) {
                if (state.lostAt) {
                    state.body = start.body;
                    state.lostAt.reset();
                }
                step(state, world, player.next(), events);
                // An exit that just takes the feet with the lowest of its reach.
                probe.at = state.body.at();
                probe.elevation = state.body.feet.y + kTouchHeight - groundAt(level.maze, probe.at);
                QVERIFY2(prospect.mayEnter(probe), fmt::format("round {}, tick {}", round, tick).c_str());
            }
            for (std::size_t index = 0; index < level.targets->size(); ++index) {
                if (prospect.obstructionOf((*level.targets)[index], level.settings.weapons.at(level.player.weapon)) ==
                    analysis::Obstruction::None)
                    continue;
                QCOMPARE(state.targets[index].hitsTaken, 0);
                ++ruledOut;
            }
        }
        QVERIFY(ruledOut > 10);
    }
};

REGISTER_SUITE(HeightVerdictsTest);
#include "height_verdicts_test.moc"
