#include "core/light/shadow_grid.h"

#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

constexpr double kFarthestOutside = 256;  // Cells from the maze at which solids still cast shadows.

bool isBetween(Vec3 point, Vec3 min, Vec3 max) {
    return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y && point.z >= min.z &&
           point.z <= max.z;
}

struct LightRay {
    Vec3 from;
    Vec3 move;
    /// Finite, so that a ray along a face gives no NaN.
    Vec3 inverse{1 / (move.x == 0 ? 1e-30 : move.x), 1 / (move.y == 0 ? 1e-30 : move.y),
                 1 / (move.z == 0 ? 1e-30 : move.z)};

    bool meetsBounds(const Occluder& box) const {
        double first = 0;
        double last = 1;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const double low = (box.min.*axis - from.*axis) * inverse.*axis;
            const double high = (box.max.*axis - from.*axis) * inverse.*axis;
            first = std::max(first, std::min(low, high));
            last = std::min(last, std::max(low, high));
        }
        return first < last;
    }

    bool meets(const Solid& solid) const {
        const Vec2 start = solid.toLocal(onFloor(from));
        const Vec2 along = solid.toLocal(solid.centre + onFloor(move));
        LineSpan inside;
        inside.clip(start.x, along.x, -solid.halfSize.x, solid.halfSize.x);
        inside.clip(start.z, along.z, -solid.halfSize.z, solid.halfSize.z);
        inside.clip(from.y, move.y, solid.bottom, solid.top);
        if (solid.sloped)
            inside.clip(from.y - (solid.bottom + solid.top) / 2 + start.z * solid.slope(),
                        move.y + along.z * solid.slope(), -Field::kLimit, 0);
        return inside.first < inside.last;
    }
};

std::size_t slotOf(Cell cell) {
    static_assert(kChunkSide == 16);
    return static_cast<std::size_t>(cell.row & 15) * kChunkSide + static_cast<std::size_t>(cell.column & 15);
}

/// Keeps no part of the maze that lies within another, as the ends of most walls do.
void addPart(std::vector<Occluder>& all, const Occluder& part) {
    const auto covers = [](const Occluder& outer, const Occluder& inner) {
        return isBetween(inner.min, outer.min, outer.max) && isBetween(inner.max, outer.min, outer.max);
    };
    if (std::ranges::any_of(all, [&](const Occluder& other) { return covers(other, part); })) return;
    std::erase_if(all, [&](const Occluder& other) { return covers(part, other); });
    all.push_back(part);
}

/// All of the maze that stops light in these cells.
std::vector<Solid> opaqueSolidsOf(const LightScene& scene, const CellRange& cells) {
    const Maze& maze = scene.maze;
    std::vector<Solid> solids;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        const CellRange around{
            {std::max(cells.first.column - 1, -1), std::max(cells.first.row - 1, -1), storey},
            {std::min(cells.last.column + 1, maze.columns()), std::min(cells.last.row + 1, maze.rows())}};
        forEachMark(maze, around, [&](Site site, Mark mark) {
            if (!isClear(maze, mark, scene.clear))
                addSolidsOf(solids, maze, site, !scene.clear.contains(maze.styleOf(mark).pane.value_or("")));
        });
        forEachCell(around, [&](Cell cell) {
            if (!scene.clear.contains(ceilingMaterial(maze, cell))) addSolidsOf(solids, maze, ceilingOf(cell));
            const Mark patch = maze.at(blockOf(cell));
            const bool isGlass =
                storey > 0 && patch != kOpen && !maze.isSolid(blockOf(cell)) && isClear(maze, patch, scene.clear);
            if ((storey > 0 || !maze.isLevel(0)) && floorHeight(maze, cell) && !isGlass)
                addSolidsOf(solids, maze, floorOf(cell));
        });
    }
    return solids;
}

}  // namespace

bool Occluder::holds(Vec3 point) const {
    return isBetween(point, min, max) && (fillsBounds || distance(caster->solid.nearest(point), point) < 1e-9);
}

double Occluder::distanceTo(Vec3 point) const {
    if (!fillsBounds) return distance(caster->solid.nearest(point), point);
    return length(Vec3{std::max({min.x - point.x, point.x - max.x, 0.0}),
                       std::max({min.y - point.y, point.y - max.y, 0.0}),
                       std::max({min.z - point.z, point.z - max.z, 0.0})});
}

void ShadowGrid::Stack::sort() {
    constexpr std::size_t kFew = 8;
    std::ranges::sort(occluders, {}, [](const Occluder& each) { return each.min.y; });
    if (occluders.size() <= kFew) return;
    tops.reserve(occluders.size());
    for (const Occluder& each : occluders)
        tops.push_back(tops.empty() ? each.max.y : std::max(tops.back(), each.max.y));
}

std::span<const Occluder> ShadowGrid::Stack::between(double low, double high) const {
    if (tops.empty()) return occluders;
    const auto first = occluders.begin() + (std::ranges::lower_bound(tops, low) - tops.begin());
    return {first, std::find_if(first, occluders.end(), [&](const Occluder& each) { return each.min.y > high; })};
}

ShadowGrid::ShadowGrid(const LightScene& scene)
    : scene_(scene), top_(topOf(scene)), extent_(scene.maze.area().grown(scene.maze.cell + scene.maze.wallThickness)) {
    const Area limit = extent_.grown(kFarthestOutside * scene.maze.cell);
    for (const Caster& caster : scene.casters) extent_ = extent_.joined(caster.solid.bounds());
    extent_ = {limit.nearest(extent_.min), limit.nearest(extent_.max)};
}

void ShadowGrid::build(Tile& tile, const CellRange& cells) const {
    const Maze& maze = scene_.maze;
    const auto forEachCellUnder = [&](const Area& bounds, auto visit) {
        const Cell first = maze.cellAt(bounds.min);
        const Cell last = maze.cellAt(bounds.max);
        forEachCell({{std::max(first.column, cells.first.column), std::max(first.row, cells.first.row)},
                     {std::min(last.column, cells.last.column), std::min(last.row, cells.last.row)}},
                    visit);
    };
    for (const Solid& solid : opaqueSolidsOf(scene_, cells)) {
        const Area bounds = solid.bounds();
        forEachCellUnder(bounds.grown(-maze.cell * 1e-9), [&](Cell cell) {
            // A hair more than the cell, so that the parts of one solid leave no crack.
            const Area own = areaOf(maze, {cell, cell}).grown(maze.cell * 1e-6);
            const Area part = bounds.grown(maze.cell * 1e-7);
            addPart(tile.at(slotOf(cell)).occluders,
                    {atHeight(own.nearest(part.min), solid.bottom), atHeight(own.nearest(part.max), solid.top)});
        });
    }
    for (const Caster& caster : scene_.casters) {
        const Solid& solid = caster.solid;
        const Area bounds = solid.bounds();
        const Occluder whole{atHeight(bounds.min, solid.bottom), atHeight(bounds.max, solid.top), &caster,
                             !solid.sloped && solid.forward.x * solid.forward.z == 0};
        forEachCellUnder(bounds, [&](Cell cell) { tile.at(slotOf(cell)).occluders.push_back(whole); });
    }
    for (Stack& stack : tile) stack.sort();
}

const ShadowGrid::Stack& ShadowGrid::in(Cell cell) {
    const Cell first{cell.column & -kChunkSide, cell.row & -kChunkSide};
    const std::int64_t key = std::int64_t{first.row} * (std::int64_t{1} << 32U) + first.column;
    if (last_ == nullptr || key != lastKey_) {
        const auto [entry, isNew] = tiles_.try_emplace(key);
        if (isNew) build(entry->second, {first, {first.column + kChunkSide - 1, first.row + kChunkSide - 1}});
        last_ = &entry->second;
        lastKey_ = key;
    }
    return (*last_)[slotOf(cell)];
}

bool ShadowGrid::blocks(Vec3 from, Vec3 to, bool isProbe) {
    const Maze& maze = scene_.maze;
    const LightRay ray{from, to - from};
    LineSpan span;
    if (!extent_.contains(onFloor(from)) || !extent_.contains(onFloor(to))) {
        span.clip(from.x, ray.move.x, extent_.min.x, extent_.max.x);
        span.clip(from.z, ray.move.z, extent_.min.z, extent_.max.z);
    }
    if (ray.move.y > 0) span.last = std::min(span.last, (top_ - from.y) * ray.inverse.y);
    if (span.empty()) return false;

    const auto stops = [&](const Occluder& each) {
        if (!ray.meetsBounds(each)) return false;
        if (each.caster == nullptr) return true;
        return (each.fillsBounds || ray.meets(each.caster->solid)) && !(isProbe && each.holds(from)) &&
               !(each.caster->isHollow && each.holds(to));
    };
    Cell cell = maze.cellAt(onFloor(from + ray.move * span.first));
    const Cell step{ray.inverse.x > 0 ? 1 : -1, ray.inverse.z > 0 ? 1 : -1};
    const Vec2 ahead =
        maze.cornerOf({cell.column + (step.column + 1) / 2, cell.row + (step.row + 1) / 2}) - onFloor(from);
    // The shares of the ray at which it next crosses a line of the grid.
    Vec2 next{ahead.x * ray.inverse.x, ahead.z * ray.inverse.z};
    const double spare = maze.cell * 1e-3;  // Parts reach a hair beyond their cells.
    for (double entry = span.first;;) {
        const double exit = std::min(next.x, next.z);
        const double one = from.y + ray.move.y * entry;
        const double other = from.y + ray.move.y * std::min(exit, span.last);
        if (std::ranges::any_of(in(cell).between(std::min(one, other) - spare, std::max(one, other) + spare), stops))
            return true;
        if (exit > span.last) return false;
        entry = exit;
        if (next.x < next.z) {
            cell.column += step.column;
            next.x += maze.cell * std::abs(ray.inverse.x);
        } else {
            cell.row += step.row;
            next.z += maze.cell * std::abs(ray.inverse.z);
        }
    }
}

bool ShadowGrid::blocksUpward(Vec3 from, Vec3 direction, bool isProbe) {
    return from.y < top_ &&
           blocks(from, from + direction * ((top_ - from.y + scene_.maze.cell) / direction.y), isProbe);
}

bool ShadowGrid::buries(Vec3 point) {
    if (point.y < 0 && scene_.maze.isLevel(0)) return true;
    if (!extent_.contains(onFloor(point))) return false;
    return std::ranges::any_of(
        in(scene_.maze.cellAt(onFloor(point))).between(point.y, point.y),
        [&](const Occluder& each) { return each.holds(point) && (each.caster == nullptr || !each.caster->isHollow); });
}

std::vector<Occluder> ShadowGrid::within(Vec3 min, Vec3 max) {
    const Maze& maze = scene_.maze;
    const Area area{onFloor(min), onFloor(max)};
    std::vector<Occluder> found;
    const CellRange cells{maze.cellAt(extent_.nearest(area.min)), maze.cellAt(extent_.nearest(area.max))};
    forEachCell(cells, [&](Cell cell) {
        for (const Occluder& each : in(cell).between(min.y, max.y)) {
            if (each.min.y <= max.y && each.max.y >= min.y && area.overlaps({onFloor(each.min), onFloor(each.max)}))
                found.push_back(each);
        }
    });
    return found;
}

}  // namespace mazewright
