#pragma once

#include "core/exchange/export/gltf_looks.h"
#include "core/exchange/export/maze_parts.h"

namespace mazewright {

// A solid is in the scene twice: as a mesh whose name has one of the first two hints, from which Godot's editor makes
// a body, and as a body of `OMI_physics_body` with the third, which that editor then leaves out.
constexpr const char* kSeenSolidHint = "-col";
constexpr const char* kUnseenSolidHint = "-colonly";
constexpr const char* kShapesHint = "-noimp";

/// Adds the ground, the ceiling, the maze's regions with their hazards, and its boundary.
void addMazeTo(GltfBuilder& gltf, GltfLooks& looks, const Level& level, const MazeParts& parts);

}  // namespace mazewright
