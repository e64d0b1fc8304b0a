#include "core/exchange/model/polygon.h"

#include <numeric>

namespace mazewright::model {

// By ear clipping. tinyobjloader's own fills in some hollows, and always cuts a quad along its shorter diagonal.
std::vector<std::array<std::size_t, 3>> triangulated(const std::vector<Vec3>& polygon) {
    Vec3 normal;
    for (std::size_t last = 2; last < polygon.size(); ++last)
        normal = normal + cross(polygon[last - 1] - polygon[0], polygon[last] - polygon[0]);
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return dot(cross(polygon[b] - polygon[a], polygon[c] - polygon[a]), normal);
    };
    std::vector<std::size_t> left(polygon.size());
    std::iota(left.begin(), left.end(), 0);
    const auto isEar = [&](std::size_t a, std::size_t b, std::size_t c) {
        // The cut to a hole passes through its corners twice, and those twins are in nobody's way.
        const auto isInside = [&](std::size_t other) {
            return turn(c, a, other) >= 0 && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 &&
                   polygon[other] != polygon[a] && polygon[other] != polygon[b] && polygon[other] != polygon[c];
        };
        return turn(a, b, c) > 0 && std::ranges::none_of(left, isInside);
    };
    std::vector<std::array<std::size_t, 3>> triangles;
    // A polygon that crosses itself may run out of ears. The rest is then cut off as it comes.
    bool hasEars = true;
    for (std::size_t tip = 1, misses = 0; left.size() >= 3; tip %= left.size()) {
        const std::array ear{left[(tip + left.size() - 1) % left.size()], left[tip], left[(tip + 1) % left.size()]};
        if (hasEars && !isEar(ear[0], ear[1], ear[2])) {
            hasEars = ++misses < left.size();
            ++tip;
            continue;
        }
        triangles.push_back(ear);
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
        misses = 0;
    }
    return triangles;
}

}  // namespace mazewright::model
