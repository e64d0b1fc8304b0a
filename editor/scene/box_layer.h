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
    BoxLayer(SurfaceMaterials& materials, SceneLighting& lighting) : materials_(materials), lighting_(lighting) {}

    void forget(const Damage& damage) { isStale_ = isStale_ || damage.floors || damage.wholeMaze; }
    /// For when the same things are to look different.
    void clear() {
        districts_.clear();
        isStale_ = true;
    }
    void prepare(const Maze& maze, const EntityList<Kind>& things, const DrawList& draws);

private:
    struct District {
        std::vector<Kind> things;
        std::vector<double> grounds;  ///< The height of each one's floor.
        ShownSurfaces shown;
    };

    void remesh(const Maze& maze);

    SurfaceMaterials& materials_;
    SceneLighting& lighting_;
    EntityList<Kind> shown_;
    bool isStale_ = false;
    std::map<Cell, District> districts_;
};

}  // namespace mazewright
