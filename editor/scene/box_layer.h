#pragma once

#include <memory>

#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the boxes, merged by district, so that an edit remeshes only the boxes around it.
class BoxLayer {
public:
    explicit BoxLayer(SurfaceMaterials& materials) : materials_(materials) {}

    void prepare(const Maze& maze, const EntityList<Box>& boxes);

private:
    struct District {
        std::vector<Box> boxes;
        std::unique_ptr<Qt3DCore::QEntity> entity;
    };

    SurfaceMaterials& materials_;
    EntityList<Box> shown_;
    std::map<Cell, District> districts_;
};

}  // namespace mazewright
