#include "core/analysis/solver/aiming.h"

namespace mazewright::analysis {
namespace {

constexpr double kLongestToss = 3;     // Seconds.
constexpr double kLongestBounced = 5;  // Seconds.

struct Trial {
    double miss = 0;  ///< Metres; 0 for a hit.
    Aim aim;
    bool operator<(const Trial& other) const { return miss < other.miss; }
};

Trial trialOf(const CollisionWorld& world, const State& state, Aim aim, std::size_t index) {
    const ShotForecast forecast = forecastShot(world, state, aim, kLongestBounced);
    if (forecast.target == index) return {0, aim};
    const Level& level = world.level();
    std::pair<double, std::size_t> closest{std::numeric_limits<double>::infinity(), 0};
    const auto centreAt = [&](std::size_t point) {
        const double seconds = static_cast<double>(point) * level.settings.physics.tickSeconds();
        return targetCentre(level, state, index, secondsOf(level, state) + seconds);
    };
    for (std::size_t point = 0; point < forecast.path.size(); ++point)
        closest = std::min(closest, {distance(forecast.path[point], centreAt(point)), point});
    // To pass close by on the other side of a wall is no use.
    const bool isHidden =
        world.castRay(forecast.path[closest.second], centreAt(closest.second), state.doors).has_value();
    return {closest.first + (isHidden ? 2 * level.maze.cell : kSkin), aim};
}

}  // namespace

bool strikes(const CollisionWorld& world, const State& state, const Aimed& aimed, std::size_t target) {
    return forecastShot(world, state, aimed.aim, aimed.seconds * 1.1 + 0.1).target == target;
}

std::optional<Aimed> aimAt(const CollisionWorld& world, const State& state, const Weapon& weapon, std::size_t target,
                           Arcs arcs) {
    constexpr double kGrazing = 0.85;  // Of the way from a target's centre to where a shot would miss it.
    constexpr std::size_t kMostAims = 3;
    const Level& level = world.level();
    const Target& mark = (*level.targets)[target];
    const Ballistics ballistics(weapon, level.settings.physics);
    const double now = secondsOf(level, state);
    const Vec3 eye = eyeOf(world, state);
    const double edge = (mark.radius + weapon.radius) * kGrazing;
    const Vec3 across = atHeight(rightOf(normalized(onFloor(targetCentre(level, state, target, now) - eye))) * edge, 0);

    std::vector<Aimed> lobs;
    for (const Vec3 offset : {Vec3{}, kUp * edge, across, -across, kUp * -edge}) {
        const auto markAt = [&](double seconds) {
            return targetCentre(level, state, target, now + seconds) + offset - eye;
        };
        const std::vector<Ballistics::Solution> solutions = ballistics.solve(markAt, mark.radius, kMostAims);
        if (solutions.empty() && offset == Vec3{}) return std::nullopt;
        for (std::size_t index = 0; index < solutions.size(); ++index) {
            const Aimed aimed{solutions[index].aim, solutions[index].seconds, index > 0};
            if (!aimed.isLob && strikes(world, state, aimed, target)) return aimed;
            const bool isAllowed = arcs == Arcs::All || (arcs == Arcs::Plain && aimed.seconds <= kLongestToss);
            if (aimed.isLob && isAllowed && offset.y >= 0) lobs.push_back(aimed);
        }
    }
    for (const Aimed& lob : lobs) {
        if (strikes(world, state, lob, target)) return lob;
    }
    return std::nullopt;
}

std::optional<Aimed> aimByBouncing(const CollisionWorld& world, const State& state, const Weapon& weapon,
                                   std::size_t target, const Budget& budget) {
    constexpr int kAims = 160;
    constexpr int kFollowedUp = 4;
    constexpr int kMostNudges = 12;
    constexpr double kGoldenAngle = 137.50776405;
    if (weapon.bounce <= 0 || weapon.sticks) return std::nullopt;
    std::vector<Trial> trials;
    for (int count = 0; count < kAims && (trials.empty() || trials.back().miss > 0); ++count) {
        budget.check();
        const double share = 2 * (count + 0.5) / kAims - 1;
        trials.push_back(
            trialOf(world, state, {wrapHeading(count * kGoldenAngle), 70 * share * std::abs(share)}, target));
    }
    std::sort(trials.begin(), trials.end());
    trials.resize(std::min<std::size_t>(trials.size(), kFollowedUp));
    for (Trial best : trials) {
        double degrees = 6;
        for (int nudge = 0; nudge < kMostNudges && best.miss > 0; ++nudge) {
            budget.check();
            const Trial last = best;
            for (const Aim way : {Aim{1, 0}, Aim{-1, 0}, Aim{0, 1}, Aim{0, -1}}) {
                const Aim aim{wrapHeading(last.aim.heading + way.heading * degrees),
                              std::clamp(last.aim.pitch + way.pitch * degrees, -90.0, 90.0)};
                best = std::min(best, trialOf(world, state, aim, target));
            }
            if (best.aim == last.aim) degrees /= 2;
        }
        if (best.miss == 0) return Aimed{best.aim, kLongestBounced, true};
    }
    return std::nullopt;
}

void leaveStanding(State& state, std::size_t target) {
    for (std::size_t index = 0; index < state.targets.size(); ++index) state.targets[index].down = index != target;
    state.targets[target].waiting = false;
}

}  // namespace mazewright::analysis
