#include "core/mesh/faces.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/surfaces.h"

namespace mazewright {

Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes) {
    Surfaces surfaces;
    for (const Box& box : boxes) {
        const Solid solid = solidOf(maze, box);
        const auto sides = sidesOf(solid, groundAt(maze, box.at, box.storey));
        const double shadowWidth = std::min(box.size.y * 0.35, 1.5);
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const SideFace& side = sides[index];
            addSide(surfaces.byMaterial[box.material], side, side.left);
            if (box.elevation > 0) continue;
            addContactShadow(surfaces.contactShadows, side, shadowWidth);
            addCornerShadow(surfaces.contactShadows, side, sides[(index + 1) % 4], shadowWidth);
        }
        addTop(surfaces.byMaterial[box.roof.value_or(box.material)], solid, solid.corners()[0]);
        // Among heights, any box may overhang an edge.
        if (box.elevation > 0 || !maze.isFlat())
            addUnderside(surfaces.byMaterial[box.material], solid, solid.corners()[0]);
    }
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
    for (const Ramp& ramp : ramps) {
        const Solid solid = solidOf(maze, ramp);
        const double ground = groundAt(maze, ramp.at, ramp.storey);
        Mesh& body = surfaces.byMaterial[ramp.material];
        Mesh& top = surfaces.byMaterial[ramp.roof.value_or(ramp.material)];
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
    }
    return surfaces;
}

}  // namespace mazewright
