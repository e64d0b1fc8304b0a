#include "core/analysis/traps/strayer.h"

#include <set>
#include <unordered_set>

namespace mazewright::analysis {
namespace {

// The exact search is only a second opinion, and grows fast.
constexpr std::size_t kExactBytes = Room::kMostBytes / 16;

}  // namespace

Strayer::Strayer(Model& model, const LockTraits& traits, bool isExact, const Judge& judge)
    : model_(model),
      traits_(traits),
      judge_(judge),
      start_(model.start.value_or(Situation{})),
      stance_{true, isExact, !isExact && canGoBack()},
      referee_(model, traits, stance_),
      room_(isExact ? kExactBytes : Room::kMostBytes) {}

bool Strayer::canGoBack() const {
    const Puzzle& puzzle = model_.puzzle;
    std::set<std::optional<std::size_t>> spent;
    for (const std::uint32_t deed : puzzle.choices) spent.insert(puzzle.keySpentBy(deed));
    spent.erase(std::nullopt);
    const auto canBeMissed = [&](std::uint32_t number) {
        const Deed& deed = puzzle.deeds[number];
        // A door that only wants to see a key cannot be unlocked once that is spent.
        const bool showsKey = deed.act == Act::Unlock && !puzzle.keySpentBy(number) &&
                              spent.contains(puzzle.wiring.doors[deed.thing.index].key);
        return deed.harms || puzzle.isFleeting(number) || showsKey;
    };
    return std::ranges::none_of(model_.graph.passages, &Passage::isOneWay) &&
           std::ranges::count(judge_.isLoose, true) == 0 && std::ranges::none_of(puzzle.choices, canBeMissed);
}

bool Strayer::isRisky(const Stop& move) const {
    if (move.deed == Stop::kNoDeed) return false;  // Passages are noted on their own.
    const Puzzle& puzzle = model_.puzzle;
    const Deed& deed = puzzle.deeds[move.deed];
    // A lever can be pulled back.
    if (deed.act == Act::Flip) return !model_.graph.posts[move.deed][move.post].doors.empty();
    return deed.harms || deed.act == Act::Time || puzzle.keySpentBy(move.deed);
}

Situation Strayer::withOnly(Situation situation, const Numbers& helpful) const {
    for (const std::uint32_t deed : model_.puzzle.choices)
        situation.done[deed] = situation.done[deed] && referee_.isChoice(deed);
    for (const std::uint32_t deed : helpful) situation.done[deed] = true;
    return situation;
}

void Strayer::note(Tour& tour, Arrival arrival) {
    const Puzzle& puzzle = model_.puzzle;
    // Whoever is lost while a timer runs is still lost when it is up.
    const auto runs = [&](std::uint32_t deed) {
        return puzzle.deeds[deed].act == Act::Time && arrival.situation.done[deed];
    };
    if (isOver_ || std::ranges::any_of(puzzle.choices, runs)) return;
    std::vector<Arrival>& known = tour.arrivals[referee_.keyOf(withOnly(arrival.situation, {}))];
    if (std::ranges::any_of(known, [&](const Arrival& each) { return each.situation.done == arrival.situation.done; }))
        return;
    tookRisks_ = true;
    room_.take(arrival.situation, 1);
    // The first tour is judged as it goes, as most traps need no more.
    if (tour.referee.stance().forbidden.empty()) isFine(tour, arrival);
    known.push_back(std::move(arrival));
}

const Strayer::Tour& Strayer::tourWithout(Numbers forbidden) {
    std::ranges::sort(forbidden);
    if (const auto known = tours_.find(forbidden); known != tours_.end()) return known->second;
    Stance stance = stance_;
    stance.forbidden = forbidden;
    Tour& tour = tours_.emplace(std::move(forbidden), Tour{Referee(model_, traits_, std::move(stance))}).first->second;
    const Referee& referee = tour.referee;
    const PlaceGraph& graph = model_.graph;
    const auto isLoose = [&](std::uint32_t place) { return place < judge_.isLoose.size() && judge_.isLoose[place]; };

    std::unordered_set<std::string> offered;
    std::unordered_set<std::string> settled;
    std::vector<std::pair<Situation, std::size_t>> open{{start_, 0}};
    tour.trail.legs.emplace_back();
    if (isLoose(start_.place)) note(tour, {start_, Trail::kRoot, std::nullopt});
    while (!open.empty() && !isOver_) {
        auto [next, leg] = std::move(open.back());
        open.pop_back();
        model_.startFrom(start_);
        const Scene scene = referee.settle(std::move(next), tour.trail.legs[leg].stops);
        next = scene.now;
        next.place = std::ranges::min(scene.region);
        const bool hasWon =
            stance_.isExact && model_.puzzle.wiring.exits.empty() && model_.puzzle.hasMetGoals(next.done);
        if (hasWon || !settled.insert(referee.keyOf(next)).second) continue;
        std::vector<Stop> moves = referee.movesFrom(scene);

        for (const std::uint32_t place : scene.region) {
            const bool isLeftForGood =
                !std::ranges::all_of(graph.places[place].gates, [&](std::uint32_t gate) { return scene.isFree[gate]; });
            for (const std::uint32_t way : graph.places[place].out) {
                const Passage& passage = graph.passages[way];
                if (!(passage.isOneWay || isLeftForGood || isLoose(passage.to)) || !referee.isOpen(passage, scene))
                    continue;
                next.place = passage.to;
                note(tour, {next, leg, Stop{Stop::kNoDeed, passage.to}});
            }
        }
        for (Stop& move : moves) {
            next = scene.now;
            referee.apply(next, move);
            if (!offered.insert(referee.keyOf(next)).second && !isRisky(move)) continue;
            const bool isShot = move.deed != Stop::kNoDeed && model_.puzzle.deeds[move.deed].act == Act::Shoot;
            if (isShot && !isRisky(move) && judge_.isWasted(next)) continue;
            if (isRisky(move)) note(tour, {next, leg, move});
            room_.take(next, 1);
            open.emplace_back(std::move(next), tour.trail.legs.size());
            tour.trail.legs.push_back({leg, {std::move(move)}});
        }
    }
    return tour;
}

bool Strayer::isFine(const Tour& tour, const Arrival& arrival) {
    if (judge_.wins(arrival.situation)) return true;
    isDoubtful_ = true;
    Plan plan = tour.trail.planTo(arrival.leg);
    if (arrival.move) plan.push_back(*arrival.move);
    isOver_ = judge_.fails(std::move(plan), tour.referee);
    return false;
}

/// For the players who arrive somewhere with none of the forbidden deeds done, and all of the granted ones.
void Strayer::probe(const std::string& key, const Numbers& forbidden, Numbers granted) {
    constexpr std::size_t kFewDeeds = 64;
    const Tour& tour = tourWithout(forbidden);
    const auto found = tour.arrivals.find(key);
    if (found == tour.arrivals.end()) return;
    const Situation& most = found->second.front().situation;
    const auto with = [](Numbers deeds, std::uint32_t deed) {
        deeds.push_back(deed);
        return deeds;
    };
    for (bool isFirst = true; !isOver_ && !judge_.wins(withOnly(most, granted)); isFirst = false) {
        if (isFirst && !std::ranges::all_of(found->second, [&](const Arrival& each) {
                return forbidden.empty() ? judge_.wins(each.situation) : isFine(tour, each);
            }))
            return;
        Numbers others;
        std::ranges::copy_if(model_.puzzle.choices, std::back_inserter(others), [&](std::uint32_t deed) {
            return most.done[deed] && !referee_.isChoice(deed) && !has(granted, deed);
        });
        if (others.empty()) {
            isDoubtful_ = true;
            return;
        }
        const std::size_t before = granted.size();
        if (isFirst && forbidden.empty() && others.size() <= kFewDeeds) {
            // Those without which nobody gets there. Their tours serve all arrivals.
            std::ranges::copy_if(others, std::back_inserter(granted),
                                 [&](std::uint32_t deed) { return !tourWithout({deed}).arrivals.contains(key); });
        }
        if (granted.size() > before) continue;
        const auto needed = std::partition_point(others.begin(), others.end() - 1, [&](const std::uint32_t& last) {
            Numbers more = granted;
            std::copy(std::as_const(others).data(), &last + 1, std::back_inserter(more));
            return !judge_.wins(withOnly(most, more));
        });
        probe(key, with(forbidden, *needed), granted);
        granted.push_back(*needed);
    }
}

bool Strayer::findsNothing() {
    const Tour& tour = tourWithout({});
    // Whoever can go back can fetch what they left.
    for (auto each = tour.arrivals.begin();
         each != tour.arrivals.end() && !isOver_ && !stance_.canGoBack && !stance_.isExact; ++each)
        probe(each->first, {}, {});
    return !isDoubtful_;
}

}  // namespace mazewright::analysis
