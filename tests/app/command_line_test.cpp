#include <deque>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright {
namespace {

using test::Outcome;
using test::runMazewright;

const QByteArray kGallery = R"(mazewright: 1
player: {at: [1, 1], facing: 90}
targets:
  - {id: bell, at: [7, 1], points: 70}
  - {at: [1, 3], required: false}
maze: {size: [4, 2]}
)";
const QByteArray kCorridor = "+---+---+\n| S   G |\n+---+---+\n";

QList<QJsonObject> jsonLines(const QString& text) {
    QList<QJsonObject> objects;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return objects;
}

/// The headings of a shortest walk from S to a G, found in the characters of a `+---+` picture.
QList<int> headingsToGoal(const QByteArray& picture) {
    const qsizetype line = picture.indexOf('\n') + 1;
    const std::array<qsizetype, 4> toEdge{-line, 2, line, -2};
    QByteArray unseen = picture;
    std::deque<std::pair<qsizetype, QList<int>>> open{{picture.indexOf('S'), {}}};
    for (; !open.empty(); open.pop_front()) {
        const auto& [place, headings] = open.front();
        if (picture[place] == 'G') return headings;
        for (std::size_t side = 0; side < toEdge.size(); ++side) {
            if (unseen[place + toEdge[side]] != ' ') continue;
            unseen[place + toEdge[side]] = 'x';
            open.emplace_back(place + 2 * toEdge[side], headings + QList{90 * static_cast<int>(side)});
        }
    }
    return {};
}

}  // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    Outcome simulate(const QByteArray& level, const QByteArray& steps, const QStringList& options = {}) const {
        const QString run = folder_.write("run.yaml", "mazewright-run: 1\nsteps:\n" + steps);
        return runMazewright(QStringList{"simulate", folder_.write("level", level), run} + options);
    }

private slots:
    void explainsItself() {
        const Outcome overview = runMazewright({"--help"});
        QCOMPARE(overview.status, 0);
        for (const auto& [command, option] : {std::pair{"convert", "--cell M"}, {"simulate", "--expect-win"}}) {
            QVERIFY(overview.out.contains(command));
            const Outcome help = runMazewright({command, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains(option) && help.err.isEmpty());
        }
        QVERIFY(runMazewright({"--version"}).out.contains(QRegularExpression(R"(^Mazewright \d+\.\d+\.\d+\n$)")));
    }

    void refusesWrongCalls_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        const QString maze = folder_.write("maze.yaml", kCorridor);
        const QString out = folder_.filePath("refused.yaml");
        QTest::newRow("unknown command") << QStringList{"covert", maze, out} << "no command `covert`";
        QTest::newRow("unknown option") << QStringList{"convert", maze, out, "--fast"} << "fast";
        QTest::newRow("too few") << QStringList{"simulate", maze} << "RUN is missing";
        QTest::newRow("too many") << QStringList{"convert", maze, out, "more"} << "`more`";
        QTest::newRow("no value") << QStringList{"convert", maze, out, "--cell"} << "--cell";
        QTest::newRow("decimal comma") << QStringList{"convert", maze, out, "--cell", "1,5"} << "1,5";
        QTest::newRow("no meaning") << QStringList{"convert", maze, out, "--legend", "X=rock"} << "--legend: `rock`";
        QTest::newRow("unknown ending") << QStringList{"convert", maze, out + ".doc"} << ".json";
        QTest::newRow("over the source") << QStringList{"convert", maze, maze} << "another name";
        QTest::newRow("missing") << QStringList{"convert", "gone.maze", out} << "gone.maze: error: ";
        QTest::newRow("malformed") << QStringList{"convert", folder_.write("cut", kCorridor.left(20)), out}
                                   << "cut:2: ";
        const QString run = folder_.write("odd.yaml", "mazewright-run: 1\nsteps:\n  - {ticks: 1, hold: [jump]}\n");
        QTest::newRow("bad run") << QStringList{"simulate", maze, run} << "odd.yaml:3:";
    }

    void refusesWrongCalls() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        const Outcome outcome = runMazewright(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QVERIFY(!QFile::exists(folder_.filePath("refused.yaml")));
    }

    void convertsWithALegend() {
        const QString maze = folder_.write("board.txt", "qzqz\nzqzq\nqzqz\nzqz?");
        const QString json = folder_.filePath("board.json");
        const Outcome outcome =
            runMazewright({"convert", maze, json, "--legend", "q=floor,z=block", "--legend", "?=exit"});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.err.contains("guess"), qPrintable(outcome.err));
        const QJsonDocument level = QJsonDocument::fromJson(test::contentOf(json));
        QCOMPARE(level["maze"]["blocks"], ".#.#\n#.#.\n.#.#\n#.#.\n");
        QCOMPARE(level["exits"][0]["at"].toArray(), (QJsonArray{7, 7}));
    }

    void convertsLineArt() {
        const QString maze = folder_.write("Übung 1.txt", QByteArray(kCorridor).replace("S   G", "S . G"));
        const QString yaml = folder_.filePath("Übung 1.yaml");
        const Outcome outcome = runMazewright({"convert", maze, yaml, "--cell", "3"});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("Übung 1.txt:2:5: warning: "), qPrintable(outcome.err));
        QCOMPARE(runMazewright({"convert", yaml, folder_.filePath("out.json")}).status, 0);
        const QJsonDocument json = QJsonDocument::fromJson(test::contentOf(folder_.filePath("out.json")));
        QCOMPARE(json["name"], "Übung 1");
        QCOMPARE(json["exits"][0]["at"].toArray(), (QJsonArray{4.5, 1.5}));
        QCOMPARE(json["maze"]["walls"], "+-+-+\n|   |\n+-+-+\n");
    }

    void exportsWithoutADisplay() {
        const QString maze = folder_.write("corridor.txt", kCorridor);
        for (const auto& [name, start] : {std::pair{"out.PNG", "\x89PNG"}, {"out.svg", "<?xml"}, {"out.glb", "glTF"}}) {
            const Outcome outcome = runMazewright({"convert", maze, folder_.filePath(name)});
            QCOMPARE(outcome.err, "");
            QVERIFY(test::contentOf(folder_.filePath(name)).startsWith(start));
        }
    }

    void tracesEveryTick() {
        const QByteArray steps =
            "  - {ticks: 15, hold: [forward]}\n  - {ticks: 1, hold: [fire]}\n  - {ticks: 30, camera: follow}\n";
        const Outcome outcome = simulate(kGallery, steps, {"--trace", "--expect-win"});
        QCOMPARE(outcome.status, 0);
        const QList<QJsonObject> lines = jsonLines(outcome.out);
        QCOMPARE(lines.size(), 47);
        QCOMPARE(lines[0]["tick"], 1);
        VERIFY_NEAR(lines[0]["player"]["position"][0].toDouble(), 1 + 4.0 / 60, 1e-12);
        QCOMPARE(lines[0]["player"]["facing"], 90);
        VERIFY_NEAR(lines[0]["player"]["speed"].toDouble(), 4, 1e-9);
        QCOMPARE(lines[0]["camera"]["rig"], "first-person");
        QCOMPARE(lines[0]["camera"]["position"][1], 1.6);
        QCOMPARE(lines[0]["camera"]["forward"].toArray(), (QJsonArray{1, 0, 0}));
        QCOMPARE(lines[15]["projectiles"][0]["id"], 1);
        QCOMPARE(lines[45]["camera"]["rig"], "follow");

        const QJsonObject& end = lines.last();
        QCOMPARE(end["ticks"], 46);
        QCOMPARE(end["score"], 70);
        QCOMPARE(end["targets_left"].toArray(), QJsonArray());
        const QJsonArray events = lines.value(end["won_at"].toInt() - 1)["events"].toArray();
        QVERIFY(std::any_of(events.begin(), events.end(), [](const QJsonValue& event) {
            return event["type"] == "target-down" && event["id"] == "bell";
        }));
        QCOMPARE(jsonLines(simulate(kGallery, steps).out), QList{end});
    }

    void saysWhenThePlayerFellOut() {
        QVERIFY(jsonLines(simulate(kGallery, "  - {ticks: 5}\n").out).value(0)["lost_at"].isNull());
        // 10 m at a gravity of 18 take sqrt(20 / 18) s, which is 63.2 ticks.
        const Outcome outcome =
            simulate("mazewright: 2\nplayer: {at: [1, 1], gravity: 18}\nmaze: {heights: _.}\n", "  - {ticks: 90}\n");
        QCOMPARE(jsonLines(outcome.out).value(0)["lost_at"].toInt(), 64);
    }

    void fallsShortOnlyWhenAWinIsExpected() {
        QCOMPARE(simulate(kGallery, "  - {ticks: 5}\n").status, 0);
        const Outcome outcome = simulate(kGallery, "  - {ticks: 5}\n", {"--expect-win"});
        QCOMPARE(outcome.status, 1);
        const QJsonObject end = jsonLines(outcome.out).value(0);
        QCOMPARE(end["won"], false);
        QVERIFY(end["won_at"].isNull());
        QCOMPARE(end["targets_left"].toArray(), QJsonArray{"bell"});
    }

    void aScriptedWalkWinsAContestMaze() {
        SKIP_WITHOUT_DATA();
        const QByteArray picture = test::contentOf(test::dataPath("micromouse/16MM2019CX.maze"));
        const QList<int> headings = headingsToGoal(picture);
        QByteArray steps;
        for (const int heading : headings) {
            // 30 ticks at 4 m/s cross one cell of 2 m.
            steps += "  - {ticks: 30, aim: [" + QByteArray::number(heading) + ", 0], hold: [forward]}\n";
        }
        const Outcome outcome = simulate(picture, steps, {"--expect-win"});
        QCOMPARE(outcome.status, 0);
        // The exit's rim is 0.75 m, or 11.25 ticks, before the last cell's centre.
        QCOMPARE(jsonLines(outcome.out).value(0).value("won_at").toInt(), 30 * headings.size() - 11);
    }
};

REGISTER_SUITE(CommandLineTest);

}  // namespace mazewright

#include "command_line_test.moc"
