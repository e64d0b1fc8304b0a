#include "core/analysis/orders/locks.h"

#include <numeric>
#include <set>

namespace mazewright::analysis {
namespace {

/// By place: whether it lies in a dead end in which there is nothing to do.
std::vector<bool> idlePlacesOf(const Model& model, std::uint32_t start) {
    const PlaceGraph& graph = model.graph;
    std::vector<bool> isBusy(graph.places.size());
    isBusy[start] = true;
    for (std::uint32_t deed = 0; deed < graph.posts.size(); ++deed) {
        for (const Post& post : graph.posts[deed])
            isBusy[post.place] = isBusy[post.place] || model.puzzle.deeds[deed].act != Act::Unlock;
    }
    std::vector<std::set<std::uint32_t>> neighbours(graph.places.size());
    for (const Passage& passage : graph.passages) {
        neighbours[passage.from].insert(passage.to);
        neighbours[passage.to].insert(passage.from);
    }
    std::vector<bool> isIdle(graph.places.size());
    Numbers open(graph.places.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
        const std::uint32_t place = open.back();
        open.pop_back();
        if (isBusy[place] || isIdle[place] || neighbours[place].size() > 1) continue;
        isIdle[place] = true;
        for (const std::uint32_t next : neighbours[place]) {
            neighbours[next].erase(place);
            open.push_back(next);
        }
    }
    return isIdle;
}

/// By gate: whether it leads to something, or hides it.
std::vector<bool> busyGatesOf(const Model& model, std::uint32_t start) {
    const PlaceGraph& graph = model.graph;
    const std::vector<bool> isIdle = idlePlacesOf(model, start);
    std::vector<bool> isBusy(model.puzzle.gates.size());
    for (const Passage& passage : graph.passages) {
        for (const std::uint32_t gate : passage.needs) isBusy[gate] = isBusy[gate] || !isIdle[passage.to];
    }
    for (const std::vector<Post>& posts : graph.posts) {
        for (const Post& post : posts) {
            for (const std::uint32_t gate : post.doors) isBusy[gate] = true;
        }
    }
    return isBusy;
}

/// By place: whether a body that can open just this door walks there from its doorway, and back.
std::vector<bool> placesAround(const Model& model, std::uint32_t door) {
    const Puzzle& puzzle = model.puzzle;
    const PlaceGraph& graph = model.graph;
    const auto isFree = [&](std::uint32_t gate) {
        const Deed& deed = puzzle.deeds[puzzle.gates[gate]];
        return gate == door || deed.act == Act::Leave || (deed.act == Act::Touch && !deed.harms);
    };
    std::vector<bool> isNear(graph.places.size());
    const auto doorway = std::ranges::find(graph.places, Numbers{door}, &Place::gates);
    if (doorway == graph.places.end()) return isNear;
    Numbers found{static_cast<std::uint32_t>(doorway - graph.places.begin())};
    isNear[found.front()] = true;
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (const std::uint32_t way : graph.places[found[done]].out) {
            const Passage& passage = graph.passages[way];
            if (passage.isOneWay || isNear[passage.to] || !std::ranges::all_of(passage.needs, isFree)) continue;
            isNear[passage.to] = true;
            found.push_back(passage.to);
        }
    }
    return isNear;
}

/// `claimed` are the keys that already pay for another door.
bool paysBack(const Model& model, std::uint32_t lock, std::uint32_t start, std::set<std::uint32_t>& claimed) {
    const Puzzle& puzzle = model.puzzle;
    const PlaceGraph& graph = model.graph;
    const auto door = static_cast<std::uint32_t>(puzzle.deeds[lock].thing.index);
    const DoorRule& rule = puzzle.wiring.doors[door];
    if (!rule.opensAfter.empty() || !rule.closesAfter.empty()) return false;
    const std::vector<bool> isNear = placesAround(model, door);
    const auto isAtHand = [&](const Post& post) { return isNear[post.place] && post.doors.empty(); };
    const auto leadsNear = [&](std::uint32_t way) {
        return isNear[graph.passages[way].to] && graph.passages[way].needs.empty() && !graph.passages[way].isOneWay;
    };
    // It may also be worked from the doorway beside it, but not through a window.
    if (!std::ranges::all_of(graph.posts[lock], [&](const Post& post) {
            return isNear[post.place] || std::ranges::any_of(graph.places[post.place].out, leadsNear);
        }))
        return false;
    for (std::size_t exit = 0; exit < puzzle.wiring.exits.size() && puzzle.required.empty(); ++exit) {
        if (puzzle.wiring.exits[exit].empty() && std::ranges::any_of(graph.posts[puzzle.exitOf(exit)], isAtHand))
            return true;
    }
    std::vector<bool> isBefore(graph.places.size());
    for (const std::uint32_t place : graph.reachedFrom({start}, [&](std::uint32_t gate) { return gate != door; }))
        isBefore[place] = true;
    for (std::size_t key = 0; key < puzzle.wiring.keys.size(); ++key) {
        const Fact fact = puzzle.wiring.factOf<Key>(key);
        if (puzzle.wiring.keys[key] == rule.key && !puzzle.deeds[fact].harms &&
            std::ranges::any_of(graph.posts[fact], isAtHand) &&
            std::ranges::none_of(graph.posts[fact], [&](const Post& post) { return isBefore[post.place]; }) &&
            claimed.insert(fact).second)
            return true;
    }
    return false;
}

}  // namespace

LockTraits lockTraitsOf(const Model& model) {
    const Puzzle& puzzle = model.puzzle;
    LockTraits traits{std::vector<bool>(puzzle.deeds.size()), std::vector<bool>(puzzle.deeds.size())};
    const auto spends = [&](std::uint32_t deed) { return puzzle.keySpentBy(deed).has_value(); };
    if (!model.start || std::ranges::none_of(puzzle.choices, spends)) return traits;
    const std::uint32_t start = model.start->place;
    const bool hasShots = puzzle.hasDeed(Act::Shoot);
    const std::vector<bool> isBusy = busyGatesOf(model, start);
    std::set<std::uint32_t> claimed;
    for (const std::uint32_t lock : puzzle.choices) {
        if (!spends(lock)) continue;
        model.budget.spend(model.graph.places.size() / 16);
        traits.isBarren[lock] = !hasShots && !isBusy[puzzle.deeds[lock].thing.index];
        traits.paysBack[lock] = !traits.isBarren[lock] && paysBack(model, lock, start, claimed);
    }
    return traits;
}

}  // namespace mazewright::analysis
