#pragma once

#include <functional>

#include "core/base/budget.h"
#include "core/base/heading.h"
#include "core/physics/collision_world.h"

namespace mazewright {

/// The easiest way to hit a target from a place.
enum class Cover : std::uint8_t {
    Unreachable,  ///< The player cannot get there.
    None,
    Lob,    ///< Only on the high arc.
    Direct  ///< On the low arc.
};

/// From where one target can be hit with one weapon, on a grid of square samples.
struct Coverage {
    std::size_t target = 0;  ///< Its place in the level's list.
    std::string weapon;
    int storey = 0;             ///< Of the places that it is about.
    std::vector<double> doors;  ///< 1 for those that can be opened while the target stands, else 0.
    bool isCoarse = false;      ///< A first answer, on a ninth of the samples.

    Vec2 origin;      ///< The north-west corner of the first sample. No shot from off the grid comes in range.
    double step = 1;  ///< Metres; the side of a sample, which is judged at its centre.
    int columns = 0;
    int rows = 0;
    std::vector<Cover> samples;   ///< Row by row, from the north.
    std::vector<double> heights;  ///< Of the feet in each sample: on the highest top in reach there.

    /// Nothing off the grid.
    std::optional<std::size_t> indexAt(Vec2 place) const;
    std::optional<Cover> at(Vec2 place) const;
};

/// Nothing when the budget runs out, or the level lacks the target or weapon. Any thread may call it on a snapshot.
/// `showCoarse` first gets a grid with three times the step, where each sample is the answer's own at its centre.
std::optional<Coverage> coverageOf(const Level& level, std::size_t target, const std::string& weapon,
                                   const Budget& budget, int storey = 0,
                                   const std::function<void(Coverage)>& showCoarse = {});

struct ShotArc {
    Aim aim;
    Cover cover = Cover::Direct;
    std::vector<Vec3> path;  ///< From the muzzle to the target.
};

/// The shot from one place, in a world of the coverage's level. It is quick enough to follow the pointer.
std::optional<ShotArc> shotFrom(const CollisionWorld& world, const Coverage& coverage, Vec2 place);

}  // namespace mazewright
