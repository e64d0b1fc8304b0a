#include "editor/play/referee.h"

#include "core/sim/shots.h"

namespace mazewright {
namespace {

constexpr std::int64_t kRewindSeconds = 3;

Outcome outcomeOf(Loss loss) {
    if (loss == Loss::Health) return Outcome::NoHealth;
    return loss == Loss::Time ? Outcome::OutOfTime : Outcome::Fell;
}

std::int64_t tickOfLastShot(const PlaySession& session) {
    std::int64_t last = 0;
    for (const auto& [tick, event] : session.recording().incidents()) {
        if (event.type == EventType::Fired && tick <= session.state().tick) last = tick;
    }
    return last;
}

}  // namespace

bool isOutOfAmmo(const Level& level, const State& state) {
    // A level that never had a shot to give is the checks' to report. Its designer may still walk round it.
    if (state.targetsLeft == 0 || state.shotsFired.empty()) return false;
    const auto isLoaded = [&](const std::string& weapon) { return ammoLeft(level, state, weapon) != 0; };
    if (isLoaded(state.weapon) || std::ranges::any_of(carriedWeapons(level, state), isLoaded)) return false;
    if (std::ranges::any_of(state.shots, mayStillHit)) return false;
    for (std::size_t index = 0; index < level.pickups->size(); ++index) {
        const Pickup& pickup = (*level.pickups)[index];
        const bool arms = pickup.ammo > 0 || (pickup.weapon && isLoaded(*pickup.weapon));
        if (arms && !state.facts[state.wiring->factOf<Pickup>(index)]) return false;
    }
    return true;
}

void Referee::follow(const PlaySession& session) {
    const std::int64_t now = session.state().tick;
    outOfAmmoAt_ = isOutOfAmmo(session.level(), session.state())
                       ? std::optional(std::min(outOfAmmoAt_.value_or(now), now))
                       : std::nullopt;
}

std::optional<Ending> Referee::endingOf(const State& state) const {
    if (state.wonAt) return Ending{Outcome::Won, *state.wonAt};
    if (state.lostAt) return Ending{outcomeOf(state.lostBy), *state.lostAt};
    if (outOfAmmoAt_) return Ending{Outcome::OutOfAmmo, *outOfAmmoAt_};
    if (const DeadEnd* deadEnd = deadEndBehind(state)) return Ending{Outcome::Stuck, deadEnd->tick};
    return std::nullopt;
}

const DeadEnd* Referee::deadEndBehind(const State& state) const {
    return deadEnd_ && state.tick >= deadEnd_->tick ? &*deadEnd_ : nullptr;
}

void Referee::rewind(PlaySession& session) const {
    const State& state = session.state();
    const std::int64_t second = session.level().settings.physics.tickRate;
    const std::int64_t moment = std::max<std::int64_t>(second / 2, 1);
    const DeadEnd* deadEnd = deadEndBehind(state);
    std::int64_t tick = state.wonAt.value_or(state.lostAt.value_or(state.tick));
    if (outOfAmmoAt_) tick = std::min(tick, tickOfLastShot(session));
    if (deadEnd == nullptr || state.isOver()) tick -= kRewindSeconds * second;
    if (deadEnd != nullptr) tick = std::min(tick, deadEnd->before - moment);
    session.seek(tick);
    // In the air, the fall may be past saving.
    while (state.tick > 0 && !state.body.grounded) session.seek(state.tick - moment);
}

}  // namespace mazewright
