#include "core/exchange/art/images.h"
#include "core/exchange/export/gltf_size.h"
#include "core/generate/generate.h"
#include "core/physics/collision_world.h"
#include "tests/core/exchange/glb_file.h"
#include "tests/core/exchange/import_samples.h"
#include "tests/core/exchange/random_building.h"

namespace mazewright::test {
namespace {

struct SeenFace {
    const GlbFile::Face* face = nullptr;
    float distance = 1e9;
    QVector2D place;
};

/// The first front of a face along a ray, by Möller and Trumbore. Of faces in one place, the last.
SeenFace faceAlong(const std::vector<GlbFile::Face>& faces, QVector3D from, QVector3D way) {
    SeenFace seen;
    for (const GlbFile::Face& face : faces) {
        const auto& [a, b, c] = face.corners;
        const QVector3D across = QVector3D::crossProduct(way, c - a);
        const float size = QVector3D::dotProduct(b - a, across);
        const float toB = QVector3D::dotProduct(from - a, across);
        if (size <= 1e-9F || toB < 0 || toB > size) continue;
        const QVector3D up = QVector3D::crossProduct(from - a, b - a);
        const float toC = QVector3D::dotProduct(way, up);
        const float distance = QVector3D::dotProduct(c - a, up) / size;
        if (toC < 0 || toB + toC > size || distance < 0 || distance > seen.distance + 1e-4F) continue;
        seen = {&face, distance,
                (face.places[0] * (size - toB - toC) + face.places[1] * toB + face.places[2] * toC) / size};
    }
    return seen;
}

/// What the 3D view draws of a maze within one chunk, with the higher ranks last.
std::vector<GlbFile::Face> drawnFacesOf(const Level& level, const std::set<std::string>& clear) {
    std::array<std::vector<GlbFile::Face>, 2> byRank;
    const auto add = [&](const std::string& name, const Mesh& mesh) {
        const Material& material = *level.settings.findMaterial(name);
        const QSizeF image = materialImage(level.settings, name).size();
        const QVector2D repeat = QVector2D(1, float(image.height() / image.width())) * float(material.scale);
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            GlbFile::Face& face = byRank.at(mesh.vertices[mesh.indices[first]].rank > 0 ? 1 : 0).emplace_back();
            face.material = QString::fromStdString(name);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const auto& [at, normal, uv, shade, rank] = mesh.vertices[mesh.indices[first + corner]];
                const bool isPatch = level.maze.isLevel(0) && at[1] == 0 && normal[1] > 0;
                face.corners.at(corner) = {at[0], isPatch ? 0.005F : at[1], at[2]};
                face.places.at(corner) = QVector2D(uv[0], uv[1]) / repeat;
                face.normal = {normal[0], normal[1], normal[2]};
            }
        }
    };
    for (int storey = 0; storey < level.maze.storeyCount(); ++storey) {
        const Surfaces surfaces = surfacesOf(level.maze, Chunk{}, storey, {level.settings.environment.floor, clear});
        for (const auto& [name, mesh] : surfaces.byMaterial) add(name, mesh);
        for (const auto& [name, mesh] : surfaces.roofs) add(name, mesh);
    }
    byRank[0].insert(byRank[0].end(), byRank[1].begin(), byRank[1].end());
    return byRank[0];
}

/// Without the images, which are the same at any size.
double glbBytesForCell(const Level& level) {
    const GlbFile glb = glbOf(level);
    qsizetype bytes = glb.bytes.size();
    for (const QJsonValue image : glb.json["images"].toArray()) bytes -= glb.viewOf(image).size();
    return double(bytes) / (level.maze.columns() * level.maze.rows());
}

Level levelOfPicture(const QByteArray& maze) {
    return importBytes("mazewright: 2\nplayer: {at: [1, 1]}\n" + maze).value().level;
}

}  // namespace

class GltfFacesTest : public QObject {
    Q_OBJECT

private slots:

    void looksLikeTheViewFromAnywhere() {
        Random random(18);
        int seen = 0;
        for (int round = 0; round < 12; ++round) {
            Level level = randomBuilding(round, random);
            const bool hasGlass = round >= 10;
            if (hasGlass) level.settings.materials["moss"].opacity = 0.5;
            const GlbFile glb = glbOf(level);
            std::vector<GlbFile::Face> merged;
            for (const char* name : {"maze-col", "storey1-col", "storey2-col"})
                std::ranges::copy(glb.faces(name), std::back_inserter(merged));
            std::vector<GlbFile::Face> drawn =
                drawnFacesOf(level, hasGlass ? std::set<std::string>{"moss"} : std::set<std::string>{});
            const CollisionWorld world(level);
            for (int ray = 0; ray < kRays; ++ray) {
                const Vec3 from = randomPointOf(level.maze, random);
                const Vec3 way = normalized(randomPointOf(level.maze, random) - from);
                // Within glass, the eye sees what opaque walls would hide.
                if (!hasGlass && world.sphereOverlaps(from, 0.01)) continue;
                const QVector3D eye(float(from.x), float(from.y), float(from.z));
                const QVector3D ahead(float(way.x), float(way.y), float(way.z));
                const SeenFace expected = faceAlong(drawn, eye, ahead);
                const SeenFace actual = faceAlong(merged, eye, ahead);
                VERIFY_NEAR(actual.distance, expected.distance, 1e-3);
                if (expected.face == nullptr) continue;
                ++seen;
                QCOMPARE(actual.face->material, expected.face->material);
                VERIFY_NEAR(actual.face->normal.distanceToPoint(expected.face->normal), 0, 1e-5);
                for (const int axis : {0, 1})
                    VERIFY_NEAR(std::remainder(actual.place[axis] - expected.place[axis], 1), 0, 1e-3);
            }
        }
        QVERIFY(seen > 3 * kRays);
    }

    void keepsTheFewestFaces() {
        const auto quadsOf = [](const QByteArray& maze) {
            return glbOf(levelOfPicture(maze)).faces("maze-col").size() / 2;
        };
        // Four sides and a top.
        QCOMPARE(quadsOf("maze: {blocks: \"###\\n###\"}"), 5U);
        QCOMPARE(quadsOf("maze: {walls: \"+-+-+-+\\n\\n+ + + +\"}"), 5U);
        // The stem of a T adds two sides, an end and a top.
        QCOMPARE(quadsOf("maze: {walls: \"+-+-+\\n  |\\n+ + +\"}"), 5U + 4);
        // Walls round a block hide its sides, and the tops are one.
        QCOMPARE(quadsOf("maze: {walls: \"+-+\\n| |\\n+-+\", blocks: \"#\"}"), 5U);
        // A floor above hides the top.
        QCOMPARE(quadsOf("maze: {blocks: \"##\"}\nstoreys: [{}]"), 4U);
    }

    void closesAWallUnderABlockThatHangsOverAHole() {
        Level level = levelOfPicture("maze: {size: [1, 2]}\nstoreys: [{}]");
        level.maze.set(floorOf({0, 0, 1}), kHole);
        level.maze.set(blockOf({0, 0, 1}), kPlain);
        level.maze.set(edgeOf({0, 0, 1}, 2), kPlain);
        // The slab lies between 3 and 3.25 m, and the wall's face is 0.1 m before its edge.
        VERIFY_NEAR(faceAlong(glbOf(level).faces("storey1-col"), {1, 3.1F, 1}, {0, 0, 1}).distance, 0.9, 1e-5);
    }

    void laysASecretDoorsTextureLikeTheWalls() {
        const GlbFile glb =
            glbOf(levelOfPicture("maze: {origin: [0.3, 0], walls: \"+ +\\n|\\n+ +\\n\\n+ +\", cell: 2.5}\n"
                                 "doors: [{id: secret, at: [0.3, 3.75], facing: 90, material: brick}]"));
        const std::vector<GlbFile::Face> wall = glb.faces("maze-col");
        const std::vector<GlbFile::Face> door = glb.faces("secret-col");
        // Bricks repeat after 2 m.
        const QVector2D step =
            faceAlong(door, {2, 1, 3.2F}, {-1, 0, 0}).place - faceAlong(wall, {2, 1, 1.2F}, {-1, 0, 0}).place;
        for (const int axis : {0, 1}) VERIFY_NEAR(std::remainder(step[axis], 1), 0, 1e-4);
    }

    void takesAtMost250BytesForACell() {
        for (const char* kind : {"backtracker", "prim", "wilson", "division", "rooms"}) {
            for (const int side : {32, 70}) {
                const double bytes = glbBytesForCell(generateLevel({kind, side, side}).value());
                QVERIFY2(bytes <= 250, qPrintable(QString("%1 of %2: %3").arg(kind).arg(side).arg(bytes)));
            }
        }
    }

    void takesNoMoreWithItsImagesFrom64CellsASide() {
        QVERIFY(glbOf(generateLevel({"prim", 64, 64}).value()).bytes.size() <= 250 * 64 * 64);
    }

    void takesNoMoreForRealMazes() {
        SKIP_WITHOUT_DATA();
        for (const char* name : {"micromouse/32MM2019HX.maze", "movingai/maze-128-128-1.map", "images/normal.png"})
            QVERIFY2(glbBytesForCell(openLevel(dataPath(name)).value().level) <= 250, name);
    }

    void foreseesTheSize() {
        // Most of it is empty, which a sample taken by area would take for all of it.
        const Level small = generateLevel({"prim", 48, 48}).value();
        Level level = emptyLevel(1, 1);
        level.maze = Maze(256, 256);
        forEachSite(allCellsOf(small.maze), [&](Site site) { level.maze.set(site, small.maze.at(site)); });
        const double share =
            double(foreseenGlbBytes(level, MazeParts(level)).value()) / (glbBytesForCell(small) * 48 * 48);
        QVERIFY2(share > 0.75 && share < 1.4, qPrintable(QString::number(share)));
    }

    void refusesWhatIsTooLargeWithTheCause() {
        const auto refusalOf = [](const Level& level) {
            const Result<std::string> glb = exportGlb({level, "/"});
            return glb ? QString() : QString::fromStdString(glb.error().message);
        };
        Level tall = emptyLevel(1, 1);
        tall.maze = Maze(kMaxMazeSide, kMaxMazeSide);
        for (int storey = 1; storey < 5; ++storey) tall.maze.insertStorey(storey, tall.maze.blankStorey());
        QVERIFY(refusalOf(tall).startsWith("2048 x 2048 cells on 5 storeys are more than the 16,777,216"));

        Level arcade = emptyLevel(1, 1);
        arcade.maze = Maze(560, 560);
        arcade.maze.legend['A'].opening = Opening::Arch;
        forEachSite(allCellsOf(arcade.maze),
                    [&](Site site) { arcade.maze.set(site, site.layer == Layer::Block ? kOpen : 'A'); });
        QVERIFY(refusalOf(arcade).contains("GiB, mostly for the maze of 560 x 560 cells on one storey"));

        Level stairs = emptyLevel(4, 4);
        for (int count = 1; count <= 8000; ++count) {
            Ramp& flight = stairs.ramps.edit().emplace_back();
            flight.steps = 1000;
            flight.size.y = count;
        }
        QVERIFY(refusalOf(stairs).contains("mostly for stairs"));
    }

private:
    static constexpr int kRays = 250;
};

REGISTER_SUITE(GltfFacesTest);

}  // namespace mazewright::test

#include "gltf_faces_test.moc"
