#pragma once

#include "core/mesh/mesh.h"

namespace mazewright {

/// Simple shapes that fill the cube from -1 to 1. Cylinders and cones stand along Y; the plate is the square at y = 0.
enum class Shape { Cube, Sphere, CoarseSphere, Cylinder, Cone, Plate };

Mesh meshOf(Shape shape);

}  // namespace mazewright
