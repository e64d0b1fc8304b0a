#include "core/light/light_scene.h"

#include "core/edit/regions.h"
#include "core/level/ceiling.h"
#include "core/level/outline.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostAreas = 64;

/// Calls `visit` for the items of both lists that lie between their common start and end, and differ.
template <class T>
void forEachDifference(std::span<const T> before, std::span<const T> after, auto visit) {
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
        if (index < std::min(before.size(), after.size()) && before[index] == after[index]) continue;
        if (index < before.size()) visit(before[index]);
        if (index < after.size()) visit(after[index]);
    }
}

/// Many areas become the one that holds them all.
void addArea(std::vector<Area>& areas, Area area) {
    if (areas.size() == kMostAreas) {
        for (const Area& other : areas) area = area.joined(other);
        areas.clear();
    }
    areas.push_back(area);
}

}  // namespace

Vec3 sharesOf(Color color) { return Vec3{1.0 * color.red(), 1.0 * color.green(), 1.0 * color.blue()} / 255; }

bool hasFullLighting(const Level& level) {
    const Lighting lighting = level.settings.environment.lighting;
    return lighting == Lighting::Full || (lighting == Lighting::Auto && !level.lights->empty());
}

Daylight daylightOf(const Environment& environment, bool isFull) {
    constexpr double kSunGain = 1.3;  // Makes up for the light of the sky that walls keep off.
    const Sky sky = skyOf(environment);
    const Vec3 zenith = sharesOf(sky.zenith);
    const double strength = isFull ? std::min(2 * std::max({zenith.x, zenith.y, zenith.z}), 1.0) : 1;
    const Vec3 dark = isFull ? sharesOf(environment.ambient) : Vec3{};
    const Vec3 open = sharesOf(sky.ambient) * strength;
    return {{std::max(open.x, dark.x), std::max(open.y, dark.y), std::max(open.z, dark.z)},
            sharesOf(sky.sunlight) * strength * (isFull ? kSunGain : 1),
            directionOf(Aim{environment.sunHeading, environment.sunHeight}),
            dark};
}

LightScene lightSceneOf(const Level& level, std::set<std::string> clear, const std::vector<bool>& openDoors) {
    constexpr double kPropShare = 0.7;  // Of its box, on the plan: so much lies within a barrel.
    // Off the grid, so that no ray slips through where two blocks touch at a corner.
    const Vec3 nudge = Vec3{0.37, 0.21, 0.59} * (level.maze.cell * 1e-4);
    LightScene scene{level.maze, std::move(clear), {}, {}, daylightOf(level.settings.environment, true)};
    forEachSolid(level, [&]<class Kind>(const Kind& entity, [[maybe_unused]] std::size_t index, Solid solid) {
        if (solid.halfSize.x <= 0 || std::is_same_v<Kind, Sprite>) return;
        if constexpr (std::is_same_v<Kind, Door>) {
            if ((index < openDoors.size() && openDoors[index]) || scene.clear.contains(entity.material.value_or("")))
                return;
        } else if constexpr (std::is_same_v<Kind, Prop>) {
            solid.halfSize = solid.halfSize * kPropShare;
        } else if constexpr (!std::is_same_v<Kind, Sprite>) {
            if (scene.clear.contains(entity.material)) return;
        }
        scene.casters.push_back({solid, std::is_same_v<Kind, Prop>});
    });
    for (const Light& light : *level.lights) {
        if (light.brightness > 0)
            scene.lamps.push_back(
                {positionOf(level.maze, light) + nudge, sharesOf(light.color) * light.brightness, light.range});
    }
    return scene;
}

double topOf(const LightScene& scene) {
    double top = topOf(scene.maze) + scene.maze.wallThickness;
    for (const Caster& caster : scene.casters) top = std::max(top, caster.solid.top);
    return top;
}

std::vector<Area> areasToRelight(const LightScene& before, const LightScene& after) {
    const Maze& maze = after.maze;
    const Patch patch = patchBetween(before.maze, maze);
    const auto* sites = patch.empty() ? nullptr : std::get_if<std::vector<SiteChange>>(&patch.changes.front());
    if (before.daylight != after.daylight || before.clear != after.clear || (!patch.empty() && sites == nullptr) ||
        before.maze.isLevel(0) != maze.isLevel(0) || before.maze.hasOwnCeilings() != maze.hasOwnCeilings())
        return {Area{}.grown(std::numeric_limits<double>::infinity())};

    std::vector<Area> rebuilt;
    for (const SiteChange& change : sites != nullptr ? std::span(*sites) : std::span<const SiteChange>()) {
        const Cell cell = cellOf(change.site);
        addArea(rebuilt, areaOf(maze, {cell, cell}).grown(2 * maze.cell + maze.wallThickness));
    }
    forEachDifference<Caster>(before.casters, after.casters,
                              [&](const Caster& caster) { addArea(rebuilt, caster.solid.bounds()); });
    std::vector<Area> areas;
    forEachDifference<Lamp>(before.lamps, after.lamps, [&](const Lamp& lamp) { addArea(areas, lamp.reach()); });
    if (rebuilt.empty()) return areas;

    // The sides of holes go far down.
    const double lowest = maze.floorMarks(0).contains(kHole) ? groundBottomOf(maze) : floorRangeOf(maze).low;
    const Vec3 toSun = after.daylight.toSun;
    const Vec2 shadow = onFloor(toSun) * ((std::min(lowest, 0.0) - std::max(topOf(before), topOf(after))) / toSun.y);
    for (const Area& area : rebuilt)
        addArea(areas, area.grown((kSkyReach + 1) * maze.cell).joined({area.min + shadow, area.max + shadow}));
    for (const Lamp& lamp : after.lamps) {
        if (std::ranges::any_of(rebuilt, [&](const Area& area) { return area.overlaps(lamp.reach()); }))
            addArea(areas, lamp.reach());
    }
    return areas;
}

}  // namespace mazewright
