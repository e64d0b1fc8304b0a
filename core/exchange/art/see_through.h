#pragma once

#include <QImage>

namespace mazewright {

/// Whether a picture has patches that are partly clear, like glass or smoke, and not just soft edges.
bool isSeeThrough(const QImage& picture);

}  // namespace mazewright
