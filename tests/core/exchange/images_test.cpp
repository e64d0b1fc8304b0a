#include "core/exchange/art/images.h"

#include <QTransform>

#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright {
namespace {

int colorGap(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

/// How much a column of pixels differs from the one on its left, which for the first is the last.
int stepInto(const QImage& image, int column) {
    int sum = 0;
    for (int y = 0; y < image.height(); ++y) {
        sum += colorGap(image.pixel(column, y), image.pixel((column + image.width() - 1) % image.width(), y));
    }
    return sum;
}

/// The pixels of a frame's upper half that are solid, left and right of its middle.
std::pair<int, int> upperHalves(const SheetImage& sheet, int frame) {
    const int side = sheet.image.width() / sheet.columns;
    const QImage picture = sheet.image.copy(frame % sheet.columns * side, frame / sheet.columns * side, side, side);
    std::pair<int, int> solid;
    for (int y = 0; y < side / 2; ++y) {
        for (int x = 0; x < side; ++x) (x < side / 2 ? solid.first : solid.second) += qAlpha(picture.pixel(x, y)) / 255;
    }
    return solid;
}

}  // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void builtInTexturesTile() {
        for (const auto& [name, material] : builtInMaterials()) {
            const QImage texture = materialImage({}, name);
            QCOMPARE(texture.size(), QSize(256, 256));
            for (const QImage& image : {texture, texture.transformed(QTransform().rotate(90))}) {
                int steepest = 0;
                for (int column = 1; column < image.width(); ++column)
                    steepest = std::max(steepest, stepInto(image, column));
                QVERIFY2(steepest > 0 && stepInto(image, 0) <= steepest * 5 / 4, name.c_str());
            }
            const QImage mean = texture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QVERIFY2(colorGap(mean.pixel(0, 0), materialColor({}, name).rgb()) < 24, name.c_str());
        }
    }

    void tintsAndScalesTheDesignersOwn() {
        const test::ScratchFolder folder;
        QImage banner(4096, 16, QImage::Format_RGB32);
        banner.fill(QColor(200, 100, 50));
        const QString misnamed = folder.filePath("banner.jpg");
        QVERIFY(banner.save(misnamed, "PNG"));
        Settings settings;
        settings.materials["brick"] = {.color = {0xff3300}, .texture = misnamed.toStdString()};
        settings.materials["paint"] = {.color = {0x123456}, .texture = {}};
        settings.materials["red tiles"] = {.color = {0xff0000}, .texture = "tiles"};

        QCOMPARE(materialImage(settings, "brick").size(), QSize(2048, 8));
        QCOMPARE(materialImage(settings, "brick").pixelColor(5, 5), QColor(200, 20, 0));
        QVERIFY(colorGap(materialColor(settings, "brick").rgb(), qRgb(200, 20, 0)) <= 3);
        QCOMPARE(materialImage(settings, "paint").pixel(0, 0), 0xff123456);
        QCOMPARE(materialColor(settings, "paint").rgb(), 0xff123456);
        QCOMPARE(materialImage(settings, "red tiles").pixel(9, 9), materialImage({}, "tiles").pixel(9, 9) & 0xffff0000);
    }

    void showsAPlaceholderForWhatIsMissing() {
        Settings settings;
        settings.materials["lost"].texture = "/no/such/image.png";
        settings.sheets["lost"] = {"/no/such/image.png", 8, 4};
        const QImage placeholder = materialImage(settings, "unknown");
        QVERIFY(!placeholder.isNull());
        QCOMPARE(materialImage(settings, "lost"), placeholder);
        QCOMPARE(sheetImage(settings, "lost").frames, 1);
        QCOMPARE(sheetImage(settings, "unknown").image.size(), placeholder.size());
    }

    void ownSheetHasNoDarkFringe() {
        const test::ScratchFolder folder;
        QImage dot(48, 16, QImage::Format_ARGB32);
        dot.fill(0);
        for (int pixel = 0; pixel < 16; ++pixel) dot.setPixel(4 + pixel % 4, 4 + pixel / 4, qRgb(255, 255, 0));
        QVERIFY(dot.save(folder.filePath("dot.png")));
        Settings settings;
        settings.sheets["dot"] = {folder.filePath("dot.png").toStdString(), 3, {}};
        const SheetImage sheet = sheetImage(settings, "dot");
        QCOMPARE(sheet.columns, 3);
        for (const int x : {3, 8}) {
            QCOMPARE(qAlpha(sheet.image.pixel(x, 5)), 0);
            QVERIFY(colorGap(sheet.image.pixel(x, 5), qRgb(255, 255, 0)) < 60);
        }
    }

    void dishFacesNorth() {
        const SheetImage sheet = sheetImage({}, "dish");
        QCOMPARE(sheet.frames, 32);
        QCOMPARE(sheet.image.size(), QSize(8 * 192, 4 * 192));
        QCOMPARE(qAlpha(sheet.image.pixel(96, 191)), 255);
        QCOMPARE(qAlpha(sheet.image.pixel(2, 2)), 0);
        // North is on the right from the east, and on the left from the west.
        QVERIFY(upperHalves(sheet, 8).second > 2 * upperHalves(sheet, 8).first);
        QVERIFY(upperHalves(sheet, 24).first > 2 * upperHalves(sheet, 24).second);
        VERIFY_NEAR(upperHalves(sheet, 0).first, upperHalves(sheet, 0).second, 20);
    }
};

REGISTER_SUITE(ImagesTest);

}  // namespace mazewright

#include "images_test.moc"
