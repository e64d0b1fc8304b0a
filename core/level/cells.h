#pragma once

#include "core/level/maze.h"

namespace mazewright {

/// The sides of a cell are numbered clockwise from the north, like those of a box.
constexpr std::size_t kSides = 4;

constexpr std::size_t turned(std::size_t side, std::size_t quarters) { return (side + quarters) % kSides; }

/// The neighbour on one side of a cell.
constexpr Cell stepped(Cell cell, std::size_t side) {
    constexpr std::array<Cell, kSides> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return {cell.column + kSteps[side].column, cell.row + kSteps[side].row, cell.storey};
}

constexpr Cell steppedBy(Cell cell, std::size_t side, int steps) {
    const Cell way = stepped({}, side);
    return {cell.column + way.column * steps, cell.row + way.row * steps, cell.storey};
}

/// The edge on one side of a cell.
constexpr Site edgeOf(Cell cell, std::size_t side) {
    return {side % 2 == 0 ? Layer::NorthEdge : Layer::WestEdge, cell.column + (side == 1 ? 1 : 0),
            cell.row + (side == 2 ? 1 : 0), cell.storey};
}

constexpr Site blockOf(Cell cell) { return {Layer::Block, cell.column, cell.row, cell.storey}; }
constexpr Site floorOf(Cell cell) { return {Layer::Floor, cell.column, cell.row, cell.storey}; }
constexpr Site ceilingOf(Cell cell) { return {Layer::Ceiling, cell.column, cell.row, cell.storey}; }
/// The cell that holds a site.
constexpr Cell cellOf(Site site) { return {site.column, site.row, site.storey}; }

/// Whether a cell lies in the maze and holds no solid block.
inline bool isFree(const Maze& maze, Cell cell) { return maze.contains(blockOf(cell)) && !maze.isSolid(blockOf(cell)); }
/// Whether nothing parts a cell from a free neighbour.
inline bool leadsOn(const Maze& maze, Cell cell, std::size_t side) {
    return isFree(maze, stepped(cell, side)) && !maze.isSolid(edgeOf(cell, side));
}

/// The rectangle with these two in its corners, on the storey of the first.
constexpr CellRange rangeBetween(Cell one, Cell other) {
    return {{std::min(one.column, other.column), std::min(one.row, other.row), one.storey},
            {std::max(one.column, other.column), std::max(one.row, other.row), one.storey}};
}

constexpr int columnsOf(const CellRange& cells) { return cells.last.column - cells.first.column + 1; }
constexpr int rowsOf(const CellRange& cells) { return cells.last.row - cells.first.row + 1; }

constexpr bool isWithin(Cell cell, const CellRange& cells) {
    return cell.column >= cells.first.column && cell.column <= cells.last.column && cell.row >= cells.first.row &&
           cell.row <= cells.last.row;
}

/// Whether a site is one of the edges round a rectangle of cells.
constexpr bool isOnBorder(Site site, const CellRange& cells) {
    assert(isWithin({site.column, site.row}, {cells.first, {cells.last.column + 1, cells.last.row + 1}}));
    if (site.layer == Layer::NorthEdge) return site.row == cells.first.row || site.row == cells.last.row + 1;
    return site.layer == Layer::WestEdge && (site.column == cells.first.column || site.column == cells.last.column + 1);
}

inline CellRange allCellsOf(const Maze& maze, int storey = 0) {
    return {{0, 0, storey}, {maze.columns() - 1, maze.rows() - 1, storey}};
}

/// The part of a rectangle that lies in the maze. It may be empty.
inline CellRange clippedTo(const Maze& maze, const CellRange& cells) {
    return {{std::max(cells.first.column, 0), std::max(cells.first.row, 0), cells.first.storey},
            {std::min(cells.last.column, maze.columns() - 1), std::min(cells.last.row, maze.rows() - 1),
             cells.first.storey}};
}

inline Area areaOf(const Maze& maze, const CellRange& cells) {
    return {maze.cornerOf(cells.first), maze.cornerOf({cells.last.column + 1, cells.last.row + 1})};
}

/// Visits the blocks of these cells, and the edges between and round them, once each.
template <class Visit>
void forEachSite(const CellRange& cells, Visit visit) {
    if (cells.empty()) return;
    for (const Layer layer : kLayers) {
        const Cell last{cells.last.column + (layer == Layer::WestEdge ? 1 : 0),
                        cells.last.row + (layer == Layer::NorthEdge ? 1 : 0)};
        forEachCell({cells.first, last}, [&](Cell cell) { visit(Site{layer, cell.column, cell.row, cell.storey}); });
    }
}

/// The cells along one side of a rectangle, inside it.
constexpr CellRange sideOf(CellRange cells, std::size_t side) {
    if (side == 0) cells.last.row = cells.first.row;
    if (side == 1) cells.first.column = cells.last.column;
    if (side == 2) cells.first.row = cells.last.row;
    if (side == 3) cells.last.column = cells.first.column;
    return cells;
}

}  // namespace mazewright
