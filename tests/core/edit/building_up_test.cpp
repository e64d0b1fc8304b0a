#include "core/analysis/analysis.h"
#include "core/edit/floors.h"
#include "core/edit/fragment.h"
#include "core/edit/ramps.h"
#include "core/edit/resize.h"
#include "core/edit/storeys.h"
#include "core/generate/templates.h"
#include "core/rules/rules.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Floors, ramps and storeys, and how the other edits carry them.
class BuildingUpTest : public QObject {
    Q_OBJECT

    /// The rows of a storey, with a space between them.
    static QString heightsOf(const Level& level, int storey = 0) {
        QStringList rows;
        for (int row = 0; row < level.maze.rows(); ++row) rows << level.maze.marks(Layer::Floor, row, storey).c_str();
        return rows.join(' ');
    }

    static Level house() {
        return sketch(R"(
player: {at: [1, 1], step: 0.4}
targets: [{at: [3, 1]}, {at: [5, 3], storey: 1}]
maze: {heights: "12_\n..."}
storeys: [{heights: "_..\n..A"}, {elevation: 10}]
)",
                      2);
    }

private slots:
    void floorsMoveTogetherAsFarAsTheyCan() {
        const Level level = house();
        const std::vector<Cell> row = cellsOf({{0, 0}, {2, 0}});
        QCOMPARE(heightsOf(patched(level, raiseFloors(level, row, 99))), "yz_ ...");
        const Level sunk = patched(level, raiseFloors(level, row, -4));
        QCOMPARE(heightsOf(sunk), "CB_ ...");
        QCOMPARE(positionOf(sunk.maze, sunk.targets->front()).y, positionOf(level.maze, level.targets->front()).y - 1);
    }

    void aRampRunsFromTheLowFloorToTheEdgeOfTheHighOne() {
        const Level level = sketch("player: {at: [1, 1]}\nmaze: {heights: \"...cc\\n...cc\"}", 2);
        // Too short a drag is lengthened, and one that goes on over the top is not.
        for (const auto& [from, to] :
             {std::pair{Cell{2, 0}, Cell{3, 0}}, {Cell{1, 0}, Cell{4, 0}}, {Cell{4, 0}, Cell{1, 0}}}) {
            const Ramp ramp = fitRamp(level, from, to, {}).value_or(FittedRamp{}).ramp;
            QVERIFY((ramp.at == Vec2{4, 1} && ramp.size == Vec3{2, 3, 4} && ramp.facing == 90 && ramp.elevation == 0));
        }
        QCOMPARE(fitRamp(level, {0, 0}, {3, 1}, {}).value_or(FittedRamp{}).ramp.size.x, 4.0);
    }

    void stairsToAnyStoreyCanBeClimbed() {
        Random random(4);
        for (int round = 0; round < 24; ++round) {
            Level level = emptyLevel(9, 9);
            level.maze.cell = std::array{1.0, 2.0, 3.0}.at(std::size_t(round % 3));
            level.maze.wallHeight = random.between(2.2, 3.5);
            level = patched(level, addStorey(level, 0).value());
            level.player.at = level.maze.centreOf({0, 0});
            Exit& exit = level.exits.edit().emplace_back();
            exit.at = level.player.at;
            exit.storey = 1;
            const Cell from{4, 4};
            Cell to = stepped(stepped(from, std::size_t(round % 4)), std::size_t(round % 4));
            to.storey = 1;
            level = patched(level, fitRamp(level, from, to, {}).value_or(FittedRamp{}).patch);
            const Analysis analysis = analyse(level, Budget());
            QVERIFY2(analysis.verdict == Verdict::Proved && analysis.problems.empty(), summaryOf(analysis).c_str());
        }
    }

    void aNewStoreyIsOpenOverAFloorThatNeedsTheHeadroom() {
        // Under walls of 3 m, a body of 1.8 m fits on a floor at 1 m, and not at 1.25 m.
        const Level level = sketch("player: {at: [1, 1]}\nmaze: {heights: '.45_Az'}", 2);
        QCOMPARE(heightsOf(patched(level, addStorey(level, 0).value()), 1), ".._.._");
    }

    void storeysTakeTheirThingsAndHeightsAlong() {
        const Level level = house();
        Random random(1);
        const Level copied = patched(level, copyStorey(level, 0, random).value());
        QCOMPARE(heightsOf(copied, 1), heightsOf(level, 0));
        QCOMPARE(copied.maze.elevationOf(3), 13.25);
        QVERIFY(copied.targets->at(1).storey == 2 && copied.targets->at(2).storey == 1);
        QVERIFY(patched(copied, removeStorey(copied, 1).value()) == level);

        const Level cellarless = patched(level, removeStorey(level, 0).value());
        QCOMPARE(heightsOf(cellarless), "_.. ..A");
        QVERIFY(cellarless.targets->size() == 1 && cellarless.targets->front().storey == 0);
        QCOMPARE(cellarless.maze.elevationOf(1), 6.75);
    }

    void turningAndMirroringCarryFloors() {
        const Level level = house();
        const Level turned = patched(level, rotateSelection(level, selectionOfAll(level), 90).patch);
        QCOMPARE(heightsOf(turned), ".1 .2 ._");
        QCOMPARE(heightsOf(turned, 1), "._ .. A.");
        const Level mirrored = patched(
            level, mirrorSelection(level, selectionOfCells(level, allCellsOf(level.maze, 1)), Flip::EastWest).patch);
        QCOMPARE(heightsOf(mirrored), heightsOf(level));
        QCOMPARE(heightsOf(mirrored, 1), ".._ A..");
        QVERIFY((mirrored.targets->at(0).at == Vec2{3, 1} && mirrored.targets->at(1).at == Vec2{1, 3}));
    }

    void aMovedAreaLeavesTheFloorRoundItBehind() {
        const Level level = sketch("player: {at: [1, 1]}\nmaze: {heights: '49444'}", 2);
        QCOMPARE(
            heightsOf(patched(level, moveSelection(level, selectionOfCells(level, {{1, 0}, {1, 0}}), {4, 0}).patch)),
            "44494");
    }

    void aCopyBringsItsHeightsToAnyStoreyAndRise() {
        const Level level = house();
        Random random(1);
        const Level fragment = copySelection(level, selectionOfCells(level, {{0, 0}, {1, 0}}));
        Level other = patched(emptyLevel(2, 1), addStorey(emptyLevel(2, 1), 0).value());
        other.maze.rise = 0.125;
        other = patched(other, pasteFragment(other, fragment, {2, 1}, random, 0, {}, 1).patch);
        QVERIFY(heightsOf(other) == ".." && heightsOf(other, 1) == "24" && other.targets->front().storey == 1);

        const Level blank = emptyLevel(3, 2);
        const Level whole =
            patched(blank, pasteFragment(blank, copySelection(level, selectionOfAll(level)), {3, 2}, random).patch);
        QVERIFY(whole.maze.storeyCount() == 3 && heightsOf(whole, 1) == heightsOf(level, 1) && whole.player.step > 0);
        QCOMPARE(whole.maze.elevationOf(2), 10.0);
    }

    void resizingKeepsEveryStoreyAndCountsLostFloors() {
        const Level level = house();
        const Resize resize = resizeMaze(level, {.east = 1, .west = -1}).value();
        const Level after = patched(level, resize.patch);
        QCOMPARE(heightsOf(after), "2__ ...");
        QCOMPARE(heightsOf(after, 1), "... .AA");
        QCOMPARE(resize.losses.floors, 2);
    }

    void everyTemplateIsSoundAtAnySize() {
        for (const Template& each : templates()) {
            for (const int side : {each.leastSide, 5, 12}) {
                const Level level = each.build(side, side + 1);
                const Analysis analysis = analyse(level, Budget());
                QVERIFY(level.player.step > 0 && level.player.jump > 0);
                QVERIFY2(analysis.verdict == (hasGoal(level) ? Verdict::Proved : Verdict::NoGoal) &&
                             analysis.problems.empty(),
                         summaryOf(analysis).c_str());
            }
        }
    }
};

REGISTER_SUITE(BuildingUpTest);

}  // namespace mazewright::test

#include "building_up_test.moc"
