#include "core/edit/entities.h"
#include "core/edit/regions.h"
#include "core/generate/builders.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

constexpr double kLotPitch = 16;      // Metres from lot to lot. A tower is as high as that, and half as wide.
constexpr double kLeastLotPitch = 4;  // Metres; leaves 2 m streets.
constexpr double kBuiltShare = 0.2;

/// The classic city's night, car and trailing camera.
void makeClassicDrive(Level& level) {
    Settings& settings = level.settings;
    settings.environment = {.fog = FogRange{32, 64}, .fogColor = Color{0}, .sky = "night", .floor = "asphalt"};
    settings.physics.tickRate = 30;
    settings.movers.car = {.accel = 14.0625,
                           .brake = 28.125,
                           .steer = 4,
                           .maxSpeed = 46.875,
                           .maxReverse = 3.75,
                           .overspeedDrag = 1.538799,
                           .friction = 5.625,
                           .crashKeep = 0.25};
    FollowTuning& follow = settings.cameras.follow;
    follow.fov = 90;
    follow.nearDistance = 1;
    follow.leash = 4;
    follow.catchUp = 1.875;
    follow.coast = 3.160815;
    follow.climb = 7.5;
    follow.height = follow.minHeight = 0.75;
    follow.maxHeight = 32;

    Player& player = level.player;
    player.mover = Mover::Car;
    player.camera = Rig::Follow;
    player.radius = 0.6;
    player.height = 0.7;  // Low enough for that camera to see over.
    player.eyeHeight = 0.6;
    level.maze.cell = kLotPitch;
    level.maze.ceiling.reset();
}

/// The start is in the middle, facing north along a clear lot, and the exit in a corner.
void placeDriveEnds(Plot& plot) {
    const Cell last = plot.cells.last;
    const Cell start{(last.column + 1) / 2, (last.row + 1) / 2};
    plot.level.player.at = plot.centreOf(start);
    plot.level.player.facing = 0;
    plot.reserved[plot.indexOf(start)] = true;
    plot.reserved[plot.indexOf(stepped(start, 0))] = true;
    const bool east = plot.random.chance(0.5) && last.column > start.column;
    placeExit(plot, {east ? last.column : 0, 0});
}

/// In cells. In a small region the lots shrink, so that there are several.
int lotSideIn(const Plot& plot) {
    const double cell = plot.maze().cell;
    const int fitting = std::min(columnsOf(plot.cells), rowsOf(plot.cells)) / 5;
    return std::max(std::min(static_cast<int>(std::round(kLotPitch / cell)), fitting),
                    static_cast<int>(std::ceil(kLeastLotPitch / cell)));
}

void buildHighRise(Plot& plot, const CellRange& lot) {
    bool isVacant = true;
    forEachCell(lot, [&](Cell cell) { isVacant = isVacant && !plot.reserved[plot.indexOf(cell)]; });
    if (!isVacant) return;
    const Area ground = areaOf(plot.maze(), lot);
    const Vec2 size = tidied(ground.size());
    Box tower;
    tower.at = tidied(ground.centre());
    tower.size = {size.x / 2, size.x, size.x / 2};
    tower.material = "facade";
    tower.roof = "roof";
    plot.newEntities.emplace_back(tower);
}

}  // namespace

Result<void> buildCity(Plot& plot) {
    if (plot.isWhole) {
        makeClassicDrive(plot.level);
        plot.fence(markForStyle(plot.maze(), {"concrete", 1}, 'B'));
        placeDriveEnds(plot);
    }
    // Targets come first, so that their lots stay empty.
    if (auto targets = placeTargets(plot, [](Cell) { return true; }); !targets) return targets;
    const int side = lotSideIn(plot);
    const CellRange& cells = plot.cells;
    for (int row = cells.first.row; row + side - 1 <= cells.last.row && !plot.stopped(); row += side) {
        for (int column = cells.first.column; column + side - 1 <= cells.last.column; column += side) {
            if (plot.random.chance(kBuiltShare))
                buildHighRise(plot, {{column, row, cells.first.storey}, {column + side - 1, row + side - 1}});
        }
    }
    return {};
}

}  // namespace mazewright
