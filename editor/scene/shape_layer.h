#pragma once

#include "core/level/level.h"
#include "core/light/probe.h"
#include "editor/draw/draw_list.h"
#include "editor/scene/geometry.h"
#include "editor/scene/passes.h"

namespace mazewright {

/// Shows a frame's draw list, with one draw for each shape in each pass and one for each sprite sheet.
class ShapeLayer {
public:
    explicit ShapeLayer(Passes& passes) : passes_(passes) {}

    void forgetSheets();
    void prepare(const Settings& settings, const DrawList& draws, const ProbeAt& probeAt);

private:
    struct SpriteBatch {
        InstancedGeometry instances;
        Qt3DRender::QMaterial* material = nullptr;
        std::optional<Sheet> sheet = {};  ///< The one that the material shows.
    };

    void addBatches(const DrawList& draws);

    Passes& passes_;
    std::map<std::pair<ShapePass, Shape>, InstancedGeometry> shapes_;
    std::map<std::string, SpriteBatch> sprites_;
};

}  // namespace mazewright
