#pragma once

#include "core/level/level.h"
#include "editor/props/props.h"
#include "editor/scene/geometry.h"
#include "editor/scene/passes.h"

namespace mazewright {

/// Shows a frame's props, with one draw for each shape in each pass and one for each sprite sheet.
class PropLayer {
public:
    explicit PropLayer(Passes& passes) : passes_(passes) {}

    void forgetSheets();
    void prepare(const Settings& settings, const Props& props);

private:
    struct SpriteBatch {
        InstancedGeometry instances;
        Qt3DRender::QMaterial* material = nullptr;
        std::optional<Sheet> sheet = {};  ///< The one that the material shows.
    };

    void addBatches(const Props& props);

    Passes& passes_;
    std::map<std::pair<PropPass, Shape>, InstancedGeometry> shapes_;
    std::map<std::string, SpriteBatch> sprites_;
};

}  // namespace mazewright
