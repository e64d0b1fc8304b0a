#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "core/level/chunk.h"
#include "core/level/entities.h"
#include "core/mesh/mesh.h"

namespace mazewright {

/// The triangles of one piece of a level.
struct Surfaces {
    std::map<std::string, Mesh> byMaterial;
    std::map<std::string, Mesh> roofs;  ///< The outsides of ceilings, which are hidden while editing.
    Mesh contactShadows;                ///< Lies on the floor and darkens it by its vertices' shade.
    Mesh depths;                        ///< The black at the bottom of holes. Nothing is there to stand on.
    bool operator==(const Surfaces&) const = default;
};

struct MeshOptions {
    std::string floor = {};            ///< The material of bare floors.
    std::set<std::string> clear = {};  ///< The materials that hide nothing behind them.
    /// For lightmaps: level ground, a rim of the ground round it and a maze's one ceiling come cell by cell, and no
    /// shading is painted on.
    bool isLit = false;
    bool operator==(const MeshOptions&) const = default;
};

/// The floors, ceilings, walls and blocks of one storey of a chunk, without the faces that their neighbours hide. Level
/// ground is left out, as one plane shows it. It depends on no site more than one cell away, or two for ceilings.
Surfaces surfacesOf(const Maze& maze, Chunk chunk, int storey = 0, const MeshOptions& options = {});

/// The same for any parts of cells, with the triangles in their order. A floor's site stands for that floor, and a
/// block's for all else that its cell holds.
Surfaces surfacesOf(const Maze& maze, std::span<const Site> parts, const MeshOptions& options = {});

/// Metres; the side of the squares by whose centres boxes and ramps are meshed together.
constexpr double kDistrictSide = 64;
/// Those of one district whose faces may be flush get different ranks, and so do those that reach into another.
Surfaces surfacesOf(const Maze& maze, std::span<const Box> boxes);
Surfaces surfacesOf(const Maze& maze, std::span<const Ramp> ramps);

/// Takes off the shading that stands in for shadows, but for the darkness down holes.
void unshade(Surfaces& surfaces);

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
