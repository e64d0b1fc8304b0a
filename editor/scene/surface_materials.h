#pragma once

#include <Qt3DCore/QEntity>

#include "core/exchange/art/images.h"
#include "editor/scene/lighting.h"

namespace mazewright {

/// Surfaces in the scene, which leave it with this object.
struct ShownSurfaces {
    std::shared_ptr<LightSheet> sheet;  ///< Null with flat lighting.
    std::unique_ptr<Qt3DCore::QEntity> entity = {};
    std::unique_ptr<Qt3DCore::QEntity> roofs = {};

    void setEnabled(bool isShown, bool withRoofs = true) const;
};

/// The textured Qt3D materials for a level's material names, each made when first used.
class SurfaceMaterials {
public:
    SurfaceMaterials(Passes& passes, bool anisotropic);

    /// Retextures the materials whose definition changed.
    void setSettings(const Settings& settings);
    void reloadImages();
    /// How the level's own materials let one see through them. Meshes must be made anew when it changes.
    const std::map<std::string, Clearness>& clearness() const { return clearness_; }
    std::set<std::string> clearNames() const;

    Qt3DRender::QMaterial* of(const std::string& name, Effect effect, LightSheet* sheet = nullptr);
    /// Lets another material follow some uniforms of a name.
    void lendUniforms(const std::string& name, Qt3DRender::QMaterial* other, const QStringList& uniforms);
    /// `effect` is that of the opaque ones. A sheet must have all their faces.
    ShownSurfaces show(const Surfaces& surfaces, std::shared_ptr<LightSheet> sheet = {},
                       Effect effect = Effect::Surface);

private:
    /// Holds the uniforms of a name, which all materials of that name share.
    Qt3DRender::QMaterial* uniformsOf(const std::string& name);
    Effect opaqueEffect(const std::string& name, Effect wanted) const;
    void texture(Qt3DRender::QMaterial* uniforms, const std::string& name);
    void retexture(const std::function<bool(const std::string&)>& hasChanged);

    Passes& passes_;
    bool anisotropic_;
    Settings settings_;
    Qt3DRender::QMaterial* contactShadow_;
    std::map<std::string, Qt3DRender::QMaterial*> uniforms_;
    std::map<std::pair<std::string, Effect>, std::unique_ptr<QObject>> materials_;
    std::map<std::string, Clearness> clearness_;
};

}  // namespace mazewright
