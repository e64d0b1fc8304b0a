#include "core/analysis/solver/dodging.h"

#include "core/analysis/floor/hazards.h"
#include "core/sim/flight.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {
namespace {

constexpr double kForeseenSeconds = 0.5;

Input inputAlong(std::optional<double> heading) {
    return heading ? Input{.held = {Button::Forward}, .aim = Aim{*heading, 0}} : Input{};
}

/// The strides, up to `most`, that the body can take along a heading and back.
std::int64_t roomAlong(const Survey& survey, const State& state, double heading, std::int64_t most,
                       DoorOpenings gates) {
    const Level& level = survey.level;
    const Gait gait = gaitOf(level);
    const Vec2 move = directionOf(heading) * (level.settings.movers.walk.speed * gait.tick);
    const auto isSafe = [&](Vec3 feet) { return harmAt(level, feet) == 0 && survey.mesh.locate(feet, gates); };
    Footing footing = state.body;
    for (std::int64_t count = 0; count < most; ++count) {
        const Stride stride = march(survey.world, gait, state.doors, footing, move, gait.tick);
        if (stride.hit || stride.tookOff || !isSafe(stride.end.feet)) return count;
        footing = stride.end;
    }
    return most;
}

/// Harm that comes late counts less, as there will be another chance to dodge it.
double harmOf(const Survey& survey, State state, const RunStep& first, const Input& then, double most) {
    const std::int64_t ticks = ticksFor(kForeseenSeconds, survey.level.settings.physics);
    std::vector<Event> events;
    double harm = 0;
    for (std::int64_t tick = 0; tick < ticks && harm < most && !state.isOver(); ++tick) {
        survey.budget.spend(8 + state.wiring->enemies.size());
        const double before = state.health.value_or(0);
        step(state, survey.world, tick < first.ticks ? first.input : then, events);
        harm += std::max(before - state.health.value_or(0), 0.0) * static_cast<double>(2 * ticks - tick);
    }
    return harm;
}

}  // namespace

std::optional<RunStep> findDodge(const Survey& survey, const State& state, std::optional<double> heading,
                                 DoorOpenings gates) {
    const bool isUnderFire =
        std::ranges::any_of(state.shots, [](const Shot& shot) { return shot.hostile && !shot.stuck; }) ||
        std::ranges::any_of(state.enemies, [](const EnemyState& enemy) { return enemy.seenFor > 0; });
    if (!isUnderFire || !state.body.grounded) return std::nullopt;
    const Input onward = inputAlong(heading);
    double least = harmOf(survey, state, {0}, onward, std::numeric_limits<double>::infinity());

    const Physics& physics = survey.level.settings.physics;
    const std::int64_t whole = ticksFor(kForeseenSeconds, physics);
    // One who is on the way somewhere only weaves, and so keeps getting on.
    const std::vector<double> turns = heading ? std::vector<double>{30, -30, 60, -60, 80, -80}
                                              : std::vector<double>{90, -90, 0, 180, 45, -45, 135, -135};
    std::optional<RunStep> best;
    for (const double turn : turns) {
        if (least == 0) break;
        const double aside = wrapHeading(std::round(heading.value_or(0) + turn));
        const RunStep dodge{roomAlong(survey, state, aside, whole, gates), inputAlong(aside)};
        const double harm = dodge.ticks > 0 ? harmOf(survey, state, dodge, onward, least) : least;
        if (harm >= least) continue;
        least = harm;
        best = RunStep{std::min(dodge.ticks, ticksFor(kDodgeSeconds, physics)), dodge.input};
    }
    return best;
}

std::optional<RunStep> findRetreat(const Survey& survey, const State& state, DoorOpenings gates) {
    constexpr double kLookSeconds = 1;
    constexpr double kLongestBite = 6;  // Metres. From a longer range it cannot keep out.
    const Level& level = survey.level;
    const Physics& physics = level.settings.physics;
    const double speed = level.settings.movers.walk.speed;
    // Metres by which a place will be out of the range of the nearest, so many seconds on.
    const auto leadAt = [&](Vec2 place, double seconds) {
        double lead = std::numeric_limits<double>::infinity();
        for (const std::size_t index : state.wiring->enemies) {
            const Target& enemy = (*level.targets)[index];
            const Pursuit* pursuit = pursuitOf(state, index);
            if (pursuit == nullptr || !state.targets[index].stands() || !enemy.attack.weapon ||
                enemy.attack.range > kLongestBite || enemy.chase > speed || pursuit->velocity == Vec2{})
                continue;
            lead = std::min(lead, distance(place, onFloor(pursuit->feet)) - enemy.attack.range - enemy.chase * seconds);
        }
        return lead;
    };
    double best = leadAt(state.body.at(), kLookSeconds);
    if (best > 0 || !state.body.grounded) return std::nullopt;
    std::optional<RunStep> step;
    for (int heading = 0; heading < 360; heading += 15) {
        const std::int64_t room = roomAlong(survey, state, heading, ticksFor(kLookSeconds, physics), gates);
        const double metres = static_cast<double>(room) * speed * physics.tickSeconds();
        const double lead = leadAt(state.body.at() + directionOf(heading) * metres, kLookSeconds);
        // A way that ends beyond a chaser runs through it first.
        const Vec2 first = state.body.at() + directionOf(heading) * std::min(metres, level.player.radius);
        if (lead <= best || leadAt(first, 0) < leadAt(state.body.at(), 0) - level.player.radius / 2) continue;
        best = lead;
        step = RunStep{std::min(room, ticksFor(kDodgeSeconds, physics)), inputAlong(heading)};
    }
    return step;
}

}  // namespace mazewright::analysis
