#include "core/analysis/solver/ballistics.h"

#include <set>

#include "core/analysis/floor/way.h"

namespace mazewright::analysis {

std::vector<Armament> armsOf(const Level& level) {
    std::vector<Armament> arms;
    std::set<std::string> listed;
    for (const std::string& name : obtainableWeapons(level)) {
        const auto found = level.settings.weapons.find(name);
        const Weapon weapon = found == level.settings.weapons.end() ? Weapon{} : found->second;
        if ((weapon.ammo != 0 || !level.pickups->empty()) && listed.insert(name).second) arms.push_back({name, weapon});
    }
    const auto rank = [&](const Armament& arm) {
        return std::pair(arm.weapon.ammo.has_value(), arm.name != level.player.weapon);
    };
    std::stable_sort(arms.begin(), arms.end(), [&](const Armament& a, const Armament& b) { return rank(a) < rank(b); });
    return arms;
}

double rangeOf(const Level& level, const Weapon& weapon, const Target& target, const HeightRange& relief) {
    const double size = target.radius + weapon.radius;
    const double eye = relief.high + level.player.eyeHeight - relief.low;
    return Ballistics(weapon, level.settings.physics)
               .farthest(eye, positionOf(level.maze, target).y - size - relief.low) +
           size;
}

std::vector<Vec2> trackOf(const Target& target) {
    std::vector<Vec2> track{target.at};
    if (target.patrol.speed > 0) track.insert(track.end(), target.patrol.path.begin(), target.patrol.path.end());
    if (target.patrol.loop || track.size() == 1) track.push_back(target.at);
    return track;
}

double roundSeconds(const Target& target) {
    if (target.patrol.path.empty() || target.patrol.speed <= 0) return 0;
    return lengthAlong(trackOf(target)) * (target.patrol.loop ? 1 : 2) / target.patrol.speed;
}

}  // namespace mazewright::analysis
