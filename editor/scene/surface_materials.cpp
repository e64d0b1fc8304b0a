#include "editor/scene/surface_materials.h"

#include <QVector2D>
#include <QVector3D>
#include <Qt3DRender/QMaterial>

#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

std::optional<Material> definitionOf(const Settings& settings, const std::string& name) {
    const Material* material = settings.findMaterial(name);
    return material != nullptr ? std::optional(*material) : std::nullopt;
}

void shareUniforms(Qt3DRender::QMaterial* material, const QObject* holder) {
    for (Qt3DRender::QParameter* uniform : static_cast<const Qt3DRender::QMaterial*>(holder)->parameters())
        material->addParameter(uniform);
}

}  // namespace

void ShownSurfaces::setEnabled(bool isShown, bool withRoofs) const {
    if (entity) entity->setEnabled(isShown);
    if (roofs) roofs->setEnabled(isShown && withRoofs);
}

SurfaceMaterials::SurfaceMaterials(Passes& passes, bool anisotropic)
    : passes_(passes), anisotropic_(anisotropic), contactShadow_(passes.newMaterial(Effect::ContactShadow)) {}

void SurfaceMaterials::setSettings(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    retexture([&](const std::string& name) { return definitionOf(before, name) != definitionOf(settings, name); });
}

void SurfaceMaterials::reloadImages() {
    retexture([&](const std::string& name) { return settings_.materials.contains(name); });
}

void SurfaceMaterials::retexture(const std::function<bool(const std::string&)>& hasChanged) {
    std::erase_if(clearness_, [&](const auto& entry) { return hasChanged(entry.first); });
    for (const auto& [name, material] : settings_.materials) {
        const Clearness own = hasChanged(name) ? clearnessOf(settings_, name) : Clearness::Opaque;
        if (own != Clearness::Opaque) clearness_[name] = own;
    }
    for (const auto& [name, uniforms] : uniforms_) {
        if (hasChanged(name)) texture(uniforms, name);
    }
}

std::set<std::string> SurfaceMaterials::clearNames() const {
    std::set<std::string> names;
    for (const auto& entry : clearness_) names.insert(entry.first);
    return names;
}

Qt3DRender::QMaterial* SurfaceMaterials::uniformsOf(const std::string& name) {
    Qt3DRender::QMaterial*& uniforms = uniforms_[name];
    if (uniforms == nullptr) {
        uniforms = passes_.newMaterial(Effect::Surface);
        texture(uniforms, name);
    }
    return uniforms;
}

Qt3DRender::QMaterial* SurfaceMaterials::of(const std::string& name, Effect effect, LightSheet* sheet) {
    std::unique_ptr<QObject>& known = (sheet != nullptr ? sheet->materials : materials_)[{name, effect}];
    if (!known) {
        Qt3DRender::QMaterial* material = passes_.newMaterial(effect, sheet != nullptr);
        shareUniforms(material, uniformsOf(name));
        if (sheet != nullptr) shareUniforms(material, sheet->texture.get());
        known.reset(material);
    }
    return static_cast<Qt3DRender::QMaterial*>(known.get());
}

void SurfaceMaterials::lendUniforms(const std::string& name, Qt3DRender::QMaterial* other,
                                    const QStringList& uniforms) {
    for (Qt3DRender::QParameter* uniform : uniformsOf(name)->parameters()) {
        if (uniforms.contains(uniform->name())) other->addParameter(uniform);
    }
}

ShownSurfaces SurfaceMaterials::show(const Surfaces& surfaces, std::shared_ptr<LightSheet> sheet, Effect effect) {
    const auto groupOf = [&](const std::map<std::string, Mesh>& meshes) {
        auto group = std::make_unique<Qt3DCore::QEntity>();
        for (const auto& [name, mesh] : meshes) {
            if (mesh.indices.empty()) continue;
            const auto clear = clearness_.find(name);
            const Effect own = clear == clearness_.end()            ? opaqueEffect(name, effect)
                               : clear->second == Clearness::CutOut ? Effect::CutoutSurface
                                                                    : Effect::ClearSurface;
            passes_.newEntity(group.get(),
                              newGeometry(mesh, sheet ? sheet->lightmap.placesOf(mesh) : std::vector<LightPlace>()),
                              of(name, own, sheet.get()));
        }
        return group;
    };
    ShownSurfaces shown{sheet, groupOf(surfaces.byMaterial),
                        surfaces.roofs.empty() ? nullptr : groupOf(surfaces.roofs)};
    const auto add = [&](const Mesh& mesh, Qt3DRender::QMaterial* material) {
        passes_.newEntity(shown.entity.get(), newGeometry(mesh), material);
    };
    if (!surfaces.depths.indices.empty()) add(surfaces.depths, of(settings_.environment.floor, effect));
    if (!surfaces.contactShadows.indices.empty()) add(surfaces.contactShadows, contactShadow_);
    shown.entity->setParent(passes_.root());
    if (shown.roofs) shown.roofs->setParent(passes_.root());
    return shown;
}

// A texture that is much larger than usual still shows from far off.
Effect SurfaceMaterials::opaqueEffect(const std::string& name, Effect wanted) const {
    const Material* material = settings_.findMaterial(name);
    const bool isLarge = material != nullptr && material->scale > 2 * Material{}.scale;
    return wanted == Effect::FarSurface && isLarge ? Effect::Surface : wanted;
}

void SurfaceMaterials::texture(Qt3DRender::QMaterial* uniforms, const std::string& name) {
    const QImage image = materialImage(settings_, name);
    const Material material = definitionOf(settings_, name).value_or(Material{});
    const auto width = static_cast<float>(material.scale);
    const float height = width * static_cast<float>(image.height()) / static_cast<float>(image.width());
    setImage(uniforms, image, material.sharp ? Sampling::Sharp : Sampling::Tiled, anisotropic_);
    setUniform(uniforms, "uvScale", QVector2D(1 / width, 1 / height));
    const QColor mean = materialColor(settings_, name);
    setUniform(uniforms, "meanColor", QVector3D(mean.redF(), mean.greenF(), mean.blueF()));
    setUniform(uniforms, "opacity", static_cast<float>(material.opacity));
    setUniform(uniforms, "glow", static_cast<float>(material.glow));
}

}  // namespace mazewright
