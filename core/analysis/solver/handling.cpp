#include "core/analysis/solver/handling.h"

namespace mazewright::analysis {
namespace {

constexpr double kManoeuvreSeconds = 0.2;

Buttons both(std::optional<Button> one, std::optional<Button> other) {
    Buttons held;
    if (one) held.add(*one);
    if (other) held.add(*other);
    return held;
}

}  // namespace

Handling handlingOf(const Level& level) {
    constexpr double kNearlyStraight = 0.01;  // Degrees a metre.
    const Movers& movers = level.settings.movers;
    switch (level.player.mover) {
        case Mover::Car:
            return {.accel = std::max(movers.car.accel, movers.car.brake) - movers.car.friction,
                    .brake = movers.car.brake + movers.car.friction,
                    .turnRadius = toDegrees(1) / std::max(movers.car.steer, kNearlyStraight),
                    .reverses = true};
        case Mover::Racer:
            return {.accel = movers.racer.accel,
                    .brake = movers.racer.accel,
                    .turnRate = movers.racer.turnRate,
                    .reverses = true};
        case Mover::Drift:
            return {.accel = movers.drift.thrust,
                    .brake = movers.drift.thrust / 2,
                    .turnRate = movers.drift.turnRate,
                    .slides = true};
        case Mover::Walk: break;
    }
    return {};
}

std::vector<Manoeuvre> manoeuvresFor(const Level& level, double heading) {
    constexpr int kWalkHeadings = 24;
    std::vector<Manoeuvre> all;
    if (level.player.mover == Mover::Walk) {
        for (int turn = 0; turn < kWalkHeadings; ++turn) {
            const Aim aim{wrapHeading(heading + 360.0 * turn / kWalkHeadings), 0};
            all.push_back({{.held = {Button::Forward}, .aim = aim}, 1, {.held = {Button::Forward}}, 1});
        }
        return all;
    }
    const std::int64_t ticks =
        std::max<std::int64_t>(std::llround(kManoeuvreSeconds * level.settings.physics.tickRate), 1);
    using Key = std::optional<Button>;
    for (const Key throttle : {Key{Button::Forward}, Key{}, Key{Button::Back}}) {
        if (throttle == Button::Back && level.player.mover == Mover::Drift) continue;
        const Input straight{.held = both(throttle, {})};
        all.push_back({straight, 0, straight, ticks});
        for (const Button side : {Button::Left, Button::Right}) {
            const Input steering{.held = both(throttle, side)};
            all.push_back({steering, ticks, straight, ticks});
            if (ticks >= 3) all.push_back({steering, ticks / 3, straight, ticks});
        }
    }
    return all;
}

}  // namespace mazewright::analysis
