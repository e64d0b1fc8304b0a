#include <QTest>

#include "core/exchange/props/model_cache.h"
#include "editor/play/play_session.h"
#include "editor/scene/frame.h"
#include "editor/view/still.h"
#include "tests/core/exchange/model_files.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class ModelPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize{480, 270};
    ScratchFolder folder_;
    Level level_;
    QImage picture_;

    /// Looks north from [10, 19], over a white floor under a black sky.
    void show(const std::string& lines, bool overview = false) {
        const std::string text = R"(mazewright: 2
player: {at: [10, 19]}
maze: {size: [10, 10]}
environment: {sky: none, floor: white, fog: none, lighting: flat}
materials: {white: {color: white}}
models: {pillar: {file: pillar.obj}, card: {file: card.gltf}}
sheets: {green: {image: green.png}, ghost: {image: ghost.png}}
)" + lines;
        level_ = readLevelYaml(text, folder_.path().toStdU16String()).value().level;
        picture_ = renderStill(level_, {kSize, {}, overview}).value();
    }
    QPointF pointOf(Vec3 place) const { return projected(PlaySession(level_).drawnPose(), kSize, place).value(); }
    QColor colorAt(Vec3 place) const { return picture_.pixelColor(pointOf(place).toPoint()); }
    QRect boundsOf(bool (*isColor)(QColor)) const {
        QRect bounds;
        // The weapon in hand is to the lower right.
        for (int y = 0; y < kSize.height(); ++y) {
            for (int x = 0; x < kSize.width() * 0.6; ++x) {
                if (isColor(picture_.pixelColor(x, y))) bounds |= QRect(x, y, 1, 1);
            }
        }
        return bounds;
    }
    void writeSheet(const QString& name, QRgb color) const {
        QImage image(16, 16, QImage::Format_ARGB32);
        image.fill(color);
        folder_.write(name, pngOf(image));
    }
    /// A square of 1 m that is red on its left half, and clear white on its right.
    void writeCard(const QByteArray& material) const {
        QImage image(2, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, 0xffff0000);
        image.setPixel(1, 0, 0x00ffffff);
        folder_.write("card.png", pngOf(image));
        folder_.write("card.gltf", GltfFile().text(R"("textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"magFilter": 9728}], "images": [{"uri": "card.png"}], "materials": [)" +
                                                   material + R"(],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}])"));
        currentModel({folder_.filePath("card.gltf").toStdString()});
    }

private slots:
    void initTestCase() {
        folder_.write("pillar colours.mtl", kPillarMtl);
        folder_.write("pillar.obj", kPillarObj);
        writeSheet("green.png", 0xff00ff00);
        writeSheet("ghost.png", qRgba(255, 0, 0, 77));
    }

    void aPropHasItsModelsSizeAndFacesItsHeading() {
        show("props: [{at: [9, 13], model: pillar, facing: 180, scale: 1.5, elevation: 0.5}]");
        const QRectF expected(pointOf({8.25, 3.5, 13.75}), pointOf({9.75, 0.5, 13.75}));
        const QRectF red(boundsOf(isRed));
        VERIFY_NEAR((red.topLeft() - expected.topLeft()).manhattanLength(), 0, 2);
        VERIFY_NEAR((red.bottomRight() - expected.bottomRight()).manhattanLength(), 0, 2);
        // Green is the model's +X, which is on its own left.
        show("props: [{at: [10, 13], model: pillar, facing: 270}]");
        QVERIFY(isGreen(colorAt({10, 1, 13.5})));
    }

    void aPropShowsUpToTheEdgeOfTheViewAndOverAWall() {
        // The middle of the first is out of view, and the second is taller than the wall before it.
        show(
            "props: [{at: [-9, 7], model: pillar, scale: 9, facing: 90}, {at: [10, 3], model: pillar, scale: 4}, "
            "{at: [10, 13]}]");
        for (int column = 0; column < 10; ++column) level_.maze.set({Layer::NorthEdge, column, 5}, kPlain);
        picture_ = renderStill(level_, {kSize}).value();
        QVERIFY(isBlue(colorAt({10, 7, 5})));
        QVERIFY(colorAt({10, 0.45, 13.2}).saturation() > 60);
        QVERIFY(picture_.pixelColor(1, 60).saturation() > 200);
    }

    void finishesShowAsTheFileSays() {
        const QByteArray textured = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})";
        const std::string card = "props: [{at: [10, 15], model: card, scale: 2, elevation: 1, facing: ";
        const Vec3 left{9.5, 2.5, 15};
        const Vec3 right{10.5, 2.5, 15};
        writeCard(textured + '}');
        show(card + "180}]");
        QVERIFY(isRed(colorAt(left)) && colorAt(right).blue() > 150);
        show(card + "0}]");
        QVERIFY(colorAt(left).value() == 0 && colorAt(right).value() == 0);
        writeCard(textured + R"(, "alphaMode": "MASK", "doubleSided": true})");
        show(card + "0}]");
        QVERIFY(colorAt(left).value() == 0 && isRed(colorAt(right)));
        writeCard(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [1, 0, 1],
                      "emissiveTexture": {"index": 0}})");
        show(card + "180}]");
        QCOMPARE(colorAt(left), QColor(255, 0, 0));
        QCOMPARE(colorAt(right), QColor(255, 0, 255));
        writeCard(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 0.5]}, "alphaMode": "BLEND",
                      "extensions": {"KHR_materials_unlit": {}}})");
        show(card + "180}]");
        VERIFY_NEAR(colorAt(left).green(), 127.5, 1);
    }

    void aFaintSpriteLetsWhatIsBehindItThrough() {
        show("sprites: [{at: [10, 12], sheet: green, height: 4}]");
        const int behind = colorAt({10, 2, 15}).green();
        show("sprites: [{at: [10, 12], sheet: green, height: 4}, {at: [10, 15], sheet: ghost, height: 3}]");
        VERIFY_NEAR(colorAt({10, 2, 15}).green(), 0.7 * behind, 2);
        VERIFY_NEAR(colorAt({10, 2, 15}).red(), 0.3 * behind, 2);
    }

    void targetsKeysAndPickupsWearModelsAndSprites() {
        show("targets: [{at: [10, 14], radius: 1, model: pillar}]");
        // Its height of 2 m is the sphere's, and it looks at the player.
        VERIFY_NEAR(boundsOf(isRed).height(), pointOf({10, 0.5, 14.5}).y() - pointOf({10, 2.5, 14.5}).y(), 2);
        VERIFY_NEAR(boundsOf(isRed).width(), boundsOf(isRed).height() / 2.0, 2);
        show("keys: [{at: [9, 16], name: red, sheet: green}]\npickups: [{at: [10, 16], model: pillar}]");
        QVERIFY(isGreen(colorAt({9, 0.9, 16})) && isRed(colorAt({10, 0.5, 16.15})));
        show("targets: [{at: [10, 10], radius: 2, elevation: 2, sheet: green}]", true);
        QVERIFY(countPixels(picture_, isGreen) > 200 && countPixels(picture_, isRed) == 0);
    }

    void objectsShowTheirTypeAndLightsOnlyWhileEditing() {
        const std::string things = R"(types: {gem: {color: '#00ff00'}, post: {model: pillar}}
objects: [{at: [9, 16], type: gem}, {at: [10, 12], type: post, facing: 180}]
lights: [{at: [10, 16], color: '#ff00ff', brightness: 0}]
)";
        show(things);
        QVERIFY(isGreen(colorAt({9, 0.6, 16})) && isRed(colorAt({10, 1.5, 12.5})));
        QCOMPARE(countPixels(picture_, isMagenta), 0);
        show(things, true);
        QVERIFY(countPixels(picture_, isMagenta) > 0);
    }
};

REGISTER_SUITE(ModelPicturesTest);

}  // namespace mazewright::test

#include "model_pictures_test.moc"
