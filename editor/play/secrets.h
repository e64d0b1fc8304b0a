// What a minimap keeps from the player.
#pragma once

#include <set>

#include "core/sim/state.h"

namespace mazewright {

/// A door that has a material and no key's colour passes for a wall until it moves.
inline bool passesForWall(const Door& door) { return door.material && !door.key; }
inline bool isSecret(const Level& level, const State& state, std::size_t door) {
    return passesForWall((*level.doors)[door]) && state.doors[door] == 0;
}

class Secrets {
public:
    void follow(const Level& level, const State& state);

    /// With walls where the secret doors are.
    const Maze& disguised() const { return disguised_; }
    /// The cells of the player's storey to which only those doors lead.
    const std::set<Cell>& cells() const { return cells_; }

private:
    void findCells(Cell here);

    Maze disguised_;
    std::set<Cell> cells_;
    // What they were found for.
    Maze maze_;
    std::map<Site, std::string> doors_;  ///< With their materials.
    int storey_ = 0;
};

}  // namespace mazewright
