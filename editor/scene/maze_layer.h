#pragma once

#include "core/mesh/chunk_cache.h"
#include "editor/scene/frame.h"
#include "editor/scene/maze_picture.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the maze. Between walls that is one mesh of the cells in sight. From above it is meshes of the chunks nearby,
/// and a flat picture in place of those too far off to build.
class MazeLayer {
public:
    MazeLayer(Passes& passes, SurfaceMaterials& materials, SceneLighting& lighting)
        : materials_(materials), lighting_(lighting), picture_(passes) {}

    void forget(const Damage& damage);
    void prepare(const Level& level, const Frame& frame, double viewHeight);

private:
    /// False where walls hide too little.
    bool prepareSight(const Maze& maze, const Frame& frame);
    void prepareChunks(const Level& level, const Frame& frame, double viewHeight);
    /// Builds the storeys of a chunk up to this one.
    const ShownSurfaces& built(const Maze& maze, Chunk chunk, int storey);
    void showInSight(const Maze& maze, std::span<const Cell> cells, Effect effect);

    SurfaceMaterials& materials_;
    SceneLighting& lighting_;
    ChunkCache<std::vector<ShownSurfaces>> chunks_;  ///< By storey, as far up as they were shown.
    MeshOptions options_;
    std::pair<bool, bool> build_;  ///< Whether the ground is level, and whether cells have their own ceilings.
    MazePicture picture_;
    std::vector<ShownSurfaces> sight_;
    std::vector<Cell> sightCells_;
    Cell sightFrom_;
};

}  // namespace mazewright
