#include "core/analysis/floor/tile_plan.h"

#include <tuple>

#include <queue>

namespace mazewright::analysis {
namespace {

// All in metres.
constexpr double kCoincident = 1e-8;
constexpr double kHair = 1e-6;

/// The floor that one solid takes from a disc's centre.
struct Cutter {
    Polygon outline;
    std::optional<std::uint32_t> door;
    Knife knife{outline};
};

void cutPieces(std::vector<Piece>& pieces, const Cutter& obstacle) {
    const Area extent = extentOf(obstacle.outline);
    std::vector<Piece> left;
    left.reserve(pieces.size() + obstacle.outline.size() / 2);
    std::vector<Polygon> outside;
    for (Piece& piece : pieces) {
        outside.clear();
        Polygon inside;
        if (extent.overlaps(extentOf(piece.outline).grown(-kCoincident)))
            inside = obstacle.knife.cutOut(piece.outline, &outside);
        if (inside.empty()) {
            left.push_back(std::move(piece));
            continue;
        }
        for (Polygon& part : outside) left.push_back({std::move(part), piece.doors});
        if (!obstacle.door) continue;
        piece.doors.push_back(*obstacle.door);
        left.push_back({std::move(inside), std::move(piece.doors)});
    }
    pieces = std::move(left);
}

void linkPieces(std::vector<Piece>& pieces, const Budget& budget) {
    std::vector<Area> extents;
    extents.reserve(pieces.size());
    for (const Piece& piece : pieces) extents.push_back(extentOf(piece.outline).grown(kHair));
    for (std::uint32_t one = 0; one < pieces.size(); ++one) {
        budget.spend(1 + one);
        for (std::uint32_t other = 0; other < one; ++other) {
            if (!extents[one].overlaps(extents[other])) continue;
            if (const auto portal = sharedBorder(pieces[one].outline, pieces[other].outline)) {
                pieces[one].links.push_back({other, *portal});
                pieces[other].links.push_back({one, *portal});
            }
        }
    }
}

void findOpenings(TilePlan& plan, std::uint32_t index, double side) {
    Piece& piece = plan.pieces[index];
    for (std::uint32_t compass = 0; compass < 4; ++compass) {
        const auto across = compass % 2 == 0 ? &Vec2::z : &Vec2::x;
        const auto along = compass % 2 == 0 ? &Vec2::x : &Vec2::z;
        const double border = compass == 1 || compass == 2 ? side : 0;
        Opening opening{index, compass, side, 0};
        for (const Vec2 corner : piece.outline) {
            if (std::abs(corner.*across - border) > kCoincident) continue;
            opening.low = std::min(opening.low, corner.*along);
            opening.high = std::max(opening.high, corner.*along);
        }
        if (opening.high > opening.low) plan.sides[compass].push_back(piece.openings.emplace_back(opening));
    }
}

/// Three pieces cannot surround an obstacle, so one between two that touch each other offers no new way.
void markNooks(std::vector<Piece>& pieces) {
    const auto touch = [&](std::uint32_t one, std::uint32_t other) {
        const std::vector<Link>& links = pieces[one].links;
        return std::any_of(links.begin(), links.end(), [&](const Link& link) { return link.piece == other; });
    };
    for (bool found = true; found;) {
        found = false;
        for (Piece& piece : pieces) {
            if (piece.isNook || !piece.openings.empty()) continue;
            std::vector<std::uint32_t> around;
            for (const Link& link : piece.links) {
                if (!pieces[link.piece].isNook) around.push_back(link.piece);
            }
            piece.isNook = around.size() == 2 && touch(around[0], around[1]);
            found = found || piece.isNook;
        }
    }
}

bool isAmong(const Polygon& places, Vec2 place) {
    return std::any_of(places.begin(), places.end(), [&](Vec2 each) { return distance(each, place) < kCoincident; });
}

std::vector<Corner> bareCorners(const std::vector<Cutter>& obstacles, const Area& floor, const Budget& budget) {
    std::vector<Area> extents;
    extents.reserve(obstacles.size());
    for (const Cutter& obstacle : obstacles) extents.push_back(extentOf(obstacle.outline).grown(kHair));
    const auto isCovered = [&](Vec2 place, std::size_t owner) {
        for (std::size_t other = 0; other < obstacles.size(); ++other) {
            const Cutter& obstacle = obstacles[other];
            if (other == owner || obstacle.door || !extents[other].contains(place)) continue;
            // Of two obstacles with one corner, the first keeps it.
            if (obstacle.knife.covers(place, kCoincident) && (other < owner || !isAmong(obstacle.outline, place)))
                return true;
        }
        return false;
    };
    std::vector<Corner> corners;
    for (std::size_t owner = 0; owner < obstacles.size(); ++owner) {
        const Polygon& outline = obstacles[owner].outline;
        budget.spend(outline.size() * obstacles.size());
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 at = outline[index];
            if (!floor.grown(kHair).contains(at) || isCovered(at, owner)) continue;
            const Vec2 along = normalized(at - outline[(index + outline.size() - 1) % outline.size()]) +
                               normalized(outline[(index + 1) % outline.size()] - at);
            corners.push_back({at, at + rightOf(normalized(along)) * kHair, obstacles[owner].door});
        }
    }
    return corners;
}

/// The nearest cut first, as they often leave nothing for the others to split. A body that is hundreds of cells wide
/// has millions of blockers, so only those that still reach some floor get an outline.
std::vector<Cutter> cutFloor(std::vector<Piece>& pieces, const std::vector<Blocker>& blockers, double radius, Fit fit,
                             const Budget& budget) {
    const Vec2 middle = extentOf(pieces.front().outline).centre();
    using Turn = std::tuple<bool, double, std::size_t>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> waiting;
    for (const Blocker& each : blockers) {
        budget.spend();
        waiting.emplace(each.door.has_value(), distance(each.solid.bounds().grown(radius).nearest(middle), middle),
                        waiting.size());
    }
    std::vector<Cutter> obstacles;
    for (; !waiting.empty() && !pieces.empty(); waiting.pop()) {
        budget.spend(pieces.size());
        const auto& [solid, door] = blockers[std::get<2>(waiting.top())];
        const Area extent = grownExtent(solid, radius);
        if (std::ranges::none_of(pieces, [&](const Piece& piece) { return extent.overlaps(extentOf(piece.outline)); }))
            continue;
        const Cutter& cutter = obstacles.emplace_back(Cutter{grownOutline(solid, radius, fit), door});
        budget.spend(pieces.size() * cutter.outline.size());
        cutPieces(pieces, cutter);
    }
    return obstacles;
}

}  // namespace

TilePlan planTile(double side, const Polygon& floor, const std::vector<Blocker>& blockers, double radius, Fit fit,
                  bool withCorners, const Budget& budget) {
    TilePlan plan;
    if (floor.empty()) return plan;
    plan.pieces.push_back({floor});
    const std::vector<Cutter> obstacles = cutFloor(plan.pieces, blockers, radius, fit, budget);
    plan.pieces.shrink_to_fit();  // Among many entities, each tile has a plan of its own.
    if (plan.pieces.empty()) return plan;

    for (std::uint32_t index = 0; index < plan.pieces.size(); ++index) {
        Piece& piece = plan.pieces[index];
        piece.middle = middleOf(piece.outline);
        piece.area = areaOf(piece.outline);
        findOpenings(plan, index, side);
    }
    linkPieces(plan.pieces, budget);
    const auto isDoor = [](const Cutter& each) { return each.door.has_value(); };
    if (std::none_of(obstacles.begin(), obstacles.end(), isDoor)) markNooks(plan.pieces);
    if (withCorners) plan.corners = bareCorners(obstacles, extentOf(floor), budget);
    return plan;
}

}  // namespace mazewright::analysis
