#pragma once

#include "core/base/random.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"

namespace mazewright {

/// The rectangle that a generator builds on. It starts with nothing inside its border, and must end with all its
/// free cells joined to each other.
struct Plot {
    Level level;  ///< A working copy.
    CellRange cells;
    bool isWhole = true;  ///< It is the whole level, so it needs a start and a goal.
    GenerateOptions options;
    std::stop_token stop;
    Random random{options.seed};
    std::vector<bool> reserved = std::vector<bool>(size());  ///< Cells to keep free: gates, and where things stand.
    std::vector<Entity> newEntities = {};
    std::set<Cell> leftOut = {};  ///< Cells of the rectangle that are no part of the plot.

    Maze& maze() { return level.maze; }
    const Maze& maze() const { return level.maze; }
    bool stopped() const { return stop.stop_requested(); }

    std::size_t size() const { return static_cast<std::size_t>(std::int64_t{columnsOf(cells)} * rowsOf(cells)); }
    bool contains(Cell cell) const { return isWithin(cell, cells) && !leftOut.contains(cell); }
    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>((cell.row - cells.first.row) * columnsOf(cells) + cell.column -
                                        cells.first.column);
    }
    Cell randomCell();
    Vec2 centreOf(Cell cell) const;

    bool isFree(Cell cell) const { return !maze().isSolid(blockOf(cell)); }
    /// Whether a side of a cell leads to another cell of the plot.
    bool leadsOn(Cell cell, std::size_t side) const {
        return contains(stepped(cell, side)) && maze().at(edgeOf(cell, side)) == kOpen;
    }
    bool isDeadEnd(Cell cell) const;
    void open(Cell cell, std::size_t side) { maze().set(edgeOf(cell, side), kOpen); }
    /// Walls each cell off from the others.
    void wallEveryCell();
    /// Walls the border.
    void fence(Mark mark);

    /// One of the sides of a cell whose neighbour lies in the plot and passes `accept(side)`, if there is any.
    template <class Accept>
    std::optional<std::size_t> randomSide(Cell cell, Accept accept) {
        std::array<std::size_t, kSides> sides{};
        std::size_t count = 0;
        for (std::size_t side = 0; side < kSides; ++side) {
            if (contains(stepped(cell, side)) && accept(side)) sides[count++] = side;
        }
        if (count == 0) return std::nullopt;
        return sides[random.next() % count];
    }

    /// Removes one item at random, which disturbs the order.
    template <class Item>
    Item draw(std::vector<Item>& items) {
        assert(!items.empty());
        std::swap(items[random.next() % items.size()], items.back());
        const Item item = items.back();
        items.pop_back();
        return item;
    }
};

}  // namespace mazewright
