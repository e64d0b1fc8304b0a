#include "core/sim/pursuit.h"

#include "core/physics/clear_place.h"
#include "core/physics/slide.h"

namespace mazewright {
namespace {

Gait chaserGait(const Level& level, const Target& target, const Pursuit& pursuit) {
    Gait gait = gaitOf(level);
    gait.shape = {target.radius, pursuit.height};
    gait.launches = false;
    return gait;
}

/// A body can stand with its centre past an edge. A chaser does not.
bool hasGroundUnder(const CollisionWorld& world, const Gait& gait, const Slide& slide, DoorOpenings doors) {
    const Vec3 feet = slide.end.feet;
    if (feet.y == 0 && world.level().maze.isLevel(0)) return true;
    const double radius = gait.shape.radius;
    const double deepest = gait.step + radius * std::min(gait.steepest, 10.0) + kLevelSlack;
    const std::optional<Hit> ground = world.castRay(feet + kUp * kSkin, feet - kUp * (deepest + kSkin), doors);
    if (!ground) return false;
    // On a ramp the body rests on its rim.
    const double slope = std::max(length(slide.tilt), length(onFloor(ground->normal)) / ground->normal.y);
    return feet.y - ground->position.y <= gait.step + radius * slope + kLevelSlack;
}

}  // namespace

std::optional<Pursuit> startPursuit(const CollisionWorld& world, const Target& target, Vec3 centre,
                                    DoorOpenings doors) {
    const Level& level = world.level();
    const Vec3 from = centre + kUp * kSkin;
    const std::optional<Hit> ground = world.castRay(from, atHeight(onFloor(centre), fatalHeightOf(level.maze)), doors);
    if (!ground || world.sphereOverlaps(from, 0, doors)) return std::nullopt;
    Pursuit pursuit;
    // Rounding must not take it off a floor's exact height.
    const double floor = groundAt(level.maze, onFloor(centre), storeyAt(level.maze, from));
    pursuit.feet =
        atHeight(onFloor(centre), std::abs(ground->position.y - floor) < kLevelSlack ? floor : ground->position.y);
    pursuit.lift = centre.y - pursuit.feet.y;
    pursuit.height = advanceSphere(world, from, centre + kUp * target.radius, 0, doors).y - pursuit.feet.y;
    pursuit.feet = standAt(world, chaserGait(level, target, pursuit), pursuit.feet, doors).value_or(pursuit.feet);
    return pursuit;
}

void pursue(Pursuit& pursuit, const CollisionWorld& world, const Target& target, double gap, DoorOpenings doors) {
    constexpr double kArrived = 1e-6;  // Metres.
    const Gait gait = chaserGait(world.level(), target, pursuit);
    const Vec2 way = pursuit.goal - onFloor(pursuit.feet);
    const double metres = std::min(target.chase * gait.tick, length(way) - gap);
    pursuit.velocity = {};
    if (metres < kArrived) return;

    // The edges of floors run along the axes, so at a drop it keeps the part of the move that follows the edge.
    const Vec2 whole = normalized(way) * metres;
    std::array moves{whole, Vec2{whole.x, 0}, Vec2{0, whole.z}};
    if (std::abs(whole.z) > std::abs(whole.x)) std::swap(moves[1], moves[2]);
    std::vector<PathPoint> path;
    for (const Vec2 move : moves) {
        if (length(move) < kArrived) return;
        const Slide slide = slideBody(world, gait, doors, {pursuit.feet}, move, gait.tick, path);
        if (!slide.end.grounded || slide.landed || !hasGroundUnder(world, gait, slide, doors)) continue;
        pursuit.velocity = onFloor(slide.end.feet - pursuit.feet) / gait.tick;
        pursuit.feet = slide.end.feet;
        return;
    }
}

}  // namespace mazewright
