#pragma once

#include <memory>

#include "core/base/budget.h"
#include "core/physics/collision_world.h"

namespace mazewright::analysis {

/// A top that may bear the body somewhere in a square.
struct Ledge {
    Area area;
    HeightRange heights;  ///< Of the feet on it.
    double slope = 0;
    double crest = 0;     ///< The height of all of the top.
    bool isWhole = true;  ///< No solid on it has taken any of its area.
};

/// A run of heights that may be free somewhere in a square.
struct Shaft {
    std::uint32_t square = 0;
    HeightRange heights;
    std::uint32_t firstLedge = 0;
    std::uint32_t endLedge = 0;
    bool isFloored = false;  ///< One level top bears the body all over its bottom.
};

/// A rectangle of places for a centre.
struct Square {
    Area area;
    Cell cell;
    Cell part;  ///< Its column and row within the cell.
    std::uint32_t firstShaft = 0;
    std::uint32_t endShaft = 0;
};

/// The space of a level as columns over small squares, on the generous side: a height is ruled out only if a solid is
/// in the way all over the square, and a top counts if it is under any part. Cells are worked out when first asked for.
class ShaftGrid {
public:
    /// Where else a cell is to be cut along one axis.
    using MoreLines = std::function<std::vector<double>(const Area& cell, double Vec2::*axis)>;

    /// For the feet of a body; or, with a shape of no size, for a point. The world and the budget must outlive it.

    ShaftGrid(const CollisionWorld& world, BodyShape shape, std::vector<double> doors, const Budget& budget,
              MoreLines moreLines = {});

    /// These three are good until the next `forEach`, which may work out more cells.
    const Square& square(std::uint32_t number) const { return squares_[number]; }
    const Shaft& shaft(std::uint32_t number) const { return shafts_[number]; }
    const Ledge& ledge(std::uint32_t number) const { return ledges_[number]; }
    std::size_t shaftCount() const { return shafts_.size(); }
    std::size_t ledgeCount() const { return ledges_.size(); }

    /// Calls `visit(shaft)` with the numbers of those whose squares touch an area.
    template <class Visit>
    void forEachShaftIn(const Area& area, Visit visit);

    /// The same for the shafts that share a side with one, at some height.
    template <class Visit>
    void forEachShaftBeside(std::uint32_t number, Visit visit);

private:
    struct Grid {
        std::array<std::vector<double>, 2> lines;  ///< Along x and z, with the cell's own edges.
        std::uint32_t firstSquare = 0;

        int count(std::size_t axis) const { return static_cast<int>(lines.at(axis).size()) - 1; }
        std::uint32_t squareAt(Cell part) const {
            return firstSquare + static_cast<std::uint32_t>(part.row * count(0) + part.column);
        }
    };

    const Grid& gridOf(Cell cell);
    std::vector<double> linesOf(const Area& cell, double Vec2::*axis, const std::vector<Obstacle>& column) const;
    void addLedges(Shaft& shaft, const std::vector<Ledge>& ledges, const std::vector<const Solid*>& partial);
    void addSquare(Square square, const std::vector<Obstacle>& column);

    /// A square's shafts are in order of height, so a tall building takes hardly longer.
    template <class Visit>
    void forEachShaftOf(std::uint32_t number, HeightRange heights, Visit visit) const {
        const std::uint32_t end = squares_[number].endShaft;
        const auto first = std::partition_point(shafts_.begin() + squares_[number].firstShaft, shafts_.begin() + end,
                                                [&](const Shaft& each) { return each.heights.high < heights.low; });
        for (auto each = static_cast<std::uint32_t>(first - shafts_.begin());
             each < end && shafts_[each].heights.low <= heights.high; ++each)
            visit(each);
    }

    const CollisionWorld& world_;
    const Maze& maze_;
    BodyShape shape_;
    std::vector<double> doors_;
    const Budget& budget_;
    MoreLines moreLines_;
    std::vector<std::unique_ptr<Grid>> grids_;  ///< For each cell, row by row.
    std::vector<Square> squares_;
    std::vector<Shaft> shafts_;
    std::vector<Ledge> ledges_;
};

template <class Visit>
void ShaftGrid::forEachShaftIn(const Area& area, Visit visit) {
    const CellRange cells{maze_.cellAt(maze_.area().nearest(area.min)), maze_.cellAt(maze_.area().nearest(area.max))};
    forEachCell(cells, [&](Cell cell) {
        if (cell.column >= maze_.columns() || cell.row >= maze_.rows()) return;
        const Grid& grid = gridOf(cell);
        forEachCell({{0, 0}, {grid.count(0) - 1, grid.count(1) - 1}}, [&](Cell part) {
            if (squares_[grid.squareAt(part)].area.overlaps(area))
                forEachShaftOf(grid.squareAt(part), {-HUGE_VAL, HUGE_VAL}, visit);
        });
    });
}

template <class Visit>
void ShaftGrid::forEachShaftBeside(std::uint32_t number, Visit visit) {
    const HeightRange heights = shafts_[number].heights;
    const Square own = squares_[shafts_[number].square];
    const Grid& grid = gridOf(own.cell);
    for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const Cell part{own.part.column + way.column, own.part.row + way.row};
        const Cell cell{own.cell.column + way.column, own.cell.row + way.row};
        if (part.column >= 0 && part.row >= 0 && part.column < grid.count(0) && part.row < grid.count(1)) {
            forEachShaftOf(grid.squareAt(part), heights, visit);
        } else if (maze_.contains({Layer::Block, cell.column, cell.row})) {
            const Grid& next = gridOf(cell);
            const std::size_t along = way.column == 0 ? 0 : 1;
            const int edge = way.column + way.row > 0 ? 0 : next.count(1 - along) - 1;
            const auto axis = along == 0 ? &Vec2::x : &Vec2::z;
            for (int each = 0; each < next.count(along); ++each) {
                const std::uint32_t other = next.squareAt(along == 0 ? Cell{each, edge} : Cell{edge, each});
                const Area& area = squares_[other].area;
                if (area.min.*axis < own.area.max.*axis && own.area.min.*axis < area.max.*axis)
                    forEachShaftOf(other, heights, visit);
            }
        }
    }
}

}  // namespace mazewright::analysis
