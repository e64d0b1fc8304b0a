#include "core/physics/slide.h"

namespace mazewright {
namespace {

constexpr int kMostLegs = 6;       // More than this means a wedge.
constexpr double kSpent = 1e-12;   // Metres of a move that are not worth another sweep.
constexpr double kLiftOff = 1e-9;  // Metres away from a surface, so that rounding cannot turn a slide back into it.

struct Glide {
    Vec3 end;
    Vec3 left;  ///< The whole move, less the parts that pointed into surfaces.
    std::optional<Vec3> normal;
};

template <class Sweep, class OnLeg>
Glide glide(Vec3 from, Vec3 move, Sweep sweep, OnLeg onLeg) {
    Glide result{from, move, std::nullopt};
    double share = 1;
    for (int leg = 0; leg < kMostLegs; ++leg) {
        const Vec3 rest = result.left * share + result.normal.value_or(Vec3{}) * kLiftOff;
        const std::optional<Hit> hit = sweep(result.end, result.end + rest);
        const double fraction = hit ? fractionBefore(*hit, rest) : 1;
        result.end = result.end + rest * fraction;
        if (fraction > 0) onLeg(result.end);
        if (!hit) return result;
        share *= 1 - fraction;
        result.normal = hit->normal;
        result.left = result.left - hit->normal * dot(result.left, hit->normal);
        // Going on against the first direction would rock it to and fro in a corner.
        if (dot(result.left, move) <= kSpent * length(move)) break;
    }
    result.left = {};
    return result;
}

}  // namespace

double fractionBefore(const Hit& hit, Vec3 move) {
    const double closing = -dot(move, hit.normal);
    return closing > 0 ? std::max(hit.fraction - kSkin / closing, 0.0) : hit.fraction;
}

Slide slideBody(const CollisionWorld& world, Vec3 from, Vec2 move, BodyShape body, DoorOpenings doors,
                std::vector<Vec2>& path) {
    if (move == Vec2{}) return {from, 1, {}, std::nullopt};
    const Glide result = glide(
        from, atHeight(move, 0),
        [&](Vec3 start, Vec3 end) { return world.sweepFeet(start, onFloor(end), body, doors); },
        [&](Vec3 corner) { path.push_back(onFloor(corner)); });
    Slide slide{result.end, 1, normalized(onFloor(result.left)), std::nullopt};
    if (result.normal) {
        slide.kept = length(result.left) / length(move);
        slide.wall = onFloor(*result.normal);
    }
    return slide;
}

Vec3 slideSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors) {
    if (from == to) return to;
    const Glide result = glide(
        from, to - from, [&](Vec3 start, Vec3 end) { return world.sweepSphere(start, end, radius, doors); },
        [](Vec3 /*corner*/) {});
    return result.normal ? result.end : to;
}

Vec3 advanceSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors) {
    const std::optional<Hit> hit = world.sweepSphere(from, to, radius, doors);
    return hit ? mix(from, to, fractionBefore(*hit, to - from)) : to;
}

}  // namespace mazewright
