#pragma once

#include "core/level/maze.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// A box that moves in a straight line. Its times are shares of the move.
class MovingBox {
public:
    MovingBox(Vec3 from, Vec3 to, Vec3 halfSize)
        : x_(from.x, to.x, halfSize.x), y_(from.y, to.y, halfSize.y), z_(from.z, to.z, halfSize.z) {}

    /// The part of a time in which it touches a box that stays put.
    LineSpan whileIn(const Bounds& box, LineSpan time) const {
        time = x_.whileIn(box.min.x, box.max.x, time);
        time = y_.whileIn(box.min.y, box.max.y, time);
        return z_.whileIn(box.min.z, box.max.z, time);
    }

    /// Squares on the plan, each of which overlaps its neighbours by `overhang` metres.
    struct Grid {
        Vec2 origin;
        double side = 0;
        double perMetre = 0;  ///< 1 / side.
        double overhang = 0;
    };

    /// Calls `visit(square, time)` once for each of some squares that it is over within a time, row by row in the order
    /// of the move. It leaves out those that it gets to after `limit()`, which may fall meanwhile.
    template <class Limit, class Visit>
    void walk(const Grid& grid, const CellRange& squares, LineSpan time, Limit limit, Visit visit) const {
        z_.walk(grid, grid.origin.z, squares.first.row, squares.last.row, time, limit, [&](int row, LineSpan inRow) {
            x_.walk(grid, grid.origin.x, squares.first.column, squares.last.column, inRow, limit,
                    [&](int column, LineSpan inSquare) {
                        visit(Cell{column, row}, inSquare);
                    });
        });
    }

private:
    class Axis {
    public:
        Axis(double from, double to, double half)
            : from_(from),
              move_(to - from),
              inverse_(std::abs(move_) < 1e-30 ? std::copysign(1e30, move_) : 1 / move_),
              half_(half + kBoundsSlack) {}

        LineSpan whileIn(double low, double high, LineSpan time) const {
            const double one = (low - half_ - from_) * inverse_;
            const double other = (high + half_ - from_) * inverse_;
            return {std::max(time.first, std::min(one, other)), std::min(time.last, std::max(one, other))};
        }

        template <class Limit, class Visit>
        void walk(const Grid& grid, double origin, int first, int last, LineSpan time, Limit limit, Visit visit) const {
            const int step = inverse_ < 0 ? -1 : 1;
            const double rear = (from_ + move_ * time.first - step * (half_ + grid.overhang) - origin) * grid.perMetre;
            // Written so that any number, NaN too, gives an index.
            int index = rear > first ? static_cast<int>(std::min<double>(rear, last)) : first;
            for (; index >= first && index <= last; index += step) {
                const double low = origin + index * grid.side - grid.overhang;
                const LineSpan inside = whileIn(low, low + grid.side + 2 * grid.overhang, time);
                if (inside.first > std::min(time.last, limit())) return;
                if (!inside.empty()) visit(index, inside);
            }
        }

    private:
        double from_;
        double move_;
        double inverse_;
        double half_;
    };

    Axis x_;
    Axis y_;
    Axis z_;
};

}  // namespace mazewright
