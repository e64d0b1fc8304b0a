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
    MazeLayer(Passes& passes, SurfaceMaterials& materials) : materials_(materials), picture_(passes) {}

    void forget(const Damage& damage);
    void prepare(const Level& level, const Frame& frame, double viewHeight);

private:
    /// False where walls hide too little.
    bool prepareSight(const Maze& maze, const Frame& frame);
    void prepareChunks(const Level& level, const Frame& frame, double viewHeight);

    SurfaceMaterials& materials_;
    ChunkCache<std::vector<std::unique_ptr<Qt3DCore::QEntity>>> chunks_;  ///< By storey, as far up as they were shown.
    std::pair<bool, std::string> ground_;  ///< Whether it is level, and the material of bare floors.
    MazePicture picture_;
    std::vector<std::unique_ptr<Qt3DCore::QEntity>> sight_;
    std::vector<Cell> sightCells_;
    Cell sightFrom_;
};

}  // namespace mazewright
