#include "core/mesh/faces.h"
#include "core/mesh/surfaces.h"

namespace mazewright {

Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes) {
    Surfaces surfaces;
    for (const Box& box : boxes) {
        const Solid solid = solidOf(maze, box);
        const auto sides = sidesOf(maze, solid);
        const double shadowWidth = std::min(box.size.y * 0.35, 1.5);
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const SideFace& side = sides[index];
            addSide(surfaces.byMaterial[box.material], side, side.left);
            if (box.elevation > 0) continue;
            addContactShadow(surfaces.contactShadows, side, shadowWidth);
            addCornerShadow(surfaces.contactShadows, side, sides[(index + 1) % 4], shadowWidth);
        }
        addTop(surfaces.byMaterial[box.roof.value_or(box.material)], solid, solid.corners()[0]);
        if (box.elevation > 0) addUnderside(surfaces.byMaterial[box.material], solid, solid.corners()[0]);
    }
    return surfaces;
}

}  // namespace mazewright
