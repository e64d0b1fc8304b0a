#include "editor/play/controls.h"

#include <QKeyEvent>

namespace mazewright {
namespace {

constexpr double kSteepestPitch = 89;  // Degrees.

}  // namespace

std::optional<Button> Controls::buttonFor(const QKeyEvent& event) {
    static const GameKeys defaults;
    const GameKeys::Binding* binding = defaults.find(placedKey(event));
    return binding != nullptr ? binding->button : std::nullopt;
}

void Controls::key(const QKeyEvent& event, const GameKeys::Binding& binding) {
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) keysDown_.erase(placedKey(event));
    } else if (binding.button) {
        keysDown_[placedKey(event)] = *binding.button;
        if (!event.isAutoRepeat()) tapped_.add(*binding.button);
    } else {
        weaponSlot_ = binding.weapon;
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
    for (const auto& down : keysDown_) input.held.add(down.second);
    // The key for jumping fires where the player cannot jump.
    if (input.held.has(Button::Jump) && !jumps(session.level().player)) {
        input.held.remove(Button::Jump);
        input.held.add(Button::Fire);
    }
    if (trigger_) input.held.add(Button::Fire);
    if (input.held.has(Button::Fire) && session.camera().rig == Rig::ThirdPerson) input.shot = session.shotDirection();
    return input;
}

}  // namespace mazewright
