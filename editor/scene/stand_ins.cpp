#include "editor/scene/stand_ins.h"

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
        const bool isRelief = entry.first.second == kAllStoreys;
        return (damage.settings && (isRelief || !opacity_.mesh.isLit)) ||
               entry.first.first.isTouchedBy(damage, damage.floors ? kSeenUnderFloor : 0);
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

void StandIns::showCoarse(const Tile& tile, int storey, const DistantView& view) {
    StandIn& standIn = known_[{tile, storey}];
    if (!standIn.shown.entity || standIn.view != view) {
        const Surfaces surfaces = coarseSurfacesOf(level_->maze, tile.cells(level_->maze, storey), view, opacity_);
        constexpr int kSamples = 1;  // Of light, along a cell's side.
        const SceneLighting::Key key{this, {tile.first.column, tile.first.row, tile.side * kMaxStoreys + storey}};
        const bool isLit = opacity_.mesh.isLit;
        standIn = {.view = view,
                   .shown = materials_.show(surfaces, isLit ? lighting_.newSheet(key, surfaces, kSamples) : nullptr,
                                            view.seesDetails || isLit ? Effect::Surface : Effect::FarSurface),
                   .bytes = bytesIn(surfaces) * (isLit ? 3 : 1)};
    }
    standIn.usedAt = standIn.shownAt = frame_;
}

StandIns::StandIn& StandIns::reliefFor(const Tile& tile, bool withCorridors) {
    const auto [entry, isNew] = known_.try_emplace({tile, kAllStoreys});
    StandIn& standIn = entry->second;
    if (isNew || (withCorridors && !standIn.view.seesDetails)) {
        standIn.view.seesDetails = withCorridors;
        const Relief& relief =
            standIn.waiting.emplace(reliefOf(level_->maze, tile, opacity_, withCorridors, [&](const std::string& name) {
                const QColor& color = colors_.of(level_->settings, name);
                return Vec3{color.redF(), color.greenF(), color.blueF()};
            }));
        standIn.isLevel = relief.isLevel;
        standIn.bytes =
            bytesIn(relief.sides) + (relief.ground.size() + relief.corridors.size()) * sizeof(std::uint32_t);
    }
    standIn.usedAt = frame_;
    return standIn;
}

void StandIns::showRelief(const Tile& tile, bool withCorridors) {
    StandIn& standIn = reliefFor(tile, withCorridors);
    standIn.shownAt = frame_;
    const std::optional<Relief> relief = std::exchange(standIn.waiting, std::nullopt);
    if (!relief) return;
    // Labelled as premultiplied, so that its colours are uploaded as they are.
    const auto imageOf = [&](const std::vector<std::uint32_t>& texels) {
        return QImage(reinterpret_cast<const uchar*>(texels.data()), relief->width,
                      static_cast<int>(texels.size()) / relief->width, QImage::Format_ARGB32_Premultiplied)
            .copy();
    };
    Qt3DRender::QMaterial* material =
        passes_.newMaterial(relief->corridors.empty() ? Effect::FarRelief : Effect::Relief);
    standIn.tops.reset();
    standIn.material.reset(material);
    setImage(material, imageOf(relief->ground), Sampling::Clamped);
    if (!relief->corridors.empty()) setImage(material, imageOf(relief->corridors), Sampling::Exact, false, "corridors");
    setUniform(material, "halfThickness", static_cast<float>(relief->halfThickness));
    materials_.lendUniforms(relief->wallMaterial, material, {"meanColor", "glow"});
    standIn.shown = materials_.show(relief->sides, nullptr, Effect::FarSurface);
    standIn.tops.reset(passes_.newEntity(passes_.root(), newGeometry(relief->tops), material));
}

void StandIns::endFrame() {
    constexpr std::size_t kMostUnusedBytes = 36'000'000;  // Qt3D and the driver each hold a copy.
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
