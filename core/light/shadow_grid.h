#pragma once

#include <span>
#include <unordered_map>

#include "core/level/chunk.h"
#include "core/light/light_scene.h"

namespace mazewright {

/// A solid that stops light, ready for many quick tests.
struct Occluder {
    Vec3 min;
    Vec3 max;
    const Caster* caster = nullptr;  ///< Null for a part of the maze.
    bool fillsBounds = true;

    bool holds(Vec3 point) const;
    double distanceTo(Vec3 point) const;
};

/// The solids of a scene, cell by cell, for rays that only ask whether they get through. It is several times quicker
/// at that than the collision world. Chunks are built when first reached, so one serves one thread.
class ShadowGrid {
public:
    /// The scene must outlive it.
    explicit ShadowGrid(const LightScene& scene);

    /// An entity that holds `from` is no obstacle if `isProbe`, nor is a hollow one that holds `to`.
    bool blocks(Vec3 from, Vec3 to, bool isProbe = false);
    /// The same for a ray that goes up until it is above everything.
    bool blocksUpward(Vec3 from, Vec3 direction, bool isProbe = false);
    /// Whether a point is inside something that is not hollow.
    bool buries(Vec3 point);
    /// Those that overlap a box.
    std::vector<Occluder> within(Vec3 min, Vec3 max);

private:
    /// The occluders of one cell, on all storeys.
    struct Stack {
        std::vector<Occluder> occluders;  ///< By their bottoms.
        std::vector<double> tops;         ///< The highest so far, for each. Empty where a search would not pay.

        void sort();
        /// At least those that reach between two heights.
        std::span<const Occluder> between(double low, double high) const;
    };
    using Tile = std::array<Stack, std::size_t{kChunkSide} * kChunkSide>;

    const Stack& in(Cell cell);
    void build(Tile& tile, const CellRange& cells) const;

    const LightScene& scene_;
    double top_;
    Area extent_;
    std::unordered_map<std::int64_t, Tile> tiles_;
    std::int64_t lastKey_ = 0;
    const Tile* last_ = nullptr;
};

}  // namespace mazewright
