#include "editor/scene/shape_layer.h"

#include <QVector3D>
#include <Qt3DCore/QEntity>

#include "core/exchange/art/images.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

template <class Key>
std::span<const float> instancesFor(const std::map<Key, DrawList::Instances>& all, const Key& key) {
    const auto found = all.find(key);
    return found == all.end() ? std::span<const float>() : found->second;
}

void showSheet(Qt3DRender::QMaterial* material, const SheetImage& sheet) {
    const QVector2D grid(QPoint(sheet.columns, sheet.rows()));
    const QVector2D frame = QVector2D(QPoint(sheet.image.width(), sheet.image.height())) / grid;
    setImage(material, sheet.image, Sampling::Clamped);
    setUniform(material, "sheet", QVector3D(grid, frame.x() / frame.y()));
}

}  // namespace

void ShapeLayer::addBatches(const DrawList& draws) {
    constexpr std::array kEffectOfPass{Effect::Shape, Effect::SeeThroughShape, Effect::ThroughWallsShape};
    for (const auto& [key, instances] : draws.shapes()) {
        if (shapes_.contains(key)) continue;
        const InstancedGeometry& batch =
            shapes_.try_emplace(key, meshOf(key.second), DrawList::kShapeVectors).first->second;
        passes_.newEntity(passes_.root(), batch.geometry(),
                          passes_.newMaterial(kEffectOfPass.at(static_cast<std::size_t>(key.first))));
    }
    for (const auto& [name, instances] : draws.sprites()) {
        if (sprites_.contains(name)) continue;
        const SpriteBatch batch{{meshOf(Shape::Plate), DrawList::kSpriteVectors}, passes_.newMaterial(Effect::Sprite)};
        passes_.newEntity(passes_.root(), batch.instances.geometry(), batch.material);
        sprites_.emplace(name, batch);
    }
}

void ShapeLayer::forgetSheets() {
    for (auto& [name, batch] : sprites_) batch.sheet.reset();
}

void ShapeLayer::prepare(const Settings& settings, const DrawList& draws, const ProbeAt& /*probeAt*/) {
    addBatches(draws);
    for (auto& [key, batch] : shapes_) batch.setInstances(instancesFor(draws.shapes(), key));
    for (auto& [name, batch] : sprites_) {
        batch.instances.setInstances(instancesFor(draws.sprites(), name));
        const Sheet* found = settings.findSheet(name);
        const Sheet sheet = found != nullptr ? *found : Sheet{};
        if (sheet == batch.sheet) continue;
        batch.sheet = sheet;
        showSheet(batch.material, sheetImage(settings, name));
    }
}

}  // namespace mazewright
