#include "core/sim/replay.h"
#include "tests/core/analysis/combat_level.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Proofs in levels with enemies, harmful floor, races and time limits. Cells are 2 m, and a walker makes 4 m a second.
class FightsTest : public QObject {
    Q_OBJECT

    static Analysis proved(const Level& level) {
        Analysis analysis = analyse(level, Budget());
        if (!proofWins(level, analysis)) QTest::qFail(summaryOf(analysis).c_str(), __FILE__, __LINE__);
        return analysis;
    }

    static int countOf(const Analysis& analysis, EventType act) {
        return int(std::ranges::count(analysis.walkthrough.steps, act, &WayStep::act));
    }

    static std::string lavaMaze(int columns, const std::vector<std::string>& rows, int damage) {
        std::string text =
            "maze:\n  size: [" + std::to_string(columns) + ", " + std::to_string(rows.size()) +
            "]\n  ceiling: stone\n  wall_height: 4\n  legend: {X: {height: 0, damage: " + std::to_string(damage) +
            "}}\n  blocks: |\n";
        for (const std::string& row : rows) text += "    " + row + "\n";
        return text;
    }

private slots:
    void nineInTenSeededLevelsAreProved() {
        const int asked = qEnvironmentVariableIntValue("MAZEWRIGHT_COMBAT_LEVELS");
        const int levels = asked > 0 ? asked : 30;
        int proofs = 0;
        for (int seed = 1; seed <= levels; ++seed) {
            Random random{std::uint64_t(seed)};
            const Combat combat = combatLevel(random);
            const CollisionWorld world(combat.level);
            QVERIFY(playRun(world, combat.witness).wonAt);
            const Analysis analysis = analyse(combat.level, Budget());
            const std::string label = "seed " + std::to_string(seed) + ": " + summaryOf(analysis);
            QVERIFY2(std::ranges::count(analysis.problems, Severity::Error, &Problem::severity) == 0, label.c_str());
            QVERIFY2(analysis.verdict != Verdict::Impossible && !analysis.trap, label.c_str());
            if (!analysis.proof) continue;
            ++proofs;
            QVERIFY2(proofWins(combat.level, analysis), label.c_str());
            std::optional<double> least = combat.level.player.health;
            playRun(world, *analysis.proof,
                    [&](const State& state, const Input&, const auto&) { least = std::min(least, state.health); });
            QCOMPARE(analysis.figures.leastHealth, least);
        }
        QVERIFY2(proofs * 10 >= levels * 9, qPrintable(QString::number(proofs)));
    }

    void itBacksAwayFromASlowerBiterWhileItFires() {
        // Thirty hits take 5.8 s, and the biter would be there in 2.2 s.
        const Level level = sketch(
            "player: {at: [41, 3], health: 100}\nweapons: {bite: {damage: 50, cooldown: 0.5}}\nmaze: {size: [25, 3]}\n"
            "targets: [{at: [49, 3], attack: {weapon: bite, range: 1.5, delay: 0.2}, chase: 3, hits: 30}]",
            2);
        QVERIFY(proved(level).figures.leastHealth > 0);
    }

    void everyMoverGoesRoundHarmfulFloor() {
        for (const char* mover : {"walk", "car", "racer", "drift"}) {
            const Level level =
                sketch(std::string("player: {at: [3, 3], facing: 90, health: 10, mover: ") + mover +
                           "}\nexits: [{at: [17, 3]}]\n" +
                           lavaMaze(10, {"....XX....", "....XX....", "....XX....", "..........", ".........."}, 500),
                       2);
            QCOMPARE(proved(level).figures.leastHealth, 10);
        }
    }

    void harmfulFloorIsCrossedWhereItIsNarrowest() {
        const Level level = sketch("player: {at: [1, 1], health: 100}\nexits: [{at: [13, 1]}]\n" +
                                       lavaMaze(7, {"..XXX..", "..XXX..", "...X..."}, 40),
                                   2);
        // One cell takes half a second.
        VERIFY_NEAR(proved(level).figures.leastHealth.value_or(0), 100 - 40 * 0.5, 1.5);
    }

    void healthIsFetchedWhenTheWayTakesMoreThanThereIs() {
        const std::string yard = "exits: [{at: [17, 1]}]\n" + lavaMaze(9, {".XX...XX.", "####.####", "####.####"}, 70);
        const std::string player = "player: {at: [1, 1], health: 100}\n";
        const Analysis fed = proved(sketch(player + "pickups: [{at: [9, 5], health: 60}]\n" + yard, 2));
        VERIFY_NEAR(fed.figures.leastHealth.value_or(0), 100 - 70 + 60 - 70, 3);
        QCOMPARE(countOf(fed, EventType::PickedUp), 1);

        const Analysis starved = analyse(sketch(player + yard, 2), Budget());
        QCOMPARE(starved.verdict, Verdict::Unknown);
        QVERIFY(!starved.figures.leastHealth);
        QVERIFY2(summaryOf(starved).find("ran out of health") != std::string::npos, summaryOf(starved).c_str());
    }

    void aDeadlyStripIsJumpedOrGoneRoundByADoorOrATeleporter() {
        const std::string start = "exits: [{at: [13, 1]}]\nplayer: {at: [1, 1], health: 20";
        proved(sketch(start + ", jump: 1}\n" + lavaMaze(7, {"...X..."}, 200), 2));
        const std::string ring = lavaMaze(7, {"..XXX..", ".#####.", "......."}, 200);
        const Analysis byDoor =
            proved(sketch(start + "}\ndoors: [{at: [7, 5], facing: 90, key: gold}]\nkeys: [{at: [3, 5]}]\n" + ring, 2));
        QCOMPARE(countOf(byDoor, EventType::DoorUnlocked), 1);
        const Analysis byPad =
            proved(sketch(start + "}\nteleporters: [{at: [1, 5], to: far}, {id: far, at: [11, 5]}]\n" +
                              lavaMaze(7, {"..XXX..", "..XXX..", "..XXX.."}, 200),
                          2));
        QCOMPARE(countOf(byPad, EventType::Teleported), 1);
    }

    void everyMoverShootsAnOptionalEnemyThatWouldKillIt() {
        for (const char* mover : {"walk", "car", "racer", "drift"}) {
            // The exit is under its nose, and its first shot is the end.
            const Level level =
                sketch(std::string("player: {at: [1, 1], facing: 90, health: 10, mover: ") + mover + R"(}
targets: [{at: [29, 1], required: false, hits: 2, attack: {range: 12, delay: 1}}]
exits: [{at: [29, 1]}]
weapons: {gun: {speed: 500}}
maze: {size: [15, 1]})",
                       2);
            const Analysis analysis = proved(level);
            QCOMPARE(countOf(analysis, EventType::TargetDown), 1);
        }
    }

    void anEnemyIsRunPastWhenTheAmmoIsNeededElsewhere() {
        const Level level = sketch(R"(
player: {at: [1, 1], health: 100}
weapons: {gun: {ammo: 2}, slow: {base: gun, cooldown: 1}}
targets:
  - {at: [9, 3], required: false, hits: 2, attack: {weapon: slow, range: 6}}
  - {at: [23, 5], hits: 2}
maze:
  size: [12, 3]
  ceiling: stone
  blocks: |
    ............
    ####.######.
    ###########.)",
                                   2);
        QCOMPARE(countOf(proved(level), EventType::TargetDown), 1);
    }

    void wavesAreBroughtOutByWhateverTheyWaitFor() {
        const Level level = sketch(R"(
player: {at: [1, 1], health: 100}
keys: [{id: key, at: [19, 1]}]
triggers: [{id: plate, at: [1, 11]}]
switches: [{id: lever, at: [19, 11], kind: lever}, {id: bell, at: [9, 11], seconds: 0.1}]
doors: [{at: [21, 5], facing: 90, closes_after: [lever]}]
targets:
  - {id: scout, at: [9, 5], required: false}
  - {at: [5, 5], appears_after: [scout], chase: 2, attack: {}}
  - {at: [7, 7], appears_after: [key, plate], attack: {}}
  - {at: [11, 7], appears_after: [bell]}
  - {at: [23, 9], appears_after: [lever]}
maze:
  size: [12, 6]
  ceiling: stone
  blocks: |
    ..........##
    ..........##
    ............
    ..........#.
    ..........#.
    ..........##)",
                                   2);
        QCOMPARE(countOf(proved(level), EventType::TargetDown), 5);
    }

    void aChaserThatCannotBeShotAtItsPostIsLuredOver() {
        // No shot carries 6 m, and the post is 20 m beyond a fence.
        const std::string field = R"(
player: {at: [1, 1]}
weapons: {gun: {speed: 10, lifetime: 0.5}}
boxes: [{at: [4, 1], size: [0.2, 0.5, 2]}]
maze: {size: [13, 1]}
targets: [{at: [24, 1], chase: )";
        const Analysis lured = proved(sketch(field + "3}]", 2));
        QVERIFY2(!problemOf(lured, ProblemCode::NoShotFound), summaryOf(lured).c_str());
        QCOMPARE(analyse(sketch(field + "0}]", 2), Budget()).verdict, Verdict::Impossible);
    }

    void aGunThatCannotMoveHoldsOutAgainstWaves() {
        proved(sketch(R"(
player: {at: [1, 1], health: 30}
movers: {walk: {speed: 0}}
targets:
  - {id: first, at: [15, 5], chase: 2, hits: 3, attack: {range: 4}}
  - {at: [15, 1], chase: 3, hits: 2, attack: {range: 4}, appears_after: [first]}
maze: {size: [8, 3]})",
                      2));
    }

    void everyMoverRunsAllLapsAtADecentPace() {
        // The middle of the track is 96 m round. The limit is for two laps of that at the slowest mover's top speed.
        for (const char* mover : {"walk", "car", "racer", "drift"}) {
            const Level level = sketch(std::string("player: {at: [4, 20], mover: ") + mover + R"(}
time_limit: 48
race: {checkpoints: [a, b, c, line], laps: 2}
triggers:
  - {id: a, at: [16, 4], radius: 4}
  - {id: b, at: [28, 16], radius: 4}
  - {id: c, at: [16, 28], radius: 4}
  - {id: line, at: [4, 16], radius: 3}
boxes: [{at: [16, 16], size: [16, 2, 16]}]
maze: {size: [16, 16]})",
                                       2);
            const Analysis analysis = proved(level);
            const std::vector<WayStep>& steps = analysis.walkthrough.steps;
            QCOMPARE(steps.size(), 8U);
            QCOMPARE(countOf(analysis, EventType::Lap), 2);
            QVERIFY(steps[3].lap == 1 && steps[4].lap == 2 && steps[4].name == "a");
            QVERIFY(analysis.walkthrough.skipped.empty() && !analysis.figures.leastHealth);
        }
    }

    void againstTheClockItTakesTheNearerExitATeleporterOrADoor() {
        // The way round is 40 m.
        const std::string bend = R"(
player: {at: [1, 1]}
time_limit: 6
maze:
  size: [10, 3]
  blocks: |
    ..........
    #.#######.
    ..........
)";
        const std::string plugged = bend + "boxes: [{at: [3, 3], size: [2, 3, 1]}]\nswitches: [{at: [1, 1]}]\n";
        proved(sketch(plugged + "exits: [{at: [1, 5]}, {at: [17, 1]}]", 2));
        proved(sketch(plugged + "exits: [{at: [1, 5]}]\n"
                                "teleporters: [{at: [7, 0.4], radius: 0.3, to: b}, {id: b, at: [7, 5]}]",
                      2));
        proved(sketch(bend + "exits: [{at: [1, 5]}]\nswitches: [{id: s, at: [5, 1]}]\n"
                             "doors: [{at: [3, 3], opens_after: [s]}]",
                      2));
    }

    void aLoneCheckpointIsLeftAndEnteredAgain() {
        for (const char* mover : {"walk", "racer"}) {
            const Level level = sketch(std::string("player: {at: [1, 1], mover: ") + mover + R"(}
race: {checkpoints: [post], laps: 3}
triggers: [{id: post, at: [5, 5], radius: 1.5}]
exits: [{at: [9, 9]}]
maze: {size: [5, 5]})",
                                       2);
            QCOMPARE(countOf(proved(level), EventType::Lap), 3);
        }
    }
};

REGISTER_SUITE(FightsTest);
#include "fights_test.moc"
