#include "core/generate/generate.h"

#include "core/format/level_yaml.h"
#include "core/level/cells.h"
#include "core/level/solid.h"
#include "core/rules/rules.h"
#include "tests/core/generate/walkable.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

constexpr std::array kPerfectKinds{"backtracker", "prim", "wilson", "division"};

std::string generatedYaml(const GenerateOptions& options) {
    return writeLevelYaml(generateLevel(options).value(), std::filesystem::current_path());
}

bool isUnderABox(const Level& level, Vec2 place) {
    return std::any_of(level.boxes->begin(), level.boxes->end(),
                       [&](const Box& box) { return solidOf(level.maze, box).bounds().contains(place); });
}

}  // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void mazesArePerfectWithTheExitFarthest() {
        for (const char* kind : kPerfectKinds) {
            for (const auto& [columns, rows] : {std::pair(2, 1), {1, 9}, {2, 2}, {7, 3}, {16, 16}, {13, 40}}) {
                const Level level = generateLevel({kind, columns, rows, 7}).value();
                const Maze& maze = level.maze;
                QVERIFY(maze.cell == 2 && maze.columns() == columns && maze.rows() == rows);
                // A connected graph with one edge fewer than nodes is a tree.
                const auto steps = stepsFrom(maze, maze.cellAt(level.player.at));
                QCOMPARE(std::ssize(steps), columns * rows);
                QCOMPARE(censusOf(maze).passages, columns * rows - 1);
                const int toExit = steps.at(maze.cellAt(level.exits->at(0).at));
                for (const auto& entry : steps) QVERIFY(entry.second <= toExit);
                forEachSite(allCellsOf(maze), [&](Site site) {
                    if (isOnBorder(site, allCellsOf(maze))) QVERIFY(maze.isSolid(site));
                });
            }
        }
    }

    void wilsonMakesEveryMazeEquallyOften() {
        // By Kirchhoff's theorem a 3 x 2 grid has 15 spanning trees.
        constexpr int kEach = 200;
        std::map<std::string, int> counts;
        for (std::uint64_t seed = 0; seed < 15 * kEach; ++seed) {
            const Maze maze = generateLevel({"wilson", 3, 2, seed})->maze;
            ++counts[maze.marks(Layer::NorthEdge, 1) + maze.marks(Layer::WestEdge, 0) + maze.marks(Layer::WestEdge, 1)];
        }
        QCOMPARE(counts.size(), 15U);
        double chiSquare = 0;
        for (const auto& entry : counts) chiSquare += std::pow(entry.second - kEach, 2) / kEach;
        QVERIFY(chiSquare < 36.1);  // The 0.1% point for 14 degrees of freedom.
    }

    void algorithmsHaveTheirOwnTexture() {
        const auto deadEndShare = [](const char* kind) {
            return censusOf(generateLevel({kind, 100, 100})->maze).deadEnds / 1e4;
        };
        // The share of leaves in a uniform spanning tree of the square lattice.
        VERIFY_NEAR(deadEndShare("wilson"), 8 / std::pow(std::numbers::pi, 2) * (1 - 2 / std::numbers::pi), 0.015);
        QVERIFY(deadEndShare("backtracker") < deadEndShare("wilson") / 2);
        QVERIFY(deadEndShare("prim") > deadEndShare("wilson") + 0.03);
    }

    void braidRemovesItsShareOfDeadEnds() {
        for (const char* kind : kPerfectKinds) {
            const Maze perfect = generateLevel({kind, 30, 20, 4})->maze;
            const int before = censusOf(perfect).deadEnds;
            for (const double share : {0.1, 0.5, 0.9, 1.0}) {
                const Maze maze = generateLevel({kind, 30, 20, 4, share})->maze;
                VERIFY_NEAR(before - censusOf(maze).deadEnds, share * before, 0.5);
                forEachMark(maze, allCellsOf(maze), [&](Site site, Mark) { QVERIFY(perfect.isSolid(site)); });
            }
        }
    }

    void everyGoalCanBeWalkedTo() {
        Random random(1);
        for (const Generator& generator : generators()) {
            if (generator.hasStoreys) continue;  // The tests of verdicts play those.
            for (std::uint64_t seed = 0; seed < 25; ++seed) {
                const GenerateOptions options{std::string(generator.name), 3 + random.below(20),
                                              3 + random.below(20),        seed,
                                              random.below(3) / 2.0,       random.below(3)};
                const Level level = generateLevel(options).value();
                QVERIFY(hasGoal(level) && !isUnderABox(level, level.player.at));
                QCOMPARE(std::ssize(*level.targets), options.targets.value_or(0));
                auto steps = stepsFrom(level.maze, level.maze.cellAt(level.player.at));
                QCOMPARE(std::ssize(steps), censusOf(level.maze).freeCells);
                steps.erase(level.maze.cellAt(level.player.at));
                const auto takesItsOwnCell = [&](const Placed& goal) {
                    return steps.erase(level.maze.cellAt(goal.at)) == 1 && !isUnderABox(level, goal.at);
                };
                QVERIFY(std::all_of(level.targets->begin(), level.targets->end(), takesItsOwnCell));
                QVERIFY(std::all_of(level.exits->begin(), level.exits->end(), takesItsOwnCell));
            }
        }
    }

    void theSeedDecidesTheFile() {
        for (const Generator& generator : generators()) {
            GenerateOptions options{std::string(generator.name), 12, 10, 99, 0.2, 4};
            const std::string text = generatedYaml(options);
            QCOMPARE(generatedYaml(options), text);
            const auto read = readLevelYaml(text, std::filesystem::current_path());
            QVERIFY(read && read->warnings.empty() && read->level == *generateLevel(options));
            ++options.seed;
            const Level other = generateLevel(options).value();
            QVERIFY(other.maze != read->level.maze || other.boxes != read->level.boxes);
        }
    }

    void theCityIsTheClassicOne() {
        const Level level = generateLevel({"city", 100, 100}).value();
        VERIFY_NEAR(static_cast<double>(level.boxes->size()), 2000, 160);  // Four standard deviations.
        for (const Box& box : *level.boxes) {
            QVERIFY((box.size == Vec3{8, 16, 8} && box.roof));
            QVERIFY(std::fmod(box.at.x, 16) == 8 && std::fmod(box.at.z, 16) == 8);
        }
        const Settings& settings = level.settings;
        QVERIFY((settings.environment.fog == FogRange{32, 64} && fogColorOf(settings.environment).rgb == 0));
        QVERIFY(level.player.mover == Mover::Car && settings.cameras.lensOf(level.player.camera).fov == 90);
    }

    void replacesALevelInOneStep() {
        Random random(2);
        Level level = randomLevel(5, 5, random);
        level.maze.cell = 3;
        const Patch patch = generateOver(level, {"prim", 9, 4, 1, 0, 2}).value();
        const Level after = patched(level, patch);
        QCOMPARE(censusOf(after.maze).passages, 9 * 4 - 1);
        QVERIFY(after.maze.cell == 3 && after.settings == level.settings);
        QVERIFY(after.targets->size() == 2 && after.exits->size() == 1 && after.doors->empty() && after.boxes->empty());
        QVERIFY(patched(after, inverted(patch)) == level);
    }

    void aRegionKeepsEveryWayAndTheRest() {
        Random random(8);
        for (int round = 0; round < 210; ++round) {
            const Level level = randomLevel(14, 12, random);
            const Cell first{random.below(9), random.below(7)};
            const CellRange cells{first, {first.column + 3 + random.below(3), first.row + 3 + random.below(3)}};
            const Generator& generator = generators()[static_cast<std::size_t>(round) % generators().size()];
            const Result<Patch> made =
                generateInto(level, cells, {.kind = std::string(generator.name), .seed = random.next()});
            QCOMPARE(made.has_value(), !generator.hasStoreys);
            if (!made) continue;
            const Patch& patch = *made;
            const Level after = patched(level, patch);
            QVERIFY(patched(after, inverted(patch)) == level);
            QVERIFY(after.settings == level.settings && after.exits->size() == 3 && after.targets->size() >= 3);
            forEachSite(allCellsOf(level.maze), [&](Site site) {
                if (!areaOf(level.maze, cells).contains(solidOf(level.maze, site).centre))
                    QCOMPARE(after.maze.at(site), level.maze.at(site));
            });

            const Cell start = level.maze.cellAt(level.player.at);
            if (level.maze.isSolid(blockOf(start))) continue;
            const auto could = stepsFrom(level.maze, start);
            const auto can = stepsFrom(after.maze, after.maze.cellAt(after.player.at));
            for (const auto& [cell, steps] : could) {
                if (!isWithin(cell, cells)) QVERIFY(can.contains(cell));
            }
            for (std::size_t index = 0; index < 3; ++index) {
                if (could.contains(level.maze.cellAt(level.exits->at(index).at)))
                    QVERIFY(can.contains(after.maze.cellAt(after.exits->at(index).at)));
            }
        }
    }

    void aRegionOnAStoreyLeavesTheOthersAlone() {
        Level level = emptyLevel(10, 10);
        level.maze.insertStorey(1, level.maze.blankStorey());
        for (const Generator& generator : generators()) {
            if (generator.hasStoreys) continue;
            const Level after = patched(
                level, generateInto(level, {{1, 1, 1}, {8, 8, 1}}, {.kind = std::string(generator.name), .targets = 2})
                           .value());
            QVERIFY(after.maze.storey(0) == level.maze.storey(0) && after.player == level.player);
            QVERIFY(after.maze.storey(1) != level.maze.storey(1) || !after.boxes->empty());
            forEachEntity(after, [](const Placed& entity, std::size_t) { QCOMPARE(entity.storey, 1); });
        }
    }

    void aSealedRegionGetsAWayIn() {
        Level level = emptyLevel(8, 8);
        const CellRange cells{{2, 2}, {5, 5}};
        forEachSite(cells, [&](Site site) { level.maze.set(site, kPlain); });
        const Level after = patched(level, generateInto(level, cells, {"wilson"}).value());
        QCOMPARE(stepsFrom(after.maze, {0, 0}).size(), 64U);
    }

    void saysWhyItCannot() {
        const auto refusalOf = [](const GenerateOptions& options, const std::stop_token& stop = {}) {
            const auto level = generateLevel(options, stop);
            return level ? QString() : QString::fromStdString(level.error().message);
        };
        QVERIFY(refusalOf({"kruskal"}).contains("backtracker, prim"));
        QVERIFY(refusalOf({"prim", 2049, 4}).contains("2048"));
        QVERIFY(refusalOf({"prim", 1, 1}).contains("two cells"));
        QVERIFY(refusalOf({"rooms", 2, 9}).contains("from 3"));
        QVERIFY(refusalOf({"prim", 4, 4, 1, 50}).contains("from 0 to 1"));
        QVERIFY(refusalOf({"prim", 4, 4, 1, 0, 15}).contains("only 14"));
        QVERIFY(refusalOf({"city", 800, 800}).contains("100000"));
        QVERIFY(refusalOf({"tower", 8, 8, 1, 0, 0, 33}).contains("from 1 to 32"));
        QVERIFY(refusalOf({"tower", 3, 8}).contains("4 columns"));
        QVERIFY(refusalOf({"prim", 8, 8, 1, 0, 0, 2}).contains("`tower`"));
        std::stop_source source;
        source.request_stop();
        for (const Generator& generator : generators())
            QVERIFY(refusalOf({std::string(generator.name)}, source.get_token()).contains("cancelled"));
    }
};

REGISTER_SUITE(GenerateTest);

}  // namespace mazewright::test

#include "generate_test.moc"
