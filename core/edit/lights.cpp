#include "core/edit/lights.h"

#include "core/edit/entities.h"
#include "core/level/ceiling.h"
#include "core/level/cells.h"

namespace mazewright {

Light hungClear(const Maze& maze, Light light, Vec2 side) {
    const double margin = maze.cell * 0.15;
    if (!maze.area().contains(side)) return light;
    const Cell home = maze.cellAt(side, light.storey);
    std::optional<Cell> cell;
    const auto away = [&](Cell each) { return distance(areaOf(maze, {each, each}).nearest(side), side); };
    for (const Cell each : {home, stepped(home, 0), stepped(home, 1), stepped(home, 2), stepped(home, 3)}) {
        if (isFree(maze, each) && (!cell || away(each) < away(*cell))) cell = each;
    }
    // Above a block or a wall it is clear already.
    const auto isInTheWay = [&](Site site) {
        return maze.isSolid(site) && solidOf(maze, site).top >= positionOf(maze, light).y;
    };
    if (!cell || (cell != home && !isInTheWay(blockOf(home)))) return light;
    const auto inset = [&](std::size_t way) {
        if (isInTheWay(edgeOf(*cell, way))) return margin + maze.wallThickness / 2;
        return isInTheWay(blockOf(stepped(*cell, way))) ? margin : -maze.cell;
    };
    const Area own = areaOf(maze, {*cell, *cell});
    light.at = tidied(Area{own.min + Vec2{inset(3), inset(0)}, own.max - Vec2{inset(1), inset(2)}}.nearest(light.at));

    const Cell over = maze.cellAt(light.at, light.storey);
    const Cell above{over.column, over.row, over.storey + 1};
    std::optional<double> overhead = ceilingHeight(maze, over);
    if (!overhead && floorHeight(maze, above)) overhead = solidOf(maze, floorOf(above)).bottom;
    if (overhead)
        light.elevation =
            std::min(light.elevation, tidiedMetres(std::max(*overhead - margin - groundOf(maze, over), 0.0)));
    return light;
}

}  // namespace mazewright
