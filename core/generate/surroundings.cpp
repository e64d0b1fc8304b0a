#include "core/generate/surroundings.h"

#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/level/outline.h"

namespace mazewright {
namespace {

/// A piece of the border, as one side of a cell of the plot.
struct Crossing {
    Cell cell;
    std::size_t side = 0;
};

/// The centre of the plot's cell at a place, which is reserved.
Vec2 settleAt(Plot& plot, Vec2 place) {
    const Cell cell = plot.maze().cellAt(place);
    plot.reserved[plot.indexOf(cell)] = true;
    return plot.centreOf(cell);
}

/// For each crossing, whether a solid entity reaches into the cell beyond it, so that it may be the only way past.
std::vector<bool> obstructedCrossings(const Plot& plot, const std::vector<Crossing>& crossings) {
    const Maze& maze = plot.maze();
    std::vector<Area> obstacles;
    const Area near = areaOf(maze, plot.cells).grown(maze.cell);
    forEachSolid(plot.level, [&](const Placed&, std::size_t, const Solid& solid) {
        if (solid.bottom < groundAt(maze, solid.centre) + plot.level.player.height && solid.bounds().overlaps(near))
            obstacles.push_back(solid.bounds());
    });
    std::vector<bool> obstructed;
    for (const Crossing& crossing : crossings) {
        const Cell outside = stepped(crossing.cell, crossing.side);
        const Area ground = areaOf(maze, {outside, outside});
        obstructed.push_back(
            std::any_of(obstacles.begin(), obstacles.end(), [&](const Area& area) { return area.overlaps(ground); }));
    }
    return obstructed;
}

/// The runs of open border along one side whose outer cells are joined to each other, so that one gate serves for all.
std::vector<std::vector<Crossing>> openStretches(const Plot& plot, std::size_t side) {
    std::vector<Crossing> crossings;
    forEachCell(sideOf(plot.cells, side), [&](Cell cell) { crossings.push_back({cell, side}); });
    const std::vector<bool> obstructed = obstructedCrossings(plot, crossings);
    const std::size_t backward = side % 2 == 0 ? 3 : 0;
    std::vector<std::vector<Crossing>> stretches;
    bool continues = false;
    for (std::size_t index = 0; index < crossings.size(); ++index) {
        const Cell cell = crossings[index].cell;
        const bool isOpen = leadsOn(plot.maze(), cell, side);
        if (isOpen) {
            const bool parted = obstructed[index] || plot.maze().isSolid(edgeOf(stepped(cell, side), backward));
            if (!continues || parted) stretches.emplace_back();
            stretches.back().push_back(crossings[index]);
        }
        continues = isOpen && !obstructed[index];
    }
    return stretches;
}

void openGate(Plot& plot, const Crossing& gate) {
    plot.open(gate.cell, gate.side);
    plot.reserved[plot.indexOf(gate.cell)] = true;
}

}  // namespace

Patch clearPlot(Plot& plot) {
    forEachSite(plot.cells, [&](Site site) {
        if (!isOnBorder(site, plot.cells)) plot.maze().set(site, kOpen);
    });
    // What stands on the border belongs to the surroundings.
    const Area inside = areaOf(plot.maze(), plot.cells).grown(-kPlaceSlack);
    std::vector<Subject> staying;
    std::vector<Subject> going;
    for (const Subject& subject : subjectsIn(plot.level, inside))
        (isEntity(subject.part) && !kindOf(subject.part).isSolid ? staying : going).push_back(subject);
    Patch patch = changeEntities(plot.level, staying,
                                 [&](Entity& entity) { placed(entity).at = settleAt(plot, placed(entity).at); });
    patch.append(removeEntities(plot.level, going));
    applyPatch(plot.level, patch);
    Vec2& start = plot.level.player.at;
    if (areaOf(plot.maze(), plot.cells).contains(start)) start = settleAt(plot, inside.nearest(start));
    return patch;
}

void joinSurroundings(Plot& plot, bool wallIn) {
    bool isJoined = false;
    std::vector<Crossing> breaches;
    for (std::size_t side = 0; side < kSides; ++side) {
        for (std::vector<Crossing>& stretch : openStretches(plot, side)) {
            isJoined = true;
            openGate(plot, plot.draw(stretch));
            if (!wallIn) continue;
            for (const Crossing& other : stretch) plot.maze().set(edgeOf(other.cell, side), kPlain);
        }
        forEachCell(sideOf(plot.cells, side), [&](Cell cell) {
            if (isFree(plot.maze(), stepped(cell, side))) breaches.push_back({cell, side});
        });
    }
    if (!isJoined && !breaches.empty()) openGate(plot, plot.draw(breaches));
}

}  // namespace mazewright
