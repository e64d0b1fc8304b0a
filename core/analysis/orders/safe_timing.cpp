// How long the parts of a run against a timed button take, in a safe model.
#include "core/analysis/floor/deck_search.h"
#include "core/analysis/orders/safe_model.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {
namespace {

constexpr double kSecondsInLeap = 1;

}  // namespace

double SafeModel::secondsToShoot(const Stop& shot) const {
    constexpr double kSpare = 0.2;  // Seconds.
    const Firing& firing = firingOf(shot);
    return puzzle.hitsOf(shot.deed) * (firing.arm.weapon.cooldown + firing.aimed.seconds +
                                       roundSeconds((*puzzle.level.targets)[shot.deed]) + kSpare);
}

std::optional<double> SafeModel::secondsOnFoot(const Spot& from, const Spot& to,
                                               const std::vector<bool>& isFree) const {
    constexpr double kSpareTicks = 4;  // To land on a stand and press.
    const std::optional<Way> way =
        findWay(survey_, openingsFor(isFree, placeOf(from.node), placeOf(to.node)), from, {to});
    if (!way) return std::nullopt;
    const Level& level = puzzle.level;
    // A vehicle must start, turn and stop. Its run is still only a hope until it has been played.
    const double speed = topSpeedOf(level) / (level.player.mover == Mover::Walk ? 1 : 2);
    return lengthAlong(way->points) / speed + kSecondsInLeap * static_cast<double>(way->leaps.size()) +
           kSpareTicks * level.settings.physics.tickSeconds();
}

const std::optional<SafeModel::Sprint>& SafeModel::sprintBetween(const Stop& from, const Stop& to,
                                                                 const std::vector<bool>& isFree) {
    const auto [entry, isNew] =
        sprints_.try_emplace({{from.deed, from.place, from.post, to.deed, to.place, to.post}, isFree});
    std::optional<Sprint>& best = entry->second;
    if (!isNew) return best;
    const Spot first = standOf(from);
    const Spot last = standOf(to);
    if (const std::optional<double> seconds = secondsOnFoot(first, last, isFree)) best = {*seconds};
    for (const Passage& passage : graph.passages) {
        if (!passage.teleport || !std::ranges::all_of(passage.needs, [&](std::uint32_t gate) { return isFree[gate]; }))
            continue;
        const Deed& deed = puzzle.deeds[*passage.teleport];
        const Post& post = graph.posts[*passage.teleport][passage.post];
        const std::size_t pad = puzzle.wiring.landings[deed.thing.index].value_or(0);
        const std::optional<Spot>& landing = landingOf(passage);
        // A body that stands on a teleporter must leave it first.
        if (!landing || (deed.gate && has(graph.places[from.place].gates, *deed.gate))) continue;
        const double least =
            (distance(first.at, post.stand.at) + distance(landing->at, last.at)) / topSpeedOf(puzzle.level);
        if (best && least >= best->seconds) continue;
        const std::optional<double> there = secondsOnFoot(first, post.stand, isFree);
        const std::optional<double> onward = there ? secondsOnFoot(*landing, last, isFree) : std::nullopt;
        if (!there || !onward) continue;
        const bool falls = post.jumps || (*puzzle.level.teleporters)[pad].elevation > 0;
        const double seconds = *there + *onward + (falls ? kSecondsInLeap : 0);
        if (!best || seconds < best->seconds) best = {seconds, &passage};
    }
    return best;
}

std::optional<double> SafeModel::secondsBetween(const Stop& from, const Stop& to, const std::vector<bool>& isFree) {
    const std::optional<Sprint>& sprint = sprintBetween(from, to, isFree);
    return sprint ? std::optional(sprint->seconds) : std::nullopt;
}

}  // namespace mazewright::analysis
