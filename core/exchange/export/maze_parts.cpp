#include "core/exchange/export/maze_parts.h"

#include "core/exchange/art/images.h"
#include "core/exchange/export/merged_boxes.h"
#include "core/exchange/export/merged_faces.h"
#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/mesh/wall_faces.h"
#include "core/physics/solid_cast.h"
#include "core/rules/harm.h"

namespace mazewright {
namespace {

constexpr double kPatchLift = 0.005;   // Metres. In the floor's own plane a patch would flicker.
constexpr double kHazardHeight = 0.1;  // Metres; enough for a body that hovers on its margin.

}  // namespace

MazeParts::MazeParts(const Level& level)
    : origin_(atHeight(level.maze.origin, 0)), maze_(level.maze), options_{level.settings.environment.floor} {
    maze_.origin = {};
    for (const auto& entry : level.settings.materials) {
        if (clearnessOf(level.settings, entry.first) != Clearness::Opaque) options_.clear.insert(entry.first);
    }
    for (const std::string& material : {options_.floor, maze_.material, maze_.ceiling.value_or(maze_.material)})
        isOpaque_ = isOpaque_ && !options_.clear.contains(material);
    for (const auto& entry : maze_.legend)
        isOpaque_ = isOpaque_ && !(maze_.uses(entry.first) && isClear(maze_, entry.first, options_.clear));
}

MazePart MazeParts::of(const CellRange& cells) const {
    MazePart part{{}, solidsIn(cells, kAllLayers, true), hazardsIn(cells)};
    std::vector<Bounds> opaque;
    if (isOpaque_) {
        opaque = maze_.hasOpenings() ? solidsIn(cells, kAllLayers, false) : part.solids;
        CellRange above = cells;
        ++above.first.storey;
        std::ranges::copy(solidsIn(above, std::array{Layer::Floor}, false), std::back_inserter(opaque));
    }
    part.faces = facesIn(cells, opaque);
    moveIntoLevel(part);
    return part;
}

/// The same solids as in the collision world.
std::vector<Bounds> MazeParts::solidsIn(const CellRange& cells, std::span<const Layer> layers, bool withPanes) const {
    std::vector<Solid> solids;
    for (const Layer layer : layers) {
        if (layer == Layer::Floor && cells.first.storey == 0 && maze_.isLevel(0)) continue;
        if (layer == Layer::Ceiling && !maze_.hasOwnCeilings()) continue;
        forEachCell(cells, [&](Cell cell) {
            const Site site{layer, cell.column, cell.row, cell.storey};
            if (isUpright(layer) ? maze_.isSolid(site) : maze_.contains(site))
                addSolidsOf(solids, maze_, site, withPanes);
        });
    }
    std::vector<Bounds> boxes(solids.size());
    std::ranges::transform(solids, boxes.begin(), boundsOf);
    return mergedBoxes(std::move(boxes));
}

std::map<std::string, Mesh> MazeParts::facesIn(const CellRange& cells, std::span<const Bounds> opaque) const {
    const Vec2 corner = areaOf(maze_, cells).grown(maze_.wallThickness).max;
    FaceMerger merger(std::max({corner.x, corner.z, topOf(maze_)}), maze_.wallThickness);
    forEachChunk(cells, [&](Chunk chunk) {
        const Surfaces surfaces = surfacesOf(maze_, chunk, cells.first.storey, options_);
        for (const auto& [material, mesh] : surfaces.byMaterial) merger.add(material, mesh);
        for (const auto& [material, mesh] : surfaces.roofs) merger.add(material, mesh);
    });
    return merger.take(opaque);
}

std::map<Mark, std::vector<Bounds>> MazeParts::hazardsIn(const CellRange& cells) const {
    std::map<Mark, std::vector<Bounds>> hazards;
    if (!hasHarmfulFloor(maze_)) return hazards;
    forEachCell(clippedTo(maze_, cells), [&](Cell cell) {
        const Site site = blockOf(cell);
        if (maze_.styleOf(maze_.at(site)).damage == 0) return;
        const Area area = areaOf(maze_, {cell, cell});
        const auto addAt = [&](double height) {
            hazards[maze_.at(site)].push_back({atHeight(area.min, height), atHeight(area.max, height + kHazardHeight)});
        };
        if (maze_.isSolid(site)) addAt(solidOf(maze_, site).top);
        const std::optional<double> floor = floorHeight(maze_, cell);
        if (floor && isPassable(maze_, site)) addAt(*floor);
    });
    for (auto& [style, boxes] : hazards) boxes = mergedBoxes(std::move(boxes));
    return hazards;
}

void MazeParts::moveIntoLevel(MazePart& part) const {
    const bool isLevel = maze_.isLevel(0);
    for (auto& [material, mesh] : part.faces) {
        for (Vertex& vertex : mesh.vertices) {
            const auto [x, y, z] = vertex.position;
            const bool isPatch = isLevel && y == 0 && vertex.normal[1] > 0;
            vertex.position = toFloats(origin_ + Vec3{x, isPatch ? kPatchLift : y, z});
        }
    }
    const auto move = [&](std::vector<Bounds>& boxes) {
        for (Bounds& box : boxes) box = {box.min + origin_, box.max + origin_};
    };
    move(part.solids);
    for (auto& [style, boxes] : part.hazards) move(boxes);
}

}  // namespace mazewright
