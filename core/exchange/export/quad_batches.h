#pragma once

#include "core/exchange/export/quads.h"

namespace mazewright {

/// Quads that look the same way have the same normals and indices, which would be 47% of their bytes. So they are put
/// in batches, which can all read those from one place.
struct QuadBatch {
    Mesh mesh;
    std::optional<std::size_t> look;  ///< Nothing for quads of all kinds.
};

/// Whether it was made with addQuad() alone.
bool isOfQuads(const Mesh& mesh);

/// With texture coordinates in repeats, of which `repeat` is the size. Each quad then starts in the first repeat, as
/// Godot 3 keeps only 16 bits of a coordinate.
Mesh inRepeats(Mesh mesh, Vec2 repeat);

/// No batch with a look has more than `most` quads. Where it can, four in a row have the same texture coordinates too.
std::vector<QuadBatch> batchesOf(const Mesh& mesh, std::size_t most);

}  // namespace mazewright
