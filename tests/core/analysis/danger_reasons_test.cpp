#include "core/analysis/blockage.h"
#include "core/analysis/coverage.h"
#include "core/analysis/orders/orders.h"
#include "core/analysis/reasons/least_time.h"
#include "core/sim/replay.h"
#include "tests/core/analysis/brute_force.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// What the analysis states as fact about levels with danger.
class DangerReasonsTest : public QObject {
    Q_OBJECT

    static int levelCount() {
        const int asked = qEnvironmentVariableIntValue("MAZEWRIGHT_COMBAT_LEVELS");
        return asked > 0 ? 4 * asked : 120;
    }

    static std::string anyFactOf(const Level& level, Random& random) {
        const Wiring wiring(level);
        const Thing owner = wiring.owners[random.next() % (wiring.owners.size() - 1)];
        return reportedId(level, owner.part, owner.index);
    }

    /// A puzzle with chasers of all sizes, waves and a race, and with shots that do not carry far.
    static Level dangerousPuzzle(Random& random) {
        Level level = puzzleLevel(random);
        level.settings.physics.tickRate = 20;
        level.settings.weapons["gun"].ammo.reset();
        if (random.chance(0.5)) level.settings.weapons["gun"].lifetime = 0.05;
        for (int count = 1 + random.below(2); count > 0; --count) {
            Target target = targetAt(level.maze.centreOf(level.maze.cellAt(placeIn(random, level.maze.area()))), 1.5,
                                     "foe" + std::to_string(count));
            if (random.chance(0.7)) target.chase = 3;
            if (random.chance(0.3)) target.radius = 0.15;
            if (random.chance(0.5)) target.appearsAfter = {anyFactOf(level, random)};
            level.targets.edit().push_back(target);
        }
        for (const Trigger& trigger : *level.triggers) {
            if (random.chance(0.5)) level.settings.race.checkpoints.push_back(trigger.id);
        }
        level.settings.race.laps = 1 + random.below(2);
        return level;
    }

    /// Rushes about, works whatever it meets, and now and then fires at a target that is near.
    static Input rashInput(const Level& level, const State& state, Random& random) {
        Input input{.held = {Button::Forward}};
        if (random.chance(0.15))
            input.aim = Aim{random.chance(0.7) ? 90.0 * random.below(4) : random.between(0, 360), 0};
        if (state.tick % 8 == 0) input.held.add(Button::Use);
        for (std::size_t target = 0; target < state.targets.size() && state.tick % 40 == 0; ++target) {
            const Vec2 way = onFloor(targetCentre(level, state, target, secondsOf(level, state))) - state.body.at();
            if (state.targets[target].stands() && length(way) < 4) input = {{Button::Fire}, Aim{headingOf(way), 0}};
        }
        return input;
    }

    static std::optional<SoftLock> softLockOf(const std::string& yaml) {
        return analyse(sketch(yaml, 2), Budget()).softLock;
    }

private slots:
    void aProblemSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const QString split = "player: {at: [1, 1]}\nmaze: {size: [3, 1], ceiling: stone, blocks: .#.}\n";
        const QString hall = "maze: {size: [11, 1]}\nexits: [{at: [21, 1], radius: 1}]\n";
        const QString open = hall + "player: {at: [1, 1]}\n";
        QTest::newRow("a checkpoint behind a wall")
            << split + "triggers: [{id: far, at: [5, 1]}]\nrace: {checkpoints: [far]}"
            << "impossible"
            << "checkpoint-unreachable"
            << "cannot be reached";
        QTest::newRow("a checkpoint that is never armed")
            << split +
                   "keys: [{id: k, at: [5, 1]}]\ntriggers: [{id: a, at: [1, 1], after: [k]}]\nrace: {checkpoints: [a]}"
            << "impossible"
            << "checkpoint-unreachable"
            << "never armed";
        QTest::newRow("waves in a cycle")
            << open + "targets: [{id: a, at: [5, 1], appears_after: [b]}, {id: b, at: [7, 1], appears_after: [a]}]"
            << "impossible"
            << "target-never-appears"
            << "target 'b'";
        QTest::newRow("an optional wave that waits for itself")
            << open + "targets: [{id: a, at: [5, 1], required: false, appears_after: [a]}]"
            << "proved"
            << "target-never-appears"
            << "itself";
        QTest::newRow("a wave after a key out of reach")
            << split + "keys: [{id: k, at: [5, 1]}]\ntargets: [{at: [1, 1], appears_after: [k]}]"
            << "impossible"
            << "target-never-appears"
            << "key 'k'";
        QTest::newRow("a chaser that is walled in")
            << "player: {at: [1, 1]}\ntargets: [{at: [3, 1], chase: 2}]\n"
               "maze:\n  ceiling: stone\n  walls: |\n    +-+-+\n    | | |\n    +-+-+\n"
            << "impossible"
            << "target-unhittable"
            << "shut in";
        // 19 m at 4 m a second.
        QTest::newRow("too little time") << open + "time_limit: 4.7"
                                         << "impossible"
                                         << "too-little-time"
                                         << "4.75 s";
        QTest::newRow("enemies without health") << open + "targets: [{at: [5, 1], attack: {}}]"
                                                << "proved"
                                                << "no-health"
                                                << "enemies";
        QTest::newRow("health that nothing takes")
            << hall + "player: {at: [1, 1], health: 5}\npickups: [{at: [5, 1], health: 5}]"
            << "proved"
            << "useless-health"
            << "nothing in the level hurts";
        QTest::newRow("a start in lava") << "player: {at: [1, 1], health: 50}\nexits: [{at: [5, 1]}]\n"
                                            "maze: {size: [3, 1], blocks: X.., legend: {X: {height: 0, damage: 7}}}"
                                         << "proved"
                                         << "start-on-harm"
                                         << "7 health";
        QTest::newRow("laps of nothing") << open + "race: {laps: 3}"
                                         << "proved"
                                         << "laps-without-checkpoints"
                                         << "3 laps";
    }
    void aProblemSaysWhatIsWrong() {
        QFETCH(QString, yaml);
        QFETCH(QString, verdict);
        QFETCH(QString, code);
        QFETCH(QString, words);
        Level level = sketch(yaml.toStdString(), 2);
        const Analysis analysis = analyse(level, Budget());
        const ProblemCode wanted = choiceNamed<ProblemCode>(code.toStdString()).value();
        const Problem* problem = problemOf(analysis, wanted);
        QVERIFY2(choiceName(analysis.verdict) == verdict.toStdString() && problem &&
                     problem->message.find(words.toStdString()) != std::string::npos,
                 summaryOf(analysis).c_str());
        QCOMPARE(problem->severity == Severity::Error, analysis.verdict == Verdict::Impossible);
        if (!problem->fix) return;
        applyPatch(level, problem->fix->patch);
        QVERIFY(!problemOf(analyse(level, Budget()), wanted));
    }

    void theLeastTimeCountsWallsLapsAndTeleporters() {
        const std::string bend =
            "player: {at: [1, 1]}\nexits: [{at: [1, 5]}]\ntime_limit: 5\n"
            "maze:\n  size: [10, 3]\n  blocks: |\n    ..........\n    #########.\n    ..........\n";
        QVERIFY(problemOf(analyse(sketch(bend, 2), Budget()), ProblemCode::TooLittleTime));
        const Level shortcut = sketch(bend + "teleporters: [{at: [5, 1], to: b}, {id: b, at: [5, 5]}]", 2);
        QVERIFY(proofWins(shortcut, analyse(shortcut, Budget())));
        // 2 m to the first rim, and then 8 m from rim to rim five times.
        const Level laps = sketch(R"(
player: {at: [2, 1]}
triggers: [{id: a, at: [5, 1], radius: 1}, {id: b, at: [15, 1], radius: 1}]
race: {checkpoints: [a, b], laps: 3}
maze: {size: [9, 1]})",
                                  2);
        VERIFY_NEAR(analysis::leastSecondsOf(CollisionWorld(laps), Budget()), (2 + 5 * 8) / 4.0, 1e-9);
    }

    void noneIsNotClaimedWhereDangerCanStrandThePlayer() {
        // A chaser can be led into a niche whose mouth is too narrow for the player, or else it cannot.
        const std::string niche = R"(
player: {at: [1, 1]}
boxes: [{at: [6, 1.3], size: [0.2, 3, 1.4]}]
maze: {size: [5, 1], ceiling: stone}
targets: [{at: [3, 1], chase: 2, radius: )";
        QCOMPARE(softLockOf(niche + "0.2}]"), SoftLock::Unknown);
        QCOMPARE(softLockOf(niche + "0.4}]"), SoftLock::None);
        // The only way on from the pit is over floor that nobody survives.
        const std::string pit = R"(
player: {at: [5, 1], health: 10}
exits: [{at: [1, 1]}, {at: [15, 1]}]
maze: {size: [8, 1], heights: "444.....", blocks: "....XXX.", legend: {X: {height: 0, damage: )";
        QCOMPARE(softLockOf(pit + "1000}}}"), SoftLock::Unknown);
        QCOMPARE(softLockOf(pit + "0}}}"), SoftLock::None);
    }

    void aTrapCountsOnlyIfItIsReachedAlive() {
        const std::string pit = R"(
player: {at: [3, 1], health: 10}
exits: [{at: [1, 1]}]
maze: {size: [8, 1], heights: "666666..", blocks: "...XX...", legend: {X: {height: 0, damage: )";
        QCOMPARE(softLockOf(pit + "1000}}}"), SoftLock::Unknown);
        QCOMPARE(softLockOf(pit + "1}}}"), SoftLock::Found);
    }

    void aRaceOrAWaveCanBeLeftBehindForGood() {
        const std::string cliff = R"(
player: {at: [5, 1]}
exits: [{at: [13, 1]}]
triggers: [{id: back, at: [1, 1]}]
maze: {size: [7, 1], heights: "6666..."}
)";
        QCOMPARE(softLockOf(cliff), SoftLock::None);
        QCOMPARE(softLockOf(cliff + "race: {checkpoints: [back]}"), SoftLock::Found);
        QCOMPARE(softLockOf(cliff + "targets: [{at: [11, 1], appears_after: [back]}]"), SoftLock::Found);
    }

    /// To pass one checkpoint once is to set off a trigger that the exit waits for, which brute force knows.
    void aRaceOfOneCheckpointIsJudgedLikeAnExitThatWaits() {
        int judged = 0;
        for (std::uint64_t seed = 1; judged < levelCount(); ++seed) {
            Random random(seed);
            Level race = puzzleLevel(random);
            if (race.triggers->empty()) continue;
            Level waiting = race;
            race.settings.race.checkpoints = {race.triggers->front().id};
            waiting.exits.edit().front().opensAfter.push_back(race.triggers->front().id);
            const BruteForce harsh(waiting, false);
            const BruteForce lenient(waiting, true);
            if (harsh.isWon() != lenient.isWon() || (harsh.isWon() && harsh.hasSoftLock() != lenient.hasSoftLock()))
                continue;
            const Analysis analysis = analyse(race, Budget());
            const std::string_view got =
                analysis.softLock ? choiceName(*analysis.softLock) : choiceName(analysis.verdict);
            const std::string_view right = !harsh.isWon() ? "impossible" : harsh.hasSoftLock() ? "found" : "none";
            QVERIFY2(got == right || got == "unknown", (std::to_string(seed) + ": " + summaryOf(analysis)).c_str());
            judged += got == right ? 1 : 0;
            QVERIFY(seed < 4 * std::uint64_t(levelCount()));
        }
    }

    void playNeverWinsWhatIsRuledOutNorFasterThanTheLeastTime() {
        std::map<std::string_view, int> counts;
        for (int seed = 1; seed <= levelCount(); ++seed) {
            Random random{std::uint64_t(seed)};
            const Level level = dangerousPuzzle(random);
            const Budget budget;
            const Analysis analysis = analyse(level, budget);
            ++counts[choiceName(analysis.verdict)];
            const std::string label = "seed " + std::to_string(seed) + ": " + summaryOf(analysis);
            const CollisionWorld world(level);
            analysis::Orders orders(world, analysis::WallTops::Left, budget);
            const double least = analysis::leastSecondsOf(world, budget);
            QVERIFY2(analysis.figures.parTime.value_or(least) >= least, label.c_str());
            // The solver's own word against the reasons, which it does not ask.
            const auto win = analysis.verdict == Verdict::Impossible ? orders.tryToWin(2) : std::nullopt;
            QVERIFY2(!win || !win->attempt.won, label.c_str());

            State state = analysis.trap ? playRun(world, analysis.trap->run) : startState(world);
            QVERIFY2(!state.isOver(), label.c_str());
            bool isLost = analysis.verdict == Verdict::Impossible || analysis.trap;
            counts["trap"] += analysis.trap ? 1 : 0;
            for (std::vector<Event> events; state.tick < 4000 && !state.isOver(); events.clear()) {
                step(state, world, rashInput(level, state, random), events);
                const auto now = state.tick % 32 == 0 && !isLost ? orders.generous().situationOf(state) : std::nullopt;
                isLost = isLost || (now && !state.wonAt && orders.isSurelyLost(*now));
            }
            QVERIFY2(!isLost || (!state.wonAt && analysis.softLock != SoftLock::None), label.c_str());
            counts["won"] += state.wonAt ? 1 : 0;
        }
        QVERIFY(std::min({counts["proved"], counts["impossible"], counts["trap"], counts["won"]}) > levelCount() / 20);
    }

    void aRunThatIsLostSaysWhy() {
        const std::string hall =
            "maze: {size: [11, 1], blocks: ...XX......, legend: {X: {height: 0, damage: 60}}}\n"
            "exits: [{at: [21, 1]}]\nplayer: {at: [1, 1], facing: 90";
        const Run run{{}, {}, {{300, {.held = {Button::Forward}}}}};
        const auto messageOf = [&](const std::string& rest) {
            return findBlockage(sketch(hall + rest, 2), run, Budget()).value_or(Blockage{}).message;
        };
        QCOMPARE(messageOf("}\ntime_limit: 2"), "the player runs out of time at tick 120");
        QVERIFY(messageOf(", health: 30}").starts_with("the player runs out of health at tick 10"));
        QCOMPARE(
            messageOf("}\ntriggers: [{id: a, at: [9, 1]}, {id: b, at: [15, 1]}]\nrace: {checkpoints: [a, b], laps: 2}"),
            "the run ends in lap 2 of 2, before checkpoint 'a'");

        // The lava begins after 5 m, and takes all in half a second.
        const std::optional<NoReturn> death = findNoReturn(sketch(hall + ", health: 30}", 2), run, Budget());
        QVERIFY(death);
        VERIFY_NEAR(double(death->tick), 60 * (5 / 4.0 + 0.5), 1);
        QVERIFY(actOf(*death, {}).starts_with("running out of health"));
    }

    void coverageShowsAWaveAsItWillStandWithTheDoorsThatItKeepsShut() {
        const Level level = sketch(R"(
player: {at: [1, 1]}
keys: [{id: key, at: [3, 1]}]
targets:
  - {id: first, at: [5, 1], chase: 1, appears_after: [key]}
  - {id: second, at: [3, 1], appears_after: [first]}
doors: [{at: [8, 1], facing: 90, opens_after: [second]}]
maze: {size: [6, 1], ceiling: stone})",
                                   2);
        const std::optional<Coverage> coverage = coverageOf(level, 0, "gun", Budget());
        QVERIFY(coverage);
        QCOMPARE(coverage->at({1, 1}), Cover::Direct);
        QCOMPARE(coverage->at({11, 1}), Cover::Unreachable);
    }
};

REGISTER_SUITE(DangerReasonsTest);
#include "danger_reasons_test.moc"
