#pragma once

#include "core/level/level.h"
#include "core/mesh/surfaces.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// Some cells of one storey as an engine wants them, in the level's space.
struct MazePart {
    std::map<std::string, Mesh> faces;  ///< By material. All are quads.
    std::vector<Bounds> solids;
    std::map<Mark, std::vector<Bounds>> hazards;  ///< Thin boxes on what hurts, by style.
};

/// Makes the merged faces and boxes of a maze. Level ground and a maze's one ceiling are left out.
class MazeParts {
public:
    explicit MazeParts(const Level& level);

    /// The cells must be whole chunks, or end one past the maze's rim.
    MazePart of(const CellRange& cells) const;

private:
    std::vector<Bounds> solidsIn(const CellRange& cells, std::span<const Layer> layers, bool withPanes) const;
    std::map<std::string, Mesh> facesIn(const CellRange& cells, std::span<const Bounds> opaque) const;
    std::map<Mark, std::vector<Bounds>> hazardsIn(const CellRange& cells) const;
    void moveIntoLevel(MazePart& part) const;

    Vec3 origin_;
    Maze maze_;  ///< Moved to 0, where single precision is at its best.
    MeshOptions options_;
    bool isOpaque_ = true;  ///< Whether nothing but panes lets the eye into a solid.
};

}  // namespace mazewright
