#pragma once

#include <set>

#include "core/level/level.h"

namespace mazewright {

/// Tells what a maze hides from an eye, among any heights and storeys. It is never wrong about that, but misses what
/// only several walls hide together.
class Occluders {
public:
    /// Only so many storeys count, from the ground up. The `clear` materials hide nothing. The level must outlive it.
    Occluders(const Level& level, Vec3 eye, int storeys, const std::set<std::string>& clear = {});

    /// Whether all of the box between two corners is behind one straight run of walls or blocks, or one floor.
    bool hide(Vec3 low, Vec3 high) const;

private:
    using Axis = double Vec3::*;
    /// The least and the greatest corner of a box.
    using Span = std::pair<Vec3, Vec3>;

    /// Where the eye sees a box on a plane across an axis. Nothing unless the plane is between them.
    std::optional<Span> shadowOn(Axis axis, double plane, const Span& box) const;
    bool isBehindWalls(Axis axis, const Span& box) const;
    bool isBehindFloor(int storey, const Span& box) const;
    bool isOpaque(Site site) const {
        return maze_.contains(site) && isOpaque_.at(static_cast<std::size_t>(maze_.at(site)));
    }

    const Maze& maze_;
    Vec3 eye_;
    int storeys_;
    std::array<bool, 128> isOpaque_{};  ///< By mark. For kOpen, whether a bare floor is.
};

}  // namespace mazewright
