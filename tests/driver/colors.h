#pragma once

#include <QColor>

namespace mazewright::test {

// Hues that survive the light and shade of the 3D view.

inline bool isRed(QColor c) { return c.red() > 90 && c.red() > 2 * c.green() && c.red() > 2 * c.blue(); }
inline bool isGreen(QColor c) { return c.green() > c.red() + 15 && c.green() > c.blue() + 15; }
inline bool isBlue(QColor c) { return c.blue() > c.red() + 30 && c.blue() > c.green() + 10; }
inline bool isMagenta(QColor c) { return c.red() > c.green() + 50 && c.blue() > c.green() + 50; }

}  // namespace mazewright::test
