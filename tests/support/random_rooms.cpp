#include "tests/support/random_rooms.h"

#include "core/level/cells.h"

namespace mazewright::test {

void addRooms(Maze& maze, Random& random, bool withArches) {
    const auto pierced = [](Opening opening) {
        Style style;
        style.opening = opening;
        return style;
    };
    maze.legend['1'] = pierced(Opening::Doorway);
    maze.legend['2'] = pierced(Opening::Window);
    maze.legend['3'] = pierced(Opening::Window);
    maze.legend['3'].pane = "metal";
    maze.legend['3'].faces = {"wood", {}, "stone", "sand"};
    maze.legend['4'] = pierced(withArches ? Opening::Arch : Opening::Doorway);
    maze.legend['5'] = pierced(Opening::Doorway);
    maze.legend['5'].height = 1;
    maze.legend['6'] = {"wood", 2.2};
    maze.legend['7'] = {"plaster", 5.5};
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        forEachSite(allCellsOf(maze, storey), [&](Site site) {
            if (maze.isSolid(site) && random.chance(0.4)) maze.set(site, "12345"[random.below(5)]);
        });
        forEachCell(allCellsOf(maze, storey),
                    [&](Cell cell) { maze.set(ceilingOf(cell), "._##6677"[random.below(8)]); });
    }
}

}  // namespace mazewright::test
