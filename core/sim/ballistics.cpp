#include "core/sim/ballistics.h"

namespace mazewright {
namespace {

constexpr double kSlightDecay = 1e-6;  // Below this the closed forms cancel, and drag makes no difference.

/// Bounds are widened by this, which covers the straight pieces in which the simulation flies an arc.
double withSlack(double metres) { return metres * 1.01 + 0.05; }

}  // namespace

Ballistics::Ballistics(const Weapon& weapon, const Physics& physics)
    : weapon_(weapon), physics_(physics), longestFlight_(weapon.lifetime + physics.tickSeconds()) {
    if (arcade() && weapon.speed <= weapon.minSpeed) longestFlight_ = 0;
    if (arcade() && weapon.speed > weapon.minSpeed && weapon.drag > 0 && weapon.minSpeed > 0)
        longestFlight_ = std::min(longestFlight_, std::log(weapon.speed / weapon.minSpeed) / weapon.drag);
}

double Ballistics::carried(double seconds) const {
    const double drag = weapon_.drag;
    if (drag * seconds < kSlightDecay) return weapon_.muzzle + weapon_.speed * seconds;
    if (!arcade()) return weapon_.muzzle - weapon_.speed * std::expm1(-drag * seconds) / drag;
    // The speed drops at the start of each tick and then holds.
    const double dt = physics_.tickSeconds();
    const double whole = std::floor(seconds / dt) * dt;
    const double inWholeTicks = -dt * std::expm1(-drag * whole) / std::expm1(drag * dt);
    return weapon_.muzzle + weapon_.speed * (inWholeTicks + (seconds - whole) * std::exp(-drag * (whole + dt)));
}

double Ballistics::fallen(double seconds) const {
    const double drag = weapon_.drag;
    if (arcade()) return weapon_.sink * seconds;
    if (drag * seconds < 100 * kSlightDecay) return physics_.gravity * seconds * seconds / 2;
    return physics_.gravity * (seconds + std::expm1(-drag * seconds) / drag) / drag;
}

double Ballistics::highest(double eye, double top) const {
    const double fall = fallen(longestFlight_);
    double height = eye + carried(longestFlight_) + (bounces() ? std::abs(fall) : std::max(-fall, 0.0));
    if (!arcade() && physics_.gravity > 0)
        height = std::min(height, eye + weapon_.muzzle + weapon_.speed * weapon_.speed / (2 * physics_.gravity));
    // Unless it bounces, it can come down from its line of aim only by its fall.
    if (!bounces()) height = std::min(height, std::max(eye, top) + std::max(fall, 0.0));
    return withSlack(height);
}

double Ballistics::farthest(double eye, double bottom) const {
    const double gravity = physics_.gravity;
    const double squared = weapon_.speed * weapon_.speed;
    double metres = carried(longestFlight_);
    if (bounces()) metres += std::abs(fallen(longestFlight_));
    if (!arcade() && gravity > 0) {
        // Its energy limits its speed; and with no bounce it stays under the envelope of all parabolas.
        const double landing =
            std::sqrt(std::max(squared + 2 * gravity * (eye + weapon_.muzzle - (bounces() ? 0 : bottom)), 0.0));
        metres = std::min(metres, weapon_.muzzle + landing * (bounces() ? longestFlight_ : weapon_.speed / gravity));
    }
    return withSlack(metres);
}

std::vector<Ballistics::Solution> Ballistics::solve(const std::function<Vec3(double)>& markAt, double radius,
                                                    std::size_t most) const {
    constexpr double kLongestSolved = 120;  // Seconds.
    constexpr int kSamples = 32;
    constexpr int kHalvings = 30;
    const auto wayAt = [&](double seconds) { return markAt(seconds) + kUp * fallen(seconds); };
    // The shots of all aims form a sphere that grows and falls. This is how far the place is outside it.
    const auto gapAt = [&](double seconds) { return length(wayAt(seconds)) - carried(seconds); };

    std::vector<Solution> solutions;
    double earlier = 0;
    double earlierGap = gapAt(0);
    if (earlierGap <= 0) solutions.push_back({aimOf(wayAt(0)), 0});
    std::pair closest{earlierGap, 0.0};
    for (int sample = 1; sample <= kSamples && solutions.size() < most; ++sample) {
        const double share = static_cast<double>(sample) / kSamples;
        const double seconds = std::min(longestFlight_, kLongestSolved) * share * share;
        const double gap = gapAt(seconds);
        closest = std::min(closest, {gap, seconds});
        if ((gap <= 0) != (earlierGap <= 0)) {
            double after = seconds;
            for (int halving = 0; halving < kHalvings; ++halving) {
                const double middle = (earlier + after) / 2;
                ((gapAt(middle) <= 0) == (gap <= 0) ? after : earlier) = middle;
            }
            solutions.push_back({aimOf(wayAt(after)), after});
        }
        earlier = seconds;
        earlierGap = gap;
    }
    // At the end of its range a shot falls short of the centre, but may still touch the mark.
    if (solutions.empty() && closest.first < 2 * (radius + weapon_.radius))
        solutions.push_back({aimOf(wayAt(closest.second)), closest.second});
    return solutions;
}

}  // namespace mazewright
