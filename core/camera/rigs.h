#pragma once

#include "core/camera/camera.h"

namespace mazewright {

/// What a rig sees of one tick. Its sweeps have the camera's radius, and are noted for the debug overlay.
struct Stage {
    const CollisionWorld& world;
    const State& state;
    std::vector<Probe>& probes;
    double radius = 0;
    Vec3 eye;
    double ground = 0;  ///< The height of the player's feet, eased over steps.
    Buttons held;
    double dt = 0;  ///< 0 when the rig only has to fit a changed level.

    const Cameras& tuning() const { return world.level().settings.cameras; }
    /// The share of a gap that closes in this tick, at a rate per second.
    double closing(double rate) const { return -std::expm1(-rate * dt); }

    bool sees(Vec3 from, Vec3 to) const;
    /// The share of the way that the camera gets in a straight line.
    double freeShare(Vec3 from, Vec3 to) const;
    Vec3 advance(Vec3 from, Vec3 to) const;
    Vec3 slide(Vec3 from, Vec3 to) const;

    /// Whether a line of sight meets the player's cylinder, grown by some metres.
    bool bodyHides(Vec3 from, Vec3 to, double margin) const;
    /// A pose's veil after this tick. It goes all the way, as a half-faded body would still be in the way.
    double veilAfter(double veil, bool hides) const;
};

/// A rig sets the position and aim of the camera's `unblended` and `goal`.
struct RigLaw {
    void (*start)(Camera& camera, const Stage& stage);
    void (*step)(Camera& camera, const Stage& stage);
};

RigLaw firstPersonLaw();
RigLaw thirdPersonLaw();
RigLaw followLaw();

/// A rig's radius, or less if that would not fit in the body: a camera must be able to come to the eye.
double cameraRadius(const Level& level, Rig rig);
/// The largest value from `good` up to `bad` that passes a test, by halving. The overlay shows none of the search.
double lastPassing(const Stage& stage, double good, double bad, int halvings, auto passes) {
    const std::size_t probes = stage.probes.size();
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (good + bad) / 2;
        (passes(middle) ? good : bad) = middle;
    }
    stage.probes.resize(probes);
    return good;
}
/// Turns by the shorter way.
Aim mixAims(Aim from, Aim to, double share);

}  // namespace mazewright
