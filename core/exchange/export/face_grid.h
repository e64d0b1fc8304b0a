#pragma once

#include <vector>

namespace mazewright {

/// A rectangle in a plane, in metres right and down as its texture lies.
struct FaceRectangle {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    int material = 0;  ///< From 0.
};

struct FacePlane {
    std::vector<FaceRectangle> faces;  ///< Where they overlap, the later one shows.
    std::vector<FaceRectangle> cover;  ///< Where a solid stands before the plane.
};

/// Few rectangles, none over another, that show the same. They go on behind cover that is at most `bridge` metres wide.
/// Edges within `slack` metres of each other become one.
std::vector<FaceRectangle> mergedRectangles(const FacePlane& plane, float bridge, float slack);

/// Distinct places along a line, in order.
class Ticks {
public:
    /// Places within `slack` of each other are the same.
    explicit Ticks(float slack) : slack_(slack) {}

    /// Returns the place as it is kept.
    float add(float place);
    /// The index of the first that is not before a place, and of the first that is after it.
    std::size_t from(float place) const;
    std::size_t after(float place) const;
    float operator[](std::size_t index) const { return places_[index]; }
    std::size_t size() const { return places_.size(); }

private:
    float slack_;
    std::vector<float> places_;
};

}  // namespace mazewright
