#pragma once

#include <set>

#include "core/level/level.h"
#include "core/light/probe.h"

namespace mazewright {

// Colours are shares of white in sRGB, with red, green and blue as x, y and z.

Vec3 sharesOf(Color color);

/// Whether the sun and the lights cast shadows.
bool hasFullLighting(const Level& level);

struct Daylight {
    Vec3 sky;  ///< From all round, in the open.
    Vec3 sun;
    Vec3 toSun;
    Vec3 dark;  ///< What is left where nothing shines.

    LightProbe inTheOpen() const { return {toFloats(sky), toFloats(sun), toFloats(toSun)}; }
    bool operator==(const Daylight&) const = default;
};

/// With flat lighting even a black sky gives enough light to see by.
Daylight daylightOf(const Environment& environment, bool isFull);

struct Lamp {
    Vec3 at;
    Vec3 color;  ///< Times its brightness.
    double range = 0;

    Area reach() const { return Area{onFloor(at), onFloor(at)}.grown(range); }
    bool operator==(const Lamp&) const = default;
};

/// An entity's solid that casts shadows.
struct Caster {
    Solid solid;
    bool isHollow = false;  ///< A prop's box: one sees the surfaces inside it, and a lamp there shines out.
    bool operator==(const Caster&) const = default;
};

/// All that the light in a level depends on.
struct LightScene {
    Maze maze;
    std::set<std::string> clear;  ///< The materials that let light through.
    std::vector<Caster> casters;
    std::vector<Lamp> lamps;
    Daylight daylight;
};

/// Doors past the end of `openDoors` are shut.
LightScene lightSceneOf(const Level& level, std::set<std::string> clear, const std::vector<bool>& openDoors = {});

/// Metres; no solid reaches higher.
double topOf(const LightScene& scene);

/// Cells that a ray toward the sky is followed for. From there it goes straight up.
constexpr double kSkyReach = 6;

/// The parts of the plan outside which both scenes have the same light.
std::vector<Area> areasToRelight(const LightScene& before, const LightScene& after);

}  // namespace mazewright
