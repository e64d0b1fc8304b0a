#include "core/analysis/problems/breaches.h"

#include "core/analysis/problems/problems.h"
#include "core/edit/sites.h"

namespace mazewright::analysis {

Breaches::Breaches(const Reach& reach) : reach_(reach) {
    const Survey& survey = reach.survey();
    const Maze& maze = survey.level.maze;
    if (maze.cell - maze.wallThickness <= 2 * survey.level.player.radius) return;
    for (int row = 0; row < maze.rows(); ++row) {
        survey.budget.check();
        forEachMark(maze, {{0, row}, {maze.columns() - 1, row}}, [&](Site site, Mark /*mark*/) {
            const int column = site.column;
            const int beyond = site.layer == Layer::Block ? 1 : 0;
            if (site.layer != Layer::WestEdge) trySite(site, {column, row - 1}, {column, row + beyond});
            if (site.layer != Layer::NorthEdge) trySite(site, {column - 1, row}, {column + beyond, row});
        });
    }
}

void Breaches::trySite(Site site, Cell one, Cell other) {
    const Survey& survey = reach_.survey();
    const Maze& maze = survey.level.maze;
    if (!isFree(maze, one) || !isFree(maze, other)) return;
    std::optional<Spot> near = survey.mesh.locate(maze.centreOf(one), reach_.doors());
    std::optional<Spot> far = survey.mesh.locate(maze.centreOf(other), reach_.doors());
    if (!near || !far || reach_.holds(near->node) == reach_.holds(far->node)) return;
    if (reach_.holds(far->node)) std::swap(near, far);
    // It must be all that is in the way: the body meets it first from both sides.
    for (const auto& [from, to] : {std::pair{near->at, far->at}, {far->at, near->at}}) {
        const auto hit = survey.world.sweepBody(from, to, shapeOf(survey.level.player), reach_.doors());
        if (!hit || hit->surface != Surface::Site || (site.layer != Layer::Block && hit->site != site)) return;
        if (site.layer == Layer::Block && hit->site.layer != Layer::Block) return;
    }
    byZone_[survey.zones.of(far->node)].push_back(site);
}

std::optional<QuickFix> Breaches::fixFor(std::uint32_t zone, Vec2 place) const {
    const Survey& survey = reach_.survey();
    const Maze& maze = survey.level.maze;
    std::optional<Site> best;
    const auto away = [&](Site site) { return distance(solidOf(maze, site).centre, place); };
    for (const std::uint32_t joined : survey.zones.joinedTo(zone, reach_.doors())) {
        const auto found = byZone_.find(joined);
        if (found == byZone_.end()) continue;
        for (const Site site : found->second) {
            if (!best || away(site) < away(*best)) best = site;
        }
    }
    if (!best) return std::nullopt;
    const std::string label = best->layer == Layer::Block ? "Remove the block at " : "Remove the wall at ";
    return QuickFix{label + placeText(solidOf(maze, *best).centre), paintSites(maze, {*best}, kOpen)};
}

}  // namespace mazewright::analysis
