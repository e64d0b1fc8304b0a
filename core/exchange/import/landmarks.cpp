#include "core/exchange/import/landmarks.h"

#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// North, east, south and west: a quarter turn apart.
constexpr std::array<Cell, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool isFreeCell(const Maze& maze, Cell cell) {
    const Site site{Layer::Block, cell.column, cell.row};
    return maze.contains(site) && !maze.isSolid(site);
}

bool hasWallAt(const Maze& maze, Cell cell, Cell side) {
    return maze.isSolid({side.row == 0 ? Layer::WestEdge : Layer::NorthEdge, cell.column + std::max(side.column, 0),
                         cell.row + std::max(side.row, 0)});
}

bool readsBefore(Cell a, Cell b) { return std::pair(a.row, a.column) < std::pair(b.row, b.column); }

/// The cells along each gap in the border. A gap may run round a corner.
std::vector<std::vector<Cell>> borderOpenings(const Maze& maze) {
    std::vector<std::vector<Cell>> openings;
    bool wasOpen = false;
    Cell cell;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const Cell along = kSides[(side + 1) % kSides.size()];
        const int count = along.row == 0 ? maze.columns() : maze.rows();
        for (int index = 0; index < count; ++index) {
            if (index > 0) cell = {cell.column + along.column, cell.row + along.row};
            const bool isOpen = isFreeCell(maze, cell) && !hasWallAt(maze, cell, kSides[side]);
            if (isOpen && !wasOpen) openings.emplace_back();
            if (isOpen) openings.back().push_back(cell);
            wasOpen = isOpen;
        }
    }
    // The walk began and ended at the north-west corner, perhaps in the middle of a gap.
    if (openings.size() > 1 && wasOpen && !hasWallAt(maze, {}, kSides.front())) {
        openings.front().insert(openings.front().end(), openings.back().begin(), openings.back().end());
        openings.pop_back();
    }
    for (auto& opening : openings) std::sort(opening.begin(), opening.end(), readsBefore);
    return openings;
}

Landmarks marksFromOpenings(const Maze& maze) {
    auto openings = borderOpenings(maze);
    if (openings.size() != 2) return {};
    if (readsBefore(openings[1].front(), openings[0].front())) std::swap(openings[0], openings[1]);
    const auto middle = [](const std::vector<Cell>& opening) { return opening[(opening.size() - 1) / 2]; };
    return {middle(openings[0]), {middle(openings[1])}};
}

Cell firstFreeCell(const Maze& maze) {
    for (int row = 0; row < maze.rows(); ++row) {
        for (int column = 0; column < maze.columns(); ++column) {
            if (isFreeCell(maze, {column, row})) return {column, row};
        }
    }
    return {};
}

/// The heading of the longest clear view into the maze.
double openHeading(const Maze& maze, Cell start) {
    std::array<int, kSides.size()> views{};
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        for (Cell cell = start; !hasWallAt(maze, cell, kSides[side]); ++views[side]) {
            cell = {cell.column + kSides[side].column, cell.row + kSides[side].row};
            if (!isFreeCell(maze, cell)) break;
        }
    }
    return 90.0 * static_cast<double>(std::max_element(views.begin(), views.end()) - views.begin());
}

}  // namespace

Result<ReadLevel> levelAround(Maze maze, Landmarks marks, const ImportFile& file, Warnings warnings) {
    if (marks.exits.size() > kMaxEntities) {
        return refusal(
            Files::tr("the maze has %1 exits, and the limit is %2 entities").arg(marks.exits.size()).arg(kMaxEntities));
    }
    if (!marks.start && marks.exits.empty()) marks = marksFromOpenings(maze);
    if (!marks.start) {
        marks.start = firstFreeCell(maze);
        warnings.push_back(diagnostic(Files::tr("no start is marked, so the player starts in the first free cell")));
    }
    maze.cell = file.options.cell.value_or(maze.cell);

    Level level;
    level.settings.name = file.name.toStdString();
    level.player.at = maze.centreOf(*marks.start);
    level.player.facing = openHeading(maze, *marks.start);
    for (const Cell cell : marks.exits) {
        Exit& exit = level.exits.edit().emplace_back();
        exit.at = maze.centreOf(cell);
        exit.radius = std::min(exit.radius, maze.cell / 2);  // Or it could be reached from the next cell.
    }
    if (maze.cell - maze.wallThickness <= 2 * level.player.radius) {
        warnings.push_back(
            diagnostic(Files::tr("the player does not fit in cells this small; lower `player.radius` "
                                 "and `maze.wall_thickness`")));
    }
    level.maze = std::move(maze);
    return ReadLevel{std::move(level), nullptr, std::move(warnings)};
}

}  // namespace mazewright
