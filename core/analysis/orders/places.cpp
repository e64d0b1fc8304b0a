#include "core/analysis/orders/places.h"

#include <numeric>
#include <set>

#include "core/analysis/floor/relief.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {
namespace {

constexpr std::uint32_t kUnseen = ~0U;

Numbers without(Numbers numbers, const Numbers& others) {
    std::erase_if(numbers, [&](std::uint32_t number) { return has(others, number); });
    return numbers;
}

Numbers united(Numbers numbers, const Numbers& more) {
    numbers.insert(numbers.end(), more.begin(), more.end());
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

/// Sorts moves and drops the repeats. There may be millions, but few from each patch.
void sortMoves(std::vector<std::pair<std::uint32_t, std::uint32_t>>& moves, std::size_t patches) {
    Numbers next(patches + 1);
    for (const auto& move : moves) ++next[move.first + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    Numbers ends(moves.size());
    for (const auto& [from, to] : moves) ends[next[from]++] = to;
    moves.clear();
    auto first = ends.begin();
    for (std::uint32_t from = 0; from < patches; ++from) {
        const auto last = ends.begin() + next[from];
        std::sort(first, last);
        std::for_each(first, std::unique(first, last), [&](std::uint32_t to) { moves.emplace_back(from, to); });
        first = last;
    }
}

/// Metres from the centre within which no solid can part a body from a disc.
double clearRadiusOf(const CollisionWorld& world, Vec3 foot, double radius) {
    const Player& player = world.level().player;
    const Vec2 at = onFloor(foot);
    for (const Obstacle& each : world.columnAlong(at, at, {radius, player.height}, {},
                                                  {foot.y + kLevelSlack, foot.y + kTouchHeight + player.height / 2})) {
        const double gap = distance(each.solid.nearest(at), at);
        // The body itself keeps the first stretch of the line free.
        radius = std::min(radius, gap > 0 ? gap + player.radius : 0);
    }
    return radius;
}

}  // namespace

void PlaceGraph::add(Passage passage) {
    places[passage.from].out.push_back(static_cast<std::uint32_t>(passages.size()));
    places[passage.to].in.push_back(static_cast<std::uint32_t>(passages.size()));
    passages.push_back(std::move(passage));
}

void PlaceGraph::sharePosts(const Puzzle& puzzle) {
    for (std::uint32_t pass = puzzle.passOf(0); pass < puzzle.lockOf(0); ++pass)
        posts[pass] = posts[puzzle.siteOf(pass)];
}

Numbers PlaceGraph::reachedFrom(Numbers found, const std::function<bool(std::uint32_t)>& isFree) const {
    std::vector<bool> seen(places.size());
    for (const std::uint32_t place : found) seen[place] = true;
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (const std::uint32_t way : places[found[done]].out) {
            const Passage& passage = passages[way];
            if (seen[passage.to] || !std::ranges::all_of(passage.needs, std::cref(isFree))) continue;
            seen[passage.to] = true;
            found.push_back(passage.to);
        }
    }
    return found;
}

void PlaceGraph::addTeleports(const Puzzle& puzzle, const std::vector<std::optional<std::uint32_t>>& landings, Fit fit,
                              std::uint32_t start) {
    std::vector<Passage> found;
    for (std::size_t pad = 0; pad < landings.size(); ++pad) {
        const std::optional<std::size_t> to = puzzle.wiring.landings[pad];
        const std::optional<std::uint32_t> landing = to ? landings[*to] : std::nullopt;
        if (!to || !landing) continue;
        const std::uint32_t deed = puzzle.teleportOf(pad);
        const std::uint32_t gate = puzzle.deeds[deed].gate.value_or(kUnseen);
        const Numbers there = fit == Fit::Safe ? without(places[*landing].gates,
                                                         {puzzle.deeds[puzzle.teleportOf(*to)].gate.value_or(kUnseen)})
                                               : Numbers();
        for (std::uint32_t index = 0; index < posts[deed].size(); ++index) {
            const Post& post = posts[deed][index];
            const auto offer = [&](std::uint32_t from, const Numbers& needs) {
                found.push_back({from, *landing, united(without(needs, {gate}), there), true, deed, index});
            };
            // A body that has landed on it must leave it first.
            if (!has(places[post.place].gates, gate) || (fit == Fit::Generous && post.place == start))
                offer(post.place, post.doors);
            for (const std::uint32_t way : places[post.place].in) {
                if (has(passages[way].needs, gate)) offer(passages[way].from, passages[way].needs);
            }
        }
    }
    for (Passage& passage : found) add(std::move(passage));
}

void Patchwork::setGates(std::uint32_t patch, Numbers gates) {
    if (patch >= gates_.size()) gates_.resize(patch + 1);
    std::ranges::sort(gates);
    gates_[patch] = std::move(gates);
}

void Patchwork::join(std::uint32_t from, std::uint32_t to, const Numbers& crossed) {
    if (from == to) return;
    Numbers others = crossed.empty() ? Numbers() : without(without(crossed, gates_[from]), gates_[to]);
    if (others.empty()) {
        if (free_.empty() || free_.back() != std::pair(from, to)) free_.emplace_back(from, to);
    } else {
        crossing_.push_back({from, to, std::move(others)});
    }
}

void Patchwork::addZones(const Zones& zones) {
    for (std::uint32_t zone = 0; zone < zones.all().size(); ++zone) setGates(zone, zones.all()[zone].doors);
    for (std::uint32_t zone = 0; zone < zones.all().size(); ++zone) {
        for (const std::uint32_t next : zones.all()[zone].neighbours) join(zone, next);
    }
}

Numbers Patchwork::components(const Budget& budget) const {
    Numbers firstMove(gates_.size() + 1);
    for (const auto& move : free_) ++firstMove[move.first + 1];
    std::partial_sum(firstMove.begin(), firstMove.end(), firstMove.begin());
    Numbers nextMove = firstMove;
    Numbers component(gates_.size(), kUnseen);
    Numbers order(gates_.size(), kUnseen);
    Numbers lowest(gates_.size());
    Numbers waiting;
    std::uint32_t seen = 0;
    std::uint32_t count = 0;
    for (std::uint32_t root = 0; root < gates_.size(); ++root) {
        for (Numbers path(order[root] == kUnseen ? 1 : 0, root); !path.empty();) {
            budget.spend();
            const std::uint32_t patch = path.back();
            if (order[patch] == kUnseen) {
                order[patch] = lowest[patch] = seen++;
                waiting.push_back(patch);
            }
            if (nextMove[patch] < firstMove[patch + 1]) {
                const std::uint32_t next = free_[nextMove[patch]++].second;
                if (gates_[next] != gates_[patch] || component[next] != kUnseen) continue;
                if (order[next] == kUnseen) path.push_back(next);
                lowest[patch] = std::min(lowest[patch], order[next]);
                continue;
            }
            path.pop_back();
            if (!path.empty()) lowest[path.back()] = std::min(lowest[path.back()], lowest[patch]);
            if (lowest[patch] != order[patch]) continue;
            for (; component[patch] == kUnseen; waiting.pop_back()) component[waiting.back()] = count;
            ++count;
        }
    }
    return component;
}

PlaceGraph Patchwork::places(const Budget& budget) {
    sortMoves(free_, gates_.size());
    PlaceGraph graph;
    const Numbers& placeOf = graph.placeOfPatch = components(budget);
    graph.places.resize(placeOf.empty() ? 0 : std::ranges::max(placeOf) + 1);
    for (std::uint32_t patch = 0; patch < gates_.size(); ++patch) graph.places[placeOf[patch]].gates = gates_[patch];

    std::set<std::tuple<std::uint32_t, std::uint32_t, Numbers>> ways;
    for (const auto& [from, to] : free_) {
        budget.spend();
        if (placeOf[from] != placeOf[to]) ways.emplace(placeOf[from], placeOf[to], Numbers());
    }
    for (const auto& each : crossing_) {
        budget.spend();
        const std::uint32_t from = placeOf[each.from];
        const std::uint32_t to = placeOf[each.to];
        if (from != to && !ways.contains({from, to, {}})) ways.emplace(from, to, united(each.needs, {}));
    }
    for (const auto& [from, to, crossed] : ways) {
        graph.add({from, to, united(without(graph.places[to].gates, graph.places[from].gates), crossed),
                   !ways.contains({to, from, {}}) && !ways.contains({to, from, crossed})});
    }
    return graph;
}

std::vector<Blocker> hazardsOf(const Level& level, double damage) {
    constexpr double kOnTop = 0.01;  // Metres.
    const Maze& maze = level.maze;
    // The mesh rounds the corners by the body's radius.
    const double half = maze.cell / 2 + level.player.radius * (1 - std::sqrt(0.5));
    std::vector<Blocker> hazards;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        forEachCell({{0, 0, storey}, {maze.columns() - 1, maze.rows() - 1}}, [&](Cell cell) {
            const Site site{Layer::Block, cell.column, cell.row, storey};
            if (maze.styleOf(maze.at(site)).damage < damage) return;
            const std::optional<double> top = maze.isSolid(site) ? solidOf(maze, site).top : floorHeight(maze, cell);
            if (top) hazards.push_back({{maze.centreOf(cell), {half, half}, *top - kOnTop, *top + kOnTop}});
        });
    }
    return hazards;
}

std::vector<Blocker> discsOf(const CollisionWorld& world, const Puzzle& puzzle, Fit fit) {
    constexpr double kSmallest = 0.02;  // Metres.
    const Level& level = puzzle.level;
    const double stride = topSpeedOf(level) * level.settings.physics.tickSeconds();
    // The pilot cuts corners, and a driver swings wide.
    const double berth = level.player.mover == Mover::Walk ? 0.6 * stride + kSmallest : level.player.radius;
    std::vector<Blocker> discs;
    for (auto gate = static_cast<std::uint32_t>(puzzle.wiring.doors.size()); gate < puzzle.gates.size(); ++gate) {
        withDisc(level, puzzle.deeds[puzzle.gates[gate]].thing, [&]<class Kind>(const Kind& disc) {
            const Vec3 foot = positionOf(level.maze, disc);
            double radius = disc.radius + berth;
            double below = kTouchHeight;
            if (fit == Fit::Generous) {
                // A tick may carry the body a stride across the rim, in and out again.
                radius = (kIsTouched<Kind> ? clearRadiusOf(world, foot, disc.radius) : disc.radius) - stride;
                if (kIsTouched<Kind>) below = std::min(below, level.player.height / 2 - kSmallest);
            }
            if (radius >= kSmallest)
                discs.push_back({uprightCylinder(foot - kUp * below, radius, below + kTouchHeight), gate});
        });
    }
    return discs;
}

}  // namespace mazewright::analysis
