#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace mazewright::test;

/// `check`, `route` and `simulate --expect-win`, as a team's build would call them.
class CheckTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    /// A roofed corridor of five cells that runs east from the start. `rest` begins in line 3.
    QString corridor(const QString& name, const QByteArray& rest, const QByteArray& blocks = ".....") const {
        return folder_.write(name, "mazewright: 1\nplayer: {at: [1, 1], facing: 90}\n" + rest +
                                       "\nmaze:\n  ceiling: brick\n  blocks: |\n    " + blocks +
                                       "\n  walls: |\n    +-+-+-+-+-+\n    |         |\n    +-+-+-+-+-+\n");
    }
    QString open() const { return corridor("open.yaml", "exits: [{at: [9, 1]}]"); }
    QString shut() const { return corridor("shut.yaml", "exits:\n  - {id: out, at: [9, 1]}", "..#.."); }
    QString island() const {
        return folder_.write(
            "island.yaml",
            "mazewright: 1\nplayer: {at: [1, 1]}\nmaze:\n  blocks: |\n    ...#.\n    .#.#.\n    ...#.\n");
    }

    static QList<QJsonObject> objectsOf(const Outcome& outcome) {
        QList<QJsonObject> objects;
        for (const QString& line : outcome.out.split('\n', Qt::SkipEmptyParts))
            objects << QJsonDocument::fromJson(line.toUtf8()).object();
        return objects;
    }

private slots:

    void aTowerIsGeneratedProvedAndRouted() {
        const QString tower = folder_.filePath("tower.yaml");
        QCOMPARE(runMazewright({"generate", "tower", "--storeys", "4", "--size", "6x6", "-o", tower}).status, 0);
        QCOMPARE(objectsOf(runMazewright({"check", tower, "--json"})).value(0)["verdict"], "proved");
        const Outcome route = runMazewright({"route", tower, "--from", "1,1", "--to", "1,1,3", "--json"});
        const QJsonArray heights = objectsOf(route).value(0)["heights"].toArray();
        QVERIFY2(heights.first() == 0 && heights.last() == 3 * 3.25, qPrintable(route.out + route.err));
        const Outcome tooHigh = runMazewright({"route", tower, "--from", "1,1", "--to", "1,1,4"});
        QVERIFY(tooHigh.status == 2 && tooHigh.err.contains("no storey 4"));
    }

    void aTrapIsReportedAndSavedAndLeavesTheStatusAlone() {
        const QString level = folder_.write(
            "pit.yaml",
            "mazewright: 2\nplayer: {at: [5, 1]}\nexits: [{at: [9, 1]}]\nmaze: {size: [5, 1], heights: D....}");
        const QString trap = folder_.filePath("trap.yaml");
        const Outcome outcome = runMazewright({"check", level, "--json", "--save-trap", trap});
        const QJsonObject report = objectsOf(outcome).value(0);
        QVERIFY2(outcome.status == 0 && report["soft_lock"] == "found" && outcome.out.contains("\"soft-lock\""),
                 qPrintable(outcome.out));
        QVERIFY(report["stats"]["spare_ammo"].isNull() &&
                std::abs(report["stats"]["win_length"].toDouble() - 3.25) < 0.07);
        QVERIFY(runMazewright({"simulate", level, trap}).out.contains("\"won\":false"));
        QCOMPARE(objectsOf(runMazewright({"check", open(), "--json"})).value(0)["soft_lock"], "none");
        QVERIFY(objectsOf(runMazewright({"check", shut(), "--json"})).value(0)["soft_lock"].isNull());
        QCOMPARE(runMazewright({"check", level, "--save-trap", level}).status, 2);
    }

    void aDungeonIsAsLargeAsItsKeysNeed() {
        const QString dungeon = folder_.filePath("dungeon.yaml");
        QCOMPARE(runMazewright({"generate", "dungeon", "--keys", "26", "-o", dungeon}).status, 0);
        QCOMPARE(objectsOf(runMazewright({"check", dungeon, "--json"})).value(0)["soft_lock"], "none");
        QCOMPARE(runMazewright({"generate", "prim", "--keys", "2", "-o", dungeon}).status, 2);
    }

    void aProblemHasItsStorey() {
        const QString level = folder_.write(
            "loft.yaml",
            "mazewright: 2\nplayer: {at: [1, 1], storey: 1}\nmaze: {size: [2, 1]}\nstoreys: [{heights: _.}]");
        QMap<QString, int> storeys;
        for (const auto problem : objectsOf(runMazewright({"check", level, "--json"})).value(0)["problems"].toArray())
            storeys[problem.toObject()["code"].toString()] = problem.toObject()["storey"].toInt();
        QCOMPARE(storeys.value("start-over-hole"), 1);
    }

    void reportsTheLeastHealthOfTheProof() {
        // 2 m of it take half a second.
        const QString level =
            folder_.write("lava.yaml",
                          "mazewright: 2\nplayer: {at: [1, 1], health: 100}\nexits: [{at: [9, 1]}]\n"
                          "maze: {size: [5, 1], blocks: ..X.., legend: {X: {height: 0, damage: 60}}}");
        const QJsonObject report = objectsOf(runMazewright({"check", level, "--json"})).value(0);
        VERIFY_NEAR(report["stats"]["least_health"].toDouble(), 70, 1.001);
        QVERIFY(runMazewright({"check", level}).out.contains(QRegularExpression("least health (69|70|71),")));
        QVERIFY(objectsOf(runMazewright({"check", open(), "--json"})).value(0).value("stats")["least_health"].isNull());
    }

    void reportsAProofWithItsFigures() {
        const Outcome outcome = runMazewright({"check", open(), "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        const QJsonObject report = objectsOf(outcome).value(0);
        QCOMPARE(report["file"], open());
        QCOMPARE(report["verdict"], "proved");
        QCOMPARE(report["problems"], QJsonArray());
        VERIFY_NEAR(report["stats"]["route_length"].toDouble(), 8, 1e-9);
        // 7.25 m to the exit's rim, at 4 m/s, to the next whole tick.
        VERIFY_NEAR(report["stats"]["par_time"].toDouble(), 109.0 / 60, 1e-9);
        QCOMPARE(report["stats"]["dead_ends"], 2);
        QCOMPARE(report["stats"]["loops"], 0);
    }

    void givesTheReasonWithItsLine() {
        const Outcome outcome = runMazewright({"check", shut(), "--json"});
        QCOMPARE(outcome.status, 1);
        const QJsonObject report = objectsOf(outcome).value(0);
        QCOMPARE(report["verdict"], "impossible");
        const QJsonValue problem = report["problems"][0];
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["code"], "exit-unreachable");
        QCOMPARE(problem["id"], "out");
        QCOMPARE(problem["line"], 4);
        QCOMPARE(problem["at"], (QJsonArray{9, 1}));
        QCOMPARE(problem["fix"], "Remove the block at [5, 1]");
        QVERIFY(report["stats"]["route_length"].isNull() && report["stats"]["par_time"].isNull());

        const QString text = runMazewright({"check", shut()}).out;
        QVERIFY2(text.startsWith(shut() + ":4: error: " + problem["message"].toString() + " [exit-unreachable]\n"),
                 qPrintable(text));
        QVERIFY2(text.contains(shut() + ": impossible"), qPrintable(text));
    }

    void theStatusIsThatOfTheWorstLevel_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<int>("status");
        const QString warned = corridor("warned.yaml", "exits: [{at: [3, 1]}]", "..#..");
        const QString faulty = corridor("faulty.yaml", "exits: [{at: [3, 1]}, {at: [1, 30]}]");
        const QString broken = folder_.write("broken.yaml", "mazewright: 1\nplayer: {at: [1, 1\n");
        QTest::newRow("a warning") << QStringList{warned} << "proved" << 0;
        QTest::newRow("an error in a level that can be won") << QStringList{faulty} << "proved" << 1;
        QTest::newRow("no goal") << QStringList{corridor("idle.yaml", "")} << "no-goal" << 0;
        QTest::newRow("no time") << QStringList{shut(), "--time-limit", "0"} << "unknown" << 0;
        QTest::newRow("one of two") << QStringList{shut(), open()} << "impossible proved" << 1;
        QTest::newRow("goes on past a broken file")
            << QStringList{open(), broken, shut()} << "proved unknown impossible" << 2;
    }

    void theStatusIsThatOfTheWorstLevel() {
        QFETCH(QStringList, arguments);
        const Outcome outcome = runMazewright(QStringList{"check", "--json"} + arguments);
        QStringList verdicts;
        for (const QJsonObject& report : objectsOf(outcome)) verdicts << report["verdict"].toString();
        QTEST(verdicts.join(' '), "verdicts");
        QTEST(outcome.status, "status");
        QCOMPARE(outcome.out.contains(R"("code":"unreadable")"), outcome.status == 2);
    }

    void aSavedProofIsARegressionTest() {
        const QByteArray goals = "targets: [{at: [3, 1], elevation: 0.5}]\nexits: [{at: [9, 1]}]";
        const QString run = folder_.filePath("proof.run.yaml");
        QCOMPARE(runMazewright({"check", corridor("level.yaml", goals), "--save-run", run}).status, 0);
        const Outcome replay = runMazewright({"simulate", folder_.filePath("level.yaml"), run, "--expect-win"});
        QCOMPARE(replay.status, 0);
        QCOMPARE(objectsOf(replay).value(0).value("score"), 100);

        const Outcome blocked =
            runMazewright({"simulate", corridor("level.yaml", goals, "...#."), run, "--expect-win"});
        QCOMPARE(blocked.status, 1);
        // The block's face is at x = 6, and the body's radius is 0.35.
        QVERIFY2(blocked.err.contains("at [5.65, 1.00], the player is blocked by the block in column 3, row 0"),
                 qPrintable(blocked.err));
    }

    void keepsTheOldRunWithoutAProof() {
        const QString run = folder_.write("old.run.yaml", "old");
        const Outcome outcome = runMazewright({"check", shut(), "--save-run", run});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.contains("no winning run"));
        QCOMPARE(contentOf(run), "old");
    }

    void printsARoute() {
        const Outcome outcome = runMazewright({"route", island(), "--from", "1.65,3", "--to", "4.35,3", "--json"});
        QCOMPARE(outcome.status, 0);
        const QJsonObject route = objectsOf(outcome).value(0);
        // Half way round a block of 2 m, with two quarter turns at the body's radius.
        VERIFY_NEAR(route["length"].toDouble(), 4 + 0.35 * std::acos(-1.0) + 0.015, 0.015);
        QCOMPARE(route["points"].toArray().first(), (QJsonArray{1.65, 3}));
        QCOMPARE(route["points"].toArray().last(), (QJsonArray{4.35, 3}));
        QCOMPARE(runMazewright({"route", island(), "--from", "1,1", "--to", "5,1"}).out,
                 "4.000 m\n1.0000,1.0000\n5.0000,1.0000\n");
    }

    void saysWhyThereIsNoRoute() {
        for (const auto& [to, words] : {std::pair{"9,1", "no way"}, {"3,3", "--to"}, {"-4,1", "--to"}}) {
            const Outcome outcome = runMazewright({"route", island(), "--from", "1,1", "--to", to, "--json"});
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.out, "{\"length\":null,\"points\":[],\"heights\":[]}\n");
            QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        }
    }

    void refusesWrongCalls_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        const QString run = folder_.filePath("refused.yaml");
        QTest::newRow("no level") << QStringList{"check"} << "LEVEL";
        QTest::newRow("negative time") << QStringList{"check", open(), "--time-limit", "-1"} << "seconds";
        QTest::newRow("one run for two") << QStringList{"check", open(), shut(), "--save-run", run} << "one level";
        QTest::newRow("run over level") << QStringList{"check", open(), "--save-run", open()} << "another name";
        QTest::newRow("no end") << QStringList{"route", open(), "--from", "1,1"} << "--to X,Z is missing";
        QTest::newRow("four numbers") << QStringList{"route", open(), "--from", "1,1,0,0", "--to", "1,1"} << "--from";
        QTest::newRow("no such storey") << QStringList{"route", open(), "--from", "1,1,1", "--to", "1,1"}
                                        << "no storey 1";
        QTest::newRow("not a number") << QStringList{"route", open(), "--from", "1,1", "--to", "nan,1"} << "`nan,1`";
    }

    void refusesWrongCalls() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        const Outcome outcome = runMazewright(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }

    void provesEveryWinnableContestMaze() {
        SKIP_WITHOUT_DATA();
        QStringList rows = QString(contentOf(dataPath("micromouse/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
        const qsizetype movesColumn = rows.takeFirst().split('\t').indexOf("moves_to_nearest_G");
        QVERIFY(rows.size() >= 80);
        const QString run = folder_.filePath("mouse.run.yaml");
        for (const QString& row : rows) {
            const QString maze = dataPath("micromouse/" + row.section('\t', 0, 0));
            const QString moves = row.split('\t').value(movesColumn);
            const Outcome outcome = runMazewright({"check", maze, "--json", "--save-run", run});
            const QJsonObject report = objectsOf(outcome).value(0);
            QVERIFY2(report["verdict"] == (moves == "unreachable" ? "impossible" : "proved"), qPrintable(outcome.out));
            if (moves == "unreachable") continue;
            QVERIFY2(runMazewright({"simulate", maze, run, "--expect-win"}).status == 0, qPrintable(maze));
            // Cutting corners saves less than half of a walk through the centres of 2 m cells.
            const double metres = report["stats"]["route_length"].toDouble();
            QVERIFY2(metres <= 2 * moves.toInt() + 1e-9 && metres > moves.toInt(), qPrintable(outcome.out));
        }
    }
};

REGISTER_SUITE(CheckTest);
#include "check_test.moc"
