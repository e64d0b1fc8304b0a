#pragma once

#include <set>

#include "core/analysis/orders/places.h"

namespace mazewright::analysis {

/// Rules out the places from which one deed cannot be done: too far, too high or hidden. Every doubt counts for the
/// player.
class Lookout {
public:
    /// For a deed that is done by touch, by `use` or in an exit.
    Lookout(const CollisionWorld& world, const Puzzle& puzzle, std::uint32_t deed, const Budget& budget);

    std::uint32_t deed() const { return deed_; }
    /// All the floor from which it may be done.
    Area around() const { return mark_.bounds().grown(range_ + kSkin); }
    bool isInHeight(HeightRange feet) const;
    double highestFeet() const;
    /// The ways in which it may be done with the centre over some floor, each as the doors that must be open.
    std::vector<Numbers> waysFrom(const Polygon& floor, HeightRange feet) const;

private:
    struct Screen {
        Solid solid;
        std::optional<std::uint32_t> door = {};
    };

    void addMergedScreens();

    /// False if some of the floor may have a clear line. Else it adds the doors that hide any of it.
    bool isHidden(const Polygon& floor, HeightRange eyes, std::set<std::uint32_t>& doors) const;
    std::vector<Vec3> marksFor(const Polygon& floor, HeightRange eyes) const;

    const Level& level_;
    const Budget& budget_;
    std::uint32_t deed_;
    Act act_;
    Solid mark_;  ///< A door's slab; or else a point, with the foot as its bottom and what must be seen as its top.
    double range_;
    std::vector<Screen> screens_;  ///< The doors come last.
};

}  // namespace mazewright::analysis
