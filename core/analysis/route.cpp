#include "core/analysis/route.h"

#include "core/analysis/floor/route_search.h"

namespace mazewright {

Route findRoute(const Level& level, Vec2 from, Vec2 to, const Budget& budget) try {
    const CollisionWorld world(level, &budget);
    if (world.bodyOverlaps(from, shapeOf(level.player))) return {RouteOutcome::StartBlocked};
    if (world.bodyOverlaps(to, shapeOf(level.player))) return {RouteOutcome::EndBlocked};
    if (!world.sweepBody(from, to, shapeOf(level.player))) return {RouteOutcome::Found, {from, to}, distance(from, to)};

    const analysis::FloorMesh mesh(level, analysis::bodyOf(level.player, analysis::Fit::Safe), budget);
    const auto start = mesh.locate(from, {});
    const auto end = mesh.locate(to, {});
    if (!start || !end) return {RouteOutcome::NoWay};
    auto found = analysis::RouteSearch(mesh, {}, *start, budget).nearestOf({*end});
    if (!found) return {RouteOutcome::NoWay};

    // A place that touches a wall is a little off the mesh.
    std::vector<Vec2>& points = found->points;
    if (start->at != from) points.insert(points.begin(), from);
    if (end->at != to) points.push_back(to);
    const double length = analysis::lengthAlong(points);
    return {RouteOutcome::Found, std::move(points), length};
} catch (const OutOfTime&) {
    return {RouteOutcome::OutOfTime};
}

}  // namespace mazewright
