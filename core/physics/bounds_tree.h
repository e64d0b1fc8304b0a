#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/level/solid.h"

namespace mazewright {

/// A box in space, along the axes.
struct Bounds {
    Vec3 min;
    Vec3 max;
};

inline Bounds boundsOf(const Solid& solid) {
    const Area area = solid.bounds();
    return {atHeight(area.min, solid.bottom), atHeight(area.max, solid.top)};
}

/// Metres by which a broad phase grows a box, so that rounding cannot leave out one that is only touched.
constexpr double kBoundsSlack = 1e-5;

/// The broad phase for entities: finds the few boxes, among many that stay put, that a move comes near.
class BoundsTree {
public:
    explicit BoundsTree(std::span<const Bounds> boxes);
    ~BoundsTree();
    BoundsTree(BoundsTree&& other) noexcept;
    BoundsTree& operator=(BoundsTree&& other) noexcept;

    /// The indices of the boxes that a moving one touches on its way. Good until the next call.
    std::span<const std::size_t> along(Vec3 from, Vec3 to, Vec3 halfSize) const;

private:
    struct Nodes;
    std::unique_ptr<Nodes> nodes_;
};

}  // namespace mazewright
