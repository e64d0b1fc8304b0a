#pragma once

#include <QSize>

class QWidget;

namespace mazewright {

/// As much of a size as the window's screen has room for, with an allowance for a frame.
QSize fittingSize(const QWidget& window, QSize wanted);
/// When the window next appears, and its frame is known, brings all of it onto the screen.
void keepOnScreen(QWidget& window);

}  // namespace mazewright
