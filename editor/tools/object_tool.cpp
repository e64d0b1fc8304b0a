#include "core/edit/definitions.h"
#include "core/level/typed_fields.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/reuse_tools.h"

namespace mazewright {
namespace {

/// Places objects of the last one's type, or else of the first. A level without types gets one to start from.
class ObjectTool : public PlaceTool {
public:
    explicit ObjectTool(Workbench& bench) : PlaceTool(bench, partOf<Object>()) {}

private:
    Entity placedAt(Entity entity, const Pointer& pointer) const override {
        auto& object = std::get<Object>(entity);
        const auto& types = level().settings.types;
        if (typeOf(level().settings, object) == nullptr && !types.empty()) object.type = types.begin()->first;
        return PlaceTool::placedAt(entity, pointer);
    }

    Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) override {
        if (!obstacle && level().settings.types.empty())
            document().preview(addDefinition(level(), {Part::Type, 0, "marker"}).value_or(Patch{}));
        return PlaceTool::draw(entity, pointer, obstacle);
    }
};

}  // namespace

std::unique_ptr<Tool> makeObjectTool(Workbench& bench) { return std::make_unique<ObjectTool>(bench); }

}  // namespace mazewright
