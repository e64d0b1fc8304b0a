#include "core/mesh/tiles.h"

#include "core/level/solid.h"
#include "core/mesh/floor_surfaces.h"

namespace mazewright {
namespace {

/// Calls `visit(mark)` once for each mark that a layer has in these cells.
void forEachMarkIn(const Maze& maze, Layer layer, const CellRange& cells, auto visit) {
    std::array<bool, 128> isUsed{};
    const int storey = cells.first.storey;
    for (int row = cells.first.row; row <= cells.last.row && maze.contains({layer, 0, row, storey}); ++row) {
        const std::string_view marks = maze.marks(layer, row, storey);
        for (const Mark mark :
             marks.substr(static_cast<std::size_t>(cells.first.column), static_cast<std::size_t>(columnsOf(cells))))
            isUsed[static_cast<unsigned char>(mark) % isUsed.size()] = true;
    }
    for (auto used = std::ranges::find(isUsed, true); used != isUsed.end();
         used = std::find(used + 1, isUsed.end(), true))
        visit(static_cast<Mark>(used - isUsed.begin()));
}

HeightRange heightsOfCells(const Maze& maze, CellRange cells) {
    const int storey = cells.first.storey;
    // Walls stand on their neighbours' floors, and rise to their ceilings.
    cells = {{std::max(cells.first.column - 1, 0), std::max(cells.first.row - 1, 0), storey},
             {cells.last.column + 1, cells.last.row + 1, storey}};
    const double elevation = maze.elevationOf(storey);
    HeightRange heights{elevation, elevation};
    if (!maze.isLevel(storey)) {
        forEachMarkIn(maze, Layer::Floor, cells, [&](Mark mark) {
            const double floor = elevation + risesOf(mark).value_or(0) * maze.rise;
            heights = joined(heights, {mark == kHole && storey == 0 ? shaftBottomOf(maze) : floor, floor});
        });
    }
    if (storey > 0) heights.low -= maze.slab;
    double tallest = 0;
    for (const Layer layer : kLayers)
        forEachMarkIn(maze, layer, cells, [&](Mark mark) { tallest = std::max(tallest, maze.heightOf(mark)); });
    heights.high += tallest;
    if (!maze.hasOwnCeilings() && !maze.ceiling) return heights;
    forEachMarkIn(maze, Layer::Ceiling, cells, [&](Mark mark) {
        heights.high = std::max(heights.high,
                                elevation + maze.styleOf(mark).height.value_or(maze.wallHeight) + maze.wallThickness);
    });
    return heights;
}

}  // namespace

Tile Tile::round(const Maze& maze) {
    Tile tile;
    while (tile.side <= std::max(maze.columns(), maze.rows())) tile.side *= 2;
    return tile;
}

std::array<Tile, 4> Tile::quarters() const {
    const int half = side / 2;
    const auto at = [&](int across, int down) { return Tile{{first.column + across, first.row + down}, half}; };
    return {at(0, 0), at(half, 0), at(0, half), at(half, half)};
}

CellRange Tile::cells(const Maze& maze, int storey) const {
    return {{first.column, first.row, storey},
            {std::min(first.column + side - 1, maze.columns()), std::min(first.row + side - 1, maze.rows()), storey}};
}

Area Tile::area(const Maze& maze) const {
    const CellRange own = cells(maze);
    const Area inside = areaOf(maze, own).grown(std::max(maze.wallThickness, maze.cell / 2));
    const bool isOnRim =
        first.column == 0 || first.row == 0 || own.last.column + 1 >= maze.columns() || own.last.row + 1 >= maze.rows();
    return inside.grown(isOnRim ? kGroundOutside * maze.cell : 0);
}

bool Tile::isTouchedBy(const Damage& damage, int reach) const {
    const auto isNear = [&](int own, int other) {
        return other + kChunkSide + reach > own && other < own + side + reach;
    };
    return damage.wholeMaze || std::ranges::any_of(damage.chunks, [&](Chunk chunk) {
               return isNear(first.column, chunk.cells().first.column) && isNear(first.row, chunk.cells().first.row);
           });
}

void TileHeights::forget(const Damage& damage) {
    if (damage.wholeMaze) return known_.clear();
    for (const Chunk chunk : damage.chunks) {
        const Cell cell = chunk.cells().first;
        for (int side = kChunkSide; side <= 2 * kMaxMazeSide; side *= 2) {
            const Tile tile{{cell.column / side * side, cell.row / side * side}, side};
            known_.erase(known_.lower_bound({tile, 0}), known_.lower_bound({tile, kMaxStoreys}));
        }
    }
}

HeightRange TileHeights::of(const Maze& maze, const Tile& tile, int storey) {
    if (const auto known = known_.find({tile, storey}); known != known_.end()) return known->second;
    HeightRange heights{maze.elevationOf(storey), maze.elevationOf(storey)};
    if (tile.isChunk()) {
        heights = heightsOfCells(maze, tile.cells(maze, storey));
    } else {
        for (const Tile& quarter : tile.quarters()) {
            if (!quarter.cells(maze).empty()) heights = joined(heights, of(maze, quarter, storey));
        }
    }
    return known_[{tile, storey}] = heights;
}

HeightRange TileHeights::upTo(const Maze& maze, const Tile& tile, int storeys) {
    HeightRange heights;
    for (int storey = 0; storey < storeys; ++storey) heights = joined(heights, of(maze, tile, storey));
    return heights;
}

MarkHeights::MarkHeights(const Maze& maze) {
    heights_.fill(maze.wallHeight);
    heights_.at(kOpen) = 0;
    for (const auto& entry : maze.legend)
        heights_.at(static_cast<unsigned char>(entry.first)) = maze.heightOf(entry.first);
}

}  // namespace mazewright
