#pragma once

#include <QImage>

namespace mazewright::art {

/// Ray-traces a satellite dish that faces north. Frame k is seen level from the bearing 360 * k / frames.
QImage dishSheet(int frames, int columns);

}  // namespace mazewright::art
