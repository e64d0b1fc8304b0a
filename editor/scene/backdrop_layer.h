#pragma once

#include <memory>

#include "editor/scene/frame.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the sky, the floor and the ceiling, and sets the light and fog for every shader.
class BackdropLayer {
public:
    BackdropLayer(Passes& passes, SurfaceMaterials& materials);

    /// A lit level has its floor and ceiling in the maze's meshes.
    void prepare(const Level& level, const Frame& frame, bool isLit);
    /// For when its material is to be drawn in another way.
    void forgetCeiling() { ceilingShown_ = {}; }

private:
    Passes& passes_;
    SurfaceMaterials& materials_;
    Qt3DRender::QMaterial* sky_;
    std::optional<std::string> skyShown_;
    std::unique_ptr<Qt3DCore::QEntity> nearFloor_;
    std::unique_ptr<Qt3DCore::QEntity> floor_;
    std::string floorMaterial_;
    std::optional<ShownSurfaces> ceiling_;
    std::pair<Solid, std::optional<std::string>> ceilingShown_;
};

}  // namespace mazewright
