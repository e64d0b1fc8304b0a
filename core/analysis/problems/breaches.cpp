#include "core/analysis/problems/breaches.h"

#include "core/analysis/problems/problems.h"
#include "core/edit/sites.h"
#include "core/level/aperture.h"

namespace mazewright::analysis {

Breaches::Breaches(const Reach& reach) : reach_(reach) {
    const Survey& survey = reach.survey();
    const Maze& maze = survey.level.maze;
    if (maze.cell - maze.wallThickness <= 2 * survey.level.player.radius) return;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        for (int row = 0; row < maze.rows(); ++row) {
            survey.budget.check();
            const CellRange cells{{0, row, storey}, {maze.columns() - 1, row}};
            forEachMark(maze, cells, [&](Site site, Mark /*mark*/) {
                const int column = site.column;
                const int beyond = site.layer == Layer::Block ? 1 : 0;
                if (site.layer != Layer::WestEdge)
                    trySite(site, {column, row - 1, storey}, {column, row + beyond, storey});
                if (site.layer != Layer::NorthEdge)
                    trySite(site, {column - 1, row, storey}, {column + beyond, row, storey});
            });
            if (maze.isLevel(storey)) continue;
            forEachCell(cells, [&](Cell cell) {
                for (std::size_t side = 0; side < kSides; ++side) {
                    if (passesOn(maze, cell, side)) tryStep(cell, stepped(cell, side));
                }
            });
        }
    }
}

std::optional<std::array<Spot, 2>> Breaches::spotsAcross(Cell one, Cell other) const {
    const Survey& survey = reach_.survey();
    const Maze& maze = survey.level.maze;
    if (!isFree(maze, one) || !isFree(maze, other)) return std::nullopt;
    const auto spotOf = [&](Cell cell) {
        return survey.mesh.locate(atHeight(maze.centreOf(cell), groundOf(maze, cell)), reach_.doors());
    };
    const std::optional<Spot> nearSide = spotOf(one);
    const std::optional<Spot> farSide = spotOf(other);
    if (!nearSide || !farSide || reach_.holds(nearSide->node) == reach_.holds(farSide->node)) return std::nullopt;
    return reach_.holds(nearSide->node) ? std::array{*nearSide, *farSide} : std::array{*farSide, *nearSide};
}

void Breaches::tryStep(Cell one, Cell other) {
    const Survey& survey = reach_.survey();
    const Step step{one, other, groundOf(survey.level.maze, other) - groundOf(survey.level.maze, one)};
    if (step.rise <= liftOf(survey.level.player) + kLevelSlack) return;
    const auto spots = spotsAcross(one, other);
    if (!spots || (*spots)[0].height > (*spots)[1].height) return;
    Step& lowest = lowestSteps_.try_emplace(survey.zones.of((*spots)[1].node), step).first->second;
    if (step.rise < lowest.rise) lowest = step;
}

std::optional<Breaches::Step> Breaches::stepInto(const std::vector<std::uint32_t>& zones) const {
    std::optional<Step> lowest;
    for (const std::uint32_t zone : zones) {
        const auto found = lowestSteps_.find(zone);
        if (found != lowestSteps_.end() && (!lowest || found->second.rise < lowest->rise)) lowest = found->second;
    }
    return lowest;
}

void Breaches::trySite(Site site, Cell one, Cell other) {
    const Survey& survey = reach_.survey();
    const auto spots = spotsAcross(one, other);
    if (!spots) return;
    const auto& [nearSide, farSide] = *spots;
    if (farSide.height > nearSide.height + liftOf(survey.level.player) + kLevelSlack) return;
    const double height = std::max(nearSide.height, farSide.height);

    // It must be all that is in the way: the body meets it first from both sides.
    for (const auto& [from, to] : {std::pair{nearSide.at, farSide.at}, {farSide.at, nearSide.at}}) {
        const auto hit =
            survey.world.sweepFeet(atHeight(from, height), to, shapeOf(survey.level.player), reach_.doors());
        if (!hit || hit->surface != Surface::Site || (site.layer != Layer::Block && hit->site != site)) return;
        if (site.layer == Layer::Block && hit->site.layer != Layer::Block) return;
    }
    byZone_[survey.zones.of(farSide.node)].push_back(site);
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
    if (!best) {
        const std::optional<Step> step = stepInto(survey.zones.joinedTo(zone, reach_.doors()));
        return step ? stairsFix(survey.level, step->from, step->to) : std::nullopt;
    }
    const std::string label = best->layer == Layer::Block ? "Remove the block at " : "Remove the wall at ";
    return QuickFix{label + placeText(solidOf(maze, *best).centre), paintSites(maze, {*best}, kOpen)};
}

}  // namespace mazewright::analysis
