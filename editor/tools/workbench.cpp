#include "editor/tools/workbench.h"

#include "core/edit/doors.h"
#include "core/edit/entities.h"
#include "core/edit/sites.h"
#include "core/level/aperture.h"
#include "core/level/references.h"
#include "editor/tools/tool.h"

namespace mazewright {

std::string* buildingMaterialOf(Entity& entity) {
    if (auto* box = std::get_if<Box>(&entity)) return &box->material;
    if (auto* ramp = std::get_if<Ramp>(&entity)) return &ramp->material;
    return nullptr;
}

QString Workbench::legendIsFull() { return Tool::tr("The legend is full. Remove a style under Looks."); }

double Workbench::snapStep(bool free) const { return level().maze.cell * (free || snapCells == 0 ? 0.005 : snapCells); }

Vec2 Workbench::snap(Vec2 place, const Pointer& pointer) const {
    const Maze& maze = level().maze;
    const Vec2 shift = snapStep(pointer.free) == maze.cell ? Vec2{0.5, 0.5} * maze.cell : Vec2{};
    const Vec2 inRange = Area{}.grown(Field::kLimit - maze.cell).nearest(place);
    return tidied(snapped(maze, inRange - shift, snapStep(pointer.free)) + shift);
}

Mark Workbench::markFor(const Style& style) {
    brushIsFresh = false;
    if (style == Style{}) return kPlain;
    for (const auto& [letter, known] : level().maze.legend) {
        if (known == style) return letter;
    }
    Maze maze = level().maze;
    const Mark mark = markNamedAfter(maze, style);
    if (maze.styleOf(mark) != style) refusal = legendIsFull();
    document.preview(replacement(level().maze, std::move(maze)));
    return mark;
}

Style Workbench::wallStyle() const { return brush.style.height == 0.0 ? Style{brush.style.material, {}} : brush.style; }

Cell Workbench::nearestCell(const Pointer& pointer) const {
    return level().maze.cellAt(level().maze.area().grown(-level().maze.cell / 2).nearest(pointer.at), storey);
}

Entity Workbench::nextOne(Part part) const {
    const bool isFirst = !lastOnes.contains(part);
    Entity entity = isFirst ? blankEntity(part) : likenessOf(lastOnes.at(part));
    placed(entity).storey = storey;
    const Record record = recordOf(entity);
    for (const Field& field : record.fields()) {
        if (field.refers == Refers::Sheet && field.noneWord.empty()) record.set(field, brush.sheet);
        if (field.refers != Refers::Material) continue;
        // The last one may be gone, and its materials after it.
        const Names names = namesIn(record.get(field));
        const bool isGone = !names.empty() && level().settings.findMaterial(names.front()) == nullptr;
        if (isGone) setNames(record, field, field.noneWord.empty() ? Names{level().maze.material} : Names{});
    }
    constexpr int kFirstAmmo = 10;  // The file's default gives nothing.
    if (auto* pickup = std::get_if<Pickup>(&entity); pickup != nullptr && isFirst) pickup->ammo = kFirstAmmo;
    if (std::string* material = buildingMaterialOf(entity); material != nullptr && (brushIsFresh || isFirst))
        *material = brush.style.material.value_or(brushIsFresh ? level().maze.material : *material);
    return entity;
}

void Workbench::remember(const Subject& subject) {
    const std::optional<FoundEntity> found = findEntity(level(), subject);
    if (!found) return;
    lastOnes.insert_or_assign(subject.part, found->entity);
    brushIsFresh = false;
    if (const auto* sprite = std::get_if<Sprite>(&found->entity)) brush.sheet = sprite->sheet;
}

void Workbench::rememberEdited(const Patch& patch) {
    const auto* change = patch.empty() ? nullptr : std::get_if<EntityChange>(&patch.changes.back());
    if (change == nullptr || !change->before || !change->after) return;
    if (likenessOf(*change->before) == likenessOf(*change->after)) return;
    // Undo and reloading also change things that nobody is working on.
    const Subject subject = subjectOf(*change->after);
    const bool isLast = lastOnes.contains(subject.part) && subjectOf(lastOnes.at(subject.part)) == subject;
    if (isLast || (!document.selection().region && document.isSelected(subject))) remember(subject);
}

void Workbench::makeWayFor(const Door& door) {
    std::vector<Site> sites = sitesOf(level().maze, door);
    std::erase_if(sites, [&](Site site) { return isPassable(level().maze, site); });
    document.preview(eraseSolids(level().maze, sites));
}

void Workbench::restyle(const Restyler& restyler) {
    brushIsFresh = false;
    document.preview(restyler.patch());
    if (restyler.isFull()) refusal = legendIsFull();
}

void Workbench::fitDoorsIntoWalls() {
    const Maze& maze = level().maze;
    for (const Entity& entity : selectedEntities(level(), document.selection())) {
        const auto* door = std::get_if<Door>(&entity);
        if (door == nullptr) continue;
        // A little along the slab, so that at a corner it keeps to its own line.
        const Site site =
            siteAt(maze, door->at + rightOf(solidOf(maze, *door).forward) * (maze.cell / 100), 0, door->storey);
        const std::vector<Site> taken = sitesOf(maze, *door);
        const bool inBlock = maze.isSolid(site) && std::count(taken.begin(), taken.end(), site) > 0;
        if (site.layer == Layer::Block && !inBlock) continue;
        const Door fitted = fittedDoor(maze, *door, site, door->at);
        document.preview(changeEntities(level(), {subjectOf(fitted)}, [&](Entity& old) { old = fitted; }));
        makeWayFor(fitted);
    }
}

}  // namespace mazewright
