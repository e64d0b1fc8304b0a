#include <QPainter>
#include <QtEndian>

#include "tests/core/exchange/drawn_mazes.h"

namespace mazewright::test {
namespace {

const QString kHook = "#S#######/#.....#.#/#####.#.#/#.......#/#.#####.#/#.....#.#/#######E#";

QImage hookImage() {
    const QStringList rows = kHook.split('/');
    QImage image(9, 7, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) image.setPixel(x, y, rows[y][x] == '#' ? 0xff000000 : 0xffffffff);
    }
    return image;
}

QImage onPaper(const QImage& image, int margin) {
    QImage paper(image.size() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(margin, margin, image);
    return paper;
}

}  // namespace

class ImageImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWayToDrawOneMaze_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const QImage hook = hookImage();
        QImage clear = hook;
        for (int pixel = 0; pixel < 63; ++pixel) {
            if (clear.pixel(pixel % 9, pixel / 9) == 0xffffffff) clear.setPixel(pixel % 9, pixel / 9, 0);
        }
        QImage marked = hook;
        marked.setPixel(1, 1, 0xffffff00);
        QTest::newRow("PNG") << encoded(hook) << "";
        QTest::newRow("one bit") << encoded(hook.convertToFormat(QImage::Format_Mono)) << "";
        QTest::newRow("16 bits") << encoded(hook.convertToFormat(QImage::Format_Grayscale16)) << "";
        QTest::newRow("clear ground") << encoded(clear) << "";
        QTest::newRow("BMP") << encoded(hook, "bmp") << "";
        QTest::newRow("GIF") << sample("hook.gif") << "";
        QTest::newRow("twice") << encoded(hook.scaled(18, 14)) << "";
        QTest::newRow("JPEG") << encoded(hook.scaled(90, 70), "jpeg") << "";
        QTest::newRow("uneven") << encoded(hook.scaled(100, 78)) << "";
        QTest::newRow("smooth") << encoded(hook.scaled(72, 56, Qt::KeepAspectRatio, Qt::SmoothTransformation))
                                << "not every pixel";
        QTest::newRow("margin") << encoded(onPaper(hook.scaled(36, 28), 10)) << "margin";
        QTest::newRow("colour") << encoded(marked) << "`yellow` as floor";
    }

    void readsEveryWayToDrawOneMaze() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        const auto read = importBytes(bytes);
        QCOMPARE(sketchOf(read), kHook);
        VERIFY_SAYS(read, warning);
        QVERIFY2(read->warnings.empty() || !warning.isEmpty(), qPrintable(messagesOf(read)));
    }

    void readsTheSamples() {
        QCOMPARE(sketchOf(importBytes(sample("image/marks.png"))), "#####/S...#/#.#.#/#.#.E/#####");
        QCOMPARE(sketchOf(importBytes(sample("image/grid_lines.png"))), "#####/S...#/#.#.#/#.#.E/#####");
        QCOMPARE(sketchOf(importBytes(sample("image/blocks.jpg"))), "#####/S...#/#.#.#/#.#.E/#####");
        for (const char* name : {"image/thin_walls.png", "image/route.bmp"}) {
            const auto read = importBytes(sample(name));
            QCOMPARE(sketchOf(read), "S../.../..E");
            QCOMPARE(walkFigures(read->level), (QStringList{"8", "9"}));
        }
    }

    void namesColoursAndLetsTheLegendChangeThem() {
        QImage image = hookImage();
        image.setPixel(3, 1, 0xff0000ff);
        image.setPixel(3, 3, 0xff6496fa);
        image.setPixel(3, 5, 0xffffff00);
        VERIFY_SAYS(importBytes(encoded(image)), "`#0000ff` as floor, `#6496fa` as floor, `yellow` as floor");
        const Legend legend = parseLegend({"#0000ff=start,#6496fa=block,yellow=exit"}).value();
        const auto read = importBytes(encoded(image), {.cell = {}, .legend = legend});
        QCOMPARE(sketchOf(read), "#.#######/#..S..#.#/#####.#.#/#..#....#/#.#####.#/#..E..#.#/#######.#");
        QCOMPARE(messagesOf(read), "");
    }

    void takesALargeMarkForOne() {
        QImage room(9, 5, QImage::Format_RGB32);
        room.fill(Qt::black);
        QPainter painter(&room);
        painter.fillRect(1, 1, 7, 3, Qt::white);
        painter.fillRect(1, 1, 3, 3, Qt::green);
        painter.fillRect(5, 1, 3, 3, Qt::red);
        const auto read = importBytes(encoded(room));
        QCOMPARE(sketchOf(read), "#########/#.......#/#.S...E.#/#.......#/#########");
        QCOMPARE(messagesOf(read), "");
    }

    void passesNothingElseInSilence() {
        QImage rings(200, 200, QImage::Format_RGB32);
        rings.fill(Qt::white);
        QPainter painter(&rings);
        for (int inset = 5; inset < 90; inset += 14)
            painter.drawArc(rings.rect().adjusted(inset, inset, -inset, -inset), inset * 300, 340 * 16);
        VERIFY_SAYS(importBytes(encoded(rings)), "not a round, hexagonal or slanted maze");

        Random random(1);
        QImage spots(12, 12, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 144; ++pixel)
            spots.setPixel(pixel % 12, pixel / 12, static_cast<QRgb>(random.next()) | 0xff000000);
        VERIFY_REFUSED(importBytes(encoded(spots.scaled(71, 90, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))),
                       "photograph");
    }

    void findsTheOpeningsInsideAMarginOfWholeBlocks() {
        const QString rim(11, '.');
        QCOMPARE(sketchOf(importBytes(encoded(onPaper(hookImage(), 1)))),
                 rim + "/." + QString(kHook).replace("/", "./.") + "./" + rim);
    }

    void takesNoPassageForAWall() {
        // Walls of 14 pixels and passages of 6, on white paper.
        const QImage hook = hookImage();
        const auto cellAt = [](int pixel) { return pixel / 20 * 2 + (pixel % 20 < 14 ? 0 : 1); };
        QImage thick(94, 74, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 94 * 74; ++pixel)
            thick.setPixel(pixel % 94, pixel / 94, hook.pixel(cellAt(pixel % 94), cellAt(pixel / 94)));
        const Level level = importBytes(encoded(onPaper(thick, 10))).value().level;
        QVERIFY(2 * blockCount(level.maze) > qsizetype{level.maze.columns()} * level.maze.rows());
        QVERIFY(walkFigures(level).front() != u"unreachable");
    }

    void losesNoDetailByReducing() {
        QImage image = hookImage().scaled(90, 70);
        image.setPixel(15, 15, 0xff000000);
        QCOMPARE(importBytes(encoded(image)).value().level.maze.columns(), 90);
        QCOMPARE(importBytes(encoded(onPaper(hookImage().scaled(36, 28), 8))).value().level.maze.columns(), 13);

        QImage rooms(41, 41, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 41 * 41; ++pixel) {
            rooms.setPixel(pixel % 41, pixel / 41, pixel % 41 % 8 == 0 || pixel / 41 % 8 == 0 ? 0 : 0xffffff);
        }
        QCOMPARE(blockCount(importBytes(encoded(rooms)).value().level.maze), 41 * 41 - 35 * 35);
        // Doors that are narrower than a room would be lost in thin walls.
        for (int door = 0; door < 20; ++door) {
            rooms.setPixel(door % 4 * 8 + 8, door / 4 * 8 + 3, 0xffffff);
            for (int pixel = 1; pixel < 8; ++pixel) rooms.setPixel(door / 4 * 8 + pixel, door % 4 * 8 + 8, 0xffffff);
        }
        QCOMPARE(importBytes(encoded(rooms)).value().level.maze.columns(), 41);
    }

    void refusesWhatIsDamagedOrTooLarge() {
        VERIFY_REFUSED(importBytes(encoded(hookImage()).left(60)), "damaged or cut short");
        VERIFY_REFUSED(importBytes("\xff\xd8\xffi--\n"), "damaged or cut short");
        QByteArray claim = encoded(hookImage(), "bmp");
        for (const int side : {18, 22}) qToLittleEndian(qint32{16'000}, claim.data() + side);
        VERIFY_REFUSED(importBytes(claim), "16000 x 16000 pixels; the limit is 32,000,000");
        QImage deep(4001, 4000, QImage::Format_RGBA64);
        deep.fill(Qt::white);
        VERIFY_REFUSED(importBytes(encoded(deep)), "half that in 16-bit colour");
        QImage wide(2049, 1, QImage::Format_RGB32);
        wide.fill(Qt::white);
        VERIFY_REFUSED(importBytes(encoded(wide)), "2049 x 1 cells, and the limit is 2048 x 2048");
    }

    void importsTheRealImages() {
        SKIP_WITHOUT_DATA();
        const QList<QStringList> table = dataTable("images/expected.tsv");
        QCOMPARE(table.size(), 4);
        for (const QStringList& expected : table) {
            const Level level = openLevel(dataPath("images/" + expected[0])).value().level;
            const Maze& maze = level.maze;
            const auto cell = [&](Vec2 at) {
                return QString("%1,%2").arg(maze.cellAt(at).column).arg(maze.cellAt(at).row);
            };
            const QStringList found{expected[0],
                                    QString::number(maze.columns()),
                                    QString::number(maze.rows()),
                                    QString::number(maze.columns() * maze.rows() - blockCount(maze)),
                                    cell(level.player.at),
                                    cell(level.exits->at(0).at)};
            QCOMPARE(found + walkFigures(level).first(1), expected);
        }
    }
};

REGISTER_SUITE(ImageImportTest);

}  // namespace mazewright::test

#include "image_import_test.moc"
