#include "editor/draw/draw_body.h"

#include "core/base/ink.h"

namespace mazewright {
namespace {

constexpr std::uint32_t kShell = 0xe9edf3;
constexpr std::uint32_t kTrim = 0x2a303c;
constexpr std::uint32_t kSteel = 0x78828f;
constexpr std::uint32_t kLamp = 0x9ff3ff;
constexpr std::uint32_t kFlame = 0xffa23d;
constexpr std::uint32_t kWood = 0xa9743f;
constexpr std::uint32_t kRubber = 0xff8a2a;

/// Models in a basis, with one opacity for all parts.
struct Modeller {
    DrawList& draws;
    Basis basis;
    double opacity = 1;

    void part(Shape shape, Vec3 centre, Vec3 halfSize, std::uint32_t rgb, Finish finish = Finish::Matte) const {
        draws.add(shape, basis, centre, halfSize, {rgb, opacity, finish, false, true});
    }
    void pair(Shape shape, Vec3 centre, Vec3 halfSize, std::uint32_t rgb, Finish finish = Finish::Matte) const {
        for (const double side : {-1, 1}) part(shape, {centre.x * side, centre.y, centre.z}, halfSize, rgb, finish);
    }
    void rod(Vec3 from, Vec3 to, double radius, std::uint32_t rgb, Shape shape = Shape::Cylinder,
             Finish finish = Finish::Matte) const {
        draws.rod(basis.at(from), basis.at(to), radius * length(basis.right), {rgb, opacity, finish, false, true},
                  shape);
    }
};

// A walker is 1 high and 1 in radius, each on its own scale.
void addWalker(const Modeller& model, double swing) {
    for (const double side : {-1, 1}) {
        const Vec3 foot{0.32 * side, 0.05, 0.42 * swing * side};
        model.rod(foot, {0.3 * side, 0.48, 0}, 0.2, kTrim);
        model.part(Shape::Sphere, foot + Vec3{0, 0, 0.1}, {0.24, 0.05, 0.36}, kShell);
        model.rod({0.72 * side, 0.72, 0}, {0.7 * side, 0.5, -0.3 * swing * side}, 0.14, kTrim);
    }
    model.part(Shape::Sphere, {0, 0.48, 0}, {0.54, 0.08, 0.42}, kShell);
    model.part(Shape::Sphere, {0, 0.64, 0}, {0.66, 0.18, 0.5}, ink::kPlayer);
    model.pair(Shape::Sphere, {0.68, 0.735, 0}, {0.26, 0.05, 0.26}, kShell);
    model.part(Shape::Cube, {0, 0.66, -0.52}, {0.36, 0.09, 0.16}, kShell);
    model.part(Shape::Cube, {0, 0.69, -0.68}, {0.24, 0.01, 0.02}, kLamp, Finish::Glow);
    model.part(Shape::Sphere, {0, 0.9, 0}, {0.47, 0.095, 0.49}, kShell);
    model.part(Shape::Sphere, {0, 0.905, 0.2}, {0.38, 0.05, 0.36}, kTrim);
}

// Vehicles are 1 in radius and at most 1.2 high.
void addCar(const Modeller& model) {
    model.part(Shape::Cube, {0, 0.32, 0}, {0.44, 0.14, 0.86}, ink::kPlayer);
    model.part(Shape::Cube, {0, 0.58, -0.14}, {0.38, 0.12, 0.38}, kTrim);
    model.part(Shape::Cube, {0, 0.72, -0.14}, {0.4, 0.025, 0.4}, kShell);
    model.part(Shape::Cube, {0, 0.465, 0.55}, {0.1, 0.005, 0.3}, kShell);
    model.pair(Shape::Cube, {0.3, 0.36, 0.86}, {0.09, 0.045, 0.02}, 0xfff6d0, Finish::Glow);
    model.pair(Shape::Cube, {0.3, 0.38, -0.86}, {0.1, 0.04, 0.02}, 0xff3b30, Finish::Glow);
    for (const double side : {-1, 1}) {
        for (const double axle : {-0.52, 0.52}) {
            model.rod({0.36 * side, 0.22, axle}, {0.54 * side, 0.22, axle}, 0.22, kTrim);
            model.rod({0.5 * side, 0.22, axle}, {0.55 * side, 0.22, axle}, 0.11, kShell);
        }
    }
}

void addRacer(const Modeller& model, bool thrusting) {
    model.rod({0, 0.4, -0.55}, {0, 0.4, 0.98}, 0.3, ink::kPlayer, Shape::Cone);
    model.part(Shape::Sphere, {0, 0.58, -0.2}, {0.17, 0.16, 0.34}, kTrim);
    model.part(Shape::Cube, {0, 0.38, -0.35}, {0.66, 0.025, 0.18}, kShell);
    model.pair(Shape::Cube, {0.66, 0.5, -0.4}, {0.02, 0.18, 0.22}, ink::kPlayer);
    for (const double side : {-0.34, 0.34}) {
        model.rod({side, 0.34, -0.62}, {side, 0.34, -0.05}, 0.12, kSteel);
        model.rod({side, 0.34, -0.62}, {side, 0.34, thrusting ? -0.93 : -0.68}, 0.1, kFlame, Shape::Cone, Finish::Glow);
    }
}

void addDrifter(const Modeller& model, bool thrusting) {
    model.part(Shape::Sphere, {0, 0.42, 0}, {0.72, 0.17, 0.72}, kShell);
    model.part(Shape::Cylinder, {0, 0.42, 0}, {0.75, 0.03, 0.75}, ink::kPlayer);
    model.part(Shape::Sphere, {0, 0.56, 0.05}, {0.32, 0.25, 0.36}, kTrim);
    model.rod({0, 0.45, 0.55}, {0, 0.45, 0.99}, 0.17, ink::kPlayer, Shape::Cone);
    model.part(Shape::Cube, {0, 0.7, -0.5}, {0.02, 0.2, 0.16}, ink::kPlayer);
    model.rod({0, 0.42, -0.72}, {0, 0.42, thrusting ? -0.99 : -0.8}, 0.15, kFlame, Shape::Cone, Finish::Glow);
}

void addArrow(const Modeller& model) {
    model.rod({0, 0, -1}, {0, 0, 0.8}, 0.025, kWood);
    model.rod({0, 0, 0.75}, {0, 0, 1}, 0.07, kSteel, Shape::Cone);
    model.part(Shape::Cube, {0, 0, -0.82}, {0.11, 0.005, 0.15}, ink::kTarget);
    model.part(Shape::Cube, {0, 0, -0.82}, {0.005, 0.11, 0.15}, kShell);
}

}  // namespace

void addBody(DrawList& draws, const Player& player, const BodyLook& look) {
    const double radius = player.radius;
    const double height = player.mover == Mover::Walk ? player.height : std::min(radius, player.height / 1.2);
    // The body rests on the uphill rim of its disc, and the model on its middle.
    const Vec3 base = look.feet - kUp * (radius * length(look.tilt));
    const Modeller model{draws, Basis::looking(base, {look.facing, 0}, {radius, height, radius}).leaning(look.tilt),
                         look.opacity};
    draws.shadow(look.feet, radius);
    switch (player.mover) {
        case Mover::Walk:
            addWalker(model, std::sin(look.travelled * 5 / player.height) * std::min(look.speed, 1.0));
            break;
        case Mover::Car: addCar(model); break;
        case Mover::Racer: addRacer(model, look.thrusting); break;
        case Mover::Drift: addDrifter(model, look.thrusting); break;
    }
}

void addWeapon(DrawList& draws, const std::string& family, const Basis& basis, double flash, double opacity) {
    Modeller model{draws, basis, opacity};
    model.basis.origin = basis.at({0, 0, -0.15 * flash});
    model.rod({0, -0.55, -0.72}, {0, -0.05, -0.55}, 0.11, kTrim, Shape::Cube);
    if (family == "ball") {
        model.rod({0, 0.05, -0.85}, {0, 0.05, 0.6}, 0.22, kSteel);
        model.rod({0, 0.05, 0.45}, {0, 0.05, 0.7}, 0.27, kTrim);
        model.rod({0, 0.05, -0.4}, {0, 0.05, -0.25}, 0.24, kRubber);
        if (flash == 0) model.part(Shape::Sphere, {0, 0.05, 0.75}, {0.22, 0.22, 0.22}, kRubber);
    } else if (family == "arrow") {
        model.part(Shape::Cube, {0, -0.09, -0.1}, {0.08, 0.06, 0.85}, kWood);
        for (const double side : {-0.7, 0.7}) {
            model.rod({0, -0.05, 0.65}, {side, -0.05, 0.4}, 0.04, kTrim);
            model.rod({side, -0.05, 0.4}, {0, 0, flash > 0 ? 0.35 : -0.6}, 0.008, kShell);
        }
        if (flash == 0)
            addArrow({draws,
                      {model.basis.at({0, 0, 0.2}), basis.right * 0.8, basis.up * 0.8, basis.forward * 0.8},
                      opacity});
    } else {
        model.part(Shape::Cube, {0, 0.03, -0.3}, {0.13, 0.14, 0.55}, kTrim);
        model.part(Shape::Cube, {0, 0.19, -0.25}, {0.1, 0.03, 0.5}, kShell);
        model.pair(Shape::Cube, {0.13, 0.06, -0.25}, {0.008, 0.025, 0.35}, kLamp, Finish::Glow);
        model.rod({0, 0.05, 0.2}, {0, 0.05, 0.9}, 0.075, kSteel);
        model.rod({0, 0.05, 0.75}, {0, 0.05, 0.98}, 0.1, ink::kPlayer);
        draws.ball(model.basis.at({0, 0.05, 1.15}), length(basis.right) * 0.25,
                   {ink::kShot, flash * opacity * 0.9, Finish::Glow});
    }
}

void addShot(DrawList& draws, const std::string& family, Vec3 position, Vec3 direction, double radius) {
    const double size = std::max(radius, 0.015);
    draws.shadow(position, size);
    if (family == "arrow") {
        const double half = size * 12;
        addArrow({draws, Basis::looking(position - direction * half * 0.8, aimOf(direction), {half, half, half})});
    } else {
        draws.ball(position, size, family == "ball" ? Paint{kRubber} : Paint{ink::kShot, 1, Finish::Glow});
    }
}

}  // namespace mazewright
