#pragma once

#include "core/mesh/coarse_surfaces.h"
#include "editor/scene/view_cone.h"

namespace mazewright {

/// Chooses how finely each tile of a maze is drawn in a frame, by how many pixels its cells span. The choice does not
/// depend on where the camera looks, so nothing changes as it turns.
class Detail {
public:
    enum class Choice {
        Full,
        Coarse,
        Relief,
        Quarters  ///< Each quarter has a choice of its own.
    };

    /// The maze must outlive it.
    Detail(const Maze& maze, const Frame& frame, const ViewCone& cone, bool isLit);

    Choice of(const Tile& tile, HeightRange heights) const;
    /// How one storey of a coarse tile is seen.
    DistantView viewOf(const Tile& tile, HeightRange heights) const;
    /// Whether a relief will do, if it is a level one. Those lose less, so they start nearer.
    bool takesLevelRelief(const Tile& tile, HeightRange heights) const;
    /// Metres from which there may be reliefs, for an eye that is well above the walls.
    double reliefRange() const;
    /// Metres from which the corridors of a relief fade to their mean, which is all that shows from 5/4 of it.
    double sharpRange() const { return maze_.cell * focalLength_ / 1.8; }
    bool showsCorridors(const Tile& tile, HeightRange heights) const {
        return 4 * distanceTo(tile, heights) < 5 * sharpRange();
    }
    /// Whether the maze is small enough to be drawn in full from anywhere.
    bool isWhole() const { return isWhole_; }
    /// Holds all that is drawn in full.
    Area fullArea() const;

private:
    double distanceTo(const Tile& tile, HeightRange heights) const;
    bool isFull(const Tile& tile, double away) const;
    bool fitsRelief(const Tile& tile) const;

    const Maze& maze_;
    Vec3 eye_;
    double focalLength_;
    bool isLit_;
    bool isWhole_;
    double fullRange_;  ///< Metres, like the next.
    double coarseRange_;
    std::optional<Area> focus_;  ///< Drawn in full from any distance.
};

}  // namespace mazewright
