// A plan knows no distances. Where time or health is short, its performer picks the exit and the teleporters.
#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/hazards.h"
#include "core/analysis/orders/performer.h"

namespace mazewright::analysis {

double Performer::costOf(const Spot& from, const Spot& to, const Scene& scene) const {
    const Survey& survey = model_.survey();
    const std::vector<double> gates =
        model_.openingsFor(scene.isFree, model_.placeOf(from.node), model_.placeOf(to.node));
    const std::optional<Way> way = findWay(survey, gates, from, {to}, tactics_.toll);
    if (!way) return std::numeric_limits<double>::infinity();
    const double harm =
        tactics_.toll > 0 ? harmAlong(level_, heightsAlong(survey, gates, survey.feetAt(from, gates), *way)) : 0;
    return lengthAlong(way->points) + tactics_.toll * harm;
}

Stop Performer::nearestExit(const Stop& planned) const {
    if (pilot_.guard() == nullptr || level_.exits->size() < 2 || planned.deed == Stop::kNoDeed ||
        puzzle_.deeds[planned.deed].act != Act::Leave)
        return planned;
    const Scene scene = referee_.gatesIn(now_);
    std::vector<Stop> stops;
    std::vector<Spot> stands;
    for (std::uint32_t exit = puzzle_.exitOf(0); exit < puzzle_.teleportOf(0); ++exit) {
        const std::vector<Post>& posts = model_.graph.posts[exit];
        for (std::uint32_t post = 0; post < posts.size() && allHold(now_.done, puzzle_.needsOf(exit)); ++post) {
            stops.push_back({exit, posts[post].place, post});
            stands.push_back(posts[post].stand);
        }
    }
    const std::optional<Way> way = wayTo(stands, model_.openingsFor(scene.isFree, now_.place, now_.place));
    return way ? stops[way->goal] : planned;
}

/// Takes one teleporter after another, for as long as that beats walking the rest of the way.
bool Performer::takeShortcuts(const Stop& stop, const Scene& scene) {
    constexpr std::size_t kMostTeleporters = 16;
    constexpr double kLeastGain = 2;  // Metres.
    if (pilot_.guard() == nullptr || level_.teleporters->empty() || level_.teleporters->size() > kMostTeleporters ||
        stop.deed == Stop::kNoDeed || puzzle_.deeds[stop.deed].harms || referee_.stance().strays)
        return true;
    const Spot goal = model_.standOf(stop);
    for (std::size_t count = 0; count < level_.teleporters->size(); ++count) {
        const std::optional<Spot> here = spotWith(model_.openingsFor(scene.isFree, now_.place, now_.place));
        if (!here) break;
        double least = costOf(*here, goal, scene) - kLeastGain;
        const Passage* best = nullptr;
        const Numbers reached =
            model_.graph.reachedFrom({now_.place}, [&](std::uint32_t gate) { return scene.isFree[gate]; });
        Numbers weighed;
        for (const Passage& passage : model_.graph.passages) {
            const std::uint32_t deed = passage.teleport.value_or(0);
            if (!passage.teleport || has(weighed, deed) || !has(reached, passage.from) ||
                !referee_.isOpen(passage, scene))
                continue;
            const std::optional<Spot>& landing = model_.landingOf(passage);
            const double there = costOf(*here, model_.graph.posts[deed][passage.post].stand, scene);
            if (!landing || std::isinf(there)) continue;
            weighed.push_back(deed);
            const double metres = there < least ? there + costOf(*landing, goal, scene) : least;
            if (metres >= least) continue;
            least = metres;
            best = &passage;
        }
        if (best == nullptr) break;
        if (!teleport(*best, scene.isFree)) return false;
    }
    return true;
}

}  // namespace mazewright::analysis
