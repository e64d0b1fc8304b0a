#include "core/analysis/solver/guard.h"

#include "core/sim/enemies.h"
#include "core/sim/flight.h"
#include "core/sim/movers.h"

namespace mazewright::analysis {
namespace {

constexpr double kSnipingRange = 40;  // Metres within which a player who moves shoots at a target that is no threat.
constexpr int kMostWasted = 12;       // Shots in a row at one target, after which it is left alone.

}  // namespace

bool hasCooled(const Level& level, const State& state, const Armament& arm) {
    const auto last = state.triggeredAt.find(arm.name);
    return last == state.triggeredAt.end() ||
           state.tick + 1 - last->second >= ticksFor(arm.weapon.cooldown, level.settings.physics);
}

Guard::Guard(const Survey& survey, Tactics::Fire fire)
    : survey_(survey), level_(survey.level), fire_(fire), arms_(armsOf(level_)), quarries_(level_.targets->size()) {}

void Guard::want(std::size_t target, const std::string& weapon) { quarries_[target].weapon = weapon; }

double Guard::threatOf(std::size_t target, const State& state, Vec3 centre) const {
    constexpr double kForesight = 1;  // Seconds in which either may come nearer.
    const Target& enemy = (*level_.targets)[target];
    if (!state.health || !enemy.attack.weapon) return 0;
    Attack attack = enemy.attack;
    attack.range += (enemy.chase + length(state.body.velocity)) * kForesight;
    const Weapon& weapon = weaponNamed(level_, *enemy.attack.weapon);
    return isInRange(level_.player, attack, centre, state.body.feet)
               ? weapon.damage / std::max(weapon.cooldown, level_.settings.physics.tickSeconds())
               : 0;
}

int Guard::hitsLeft(std::size_t target, const State& state) const {
    const TargetState& progress = state.targets[target];
    return progress.down ? 0 : (*level_.targets)[target].hits - progress.hitsTaken - quarries_[target].shotsDue;
}

std::int64_t Guard::hitsOwed(const Armament& arm, const State& state) const {
    std::int64_t hits = 0;
    for (std::size_t target = 0; target < quarries_.size(); ++target)
        hits += quarries_[target].weapon == arm.name ? hitsLeft(target, state) : 0;
    return hits;
}

bool Guard::isShortOf(const Armament& arm, const State& state) const {
    const std::optional<int> ammo = ammoLeft(level_, state, arm.name);
    if (!ammo) return false;
    std::int64_t hits = hitsOwed(arm, state);
    for (const std::size_t enemy : state.wiring->enemies)
        hits += (*level_.targets)[enemy].attack.weapon && !quarries_[enemy].weapon ? hitsLeft(enemy, state) : 0;
    return *ammo <= hits;
}

/// One shot is kept back, so that a fight that the level does not ask for never makes its ammo look tight.
bool Guard::affords(const Armament& arm, std::size_t target, bool isThreat, const State& state) const {
    const std::optional<int> ammo = ammoLeft(level_, state, arm.name);
    if (!ammo || *ammo == 0) return !ammo;
    if (isThreat && fire_ == Tactics::Fire::Freely) return true;
    if (quarries_[target].weapon == arm.name) return target == mark_ || isThreat || *ammo >= hitsOwed(arm, state);
    return (isThreat || quarries_[target].weapon) && *ammo > hitsOwed(arm, state) + hitsLeft(target, state);
}

std::vector<std::pair<std::size_t, bool>> Guard::quarriesFor(const State& state) const {
    using Fire = Tactics::Fire;
    // Those that see the player come first, and of them the ones that do most harm for the hits that they take.
    std::vector<std::tuple<bool, double, double, std::size_t>> ranked;
    for (std::size_t target = 0; target < quarries_.size(); ++target) {
        const Quarry& quarry = quarries_[target];
        const bool isMark = target == mark_;
        if (!state.targets[target].stands() || hitsLeft(target, state) <= 0 || state.tick < quarry.nextTry ||
            quarry.misses >= kMostWasted || (!isMark && (quarry.isSpared || fire_ == Fire::Mark)))
            continue;
        const Vec3 centre = targetCentre(level_, state, target, secondsOf(level_, state));
        const double threat = threatOf(target, state, centre);
        const double metres = distance(centre, state.body.feet);
        const bool isWanted =
            isMark || (quarry.weapon && (fire_ >= Fire::Wanted || (*level_.targets)[target].chase > 0));
        if (threat > 0 || (isWanted && (metres <= kSnipingRange || !survey_.moves)))
            ranked.emplace_back(threat == 0 || state.enemies[target].seenFor == 0, -threat / hitsLeft(target, state),
                                metres, target);
    }
    std::ranges::sort(ranked);
    std::vector<std::pair<std::size_t, bool>> order;
    order.reserve(ranked.size());
    for (const auto& [isUnaware, urgency, metres, target] : ranked) order.emplace_back(target, urgency < 0);
    return order;
}

/// A forecast knows nothing of a chaser that turns, or of an enemy's shot that meets this one on the way.
bool Guard::lands(std::size_t target, const State& state, const Input& input, double seconds) {
    if (state.enemies.empty()) return true;
    const std::int64_t shot = state.lastShot + 1;
    const std::int64_t last = state.tick + ticksFor(seconds * 1.5 + 0.1, level_.settings.physics);
    Input after{.held = input.held};
    after.held.remove(Button::Fire);
    for (trial_ = state; trial_.tick < last && !trial_.isOver();) {
        survey_.budget.spend(8 + state.wiring->enemies.size());
        events_.clear();
        step(trial_, survey_.world, trial_.tick == state.tick ? input : after, events_);
        for (const Event& event : events_) {
            if (event.type == EventType::TargetHit && event.shot == shot) return event.thing.index == target;
        }
        if (std::ranges::count(trial_.shots, shot, &Shot::id) == 0) return false;
    }
    return trial_.isOver();
}

std::optional<Input> Guard::shotAt(std::size_t target, const Armament& arm, const State& state, Input input) {
    trial_ = state;
    trial_.weapon = arm.name;
    if (input.aim && level_.player.mover == Mover::Walk) trial_.body.facing = input.aim->heading;
    moveBody(trial_, survey_.world, input.held, events_);
    const auto aimed = aimAt(survey_.world, trial_, arm.weapon, target, survey_.moves ? Arcs::Low : Arcs::All);
    if (!aimed || (survey_.moves && std::abs(aimed->aim.pitch) > kSteepestShot)) return std::nullopt;
    input.held.add(Button::Fire);
    input.shot = aimed->aim;
    input.weapon = arm.name != state.weapon ? std::optional(arm.name) : std::nullopt;
    return lands(target, state, input, aimed->seconds) ? std::optional(input) : std::nullopt;
}

void Guard::joinIn(const State& state, Input& input) {
    constexpr double kGlance = 0.05;  // Seconds before a target that could not be hit is tried again.
    constexpr int kMostTries = 4;
    const auto isReady = [&](const Armament& arm) {
        return carries(level_.player, state, arm.name) && hasCooled(level_, state, arm);
    };
    if (input.held.has(Button::Fire) || std::ranges::none_of(arms_, isReady)) return;
    const Physics& physics = level_.settings.physics;
    std::optional<Vec3> eye;
    int tries = 0;
    for (const auto& [target, isThreat] : quarriesFor(state)) {
        survey_.budget.spend(4);
        if (!eye) eye = eyeOf(survey_.world, state);
        quarries_[target].nextTry = state.tick + ticksFor(kGlance, physics);
        // One who cannot move may have to lob.
        const bool mayBeHit =
            !survey_.moves || (isThreat && state.enemies[target].seenFor > 0) ||
            !survey_.world.castRay(*eye, targetCentre(level_, state, target, secondsOf(level_, state)), state.doors);
        if (!mayBeHit) continue;
        for (const Armament& arm : arms_) {
            const std::optional<Input> shot = isReady(arm) && affords(arm, target, isThreat, state)
                                                  ? shotAt(target, arm, state, input)
                                                  : std::nullopt;
            if (!shot) continue;
            input = *shot;
            aimedAt_ = target;
            quarries_[target].nextTry = 0;
            if (isThreat || target == mark_) {
                opponent_ = target;
                engagedUntil_ = state.tick + ticksFor(arm.weapon.cooldown + 3 * kGlance, physics);
            }
            return;
        }
        if (++tries == kMostTries) return;
    }
}

void Guard::watch(const State& state, const std::vector<Event>& events) {
    // A shot that the pilot fired by itself is at the mark.
    const std::optional<std::size_t> target = aimedAt_ ? std::exchange(aimedAt_, {}) : mark_;
    for (const Event& event : events) {
        if (event.type != EventType::Fired || !target) continue;
        flying_.emplace_back(event.shot, *target);
        ++quarries_[*target].shotsDue;
    }
    std::erase_if(flying_, [&](const auto& each) {
        const auto shot = std::ranges::find(state.shots, each.first, &Shot::id);
        if (shot != state.shots.end() && !shot->stuck) return false;
        const auto isItsHit = [&](const Event& event) {
            return event.type == EventType::TargetHit && event.shot == each.first;
        };
        Quarry& quarry = quarries_[each.second];
        --quarry.shotsDue;
        quarry.misses = std::ranges::any_of(events, isItsHit) ? 0 : quarry.misses + 1;
        return true;
    });
}

bool Guard::isEngaged(const State& state) const {
    return opponent_ && state.targets[*opponent_].stands() &&
           (state.tick < engagedUntil_ || quarries_[*opponent_].shotsDue > 0);
}

}  // namespace mazewright::analysis
