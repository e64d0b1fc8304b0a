#include "core/analysis/reasons/enclosure.h"

#include <unordered_set>

#include "core/level/solid_boxes.h"
#include "core/sim/targets.h"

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

/// Metres from the eye to the nearest solid, at the least, wherever the body stands.
double eyeClearanceOf(const Level& level) {
    const Player& player = level.player;
    double overhead = level.maze.ceiling ? level.maze.wallHeight : std::numeric_limits<double>::infinity();
    for (const Box& box : solidBoxesOf(level)) {
        if (box.elevation > player.height - kSkin) overhead = std::min(overhead, box.elevation);
    }
    // The body keeps all other solids off, and eyeOf() stops short of those overhead.
    return std::max(std::min(player.radius, overhead - player.eyeHeight - jumpOf(player)), eyeRadius(level));
}

}  // namespace

Enclosures::Enclosures(const Survey& generous)
    : survey_(generous),
      highestEye_(generous.level.player.eyeHeight + jumpOf(generous.level.player)),
      eyeClearance_(eyeClearanceOf(generous.level)) {}

const FloorMesh& Enclosures::airOf(double low, double high, double clearance) {
    constexpr double kThinnest = 2e-7;  // Metres; the mesh needs some width to close the seams between solids.
    const double radius = std::max(clearance, kThinnest);
    const Traveller shot{radius, low, high, Fit::Generous, false};
    return air_.try_emplace({low, high, radius}, survey_.level, shot, survey_.budget).first->second;
}

/// The pieces within so many metres of the target, somewhere on its patrol.
std::vector<Node> Enclosures::airAround(const Siege& siege, const FloorMesh& air, double metres) const {
    const std::vector<Vec2>& track = siege.track;
    std::vector<Node> nodes;
    for (std::size_t end = 1; end < track.size(); ++end) {
        survey_.budget.check();
        air.forEachPiece(Area::between(track[end - 1], track[end]).grown(metres), [&](Node node) {
            const Piece& piece = air.pieceOf(node);
            const Vec2 origin = air.originOf(node.tile);
            if (allOpen(siege.reach.doors(), piece.doors) &&
                distanceBetween(piece.outline, track[end - 1] - origin, track[end] - origin) <= metres)
                nodes.push_back(node);
        });
    }
    return nodes;
}

/// Whether there is not even a slit between two heights, within so many metres of the target.
bool Enclosures::isSolidAround(const Siege& siege, double one, double other, double metres) {
    return airAround(siege, airOf(std::max(std::min(one, other), 0.0), std::max(one, other), 0), metres).empty();
}

/// Whether no shot hits while its centre is on the far side of a level plane. One that is in a lid, or rests in a slit
/// of it, reaches through.
bool Enclosures::isHiddenBeyond(const Siege& siege, double height) {
    const double rise = height - siege.target.elevation;
    if (std::abs(rise) >= siege.size) return true;
    const double farthest = siege.target.elevation + std::copysign(std::max(std::abs(rise), siege.bulk()), rise);
    return isSolidAround(siege, height, farthest, std::sqrt(siege.size * siege.size - rise * rise));
}

std::vector<Enclosures::Layer> Enclosures::layersAround(const Siege& siege, double highest) const {
    const Maze& maze = survey_.level.maze;
    const Target& target = siege.target;
    std::vector<double> lids;
    std::vector<double> floors{0};
    for (const Box& box : solidBoxesOf(survey_.level)) {
        if (solidOf(maze, box).nearest(target.at) != target.at) continue;
        const double top = box.elevation + box.size.y;
        if (box.elevation >= target.elevation + target.radius) lids.push_back(box.elevation);
        if (top <= target.elevation - target.radius) floors.push_back(top);
    }
    keepNearest(lids, target.elevation);
    keepNearest(floors, 0);

    std::vector<Layer> layers;
    // The ceiling covers the whole maze, so it also hides a target that reaches up into it.
    if (maze.ceiling && target.elevation + siege.bulk() <= maze.wallHeight + maze.wallThickness)
        layers.push_back({0, maze.wallHeight, false});
    for (const double low : floors) {
        layers.push_back({low, highest, false});
        for (const double high : lids) layers.push_back({low, high});
    }
    return layers;
}

bool Enclosures::holdsEye(const FloorMesh& air, Node node, const Reach& reach) const {
    const Vec2 start = survey_.start.body.at();
    return distance(air.nearestOf(node, start).at, start) < kSkin ||
           overlapsAny(air, node, survey_.mesh, [&](Node each) { return reach.holds(each); });
}

/// Fills the layer outward from the target, until it finds a way out: the rim, a gap in the lid or floor, or the
/// player.
bool Enclosures::isSealed(const Siege& siege, const Layer& layer) {
    if ((layer.needsLid && !isHiddenBeyond(siege, layer.high)) || (layer.low > 0 && !isHiddenBeyond(siege, layer.low)))
        return false;
    const Reach& reach = siege.reach;
    const FloorMesh& air = airOf(layer.low, layer.high, siege.clearance);
    const Area inner = survey_.level.maze.area().grown(-kSkin);
    const auto isOpenAt = [&](Node node, double height) {
        return overlapsAny(air, node, airOf(height, height, siege.clearance), [](Node /*each*/) { return true; });
    };
    std::vector<Node> found = airAround(siege, air, siege.size);
    std::unordered_set<std::uint32_t> seen;
    for (std::size_t done = 0; done < found.size(); ++done) {
        const Node node = found[done];
        survey_.budget.spend(16);
        const Area extent = extentOf(air.pieceOf(node).outline);
        const Vec2 origin = air.originOf(node.tile);
        if (!inner.contains(origin + extent.min) || !inner.contains(origin + extent.max)) return false;
        if (layer.low <= highestEye_ && holdsEye(air, node, reach)) return false;
        if ((layer.needsLid && isOpenAt(node, layer.high)) || (layer.low > 0 && isOpenAt(node, layer.low)))
            return false;
        air.forEachNeighbour(node, [&](Node next, const Portal& /*portal*/) {
            if (allOpen(reach.doors(), air.pieceOf(next).doors) && seen.insert(air.numberOf(next)).second)
                found.push_back(next);
        });
    }
    return true;
}

Obstruction Enclosures::enclosureOf(const Siege& siege, double highest) {
    // The meshes know nothing of the air beyond the rim.
    const Area inner = survey_.level.maze.area().grown(-siege.size);
    if (!std::all_of(siege.track.begin(), siege.track.end(), [&](Vec2 place) { return inner.contains(place); }))
        return Obstruction::None;
    const double middle = siege.target.elevation;
    if (survey_.world.sphereOverlaps(onGround(survey_.level.maze, siege.target.at, middle), siege.clearance + kSkin,
                                     siege.reach.doors())) {
        if (isSolidAround(siege, middle - siege.bulk(), middle + siege.bulk(), siege.bulk()))
            return Obstruction::Buried;
        // What air there is may be too narrow for the shot.
        const FloorMesh& air = airOf(std::max(middle - siege.size, 0.0), middle + siege.size, siege.clearance);
        if (airAround(siege, air, siege.size).empty()) return Obstruction::Enclosed;
    }
    for (const Layer& layer : layersAround(siege, highest)) {
        if (isSealed(siege, layer)) return Obstruction::Enclosed;
    }
    return Obstruction::None;
}

Obstruction Enclosures::obstructionOf(const Target& target, const Weapon& weapon, const Reach& reach) {
    constexpr std::size_t kMostMeshes = 24;
    if (air_.size() > kMostMeshes) air_.clear();
    const Level& level = survey_.level;
    const Ballistics ballistics(weapon, level.settings.physics);
    const double size = target.radius + weapon.radius + patrolOvershoot(target, level.settings.physics) + kSkin;
    const double highest = ballistics.highest(highestEye_, target.elevation + size);
    // A shot that is wider than the room at the eye starts in a solid, and may keep that depth.
    const Siege siege{target, reach, trackOf(target), std::min(weapon.radius, eyeClearance_), size};
    const std::vector<Vec2>& track = siege.track;

    if (const Obstruction enclosure = enclosureOf(siege, highest); enclosure != Obstruction::None) return enclosure;
    if (target.elevation - size > highest) return Obstruction::TooHigh;
    const double range = ballistics.farthest(highestEye_, target.elevation - size) + size;
    for (std::size_t end = 1; end < track.size(); ++end) {
        if (reach.comesWithin(range, track[end - 1], track[end])) return Obstruction::None;
    }
    return Obstruction::TooFar;
}

}  // namespace mazewright::analysis
