#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/shared.h"
#include "core/base/vector.h"

namespace mazewright {

constexpr int kMaxMazeSide = 2048;  ///< Cells.

struct Cell {
    int column = 0;
    int row = 0;
    auto operator<=>(const Cell&) const = default;
};

/// The cells from `first` to `last`, both included.
struct CellRange {
    Cell first;
    Cell last{-1, -1};

    bool empty() const { return last.column < first.column || last.row < first.row; }
    bool operator==(const CellRange&) const = default;
};

/// A cell holds a block and the walls on its north and west edges. The maze's south and east rims
/// are the north edges of one more row and the west edges of one more column.
enum class Layer : std::uint8_t { Block, NorthEdge, WestEdge };
constexpr std::array kLayers{Layer::Block, Layer::NorthEdge, Layer::WestEdge};

/// A place where a wall or block can stand.
struct Site {
    Layer layer = Layer::Block;
    int column = 0;
    int row = 0;
    auto operator<=>(const Site&) const = default;
};

/// What stands at a site: kOpen, kPlain, or a letter of the legend.
using Mark = char;
constexpr Mark kOpen = '.';
constexpr Mark kPlain = '#';

/// An entry of the legend. What is left out comes from the maze.
struct Style {
    std::optional<std::string> material;
    std::optional<double> height;  ///< Metres. A block of height 0 is a patch of floor.
    bool operator==(const Style&) const = default;
};

/// The grid of walls and blocks. Copies share the rows that neither has changed.
class Maze {
public:
    Vec2 origin;
    double cell = 2;
    double wallHeight = 3;
    double wallThickness = 0.2;
    std::string material = "brick";
    std::optional<std::string> ceiling;
    std::map<Mark, Style> legend;

    Maze() { reset(1, 1); }
    Maze(int columns, int rows) { reset(columns, rows); }

    /// Takes a new size with every site open. The other fields stay.
    void reset(int columns, int rows);
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    bool contains(Site site) const {
        return site.column >= 0 && site.row >= 0 && site.column < columns_ + (site.layer == Layer::WestEdge ? 1 : 0) &&
               site.row < rows_ + (site.layer == Layer::NorthEdge ? 1 : 0);
    }
    /// Sites outside the maze are open.
    Mark at(Site site) const {
        return contains(site) ? marks(site.layer, site.row)[static_cast<std::size_t>(site.column)] : kOpen;
    }
    /// One whole row of a layer, west to east.
    const std::string& marks(Layer layer, int row) const {
        return *(*layers_[static_cast<std::size_t>(layer)])[static_cast<std::size_t>(row)];
    }
    void set(Site site, Mark mark);

    /// Metres; 0 for an open site or a patch of floor.
    double heightOf(Mark mark) const;
    /// Metres; the height of the tallest wall or block that it can have.
    double tallest() const;
    const std::string& materialOf(Mark mark) const;
    bool isSolid(Site site) const { return heightOf(at(site)) > 0; }

    Area area() const { return {origin, cornerOf({columns_, rows_})}; }
    /// The north-west corner.
    Vec2 cornerOf(Cell place) const { return origin + Vec2{place.column * cell, place.row * cell}; }
    Vec2 centreOf(Cell place) const { return origin + Vec2{(place.column + 0.5) * cell, (place.row + 0.5) * cell}; }
    /// The answer may lie outside the maze.
    Cell cellAt(Vec2 place) const;
    /// The cells whose sites can reach into an area, with the extra row and column that hold the rims.
    CellRange cellsNear(const Area& region) const;

    bool operator==(const Maze&) const = default;

private:
    int columns_ = 0;
    int rows_ = 0;
    std::array<Shared<std::vector<Shared<std::string>>>, kLayers.size()> layers_;
};

/// In reading order.
template <class Visit>
void forEachCell(const CellRange& cells, Visit visit) {
    for (int row = cells.first.row; row <= cells.last.row; ++row) {
        for (int column = cells.first.column; column <= cells.last.column; ++column) visit(Cell{column, row});
    }
}

/// Calls `visit(site, mark)` for each site of these cells that is not open.
template <class Visit>
void forEachMark(const Maze& maze, const CellRange& cells, Visit visit) {
    for (const Layer layer : kLayers) {
        forEachCell(cells, [&](Cell cell) {
            const Site site{layer, cell.column, cell.row};
            if (const Mark mark = maze.at(site); mark != kOpen) visit(site, mark);
        });
    }
}

}  // namespace mazewright
