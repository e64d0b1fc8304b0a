#include "editor/play/controls.h"

#include <QKeyEvent>

namespace mazewright {
namespace {

constexpr double kSteepestPitch = 89;  // Degrees.

struct KeyPlace {
    int key;         ///< On a US keyboard.
    quint32 pcCode;  ///< The PC scan code. X11 and Wayland add 8.
    quint32 macCode;
};

constexpr auto kKeyPlaces = std::to_array<KeyPlace>({{Qt::Key_W, 17, 13},
                                                     {Qt::Key_A, 30, 0},
                                                     {Qt::Key_S, 31, 1},
                                                     {Qt::Key_D, 32, 2},
                                                     {Qt::Key_Q, 16, 12},
                                                     {Qt::Key_E, 18, 14},
                                                     {Qt::Key_1, 2, 18},
                                                     {Qt::Key_2, 3, 19},
                                                     {Qt::Key_3, 4, 20},
                                                     {Qt::Key_4, 5, 21},
                                                     {Qt::Key_5, 6, 23},
                                                     {Qt::Key_6, 7, 22},
                                                     {Qt::Key_7, 8, 26},
                                                     {Qt::Key_8, 9, 28},
                                                     {Qt::Key_9, 10, 25}});

bool isAt(const QKeyEvent& event, const KeyPlace& place) {
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == place.macCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.pcCode;
#else
    return event.nativeScanCode() == place.pcCode + 8;
#endif
}

/// The key that a US keyboard has in that place.
int placedKey(const QKeyEvent& event) {
    const bool placeIsKnown = event.nativeScanCode() != 0 || event.nativeVirtualKey() != 0;
    if (!placeIsKnown) return event.key();
    for (const KeyPlace& place : kKeyPlaces) {
        if (isAt(event, place)) return place.key;
    }
    const bool moved = std::any_of(kKeyPlaces.begin(), kKeyPlaces.end(),
                                   [&](const KeyPlace& place) { return place.key == event.key(); });
    return moved ? Qt::Key_unknown : event.key();
}

std::optional<Button> buttonOf(int key) {
    switch (key) {
        case Qt::Key_W:
        case Qt::Key_Up: return Button::Forward;
        case Qt::Key_S:
        case Qt::Key_Down: return Button::Back;
        case Qt::Key_A:
        case Qt::Key_Left: return Button::Left;
        case Qt::Key_D:
        case Qt::Key_Right: return Button::Right;
        case Qt::Key_Q: return Button::TurnLeft;
        case Qt::Key_E: return Button::TurnRight;
        case Qt::Key_Space: return Button::Fire;
        case Qt::Key_PageUp: return Button::CameraUp;
        case Qt::Key_PageDown: return Button::CameraDown;
        default: return std::nullopt;
    }
}

bool isWeaponKey(int key) { return key >= Qt::Key_1 && key <= Qt::Key_9; }

}  // namespace

bool Controls::isGameKey(const QKeyEvent& event) { return buttonOf(placedKey(event)) || isWeaponKey(placedKey(event)); }

std::optional<Button> Controls::buttonFor(const QKeyEvent& event) { return buttonOf(placedKey(event)); }

void Controls::key(const QKeyEvent& event) {
    const int key = placedKey(event);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) keysDown_.erase(key);
    } else if (const auto button = buttonOf(key)) {
        keysDown_.insert(key);
        tapped_.add(*button);
    } else if (isWeaponKey(key)) {
        weaponSlot_ = key - Qt::Key_1;
    }
}

void Controls::setTrigger(bool pulled) {
    trigger_ = pulled;
    if (pulled) tapped_.add(Button::Fire);
}

void Controls::look(double right, double up) { turn_ = {turn_.heading + right, turn_.pitch + up}; }

void Controls::releaseAll() {
    keysDown_.clear();
    trigger_ = false;
    tapped_ = {};
    turn_ = {};
}

std::optional<Aim> Controls::takeAim(const PlaySession& session) {
    const Aim turn = std::exchange(turn_, {});
    // To a thousandth of a degree, which keeps recorded runs readable.
    const auto tidy = [](Aim aim) {
        return Aim{wrapHeading(std::round(aim.heading * 1000) / 1000),
                   std::round(std::clamp(aim.pitch, -kSteepestPitch, kSteepestPitch) * 1000) / 1000};
    };
    const State& state = session.state();
    if (session.level().player.mover == Mover::Walk) {
        turret_.reset();
        if (turn == Aim{}) return std::nullopt;
        return tidy({state.aim.heading + turn.heading, state.aim.pitch + turn.pitch});
    }
    if (!turret_ && turn == Aim{}) return std::nullopt;
    const Aim before = turret_.value_or(Aim{});
    turret_ = tidy({before.heading + turn.heading, before.pitch + turn.pitch});
    const Aim aim = tidy({state.body.facing + turret_->heading, turret_->pitch});
    return aim == state.aim ? std::nullopt : std::optional(aim);
}

std::optional<std::string> Controls::takeWeapon(const PlaySession& session) {
    const std::optional<std::size_t> slot = std::exchange(weaponSlot_, {});
    const int steps = std::exchange(weaponSteps_, 0);
    if (!slot && steps == 0) return std::nullopt;
    const std::vector<std::string> carried = session.level().player.carriedWeapons();
    if (slot) return *slot < carried.size() ? std::optional(carried[*slot]) : std::nullopt;
    const auto count = std::ssize(carried);
    const auto inHand = std::find(carried.begin(), carried.end(), session.state().weapon) - carried.begin();
    return carried[static_cast<std::size_t>(((inHand + steps) % count + count) % count)];
}

Input Controls::take(const PlaySession& session) {
    Input input{.held = std::exchange(tapped_, {}),
                .aim = takeAim(session),
                .camera = std::exchange(camera_, {}),
                .weapon = takeWeapon(session)};
    for (const int key : keysDown_) {
        if (const auto button = buttonOf(key)) input.held.add(*button);
    }
    if (trigger_) input.held.add(Button::Fire);
    if (input.held.has(Button::Fire) && session.camera().rig == Rig::ThirdPerson) input.shot = session.shotDirection();
    return input;
}

}  // namespace mazewright
