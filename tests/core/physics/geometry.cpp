#include "tests/core/physics/geometry.h"

#include <numbers>

namespace mazewright::test {
namespace {

double distanceToLine(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double share = from == to ? 0 : std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
    return distance(point, from + way * share);
}

std::optional<double> floorAt(const Maze& maze, int column, int row, int storey) {
    if (column < 0 || row < 0 || column >= maze.columns() || row >= maze.rows())
        return storey == 0 ? std::optional(0.0) : std::nullopt;
    const char mark = maze.at({Layer::Floor, column, row, storey});
    if (mark == '_') return std::nullopt;
    const std::size_t up = std::string_view(".123456789abcdefghijklmnopqrstuvwxyz").find(mark);
    return maze.elevationOf(storey) + maze.rise * (up != std::string_view::npos ? double(up) : '@' - mark);
}

double slabBottom(const Maze& maze, int storey, double floor) {
    return storey == 0 ? -100 : std::min(floor, maze.elevationOf(storey)) - maze.slab;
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
    if (wedge && p.y * half.z + p.z * half.y > 0)
        return std::hypot(x, distanceToLine({p.z, p.y}, {half.z, -half.y}, {-half.z, half.y}));
    const double y = std::max(std::abs(p.y) - half.y, 0.0);
    const double z = round ? 0 : std::max(std::abs(p.z) - half.z, 0.0);
    return std::sqrt(x * x + y * y + z * z);
}

std::optional<double> Geometry::Shape::topUnder(Vec2 at, double radius) const {
    Shape footprint = *this;
    footprint.wedge = false;
    if (footprint.distanceTo(atHeight(at, centre.y)) >= radius) return std::nullopt;
    if (!wedge) return centre.y + half.y;
    const Vec3 p = local(atHeight(at, 0));
    const double aside = std::max(std::abs(p.x) - half.x, 0.0);
    return centre.y - half.y * std::max(p.z - std::sqrt(radius * radius - aside * aside), -half.z) / half.z;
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
    if (wedge) {
        const double above = start.y * half.z + start.z * half.y;
        const double rising = way.y * half.z + way.z * half.y;
        if (rising == 0 && above > 0) return std::nullopt;
        if (rising < 0) first = std::max(first, -above / rising);
        if (rising > 0) last = std::min(last, -above / rising);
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

Geometry::Geometry(const Level& level)
    : rim_(level.maze.area()), cell_(level.maze.cell), levelGround_(level.maze.isLevel(0)) {
    const Maze& maze = level.maze;
    const double thick = maze.wallThickness;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) addStorey(maze, storey);
    if (maze.ceiling)
        add(rim_.centre(), atHeight(rim_.size(), thick), maze.elevationOf(maze.storeyCount() - 1) + maze.wallHeight);
    const auto base = [&](const Placed& thing) {
        const Vec2 cells = (thing.at - maze.origin) / cell_;
        return floorAt(maze, int(std::floor(cells.x)), int(std::floor(cells.z)), thing.storey)
            .value_or(maze.elevationOf(thing.storey));
    };
    for (const Door& door : *level.doors)
        add(door.at, {door.width.value_or(cell_), maze.wallHeight, thick}, 0, door.facing);
    for (const Box& box : *level.boxes) add(box.at, box.size, base(box) + box.elevation, box.facing);
    for (const Ramp& ramp : *level.ramps) {
        add(ramp.at, ramp.size, base(ramp) + ramp.elevation, ramp.facing);
        shapes_.back().wedge = true;
    }
    for (const Sprite& sprite : *level.sprites) {
        if (sprite.radius > 0)
            add(sprite.at, {2 * sprite.radius, sprite.height, 2 * sprite.radius}, base(sprite), 0, true);
    }
}

void Geometry::addStorey(const Maze& maze, int storey) {
    const double thick = maze.wallThickness;
    forEachCell({{-1, -1}, {maze.columns(), maze.rows()}}, [&](Cell cell) {
        const std::optional<double> top = floorAt(maze, cell.column, cell.row, storey);
        if (!top || (storey == 0 && levelGround_)) return;
        const double bottom = slabBottom(maze, storey, *top);
        add(maze.centreOf(cell), {cell_, *top - bottom, cell_}, bottom);
    });
    forEachMark(maze, {{0, 0, storey}, {maze.columns(), maze.rows()}}, [&](Site site, Mark mark) {
        if (maze.heightOf(mark) == 0) return;
        const int west = site.layer == Layer::WestEdge ? 1 : 0;
        const int north = site.layer == Layer::NorthEdge ? 1 : 0;
        const auto floorsOn = [&](int number) {
            std::vector<double> floors;
            for (const int back : {0, 1}) {
                if (const auto floor = floorAt(maze, site.column - west * back, site.row - north * back, number))
                    floors.push_back(*floor);
            }
            return floors;
        };
        std::vector<double> beside = floorsOn(storey);
        const bool hidesSlab = storey > 0 && site.layer != Layer::Block && beside.size() < 2;
        if (beside.empty()) beside = {maze.elevationOf(storey)};
        const double bottom = hidesSlab ? slabBottom(maze, storey, beside[0]) : std::ranges::min(beside);
        double top = std::ranges::max(beside) + maze.heightOf(mark);
        for (int above = storey + 1; above < maze.storeyCount(); ++above) {
            for (const double floor : floorsOn(above)) {
                if (floor > bottom) top = std::min(top, slabBottom(maze, above, floor));
            }
        }
        if (top <= bottom) return;
        const Vec2 centre = maze.centreOf({site.column, site.row}) - Vec2{west * cell_ / 2, north * cell_ / 2};
        add(centre,
            {west == 1 ? thick : cell_ + north * thick, top - bottom, north == 1 ? thick : cell_ + west * thick},
            bottom);
    });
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
    double least = levelGround_ || !rim_.contains(onFloor(point)) ? std::max(point.y, 0.0) : cell_;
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

bool Geometry::holdsBody(Vec3 feet, double radius, double height, double depth) const {
    bool holds = !rim_.grown(depth - radius).contains(onFloor(feet)) || (levelGround_ && feet.y < -depth);
    forEachNear(onFloor(feet), onFloor(feet), [&](const Shape& shape) {
        const std::optional<double> top = shape.topUnder(onFloor(feet), radius - depth);
        holds = holds || (top && *top > feet.y + depth && shape.centre.y - shape.half.y < feet.y + height - depth);
    });
    return holds;
}

double Geometry::topUnder(Vec3 feet, double radius) const {
    double highest = levelGround_ ? 0 : -1e9;
    forEachNear(onFloor(feet), onFloor(feet), [&](const Shape& shape) {
        const std::optional<double> top = shape.topUnder(onFloor(feet), radius);
        if (top && *top < feet.y + 0.05) highest = std::max(highest, *top);
    });
    return highest;
}

std::optional<double> Geometry::entry(Vec3 from, Vec3 to) const {
    std::optional<double> first;
    if (to.y < 0 && levelGround_) first = from.y / (from.y - to.y);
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

Level hillyLevel(Random& random, int side, Vec2 origin) {
    Level level = clutteredLevel(random, side, origin);
    level.doors.edit().clear();
    Maze& maze = level.maze;
    for (int storey = 0; storey < 3; ++storey) {
        if (storey > 0) maze.insertStorey(storey, maze.blankStorey());
        forEachCell({{0, 0, storey}, {side - 1, side - 1}}, [&](Cell cell) {
            const auto siteOf = [&](Layer layer) { return Site{layer, cell.column, cell.row, storey}; };
            const bool isHole = random.chance(storey == 0 ? 0.01 : 0.25);
            maze.set(siteOf(Layer::Floor), isHole ? '_' : "....111225AAB"[random.below(13)]);
            for (const Layer edge : {Layer::NorthEdge, Layer::WestEdge}) {
                if (storey > 0 && random.chance(0.12)) maze.set(siteOf(edge), random.chance(0.5) ? kPlain : 'L');
            }
        });
    }
    for (Box& box : level.boxes.edit()) box.storey = random.below(3);
    for (int count = 0; count < side * side / 2; ++count) {
        const Vec2 at = placeIn(random, maze.area());
        const Vec3 size{random.between(0.5, 3), random.between(0.2, 2.5), random.between(0.8, 4)};
        const double facing = count % 2 == 0 ? 90.0 * random.below(4) : random.between(0, 360);
        level.ramps.edit().push_back(rampAt(at, size, facing, count % 7 == 0 ? random.between(-0.5, 2) : 0));
        level.ramps.edit().back().storey = count % 3;
    }
    level.player.storey = random.below(3);
    return level;
}

template <class Kind>
static Kind builtAt(Vec2 at, Vec3 size, double facing, double elevation) {
    Kind built;
    built.at = at;
    built.size = size;
    built.facing = facing;
    built.elevation = elevation;
    return built;
}

Ramp rampAt(Vec2 at, Vec3 size, double facing, double elevation) { return builtAt<Ramp>(at, size, facing, elevation); }

Box boxAt(Vec2 at, Vec3 size, double facing, double elevation) { return builtAt<Box>(at, size, facing, elevation); }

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
