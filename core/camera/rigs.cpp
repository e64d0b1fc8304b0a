#include "core/camera/rigs.h"

#include "core/physics/slide.h"
#include "core/sim/targets.h"

namespace mazewright {

bool Stage::sees(Vec3 from, Vec3 to) const {
    probes.push_back({from, to, 0, world.castRay(from, to, state.doors)});
    return !probes.back().hit;
}

double Stage::freeShare(Vec3 from, Vec3 to) const {
    if (from == to) return 1;
    const std::optional<Hit> hit = world.sweepSphere(from, to, radius, state.doors);
    probes.push_back({from, to, radius, hit});
    return hit ? fractionBefore(*hit, to - from) : 1;
}

Vec3 Stage::advance(Vec3 from, Vec3 to) const {
    const double share = freeShare(from, to);
    return share < 1 ? mix(from, to, share) : to;
}

Vec3 Stage::slide(Vec3 from, Vec3 to) const {
    return freeShare(from, to) < 1 ? slideSphere(world, from, to, radius, state.doors) : to;
}

bool Stage::bodyHides(Vec3 from, Vec3 to, double margin) const {
    const Player& player = world.level().player;
    const Vec3 start = from - state.body.feet;
    const Vec3 move = to - from;
    LineSpan span;
    span.clip(start.y, move.y, -margin, player.height + margin);
    if (span.empty()) return false;
    const Vec2 entry = onFloor(start + move * span.first);
    const Vec2 across = onFloor(move) * (span.last - span.first);
    return meetSphere(atHeight(entry, 0), atHeight(across, 0), player.radius + margin).has_value();
}

double Stage::veilAfter(double veil, bool hides) const {
    constexpr double kSeconds = 0.12;
    return dt == 0 ? (hides ? 1 : 0) : std::clamp(veil + (hides ? dt : -dt) / kSeconds, 0.0, 1.0);
}

double cameraRadius(const Level& level, Rig rig) {
    return std::min(level.settings.cameras.lensOf(rig).radius, eyeRoom(level));
}

Aim mixAims(Aim from, Aim to, double share) {
    return {wrapHeading(from.heading + turnBetween(from.heading, to.heading) * share),
            mix(from.pitch, to.pitch, share)};
}

}  // namespace mazewright
