#include "core/analysis/floor/zones.h"

#include <unordered_set>

namespace mazewright::analysis {
namespace {

constexpr std::uint32_t kNoZone = ~0U;

}  // namespace

Zones::Zones(const FloorMesh& mesh, const Budget& budget) : mesh_(mesh) {
    for (std::uint32_t tile = 0; tile < mesh.tileCount(); ++tile) {
        if (tile % 1024 == 0) budget.check();
        mesh.forEachNodeIn(tile, [](Node /*node*/) {});
    }
    zoneOf_.assign(mesh.numbersUsed(), kNoZone);
    for (std::uint32_t tile = 0; tile < mesh.tileCount(); ++tile) {
        mesh.forEachNodeIn(tile, [&](Node node) {
            if (of(node) == kNoZone) fill(node, budget);
        });
    }
}

void Zones::fill(Node first, const Budget& budget) {
    const auto own = static_cast<std::uint32_t>(zones_.size());
    Zone& zone = zones_.emplace_back(Zone{mesh_.pieceOf(first).doors});
    double largest = -1;
    zoneOf_[mesh_.numberOf(first)] = own;
    std::vector<Node> open{first};
    for (std::size_t done = 0; !open.empty(); ++done) {
        if (done % 1024 == 0) budget.check();
        const Node node = open.back();
        open.pop_back();
        const double area = mesh_.isFloor(node) ? mesh_.pieceOf(node).area : 0;
        zone.area += area;
        if (area > largest) {
            largest = area;
            zone.roomiest = mesh_.middleOf(node);
        }
        mesh_.forEachNeighbour(node, [&](Node next, const Portal& /*portal*/) {
            std::uint32_t& other = zoneOf_[mesh_.numberOf(next)];
            if (other == kNoZone && mesh_.pieceOf(next).doors == zone.doors) {
                other = own;
                open.push_back(next);
            } else if (other < own && (zones_[other].neighbours.empty() || zones_[other].neighbours.back() != own)) {
                zones_[other].neighbours.push_back(own);
                zone.neighbours.push_back(other);
            }
        });
    }
}

std::vector<std::uint32_t> Zones::joinedTo(std::uint32_t zone, DoorOpenings doors) const {
    std::vector<std::uint32_t> found{zone};
    std::unordered_set<std::uint32_t> seen{zone};
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (const std::uint32_t next : zones_[found[done]].neighbours) {
            if (allOpen(doors, zones_[next].doors) && seen.insert(next).second) found.push_back(next);
        }
    }
    return found;
}

}  // namespace mazewright::analysis
