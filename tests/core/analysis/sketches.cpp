#include "tests/core/analysis/sketches.h"

#include <fstream>
#include <stdexcept>

#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "core/sim/replay.h"

namespace mazewright::test {
namespace {

Weapon lotteryWeapon(Random& random) {
    Weapon weapon = builtInWeapons().at(std::array{"gun", "ball", "arrow"}.at(std::size_t(random.below(3))));
    weapon.cooldown = 0.05;
    weapon.lifetime = random.between(0.3, 4);
    if (random.chance(0.6)) weapon.speed = random.between(2, 12);
    if (random.chance(0.3)) weapon.ammo = random.below(6);
    if (random.chance(0.3)) weapon.radius = random.between(0, 0.5);
    if (random.chance(0.3)) {
        weapon.flight = Flight::Arcade;
        weapon.sink = random.chance(0.5) ? 0 : random.between(-1, 3);
        weapon.drag = random.between(0, 1);
    }
    return weapon;
}

}  // namespace

Level sketch(const std::string& yaml, int version) {
    const Result<ReadLevel> read =
        readLevelYaml("mazewright: " + std::to_string(version) + "\n" + yaml, std::filesystem::temp_directory_path());
    if (!read) throw std::invalid_argument(read.error().text());
    for (const Diagnostic& warning : read->warnings) {
        if (!warning.message.starts_with("the image")) throw std::invalid_argument(warning.text());
    }
    return read->level;
}

bool proofWins(const Level& level, const Analysis& analysis) {
    if (analysis.verdict != Verdict::Proved || !analysis.proof) return false;
    Warnings warnings;
    const Result<Run> run = readRunYaml(writeRunYaml(*analysis.proof), level, warnings);
    if (!run || run->start) return false;
    const State end = playRun(CollisionWorld(level), *run);
    return end.wonAt == end.tick;
}

const Problem* problemOf(const Analysis& analysis, ProblemCode code) {
    for (const Problem& problem : analysis.problems) {
        if (problem.code == code) return &problem;
    }
    return nullptr;
}

std::string summaryOf(const Analysis& analysis) {
    std::string text(choiceName(analysis.verdict));
    for (const Problem& problem : analysis.problems) text += "; " + problem.message;
    return text;
}

Level lotteryLevel(Random& random) {
    Level level = clutteredLevel(random, 3 + random.below(2));
    Maze& maze = level.maze;
    const double walled = random.between(0, 0.5);
    for (int index = 0; index < 2 * 25; ++index) {
        const Site site{index < 25 ? Layer::NorthEdge : Layer::WestEdge, index % 5, index % 25 / 5};
        if (maze.contains(site) && random.chance(walled)) maze.set(site, random.chance(0.8) ? kPlain : 'L');
    }
    if (random.chance(0.5)) maze.ceiling = "brick";
    const auto anyCell = [&] { return maze.centreOf({random.below(maze.columns()), random.below(maze.rows())}); };
    const auto anywhere = [&] { return random.chance(0.6) ? anyCell() : placeIn(random, maze.area().grown(0.3)); };
    if (random.chance(0.3)) level.boxes.edit().push_back(boxAt(anyCell(), {random.between(1.5, 4), 0.2, 2.2}, 0, 3));

    level.player.at = anywhere();
    level.player.radius = random.between(0.2, 0.5);
    level.player.mover = random.chance(0.7) ? Mover::Walk : Mover(random.below(4));
    if (random.chance(0.1)) level.settings.movers.walk.speed = 0;
    level.settings.physics.tickRate = random.chance(0.5) ? 60 : 20;
    level.settings.weapons["gun"] = lotteryWeapon(random);
    level.settings.weapons["ball"] = lotteryWeapon(random);
    if (random.chance(0.3)) level.player.weapons = {"ball"};

    for (int count = random.below(3); count > 0; --count) {
        Target target = targetAt(anywhere(), random.between(0.3, 3.5), "t" + std::to_string(count));
        target.radius = random.between(0.3, 0.8);
        target.hits = 1 + random.below(2);
        target.required = random.chance(0.7);
        if (random.chance(0.2)) target.patrol.path = {anywhere()};
        level.targets.edit().push_back(target);
        if (random.chance(0.3)) continue;
        Door& door = level.doors.edit().emplace_back();
        door.facing = random.chance(0.5) ? 0 : 90;
        door.at = anyCell() + directionOf(door.facing);
        door.opensAfter = {target.id};
    }
    for (int count = random.below(3); count > 0; --count) level.exits.edit().emplace_back().at = anywhere();
    return level;
}

Level heightMaze(Random& random, int columns, int rows, int rises, double holes) {
    Level level = generateLevel({"backtracker", columns, rows, random.next(), 0.6}).value();
    level.maze.wallHeight = 6;
    const Cell start = level.maze.cellAt(level.player.at);
    const Cell exit = level.maze.cellAt(level.exits->front().at);
    forEachCell(allCellsOf(level.maze), [&](Cell cell) {
        const bool isHole = random.chance(holes) && cell != start && cell != exit;
        level.maze.set(floorOf(cell), isHole ? kHole : markOfRises(random.below(rises + 1) - rises / 2));
    });
    return level;
}

Level movingAiLevel(const std::string& path) {
    std::ifstream file(path);
    std::string word;
    int rows = 0;
    int columns = 0;
    file >> word >> word >> word >> rows >> word >> columns >> word;
    Level level;
    level.maze.reset(columns, rows);
    for (int row = 0; row < rows && file >> word; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (word.at(std::size_t(column)) != '.') level.maze.set({Layer::Block, column, row}, kPlain);
        }
    }
    return level;
}

std::vector<Scenario> movingAiScenarios(const std::string& path) {
    std::ifstream file(path);
    std::string word;
    std::getline(file, word);
    std::vector<Scenario> scenarios;
    for (Scenario row;
         file >> word >> word >> word >> word >> row.from.x >> row.from.z >> row.to.x >> row.to.z >> row.published;)
        scenarios.push_back({row.from * 2 + Vec2{1, 1}, row.to * 2 + Vec2{1, 1}, row.published * 2});
    return scenarios;
}

}  // namespace mazewright::test
