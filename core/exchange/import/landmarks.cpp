#include "core/exchange/import/landmarks.h"

#include "core/exchange/import/leftovers.h"
#include "core/level/cells.h"
#include "core/level/fields.h"
#include "core/level/solid.h"

namespace mazewright {
namespace {

bool readsBefore(Cell a, Cell b) { return std::pair(a.row, a.column) < std::pair(b.row, b.column); }

/// The cells along each gap in the border. A gap may run round a corner.
std::vector<std::vector<Cell>> borderOpenings(const Maze& maze) {
    std::vector<std::vector<Cell>> openings;
    bool wasOpen = false;
    Cell cell;
    for (std::size_t side = 0; side < kSides; ++side) {
        const int count = side % 2 == 0 ? maze.columns() : maze.rows();
        for (int index = 0; index < count; ++index) {
            if (index > 0) cell = stepped(cell, turned(side, 1));
            const bool isOpen = isFree(maze, cell) && !maze.isSolid(edgeOf(cell, side));
            if (isOpen && !wasOpen) openings.emplace_back();
            if (isOpen) openings.back().push_back(cell);
            wasOpen = isOpen;
        }
    }
    // The walk began and ended at the north-west corner, perhaps in the middle of a gap.
    if (openings.size() > 1 && wasOpen && !maze.isSolid(edgeOf({}, 0))) {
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

/// To a micrometre or a millionth of a degree, so that the level file has numbers as people would type them.
double rounded(double number) { return std::round(number * 1e6) / 1e6; }

/// Adds the entity unless one of its values is out of range.
template <class Kind>
void addIfValid(Level& level, Kind entity, Vec2 cells, Leftovers& invalid) {
    entity.at = {rounded(cells.x * level.maze.cell), rounded(cells.z * level.maze.cell)};
    const RecordView record(entity);
    const auto objects = [&](const Field& field) { return field.objection(record.get(field)).has_value(); };
    if (std::ranges::any_of(record.fields(), objects)) return invalid.add(0);
    level.list<Kind>().edit().push_back(std::move(entity));
}

void addTargetsAndBoxes(Level& level, const Landmarks& marks, Warnings& warnings) {
    const Maze& maze = level.maze;
    Leftovers invalid;
    for (const Vec2 place : marks.targets) addIfValid(level, Target(), place, invalid);
    for (const Landmarks::Rectangle& rectangle : marks.boxes) {
        Box box;
        box.size = {rounded(rectangle.size.x * maze.cell), maze.wallHeight, rounded(rectangle.size.z * maze.cell)};
        box.facing = std::fmod(rounded(rectangle.facing), 360);
        box.material = maze.material;
        addIfValid(level, box, rectangle.centre, invalid);
    }
    invalid.report(Files::tr("objects that are too small, too large or too far away are left out (%1 in all)"),
                   warnings);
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

Result<void> checkMazeSize(qint64 columns, qint64 rows, int line) {
    if (std::max(columns, rows) <= kMaxMazeSide) return {};
    return refusal(
        Files::tr("the maze has %1 x %2 cells, and the limit is %3 x %3").arg(columns).arg(rows).arg(kMaxMazeSide),
        line);
}

Result<ReadLevel> levelAround(Maze maze, Landmarks marks, const ImportFile& file, Warnings warnings) {
    if (const std::size_t count = marks.exits.size() + marks.targets.size() + marks.boxes.size();
        count > kMaxEntities) {
        return refusal(
            Files::tr("the maze has %1 exits, targets and boxes, and the limit is 100,000 entities").arg(count));
    }
    maze.cell = file.options.cell.value_or(maze.cell);
    if (std::max(maze.columns(), maze.rows()) * maze.cell > Field::kLimit) {
        return refusal(
            Files::tr("with cells this large the maze is over the limit of 1,000,000 m; choose smaller ones"));
    }
    Level level;
    level.settings.name = file.name.toStdString();
    level.maze = std::move(maze);
    addTargetsAndBoxes(level, marks, warnings);

    const Maze room = withBoxesAsBlocks(level);
    if (!marks.start && marks.exits.empty() && marks.targets.empty()) marks = marksFromOpenings(room);
    if (!marks.start) {
        marks.start = firstFreeCell(room);
        warnings.push_back(diagnostic(Files::tr("no start is marked, so the player starts in the first free cell")));
    }
    level.player.at = room.centreOf(*marks.start);
    level.player.facing = openHeading(room, *marks.start);
    for (const Cell cell : marks.exits) {
        Exit& exit = level.exits.edit().emplace_back();
        exit.at = room.centreOf(cell);
        exit.radius = std::min(exit.radius, room.cell / 2);  // Or it could be reached from the next cell.
    }
    if (room.cell - room.wallThickness <= 2 * level.player.radius) {
        warnings.push_back(
            diagnostic(Files::tr("the player does not fit in cells this small; lower `player.radius` "
                                 "and `maze.wall_thickness`")));
    }
    return ReadLevel{std::move(level), nullptr, std::move(warnings)};
}

}  // namespace mazewright
