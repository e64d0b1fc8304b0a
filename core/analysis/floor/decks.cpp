#include "core/analysis/floor/decks.h"

#include <bit>

#include "core/physics/solid_cast.h"

namespace mazewright::analysis {
namespace {

constexpr double kApron = 0.03;  // Metres of level ground at a ramp's foot that belong to its deck too.

bool covers(const Solid& solid, const Area& area) {
    const Area bounds = solid.bounds().grown(kSkin);
    return !solid.round && solid.forward.x * solid.forward.z == 0 && bounds.contains(area.min) &&
           bounds.contains(area.max);
}

Polygon footprintOf(const Solid& solid) {
    const std::array<Vec2, 4> corners = solid.corners();
    return {corners.begin(), corners.end()};
}

/// The heights that the feet have on a deck while the disc touches a solid.
HeightRange heightsNear(const Solid& deck, const Solid& solid, double radius) {
    if (!deck.sloped) return {deck.top, deck.top};
    const Vec2 way = deck.forward;
    const double half = solid.round ? solid.halfSize.x
                                    : std::abs(dot(way, solid.forward)) * solid.halfSize.z +
                                          std::abs(dot(way, rightOf(solid.forward))) * solid.halfSize.x;
    const double middle = dot(solid.centre - deck.centre, way);
    return {deck.topUnder(deck.centre + way * (middle - half)),
            deck.topUnder(deck.centre + way * (middle + half + 2 * radius))};
}

/// To a hundredth of a millimetre, which is far within the margin of a safe outline.
std::array<std::int64_t, 2> rounded(Vec2 a) { return {std::llround(a.x * 1e5), std::llround(a.z * 1e5)}; }

std::string keyOf(const Polygon& region, const std::vector<Blocker>& blockers) {
    using Entry = std::array<std::array<std::int64_t, 2>, 4>;
    std::vector<Entry> entries;
    entries.reserve(blockers.size() + region.size());
    for (const auto& [solid, door] : blockers) {
        entries.push_back({rounded(solid.centre), rounded(solid.halfSize), rounded(solid.forward * 1e4),
                           std::array<std::int64_t, 2>{solid.round ? 2 : 1, door ? *door + 1 : 0}});
    }
    std::ranges::sort(entries);
    std::string key;
    key.reserve(entries.size() * sizeof(Entry) + (region.size() + 1) * sizeof(Entry::value_type));
    const auto add = [&](const Entry::value_type& pair) {
        const auto bytes = std::bit_cast<std::array<char, sizeof pair>>(pair);
        key.append(bytes.data(), bytes.size());
    };
    add({std::ssize(region), 0});
    for (const Vec2 corner : region) add(rounded(corner));
    for (const Entry& entry : entries) std::ranges::for_each(entry, add);
    return key;
}

}  // namespace

DeckPlanner::DeckPlanner(const CollisionWorld& world, double side, WallTops tops, const std::vector<Blocker>& discs,
                         const Budget& budget)
    : world_(world), budget_(budget), gait_(gaitOf(world.level())), side_(side), tops_(tops), discs_(discs) {}

bool DeckPlanner::meet(const Deck& one, const Deck& other, Vec2 place) const {
    const double slack = kLevelSlack + kApron * std::max(one.solid.slope(), other.solid.slope());
    return std::abs(heightOf(one, place) - heightOf(other, place)) <= gait_.step + slack;
}

/// Where in a tile a top bears the body. Cells end at their edges; what is smaller uses the disc's overhang too.
Polygon DeckPlanner::regionOf(const Obstacle& top, const Area& tile) const {
    const auto& [solid, name] = top;
    const double radius = gait_.shape.radius;
    const bool isWall = name.surface == Surface::Site && name.site.layer != Layer::Block && isUpright(name.site.layer);
    if (name.surface == Surface::Ceiling || name.isDoor() || !gait_.climbs(solid) ||
        (isWall && tops_ == WallTops::Left))
        return {};
    if (name.surface != Surface::Entity && !isWall && side_ <= world_.level().maze.cell)
        return covers(solid, tile) ? polygonOf(tile) : Polygon{};
    if (!solid.sloped) return cutOut(polygonOf(tile), grownOutline(solid, radius * 0.75, Fit::Generous));
    Solid lane = solid;
    lane.halfSize.z += radius * 0.875 + kApron / 2;
    lane.centre = lane.centre - lane.forward * (radius * 0.125 + kApron / 2);
    return cutOut(polygonOf(tile), footprintOf(lane));
}

/// The part of a solid that is in the way of a body on a deck.
std::optional<Solid> DeckPlanner::blockerOn(const Solid& deck, const Solid& solid,
                                            const std::vector<Obstacle>& column) const {
    const double radius = gait_.shape.radius;
    const double height = gait_.shape.height;
    const HeightRange feet = heightsNear(deck, solid, radius);
    if (solid.top <= feet.low + kLevelSlack || solid.bottom >= feet.high + height - kOverlapDepth) return std::nullopt;

    // A step under something low is no step.
    const double reach = feet.low + gait_.step + kLevelSlack;
    const Area around = solid.bounds().grown(2 * radius);
    const double lifted = std::min(solid.top, reach) + height - kOverlapDepth;
    const auto cramps = [&](const Obstacle& each) {
        return each.solid.bottom >= feet.low + height - kOverlapDepth && each.solid.bottom < lifted &&
               each.solid.bounds().overlaps(around);
    };
    if (!deck.sloped && std::ranges::any_of(column, cramps)) return partAbove(solid, feet.low);
    if (solid.top <= reach) return std::nullopt;
    return partAbove(solid, gait_.climbs(solid) ? reach : feet.low);
}

const TilePlan* DeckPlanner::planOf(const Solid& deck, Polygon region, const std::vector<Obstacle>& column,
                                    Vec2 origin) {
    const double radius = gait_.shape.radius;
    const Area extent = extentOf(region);
    std::vector<Blocker> blockers;
    for (const auto& [solid, name] : column) {
        if (solid == deck) continue;
        std::optional<Solid> blocker = blockerOn(deck, solid, column);
        if (!blocker || !grownExtent(*blocker, radius).overlaps(extent)) continue;
        if (!name.isDoor() && covers(*blocker, extent)) return nullptr;
        blocker->centre = blocker->centre - origin;
        blockers.push_back(
            {*blocker, name.isDoor() ? std::optional(static_cast<std::uint32_t>(name.index)) : std::nullopt});
    }
    for (Blocker disc : discsHere_) {
        const HeightRange feet = heightsNear(deck, disc.solid, radius);
        if (feet.low > disc.solid.top + kLevelSlack || feet.high + gait_.step < disc.solid.bottom - kLevelSlack)
            continue;
        disc.solid.centre = disc.solid.centre - origin;
        blockers.push_back(shrunk(disc, radius));
    }
    for (Vec2& corner : region) corner = corner - origin;
    const auto [entry, isNew] = plans_.try_emplace(keyOf(region, blockers));
    if (isNew) entry->second = planTile(side_, region, blockers, radius, Fit::Safe, false, budget_);
    return entry->second.pieces.empty() ? nullptr : &entry->second;
}

void DeckPlanner::link(TileDecks& tile, std::uint32_t one, std::uint32_t other, Vec2 origin) const {
    const Deck& first = tile.decks[one];
    const Deck& second = tile.decks[other];
    if (!first.solid.sloped && !second.solid.sloped && !meet(first, second, origin)) return;
    for (std::uint32_t own = 0; own < first.plan->pieces.size(); ++own) {
        for (std::uint32_t piece = 0; piece < second.plan->pieces.size(); ++piece) {
            budget_.spend();
            const Polygon& a = first.plan->pieces[own].outline;
            const Polygon& b = second.plan->pieces[piece].outline;
            Polygon shared = extentOf(a).overlaps(extentOf(b)) ? cutOut(a, b) : Polygon{};
            if (shared.empty()) continue;
            const Vec2 middle = middleOf(shared);
            for (Vec2& corner : shared) corner = mix(corner, middle, 0.01);
            shared.insert(shared.begin(), middle);
            const auto place =
                std::ranges::find_if(shared, [&](Vec2 each) { return meet(first, second, origin + each); });
            if (place != shared.end()) tile.links.push_back({{one, other}, {own, piece}, *place});
        }
    }
}

TileDecks DeckPlanner::decksAt(Vec2 origin) {
    const Level& level = world_.level();
    const double radius = gait_.shape.radius;
    const Area rim = level.maze.area().grown(-clearanceFor(radius, Fit::Safe));
    const Area tile{{std::max(origin.x, rim.min.x), std::max(origin.z, rim.min.z)},
                    {std::min(origin.x + side_, rim.max.x), std::min(origin.z + side_, rim.max.z)}};
    TileDecks found{{}, {}, true};
    if (tile.size().x <= 0 || tile.size().z <= 0) return found;

    const Vec2 centre = origin + Vec2{side_, side_} / 2;
    const std::vector<Obstacle> column =
        world_.columnAlong(centre, centre, {side_ / 2 + radius + outlineError(radius) + kApron, gait_.shape.height});
    discsHere_.clear();
    budget_.spend(discs_.size() / 16);
    std::ranges::copy_if(discs_, std::back_inserter(discsHere_),
                         [&](const Blocker& disc) { return grownExtent(disc.solid, radius).overlaps(tile); });
    for (const Obstacle& top : column) {
        Polygon region = regionOf(top, tile);
        const TilePlan* plan = region.empty() ? nullptr : planOf(top.solid, std::move(region), column, origin);
        if (plan == nullptr) continue;
        const int storey = storeyAt(level.maze, atHeight(tile.centre(), top.solid.topUnder(tile.centre())));
        found.decks.push_back({plan, top.solid, top.name.surface == Surface::Floor,
                               !top.solid.sloped && covers(top.solid, tile), storey});
    }
    for (std::uint32_t one = 0; one < found.decks.size(); ++one) {
        for (std::uint32_t other = 0; other < one; ++other) link(found, one, other, origin);
    }
    return found;
}

}  // namespace mazewright::analysis
