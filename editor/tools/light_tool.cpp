#include "core/edit/entities.h"
#include "core/edit/lights.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// Keeps a new light out of walls and ceilings. One that is put on a wall or a torch in 3D hangs at that height.
class LightTool : public PlaceTool {
public:
    explicit LightTool(Workbench& bench) : PlaceTool(bench, partOf<Light>()) {}

private:
    Entity placedAt(Entity entity, const Pointer& pointer) const override {
        Light light = std::get<Light>(PlaceTool::placedAt(std::move(entity), pointer));
        if (pointer.free) return light;
        // The pointer is just inside what it touches.
        const Vec2 side = pointer.at - normalized(onFloor(pointer.ray)) * (maze().cell / 100);
        const double above = pointer.height - groundAt(maze(), side, storey());
        if (!pointer.sight.isPlan() && above > maze().wallHeight / 3)
            light.elevation = tidiedMetres(std::round(above * 10) / 10);
        return hungClear(maze(), light, side);
    }
};

}  // namespace

std::unique_ptr<Tool> makeLightTool(Workbench& bench) { return std::make_unique<LightTool>(bench); }

}  // namespace mazewright
