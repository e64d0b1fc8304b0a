#include "core/exchange/export/face_grid.h"

#include <algorithm>
#include <span>

namespace mazewright {
namespace {

/// A plane cut along the edges of all its faces. Each field holds a material, or one of these two.
class FaceGrid {
public:
    static constexpr int kEmpty = -1;
    static constexpr int kUnseen = -2;  ///< A face may lie there or not.

    FaceGrid(const FacePlane& plane, float bridge, float slack) : across_(slack), down_(slack) {
        for (const FaceRectangle& face : plane.faces) {
            for (const float edge : {face.left, face.right}) across_.add(edge);
            for (const float edge : {face.top, face.bottom}) down_.add(edge);
        }
        fields_.assign(across_.size() * down_.size(), kEmpty);
        for (const FaceRectangle& face : plane.faces) paint(face, [&](std::size_t) { return face.material; });
        for (const FaceRectangle& cover : plane.cover) {
            paint(cover, [&](std::size_t column) {
                return across_[column + 1] - across_[column] <= bridge + 2 * slack ? kUnseen : kEmpty;
            });
        }
    }

    std::vector<FaceRectangle> takeAll() {
        std::vector<FaceRectangle> taken;
        for (std::size_t row = 0; row < down_.size(); ++row) {
            for (std::size_t column = 0; column < across_.size(); ++column) {
                if (at(column, row) >= 0) taken.push_back(take(column, row));
            }
        }
        return taken;
    }

private:
    /// The last row and column lie beyond the last edges, and stay empty.
    int& at(std::size_t column, std::size_t row) { return fields_[row * across_.size() + column]; }

    /// Sets the fields that lie wholly in a rectangle.
    void paint(const FaceRectangle& area, auto valueIn) {
        const std::size_t first = across_.from(area.left);
        const std::size_t right = across_.after(area.right);
        const std::size_t bottom = down_.after(area.bottom);
        for (std::size_t row = down_.from(area.top); row + 1 < bottom; ++row) {
            for (std::size_t column = first; column + 1 < right; ++column) at(column, row) = valueIn(column);
        }
    }

    /// Whether a rectangle should grow over these fields. It should not cut a wider one in two.
    bool growsOver(std::size_t first, std::size_t end, std::size_t row, int material) {
        if (first > 0 && at(first - 1, row) == material && at(end, row) == material) return false;
        const std::span fields(&at(first, row), end - first);
        return std::ranges::all_of(fields, [&](int each) { return each == material || each == kUnseen; }) &&
               std::ranges::count(fields, material) > 0;
    }

    /// Takes out the rectangle whose top left corner is in this field.
    FaceRectangle take(std::size_t first, std::size_t top) {
        const int material = at(first, top);
        std::size_t end = first + 1;
        for (std::size_t next = end; at(next, top) == material || at(next, top) == kUnseen; ++next) {
            if (at(next, top) == material) end = next + 1;
        }
        std::size_t bottom = top + 1;
        while (growsOver(first, end, bottom, material)) ++bottom;
        for (std::size_t row = top; row < bottom; ++row) std::fill_n(&at(first, row), end - first, kEmpty);
        return {across_[first], down_[top], across_[end], down_[bottom], material};
    }

    Ticks across_;
    Ticks down_;
    std::vector<int> fields_;
};

}  // namespace

std::vector<FaceRectangle> mergedRectangles(const FacePlane& plane, float bridge, float slack) {
    return FaceGrid(plane, bridge, slack).takeAll();
}

float Ticks::add(float place) {
    const std::size_t index = from(place);
    if (index == size() || places_[index] > place + slack_)
        places_.insert(places_.begin() + static_cast<std::ptrdiff_t>(index), place);
    return places_[index];
}

std::size_t Ticks::from(float place) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(places_, place - slack_) - places_.begin());
}

std::size_t Ticks::after(float place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(places_, place + slack_) - places_.begin());
}

}  // namespace mazewright
