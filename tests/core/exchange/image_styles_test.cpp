#include "tests/core/exchange/drawn_mazes.h"

namespace mazewright::test {
namespace {

enum PictureExtra {
    WithRedLine = 1,
    WithRedCells = 2,
    WithDotsOutside = 4,  ///< Green at the bottom and red at the top, against the order of the openings.
    WithFrame = 8,        ///< And a bar for a title, and an arrow.
    WithSquaredPaper = 16,
    WithGreyGrid = 32,
    WithBlackGrid = 64,
    ScaledRoughly = 128,
    ScaledSmoothly = 256,
    SavedAsJpeg = 512,
};

void addGridLines(QPainter& painter, const DrawnMaze& maze, const DrawingStyle& style, int step) {
    const QRect all = style.pixelsOf({}) | style.pixelsOf(maze.rect().bottomRight());
    const QRect outer = all.adjusted(0, 0, 1, 1);
    for (int x = 0; x <= maze.rect().width(); x += step)
        painter.drawLine(style.pixelsOf({x, 0}).left(), outer.top(), style.pixelsOf({x, 0}).left(), outer.bottom());
    for (int y = 0; y <= maze.rect().height(); y += step)
        painter.drawLine(outer.left(), style.pixelsOf({0, y}).top(), outer.right(), style.pixelsOf({0, y}).top());
}

QImage withExtras(const DrawnMaze& maze, const DrawingStyle& style, int extras) {
    QImage image = style.draw(maze);
    QPainter painter(&image);
    QPolygon line;
    for (const QPoint place : maze.route) {
        line << style.pixelsOf(place).center();
        if (extras & WithRedCells) painter.fillRect(style.pixelsOf(place), Qt::red);
    }
    painter.setPen(QPen(Qt::red, 2));
    if (extras & WithRedLine) painter.drawPolyline(line);
    if (extras & WithDotsOutside) {
        painter.fillRect(QRect(line.front() + QPoint(-3, -11), QSize(7, 7)), Qt::red);
        painter.fillRect(QRect(line.back() + QPoint(-3, 5), QSize(7, 7)), Qt::darkGreen);
    }
    painter.setPen(extras & (WithBlackGrid | WithFrame) ? Qt::black : Qt::lightGray);
    if (extras & WithFrame) {
        painter.drawRect(image.rect().adjusted(1, 1, -2, -2));
        painter.fillRect(20, 5, 25, 3, Qt::black);
        painter.drawLine(line.front() - QPoint(0, 9), line.front() + QPoint(0, 1));
    }
    if (extras & (WithGreyGrid | WithBlackGrid)) addGridLines(painter, maze, style, 1);
    painter.setCompositionMode(QPainter::CompositionMode_Darken);
    if (extras & WithSquaredPaper) addGridLines(painter, maze, style, 2);
    return image;
}

QByteArray pictureFileOf(const DrawnMaze& maze, const DrawingStyle& style, int extras) {
    QImage image = withExtras(maze, style, extras);
    if (extras & ScaledRoughly) image = image.scaled(image.size() * 1.37);
    if (extras & ScaledSmoothly)
        image = image.scaled(image.size() * 0.83, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return encoded(image, extras & SavedAsJpeg ? "jpeg" : "png");
}

/// In the form of DrawnMaze::places, where every corner is solid.
QStringList placesOfThinWalls(const Maze& maze) {
    QStringList places(2 * maze.rows() + 1, QString(2 * maze.columns() + 1, '#'));
    forEachSite(allCellsOf(maze), [&](Site site) {
        const int x = 2 * site.column + (site.layer == Layer::WestEdge ? 0 : 1);
        if (!maze.isSolid(site)) places[2 * site.row + (site.layer == Layer::NorthEdge ? 0 : 1)][x] = '.';
    });
    return places;
}

}  // namespace

class ImageStylesTest : public QObject {
    Q_OBJECT

private slots:
    void readsRandomMazesInEachStyle_data() {
        QTest::addColumn<DrawingStyle>("style");
        QTest::addColumn<int>("extras");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* name, const DrawingStyle& style, int extras = 0, const QString& warning = {}) {
            QTest::newRow(name) << style << extras << warning;
        };
        add("2 pixels in 16", {});
        add("a solution on a clear ground", {.paper = Qt::transparent}, WithRedLine);
        add("a solution in a JPEG", {}, WithRedLine | SavedAsJpeg);
        add("white on a clear ground", {.ink = Qt::white, .paper = Qt::transparent});
        add("1 pixel in 5", {1, {4, 4}});
        add("thick and navy", {4, {12, 12}, 5, Qt::darkBlue});
        add("light on dark", {2, {12, 12}, 9, Qt::white, QColor(28, 28, 28)});
        add("oblong cells", {2, {16, 9}});
        add("uneven", {1, {8, 8}}, ScaledRoughly);
        add("smooth", {.margin = 4}, ScaledSmoothly | SavedAsJpeg);
        add("dots outside", {.margin = 14}, WithDotsOutside);
        add("a frame", {3, {9, 9}, 20}, WithFrame);
        add("squared paper", {.margin = 3}, WithSquaredPaper);
        add("blocks under a line", {8, {8, 8}}, WithRedLine);
        add("pixels with a route", {1, {1, 1}}, WithRedCells);
        add("pale blocks", {4, {4, 4}, 0, QColor(160, 208, 255)});
        add("white blocks", {3, {3, 3}, 0, Qt::white, Qt::black}, 0, "`white` as block");
        add("blocks in a frame", {6, {6, 6}, 20}, WithFrame, "not every pixel");
        add("grey grid lines", {8, {8, 8}, 3}, WithGreyGrid);
        add("black grid lines", {8, {8, 8}, 3}, WithBlackGrid);
    }

    void readsRandomMazesInEachStyle() {
        QFETCH(DrawingStyle, style);
        QFETCH(int, extras);
        QFETCH(QString, warning);
        const bool isBlocks = style.wall == style.passage.width();
        Random random(7);
        for (const QSize size : {QSize(5, 4), QSize(7, 9)}) {
            const DrawnMaze drawn(size.width(), size.height(), random);
            const auto read = importBytes(pictureFileOf(drawn, style, extras));
            QVERIFY2(read && (read->warnings.empty() || !warning.isEmpty()), qPrintable(messagesOf(read)));
            VERIFY_SAYS(read, warning);
            const Level& level = read->level;
            const QStringList blocks = sketchOf(read).replace('S', '.').replace('E', '.').split('/');
            QCOMPARE(isBlocks ? blocks : placesOfThinWalls(level.maze), drawn.places);

            const auto cellOfEnd = [&](QPoint place) {
                return isBlocks ? Cell{place.x(), place.y()}
                                : Cell{place.x() / 2, std::min(place.y() / 2, size.height() - 1)};
            };
            std::pair ends(cellOfEnd(drawn.route.front()), cellOfEnd(drawn.route.back()));
            if (extras & WithDotsOutside) std::swap(ends.first, ends.second);
            QCOMPARE(level.exits->size(), 1U);
            QVERIFY(std::pair(level.maze.cellAt(level.player.at), level.maze.cellAt(level.exits->at(0).at)) == ends);
        }
    }

    void saysThatASecondMazeIsLeftOut() {
        Random random(3);
        const QImage one = DrawingStyle{.margin = 5}.draw(DrawnMaze(6, 6, random));
        QImage both = one.scaled(2 * one.width(), one.height());
        for (const int left : {0, one.width()}) QPainter(&both).drawImage(left, 0, one);
        const auto read = importBytes(encoded(both));
        VERIFY_SAYS(read, "outside the maze of 6 x 6 cells");
    }
};

REGISTER_SUITE(ImageStylesTest);

}  // namespace mazewright::test

#include "image_styles_test.moc"
