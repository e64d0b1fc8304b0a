#include "core/edit/selection.h"

#include "core/base/heading.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/edit/regions.h"
#include "core/level/group_tree.h"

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

bool isWholeMaze(const Maze& maze, const Selection& selection) {
    return regionInMaze(maze, selection.region) == allCellsOf(maze) && selection.storeys >= maze.storeyCount();
}

/// Where a motion of cells takes the selection's own region.
std::optional<CellRange> regionAfter(const Maze& before, const Maze& after, const Selection& selection,
                                     const Motion& motion) {
    const auto region = regionInMaze(before, selection.region);
    if (!region) return std::nullopt;
    const auto moved = [&](Cell cell) {
        return cellOf(motion.site(blockOf({cell.column, cell.row, region->first.storey})));
    };
    return regionInMaze(after, rangeBetween(moved(region->first), moved(region->last)));
}

SelectionEdit carryRegion(const Level& level, const Selection& selection, const CarriedCells& cells,
                          const CellRange& to, double turn, bool mirrored) {
    Maze maze = level.maze;
    const CellRange& from = cells.frame;
    if (isWholeMaze(maze, selection)) {
        maze.reset(columnsOf(to), rowsOf(to));
    } else {
        for (const CellRange& region : cells.parts) {
            clearRegion(maze, region);
            levelRegion(maze, region);
            if (selection.beneath) stampRegion(maze, *selection.beneath, region, motionOfCells(region, region));
        }
    }
    const Maze beneath = maze;
    const Motion motion = motionOfCells(from, to, turn, mirrored);
    for (const CellRange& region : cells.parts) stampRegion(maze, level.maze, region, motion);

    Patch patch = patchBetween(level.maze, maze);
    patch.append(carrySubjects(level, withMembers(level, selection.subjects),
                               {areaOf(maze, from).centre(), areaOf(maze, to).centre(), turn, mirrored, 1,
                                to.first.storey - from.first.storey}));
    return {std::move(patch),
            {selection.subjects, regionAfter(level.maze, maze, selection, motion), beneath, selection.storeys}};
}

SelectionEdit carryThings(const Level& level, const Selection& selection, const Motion& motion) {
    return {carrySubjects(level, withMembers(level, selection.subjects), motion), {selection.subjects}};
}

/// A point that is the same before and after the turn, so that repeated turns do not drift. The middle of the
/// bounds is one only for quarter turns, where it is the better choice, since it keeps things on the grid.
Vec2 pivotOf(const Level& level, const Selection& selection, double turn) {
    const auto serials = serialsOf(selection.subjects);
    std::vector<Vec2> places;
    forEachEntity(level, [&](const Placed& entity, std::size_t) {
        if (serials.contains(entity.serial)) places.push_back(entity.at);
    });
    if (holdsStart(selection)) places.push_back(level.player.at);
    if (places.empty()) return {};
    if (std::fmod(turn, 90) == 0) return extentOf(places).centre();
    Vec2 sum;
    for (const Vec2 place : places) sum = sum + place;
    return sum / static_cast<double>(places.size());
}

/// The groups that lie wholly in some cells, where these things stand.
std::vector<Subject> groupsWithin(const Level& level, const CellRange& region, const std::vector<Subject>& things) {
    const GroupTree tree(level);
    const Group room = groupOfCells(level.maze, region, 1);
    const auto serials = serialsOf(things);
    const auto isInside = [&](Thing thing) {
        return thing.part == partOf<Group>() || serials.contains(placedAt(level, thing).serial);
    };
    std::vector<Subject> groups;
    for (const Group& group : *level.groups) {
        if (group.hasCells() ? liesWithin(level.maze, group, room)
                             : !tree.membersOf(group).empty() && std::ranges::all_of(tree.allIn(group), isInside))
            groups.push_back(subjectOf(group));
    }
    return groups;
}

}  // namespace

SelectionEdit turnSelection(const Level& level, const Selection& selection, double degrees, bool mirrored) {
    const CarriedCells cells = carriedCells(level, selection);
    const double turn = wrapHeading(cells.empty() ? degrees : std::round(degrees / 90) * 90);
    if (turn == 0 && !mirrored) return {{}, selection};
    if (cells.empty()) {
        const Vec2 pivot = pivotOf(level, selection, turn);
        return carryThings(level, selection, {pivot, pivot, turn, mirrored});
    }
    CellRange to = cells.frame;
    if (turn == 90 || turn == 270) {
        // Halving toward zero lets the next quarter turn take back the odd half cell.
        const int shift = (columnsOf(to) - rowsOf(to)) / 2;
        const Cell first{to.first.column + shift, to.first.row - shift, to.first.storey};
        to = isWholeMaze(level.maze, selection) ? cellsFrom({}, rowsOf(to), columnsOf(to))
                                                : pushedInto(level.maze, cellsFrom(first, rowsOf(to), columnsOf(to)));
    }
    return carryRegion(level, selection, cells, to, turn, mirrored);
}

Selection selectionOfCells(const Level& level, const CellRange& cells) {
    const auto region = regionInMaze(level.maze, cells);
    if (!region) return {};
    Selection selection{subjectsIn(level, areaOf(level.maze, *region).grown(kPlaceSlack), region->first.storey),
                        region};
    if (!level.groups->empty())
        std::ranges::move(groupsWithin(level, *region, selection.subjects), std::back_inserter(selection.subjects));
    return selection;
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

CarriedCells carriedCells(const Level& level, const Selection& selection) {
    CarriedCells cells{regionsOf(level.maze, selection), {}};
    const auto serials = level.groups->empty() ? serialsOf({}) : serialsOf(withMembers(level, selection.subjects));
    for (const Group& group : *level.groups) {
        if (!group.hasCells() || !serials.contains(group.serial)) continue;
        std::ranges::move(regionsOf(level.maze, {.region = regionOf(level.maze, group), .storeys = group.storeys}),
                          std::back_inserter(cells.parts));
    }
    if (cells.empty()) return cells;
    Cell first = cells.parts.front().first;
    Cell last = first;
    for (const CellRange& part : cells.parts) {
        first = {std::min(first.column, part.first.column), std::min(first.row, part.first.row),
                 std::min(first.storey, part.first.storey)};
        last = {std::max(last.column, part.last.column), std::max(last.row, part.last.row),
                std::max(last.storey, part.first.storey)};
    }
    cells.frame = rangeBetween(first, last);
    cells.storeys = last.storey - first.storey + 1;
    return cells;
}

std::vector<Entity> selectedEntities(const Level& level, const Selection& selection) {
    const auto serials = serialsOf(withMembers(level, selection.subjects));
    std::vector<Entity> entities;
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        if (serials.contains(entity.serial)) entities.emplace_back(entity);
    });
    return entities;
}

SelectionEdit moveSelection(const Level& level, const Selection& selection, Vec2 offset) {
    const CarriedCells cells = carriedCells(level, selection);
    if (cells.empty())
        return {moveSubjects(level, withMembers(level, selection.subjects), offset), {selection.subjects}};
    const CellRange to = pushedInto(level.maze, shiftedCells(level.maze, cells.frame, offset));
    if (to == cells.frame) return {{}, selection};
    return carryRegion(level, selection, cells, to, 0, false);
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
    const CarriedCells cells = carriedCells(level, selection);
    for (const CellRange& region : cells.parts) keepInside(region.first.storey);
    if (storeys == 0) return {{}, selection};
    if (cells.empty()) return carryThings(level, selection, {.storeys = storeys});
    CellRange to = cells.frame;
    to.last.storey = to.first.storey += storeys;
    return carryRegion(level, selection, cells, to, 0, false);
}

SelectionEdit mirrorSelection(const Level& level, const Selection& selection, Flip flip) {
    return turnSelection(level, selection, flip == Flip::EastWest ? 0 : 180, true);
}

SelectionEdit duplicateSelection(const Level& level, const Selection& selection, Vec2 offset, Random& random) {
    const CarriedCells cells = carriedCells(level, selection);
    Maze maze = level.maze;
    Motion motion{.to = offset};
    std::optional<CellRange> copy;
    if (!cells.empty()) {
        const CellRange to = shiftedCells(maze, cells.frame, offset);
        for (const CellRange& each : cells.parts) stampRegion(maze, level.maze, each, motionOfCells(cells.frame, to));
        motion = {maze.cornerOf(cells.frame.first), maze.cornerOf(to.first)};
        copy = regionAfter(maze, maze, selection, motionOfCells(cells.frame, to));
    }
    std::vector<Entity> entities = selectedEntities(level, selection);
    for (Entity& entity : entities) motion.carry(recordOf(entity));
    if (!cells.empty()) dropOutside(entities, maze.area());
    SelectionEdit edit = addAsNew(level, std::move(entities), random);
    edit.patch.append(patchBetween(level.maze, maze));
    edit.selection.region = copy;
    edit.selection.storeys = selection.storeys;
    edit.selection.beneath = level.maze;
    return edit;
}

Patch deleteSelection(const Level& level, const Selection& selection) {
    Maze maze = level.maze;
    for (const CellRange& region : carriedCells(level, selection).parts) {
        clearRegion(maze, region);
        levelRegion(maze, region);
    }
    Patch patch = patchBetween(level.maze, maze);
    patch.append(removeEntities(level, withMembers(level, selection.subjects)));
    return patch;
}

}  // namespace mazewright
