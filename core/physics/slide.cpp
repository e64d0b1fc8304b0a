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

/// `advance(start, move, share)` plays one leg, for which a share of the time is left. It returns the hit, if any, and
/// the fraction of the leg that was made.
template <class Advance>
Glide glide(Vec3 from, Vec3 move, Advance advance) {
    Glide result{from, move, std::nullopt};
    double share = 1;
    for (int leg = 0; leg < kMostLegs; ++leg) {
        const Vec3 rest = result.left * share + result.normal.value_or(Vec3{}) * kLiftOff;
        const auto [hit, fraction] = advance(result.end, rest, share);
        result.end = result.end + rest * fraction;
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

Slide slideBody(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& from, Vec2 move,
                double seconds, std::vector<PathPoint>& path) {
    if (const std::optional<Footing> end = plainMarch(world, gait, from, move)) {
        if (end->feet != from.feet) path.push_back({end->feet, 1});
        return {*end, 1, normalized(move), std::nullopt};
    }
    Slide slide{from, 1, {}, std::nullopt};
    double left = 1;  // Of the time.
    const auto advance = [&](Vec3 /*start*/, Vec3 rest, double share) {
        const Stride stride = fullMarch(world, gait, doors, slide.end, onFloor(rest), seconds * share);
        for (const PathPoint& bend : stride.bends) path.push_back({bend.feet, 1 - share * (1 - bend.share)});
        left = share * (1 - stride.fraction);
        if (stride.end.feet != slide.end.feet) path.push_back({stride.end.feet, 1 - left});
        slide.end = stride.end;
        slide.stepped += stride.stepped;
        slide.tilt = stride.tilt;
        slide.landed = slide.landed || stride.landed;
        return std::pair(stride.hit, stride.fraction);
    };
    const Glide result = glide(from.feet, atHeight(move, 0), advance);
    if (left > 0 && slide.end.grounded) slide.end.climb = 0;
    if (left > 0 && !slide.end.grounded) advance({}, {}, left);  // Stopped in a corner, it still rises or falls.

    slide.direction = normalized(onFloor(result.left));
    if (result.normal) {
        slide.kept = length(result.left) / length(move);
        slide.wall = onFloor(*result.normal);
    }
    return slide;
}

Vec3 slideSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors) {
    if (from == to) return to;
    const Glide result = glide(from, to - from, [&](Vec3 start, Vec3 rest, double /*share*/) {
        const std::optional<Hit> hit = world.sweepSphere(start, start + rest, radius, doors);
        return std::pair(hit, hit ? fractionBefore(*hit, rest) : 1.0);
    });
    return result.normal ? result.end : to;
}

Vec3 advanceSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors) {
    const std::optional<Hit> hit = world.sweepSphere(from, to, radius, doors);
    return hit ? mix(from, to, fractionBefore(*hit, to - from)) : to;
}

}  // namespace mazewright
