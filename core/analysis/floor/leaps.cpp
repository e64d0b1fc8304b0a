#include "core/analysis/floor/leaps.h"

#include <limits>
#include <numbers>

#include "core/analysis/floor/funnel.h"
#include "core/analysis/floor/relief.h"
#include "core/level/aperture.h"
#include "core/physics/clear_place.h"

namespace mazewright::analysis {
namespace {

constexpr int kLongestLeap = 8;        // Tiles.
constexpr double kFastestLaunch = 35;  // Metres a second.

}  // namespace

Leaps::Leaps(const CollisionWorld& world, const FloorMesh& mesh, const Zones& zones, const Budget& budget)
    : world_(world),
      mesh_(mesh),
      zones_(zones),
      budget_(budget),
      player_(world.level().player),
      leaper_(world),
      lowest_(std::numeric_limits<double>::infinity()),
      byZone_(zones.all().size()) {
    for (std::uint32_t tile = 0; tile < mesh.tileCount(); ++tile) {
        budget.spend();
        const auto first = static_cast<std::uint32_t>(pads_.size());
        firstPads_.push_back(first);
        mesh.forEachNodeIn(tile, [&](Node node) {
            const std::uint32_t zone = zones.of(node);
            const auto isSame = [&](const Pad& each) { return each.zone == zone && each.roomiest.deck == node.deck; };
            auto own = std::find_if(pads_.begin() + first, pads_.end(), isSame);
            if (own == pads_.end()) {
                byZone_[zone].push_back(static_cast<std::uint32_t>(pads_.size()));
                const double height = mesh.middleOf(node).height;
                own = pads_.insert(own, {node, zone, {height, height}});
            }
            if (mesh.pieceOf(node).area > mesh.pieceOf(own->roomiest).area) own->roomiest = node;
            for (const Vec2 corner : mesh.deckOf(node).solid.sloped ? mesh.pieceOf(node).outline : Polygon{}) {
                const double height = mesh.spotOn(node, mesh.originOf(tile) + corner).height;
                own->heights = {std::min(own->heights.low, height), std::max(own->heights.high, height)};
            }
            lowest_ = std::min(lowest_, own->heights.low);
        });
    }
    firstPads_.push_back(static_cast<std::uint32_t>(pads_.size()));
    chances_.resize(pads_.size());
}

std::uint32_t Leaps::padOf(Node node) const {
    std::uint32_t number = firstPads_[node.tile];
    while (pads_[number].roomiest.deck != node.deck || pads_[number].zone != zones_.of(node)) ++number;
    return number;
}

Leaps::Passage Leaps::passage(Cell tile, Cell next, const Pad& from) const {
    if (!mesh_.hasTile(next)) return Passage::Barred;
    const Maze& maze = world_.level().maze;
    const auto cellOfTile = [&](Cell each) {
        const Vec2 half{mesh_.tileSide() / 2, mesh_.tileSide() / 2};
        return maze.cellAt(mesh_.originOf(mesh_.tileAt(each)) + half, mesh_.storeyOf(from.roomiest));
    };
    const Cell here = cellOfTile(tile);
    const Cell there = cellOfTile(next);
    const auto bars = [&](Site site) {
        if (!maze.contains(site) || (site.layer != Layer::Floor && maze.at(site) == kOpen) || hasOpening(maze, site))
            return false;
        const Solid solid = solidOf(maze, site);
        return solid.top > from.heights.high + liftOf(player_) + kLevelSlack && solid.top > solid.bottom &&
               solid.bottom < from.heights.low + player_.height;
    };
    for (std::size_t side = 0; side < kSides; ++side) {
        if (stepped(here, side) != there) continue;
        if (bars(edgeOf(here, side)) || bars(blockOf(there)) || bars(floorOf(there))) return Passage::Barred;
        if (maze.isSolid(edgeOf(here, side))) return Passage::OverWall;
    }
    return Passage::Open;
}

/// Metres that a flight to a tile covers at the least.
double Leaps::gapTo(const Pad& from, const Hop& hop) const {
    const Cell home = mesh_.placeOf(from.roomiest.tile);
    const Vec2 tiles{std::max(std::abs(hop.tile.column - home.column) - 1.0, 0.0),
                     std::max(std::abs(hop.tile.row - home.row) - 1.0, 0.0)};
    return mesh_.tileSide() * std::max(length(tiles), (hop.depth - 3) / 2.0);
}

bool Leaps::isInRange(const Pad& from, const Hop& hop, double height) const {
    const double rise = height - from.heights.high;
    return rise <= liftOf(player_) + kLevelSlack &&
           gapTo(from, hop) <=
               2 * player_.radius + leaper_.speed() * std::max(airTime(player_.gravity, jumpOf(player_), rise), 0.0);
}

/// The highest top in reach that fills a tile.
double Leaps::groundIn(const Pad& from, Cell tile) const {
    double ground = -std::numeric_limits<double>::infinity();
    for (std::uint32_t each = firstPads_[mesh_.tileAt(tile)]; each < firstPads_[mesh_.tileAt(tile) + 1]; ++each) {
        const double height = pads_[each].heights.low;
        if (mesh_.deckOf(pads_[each].roomiest).fills && height <= from.heights.high + liftOf(player_) + kLevelSlack)
            ground = std::max(ground, height);
    }
    return ground;
}

std::vector<Leaps::Hop> Leaps::hopsFrom(const Pad& from) const {
    constexpr std::size_t kWidth = 2 * kLongestLeap + 1;
    const Cell home = mesh_.placeOf(from.roomiest.tile);
    std::array<bool, kWidth * kWidth> seen{};
    seen[seen.size() / 2] = true;
    std::vector<Hop> hops{{home}};
    for (std::size_t done = 0; done < hops.size(); ++done) {
        budget_.spend(4);
        const Hop hop = hops[done];
        // From ground that is as high, a leap can as well start there.
        if (done > 0 && (groundIn(from, hop.tile) >= from.heights.low - kLevelSlack || !isInRange(from, hop, lowest_)))
            continue;
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(hop.tile, side);
            const Cell away{next.column - home.column, next.row - home.row};
            if (std::max(std::abs(away.column), std::abs(away.row)) > kLongestLeap) continue;
            bool& isSeen = seen.at(static_cast<std::size_t>(away.row + kLongestLeap) * kWidth +
                                   static_cast<std::size_t>(away.column + kLongestLeap));
            const Passage way = isSeen ? Passage::Barred : passage(hop.tile, next, from);
            if (way == Passage::Barred) continue;
            isSeen = true;
            hops.push_back({next, done, hop.depth + 1, way});
        }
    }
    return hops;
}

void Leaps::offerTile(std::uint32_t from, const Hop& hop, std::vector<Chance>& chances) const {
    const Pad& own = pads_[from];
    const double ground = groundIn(own, hop.tile);
    const std::uint32_t tile = mesh_.tileAt(hop.tile);
    for (std::uint32_t to = firstPads_[tile]; to < firstPads_[tile + 1]; ++to) {
        const Pad& other = pads_[to];
        const bool isWalk = other.zone == own.zone && gapTo(own, hop) == 0 && hop.way == Passage::Open &&
                            other.heights.low <= own.heights.high + player_.step + kLevelSlack &&
                            own.heights.low <= other.heights.high + player_.step + kLevelSlack;
        const bool isHidden = other.heights.high < std::min(ground, own.heights.low);
        if (to != from && !isWalk && !isHidden && isInRange(own, hop, other.heights.low)) chances.push_back({to});
    }
}

/// A vehicle flies off the top of a ramp, as far as its speed takes it.
void Leaps::addLaunches(std::uint32_t from, std::vector<Chance>& chances) const {
    const Pad& own = pads_[from];
    const Solid& ramp = mesh_.deckOf(own.roomiest).solid;
    if (player_.mover == Mover::Walk || !ramp.sloped) return;
    const Vec2 lip = ramp.centre + ramp.forward * (ramp.halfSize.z - player_.radius * 1.25);
    const Spot start = nearestOn(own, lip, 0);
    if (distance(start.at, lip) > kSkin) return;
    for (const double share : {0.15, 0.25, 0.35, 0.5, 0.65, 0.8, 0.95}) {
        const double speed = share * std::min(topSpeedOf(world_.level()), kFastestLaunch);
        const std::optional<Vec3> end = leaper_.launch(atHeight(lip, start.height), ramp.forward * speed);
        const std::optional<Spot> spot = end ? mesh_.locate(*end, {}, player_.radius) : std::nullopt;
        if (spot) chances.push_back({padOf(spot->node), true, &found_.emplace_back(Leap{start, *spot})});
    }
}

const std::vector<Leaps::Chance>& Leaps::chancesFrom(std::uint32_t from) const {
    std::optional<std::vector<Chance>>& known = chances_[from];
    if (known) return *known;
    std::vector<Chance> chances;
    for (const Hop& hop : hopsFrom(pads_[from])) offerTile(from, hop, chances);
    addLaunches(from, chances);
    return known.emplace(std::move(chances));
}

/// `inset` metres from the nearest place toward the middle of its piece.
Spot Leaps::nearestOn(const Pad& pad, Vec2 place, double inset) const {
    Spot best = mesh_.nearestOf(pad.roomiest, place);
    const std::size_t pieces = mesh_.planOf(pad.roomiest.tile, pad.roomiest.deck).pieces.size();
    for (Node node{pad.roomiest.tile, 0, pad.roomiest.deck}; node.piece < pieces && best.at != place; ++node.piece) {
        if (node == pad.roomiest || mesh_.pieceOf(node).isNook || zones_.of(node) != pad.zone) continue;
        const Spot spot = mesh_.nearestOf(node, place);
        if (distance(spot.at, place) < distance(best.at, place)) best = spot;
    }
    const Vec2 inward = mesh_.middleOf(best.node).at - best.at;
    return mesh_.spotOn(best.node, best.at + normalized(inward) * std::min(inset, length(inward)));
}

bool Leaps::endsOn(std::optional<Vec3> feet, const Spot& spot) const {
    return feet && feet->y > spot.height - 1e-3 && feet->y < spot.height + player_.step + 1e-3;
}

std::optional<Leap> Leaps::tryLine(const Spot& from, const Spot& to, const std::vector<Vec2>& bends) const {
    std::vector<Vec2> line = bends;
    line.push_back(to.at);
    for (const bool jumps : {false, true}) {
        const double rise = to.height - from.height;
        if (jumps ? jumpOf(player_) == 0 : rise > player_.step + kLevelSlack) continue;
        budget_.spend(16);
        Leap leap{from, to, jumps, mesh_.pieceOf(from.node).doors, bends};
        for (const std::uint32_t door : mesh_.pieceOf(to.node).doors) leap.doors.push_back(door);
        const Vec3 feet = atHeight(from.at, from.height);
        const std::optional<Vec3> end =
            leaper_.leap(standAt(world_, gaitOf(world_.level()), feet).value_or(feet), line, jumps, leap.doors);
        if (!endsOn(end, to)) continue;
        line.insert(line.begin(), from.at);
        const HeightRange heights{std::min(from.height, to.height),
                                  std::max(from.height, to.height) + (jumps ? jumpOf(player_) : player_.step)};
        for (const std::uint32_t gate : mesh_.discsAlong(line, heights)) leap.doors.push_back(gate);
        return leap;
    }
    return std::nullopt;
}

/// The tightest line through the tiles between two pads that would clear a wall's end at each of their corners.
std::optional<Leap> Leaps::tryRoundCorners(const Pad& from, const Pad& to) const {
    constexpr double kSpare = 0.02;  // Metres.
    const double post = world_.level().maze.wallThickness / 2 + kSpare;
    const double half = mesh_.tileSide() / 2;
    const double room = half - post - player_.radius;
    if (player_.mover != Mover::Walk || room <= 0) return std::nullopt;
    const std::vector<Hop> hops = hopsFrom(from);
    const auto last = std::ranges::find(hops, mesh_.placeOf(to.roomiest.tile), &Hop::tile);
    if (last == hops.end() || last->depth < 2) return std::nullopt;

    std::vector<Gate> gates;
    const auto centreOf = [&](const Hop& hop) { return mesh_.originOf(mesh_.tileAt(hop.tile)) + Vec2{half, half}; };
    for (const Hop* hop = &*last; hop->depth > 0; hop = &hops[hop->previous]) {
        const Vec2 way = normalized(centreOf(*hop) - centreOf(hops[hop->previous]));
        // Two sides of an octagon round each post.
        for (const double side : {1, -1}) {
            const Vec2 middle =
                centreOf(*hop) + way * (side * (post + player_.radius * (std::numbers::sqrt2 - 1)) - half);
            gates.push_back({middle - rightOf(way) * room, middle + rightOf(way) * room});
        }
    }
    std::ranges::reverse(gates);
    const Spot start = nearestOn(from, centreOf(hops.front()), 0);
    const Spot end = nearestOn(to, centreOf(*last), 0);
    std::vector<Vec2> bends;
    for (const auto& bend : funnel(start.at, gates, end.at)) bends.push_back(bend.second);
    bends.pop_back();
    return bends.empty() ? std::nullopt : tryLine(start, end, bends);
}

std::optional<Leap> Leaps::search(const Pad& from, const Pad& to) const {
    const double radius = player_.radius;
    const double inset = radius / 3;
    const Vec2 half{mesh_.tileSide() / 2, mesh_.tileSide() / 2};
    const Vec2 here = mesh_.originOf(from.roomiest.tile) + half;
    const Vec2 there = mesh_.originOf(to.roomiest.tile) + half;

    // The shortest line first, then one to the middle, which clears an edge overhead.
    const Spot middle = nearestOn(to, here == there ? mesh_.middleOf(to.roomiest).at : there, inset);
    const Spot start = nearestOn(from, middle.at, inset);
    if (auto leap = tryLine(start, nearestOn(to, start.at, inset))) return leap;
    if (auto leap = tryLine(start, middle)) return leap;
    if (auto leap = tryRoundCorners(from, to)) return leap;
    if (here.x == there.x || here.z == there.z) return std::nullopt;

    // Across a corner, past whatever stands on one side of it.
    for (const double side : {1, -1}) {
        for (const double post : {0.0, world_.level().maze.wallThickness}) {
            const Vec2 aside = (here + there) / 2 + rightOf(normalized(there - here)) *
                                                        (side * (2 * radius + post * std::numbers::sqrt2 + 0.004));
            if (auto leap = tryLine(nearestOn(from, aside, 0), nearestOn(to, aside, 0))) return leap;
        }
    }
    return std::nullopt;
}

const Leap* Leaps::take(std::uint32_t from, std::size_t chance) const {
    std::optional<std::vector<Chance>>& known = chances_[from];
    if (!known) return nullptr;
    Chance& wanted = (*known)[chance];
    if (wanted.isTried) return wanted.leap;
    if (std::optional<Leap> leap = search(pads_[from], pads_[wanted.to]))
        wanted.leap = &found_.emplace_back(std::move(*leap));
    wanted.isTried = true;
    return wanted.leap;
}

bool Leaps::needsRunUp(const Leap& leap) const {
    constexpr double kCrawl = 0.1;  // Metres a second.
    if (player_.mover == Mover::Walk) return false;
    const Vec3 feet = atHeight(leap.from.at, leap.from.height);
    std::vector<std::uint32_t> doors = leap.doors;
    const std::optional<Vec3> end =
        Leaper(world_, kCrawl)
            .leap(standAt(world_, gaitOf(world_.level()), feet).value_or(feet), std::array{leap.to.at}, false, doors);
    return !endsOn(end, leap.to) || doors != leap.doors;
}

}  // namespace mazewright::analysis
