#include "core/analysis/route.h"

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/route_search.h"
#include "core/physics/clear_place.h"

namespace mazewright::analysis {
namespace {

/// Where a body comes to rest that is put on a storey's floor, or on what stands there if it could climb that.
std::optional<Vec3> feetFor(const CollisionWorld& world, const RouteEnd& end) {
    const Level& level = world.level();
    const Vec3 floor = onGround(level.maze, end.at, 0, end.storey);
    Gait gait = gaitOf(level);
    gait.step = liftOf(level.player);
    const std::optional<Vec3> feet = standAt(world, gait, floor);
    return feet ? Leaper(world).drop({*feet, false}, {}) : std::nullopt;
}

Route routeThrough(std::vector<Vec3> points, Vec3 from, Vec3 to) {
    // A place that touches a wall is a little off the mesh.
    if (onFloor(points.front()) != onFloor(from)) points.insert(points.begin(), from);
    if (onFloor(points.back()) != onFloor(to) || points.size() == 1) points.push_back(to);
    Route route{RouteOutcome::Found};
    for (const Vec3 point : points) {
        route.points.push_back(onFloor(point));
        route.heights.push_back(point.y);
    }
    route.length = lengthAlong(route.points);
    return route;
}

Route routeOnFlat(const CollisionWorld& world, Vec3 from, Vec3 to, const Budget& budget) {
    const Player& player = world.level().player;
    if (!world.sweepFeet(from, onFloor(to), shapeOf(player))) return routeThrough({from, to}, from, to);
    const FloorMesh mesh(world.level(), bodyOf(player, Fit::Safe), budget);
    const auto start = mesh.locate(from, {});
    const auto end = mesh.locate(to, {});
    const auto way = start && end ? RouteSearch(mesh, {}, *start, budget).nearestOf({*end}) : std::nullopt;
    if (!way) return {RouteOutcome::NoWay};
    std::vector<Vec3> points;
    for (const Vec2 point : way->points) points.push_back(atHeight(point, 0));
    return routeThrough(std::move(points), from, to);
}

Route routeOverRelief(const CollisionWorld& world, Vec3 from, Vec3 to, const Budget& budget) {
    for (const WallTops tops : {WallTops::Left, WallTops::Walked}) {
        const Survey survey(world, Fit::Safe, budget, tops);
        const auto start = survey.locate(from, {});
        const auto end = survey.locate(to, {});
        const auto way = start && end ? findWay(survey, {}, *start, {*end}) : std::nullopt;
        if (way) return routeThrough(heightsAlong(survey, {}, from, *way), from, to);
    }
    return {RouteOutcome::NoWay};
}

}  // namespace
}  // namespace mazewright::analysis

namespace mazewright {

Route findRoute(const Level& level, const RouteEnd& from, const RouteEnd& to, const Budget& budget) try {
    const CollisionWorld world(level, &budget);
    const std::optional<Vec3> start = analysis::feetFor(world, from);
    if (!start) return {RouteOutcome::StartBlocked};
    const std::optional<Vec3> end = analysis::feetFor(world, to);
    if (!end) return {RouteOutcome::EndBlocked};
    return (analysis::hasRelief(level) ? analysis::routeOverRelief : analysis::routeOnFlat)(world, *start, *end,
                                                                                            budget);
} catch (const OutOfTime&) {
    return {RouteOutcome::OutOfTime};
}

}  // namespace mazewright
