#include "core/physics/solid_cast.h"

#include <limits>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/NarrowPhaseCollision/btSubSimplexConvexCast.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <LinearMath/btAabbUtil2.h>

namespace mazewright {
namespace {

// All in metres.
constexpr double kTouching = 1e-11;
constexpr double kGrazing = 1e-9;    // A sphere that would dip no deeper than this passes.
constexpr double kRayRadius = 1e-7;  // Gives a ray a normal at an edge, and keeps it out of seams.

struct Gap {
    double width = 0;
    Vec3 normal;
};

/// A solid about its own middle and axes, where precision does not depend on the distance from the origin.
struct Prism {
    Vec3 half;
    bool round = false;
    bool sloped = false;  ///< A wedge, which is highest toward -z.

    Gap sideGap(Vec2 place) const {
        if (round) return {length(place) - half.x, place == Vec2{} ? Vec3{1, 0, 0} : atHeight(normalized(place), 0)};
        const Gap alongX{std::abs(place.x) - half.x, {std::copysign(1.0, place.x), 0, 0}};
        const Gap alongZ{std::abs(place.z) - half.z, {0, 0, std::copysign(1.0, place.z)}};
        return joined(alongX, alongZ);
    }
    /// To the triangle that a wedge shows from its side.
    Gap profileGap(Vec3 place) const {
        const Vec3 point{0, place.y, place.z};
        const std::array<Vec3, 3> corners{{{0, -half.y, half.z}, {0, half.y, -half.z}, {0, -half.y, -half.z}}};
        const std::array<Vec3, 3> normals{{normalized(Vec3{0, half.z, half.y}), {0, 0, -1}, {0, -1, 0}}};
        Gap deepest{-std::numeric_limits<double>::infinity(), {}};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Vec3 edge = corners[(side + 1) % corners.size()] - corners[side];
            const Gap face{dot(point - corners[side], normals[side]), normals[side]};
            const double along = dot(point - corners[side], edge);
            if (face.width > 0 && along >= 0 && along <= dot(edge, edge)) return face;
            if (face.width > deepest.width) deepest = face;
        }
        if (deepest.width <= 0) return deepest;
        const Vec3 away = point - std::ranges::min(corners, {}, [&](Vec3 corner) { return distance(corner, point); });
        return {length(away), normalized(away)};
    }

    Gap gap(Vec3 place) const {
        if (sloped) return joined({std::abs(place.x) - half.x, {std::copysign(1.0, place.x), 0, 0}}, profileGap(place));
        return joined(sideGap(onFloor(place)), {std::abs(place.y) - half.y, {0, std::copysign(1.0, place.y), 0}});
    }
    /// The gap to the intersection of two shapes whose normals are at right angles.
    static Gap joined(const Gap& a, const Gap& b) {
        if (a.width <= 0 || b.width <= 0) return a.width > b.width ? a : b;
        const Vec3 away = a.normal * a.width + b.normal * b.width;
        const double width = length(away);
        return {width, away / width};
    }
};

Prism prismOf(const Solid& solid) {
    return {atHeight(solid.halfSize, (solid.top - solid.bottom) / 2), solid.round, solid.sloped};
}

Vec3 withinPrism(const Solid& solid, Vec3 place) {
    return atHeight(solid.toLocal(onFloor(place)), place.y - (solid.bottom + solid.top) / 2);
}

std::optional<double> bulletCast(btConvexInternalShape&& shape, Vec3 from, Vec3 to, double radius) {
    shape.setMargin(0);  // A margin rounds the corners off.
    const btSphereShape sphere(radius);
    btVoronoiSimplexSolver simplex;
    btSubsimplexConvexCast cast(&sphere, &shape, &simplex);
    btConvexCast::CastResult result;
    result.m_subSimplexCastEpsilon = 1e-6;
    result.m_subSimplexCastMaxIterations = 4;
    result.m_allowedPenetration = -1;  // Otherwise a cast that starts almost in touch counts as a miss.
    const auto placed = [](Vec3 at) { return btTransform(btMatrix3x3::getIdentity(), {at.x, at.y, at.z}); };
    if (!cast.calcTimeOfImpact(placed(from), placed(to), placed({}), placed({}), result)) return std::nullopt;
    return result.m_fraction;
}

/// Where a point enters a box that has grown by a ray's radius.
std::optional<double> bulletRay(Vec3 half, Vec3 from, Vec3 to) {
    const btVector3 corner(half.x + kRayRadius, half.y + kRayRadius, half.z + kRayRadius);
    btScalar fraction = 1;
    btVector3 normal;
    if (!btRayAabb({from.x, from.y, from.z}, {to.x, to.y, to.z}, -corner, corner, fraction, normal))
        return std::nullopt;
    return fraction;
}

/// Bullet advances from one separating plane to the next, so a miss is certain and a fraction is never too late.
std::optional<double> roughFraction(const Prism& prism, Vec3 from, Vec3 to, double radius, bool isRay) {
    if (prism.sloped) return 0;  // Bullet has no wedge, and a hull would have to be built for each cast.
    if (isRay && !prism.round) return bulletRay(prism.half, from, to);
    const btVector3 half(prism.half.x, prism.half.y, prism.half.z);
    return prism.round ? bulletCast(btCylinderShape(half), from, to, radius)
                       : bulletCast(btBoxShape(half), from, to, radius);
}

/// Newton's method on the gap. That is convex along the move, so no step passes the first contact.
std::optional<Touch> polished(const Prism& prism, Vec3 from, Vec3 move, double radius, double fraction) {
    constexpr int kMostSteps = 60;
    for (int steps = 0; fraction <= 1; ++steps) {
        const Gap gap = prism.gap(from + move * fraction);
        const double closing = -dot(gap.normal, move);
        if (closing <= kTouching) break;
        if (gap.width - radius <= kTouching || steps == kMostSteps) return Touch{fraction, gap.normal};
        fraction += (gap.width - radius) / closing;
    }
    return std::nullopt;
}

std::optional<Touch> firstTouch(const Solid& solid, Vec3 from, Vec3 to, double radius, double limit, bool isRay) {
    const Prism prism = prismOf(solid);
    const Vec3 start = withinPrism(solid, from);
    const Vec3 end = withinPrism(solid, to);
    const double core = std::max(radius - kGrazing, kRayRadius);

    // Most solids near a move lie wholly behind the tangent plane at their nearest point.
    const Gap gap = prism.gap(start);
    const double closing = dot(gap.normal, start - end);
    if (closing <= kTouching || gap.width - core > closing * limit + kGrazing) return std::nullopt;

    const std::optional<double> rough = gap.width <= core ? 0.0 : roughFraction(prism, start, end, core, isRay);
    if (!rough) return std::nullopt;
    const std::optional<Touch> touch = polished(prism, start, end - start, core, *rough);
    if (!touch || touch->fraction > limit) return std::nullopt;
    const Vec2 level = rightOf(solid.forward) * touch->normal.x - solid.forward * touch->normal.z;
    return Touch{touch->fraction, atHeight(level, touch->normal.y)};
}

}  // namespace

std::optional<Touch> castAgainst(const Solid& solid, Vec3 from, Vec3 to, double radius, double limit) {
    return firstTouch(solid, from, to, radius, limit, false);
}

std::optional<Touch> castRayAgainst(const Solid& solid, Vec3 from, Vec3 to, double limit) {
    return firstTouch(solid, from, to, 0, limit, true);
}

double signedDistance(const Solid& solid, Vec3 place) { return prismOf(solid).gap(withinPrism(solid, place)).width; }

Solid partAbove(Solid solid, double height) {
    if (!solid.sloped || height <= solid.bottom) return solid;
    const double kept = solid.halfSize.z * (solid.top - height) / (solid.top - solid.bottom);
    solid.centre = solid.centre + solid.forward * (solid.halfSize.z - kept);
    solid.halfSize.z = kept;
    solid.bottom = height;
    return solid;
}

Solid sidesOf(Solid solid, double height, double radius) {
    const double half = solid.halfSize.x + solid.halfSize.z + radius;
    solid.top = height + half;
    solid.bottom = height - half;
    solid.sloped = false;
    return solid;
}

LineSpan spanOver(const Solid& solid, Vec2 from, Vec2 move, double radius) {
    constexpr LineSpan kWhole{-0.5, 2};
    constexpr LineSpan kNone{2, -1};
    const Vec2 start = solid.toLocal(from);
    const Vec2 way{dot(move, rightOf(solid.forward)), -dot(move, solid.forward)};
    const auto inBox = [&](Vec2 half) {
        LineSpan span = kWhole;
        span.clip(start.x, way.x, -half.x, half.x);
        span.clip(start.z, way.z, -half.z, half.z);
        return span;
    };
    const auto inCircle = [&](Vec2 centre, double size) {
        if (way == Vec2{}) return distance(start, centre) < size ? kWhole : kNone;
        const double middle = dot(centre - start, way) / dot(way, way);
        const double aside = distance(start + way * middle, centre);
        if (aside >= size) return kNone;
        const double half = std::sqrt((size - aside) * (size + aside)) / length(way);
        return LineSpan{std::max(middle - half, kWhole.first), std::min(middle + half, kWhole.last)};
    };
    const Vec2 half = solid.halfSize;
    if (solid.round) return inCircle({}, half.x + radius);

    // A box with rounded corners: two boxes and four circles.
    LineSpan span = kNone;
    const auto add = [&](LineSpan part) {
        if (!part.empty()) span = {std::min(span.first, part.first), std::max(span.last, part.last)};
    };
    // Most of the time it is over a floor from start to end.
    const Area inner{-half, half};
    if (inner.contains(start + way * kWhole.first) && inner.contains(start + way * kWhole.last)) return kWhole;
    const LineSpan square = inBox(half + Vec2{radius, radius});
    if (square.empty()) return kNone;
    add(inBox(half + Vec2{radius, 0}));
    add(inBox(half + Vec2{0, radius}));
    if (span.first == square.first && span.last == square.last) return span;
    const Area reach =
        Area::between(start + way * kWhole.first, start + way * kWhole.last).grown(radius + kBoundsSlack);
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.z}, Vec2{-half.x, half.z}}) {
        if (reach.contains(corner)) add(inCircle(corner, radius));
    }
    return span;
}

}  // namespace mazewright
