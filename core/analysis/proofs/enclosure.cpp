#include "core/analysis/proofs/enclosure.h"

#include <unordered_set>

namespace mazewright::analysis {
namespace {

constexpr std::size_t kMostLids = 3;  // Tried for one target, above it and below it.

/// Whether a piece of one mesh shares floor with a piece of another for which `counts(node)`.
template <class Counts>
bool overlapsAny(const FloorMesh& mesh, Node node, const FloorMesh& other, Counts counts) {
    for (Node each{node.tile, 0}; each.piece < other.planOf(node.tile).pieces.size(); ++each.piece) {
        if (counts(each) && !cutOut(mesh.pieceOf(node).outline, other.pieceOf(each).outline).empty()) return true;
    }
    return false;
}

void keepNearest(std::vector<double>& heights, double to) {
    std::sort(heights.begin(), heights.end(), [&](double a, double b) { return std::abs(a - to) < std::abs(b - to); });
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    heights.resize(std::min(heights.size(), kMostLids));
}

}  // namespace

const FloorMesh& Enclosures::airOf(double low, double high, const Weapon& weapon) {
    constexpr double kThinnest = 1e-5;  // Metres; the mesh needs some width.
    // A shot that is wider than the room at the eye may start that deep in a solid, and keep that depth.
    const double radius = std::max(std::min(weapon.radius, eyeRoom(survey_.level) / 4), kThinnest);
    const Traveller shot{radius, low, high, Fit::Generous, false};
    return air_.try_emplace({low, high, radius}, survey_.level, shot, survey_.budget).first->second;
}

/// The pieces from which a shot could touch the target somewhere on its patrol.
std::vector<Node> Enclosures::airAround(const Target& target, const Weapon& weapon, const FloorMesh& air,
                                        const Reach& reach) const {
    const double size = target.radius + weapon.radius + kSkin;
    const std::vector<Vec2> track = trackOf(target);
    std::vector<Node> nodes;
    for (std::size_t end = 1; end < track.size(); ++end) {
        survey_.budget.check();
        air.forEachPiece(Area::between(track[end - 1], track[end]).grown(size), [&](Node node) {
            const Piece& piece = air.pieceOf(node);
            const Vec2 origin = air.originOf(node.tile);
            if (allOpen(reach.doors(), piece.doors) &&
                distanceBetween(piece.outline, track[end - 1] - origin, track[end] - origin) <= size)
                nodes.push_back(node);
        });
    }
    return nodes;
}

std::vector<Enclosures::Layer> Enclosures::layersAround(const Target& target, const Weapon& weapon,
                                                        double highest) const {
    const Maze& maze = survey_.level.maze;
    const double size = target.radius + weapon.radius;
    std::vector<double> lids;
    std::vector<double> floors{0};
    for (const Box& box : *survey_.level.boxes) {
        const Solid solid = solidOf(box);
        if (solid.nearest(target.at) != target.at) continue;
        if (solid.bottom >= target.elevation + target.radius) lids.push_back(solid.bottom);
        if (solid.top <= target.elevation - target.radius) floors.push_back(solid.top);
    }
    keepNearest(lids, target.elevation);
    keepNearest(floors, 0);

    std::vector<Layer> layers;
    // The ceiling covers the whole maze, so it also hides a target that reaches up into it.
    if (maze.ceiling && target.elevation + size <= maze.wallHeight + maze.wallThickness)
        layers.push_back({0, maze.wallHeight, false});
    for (const double low : floors) {
        layers.push_back({low, highest, false});
        for (const double high : lids) layers.push_back({low, high});
    }
    return layers;
}

bool Enclosures::holdsEye(const FloorMesh& air, Node node, const Reach& reach) const {
    const Vec2 start = survey_.start.body.at;
    return distance(air.nearestOf(node, start).at, start) < kSkin ||
           overlapsAny(air, node, survey_.mesh, [&](Node each) { return reach.holds(each); });
}

/// Fills the layer outward from the target, until it finds a way out: the rim, a gap in the lid or floor, or the
/// player.
bool Enclosures::isSealed(const Target& target, const Weapon& weapon, const Layer& layer, const Reach& reach) {
    const FloorMesh& air = airOf(layer.low, layer.high, weapon);
    const Area inner = survey_.level.maze.area().grown(-kSkin);
    const auto isOpenAt = [&](Node node, double height) {
        return overlapsAny(air, node, airOf(height, height, weapon), [](Node /*each*/) { return true; });
    };
    std::vector<Node> found = airAround(target, weapon, air, reach);
    std::unordered_set<std::uint32_t> seen;
    for (std::size_t done = 0; done < found.size(); ++done) {
        const Node node = found[done];
        if (done % 64 == 0) survey_.budget.check();
        const Area extent = extentOf(air.pieceOf(node).outline);
        const Vec2 origin = air.originOf(node.tile);
        if (!inner.contains(origin + extent.min) || !inner.contains(origin + extent.max)) return false;
        if (layer.low <= survey_.level.player.eyeHeight && holdsEye(air, node, reach)) return false;
        if ((layer.needsLid && isOpenAt(node, layer.high)) || (layer.low > 0 && isOpenAt(node, layer.low)))
            return false;
        air.forEachNeighbour(node, [&](Node next, Vec2 /*crossing*/) {
            if (allOpen(reach.doors(), air.pieceOf(next).doors) && seen.insert(air.numberOf(next)).second)
                found.push_back(next);
        });
    }
    return true;
}

Obstruction Enclosures::obstructionOf(const Target& target, const Weapon& weapon, const Reach& reach) {
    constexpr std::size_t kMostMeshes = 24;
    if (air_.size() > kMostMeshes) air_.clear();
    const Level& level = survey_.level;
    const Ballistics ballistics(weapon, level.settings.physics);
    const double size = target.radius + weapon.radius;
    const double highest = ballistics.highest(level.player.eyeHeight, target.elevation + size);
    const std::vector<Vec2> track = trackOf(target);

    // The meshes know nothing of the air beyond the rim.
    const Area inner = level.maze.area().grown(-size);
    if (std::all_of(track.begin(), track.end(), [&](Vec2 place) { return inner.contains(place); })) {
        const FloorMesh& beside =
            airOf(std::max(target.elevation - target.radius, 0.0), target.elevation + target.radius, weapon);
        if (airAround(target, weapon, beside, reach).empty()) return Obstruction::Buried;
        for (const Layer& layer : layersAround(target, weapon, highest)) {
            if (isSealed(target, weapon, layer, reach)) return Obstruction::Enclosed;
        }
    }
    if (target.elevation - size > highest) return Obstruction::TooHigh;
    const double range = ballistics.farthest(level.player.eyeHeight, target.elevation - size) + size;
    for (std::size_t end = 1; end < track.size(); ++end) {
        if (reach.comesWithin(range, track[end - 1], track[end])) return Obstruction::None;
    }
    return Obstruction::TooFar;
}

}  // namespace mazewright::analysis
