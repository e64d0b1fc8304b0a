#include <future>

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include "core/exchange/plan/plan_painter.h"
#include "tests/core/exchange/import_samples.h"
#include "tests/core/exchange/vision.h"

namespace mazewright::test {
namespace {

/// The blue one stands outside the maze.
constexpr const char* kTwoBoxes = R"(mazewright: 1
player: {at: [-9, 21]}
materials: {red: {color: [255, 0, 0]}, blue: {color: [0, 0, 255]}}
boxes:
  - {at: [0, 30], size: [8, 1, 4], material: red}
  - {at: [36, 24], size: [2, 1, 2], material: blue}
maze: {size: [20, 10], origin: [-10, 20]}
)";

/// Each `text` element; nothing if the XML is not well formed.
QStringList textsInSvg(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") texts << xml.readElementText();
    }
    return xml.hasError() ? QStringList() : texts;
}

QImage drawnPlan(const QString& path) {
    if (path.endsWith(".png")) return QImage(path);
    QSvgRenderer renderer(path);
    QImage image(renderer.viewBox().size(), QImage::Format_RGB32);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

/// The pixels of one colour, left of the legend.
QRect areaOfColor(const QImage& image, QRgb color) {
    constexpr int kLegendPixels = 300;
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width() - kLegendPixels; ++x) {
            if (image.pixel(x, y) == color) area |= QRect(x, y, 1, 1);
        }
    }
    return area;
}

/// A floor of one colour, and across it from north to south a wall, a row of blocks or a thin box of another.
Level stripedLevel(QRgb floor, QRgb solid, int kind) {
    Level level;
    level.maze.reset(9, 9);
    level.player.at = {1, 1};
    level.settings.materials = {{"floor", {Color{floor}, {}, 2}}, {"solid", {Color{solid}, {}, 2}}};
    level.maze.legend = {{'f', {"floor", 0}}, {'S', {"solid", {}}}};
    for (int index = 0; index < 81; ++index) level.maze.set({Layer::Block, index % 9, index / 9}, 'f');
    for (int row = 0; row < 9 && kind < 4; ++row)
        level.maze.set({kind % 2 == 0 ? Layer::WestEdge : Layer::Block, 4, row}, kind < 2 ? 'S' : kPlain);
    if (kind == 4) {
        Box& box = level.boxes.edit().emplace_back();
        box.at = {8, 9};
        box.size = {0.2, 3, 18};
        box.material = "solid";
    }
    return level;
}

/// The most that a row of pixels, from one x to another, stands out from its first pixel.
double contrastAlong(const QImage& image, int y, int from, int to) {
    double most = 1;
    for (int x = from; x < to; ++x) most = std::max(most, contrastBetween(image.pixel(x, y), image.pixel(from, y)));
    return most;
}

}  // namespace

class PlanExportTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    QStringList textsOn(const Level& level) const {
        const QString path = folder_.filePath("texts.svg");
        return exportLevel(path, level) ? textsInSvg(contentOf(path)) : QStringList();
    }

private slots:

    void drawsEachStoreyWithItsHeights() {
        const auto read =
            importBytes("mazewright: 2\nplayer: {at: [1, 1]}\nmaze: {heights: '.7..'}\nstoreys: [{heights: '..3.'}]");
        const QString path = folder_.filePath("storeys.svg");
        QVERIFY(exportLevel(path, read.value().level));
        const QString texts = textsInSvg(contentOf(path)).join('|');
        QVERIFY2(texts.contains("1.75") && texts.contains("0.75") && texts.contains("Storey 1"), qPrintable(texts));
    }

    void drawsToScaleWithNorthUp() {
        const auto read = importBytes(kTwoBoxes);
        for (const char* name : {"plan.png", "plan.svg"}) {
            QVERIFY(exportLevel(folder_.filePath(name), read.value().level));
            const QImage image = drawnPlan(folder_.filePath(name));
            const QRectF red = areaOfColor(image, qRgb(255, 0, 0));
            const QRectF blue = areaOfColor(image, qRgb(0, 0, 255));
            const double scale = (blue.center().x() - red.center().x()) / 36;
            QVERIFY(scale > 10);
            // Outlines cover a pixel or so of each side.
            VERIFY_NEAR(blue.center().y() - red.center().y(), -6 * scale, 1.5);
            VERIFY_NEAR(red.width(), 8 * scale, 3);
            VERIFY_NEAR(red.height(), 4 * scale, 3);
            VERIFY_NEAR(blue.width(), 2 * scale, 3);
        }
    }

    void stripesOnlyTheFacesThatShow() {
        const auto read = importBytes(
            "mazewright: 2\nplayer: {at: [1, 1]}\nmaterials: {red: {color: [255, 0, 0]}}\n"
            "maze: {legend: {A: {east: red}}, blocks: \".AAA.\\n\"}");
        QVERIFY(exportLevel(folder_.filePath("faces.png"), read.value().level));
        const QRect stripe = areaOfColor(drawnPlan(folder_.filePath("faces.png")), qRgb(255, 0, 0));
        QVERIFY(stripe.height() > 20 && stripe.width() <= 3);
    }

    void anySolidShowsOnAnyFloor() {
        const std::array<QRgb, 6> colors{0xffffff, 0xe8e0d0, 0x909090, 0x000000, 0x2030a0, 0xffee00};
        for (const PlanStyle& style : {PlanStyle::light(), PlanStyle::dark()}) {
            // Pixels a metre: sampled cells, bare shapes, and shapes with edges.
            for (const double scale : {2.0, 4.5, 7.3, 40.0}) {
                for (std::size_t round = 0; round < colors.size() * colors.size() * 5; ++round) {
                    const Level level = stripedLevel(colors[round % 6], colors[round / 6 % 6], int(round / 36));
                    QImage image(int(18 * scale), 8, QImage::Format_RGB32);
                    QPainter painter(&image);
                    painter.setRenderHint(QPainter::Antialiasing);
                    painter.translate(0, 4);
                    painter.scale(scale, scale);
                    painter.translate(0, -9);
                    MaterialColors known;
                    PlanPainter plan(painter, level, style, known, level.maze.area(), scale);
                    plan.paintMaze();
                    plan.paintEntities();
                    const double contrast = contrastAlong(image, 4, int(5 * scale), int(13 * scale));
                    // A box's outline is smoothed, which costs a little.
                    QVERIFY2(contrast >= (level.boxes->empty() ? 3 : 2.4),
                             qPrintable(QString("%1 in round %2 at %3").arg(contrast).arg(round).arg(scale)));
                }
            }
        }
    }

    void aPaleWallShowsOnAPaleFloor() {
        for (const char* name : {"pale.png", "pale.svg"}) {
            QVERIFY(exportLevel(folder_.filePath(name), stripedLevel(0xffffff, 0xf4f0e8, 0)));
            const QImage image = drawnPlan(folder_.filePath(name));
            QVERIFY(contrastAlong(image, image.height() / 2, 300, 800) >= 3);
        }
    }

    void listsWhatTheLevelHas() {
        const QStringList full = textsOn(openLevel(sourcePath("tests/core/exchange/full_level.yaml")).value().level);
        for (const char* label : {"Start", "Exit", "Target", "Patrol path", "Door", "Box", "Sprite",
                                  "Wall: hedge, 1.2 m high", "Block: brick, 3 m high"}) {
            QVERIFY2(full.contains(label), label);
        }
        const QStringList bare = textsOn(emptyLevel(3, 2));
        QVERIFY(bare.contains("Start") && !bare.contains("Exit") && !bare.contains("Block: brick, 3 m high"));
    }

    void keepsTextAsText() {
        Level level = emptyLevel(8, 2);
        level.settings.name = "</text><a b=\"&amp;\">%1 é\1]]>";
        level.maze.material = "<b>%2";
        const QStringList texts = textsOn(level);
        QVERIFY2(texts.contains("</text><a b=\"&amp;\">%1 é ]]>"), qPrintable(texts.join('\n')));
        QVERIFY(texts.contains("Wall: <b>%2, 3 m high"));
    }

    void writesTheSameOnAnotherThread() {
        const Level level = openLevel(sourcePath("tests/fixtures/every_key.yaml")).value().level;
        for (const QString ending : {"png", "svg", "glb", "json"}) {
            const QString distant = folder_.filePath("far." + ending);
            auto other = std::async(std::launch::async, [&] { return exportLevel(distant, level).has_value(); });
            QVERIFY(exportLevel(folder_.filePath("near." + ending), level));
            QVERIFY(other.get());
            QVERIFY2(contentOf(distant) == contentOf(folder_.filePath("near." + ending)), qPrintable(ending));
        }
    }
};

REGISTER_SUITE(PlanExportTest);

}  // namespace mazewright::test

#include "plan_export_test.moc"
