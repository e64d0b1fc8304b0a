#include "core/physics/collision_world.h"
#include "core/rules/harm.h"
#include "core/rules/rules.h"
#include "tests/core/exchange/glb_file.h"
#include "tests/core/exchange/import_samples.h"
#include "tests/core/exchange/random_building.h"

namespace mazewright::test {
namespace {

/// A shape where the OMI specifications put it: the space behind some planes, and within a radius.
struct OmiVolume {
    QString path;  ///< The names of the nodes down to it, each after a slash.
    bool isTrigger = false;
    QQuaternion turn = {};
    QVector3D centre = {};
    std::vector<std::pair<QVector3D, float>> planes = {};
    QVector3D roundAxes = {};  ///< 1 for each that the radius bounds.
    float radius = 0;

    void setShape(const GlbFile& glb, const QJsonValue& index) {
        const QJsonValue entry = glb.json["extensions"]["OMI_physics_shape"]["shapes"][index.toInt(-1)];
        const QString type = entry["type"].toString();
        const QJsonValue shape = entry[type];
        const auto addPair = [&](QVector3D axis, float size) {
            planes.insert(planes.end(), {{axis, size / 2}, {-axis, size / 2}});
        };
        radius = shape["radius"].toVariant().toFloat();
        if (type == "sphere") {
            roundAxes = {1, 1, 1};
        } else if (type == "cylinder") {
            roundAxes = {1, 0, 1};
            addPair({0, 1, 0}, shape["height"].toVariant().toFloat());
        } else if (type == "box") {
            for (const QVector3D axis : {QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)})
                addPair(axis, QVector3D::dotProduct(axis, GlbFile::vectorOf(shape["size"])));
        }
        for (const GlbFile::Face& face : glb.facesOfMesh(shape["mesh"])) {
            const QVector3D normal = QVector3D::normal(face.corners[0], face.corners[1], face.corners[2]);
            planes.emplace_back(normal, QVector3D::dotProduct(normal, face.corners[0]));
        }
    }

    /// The shares of a line that lie in it.
    LineSpan spanOf(Vec3 from, Vec3 to) const {
        const auto local = [&](Vec3 point) {
            return turn.conjugated().rotatedVector(QVector3D(float(point.x), float(point.y), float(point.z)) - centre);
        };
        const auto dotOf = [](QVector3D one, QVector3D other) { return double(QVector3D::dotProduct(one, other)); };
        const QVector3D start = local(from);
        const QVector3D move = local(to) - start;
        LineSpan span;
        for (const auto& [normal, offset] : planes) span.clip(dotOf(start, normal), dotOf(move, normal), -1e9, offset);
        const double squared = dotOf(move * roundAxes, move);
        const double nearest = squared > 0 ? -dotOf(start * roundAxes, move) / squared : 0;
        const double inside = radius * radius - ((start + move * float(nearest)) * roundAxes).lengthSquared();
        if (inside < 0) return {1, 0};
        if (squared > 0) span.clip(-nearest, 1, -std::sqrt(inside / squared), std::sqrt(inside / squared));
        return span;
    }
};

void addVolumes(std::vector<OmiVolume>& all, const GlbFile& glb, const QJsonValue& index, OmiVolume at) {
    const QJsonValue node = glb.item("nodes", index);
    at.path += '/' + node["name"].toString();
    at.centre += at.turn.rotatedVector(GlbFile::vectorOf(node["translation"]));
    at.turn *= GlbFile::turnOf(node);
    for (const QJsonValue child : node["children"].toArray()) addVolumes(all, glb, child, at);
    at.isTrigger = GlbFile::bodyOf(node)["trigger"].isObject();
    const QJsonValue shape = GlbFile::bodyOf(node)[at.isTrigger ? "trigger" : "collider"]["shape"];
    if (!shape.isUndefined()) all.emplace_back(at).setShape(glb, shape);
}

/// Those whose path has a piece of text.
std::vector<OmiVolume> volumesOf(const GlbFile& glb, bool areTriggers, const QString& piece) {
    std::vector<OmiVolume> all;
    addVolumes(all, glb, 0, {});
    std::erase_if(all,
                  [&](const OmiVolume& each) { return each.isTrigger != areTriggers || !each.path.contains(piece); });
    return all;
}

double firstShareIn(const std::vector<OmiVolume>& volumes, Vec3 from, Vec3 to) {
    double first = 1;
    for (const OmiVolume& volume : volumes) {
        if (const LineSpan span = volume.spanOf(from, to); !span.empty()) first = std::min(first, span.first);
    }
    return first;
}

bool holdsPoint(const std::vector<OmiVolume>& volumes, Vec3 point) { return firstShareIn(volumes, point, point) == 0; }

}  // namespace

class GltfBodiesTest : public QObject {
    Q_OBJECT

private slots:

    void stopsRaysWhereTheGameDoes() {
        Random random(18);
        std::set<Part> met;
        for (int round = 0; round < 20; ++round) {
            const Level level = randomBuilding(round, random);
            const std::vector<OmiVolume> solids = volumesOf(glbOf(level), false, "-noimp");
            const CollisionWorld world(level);
            for (int ray = 0; ray < 300; ++ray) {
                const Vec3 from = randomPointOf(level.maze, random);
                const Vec3 to = randomPointOf(level.maze, random);
                QCOMPARE(holdsPoint(solids, from), world.sphereOverlaps(from, 1e-7));
                if (holdsPoint(solids, from)) continue;
                const std::optional<Hit> hit = world.castRay(from, to);
                VERIFY_NEAR(firstShareIn(solids, from, to), hit ? hit->fraction : 1, 1e-3 / distance(from, to));
                if (hit) met.insert(hit->part);
            }
        }
        QVERIFY(met == (std::set{Part::Maze, partOf<Door>(), partOf<Box>(), partOf<Ramp>(), partOf<Sprite>(),
                                 partOf<Prop>()}));
    }

    void wallsTheMazeInAtAnyHeight() {
        Level level = emptyLevel(1, 1);
        level.maze = Maze(4, 3);
        level.maze.origin = {10, -2};
        const std::vector<OmiVolume> boundary = volumesOf(glbOf(level), false, "/boundary/");
        for (const double height : {-5, 1, 80}) {
            const Vec3 middle{14, height, 1};
            for (const auto& [way, metres] :
                 {std::pair{Vec3{1, 0, 0}, 4}, {{-1, 0, 0}, 4}, {{0, 0, 1}, 3}, {{0, 0, -1}, 3}})
                VERIFY_NEAR(firstShareIn(boundary, middle, middle + way * 10), metres / 10.0, 1e-5);
        }
    }

    void triggersWhereTheRulesDo() {
        Random random(7);
        const Level level = randomBuilding(1, random);
        const GlbFile glb = glbOf(level);
        const auto agrees = [&](const auto& thing, auto isIn) {
            const std::vector<OmiVolume> volumes = volumesOf(glb, true, QString::fromStdString('/' + thing.id + '/'));
            for (int count = 0; count < 200; ++count) {
                const Vec3 offset{random.between(-1.3, 1.3), random.between(-1.3, 1.3), random.between(-1.3, 1.3)};
                if (holdsPoint(volumes, positionOf(level.maze, thing) + offset) != isIn(offset)) return false;
            }
            return true;
        };
        forEachEntity(level, [&]<class Kind>(const Kind& thing, std::size_t) {
            if constexpr (kIsTouched<Kind> || std::is_same_v<Kind, Exit>)
                QVERIFY(agrees(
                    thing, [&](Vec3 by) { return isInDisc(level.maze, thing, positionOf(level.maze, thing) + by); }));
        });
        QVERIFY(agrees(level.targets->front(), [](Vec3 by) { return length(by) <= 0.4; }));
        QVERIFY(
            agrees(level.switches->front(), [](Vec3 by) { return length(onFloor(by)) <= 1.2 && std::abs(by.y) <= 1; }));
    }

    void marksWhatHurts() {
        Random random(3);
        Level level = randomBuilding(3, random);
        level.maze.legend['s'].damage = 25;
        level.maze.legend['M'].damage = 5;
        const GlbFile glb = glbOf(level);
        const std::array hazards{volumesOf(glb, true, "_hazard_s/"), volumesOf(glb, true, "_hazard_M/")};
        const CollisionWorld world(level);
        std::set<double> felt;
        for (int count = 0; count < 600; ++count) {
            const Vec3 from = randomPointOf(level.maze, random);
            const std::optional<Hit> hit = world.castRay(from, from - kUp * 20);
            if (!hit || world.sphereOverlaps(from, 0.01) || hit->surface == Surface::Entity) continue;
            if (hit->surface == Surface::Site && hit->site.layer != Layer::Block) continue;
            const Vec3 sole = hit->position + kUp * 0.01;
            const double damage = holdsPoint(hazards[0], sole) ? 25 : holdsPoint(hazards[1], sole) ? 5 : 0;
            QCOMPARE(damage, damageUnder(level.maze, hit->position));
            felt.insert(damage);
        }
        QCOMPARE(felt.size(), 3U);
        const QJsonValue hazard = glb.named("nodes", "maze_hazard_s");
        QCOMPARE(hazard["extras"]["damage"], 25);
        QCOMPARE(GlbFile::bodyOf(hazard)["trigger"]["nodes"], hazard["children"]);
    }

    /// Godot 4 drops the mesh of a node that is a body. Its editor makes bodies of `-col`, and skips `-noimp`.
    void givesGodotEachBodyOnce() {
        Random random(5);
        const GlbFile glb = glbOf(randomBuilding(2, random));
        for (const QJsonValue node : glb.json["nodes"].toArray())
            QVERIFY(GlbFile::bodyOf(node).isUndefined() || node["mesh"].isUndefined());
        for (const OmiVolume& solid : volumesOf(glb, false, ""))
            QVERIFY2(solid.path.contains("-noimp") != solid.path.contains("/boundary/"), qPrintable(solid.path));
        QVERIFY(volumesOf(glb, true, "-noimp").empty());
        QCOMPARE(volumesOf(glb, false, "/door1-col/").size(), 1U);
        QCOMPARE(GlbFile::bodyOf(glb.named("nodes", "door1_shape-noimp"))["motion"]["type"], "kinematic");
    }

    void listsTheWiringAndTheTypes() {
        const GlbFile glb = glbOf(importBytes(R"(mazewright: 2
player: {at: [1, 1]}
maze: {size: [4, 4]}
race: {checkpoints: [a, b]}
types: {sign: {fields: {text: {type: text, default: Stop}}}}
objects: [{id: post, at: [7, 7], type: sign}]
switches: [{id: lever.1, at: [1, 3]}]
triggers: [{id: a, at: [3, 3]}, {id: b, at: [5, 3]}]
doors: [{at: [4, 1], opens_after: [lever.1], closes_after: [b]}]
targets: [{id: guard, at: [7, 1], appears_after: [a]}]
teleporters: [{id: in, at: [1, 5], to: out}, {id: out, at: [5, 5]}])")
                                      .value()
                                      .level);
        const QJsonValue extras = glb.json["nodes"][0]["extras"];
        QStringList links;
        for (const QJsonValue link : extras["wiring"].toArray())
            links << link["from"].toString() + ' ' + link["effect"].toString() + ' ' + link["to"].toString();
        links.sort();
        QCOMPARE(links.join(", "),
                 "a precedes b, a summons guard, b shuts door-1, in leads_to out, lever.1 enables door-1");
        QCOMPARE(extras["types"]["sign"]["fields"]["text"]["default"], "Stop");
        QCOMPARE(glb.named("nodes", "post")["extras"]["values"]["text"], "Stop");
    }
};

REGISTER_SUITE(GltfBodiesTest);

}  // namespace mazewright::test

#include "gltf_bodies_test.moc"
