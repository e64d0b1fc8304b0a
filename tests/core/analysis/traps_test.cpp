#include "core/analysis/orders/winner.h"
#include "core/generate/generate.h"
#include "core/sim/replay.h"
#include "tests/core/analysis/locked_mazes.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Small levels whose traps, reasons and figures can be worked out by eye.
class TrapsTest : public QObject {
    Q_OBJECT

    /// Roofed, from x = 0 to 24. The player starts at x = 9.
    static Level corridor(const QString& rest, const QString& heights = "............", const QString& player = {}) {
        return sketch(
            ("player: {at: [9, 1]" + player + "}\n" + rest + "\nmaze:\n  ceiling: stone\n  heights: \"" + heights +
             "\"\n  walls: |\n    +-+-+-+-+-+-+-+-+-+-+-+-+\n    |                       |\n    "
             "+-+-+-+-+-+-+-+-+-+-+-+-+\n")
                .toStdString(),
            2);
    }
    static QString door(int x, const QString& keys) {
        return QString("\n- {id: d%1, at: [%1, 1], facing: 90, %2}").arg(x).arg(keys);
    }
    inline static const QString kExit = "exits: [{id: out, at: [23, 1]}]\n";

private slots:
    void judges_data() {
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("heights");
        const auto row = [](const char* name, const QString& outcome, const QString& rest, const QString& words = {},
                            const QString& heights = "............") {
            QTest::newRow(name) << outcome << kExit + rest << words << heights;
        };
        const QString spends = "key: gold, uses_key: true";
        const QString key = "keys: [{id: k, at: [11, 1]}]\ndoors:";
        row("a key for the wrong door", "found", key + door(4, spends) + door(16, spends),
            "spending a key on door 'd4'");
        row("a key for each", "none",
            "keys: [{at: [11, 1]}, {at: [7, 1]}]\ndoors:" + door(4, spends) + door(16, spends));
        row("too few keys", "impossible", key + door(14, spends) + door(16, spends), "the keys run out");
        row("a key that is only shown, and then spent", "found", key + door(4, spends) + door(16, "key: gold"));
        row("a key behind its door", "impossible", "keys: [{id: k, at: [19, 1]}]\ndoors:" + door(16, "key: gold"),
            "door 'd16' never opens: key 'k' cannot be reached");
        row("no such key", "impossible", key + door(16, "key: Blue"), "no key named 'blue'");
        row("a door that shuts behind", "found",
            "triggers: [{id: t, at: [3, 1]}]\ndoors:" + door(6, "closes_after: [t]"), "setting off trigger 't'");
        row("one that shuts on the way out", "none",
            "triggers: [{id: t, at: [17, 1]}]\ndoors:" + door(14, "closes_after: [t]"));
        row("one that shuts ahead", "impossible",
            "triggers: [{id: t, at: [13, 1]}]\ndoors:" + door(18, "closes_after: [t]"), "a door is shut");
        const QString lever = "switches: [{id: s, at: [7, 1], kind: lever}]\ndoors:";
        row("a lever for two doors", "impossible",
            lever + door(14, "opens_after: [s]") + door(18, "closes_after: [s]"));
        row("a lever between them", "none",
            "switches: [{id: s, at: [15, 1], kind: lever}]\ndoors:" + door(12, "closes_after: [s]") +
                door(18, "opens_after: [s]"));
        // From x = 8.2 to 19.55 is 2.84 s.
        row("a button that lasts", "none",
            "switches: [{id: s, at: [7, 1], seconds: 3.3}]\ndoors:" + door(20, "opens_after: [s]"));
        row("one that does not", "impossible",
            "switches: [{id: s, at: [7, 1], seconds: 2}]\ndoors:" + door(20, "opens_after: [s]"), "goes off before");
        row("one that lasts by way of a teleporter", "none",
            "switches: [{id: s, at: [7, 1], seconds: 2}]\nteleporters: [{at: [5, 1], to: b}, {id: b, at: [17, 1]}]\n"
            "doors:" +
                door(20, "opens_after: [s]"));
        row("a key behind a timed door", "found",
            "switches: [{id: s, at: [7, 1], seconds: 4}]\nkeys: [{at: [1, 1]}]\ndoors:" + door(4, "opens_after: [s]") +
                door(16, "key: gold"),
            "switch 's'");
        const QString cell = "\ndoors:" + door(4, "opens_after: []");
        row("a one-way teleporter", "found", "teleporters: [{id: a, at: [7, 1], to: b}, {id: b, at: [1, 1]}]" + cell,
            "taking teleporter 'a'");
        row("a pair of them", "none", "teleporters: [{id: a, at: [7, 1], to: b}, {id: b, at: [1, 1], to: a}]" + cell);
        row("one across the way", "impossible", "teleporters: [{id: a, at: [15, 1], to: b}, {id: b, at: [1, 1]}]");
        row("a pit", "found", "", "the drop at", "DD..........");
        row("a drop toward the exit", "none", "", "", "........DDDD");
        row("a key left above it", "found", "keys: [{at: [1, 1]}]\ndoors:" + door(20, "key: gold"), "", "........DDDD");
        row("a key on the way to it", "none", "keys: [{at: [13, 1]}]\ndoors:" + door(20, "key: gold"), "",
            "........DDDD");
        row("a key that is snatched in the fall, and shuts a door behind", "none",
            "keys: [{id: k, at: [17, 1], radius: 0.25}]\ndoors:" + door(4, "closes_after: [k]"), "", "........DDDD");
        row("a key in a pit", "impossible", "keys: [{at: [3, 1]}]\ndoors:" + door(20, "key: gold"), "no way back",
            "FF..........");
        row("a hole is a loss and no trap", "none", "", "", "__..........");
        const QString guard = "weapons: {gun: {ammo: 1}}\ntargets: [{id: t, at: [13, 1], hits: 3}]\n";
        row("ammo to pick up", "none", guard + "pickups: [{at: [1, 1], ammo: 2}]", "one missed shot");
        row("too little of it", "impossible", guard + "pickups: [{at: [1, 1], ammo: 1}]", "too little ammo");
        row("ammo left above a drop", "found", guard + "pickups: [{at: [1, 1], ammo: 5}]", "", "......DDDDDD");
    }

    void judges() {
        QFETCH(QString, outcome);
        QFETCH(QString, rest);
        QFETCH(QString, words);
        QFETCH(QString, heights);
        Level level = corridor(rest, heights);
        const Analysis analysis = analyse(level, Budget());
        const std::string summary = summaryOf(analysis);
        QVERIFY2((analysis.softLock ? choiceName(*analysis.softLock) : choiceName(analysis.verdict)) ==
                     outcome.toStdString(),
                 summary.c_str());
        QVERIFY2(summary.find(words.toStdString()) != std::string::npos, summary.c_str());
        QCOMPARE(analysis.verdict == Verdict::Proved && proofWins(level, analysis), outcome != "impossible");
        if (!analysis.trap) return;
        QVERIFY(std::ranges::count(analysis.trap->cells, level.maze.cellAt(onFloor(analysis.trap->end))) == 1);
        const std::optional<QuickFix>& fix = problemOf(analysis, ProblemCode::SoftLock)->fix;
        QVERIFY2(fix, summary.c_str());
        applyPatch(level, fix->patch);
        QVERIFY2(analyse(level, Budget()).softLock == SoftLock::None, fix->label.c_str());
    }

    void theWalkthroughHasTheStepsAndTheFigures() {
        const Level level = corridor(kExit +
                                     "weapons: {gun: {ammo: 5}}\ntargets: [{id: t, at: [19, 1], hits: 2}]\nkeys: [{id: "
                                     "k, at: [3, 1]}, {id: spare, at: [1, 1], name: red}]\n"
                                     "switches: [{id: s, at: [15, 1]}]\ndoors:" +
                                     door(12, "key: gold") + door(18, "opens_after: [s]"));
        const Analysis analysis = analyse(level, Budget());
        std::string steps;
        for (const WayStep& step : analysis.walkthrough.steps) steps += step.name + ' ';
        QCOMPARE(steps, "k d12 s t out ");
        QCOMPARE(analysis.walkthrough.skipped.at(0).name, "spare");
        QCOMPARE(analysis.figures.spareAmmo, 3);
        // To the key and back to the rim of the exit, with a little shuffling at the stands.
        QVERIFY(*analysis.figures.winLength >= 6 + 19.25 && *analysis.figures.winLength < 6 + 19.25 + 2);
        QVERIFY(problemOf(analysis, ProblemCode::TightAmmo) == nullptr);
    }

    void aKeyIsWastedOnEitherSideOfALoop() {
        // The way to win goes by the door that is only shown the key, and leads round to the back of the other.
        for (const int side : {-1, 1}) {
            const QString doors =
                QString(
                    "- {at: [%1, 3], facing: 90, key: gold}\n- {at: [%2, 3], facing: 90, key: gold, uses_key: true}\n"
                    "- {at: [%3, 2], opens_after: [t]}\n")
                    .arg(5 - 3 * side)
                    .arg(5 + 3 * side)
                    .arg(5 + 4 * side);
            const Level level = sketch(
                "player: {at: [5, 3]}\nkeys: [{at: [3, 3]}]\ntriggers: [{id: t, at: [3, 1]}]\n"
                "exits: [{at: [5, 1], radius: 0.25}]\ndoors:\n" +
                    doors.toStdString() +
                    "maze:\n  walls: |\n    +-+-+-+-+-+\n    |         |\n    + +-+-+-+ +\n    |         |\n    "
                    "+-+-+-+-+-+\n",
                2);
            QCOMPARE(analyse(level, Budget()).softLock, SoftLock::Found);
        }
    }

    void aPlayTestIsLostAtItsPointOfNoReturn() {
        const Level level = corridor(kExit + "teleporters: [{id: a, at: [7, 1], to: b}, {id: b, at: [1, 1]}]\ndoors:" +
                                     door(4, "opens_after: []"));
        const Input west{.held = {Button::Forward}, .aim = Aim{270, 0}};
        QVERIFY(!findNoReturn(level, {{}, {}, {{100, {}}, {18, west}}}, Budget()));
        // 1.25 m at 4 m/s takes 19 ticks.
        const auto moment = findNoReturn(level, {{}, {}, {{100, {}}, {200, west}}}, Budget());
        QVERIFY(moment && moment->cause && moment->cause->id == "a");
        QCOMPARE(moment->tick, 119);
        QCOMPARE(moment->before, 118);
    }

    void aWastedShotLosesAPlayTestButIsNoSoftLock() {
        const Level level = corridor(kExit + "weapons: {gun: {ammo: 1}}\ntargets: [{at: [19, 1]}]");
        QCOMPARE(analyse(level, Budget()).softLock, SoftLock::None);
        QCOMPARE(
            findNoReturn(level, {{}, {}, {{9, {}}, {1, {.held = {Button::Fire}}}, {60, {}}}}, Budget()).value().tick,
            10);
    }

    void aDoorThatCanBeWalkedRoundIsNamed() {
        const std::string door =
            "player: {at: [1, 1]}\nexits: [{at: [7, 1]}]\ndoors: [{at: [4, 1], facing: 90, by_hand: true}]\n";
        QVERIFY(problemOf(analyse(sketch(door + "maze: {size: [4, 2]}", 2), Budget()), ProblemCode::DoorBypassed) !=
                nullptr);
        QVERIFY(problemOf(analyse(sketch(door + "maze: {size: [4, 1]}", 2), Budget()), ProblemCode::DoorBypassed) ==
                nullptr);
    }

    void aSteepShotIsTheLastResort() {
        Level level =
            corridor(kExit + "targets: [{id: t, at: [15, 1], required: false}]\ndoors:" + door(14, "opens_after: [t]"));
        level.maze.ceiling.reset();
        QCOMPARE(problemOf(analyse(level, Budget()), ProblemCode::SteepShot)->id, "t");
        // A longer way round, through two more doors, needs none.
        level = sketch(
            "player: {at: [1, 1]}\nexits: [{at: [5, 1]}]\ntargets: [{id: a, at: [1, 3], required: false}, {id: b, at: "
            "[3, 1], required: false, hits: 1}]\n"
            "doors: [{at: [2, 1], facing: 90, opens_after: [b]}, {at: [2, 3], facing: 90, opens_after: [a]}]\n"
            "maze:\n  walls: |\n    +-+-+-+\n    |     |\n    + + + +\n    |     |\n    +-+-+-+\n");
        const Analysis analysis = analyse(level, Budget());
        QVERIFY(analysis.verdict == Verdict::Proved && problemOf(analysis, ProblemCode::SteepShot) == nullptr);
    }

    void aCarIsSafeOnARampButNotBeyondADrop() {
        const auto softLockOn = [](const std::string& heights) {
            const std::string yaml =
                "player: {at: [2, 2], facing: 90, mover: car, step: 0.1}\nexits: [{at: [22, 2]}]\n"
                "ramps: [{at: [12, 2], size: [4, 0.5, 8], facing: 90}]\nmaze: {size: [10, 1], cell: 4, heights: " +
                heights + '}';
            return analyse(sketch(yaml, 2), Budget()).softLock;
        };
        QCOMPARE(softLockOn("....222222"), SoftLock::None);
        QCOMPARE(softLockOn("....222DDD"), SoftLock::Found);
    }

    /// Full throttle lands each on an island. From there 2 m of thrust give at most 5.7 and 2.5 m/s, and the way back
    /// takes over 6.
    void aJumpBackIsNotTakenOnTrust() {
        for (const char* yaml :
             {"player: {at: [3, 1], facing: 90, mover: drift}\nexits: [{at: [1, 1]}]\nmaze: {heights: ......__.}\n"
              "ramps: [{at: [11, 1], size: [2, 2, 2], facing: 90}, {at: [16.5, 1], size: [2, 1, 1], facing: 270}]",
              "player: {at: [3, 1], facing: 90, mover: racer}\nmovers: {racer: {accel: 1.5, max_speed: 10}}\n"
              "exits: [{at: [1, 1]}]\nmaze: {heights: ....................__.}\nramps: [{at: [39, 1], size: [2, 0.8, "
              "2], "
              "facing: 90}, {at: [44.75, 1], size: [2, 0.8, 1.5], facing: 270}]"}) {
            const Analysis found = analyse(sketch(yaml, 2), Budget());
            QVERIFY2(found.verdict == Verdict::Proved && found.softLock != SoftLock::None, yaml);
        }
    }

    void aVehicleFetchesKeysAndUnlocksDoors() {
        for (const char* mover : {"car", "racer", "drift"}) {
            const Level level = corridor(kExit + "keys: [{at: [13, 1]}]\ndoors:" + door(18, "key: gold"),
                                         "............", QString(", facing: 90, mover: ") + mover);
            const Analysis analysis = analyse(level, Budget());
            QVERIFY2(proofWins(level, analysis) && analysis.softLock == SoftLock::None, mover);
        }
    }

    void manyLocksNeedNoSearchOfEverySubset() {
        for (const auto& [level, right] : {std::pair{lockedHall(40, 40, false), SoftLock::None},
                                           {lockedHall(40, 1, true), SoftLock::None},
                                           {lockedHall(40, 39, false), SoftLock::Found},
                                           {lockedMaze({24, 100, 4}), SoftLock::None}})
            QCOMPARE(analyse(level, Budget()).softLock, right);
    }

    void aSearchThatOutgrowsItsRoomSaysUnknown() {
        // The exit wants a lever both on and off, among 30 others that each move a door of their own.
        Level level = lockedHall(31, 0, false);
        for (std::size_t index = 0; index < 31; ++index) {
            Switch& lever = level.switches.edit().emplace_back();
            lever.id = "s" + std::to_string(index);
            lever.at = level.maze.centreOf({int(index), 2});
            lever.kind = SwitchKind::Lever;
            Door& own = level.doors.edit()[index];
            own.key.reset();
            own.opensAfter = {lever.id};
        }
        level.doors.edit().back().closesAfter = {"s30"};
        const Analysis analysis = analyse(level, Budget());
        QVERIFY2(analysis.verdict == Verdict::Unknown && !analysis.softLock &&
                     problemOf(analysis, ProblemCode::MemoryLimit) != nullptr,
                 summaryOf(analysis).c_str());
    }

    void dungeonsAreProvedAndFreeOfTraps() {
        for (int seed = 0; seed < 30; ++seed) {
            const int keys = seed % 8;
            const Result<Level> made = generateLevel({.kind = "dungeon",
                                                      .columns = 26,
                                                      .rows = 24,
                                                      .seed = std::uint64_t(seed),
                                                      .braid = seed % 3 * 0.03,
                                                      .targets = seed % 2 * 3,
                                                      .keys = keys});
            QVERIFY2(made, qPrintable(QString::number(seed)));
            const Level& level = *made;
            QCOMPARE(std::ssize(*level.keys), keys);
            QVERIFY(level.switches->size() == 1 && std::ssize(*level.doors) == keys + 1);
            const Analysis analysis = analyse(level, Budget());
            QVERIFY2(analysis.softLock == SoftLock::None &&
                         std::ranges::all_of(analysis.problems,
                                             [](const Problem& each) { return each.severity == Severity::Info; }),
                     summaryOf(analysis).c_str());
            QVERIFY(analysis.walkthrough.steps.size() >= 2);
        }
        QVERIFY(!generateLevel({.kind = "dungeon", .columns = 8, .rows = 8, .keys = 30}));
    }
};

REGISTER_SUITE(TrapsTest);
#include "traps_test.moc"
