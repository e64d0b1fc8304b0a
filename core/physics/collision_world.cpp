#include "core/physics/collision_world.h"

#include "core/base/budget.h"
#include "core/level/ceiling.h"
#include "core/physics/entity_trees.h"
#include "core/physics/first_hit.h"
#include "core/physics/site_chunks.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr std::size_t kStepsInChunk = 8;  // Of a budget; a chunk may have to be built first.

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

/// Whether the ground under a point is the plane at height 0, and not a cell's own solid.
bool isOverPlane(const Maze& maze, Vec3 point) { return maze.isLevel(0) || !maze.area().contains(onFloor(point)); }

Surface surfaceOf(Site site) { return site.layer == Layer::Floor ? Surface::Floor : Surface::Site; }

}  // namespace

struct CollisionWorld::Parts {
    Level level;
    const Budget* budget = nullptr;
    SiteChunks chunks{level.maze};
    double highestSite = topOf(level.maze);
    std::optional<SolidTree> solids = {};
    std::optional<BoundsTree> targets = {};
    std::optional<FittingTree> fittings = {};

    /// All that a body's disc may meet within an area. Play asks about nearly the same place in each tick.
    struct Neighbourhood {
        Area area;
        std::vector<std::pair<Area, SiteChunk::Entry>> sites;
    };
    std::optional<Neighbourhood> lastAsked = {};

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
        if (!query.bodyHeight && !maze.isLevel(0)) {
            for (const Solid& border : bordersOf(maze)) offer(border, Surface::Floor);
        }
        if (!query.atAllHeights || !offerNearbySites(query, offer)) marchSites(query, offer, limit);
        forEachSolidNear(query, limit(), offer);
    }

    /// False for a query that is too large to be worth remembering.
    template <class Offer>
    bool offerNearbySites(const Query& query, Offer offer) {
        const Maze& maze = level.maze;
        const Area wanted = Area::between(onFloor(query.from), onFloor(query.to)).grown(query.radius + kSkin);
        if (std::max(wanted.size().x, wanted.size().z) > maze.cell * 0.75) return false;
        if (!lastAsked || !lastAsked->area.contains(wanted.min) || !lastAsked->area.contains(wanted.max)) {
            Neighbourhood nearby{wanted.grown(maze.cell / 2), {}};
            const Vec3 centre = atHeight(nearby.area.centre(), 0);
            forEachChunk(maze.cellsNear(nearby.area), [&](Chunk chunk) {
                spend(kStepsInChunk);
                const SiteChunk& built = chunks.at(maze, chunk);
                for (const std::size_t index :
                     built.tree.along(centre, centre, atHeight(nearby.area.size() / 2, kAllHeights.high)))
                    nearby.sites.emplace_back(built.entries[index].solid.bounds(), built.entries[index]);
            });
            lastAsked = std::move(nearby);
        }
        for (const auto& [bounds, entry] : lastAsked->sites) {
            if (bounds.overlaps(wanted)) offer(entry.solid, surfaceOf(entry.site), entry.site);
        }
        return true;
    }

    /// Goes in growing stretches, so that a long ray which is stopped early costs no more than a short one.
    template <class Offer, class Limit>
    void marchSites(const Query& query, Offer offer, Limit limit) {
        const Maze& maze = level.maze;
        const Area covered = maze.area().grown(query.radius + maze.wallThickness);
        LineSpan over;
        over.clip(query.from.x, query.to.x - query.from.x, covered.min.x, covered.max.x);
        over.clip(query.from.z, query.to.z - query.from.z, covered.min.z, covered.max.z);
        auto [start, last] = over;
        const double cells = std::max(distance(onFloor(query.from), onFloor(query.to)) / maze.cell, 1.0);
        for (int stretch = 2; start <= std::min(last, limit()); stretch = std::min(2 * stretch, kChunkSide)) {
            const double end = std::min({start + stretch / cells, last, limit()});
            const Vec3 from = query.at(start);
            const Vec3 to = query.at(end);
            if (query.atAllHeights || std::min(from.y, to.y) - query.radius <= highestSite) {
                const Area area = Area::between(onFloor(from), onFloor(to)).grown(query.radius + kSkin);
                forEachChunk(maze.cellsNear(area), [&](Chunk chunk) {
                    spend(kStepsInChunk);
                    const SiteChunk& built = chunks.at(maze, chunk);
                    for (const std::size_t index : built.tree.along(from, to, query.halfSize())) {
                        const auto& [site, solid] = built.entries[index];
                        offer(solid, surfaceOf(site), site);
                    }
                });
            }
            if (end <= start || end >= std::min(last, limit())) break;
            start = end;
        }
    }

    template <class Offer>
    void forEachSolidNear(const Query& query, double limit, Offer offer) {
        if (!solids) solids = solidTreeOf(level);
        for (const std::size_t nearby : solids->tree.along(query.from, query.at(limit), query.halfSize())) {
            const auto& [shut, part, index] = solids->entries[nearby];
            const double opening = part == partOf<Door>() && index < query.doors.size() ? query.doors[index] : 0;
            // A body does not step or jump over a door that is on its way down.
            const bool hasMoved = query.bodyHeight ? opening >= 1 : opening != 0;
            offer(hasMoved ? solidOf(level.maze, (*level.doors)[index], opening) : shut, Surface::Entity, {}, part,
                  index);
        }
    }

    std::optional<Hit> sweep(const Query& query, FirstHit first) {
        const auto cast = [&](const Solid& solid, Hit hit) {
            if (const auto touch = castAgainst(solid, query.from, query.to, query.radius, first.limit())) {
                hit.fraction = touch->fraction;
                hit.normal = touch->normal;
                first.offer(hit);
            }
        };
        forEachObstacle(query, cast, [&] { return first.limit(); });
        if (first.hit) first.hit->position = query.at(first.hit->fraction);
        return first.hit;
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

void CollisionWorld::update(const Level& level, const Patch& patch) {
    const Damage damage = damageOf(patch);
    if (damage.wholeMaze || level.maze.isLevel(0) != parts_->level.maze.isLevel(0) ||
        level.maze.hasOwnCeilings() != parts_->level.maze.hasOwnCeilings())
        parts_->chunks = SiteChunks(level.maze);
    for (const Chunk chunk : damage.chunks) parts_->chunks.drop(chunk);
    const bool groundMoved = damage.wholeMaze || damage.floors;
    if (groundMoved || damage.solidEntities) parts_->solids.reset();
    if (groundMoved || !level.targets.sharesWith(parts_->level.targets)) parts_->targets.reset();
    if (damage.entities || damage.wholeMaze) parts_->fittings.reset();
    parts_->lastAsked.reset();
    parts_->highestSite = topOf(level.maze);
    parts_->level = level;
}

std::optional<Hit> CollisionWorld::castRay(Vec3 from, Vec3 to, DoorOpenings doors) const {
    return sweepSphere(from, to, 0, doors);
}

std::optional<Hit> CollisionWorld::sweepSphere(Vec3 from, Vec3 to, double radius, DoorOpenings doors) const {
    const Query query{from, to, radius, std::nullopt, doors};
    FirstHit first;
    const std::optional<Hit> ground = planeHit(from, to, radius, {}, kUp, Surface::Floor);
    if (ground && isOverPlane(level().maze, query.at(ground->fraction))) first.offer(ground);
    return parts_->sweep(query, first);
}

std::optional<Hit> CollisionWorld::sweepFeet(Vec3 from, Vec2 to, BodyShape body, DoorOpenings doors) const {
    const Query query{from, atHeight(to, from.y), body.radius, body.height, doors};
    FirstHit first;
    first.offerRim(level().maze.area(), query.from, query.to, body.radius);
    return parts_->sweep(query, first);
}

bool CollisionWorld::sphereOverlaps(Vec3 centre, double radius, DoorOpenings doors) const {
    return (centre.y < radius - kOverlapDepth && isOverPlane(level().maze, centre)) ||
           parts_->overlaps({centre, centre, radius, std::nullopt, doors});
}

bool CollisionWorld::bodyOverlapsAt(Vec3 feet, BodyShape body, DoorOpenings doors) const {
    return !level().maze.area().grown(kOverlapDepth - body.radius).contains(onFloor(feet)) ||
           (feet.y < -kLevelSlack && level().maze.isLevel(0)) ||
           parts_->overlaps({feet, feet, body.radius, body.height, doors});
}

std::vector<Obstacle> CollisionWorld::columnAlong(Vec2 from, Vec2 to, BodyShape body, DoorOpenings doors,
                                                  HeightRange within) const {
    const Maze& maze = level().maze;
    std::vector<Obstacle> column;
    column.reserve(kUsualColumn);
    if (maze.isLevel(0) && within.low <= 0)
        column.push_back({{maze.area().centre(), maze.area().size() / 2, groundBottomOf(maze), 0}, {}});
    parts_->forEachObstacle(
        {atHeight(from, 0), atHeight(to, 0), body.radius, body.height, doors, true, within},
        [&](const Solid& solid, const Hit& name) {
            column.push_back({solid, name});
        },
        [] { return 1.0; });
    return column;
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
