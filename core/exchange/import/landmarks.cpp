#include "core/exchange/import/landmarks.h"

#include "core/exchange/import/flood.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"
#include "core/level/solid.h"

namespace mazewright {
namespace {

bool readsBefore(Cell a, Cell b) { return std::pair(a.row, a.column) < std::pair(b.row, b.column); }

/// The cells along each gap in the border. A gap may run round a corner.
std::vector<std::vector<Cell>> borderOpenings(const Maze& maze, const CellRange& cells) {
    std::vector<std::vector<Cell>> openings;
    bool wasOpen = false;
    Cell cell = cells.first;
    for (std::size_t side = 0; side < kSides; ++side) {
        const int count = side % 2 == 0 ? columnsOf(cells) : rowsOf(cells);
        for (int index = 0; index < count; ++index) {
            if (index > 0) cell = stepped(cell, turned(side, 1));
            const bool isOpen = isFree(maze, cell) && !maze.isSolid(edgeOf(cell, side));
            if (isOpen && !wasOpen) openings.emplace_back();
            if (isOpen) openings.back().push_back(cell);
            wasOpen = isOpen;
        }
    }
    // The walk began and ended at the north-west corner, perhaps in the middle of a gap.
    if (openings.size() > 1 && wasOpen && !maze.isSolid(edgeOf(cells.first, 0))) {
        openings.front().insert(openings.front().end(), openings.back().begin(), openings.back().end());
        openings.pop_back();
    }
    for (auto& opening : openings) std::sort(opening.begin(), opening.end(), readsBefore);
    return openings;
}

/// Without a free margin, if what is inside that is walled in and is a good part of the maze.
CellRange cellsWithinBorder(const Maze& maze) {
    CellRange built;
    for (int row = 0; row < maze.rows(); ++row) {
        const std::string& marks = maze.marks(Layer::Block, row);
        if (marks.find_first_not_of(kOpen) == std::string::npos) continue;
        built = grownTo(built, {static_cast<int>(marks.find_first_not_of(kOpen)), row});
        built = grownTo(built, {static_cast<int>(marks.find_last_not_of(kOpen)), row});
    }
    const CellRange all = allCellsOf(maze);
    const bool hasMargin = !built.empty() && built.first.column > 0 && built.first.row > 0 &&
                           built.last.column < all.last.column && built.last.row < all.last.row;
    if (!hasMargin || 3 * columnsOf(built) * rowsOf(built) < maze.columns() * maze.rows()) return all;
    std::size_t open = 0;
    for (const std::vector<Cell>& opening : borderOpenings(maze, built)) open += opening.size();
    return 5 * static_cast<int>(open) < columnsOf(built) + rowsOf(built) ? built : all;
}

void markOpenings(const Maze& room, MazeDraft& draft) {
    auto openings = borderOpenings(room, cellsWithinBorder(room));
    if (openings.size() != 2) return;
    if (readsBefore(openings[1].front(), openings[0].front())) std::swap(openings[0], openings[1]);
    const auto middle = [](const std::vector<Cell>& opening) { return opening[(opening.size() - 1) / 2]; };
    draft.start = middle(openings[0]);
    draft.level.exits.edit().push_back(exitIn(room, middle(openings[1])));
}

void markStatedEnds(const Maze& room, MazeDraft& draft) {
    for (const auto& [start, exit, line] : draft.statedEnds) {
        if (start == exit || !isFree(room, start) || !isFree(room, exit)) continue;
        draft.start = start;
        if (draft.level.exits->empty()) draft.level.exits.edit().push_back(exitIn(room, exit));
        const QString message = Files::tr(
            "these numbers are taken for a start in column %1, row %2 and an exit in "
            "column %3, row %4, counted from 0; if that is wrong, drag them");
        return draft.warn(message.arg(start.column).arg(start.row).arg(exit.column).arg(exit.row), line);
    }
}

Cell firstFreeCell(const Maze& maze) {
    const CellRange cells = cellsWithinBorder(maze);
    for (int row = cells.first.row; row <= cells.last.row; ++row) {
        for (int column = cells.first.column; column <= cells.last.column; ++column) {
            if (isFree(maze, {column, row})) return {column, row};
        }
    }
    return {};
}

/// The heading of the longest clear view into the maze.
double openHeading(const Maze& maze, Cell start) {
    std::array<int, kSides> views{};
    for (std::size_t side = 0; side < kSides; ++side) {
        for (Cell cell = start; leadsOn(maze, cell, side); cell = stepped(cell, side)) ++views[side];
    }
    return 90.0 * static_cast<double>(std::max_element(views.begin(), views.end()) - views.begin());
}

/// The maze with a block on each cell whose centre lies in a box, for finding room for the start.
Maze withBoxesAsBlocks(const Level& level) {
    Maze maze = level.maze;
    int cellsLeft = 4 * kMaxMazeSide * kMaxMazeSide;  // Heaps of huge boxes would take hours.
    for (const Box& box : *level.boxes) {
        const Solid solid = solidOf(maze, box);
        const CellRange cells = maze.cellsNear(solid.bounds());
        for (int row = cells.first.row; row <= std::min(cells.last.row, maze.rows() - 1); ++row) {
            for (int column = cells.first.column; column <= std::min(cells.last.column, maze.columns() - 1); ++column) {
                if (--cellsLeft < 0) return maze;
                const Vec2 centre = maze.centreOf({column, row});
                if (distance(solid.nearest(centre), centre) < 1e-6) maze.set({Layer::Block, column, row}, kPlain);
            }
        }
    }
    return maze;
}

}  // namespace

void placePlayer(MazeDraft& draft) {
    Level& level = draft.level;
    const Maze room = withBoxesAsBlocks(level);
    const bool isMarked = draft.start.has_value();
    if (!draft.start) markStatedEnds(room, draft);
    if (!draft.start && level.exits->empty() && level.targets->empty()) markOpenings(room, draft);
    if (!draft.start) {
        draft.start = firstFreeCell(room);
        draft.warn(Files::tr("no start is marked, so the player starts in the first free cell"));
    }
    if (!isFree(room, *draft.start)) draft.warn(Files::tr("the start lies in a block or a box; drag it out"));
    const auto leadsOut = [&](std::size_t side) { return leadsOn(room, *draft.start, side); };
    if (isMarked && !level.exits->empty() && std::ranges::none_of(std::array{0U, 1U, 2U, 3U}, leadsOut))
        draft.warn(Files::tr("the start is walled in; if walls and floor are swapped, change the legend (`--legend`)"));
    level.player.at = room.centreOf(*draft.start);
    level.player.facing = draft.facing.value_or(openHeading(room, *draft.start));
}

}  // namespace mazewright
