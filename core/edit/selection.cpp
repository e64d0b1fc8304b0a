#include "core/edit/selection.h"

#include "core/base/heading.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/edit/regions.h"

namespace mazewright {
namespace {

bool holdsStart(const Selection& selection) {
    return std::count(selection.subjects.begin(), selection.subjects.end(), Subject{Part::Player}) > 0;
}

/// The maze may have shrunk since the region was chosen.
std::optional<CellRange> regionInMaze(const Maze& maze, const std::optional<CellRange>& region) {
    if (!region || region->first.storey >= maze.storeyCount() || clippedTo(maze, *region).empty()) return std::nullopt;
    return clippedTo(maze, *region);
}

CellRange cellsFrom(Cell first, int columns, int rows) {
    return {first, {first.column + columns - 1, first.row + rows - 1, first.storey}};
}

CellRange shiftedCells(const Maze& maze, const CellRange& cells, Vec2 offset) {
    const auto whole = [&](double metres) {
        return static_cast<int>(std::clamp(std::round(metres / maze.cell), -2.0 * kMaxMazeSide, 2.0 * kMaxMazeSide));
    };
    return cellsFrom({cells.first.column + whole(offset.x), cells.first.row + whole(offset.z), cells.first.storey},
                     columnsOf(cells), rowsOf(cells));
}

CellRange pushedInto(const Maze& maze, const CellRange& cells) {
    return cellsFrom({std::max(std::min(cells.first.column, maze.columns() - columnsOf(cells)), 0),
                      std::max(std::min(cells.first.row, maze.rows() - rowsOf(cells)), 0), cells.first.storey},
                     columnsOf(cells), rowsOf(cells));
}

bool isWholeMaze(const Maze& maze, const Selection& selection, const CellRange& region) {
    return region == allCellsOf(maze) && selection.storeys >= maze.storeyCount();
}

SelectionEdit carryRegion(const Level& level, const Selection& selection, const CellRange& from, const CellRange& to,
                          double turn, bool mirrored) {
    Maze maze = level.maze;
    const std::vector<CellRange> regions = regionsOf(maze, selection);
    if (isWholeMaze(maze, selection, from)) {
        maze.reset(columnsOf(to), rowsOf(to));
    } else {
        for (const CellRange& region : regions) {
            clearRegion(maze, region);
            levelRegion(maze, region);
            if (selection.beneath) stampRegion(maze, *selection.beneath, region, motionOfCells(region, region));
        }
    }
    const Maze beneath = maze;
    for (const CellRange& region : regions)
        stampRegion(maze, level.maze, region, motionOfCells(from, to, turn, mirrored));

    Patch patch = patchBetween(level.maze, maze);
    patch.append(carrySubjects(level, selection.subjects,
                               {areaOf(maze, from).centre(), areaOf(maze, to).centre(), turn, mirrored, 1,
                                to.first.storey - from.first.storey}));
    return {std::move(patch), {selection.subjects, clippedTo(maze, to), beneath, selection.storeys}};
}

/// A point that is the same before and after the turn, so that repeated turns do not drift. The middle of the
/// bounds is one only for quarter turns, where it is the better choice, since it keeps things on the grid.
Vec2 pivotOf(const Level& level, const Selection& selection, double turn) {
    std::vector<Vec2> places;
    for (const Entity& entity : selectedEntities(level, selection)) places.push_back(placed(entity).at);
    if (holdsStart(selection)) places.push_back(level.player.at);
    if (places.empty()) return {};
    if (std::fmod(turn, 90) == 0) return extentOf(places).centre();
    Vec2 sum;
    for (const Vec2 place : places) sum = sum + place;
    return sum / static_cast<double>(places.size());
}

SelectionEdit turnSelection(const Level& level, const Selection& selection, double degrees, bool mirrored) {
    const auto region = regionInMaze(level.maze, selection.region);
    const double turn = wrapHeading(region ? std::round(degrees / 90) * 90 : degrees);
    if (turn == 0 && !mirrored) return {{}, selection};
    if (!region) {
        const Vec2 pivot = pivotOf(level, selection, turn);
        return {carrySubjects(level, selection.subjects, {pivot, pivot, turn, mirrored}), {selection.subjects}};
    }
    CellRange to = *region;
    if (turn == 90 || turn == 270) {
        // Halving toward zero lets the next quarter turn take back the odd half cell.
        const int shift = (columnsOf(to) - rowsOf(to)) / 2;
        const Cell first{to.first.column + shift, to.first.row - shift, to.first.storey};
        to = isWholeMaze(level.maze, selection, to)
                 ? cellsFrom({}, rowsOf(to), columnsOf(to))
                 : pushedInto(level.maze, cellsFrom(first, rowsOf(to), columnsOf(to)));
    }
    return carryRegion(level, selection, *region, to, turn, mirrored);
}

}  // namespace

Selection selectionOfCells(const Level& level, const CellRange& cells) {
    const auto region = regionInMaze(level.maze, cells);
    if (!region) return {};
    return {subjectsIn(level, areaOf(level.maze, *region).grown(kPlaceSlack), region->first.storey), region};
}

Selection selectionOfAll(const Level& level) {
    Selection selection{{}, allCellsOf(level.maze), {}, level.maze.storeyCount()};
    forEachEntity(level, [&](const auto& entity, std::size_t) { selection.subjects.push_back(subjectOf(entity)); });
    selection.subjects.push_back({Part::Player});
    return selection;
}

std::vector<CellRange> regionsOf(const Maze& maze, const Selection& selection) {
    std::vector<CellRange> regions;
    std::optional<CellRange> region = regionInMaze(maze, selection.region);
    for (; region && std::ssize(regions) < selection.storeys; region = regionInMaze(maze, region)) {
        regions.push_back(*region);
        region->last.storey = ++region->first.storey;
    }
    return regions;
}

std::vector<Cell> floorsOf(const Maze& maze, const Selection& selection) {
    std::vector<Cell> cells;
    std::ranges::copy_if(selection.floors, std::back_inserter(cells),
                         [&](Cell cell) { return maze.contains(floorOf(cell)); });
    for (const CellRange& region : regionsOf(maze, selection)) {
        forEachCell(region, [&](Cell cell) {
            if (!selection.floors.contains(cell)) cells.push_back(cell);
        });
    }
    return cells;
}

bool holdsFloor(const Selection& selection, Cell cell) {
    const std::optional<CellRange>& region = selection.region;
    return selection.floors.contains(cell) ||
           (region && isWithin(cell, *region) && cell.storey >= region->first.storey &&
            cell.storey < region->first.storey + selection.storeys);
}

std::vector<Entity> selectedEntities(const Level& level, const Selection& selection) {
    const auto serials = serialsOf(selection.subjects);
    std::vector<Entity> entities;
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        if (serials.contains(entity.serial)) entities.emplace_back(entity);
    });
    return entities;
}

SelectionEdit moveSelection(const Level& level, const Selection& selection, Vec2 offset) {
    const auto region = regionInMaze(level.maze, selection.region);
    if (!region) return {moveSubjects(level, selection.subjects, offset), {selection.subjects}};
    const CellRange to = pushedInto(level.maze, shiftedCells(level.maze, *region, offset));
    if (to == *region) return {{}, selection};
    return carryRegion(level, selection, *region, to, 0, false);
}

SelectionEdit rotateSelection(const Level& level, const Selection& selection, double degrees) {
    return turnSelection(level, selection, degrees, false);
}

SelectionEdit liftSelection(const Level& level, const Selection& selection, int storeys) {
    const auto keepInside = [&](int storey) {
        storeys = std::clamp(storeys, -storey, level.maze.storeyCount() - 1 - storey);
    };
    for (const Entity& entity : selectedEntities(level, selection)) keepInside(placed(entity).storey);
    if (holdsStart(selection)) keepInside(level.player.storey);
    const std::vector<CellRange> regions = regionsOf(level.maze, selection);
    for (const CellRange& region : regions) keepInside(region.first.storey);
    if (storeys == 0) return {{}, selection};
    if (regions.empty()) return {carrySubjects(level, selection.subjects, {.storeys = storeys}), {selection.subjects}};
    CellRange to = regions.front();
    to.last.storey = to.first.storey += storeys;
    return carryRegion(level, selection, regions.front(), to, 0, false);
}

SelectionEdit mirrorSelection(const Level& level, const Selection& selection, Flip flip) {
    return turnSelection(level, selection, flip == Flip::EastWest ? 0 : 180, true);
}

SelectionEdit duplicateSelection(const Level& level, const Selection& selection, Vec2 offset, Random& random) {
    const auto region = regionInMaze(level.maze, selection.region);
    Maze maze = level.maze;
    Motion motion{.to = offset};
    std::optional<CellRange> copy;
    if (region) {
        const CellRange to = shiftedCells(maze, *region, offset);
        for (const CellRange& each : regionsOf(maze, selection))
            stampRegion(maze, level.maze, each, motionOfCells(*region, to));
        motion = {maze.cornerOf(region->first), maze.cornerOf(to.first)};
        copy = regionInMaze(maze, to);
    }
    std::vector<Entity> entities = selectedEntities(level, selection);
    for (Entity& entity : entities) motion.carry(recordOf(entity));
    if (region) dropOutside(entities, maze.area());
    SelectionEdit edit = addAsNew(level, std::move(entities), random);
    edit.patch.append(patchBetween(level.maze, maze));
    edit.selection.region = copy;
    edit.selection.storeys = selection.storeys;
    edit.selection.beneath = level.maze;
    return edit;
}

Patch deleteSelection(const Level& level, const Selection& selection) {
    Maze maze = level.maze;
    for (const CellRange& region : regionsOf(maze, selection)) {
        clearRegion(maze, region);
        levelRegion(maze, region);
    }
    Patch patch = patchBetween(level.maze, maze);
    patch.append(removeEntities(level, selection.subjects));
    return patch;
}

}  // namespace mazewright
