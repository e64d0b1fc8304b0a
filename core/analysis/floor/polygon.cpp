#include "core/analysis/floor/polygon.h"

#include <limits>
#include <numbers>
#include <tuple>
#include <utility>

namespace mazewright::analysis {
namespace {

// All in metres.
constexpr double kOnLine = 1e-9;
constexpr double kSameBorder = 1e-7;
constexpr double kMostMargin = 5e-4;
constexpr double kMostBulge = 0.01;  // Of a polygon beyond its arc. Two of these must leave room in a 5 cm gap.

struct Side {
    Vec2 from;
    Vec2 way;
};

Side sideAt(const Polygon& polygon, std::size_t index) {
    return {polygon[index], polygon[index + 1 == polygon.size() ? 0 : index + 1] - polygon[index]};
}

/// Keeps the part on the inner side of an edge, and answers with the other.
Polygon splitOff(Polygon& polygon, const Knife::Edge& edge) {
    const auto depthOf = [&](Vec2 place) {
        const double depth = dot(place - edge.from, edge.inward);
        return std::abs(depth) <= kOnLine ? 0 : depth;
    };
    const auto outside =
        static_cast<std::size_t>(std::ranges::count_if(polygon, [&](Vec2 each) { return depthOf(each) < 0; }));
    if (outside == 0) return {};
    if (outside == polygon.size()) return std::exchange(polygon, {});
    Polygon left;
    Polygon right;
    left.reserve(outside + 2);
    right.reserve(polygon.size() - outside + 2);
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[index + 1 == polygon.size() ? 0 : index + 1];
        const double here = depthOf(from);
        const double next = depthOf(to);
        if (here <= 0) left.push_back(from);
        if (here >= 0) right.push_back(from);
        if (here * next < 0) right.push_back(left.emplace_back(mix(from, to, here / (here - next))));
    }
    polygon = right.size() < 3 ? Polygon{} : std::move(right);
    return left;
}

int stepsInQuarter(double radius) {
    const double steps = std::numbers::pi / 4 / std::acos(radius / (radius + kMostBulge));
    return static_cast<int>(std::clamp(std::ceil(steps), 4.0, 256.0));
}

}  // namespace

Polygon polygonOf(const Area& area) { return {area.min, {area.max.x, area.min.z}, area.max, {area.min.x, area.max.z}}; }

double areaOf(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t end = 2; end < polygon.size(); ++end)
        twice += sideOf(polygon[end - 1] - polygon[0], polygon[end] - polygon[0]);
    return twice / 2;
}

Vec2 middleOf(const Polygon& polygon) {
    Vec2 sum;
    double weight = 0;
    for (std::size_t end = 2; end < polygon.size(); ++end) {
        const double twice = std::abs(sideOf(polygon[end - 1] - polygon[0], polygon[end] - polygon[0]));
        sum = sum + (polygon[0] + polygon[end - 1] + polygon[end]) * twice;
        weight += 3 * twice;
    }
    return weight > 0 ? sum / weight : polygon.front();
}

Vec2 nearestOnLine(Vec2 from, Vec2 to, Vec2 place) {
    const Vec2 way = to - from;
    return from == to ? from : from + way * std::clamp(dot(place - from, way) / dot(way, way), 0.0, 1.0);
}

Vec2 nearestIn(const Polygon& polygon, Vec2 place) {
    std::optional<Vec2> best;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Side side = sideAt(polygon, index);
        if (sideOf(side.way, place - side.from) >= 0) continue;
        const Vec2 closest = nearestOnLine(side.from, side.from + side.way, place);
        if (!best || distance(closest, place) < distance(*best, place)) best = closest;
    }
    return best.value_or(place);
}

bool encloses(const Polygon& polygon, Vec2 place) {
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Side side = sideAt(polygon, index);
        if (sideOf(side.way, place - side.from) < 0) return false;
    }
    return true;
}

double distanceBetween(const Polygon& polygon, Vec2 from, Vec2 to) {
    double least = std::min(distance(nearestIn(polygon, from), from), distance(nearestIn(polygon, to), to));
    for (std::size_t index = 0; index < polygon.size() && from != to; ++index) {
        const Side side = sideAt(polygon, index);
        if (sideOf(side.way, from - side.from) * sideOf(side.way, to - side.from) < 0 &&
            sideOf(to - from, side.from - from) * sideOf(to - from, side.from + side.way - from) < 0)
            return 0;
        least = std::min(least, distance(nearestOnLine(from, to, side.from), side.from));
    }
    return least;
}

Knife::Knife(const Polygon& outline) {
    edges_.reserve(outline.size());
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Side side = sideAt(outline, index);
        edges_.push_back({side.from, rightOf(normalized(side.way)), float(dot(side.way, side.way)), index});
    }
    // The long sides cut first, which leaves a few large parts and keeps the slivers in the corners.
    std::ranges::sort(edges_, {}, [](const Edge& edge) { return std::tuple(-edge.lengthSquared, edge.number); });
}

Polygon Knife::cutOut(Polygon whole, std::vector<Polygon>* outside) const {
    const std::size_t known = outside != nullptr ? outside->size() : 0;
    for (const Edge& edge : edges_) {
        Polygon part = splitOff(whole, edge);
        if (whole.empty()) break;
        if (part.size() >= 3 && outside != nullptr) outside->push_back(std::move(part));
    }
    if (whole.empty() && outside != nullptr) outside->resize(known);
    return whole;
}

bool Knife::covers(Vec2 place, double slack) const {
    return std::ranges::all_of(edges_, [&](const Edge& edge) { return dot(edge.inward, place - edge.from) > -slack; });
}

std::optional<Portal> sharedBorder(const Polygon& a, const Polygon& b) {
    for (std::size_t first = 0; first < a.size(); ++first) {
        for (std::size_t second = 0; second < b.size(); ++second) {
            Side longer = sideAt(a, first);
            Side shorter = sideAt(b, second);
            if (dot(longer.way, shorter.way) >= 0) continue;
            if (dot(longer.way, longer.way) < dot(shorter.way, shorter.way)) std::swap(longer, shorter);
            const Vec2 along = normalized(longer.way);
            const Vec2 end = shorter.from - longer.from;
            const Vec2 start = end + shorter.way;
            if (std::abs(sideOf(along, start)) > kSameBorder || std::abs(sideOf(along, end)) > kSameBorder) continue;
            const double low = std::max(dot(start, along), 0.0);
            const double high = std::min(dot(end, along), length(longer.way));
            if (high - low > kSameBorder)
                return Portal{longer.from + along * ((low + high) / 2), along * ((high - low) / 2)};
        }
    }
    return std::nullopt;
}

double clearanceFor(double radius, Fit fit) {
    const double margin = std::min(kMostMargin, radius / 100);
    return fit == Fit::Safe ? radius + margin : radius - margin;
}

double outlineError(double radius) { return kMostBulge + 2 * (clearanceFor(radius, Fit::Safe) - radius); }

Area grownExtent(const Solid& solid, double radius) {
    // The polygon for a huge cylinder has too few sides to keep to the usual error.
    return solid.bounds().grown(radius + outlineError(radius) + solid.halfSize.x * 1e-5);
}

Polygon grownOutline(const Solid& solid, double radius, Fit fit) {
    const double margin = clearanceFor(radius, fit) + (solid.round ? solid.halfSize.x : 0);
    const Vec2 half = solid.round ? Vec2{} : solid.halfSize;
    const int steps = stepsInQuarter(margin);
    const double turn = std::numbers::pi / 2 / steps;
    // A safe outline has its sides on the arc's tangents, and a generous one its corners on the arc.
    const double spoke = fit == Fit::Safe ? margin / std::cos(turn / 2) : margin;
    const double first = fit == Fit::Safe ? 0.5 : 0;
    const auto count = static_cast<std::size_t>(fit == Fit::Safe || solid.round ? steps : steps + 1);

    Polygon outline(4 * count);
    const std::array<Vec2, 4> corners{half, Vec2{-half.x, half.z}, -half, Vec2{half.x, -half.z}};
    for (std::size_t step = 0; step < count; ++step) {
        const double angle = (first + static_cast<double>(step)) * turn;
        Vec2 offset = Vec2{std::cos(angle), std::sin(angle)} * spoke;
        for (std::size_t corner = 0; corner < corners.size(); ++corner, offset = rightOf(offset))
            outline[corner * count + step] = solid.toWorld(corners[corner] + offset);
    }
    return outline;
}

}  // namespace mazewright::analysis
