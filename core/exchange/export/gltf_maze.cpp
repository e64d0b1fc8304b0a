#include "core/exchange/export/gltf_maze.h"

#include <fmt/format.h>

#include "core/exchange/export/extent.h"
#include "core/exchange/export/merged_boxes.h"
#include "core/level/ceiling.h"
#include "core/mesh/faces.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr int kRegionSide = 4 * kChunkSide;  // Cells in one mesh, so that an engine can cull a large maze.

/// What lies in one rectangle and not in another within it.
std::vector<Area> frameBetween(const Area& outer, const Area& inner) {
    std::vector<Area> frame{{outer.min, {outer.max.x, inner.min.z}},
                            {{outer.min.x, inner.max.z}, outer.max},
                            {{outer.min.x, inner.min.z}, {inner.min.x, inner.max.z}},
                            {{inner.max.x, inner.min.z}, {outer.max.x, inner.max.z}}};
    std::erase_if(frame, [](const Area& area) { return area.size().x <= 0 || area.size().z <= 0; });
    return frame;
}

std::vector<Bounds> boxesOver(const std::vector<Area>& areas, double bottom, double top) {
    std::vector<Bounds> boxes;
    boxes.reserve(areas.size());
    for (const Area& area : areas) boxes.push_back({atHeight(area.min, bottom), atHeight(area.max, top)});
    return boxes;
}

DataTree extrasOfKind(std::string_view kind) {
    DataTree extras{DataTree::Form::Map};
    branch(extras, "kind") = leaf(kind);
    return extras;
}

class MazeWriter {
public:
    MazeWriter(GltfBuilder& gltf, GltfLooks& looks, const Level& level)
        : gltf_(gltf), looks_(looks), level_(level), maze_(level.maze) {}

    void addGround() {
        const Area extent = extentOf(level_);
        // Uneven ground is part of the maze's own mesh, and leaves only what lies round it.
        const auto groundIn = [&](const Area& area) {
            return maze_.isLevel(0) ? std::vector{area} : frameBetween(area, maze_.area());
        };
        std::map<std::string, Mesh> floor;
        for (const Area& area : groundIn(extent))
            addTop(floor[level_.settings.environment.floor], {area.centre(), area.size() / 2}, maze_.origin);
        // It walls in the pits at the rim, so it goes on a little beyond.
        const Area solid = extent.joined(maze_.area().grown(maze_.cell));
        addSolid("floor", floor, boxesOver(groundIn(solid), groundBottomOf(maze_), 0));
    }

    void addCeiling() {
        if (!hasOneCeiling(maze_)) return;
        std::map<std::string, Mesh> ceiling;
        addUnderside(ceiling[*maze_.ceiling], ceilingOf(maze_), maze_.origin);
        addSolid("ceiling", ceiling, {boundsOf(ceilingOf(maze_))});
    }

    void addRegion(const MazeParts& parts, Cell first) {
        // The last region takes in the one more row or column that holds the rim.
        const auto lastOf = [](int from, int cells) {
            return from + kRegionSide < cells ? from + kRegionSide - 1 : cells;
        };
        const MazePart part =
            parts.of({first, {lastOf(first.column, maze_.columns()), lastOf(first.row, maze_.rows()), first.storey}});
        const bool isWhole = std::max(maze_.columns(), maze_.rows()) <= kRegionSide;
        const std::string name = (first.storey == 0 ? "maze" : fmt::format("storey{}", first.storey)) +
                                 (isWhole ? "" : fmt::format("_{}_{}", first.column, first.row));
        addSolid(name, part.faces, part.solids);
        for (const auto& [style, boxes] : part.hazards) {
            GltfNode hazard{.name = fmt::format("{}_hazard_{}", name, style), .extras = extrasOfKind("hazard")};
            branch(hazard.extras, "style") = leaf(std::string(1, style));
            branch(hazard.extras, "damage") = leaf(maze_.styleOf(style).damage);
            addBody(std::move(hazard), GltfBody::Trigger, boxes);
        }
    }

    /// In play it has no top. It has no mesh, which would hide the level in a modelling program.
    void addBoundary() {
        constexpr double kHeadroom = 100;  // Metres.
        double top = topOf(maze_);
        forEachOutline(level_, std::nullopt,
                       [&](const Subject&, const Solid& outline) { top = std::max(top, outline.top); });
        GltfNode boundary{.name = "boundary", .extras = extrasOfKind("boundary")};
        branch(boundary.extras, "fatal_height") = leaf(fatalHeightOf(maze_));
        addBody(std::move(boundary), GltfBody::Static,
                boxesOver(frameBetween(maze_.area().grown(maze_.cell), maze_.area()), groundBottomOf(maze_),
                          top + level_.player.jump + kHeadroom));
    }

private:
    void addBody(GltfNode node, GltfBody body, const std::vector<Bounds>& boxes) {
        if (boxes.empty()) return;
        node.body = body;
        node.volumes.reserve(boxes.size());
        for (const Bounds& box : boxes)
            node.volumes.push_back({tidied((box.min + box.max) / 2), gltf_.boxShape(box.max - box.min)});
        gltf_.addAside(std::move(node));
    }

    void addSolid(const std::string& name, const std::map<std::string, Mesh>& faces, const std::vector<Bounds>& boxes) {
        if (const int mesh = looks_.meshOfMaterials(name, faces); mesh >= 0)
            gltf_.addNode({.name = name, .mesh = mesh, .hint = kSeenSolidHint});
        addBody({.name = name + "_shapes", .hint = kShapesHint}, GltfBody::Static, boxes);
    }

    GltfBuilder& gltf_;
    GltfLooks& looks_;
    const Level& level_;
    const Maze& maze_;
};

}  // namespace

void addMazeTo(GltfBuilder& gltf, GltfLooks& looks, const Level& level, const MazeParts& parts) {
    MazeWriter writer(gltf, looks, level);
    writer.addGround();
    writer.addCeiling();
    for (int row = 0; row < level.maze.rows(); row += kRegionSide) {
        for (int column = 0; column < level.maze.columns(); column += kRegionSide) {
            for (int storey = 0; storey < level.maze.storeyCount() && !gltf.isFull(); ++storey)
                writer.addRegion(parts, {column, row, storey});
        }
    }
    writer.addBoundary();
}

}  // namespace mazewright
