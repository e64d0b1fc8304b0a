#include "editor/scene/shape_layer.h"

#include "core/light/light_scene.h"
#include "editor/scene/instances.h"

namespace mazewright {
namespace {

constexpr int kShapeVectors = 8;

/// A door parts two rooms, and takes the light of the one that it is seen from.
Vec3 litPointOf(const ShapeDraw& shape, Vec3 eye) {
    if (shape.paint.finish != Finish::Door) return shape.centre;
    const Vec3 out = shape.axes[2] + normalized(shape.axes[2]) * (length(shape.axes[0]) / 4);
    const Vec3 foot = shape.centre - shape.axes[1];
    return foot + kUp * std::min(length(shape.axes[0]), length(shape.axes[1])) +
           out * (dot(eye - foot, out) < 0 ? -1 : 1);
}

Effect effectOf(ShapePass pass, const ShapeDraw& shape) {
    constexpr std::array kEffectOfPass{Effect::Shape, Effect::SeeThroughShape, Effect::ThroughWallsShape};
    const Effect effect = kEffectOfPass.at(static_cast<std::size_t>(pass));
    return effect == Effect::Shape && shape.paint.finish == Finish::Matte && shape.paint.opacity >= 1
               ? Effect::PlainShape
               : effect;
}

void appendShape(Instances& floats, const ShapeDraw& shape, Vec3 eye, const ProbeAt& probeAt) {
    const auto& [centre, axes, paint] = shape;
    appendVector(floats, axes[0], static_cast<double>(paint.finish));
    appendVector(floats, axes[1]);
    appendVector(floats, axes[2]);
    appendVector(floats, centre);
    appendVector(floats, sharesOf(Color{paint.rgb}), paint.dithered ? -paint.opacity : paint.opacity);
    appendProbe(floats, paint.finish < Finish::Glow ? probeAt(litPointOf(shape, eye)) : LightProbe{});
}

}  // namespace

void ShapeLayer::prepare(const Level& level, const Frame& frame, QSizeF pixels, const ProbeAt& probeAt) {
    const ViewCone cone(frame, pixels);
    std::map<std::pair<Effect, Shape>, Instances> wanted;
    for (const auto& [key, shapes] : frame.draws.shapes()) {
        for (const ShapeDraw& shape : shapes) {
            Instances& floats = wanted[{effectOf(key.first, shape), key.second}];
            if (cone.meets(shape.centre, length(shape.axes[0] + shape.axes[1] + shape.axes[2])))
                appendShape(floats, shape, frame.pose.position, probeAt);
        }
    }
    for (const auto& [key, floats] : wanted) {
        if (shapes_.contains(key)) continue;
        const InstancedGeometry& batch = shapes_.try_emplace(key, meshOf(key.second), kShapeVectors).first->second;
        passes_.newEntity(passes_.root(), batch.geometry(), passes_.newMaterial(key.first));
    }
    for (auto& [key, batch] : shapes_) batch.setInstances(wanted[key]);
    sprites_.prepare(level.settings, frame.draws, cone, probeAt);
    models_.prepare(level, frame, cone, probeAt);
}

}  // namespace mazewright
