#pragma once

#include <memory>

#include "editor/scene/frame.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the sky, the floor and the ceiling, and sets the light and fog for every shader.
class BackdropLayer {
public:
    BackdropLayer(Passes& passes, SurfaceMaterials& materials);

    void prepare(const Level& level, const Frame& frame);

private:
    Passes& passes_;
    SurfaceMaterials& materials_;
    Qt3DRender::QMaterial* sky_;
    std::optional<std::string> skyShown_;
    std::unique_ptr<Qt3DCore::QEntity> nearFloor_;
    std::unique_ptr<Qt3DCore::QEntity> floor_;
    std::string floorMaterial_;
    std::unique_ptr<Qt3DCore::QEntity> ceiling_;
    std::pair<Solid, std::optional<std::string>> ceilingShown_;
};

}  // namespace mazewright
