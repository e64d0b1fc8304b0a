#pragma once

#include "core/mesh/chunk_cache.h"
#include "editor/scene/frame.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the maze: meshes for the chunks in sight, and a flat picture in place of those too far off to build.
class MazeLayer {
public:
    MazeLayer(Passes& passes, SurfaceMaterials& materials);

    void forget(const Damage& damage);
    void prepare(const Level& level, const Frame& frame);

private:
    void preparePicture(const Level& level, const Area& built);

    Passes& passes_;
    SurfaceMaterials& materials_;
    ChunkCache<std::unique_ptr<Qt3DCore::QEntity>> chunks_;
    Qt3DRender::QMaterial* pictureMaterial_ = nullptr;
    std::unique_ptr<Qt3DCore::QEntity> picture_;
    std::optional<Area> pictureHole_;
    bool pictureIsStale_ = true;
};

}  // namespace mazewright
