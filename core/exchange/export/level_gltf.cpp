#include <fmt/format.h>

#include "core/base/ink.h"
#include "core/exchange/export/exporters.h"
#include "core/exchange/export/gltf_maze.h"
#include "core/exchange/export/gltf_size.h"
#include "core/exchange/export/spelled_out.h"
#include "core/exchange/export/wiring_tree.h"
#include "core/exchange/props/costumes.h"
#include "core/format/level_yaml.h"
#include "core/level/subject.h"
#include "core/light/light_scene.h"
#include "core/rules/rules.h"

namespace mazewright {
namespace {

/// Batches are few enough to draw quickly, and short enough that what they share is a small part of the file.
GltfBuffer bufferFor(const Maze& maze, std::size_t foreseenBytes) {
    const int batch = std::clamp(maze.columns() * maze.rows() / 8, 64, 2048);
    return {static_cast<std::size_t>(batch), foreseenBytes + foreseenBytes / 4};
}

GltfNode rootOf(const Level& spelled, int version) {
    GltfNode root{.name = spelled.settings.name.empty() ? "level" : spelled.settings.name,
                  .extras = settingsTree(spelled, version)};
    branch(root.extras, "wiring") = wiringTree(spelled);
    return root;
}

class SceneWriter {
public:
    SceneWriter(const ExportJob& job, std::size_t foreseenBytes)
        : level_(job.level),
          version_(formatVersionOf(job.level)),
          spelled_(spelledOut(job.level, job.folder)),
          gltf_(rootOf(spelled_, version_), bufferFor(level_.maze, foreseenBytes)),
          looks_(gltf_, level_.settings) {}

    Result<std::string> write(const MazeParts& parts) {
        addMazeTo(gltf_, looks_, level_, parts);
        const Player& player = spelled_.player;
        gltf_.addNode(
            {"player", -1, positionOf(level_.maze, player), player.facing, extrasOf("player", RecordView(player))});
        forEachEntity(spelled_, [&]<class Kind>(const Kind& entity, std::size_t index) {
            if (gltf_.isFull()) return;
            add(entity, {.name = reportedId(entity, index),
                         .position = positionOf(level_.maze, entity),
                         .extras = extrasOf(Kind::kKind.noun, RecordView(entity))});
        });
        if (hasFullLighting(level_)) addSun();
        return gltf_.finish();
    }

private:
    DataTree extrasOf(std::string_view kind, const RecordView& record) const {
        DataTree extras{DataTree::Form::Map};
        branch(extras, "kind") = leaf(kind);
        addFields(extras, record, version_);
        return extras;
    }

    void addSun() {
        const Daylight daylight = daylightOf(level_.settings.environment, true);
        const double strength = std::max({daylight.sun.x, daylight.sun.y, daylight.sun.z});
        if (strength == 0) return;
        const auto [red, green, blue] = toFloats(daylight.sun / strength);
        const Aim aim = aimOf(-daylight.toSun);
        gltf_.addAside({.name = "sun",
                        .facing = aim.heading,
                        .light = gltf_.addLight("sun", QColor::fromRgbF(red, green, blue), strength, std::nullopt),
                        .pitch = aim.pitch});
    }

    /// Gives a solid its simple shape, under a node that stands over its centre and faces its way.
    void addShape(const Solid& solid, const GltfNode& node, int parent, GltfBody body = GltfBody::Static) {
        const Vec3 half = atHeight(solid.halfSize, (solid.top - solid.bottom) / 2);
        if (half.y <= 0) return;
        const int shape = solid.sloped  ? gltf_.convexShape(looks_.clearMesh("wedge", Shape::Wedge, half, 0))
                          : solid.round ? gltf_.cylinderShape(half.x, 2 * half.y)
                                        : gltf_.boxShape(half * 2);
        gltf_.addAside({.name = node.name + "_shape",
                        .position = kUp * (solid.bottom + half.y - node.position.y),
                        .hint = kShapesHint,
                        .body = body,
                        .shape = shape},
                       parent);
    }

    /// Adds an unseen mesh from which Godot makes a body, and returns its node.
    int addUnseenSolid(GltfNode node, Shape shape, Vec3 half, int parent) {
        node.mesh = looks_.clearMesh("body", shape, half, half.y);
        node.hint = kUnseenSolidHint;
        return gltf_.addNode(std::move(node), parent);
    }

    void addTriggering(const GltfNode& node, int shape) {
        gltf_.addAside({.name = node.name + "_trigger", .body = GltfBody::Trigger, .shape = shape},
                       gltf_.addNode(node));
    }

    /// For what acts on feet that come within a radius.
    void addTouched(const GltfNode& node, double radius) {
        addTriggering(node, gltf_.cylinderShape(radius, 2 * kTouchHeight));
    }

    /// False if it wears neither a model nor a sprite.
    bool dress(const auto& wearer, GltfNode& node) {
        if (!wearer.model && !wearer.sheet) return false;
        const auto [lift, side] = costumeRoomOf(wearer);
        if (wearer.model) {
            const LoadedModel& model = looks_.model(*wearer.model);
            const Stance stance{.at = kUp * lift, .room = side};
            node.mesh = looks_.modelMesh(*wearer.model, model.stretchIn(stance), model.footIn(stance).y);
        } else {
            node.mesh = looks_.spriteMesh(*wearer.sheet, side, lift - side / 2);
        }
        node.facing = headingOf(level_.player.at - wearer.at);
        return true;
    }

    /// It stops shots but no body, so it is a trigger.
    void add(const Target& target, GltfNode node) {
        if (!dress(target, node)) {
            node.mesh = looks_.plainMesh(target.required ? "target" : "optional target",
                                         target.required ? ink::kTarget : ink::kOptionalTarget, Shape::Sphere,
                                         Vec3{1, 1, 1} * target.radius, 0);
        }
        addTriggering(node, gltf_.sphereShape(target.radius));
    }

    /// A plain shape that stands on its node.
    int markerMesh(const std::string& name, QRgb ink, Shape shape, Vec3 halfSize) {
        return looks_.plainMesh(name, ink, shape, halfSize, halfSize.y);
    }

    template <class Kind>
    void addDisc(const Kind& disc, GltfNode node, QRgb ink) {
        node.mesh = markerMesh(std::string(Kind::kKind.noun), ink, Shape::Cylinder, {disc.radius, 0.01, disc.radius});
        addTouched(node, disc.radius);
    }

    void add(const Exit& exit, const GltfNode& node) { addDisc(exit, node, ink::kExit); }
    void add(const Trigger& trigger, const GltfNode& node) { addDisc(trigger, node, ink::kTrigger); }
    void add(const Teleporter& teleporter, const GltfNode& node) { addDisc(teleporter, node, ink::kTeleporter); }
    void add(const Key& key, GltfNode node) {
        if (!dress(key, node))
            node.mesh = markerMesh(key.name + " key", inkOfKey(key.name), Shape::Cone, {0.2, 0.4, 0.2});
        addTouched(node, key.radius);
    }
    void add(const Pickup& pickup, GltfNode node) {
        if (!dress(pickup, node)) node.mesh = markerMesh("pickup", ink::kPickup, Shape::Cube, {0.25, 0.2, 0.25});
        addTouched(node, pickup.radius);
    }
    void add(const Switch& /*control*/, GltfNode node) {
        node.mesh = markerMesh("switch", ink::kSwitch, Shape::Cube, {0.12, kHandleHeight / 2, 0.12});
        addTouched(node, level_.player.reach);
    }

    void add(const Light& light, GltfNode node) {
        node.light = gltf_.addLight(node.name, QColor::fromRgb(light.color.rgb), light.brightness, light.range);
        gltf_.addNode(node);
    }

    /// Its body is no child of it, which would be scaled too.
    void add(const Prop& prop, GltfNode node) {
        node.mesh = looks_.modelMesh(prop.model);
        node.facing = prop.facing;
        node.scale = looks_.model(prop.model).stretchIn(stanceOf(level_.maze, prop));
        gltf_.addNode(node);
        if (!prop.solid || !prop.size) return;
        const int body = addUnseenSolid({node.name + "_body", -1, node.position, node.facing}, Shape::Cube,
                                        *prop.size * (prop.scale / 2), GltfBuilder::kRoot);
        addShape(solidOf(level_.maze, prop), node, body);
    }

    void add(const Object& object, GltfNode node) {
        if (const auto& model = lookOf(level_.settings, object).model) node.mesh = looks_.modelMesh(*model);
        node.facing = object.facing;
        gltf_.addNode(node);
    }

    void add(const Group& group, GltfNode node) {
        node.facing = group.facing;
        gltf_.addNode(node);
    }

    /// Its texture goes on from the wall beside it, or a secret door would show.
    int slabMesh(const Door& door, const Solid& whole) {
        const Slab slab{door.at, door.storey, whole, door.material.value_or("")};
        Surfaces surfaces = surfacesOf(level_.maze, std::span(&slab, 1));
        for (Vertex& vertex : surfaces.byMaterial[slab.material].vertices) {
            const auto [x, y, z] = vertex.position;
            vertex.position = toFloats(atHeight(whole.toLocal({x, z}), y - whole.bottom));
            const Vec2 outward = whole.toLocal(whole.centre + Vec2{vertex.normal[0], vertex.normal[2]});
            vertex.normal = toFloats(atHeight(outward, vertex.normal[1]));
        }
        return looks_.meshOfMaterials("door", surfaces.byMaterial);
    }

    void add(const Door& door, GltfNode node) {
        const Solid slab = solidOf(level_.maze, door);
        node.mesh = door.material ? slabMesh(door, slab)
                                  : markerMesh(door.key ? *door.key + " door" : "door",
                                               door.key ? inkOfKey(*door.key) : ink::kDoor, Shape::Cube,
                                               atHeight(slab.halfSize, (slab.top - slab.bottom) / 2));
        node.position.y = slab.bottom;
        node.facing = door.facing;
        node.hint = kSeenSolidHint;
        addShape(slab, node, gltf_.addNode(node), GltfBody::Kinematic);
    }

    /// Its node is on its floor, and its mesh has its elevation.
    template <class Kind>
    void addBuilt(const Kind& entity, GltfNode node, int steps) {
        const std::string key =
            fmt::format("{} {} {} {} {} {} {}\n{}", Kind::kKind.noun, entity.size.x, entity.size.y, entity.size.z,
                        entity.elevation, steps, entity.material, entity.roof.value_or(entity.material));
        node.mesh = once(meshes_, key, [&] {
            Kind atOrigin = entity;
            atOrigin.at = {};
            atOrigin.storey = 0;
            atOrigin.facing = 0;
            Maze aside = level_.maze;  // Outside the maze, the ground is at 0.
            aside.origin = {1, 1};
            return looks_.meshOfMaterials(std::string(Kind::kKind.noun),
                                          surfacesOf(aside, std::span<const Kind>(&atOrigin, 1)).byMaterial);
        });
        node.position.y = groundAt(level_.maze, entity.at, entity.storey);
        node.facing = entity.facing;
        if (steps == 0) node.hint = kSeenSolidHint;
        const int parent = gltf_.addNode(node);
        addShape(solidOf(level_.maze, entity), node, parent);
        if (steps == 0) return;

        // Stairs are walked as their slope.
        const Vec3 half = entity.size / 2;
        const int slope = looks_.clearMesh("slope", Shape::Wedge, half, half.y + entity.elevation);
        gltf_.addNode({.name = node.name + "_slope", .mesh = slope, .hint = kUnseenSolidHint}, parent);
    }

    void add(const Ramp& ramp, const GltfNode& node) { addBuilt(ramp, node, ramp.steps); }
    void add(const Box& box, const GltfNode& node) { addBuilt(box, node, 0); }

    void add(const Sprite& sprite, GltfNode node) {
        node.mesh = looks_.spriteMesh(sprite.sheet, sprite.height);
        node.facing = sprite.facing;
        const int parent = gltf_.addNode(node);
        if (sprite.radius == 0) return;
        addUnseenSolid({node.name + "_body"}, Shape::Cylinder, {sprite.radius, sprite.height / 2, sprite.radius},
                       parent);
        addShape(solidOf(level_.maze, sprite), node, parent);
    }

    const Level& level_;  ///< With the paths at which its images can be read.
    int version_;
    Level spelled_;
    GltfBuilder gltf_;
    GltfLooks looks_;
    std::map<std::string, int> meshes_;
};

}  // namespace

Result<std::string> exportGlb(const ExportJob& job) {
    const MazeParts parts(job.level);
    return foreseenGlbBytes(job.level, parts).and_then([&](std::size_t bytes) {
        return SceneWriter(job, bytes).write(parts);
    });
}

}  // namespace mazewright
