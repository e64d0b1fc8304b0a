#include "core/generate/plot.h"

#include "core/edit/entities.h"

namespace mazewright {

Cell Plot::randomCell() {
    // Braces fix the order of the two draws.
    return {cells.first.column + random.below(columnsOf(cells)), cells.first.row + random.below(rowsOf(cells)),
            cells.first.storey};
}

Vec2 Plot::centreOf(Cell cell) const { return tidied(maze().centreOf(cell)); }

bool Plot::isDeadEnd(Cell cell) const {
    int ways = 0;
    for (std::size_t side = 0; side < kSides; ++side) ways += leadsOn(cell, side) ? 1 : 0;
    return ways == 1;
}

void Plot::wallEveryCell() {
    forEachSite(cells, [&](Site site) {
        if (site.layer != Layer::Block && !isOnBorder(site, cells)) maze().set(site, kPlain);
    });
}

void Plot::fence(Mark mark) {
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(cells, side), [&](Cell cell) { maze().set(edgeOf(cell, side), mark); });
}

}  // namespace mazewright
