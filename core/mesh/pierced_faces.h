#pragma once

#include "core/level/aperture.h"
#include "core/mesh/faces.h"

namespace mazewright {

/// Like addSide(), without what an aperture takes from the face.
void addPiercedSide(Mesh& mesh, const SideFace& face, const Aperture& aperture, Vec2 origin);
/// The top of a wall or block, which a gap may cut in two.
void addPiercedTop(Mesh& mesh, const Solid& whole, const Aperture& aperture, Vec2 origin);
/// The faces inside an aperture: its jambs, its sill if the wall has one, and its lintel or arch.
void addReveals(Mesh& mesh, const Solid& whole, const Aperture& aperture, Vec2 origin);

}  // namespace mazewright
