#include "core/analysis/reasons/least_time.h"

#include "core/analysis/floor/deck_search.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {
namespace {

/// Somewhere on the plan that the body's centre must get into.
struct Port {
    Vec2 at;
    double radius = 0;
};

double gapBetween(const Port& one, const Port& other) {
    return std::max(distance(one.at, other.at) - one.radius - other.radius, 0.0);
}

/// Bounds from below the metres that a body covers from one port to another.
class Pacer {
public:
    Pacer(const CollisionWorld& world, const Wiring& wiring, const Budget& budget)
        : open_(world.level().doors->size(), 1) {
        const Level& level = world.level();
        for (std::size_t pad = 0; pad < wiring.landings.size(); ++pad) {
            const std::optional<std::size_t> to = wiring.landings[pad];
            if (!to) continue;
            pads_.push_back({(*level.teleporters)[pad].at, (*level.teleporters)[pad].radius});
            // Where a door may be in the way, the body may be put down anywhere.
            const std::optional<Vec3> feet = landingOn(world, (*level.teleporters)[*to], open_);
            const bool isSure = feet && feet == landingOn(world, (*level.teleporters)[*to], {});
            landings_.push_back(isSure ? Port{onFloor(*feet)} : Port{{}, std::numeric_limits<double>::infinity()});
        }
        if (!hasRelief(level)) flat_.emplace(world, Fit::Generous, budget);
    }

    double between(const Port& from, const Port& to) const {
        double toPad = std::numeric_limits<double>::infinity();
        double fromPad = toPad;
        for (const Port& pad : pads_) toPad = std::min(toPad, gapBetween(from, pad));
        for (const Port& landing : landings_) fromPad = std::min(fromPad, gapBetween(landing, to));
        return std::min(std::max(gapBetween(from, to), walkBetween(from, to)), toPad + fromPad);
    }

private:
    /// All of a piece that is in a port is within the port's radius of the piece's stand.
    static std::vector<Spot> standsIn(const Survey& survey, const Port& port) {
        std::vector<Spot> stands;
        survey.mesh.forEachPiece(Area{port.at, port.at}.grown(port.radius + kSkin), [&](Node node) {
            const Spot stand = survey.mesh.nearestOf(node, port.at);
            if (distance(stand.at, port.at) <= port.radius + kSkin) stands.push_back(stand);
        });
        return stands;
    }

    double walkBetween(const Port& from, const Port& to) const {
        constexpr double kSureShare = 0.95;  // A long route may be found a little longer than it is.
        constexpr std::size_t kMostStands = 256;
        if (!flat_) return 0;
        const std::vector<Spot> starts = standsIn(*flat_, from);
        const std::vector<Spot> ends = standsIn(*flat_, to);
        if (starts.size() > kMostStands) return 0;
        std::optional<double> least;
        for (const Spot& start : starts) {
            if (const std::optional<Way> way = findWay(*flat_, open_, start, ends))
                least = std::min(lengthAlong(way->points), least.value_or(std::numeric_limits<double>::infinity()));
        }
        return kSureShare * least.value_or(0) - from.radius - to.radius;
    }

    std::vector<double> open_;
    std::vector<Port> pads_;
    std::vector<Port> landings_;
    std::optional<Survey> flat_;
};

}  // namespace

double leastSecondsOf(const CollisionWorld& world, const Budget& budget) {
    const Level& level = world.level();
    const State start = startState(world);
    const double tick = level.settings.physics.tickSeconds();
    // A body that starts in a solid obeys none of this.
    if (!canMove(level) || world.bodyOverlapsAt(start.body.feet, shapeOf(level.player), start.doors)) return tick;
    const Pacer pacer(world, *start.wiring, budget);
    std::vector<Port> ports{{start.body.at()}};
    for (const std::optional<std::size_t> trigger : start.wiring->checkpoints) {
        if (trigger) ports.push_back({(*level.triggers)[*trigger].at, (*level.triggers)[*trigger].radius});
    }
    const int laps = level.settings.race.laps;
    double metres = 0;
    for (std::size_t next = 1; next < ports.size(); ++next)
        metres += pacer.between(ports[next - 1], ports[next]) * (next == 1 ? 1 : laps);
    if (ports.size() > 1 && laps > 1) metres += pacer.between(ports.back(), ports[1]) * (laps - 1);
    double out = level.exits->empty() ? 0 : std::numeric_limits<double>::infinity();
    for (const Exit& exit : *level.exits) out = std::min(out, pacer.between(ports.back(), {exit.at, exit.radius}));
    return std::max((metres + out) / topSpeedOf(level), tick);
}

}  // namespace mazewright::analysis
