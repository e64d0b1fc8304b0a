#include "core/physics/bounds_tree.h"

#include <array>
#include <numeric>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace mazewright {
namespace {

btVector3 treeVector(Vec3 a) { return {a.x, a.y, a.z}; }

}  // namespace

struct BoundsTree::Nodes {
    struct LeafCollector : btDbvt::ICollide {
        std::vector<std::size_t> found;

        using ICollide::Process;
        void Process(const btDbvtNode* leaf) override { found.push_back(static_cast<std::size_t>(leaf->dataAsInt)); }
    };

    std::vector<btDbvtNode> all;  ///< The root is first. Reserved in full, as they point at each other.
    btDbvt walker;
    btAlignedObjectArray<const btDbvtNode*> stack;
    LeafCollector leaves;

    /// Splits at the median. btDbvt's own insertion allocates each node, and makes a list of sorted boxes.
    btDbvtNode* build(std::span<const Bounds> boxes, std::span<std::size_t> indices) {
        btDbvtNode& node = all.emplace_back();
        const auto volumeOf = [&](std::size_t index) {
            return btDbvtVolume::FromMM(treeVector(boxes[index].min), treeVector(boxes[index].max));
        };
        node.volume = volumeOf(indices.front());
        if (indices.size() == 1) {
            node.childs[1] = nullptr;
            node.dataAsInt = static_cast<int>(indices.front());
            return &node;
        }
        for (const std::size_t index : indices) Merge(node.volume, volumeOf(index), node.volume);
        const auto axis = node.volume.Lengths().x() > node.volume.Lengths().z() ? &Vec3::x : &Vec3::z;
        const auto middleOf = [&](std::size_t index) { return boxes[index].min.*axis + boxes[index].max.*axis; };
        const std::size_t half = indices.size() / 2;
        std::nth_element(indices.begin(), indices.begin() + static_cast<std::ptrdiff_t>(half), indices.end(),
                         [&](std::size_t a, std::size_t b) { return middleOf(a) < middleOf(b); });
        node.childs[0] = build(boxes, indices.first(half));
        node.childs[1] = build(boxes, indices.subspan(half));
        return &node;
    }
};

BoundsTree::BoundsTree(std::span<const Bounds> boxes) {
    if (boxes.empty()) return;
    std::vector<std::size_t> indices(boxes.size());
    std::iota(indices.begin(), indices.end(), 0);
    nodes_ = std::make_unique<Nodes>();
    nodes_->all.reserve(2 * boxes.size());
    nodes_->build(boxes, indices);
}

BoundsTree::~BoundsTree() = default;
BoundsTree::BoundsTree(BoundsTree&& other) noexcept = default;
BoundsTree& BoundsTree::operator=(BoundsTree&& other) noexcept = default;

std::span<const std::size_t> BoundsTree::along(Vec3 from, Vec3 to, Vec3 halfSize) const {
    if (!nodes_) return {};
    const auto inverseOf = [](double part) { return std::abs(part) < 1e-30 ? 1e30 : 1 / part; };
    const btVector3 inverse(inverseOf(to.x - from.x), inverseOf(to.y - from.y), inverseOf(to.z - from.z));
    std::array<unsigned, 3> signs{inverse.x() < 0 ? 1U : 0U, inverse.y() < 0 ? 1U : 0U, inverse.z() < 0 ? 1U : 0U};
    const btVector3 extent = treeVector(halfSize + Vec3{kBoundsSlack, kBoundsSlack, kBoundsSlack});
    nodes_->leaves.found.clear();
    nodes_->walker.rayTestInternal(nodes_->all.data(), treeVector(from), treeVector(to), inverse, signs.data(), 1,
                                   -extent, extent, nodes_->stack, nodes_->leaves);
    return nodes_->leaves.found;
}

}  // namespace mazewright
