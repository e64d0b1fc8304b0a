#include "editor/draw/draw_targets.h"

#include "core/base/ink.h"
#include "editor/draw/draw_models.h"

namespace mazewright {
namespace {

constexpr std::uint32_t kArmour = 0x2c313c;

std::uint32_t inkOf(const Target& target) { return target.required ? ink::kTarget : ink::kOptionalTarget; }

void addPatrolPath(DrawList& draws, const Target& target) {
    const Paint paint{inkOf(target), 0.8, Finish::Glow};
    const Vec3 first = positionOf(draws.maze(), target);
    Vec3 from = first;
    for (const Vec2 point : target.patrol.path) {
        const Vec3 to = atHeight(point, first.y);
        draws.line(from, to, paint);
        draws.ball(to, target.radius / 4, paint);
        from = to;
    }
    if (target.patrol.loop) draws.line(from, first, paint);
}

/// A drone with one eye. A shooter has a gun on each side, and a chaser has fins.
void addDrone(DrawList& draws, const Target& target, const TargetLook& look) {
    constexpr double kMostPitch = 15;  // Degrees. Any more, and from close by one sees only its top.
    Aim aim = aimOf(look.watched - look.centre);
    aim.pitch = std::clamp(aim.pitch, -kMostPitch, kMostPitch);
    const Basis basis = Basis::looking(look.centre, aim, Vec3{1, 1, 1} * target.radius);
    const auto paint = [&](std::uint32_t rgb, Finish finish = Finish::Matte) {
        return Paint{rgb, look.opacity, finish, false, look.opacity < 1};
    };
    draws.add(Shape::Sphere, basis, {}, {0.95, 0.95, 0.95}, paint(inkOf(target)));
    draws.add(Shape::Sphere, basis, {0, 0, 0.42}, {0.74, 0.56, 0.6}, paint(kArmour));
    const double eye = mix(0.24, 0.4, look.alertness);
    draws.add(Shape::CoarseSphere, basis, {0, 0, 0.9}, {eye, eye, 0.18},
              paint(look.alertness > 0 ? 0xffffff : ink::kShot, Finish::Glow));
    for (const double side : {-1.0, 1.0}) {
        if (target.attack.weapon)
            draws.add(Shape::Cube, basis, {side * 0.88, -0.25, 0.45 - 0.25 * look.flash}, {0.13, 0.13, 0.6},
                      paint(kArmour));
        if (target.chase > 0)
            draws.rod(basis.at({side * 0.5, 0.5, 0}), basis.at({side * 1.05, 1.15, -0.3}), target.radius * 0.24,
                      paint(kArmour), Shape::Cone);
    }
}

/// While it takes aim, a halo closes on it and a thin beam shows who it is after.
void addWarning(DrawList& draws, const Target& target, const TargetLook& look) {
    if (look.flash > 0) draws.ball(look.centre, target.radius * 1.3, {ink::kShot, 0.5 * look.flash, Finish::Glow});
    if (look.alertness <= 0 || look.alertness >= 1) return;
    draws.disc(look.centre, target.radius * mix(3.2, 1.3, look.alertness), {ink::kHarm, 0.95, Finish::Ring},
               normalized(draws.eye() - look.centre));
    draws.rod(look.centre, look.watched, 0.008, {ink::kHarm, mix(0.3, 0.9, look.alertness), Finish::Glow}, Shape::Cube);
}

}  // namespace

void addTarget(DrawList& draws, const Target& target, const TargetLook& look) {
    const Vec3 centre = look.centre;
    if (!draws.shows(target.storey) || !draws.inRange(centre, target.radius + target.elevation)) return;
    if (!addCostume(draws, target, centre, headingOf(onFloor(look.watched - centre)))) {
        if (target.isEnemy()) {
            addDrone(draws, target, look);
        } else {
            draws.ball(centre, target.radius, {inkOf(target), look.opacity, Finish::Bullseye, false, look.opacity < 1});
        }
    }
    addWarning(draws, target, look);
    draws.shadow(centre, target.radius);
    if (target.hits == 1) return;

    const Basis bar = Basis::looking(centre, aimOf(centre - draws.eye()), Vec3{1, 1, 1} * target.radius);
    draws.add(Shape::Cube, bar, {0, 1.35, 0}, {0.95, 0.12, 0.01}, {0x1b1e25, 1, Finish::Glow});
    draws.add(Shape::Cube, bar, {0.9 * (look.health - 1), 1.35, -0.03}, {0.9 * look.health, 0.07, 0.01},
              {inkOf(target), 1, Finish::Glow});
}

void addTargetAtRest(DrawList& draws, const Level& level, const Target& target) {
    const Vec3 centre = positionOf(draws.maze(), target);
    addTarget(draws, target,
              {.centre = centre,
               .watched = atHeight(level.player.at, centre.y),
               .opacity = target.appearsAfter.empty() ? 1 : 0.5});
    addPatrolPath(draws, target);
}

}  // namespace mazewright
