#pragma once

#include "editor/tools/workbench.h"

namespace mazewright {

/// The prop as it comes to rest under the pointer: on the floor, on top of something, or with its back to a wall.
Prop seated(const Workbench& bench, Prop prop, const Pointer& pointer);

/// Whether it is small and flat, like a torch or a picture. Beside a wall on the plan it then hangs, and does not
/// stand.
bool isForWalls(const Prop& prop);
/// Crates stack, but torches do not.
inline bool canBear(const Prop& under, const Prop& over) { return under.solid || under.model != over.model; }

}  // namespace mazewright
