#pragma once

#include <array>

#include <QCoreApplication>
#include <QKeySequence>

#include "core/sim/run.h"
#include "editor/widgets/keyboard.h"

namespace mazewright {

/// Which keys move, fire and pick a weapon. Keys are those of `placedKey`, and none does two things.
class GameKeys {
    Q_DECLARE_TR_FUNCTIONS(GameKeys)

public:
    struct Binding {
        QString id;  ///< Its keys are stored under it, so it never changes.
        QString name;
        std::optional<Button> button;  ///< Nothing for one that picks a weapon.
        std::array<int, 2> keys{};     ///< 0 for none.
        std::size_t weapon = 0;        ///< The place among the carried ones.
    };

    /// The defaults.
    GameKeys();
    static GameKeys stored();
    void store() const;

    const std::vector<Binding>& bindings() const { return bindings_; }
    /// Null for a key that does nothing in the game.
    const Binding* find(int key) const;
    /// The one that gets this shortcut's key during play, in place of its command. Null if there is none.
    const Binding* taking(const QKeySequence& shortcut, const KeyCaps& caps) const;
    /// Takes the key from whatever else had it, and gives the name of that.
    QString bind(std::size_t binding, std::size_t slot, int key);

    // As a hint should name them. Empty without a key.

    QString nameOf(Button button, const KeyCaps& caps) const;
    QString movementKeys(const KeyCaps& caps) const;
    QString weaponKeys(std::size_t carried, const KeyCaps& caps) const;

private:
    std::vector<Binding> bindings_;
};

}  // namespace mazewright
