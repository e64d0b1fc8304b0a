#include "editor/play/secrets.h"

#include "core/edit/doors.h"
#include "core/edit/regions.h"
#include "core/level/aperture.h"
#include "core/level/cells.h"

namespace mazewright {

void Secrets::follow(const Level& level, const State& state) {
    const Maze& maze = level.maze;
    const Cell here = maze.cellAt(state.body.at(), storeyAt(maze, state.body.feet));
    std::map<Site, std::string> doors;
    for (std::size_t door = 0; door < level.doors->size(); ++door) {
        if (!isSecret(level, state, door)) continue;
        for (const Site site : sitesOf(maze, (*level.doors)[door]))
            doors.emplace(site, (*level.doors)[door].material.value_or(""));
    }
    if (doors == doors_ && here.storey == storey_ && !cells_.contains(here) && maze == maze_) return;
    doors_ = std::move(doors);
    disguised_ = maze_ = maze;
    storey_ = here.storey;
    cells_.clear();
    for (const auto& [site, material] : doors_)
        disguised_.set(site, material == maze.material ? kPlain : markForStyle(disguised_, {material, {}}, 'A'));
    if (!doors_.empty()) findCells(here);
}

void Secrets::findCells(Cell here) {
    const Maze& maze = maze_;
    // First all that is in reach without those doors, and then the rest.
    std::vector<Cell> found{here};
    std::set<Cell> seen{here};
    for (const bool throughDoors : {false, true}) {
        const auto isOpen = [&](Site site) {
            return isPassable(maze, site) && (throughDoors || !doors_.contains(site));
        };
        for (std::size_t done = 0; done < found.size(); ++done) {
            for (std::size_t side = 0; side < kSides; ++side) {
                const Cell next = stepped(found[done], side);
                if (!maze.contains(blockOf(next)) || !isOpen(edgeOf(found[done], side)) || !isOpen(blockOf(next)) ||
                    !seen.insert(next).second)
                    continue;
                found.push_back(next);
                if (throughDoors) cells_.insert(next);
            }
        }
    }
}

}  // namespace mazewright
