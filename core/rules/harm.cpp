#include "core/rules/harm.h"

namespace mazewright {

double damageUnder(const Maze& maze, Vec3 feet) {
    constexpr double kOnTop = 1e-4;  // Metres.
    const Cell cell = maze.cellAt(onFloor(feet), storeyAt(maze, feet));
    const Site site{Layer::Block, cell.column, cell.row, cell.storey};
    const double damage = maze.styleOf(maze.at(site)).damage;
    if (damage == 0) return 0;
    const std::optional<double> floor = floorHeight(maze, cell);
    const auto isAt = [&](double height) { return std::abs(feet.y - height) <= kOnTop; };
    return (floor && isAt(*floor)) || (maze.isSolid(site) && isAt(solidOf(maze, site).top)) ? damage : 0;
}

bool hasHarmfulFloor(const Maze& maze) {
    return std::ranges::any_of(maze.legend,
                               [&](const auto& entry) { return entry.second.damage > 0 && maze.uses(entry.first); });
}

bool hasAttackers(const Level& level) {
    return std::ranges::any_of(*level.targets, [](const Target& target) { return target.attack.weapon.has_value(); });
}

}  // namespace mazewright
