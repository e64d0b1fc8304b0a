#include "core/analysis/floor/route_search.h"

namespace mazewright::analysis {
namespace {

// Two ways round an obstacle that meet in a piece may be too close to call there, so a short search keeps both.
// On a long route the difference is too small a share to matter.
constexpr int kRivalWays = 4;
constexpr std::size_t kShortSearch = 50'000;  // Expansions.
constexpr double kLongestLeg = 12;            // Tiles. A longer one is pinned, as swinging it costs by its length.

}  // namespace

RouteSearch::RouteSearch(const FloorMesh& mesh, DoorOpenings doors, Spot start, const Budget& budget)
    : mesh_(mesh), doors_(doors), budget_(budget), start_(start), strings_(mesh, doors, start.at) {
    open_.push({0, start.at, TautStrings::kTie, start.node, mesh.numberOf(start.node)});
}

RouteSearch::Visits& RouteSearch::visitsOf(Node node) {
    const std::uint32_t number = mesh_.numberOf(node);
    if (number >= visits_.size()) visits_.resize(mesh_.numbersUsed());
    return visits_[number];
}

bool RouteSearch::letsIn(const Arrival& arrival) {
    constexpr float kSameLength = 1e-3F;  // Metres.
    constexpr float kUnmeasured = -1;
    Visits& visits = visitsOf(arrival.node);
    if (visits.count >= mostVisits_) return false;
    if (mostVisits_ == 1) return ++visits.count == 1;
    // Most pieces see no rival, so the first string is measured only when one comes.
    if (visits.count == 0) {
        visits = {kUnmeasured, kUnmeasured, 1, static_cast<std::uint32_t>(firstComers_.size())};
        firstComers_.push_back(arrival);
        return true;
    }
    // Strings that go the same way round everything are equally long at one place.
    const auto lengthToMiddle = [&, middle = mesh_.middleOf(arrival.node).at](const Arrival& each) {
        const std::size_t known = strings_.bendCount();
        const double metres = strings_.lengthOf(strings_.drag(each.bend, each.end, middle), middle);
        strings_.forgetFrom(known);
        return static_cast<float>(metres);
    };
    if (visits.first == kUnmeasured) visits.first = visits.latest = lengthToMiddle(firstComers_[visits.firstComer]);
    const float length = lengthToMiddle(arrival);
    if (length > visits.first + mesh_.tileSide() || std::abs(length - visits.first) < kSameLength ||
        std::abs(length - visits.latest) < kSameLength)
        return false;
    visits.latest = length;
    ++visits.count;
    return true;
}

template <class Enters, class Estimate>
void RouteSearch::expand(Arrival arrival, Enters enters, Estimate estimate) {
    budget_.spend(16);
    if (++expansions_ == kShortSearch) mostVisits_ = 1;
    if (distance(strings_[arrival.bend].at, arrival.end) > kLongestLeg * mesh_.tileSide())
        arrival.bend = strings_.pin(arrival.bend, arrival.end);
    const std::uint32_t number = mesh_.numberOf(arrival.node);
    mesh_.forEachNeighbour(arrival.node, [&](Node next, const Portal& portal) {
        const Vec2 crossing = portal.middle;
        const Piece& piece = mesh_.pieceOf(next);
        if (mesh_.numberOf(next) == arrival.cameFrom || !enters(piece) || !allOpen(doors_, piece.doors) ||
            visitsOf(next).count >= mostVisits_)
            return;
        const TautStrings::BendIndex bend = strings_.drag(arrival.bend, arrival.end, crossing);
        open_.push({strings_.lengthOf(bend, crossing) + estimate(crossing), crossing, bend, next, number});
    });
}

std::vector<Vec2> RouteSearch::unpinned(TautStrings::BendIndex last, Vec2 end) {
    const std::vector<Vec2> pinned = strings_.pointsOf(last, end);
    last = TautStrings::kTie;
    for (std::size_t next = 1; next < pinned.size(); ++next) last = strings_.drag(last, pinned[next - 1], pinned[next]);
    return strings_.pointsOf(last, end);
}

std::optional<Way> RouteSearch::nearestOf(const std::vector<Spot>& goals) {
    constexpr std::size_t kFewGoals = 24;
    if (goals.empty()) return std::nullopt;
    mostVisits_ = kRivalWays;
    std::unordered_multimap<std::uint32_t, std::size_t> goalsByTile;
    Polygon places;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        goalsByTile.emplace(goals[goal].node.tile, goal);
        places.push_back(goals[goal].at);
    }
    const Area around = extentOf(places);
    const auto estimate = [&](Vec2 place) {
        if (goals.size() > kFewGoals) return distance(around.nearest(place), place);
        double least = std::numeric_limits<double>::infinity();
        for (const Vec2 each : places) least = std::min(least, dot(each - place, each - place));
        return std::sqrt(least);
    };

    std::optional<std::size_t> best;
    TautStrings::BendIndex bestBend = TautStrings::kTie;
    double shortest = std::numeric_limits<double>::infinity();
    // An estimate goes through the middle of a border, which may be a tile longer than the way through its end.
    while (!open_.empty() && open_.top().estimate < shortest + mesh_.tileSide()) {
        const Arrival arrival = open_.top();
        open_.pop();
        const auto [first, last] = goalsByTile.equal_range(arrival.node.tile);
        for (auto each = first; each != last; ++each) {
            const Spot& goal = goals[each->second];
            if (goal.node != arrival.node) continue;
            const TautStrings::BendIndex bend = strings_.drag(arrival.bend, arrival.end, goal.at);
            if (strings_.lengthOf(bend, goal.at) >= shortest) continue;
            shortest = strings_.lengthOf(bend, goal.at);
            best = each->second;
            bestBend = bend;
        }
        const bool wantsNooks = first != last || arrival.node.tile == start_.node.tile;
        const auto enters = [&](const Piece& piece) { return wantsNooks || !piece.isNook; };
        if (letsIn(arrival)) expand(arrival, enters, estimate);
    }
    if (!best) return std::nullopt;
    return Way{*best, unpinned(bestBend, goals[*best].at)};
}

bool RouteSearch::spreadPast(Node node, double beyond) {
    double farthest = std::numeric_limits<double>::infinity();
    while (!open_.empty() && open_.top().estimate < farthest) {
        const Arrival arrival = open_.top();
        open_.pop();
        if (!letsIn(arrival)) continue;
        settled_.emplace(mesh_.numberOf(arrival.node), arrival);
        if (arrival.node == node) farthest = arrival.estimate + beyond;
        expand(
            arrival, [](const Piece& /*piece*/) { return true; }, [](Vec2 /*place*/) { return 0.0; });
    }
    return settled_.contains(mesh_.numberOf(node));
}

std::optional<WayBack> RouteSearch::wayBack(Vec2 place) {
    const std::optional<Spot> spot = mesh_.locate(atHeight(place, 0), doors_);
    const auto found = spot ? settled_.find(mesh_.numberOf(spot->node)) : settled_.end();
    if (!spot || found == settled_.end()) return std::nullopt;
    const std::size_t known = strings_.bendCount();
    const TautStrings::BendIndex bend = strings_.drag(found->second.bend, found->second.end, spot->at);
    const WayBack way{strings_.lengthOf(bend, place), strings_[bend].at};
    strings_.forgetFrom(known);
    return way;
}

}  // namespace mazewright::analysis
