#pragma once

#include <optional>

#include <QString>

namespace mazewright {

/// What this machine's OpenGL can do.
struct Graphics {
    bool inSoftware = false;
    int largestTexture = 0;  ///< Pixels a side.
};

/// Nothing when there is no OpenGL 3.3, without which Qt3D would crash or draw nothing.
std::optional<Graphics> probeGraphics();
/// Says what is missing and how to get it.
QString noGraphicsMessage();

}  // namespace mazewright
