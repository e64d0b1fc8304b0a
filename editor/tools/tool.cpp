#include "editor/tools/tool.h"

#include <unordered_set>

#include "core/base/names.h"
#include "core/edit/entities.h"
#include "core/edit/regions.h"
#include "core/edit/sites.h"
#include "core/level/outline.h"

namespace mazewright {

double Workbench::snapStep(bool free) const { return level().maze.cell * (free || snapCells == 0 ? 0.005 : snapCells); }

Vec2 Workbench::snap(Vec2 place, const Pointer& pointer) const {
    const Maze& maze = level().maze;
    const Vec2 shift = snapStep(pointer.free) == maze.cell ? Vec2{0.5, 0.5} * maze.cell : Vec2{};
    const Vec2 inRange = Area{}.grown(Field::kLimit - maze.cell).nearest(place);
    return tidied(snapped(maze, inRange - shift, snapStep(pointer.free)) + shift);
}

std::optional<Mark> Workbench::knownMark(const Style& style) const {
    if (style == Style{}) return kPlain;
    for (const auto& [letter, known] : level().maze.legend) {
        if (known == style) return letter;
    }
    return std::nullopt;
}

Mark Workbench::markFor(const Style& style) {
    if (const auto known = knownMark(style)) return *known;
    // Capitals for what stands up and small letters for floors make the file's pictures easy to read.
    const char initial = lowerCase(style.material.value_or(level().maze.material)[0]);
    const int place = initial >= 'a' && initial <= 'z' ? initial - 'a' : 0;
    Maze maze = level().maze;
    const Mark mark = markForStyle(maze, style, static_cast<Mark>((style.height == 0.0 ? 'a' : 'A') + place));
    Patch patch;
    patch.replace(level().maze, std::move(maze));
    document.preview(patch);
    return mark;
}

Style Workbench::wallStyle() const { return brush.style.height == 0.0 ? Style{brush.style.material, {}} : brush.style; }

Cell Workbench::nearestCell(const Pointer& pointer) const {
    return level().maze.cellAt(level().maze.area().grown(-level().maze.cell / 2).nearest(pointer.at));
}

void Workbench::fitDoorsIntoWalls() {
    for (const Entity& entity : selectedEntities(level(), document.selection())) {
        const auto* door = std::get_if<Door>(&entity);
        if (door == nullptr) continue;
        const Site edge = siteAt(level().maze, door->at, 0);
        if (edge.layer == Layer::Block) continue;
        document.preview(changeEntities(level(), {subjectOf(*door)}, [&](Entity& fitted) {
            const double across = edge.layer == Layer::WestEdge ? 90 : 0;
            if (std::fmod(door->facing - across, 180) != 0) std::get<Door>(fitted).facing = across;
            placed(fitted).at = tidied(solidOf(level().maze, edge).centre);
        }));
        document.preview(paintSites(level().maze, {edge}, kOpen));
    }
}

Site siteAt(const Maze& maze, Vec2 place, double reach) {
    const double near = std::clamp(reach, maze.cell / 12, maze.cell / 4);
    const auto [column, row] = nearestCorner(maze, place);
    // At a corner the nearest edge may be open, beside others that are not.
    for (const Site edge :
         {nearestEdge(maze, place), Site{Layer::NorthEdge, column, row}, Site{Layer::NorthEdge, column - 1, row},
          Site{Layer::WestEdge, column, row}, Site{Layer::WestEdge, column, row - 1}}) {
        if (maze.at(edge) != kOpen && distance(solidOf(maze, edge).nearest(place), place) <= near) return edge;
    }
    const Cell cell = maze.cellAt(maze.area().grown(maze.cell).nearest(place));
    return {Layer::Block, cell.column, cell.row};
}

Solid outlineOf(const Maze& maze, const CellRange& cells) {
    const Area area{maze.cornerOf(cells.first), maze.cornerOf({cells.last.column + 1, cells.last.row + 1})};
    return {area.centre(), area.size() / 2};
}

std::optional<Subject> subjectUnder(const Document& document, Vec2 place, double reach) {
    return subjectAt(document.level(), place, reach,
                     [&](const Subject& subject) { return document.isInReach(subject); });
}

std::vector<Solid> outlinesOf(const Level& level, const std::vector<Subject>& subjects) {
    if (subjects.empty()) return {};
    std::unordered_set<Serial> serials;  // The start's is 0.
    for (const Subject& subject : subjects) serials.insert(subject.serial);
    std::vector<Solid> outlines;
    forEachOutline(level, [&](const Subject& subject, const Solid& outline) {
        if (serials.contains(subject.serial)) outlines.push_back(outline);
    });
    return outlines;
}

}  // namespace mazewright
