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
    bool operator==(const Surfaces&) const = default;
};

/// The walls, blocks and floor patches of a chunk, without the faces that their neighbours hide.
/// It depends on no site more than one cell away.
Surfaces surfacesOf(const Maze& maze, Chunk chunk);
/// The same for any cells, with the triangles in their order.
Surfaces surfacesOf(const Maze& maze, std::span<const Cell> cells);
Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes);

}  // namespace mazewright
