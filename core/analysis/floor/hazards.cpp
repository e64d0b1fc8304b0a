#include "core/analysis/floor/hazards.h"

#include "core/analysis/floor/relief.h"
#include "core/physics/collision_world.h"
#include "core/rules/harm.h"

namespace mazewright::analysis {
namespace {

/// Metres a second.
double usualSpeedOf(const Level& level) {
    constexpr double kBriskDrive = 8;
    return level.player.mover == Mover::Walk ? topSpeedOf(level) : std::min(topSpeedOf(level), kBriskDrive);
}

}  // namespace

double harmAt(const Level& level, Vec3 feet) {
    if (!level.player.health) return 0;
    const double damage = damageUnder(level.maze, feet);
    return damage > 0 ? damage / *level.player.health / std::max(usualSpeedOf(level), kSkin) : 0;
}

double harmAlong(const Level& level, const std::vector<Vec3>& line) {
    constexpr double kSamplesInCell = 8;
    double harm = 0;
    for (std::size_t end = 1; end < line.size(); ++end) {
        const double metres = distance(onFloor(line[end - 1]), onFloor(line[end]));
        const int samples = static_cast<int>(std::ceil(metres / level.maze.cell * kSamplesInCell));
        for (int sample = 0; sample < samples; ++sample)
            harm += harmAt(level, mix(line[end - 1], line[end], (sample + 0.5) / samples)) * metres / samples;
    }
    return harm;
}

double berthOf(const Level& level) {
    constexpr double kLeast = 0.1;
    return std::min(kLeast + usualSpeedOf(level) * level.settings.physics.tickSeconds(), level.maze.cell / 4);
}

bool isNearHarm(const Level& level, Vec3 feet, double metres) {
    const Maze& maze = level.maze;
    const int storey = storeyAt(maze, feet);
    const Vec2 half{metres, metres};
    bool isNear = false;
    forEachCell({maze.cellAt(onFloor(feet) - half, storey), maze.cellAt(onFloor(feet) + half, storey)}, [&](Cell cell) {
        isNear = isNear || maze.styleOf(maze.at({Layer::Block, cell.column, cell.row, storey})).damage > 0;
    });
    return isNear;
}

}  // namespace mazewright::analysis
