#include <QAction>
#include <QComboBox>
#include <QSettings>
#include <QTest>

#include "core/edit/climbing.h"
#include "core/level/cells.h"
#include "tests/driver/colors.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Building with floors, ramps and storeys. Cells are 2 m wide, and a rise is 0.25 m.
class HeightsTest : public QObject {
    Q_OBJECT

    static double floorAt(Driver& editor, Vec2 place, int storey = 0) {
        return groundAt(editor.level().maze, place, storey);
    }

    static Level hall(const std::string& things = {}) {
        Level level = levelFrom("player: {at: [9, 13]}\nmaze: {size: [8, 8]}\n" + things, 2);
        level.maze = emptyLevel(8, 8).maze;
        return level;
    }

    /// A red box on the ground, and a blue one over it on the storey above.
    static Level house() {
        return levelFrom(R"(
player: {at: [1, 15], step: 0.4}
materials: {red: {color: [255, 0, 0]}, blue: {color: [0, 0, 255]}}
boxes:
  - {id: low, at: [8, 8], size: [3, 1, 3], material: red}
  - {id: high, at: [8, 8], size: [3, 1, 3], material: blue, storey: 1}
maze: {size: [8, 8]}
storeys: [{}]
)",
                         2);
    }

    static void pullOnPlan(Driver& editor, Vec2 place, int pixels) {
        PlanView& plan = editor.workspace().plan;
        editor.drag({place, plan.toWorld(plan.toView(place) - QPointF(0, pixels))});
    }

private slots:
    void aGalleryWithStairsAndARailingTakesFourGestures() {
        const Level before = hall("exits: [{at: [1, 1]}]");
        Driver editor(before);
        Driver::press("Q");
        editor.drag({{1, 1}, {15, 3}});
        pullOnPlan(editor, {9, 3}, 8 * 8 + 4);
        Driver::press("Y");
        QVERIFY(editor.level().maze.isSolid({Layer::NorthEdge, 4, 2}));
        QCOMPARE(editor.findings().verdict, Verdict::Impossible);
        Driver::press("J");
        editor.drag({{9, 7}, {9, 3}});

        const Level& level = editor.level();
        QCOMPARE(positionOf(level.maze, level.exits->front()).y, 2.0);
        QCOMPARE(level.ramps->size(), 1U);
        const Ramp stairs = level.ramps->front();
        QVERIFY((stairs.at == Vec2{9, 6} && stairs.size == Vec3{2, 2, 4} && stairs.steps == 10));
        for (int column = 0; column < 8; ++column)
            QCOMPARE(level.maze.isSolid({Layer::NorthEdge, column, 2}), column != 4);
        QVERIFY(editor.findings().verdict == Verdict::Proved && editor.findings().problems.empty());
        Driver::press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == before);
    }

    void keysAndTheWheelMoveTheFloorsInUse() {
        Driver editor(hall());
        editor.hover({5, 5});
        Driver::press("], ], ], [");
        QCOMPARE(floorAt(editor, {5, 5}), 0.5);
        QVERIFY(editor.level().player.step == kUsualStep && editor.level().player.jump == kUsualJump);
        scrollIn(editor.window().windowHandle(), editor.onPlan({7, 5}), {0, -120}, Qt::ControlModifier);
        QCOMPARE(floorAt(editor, {7, 5}), -0.25);

        Driver::press("Q");
        editor.drag({{11, 11}, {13, 11}});
        editor.click({3, 11}, Qt::ShiftModifier);
        scrollIn(editor.window().windowHandle(), editor.onPlan({11, 11}), {0, 360});
        const auto brushed = [&] {
            return std::array{floorAt(editor, {3, 11}), floorAt(editor, {11, 11}), floorAt(editor, {13, 11})};
        };
        QVERIFY((brushed() == std::array{0.75, 0.75, 0.75} && floorAt(editor, {7, 11}) == 0));
        editor.hover({5, 5});
        Driver::press("M");
        QVERIFY((brushed() == std::array{0.5, 0.5, 0.5}));
        Driver::press("Shift+X");
        QVERIFY(!floorHeight(editor.level().maze, {1, 5}));
        Driver::press("Ctrl+Z, Z");
        QVERIFY((brushed() == std::array{0.0, 0.0, 0.0}));
    }

    void aFloorIsPickedAndPulledInTheView() {
        Level level = hall();
        level.maze.set(floorOf({4, 4}), markOfRises(12));
        Driver editor(level);
        Driver::press("Q");
        const QPoint top = editor.inView({9, 3, 9});
        editor.dragInView({top});
        QVERIFY(holdsFloor(editor.document().selection(), {4, 4}));
        editor.dragInView({top, editor.inView({9, 5, 9})});
        VERIFY_NEAR(floorAt(editor, {9, 9}), 5, 0.51);
        level.maze.set(floorOf({4, 4}), editor.level().maze.at(floorOf({4, 4})));
        QVERIFY(editor.level().maze == level.maze);
    }

    void thePlanShadesFloorsByHeight() {
        Level level = hall();
        level.maze.set(floorOf({1, 1}), markOfRises(8));
        level.maze.set(floorOf({3, 1}), markOfRises(2));
        Driver editor(level);
        PlanView& plan = editor.workspace().plan;
        const QImage image = Driver::onScreen(plan);
        const auto shadeAt = [&](double x) {
            return image.pixelColor(plan.toView({x + 0.5, 3.6}).toPoint()).lightness();
        };
        QVERIFY(shadeAt(3) > shadeAt(7) + 4 && shadeAt(7) > shadeAt(11) + 4);
    }

    void aStoreyIsAddedAndReachedByStairs() {
        Driver editor(hall());
        Driver::press("Ctrl+T");
        QCOMPARE(editor.document().storey(), 1);
        Driver::press("E");
        editor.click({3, 3});
        QCOMPARE(editor.level().exits->at(0).storey, 1);
        QCOMPARE(editor.findings().verdict, Verdict::Impossible);
        Driver::press("PgDown, J");
        editor.drag({{9, 11}, {9, 5}});
        QVERIFY(!floorHeight(editor.level().maze, {4, 3, 1}) && floorHeight(editor.level().maze, {4, 2, 1}));
        QVERIFY(editor.findings().verdict == Verdict::Proved && editor.findings().problems.empty());

        const Ramp before = editor.level().ramps->front();
        const Vec2 handle = placeOfHandle(editor, Handle::Kind::Width);
        editor.drag({handle, handle + normalized(handle - before.at) * 1.5});
        VERIFY_NEAR(editor.level().ramps->front().size.x, 5, 0.11);
        QVERIFY(!floorHeight(editor.level().maze, {3, 3, 1}) && !floorHeight(editor.level().maze, {5, 3, 1}));
    }

    void aNewStoreyKeepsTheOutlineOfATower() {
        Driver editor;
        Driver::press("Ctrl+T, R");
        editor.drag({{1, 1}, {15, 15}}, Qt::ShiftModifier);  // Takes the outer wall down.
        Driver::press("Q");
        editor.drag({{1, 1}, {15, 15}});
        Driver::press("Shift+X, Ctrl+Shift+A");
        editor.drag({{5, 5}, {9, 9}});
        Driver::press("Shift+X, Ctrl+Shift+A");
        editor.hover({7, 7});
        Driver::press("Shift+X");  // A stairwell.
        QVERIFY(!floorHeight(editor.level().maze, {3, 3, 1}));

        Driver::press("Ctrl+T");
        forEachCell(allCellsOf(editor.level().maze), [&](Cell cell) {
            const bool isOverTower = std::max(std::abs(cell.column - 3), std::abs(cell.row - 3)) <= 1;
            QCOMPARE(floorHeight(editor.level().maze, {cell.column, cell.row, 2}).has_value(), isOverTower);
        });
    }

    void stairsAreMadeOfThePalettesMaterial() {
        Driver editor;
        Driver::press("J");
        editor.takeSwatch("stone");
        editor.drag({{3, 3}, {7, 3}});
        editor.drag({{3, 9}, {7, 9}});
        editor.takeSwatch("metal");
        editor.drag({{3, 13}, {7, 13}});
        std::vector<std::string> materials;
        for (const Ramp& ramp : *editor.level().ramps) materials.push_back(ramp.material);
        QCOMPARE(materials, (std::vector<std::string>{"stone", "stone", "metal"}));
    }

    void storeysAreCopiedDeletedAndSwitched() {
        Driver editor(house());
        Driver::press("Ctrl+Shift+T");
        QVERIFY(editor.level().maze.storeyCount() == 3 && editor.level().boxes->size() == 3);
        Driver::clickButton(*editor.shown("storeys"), "2");
        QCOMPARE(editor.document().storey(), 2);
        editor.window().commands()["storey.delete"]->trigger();
        QVERIFY(std::ranges::none_of(*editor.level().boxes, [](const Box& box) { return box.id == "high"; }));
        Driver::press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == house() && editor.document().storey() < 2);
    }

    void theViewCutsAwayWhatIsAboveAndToolsTouchOneStorey() {
        Driver editor(house());
        QVERIFY(isRed(editor.colorAt({8, 1, 8})) && !isBlue(editor.colorAt({8, 4.25, 8})));
        Driver::press("PgUp");
        QVERIFY(isBlue(editor.colorAt({8, 4.25, 8})) && countPixels(editor.view(), isRed) < 200);
        Driver::press("V");
        editor.dragInView({editor.inView({8, 4.25, 8})});
        Driver::press("Del");
        QVERIFY(editor.level().boxes->size() == 1 && editor.level().boxes->front().id == "low");
        editor.click({8, 8});
        QVERIFY(editor.document().selection().subjects.empty());
    }

    void aCopyIsPastedOnAnotherStoreyWithItsHeights() {
        Driver editor(house());
        Driver::press("Q");
        editor.drag({{1, 1}, {3, 1}});
        Driver::press("], ], Ctrl+C, PgUp");
        editor.hover({12, 13});
        Driver::press("Ctrl+V");
        QVERIFY(floorAt(editor, {11, 13}, 1) == 3.75 && floorAt(editor, {13, 13}, 1) == 3.75);
        QCOMPARE(floorAt(editor, {11, 13}), 0.0);
    }

    void newOffersASizeAndTemplates() {
        Driver editor;
        QVERIFY(editor.converse("Ctrl+N", {[](QDialog& dialog) {
                                    Driver::type("Two");
                                    Driver::press("Tab");
                                    Driver::type("9");
                                    Driver::acceptWhenReady(dialog);
                                }}));
        const Maze& maze = editor.level().maze;
        QVERIFY(maze.storeyCount() == 2 && maze.columns() == 9 && maze.rows() == 12);
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
    }

    void aKeyThatTheUserChoseOutranksANewDefault() {
        clearHome();
        QSettings().setValue("keys/tool.eraser", "Q");
        Driver editor(hall(), true);
        Driver::press("Q");
        QCOMPARE(editor.workspace().toolbox.current().id, "eraser");
    }
};

REGISTER_SUITE(HeightsTest);

}  // namespace mazewright::test

#include "heights_test.moc"
