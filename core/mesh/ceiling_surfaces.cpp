#include "core/mesh/ceiling_surfaces.h"

#include "core/level/ceiling.h"
#include "core/mesh/faces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

void addBulkhead(Surfaces& surfaces, const Maze& maze, Site edge, const Solid& solid,
                 std::span<const std::size_t> looks) {
    const auto sides = sidesOf(solid, solid.bottom - maze.wallHeight);
    for (const std::size_t side : looks) {
        Mesh& mesh = surfaces.byMaterial[bulkheadMaterial(maze, edge, side)];
        const std::size_t first = mesh.vertices.size();
        addSide(mesh, sides.at(side), maze.origin);
        if (side == looks.front()) {
            addTop(mesh, solid, maze.origin, kTopShade);
            addUnderside(mesh, solid, maze.origin);
        }
        setRank(mesh, first, kWallRank);
    }
}

/// Like walls, bulkheads are cut into panels and posts.
void addBulkheads(Surfaces& surfaces, const Maze& maze, Cell cell) {
    constexpr std::array<std::size_t, kSides> kAround{0, 2, 1, 3};
    std::optional<double> wallTop;
    std::optional<Solid> post;
    Site postEdge;
    for (std::size_t side = 0; side < kSides; ++side) {
        const Site edge = armOf(cell, side);
        if (maze.isSolid(edge)) wallTop = std::max(wallTop, std::optional(solidOf(maze, edge).top));
        const std::optional<Solid> bulkhead = bulkheadOf(maze, edge);
        if (!bulkhead) continue;
        const Solid other = post.value_or(*bulkhead);
        post = Solid{maze.cornerOf(cell), Vec2{maze.wallThickness, maze.wallThickness} / 2,
                     std::min(other.bottom, bulkhead->bottom), std::max(other.top, bulkhead->top)};
        postEdge = edge;
        if (cellOf(edge) == cell && maze.wallThickness < maze.cell)
            addBulkhead(surfaces, maze, edge, panelOf(maze, edge, *bulkhead),
                        std::span(kAround).subspan(edge.layer == Layer::NorthEdge ? 0 : 2, 2));
    }
    if (!post) return;
    post->bottom = std::max(post->bottom, wallTop.value_or(post->bottom));
    if (post->bottom < post->top) addBulkhead(surfaces, maze, postEdge, *post, kAround);
}

}  // namespace

const std::string& bulkheadMaterial(const Maze& maze, Site edge, std::size_t side) {
    const std::size_t along = edge.layer == Layer::NorthEdge ? 1 : 2;
    for (const int step : {0, -1, 1}) {
        const Cell cell = steppedBy(cellOf(edge), along, step);
        const Cell behind = side == 1 || side == 2 ? stepped(cell, turned(side, 2)) : cell;
        for (const Site site : {Site{edge.layer, cell.column, cell.row, cell.storey}, blockOf(behind)}) {
            if (maze.isSolid(site)) return faceMaterial(maze, site, side);
        }
    }
    // Or like the walls that run up to its ends.
    const Cell before = side == 0 || side == 3 ? stepped(cellOf(edge), side) : cellOf(edge);
    for (const std::size_t flank : {along, turned(along, 2)}) {
        for (const Site site : {edgeOf(before, flank), blockOf(stepped(before, flank))}) {
            if (maze.isSolid(site)) return faceMaterial(maze, site, turned(flank, 2));
        }
    }
    return maze.material;
}

void addCeiling(Surfaces& surfaces, const Maze& maze, Cell cell) {
    addBulkheads(surfaces, maze, cell);
    if (!ceilingHeight(maze, cell)) return;
    const Solid slab = solidOf(maze, ceilingOf(cell));
    const std::string& material = ceilingMaterial(maze, cell);
    addUnderside(surfaces.byMaterial[material], slab, maze.origin);
    if (!maze.hasOwnCeilings()) return;
    Mesh& roof = surfaces.roofs[material];
    addTop(roof, slab, maze.origin);
    const auto sides = sidesOf(slab, slab.bottom - maze.wallHeight);
    for (std::size_t side = 0; side < kSides; ++side) {
        if (ceilingHeight(maze, stepped(cell, side)) != slab.bottom) addSide(roof, sides.at(side), maze.origin);
    }
}

}  // namespace mazewright
