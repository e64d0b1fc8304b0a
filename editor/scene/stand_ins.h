#pragma once

#include "core/exchange/plan/plan_painter.h"
#include "core/mesh/coarse_surfaces.h"
#include "core/mesh/relief.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows distant tiles of a maze as coarse meshes or reliefs, and keeps some that are out of view.
class StandIns {
public:
    StandIns(Passes& passes, SurfaceMaterials& materials, SceneLighting& lighting)
        : passes_(passes), materials_(materials), lighting_(lighting) {}

    void forget(const Damage& damage);
    /// What is not shown between this and endFrame() is hidden. The level must last until then.
    void beginFrame(const Level& level, Opacity opacity, bool withRoofs);
    void showCoarse(const Tile& tile, int storey, const DistantView& view);
    void showRelief(const Tile& tile, bool withCorridors);
    bool hasLevelRelief(const Tile& tile) { return reliefFor(tile, true).isLevel; }
    void endFrame();

private:
    static constexpr int kAllStoreys = -1;  ///< In the key of a relief.

    struct StandIn {
        DistantView view = {};
        bool isLevel = false;
        std::optional<Relief> waiting = {};  ///< Until it is first shown.
        std::unique_ptr<QObject> material = {};
        std::unique_ptr<Qt3DCore::QEntity> tops = {};  ///< Of a relief, with that material.
        ShownSurfaces shown = {};
        std::size_t bytes = 0;
        std::uint64_t usedAt = 0;  ///< In frames, like the next.
        std::uint64_t shownAt = 0;
    };

    StandIn& reliefFor(const Tile& tile, bool withCorridors);

    Passes& passes_;
    SurfaceMaterials& materials_;
    SceneLighting& lighting_;
    const Level* level_ = nullptr;
    Opacity opacity_;
    bool withRoofs_ = true;
    MaterialColors colors_;
    std::map<std::pair<Tile, int>, StandIn> known_;
    std::uint64_t frame_ = 0;
};

}  // namespace mazewright
