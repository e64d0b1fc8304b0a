#include <fmt/format.h>

#include "core/base/ink.h"
#include "core/exchange/art/images.h"
#include "core/exchange/export/exporters.h"
#include "core/exchange/export/extent.h"
#include "core/exchange/export/gltf_looks.h"
#include "core/exchange/export/spelled_out.h"
#include "core/exchange/messages.h"
#include "core/exchange/props/costumes.h"
#include "core/format/level_yaml.h"
#include "core/level/ceiling.h"
#include "core/level/subject.h"
#include "core/mesh/faces.h"
#include "core/mesh/shapes.h"
#include "core/mesh/surfaces.h"

namespace mazewright {
namespace {

constexpr int kRegionSide = 4 * kChunkSide;  // Cells in one mesh, so that an engine can cull a large maze.
constexpr std::size_t kMaxGlbBytes = std::size_t{2} << 30U;
constexpr float kPatchLift = 0.005F;  // Metres. In the floor's own plane a patch would flicker.

/// A shape of the cube from -1 to 1, stretched along its axes and then raised. Sizes are baked into meshes, since
/// physics engines dislike scaled bodies.
Mesh sizedMesh(Shape shape, Vec3 halfSize, double lift) {
    Mesh mesh = meshOf(shape);
    for (Vertex& vertex : mesh.vertices) {
        const auto [x, y, z] = vertex.position;
        vertex.position = toFloats({x * halfSize.x, y * halfSize.y + lift, z * halfSize.z});
    }
    return mesh;
}

void mergeInto(Mesh& whole, const Mesh& part, const Maze& maze) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (Vertex vertex : part.vertices) {
        float& y = vertex.position[1];
        if (y == 0 && vertex.normal[1] > 0 && maze.isLevel(0)) y += kPatchLift;
        whole.vertices.push_back(vertex);
    }
    for (const std::uint32_t index : part.indices) whole.indices.push_back(first + index);
}

/// Godot gives a node whose name ends in `-col` a collision shape, and one in `-colonly` nothing else.
class SceneWriter {
public:
    explicit SceneWriter(const ExportJob& job)
        : level_(job.level),
          version_(formatVersionOf(job.level)),
          spelled_(spelledOut(job.level, job.folder)),
          gltf_({.name = level_.settings.name.empty() ? "level" : level_.settings.name,
                 .extras = settingsTree(spelled_, version_)}),
          looks_(gltf_, level_.settings) {
        for (const auto& entry : level_.settings.materials) {
            if (clearnessOf(level_.settings, entry.first) != Clearness::Opaque) options_.clear.insert(entry.first);
        }
    }

    Result<std::string> write() {
        addFloorAndCeiling();
        for (int row = 0; row < level_.maze.rows(); row += kRegionSide) {
            for (int column = 0; column < level_.maze.columns(); column += kRegionSide) {
                for (int storey = 0; storey < level_.maze.storeyCount(); ++storey) addRegion({column, row, storey});
            }
            if (gltf_.bufferBytes() > kMaxGlbBytes) return refusal(Files::tr("the meshes are over the limit of 2 GiB"));
        }
        const Player& player = spelled_.player;
        gltf_.addNode(
            {"player", -1, positionOf(level_.maze, player), player.facing, extrasOf("player", RecordView(player))});
        forEachEntity(spelled_, [&]<class Kind>(const Kind& entity, std::size_t index) {
            add(entity, {.name = reportedId(entity, index),
                         .position = positionOf(level_.maze, entity),
                         .extras = extrasOf(Kind::kKind.noun, RecordView(entity))});
        });
        return gltf_.finish();
    }

private:
    DataTree extrasOf(std::string_view kind, const RecordView& record) const {
        DataTree extras{DataTree::Form::Map};
        branch(extras, "kind") = leaf(kind);
        addFields(extras, record, version_);
        return extras;
    }

    void addSolid(GltfNode node) {
        node.hint = "-col";
        gltf_.addNode(node);
    }

    int meshOfMaterials(const std::string& name, const std::map<std::string, Mesh>& byMaterial) {
        std::vector<GltfPart> parts;
        for (const auto& [used, mesh] : byMaterial) {
            if (!mesh.indices.empty()) parts.push_back({mesh, looks_.material(used)});
        }
        return gltf_.addMesh(name, parts);
    }

    int plainMesh(const std::string& name, QRgb ink, Shape shape, Vec3 halfSize, double lift) {
        return once(meshes_, fmt::format("{} {} {} {}", name, halfSize.x, halfSize.y, halfSize.z), [&] {
            const GltfMaterial color = once(materials_, name, [&] { return gltf_.addColor(name, ink); });
            return gltf_.addMesh(name, {{sizedMesh(shape, halfSize, lift), color}});
        });
    }

    void addFloorAndCeiling() {
        const Maze& maze = level_.maze;
        const Area extent = extentOf(level_);
        // Uneven ground is part of the maze's own mesh, and leaves only what lies round it.
        const Area gap = maze.area();
        const std::vector<Area> areas = maze.isLevel(0)
                                            ? std::vector{extent}
                                            : std::vector<Area>{{extent.min, {extent.max.x, gap.min.z}},
                                                                {{extent.min.x, gap.max.z}, extent.max},
                                                                {{extent.min.x, gap.min.z}, {gap.min.x, gap.max.z}},
                                                                {{gap.max.x, gap.min.z}, {extent.max.x, gap.max.z}}};
        std::map<std::string, Mesh> floor;
        for (const Area& area : areas) {
            if (area.size().x > 0 && area.size().z > 0)
                addTop(floor[level_.settings.environment.floor], {area.centre(), area.size() / 2}, maze.origin);
        }
        if (!floor.empty()) addSolid({"floor", meshOfMaterials("floor", floor)});
        if (!hasOneCeiling(maze)) return;
        std::map<std::string, Mesh> ceiling;
        addUnderside(ceiling[*maze.ceiling], ceilingOf(maze), maze.origin);
        addSolid({"ceiling", meshOfMaterials("ceiling", ceiling)});
    }

    void addRegion(Cell first) {
        const Maze& maze = level_.maze;
        // The last region takes in the one more row or column that holds the rim.
        const auto lastOf = [](int from, int cells) {
            return from + kRegionSide < cells ? from + kRegionSide - 1 : cells;
        };
        std::map<std::string, Mesh> merged;
        forEachChunk({first, {lastOf(first.column, maze.columns()), lastOf(first.row, maze.rows())}}, [&](Chunk chunk) {
            const Surfaces surfaces = surfacesOf(maze, chunk, first.storey, options_);
            for (const auto& [used, mesh] : surfaces.byMaterial) mergeInto(merged[used], mesh, maze);
            for (const auto& [used, mesh] : surfaces.roofs) mergeInto(merged[used], mesh, maze);
        });
        const bool isWhole = std::max(maze.columns(), maze.rows()) <= kRegionSide;
        const std::string name = (first.storey == 0 ? "maze" : fmt::format("storey{}", first.storey)) +
                                 (isWhole ? "" : fmt::format("_{}_{}", first.column, first.row));
        if (const int mesh = meshOfMaterials(name, merged); mesh >= 0) addSolid({name, mesh});
    }

    /// False if it wears neither a model nor a sprite.
    bool addCostumed(const auto& wearer, GltfNode node) {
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
        gltf_.addNode(node);
        return true;
    }

    void add(const Target& target, GltfNode node) {
        if (addCostumed(target, node)) return;
        node.mesh = plainMesh(target.required ? "target" : "optional target",
                              target.required ? ink::kTarget : ink::kOptionalTarget, Shape::Sphere,
                              Vec3{1, 1, 1} * target.radius, 0);
        gltf_.addNode(node);
    }

    /// A plain shape that stands on the node.
    void addMarker(GltfNode node, const std::string& name, QRgb ink, Shape shape, Vec3 halfSize) {
        node.mesh = plainMesh(name, ink, shape, halfSize, halfSize.y);
        gltf_.addNode(node);
    }

    template <class Kind>
    void addDisc(const Kind& disc, const GltfNode& node, QRgb ink) {
        addMarker(node, std::string(Kind::kKind.noun), ink, Shape::Cylinder, {disc.radius, 0.01, disc.radius});
    }

    void add(const Exit& exit, const GltfNode& node) { addDisc(exit, node, ink::kExit); }
    void add(const Trigger& trigger, const GltfNode& node) { addDisc(trigger, node, ink::kTrigger); }
    void add(const Teleporter& teleporter, const GltfNode& node) { addDisc(teleporter, node, ink::kTeleporter); }
    void add(const Key& key, const GltfNode& node) {
        if (!addCostumed(key, node))
            addMarker(node, key.name + " key", inkOfKey(key.name), Shape::Cone, {0.2, 0.4, 0.2});
    }
    void add(const Pickup& pickup, const GltfNode& node) {
        if (!addCostumed(pickup, node)) addMarker(node, "pickup", ink::kPickup, Shape::Cube, {0.25, 0.2, 0.25});
    }
    void add(const Switch& /*control*/, const GltfNode& node) {
        addMarker(node, "switch", ink::kSwitch, Shape::Cube, {0.12, kHandleHeight / 2, 0.12});
    }

    void add(const Light& light, GltfNode node) {
        node.light = gltf_.addLight(node.name, light);
        gltf_.addNode(node);
    }

    /// Its body is no child of it, which would be scaled too.
    void add(const Prop& prop, GltfNode node) {
        node.mesh = looks_.modelMesh(prop.model);
        node.facing = prop.facing;
        node.scale = looks_.model(prop.model).stretchIn(stanceOf(level_.maze, prop));
        gltf_.addNode(node);
        if (!prop.solid || !prop.size) return;
        const int body = bodyMesh(Shape::Cube, *prop.size * (prop.scale / 2));
        gltf_.addNode({node.name + "_body", body, node.position, node.facing, {}, "-colonly"});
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

    void add(const Door& door, GltfNode node) {
        const Solid slab = solidOf(level_.maze, door);
        const Vec3 half = atHeight(slab.halfSize, (slab.top - slab.bottom) / 2);
        node.position.y = slab.bottom;
        if (door.material) {
            const Slab upright{{}, 0, {{}, slab.halfSize, 0, 2 * half.y}, *door.material};
            node.mesh = once(meshes_, fmt::format("slab {} {} {} {}", half.x, half.y, half.z, upright.material), [&] {
                return meshOfMaterials("door", surfacesOf(level_.maze, std::span(&upright, 1)).byMaterial);
            });
        } else {
            node.mesh = plainMesh(door.key ? *door.key + " door" : "door", door.key ? inkOfKey(*door.key) : ink::kDoor,
                                  Shape::Cube, half, half.y);
        }
        node.facing = door.facing;
        addSolid(node);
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
            return meshOfMaterials(std::string(Kind::kKind.noun),
                                   surfacesOf(aside, std::span<const Kind>(&atOrigin, 1)).byMaterial);
        });
        node.position.y = groundAt(level_.maze, entity.at, entity.storey);
        node.facing = entity.facing;
        if (steps == 0) return addSolid(node);
        const int parent = gltf_.addNode(node);

        // Stairs are walked as their slope.
        const Vec3 half = entity.size / 2;
        const int slope = once(meshes_, "slope " + key, [&] {
            return gltf_.addMesh("slope",
                                 {{sizedMesh(Shape::Wedge, half, half.y + entity.elevation), clearMaterial()}});
        });
        gltf_.addNode({.name = node.name + "_slope", .mesh = slope, .hint = "-colonly"}, parent);
    }

    GltfMaterial clearMaterial() {
        return once(materials_, "body", [&] { return gltf_.addColor("body", Qt::transparent); });
    }

    void add(const Ramp& ramp, const GltfNode& node) { addBuilt(ramp, node, ramp.steps); }
    void add(const Box& box, const GltfNode& node) { addBuilt(box, node, 0); }

    /// Invisible, and standing on its node.
    int bodyMesh(Shape shape, Vec3 half) {
        return once(meshes_, fmt::format("body {} {} {} {}", static_cast<int>(shape), half.x, half.y, half.z), [&] {
            return gltf_.addMesh("body", {{sizedMesh(shape, half, half.y), clearMaterial()}});
        });
    }

    void add(const Sprite& sprite, GltfNode node) {
        node.mesh = looks_.spriteMesh(sprite.sheet, sprite.height);
        node.facing = sprite.facing;
        const int parent = gltf_.addNode(node);
        if (sprite.radius == 0) return;
        const int body = bodyMesh(Shape::Cylinder, {sprite.radius, sprite.height / 2, sprite.radius});
        gltf_.addNode({.name = node.name + "_body", .mesh = body, .hint = "-colonly"}, parent);
    }

    const Level& level_;  ///< With the paths at which its images can be read.
    MeshOptions options_{level_.settings.environment.floor};
    int version_;
    Level spelled_;
    GltfBuilder gltf_;
    GltfLooks looks_;
    std::map<std::string, GltfMaterial> materials_;
    std::map<std::string, int> meshes_;
};

}  // namespace

Result<std::string> exportGlb(const ExportJob& job) { return SceneWriter(job).write(); }

}  // namespace mazewright
