#include "editor/tools/place_tool.h"

#include "core/edit/entities.h"
#include "core/exchange/bake/bake.h"
#include "core/level/outline.h"
#include "editor/document/part_names.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

Solid outlineOfEntity(const Maze& maze, const Entity& entity) {
    return std::visit([&](const auto& kind) { return outlineOf(maze, kind); }, entity);
}

}  // namespace

PlaceTool::PlaceTool(Workbench& bench, Part part)
    : Tool(bench), part_(part), select_(makeSelectTool(bench)), delete_(makeDeleteTool(bench, {part})) {}

bool PlaceTool::showsHandles() const { return document().onlySelected(part_).has_value(); }

bool PlaceTool::usesMaterial() const {
    Entity blank = blankEntity(part_);
    return buildingMaterialOf(blank) != nullptr;
}

Brush PlaceTool::brush() const {
    if (bench().brushIsFresh || !usesMaterial()) return bench().brush;
    Entity next = bench().nextOne(part_);
    return {{*buildingMaterialOf(next), {}}, bench().brush.sheet};
}

Overlay PlaceTool::hover(const Pointer& pointer) const {
    const Pointer aim = aimed(pointer);
    if (const Tool* helper = helperFor(aim)) return helper->hover(aim);
    if (!aim.aside.empty()) return {{}, false, refusal(aim.aside.front())};
    return {{outlineOfEntity(maze(), placedAt(nextOne(), pointer))}};
}

void PlaceTool::press(const Pointer& pointer) {
    const Pointer aim = aimed(pointer);
    helper_ = helperFor(aim);
    if (helper_ != nullptr) return helper_->press(aim);
    obstacle_ = aim.aside.empty() ? std::nullopt : std::optional(aim.aside.front());
    newOne_ = nextOne();
    placed(newOne_).id = freshId(level(), kindOf(part_).noun, bench().random);
    drag(pointer);
}

Overlay PlaceTool::drag(const Pointer& pointer) {
    return helper_ != nullptr ? helper_->drag(pointer) : draw(newOne_, pointer, obstacle_);
}

QString PlaceTool::release(const Pointer& pointer) {
    if (helper_ != nullptr) return helper_->release(pointer);
    bench().remember(subjectOf(newOne_));
    return tr("Place %1").arg(title());
}

QString PlaceTool::title() const { return titleOf(part_); }

Entity PlaceTool::nextOne() const {
    Entity entity = bench().nextOne(part_);
    auto* sprite = std::get_if<Sprite>(&entity);
    if (sprite == nullptr) return entity;
    // The size of a baked sheet belongs to it: it comes with that sheet, and is not handed on to another.
    const auto bakedSize = [&](const std::string& name) {
        const Sheet* sheet = level().settings.findSheet(name);
        const bool isFile = sheet != nullptr && !builtInSheets().contains(sheet->image);
        return isFile ? bakedSizeOf(QString::fromStdString(sheet->image)) : std::nullopt;
    };
    const auto last = bench().lastOnes.find(part_);
    const std::string before = last != bench().lastOnes.end() ? std::get<Sprite>(last->second).sheet : "";
    if (before == sprite->sheet) return entity;
    const std::optional<BakedSize> own = bakedSize(sprite->sheet);
    if (own || bakedSize(before)) {
        sprite->height = own ? own->height : Sprite{}.height;
        sprite->radius = own ? own->radius : Sprite{}.radius;
    }
    return entity;
}

Entity PlaceTool::placedAt(Entity entity, const Pointer& pointer) const {
    placed(entity).at = bench().snap(pointer.at, pointer);
    return entity;
}

Pointer PlaceTool::aimed(const Pointer& pointer) const {
    Pointer aim = pointer.only({part_});
    if (aim.alternate || !aim.under.empty()) return aim;
    // Snapping can carry a new one onto what the pointer just misses.
    for (const Subject& twin : twinsOf(placedAt(nextOne(), pointer))) addUnder(aim, document(), twin);
    return aim;
}

Overlay PlaceTool::draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) {
    if (obstacle) return {{}, false, refusal(*obstacle)};
    const Entity moved = placedAt(entity, pointer);
    if (twinsOf(moved).empty()) put(moved);
    return {};
}

void PlaceTool::put(const Entity& entity) {
    const Subject subject = subjectOf(entity);
    if (findEntity(level(), subject))
        return document().preview(changeEntities(level(), {subject}, [&](Entity& old) { old = entity; }));
    document().preview(addEntity(level(), entity));
    if (findEntity(level(), subject)) document().selectOnly(subject);
}

bool PlaceTool::isWellInside(Solid outline, Vec2 place, double margin) {
    for (double* half : {&outline.halfSize.x, &outline.halfSize.z}) *half -= std::min(margin, *half / 2);
    return outline.nearest(place) == place;
}

bool PlaceTool::isOverHandle(const Pointer& pointer) const {
    return showsHandles() && handleUnder(document(), pointer);
}

Tool* PlaceTool::helperFor(const Pointer& aim) const {
    if (aim.alternate) return delete_.get();
    return !aim.under.empty() || isOverHandle(aim) ? select_.get() : nullptr;
}

std::vector<Subject> PlaceTool::twinsOf(const Entity& entity) const {
    constexpr double kTouching = 0.001;  // Metres.
    const Solid own = outlineOfEntity(maze(), entity);
    std::vector<Subject> twins;
    forEachOutline(level(), placed(entity).storey, [&](const Subject& other, const Solid& outline) {
        if (other.part == part_ && other != subjectOf(entity) && outline.bottom < own.top &&
            own.bottom + kTouching < outline.top && isWellInside(outline, own.centre, kTouching))
            twins.push_back(other);
    });
    return twins;
}

std::unique_ptr<Tool> makePlaceTool(Workbench& bench, Part part) { return std::make_unique<PlaceTool>(bench, part); }

}  // namespace mazewright
