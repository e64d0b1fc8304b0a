#include <QStringEncoder>

#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

const QByteArray kCellar = "#######\n#S  #E#\n# #   #\n#######\n";

QByteArray cellarWith(const char* before, const char* after) { return QByteArray(kCellar).replace(before, after); }
QByteArray cellarInDigits() { return cellarWith("#", "1").replace(" ", "0"); }

}  // namespace

class BlockArtTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWayToDrawOneMaze_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("hashes", kCellar);
        row("dots, title and note", sample("text/block_art.txt"));
        row("percent", cellarWith("#", "%").replace("S", "P").replace("E", "."));
        row("full blocks", cellarWith("#", "█").replace("S", "a").replace("E", "b"));
        row("other marks", cellarWith("S", "p").replace("E", "g"));
        row("digits", "4 7\n" + cellarInDigits().replace("E", "F"));
        row("size that looks like a row", "10 10\n" + cellarInDigits());
        row("spaced digits", "1 1 1 1 1 1 1\n1 S 0 0 1 E 1\n1 0 1 0 0 0 1\n1 1 1 1 1 1 1");
        row("array", "maze = [\n [1,1,1,1,1,1,1],\n [1,S,0,0,1,E,1],\n [1,0,1,0,0,0,1],\n [1,1,1,1,1,1,1]\n]");
        row("array that starts beside its name",
            "int m[4][7] = {{1,1,1,1,1,1,1},\n {1,S,0,0,1,E,1},\n {1,0,1,0,0,0,1},\n {1,1,1,1,1,1,1}};");
        row("NumPy", "array([[1,1,1,1,1,1,1],\n [1,S,0,0,1,E,1],\n [1,0,1,0,0,0,1],\n [1,1,1,1,1,1,1]])");
        row("quoted CSV",
            cellarInDigits().replace("1", "\"1\",").replace("0", "\"0\",").replace("S", "S,").replace("E", "E,"));
        row("stars", cellarWith("#", "*"));
        row("X and O", cellarWith("#", "X").replace(" ", "O"));
        row("emoji", cellarWith("#", "🧱").replace(" ", "⬜️"));
        row("size in one number", "7\n" + cellarInDigits());
        const auto cells = [](const QByteArray& wall, const QByteArray& floor, const QByteArray& separator) {
            QByteArrayList rows;
            for (const QByteArray& line : kCellar.trimmed().split('\n')) {
                QByteArrayList all;
                for (const char cell : line) all << (cell == '#' ? wall : (cell == ' ' ? floor : QByteArray(1, cell)));
                rows << all.join(separator);
            }
            return rows;
        };
        row("empty cells", cells("1", "", ",").join('\n'));
        row("semicolons after each", cells("#", " ", ";").join(";\r\n") + ';');
        row("tabs", cells("W", "", "\t").join('\n'));
        row("words", cells("\"wall\"", "\"path\"", ",").join('\n'));
        row("decimals", cells("1.000e+00", "0.0", " ").join('\n'));
        row("wide numbers", "4 7\n" + cells("-1", " 0", " ").join('\n'));
        row("spreadsheet", "Cellar,,,,,,\n,,,,,,\n" + cells("1", "0", ",").join('\n') + "\n,,,,,,\n");
        const QByteArrayList digits = cells("1", "0", ",");
        row("index and header",
            ",0,1,2,3,4,5,6\n0," + digits[0] + "\n1," + digits[1] + "\n2," + digits[2] + "\n3," + digits[3]);
        row("comments", "int m[4][7] = { // 1, 0\n {" + digits.join("}, /* {1,1,1} */ // it's a row\n {") + "}};");
        row("MATLAB", "m = [" + cells("1", "0", " ").join(";\n     ") + "];");
        row("size as wide as a row", "100 100\n" + cellarInDigits());
        row("flat array", "int m[] = {" + digits.join(",\n  ") + "};");
        row("one line of JSON", "{\"name\": \"a\", \"rows\": [[" + digits.join("], [") + "]]}");
        row("a cell a line", "[\n[\n" + cells("true", "false", ",\n").join("\n],\n[\n") + "\n]\n]");
        row("characters", "char m[][] = {{" + cells("'#'", "' '", ", ").join("},\n{") + "}};");
        row("enumerators", "vec![\nvec![" + cells("Tile::Wall", "Tile::Floor", ", ").join("],\nvec![") + "]];");
        const QByteArrayList lines = kCellar.trimmed().split('\n');
        row("quoted rows", sample("text/quoted_rows.txt"));
        row("appended strings", "map += L\"" + lines.join("\";\nmap += L\"") + "\";");
        row("one string", "m = \"" + lines.join("\\n") + '"');
        row("long string", "m = \"\"\"" + lines.join('\n') + "\"\"\"\nprint(m)");
        row("rows in objects", "[{\"row\": \"" + lines.join("\"}, {\"row\": \"") + "\"}]");
        row("two BOMs", "\xef\xbb\xbf\xef\xbb\xbf" + kCellar);
        row("UTF-16 without a BOM", QStringEncoder(QStringConverter::Utf16BE)(QString(kCellar)));
        row("CRLF, BOM and spaces", "\xef\xbb\xbf" + cellarWith("\n", "  \r\n"));
        row("indented", "\t" + cellarWith("\n", "\n\t"));
        row("double spaced", cellarWith("\n", "\n\n"));
        row("touching notes", "Level 1\n# my maze\n" + kCellar + "Key: # = wall, 100% mine\n-----\n");
        row("title of marks", "A\n\n" + kCellar + "\nB\n");
        row("banner", "##########\n# Cellar #\n##########\n\n" + kCellar);
        row("banner as wide", "#######\n# One #\n#######\n\n" + kCellar + "\n###\n");
        row("banner in line art", "+--------+\n| Cellar |\n+--------+\n" + kCellar);
    }

    void readsEveryWayToDrawOneMaze() {
        QFETCH(QByteArray, text);
        const auto read = importBytes(text);
        QCOMPARE(sketchOf(read), "#######/#S..#E#/#.#...#/#######");
        QCOMPARE(read->level.player.at, (Vec2{3, 3}));
        QCOMPARE(messagesOf(read), "");
    }

    void findsRowsAndMarks_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& text, const QString& sketch, const QString& warning) {
            QTest::newRow(name) << text << sketch << warning;
        };
        const QString cellar = "#######/#S..#E#/#.#...#/#######";
        row("marks touch", " S\n# ###\n#\n### #\n   G", ".S.../#.###/#..../###.#/...E.", "");
        row("openings", sample("text/digits.txt"), "#S###/#...#/###E#", "");
        row("wide openings", "#   #\n#    \n#   #\n#####", "#.S.#/#...E/#...#/#####", "");
        row("one row", "#S  E#", "#S..E#", "");
        row("Pac-Man", sample("text/pac_man.txt"), "#######/#S...T#/#.###.#/#E...E#/#######", "`o` as floor");
        row("no start", cellarWith("S", " "), cellar, "first free cell");
        row("no free cell", "##\n##", "S#/##", "first free cell");
        row("two starts", cellarWith("# # ", "#A# "), cellar, "3:0: the legend is a guess: `A` as floor");
        row("two mazes", "###\n# #\n###\n\n" + kCellar, cellar, "1:0: this picture is left out");
        row("label beside a row", cellarWith("#######\n#S", "####### <- north\n#S"), cellar,
            "1:0: the text beside this row");
        row("unknown symbol", cellarWith("# # ", "# #x"), cellar, "3:0: the legend is a guess: `x` as floor");
        row("word in a row", cellarWith("E#\n", "E#\n#hullo#\n"), "#######/#S..#E#/#.....#/#.#...#/#######",
            "`h` as floor");
        row("row of spaces", "####\n    \n####", "####/S..E/####", "padded");
        row("rulers", "   0123456\n 0|#######\n 1|#S  #E#\n 2|# #   #\n 3|#######", cellar, "");
        row("numbers as marks", cellarInDigits().replace("S", "2").replace("E", "3"), cellar,
            "`2` as start, `3` as exit");
        row("ends in the head", "1 1\n1 5\n" + cellarWith("S", " ").replace("E", " "), cellar, "1:0: these numbers");
        row("ends as keys",
            "{\"grid\": [\"###\", \"#  \", \"# #\"], \"start\": {\"x\": 2, \"y\": 1}, \"goal\": {\"x\": 1, \"y\": 2}}",
            "###/#.S/#E#", "column 2, row 1");
        row("short row", "1,1,1,1\n1,S,0,E\n1,0,1\n1,1,1,1", "####/#S.E/#.#./####", "3:0: rows shorter");
        row("row of empty cells", "1,1,1,1\nS,,,1\n,,,\n1,1,E,1\n,,,", "####/S..#/..../##E#", "");
        row("no border", "S # #\n # #  #\n##\n       E", "S.#.#.../.#.#..#./##....../.......E", "");
        row("pillars", "S    #   #\n#     #  #\n  #   #  E", "S....#...#/#.....#..#/..#...#..E", "");
        row("free rim", "     \n #S# \n #E# \n     ", "...../.#S#./.#E#./.....", "");
        row("sparse cells", "S,,,\n,,,\n,,#,\n,,,\n#,,E,", "S.../..../..#./..../#.E.", "");
        row("sparse tabs", "S\t#\t\t\n\t\t\t\n\t#\t\tE", "S#../..../.#.E", "");
        row("commas for floor", cellarWith(" ", ","), cellar, "`,` as floor");
        row("underscores for floor", "SX___\n_X___\n_XX__\n__X_E", "S#.../.#.../.##../..#.E", "guess");
        row("dots for walls", cellarWith("#", "."), cellar, "`.` as block");
        row("border of its own", cellarWith("#######", "======="), cellar, "`=` as block");
        row("head as wide as a row", "4x7* o1\n" + cellarWith("#", "*"), cellar, "1:0: this line is taken for a note");
        row("computed rows", "m = [\n '#' * 5,\n '#S.E#',\n '#.#.#',\n '#####']", "#S.E#/#.#.#/#####",
            "2:0: this line seems");
        row("walled in", "#####\n#S#E#\n#####", "#####/#S#E#/#####", "walled in");
        row("off any grid", "+--+---+\n|p    g|\n| -+-- |\n|    | |\n+-+--+-+",
            "########/#S....E#/#.####.#/#....#.#/########", "each character is a cell");
        row("one blank line", cellarWith("E#\n", "E#\n\n"), cellar, "3:0: blank lines");
        row("spaced", "# # # # #\n# S   E #\n# # # # #", "#####/#S.E#/#####", "every second column");
        row("Moving AI", sample("text/moving_ai.txt"), "#S###/#...#/###E#", "");
        row("Moving AI with notes", "Arena\r\n" + sample("text/moving_ai.txt").replace("\n", " \r\n\r\n") + "by me",
            "#S###/#...#/###E#", "");
        row("Moving AI, short row", "height 2\nwidth 3\nmap\n@@@\n@", "###/#S.", "5:0: rows shorter");
    }

    void findsRowsAndMarks() {
        QFETCH(QByteArray, text);
        QFETCH(QString, sketch);
        QFETCH(QString, warning);
        const auto read = importBytes(text);
        QCOMPARE(sketchOf(read), sketch);
        QCOMPARE(read->warnings.empty(), warning.isEmpty());
        VERIFY_SAYS(read, warning);
    }

    void refusesWhatItCannotUnderstand() {
        VERIFY_REFUSED(importBytes(cellarWith("E#\n", "E#\nhello there\n")), "3:0: this line stands inside");
        const QByteArray map = sample("text/moving_ai.txt");
        VERIFY_REFUSED(importBytes(map.chopped(6)), "6:0: the map has 2 rows");
        VERIFY_REFUSED(importBytes(map + "@@@@@"), "8:0: the map has more rows");
        VERIFY_REFUSED(importBytes(QByteArray(map).replace("3\nwidth 5", "5\nwidth 3")), "5:0: this row has 5 cells");
        VERIFY_REFUSED(importBytes(QByteArray(map).replace("width 5\n", "")), "3:0: the header needs");
        VERIFY_REFUSED(importBytes("version 1\n0\ta.map\t5\t3\t1\t0\t3\t2\t4\n"), "scenario");
    }

    void keepsToTheLimits() {
        const QByteArray row = QByteArray(2048, '#') + '\n';
        QCOMPARE(importBytes(row.repeated(2)).value().level.maze.columns(), 2048);
        QCOMPARE(importBytes(QByteArray("#\n").repeated(2048)).value().level.maze.rows(), 2048);
        VERIFY_REFUSED(importBytes(row + '#' + row), "the maze is larger than the limit of 2048 x 2048");
        VERIFY_REFUSED(importBytes(QByteArray("#\n").repeated(2049)), "2048 x 2048");
        VERIFY_REFUSED(importBytes("height 9999999999\nwidth 1\nmap\n."), "1 x 9999999999 cells");
        VERIFY_REFUSED(importBytes(("%P" + QByteArray(1000, '.') + '\n').repeated(101)), "100,000 entities");
        VERIFY_REFUSED(importBytes(row.repeated(2), {.cell = 1000}), "1,000,000 m");
    }

    void leavesLineArtItsBanner() {
        const auto read = importBytes("#########\n#########\n" + sample("text/box_drawing.txt"));
        QCOMPARE(sketchOf(read), "S./E.");
    }

    void importsTheMovingAiMaps() {
        SKIP_WITHOUT_DATA();
        for (const QString name : {"maze-32-32-2", "maze-128-128-1", "room-64-64-8", "maze512-1-0"}) {
            const QString path = dataPath("movingai/" + name + ".map");
            const Maze maze = openLevel(path).value().level.maze;
            QCOMPARE(blockCount(maze), contentOf(path).count('@'));
            const QString routes = "movingai/" + name + (name.contains("512") ? ".map.scen" : "-random-1.scen");
            VERIFY_REFUSED(openLevel(dataPath(routes)), "scenario");
            for (const QStringList& route : dataTable(routes)) {
                QCOMPARE(QSize(maze.columns(), maze.rows()), QSize(route[2].toInt(), route[3].toInt()));
                for (const int end : {4, 6})
                    QVERIFY(!maze.isSolid({Layer::Block, route[end].toInt(), route[end + 1].toInt()}));
            }
        }
    }
};

REGISTER_SUITE(BlockArtTest);

}  // namespace mazewright::test

#include "block_art_test.moc"
