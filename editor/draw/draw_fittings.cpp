#include "editor/draw/draw_fittings.h"

#include "core/base/ink.h"
#include "editor/draw/draw_models.h"

namespace mazewright {
namespace {

constexpr std::uint32_t kIron = 0x3a4150;

/// Turns and bobs over its place.
Basis hovering(Vec3 foot, double height, double seconds) {
    return Basis::looking(foot + kUp * (height + 0.05 * std::sin(seconds * 2.5)), {seconds * 80, 0});
}

/// The one that is due stands out from afar.
void addCheckpoint(DrawList& draws, const Trigger& trigger, bool isDue) {
    const Vec3 foot = positionOf(draws.maze(), trigger);
    draws.disc(foot, trigger.radius, {ink::kCheckpoint, isDue ? 1 : 0.8, Finish::Ring});
    draws.rod(foot, foot + kUp * (isDue ? 2.5 : 0.6), trigger.radius * 0.92,
              {ink::kCheckpoint, isDue ? 0.5 : 0.25, Finish::Beam});
    const Vec3 tip = foot + kUp * (draws.maze().wallHeight + 0.5);
    if (isDue) draws.rod(tip + kUp * 0.9, tip, 0.45, {ink::kCheckpoint, 1, Finish::Glow}, Shape::Cone);
}

}  // namespace

void addFitting(DrawList& draws, const Key& key, FittingLook look) {
    constexpr int kBowPieces = 8;
    const Vec3 foot = positionOf(draws.maze(), key);
    if (look.isOn || !draws.inRange(foot, 2)) return;
    const Paint paint{inkOfKey(key.name), 1, Finish::Glow};
    const Basis basis = hovering(foot, costumeRoomOf(key).lift, look.seconds);
    draws.disc(foot, 0.55, {paint.rgb, 0.6, Finish::SoftDisc});
    if (addCostume(draws, key, basis.origin, headingOf(-onFloor(basis.forward)))) return;
    const auto onBow = [&](int piece) {
        const Vec2 spoke = directionOf(360.0 * piece / kBowPieces) * 0.13;
        return basis.at({spoke.x, 0.2 + spoke.z, 0});
    };
    for (int piece = 0; piece < kBowPieces; ++piece)
        draws.rod(onBow(piece), onBow(piece + 1), 0.04, paint, Shape::Cube);
    draws.add(Shape::Cube, basis, {0, -0.14, 0}, {0.035, 0.22, 0.035}, paint);
    for (const double down : {-0.32, -0.19})
        draws.add(Shape::Cube, basis, {0.09, down, 0}, {0.07, 0.035, 0.035}, paint);
}

void addFitting(DrawList& draws, const Pickup& pickup, FittingLook look) {
    const Vec3 foot = positionOf(draws.maze(), pickup);
    if (look.isOn || !draws.inRange(foot, 2)) return;
    const Basis basis = hovering(foot, costumeRoomOf(pickup).lift, look.seconds);
    const std::uint32_t rgb = pickup.health > 0 ? ink::kHealth : ink::kPickup;
    draws.disc(foot, 0.5, {rgb, 0.5, Finish::SoftDisc});
    if (addCostume(draws, pickup, basis.origin, headingOf(-onFloor(basis.forward)))) return;
    draws.add(Shape::Cube, basis, {}, {0.24, 0.18, 0.16}, {rgb});
    for (const Vec3 bar : {Vec3{0.12, 0.035, 0.165}, Vec3{0.035, 0.12, 0.165}})
        draws.add(Shape::Cube, basis, {}, bar, {0xffffff, 1, Finish::Glow});
}

void addFitting(DrawList& draws, const Switch& control, FittingLook look) {
    const Vec3 foot = positionOf(draws.maze(), control);
    const Vec3 top = foot + kUp * (kHandleHeight - 0.1);
    const Paint lamp{look.isOn ? ink::kExit : ink::kSwitch, 1, Finish::Glow};
    draws.rod(foot, top, 0.06, {kIron});
    draws.add(Shape::Cube, {top}, {}, {0.2, 0.05, 0.2}, {kIron});
    draws.disc(foot, 0.4, {lamp.rgb, 0.8, Finish::Ring});
    if (control.kind == SwitchKind::Button) return draws.rod(top, top + kUp * (look.isOn ? 0.08 : 0.16), 0.14, lamp);
    const Vec3 knob = top + Vec3{look.isOn ? 0.2 : -0.2, 0.34, 0};
    draws.rod(top, knob, 0.025, {0xcfd6e4});
    draws.ball(knob, 0.09, lamp);
}

void addFitting(DrawList& draws, const Trigger& trigger, FittingLook look) {
    if (look.isCheckpoint) return addCheckpoint(draws, trigger, look.isDue);
    draws.disc(positionOf(draws.maze(), trigger), trigger.radius,
               {ink::kTrigger, look.isOn ? 0.25 : 0.85, Finish::Ring});
}

void addFitting(DrawList& draws, const Teleporter& teleporter, FittingLook look) {
    constexpr int kMotes = 6;
    const Vec3 foot = positionOf(draws.maze(), teleporter);
    draws.disc(foot, teleporter.radius, {ink::kTeleporter, teleporter.to ? 0.95 : 0.55, Finish::Ring});
    if (!teleporter.to) return;
    draws.rod(foot, foot + kUp * 2, teleporter.radius * 0.92, {ink::kTeleporter, 0.55, Finish::Beam});
    for (int mote = 0; mote < kMotes; ++mote) {
        const double share = std::fmod(look.seconds / 2 + 1.0 * mote / kMotes, 1);
        draws.ball(foot + atHeight(directionOf(mote * 137.5 + share * 180) * (teleporter.radius * 0.6), share * 2),
                   0.05 * (1.2 - share), {0xffffff, 1, Finish::Glow});
    }
}

void addArrow(DrawList& draws, const Arrow& arrow, double opacity) {
    const auto middleOf = [](const Solid& end) { return atHeight(end.centre, (end.bottom + end.top) / 2); };
    const Vec3 from = middleOf(arrow.tail);
    const Vec3 to = middleOf(arrow.head);
    if (!draws.shows(from) && !draws.shows(to)) return;
    const Paint paint{arrow.ink, opacity, Finish::Glow, true};
    const double size = std::min(distance(to, draws.eye()) * 0.016, distance(from, to) / 3);
    draws.line(from, to, paint);
    draws.rod(to - normalized(to - from) * size, to, size / 3, paint, Shape::Cone);
}

}  // namespace mazewright
