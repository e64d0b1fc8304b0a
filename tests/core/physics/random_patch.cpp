#include "tests/core/physics/random_patch.h"

#include "tests/core/physics/geometry.h"

namespace mazewright::test {
namespace {

Change randomStroke(Random& random, const Maze& maze) {
    const Layer layer = kLayers.at(std::size_t(random.below(3)));
    const Mark mark = std::array{kPlain, kOpen, 'L'}.at(std::size_t(random.below(3)));
    std::vector<SiteChange> stroke;
    for (Site site{layer, random.below(maze.columns()), random.below(maze.rows())};
         maze.contains(site) && stroke.size() < 8; ++(layer == Layer::WestEdge ? site.row : site.column))
        stroke.push_back({site, maze.at(site), mark});
    return stroke;
}

template <class Kind>
Change randomEntityChange(Random& random, const Level& level) {
    const std::vector<Kind>& list = *level.list<Kind>();
    const bool adds = list.empty() || random.chance(0.4);
    const auto index = std::size_t(random.below(int(list.size()) + (adds ? 1 : 0)));
    Kind entity = adds ? Kind{} : list[index];
    entity.at = placeIn(random, level.maze.area());
    if (adds) return EntityChange{index, std::nullopt, entity};
    return EntityChange{index, list[index], random.chance(0.5) ? std::optional<Entity>(entity) : std::nullopt};
}

Change randomMazeChange(Random& random, const Level& level) {
    Maze maze = random.chance(0.5) ? level.maze : clutteredLevel(random, 12 + random.below(24)).maze;
    maze.wallHeight = random.between(1, 6);
    maze.legend['L'].height = random.between(0.5, 8);
    maze.ceiling = random.chance(0.3) ? std::optional<std::string>("brick") : std::nullopt;
    return Swap<Maze>{Shared(level.maze), Shared(maze)};
}

}  // namespace

Patch randomCollisionPatch(Random& random, const Level& level) {
    switch (random.below(10)) {
        case 0: return {{randomEntityChange<Box>(random, level)}};
        case 1: return {{randomEntityChange<Door>(random, level)}};
        case 2: return {{randomEntityChange<Sprite>(random, level)}};
        case 3: return {{randomEntityChange<Target>(random, level)}};
        case 4: return {{randomMazeChange(random, level)}};
        default: return {{randomStroke(random, level.maze)}};
    }
}

}  // namespace mazewright::test
