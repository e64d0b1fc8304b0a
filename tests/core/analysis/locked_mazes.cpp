#include "tests/core/analysis/locked_mazes.h"

#include "core/base/random.h"
#include "core/edit/doors.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"

namespace mazewright::test {
namespace {

template <class Kind>
Kind& addIn(Level& level, Cell cell) {
    Kind& entity = level.list<Kind>().edit().emplace_back();
    entity.at = level.maze.centreOf(cell);
    return entity;
}

Door& addDoorOn(Level& level, Site edge) {
    level.maze.set(edge, kOpen);
    return level.doors.edit().emplace_back(fittedDoor(level.maze, {}, edge, {}));
}

}  // namespace

Level lockedMaze(const Locking& locking) {
    Level level = generateLevel({"backtracker", locking.side, locking.side, locking.seed}).value();
    Random random(locking.seed);
    // Each cell, with the side by which it is entered, in the order of the walk to it.
    std::vector<std::pair<Cell, std::size_t>> cells{{level.maze.cellAt(level.player.at), kSides}};
    for (std::size_t done = 0; done < cells.size(); ++done) {
        const auto [cell, back] = cells[done];
        for (std::size_t side = 0; side < kSides; ++side) {
            if (side != back && !level.maze.isSolid(edgeOf(cell, side)))
                cells.emplace_back(stepped(cell, side), turned(side, 2));
        }
    }
    const int count = locking.doors + locking.levers;
    const int spacing = (int(cells.size()) - 2) / (count + 1);
    int locks = 0;
    for (int number = 0; number < count; ++number) {
        const auto before = std::size_t(number) * std::size_t(spacing) + 1 + std::size_t(random.below(spacing - 1));
        const auto& [cell, back] = cells[std::size_t(number + 1) * std::size_t(spacing) + 1];
        Door& door = addDoorOn(level, edgeOf(cell, back));
        if (number * locking.levers / count != (number + 1) * locking.levers / count) {
            auto& lever = addIn<Switch>(level, cells[before].first);
            lever.kind = SwitchKind::Lever;
            door.opensAfter = {lever.id = "lever" + std::to_string(number)};
            continue;
        }
        const int color = locks < locking.colors ? locks : random.below(locking.colors);
        door.key = "color" + std::to_string(color);
        door.usesKey = locking.usesKeys;
        if (locks++ < locking.colors || locking.usesKeys) addIn<Key>(level, cells[before].first).name = *door.key;
    }
    return level;
}

Level lockedHall(int doors, int keysInHall, bool isRefunded) {
    Level level = emptyLevel(doors, 3);
    for (int column = 0; column < doors; ++column) {
        level.maze.set({Layer::WestEdge, column, 0}, kPlain);
        Door& door = addDoorOn(level, {Layer::NorthEdge, column, 1});
        door.key = "gold";
        door.usesKey = true;
        if (column < keysInHall) addIn<Key>(level, {column, 2});
        if (isRefunded && column + 1 < doors) addIn<Key>(level, {column, 0});
    }
    addIn<Exit>(level, {doors - 1, 0});
    return level;
}

Level doorChain(int doors) {
    Level level = emptyLevel(2 * doors + 1, 1);
    level.player.at = {1, 1};
    level.maze.ceiling = "stone";
    for (int number = 0; number < doors; ++number) {
        auto& target = addIn<Target>(level, {2 * number + 1, 0});
        target.required = false;
        addDoorOn(level, {Layer::WestEdge, 2 * number + 2, 0}).opensAfter = {target.id =
                                                                                 "target" + std::to_string(number)};
    }
    addIn<Exit>(level, {2 * doors, 0});
    return level;
}

}  // namespace mazewright::test
