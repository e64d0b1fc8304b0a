#include "core/analysis/reasons/relief_prospect.h"

#include <unordered_set>

#include "core/analysis/floor/polygon.h"
#include "core/analysis/floor/relief.h"
#include "core/analysis/solver/ballistics.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {

ReliefProspect::ReliefProspect(const CollisionWorld& world, const Footing& start, const std::vector<double>& doors,
                               const Budget& budget)
    : level_(world.level()),
      budget_(budget),
      lowest_(std::min(reliefOf(level_).low, start.feet.y)),
      room_(world, shapeOf(level_.player), doors, budget),
      body_(level_, room_, {start.feet}, budget),
      air_(world, {}, doors, budget) {}

bool ReliefProspect::mayEnter(const Exit& exit) {
    const double height = positionOf(level_.maze, exit).y;
    return body_.comesTo(exit.at, exit.radius, {height - kTouchHeight, height + kTouchHeight});
}

/// Fills the air outward from the target, as high as a shot goes, until it finds the rim or the player.
Obstruction ReliefProspect::enclosureOf(const Target& target, double size, double highest) {
    const std::vector<Vec2> track = trackOf(target);
    if (!std::ranges::all_of(track, [&](Vec2 place) { return level_.maze.area().grown(-size).contains(place); }))
        return Obstruction::None;
    const double middle = positionOf(level_.maze, target).y;
    std::vector<std::uint32_t> found;
    std::unordered_set<std::uint32_t> seen;
    for (std::size_t end = 1; end < track.size(); ++end) {
        air_.forEachShaftIn(Area::between(track[end - 1], track[end]).grown(size), [&](std::uint32_t number) {
            const Shaft& shaft = air_.shaft(number);
            const double beside =
                distanceBetween(polygonOf(air_.square(shaft.square).area), track[end - 1], track[end]);
            const double above = std::max({shaft.heights.low - middle, middle - shaft.heights.high, 0.0});
            if (std::hypot(beside, above) <= size && seen.insert(number).second) found.push_back(number);
        });
    }
    if (found.empty()) return Obstruction::Buried;

    const Area inner = level_.maze.area().grown(-kSkin);
    const double ankle = eyeRadius(level_);  // The air here is joined to the eye's, wherever the body is.
    for (std::size_t done = 0; done < found.size(); ++done) {
        budget_.spend(8);
        const Shaft shaft = air_.shaft(found[done]);
        const Area area = air_.square(shaft.square).area;
        if (!inner.contains(area.min) || !inner.contains(area.max) ||
            body_.enters(area, {shaft.heights.low - ankle, shaft.heights.high - ankle}))
            return Obstruction::None;
        air_.forEachShaftBeside(found[done], [&](std::uint32_t next) {
            const HeightRange there = air_.shaft(next).heights;
            if (std::max(shaft.heights.low, there.low) <= highest && seen.insert(next).second) found.push_back(next);
        });
    }
    return Obstruction::Enclosed;
}

Obstruction ReliefProspect::obstructionOf(const Target& target, const Weapon& weapon) {
    const Maze& maze = level_.maze;
    const Ballistics ballistics(weapon, level_.settings.physics);
    const double size = target.radius + weapon.radius + patrolOvershoot(target, level_.settings.physics) + kSkin;
    const double middle = positionOf(maze, target).y;
    const double base = std::min(lowest_, middle - size);
    const auto eyeOver = [&](double feet) { return std::max(feet + level_.player.eyeHeight - base, 0.0); };

    // The highest eye that has the target in range.
    const Area track = extentOf(trackOf(target));
    std::optional<double> eye;
    for (const auto& [cell, feet] : body_.peaks()) {
        budget_.spend();
        if (eye >= eyeOver(feet)) continue;
        const Area area{maze.cornerOf(cell), maze.cornerOf({cell.column + 1, cell.row + 1})};
        const Vec2 closest = area.nearest(track.centre());
        if (distance(closest, track.nearest(closest)) <=
            ballistics.farthest(eyeOver(feet), middle - size - base) + size)
            eye = eyeOver(feet);
    }
    if (!eye) return Obstruction::TooFar;

    const double highest = base + ballistics.highest(*eye, middle + size - base);
    if (const Obstruction enclosure = enclosureOf(target, size, highest); enclosure != Obstruction::None)
        return enclosure;
    return middle - size > highest ? Obstruction::TooHigh : Obstruction::None;
}

}  // namespace mazewright::analysis
