#include "core/edit/ramps.h"

#include "core/edit/climbing.h"
#include "core/edit/entities.h"
#include "core/edit/regions.h"

namespace mazewright {
namespace {

void openOver(Maze& maze, const Player& player, const Solid& ramp, int storey) {
    constexpr double kSpare = 0.2;  // Metres over the head.
    const double half = maze.cell / 2;
    const double reach = half * (std::abs(ramp.forward.x) + std::abs(ramp.forward.z));
    // The body is lifted as soon as its disc reaches the foot, with most of it still under the cell before.
    Solid approach = ramp;
    approach.centre = ramp.centre - ramp.forward * player.radius;
    approach.halfSize.z += player.radius;
    for (int above = storey + 1; above < maze.storeyCount(); ++above) {
        std::set<Cell> cut;
        forEachCell(clippedTo(maze, maze.cellsNear(approach.bounds(), above)), [&](Cell cell) {
            const Vec2 centre = maze.centreOf(cell);
            const Solid floor = solidOf(maze, floorOf(cell));
            if (!floor.bounds().grown(-1e-3).contains(approach.nearest(centre))) return;
            const Vec2 onAxis = ramp.centre + ramp.forward * dot(centre - ramp.centre, ramp.forward);
            const double head = ramp.topUnder(onAxis + ramp.forward * (reach + 2 * player.radius)) + player.height;
            if (floor.top > ramp.topUnder(onAxis - ramp.forward * reach) + 1e-6 && floor.bottom < head + kSpare)
                cut.insert(cell);
        });
        for (const Cell cell : cut) {
            maze.set(floorOf(cell), kHole);
            maze.set(blockOf(cell), kOpen);
            for (std::size_t side = 0; side < kSides; ++side) {
                if (cut.contains(stepped(cell, side))) maze.set(edgeOf(cell, side), kOpen);
            }
        }
    }
}

/// The cells that a ramp runs over.
struct Lane {
    CellRange cells;
    std::size_t side = 0;  ///< Toward which it climbs.
    double bottom = 0;
    double top = 0;
};

Lane laneBetween(const Level& level, Cell from, Cell to) {
    constexpr double kFreeSlope = 0.25;
    constexpr double kSteepestFitted = 45;  // Degrees.
    const Maze& maze = level.maze;
    const Cell way{to.column - from.column, to.row - from.row};
    const bool runsAcross = std::abs(way.column) >= std::abs(way.row);
    const std::size_t side = runsAcross ? (way.column > 0 ? 1 : 3) : (way.row > 0 ? 2 : 0);
    const int apart = std::abs(runsAcross ? way.column : way.row);
    const double bottom = groundOf(maze, from);
    const double top = groundOf(maze, to);
    if (top <= bottom) {
        const double rises = std::max(std::round((apart + 1) * maze.cell * kFreeSlope / maze.rise), 1.0);
        return {rangeBetween(from, to), side, bottom, bottom + rises * maze.rise};
    }

    // The drag may have gone on over the high floor.
    int run = apart;
    while (to.storey == from.storey && run > 1 && floorHeight(maze, steppedBy(to, side, run - apart - 1)) == top) --run;
    const Cell last = steppedBy(to, side, run - apart - 1);
    const double steepest = std::tan(toRadians(std::min(level.player.maxSlope, kSteepestFitted))) * (1 + 1e-9);
    const std::size_t back = turned(side, 2);
    for (; top - bottom > steepest * run * maze.cell; ++run, from = stepped(from, back)) {
        if (!leadsOn(maze, from, back) || floorHeight(maze, stepped(from, back)) != bottom) break;
    }
    return {rangeBetween(from, last), side, bottom, top};
}

void clearLane(Maze& maze, const Lane& lane, int landing) {
    forEachCell(lane.cells, [&](Cell cell) {
        if (maze.isSolid(blockOf(cell))) maze.set(blockOf(cell), kOpen);
        const int rises = static_cast<int>(std::lround((lane.bottom - maze.elevationOf(cell.storey)) / maze.rise));
        if (floorHeight(maze, cell) > lane.bottom) maze.set(floorOf(cell), markOfRises(rises));
        for (std::size_t side = 0; side < kSides; ++side) {
            if (isWithin(stepped(cell, side), lane.cells)) maze.set(edgeOf(cell, side), kOpen);
        }
    });
    forEachCell(sideOf(lane.cells, lane.side), [&](Cell cell) {
        cell.storey = landing;
        const Cell beyond = stepped(cell, lane.side);
        if (!maze.contains(floorOf(beyond)) || std::abs(groundOf(maze, beyond) - lane.top) > 1e-6) return;
        maze.set(edgeOf(cell, lane.side), kOpen);
        if (maze.at(floorOf(beyond)) == kHole) maze.set(floorOf(beyond), kOpen);
    });
}

}  // namespace

int stepsFor(double height) {
    constexpr double kRiser = 0.2;  // Metres.
    return static_cast<int>(std::clamp(std::round(height / kRiser), 2.0, 200.0));
}

Ramp spanning(const Maze& maze, Ramp ramp, double bottom, double top) {
    ramp.elevation = tidiedMetres(bottom - groundAt(maze, ramp.at, ramp.storey));
    ramp.size.y = std::clamp(tidiedMetres(top - bottom), 0.001, 100000.0);
    return ramp;
}

std::optional<FittedRamp> fitRamp(const Level& level, Cell from, Cell to, Ramp look) {
    if (!level.maze.contains(floorOf(from)) || !level.maze.contains(floorOf(to))) return std::nullopt;
    if (from.column == to.column && from.row == to.row) return std::nullopt;
    if (groundOf(level.maze, from) > groundOf(level.maze, to)) std::swap(from, to);
    const Lane lane = laneBetween(level, from, to);

    Maze maze = level.maze;
    clearLane(maze, lane, to.storey);
    const Area area = areaOf(maze, lane.cells);
    const Vec2 size = tidied(area.size());
    look.at = tidied(area.centre());
    look.storey = from.storey;
    look.facing = 90 * static_cast<double>(lane.side);
    look.size = lane.side % 2 == 0 ? Vec3{size.x, 1, size.z} : Vec3{size.z, 1, size.x};
    if (look.steps > 0) look.steps = stepsFor(lane.top - lane.bottom);
    FittedRamp fitted{spanning(maze, look, lane.bottom, lane.top), {}};
    openOver(maze, level.player, solidOf(maze, fitted.ramp), from.storey);

    Patch patch = addEntity(level, fitted.ramp);
    if (patch.empty()) return std::nullopt;
    patch.append(patchBetween(level.maze, maze));
    fitted.patch = withClimbing(level, std::move(patch));
    return fitted;
}

Patch cutOpening(const Level& level, const Ramp& ramp) {
    Maze maze = level.maze;
    openOver(maze, level.player, solidOf(maze, ramp), ramp.storey);
    return patchBetween(level.maze, maze);
}

}  // namespace mazewright
