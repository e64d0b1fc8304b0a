#include "editor/scene/sprite_layer.h"

#include <QVector3D>
#include <Qt3DCore/QEntity>

#include "core/exchange/art/images.h"
#include "core/exchange/art/see_through.h"
#include "core/level/sprite_frame.h"
#include "editor/scene/instances.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

constexpr int kSpriteVectors = 3;

}  // namespace

void SpriteLayer::forgetSheets() {
    for (auto& [name, batch] : batches_) batch.sheet.reset();
}

void SpriteLayer::showSheet(Batch& batch, const Settings& settings, const std::string& name) {
    const Sheet* found = settings.findSheet(name);
    const Sheet wanted = found != nullptr ? *found : Sheet{};
    if (wanted == std::exchange(batch.sheet, wanted)) return;
    const SheetImage sheet = sheetImage(settings, name);
    const QVector2D grid(QPoint(sheet.columns, sheet.rows()));
    const QVector2D frame = QVector2D(QPoint(sheet.image.width(), sheet.image.height())) / grid;
    batch.frames = sheet.frames;
    batch.aspect = frame.x() / frame.y();
    batch.isSeeThrough = isSeeThrough(sheet.image);
    const auto show = [&](std::optional<Coat>& coat, Effect effect, QVector2D alphas) {
        if (!coat) {
            coat = Coat{{meshOf(Shape::Plate), kSpriteVectors}, passes_.newMaterial(effect)};
            passes_.newEntity(passes_.root(), coat->instances.geometry(), coat->material);
        }
        setImage(coat->material, sheet.image, Sampling::Clamped);
        setUniform(coat->material, "sheet", QVector3D(grid, frame.x() / frame.y()));
        setUniform(coat->material, "alphas", alphas);
    };
    // A sheet with no more than soft edges is cut out, which needs no sorting.
    const float solidFrom = batch.isSeeThrough ? 0.97F : 0.45F;
    show(batch.solid, Effect::Sprite, {solidFrom, 2});
    if (batch.isSeeThrough) show(batch.clear, Effect::SeeThroughSprite, {0.004F, solidFrom});
}

void SpriteLayer::prepare(const Settings& settings, const DrawList& draws, const ViewCone& cone,
                          const ProbeAt& probeAt) {
    for (const auto& [name, cards] : draws.sprites()) batches_.try_emplace(name);
    for (auto& [name, batch] : batches_) {
        showSheet(batch, settings, name);
        const auto found = draws.sprites().find(name);
        std::vector<SpriteCard> cards = found != draws.sprites().end() ? found->second : std::vector<SpriteCard>{};
        std::erase_if(cards, [&, reach = (1 + batch.aspect) / 2](const SpriteCard& card) {
            return !cone.meets(card.centre(), card.height * reach);
        });
        if (batch.isSeeThrough)
            std::ranges::sort(cards, {}, [&](const SpriteCard& card) { return -distance(card.foot, draws.eye()); });
        Instances floats;
        Sprite sprite;
        for (const SpriteCard& card : cards) {
            sprite.at = onFloor(card.foot);
            sprite.facing = card.facing;
            sprite.height = card.height;
            const SpriteFrame shown = spriteFrame(sprite, batch.frames, onFloor(draws.eye()));
            appendVector(floats, {card.foot.x, card.foot.z, card.height}, card.foot.y);
            appendVector(floats, {1.0 * shown.frame, 1.0 * shown.neighbour, shown.neighbourShare});
            // The picture has its own shading, so it takes the light alike from any side: as a floor takes the sun.
            const LightProbe probe = probeAt(card.centre());
            const auto lit = [&](std::size_t part) {
                return std::min(probe.ambient[part] + 0.745 * probe.direct[part], 1.0);
            };
            appendVector(floats, {lit(0), lit(1), lit(2)});
        }
        batch.solid->instances.setInstances(floats);
        if (!batch.isSeeThrough) floats.clear();
        if (batch.clear) batch.clear->instances.setInstances(floats);
    }
}

}  // namespace mazewright
