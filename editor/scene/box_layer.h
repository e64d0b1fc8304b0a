#pragma once

#include <memory>

#include "editor/draw/draw_list.h"
#include "editor/scene/surface_materials.h"

namespace mazewright {

/// Shows the boxes, the ramps or the doors' slabs, merged by district and storey, so that an edit remeshes only those
/// around it.
template <class Kind>
class BoxLayer {
public:
    explicit BoxLayer(SurfaceMaterials& materials) : materials_(materials) {}

    void forget(const Damage& damage) { isStale_ = isStale_ || damage.floors || damage.wholeMaze; }
    void prepare(const Maze& maze, const EntityList<Kind>& things, const DrawList& draws);

private:
    struct District {
        std::vector<Kind> things;
        std::vector<double> grounds;  ///< The height of each one's floor.
        std::unique_ptr<Qt3DCore::QEntity> entity;
    };

    void remesh(const Maze& maze);

    SurfaceMaterials& materials_;
    EntityList<Kind> shown_;
    bool isStale_ = false;
    std::map<Cell, District> districts_;
};

}  // namespace mazewright
