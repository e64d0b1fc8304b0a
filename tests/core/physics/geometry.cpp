#include "tests/core/physics/geometry.h"

#include <numbers>

namespace mazewright::test {
namespace {

double distanceToLine(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double share = from == to ? 0 : std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
    return distance(point, from + way * share);
}

}  // namespace

Vec3 Geometry::Shape::local(Vec3 point) const {
    const double x = point.x - centre.x;
    const double z = point.z - centre.z;
    return {x * cosine + z * sine, point.y - centre.y, z * cosine - x * sine};
}

double Geometry::Shape::distanceTo(Vec3 point) const {
    const Vec3 p = local(point);
    const double x = std::max((round ? length(onFloor(p)) : std::abs(p.x)) - half.x, 0.0);
    const double y = std::max(std::abs(p.y) - half.y, 0.0);
    const double z = round ? 0 : std::max(std::abs(p.z) - half.z, 0.0);
    return std::sqrt(x * x + y * y + z * z);
}

std::optional<double> Geometry::Shape::entry(Vec3 from, Vec3 to) const {
    const Vec3 start = local(from);
    const Vec3 way = local(to) - start;
    double first = 0;
    double last = 1;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        if (way.*axis == 0) {
            if (std::abs(start.*axis) > half.*axis) return std::nullopt;
            continue;
        }
        const double low = (-(half.*axis) - start.*axis) / way.*axis;
        const double high = (half.*axis - start.*axis) / way.*axis;
        first = std::max(first, std::min(low, high));
        last = std::min(last, std::max(low, high));
    }
    if (round) {
        const double a = dot(onFloor(way), onFloor(way));
        const double b = dot(onFloor(start), onFloor(way));
        const double c = dot(onFloor(start), onFloor(start)) - half.x * half.x;
        if (a == 0 ? c > 0 : b * b < a * c) return std::nullopt;
        if (a > 0) {
            first = std::max(first, (-b - std::sqrt(b * b - a * c)) / a);
            last = std::min(last, (-b + std::sqrt(b * b - a * c)) / a);
        }
    }
    return first <= last ? std::optional(first) : std::nullopt;
}

Geometry::Geometry(const Level& level) : rim_(level.maze.area()), cell_(level.maze.cell) {
    const Maze& maze = level.maze;
    const double thick = maze.wallThickness;
    forEachMark(maze, {{0, 0}, {maze.columns(), maze.rows()}}, [&](Site site, Mark mark) {
        const double height = maze.heightOf(mark);
        const Vec2 corner = maze.origin + Vec2{site.column * cell_, site.row * cell_};
        if (height == 0) return;
        if (site.layer == Layer::Block) add(corner + Vec2{cell_ / 2, cell_ / 2}, {cell_, height, cell_});
        if (site.layer == Layer::NorthEdge) add(corner + Vec2{cell_ / 2, 0}, {cell_ + thick, height, thick});
        if (site.layer == Layer::WestEdge) add(corner + Vec2{0, cell_ / 2}, {thick, height, cell_ + thick});
    });
    if (maze.ceiling) add(rim_.centre(), atHeight(rim_.size(), thick), maze.wallHeight);
    for (const Door& door : *level.doors)
        add(door.at, {door.width.value_or(cell_), maze.wallHeight, thick}, 0, door.facing);
    for (const Box& box : *level.boxes) add(box.at, box.size, box.elevation, box.facing);
    for (const Sprite& sprite : *level.sprites) {
        if (sprite.radius > 0) add(sprite.at, {2 * sprite.radius, sprite.height, 2 * sprite.radius}, 0, 0, true);
    }
}

void Geometry::add(Vec2 at, Vec3 size, double elevation, double facing, bool round) {
    const double angle = facing * std::numbers::pi / 180;
    shapes_.push_back({atHeight(at, elevation + size.y / 2), size / 2, std::sin(angle), std::cos(angle), round});
    reaches_.push_back(Area{at, at}.grown(length(onFloor(size)) / 2 + cell_));
}

template <class Visit>
void Geometry::forEachNear(Vec2 from, Vec2 to, Visit visit) const {
    const Area area = Area::between(from, to);
    const Shape* shape = shapes_.data();
    for (const Area& reach : reaches_) {
        if (reach.min.x <= area.max.x && area.min.x <= reach.max.x && reach.min.z <= area.max.z &&
            area.min.z <= reach.max.z)
            visit(*shape);
        ++shape;
    }
}

double Geometry::clearance(Vec3 point) const {
    double least = std::max(point.y, 0.0);
    forEachNear(onFloor(point), onFloor(point),
                [&](const Shape& shape) { least = std::min(least, shape.distanceTo(point)); });
    return least;
}

double Geometry::bodyClearance(Vec2 from, Vec2 to, double height) const {
    const Area area = Area::between(from, to);
    double least =
        std::min({area.min.x - rim_.min.x, area.min.z - rim_.min.z, rim_.max.x - area.max.x, rim_.max.z - area.max.z});
    forEachNear(from, to, [&](const Shape& shape) {
        if (shape.centre.y - shape.half.y >= height) return;
        const Vec3 start = atHeight(from, shape.centre.y);
        const Vec3 end = atHeight(to, shape.centre.y);
        const double ends = std::min(shape.distanceTo(start), shape.distanceTo(end));
        if (ends - distance(from, to) > least) return;
        least = std::min(least, shape.entry(start, end) ? 0 : ends);
        const auto toLine = [&](Vec2 point) {
            return distanceToLine(point, onFloor(shape.local(start)), onFloor(shape.local(end)));
        };
        const double x = shape.half.x;
        const double z = shape.half.z;
        least = shape.round ? std::min(least, toLine({}) - x)
                            : std::min({least, toLine({x, z}), toLine({x, -z}), toLine({-x, z}), toLine({-x, -z})});
    });
    return least;
}

std::optional<double> Geometry::entry(Vec3 from, Vec3 to) const {
    std::optional<double> first;
    if (to.y < 0) first = from.y / (from.y - to.y);
    forEachNear(onFloor(from), onFloor(to), [&](const Shape& shape) {
        if (const auto share = shape.entry(from, to); share && *share < first.value_or(2)) first = share;
    });
    return first;
}

Level clutteredLevel(Random& random, int side, Vec2 origin) {
    Level level;
    Maze& maze = level.maze;
    maze.reset(side, side);
    maze.origin = origin;
    maze.wallThickness = 0.05;
    maze.legend['L'].height = 1.2;
    maze.legend['F'].height = 0;
    for (const Layer layer : kLayers) {
        for (int index = 0; index < (side + 1) * (side + 1); ++index) {
            const Site site{layer, index % (side + 1), index / (side + 1)};
            if (maze.contains(site) && random.chance(layer == Layer::Block ? 0.08 : 0.2))
                maze.set(site, std::array{kPlain, kPlain, kPlain, 'L', 'F'}.at(std::size_t(random.below(5))));
        }
    }
    for (int count = 0; count < side * side / 6; ++count) {
        const Vec2 at = placeIn(random, maze.area());
        const Vec3 size{random.between(0.3, 3), random.between(0.3, 3), random.between(0.05, 1)};
        const double facing = random.between(0, 360);
        level.boxes.edit().push_back(boxAt(at, size, facing, count % 2 == 0 ? 0 : random.between(1.2, 2.6)));
    }
    for (int count = 0; count < side / 3; ++count) {
        Door& door = level.doors.edit().emplace_back();
        door.at = placeIn(random, maze.area());
        door.facing = random.between(0, 360);
        Sprite& sprite = level.sprites.edit().emplace_back();
        sprite.at = placeIn(random, maze.area());
        sprite.radius = count == 1 ? 0 : random.between(0.1, 0.6);
    }
    level.player.at = maze.area().centre();
    return level;
}

Box boxAt(Vec2 at, Vec3 size, double facing, double elevation) {
    Box box;
    box.at = at;
    box.size = size;
    box.facing = facing;
    box.elevation = elevation;
    return box;
}

Target targetAt(Vec2 at, double elevation, std::string id) {
    Target target;
    target.at = at;
    target.elevation = elevation;
    target.id = std::move(id);
    return target;
}

Vec2 placeIn(Random& random, const Area& area) {
    return {random.between(area.min.x, area.max.x), random.between(area.min.z, area.max.z)};
}

}  // namespace mazewright::test
