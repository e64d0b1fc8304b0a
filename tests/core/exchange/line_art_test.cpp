#include <QStringEncoder>

#include "tests/core/exchange/import_samples.h"

namespace mazewright {
namespace {

const QByteArray kSnail =
    "+---+---+---+\n"
    "| S         |\n"
    "+---+---+   +\n"
    "| G |       |\n"
    "+   +   +---+\n"
    "|           |\n"
    "+---+---+---+\n";
const QString kSnailWalls = "### ##. ..# ### / #..# ##.# #..#";

/// The rows of north edges, then those of west edges.
QString edgesOf(const Maze& maze) {
    QStringList rows;
    for (int row = 0; row <= maze.rows(); ++row) rows << QString::fromStdString(maze.marks(Layer::NorthEdge, row));
    rows << "/";
    for (int row = 0; row < maze.rows(); ++row) rows << QString::fromStdString(maze.marks(Layer::WestEdge, row));
    return rows.join(' ');
}

QByteArray snailWith(const char* before, const char* after) { return QByteArray(kSnail).replace(before, after); }

Result<ReadLevel> openPicture(const QByteArray& bytes, const ImportOptions& options = {}) {
    return openLevel(test::ScratchFolder().write("snail.v2.yaml", bytes), options);
}

}  // namespace

class LineArtTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWayToDrawOneMaze_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("+---+", kSnail);
        row("o---o", snailWith("+", "o"));
        row("+--+", "+--+--+--+\n|S       |\n+--+--+  +\n| G|     |\n+  +  +--+\n|        |\n+--+--+--+");
        row("+-+", "+-+-+-+\n|s    |\n+-+-+ +\n|g|   |\n+ + +-+\n|     |\n+-+-+-+");
        row("few corners",
            "+-----------+\n| S         |\n+---+---+   |\n| G |       |\n|   +   +---+\n|           |\n+-----------+");
        row("tall cells",
            "+--+--+--+\n|S       |\n|        |\n+--+--+  +\n|  |     |\n|G |     |\n+  +  +--+\n|        |\n|        "
            "|\n"
            "+--+--+--+");
        row("light box",
            "┌───────────┐\n│ S         │\n├───┬───╴   │\n│ G │       │\n│   ╵   ╶───┤\n│           │\n└───────────┘");
        row("double box", "╔═════╗\n║S    ║\n╠═╦══ ║\n║G║   ║\n║ ║ ══╣\n║     ║\n╚═════╝");
        row("title and notes",
            "Maze: snail (C++ club)\n------\n\n" + kSnail + "S = start | G = goal | 3 + 3\nby: Al\n");
        row("boxed title", "+-------+\n| Snail |\n+-------+\n\n" + kSnail);
        row("words full of o", "too cool - go on\n" + snailWith("+", "o") + "o no, a loop");
        row("labels beside", snailWith("| S         |", "| S         |  <-- begin here"));
        row("indented", "\t" + snailWith("\n", "  \n\t"));
        row("tabs for spaces", snailWith("|           |", "|\t    |"));
        row("blank lines", snailWith("\n", "\n\n"));
        row("CRLF and BOM", "\xef\xbb\xbf" + snailWith("\n", "\r\n"));
        row("no corners on the border", snailWith("+---+---+---+", "-------------"));
        row("other marks", snailWith("S", "p").replace("G", "E"));
        row("quoted", "rows = [\n  '" + kSnail.trimmed().replace("\n", "',\n  '") + "']");
        QByteArray spreadsheet;
        for (const char character : kSnail) spreadsheet += character == '\n' ? "\n" : QByteArray(1, character) + ',';
        row("a character a cell", spreadsheet);
        row("CR", snailWith("\n", "\r"));
        row("Latin-1 title", "Labyrinthe \xe9t\xe9\n" + kSnail);
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            row(QStringEncoder::nameForEncoding(encoding),
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(QString(kSnail)));
        }
    }

    void readsEveryWayToDrawOneMaze() {
        QFETCH(QByteArray, text);
        const auto read = openPicture(text);
        if (!read) QFAIL(read.error().text().c_str());
        QCOMPARE(edgesOf(read->level.maze), kSnailWalls);
        QCOMPARE(read->level.player.at, (Vec2{1, 1}));
        QCOMPARE(read->level.player.facing, 90.0);
        QCOMPARE(read->level.exits->size(), 1U);
        QCOMPARE(read->level.exits->front().at, (Vec2{1, 3}));
        QCOMPARE(read->level.settings.name, "snail.v2");
        QVERIFY(read->warnings.empty());
        QVERIFY(!read->source);
    }

    void readsBoxDrawingWithoutRowsOfCells() {
        for (const char* text : {"┌─────┐\n├─┬─╴ │\n│ ╵ ╶─┤\n└─────┘", "┌──┐\n├┬╴│\n│╵╶┤\n└──┘"}) {
            const auto read = openPicture(text);
            if (!read) QFAIL(read.error().text().c_str());
            QCOMPARE(edgesOf(read->level.maze), kSnailWalls);
        }
    }

    void readsOtherWaysToWriteThinWalls() {
        const QByteArrayList texts{test::sample("text/underscores.txt"), test::sample("text/side_bits.txt"),
                                   test::sample("text/cell_list.txt"), ".__.__.__.\n|__ __   |\n|  |   __|\n|__ __ __|",
                                   // A bit for each way out: 1 north, 2 south, 4 east and 8 west.
                                   "[[4, 12, 10], [2, 6, 9], [5, 13, 8]]"};
        for (const QByteArray& text : texts) {
            const auto read = openPicture(text);
            if (!read) QFAIL(read.error().text().c_str());
            QCOMPARE(edgesOf(read->level.maze), kSnailWalls);
        }
        QCOMPARE(test::sketchOf(openPicture(texts[1])), "S../E../...");
        VERIFY_REFUSED(openPicture(texts[2].chopped(17)), "the list has 8 cells");
    }

    void findsStartAndExit_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QList<double>>("startFacingAndExit");
        const auto row = [](const char* name, const QByteArray& text, const QList<double>& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("north and south", "+-+ +\n|   |\n+ + +\n|   |\n+ +-+", {3, 1, 180, 1, 3});
        row("east before west", "+-+-+\n|\n+-+ +\n    |\n+-+-+", {3, 1, 180, 1, 3});
        row("wide openings", "+ + + +-+\n| | | | |\n+-+-+ + +\n|       |\n+-+-+-+ +", {3, 1, 0, 7, 3});
        row("round a corner", "+ +-+\n    |\n+-+ +\n|   |\n+ +-+", {1, 1, 90, 1, 3});
        row("gaps in a box", "╷   ╶───┐\n│       │\n├───╴   │\n│       │\n└───╴   ╵", {1, 1, 90, 3, 3});
        row("box open at the sides", "╶───────┐\n        │\n╷   ╶───┘\n│\n└───────╴", {1, 1, 90, 3, 3});
        row("corridor", "+-+-+-+\n\n+-+-+-+", {1, 1, 90, 5, 1});
        row("marks in gaps", "+-+G+\n|   |\n+-+ +\nS   |\n+-+-+", {1, 3, 90, 3, 1});
        row("marks outside", "   G\n+-+ +\n|   |\n+-+ +\n|   |\n+ +-+\n S\nNotes", {1, 3, 90, 3, 1});
    }

    void findsStartAndExit() {
        QFETCH(QByteArray, text);
        QFETCH(QList<double>, startFacingAndExit);
        const auto read = openPicture(text);
        if (!read) QFAIL(read.error().text().c_str());
        QCOMPARE(read->level.exits->size(), 1U);
        const Player& player = read->level.player;
        const Vec2 exit = read->level.exits->front().at;
        QCOMPARE((QList{player.at.x, player.at.z, player.facing, exit.x, exit.z}), startFacingAndExit);
        QVERIFY(read->warnings.empty());
    }

    void warnsOfWhatIsLeftOut_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("unknown walls") << snailWith("+   +   +", "+ . + . +") << 5 << "left open (2 in all)";
        QTest::newRow("no start") << snailWith("S", " ") << 0 << "first free cell";
        QTest::newRow("two starts") << snailWith("G", "S") << 4 << "after the first";
        QTest::newRow("a word") << snailWith(" G ", "GAS") << 4 << "no mark of one character";
        QTest::newRow("two mazes") << kSnail + "\n+-+\n| |\n+ +\n| |\n+-+" << 9 << "only the largest";
    }

    void warnsOfWhatIsLeftOut() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        const auto read = openPicture(text);
        if (!read) QFAIL(read.error().text().c_str());
        QCOMPARE(edgesOf(read->level.maze), kSnailWalls);
        QCOMPARE(read->level.player.at, (Vec2{1, 1}));
        QCOMPARE(read->warnings.size(), 1U);
        const Diagnostic& warning = read->warnings.front();
        QVERIFY2(QString::fromStdString(warning.message).contains(words), warning.message.c_str());
        QCOMPARE(warning.line, line);
        QVERIFY(warning.file.ends_with("snail.v2.yaml"));
    }

    void refusesWhatItCannotUnderstand_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("shifted wall") << snailWith("| G | ", "| G  |") << 4 << "out of line";
        QTest::newRow("shifted corner") << snailWith("+---+---+   +", "+---+--+   +") << 3 << "out of line";
        QTest::newRow("long line") << snailWith("+   +   +---+", "+   +   +---+---+") << 5 << "sticks out";
        QTest::newRow("half a wall") << snailWith("+   +   +", "+-- +   +") << 5 << "partly drawn";
        QTest::newRow("strange edge") << snailWith("+   +   +", "+ # +   +") << 5 << "`#` stands";
        QTest::newRow("missing row") << snailWith("| G |       |\n", "") << 4 << "missing or doubled";
        QTest::newRow("no top") << kSnail.mid(14) << 1 << "no top line";
        QTest::newRow("no bottom") << kSnail.chopped(14) << 6 << "cut short";
        QTest::newRow("half a bottom") << kSnail.chopped(5) << 7 << "cut short";
        QTest::newRow("box with no bottom") << QByteArray("┌───┐\n│   │\n├─╴ │") << 3 << "cut short";
        QTest::newRow("note in the middle") << snailWith("| G |", "hello there\n| G |") << 5 << "no top line";
        const QByteArray wide = QByteArray("+-").repeated(2049) + "+\n";
        QTest::newRow("too wide") << wide + "|\n" + wide << 1 << "2048 x 2048";
        QTest::newRow("too long") << QByteArray("+-+\n| |\n").repeated(2049) + "+-+" << 1 << "2048 x 2048";
    }

    void refusesWhatItCannotUnderstand() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        const auto read = openPicture(text);
        QVERIFY(!read);
        QVERIFY2(QString::fromStdString(read.error().message).contains(words), read.error().message.c_str());
        QCOMPARE(read.error().line, line);
    }

    void takesAnotherCellSize() {
        const auto read = openPicture(kSnail, {.cell = 5});
        QVERIFY(read);
        QCOMPARE(read->level.maze.cell, 5.0);
        QCOMPARE(read->level.exits->front().at, (Vec2{2.5, 7.5}));
        QVERIFY(!openPicture(kSnail, {.cell = 0}));
        QCOMPARE(openPicture(kSnail, {.cell = 0.18})->warnings.size(), 1U);
    }

    void importsTheContestMazes() {
        SKIP_WITHOUT_DATA();
        const QStringList rows =
            QString(test::contentOf(test::dataPath("micromouse/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 81);
        for (const QString& row : rows.mid(1)) {
            const QStringList expected = row.split('\t');
            const auto read = openLevel(test::dataPath("micromouse/" + expected[0]));
            if (!read) QFAIL(read.error().text().c_str());
            const Maze& maze = read->level.maze;
            const Cell start = maze.cellAt(read->level.player.at);
            const QStringList found{expected[0],
                                    QString::number(maze.columns()),
                                    QString::number(maze.rows()),
                                    QString::number(edgesOf(maze).count('#')),
                                    QString("%1,%2").arg(start.column).arg(start.row),
                                    QString::number(read->level.exits->size())};
            QCOMPARE(found + test::walkFigures(read->level), expected.first(8));
            QCOMPARE(read->warnings.size(), row.contains("odd-wall") ? 1U : 0U);
        }
    }
};

REGISTER_SUITE(LineArtTest);

}  // namespace mazewright

#include "line_art_test.moc"
