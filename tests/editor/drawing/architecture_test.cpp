#include <QTest>

#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/mesh/wall_faces.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// The tools for ceilings, openings and the faces of walls.
class ArchitectureTest : public QObject {
    Q_OBJECT

    static constexpr Site kSouthWall{Layer::NorthEdge, 3, 4};

    /// From [4, 4] to [10, 8].
    static void drawRoom(Driver& editor) {
        Driver::press("R");
        editor.drag({{5, 5}, {9, 7}});
    }

    static Style styleAt(Driver& editor, Site site) {
        return editor.level().maze.styleOf(editor.level().maze.at(site));
    }

private slots:
    void clicksCutEachKindOfOpening() {
        Driver editor;
        drawRoom(editor);
        const Level walled = editor.level();
        Driver::press("Shift+D");
        Driver::click(editor.shown("option.glass"));
        for (const Opening kind : {Opening::Doorway, Opening::Window, Opening::Arch}) {
            editor.click({7, 8});
            QVERIFY(styleAt(editor, kSouthWall).opening == kind);
            QCOMPARE(styleAt(editor, kSouthWall).pane.has_value(), kind == Opening::Window);
            QCOMPARE(editor.level().maze.legend.size(), 1U);
        }
        editor.drag({{5, 4}, {7, 4}, {9, 4}});
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 2), "..BBB...");
        editor.click({7, 8}, Qt::ShiftModifier);
        QCOMPARE(editor.level().maze.at(kSouthWall), kPlain);
        Driver::press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == walled);
    }

    void aDoorFillsADoorway() {
        Driver editor;
        drawRoom(editor);
        Driver::press("Shift+D");
        editor.click({7, 8});
        Driver::press("D");
        editor.click({7, 8});
        QCOMPARE(editor.level().doors->size(), 1U);
        QVERIFY(hasOpening(editor.level().maze, kSouthWall));
    }

    void aClickCoversARoomAndItsWallsRiseWithTheCeiling() {
        Driver editor;
        drawRoom(editor);
        Driver::press("Shift+Q");
        editor.takeSwatch("wood");
        editor.click({7, 5});
        const Maze& maze = editor.level().maze;
        forEachCell(allCellsOf(maze), [&](Cell cell) {
            QCOMPARE(ceilingHeight(maze, cell).has_value(), isWithin(cell, {{2, 2}, {4, 3}}));
        });
        QCOMPARE(ceilingMaterial(maze, {3, 3}), "wood");
        for (int rise = 0; rise < 4; ++rise) editor.window().commands()["floor.raise"]->trigger();
        QCOMPARE(ceilingHeight(maze, {2, 2}).value(), 4);
        QCOMPARE(solidOf(maze, kSouthWall).top, 4);
        QVERIFY(maze.isLevel(0));
        editor.drag({{5, 5}, {5, 7}}, Qt::ShiftModifier);
        QVERIFY(!ceilingHeight(maze, {2, 3}) && ceilingHeight(maze, {3, 3}));
    }

    void fromAboveThePointerGoesThroughACeiling() {
        Driver editor;
        Driver::press("Shift+Q");
        editor.drag({{1, 1}, {15, 15}});
        QVERIFY(ceilingHeight(editor.level().maze, {3, 4}));
        Driver::press("T");
        editor.dragInView({editor.inView({7, 0, 5})});
        QVERIFY(distance(editor.level().targets->at(0).at, {7, 5}) < 0.3);
    }

    void aNewLightHangsClearOfWallsAndCeilings() {
        Driver editor;
        drawRoom(editor);
        Driver::press("Shift+L");
        editor.dragInView({editor.inView({7, 2, 8.1})});
        Driver::press("Shift+Q");
        editor.click({7, 5});
        Driver::press("[, [, [, [, Shift+L");
        editor.click({7, 6});
        const Level& level = editor.level();
        QVERIFY(level.lights->at(0).at == (Vec2{7, 8.4}) && level.lights->at(0).elevation == 2);
        QCOMPARE(level.lights->at(1).elevation, 2 - 0.3);
    }

    void aWallHasTwoSides() {
        Driver editor(levelFrom(
            "player: {at: [1, 1]}\nmaterials: {red: {color: red}, blue: {color: blue}}\nmaze: {size: [8, 8]}"));
        drawRoom(editor);
        Driver::press("G");
        editor.takeSwatch("red");
        Driver::click(editor.shown("option.walls"));
        editor.click({7, 5});
        Driver::press("C");
        editor.takeSwatch("blue");
        Driver::click(editor.shown("option.one-side"));
        editor.dragInView({editor.inView({7, 1.5, 8.1})});
        const Maze& maze = editor.level().maze;
        QCOMPARE(faceMaterial(maze, kSouthWall, 0), "red");
        QCOMPARE(faceMaterial(maze, kSouthWall, 2), "blue");
        QCOMPARE(faceMaterial(maze, {Layer::WestEdge, 2, 2}, 1), "red");
        QCOMPARE(faceMaterial(maze, {Layer::WestEdge, 2, 2}, 3), "brick");
        QVERIFY(isBlue(editor.colorAt({7, 1.5, 8.1})) && isRed(editor.colorAt({7, 2.5, 4.1})));
    }
};

REGISTER_SUITE(ArchitectureTest);

}  // namespace mazewright::test

#include "architecture_test.moc"
