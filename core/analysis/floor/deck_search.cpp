#include "core/analysis/floor/deck_search.h"

#include "core/analysis/floor/hazards.h"
#include "core/analysis/floor/route_search.h"
#include "core/rules/rules.h"

namespace mazewright::analysis {
namespace {

constexpr double kLeapMetres = 1;  // What a leap counts beside its length, so that it is not made for a trifle.

/// The point of a portal that makes the way between two places shortest, about.
Vec2 crossingOf(const Portal& portal, Vec2 from, Vec2 to) {
    if (portal.half == Vec2{}) return portal.middle;
    const double before = std::abs(sideOf(portal.half, from - portal.middle));
    const double after = std::abs(sideOf(portal.half, to - portal.middle));
    const Vec2 meeting = before > 0 ? mix(from, to, before / (before + after)) : from;
    return nearestOnLine(portal.middle - portal.half, portal.middle + portal.half, meeting);
}

/// A bend that is worth less than this is left as it is, since trying it without is costly.
bool mayBeSlack(Vec2 before, Vec2 bend, Vec2 after) {
    constexpr double kLeastGain = 0.02;  // Metres.
    return distance(before, bend) + distance(bend, after) - distance(before, after) > kLeastGain ||
           distance(before, bend) > 1;
}

/// Whether a body walks straight from one spot to another, with ground to spare under it.
bool walksStraight(const Survey& survey, DoorOpenings doors, const Spot& from, const Spot& to) {
    constexpr double kLongest = 60;  // Metres.
    if (distance(from.at, to.at) > kLongest) return false;
    const HeightRange heights{std::min(from.height, to.height) - kTouchHeight,
                              std::max(from.height, to.height) + kTouchHeight};
    if (!allOpen(doors, survey.mesh.discsAlong(std::array{from.at, to.at}, heights))) return false;
    Gait gait = gaitOf(survey.level);
    gait.launches = false;
    // Mostly a wall is in the way, and a ray stops at it sooner.
    const auto headAt = [&](const Spot& spot) { return atHeight(spot.at, spot.height + gait.shape.height * 0.9); };
    if (from.height == to.height && survey.world.castRay(headAt(from), headAt(to), doors)) return false;
    const Stride stride = march(survey.world, gait, doors, {survey.feetAt(from, doors)}, to.at - from.at, 1);
    if (stride.hit || stride.tookOff || std::abs(stride.end.feet.y - to.height) > gait.step + 1e-3) return false;
    gait.step += gait.shape.radius * gait.steepest / 2;
    gait.shape.radius /= 2;
    return !march(survey.world, gait, doors, {atHeight(from.at, from.height)}, to.at - from.at, 1).tookOff;
}

}  // namespace

Vec2 DeckSearch::nearestGoal(Vec2 place) const {
    if (goals_.empty()) return place;
    return std::ranges::min(goals_, {}, [&](Vec2 goal) { return dot(goal - place, goal - place); });
}

double DeckSearch::rateOn(Node node) const {
    if (toll_ == 0) return 1;
    const Spot middle = mesh_.middleOf(node);
    return 1 + toll_ * harmAt(survey_.level, atHeight(middle.at, middle.height));
}

/// A taut line would cross harmful floor aslant, and run along its very edge.
Gate DeckSearch::gateInto(const Entry& entry) const {
    const Node before = entries_[entry.previous].node;
    const Vec2 middle = entry.portal.middle;
    const Vec2 half = entry.portal.half;
    const Vec2 right = sideOf(middle - mesh_.middleOf(before).at, half) > 0 ? half : -half;
    if (toll_ == 0) return {middle - right, middle + right};
    const double berth = berthOf(survey_.level);
    const auto endOf = [&](Vec2 way) {
        const Spot end = mesh_.spotOn(entry.node, middle + way);
        const bool isTight = isNearHarm(survey_.level, atHeight(end.at, end.height), berth / 2);
        return isTight ? end.at - normalized(way) * std::min(berth, length(way)) : end.at;
    };
    const Gate gate{endOf(-right), endOf(right)};
    const Vec2 crossing = nearestOnLine(gate.left, gate.right, entry.at);
    return rateOn(before) != rateOn(entry.node) ? Gate{crossing, crossing} : gate;
}

bool DeckSearch::passesHarm(const Spot& from, const Spot& to) const {
    if (toll_ == 0) return false;
    const double step = berthOf(survey_.level) / 2;
    const int samples = static_cast<int>(distance(from.at, to.at) / step) + 1;
    for (int sample = 0; sample <= samples; ++sample) {
        const Vec3 feet = mix(atHeight(from.at, from.height), atHeight(to.at, to.height), 1.0 * sample / samples);
        if (isNearHarm(survey_.level, feet, step)) return true;
    }
    return false;
}

void DeckSearch::offer(const Entry& entry) {
    if (settled_[mesh_.numberOf(entry.node)] != kNone) return;
    open_.push({entry.length + distance(entry.at, nearestGoal(entry.at)), static_cast<std::uint32_t>(entries_.size())});
    entries_.push_back(entry);
}

bool DeckSearch::settle(std::uint32_t entry) {
    survey_.budget.spend(4);
    std::uint32_t& known = settled_[mesh_.numberOf(entries_[entry].node)];
    if (known != kNone) return false;
    known = entry;
    return true;
}

void DeckSearch::offerWalks(std::uint32_t from) {
    const Entry& entry = entries_[from];
    const double rate = rateOn(entry.node);
    const Vec2 goal = rate > 1 ? entry.at : nearestGoal(entry.at);
    mesh_.forEachNeighbour(entry.node, [&](Node next, const Portal& portal) {
        if (!allOpen(doors_, mesh_.pieceOf(next).doors)) return;
        const Vec2 at = crossingOf(portal, entry.at, goal);
        offer({next, at, entry.length + rate * distance(entry.at, at), from, portal});
    });
}

void DeckSearch::offerChances(std::uint32_t from) {
    if (!survey_.leaps) return;
    const Leaps& leaps = *survey_.leaps;
    const Entry& entry = entries_[from];
    const std::uint32_t pad = leaps.padOf(entry.node);
    padsLeft_.resize(leaps.padCount());
    if (padsLeft_[pad]) return;
    padsLeft_[pad] = true;
    const std::vector<Leaps::Chance>& chances = leaps.chancesFrom(pad);
    for (std::uint32_t index = 0; index < chances.size(); ++index) {
        const Node landing = leaps.pad(chances[index].to).roomiest;
        if (settled_[mesh_.numberOf(landing)] != kNone) continue;
        const Vec2 at = mesh_.middleOf(landing).at;
        open_.push({entry.length + kLeapMetres + distance(entry.at, at) + distance(at, nearestGoal(at)), from, index});
    }
}

void DeckSearch::tryChance(const Waiting& waiting) {
    if (!survey_.leaps) return;
    const Leaps& leaps = *survey_.leaps;
    const std::uint32_t pad = leaps.padOf(entries_[waiting.entry].node);
    if (settled_[mesh_.numberOf(leaps.pad(leaps.chancesFrom(pad)[waiting.chance].to).roomiest)] != kNone) return;
    const Leap* leap = leaps.take(pad, waiting.chance);
    if (leap == nullptr || !allOpen(doors_, leap->doors)) return;
    // The piece that it starts on may be settled later, and then offers it.
    leapsFrom_.emplace(mesh_.numberOf(leap->from.node), leap);
    if (const std::uint32_t from = settled_[mesh_.numberOf(leap->from.node)]; from != kNone) offerLeaps(from);
}

void DeckSearch::offerLeaps(std::uint32_t from) {
    const Entry& entry = entries_[from];
    const auto [first, last] = leapsFrom_.equal_range(mesh_.numberOf(entry.node));
    for (auto each = first; each != last; ++each) {
        const Leap& leap = *each->second;
        const double metres =
            rateOn(entry.node) * distance(entry.at, leap.from.at) + distance(leap.from.at, leap.to.at) + kLeapMetres;
        offer({leap.to.node, leap.to.at, entry.length + metres, from, {}, &leap});
    }
    leapsFrom_.erase(first, last);
}

Way DeckSearch::wayTo(std::uint32_t last, std::size_t goal, const Spot& end) const {
    std::vector<const Entry*> chain;
    for (std::uint32_t entry = last; entry != 0; entry = entries_[entry].previous) chain.push_back(&entries_[entry]);
    std::ranges::reverse(chain);

    Way way{goal, {start_.at}};
    Spot from = start_;
    std::vector<Gate> gates;
    std::vector<Node> nodes;
    const auto walkTo = [&](const Spot& to) {
        nodes.push_back(to.node);
        std::vector<Spot> bends;
        for (const auto& [gate, place] : funnel(from.at, gates, to.at))
            bends.push_back(mesh_.spotOn(nodes[gate], place));
        // The row of pieces may not be the straightest.
        for (std::size_t next = 0; next < bends.size(); ++next) {
            if (next + 1 < bends.size() && mayBeSlack(from.at, bends[next].at, bends[next + 1].at) &&
                !passesHarm(from, bends[next + 1]) && walksStraight(survey_, doors_, from, bends[next + 1]))
                continue;
            from = bends[next];
            if (from.at != way.points.back()) way.points.push_back(from.at);
        }
        gates.clear();
        nodes.clear();
    };
    for (const Entry* entry : chain) {
        if (entry->leap != nullptr) {
            walkTo(entry->leap->from);
            way.leaps.emplace(way.points.size() - 1, *entry->leap);
            from = entry->leap->to;
            way.points.insert(way.points.end(), entry->leap->bends.begin(), entry->leap->bends.end());
            way.points.push_back(from.at);
            continue;
        }
        gates.push_back(gateInto(*entry));
        nodes.push_back(entry->node);
    }
    walkTo(end);
    return way;
}

std::optional<Way> DeckSearch::nearestOf(const std::vector<Spot>& goals) {
    constexpr std::size_t kFewGoals = 24;
    std::unordered_map<std::uint32_t, std::size_t> goalsByNode;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        goalsByNode.emplace(mesh_.numberOf(goals[goal].node), goal);
        if (goals.size() <= kFewGoals) goals_.push_back(goals[goal].at);
    }
    if (!goals.empty()) offer({start_.node, start_.at});
    while (!open_.empty()) {
        const Waiting next = open_.top();
        open_.pop();
        if (next.chance != kNone) tryChance(next);
        if (next.chance != kNone || !settle(next.entry)) continue;
        if (const auto goal = goalsByNode.find(mesh_.numberOf(entries_[next.entry].node)); goal != goalsByNode.end())
            return wayTo(next.entry, goal->second, goals[goal->second]);
        offerWalks(next.entry);
        offerLeaps(next.entry);
        offerChances(next.entry);
    }
    return std::nullopt;
}

bool DeckSearch::spreadPast(Node node, double beyond, const Way& way) {
    for (const auto& [point, leap] : way.leaps)
        leapsFrom_.emplace(mesh_.numberOf(leap.to.node), &reversed_.emplace_back(Leap{leap.to, leap.from}));
    double farthest = std::numeric_limits<double>::infinity();
    offer({start_.node, start_.at});
    while (!open_.empty() && open_.top().estimate < farthest) {
        const Waiting next = open_.top();
        open_.pop();
        if (!settle(next.entry)) continue;
        if (entries_[next.entry].node == node) farthest = next.estimate + beyond;
        offerWalks(next.entry);
        offerLeaps(next.entry);
    }
    return settled_[mesh_.numberOf(node)] != kNone;
}

std::optional<WayBack> DeckSearch::wayBack(Vec3 feet) const {
    const Vec2 place = onFloor(feet);
    const std::optional<Spot> spot = survey_.locate(feet, doors_);
    if (!spot || settled_[mesh_.numberOf(spot->node)] == kNone) return std::nullopt;
    // A point a little way on, as the border of this piece may be too near to steer by.
    const Entry* ahead = &entries_[settled_[mesh_.numberOf(spot->node)]];
    const double length = ahead->length + rateOn(spot->node) * distance(place, ahead->at);
    while (ahead->previous != kNone && distance(place, ahead->at) < mesh_.tileSide() * 0.75)
        ahead = &entries_[ahead->previous];
    return WayBack{length, ahead->at};
}

std::optional<Way> findWay(const Survey& survey, DoorOpenings doors, const Spot& start, const std::vector<Spot>& goals,
                           double toll) {
    if (survey.mesh.isFlat() && toll == 0)
        return RouteSearch(survey.mesh, doors, start, survey.budget).nearestOf(goals);
    return DeckSearch(survey, doors, start, toll).nearestOf(goals);
}

std::vector<Vec3> heightsAlong(const Survey& survey, DoorOpenings doors, Vec3 start, const Way& way) {
    Gait gait = gaitOf(survey.level);
    gait.launches = false;
    std::vector<Vec3> points{atHeight(way.points.front(), start.y)};
    for (std::size_t next = 1; next < way.points.size(); ++next) {
        const Vec2 end = way.points[next];
        if (survey.mesh.isFlat()) {
            points.push_back(atHeight(end, 0));
        } else if (const auto leap = way.leaps.find(next - 1); leap != way.leaps.end()) {
            const Leap& taken = leap->second;
            for (const Vec2 bend : taken.bends)
                points.push_back(atHeight(bend, std::max(taken.from.height, taken.to.height)));
            points.push_back(survey.feetAt(taken.to, doors));
            next += taken.bends.size();
        } else {
            // Slowly, so that it is down again at once where it drops off the corner of a step.
            const Vec2 move = end - onFloor(points.back());
            const Stride stride = march(survey.world, gait, doors, {points.back()}, move, 100 * length(move));
            for (const PathPoint& bend : stride.bends) {
                if (points.size() > 1 && distance(onFloor(points.back()), onFloor(bend.feet)) < kSkin)
                    points.pop_back();
                if (points.size() > 1 || bend.share > 0) points.push_back(bend.feet);
            }
            points.push_back(atHeight(end, stride.end.feet.y));
        }
    }
    return points;
}

}  // namespace mazewright::analysis
