#include "core/sim/health.h"

#include "core/rules/harm.h"
#include "core/sim/targets.h"

namespace mazewright {

bool hurt(State& state, double damage) {
    constexpr double kRounding = 1e-9;  // Of the damage: sixty sixtieths add up to a little less than 1.
    if (!state.health || *state.health == 0 || state.isOver() || damage <= 0) return false;
    state.health = *state.health <= damage * (1 + kRounding) ? 0 : *state.health - damage;
    return true;
}

void heal(State& state, const Player& player, double health) {
    if (state.health && player.health) state.health = std::min(*state.health + health, *player.health);
}

void sufferFloor(State& state, const Level& level, std::vector<Event>& events) {
    if (!state.health || !state.body.grounded) return;
    if (hurt(state, damageUnder(level.maze, state.body.feet) * level.settings.physics.tickSeconds()))
        events.push_back({.type = EventType::Hurt, .position = state.body.feet});
}

std::optional<double> meetBody(const Player& player, Vec3 from, Vec3 to, double radius) {
    constexpr double kInTouch = 1e-9;  // Metres.
    constexpr int kNarrowings = 48;
    const std::optional<double> first =
        meetSphere(atHeight(onFloor(from), 0), atHeight(onFloor(to - from), 0), player.radius + radius);
    if (!first) return std::nullopt;
    const Solid body = uprightCylinder({}, player.radius, player.height);
    const auto gapAt = [&](double share) {
        const Vec3 centre = mix(from, to, share);
        return distance(centre, body.nearest(centre)) - radius - kInTouch;
    };
    if (gapAt(*first) <= 0) return first;

    // It comes in over the head or under the feet. The gap is convex along a line, so this finds a point inside.
    double early = *first;
    double late = 1;
    for (int count = 0; count < kNarrowings && gapAt(late) > 0; ++count) {
        const double one = mix(early, late, 1.0 / 3);
        const double other = mix(early, late, 2.0 / 3);
        if (gapAt(one) <= gapAt(other)) {
            late = other;
        } else {
            early = one;
        }
    }
    if (gapAt(late) > 0) return std::nullopt;
    early = *first;
    for (int count = 0; count < kNarrowings; ++count) {
        const double middle = (early + late) / 2;
        (gapAt(middle) <= 0 ? late : early) = middle;
    }
    return late;
}

}  // namespace mazewright
