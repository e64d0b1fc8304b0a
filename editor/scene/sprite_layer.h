#pragma once

#include "core/level/level.h"
#include "core/light/probe.h"
#include "editor/scene/geometry.h"
#include "editor/scene/passes.h"
#include "editor/scene/view_cone.h"

namespace mazewright {

/// Shows the sprites of a frame's draw list that are in view, with one draw for each sheet, and another for the parts
/// of it that are see-through.
class SpriteLayer {
public:
    explicit SpriteLayer(Passes& passes) : passes_(passes) {}

    void forgetSheets();
    void prepare(const Settings& settings, const DrawList& draws, const ViewCone& cone, const ProbeAt& probeAt);

private:
    struct Coat {
        InstancedGeometry instances;
        Qt3DRender::QMaterial* material = nullptr;
    };
    struct Batch {
        std::optional<Coat> solid;
        std::optional<Coat> clear;
        std::optional<Sheet> sheet;  ///< The one that the materials show.
        int frames = 1;
        double aspect = 1;  ///< A frame's width over its height.
        bool isSeeThrough = false;
    };

    void showSheet(Batch& batch, const Settings& settings, const std::string& name);

    Passes& passes_;
    std::map<std::string, Batch> batches_;
};

}  // namespace mazewright
