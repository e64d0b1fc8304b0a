#include <QDir>

#include "core/format/level_yaml.h"
#include "core/generate/generate.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class VerdictTest : public QObject {
    Q_OBJECT

    /// A corridor from the start to the east, and south of its middle a pen of `P` around [5, 3].
    static QString penned(const QString& player, const QString& rest,
                          const QString& maze = "legend: {P: {height: 3}}") {
        return "player: {at: [1, 1], " + player + "}\n" + rest + "\nmaze:\n  " + maze +
               "\n  walls: |\n    +-+-+-+-+-+\n    |         |\n    + + +P+ + +\n    |   P P   |\n    +-+-+P+-+-+\n";
    }
    /// Three rooms in a row under a ceiling, with door `a` at x = 4 and door `b` at x = 8.
    static QString rooms(const QString& rest, const QString& locksOfA, const QString& locksOfB) {
        return "player: {at: [1, 1]}\nexits: [{at: [11, 1]}]\n" + rest +
               "\ndoors:\n  - {id: a, at: [4, 1], facing: 90, opens_after: [" + locksOfA +
               "]}\n  - {id: b, at: [8, 1], facing: 90, opens_after: [" + locksOfB +
               "]}\nmaze:\n  ceiling: brick\n  walls: |\n    +-+-+-+-+-+-+\n    |           |\n    +-+-+-+-+-+-+\n";
    }
    static QString field(const QString& player, const QString& rest) {
        return "player: {at: [10, 10], " + player + "}\n" + rest + "\nmaze: {size: [40, 10]}\n";
    }
    static void row(const char* name, const char* verdict, const QString& yaml, const char* words = "") {
        QTest::newRow(name) << yaml << verdict << words;
    }

    static bool randomPlayWins(const Level& level, Random& random) {
        const CollisionWorld world(level);
        std::vector<Event> events;
        for (int game = 0; game < 4; ++game) {
            RandomPlayer player(random.next());
            State state = startState(world);
            while (state.tick < 1500 && !state.wonAt) {
                Input input = player.next();
                input.weapon = random.chance(0.5) ? "gun" : "ball";
                // Most shots go roughly for a target, or a win would be too rare to tell anything.
                if (!level.targets->empty() && random.chance(0.8)) {
                    const Target& target = level.targets->at(std::size_t(random.below(int(level.targets->size()))));
                    const Aim aim = aimOf(centreOnPatrol(level.maze, target, secondsOf(level, state)) -
                                          atHeight(state.body.at(), 1.6));
                    input.shot =
                        Aim{aim.heading + random.between(-5, 5), aim.pitch + std::pow(random.between(0, 1), 2) * 90};
                }
                events.clear();
                step(state, world, input, events);
            }
            if (state.wonAt) return true;
        }
        return false;
    }

private slots:
    void judges_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("words");
        const QString inPen = "targets: [{at: [5, 3], elevation: 0.5}]\n";
        const QString flat = "weapons: {gun: {flight: arcade}}";
        const QString roofed = "ceiling: brick\n  legend: {P: {height: 3}}";
        row("nothing to win", "no-goal", field("", "targets: [{at: [5, 5], required: false}]"));
        row("start in the exit", "proved", field("", "exits: [{at: [10, 10]}]"));
        row("exit smaller than a stride", "proved", field("", "exits: [{at: [33.33, 7.1], radius: 0.001}]"));
        row("long strides", "proved",
            penned("", "exits: [{at: [9, 3]}]\nphysics: {tick_rate: 2}\nmovers: {walk: {speed: 9}}"));
        row("sealed exit", "impossible", penned("", "exits: [{at: [5, 3]}]"), "cannot be reached");
        row("exit that reaches out of its pen", "proved", penned("", "exits: [{at: [5, 3], radius: 1.5}]"));
        row("one exit of two", "proved", penned("", "exits: [{at: [5, 3]}, {at: [9, 3]}]"),
            "'exit-1' cannot be reached");
        row("body too wide", "impossible", penned("radius: 0.95", "exits: [{at: [9, 3]}]").replace("[1, 1]", "[2, 2]"),
            "too narrow");

        row("lob", "proved", penned("weapon: ball", inPen, "legend: {P: {height: 2}}"));
        row("mortar", "proved", penned("", inPen));
        row("lob with the second weapon", "proved", penned("weapons: [ball]", inPen + flat));
        row("flat shots cannot come down", "impossible", penned("", inPen + flat), "shut in");
        row("sinking shots can", "proved",
            penned("", inPen + "weapons: {gun: {flight: arcade, speed: 12, drag: 1.5, sink: 1.5, min_speed: 0}}"));
        row("wall above the toss", "impossible", penned("weapon: ball", inPen, "legend: {P: {height: 9}}"), "shut in");
        row("ceiling", "impossible", penned("weapons: [ball]", inPen, roofed), "shut in");
        row("low wall under a ceiling", "proved",
            penned("weapon: ball", inPen, "ceiling: brick\n  legend: {P: {height: 2}}"));
        row("lid", "impossible", penned("", inPen + "boxes: [{at: [5, 3], size: [2, 0.1, 2], elevation: 3}]"),
            "shut in");
        row("half a lid", "proved", penned("", inPen + "boxes: [{at: [4.4, 3], size: [1, 0.1, 2], elevation: 3}]"));
        row("in a box", "impossible",
            field("", "targets: [{at: [20, 5]}]\nboxes: [{at: [20, 5], size: [1, 3, 1], facing: 30}]"),
            "wholly inside");
        row("poking out of a box", "proved",
            field("", "targets: [{at: [20, 5]}]\nboxes: [{at: [20, 5], size: [1, 1.6, 1]}]"), "is inside a solid");
        row("too high", "impossible", field("weapon: ball", "targets: [{at: [20, 5], elevation: 9.5}]"), "that high");
        row("by a bounce alone", "proved",
            penned("weapon: ball",
                   "targets: [{at: [5, 3], elevation: 1.9, radius: 0.3}]\n"
                   "boxes: [{at: [5, 2], size: [2, 2.2, 0.2], elevation: 0.8}, {at: [5, 2], size: [2, 0.05, 0.2]}]",
                   roofed)
                .replace("+ + +P+", "+ + + +"));

        const QString still = "movers: {walk: {speed: 0}}\n";
        row("a gun that stands still", "proved",
            field("", still + "targets: [{at: [70, 5], hits: 3}, {at: [40, 7.5]}]"));
        row("out of range", "impossible",
            field("weapon: arrow", still + "weapons: {arrow: {speed: 10}}\ntargets: [{at: [30, 10]}]"), "out of range");
        row("a patrol comes in range", "proved",
            field(
                "weapon: arrow",
                still +
                    "weapons: {arrow: {speed: 10}}\ntargets: [{at: [70, 10], patrol: {path: [[17, 12]], speed: 6}}]"));
        row("no way to the exit standing still", "impossible", field("", still + "exits: [{at: [12, 10]}]"),
            "cannot move");
        row("a patrol darts out of its pen", "proved",
            penned("", "targets: [{at: [5, 3.5], hits: 2, patrol: {path: [[5, 1.9]], speed: 5}}]", roofed));

        const QString keys =
            "targets: [{id: x, at: [3, 1], required: false}, {id: y, at: [7, 1], required: false}, {id: z, at: [2, 1], "
            "elevation: 2.5, required: false}]\n";
        row("a chain of doors", "proved", rooms(keys, "x", "y, x"));
        row("key behind its door", "impossible", rooms(keys, "y", "x"), "behind it");
        row("door without targets", "impossible", rooms(keys, "x", ""), "no targets");
        row("just enough ammo for the keys", "proved", rooms(keys + "weapons: {gun: {ammo: 2}}", "x", "y"));
        row("too little for the keys", "impossible", rooms(keys + "weapons: {gun: {ammo: 2}}", "x", "y, z"),
            "takes 3 hits");
        const QString tough = "targets: [{at: [50, 5], hits: 5}]\n";
        row("ammo of two weapons", "proved",
            field("weapons: [arrow]", tough + "weapons: {gun: {ammo: 2}, arrow: {ammo: 3}}"));
        row("too little in both", "impossible",
            field("weapons: [arrow]", tough + "weapons: {gun: {ammo: 2}, arrow: {ammo: 2}}"), "too little ammo");
        row("too few of what can lob", "impossible",
            penned("weapons: [ball]",
                   "targets: [{at: [5, 3], hits: 2}]\nweapons: {gun: {flight: arcade}, ball: {ammo: 1}}"),
            "2 hits with ball");
        row("no ammo", "impossible", field("", tough + "weapons: {gun: {ammo: 0}}"), "no ammo");
        row("a car that cannot steer", "unknown",
            field("mover: car", "movers: {car: {steer: 0}}\nexits: [{at: [70, 10]}]"), "no winning run");
    }

    void judges() {
        QFETCH(QString, yaml);
        QFETCH(QString, verdict);
        QFETCH(QString, words);
        const Level level = sketch(yaml.toStdString());
        const Analysis analysis = analyse(level, Budget());
        const QString summary = QString::fromStdString(summaryOf(analysis));
        QVERIFY2(summary.startsWith(verdict) && summary.contains(words), qPrintable(summary));
        QCOMPARE(proofWins(level, analysis), verdict == "proved");
        QVERIFY(verdict != "impossible" || analysis.problems.front().severity == Severity::Error);
    }

    void provesEverySample() {
        const QFileInfoList files = QDir(sourcePath("resources/samples")).entryInfoList({"*.yaml"});
        QVERIFY(files.size() >= 5);
        for (const QFileInfo& file : files) {
            if (file.fileName().startsWith("showcase-")) continue;  // Slow under sanitizers; `samples` proves them.
            const Result<ReadLevel> read =
                readLevelYaml(contentOf(file.filePath()).toStdString(), file.absolutePath().toStdString());
            QVERIFY(read.has_value());
            const Analysis analysis = analyse(read->level, Budget());
            QVERIFY2(proofWins(read->level, analysis), qPrintable(file.fileName()));
            QVERIFY2(analysis.problems.empty() || analysis.problems.front().severity == Severity::Info,
                     summaryOf(analysis).c_str());
        }
    }

    void provesGeneratedLevels() {
        for (const Generator& generator : generators()) {
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                const Result<Level> level = generateLevel(
                    {std::string(generator.name), generator.columns, generator.rows, seed, seed % 2 == 0 ? 0.5 : 0, 8});
                QVERIFY(level.has_value());
                const Analysis analysis = analyse(*level, Budget());
                QVERIFY2(
                    proofWins(*level, analysis),
                    (std::string(generator.name) + " " + std::to_string(seed) + ": " + summaryOf(analysis)).c_str());
            }
        }
    }

    void drivesEveryVehicleThroughAMaze() {
        for (const Mover mover : {Mover::Car, Mover::Racer, Mover::Drift}) {
            Level level = generateLevel({"backtracker", 6, 6, 3, 0, 2}).value();
            level.player.mover = mover;
            const Analysis analysis = analyse(level, Budget());
            QVERIFY2(proofWins(level, analysis), (std::string(choiceName(mover)) + ": " + summaryOf(analysis)).c_str());
        }
    }

    void neverGuessesOnRandomLevels() {
        Random random(50);
        std::map<Verdict, int> counts;
        int alsoWonByChance = 0;
        for (int round = 0; round < 300; ++round) {
            const Level level = lotteryLevel(random);
            const Analysis analysis = analyse(level, Budget());
            const std::string name = "Round " + std::to_string(round) + ": " + summaryOf(analysis);
            ++counts[analysis.verdict];
            Random dice(random.next());
            if (analysis.verdict == Verdict::Impossible) QVERIFY2(!randomPlayWins(level, dice), name.c_str());
            if (analysis.verdict != Verdict::Proved) continue;
            QVERIFY2(proofWins(level, analysis), name.c_str());
            alsoWonByChance += randomPlayWins(level, dice) ? 1 : 0;
        }
        // Both answers are common, and random play is good enough to expose a wrong one.
        QVERIFY(counts[Verdict::Proved] > 80 && counts[Verdict::Impossible] > 50 && counts[Verdict::Unknown] < 45);
        QVERIFY(alsoWonByChance > counts[Verdict::Proved] / 2);
    }

    void stopsWhenAskedAndClaimsNothing() {
        const Level level = generateLevel({"prim", 20, 20, 1, 0, 5}).value();
        const std::stop_source source;
        std::optional<Analysis> early;
        const Analysis stopped = analyse(level, Budget(1e9, source.get_token()), [&](const Analysis& soFar) {
            early = soFar;
            source.request_stop();
        });
        QVERIFY(early && early->figures.deadEnds > 0 && early->verdict == Verdict::Unknown);
        for (const Analysis& analysis : {stopped, analyse(level, Budget(0))}) {
            QVERIFY(analysis.verdict == Verdict::Unknown && !analysis.complete && !analysis.proof);
            QVERIFY(problemOf(analysis, ProblemCode::TimeLimit) != nullptr);
        }
    }
};

REGISTER_SUITE(VerdictTest);
#include "verdict_test.moc"
