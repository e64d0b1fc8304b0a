#include <QAbstractButton>
#include <QTest>

#include "tests/driver/driver.h"
#include "tests/editor/drawing/drawn_sites.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Rooms, and the floors that are laid and flooded in them.
class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomLaysItsFloorOnRequest() {
        {
            Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ndoors: [{at: [10, 5], facing: 90}]"));
            QVERIFY(editor.shown("option.floor") == nullptr);
            Driver::press("B");
            editor.click({7, 7});
            Driver::press("R");
            editor.takeSwatch("stone");
            Driver::click(editor.shown("option.floor"));
            editor.drag({{5, 5}, {13, 13}, {9, 7}});
            QCOMPARE(cellsFloored(editor.level().maze, "stone"), 3 * 2 - 1);
            QCOMPARE(editor.level().maze.marks(Layer::WestEdge, 2), "..S......");  // The door stays open.
            Driver::press("Ctrl+Z");
            QCOMPARE(drawnSites(editor.level().maze).size(), 1U);
            editor.shown("option.floor-material")->setFocus();
            Driver::press("End");
        }
        Driver editor(emptyLevel(8, 8), true);
        QVERIFY(editor.window().commands()["option.floor"]->isChecked());
        Driver::press("R");
        editor.drag({{5, 5}, {9, 7}});
        QCOMPARE(cellsFloored(editor.level().maze, "wood"), 3 * 2);
    }

    void aRoomHoldsAFloodFill() {
        Driver editor;
        Driver::press("R");
        editor.drag({{5, 5}, {9, 7}});
        QCOMPARE(drawnSites(editor.level().maze).size(), 2U * (3 + 2));
        Driver::press("G");
        editor.click({7, 5});
        const std::set<Site> sites = drawnSites(editor.level().maze);
        QCOMPARE(sites.size(), 10U + 3 * 2);
        QVERIFY(sites.contains({Layer::Block, 2, 2}) && sites.contains({Layer::Block, 4, 3}));
    }

    void aDoorDroppedOnAWallOpensItAndHoldsAFloorFill() {
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ndoors: [{at: [13, 12]}]"));
        Driver::press("R");
        editor.drag({{5, 5}, {7, 7}});
        Driver::press("V");
        editor.drag({{13, 12}, {8, 5.5}});
        QVERIFY(editor.level().doors->at(0).at == (Vec2{8, 5}));
        QCOMPARE(editor.level().doors->at(0).facing, 90);
        QCOMPARE(drawnSites(editor.level().maze).size(), 8U - 1);
        Driver::press("G");
        editor.takeSwatch("water");
        editor.click({5, 5});
        QCOMPARE(drawnSites(editor.level().maze).size(), 7U + 4);
        QVERIFY(!editor.level().maze.isSolid({Layer::Block, 2, 2}));
    }

    void aFillStopsAtDoorwaysOnRequest() {
        Driver editor;
        Driver::press("R");
        editor.drag({{5, 5}, {9, 9}});
        Driver::press("X");
        editor.click({7, 10});
        Driver::press("G");
        editor.takeSwatch("sand");
        editor.click({7, 7});
        QCOMPARE(cellsFloored(editor.level().maze, "sand"), 8 * 8);
        Driver::press("Ctrl+Z");
        editor.window().commands()["option.doorways"]->trigger();
        QVERIFY(static_cast<QAbstractButton*>(editor.shown("option.doorways"))->isChecked());
        editor.hover({7, 7});
        QCOMPARE(editor.workspace().toolbox.overlay().shapes.size(), 3U);
        editor.click({7, 7});
        QCOMPARE(cellsFloored(editor.level().maze, "sand"), 3 * 3);
    }

    void aRemovedBlockLeavesNoHoleInTheFloor() {
        Level level = levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8], legend: {s: {material: sand, height: 0}}}");
        for (int cell = 0; cell < 8 * 5; ++cell) level.maze.set(blockOf({cell % 8, cell / 8}), 's');
        for (int cell = 0; cell < 4; ++cell) level.maze.set(blockOf({3 + cell % 2, 2 + cell / 2}), kPlain);
        level.maze.set(blockOf({3, 6}), kPlain);
        Driver editor(level);
        for (const char* key : {"B", "X"}) {
            Driver::press(key);
            editor.drag({{7, 5}, {9, 5}, {9, 7}, {7, 7}, {7, 13}});
            QCOMPARE(cellsFloored(editor.level().maze, "sand"), 8 * 5);
            QCOMPARE(editor.level().maze.at(blockOf({3, 6})), kOpen);
            Driver::press("Ctrl+Z");
        }
        Driver::press("D");
        editor.click({7, 5});
        QCOMPARE(editor.level().maze.at(blockOf({3, 2})), 's');
    }
};

REGISTER_SUITE(RoomsTest);

}  // namespace mazewright::test

#include "rooms_test.moc"
