#include "core/mesh/columns.h"

#include <utility>

#include "core/level/ceiling.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

constexpr double kBeyondAll = 1e9;  // Metres.

HeightRange heightsOf(const Solid& solid) { return {solid.bottom, solid.top}; }

/// In order, with those that touch made one.
std::vector<HeightRange> united(std::vector<HeightRange> ranges) {
    constexpr double kRounding = 1e-6;  // Metres.
    std::ranges::sort(ranges, {}, &HeightRange::low);
    std::vector<HeightRange> all;
    for (const HeightRange range : ranges) {
        if (range.high <= range.low) continue;
        if (all.empty() || range.low > all.back().high + kRounding) all.push_back(range);
        all.back().high = std::max(all.back().high, range.high);
    }
    return all;
}

/// A post takes the material of its tallest wall, so beside glass a wall may not reach to its corner.
bool endsAtGlass(const Maze& maze, Site edge, const std::set<std::string>& clear) {
    for (const Cell corner : {cellOf(edge), stepped(cellOf(edge), edge.layer == Layer::NorthEdge ? 1 : 2)}) {
        for (std::size_t side = 0; side < kSides && !clear.empty(); ++side) {
            if (maze.isSolid(armOf(corner, side)) && isClear(maze, maze.at(armOf(corner, side)), clear)) return true;
        }
    }
    return false;
}

std::vector<HeightRange> opaqueOnEdge(const Maze& maze, Site edge, const Opacity& opacity) {
    std::vector<HeightRange> solids;
    for (edge.storey = 0; edge.storey < opacity.storeys && maze.wallThickness < maze.cell; ++edge.storey) {
        if (maze.isSolid(edge) && !isSeenThrough(maze, maze.at(edge), opacity.mesh.clear) &&
            !endsAtGlass(maze, edge, opacity.mesh.clear))
            solids.push_back(heightsOf(solidOf(maze, edge)));
        const std::optional<Solid> bulkhead = opacity.mesh.clear.empty() ? bulkheadOf(maze, edge) : std::nullopt;
        if (bulkhead) solids.push_back(heightsOf(*bulkhead));
    }
    return united(solids);
}

std::vector<HeightRange> gapsIn(const Maze& maze, Cell cell, const Opacity& opacity, bool floorsAreOpaque) {
    std::vector<HeightRange> solids;
    for (cell.storey = 0; cell.storey < opacity.storeys; ++cell.storey) {
        if (floorsAreOpaque && floorHeight(maze, cell)) {
            solids.push_back(heightsOf(solidOf(maze, floorOf(cell))));
            if (cell.storey == 0) solids.back().low = -kBeyondAll;
        }
        if (maze.isSolid(blockOf(cell)) && !isSeenThrough(maze, maze.at(blockOf(cell)), opacity.mesh.clear))
            solids.push_back(heightsOf(solidOf(maze, blockOf(cell))));
        if (opacity.ceilingsHide && ceilingHeight(maze, cell) &&
            !opacity.mesh.clear.contains(ceilingMaterial(maze, cell)))
            solids.push_back(heightsOf(solidOf(maze, ceilingOf(cell))));
    }
    std::vector<HeightRange> gaps{{-kBeyondAll, kBeyondAll}};
    for (const HeightRange solid : united(solids)) {
        gaps.back().high = solid.low;
        if (gaps.back().high <= gaps.back().low) gaps.pop_back();
        gaps.push_back({solid.high, kBeyondAll});
    }
    return gaps;
}

/// Of a cell's block, walls, post, ceiling and bulkheads.
std::optional<HeightRange> heightsOverFloor(const Maze& maze, Cell cell) {
    std::optional<HeightRange> heights;
    const auto add = [&](Site site) {
        const HeightRange own = heightsOf(solidOf(maze, site));
        heights = joined(heights.value_or(own), own);
    };
    for (const Site site : {blockOf(cell), armOf(cell, 0), armOf(cell, 1), armOf(cell, 2), armOf(cell, 3)}) {
        if (maze.isSolid(site)) add(site);
    }
    for (const Cell each : {cell, stepped(cell, 0), stepped(cell, 3), stepped(stepped(cell, 0), 3)}) {
        if (ceilingHeight(maze, each)) add(ceilingOf(each));
    }
    return heights;
}

}  // namespace

bool floorsHide(const Maze& maze, const MeshOptions& options) {
    const std::set<std::string>& clear = options.clear;
    const auto isClearFloor = [&](const auto& entry) {
        const Mark mark = entry.first;
        return entry.second.height == 0 && maze.uses(mark) && clear.contains(maze.materialOf(mark));
    };
    // An underside has the material of the ceiling below it.
    const auto isClearCeiling = [&](const auto& entry) {
        return maze.hasOwnCeilings() && maze.storeyCount() > 1 && clear.contains(maze.materialOf(entry.first));
    };
    return !clear.contains(options.floor) && !clear.contains(maze.material) &&
           !(maze.ceiling && clear.contains(*maze.ceiling)) && std::ranges::none_of(maze.legend, isClearFloor) &&
           std::ranges::none_of(maze.legend, isClearCeiling);
}

void Columns::cover(const Maze& maze, const CellRange& cells, const Opacity& opacity) {
    const bool hide = maze.isFlat() || floorsHide(maze, opacity.mesh);
    if (opacity != opacity_ || hide != floorsHide_) forget({.chunks = {}, .wholeMaze = true});
    opacity_ = opacity;
    floorsHide_ = hide;
    outside_.gaps = {{hide ? 0 : -kBeyondAll, kBeyondAll}};
    if (!cells.empty()) chunks_.cover(cells, [](Chunk /*chunk*/) { return std::vector<std::optional<Column>>(); });
}

const Column& Columns::at(const Maze& maze, Cell cell) {
    if (cell.column < 0 || cell.row < 0 || cell.column > maze.columns() || cell.row > maze.rows()) return outside_;
    std::vector<std::optional<Column>>& chunk = chunks_.built()[chunkOf(cell)];
    chunk.resize(std::size_t{kChunkSide} * kChunkSide);
    const int index = cell.row % kChunkSide * kChunkSide + cell.column % kChunkSide;
    std::optional<Column>& known = chunk[static_cast<std::size_t>(index)];
    if (known) return *known;
    Column& column = known.emplace(Column{gapsIn(maze, cell, opacity_, floorsHide_),
                                          opaqueOnEdge(maze, edgeOf(cell, 0), opacity_),
                                          opaqueOnEdge(maze, edgeOf(cell, 3), opacity_),
                                          {}});
    for (cell.storey = 0; cell.storey < opacity_.storeys; ++cell.storey) {
        if (maze.contains(floorOf(cell)) && (cell.storey == 0 || floorHeight(maze, cell))) {
            const HeightRange floor = heightsOf(solidOf(maze, floorOf(cell)));
            // On the rim, it brings the side of the ground outside.
            column.parts.emplace_back(floorOf(cell),
                                      cell.storey > 0 ? floor : HeightRange{-kBeyondAll, std::max(floor.high, 0.0)});
        }
        if (const std::optional<HeightRange> heights = heightsOverFloor(maze, cell))
            column.parts.emplace_back(blockOf(cell), *heights);
    }
    return column;
}

}  // namespace mazewright
