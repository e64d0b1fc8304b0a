#include "editor/draw/draw_list.h"

#include "core/physics/collision_world.h"

namespace mazewright {
namespace {

ShapePass passOf(const Paint& paint) {
    if (paint.throughWalls) return ShapePass::ThroughWalls;
    return (paint.opacity < 1 && !paint.dithered) || paint.finish > Finish::Glow ? ShapePass::SeeThrough
                                                                                 : ShapePass::Opaque;
}

}  // namespace

Basis Basis::looking(Vec3 origin, Aim aim, Vec3 scale) {
    const Vec3 forward = directionOf(aim);
    const Vec3 right = atHeight(rightOf(directionOf(aim.heading)), 0);
    return {origin, right * scale.x, cross(right, forward) * scale.y, forward * scale.z};
}

Basis Basis::leaning(Vec2 slope) const {
    const Vec3 uphill = atHeight(normalized(slope), 0);
    const Vec3 along = normalized(uphill + kUp * length(slope));
    const Vec3 normal = normalized(atHeight(-slope, 1));
    const auto turned = [&](Vec3 axis) {
        return axis + (along - uphill) * dot(axis, uphill) + (normal - kUp) * axis.y;
    };
    return {origin, turned(right), turned(up), turned(forward)};
}

void DrawList::add(Shape shape, const Basis& basis, Vec3 centre, Vec3 halfSize, const Paint& paint) {
    constexpr double kCoarseBeyond = 60;  // Radii from the eye.
    const Vec3 place = basis.at(centre);
    const std::array axes{basis.right * halfSize.x, basis.up * halfSize.y, basis.forward * -halfSize.z};
    const double radius = length(axes[0] + axes[1] + axes[2]);
    if (paint.opacity <= 0 || !inRange(place, radius)) return;
    if (shape == Shape::Sphere && distance(place, eye_) > radius * kCoarseBeyond) shape = Shape::CoarseSphere;
    shapes_[{passOf(paint), shape}].push_back({place, axes, paint});
}

void DrawList::ball(Vec3 centre, double radius, const Paint& paint) {
    add(Shape::Sphere, {centre}, {}, {radius, radius, radius}, paint);
}

void DrawList::rod(Vec3 from, Vec3 to, double radius, const Paint& paint, Shape shape) {
    if (from == to) return;
    const Basis along = Basis::looking(mix(from, to, 0.5), aimOf(to - from));
    add(shape, {along.origin, along.right, along.forward, -along.up}, {}, {radius, distance(from, to) / 2, radius},
        paint);
}

void DrawList::line(Vec3 from, Vec3 to, const Paint& paint) {
    constexpr double kHalfAngle = 0.0012;  // Radians.
    rod(from, to, std::min(distance(from, eye_), distance(to, eye_)) * kHalfAngle, paint, Shape::Cube);
}

void DrawList::disc(Vec3 at, double radius, const Paint& paint, Vec3 normal) {
    add(Shape::Plate, Basis{at}.leaning(onFloor(normal) / -normal.y), {}, {radius, 1e-3, radius}, paint);
}

void DrawList::shadow(Vec3 centre, double radius) {
    constexpr double kFarthest = 30;  // Metres down.
    if (!inRange(centre, radius + kFarthest)) return;
    Cell cell = maze_->cellAt(onFloor(centre), storeyAt(*maze_, centre));
    while (cell.storey > 0 && !floorHeight(*maze_, cell)) --cell.storey;
    std::optional<double> ground = floorHeight(*maze_, cell);
    Vec3 normal = kUp;
    if (world_ != nullptr) {
        const std::optional<Hit> hit = world_->castRay(centre + kUp * 0.01, centre - kUp * kFarthest);
        if (hit && hit->normal.y > 0.3) std::tie(ground, normal) = std::pair(hit->position.y, hit->normal);
    }
    if (!ground) return;
    const double lift = std::max(centre.y - *ground - radius, 0.0);
    disc(atHeight(onFloor(centre), *ground), radius * 1.5 + lift * 0.06,
         {0x000000, 0.5 / (1 + lift * 0.3), Finish::SoftDisc}, normal);
}

void DrawList::fill(const Solid& solid, const Paint& paint) {
    const Basis basis =
        Basis::looking(atHeight(solid.centre, (solid.bottom + solid.top) / 2), {headingOf(solid.forward), 0});
    add(solid.round    ? Shape::Cylinder
        : solid.sloped ? Shape::Wedge
                       : Shape::Cube,
        basis, {}, atHeight(solid.halfSize, (solid.top - solid.bottom) / 2), paint);
}

void DrawList::wire(const Solid& solid, const Paint& paint) {
    const std::size_t count = solid.round ? 20 : 4;
    const auto corners = solid.corners();
    const auto corner = [&](std::size_t index) {
        if (!solid.round) return corners[index % count];
        return solid.centre +
               directionOf(360.0 * static_cast<double>(index) / static_cast<double>(count)) * solid.halfSize.x;
    };
    const auto top = [&](std::size_t index) { return atHeight(corner(index), solid.topUnder(corner(index))); };
    for (std::size_t index = 0; index < count; ++index) {
        line(atHeight(corner(index), solid.bottom), atHeight(corner(index + 1), solid.bottom), paint);
        line(top(index), top(index + 1), paint);
        if (index % (count / 4) == 0) line(atHeight(corner(index), solid.bottom), top(index), paint);
    }
}

void DrawList::sprite(const std::string& sheet, const SpriteCard& card) {
    if (inRange(card.foot, card.height * 2)) sprites_[sheet].push_back(card);
}

}  // namespace mazewright
