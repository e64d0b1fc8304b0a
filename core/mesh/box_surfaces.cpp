#include <bit>

#include "core/mesh/faces.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/surfaces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

/// Whether two solids overlap, with a face of each in one plane.
bool areFlush(const Solid& one, const Solid& other) {
    constexpr double kNear = 2e-3;  // Metres.
    const auto isNear = [](double a, double b) { return std::abs(a - b) < kNear; };
    if (one.top <= other.bottom || other.top <= one.bottom || !one.bounds().grown(-kNear).overlaps(other.bounds()))
        return false;
    if (isNear(one.top, other.top) || isNear(one.bottom, other.bottom) || (one.sloped && other.sloped)) return true;
    for (const SideFace& own : sidesOf(one)) {
        for (const SideFace& face : sidesOf(other)) {
            if (dot(own.normal(), face.normal()) > 0.9999 && isNear(dot(face.left - own.left, own.normal()), 0))
                return true;
        }
    }
    return false;
}

/// Gives each thing the lowest rank that those flush with it leave free, since ranks pull faces toward the eye.
template <class Kind>
std::vector<int> ranksOf(const Maze& maze, std::span<const Kind> things) {
    constexpr int kColors = 8;
    constexpr std::size_t kMostCompared = 256;  // With each, which bounds the cost of a heap.
    std::vector<Solid> solids;
    std::vector<std::pair<double, std::size_t>> fromWest;
    for (const Kind& thing : things) {
        fromWest.emplace_back(solids.emplace_back(solidOf(maze, thing)).bounds().min.x, fromWest.size());
    }
    std::ranges::sort(fromWest);
    std::vector<int> colors(things.size());
    std::vector<int> ranks(things.size());
    std::vector<std::pair<Area, std::size_t>> open;
    for (const auto& [west, index] : fromWest) {
        const Area bounds = solids[index].bounds();
        std::erase_if(open, [&](const auto& entry) { return entry.first.max.x < bounds.min.x; });
        unsigned taken = 0;
        for (const auto& [area, other] : open) {
            if (area.overlaps(bounds) && areFlush(solids[index], solids[other])) taken |= 1U << colors[other];
        }
        colors[index] = std::countr_one(taken) % kColors;
        if (open.size() < kMostCompared) open.emplace_back(bounds, index);

        const auto districtOf = [](Vec2 place) {
            return std::pair(std::lround(std::floor(place.x / kDistrictSide)),
                             std::lround(std::floor(place.z / kDistrictSide)));
        };
        const auto [column, row] = districtOf(things[index].at);
        const bool staysHome = districtOf(bounds.min) == districtOf(bounds.max);
        const int reach = staysHome ? 0 : 1 + (column % 2 == 0 ? 0 : 1) + (row % 2 == 0 ? 0 : 2);
        ranks[index] = kWallRank + (std::is_same_v<Kind, Box> ? 2 : 1) + 2 * (colors[index] + 3 * reach);
    }
    return ranks;
}

/// Calls `add(thing, body, top)` for each, with the meshes of its two materials.
template <class Kind>
void addRanked(Surfaces& surfaces, const Maze& maze, std::span<const Kind> things, auto add) {
    const std::vector<int> ranks = ranksOf(maze, things);
    for (std::size_t index = 0; index < things.size(); ++index) {
        const Kind& thing = things[index];
        Mesh& body = surfaces.byMaterial[thing.material];
        Mesh& top = surfaces.byMaterial[thing.roof.value_or(thing.material)];
        const std::array firsts{body.vertices.size(), top.vertices.size()};
        add(thing, body, top);
        setRank(body, firsts[0], ranks[index]);
        setRank(top, firsts[1], ranks[index]);
    }
}

}  // namespace

Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes) {
    Surfaces surfaces;
    addRanked(surfaces, maze, boxes, [&](const Box& box, Mesh& body, Mesh& top) {
        const Solid solid = solidOf(maze, box);
        const auto sides = sidesOf(solid, groundAt(maze, box.at, box.storey));
        const double shadowWidth = std::min(box.size.y * 0.35, 1.5);
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const SideFace& side = sides[index];
            addSide(body, side, side.left);
            if (box.elevation > 0) continue;
            addContactShadow(surfaces.contactShadows, side, shadowWidth);
            addCornerShadow(surfaces.contactShadows, side, sides[(index + 1) % 4], shadowWidth);
        }
        addTop(top, solid, solid.corners()[0]);
        // Among heights, any box may overhang an edge.
        if (box.elevation > 0 || !maze.isFlat()) addUnderside(body, solid, solid.corners()[0]);
    });
    return surfaces;
}

Slab slabOf(const Maze& maze, const Door& door, double opening) {
    Solid solid = solidOf(maze, door, opening);
    // It stops at the posts of the walls, with which it would share faces.
    if (!door.width) solid.halfSize.x = std::max(solid.halfSize.x - maze.wallThickness / 2, solid.halfSize.x / 2);
    return {door.at, door.storey, solid, door.material.value_or(maze.material)};
}

Surfaces surfacesOf(const Maze& maze, std::span<const Slab> slabs) {
    Surfaces surfaces;
    for (const Slab& slab : slabs) {
        if (slab.solid.top <= slab.solid.bottom) continue;
        Mesh& mesh = surfaces.byMaterial[slab.material];
        for (const SideFace& side : sidesOf(slab.solid, slab.solid.bottom)) {
            addSide(mesh, side, maze.origin);
            addContactShadow(surfaces.contactShadows, side, contactShadowWidthOf(maze));
        }
        addTop(mesh, slab.solid, maze.origin, kTopShade);
    }
    return surfaces;
}

Surfaces surfacesOf(const Maze& maze, std::span<const Ramp> ramps) {
    constexpr double kRiserShade = 0.85;  // Or steps that face the sun would not show.
    Surfaces surfaces;
    addRanked(surfaces, maze, ramps, [&](const Ramp& ramp, Mesh& body, Mesh& top) {
        const Solid solid = solidOf(maze, ramp);
        const double ground = groundAt(maze, ramp.at, ramp.storey);
        const auto sides = sidesOf(solid, ground);
        addSide(body, sides[0], sides[0].left);
        addUnderside(body, solid, solid.corners()[0]);
        if (ramp.steps == 0) {
            addSlope(top, solid);
            addWedgeSides(body, solid, ground);
        }
        for (int step = 0; step < ramp.steps; ++step) {
            const double share = 1.0 / ramp.steps;
            const Solid tread{solid.centre + solid.forward * (solid.halfSize.z * ((2 * step + 1) * share - 1)),
                              {solid.halfSize.x, solid.halfSize.z * share},
                              solid.bottom,
                              mix(solid.bottom, solid.top, (step + 1) * share),
                              solid.forward};
            auto faces = sidesOf(tread, ground);
            faces[2].bottom = mix(solid.bottom, solid.top, step * share);
            faces[2].leftShade = faces[2].rightShade = faces[2].bottomShade = kRiserShade;
            for (const std::size_t side : {1U, 2U, 3U}) addSide(body, faces.at(side), sides.at(side).left);
            addTop(top, tread, solid.corners()[0]);
        }
    });
    return surfaces;
}

}  // namespace mazewright
