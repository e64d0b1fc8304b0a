#include "core/analysis/sure_shots.h"

#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/sim/simulation.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {
namespace {

/// The shares of a ray that lie in a box which stands square to the grid.
LineSpan spanInBox(const Solid& box, Vec3 from, Vec3 way) {
    const Area bounds = box.bounds();
    LineSpan inside;
    inside.clip(from.x, way.x, bounds.min.x, bounds.max.x);
    inside.clip(from.y, way.y, box.bottom, box.top);
    inside.clip(from.z, way.z, bounds.min.z, bounds.max.z);
    return inside;
}

bool entersBox(const Solid& box, Vec3 from, Vec3 way) {
    const LineSpan inside = spanInBox(box, from, way);
    return inside.first > 0 && inside.first < inside.last;
}

}  // namespace

SureShots::SureShots(const CollisionWorld& world, const State& state, const Weapon& weapon, std::size_t target)
    : world_(world),
      level_(world.level()),
      state_(state),
      weapon_(weapon),
      target_(target),
      ballistics_(weapon, level_.settings.physics),
      isKnown_(weapon.flight == Flight::Ballistic && level_.settings.physics.gravity > 0 &&
               (weapon.sticks || weapon.bounce <= 0)),
      eye_(isKnown_ ? eyeOf(world, state) : Vec3{}) {}

/// The wall or block without an opening that a ray from the eye meets after the share `passed`, which it moves past it.
std::optional<Solid> SureShots::nextWall(Vec3 way, double& passed) const {
    constexpr double kClear = 1e-3;  // Metres.
    if (passed >= 1) return std::nullopt;
    const std::optional<Hit> hit = world_.castRay(eye_ + way * passed, eye_ + way, state_.doors);
    if (!hit || hit->surface != Surface::Site || !isUpright(hit->site.layer) || apertureOf(level_.maze, hit->site))
        return std::nullopt;
    const Solid wall = solidOf(level_.maze, hit->site);
    passed = std::max(passed, spanInBox(wall, eye_, way).last) + kClear / length(way);
    return wall;
}

/// The most metres that a low shot falls on its way to a mark within these metres on the plan, and up or down.
std::optional<double> SureShots::lowArcFall(double metres, double height) const {
    const Vec3 hardest{metres, height, 0};
    const auto solutions = ballistics_.solve([&](double /*seconds*/) { return hardest; }, 0, 1);
    if (solutions.empty()) return std::nullopt;
    const double seconds = solutions.front().seconds;
    const double fall = ballistics_.fallen(seconds);
    // A shot that only comes close bounds nothing.
    return length(hardest + kUp * fall) <= ballistics_.carried(seconds) + kSkin ? std::optional(fall) : std::nullopt;
}

// A shot keeps its heading, and flies below its line of aim and above the line to where it hits. So the low shots that
// could hit lie in a narrow pyramid with its tip at the eye, and a convex solid that meets all four edges stops them
// all.
Screened SureShots::screened() const {
    constexpr double kSpare = 0.01;  // Metres.
    constexpr int kMostWalls = 4;
    if (!isKnown_) return Screened::Nothing;
    const Target& target = (*level_.targets)[target_];
    const Vec3 centre = targetCentre(level_, state_, target_, 0);  // A chaser may start beside its post.
    const Area track = extentOf(trackOf(target)).joined({onFloor(centre), onFloor(centre)});
    const double reach = length(track.size()) / 2 + patrolOvershoot(target, level_.settings.physics) + target.radius +
                         weapon_.radius + kSpare;
    const Vec2 way = track.centre() - onFloor(eye_);
    const double nearest = length(way) - reach;
    const double farthest = length(way) + reach;
    if (nearest <= kSpare) return Screened::Nothing;

    // The pyramid's base stands just before the target, where a line to its far side has made only a share of its rise.
    const double share = nearest / farthest;
    const Vec2 ahead = normalized(way) * nearest;
    const Vec2 aside = rightOf(normalized(way)) * reach;
    const auto spansAt = [&](const Solid& wall, double height) {
        return entersBox(wall, eye_, atHeight(ahead - aside, height)) &&
               entersBox(wall, eye_, atHeight(ahead + aside, height));
    };
    const double rise = centre.y - eye_.y;
    const double bottom = std::min(rise - reach, (rise - reach) * share);
    const double ceiling = ceilingOf(level_.maze).bottom;
    const bool isIndoors = hasOneCeiling(level_.maze) && eye_.y < ceiling;
    std::optional<double> fall;
    double passed = 0;
    for (int count = 0; count < kMostWalls; ++count) {
        const std::optional<Solid> wall = nextWall(atHeight(ahead, bottom), passed);
        if (!wall) break;
        if (!spansAt(*wall, bottom)) continue;
        if (isIndoors && wall->top >= ceiling) return Screened::AllArcs;
        if (!fall) fall = lowArcFall(farthest, std::abs(rise) + reach);
        if (!fall) break;
        const double top = rise + reach + *fall;
        if (spansAt(*wall, std::max(top, top * share))) return Screened::LowArcs;
    }
    return Screened::Nothing;
}

// Sweeps a larger sphere along a few long chords of the arc.
bool SureShots::lobHits() const {
    constexpr double kChordSag = 0.1;  // Metres that the arc strays from one of them.
    constexpr double kTickSag = 0.03;  // And from the simulation's own, which are at most half as long.
    if (!isKnown_) return false;
    const Physics& physics = level_.settings.physics;
    const double chordSeconds = std::sqrt(8 * kChordSag / (physics.gravity + weapon_.drag * weapon_.speed));
    if (chordSeconds < 2 * physics.tickSeconds()) return false;

    const Target& target = (*level_.targets)[target_];
    const double now = secondsOf(level_, state_);
    const Vec3 centre = targetCentre(level_, state_, target_, now);
    const auto markAt = [&](double seconds) {
        return (target.patrol.path.empty() ? centre : targetCentre(level_, state_, target_, now + seconds)) - eye_;
    };
    const auto solutions = ballistics_.solve(markAt, target.radius, 2);
    if (solutions.size() < 2) return false;
    const double flight = solutions[1].seconds;
    const Vec3 ahead = directionOf(solutions[1].aim);
    const auto wayAt = [&](double seconds) {
        return ahead * ballistics_.carried(seconds) - kUp * ballistics_.fallen(seconds);
    };
    const double miss = distance(wayAt(flight), markAt(flight)) + kTickSag + patrolOvershoot(target, physics);
    if (miss >= target.radius + weapon_.radius || flight + physics.tickSeconds() > weapon_.lifetime) return false;

    const double radius = weapon_.radius + kChordSag + kTickSag;
    // A sweep overlooks a surface that it starts in and leaves.
    if (world_.sphereOverlaps(eye_, radius, state_.doors)) return false;
    const int chords = static_cast<int>(flight / chordSeconds) + 1;
    Vec3 from = eye_;
    for (int chord = 0; chord <= chords; ++chord) {
        const Vec3 to = eye_ + wayAt(flight * chord / chords);
        if (world_.sweepSphere(from, to, radius, state_.doors)) return false;
        from = to;
    }
    return true;
}

}  // namespace mazewright::analysis
