#pragma once

#include <map>
#include <string>

#include "core/exchange/export/face_grid.h"
#include "core/exchange/export/quads.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// Joins the faces of a maze that lie in one plane and continue each other's texture. Its origin must be at 0.
class FaceMerger {
public:
    /// No coordinate is larger than `reach`. Faces go on behind solids that are at most `bridge` wide. Both in metres.
    FaceMerger(double reach, double bridge);

    /// The mesh must be of quads. Those that cannot be joined come back as they are.
    void add(const std::string& material, const Mesh& mesh);
    /// By material, without what the boxes hide. Of faces in one place, that of the higher rank is kept.
    std::map<std::string, Mesh> take(std::span<const Bounds> opaque);

private:
    struct Plane {
        FacePlane low;
        std::vector<FaceRectangle> ranked;
    };

    std::optional<FaceRectangle> rectangleOf(Quad quad, std::size_t look) const;
    void addCover(const Bounds& box, std::size_t look);

    float slack_;  ///< Metres by which rounding may have moved a vertex.
    float bridge_;
    std::vector<std::pair<std::string, Mesh>> materials_;
    Ticks depths_{slack_};
    std::array<std::map<float, Plane>, kLooks> planes_;  ///< By their depth along the way that they look.
};

}  // namespace mazewright
