#pragma once

#include "core/mesh/mesh.h"

namespace mazewright {

/// Simple shapes that fill the cube from -1 to 1. Cylinders and cones stand along Y; the plate is the square at y = 0.
/// The wedge is highest toward -Z.
enum class Shape { Cube, Sphere, CoarseSphere, Cylinder, Cone, Plate, Wedge };

Mesh meshOf(Shape shape);

}  // namespace mazewright
