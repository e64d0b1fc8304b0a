#include "core/analysis/orders/air.h"

#include "core/analysis/floor/polygon.h"
#include "core/level/solid_boxes.h"

namespace mazewright::analysis {

Air::Air(const CollisionWorld& world, const Budget& budget)
    : maze_(world.level().maze),
      budget_(budget),
      grid_(world, {}, std::vector<double>(world.level().doors->size(), 1), budget) {
    grid_.forEachShaftIn(maze_.area(), [](std::uint32_t /*shaft*/) {});
    doors_.resize(grid_.shaftCount());
    for (std::uint32_t door = 0; door < world.level().doors->size(); ++door) {
        const Solid slab = solidOf(maze_, (*world.level().doors)[door]);
        grid_.forEachShaftIn(slab.bounds(), [&](std::uint32_t number) {
            const Shaft& shaft = grid_.shaft(number);
            const auto isInside = [&](Vec2 corner) { return distance(slab.nearest(corner), corner) <= kOverlapDepth; };
            if (slab.bottom <= shaft.heights.low + kSkin && slab.top >= shaft.heights.high - kSkin &&
                std::ranges::all_of(polygonOf(grid_.square(shaft.square).area), isInside))
                doors_[number].push_back(door);
        });
    }
    regionOf_.resize(grid_.shaftCount());
    for (std::uint32_t shaft = 0; shaft < regionOf_.size(); ++shaft) {
        if (regionOf_[shaft] == 0) fill(shaft);
    }
}

bool Air::hasLids(const Level& level) {
    return level.maze.ceiling || level.maze.hasOwnCeilings() || level.maze.storeyCount() > 1 ||
           std::ranges::any_of(solidBoxesOf(level), [](const Box& box) { return box.elevation > 0; });
}

void Air::fill(std::uint32_t first) {
    const auto own = static_cast<std::uint32_t>(regions_.size());
    regions_.push_back({doors_[first]});
    const auto link = [&](std::uint32_t other) {
        regions_[own].neighbours.insert(other);
        regions_[other].neighbours.insert(own);
    };
    const Area inner = maze_.area().grown(-kSkin);
    regionOf_[first] = own;
    for (Numbers open{first}; !open.empty();) {
        budget_.spend(4);
        const std::uint32_t number = open.back();
        const Shaft shaft = grid_.shaft(number);
        open.pop_back();
        const Area area = grid_.square(shaft.square).area;
        if (!inner.contains(area.min) || !inner.contains(area.max)) link(0);
        grid_.forEachShaftBeside(number, [&](std::uint32_t next) {
            if (regionOf_[next] == 0 && doors_[next] == doors_[first]) {
                regionOf_[next] = own;
                open.push_back(next);
            } else if (regionOf_[next] != 0) {
                link(regionOf_[next]);
            }
        });
    }
}

Numbers Air::regionsAt(Vec3 point, double metres) {
    const Vec2 at = onFloor(point);
    Numbers found(maze_.area().grown(-metres).contains(at) ? 0 : 1, 0);
    grid_.forEachShaftIn(Area{at, at}.grown(metres), [&](std::uint32_t number) {
        const Shaft& shaft = grid_.shaft(number);
        const double above = std::max({shaft.heights.low - point.y, point.y - shaft.heights.high, 0.0});
        if (std::hypot(distance(grid_.square(shaft.square).area.nearest(at), at), above) <= metres &&
            !has(found, regionOf_[number]))
            found.push_back(regionOf_[number]);
    });
    return found;
}

std::vector<bool> Air::reachedFrom(Numbers regions, const std::vector<bool>& openDoors) const {
    std::vector<bool> reached(regions_.size());
    for (const std::uint32_t region : regions) reached[region] = true;
    for (std::size_t done = 0; done < regions.size(); ++done) {
        budget_.spend();
        for (const std::uint32_t next : regions_[regions[done]].neighbours) {
            if (reached[next] ||
                !std::ranges::all_of(regions_[next].doors, [&](std::uint32_t door) { return openDoors[door]; }))
                continue;
            reached[next] = true;
            regions.push_back(next);
        }
    }
    return reached;
}

}  // namespace mazewright::analysis
