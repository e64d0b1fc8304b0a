#include <fmt/format.h>

#include "core/edit/fragment.h"
#include "core/edit/regions.h"
#include "core/edit/resize.h"
#include "core/edit/styles.h"
#include "core/format/level_yaml.h"
#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/mesh/wall_faces.h"
#include "core/physics/collision_world.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/random_level.h"
#include "tests/support/random_rooms.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Doorways, windows, arches, ceilings and the faces of walls.
class OpeningsTest : public QObject {
    Q_OBJECT

    /// A covered corridor of five cells, with a wall or block of style X across it at x = 4 or 5.
    static Level partedCorridor(const std::string& style, bool isBlock, const std::string& more) {
        return sketch(
            fmt::format("player: {{at: [1, 1], facing: 90}}\n{}\nmaze:\n  ceiling: wood\n  legend: {{X: {{{}}}}}\n"
                        "  walls: \"+-+-+-+-+-+\\n|   {}     |\\n+-+-+-+-+-+\"\n  blocks: '..{}..'",
                        more, style, isBlock ? ' ' : 'X', isBlock ? 'X' : '.'),
            2);
    }

private slots:
    void aRayPassesWhereTheOpeningIs() {
        // With 2 m cells and 3 m walls: 1.2 m wide and up to 2.25 m, a window from 1 m; an arch 1.6 m wide and up
        // to 2.7 m.
        const std::map<std::string, std::function<double(double, double)>> insideBy{
            {"doorway", [](double side, double y) { return std::min(0.6 - side, 2.25 - y); }},
            {"window",
             [](double side, double y) {
                 return std::min({0.6 - side, 2.25 - y, y - 1});
             }},
            {"arch", [](double side, double y) { return 0.8 - std::hypot(side, std::max(y - 1.9, 0.0)); }},
            {"window, pane: metal", [](double /*side*/, double /*y*/) { return -1.0; }}};
        Random random(1);
        for (const auto& [kind, inside] : insideBy) {
            for (const bool isBlock : {false, true}) {
                const CollisionWorld world(partedCorridor("opening: " + kind, isBlock, ""));
                for (int ray = 0; ray < 400; ++ray) {
                    const double z = random.between(0.15, 1.85);
                    const double y = random.between(0.01, 2.99);
                    const double metres = inside(std::abs(z - 1), y);
                    // The steps of an arch lie within a tenth of a metre of its curve.
                    if (kind != "arch" || metres > 0 || metres < -0.11)
                        QCOMPARE(!world.castRay({1, y, z}, {9, y, z}), metres > 0);
                }
            }
        }
    }

    void theVerdictRespectsThem_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<bool>("walks");
        QTest::addColumn<bool>("shoots");
        const auto row = [](const char* style, bool walks, bool shoots) {
            QTest::newRow(style) << style << walks << shoots;
        };
        row("opening: none", false, false);
        row("opening: doorway", true, true);
        row("opening: arch", true, true);
        row("opening: window", false, true);
        row("opening: window, pane: metal", false, false);
        row("opening: doorway, pane: metal", false, false);
        // The body is 0.7 m wide and 1.8 m tall.
        row("opening: doorway, width: 0.68", false, true);
        row("opening: doorway, width: 0.8", true, true);
        row("opening: doorway, lintel: 1.75", false, true);
        row("opening: doorway, lintel: 1.85", true, true);
    }

    void theVerdictRespectsThem() {
        QFETCH(QString, style);
        QFETCH(bool, walks);
        QFETCH(bool, shoots);
        for (const bool isBlock : {false, true}) {
            for (const auto& [goal, wins] :
                 {std::pair("exits: [{at: [9, 1]}]", walks), {"targets: [{at: [9, 1]}]", shoots}}) {
                const Level level = partedCorridor(style.toStdString(), isBlock, goal);
                const Analysis found = analyse(level, Budget());
                QVERIFY2(found.verdict == (wins ? Verdict::Proved : Verdict::Impossible),
                         fmt::format("{}, {}: {}", goal, isBlock ? "block" : "wall", summaryOf(found)).c_str());
                QVERIFY(!wins || proofWins(level, found));
            }
        }
    }

    void aWalkerJumpsThroughAWindowThatItFits() {
        for (const double jump : {0.7, 1.0, 1.3}) {
            Level level = partedCorridor("opening: window, sill: 0.6, lintel: 2.6", false, "exits: [{at: [9, 1]}]");
            level.player.jump = jump;
            const Analysis found = analyse(level, Budget());
            QVERIFY2(found.verdict == Verdict::Proved && proofWins(level, found), summaryOf(found).c_str());
        }
    }

    void openingsThatAreNoUseAreNamed() {
        for (const auto& [style, code] : {std::pair("opening: doorway, width: 0.6", ProblemCode::NarrowGap),
                                          {"opening: arch, lintel: 1.6", ProblemCode::LowHeadroom},
                                          {"opening: window, sill: 2.5", ProblemCode::BadOpening}}) {
            const Analysis found = analyse(partedCorridor(style, false, "exits: [{at: [9, 1]}]"), Budget());
            QVERIFY2(problemOf(found, code) != nullptr && problemOf(found, code)->at == (Vec2{4, 1}), style);
        }
    }

    void aCorridorAsWideAsTheBodyGetsAVerdict() {
        const Level level = sketch(
            "player: {at: [0.65, 0.65]}\ntargets: [{at: [4.55, 0.65]}]\nmaze: {cell: 1.3, wall_thickness: 0.6, "
            "blocks: ..#., walls: \"+-+-+-+-+\\n|       |\\n+-+-+-+-+\"}");
        QVERIFY(proofWins(level, analyse(level, Budget())));  // By a lob over the block.
    }

    void aPictureThatYamlTakesForCommentsIsNamed() {
        const auto warningsOf = [](const std::string& rows) {
            return readLevelYaml("mazewright: 2\nplayer: {at: [1, 1]}\nmaze:\n  size: [3, 1]\n  ceilings:\n    " + rows,
                                 "/levels")
                .value()
                .warnings;
        };
        QVERIFY(warningsOf("#_#\n").at(0).message.ends_with("write 'ceilings: |'"));
        QVERIFY(warningsOf("# None yet.\n").empty());
    }

    void aLowCeilingStopsTheBody() {
        for (const auto& [height, wins] : {std::pair(1.75, false), {1.85, true}}) {
            const Level level =
                sketch(fmt::format("player: {{at: [1, 1]}}\nexits: [{{at: [9, 1]}}]\nmaze: {{legend: {{L: "
                                   "{{height: {}}}}}, ceilings: '_#L#_'}}",
                                   height),
                       2);
            const Analysis found = analyse(level, Budget());
            QVERIFY2(found.verdict == (wins ? Verdict::Proved : Verdict::Impossible), summaryOf(found).c_str());
            QCOMPARE(problemOf(found, ProblemCode::LowHeadroom) == nullptr, wins);
        }
    }

    void wallsCloseTheGapsBetweenCeilings() {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            Level level = emptyLevel(5, 5);
            Maze& maze = level.maze;
            for (const auto& [mark, height] : {std::pair('A', 2.0), {'B', 4.5}, {'C', 9.0}, {'L', 1.0}})
                maze.legend[mark].height = height;
            forEachCell(allCellsOf(maze), [&](Cell cell) {
                maze.set(ceilingOf(cell), "#ABC"[random.below(4)]);
                if (cell.row > 0) maze.set(edgeOf(cell, 0), "..#L"[random.below(4)]);
            });
            const CollisionWorld world(level);
            for (int ray = 0; ray < 200; ++ray) {
                const Cell cell{random.below(5), random.below(5)};
                const Vec3 from =
                    atHeight(maze.centreOf(cell), random.between(0.1, ceilingHeight(maze, cell).value() - 0.1));
                const Vec3 along = directionOf(Aim{random.between(0, 360), random.between(0, 40)});
                const std::optional<Hit> hit = world.castRay(from, from + along * 100);
                QVERIFY(hit &&
                        hit->position.y <= ceilingHeight(maze, maze.cellAt(onFloor(hit->position))).value() + 1e-6);
            }
        }
    }

    void facesTurnWithTheirWalls() {
        Maze source(1, 1);
        Restyler restyler(source);
        restyler.change(blockOf({}), [](Style& style) { style.faces = {"wood", "sand", {}, {}}; });
        source = restyler.maze();
        const CellRange all = allCellsOf(source);
        const auto facesAfter = [&](double turn, bool mirrored) {
            Maze maze = source;
            stampRegion(maze, source, all, motionOfCells(all, all, turn, mirrored));
            std::string names;
            for (std::size_t side = 0; side < kSides; ++side) names += faceMaterial(maze, blockOf({}), side) + ' ';
            return QString::fromStdString(names);
        };
        QCOMPARE(facesAfter(90, false), "brick wood sand brick ");
        QCOMPARE(facesAfter(0, true), "wood brick brick sand ");
    }

    void theFileAndTheClipboardKeepThem() {
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            Level level = emptyLevel(6, 5);
            level.maze = randomLevel(6, 5, random).maze;
            level.settings.materials["moss"] = {};
            addRooms(level.maze, random);
            QVERIFY(readLevelYaml(writeLevelYaml(level, "/levels"), "/levels").value().level == level);

            const Level blank = emptyLevel(6, 5);
            const Level fragment = copySelection(level, selectionOfCells(level, allCellsOf(level.maze)));
            const Maze pasted =
                patched(blank, pasteFragment(blank, fragment, blank.maze.area().centre(), random, 0, blank, 0).patch)
                    .maze;
            forEachCell(allCellsOf(pasted), [&](Cell cell) {
                QVERIFY(ceilingHeight(pasted, cell) == ceilingHeight(level.maze, cell));
                QVERIFY(pasted.styleOf(pasted.at(edgeOf(cell, 0))) ==
                        level.maze.styleOf(level.maze.at(edgeOf(cell, 0))));
            });
        }
    }

    void aResizeKeepsCeilingsOrCountsThem() {
        const Level level = sketch("player: {at: [1, 1]}\nmaze: {ceilings: '#_.#'}", 2);
        const Resize resize = resizeMaze(level, {.east = -1, .west = 2}).value();
        QCOMPARE(patched(level, resize.patch).maze.marks(Layer::Ceiling, 0), "..#_.");
        QCOMPARE(resize.losses.ceilings, 1);
    }

    void aClearedAreaTakesTheCeilingRoundIt() {
        Maze maze = sketch("player: {at: [1, 1]}\nmaze: {legend: {H: {height: 6}}, ceilings: 'H##H'}", 2).maze;
        clearRegion(maze, {{1, 0}, {2, 0}});
        QCOMPARE(maze.marks(Layer::Ceiling, 0), "HHHH");
    }

    void aUsualArchStaysUnderALowCeiling() {
        Level level = partedCorridor("opening: arch", false, "");
        level.maze.legend['L'].height = 2.5;
        level.maze.set(ceilingOf(Cell{1, 0}), 'L');
        QCOMPARE(apertureOf(level.maze, {Layer::WestEdge, 2, 0}).value().hole.top, 2.5);
    }

    void aLightInAWallOrACeilingIsNamedAndMovedClear() {
        for (const char* light : {"at: [4, 1]", "at: [7, 1], elevation: 3"}) {
            const Level level = partedCorridor("", false, fmt::format("lights: [{{{}}}]", light));
            const Analysis found = analyse(level, Budget());
            const Problem* problem = problemOf(found, ProblemCode::LightInSolid);
            QVERIFY2(problem != nullptr && problem->fix, light);
            const Level mended = patched(level, problem->fix.value().patch);
            QVERIFY(!CollisionWorld(mended).sphereOverlaps(positionOf(mended.maze, mended.lights->front()), 0.25));
        }
    }

    void raisingACeilingLeavesNoStylesBehind() {
        Level level = emptyLevel(2, 2);
        level.maze.ceiling = "plaster";
        for (int step = 0; step < 70; ++step) {
            Restyler restyler(level.maze);
            restyler.raiseCeiling({}, 1);
            applyPatch(level, restyler.patch());
        }
        QCOMPARE(ceilingHeight(level.maze, {}).value(), 3 + 70 * 0.25);
        QCOMPARE(level.maze.legend.size(), 1U);
        QCOMPARE(ceilingMaterial(level.maze, {}), "plaster");
    }
};

REGISTER_SUITE(OpeningsTest);

}  // namespace mazewright::test

#include "openings_test.moc"
