#include "core/level/aperture.h"

#include "core/base/heading.h"
#include "core/level/ceiling.h"

namespace mazewright {
namespace {

bool isPiercedSouthward(const Maze& maze, Site site) {
    if (site.layer != Layer::Block) return site.layer == Layer::NorthEdge;
    const auto freedom = [&](std::size_t side) {
        const auto of = [&](Site each) { return !maze.isSolid(each) ? 2 : hasOpening(maze, each) ? 1 : 0; };
        return std::min(of(edgeOf(cellOf(site), side)), of(blockOf(stepped(cellOf(site), side))));
    };
    return freedom(0) + freedom(2) >= freedom(1) + freedom(3);
}

void addPartsAround(std::vector<Solid>& solids, const Solid& whole, const Aperture& aperture) {
    const Solid& hole = aperture.hole;
    const auto add = [&](double left, double right, double bottom, double top) {
        if (left >= right || bottom >= top) return;
        // Along the axes, like every other solid of the maze.
        const Area area = Area::between(hole.toWorld({left, -hole.halfSize.z}), hole.toWorld({right, hole.halfSize.z}));
        solids.push_back({area.centre(), area.size() / 2, bottom, top});
    };
    const double end = hole.forward.x == 0 ? whole.halfSize.x : whole.halfSize.z;
    const double jamb = hole.halfSize.x;
    add(-end, end, whole.bottom, hole.bottom);
    add(-end, -jamb, hole.bottom, hole.top);
    add(jamb, end, hole.bottom, hole.top);
    add(-end, end, hole.top, whole.top);
    for (int index = 1; aperture.rise > 0 && index < Aperture::kArchSegments / 2; ++index) {
        const auto [left, height] = aperture.archPoint(index);
        add(-jamb, left, height, hole.top);
        add(-left, jamb, height, hole.top);
    }
}

}  // namespace

OpeningSize openingSizeOf(const Maze& maze, const Style& style) {
    const bool isArch = style.opening == Opening::Arch;
    return {style.openingWidth.value_or(maze.cell * (isArch ? 0.8 : 0.6)),
            style.sill.value_or(style.opening == Opening::Window ? maze.wallHeight / 3 : 0),
            style.lintel.value_or(maze.wallHeight * (isArch ? 0.9 : 0.75))};
}

std::pair<double, double> Aperture::archPoint(int index) const {
    const Vec2 way = directionOf(270 + 180.0 * index / kArchSegments);
    return {way.x * hole.halfSize.x, hole.top - rise * (1 + way.z)};
}

Solid Aperture::pane(const Maze& maze) const {
    Solid glass = hole;
    glass.halfSize.z = std::min(maze.wallThickness / 8, hole.halfSize.z);
    return glass;
}

std::optional<Aperture> apertureOf(const Maze& maze, Site site) {
    if (!hasOpening(maze, site)) return std::nullopt;
    const Style& style = maze.styleOf(maze.at(site));
    const Solid whole = solidOf(maze, site);
    const bool isArch = style.opening == Opening::Arch;
    const bool isBlock = site.layer == Layer::Block;
    const bool southward = isPiercedSouthward(maze, site);
    const Cell cell = cellOf(site);
    const double floor = spanBetween(maze, cell, isBlock ? cell : stepped(cell, southward ? 0 : 3), 0).high;
    const OpeningSize size = openingSizeOf(maze, style);
    const double width = std::min(size.width, maze.cell - (isBlock ? 0 : maze.wallThickness));
    double lintel = floor + size.lintel;
    // One of the usual height stays under the ceilings that it leads between.
    const std::size_t back = southward ? 0 : 3;
    for (const Cell beside : {stepped(cell, back), isBlock ? stepped(cell, turned(back, 2)) : cell}) {
        const std::optional<double> ceiling = style.lintel ? std::nullopt : ceilingHeight(maze, beside);
        if (ceiling && *ceiling > floor + size.sill) lintel = std::min(lintel, *ceiling);
    }
    Aperture aperture{{whole.centre,
                       {width / 2, southward ? whole.halfSize.z : whole.halfSize.x},
                       floor + size.sill,
                       std::min(lintel, whole.top),
                       directionOf(southward ? 0 : 90)}};
    const double height = aperture.hole.top - aperture.hole.bottom;
    if (width <= 0 || height <= 0) return std::nullopt;
    // In a wall that is too low for it, an arch is a gap.
    if (isArch && lintel < whole.top) aperture.rise = std::min(width / 2, height / 2);
    return aperture;
}

bool isPassable(const Maze& maze, Site site) {
    if (!maze.isSolid(site)) return true;
    const Style& style = maze.styleOf(maze.at(site));
    return style.opening != Opening::None && !style.pane && openingSizeOf(maze, style).sill == 0;
}

void addSolidsOf(std::vector<Solid>& solids, const Maze& maze, Site site, bool withPane) {
    const Solid whole = solidOf(maze, site);
    if (whole.top <= whole.bottom) return;
    if (const std::optional<Aperture> aperture = apertureOf(maze, site)) {
        addPartsAround(solids, whole, *aperture);
        if (withPane && maze.styleOf(maze.at(site)).pane) solids.push_back(aperture->pane(maze));
        return;
    }
    solids.push_back(whole);
    if (site.layer != Layer::Ceiling) return;
    for (const std::size_t side : {0U, 3U}) {
        if (const std::optional<Solid> bulkhead = bulkheadOf(maze, edgeOf(cellOf(site), side)))
            solids.push_back(*bulkhead);
    }
}

}  // namespace mazewright
