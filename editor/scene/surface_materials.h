#pragma once

#include <QImage>

#include "core/level/level.h"
#include "core/mesh/surfaces.h"
#include "editor/scene/passes.h"

namespace mazewright {

/// The textured Qt3D materials for a level's material names, each made when first used.
class SurfaceMaterials {
public:
    SurfaceMaterials(Passes& passes, bool anisotropic);

    /// Retextures the materials whose definition changed.
    void setSettings(const Settings& settings);
    void reloadImages();
    Qt3DRender::QMaterial* of(const std::string& name, Effect effect = Effect::Surface);
    /// One entity, under the scene's root, with a child for each of the meshes.
    Qt3DCore::QEntity* newEntity(const Surfaces& surfaces, Effect effect = Effect::Surface);

private:
    void texture(Qt3DRender::QMaterial* material, const std::string& name);

    Passes& passes_;
    bool anisotropic_;
    Settings settings_;
    Qt3DRender::QMaterial* contactShadow_;
    std::map<std::pair<std::string, Effect>, Qt3DRender::QMaterial*> materials_;
    std::map<std::string, QImage> images_;
};

}  // namespace mazewright
