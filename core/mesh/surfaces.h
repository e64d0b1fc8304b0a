#pragma once

#include <map>
#include <span>
#include <string>

#include "core/level/chunk.h"
#include "core/level/entities.h"
#include "core/mesh/mesh.h"

namespace mazewright {

/// The triangles of one piece of a level.
struct Surfaces {
    std::map<std::string, Mesh> byMaterial;
    Mesh contactShadows;  ///< Lies on the floor and darkens it by its vertices' shade.
    Mesh depths;          ///< The black at the bottom of holes. Nothing is there to stand on.
    bool operator==(const Surfaces&) const = default;
};

/// The floors, walls and blocks of one storey of a chunk, without the faces that their neighbours hide. `floor` is the
/// material of bare floors; level ground is left out, as one plane shows it. It depends on no site more than one cell
/// away.
Surfaces surfacesOf(const Maze& maze, Chunk chunk, int storey = 0, const std::string& floor = {});

/// The same for any cells of level ground, with the triangles in their order.
Surfaces surfacesOf(const Maze& maze, std::span<const Cell> cells);
Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes);
Surfaces surfacesOf(const Maze& maze, std::span<const Ramp> ramps);

/// What shows of a door that has a material.
struct Slab {
    Vec2 at;
    int storey = 0;
    Solid solid;
    std::string material;
    bool operator==(const Slab&) const = default;
};
/// The door must have a material.
Slab slabOf(const Maze& maze, const Door& door, double opening = 0);
/// Their textures continue those of the walls beside them.
Surfaces surfacesOf(const Maze& maze, std::span<const Slab> slabs);

}  // namespace mazewright
