#include "core/physics/collision_world.h"

#include <utility>

#include "core/base/budget.h"
#include "core/level/ceiling.h"
#include "core/physics/clearing.h"
#include "core/physics/entity_trees.h"
#include "core/physics/first_hit.h"
#include "core/physics/site_chunks.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr std::size_t kUsualColumn = 6;  // Solids.

/// A sphere's move; or, with a height, the level move of a body's feet.
struct Query {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    std::optional<double> bodyHeight;
    DoorOpenings doors;
    bool atAllHeights = false;
    HeightRange within = kAllHeights;  ///< Solids that lie wholly outside it are left out.
    bool isRay = false;

    Vec3 at(double fraction) const { return mix(from, to, fraction); }
    Vec3 halfSize() const { return {radius, atAllHeights ? kAllHeights.high : bodyHeight.value_or(radius), radius}; }

    /// What the query's sphere has to be tried against. A body meets only the sides of what is within its height.
    std::optional<Solid> obstacle(const Solid& solid) const {
        if (solid.top <= solid.bottom || solid.halfSize.x <= 0) return std::nullopt;
        if (solid.top < within.low || solid.bottom > within.high) return std::nullopt;
        if (!bodyHeight || atAllHeights) return solid;
        if (solid.top <= from.y + kLevelSlack || solid.bottom >= from.y + *bodyHeight - kOverlapDepth)
            return std::nullopt;
        return sidesOf(partAbove(solid, from.y + kLevelSlack), from.y, radius);
    }
};

/// The ground round the maze, as far as it walls in a pit at the rim.
std::array<Solid, 4> bordersOf(const Maze& maze) {
    const Vec2 centre = maze.area().centre();
    const Vec2 half = maze.area().size() / 2;
    const double width = maze.cell;
    const auto border = [&](Vec2 offset, Vec2 halfSize) {
        return Solid{centre + offset, halfSize, groundBottomOf(maze), 0};
    };
    return {border({0, -half.z - width}, {half.x + width, width}), border({0, half.z + width}, {half.x + width, width}),
            border({-half.x - width, 0}, {width, half.z + width}),
            border({half.x + width, 0}, {width, half.z + width})};
}

Solid planeOf(const Maze& maze) { return {maze.area().centre(), maze.area().size() / 2, groundBottomOf(maze), 0}; }

Bounds boundsOfSites(const Maze& maze) {
    const Area area = maze.area().grown(maze.wallThickness);
    return {atHeight(area.min, kAllHeights.low), atHeight(area.max, topOf(maze))};
}

Surface surfaceOf(Site site) { return site.layer == Layer::Floor ? Surface::Floor : Surface::Site; }

}  // namespace

struct CollisionWorld::Parts {
    Level level;
    const Budget* budget = nullptr;
    SiteChunks chunks{level.maze, budget};
    Bounds allSites = boundsOfSites(level.maze);
    bool hasPlane =
        level.maze.isLevel(0);  ///< Whether the ground is the plane at height 0, and not a solid for each cell.
    Gait gait = gaitOf(level);
    std::optional<SolidTree> solids = {};
    std::optional<BoundsTree> targets = {};
    std::optional<FittingTree> fittings = {};
    Clearing clearing = {};

    bool isOverPlane(Vec3 point) const { return hasPlane || !level.maze.area().contains(onFloor(point)); }

    /// Whether the cells round a move are few enough to be taken all together.
    bool isSmall(const Area& area) const { return std::max(area.size().x, area.size().z) <= level.maze.cell * 0.75; }

    void spend(std::size_t steps) const {
        if (budget != nullptr) budget->spend(steps);
    }

    /// Calls `visit(solid, hit)`, with the hit naming the solid, for all that a query may meet before `limit()`.
    template <class Visit, class Limit>
    void forEachObstacle(const Query& query, Visit visit, Limit limit) {
        const auto offer = [&](const Solid& solid, Surface surface, Site site = {}, Part part = Part::Maze,
                               std::size_t index = 0) {
            spend(1);
            if (const std::optional<Solid> obstacle = query.obstacle(solid))
                visit(*obstacle, Hit{0, {}, {}, surface, site, part, index});
        };
        spend(1);
        const Maze& maze = level.maze;
        if (hasOneCeiling(maze)) {
            Solid ceiling = ceilingOf(maze);
            // A body that is taller than the walls still walks on the top storey's height 0.
            const double lift = std::max(query.bodyHeight.value_or(0) - maze.wallHeight, 0.0);
            ceiling.bottom += lift;
            ceiling.top += lift;
            offer(ceiling, Surface::Ceiling);
        }
        if (!query.bodyHeight && !hasPlane) {
            for (const Solid& border : bordersOf(maze)) offer(border, Surface::Floor);
        }
        forEachSiteNear(query, limit,
                        [&](const SiteChunks::Entry& entry) { offer(entry.solid, surfaceOf(entry.site), entry.site); });
        forEachSolidNear(query, limit(), offer);
    }

    template <class Limit, class Visit>
    void forEachSiteNear(const Query& query, Limit limit, Visit visit) {
        const Area area = Area::between(onFloor(query.from), onFloor(query.to)).grown(query.radius + kSkin);
        if (query.atAllHeights && isSmall(area)) {
            return chunks.forEachNear(level.maze, area, [&](const SiteChunks::Entry& entry) {
                if (entry.solid.bounds().overlaps(area)) visit(entry);
            });
        }
        const MovingBox box(query.from, query.to, query.halfSize());
        const LineSpan time = box.whileIn(allSites, {0, limit()});
        if (!time.empty()) chunks.forEachAlong(level.maze, box, time, limit, visit);
    }

    template <class Offer>
    void forEachSolidNear(const Query& query, double limit, Offer offer) {
        if (!solids) solids = solidTreeOf(level);
        if (solids->entries.empty()) return;
        for (const std::size_t nearby : solids->tree.along(query.from, query.at(limit), query.halfSize())) {
            const auto& [shut, part, index] = solids->entries[nearby];
            const double opening = part == partOf<Door>() && index < query.doors.size() ? query.doors[index] : 0;
            // A body does not step or jump over a door that is on its way down.
            const bool hasMoved = query.bodyHeight ? opening >= 1 : opening != 0;
            offer(hasMoved ? solidOf(level.maze, (*level.doors)[index], opening) : shut, Surface::Entity, {}, part,
                  index);
        }
    }

    /// Moves the clearing to a body's move. False for one that is long, or comes to the rim.
    bool survey(const Area& move, double feet, BodyShape body) {
        const Maze& maze = level.maze;
        const Area inner = maze.area().grown(-body.radius - kBoundsSlack);
        if (!inner.contains(move.min) || !inner.contains(move.max) || !isSmall(move)) return false;
        const Area around = move.grown(maze.cell / 3);
        // It serves nothing until it is complete, as the budget may end the work.
        Clearing next = std::exchange(clearing, {});
        next.reset({inner.nearest(around.min), inner.nearest(around.max)}, feet, body);
        if (hasPlane) next.add(planeOf(maze));
        if (hasOneCeiling(maze) && ceilingOf(maze).bottom < feet + body.height) next.addObstacle(maze.area());
        const Area area = next.surroundings();
        chunks.forEachNear(maze, area, [&](const SiteChunks::Entry& entry) { next.add(entry.solid); });
        if (!solids) solids = solidTreeOf(level);
        const Vec3 centre = atHeight(area.centre(), 0);
        for (const std::size_t index :
             solids->tree.along(centre, centre, atHeight(area.size() / 2, kAllHeights.high))) {
            const SolidTree::Entry& entry = solids->entries[index];
            spend(1);
            // A door may be at any height.
            entry.part == partOf<Door>() ? next.addObstacle(entry.solid.bounds()) : next.add(entry.solid);
        }
        clearing = std::move(next);
        return true;
    }

    std::optional<Hit> sweep(const Query& query, FirstHit first) {
        const auto cast = [&](const Solid& solid, Hit hit) {
            if (const auto touch = query.isRay
                                       ? castRayAgainst(solid, query.from, query.to, first.limit())
                                       : castAgainst(solid, query.from, query.to, query.radius, first.limit())) {
                hit.fraction = touch->fraction;
                hit.normal = touch->normal;
                first.offer(hit);
            }
        };
        forEachObstacle(query, cast, [&] { return first.limit(); });
        if (first.hit) first.hit->position = query.at(first.hit->fraction);
        return first.hit;
    }

    std::optional<Hit> sweepOverGround(const Query& query) {
        FirstHit first;
        const std::optional<Hit> ground = planeHit(query.from, query.to, query.radius, {}, kUp, Surface::Floor);
        if (ground && isOverPlane(query.at(ground->fraction))) first.offer(ground);
        return sweep(query, first);
    }

    bool overlaps(const Query& query) {
        bool found = false;
        const auto measure = [&](const Solid& solid, const Hit& /*name*/) {
            found = found || signedDistance(solid, query.from) < query.radius - kOverlapDepth;
        };
        forEachObstacle(query, measure, [] { return 1.0; });
        return found;
    }
};

CollisionWorld::CollisionWorld(Level level, const Budget* budget)
    : parts_(std::make_unique<Parts>(Parts{std::move(level), budget})) {}
CollisionWorld::~CollisionWorld() = default;
CollisionWorld::CollisionWorld(CollisionWorld&&) noexcept = default;
CollisionWorld& CollisionWorld::operator=(CollisionWorld&&) noexcept = default;

const Level& CollisionWorld::level() const { return parts_->level; }

const Gait& CollisionWorld::gait() const { return parts_->gait; }

void CollisionWorld::update(const Level& level, const Patch& patch) {
    const Damage damage = damageOf(patch);
    if (damage.wholeMaze || level.maze.isLevel(0) != parts_->hasPlane ||
        level.maze.hasOwnCeilings() != parts_->level.maze.hasOwnCeilings())
        parts_->chunks = SiteChunks(level.maze, parts_->budget);
    for (const Chunk chunk : damage.chunks) parts_->chunks.drop(chunk);
    const bool groundMoved = damage.wholeMaze || damage.floors;
    if (groundMoved || damage.solidEntities) parts_->solids.reset();
    if (groundMoved || !level.targets.sharesWith(parts_->level.targets)) parts_->targets.reset();
    if (damage.entities || damage.wholeMaze) parts_->fittings.reset();
    parts_->allSites = boundsOfSites(level.maze);
    parts_->hasPlane = level.maze.isLevel(0);
    parts_->gait = gaitOf(level);
    parts_->clearing = {};
    parts_->level = level;
}

std::optional<Hit> CollisionWorld::castRay(Vec3 from, Vec3 to, DoorOpenings doors) const {
    return parts_->sweepOverGround({.from = from, .to = to, .bodyHeight = {}, .doors = doors, .isRay = true});
}

std::optional<Hit> CollisionWorld::sweepSphere(Vec3 from, Vec3 to, double radius, DoorOpenings doors) const {
    return parts_->sweepOverGround({from, to, radius, std::nullopt, doors});
}

std::optional<Hit> CollisionWorld::sweepFeet(Vec3 from, Vec2 to, BodyShape body, DoorOpenings doors) const {
    const Query query{from, atHeight(to, from.y), body.radius, body.height, doors};
    FirstHit first;
    first.offerRim(level().maze.area(), query.from, query.to, body.radius);
    return parts_->sweep(query, first);
}

bool CollisionWorld::sphereOverlaps(Vec3 centre, double radius, DoorOpenings doors) const {
    return (centre.y < radius - kOverlapDepth && parts_->isOverPlane(centre)) ||
           parts_->overlaps({centre, centre, radius, std::nullopt, doors});
}

bool CollisionWorld::bodyOverlapsAt(Vec3 feet, BodyShape body, DoorOpenings doors) const {
    return !level().maze.area().grown(kOverlapDepth - body.radius).contains(onFloor(feet)) ||
           (feet.y < -kLevelSlack && parts_->hasPlane) ||
           parts_->overlaps({feet, feet, body.radius, body.height, doors});
}

bool CollisionWorld::isPlainGoing(Vec3 feet, Vec2 move, BodyShape body) const {
    const Area line = Area::between(onFloor(feet), onFloor(feet) + move);
    parts_->spend(1);
    return (parts_->clearing.serves(line, feet.y, body) || parts_->survey(line, feet.y, body)) &&
           parts_->clearing.isPlain(line);
}

std::vector<Obstacle> CollisionWorld::columnAlong(Vec2 from, Vec2 to, BodyShape body, DoorOpenings doors,
                                                  HeightRange within) const {
    std::vector<Obstacle> column;
    column.reserve(kUsualColumn);
    addColumnAlong(column, from, to, body, doors, within);
    return column;
}

void CollisionWorld::addColumnAlong(std::vector<Obstacle>& column, Vec2 from, Vec2 to, BodyShape body,
                                    DoorOpenings doors, HeightRange within) const {
    if (parts_->hasPlane && within.low <= 0) column.push_back({planeOf(level().maze), {}});
    parts_->forEachObstacle(
        {atHeight(from, 0), atHeight(to, 0), body.radius, body.height, doors, true, within},
        [&](const Solid& solid, const Hit& name) {
            column.push_back({solid, name});
        },
        [] { return 1.0; });
}

std::span<const std::size_t> CollisionWorld::targetsAlong(Vec3 from, Vec3 to, double radius) const {
    if (!parts_->targets) parts_->targets = targetTreeOf(level());
    const std::span<const std::size_t> nearby = parts_->targets->along(from, to, {radius, radius, radius});
    if (parts_->budget == nullptr) return nearby;
    // Whoever asks goes on to follow each patrol.
    for (const std::size_t index : nearby) parts_->spend(1 + (*level().targets)[index].patrol.path.size());
    return nearby;
}

std::vector<Thing> CollisionWorld::fittingsNear(Vec2 place, double metres) const {
    if (!parts_->fittings) parts_->fittings = fittingTreeOf(level());
    const auto& [entries, tree] = *parts_->fittings;
    std::vector<Thing> nearby;
    if (entries.empty()) return nearby;
    for (const std::size_t entry :
         tree.along(atHeight(place, 0), atHeight(place, 0), {metres + kSkin, 0, metres + kSkin}))
        nearby.push_back(entries[entry]);
    parts_->spend(nearby.size());
    std::ranges::sort(nearby);
    return nearby;
}

std::size_t CollisionWorld::builtChunks() const { return parts_->chunks.builtCount(); }

}  // namespace mazewright
