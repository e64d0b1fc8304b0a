#pragma once

#include "core/analysis/floor/floor_mesh.h"

namespace mazewright::analysis {

/// Strings that are tied to one place and pulled taut round the obstacles of a mesh. They share the bends that they
/// have in common, so a string is no more than its last bend and its loose end.
class TautStrings {
public:
    using BendIndex = std::uint32_t;
    static constexpr BendIndex kTie = 0;

    struct Bend {
        Vec2 at;
        double length = 0;  ///< Metres from the tie.
        BendIndex previous = kTie;
        int side = 0;  ///< 1 with the obstacle on the right, -1 on the left; 0 for a pin, which never lets go.
    };

    TautStrings(const FloorMesh& mesh, DoorOpenings doors, Vec2 tie) : mesh_(mesh), doors_(doors), bends_{Bend{tie}} {}

    /// Moves a string's loose end over free floor in a straight line, and answers with its new last bend.
    BendIndex drag(BendIndex last, Vec2 from, Vec2 to);
    /// Fixes a string at its loose end.
    BendIndex pin(BendIndex last, Vec2 end) { return add(last, end, 0); }

    const Bend& operator[](BendIndex index) const { return bends_[index]; }
    double lengthOf(BendIndex last, Vec2 end) const { return bends_[last].length + distance(bends_[last].at, end); }
    /// From the tie to the loose end.
    std::vector<Vec2> pointsOf(BendIndex last, Vec2 end) const;

    std::size_t bendCount() const { return bends_.size(); }
    void forgetFrom(std::size_t count) { bends_.resize(count); }

private:
    BendIndex add(BendIndex last, Vec2 at, int side);
    std::optional<Vec2> firstCorner(Vec2 pivot, Vec2 from, Vec2 to, int side) const;

    const FloorMesh& mesh_;
    DoorOpenings doors_;
    std::deque<Bend> bends_;
};

}  // namespace mazewright::analysis
