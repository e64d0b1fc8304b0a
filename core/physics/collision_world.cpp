#include "core/physics/collision_world.h"

#include <tuple>

#include "core/base/budget.h"
#include "core/physics/entity_trees.h"
#include "core/physics/site_chunks.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr double kOverlapDepth = 1e-8;    // Metres. Anything shallower only touches.
constexpr double kLevelMove = 1e-11;      // Metres toward a plane that still count as along it.
constexpr std::size_t kStepsInChunk = 8;  // Of a budget; a chunk may have to be built first.

/// A sphere's move; or, with a height, the level move of a body's feet.
struct Query {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    std::optional<double> bodyHeight;
    DoorOpenings doors;

    Vec3 at(double fraction) const { return mix(from, to, fraction); }
    Vec3 halfSize() const { return {radius, bodyHeight.value_or(radius), radius}; }

    /// What the query's sphere has to be tried against. A body meets only the sides of what is within its height.
    std::optional<Solid> obstacle(Solid solid) const {
        if (solid.top <= solid.bottom || solid.halfSize.x <= 0) return std::nullopt;
        if (!bodyHeight) return solid;
        if (solid.top <= from.y || solid.bottom >= from.y + *bodyHeight - kOverlapDepth) return std::nullopt;
        const double half = solid.halfSize.x + solid.halfSize.z + radius;
        solid.top = from.y + half;
        solid.bottom = from.y - half;
        return solid;
    }
};

/// Keeps the first of the hits it is offered. Ties are settled by value, so their order does not matter.
struct FirstHit {
    std::optional<Hit> hit;

    double limit() const { return hit ? hit->fraction : 1; }
    void offer(const Hit& other) {
        const auto rank = [](const Hit& each) {
            return std::tie(each.fraction, each.normal.x, each.normal.y, each.normal.z, each.surface, each.site,
                            each.part, each.index);
        };
        if (!hit || rank(other) < rank(*hit)) hit = other;
    }
    void offerPlane(const Query& query, Vec3 point, Vec3 normal, Surface surface) {
        const double gap = dot(query.from - point, normal) - query.radius;
        const double closing = dot(query.from - query.to, normal);
        if (closing <= kLevelMove || gap > closing) return;
        offer({.fraction = std::max(gap, 0.0) / closing, .position = {}, .normal = normal, .surface = surface});
    }
};

}  // namespace

struct CollisionWorld::Parts {
    Level level;
    const Budget* budget = nullptr;
    SiteChunks chunks{level.maze};
    double tallest = level.maze.tallest();
    std::optional<SolidTree> solids = {};
    std::optional<BoundsTree> targets = {};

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
        if (level.maze.ceiling && !query.bodyHeight) offer(ceilingOf(level.maze), Surface::Ceiling);
        marchSites(query, offer, limit);
        forEachSolidNear(query, limit(), offer);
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
            if (std::min(from.y, to.y) - query.radius <= groundAt(maze, onFloor(from)) + tallest) {
                const Area area = Area::between(onFloor(from), onFloor(to)).grown(query.radius + kSkin);
                forEachChunk(maze.cellsNear(area), [&](Chunk chunk) {
                    spend(kStepsInChunk);
                    const SiteChunk& built = chunks.at(maze, chunk);
                    for (const std::size_t index : built.tree.along(from, to, query.halfSize()))
                        offer(solidOf(maze, built.sites[index]), Surface::Site, built.sites[index]);
                });
            }
            if (end <= start || end >= std::min(last, limit())) break;
            start = end;
        }
    }

    template <class Offer>
    void forEachSolidNear(const Query& query, double limit, Offer offer) {
        if (!solids) solids = solidTreeOf(level);
        for (const std::size_t near : solids->tree.along(query.from, query.at(limit), query.halfSize())) {
            const auto& [shut, part, index] = solids->entries[near];
            const bool hasMoved = part == partOf<Door>() && index < query.doors.size() && query.doors[index] != 0;
            offer(hasMoved ? solidOf(level.maze, (*level.doors)[index], query.doors[index]) : shut, Surface::Entity, {},
                  part, index);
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
    if (damage.wholeMaze) parts_->chunks = SiteChunks(level.maze);
    for (const Chunk chunk : damage.chunks) parts_->chunks.drop(chunk);
    if (damage.wholeMaze || damage.solidEntities) parts_->solids.reset();
    if (!level.targets.sharesWith(parts_->level.targets)) parts_->targets.reset();
    parts_->tallest = level.maze.tallest();
    parts_->level = level;
}

std::optional<Hit> CollisionWorld::castRay(Vec3 from, Vec3 to, DoorOpenings doors) const {
    return sweepSphere(from, to, 0, doors);
}

std::optional<Hit> CollisionWorld::sweepSphere(Vec3 from, Vec3 to, double radius, DoorOpenings doors) const {
    const Query query{from, to, radius, std::nullopt, doors};
    FirstHit first;
    first.offerPlane(query, onGround(level().maze, onFloor(from)), kUp, Surface::Floor);
    return parts_->sweep(query, first);
}

std::optional<Hit> CollisionWorld::sweepFeet(Vec3 from, Vec2 to, BodyShape body, DoorOpenings doors) const {
    const Query query{from, atHeight(to, from.y), body.radius, body.height, doors};
    const Area rim = level().maze.area();
    FirstHit first;
    for (const Vec3 inward : {Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
        first.offerPlane(query, atHeight(rim.min, 0), inward, Surface::Rim);
        first.offerPlane(query, atHeight(rim.max, 0), -inward, Surface::Rim);
    }
    return parts_->sweep(query, first);
}

bool CollisionWorld::sphereOverlaps(Vec3 centre, double radius, DoorOpenings doors) const {
    return centre.y < groundAt(level().maze, onFloor(centre)) + radius - kOverlapDepth ||
           parts_->overlaps({centre, centre, radius, std::nullopt, doors});
}

bool CollisionWorld::bodyOverlaps(Vec2 at, BodyShape body, DoorOpenings doors) const {
    const Vec3 feet = onGround(level().maze, at);
    return !level().maze.area().grown(kOverlapDepth - body.radius).contains(at) ||
           parts_->overlaps({feet, feet, body.radius, body.height, doors});
}

std::span<const std::size_t> CollisionWorld::targetsAlong(Vec3 from, Vec3 to, double radius) const {
    if (!parts_->targets) parts_->targets = targetTreeOf(level());
    const std::span<const std::size_t> near = parts_->targets->along(from, to, {radius, radius, radius});
    if (parts_->budget == nullptr) return near;
    // Whoever asks goes on to follow each patrol.
    for (const std::size_t index : near) parts_->spend(1 + (*level().targets)[index].patrol.path.size());
    return near;
}

std::size_t CollisionWorld::builtChunks() const { return parts_->chunks.builtCount(); }

}  // namespace mazewright
