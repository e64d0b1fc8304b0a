#pragma once

#include <QString>

class QKeyEvent;

namespace mazewright {

/// A key that is pressed with one of these is for a command, and never for the game.
constexpr Qt::KeyboardModifiers kCommandModifiers = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

/// For a letter, digit or sign, the one that a US keyboard has in its place. Other keys stand for themselves.
int placedKey(const QKeyEvent& event);

/// What is printed on the keys in the places of a US keyboard: ZQSD for WASD in France. It asks the system once.
class KeyCaps {
public:
    KeyCaps();

    /// Empty for 0.
    QString nameOf(int placedKey) const;
    /// False for letters and signs where the system does not tell, as on Wayland. They then have their US names.
    bool knows(int placedKey) const;
    /// The place of the key that has this on it; 0 for a letter or sign that none has.
    int placeOf(int key) const;

private:
    QString caps_;
};

/// From now on, a key that is no shortcut in the user's layout counts as the US key in its place, if the layout has
/// no Latin letters or needs Shift for digits. What it types stays the same.
void letShortcutsWorkInAnyLayout();

}  // namespace mazewright
