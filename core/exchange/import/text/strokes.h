#pragma once

#include <QStringView>

namespace mazewright {

/// The directions in which a character of line art draws a line from its middle.
struct Strokes {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;

    bool upright() const { return up || down; }
    bool level() const { return left || right; }
    bool any() const { return upright() || level(); }
    /// Whether it can stand only on a north-south line of the grid.
    bool isPost() const { return upright() || left != right; }
    /// Whether it can stand only where lines of the grid cross: a bend, a junction or the end of a wall.
    bool isCorner() const { return (upright() && level()) || up != down || left != right; }
};

/// Light, heavy, double, dashed and rounded lines are all the same. `+` has all four strokes.
Strokes strokesOf(QChar character);

inline bool isStrokeCell(QStringView cell) { return cell.size() == 1 && strokesOf(cell[0]).any(); }
inline bool isPost(QChar character) { return strokesOf(character).isPost(); }
inline bool isBoxDrawing(QChar character) { return character >= u'─' && character <= u'╿'; }

}  // namespace mazewright
