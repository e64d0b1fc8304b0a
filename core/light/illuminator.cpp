#include "core/light/illuminator.h"

namespace mazewright {
namespace {

/// Evenly spread over the sky, and along the horizon for what comes in sideways.
const std::vector<Vec3>& skyDirections() {
    static const auto directions = [] {
        constexpr int kLevel = 10;
        constexpr int kRising = 22;
        constexpr double kGoldenAngle = 137.508;
        std::vector<Vec3> all;
        all.reserve(kLevel + kRising);
        for (int index = 0; index < kLevel; ++index) all.push_back(directionOf(Aim{7 + 360.0 * index / kLevel, 0}));
        for (int index = 0; index < kRising; ++index)
            all.push_back(directionOf(Aim{kGoldenAngle * (index + 1), toDegrees(std::asin((index + 0.8) / kRising))}));
        return all;
    }();
    return directions;
}

Vec3 squared(Vec3 color) { return {color.x * color.x, color.y * color.y, color.z * color.z}; }
Vec3 rootOf(Vec3 power) { return {std::sqrt(power.x), std::sqrt(power.y), std::sqrt(power.z)}; }

/// The power at a point on a face that looks at the lamp.
Vec3 fullPowerOf(const Lamp& lamp, double metres) {
    constexpr double kGain = 1.6;
    const double share = metres / lamp.range;
    const double window = std::max(1 - share * share, 0.0);
    return squared(lamp.color * (kGain / (1 + 1.5 * share))) * (window * window * window);
}

/// Bright light levels off below 2, and keeps its hue.
Vec3 exposed(Vec3 light) {
    constexpr double kKnee = 1.1;
    const double over = std::max({light.x, light.y, light.z}) - kKnee;
    return over <= 0 ? light : light * ((kKnee + over / (1 + 1.2 * over)) / (kKnee + over));
}

}  // namespace

std::vector<const Lamp*> Illuminator::lampsNear(Vec3 min, Vec3 max) {
    const double side = kChunkSide * scene_->maze.cell;
    const Area area{onFloor(min), onFloor(max)};
    // Districts overlap, and come in sizes that double, so that any box lies within one.
    const int scale = std::max(std::ilogb(std::max(length(area.size()) / side, 0.5)) + 1, 0);
    const double own = std::ldexp(side, scale);
    const auto index = [&](double metres) { return static_cast<int>(std::clamp(std::floor(metres / own), -1e9, 1e9)); };
    const Cell key{index(area.centre().x), index(area.centre().z), scale};
    const auto [district, isNew] = lampsByDistrict_.try_emplace(key);
    if (isNew) {
        const Vec2 centre = Vec2{key.column + 0.5, key.row + 0.5} * own;
        for (const Lamp& lamp : scene_->lamps) {
            if (lamp.reach().overlaps(Area{centre, centre}.grown(own))) district->second.push_back(&lamp);
        }
    }
    std::vector<const Lamp*> nearby;
    const Occluder box{min, max};
    std::ranges::copy_if(district->second, std::back_inserter(nearby),
                         [&](const Lamp* lamp) { return box.distanceTo(lamp->at) < lamp->range; });
    return nearby;
}

double Illuminator::skyShare(Vec3 point, std::optional<Vec3> normal) {
    constexpr double kBounce = 0.18;  // Walls pass on some of the light that they keep from a point.
    if (scene_->daylight.sky == scene_->daylight.dark) return 0;
    const double cell = scene_->maze.cell;
    // From a little way off, which smooths it, and lets a ceiling see out under lintels.
    const Vec3 off = point + normal.value_or(Vec3{}) * (cell * (normal && normal->y < -0.5 ? 0.45 : 0.15));
    if (normal && !shadows_.blocks(point, off)) point = off;
    double open = 0;
    double all = 0;
    for (const Vec3 direction : skyDirections()) {
        const double facing = normal ? dot(direction, *normal) : 0;
        if (facing < -1e-9) continue;
        const double weight = (facing + 0.2) * (direction.y == 0 ? 0.5 : 1);
        const Vec3 end = point + direction * (kSkyReach * cell);
        all += weight;
        if (!shadows_.blocks(point, end, !normal) && !shadows_.blocksUpward(end, kUp)) open += weight;
    }
    return all == 0 ? 0 : open * (1 + kBounce) / (open + kBounce * all);
}

Vec3 Illuminator::powerOf(const Lamp& lamp, Vec3 point, Vec3 normal) {
    constexpr double kScattered = 0.15;  // The share that a face gets at any slant.
    const Vec3 way = lamp.at - point;
    const double ahead = dot(way, normal);
    if (ahead <= 0 || dot(way, way) >= lamp.range * lamp.range) return {};
    const double metres = length(way);
    return fullPowerOf(lamp, metres) * mix(kScattered, 1.0, ahead / metres);
}

Vec3 Illuminator::lightOn(Vec3 normal, double sky, double sun, Vec3 power) const {
    const Daylight& day = scene_->daylight;
    // As in common.glsl, which lights the ground far from the maze.
    const Vec3 natural = mix(day.dark, day.sky, sky) * (0.88 + 0.12 * normal.y + 0.1 * std::abs(normal.x)) +
                         day.sun * (sun * std::max(dot(normal, day.toSun), 0.0));
    return exposed(power == Vec3{} ? natural : rootOf(squared(natural) + power));
}

Vec3 Illuminator::roughLight(Vec3 point, Vec3 normal) {
    Vec3 power;
    for (const Lamp* lamp : lampsNear(point, point)) {
        const Vec3 given = powerOf(*lamp, point, normal);
        if (given != Vec3{} && !shadows_.blocks(point, lamp->at)) power = power + given;
    }
    const double open = shadows_.blocksUpward(point, kUp) ? 0 : 0.7;
    return lightOn(normal, open, open, power);
}

LightProbe Illuminator::probe(Vec3 point) {
    constexpr double kAllRound = 0.3;  // The share of a lamp's power that also reaches a thing's far side.
    const Daylight& day = scene_->daylight;
    point.y += scene_->maze.cell * 1e-3;
    const Vec3 sun = shadows_.blocksUpward(point, day.toSun, true) ? Vec3{} : day.sun;
    Vec3 toward = day.toSun * (dot(sun, sun) + 1e-9);
    Vec3 power;
    for (const Lamp* lamp : lampsNear(point, point)) {
        if (shadows_.blocks(point, lamp->at, true)) continue;
        const Vec3 given = fullPowerOf(*lamp, distance(lamp->at, point));
        power = power + given;
        toward = toward + normalized(lamp->at - point) * (given.x + given.y + given.z);
    }
    const Vec3 sky = mix(day.dark, day.sky, skyShare(point, std::nullopt));
    const Vec3 ambient = exposed(rootOf(squared(sky) + power * kAllRound));
    return {toFloats(ambient), toFloats(exposed(rootOf(squared(sky + sun) + power)) - ambient),
            toFloats(normalized(toward))};
}

}  // namespace mazewright
