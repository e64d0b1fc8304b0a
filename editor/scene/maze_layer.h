#pragma once

#include "core/mesh/sight.h"
#include "editor/scene/detail.h"
#include "editor/scene/stand_ins.h"

namespace mazewright {

/// Shows the maze. Between walls, what is near is one mesh of the cells in sight; elsewhere it is the meshes of chunks.
/// What is far off has stand-ins.
class MazeLayer {
public:
    MazeLayer(Passes& passes, SurfaceMaterials& materials, SceneLighting& lighting)
        : passes_(passes), materials_(materials), lighting_(lighting), standIns_(passes, materials, lighting) {}

    void forget(const Damage& damage);
    /// `pixels` is the size of the view.
    void prepare(const Level& level, const Frame& frame, QSizeF pixels);

private:
    struct View {
        const Maze& maze;
        const Frame& frame;
        ViewCone cone;
        Detail detail;
    };

    void look(const View& view);
    bool isFull(const View& view, Chunk chunk);
    /// Leaves no mesh where walls hide too little for one to help.
    void meshSight(const View& view);
    void showInSight(const Maze& maze, std::span<const Site> parts, Effect effect);
    void buildLitAhead(const View& view);
    void show(const View& view, const Tile& tile);
    const ShownSurfaces& built(const Maze& maze, Chunk chunk, int storey);

    Passes& passes_;
    SurfaceMaterials& materials_;
    SceneLighting& lighting_;
    Opacity opacity_;
    std::pair<bool, bool> build_;  ///< Whether the ground is level, and whether cells have their own ceilings.
    TileHeights heights_;
    ChunkCache<std::map<int, ShownSurfaces>> chunks_;  ///< By storey.
    std::set<std::pair<Chunk, int>> chunksShown_;
    StandIns standIns_;

    Sight sight_;
    std::vector<ShownSurfaces> sightMeshes_;
    std::vector<Site> partsMeshed_;
    Vec3 meshedFrom_;
    double fogMeshed_ = 0;  ///< Metres at which it started then.
};

}  // namespace mazewright
