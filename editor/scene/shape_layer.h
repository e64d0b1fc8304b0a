#pragma once

#include "editor/scene/model_layer.h"
#include "editor/scene/sprite_layer.h"

namespace mazewright {

/// Shows a frame's draw list: its sprites, its models, and its shapes with one draw for each shape and effect.
/// Each instance takes the light at its centre.
class ShapeLayer {
public:
    explicit ShapeLayer(Passes& passes) : passes_(passes), sprites_(passes), models_(passes) {}

    void forgetSheets() { sprites_.forgetSheets(); }
    void seeThrough(std::set<std::string> materials) { models_.seeThrough(std::move(materials)); }
    /// `pixels` is the size of the view.
    void prepare(const Level& level, const Frame& frame, QSizeF pixels, const ProbeAt& probeAt);

private:
    Passes& passes_;
    std::map<std::pair<Effect, Shape>, InstancedGeometry> shapes_;
    SpriteLayer sprites_;
    ModelLayer models_;
};

}  // namespace mazewright
