#include "core/exchange/bake/bake.h"

#include <QRegularExpression>

#include "core/level/sprite_frame.h"
#include "tests/core/exchange/model_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

QImage bakedFrame(const BakedSheet& sheet, int frame) {
    const int rows = (sheet.frames + sheet.columns - 1) / sheet.columns;
    const QSize size(sheet.image.width() / sheet.columns, sheet.image.height() / rows);
    return sheet.image.copy({{frame % sheet.columns * size.width(), frame / sheet.columns * size.height()}, size});
}

/// The pixels that are at least half covered.
QRect silhouetteOf(const QImage& frame) {
    QRect bounds;
    for (int index = 0; index < frame.width() * frame.height(); ++index) {
        const QPoint place(index % frame.width(), index / frame.width());
        if (qAlpha(frame.pixel(place)) >= 127) bounds |= QRect(place, place);
    }
    return bounds;
}

/// At shares of the silhouette's width and height, from its top left.
QRgb bakedPixel(const QImage& frame, double across, double down) {
    const QRect bounds = silhouetteOf(frame);
    return frame.pixel(bounds.x() + int(bounds.width() * across), bounds.y() + int(bounds.height() * down));
}

/// The channels that are lit, such as `rg` for yellow, whatever the shading.
QString channelsOf(QRgb pixel) {
    if (qAlpha(pixel) == 0) return "clear";
    return QString(qRed(pixel) > 60 ? "r" : "") + (qGreen(pixel) > 60 ? "g" : "") + (qBlue(pixel) > 60 ? "b" : "");
}

QString quartersOf(const QImage& frame) {
    QStringList quarters;
    for (const double down : {0.25, 0.75}) {
        for (const double across : {0.25, 0.75}) quarters << channelsOf(bakedPixel(frame, across, down));
    }
    return quarters.join(' ');
}

/// Red and green above blue and a clear white.
QByteArray quarteredPng() {
    const std::array<QRgb, 4> colors{0xffff0000, 0xff00ff00, 0xff0000ff, 0x00ffffff};
    QImage image(16, 16, QImage::Format_ARGB32);
    for (int index = 0; index < 256; ++index)
        image.setPixel(index % 16, index / 16, colors[index / 128 * 2 + index % 16 / 8]);
    return pngOf(image);
}

const QByteArray kSquareMesh =
    R"({"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]})";

}  // namespace

class BakeTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    Result<BakedSheet> baked(const QByteArray& model, const BakeOptions& options = {1, 64}) const {
        return bakeSheet(folder_.write("model.any", model), options);
    }
    QImage frontOf(const QByteArray& model) const {
        const auto sheet = baked(model);
        if (!sheet) qFatal("%s", sheet.error().text().c_str());
        return sheet->image;
    }
    QByteArray square(const QByteArray& material, const QByteArray& more = {}) const {
        return GltfFile().text(R"("meshes": [)" + kSquareMesh + R"(], "materials": [)" + material + R"(],
            "textures": [{"source": 0}], "images": [{"uri": "four%20quarters.png"}])" +
                               more);
    }

private slots:
    void initTestCase() {
        folder_.write("pillar colours.mtl", kPillarMtl);
        folder_.write("four quarters.png", quarteredPng());
    }

    void framesFollowTheSpriteLaw() {
        const BakedSheet sheet = baked(kPillarObj, {12, 64, 5}).value();
        QVERIFY(sheet.warnings.empty());
        // A sprite that faces south stands in the world as the model does in its file.
        Sprite sprite;
        sprite.facing = 180;
        for (const auto& [camera, side] : {std::pair(Vec2{0, 9}, "r"), {{9, 0}, "g"}, {{0, -9}, "b"}, {{-9, 0}, "rg"}})
            QCOMPARE(channelsOf(bakedPixel(bakedFrame(sheet, spriteFrame(sprite, 12, camera).frame), 0.5, 0.5)), side);
        // From the south-west, the west side is on the left.
        QCOMPARE(quartersOf(bakedFrame(sheet, 1)), "rg r rg r");
        QCOMPARE(quartersOf(baked(kPillarObj, {1, 64, 1, 90})->image), "g g g g");
    }

    void framesShareOneScaleAndStandOnTheBottomEdge() {
        const BakedSheet sheet = baked(kPillarObj, {24, 102}).value();
        QCOMPARE(sheet.columns, 24);
        QCOMPARE(sheet.image.height(), 102);
        VERIFY_NEAR(sheet.height, 102 / 50.0, 1e-9);
        for (int index = 0; index < 24; ++index) {
            const QImage frame = bakedFrame(sheet, index);
            const QRect bounds = silhouetteOf(frame);
            QCOMPARE(bounds.bottom(), 101);
            QCOMPARE(bounds.height(), 100);
            QCOMPARE(bounds.left(), frame.width() - 1 - bounds.right());
            QVERIFY(bounds.left() > 0);
            double width = 0;
            for (int x = 0; x < frame.width(); ++x) width += qAlpha(frame.pixel(x, 50)) / 255.0;
            const double angle = toRadians(15.0 * index);
            VERIFY_NEAR(width, 50 * (std::abs(std::cos(angle)) + std::abs(std::sin(angle))), 0.3);
        }
    }

    void edgesAreSoftAndKeepTheirColour() {
        const QImage frame = frontOf("v 0 0 0 1 0.5 0\nv 1 0 0 1 0.5 0\nv 0.3 1.5 0 1 0.5 0\nf 1 2 3\n");
        const QRgb inside = bakedPixel(frame, 0.4, 0.8);
        QCOMPARE(channelsOf(inside), "rg");
        int soft = 0;
        double area = 0;
        for (int index = 0; index < frame.width() * frame.height(); ++index) {
            const QRgb pixel = frame.pixel(index % frame.width(), index / frame.width());
            area += qAlpha(pixel) / 255.0;
            soft += qAlpha(pixel) % 255 != 0;
            if (qAlpha(pixel) > 0) QCOMPARE(pixel & RGB_MASK, inside & RGB_MASK);
        }
        QVERIFY(soft > 100);
        VERIFY_NEAR(area, 62 * (62 / 1.5) / 2, 3);
    }

    void coloursAreLinearInGltf() {
        GltfFile file;
        file.addAccessor<quint8>({255, 51, 255, 255, 255, 51, 255, 255, 255, 51, 255, 255, 255, 51, 255, 255}, 4, true);
        const QImage frame = frontOf(file.text(R"(
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 3}, "mode": 6, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 0, 1]},
                           "extensions": {"KHR_materials_unlit": {}}}])"));
        QCOMPARE(bakedPixel(frame, 0.5, 0.5), qRgb(188, 124, 0));  // Linear 0.5 and 0.2 in sRGB.
    }

    void texturesLieUpright() {
        const QByteArray textured = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})";
        QCOMPARE(quartersOf(frontOf(square(textured + '}'))), "r g b rgb");
        QCOMPARE(quartersOf(frontOf(square(textured + R"(, "alphaMode": "MASK"})"))), "r g b clear");
        QCOMPARE(quartersOf(frontOf(square(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
            "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [1, 0.5]}}}}})"))),
                 "g r g r");

        GltfFile file;
        const QByteArray view = QByteArray::number(file.addView(quarteredPng()));
        QCOMPARE(quartersOf(frontOf(file.binary(
                     R"("meshes": [)" + kSquareMesh + R"(], "materials": [)" + textured +
                     R"(}], "textures": [{"source": 0}], "images": [{"mimeType": "image/png", "bufferView": )" + view +
                     "}]"))),
                 "r g b rgb");

        folder_.write("card.mtl", "newmtl card\r\nmap_Kd C:\\art\\four quarters.png\r\n");
        QCOMPARE(
            quartersOf(frontOf("mtllib card.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 1 1 0\r\nv 0 1 0\r\nvt 0 0\r\nvt 1 0\r\n"
                               "vt 1 1\r\nvt 0 1\r\nusemtl card\r\nf 1/1 2/2 3/3 4/4\r\n")),
            "r g b clear");
    }

    void aConcaveFaceKeepsItsHollow() {
        // A comb of 4 x 2 with two gaps of 0.8 x 1.5, begun at each of its corners.
        const QByteArray corners =
            "v 0 0 0\nv .8 0 0\nv .8 1.5 0\nv 1.6 1.5 0\nv 1.6 0 0\nv 2.4 0 0\nv 2.4 1.5 0\n"
            "v 3.2 1.5 0\nv 3.2 0 0\nv 4 0 0\nv 4 2 0\nv 0 2 0\nf";
        for (int first = 0; first < 12; ++first) {
            QByteArray face;
            for (int corner = 0; corner < 12; ++corner) face += ' ' + QByteArray::number((first + corner) % 12 + 1);
            const QImage frame = frontOf(corners + face + '\n');
            double area = 0;
            for (int index = 0; index < frame.width() * frame.height(); ++index)
                area += qAlpha(frame.pixel(index % frame.width(), index / frame.width())) / 255.0;
            VERIFY_NEAR(area / (60 * 30), (8 - 2 * 1.2) / 8, 0.01);
        }
    }

    void materialsMayHaveSpacesInTheirNames() {
        folder_.write("shades.mtl",
                      "newmtl deep\nKd 1 0 0\n  newmtl deep  sea blue \nKd 0 0 1\nnewmtl deep sea\nKd 0 1 0\n");
        const QByteArray card = "mtllib shades.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nusemtl %\nf 1 2 3 4\n";
        for (const auto& [name, color] : {std::pair("deep", "r"), {"deep sea", "g"}, {"deep  sea blue\r", "b"}})
            QCOMPARE(channelsOf(bakedPixel(frontOf(QByteArray(card).replace('%', name)), 0.5, 0.5)), color);
    }

    void theGlossyModelHasItsColours() {
        const QByteArray glossy =
            R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 1, 1, 1])";
        QCOMPARE(quartersOf(frontOf(square(glossy + "}}}"))), "gb gb gb gb");
        QCOMPARE(quartersOf(frontOf(square(glossy + R"(, "diffuseTexture": {"index": 0,
            "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}}}}})"))),
                 "g  gb b");
    }

    void onlyATwoSidedFaceShowsFromBehind() {
        for (const auto& [material, back] : {std::pair("{}", "clear"), {R"({"doubleSided": true})", "rgb"}}) {
            const QImage frame = bakedFrame(baked(square(material), {2, 64}).value(), 1);
            QCOMPARE(channelsOf(frame.pixel(frame.rect().center())), back);
        }
    }

    void aPlusInAFileNameIsAPlus() {
        QImage green(1, 1, QImage::Format_RGB32);
        green.fill(Qt::green);
        folder_.write("four+quarters.png", pngOf(green));
        const QByteArray members = R"("meshes": [)" + kSquareMesh + R"(], "textures": [{"source": 0}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "images": [{"uri": "four+quarters.png"}])";
        QCOMPARE(quartersOf(frontOf(GltfFile().text(members))), "g g g g");
        QCOMPARE(quartersOf(frontOf(GltfFile().binary(members))), "g g g g");
    }

    void eachTextureUsesItsOwnCoordinates() {
        GltfFile file;
        file.addAccessor<float>({1, 1, 0, 1, 0, 0, 1, 0}, 2);  // Mirrored.
        const auto withMaterial = [&](const QByteArray& material) {
            return quartersOf(
                frontOf(file.text(R"("textures": [{"source": 0}], "images": [{"uri": "four%20quarters.png"}],
                "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2, "TEXCOORD_1": 3},
                                            "indices": 1, "material": 0}]}], "materials": [)" +
                                  material + ']')));
        };
        QCOMPARE(
            withMaterial(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [1, 1, 1],
                                  "emissiveTexture": {"index": 0, "texCoord": 1}})"),
            "g r rgb b");
        QCOMPARE(withMaterial(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
                                  "extensions": {"KHR_texture_transform": {"texCoord": 1}}}}})"),
                 "g r rgb b");
    }

    void glassIsPartlyClear() {
        const QImage frame =
            frontOf(square(R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.75]}})"));
        QCOMPARE(qAlpha(bakedPixel(frame, 0.3, 0.5)), 191);
    }

    void nodesPlaceTheirMeshes() {
        const QByteArray material = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})";
        // The child stretches the square along X, and its parent then turns that counter-clockwise about Z.
        const QImage turned = frontOf(square(material, R"(, "scene": 1, "scenes": [{"nodes": [2]}, {"nodes": [1]}],
            "nodes": [{"mesh": 0, "matrix": [2,0,0,0, 0,1,0,0, 0,0,1,0, 7,0,0,1]},
                      {"children": [0], "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [3, 4, 5]},
                      {"mesh": 0}])"));
        QCOMPARE(quartersOf(turned), "g rgb r b");
        QCOMPARE(silhouetteOf(turned).height(), 62);
        VERIFY_NEAR(silhouetteOf(turned).width(), 31, 1);
        // The mirrored copy is nearer, though it is drawn first.
        QCOMPARE(quartersOf(frontOf(square(material, R"(, "nodes": [
            {"mesh": 0, "scale": [-1, 1, 1], "translation": [1, 0, 0.1]}, {"mesh": 0}])"))),
                 "g r rgb b");
    }

    void jointsPoseASkin() {
        GltfFile file;
        file.addAccessor<quint8>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
        file.addAccessor<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
        file.addAccessor<float>(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, 16);
        // The upper joint was bound at a height of 1 and now stands at 3. A skinned node's own transform is ignored.
        const QRect bounds = silhouetteOf(frontOf(file.text(R"(
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4}, "indices": 1}]}],
            "skins": [{"joints": [1, 2], "inverseBindMatrices": 5}],
            "nodes": [{"mesh": 0, "skin": 0, "scale": [9, 1, 1]}, {"children": [2]}, {"translation": [0, 3, 0]}])")));
        VERIFY_NEAR(bounds.width(), bounds.height() / 3.0, 1);
    }

    void missingLooksAreWarnings() {
        QVERIFY(QString::fromStdString(baked("mtllib gone.mtl\n" + kPillarObj)->warnings.at(0).text())
                    .contains("gone.mtl"));
        const auto sheet = baked(square(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})")
                                     .replace("four%20quarters", "gone"));
        QVERIFY(QString::fromStdString(sheet->warnings.at(0).text()).contains("gone.png"));
        QCOMPARE(quartersOf(sheet->image), "rgb rgb rgb rgb");
    }

    void refusesBadModels_data() {
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<QString>("cause");
        const auto changed = [&](const char* from, const char* to) { return square("{}").replace(from, to); };
        QTest::newRow("prose") << QByteArray("Dear reader") << "not a glTF, GLB or OBJ";
        QTest::newRow("comma") << QByteArray("v 0 0 0\nv 1,5 0 0\n") << "model.any:2: a vertex needs three numbers";
        QTest::newRow("face") << QByteArray("v 0 0 0\nv 1 1 0\nf 1 2 3\n") << "model.any:3: this face uses vertex `3`";
        QTest::newRow("points") << QByteArray("v 0 0 0\nv 1 1 0\n") << "no triangles";
        QTest::newRow("flat") << QByteArray("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n") << "no height";
        QTest::newRow("json") << square("{}").chopped(9) << "line 1";
        QTest::newRow("cut") << GltfFile().binary(R"("nodes": [])").chopped(20) << "cannot be read";
        QTest::newRow("accessor") << changed(R"("POSITION":0)", R"("POSITION":8)") << "accessor 8";
        QTest::newRow("count") << changed(R"("count":6)", R"("count":9)") << "past the end";
        QTest::newRow("index") << changed(R"("count":4)", R"("count":3)") << "names a vertex";
        QTest::newRow("cycle") << square("{}", R"(, "scenes": [{"nodes": [0]}], "nodes": [{"children": [0]}])")
                               << "ancestor";
        QTest::newRow("draco") << square("{}", R"(, "extensionsRequired": ["KHR_draco_mesh_compression"])") << "draco";
    }

    void refusesBadModels() {
        QFETCH(QByteArray, model);
        QFETCH(QString, cause);
        const auto sheet = baked(model);
        QVERIFY(!sheet);
        const QString text = QString::fromStdString(sheet.error().text());
        QVERIFY2(text.contains(cause) && text.contains("model.any"), qPrintable(text));
    }

    void survivesWrongNumbersInAModel() {
        const QByteArray whole =
            square(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})",
                   R"(, "scenes": [{"nodes": [1]}], "nodes": [{"mesh": 0, "scale": [1, 2, 1]}, {"children": [0]}])");
        int refused = 0;
        for (const auto& number : QRegularExpression(R"((?<=[:\[,])\d+(?=[,\]}]))").globalMatch(whole)) {
            for (const char* wrong : {"-1", "0", "3", "99999", "18446744073709551615", "1e300", "null"}) {
                const auto sheet =
                    baked(QByteArray(whole).replace(number.capturedStart(), number.capturedLength(), wrong), {1, 16});
                QVERIFY(sheet ? !sheet->image.isNull() : !sheet.error().message.empty());
                refused += !sheet;
            }
        }
        QVERIFY(refused > 50);
    }

    void keepsTheSheetWithinItsLimit() {
        QVERIFY(!baked(kPillarObj, {0}) && !baked(kPillarObj, {4, 8}) && !baked(kPillarObj, {4, 64, 5}));
        QVERIFY(baked(kPillarObj, {1024, 1024}).error().message.starts_with("the sheet would be"));
        const BakedSheet sheet = baked(kPillarObj, {1000, 16}).value();
        QVERIFY(sheet.image.width() <= kMaxSheetSide && sheet.columns == 500);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        int done = 0;
        const auto sheet =
            bakeSheet(folder_.write("pillar.obj", kPillarObj), {32, 32}, source.get_token(), [&](int frames) {
                done = frames;
                if (frames == 3) source.request_stop();
            });
        QVERIFY(!sheet);
        QCOMPARE(done, 3);
    }
};

REGISTER_SUITE(BakeTest);

}  // namespace mazewright::test

#include "bake_test.moc"
