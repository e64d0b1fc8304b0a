#include "core/base/random.h"
#include "core/edit/climbing.h"
#include "core/level/ground.h"
#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

ImportOptions withLegend(const QString& text) { return {.cell = {}, .legend = parseLegend({text}).value()}; }

/// Each cell is joined to the one north or west of it, which gives a perfect maze. Its border has two openings.
QStringList perfectMazeRows(Random& random) {
    const int columns = 2 * (3 + random.below(6)) + 1;
    const int rows = 2 * (3 + random.below(6)) + 1;
    QStringList picture(rows, QString(columns, '#'));
    for (int row = 1; row < rows; row += 2) {
        for (int column = 1; column < columns; column += 2) {
            const bool goesNorth = column == 1 || (row > 1 && random.below(2) == 0);
            picture[row][column] = picture[goesNorth ? row - 1 : row][goesNorth ? column : column - 1] = '.';
        }
    }
    picture.back()[columns - 2] = '.';
    return picture;
}

}  // namespace

class LegendTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheWallWhateverItsSymbol() {
        Random random(17);
        for (const QString symbols : {"10", "01", "XO", "OX", "* ", "zy", "34", "W_", "0 "}) {
            for (int round = 0; round < 5; ++round) {
                QStringList rows = perfectMazeRows(random);
                const auto read =
                    importBytes(rows.join('\n').replace('#', symbols[0]).replace('.', symbols[1]).toUtf8());
                rows.front()[1] = 'S';
                rows.back()[rows.back().size() - 2] = 'E';
                QCOMPARE(sketchOf(read), rows.join('/'));
                QCOMPARE(read->warnings.empty(), conventional(symbols));
            }
        }
    }

    void goesByTheWayThroughWhereThereIsNoBorder() {
        const QByteArray field = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0";
        const auto blocks = [](const Result<ReadLevel>& read) {
            return sketchOf(read).replace('S', '.').replace('E', '.');
        };
        const QString expected = ".#.../.#.#./...#./##.#.";
        QCOMPARE(blocks(importBytes(field)), expected);
        VERIFY_SAYS(importBytes(field), "`--legend '0=block,1=floor'`");
        const QByteArray inverse = QByteArray(field).replace('0', '2').replace('1', '0').replace('2', '1');
        QCOMPARE(blocks(importBytes(inverse)), expected);
    }

    void oneChoiceSwapsWallsAndFloor() {
        const QByteArray text = "00000\n11100\n00100\n00111\n00000";
        QCOMPARE(blockCount(importBytes(text).value().level.maze), 18);
        for (const char* legend : {"1=block", "1=block,0=floor"}) {
            const auto read = importBytes(text, withLegend(legend));
            QCOMPARE(blockCount(read.value().level.maze), 7);
            QVERIFY(!messagesOf(read).contains("guess"));
        }
    }

    void refusesWhatIsTrulyAmbiguous() {
        const QByteArray board = "qzqz\nzqzq\nqzqz\nzqzq";
        ScratchFolder folder;
        const Import import = openWithChoices(folder.write("board", board));
        VERIFY_REFUSED(import.read, "either `q` or `z` could be the wall");
        QCOMPARE(import.choices.symbols.size(), 2U);
        for (const Symbol& symbol : import.choices.symbols) QVERIFY(symbol.count == 8 && !symbol.meaning);
        for (const char* legend : {"q=block", "z=floor"})
            QCOMPARE(sketchOf(importBytes(board, withLegend(legend))), "#S#./.#.#/#.#./.#.#");
    }

    void givesEachNumberOfARaycasterItsStyle() {
        const auto read = importBytes(sample("text/nested.txt"));
        QCOMPARE(sketchOf(read), "11222/1S..3/1.4E3/11133");
        std::set<std::string> materials;
        for (const Mark digit : {'1', '2', '3', '4'}) materials.insert(read->level.maze.materialOf(digit));
        QCOMPARE(materials.size(), 4U);
        VERIFY_SAYS(read, "guess: `4` as block");
        // A route, and scattered coins, are no walls.
        QCOMPARE(blockCount(importBytes("1211111\n1222001\n1012101\n1012221\n1111121").value().level.maze), 21);
        QCOMPARE(blockCount(importBytes("111111\n120201\n101021\n120001\n111111").value().level.maze), 19);
    }

    void readsTheFacingInARaycasterScene() {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const auto read = importBytes(sample("text/raycaster.txt").replace('W', "NESW"[quarter]));
            QCOMPARE(sketchOf(read), ".#####/##.S.#/#....#/######");
            QCOMPARE(read->level.player.facing, 90.0 * quarter);
            QCOMPARE(messagesOf(read), "");
        }
        ScratchFolder folder;
        QCOMPARE(openLevel(folder.write("bare.cub", "11111\n100E1\n11111")).value().level.player.at, (Vec2{7, 3}));
    }

    void buildsEveryMeaning() {
        const auto read = importBytes("########\n#@k.D^T#\n#~,r#Rx#\n########",
                                      withLegend("#=block:stone,@=start:west,k=key,D=door,^=height:0.25,T=target,"
                                                 "~=floor:water,,=floor,r=key:red,R=door:red,x=exit"));
        QCOMPARE(messagesOf(read), "");
        const Level& level = read->level;
        const Maze& maze = level.maze;
        QCOMPARE(maze.materialOf(maze.at(blockOf({4, 2}))), "stone");
        QCOMPARE(maze.materialOf(maze.at(blockOf({1, 2}))), "water");
        QVERIFY(isFree(maze, {1, 2}));
        QCOMPARE(groundOf(maze, Cell{5, 1}), 0.25);
        QCOMPARE(level.player.step, kUsualStep);
        QCOMPARE(level.player.facing, 270.0);
        QCOMPARE(level.targets->at(0).at, (Vec2{13, 3}));
        QCOMPARE(level.exits->at(0).at, (Vec2{13, 5}));
        QCOMPARE(level.keys->at(1).name, "red");
        for (const std::size_t index : {0U, 1U}) QCOMPARE(level.doors->at(index).key, level.keys->at(index).name);
        QCOMPARE(level.doors->at(0).facing, 90.0);  // Across the corridor.
        QCOMPARE(readLevelYaml(writeLevelYaml(level, {}), {}).value().level, level);
    }

    void knowsWordsForThings() {
        const auto read = importBytes(sample("text/delimited.txt"));
        QCOMPARE(sketchOf(read), "#####/#S..#/#.#.E/#####");
        QCOMPARE(read->level.doors->at(0).key, read->level.keys->at(0).name);
        QVERIFY(importBytes(sample("text/delimited.txt"), withLegend("key=floor"))->level.doors->at(0).byHand);
    }

    void readsMeaningsAsItWritesThem() {
        for (const QString text :
             {"floor", "block:wood", "start:90", "exit", "target", "key:red", "door", "height:-1.5"})
            QCOMPARE(textOf(parseMeaning(text).value()), text);
        const Legend odd{{"=", {Meaning::Kind::Block}}, {",", {}}, {"space", {Meaning::Kind::Exit}}, {"-1", {}}};
        QCOMPARE(parseLegend({"==wall,,=floor", " =Exit, -1 = floor"}).value(), odd);
        const QList<QStringList> mistakes{{"X", "not SYMBOL=MEANING"},     {"X=rock", "no meaning"},
                                          {"X=block:rock", "no material"}, {"X=height:0.3", "steps of 0.25"},
                                          {"X=height:99", "8.75"},         {"X=key:none", "key's name"}};
        for (const QStringList& mistake : mistakes)
            QVERIFY(QString::fromStdString(parseLegend({mistake[0]}).error().message).contains(mistake[1]));
        VERIFY_SAYS(importBytes("###\n# #\n###", withLegend("Q=block")), "no cell holds: `Q`");
    }

    void doubtsWhatIsNearlyAllSolidOrTiny() {
        VERIFY_SAYS(importBytes("#####\n#####\n##S##\n#####"), "19 of the 20 cells are solid");
        VERIFY_SAYS(importBytes("0,0,0\n0,0,0\n0,0,0"), "no walls");
        VERIFY_SAYS(importBytes("###\n#S#\n# #\n\n" + QByteArray("Some words about something else.\n").repeated(20)),
                    "most of the file is no part of it");
    }

    void refusesOtherFormatsAsWhatTheyAre() {
        VERIFY_REFUSED(importBytes("<?xml version='1.0'?>\n<svg><line x1='1'/></svg>"), "SVG drawing");
        VERIFY_REFUSED(importBytes("<?xml version='1.0'?>\n<maze><cell/></maze>"), "XML that is no Tiled map");
        VERIFY_REFUSED(importBytes("{\n\"classname\" \"worldspawn\"\n{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) a\n}\n}"),
                       "Quake");
        VERIFY_REFUSED(importBytes("o cube\nv 0 0 0\nv 0 1 0\nv 1 0 0\nv 1 1 0\n"), "OBJ model");
        VERIFY_REFUSED(importBytes("%PDF-1.4\n1 0 obj\n"), "PDF");
        VERIFY_REFUSED(importBytes("{\"rooms\": [{\"name\": \"hall\"}]}"), "this JSON has neither");
        VERIFY_REFUSED(importBytes("Dear reader,\nthis file holds no maze.\nNote: none at all"), "neither a level");
        QByteArray cells;
        QByteArray segments;
        for (int index = 0; index < 16; ++index) {
            cells += QString("%1 %2 1 0 0 1\n").arg(index / 4).arg(index % 4).toUtf8();
            segments += QString("%1,%2,%1,%3\n").arg(index % 5).arg(index / 3).arg(index / 3 + 1).toUtf8();
        }
        VERIFY_REFUSED(importBytes(cells), "a list of cells");
        VERIFY_REFUSED(importBytes(segments), "a list of 16 records");
    }

private:
    static bool conventional(const QString& symbols) { return QString("1X*W").contains(symbols[0]); }
};

REGISTER_SUITE(LegendTest);

}  // namespace mazewright::test

#include "legend_test.moc"
