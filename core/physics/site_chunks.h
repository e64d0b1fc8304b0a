#pragma once

#include "core/base/budget.h"
#include "core/level/chunk.h"
#include "core/level/solid.h"
#include "core/physics/moving_box.h"

namespace mazewright {

/// The broad phase for a maze's walls, blocks, floors and ceilings, on all storeys. They are filed by cell, in chunks
/// that are built when a query first reaches them. Level ground is a plane, and is left out.
class SiteChunks {
public:
    struct Entry {
        Site site;
        Solid solid;
    };

    /// A query spends from the budget, if there is one.
    SiteChunks(const Maze& maze, const Budget* budget);

    /// Calls `visit(entry)` once for each solid whose bounds a box touches before `limit()`, which may fall meanwhile.
    /// The first ones come roughly first, so a long ray that is stopped early costs no more than a short one.
    template <class Limit, class Visit>
    void forEachAlong(const Maze& maze, const MovingBox& box, LineSpan time, Limit limit, Visit visit);

    /// Calls `visit(entry)` once for each solid of the cells near an area.
    template <class Visit>
    void forEachNear(const Maze& maze, const Area& area, Visit visit);

    void drop(Chunk chunk);
    std::size_t builtCount() const;

private:
    struct Built {
        std::vector<Entry> entries;                                       ///< By cell, in reading order.
        MovingBox::Grid cells;                                            ///< With as much overhang as those have.
        std::array<std::uint32_t, kChunkSide * kChunkSide + 1> starts{};  ///< Of each cell's entries.

        /// Of the cells in a row from one to a column of the same chunk.
        std::span<const Entry> between(Cell first, int lastColumn) const {
            const auto side = static_cast<std::size_t>(kChunkSide);
            const std::size_t row = static_cast<std::size_t>(first.row) % side * side;
            return {entries.data() + starts[row + static_cast<std::size_t>(first.column) % side],
                    entries.data() + starts[row + static_cast<std::size_t>(lastColumn) % side + 1]};
        }
    };

    /// Good until the next call.
    const Built& at(const Maze& maze, Chunk chunk) {
        if (budget_ != nullptr) budget_->spend();
        const std::unique_ptr<Built>& slot = slots_[slotOf(chunk)];
        return slot ? *slot : build(maze, chunk);
    }
    const Built& build(const Maze& maze, Chunk chunk);
    std::size_t slotOf(Chunk chunk) const {
        const int slot = chunk.row * (last_.column + 1) + chunk.column;
        return static_cast<std::size_t>(slot);
    }

    const Budget* budget_;
    Chunk last_;
    MovingBox::Grid cells_;
    MovingBox::Grid chunks_;
    std::vector<std::unique_ptr<Built>> slots_;
    std::size_t builtBytes_ = 0;
};

template <class Limit, class Visit>
void SiteChunks::forEachAlong(const Maze& maze, const MovingBox& box, LineSpan time, Limit limit, Visit visit) {
    constexpr std::size_t kFewEntries = 12;  // They are sooner tried one by one than found by their cells.
    const auto offer = [&](std::span<const Entry> entries) {
        for (const Entry& entry : entries) {
            if (!box.whileIn(boundsOf(entry.solid), {0, limit()}).empty()) visit(entry);
        }
    };
    box.walk(chunks_, {{}, {last_.column, last_.row}}, time, limit, [&](Cell place, LineSpan inChunk) {
        const Chunk chunk{place.column, place.row};
        const Built& built = at(maze, chunk);
        if (built.entries.size() <= kFewEntries) return offer(built.entries);
        box.walk(built.cells, chunk.cells(), inChunk, limit,
                 [&](Cell cell, LineSpan /*inCell*/) { offer(built.between(cell, cell.column)); });
    });
}

template <class Visit>
void SiteChunks::forEachNear(const Maze& maze, const Area& area, Visit visit) {
    const auto cellAt = [&](Vec2 place) {
        const Vec2 cells = (place - cells_.origin) * cells_.perMetre;
        const auto index = [](double part, int last) {
            return part > 0 ? static_cast<int>(std::min<double>(part, last)) : 0;
        };
        return Cell{index(cells.x, maze.columns()), index(cells.z, maze.rows())};
    };
    const Area covered = area.grown(cells_.overhang + kBoundsSlack);
    const Cell first = cellAt(covered.min);
    const Cell last = cellAt(covered.max);
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column;) {
            const Chunk chunk = chunkOf(cell);
            const int lastColumn = std::min(last.column, chunk.cells().last.column);
            for (const Entry& entry : at(maze, chunk).between(cell, lastColumn)) visit(entry);
            cell.column = lastColumn + 1;
        }
    }
}

}  // namespace mazewright
