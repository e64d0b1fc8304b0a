#include "core/analysis/blockage.h"

#include "core/generate/generate.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class BlockageTest : public QObject {
    Q_OBJECT

    /// It walks into the north wall on purpose, shoots the bell, and goes east along that wall to the exit.
    const Run run_{{},
                   {},
                   {{30, {.held = {Button::Forward}}},
                    {20, {.held = {Button::Fire}, .aim = Aim{180, 2}}},
                    {140, {.held = {Button::Forward}, .aim = Aim{90, 0}}}}};
    const Level level_ = sketch(
        "player: {at: [1, 1]}\ntargets: [{id: bell, at: [1, 5]}]\nexits: [{at: [9, 1]}]\n"
        "maze:\n  walls: |\n    +-+-+-+-+-+\n    |         |\n    + + + + + +\n    |         |\n"
        "    + + + + + +\n    |         |\n    +-+-+-+-+-+\n");

    Blockage in(const Level& level) const { return findBlockage(level, run_, Budget()).value_or(Blockage{}); }

private slots:
    void namesTheNewWallAndNotTheOldOne() {
        QVERIFY(!findBlockage(level_, run_, Budget()));
        Level level = level_;
        for (const int column : {2, 3}) level.maze.set({Layer::WestEdge, column, 0}, kPlain);
        const Blockage blockage = in(level);
        QCOMPARE(blockage.message, "the player is blocked by the wall west of column 2, row 0");
        QCOMPARE(blockage.tick, 50 + 39);  // 2.55 m at 4 m/s.
        QCOMPARE(blockage.step, std::size_t(2));
        VERIFY_NEAR(distance(blockage.at, {3.55, 0.45}), 0, 1e-4);
        QVERIFY(blockage.isCertain);
    }

    void namesWhatStopsAShot() {
        Level level = level_;
        level.boxes.edit().push_back(boxAt({1, 3}, {1, 2, 1}));
        QCOMPARE(in(level).message, "a shot is blocked by box 'box-1'");
        QVERIFY(in(level).isCertain && in(level).step == 1);
    }

    void saysWhatIsLeftWhenNoSolidIsToBlame() {
        Level level = level_;
        level.targets.edit()[0].at = {5, 5};
        QVERIFY(in(level).message.ends_with("the run ends with target 'bell' still standing") && !in(level).isCertain);
        level = level_;
        level.exits.edit()[0].at = {9.55, 5};
        QVERIFY(in(level).message.ends_with("the run ends 3.8 m from an exit"));
    }

    void findsABlockDroppedOnAProof() {
        const Level level = generateLevel({"backtracker", 16, 16, 2}).value();
        const Analysis analysis = analyse(level, Budget());
        for (std::size_t tenth = 1; tenth < 10; ++tenth) {
            const Cell cell = level.maze.cellAt(onFloor(analysis.route.at(analysis.route.size() * tenth / 10)));
            Level edited = level;
            edited.maze.set({Layer::Block, cell.column, cell.row}, kPlain);
            const Blockage blockage =
                findBlockage(edited, analysis.proof.value_or(Run{}), Budget()).value_or(Blockage{});
            QCOMPARE(blockage.message, "the player is blocked by the block in column " + std::to_string(cell.column) +
                                           ", row " + std::to_string(cell.row));
        }
    }
};

REGISTER_SUITE(BlockageTest);
#include "blockage_test.moc"
