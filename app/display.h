#pragma once

#include <memory>

#include <QApplication>

namespace mazewright {

/// Whether the environment names a display at all.
bool hasDisplay();
/// Starts Qt on Wayland or else on X11. Where neither works, the program ends with a message; Qt would abort.
std::unique_ptr<QApplication> openDisplay(int& count, char** arguments);

}  // namespace mazewright
