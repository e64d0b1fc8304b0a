#include "core/camera/rigs.h"

#include "core/physics/slide.h"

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

double cameraRadius(const Level& level, Rig rig) {
    return std::min(level.settings.cameras.lensOf(rig).radius, eyeRoom(level));
}

Aim mixAims(Aim from, Aim to, double share) {
    return {wrapHeading(from.heading + turnBetween(from.heading, to.heading) * share),
            mix(from.pitch, to.pitch, share)};
}

}  // namespace mazewright
