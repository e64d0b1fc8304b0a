#include "editor/scene/stand_ins.h"

#include <QVector3D>
#include <Qt3DRender/QMaterial>

#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

std::size_t bytesIn(const Surfaces& surfaces) {
    constexpr std::size_t kOfAnEntity = 8000;
    std::size_t bytes = kOfAnEntity + surfaces.contactShadows.vertices.size() * sizeof(Vertex);
    for (const auto* meshes : {&surfaces.byMaterial, &surfaces.roofs}) {
        for (const auto& entry : *meshes) bytes += kOfAnEntity + entry.second.vertices.size() * sizeof(Vertex);
    }
    return bytes;
}

}  // namespace

void StandIns::forget(const Damage& damage) {
    if (damage.settings) colors_ = {};
    std::erase_if(known_, [&](const auto& entry) {
        const auto& [tile, storey] = entry.first;
        return (damage.settings && storey == kAllStoreys) || tile.isTouchedBy(damage, damage.floors ? kSeenUnderFloor : 0);
    });
}

void StandIns::beginFrame(const Level& level, Opacity opacity, bool withRoofs) {
    opacity.mesh.floor = level.settings.environment.floor;
    opacity.ceilingsHide = withRoofs;
    if (opacity != opacity_) known_.clear();
    level_ = &level;
    opacity_ = std::move(opacity);
    withRoofs_ = withRoofs;
    ++frame_;
}

void StandIns::showCoarse(const Tile& tile, int storey, Bearing eye) {
    StandIn& standIn = known_[{tile, storey}];
    if (!standIn.shown.entity || standIn.eye != eye) {
        const Surfaces surfaces = coarseSurfacesOf(level_->maze, tile.cells(level_->maze, storey), eye, opacity_);
        standIn = {.eye = eye, .shown = materials_.show(surfaces), .bytes = bytesIn(surfaces)};
    }
    standIn.usedAt = standIn.shownAt = frame_;
}

StandIns::StandIn& StandIns::reliefFor(const Tile& tile) {
    const auto [entry, isNew] = known_.try_emplace({tile, kAllStoreys});
    StandIn& standIn = entry->second;
    if (isNew) {
        const Relief& relief = standIn.waiting.emplace(reliefOf(level_->maze, tile, opacity_, [&](const std::string& name) {
            const QColor& color = colors_.of(level_->settings, name);
            return Vec3{color.redF(), color.greenF(), color.blueF()};
        }));
        standIn.isLevel = relief.isLevel;
        standIn.bytes = bytesIn(relief.sides) + relief.texels.size() * sizeof(std::uint32_t);
    }
    standIn.usedAt = frame_;
    return standIn;
}

void StandIns::showRelief(const Tile& tile) {
    StandIn& standIn = reliefFor(tile);
    standIn.shownAt = frame_;
    const std::optional<Relief> relief = std::exchange(standIn.waiting, std::nullopt);
    if (!relief) return;
    const CellRange cells = clippedTo(level_->maze, tile.cells(level_->maze));
    // Labelled as premultiplied, so that its colours are uploaded as they are.
    const QImage picture(reinterpret_cast<const uchar*>(relief->texels.data()), columnsOf(cells), rowsOf(cells),
                         QImage::Format_ARGB32_Premultiplied);
    Qt3DRender::QMaterial* material = passes_.newMaterial(Effect::Relief);
    standIn.material.reset(material);
    setImage(material, picture.copy(), Sampling::Clamped);
    const auto [red, green, blue] = toFloats(relief->wallColor);
    setUniform(material, "wallColor", QVector3D(red, green, blue));
    standIn.shown = materials_.show(relief->sides);
    standIn.tops.reset(passes_.newEntity(passes_.root(), newGeometry(relief->tops), material));
}

void StandIns::endFrame() {
    constexpr std::size_t kMostUnusedBytes = 20'000'000;  // Qt3D and the driver each hold a copy.
    std::vector<decltype(known_)::iterator> unused;
    for (auto entry = known_.begin(); entry != known_.end(); ++entry) {
        entry->second.shown.setEnabled(entry->second.shownAt == frame_, withRoofs_);
        if (entry->second.tops) entry->second.tops->setEnabled(entry->second.shownAt == frame_);
        if (entry->second.usedAt != frame_) unused.push_back(entry);
    }
    std::ranges::sort(unused, std::greater(), [](auto entry) { return entry->second.usedAt; });
    std::size_t bytes = 0;
    for (const auto entry : unused) {
        if ((bytes += entry->second.bytes) > kMostUnusedBytes) known_.erase(entry);
    }
}

}  // namespace mazewright
