#pragma once

#include <optional>

#include <QString>

class QKeyEvent;

namespace mazewright {

/// The letter, digit or sign that a US keyboard has where this key is. `Qt::Key_unknown` for keys elsewhere, such as
/// the arrows, and nothing when the event does not tell its place.
std::optional<int> usKeyAt(const QKeyEvent& event);

/// What is printed on the keys in these places of a US keyboard: ZQSD for WASD in France.
/// Empty where the system does not tell, as on Wayland.
QString keyCapsAt(const QString& usKeys);

/// From now on, a key that is no shortcut in the user's layout counts as the US key in its place, if the layout has
/// no Latin letters or needs Shift for digits. What it types stays the same.
void letShortcutsWorkInAnyLayout();

}  // namespace mazewright
