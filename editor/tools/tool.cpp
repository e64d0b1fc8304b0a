#include "editor/tools/tool.h"

#include "core/edit/display_name.h"
#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "core/level/outline.h"

namespace mazewright {

Site siteAt(const Maze& maze, Vec2 place, double tolerance, int storey) {
    const double closeEnough = std::clamp(tolerance, maze.cell / 12, maze.cell / 4);
    const Cell corner = nearestCorner(maze, place);
    const int column = corner.column;
    const int row = corner.row;
    // At a corner the nearest edge may be open, beside others that are not.
    for (Site edge :
         {nearestEdge(maze, place), Site{Layer::NorthEdge, column, row}, Site{Layer::NorthEdge, column - 1, row},
          Site{Layer::WestEdge, column, row}, Site{Layer::WestEdge, column, row - 1}}) {
        edge.storey = storey;
        if (maze.at(edge) != kOpen && distance(solidOf(maze, edge).nearest(place), place) <= closeEnough) return edge;
    }
    return blockOf(maze.cellAt(maze.area().grown(maze.cell).nearest(place), storey));
}

std::size_t faceAt(const Maze& maze, Site site, Vec2 place) {
    const Vec2 offset = place - solidOf(maze, site).centre;
    const bool looksEastOrWest =
        site.layer == Layer::Block ? std::abs(offset.x) > std::abs(offset.z) : site.layer == Layer::WestEdge;
    if (looksEastOrWest) return offset.x > 0 ? 1 : 3;
    return offset.z > 0 ? 2 : 0;
}

Solid outlineOf(const Maze& maze, const CellRange& cells) {
    const Area area = areaOf(maze, cells);
    return onGround(maze, Solid{area.centre(), area.size() / 2}, cells.first.storey);
}

std::vector<Solid> floorShapesOf(const Maze& maze, std::vector<Cell> cells) {
    constexpr std::size_t kMostShapes = 20'000;
    std::ranges::sort(cells, {}, [](Cell cell) { return std::tuple(cell.storey, cell.row, cell.column); });
    std::vector<Solid> runs;
    for (std::size_t first = 0, last = 0; first < cells.size() && runs.size() < kMostShapes; first = ++last) {
        while (last + 1 < cells.size() && cells[last + 1] == stepped(cells[last], 1) &&
               maze.at(floorOf(cells[last + 1])) == maze.at(floorOf(cells[first])))
            ++last;
        runs.push_back(outlineOf(maze, CellRange{cells[first], cells[last]}));
    }
    return runs;
}

QString floorHeightText(const Maze& maze, Cell cell) {
    const std::optional<int> rises = risesOf(maze.at(floorOf(cell)));
    if (!rises) return Tool::tr("Hole");
    return Tool::tr("%1%2 m").arg(*rises > 0 ? u"+" : *rises < 0 ? u"−" : u"").arg(std::abs(*rises) * maze.rise);
}

std::vector<Solid> outlinesOf(const Level& level, const std::vector<Subject>& subjects) {
    if (subjects.empty()) return {};
    const auto serials = serialsOf(subjects);
    std::vector<Solid> outlines;
    forEachOutline(level, std::nullopt, [&](const Subject& subject, const Solid& outline) {
        if (serials.contains(subject.serial)) outlines.push_back(outline);
    });
    return outlines;
}

void addUnder(Pointer& pointer, const Document& document, const Subject& subject) {
    if (subject.part == partOf<Group>()) return;  // See overGroups().
    (document.isSelectable(subject) ? pointer.under : pointer.aside).push_back(subject);
}

std::optional<Subject> grabbedBy(const Pointer& pointer, const Document& document) {
    const auto selected =
        std::ranges::find_if(pointer.under, [&](const Subject& subject) { return document.isSelected(subject); });
    // Shift adds and drops, which must work on a small thing that stands on a selected one.
    return selected == pointer.under.end() || pointer.alternate ? pointer.front() : *selected;
}

QString shortNameOf(const Level& level, const Subject& subject) {
    constexpr qsizetype kLongest = 32;
    const QString name = QString::fromStdString(displayName(level, subject));
    return name.size() > kLongest ? name.left(kLongest - 1) + u'…' : name;
}

QString whyUnselectable(const Document& document, const Subject& subject) {
    return (document.isHidden(subject) ? Tool::tr("%1 is hidden here.") : Tool::tr("%1 is locked."))
        .arg(shortNameOf(document.level(), subject));
}

QString whatIsLocked(const Pointer& pointer, const Document& document) {
    const auto locked =
        std::ranges::find_if(pointer.aside, [&](const Subject& subject) { return !document.isHidden(subject); });
    return locked == pointer.aside.end() ? QString() : whyUnselectable(document, *locked);
}

std::optional<Look> lookUnder(const Level& level, const Pointer& pointer) {
    const std::optional<Subject> thing = pointer.only({partOf<Box>(), partOf<Sprite>()}).front();
    if (const auto found = thing ? findEntity(level, *thing) : std::nullopt) {
        if (const auto* box = std::get_if<Box>(&found->entity)) return Style{box->material, {}};
        return std::get<Sprite>(found->entity).sheet;
    }
    const Site site = siteAt(level.maze, pointer.at, pointer.tolerance(), pointer.storey);
    if (!level.maze.contains(site)) return std::nullopt;
    const Mark mark = level.maze.at(site);
    if (mark == kOpen) return Style{level.settings.environment.floor, 0.0};
    // A look is no opening, and of a wall with several it is that of the face pointed at.
    const Style& style = level.maze.styleOf(mark);
    const std::optional<std::string>& face = style.faces.at(faceAt(level.maze, site, pointer.at));
    return Style{.material = face ? face : style.material, .height = style.height, .damage = style.damage};
}

}  // namespace mazewright
