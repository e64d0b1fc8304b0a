#include "core/level/solid.h"

#include "core/level/ceiling.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// The highest ceiling that a wall or block touches, if its style leaves its height to the maze.
std::optional<double> ceilingBeside(const Maze& maze, Site site, Cell other) {
    if (!maze.hasOwnCeilings() || maze.styleOf(maze.at(site)).height) return std::nullopt;
    CellRange cells = rangeBetween(cellOf(site), other);
    if (site.layer == Layer::Block)
        cells = {{site.column - 1, site.row - 1, site.storey}, {site.column + 1, site.row + 1, site.storey}};
    std::optional<double> highest;
    forEachCell(cells, [&](Cell cell) { highest = std::max(highest, ceilingHeight(maze, cell)); });
    return highest;
}

}  // namespace

std::array<Vec2, 4> Solid::corners() const {
    return {toWorld(-halfSize), toWorld({halfSize.x, -halfSize.z}), toWorld(halfSize),
            toWorld({-halfSize.x, halfSize.z})};
}

Vec3 Solid::nearest(Vec3 place) const {
    const Vec2 over = nearest(onFloor(place));
    if (!sloped || place.y <= topUnder(over)) return atHeight(over, std::clamp(place.y, bottom, top));
    // Above a wedge the nearest point is on its slope.
    const Vec2 local = toLocal(onFloor(place));
    const double run = 2 * halfSize.z;
    const double rise = top - bottom;
    const double share =
        std::clamp(((halfSize.z - local.z) * run + (place.y - bottom) * rise) / (run * run + rise * rise), 0.0, 1.0);
    return atHeight(toWorld({std::clamp(local.x, -halfSize.x, halfSize.x), halfSize.z - share * run}),
                    bottom + share * rise);
}

double Solid::topUnder(Vec2 place, double radius) const {
    if (!sloped) return top;
    const Vec2 local = toLocal(place);
    const double beside = std::max(std::abs(local.x) - halfSize.x, 0.0);
    const double along = halfSize.z - local.z + std::sqrt(std::max(radius * radius - beside * beside, 0.0));
    return along >= 2 * halfSize.z ? top : bottom + std::max(along, 0.0) * slope();
}

double undersideOf(const Maze& maze, int storey, double floor) {
    return storey == 0 ? groundBottomOf(maze) : std::min(floor, maze.elevationOf(storey)) - maze.slab;
}

HeightRange spanBetween(const Maze& maze, Cell one, Cell other, double height, std::optional<double> upTo) {
    const std::optional<double> first = floorHeight(maze, one);
    const std::optional<double> second = one == other ? first : floorHeight(maze, other);
    const double either = first ? *first : second ? *second : maze.elevationOf(one.storey);
    const double higher = std::max(either, second.value_or(either));
    HeightRange span{std::min(either, second.value_or(either)), std::max(higher + height, upTo.value_or(higher))};
    if (height <= 0) return {higher, higher};
    // Beside a hole it covers the slab's edge too, so that the walls of two storeys leave no slit between them.
    if (one.storey > 0 && one != other && (!first || !second)) span.low = undersideOf(maze, one.storey, span.low);
    for (int storey = one.storey + 1; storey < maze.storeyCount(); ++storey) {
        for (const Cell cell : {one, other}) {
            const std::optional<double> above = floorHeight(maze, {cell.column, cell.row, storey});
            if (above && *above > span.low) span.high = std::min(span.high, undersideOf(maze, storey, *above));
        }
    }
    return {span.low, std::max(span.low, span.high)};
}

HeightRange doorSpanBetween(const Maze& maze, Cell one, Cell other, double elevation) {
    const auto lower = maze.hasOwnCeilings() ? std::minmax({ceilingHeight(maze, one), ceilingHeight(maze, other)}).first
                                             : std::nullopt;
    return spanBetween(maze, one, other, elevation + maze.wallHeight, lower);
}

Solid solidOf(const Maze& maze, Site site) {
    const double half = maze.cell / 2;
    const double skin = maze.wallThickness / 2;
    const Cell cell = cellOf(site);
    const Vec2 corner = maze.cornerOf(cell);
    if (site.layer == Layer::Floor) {
        const double top = groundOf(maze, cell);
        const double bottom = maze.at(site) == kHole ? top : undersideOf(maze, site.storey, top);
        return {corner + Vec2{half, half}, {half, half}, bottom, top};
    }
    if (site.layer == Layer::Ceiling) {
        const std::optional<double> height = ceilingHeight(maze, cell);
        return {corner + Vec2{half, half}, {half, half}, height.value_or(0), height ? *height + maze.wallThickness : 0};
    }
    const Cell other = site.layer == Layer::Block ? cell : stepped(cell, site.layer == Layer::NorthEdge ? 0 : 3);
    const auto [bottom, top] =
        spanBetween(maze, cell, other, maze.heightOf(maze.at(site)), ceilingBeside(maze, site, other));
    if (site.layer == Layer::NorthEdge) return {corner + Vec2{half, 0}, {half + skin, skin}, bottom, top};
    if (site.layer == Layer::WestEdge) return {corner + Vec2{0, half}, {skin, half + skin}, bottom, top};
    return {corner + Vec2{half, half}, {half, half}, bottom, top};
}

Solid ceilingOf(const Maze& maze) {
    const double bottom = maze.elevationOf(maze.storeyCount() - 1) + maze.wallHeight;
    return {maze.area().centre(), maze.area().size() / 2, bottom, bottom + maze.wallThickness};
}

}  // namespace mazewright
