#pragma once

#include <memory>

#include "core/light/shadow_grid.h"

namespace mazewright {

/// The laws of light in one scene. One serves one thread.
///
/// Lights add up as the squares of their sRGB shares, which is near enough to how energy does.
class Illuminator {
public:
    explicit Illuminator(std::shared_ptr<const LightScene> scene) : scene_(std::move(scene)), shadows_(*scene_) {}

    const LightScene& scene() const { return *scene_; }
    ShadowGrid& shadows() { return shadows_; }

    /// Those whose range reaches into a box.
    std::vector<const Lamp*> lampsNear(Vec3 min, Vec3 max);
    /// From 0 to 1; how much of its light the sky gives a face here. Without a normal, what it gives a probe.
    double skyShare(Vec3 point, std::optional<Vec3> normal);

    /// The square of what a lamp gives a face, if nothing is between them.
    static Vec3 powerOf(const Lamp& lamp, Vec3 point, Vec3 normal);
    /// The light on a face, from the shares of the sky and the sun that reach it and the power of the lamps that do.
    Vec3 lightOn(Vec3 normal, double sky, double sun, Vec3 power) const;

    /// A first guess at the light on a face, from a few rays.
    Vec3 roughLight(Vec3 point, Vec3 normal);
    LightProbe probe(Vec3 point);

private:
    std::shared_ptr<const LightScene> scene_;
    ShadowGrid shadows_;
    std::map<Cell, std::vector<const Lamp*>> lampsByDistrict_;
};

}  // namespace mazewright
