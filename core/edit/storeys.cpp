#include "core/edit/storeys.h"

#include <set>

#include <fmt/format.h>

#include "core/edit/climbing.h"
#include "core/edit/difference.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/edit/ramps.h"

namespace mazewright {
namespace {

struct Rebuilding : EditChain {
    /// Adds `by` to the storey of all that is on `first` or higher.
    void renumber(int first, int by) {
        std::vector<Subject> moved{};
        forEachEntity(level, [&](const auto& entity, std::size_t) {
            if (entity.storey >= first) moved.push_back(subjectOf(entity));
        });
        add(changeEntities(level, moved, [&](Entity& entity) { placed(entity).storey += by; }));
        Player player = level.player;
        if (player.storey >= first) player.storey += by;
        add(replacement(level.player, player));
    }

    void openOverRamps(int storey) {
        const EntityList<Ramp> ramps = level.ramps;
        for (const Ramp& ramp : *ramps) {
            if (ramp.storey == storey) add(cutOpening(level, ramp));
        }
    }
};

void liftStoreys(Maze& maze, int first, double metres) {
    for (int number = first; number < maze.storeyCount(); ++number) {
        std::optional<double>& elevation = maze.storey(number).elevation;
        if (elevation) elevation = tidiedMetres(*elevation + metres);
    }
}

Result<Rebuilding> withStoreyOver(const Level& level, int below, Storey storey) {
    if (level.maze.storeyCount() >= kMaxStoreys)
        return failure(fmt::format("A level has at most {} storeys", kMaxStoreys));
    Maze maze = level.maze;
    storey.elevation.reset();
    liftStoreys(maze, below + 1, maze.wallHeight + maze.slab);
    maze.insertStorey(below + 1, std::move(storey));
    Rebuilding rebuilding{{level}};
    rebuilding.add(replacement(level.maze, maze));
    rebuilding.renumber(below + 1, 1);
    return rebuilding;
}

/// The holes of a storey that are joined to the rim with no wall between: the air round a tower, but no stairwell.
std::set<Cell> openAirOf(const Maze& maze, int storey) {
    std::set<Cell> air;
    std::vector<Cell> ahead;
    const auto enter = [&](Cell cell, std::size_t through) {
        if (maze.contains(floorOf(cell)) && !floorHeight(maze, cell) && !maze.isSolid(edgeOf(cell, through)) &&
            air.insert(cell).second)
            ahead.push_back(cell);
    };
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(allCellsOf(maze), side), [&](Cell cell) { enter({cell.column, cell.row, storey}, side); });
    while (!ahead.empty()) {
        const Cell cell = ahead.back();
        ahead.pop_back();
        for (std::size_t side = 0; side < kSides; ++side) enter(stepped(cell, side), (side + 2) % kSides);
    }
    return air;
}

}  // namespace

Result<Patch> addStorey(const Level& level, int below) {
    Maze fenced = level.maze;
    fenced.storey(0) = fenced.blankStorey();
    for (std::size_t side = 0; side < kSides; ++side) {
        forEachCell(sideOf(allCellsOf(fenced), side), [&](Cell cell) {
            fenced.set(edgeOf(cell, side), level.maze.at(edgeOf({cell.column, cell.row, below}, side)));
        });
    }
    forEachCell(allCellsOf(fenced), [&](Cell cell) {
        const double raised = risesOf(level.maze.at(floorOf({cell.column, cell.row, below}))).value_or(0) * fenced.rise;
        if (raised > 0 && raised + level.player.height > fenced.wallHeight) fenced.set(floorOf(cell), kHole);
    });
    // A hole in the ground is a pit, which may well have a floor over it.
    if (below > 0) {
        for (const Cell cell : openAirOf(level.maze, below)) fenced.set(floorOf({cell.column, cell.row}), kHole);
    }
    Result<Rebuilding> rebuilding = withStoreyOver(level, below, fenced.storey(0));
    if (!rebuilding) return failure(rebuilding.error());
    rebuilding->openOverRamps(below);
    return withClimbing(level, std::move(rebuilding->patch));
}

Result<Patch> copyStorey(const Level& level, int storey, Random& random) {
    std::vector<Entity> copies;
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        if (entity.storey == storey) ++placed(copies.emplace_back(entity)).storey;
    });
    if (entityCount(level) + copies.size() > kMaxEntities)
        return failure(fmt::format("A level holds at most {} entities", kMaxEntities));
    Result<Rebuilding> rebuilding = withStoreyOver(level, storey, level.maze.storey(storey));
    if (!rebuilding) return failure(rebuilding.error());
    rebuilding->add(addAsNew(rebuilding->level, std::move(copies), random).patch);
    rebuilding->openOverRamps(storey);
    return withClimbing(level, std::move(rebuilding->patch));
}

Result<Patch> removeStorey(const Level& level, int storey) {
    if (level.maze.storeyCount() == 1) return failure("A level needs one storey");
    std::vector<Subject> doomed;
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        if (entity.storey == storey) doomed.push_back(subjectOf(entity));
    });
    Rebuilding rebuilding{{level}};
    rebuilding.add(removeEntities(level, doomed));
    rebuilding.renumber(std::max(storey, 1), -1);

    Maze maze = level.maze;
    if (storey + 1 < maze.storeyCount()) {
        const bool isSet = maze.storey(storey).elevation || maze.storey(storey + 1).elevation;
        liftStoreys(maze, storey + 2, level.maze.elevationOf(storey) - level.maze.elevationOf(storey + 1));
        if (isSet) maze.storey(storey + 1).elevation = maze.storey(storey).elevation;
    }
    maze.removeStorey(storey);
    rebuilding.add(replacement(level.maze, maze));
    return std::move(rebuilding.patch);
}

}  // namespace mazewright
