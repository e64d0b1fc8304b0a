#include "core/analysis/solver/walker.h"

#include <utility>

namespace mazewright::analysis {

Walker::Walker(const CollisionWorld& world, std::vector<Vec2> route, bool jumps)
    : world_(world),
      jumps_(jumps),
      route_(std::move(route)),
      stride_(world.level().settings.movers.walk.speed * world.level().settings.physics.tickSeconds()) {}

Stride Walker::strideOf(const State& state, const Footing& from, Vec2 move) const {
    const Gait& gait = world_.gait();
    return march(world_, gait, state.doors, from, move, gait.tick);
}

/// A stride cannot be shortened, but two of them at an angle span any distance up to twice its length.
std::optional<double> Walker::landingHeading(const State& state) const {
    constexpr double kExact = 1e-7;  // Metres.
    const Vec2 at = state.body.at();
    const Vec2 end = route_.back();
    const double gap = distance(at, end);
    if (gap < kExact) return std::nullopt;
    if (std::abs(gap - stride_) < kExact) return headingOf(end - at);
    for (const double side : {1, -1}) {
        const double heading = headingOf(end - at) + side * toDegrees(std::acos(gap / (2 * stride_)));
        const Stride first = strideOf(state, state.body, directionOf(heading) * stride_);
        if (!first.hit && !first.tookOff && !strideOf(state, first.end, end - onFloor(first.end.feet)).hit)
            return wrapHeading(heading);
    }
    return gap > stride_ / 2 ? std::optional(headingOf(end - at)) : std::nullopt;
}

std::optional<Input> Walker::next(const State& state) {
    constexpr int kMostStalled = 8;
    constexpr double kOffCourse = 0.02;  // Metres by which it may head past the point ahead.
    const Vec2 at = state.body.at();
    while (ahead_ + 1 < route_.size() && distance(at, route_[ahead_]) <= stride_ * 0.55) {
        ++ahead_;
        closest_ = std::numeric_limits<double>::infinity();
    }
    const Vec2 way = route_[ahead_] - at;
    const double height = state.body.feet.y;
    const bool climbs = state.body.grounded && height > highest_ + stride_ / 16;
    if (state.body.grounded) highest_ = std::max(highest_, height);
    ticksStalled_ = climbs || length(way) < closest_ - stride_ / 16 ? 0 : ticksStalled_ + (state.body.grounded ? 1 : 0);
    closest_ = std::min(closest_, length(way));
    if (ticksStalled_ > kMostStalled || state.lostAt) return std::nullopt;

    if (std::exchange(facing_, state.body.facing) != state.body.facing) direction_ = directionOf(facing_);
    Input input{.held = {Button::Forward}};
    if (ahead_ + 1 == route_.size() && length(way) < 2 * stride_) {
        const std::optional<double> heading = landingHeading(state);
        if (!heading) return std::nullopt;
        input.aim = Aim{*heading, 0};
    } else if (state.aim.pitch != 0 || distance(direction_ * length(way), way) > kOffCourse) {
        // Few and round headings keep the run file short.
        const Aim aim{wrapHeading(std::round(headingOf(way) * 100) / 100), 0};
        if (aim != state.aim) input.aim = aim;
    }
    if (jumps_ && state.body.grounded) {
        const Stride ahead = strideOf(state, state.body, normalized(way) * std::min(stride_, length(way)));
        if (ahead.hit || ahead.edge) input.held.add(Button::Jump);
    }
    return input;
}

}  // namespace mazewright::analysis
