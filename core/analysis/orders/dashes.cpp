// Runs against a timed button, in a safe model. The player presses it until its doors are down, and then sets off.
#include "core/analysis/orders/referee.h"

namespace mazewright::analysis {

std::optional<Scene> Referee::afterDash(Situation situation, const Stop& press) const {
    const Level& level = puzzle_.level;
    double left = (*level.switches)[puzzle_.deeds[press.deed].thing.index].seconds.value_or(0);
    situation.done[press.deed] = true;
    situation.place = press.place;
    if (setsOffMore(situation)) return std::nullopt;
    Scene scene = gatesIn(std::move(situation));
    const Stop* from = &press;
    for (const Stop& stop : press.dash) {
        if (stop.deed != Stop::kNoDeed && puzzle_.deeds[stop.deed].act == Act::Appear) {
            if (!scene.now.done[stop.deed]) return std::nullopt;
            continue;
        }
        const auto isFree = [&](std::uint32_t gate) {
            return scene.isFree[gate] || (!puzzle_.isDoor(gate) && puzzle_.gates[gate] == stop.deed);
        };
        if (!has(graph_.reachedFrom({from->place}, isFree), stop.place) ||
            (stop.deed != Stop::kNoDeed && !isReady(stop.deed, scene)))
            return std::nullopt;
        left -= model_.secondsBetween(*from, stop, scene.isFree).value_or(left + 1);
        if (stop.deed != Stop::kNoDeed && puzzle_.deeds[stop.deed].act == Act::Shoot) {
            if (model_.ammoOf(stop.arm, scene.now) < puzzle_.hitsOf(stop.deed) || !model_.stillHits(stop, scene))
                return std::nullopt;
            left -= model_.secondsToShoot(stop);
        }
        if (left < 0) return std::nullopt;
        Situation after = scene.now;
        apply(after, stop);
        if (setsOffMore(after)) return std::nullopt;
        const std::vector<bool> wasFree = std::exchange(scene, gatesIn(std::move(after))).isFree;
        double wait = 0;
        for (std::uint32_t door = 0; puzzle_.isDoor(door); ++door) {
            if (wasFree[door] != scene.isFree[door])
                wait = std::max(wait, (*level.doors)[door].openTime + level.settings.physics.tickSeconds());
        }
        left -= wait;
        from = &stop;
    }
    return scene;
}

void Referee::addDashes(const Stop& press, const Scene& scene, std::vector<Stop>& moves) const {
    constexpr std::size_t kMostStops = 4;
    const auto needsButton = [&](std::uint32_t deed) { return has(puzzle_.needsOf(deed), press.deed); };
    // What can be done without it need not be done against the clock.
    const auto wasAtHand = [&](std::uint32_t deed) {
        return !needsButton(deed) &&
               std::ranges::any_of(graph_.posts[deed], [&](const Post& post) { return isAtHand(deed, post, scene); });
    };
    Numbers deeds = puzzle_.choices;
    for (std::size_t exit = 0; exit < puzzle_.wiring.exits.size() && !stance_.strays; ++exit) {
        if (needsButton(puzzle_.exitOf(exit))) deeds.push_back(puzzle_.exitOf(exit));
    }
    std::erase_if(deeds, [&](std::uint32_t deed) { return puzzle_.deeds[deed].act == Act::Time || wasAtHand(deed); });

    for (std::vector<Stop> open{press}; !open.empty();) {
        const Stop dash = std::move(open.back());
        open.pop_back();
        std::optional<Scene> then = afterDash(scene.now, dash);
        if (!then) continue;
        // Targets that appear meanwhile stay when the button goes off.
        Stop move = dash;
        for (std::uint32_t deed = puzzle_.appearanceOf(0); deed < puzzle_.passOf(0); ++deed) {
            if (then->now.done[deed] && !scene.now.done[deed]) move.dash.push_back({deed, then->now.place});
        }
        if (!move.dash.empty()) moves.push_back(std::move(move));
        if (dash.dash.size() == kMostStops || (!dash.dash.empty() && (dash.dash.back().deed == Stop::kNoDeed ||
                                                                      dash.dash.back().deed >= puzzle_.exitOf(0))))
            continue;
        const auto offer = [&](const Stop& stop) { open.emplace_back(dash).dash.push_back(stop); };
        findRegion(*then);
        for (const std::uint32_t deed : deeds) {
            std::vector<Stop> shots;
            if (puzzle_.deeds[deed].act == Act::Shoot && isReady(deed, *then)) addShots(deed, *then, shots);
            std::ranges::for_each(shots, offer);
            for (std::uint32_t post = 0; post < graph_.posts[deed].size() && isReady(deed, *then); ++post) {
                if (std::ranges::count(dash.dash, deed, &Stop::deed) == 0)
                    offer({deed, graph_.posts[deed][post].place, post});
            }
        }
        // A door waits for a body in its doorway, who can then leave by either side.
        for (const std::uint32_t place :
             graph_.reachedFrom({then->now.place}, [&](std::uint32_t gate) { return then->isFree[gate]; })) {
            const Numbers& gates = graph_.places[place].gates;
            if (gates.size() == 1 && puzzle_.isDoor(gates.front()) && needsButton(puzzle_.gates[gates.front()]))
                offer({Stop::kNoDeed, place});
        }
    }
}

}  // namespace mazewright::analysis
