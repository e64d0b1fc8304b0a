#include "core/edit/danger.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// Places targets that shoot back.
class EnemyTool : public PlaceTool {
public:
    explicit EnemyTool(Workbench& bench) : PlaceTool(bench, partOf<Target>()) {}

private:
    Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) override {
        const Target enemy = asEnemy(level(), std::get<Target>(entity), bench().enemiesChase);
        Overlay overlay = PlaceTool::draw(enemy, pointer, obstacle);
        if (findEntity(level(), subjectOf(enemy))) document().preview(defineWeaponOf(level(), enemy));
        return overlay;
    }

    QString title() const override { return tr("Enemy"); }
};

}  // namespace

std::unique_ptr<Tool> makeEnemyTool(Workbench& bench) { return std::make_unique<EnemyTool>(bench); }

}  // namespace mazewright
