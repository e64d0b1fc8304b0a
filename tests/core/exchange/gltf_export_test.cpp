#include <QImage>
#include <QProcess>
#include <QRegularExpression>

#include "tests/core/exchange/glb_file.h"
#include "tests/core/exchange/import_samples.h"
#include "tests/core/exchange/model_files.h"

namespace mazewright::test {

class GltfExportTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    QString glbPath() const { return folder_.filePath("level.glb"); }

    GlbFile exported(const QByteArray& yaml) const {
        QFile::remove(glbPath());
        const auto read = openLevel(folder_.write("level.yaml", yaml));
        if (!read || !exportLevel(glbPath(), read->level)) qFatal("No export: %s", qPrintable(messagesOf(read)));
        return GlbFile(glbPath());
    }

    static QByteArray roomWith(const QByteArray& lines) {
        return "mazewright: 1\nplayer: {at: [1, 3], facing: 90}\nmaze: {size: [5, 4]}\n" + lines;
    }

private slots:

    void carriesFloorsStoreysAndStairs() {
        const GlbFile glb = exported(R"(mazewright: 2
player: {at: [1, 1], storey: 1}
targets: [{id: bell, at: [3, 1], elevation: 1}]
ramps: [{id: flight, at: [1, 3], size: [2, 1.5, 2], steps: 5}]
maze: {heights: ".8\n._"}
storeys: [{elevation: 5, heights: "._\n.."}]
)");
        QCOMPARE(glb.named("nodes", "player")["translation"][1].toDouble(), 5.0);
        QCOMPARE(glb.named("nodes", "bell")["translation"][1].toDouble(), 3.0);
        VERIFY_NEAR(glb.topArea("maze-col"), 3 * 4, 1e-4);
        VERIFY_NEAR(glb.reach("maze-col", {0, 1, 0}), 2, 1e-4);
        VERIFY_NEAR(glb.topArea("storey1-col"), 3 * 4, 1e-4);
        VERIFY_NEAR(glb.reach("storey1-col", {0, -1, 0}), -4.75, 1e-4);
        for (const char* name : {"flight", "flight_slope-colonly"}) {
            VERIFY_NEAR(glb.topArea(name), 4, 1e-4);
            VERIFY_NEAR(glb.reach(name, {0, 1, 0}), 1.5, 1e-4);
        }
    }

    void namesANodeForEachEntity() {
        const GlbFile glb = exported(contentOf(sourcePath("tests/core/exchange/full_level.yaml")));
        QVERIFY(glb.bytes.startsWith("glTF"));
        QCOMPARE(glb.wordAt(8), glb.bytes.size());
        QCOMPARE(glb.wordAt(12) % 4, 0);
        QStringList names;
        for (const QJsonValue child : glb.json["nodes"][0]["children"].toArray()) {
            names << glb.item("nodes", child)["name"].toString();
        }
        names.sort();
        QCOMPARE(names.join(' '),
                 "bell boundary crate-col floor-col floor_shapes-noimp gate-col maze-col maze_shapes-noimp out player "
                 "radar");

        const QJsonValue bell = glb.named("nodes", "bell");
        QCOMPARE(bell["translation"].toArray(), (QJsonArray{3, 1.5, 1}));
        QCOMPARE(bell["extras"]["kind"], "target");
        QCOMPARE(bell["extras"]["hits"], 1);
        QCOMPARE(bell["extras"]["patrol"]["loop"], true);
        QCOMPARE(glb.named("nodes", "gate-col")["extras"]["opens_after"].toArray(), QJsonArray{"bell"});
        QCOMPARE(glb.named("nodes", "out")["extras"]["custom"].toArray(), QJsonArray{"next"});
        QCOMPARE(glb.json["nodes"][0]["extras"]["weapons"]["sling"]["ammo"], 3);
        QVERIFY(glb.json["nodes"][0]["extras"]["custom"]["list"][1].isNull());
        QVERIFY(glb.bytes.contains("12345678901234567890123"));
    }

    void keepsTextAsText() {
        const QString text = "a\",\"extras\":7}, <\\ é \"extras";
        const QByteArray quoted = '\'' + text.toUtf8() + '\'';
        const GlbFile glb = exported(roomWith("name: " + quoted + "\nexits: [{id: " + quoted +
                                              ", at: [1, 1], custom: {extras: " + quoted + "}}]\n"));
        QCOMPARE(glb.json["nodes"][0]["extras"]["name"], text);
        const QJsonValue exit = glb.named("nodes", "a_,_extras__7},_<__é__extras");
        QCOMPARE(exit["extras"]["id"], text);
        QCOMPARE(exit["extras"]["custom"]["extras"], text);
    }

    void placesAndTurnsSolids() {
        const GlbFile glb =
            exported(roomWith("boxes: [{id: beam, at: [4, 5], size: [1, 0.5, 6], facing: 30, elevation: 2}]\n"
                              "doors: [{id: gate, at: [6, 1], facing: 90}]\n"
                              "sprites: [{id: mast, at: [8, 7], radius: 0.25, height: 4}]\n"));
        // The beam's depth lies along its heading, 30 degrees east of north.
        const QVector3D ahead(0.5F, 0, -std::sqrt(0.75F));
        VERIFY_NEAR(glb.reach("beam-col", ahead), 4 * ahead.x() + 5 * ahead.z() + 3, 1e-5);
        VERIFY_NEAR(glb.reach("beam-col", {0, -1, 0}), -2, 1e-5);
        VERIFY_NEAR(glb.reach("beam-col", {0, 1, 0}), 2.5, 1e-5);
        VERIFY_NEAR(glb.reach("gate-col", {1, 0, 0}), 6.1, 1e-5);
        VERIFY_NEAR(glb.reach("gate-col", {0, 0, 1}), 2, 1e-5);
        VERIFY_NEAR(glb.reach("gate-col", {0, 1, 0}), 3, 1e-5);
        VERIFY_NEAR(glb.reach("mast", {0, 1, 0}), 4, 1e-5);
        VERIFY_NEAR(glb.reach("mast_body-colonly", {1, 0, 0}), 0.25, 1e-5);
        VERIFY_NEAR(glb.topArea("floor-col"), 10 * 8, 1e-4);
    }

    void cutsALargeMazeIntoRegionsAndLosesNothing() {
        for (const int columns : {128, 129, 256}) {
            Level level = emptyLevel(1, 1);
            level.maze = Maze(columns, 3);
            for (int column = 0; column < columns; column += 2) level.maze.set({Layer::Block, column, 0}, kPlain);
            level.maze.set({Layer::WestEdge, columns, 2}, kPlain);
            QVERIFY(exportLevel(glbPath(), level));
            const GlbFile glb(glbPath());
            double area = 0;
            for (const QJsonValue node : glb.json["nodes"].toArray()) {
                if (node["name"].toString().startsWith("maze")) area += glb.topArea(node["name"].toString());
            }
            const int blocks = (columns + 1) / 2;
            VERIFY_NEAR(area, blocks * 4 + 2.2 * 0.2, 1e-3);
        }
    }

    void embedsTexturesAndMakesColoursLinear() {
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.setPixelColor(2, 1, Qt::blue);
        QVERIFY(picture.save(folder_.filePath("own.png")));
        const GlbFile glb = exported(roomWith(
            "environment: {floor: own}\nmaterials: {own: {texture: own.png, scale: 5}, grey: {color: '#808080'}}\n"
            "boxes: [{at: [1, 1], material: grey}]\n"));
        QCOMPARE(QImage::fromData(glb.viewOf(glb.named("images", "own"))), picture);
        // IEC 61966-2-1 gives 0.21586 for 128.
        VERIFY_NEAR(glb.named("materials", "grey")["pbrMetallicRoughness"]["baseColorFactor"][0].toDouble(), 0.21586,
                    1e-4);
        const auto corners =
            glb.values<std::array<float, 2>>(glb.named("meshes", "floor")["primitives"][0]["attributes"]["TEXCOORD_0"]);
        VERIFY_NEAR(std::ranges::max(corners)[0] - std::ranges::min(corners)[0], 10.0 / 5, 1e-4);
        // The picture is two thirds as high as it is wide.
        VERIFY_NEAR(std::ranges::max(corners)[1] - std::ranges::min(corners)[1], 8 / (5.0 * 2 / 3), 1e-4);
    }

    void repeatsAWideTextureUpAWall() {
        QImage strip(8, 2, QImage::Format_RGB32);
        strip.fill(Qt::red);
        QVERIFY(strip.save(folder_.filePath("strip.png")));
        const GlbFile glb = exported(
            "mazewright: 1\nplayer: {at: [1, 3]}\nmaterials: {planks: {texture: strip.png}}\n"
            "maze: {material: planks, blocks: \"#\\n.\"}");
        double repeats = 0;
        for (const GlbFile::Face& face : glb.faces("maze-col")) {
            const auto [low, high] = std::minmax({face.places[0].y(), face.places[1].y(), face.places[2].y()});
            if (face.normal.y() == 0) repeats = std::max<double>(repeats, high - low);
        }
        // One repeat is 2 m wide, and so 0.5 m high.
        VERIFY_NEAR(repeats, 3 / 0.5, 1e-5);
    }

    void aimsTheSunOfALitLevel() {
        const GlbFile glb = exported(
            "mazewright: 2\nplayer: {at: [1, 1]}\nmaze: {size: [2, 2]}\n"
            "environment: {lighting: full, sun_heading: 90, sun_height: 30}");
        const QVector3D shine = GlbFile::turnOf(glb.named("nodes", "sun")).rotatedVector({0, 0, -1});
        VERIFY_NEAR(shine.distanceToPoint({-std::sqrt(0.75F), -0.5, 0}), 0, 1e-5);
        QCOMPARE(glb.json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"], "directional");
        QVERIFY(exported(roomWith("")).named("nodes", "sun").isUndefined());
    }

    void givesEachNodeANameOfItsOwnThatLoadersKeep() {
        const GlbFile glb = exported(roomWith(R"(name: gate
targets: [{id: player, at: [1, 1]}, {id: a.b, at: [3, 1]}, {id: a_b, at: [5, 1]}, {id: cart_wheel2, at: [7, 1]}]
doors: [{id: gate, at: [6, 5]}]
boxes: [{id: floor, at: [3, 5]}, {id: boundary, at: [5, 5]}, {id: s1, at: [7, 5]}])"));
        QStringList names;
        QSet<QString> bare;
        for (const QJsonValue node : glb.json["nodes"].toArray()) {
            bare << node["name"].toString().section('-', 0, 0);
            if (GlbFile::bodyOf(node).isUndefined())
                names << node["name"].toString() + '=' + node["extras"]["id"].toString();
        }
        QCOMPARE(bare.size(), glb.json["nodes"].toArray().size());
        QCOMPARE(glb.named("nodes", "boundary_2")["extras"]["kind"], "boundary");
        QCOMPARE(names.join(' '),
                 "gate_2= floor-col= player= player_2=player a_b_2=a.b a_b=a_b "
                 "cart_wheel2_node=cart_wheel2 gate-col=gate floor_2-col=floor boundary-col=boundary s1-col=s1");
    }

    void carriesPropsCostumesLightsAndObjects() {
        folder_.write("pillar colours.mtl", kPillarMtl);
        folder_.write("pillar.obj", kPillarObj);
        const GlbFile glb = exported(roomWith(R"(models: {pillar: {file: pillar.obj}, lost: {file: lost.glb}}
types: {post: {model: pillar}}
props:
  - {id: big, at: [4, 5], model: pillar, facing: 90, scale: 2, elevation: 1, size: [1, 2, 0.5], group: camp}
  - {id: flame, at: [1, 1], model: torch, solid: false}
  - {id: hole, at: [8, 1], model: lost, size: [1, 3, 1]}
targets: [{id: guard, at: [7, 5], radius: 0.5, model: pillar}]
lights: [{id: lamp, at: [2, 2], color: '#ff8000', brightness: 2, range: 5}]
objects: [{id: sign, at: [6, 6], type: post}]
groups: [{id: camp, at: [4, 5]}])")
                                         .replace("mazewright: 1", "mazewright: 2"));
        VERIFY_NEAR(glb.reach("big", {0, 1, 0}), 1 + 2 * 2, 1e-5);
        VERIFY_NEAR(glb.reach("big", {0, 0, 1}), 5 + 1, 1e-5);
        const auto front = glb.triangles("big").front();
        for (const QVector3D corner : front) VERIFY_NEAR(corner.x(), 4 + 1, 1e-5);
        VERIFY_NEAR(glb.reach("big_body-colonly", {1, 0, 0}), 4 + 0.5, 1e-5);
        VERIFY_NEAR(glb.reach("big_body-colonly", {0, -1, 0}), -1, 1e-5);
        QVERIFY(glb.named("nodes", "flame_body-colonly").isUndefined() && !glb.triangles("flame").empty());
        VERIFY_NEAR(glb.reach("hole", {0, 1, 0}), 3, 1e-5);
        VERIFY_NEAR(glb.reach("guard", {0, 1, 0}), 1.5 + 0.5, 1e-5);
        QCOMPARE(glb.named("nodes", "sign")["mesh"], glb.named("nodes", "big")["mesh"]);
        QCOMPARE(glb.named("nodes", "sign")["extras"]["type"], "post");
        QCOMPARE(glb.named("nodes", "big")["extras"]["group"], glb.named("nodes", "camp")["extras"]["id"]);

        const char* punctual = "KHR_lights_punctual";
        const QJsonValue lamp = glb.json["extensions"][punctual]["lights"]
                                        [glb.named("nodes", "lamp")["extensions"][punctual]["light"].toInt(-1)];
        QVERIFY(lamp["type"] == "point" && lamp["range"] == 5 && lamp["intensity"] == 2);
        VERIFY_NEAR(lamp["color"][1].toDouble(), 0.21586, 1e-4);
        QCOMPARE(glb.json["extensionsUsed"].toArray(),
                 (QJsonArray{punctual, "KHR_materials_unlit", "OMI_physics_body", "OMI_physics_shape"}));
        QVERIFY(glb.json["extensionsRequired"].isUndefined());
    }

    void carriesWhatMaterialsDo() {
        const GlbFile glb = exported(roomWith(R"(materials:
  glass: {color: blue, opacity: 0.25}
  bars: {texture: metal, cutout: true, sharp: true}
  neon: {color: red, glow: 1}
boxes: [{at: [1, 1], material: glass}, {at: [3, 1], material: bars}, {at: [5, 1], material: neon}])")
                                         .replace("mazewright: 1", "mazewright: 2"));
        QCOMPARE(glb.named("materials", "glass")["alphaMode"], "BLEND");
        QCOMPARE(glb.named("materials", "glass")["pbrMetallicRoughness"]["baseColorFactor"][3], 0.25);
        const QJsonValue bars = glb.named("materials", "bars");
        QCOMPARE(bars["alphaMode"], "MASK");
        const QJsonValue texture = glb.item("textures", bars["pbrMetallicRoughness"]["baseColorTexture"]["index"]);
        QCOMPARE(glb.item("samplers", texture["sampler"])["magFilter"], 9728);  // NEAREST.
        VERIFY_NEAR(glb.named("materials", "neon")["emissiveFactor"][0].toDouble(), 1, 1e-6);
    }

    void loadsInAssimp() {
        const GlbFile glb = exported(sample("every_key.yaml"));
        QProcess assimp;
        assimp.start("assimp", {"info", glbPath(), "--raw"});
        if (!assimp.waitForStarted()) QSKIP("The assimp program is not installed");
        QVERIFY(assimp.waitForFinished(-1));
        const QString report = assimp.readAllStandardOutput();
        QVERIFY2(assimp.exitCode() == 0, qPrintable(report));
        QCOMPARE(QRegularExpression(R"(Nodes:\s+(\d+))").match(report).captured(1).toInt(),
                 glb.json["nodes"].toArray().size());
    }
};

REGISTER_SUITE(GltfExportTest);

}  // namespace mazewright::test

#include "gltf_export_test.moc"
