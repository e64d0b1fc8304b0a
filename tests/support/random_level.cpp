#include "tests/support/random_level.h"

namespace mazewright::test {
namespace {

template <class Kind>
Kind& addRandomEntity(Level& level, const std::string& id, Random& random) {
    Kind& entity = level.list<Kind>().edit().emplace_back();
    entity.id = id;
    entity.at = randomPlace(level.maze, random);
    return entity;
}

}  // namespace

Site randomSite(const Maze& maze, Random& random) {
    for (;;) {
        const Site site{kLayers[random.next() % 3], random.below(maze.columns() + 1), random.below(maze.rows() + 1)};
        if (maze.contains(site)) return site;
    }
}

Mark randomMark(const Maze& maze, Random& random) {
    std::string marks{kOpen, kPlain};
    for (const auto& entry : maze.legend) marks += entry.first;
    return marks[random.next() % marks.size()];
}

Vec2 randomPlace(const Maze& maze, Random& random) {
    const Vec2 inCells{random.below(2 * maze.columns()) / 2.0 + 0.25, random.below(2 * maze.rows()) / 2.0 + 0.25};
    return maze.origin + inCells * maze.cell;
}

CellRange randomCells(const Maze& maze, Random& random) {
    const Cell first{random.below(maze.columns()), random.below(maze.rows())};
    return {first,
            {first.column + random.below(maze.columns() - first.column),
             first.row + random.below(maze.rows() - first.row)}};
}

Level randomLevel(int columns, int rows, Random& random) {
    Level level = emptyLevel(columns, rows);
    level.settings.materials = {{"moss", {Color{0x336622}, "grass", 2}}, {"gold", {Color{0xffcc00}, {}, 2}}};
    level.settings.sheets = {{"radar", {"dish", 32, 8}}};
    Maze& maze = level.maze;
    maze.origin = {-4, 6};
    maze.legend = {{'M', {"moss", 1.2}}, {'T', {"stone", 4.5}}, {'s', {"sand", 0}}};
    for (int count = 0; count < columns * rows; ++count) {
        const Site site = randomSite(maze, random);
        const Mark mark = randomMark(maze, random);
        if (maze.at(site) == kOpen) maze.set(site, mark);
    }
    level.player.at = randomPlace(maze, random);
    for (const std::string number : {"0", "1", "2"}) {
        auto& target = addRandomEntity<Target>(level, "target" + number, random);
        target.patrol.path = {randomPlace(maze, random), randomPlace(maze, random)};
        addRandomEntity<Exit>(level, "exit" + number, random);
        auto& door = addRandomEntity<Door>(level, "door" + number, random);
        door.facing = 90 * random.below(4);
        door.opensAfter = {"target" + number};
        if (number != "0") door.opensAfter.emplace_back("target0");
        auto& box = addRandomEntity<Box>(level, "box" + number, random);
        box.size = {0.5, 1, 1.5};
        box.facing = random.below(360);
        box.material = "gold";
        auto& sprite = addRandomEntity<Sprite>(level, "sprite" + number, random);
        sprite.facing = random.below(360);
        sprite.sheet = "radar";
    }
    addRandomEntity<Key>(level, "key", random).name = "red";
    addRandomEntity<Pickup>(level, "pickup", random).weapon = "ball";
    addRandomEntity<Switch>(level, "lever", random).kind = SwitchKind::Lever;
    addRandomEntity<Trigger>(level, "trigger", random).after = {"lever", "key"};
    addRandomEntity<Teleporter>(level, "here", random).to = "there";
    addRandomEntity<Teleporter>(level, "there", random).to = "here";
    level.doors.edit().back().closesAfter = {"trigger"};
    level.exits.edit().back().opensAfter = {"pickup"};
    return level;
}

}  // namespace mazewright::test
