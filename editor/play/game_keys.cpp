#include "editor/play/game_keys.h"

#include <algorithm>

#include <QSettings>

namespace mazewright {
namespace {

constexpr int kWeaponKeys = 9;

QString settingOf(const GameKeys::Binding& binding) { return "game-keys/" + binding.id; }

/// Prefers a key whose cap is known, such as an arrow where the system does not tell the layout.
QString hintedKey(const GameKeys::Binding& binding, const KeyCaps& caps) {
    const auto [first, second] = binding.keys;
    return caps.nameOf(first == 0 || (second != 0 && !caps.knows(first) && caps.knows(second)) ? second : first);
}

}  // namespace

GameKeys::GameKeys() {
    const auto add = [this](Button button, const QString& name, int first, int second = 0) {
        bindings_.push_back({QString::fromStdString(std::string(choiceName(button))), name, button, {first, second}});
    };
    add(Button::Forward, tr("Forward"), Qt::Key_W, Qt::Key_Up);
    add(Button::Back, tr("Back"), Qt::Key_S, Qt::Key_Down);
    add(Button::Left, tr("Step or steer left"), Qt::Key_A, Qt::Key_Left);
    add(Button::Right, tr("Step or steer right"), Qt::Key_D, Qt::Key_Right);
    add(Button::TurnLeft, tr("Turn left"), Qt::Key_Q);
    add(Button::TurnRight, tr("Turn right"), Qt::Key_E);
    add(Button::Jump, tr("Jump, or else fire"), Qt::Key_Space);
    add(Button::Fire, tr("Fire, as a click does"), 0);
    add(Button::Use, tr("Use"), Qt::Key_F);
    add(Button::CameraUp, tr("Follow camera up"), Qt::Key_PageUp);
    add(Button::CameraDown, tr("Follow camera down"), Qt::Key_PageDown);
    for (int weapon = 0; weapon < kWeaponKeys; ++weapon) {
        bindings_.push_back({QStringLiteral("weapon-%1").arg(weapon + 1),
                             tr("Weapon %1").arg(weapon + 1),
                             std::nullopt,
                             {Qt::Key_1 + weapon, 0},
                             static_cast<std::size_t>(weapon)});
    }
}

GameKeys GameKeys::stored() {
    GameKeys keys;
    const QSettings settings;
    for (std::size_t index = 0; index < keys.bindings_.size(); ++index) {
        const QStringList names = settings.value(settingOf(keys.bindings_[index])).toStringList();
        for (int slot = 0; slot < 2 && !names.isEmpty(); ++slot) {
            const QKeySequence read = QKeySequence::fromString(names.value(slot));
            const int key = read.isEmpty() ? 0 : int{read[0].key()};
            if (key != Qt::Key_unknown && key != Qt::Key_Escape) keys.bind(index, static_cast<std::size_t>(slot), key);
        }
    }
    return keys;
}

void GameKeys::store() const {
    const GameKeys defaults;
    QSettings settings;
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        const auto [first, second] = binding.keys;
        if (binding.keys == defaults.bindings_[index].keys) {
            settings.remove(settingOf(binding));
        } else {
            settings.setValue(settingOf(binding),
                              QStringList{QKeySequence(first).toString(), QKeySequence(second).toString()});
        }
    }
}

const GameKeys::Binding* GameKeys::find(int key) const {
    const auto found =
        std::ranges::find_if(bindings_, [&](const Binding& each) { return std::ranges::count(each.keys, key) > 0; });
    return key == 0 || found == bindings_.end() ? nullptr : &*found;
}

const GameKeys::Binding* GameKeys::taking(const QKeySequence& shortcut, const KeyCaps& caps) const {
    if (shortcut.isEmpty() || shortcut[0].keyboardModifiers().testAnyFlags(kCommandModifiers)) return nullptr;
    return find(caps.placeOf(shortcut[0].key()));
}

QString GameKeys::bind(std::size_t binding, std::size_t slot, int key) {
    const Binding* before = find(key);
    for (Binding& each : bindings_) std::ranges::replace(each.keys, key, 0);
    bindings_.at(binding).keys.at(slot) = key;
    return before == nullptr || before == &bindings_[binding] ? QString() : before->name;
}

QString GameKeys::nameOf(Button button, const KeyCaps& caps) const {
    return hintedKey(*std::ranges::find(bindings_, std::optional(button), &Binding::button), caps);
}

QString GameKeys::movementKeys(const KeyCaps& caps) const {
    QStringList names;
    for (const Button button : {Button::Forward, Button::Left, Button::Back, Button::Right})
        names << nameOf(button, caps);
    const bool areLetters = std::ranges::all_of(names, [](const QString& name) { return name.size() == 1; });
    names.removeAll(QString());
    return names.join(areLetters ? "" : " ");
}

QString GameKeys::weaponKeys(std::size_t carried, const KeyCaps& caps) const {
    QStringList names;
    for (const Binding& binding : bindings_) {
        if (!binding.button && binding.weapon < carried) names << hintedKey(binding, caps);
    }
    names.removeAll(QString());
    return names.join(' ');
}

}  // namespace mazewright
