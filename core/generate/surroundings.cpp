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
    const Cell cell = plot.maze().cellAt(place, plot.cells.first.storey);
    plot.reserved[plot.indexOf(cell)] = true;
    return plot.centreOf(cell);
}

/// The bounds of the solid entities that could stop the body in the plot or in the cells round it.
std::vector<Area> obstaclesNear(const Plot& plot) {
    const Maze& maze = plot.maze();
    std::vector<Area> obstacles;
    const Area nearby = areaOf(maze, plot.cells).grown(maze.cell);
    forEachSolid(plot.level, [&](const Placed& entity, std::size_t, const Solid& solid) {
        if (entity.storey == plot.cells.first.storey &&
            solid.bottom < groundAt(maze, solid.centre, entity.storey) + plot.level.player.height &&
            solid.bounds().overlaps(nearby))
            obstacles.push_back(solid.bounds());
    });
    return obstacles;
}

/// The runs of open border along one side whose outer cells are joined to each other, so that one gate serves for all.
std::vector<std::vector<Crossing>> openStretches(const Plot& plot, std::size_t side) {
    const std::vector<Area> obstacles = obstaclesNear(plot);
    const std::size_t backward = side % 2 == 0 ? 3 : 0;
    std::vector<std::vector<Crossing>> stretches;
    bool continues = false;
    forEachCell(sideOf(plot.cells, side), [&](Cell cell) {
        const Cell outside = stepped(cell, side);
        const Area ground = areaOf(plot.maze(), {outside, outside});
        // Where a solid entity reaches into the cell beyond, this crossing may be the only way past.
        const bool isObstructed =
            std::ranges::any_of(obstacles, [&](const Area& area) { return area.overlaps(ground); });
        const bool isOpen = leadsOn(plot.maze(), cell, side);
        if (isOpen) {
            const bool parted = isObstructed || plot.maze().isSolid(edgeOf(outside, backward));
            if (!continues || parted) stretches.emplace_back();
            stretches.back().push_back({cell, side});
        }
        continues = isOpen && !isObstructed;
    });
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
    for (const Subject& subject : subjectsIn(plot.level, inside, plot.cells.first.storey))
        (isEntity(subject.part) && !kindOf(subject.part).isSolid ? staying : going).push_back(subject);
    Patch patch = changeEntities(plot.level, staying,
                                 [&](Entity& entity) { placed(entity).at = settleAt(plot, placed(entity).at); });
    patch.append(removeEntities(plot.level, going));
    applyPatch(plot.level, patch);
    Vec2& start = plot.level.player.at;
    if (plot.level.player.storey == plot.cells.first.storey && areaOf(plot.maze(), plot.cells).contains(start))
        start = settleAt(plot, inside.nearest(start));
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
