#pragma once

#include <QImage>

#include "core/level/looks.h"
#include "core/mesh/mesh.h"

namespace mazewright {

/// Half a sphere of radius 1, seen from inside.
Mesh skyDome();
/// The clouds and stars of a sky, premultiplied and seamless.
QImage weatherImage(const Sky& sky);

}  // namespace mazewright
