#pragma once

#include <optional>
#include <vector>

#include "core/level/solid.h"

namespace mazewright::analysis {

/// Convex, and clockwise on the plan.
using Polygon = std::vector<Vec2>;

/// Above 0 when `b` points to the right of `a`.
constexpr double sideOf(Vec2 a, Vec2 b) { return dot(rightOf(a), b); }

Polygon polygonOf(const Area& area);
double areaOf(const Polygon& polygon);
/// The centre of its area.
Vec2 middleOf(const Polygon& polygon);

Vec2 nearestOnLine(Vec2 from, Vec2 to, Vec2 place);
/// A place inside is its own answer.
Vec2 nearestIn(const Polygon& polygon, Vec2 place);
/// Its border counts.
bool encloses(const Polygon& polygon, Vec2 place);
double distanceBetween(const Polygon& polygon, Vec2 from, Vec2 to);

/// A polygon that is made ready to cut others.
class Knife {
public:
    struct Edge {
        Vec2 from;
        Vec2 inward;  ///< A unit vector.
        float lengthSquared = 0;
        std::size_t number = 0;
    };

    explicit Knife(const Polygon& outline);

    /// The part of `whole` that lies in it, or nothing. Unless that is nothing, the rest is added to `outside`.
    Polygon cutOut(Polygon whole, std::vector<Polygon>* outside = nullptr) const;
    /// Whether a place is inside each edge, or less than `slack` metres outside.
    bool covers(Vec2 place, double slack) const;

private:
    std::vector<Edge> edges_;
};

inline Polygon cutOut(Polygon whole, const Polygon& knife, std::vector<Polygon>* outside = nullptr) {
    return Knife(knife).cutOut(std::move(whole), outside);
}

/// A stretch of border, or one point, through which a way leads.
struct Portal {
    Vec2 middle;
    Vec2 half = {};  ///< From the middle to one end.
};

/// The stretch of border that two polygons share.
std::optional<Portal> sharedBorder(const Polygon& a, const Polygon& b);

/// The side to which straight sides err from the round ones that they stand for.
enum class Fit {
    Safe,     ///< They leave only floor on which a body fits: what is found there can be done.
    Generous  ///< They leave all the floor on which it fits: what is not found there cannot be done.
};

/// The room that the centre of a disc keeps from a flat side.
double clearanceFor(double radius, Fit fit);
/// The most by which an outline differs from the true one, in metres.
double outlineError(double radius);
/// The places where the centre of a disc cannot be for a solid.
Polygon grownOutline(const Solid& solid, double radius, Fit fit);
/// An area that holds that outline, for either fit.
Area grownExtent(const Solid& solid, double radius);

}  // namespace mazewright::analysis
