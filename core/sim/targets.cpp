#include "core/sim/targets.h"

#include <limits>

#include "core/sim/doors.h"

namespace mazewright {
namespace {

constexpr double kShortestPiece = 1.0 / 1024;  // Of a move; bounds the work for a patrol that turns madly.

/// Where a target is, and how it goes on until its next turn.
struct TargetLeg {
    Vec2 at;
    Vec2 velocity = {};
    double secondsLeft = std::numeric_limits<double>::infinity();
};

TargetLeg patrolLegAt(const Target& target, double seconds) {
    const Patrol& patrol = target.patrol;
    if (patrol.path.empty() || patrol.speed <= 0) return {target.at};
    // One round, of either kind, is a closed line of stops that begins and ends at the target's own place.
    const std::size_t legs = patrol.loop ? patrol.path.size() + 1 : 2 * patrol.path.size();
    const auto stop = [&](std::size_t index) {
        if (index == 0 || index == legs) return target.at;
        return patrol.path[(index <= patrol.path.size() ? index : legs - index) - 1];
    };
    double round = 0;
    for (std::size_t leg = 0; leg < legs; ++leg) round += distance(stop(leg), stop(leg + 1));
    if (round <= 0) return {target.at};

    double left = std::fmod(std::max(seconds, 0.0) * patrol.speed, round);
    for (std::size_t leg = 0; leg < legs; ++leg) {
        const Vec2 way = stop(leg + 1) - stop(leg);
        const double span = length(way);
        if (left < span)
            return {stop(leg) + way * (left / span), way * (patrol.speed / span), (span - left) / patrol.speed};
        left -= span;
    }
    return {target.at, {}, 0};
}

TargetLeg legAt(const Level& level, const State& state, std::size_t target, double seconds) {
    const Pursuit* pursuit = pursuitOf(state, target);
    if (pursuit == nullptr) return patrolLegAt((*level.targets)[target], seconds);
    return {onFloor(pursuit->feet) + pursuit->velocity * (seconds - secondsOf(level, state)), pursuit->velocity};
}

double centreHeight(const Level& level, const State& state, std::size_t target) {
    const Pursuit* pursuit = pursuitOf(state, target);
    return pursuit != nullptr ? pursuit->centre().y : positionOf(level.maze, (*level.targets)[target]).y;
}

}  // namespace

Vec3 targetCentre(const Level& level, const State& state, std::size_t target, double seconds) {
    return atHeight(legAt(level, state, target, seconds).at, centreHeight(level, state, target));
}

Vec3 centreOnPatrol(const Maze& maze, const Target& target, double seconds) {
    return atHeight(patrolLegAt(target, seconds).at, positionOf(maze, target).y);
}

std::optional<double> meetSphere(Vec3 offset, Vec3 move, double radius) {
    constexpr double kInTouch = 1e-9;  // Metres; a shot that the muzzle put against a target has met it.
    if (length(offset) <= radius + kInTouch) return 0;
    const double closing = -dot(offset, move);
    if (closing <= 0) return std::nullopt;
    const double closest = closing / dot(move, move);
    const Vec3 miss = offset + move * closest;
    const double depth = radius * radius - dot(miss, miss);
    if (depth < 0) return std::nullopt;
    const double share = closest - std::sqrt(depth / dot(move, move));
    return share <= 1 ? std::optional(std::max(share, 0.0)) : std::nullopt;
}

std::optional<double> meetTarget(const Level& level, const State& state, std::size_t target, Vec3 from, Vec3 to,
                                 double radius, double start, double end) {
    const double seconds = end - start;
    const double reach = radius + (*level.targets)[target].radius;
    for (double done = 0; done < 1;) {
        const TargetLeg leg = legAt(level, state, target, start + seconds * done);
        const double untilTurn = seconds > 0 ? leg.secondsLeft / seconds : 1;
        const double next = std::min(done + std::max(untilTurn, kShortestPiece), 1.0);
        const Vec3 offset = mix(from, to, done) - atHeight(leg.at, centreHeight(level, state, target));
        const Vec3 move = (to - from - atHeight(leg.velocity * seconds, 0)) * (next - done);
        if (const auto share = meetSphere(offset, move, reach)) return mix(done, next, *share);
        done = next;
    }
    return std::nullopt;
}

double patrolOvershoot(const Target& target, const Physics& physics) {
    return target.patrol.path.empty() ? 0 : target.patrol.speed * physics.tickSeconds() * kShortestPiece;
}

std::optional<double> meetStandingTarget(const CollisionWorld& world, const State& state, Vec3 from, Vec3 to,
                                         double radius, double seconds) {
    std::optional<double> first;
    forEachTargetAlong(world, state, from, to, radius, [&](std::size_t index) {
        const auto share = meetTarget(world.level(), state, index, from, to, radius, seconds, seconds);
        if (share && (!first || *share < *first)) first = share;
    });
    return first;
}

void hitTarget(State& state, const Level& level, std::size_t index, const Event& hit, std::vector<Event>& events) {
    const Target& target = (*level.targets)[index];
    TargetState& progress = state.targets[index];
    events.push_back(hit);
    events.back().thing = {partOf<Target>(), index};
    if (++progress.hitsTaken < target.hits) return;
    progress.down = true;
    state.score += target.points;
    if (target.required) --state.targetsLeft;
    setFact(state, static_cast<Fact>(index), true);
    events.push_back({.type = EventType::TargetDown,
                      .position = targetCentre(level, state, index, secondsOf(level, state)),
                      .id = hit.id,
                      .shot = hit.shot,
                      .thing = {partOf<Target>(), index}});
}

}  // namespace mazewright
