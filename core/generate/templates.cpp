#include "core/generate/templates.h"

#include "core/edit/climbing.h"
#include "core/edit/entities.h"
#include "core/edit/floors.h"
#include "core/edit/ramps.h"
#include "core/edit/storeys.h"
#include "core/generate/generate.h"

namespace mazewright {
namespace {

Level climbing(Level level) {
    level.player.step = kUsualStep;
    level.player.jump = kUsualJump;
    return level;
}

Level walledRoom(int columns, int rows) { return climbing(emptyLevel(columns, rows)); }

Level openGround(int columns, int rows) {
    Level level = walledRoom(columns, rows);
    level.maze.reset(columns, rows);
    return level;
}

/// The start in the south looks at stairs, which lead north from one cell to another, and on to an exit.
void addClimb(Level& level, Cell from, Cell to) {
    Ramp stairs;
    stairs.steps = 1;
    applyPatch(level, fitRamp(level, from, to, stairs).value_or(FittedRamp{}).patch);
    Exit exit;
    exit.at = level.maze.centreOf({level.maze.columns() - 1, 0});
    exit.storey = to.storey;
    applyPatch(level, addEntity(level, exit));
    level.player.at = level.maze.centreOf({from.column, level.maze.rows() - 1});
    level.player.facing = 0;
}

Level galleryHall(int columns, int rows) {
    constexpr int kRises = 8;
    Level level = walledRoom(columns, rows);
    const int depth = std::clamp(rows / 4, 1, 3);
    const std::vector<Cell> gallery = cellsOf({{0, 0}, {columns - 1, depth - 1}});
    applyPatch(level, raiseFloors(level, gallery, kRises));
    addClimb(level, {columns / 2, depth + 1}, {columns / 2, depth - 1});
    applyPatch(level, addRailings(level, gallery));
    return level;
}

Level twoStoreys(int columns, int rows) {
    Level level = walledRoom(columns, rows);
    applyPatch(level, addStorey(level, 0).value_or(Patch{}));
    const CellRange well{{columns / 2, rows / 2 - 1, 1}, {columns / 2, rows / 2, 1}};
    addClimb(level, {columns / 2, rows / 2}, {columns / 2, rows / 2 - 2, 1});
    applyPatch(level, addRailings(level, cellsOf(well)));
    return level;
}

Level windingMaze(int columns, int rows) {
    Level level = climbing(generateLevel({"backtracker", columns, rows}).value_or(Level{}));
    level.settings.name.clear();
    return level;
}

constexpr std::array<Template, 5> kTemplates{{
    {"Empty room", "One floor with a wall round it.", 1, walledRoom},
    {"Open ground", "One floor under the sky, with nothing on it.", 1, openGround},
    {"Hall with a gallery", "Stairs lead up to a raised gallery with a railing.", 4, galleryHall},
    {"Two storeys", "Stairs lead through an opening to the floor above.", 4, twoStoreys},
    {"Maze", "Winding corridors from the start to an exit. Level > Generate has more kinds.", 2, windingMaze},
}};

}  // namespace

std::span<const Template> templates() { return kTemplates; }

}  // namespace mazewright
