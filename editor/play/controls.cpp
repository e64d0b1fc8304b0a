#include "editor/play/controls.h"

#include <QKeyEvent>

#include "editor/widgets/keyboard.h"

namespace mazewright {
namespace {

constexpr double kSteepestPitch = 89;  // Degrees.

/// The key that a US keyboard has in that place.
int placedKey(const QKeyEvent& event) {
    const std::optional<int> placed = usKeyAt(event);
    if (!placed) return event.key();
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    return *placed != Qt::Key_unknown || isLetter ? *placed : event.key();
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
        case Qt::Key_F: return Button::Use;
        case Qt::Key_Space: return Button::Jump;
        case Qt::Key_PageUp: return Button::CameraUp;
        case Qt::Key_PageDown: return Button::CameraDown;
        default: return std::nullopt;
    }
}

bool isWeaponKey(int key) { return key >= Qt::Key_1 && key <= Qt::Key_9; }

}  // namespace

bool Controls::isGameKey(const QKeyEvent& event) { return buttonOf(placedKey(event)) || isWeaponKey(placedKey(event)); }

std::optional<Button> Controls::buttonFor(const QKeyEvent& event) { return buttonOf(placedKey(event)); }

QString Controls::movementKeys() {
    const QString caps = keyCapsAt("WASD");
    return caps.isEmpty() ? QStringLiteral("↑←↓→") : caps;
}

void Controls::key(const QKeyEvent& event) {
    const int key = placedKey(event);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) keysDown_.erase(key);
    } else if (const auto button = buttonOf(key)) {
        keysDown_.insert(key);
        if (!event.isAutoRepeat()) tapped_.add(*button);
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
    const std::vector<std::string> carried = carriedWeapons(session.level(), session.state());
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
    // Space stands for Jump, and fires where the player cannot.
    if (input.held.has(Button::Jump) && !jumps(session.level().player)) {
        input.held.remove(Button::Jump);
        input.held.add(Button::Fire);
    }
    if (trigger_) input.held.add(Button::Fire);
    if (input.held.has(Button::Fire) && session.camera().rig == Rig::ThirdPerson) input.shot = session.shotDirection();
    return input;
}

}  // namespace mazewright
