#include "editor/scene/surface_materials.h"

#include <QVector2D>
#include <Qt3DCore/QEntity>

#include "core/exchange/art/images.h"
#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

std::optional<Material> definitionOf(const Settings& settings, const std::string& name) {
    const Material* material = settings.findMaterial(name);
    return material != nullptr ? std::optional(*material) : std::nullopt;
}

}  // namespace

SurfaceMaterials::SurfaceMaterials(Passes& passes, bool anisotropic)
    : passes_(passes), anisotropic_(anisotropic), contactShadow_(passes.newMaterial(Effect::ContactShadow)) {}

void SurfaceMaterials::setSettings(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    std::erase_if(images_, [&](const auto& entry) {
        return definitionOf(before, entry.first) != definitionOf(settings, entry.first);
    });
    for (const auto& [key, material] : materials_) {
        if (definitionOf(before, key.first) != definitionOf(settings, key.first)) texture(material, key.first);
    }
}

void SurfaceMaterials::reloadImages() {
    images_.clear();
    for (const auto& [key, material] : materials_) {
        if (settings_.materials.contains(key.first)) texture(material, key.first);
    }
}

Qt3DRender::QMaterial* SurfaceMaterials::of(const std::string& name, Effect effect) {
    Qt3DRender::QMaterial*& material = materials_[{name, effect}];
    if (material == nullptr) {
        material = passes_.newMaterial(effect);
        texture(material, name);
    }
    return material;
}

Qt3DCore::QEntity* SurfaceMaterials::newEntity(const Surfaces& surfaces, Effect effect) {
    auto* group = new Qt3DCore::QEntity;
    const auto add = [&](const Mesh& mesh, Qt3DRender::QMaterial* material) {
        if (!mesh.indices.empty()) passes_.newEntity(group, newGeometry(mesh), material);
    };
    for (const auto& [name, mesh] : surfaces.byMaterial) add(mesh, of(name, effect));
    if (!surfaces.depths.indices.empty()) add(surfaces.depths, of(settings_.environment.floor, effect));
    add(surfaces.contactShadows, contactShadow_);
    group->setParent(passes_.root());
    return group;
}

void SurfaceMaterials::texture(Qt3DRender::QMaterial* material, const std::string& name) {
    const auto [known, isNew] = images_.try_emplace(name);
    if (isNew) known->second = materialImage(settings_, name);
    const QImage& image = known->second;
    const auto width = static_cast<float>(definitionOf(settings_, name).value_or(Material{}).scale);
    const float height = width * static_cast<float>(image.height()) / static_cast<float>(image.width());
    setImage(material, image, Sampling::Tiled, anisotropic_);
    setUniform(material, "uvScale", QVector2D(1 / width, 1 / height));
}

}  // namespace mazewright
