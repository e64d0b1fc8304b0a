#include <QStatusBar>
#include <QTest>

#include "tests/driver/colors.h"
#include "tests/editor/drawing/drawn_sites.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void everyToolPreviewsUnderThePointer() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [9, 9]}]\ndoors: [{at: [5, 4]}]"));
        for (const Toolbox::Entry& tool : editor.workspace().toolbox.entries()) {
            Driver::press(tool.key);
            QCOMPARE(editor.workspace().toolbox.current().id, tool.id);
            editor.hover(tool.id == "link" ? Vec2{5, 4} : Vec2{9, 9});
            QVERIFY2(!editor.workspace().toolbox.overlay().shapes.empty(), qPrintable(tool.id));
        }
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aStrokeFromAnyWallOrBlockErasesAndFromAnyFloorDraws() {
        Driver editor;
        Driver::press("W");
        editor.drag({{2, 4}, {12, 4}});
        Driver::press("B");
        editor.drag({{3, 9}, {7, 9}});
        editor.takeSwatch("wood");
        Driver::press("C");
        editor.click({9, 9});
        Driver::press("W");
        editor.hover({5, 4});
        QVERIFY(editor.workspace().toolbox.overlay().erasing);
        editor.drag({{5, 4}, {10, 4}});
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 2), ".#...#..");
        Driver::press("B");
        editor.drag({{5, 9}, {11, 9}});
        QCOMPARE(editor.level().maze.marks(Layer::Block, 4), ".#..w...");
        Driver::press("I");
        editor.click({9, 9});
        editor.drag({{9, 9}, {13, 9}});
        QCOMPARE(editor.level().maze.marks(Layer::Block, 4), ".#..www.");
    }

    /// A red preview adds nothing, any other removes nothing, and without one nothing changes.
    void aClickDoesWhatItsPreviewShows() {
        Level level = levelFrom(R"(
player: {at: [1, 1]}
maze: {size: [8, 8], legend: {S: {material: stone}, s: {material: sand, height: 0}}}
targets: [{id: bell, at: [3, 5]}]
doors: [{at: [6, 5], facing: 90}]
boxes: [{at: [9, 5]}])");
        level.maze.set({Layer::NorthEdge, 1, 5}, 'S');
        level.maze.set({Layer::Block, 3, 5}, 'S');
        level.maze.set({Layer::Block, 5, 5}, 's');
        const auto amountOf = [](const Level& each) {
            std::size_t amount = drawnSites(each.maze).size();
            forEachEntity(each, [&](const auto&, std::size_t) { ++amount; });
            return amount;
        };
        Driver editor(level);
        Toolbox& toolbox = editor.workspace().toolbox;
        for (const Toolbox::Entry& tool : toolbox.entries()) {
            for (const Vec2 place : {Vec2{3, 5}, {6, 5}, {9, 5}, {13, 5}, {3, 10}, {7, 11}, {11, 11}}) {
                for (const bool shift : {false, true}) {
                    Driver::press(tool.key);
                    editor.hover(place);
                    if (shift) Driver::hold(Qt::Key_Shift);
                    const Overlay shown = toolbox.overlay();
                    editor.click(place, shift ? Qt::ShiftModifier : Qt::NoModifier);
                    if (shift) Driver::hold(Qt::Key_Shift, false);
                    const QString what =
                        QString("%1 at %2, %3, Shift %4").arg(tool.id).arg(place.x).arg(place.z).arg(shift);
                    if (shown.shapes.empty()) QVERIFY2(editor.level() == level, qPrintable(what));
                    // Plain paint is no floor at all.
                    const bool mayRemove = shown.erasing || tool.id == "paint";
                    QVERIFY2(amountOf(editor.level()) >= amountOf(level) || mayRemove, qPrintable(what));
                    QVERIFY2(amountOf(editor.level()) <= amountOf(level) || !shown.erasing, qPrintable(what));
                    editor.document().history().setIndex(0);
                    editor.document().select({});
                }
            }
        }
    }

    void aPreviewsCaptionLeavesTheHintInPlace() {
        Driver editor;
        Driver::press("G");
        editor.hover({7, 7});
        QVERIFY2(hintOf(editor).startsWith("Flood Fill: Blocks") && hintOf(editor).endsWith("Shift clears it."),
                 qPrintable(hintOf(editor)));
    }

    void theStatusLineGivesWayInANarrowWindow() {
        Driver editor;
        const int least = editor.window().minimumSizeHint().width();
        const int strip = editor.shown("tools")->width();  // It takes a second column in a low window.
        editor.window().resize(800, 600);
        Driver::press("R");
        QVERIFY(eventually([&] { return editor.window().statusBar()->width() < 900; }));
        QVERIFY(editor.window().minimumSizeHint().width() <= least + editor.shown("tools")->width() - strip);
        QVERIFY(editor.shown("hint")->width() > 300);
        for (const char* name : {"option.floor", "option.floor-material"})
            QVERIFY(editor.shown(name)->width() >= editor.shown(name)->sizeHint().width());
    }

    void aFastPenStrokeHasNoGapAndIsOneStep() {
        Driver editor;
        Driver::press("W");
        editor.drag({{2.1, 4.1}, {13.9, 3.8}});
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 1, 6, 2));
        editor.drag({{5, 4}, {10, 4}});  // From a wall, so it erases.
        QVERIFY(drawnSites(editor.level().maze) ==
                (std::set<Site>{{Layer::NorthEdge, 1, 2}, {Layer::NorthEdge, 5, 2}, {Layer::NorthEdge, 6, 2}}));
        Driver::press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == emptyLevel(8, 8));
        Driver::press("Ctrl+Shift+Z");
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 1, 6, 2));
    }

    void aStrokeThatStartsOnACrossingLineHasNoHook() {
        Driver editor;
        Driver::press("W");
        editor.drag({{4, 4.7}, {4.3, 4.7}, {10, 4.7}});
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 2, 4, 2));
        Driver::press("X");
        editor.click({6, 4.1});  // Where two walls meet.
        QCOMPARE(drawnSites(editor.level().maze).size(), 2U);
        Driver::press("Ctrl+Z, W");
        editor.click({8, 5});
        Driver::press("X");
        editor.drag({{5, 4.1}, {9, 4.1}});
        QVERIFY(drawnSites(editor.level().maze) == (std::set<Site>{{Layer::WestEdge, 4, 2}}));
    }

    void escapeTakesBackADrag() {
        Driver editor;
        Driver::press("B");
        editor.drag({{3, 5}, {11, 5}}, {}, [&] {
            QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::Block, 1, 5, 2));
            Driver::press("Esc");
        });
        QVERIFY(editor.level() == emptyLevel(8, 8));
        QCOMPARE(editor.document().history().count(), 0);
    }

    void lineAndEraser() {
        Driver editor;
        Driver::press("L");
        editor.drag({{2, 6}, {8, 12}, {12, 7.5}});
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 1, 5, 3));
        Driver::press("X");
        editor.drag({{7, 6}, {13, 6}});
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 1, 2, 3));
    }

    void aSlantedWallSpansTheDrag() {
        Driver editor;
        Driver::press("N");
        editor.drag({{4, 10}, {7, 6}});
        const Box wall = editor.level().boxes->at(0);
        QVERIFY(wall.at == (Vec2{5.5, 8}));
        VERIFY_NEAR(wall.size.z, 5 + editor.level().maze.wallThickness, 1e-3);
        VERIFY_NEAR(wall.facing, 36.870, 1e-3);  // The 3, 4, 5 triangle.
    }

    void aSlantedWallIsPaintedAndDeletedLikeAnyOther() {
        Driver editor;
        Driver::press("N");
        editor.drag({{4, 10}, {8, 6}});
        Driver::press("C");
        editor.takeSwatch("stone");
        editor.click({6, 8});
        QVERIFY(editor.level().boxes->at(0).material == "stone" && drawnSites(editor.level().maze).empty());
        Driver::press("N");
        rightDrag(editor, {{4, 6}, {8, 10}});
        QVERIFY(editor.level().boxes->empty());
    }

    void theEyedropperHandsOverToAToolThatDrawsWithTheLook() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\nsprites: [{at: [5, 5]}]\nboxes: [{at: [9, 5]}]"));
        Driver::press("W, I");
        editor.click({5, 5});
        editor.click({5, 9});
        QCOMPARE(editor.level().sprites->size(), 2U);
        Driver::press("I");
        editor.click({9, 5});
        editor.click({9, 9});
        QCOMPARE(cellsFloored(editor.level().maze, "wood"), 1);
    }

    void paintAndEyedropper() {
        Driver editor;
        const auto materialAt = [&](Site site) { return editor.level().maze.materialOf(editor.level().maze.at(site)); };
        editor.takeSwatch("stone");
        editor.drag({{3, 0}, {7, 0}});
        QCOMPARE(materialAt({Layer::NorthEdge, 2, 0}), "stone");
        QCOMPARE(materialAt({Layer::NorthEdge, 5, 0}), "brick");
        editor.takeSwatch("sand");
        editor.click({9, 9});
        QCOMPARE(materialAt({Layer::Block, 4, 4}), "sand");
        QVERIFY(!editor.level().maze.isSolid({Layer::Block, 4, 4}));
        Driver::press("B, I");
        editor.click({5, 0});
        editor.click({5, 9});
        QCOMPARE(materialAt({Layer::Block, 2, 4}), "stone");
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 2, 4}));
    }

    void theKeyboardAloneDraws() {
        Driver editor;
        Driver::press("W");
        editor.hover({4, 4});
        Driver::press("Ctrl+Right, Ctrl+Right, Space, Ctrl+Right, Ctrl+Right, Ctrl+Right, Ctrl+Right, Space");
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 3, 4, 2));
    }

    void theSameToolsWorkIn3D() {
        Driver editor;
        Driver::press("W");
        editor.dragInView({editor.inView({4, 0, 6}), editor.inView({12, 0, 6})});
        QVERIFY(drawnSites(editor.level().maze) == rowOf(Layer::NorthEdge, 2, 5, 3));
        Driver::press("T");
        editor.dragInView({editor.inView({7, 0, 9})});
        QVERIFY(editor.level().targets->at(0).at == (Vec2{7, 9}));
        Driver::press("V, Ctrl+Shift+A");
        editor.dragInView({editor.inView({7, 1.5, 9}), editor.inView({11, 1.5, 9})});
        VERIFY_NEAR(distance(editor.level().targets->at(0).at, {11, 9}), 0, 0.51);
        QVERIFY(editor.document().isSelected(subjectOf(editor.level().targets->at(0))));
    }

    void theViewFollowsADragAndItsUndo() {
        Driver editor(levelFrom(
            "player: {at: [1, 1]}\nmaterials: {loud: {color: '#ff00ff'}}\nmaze: {size: [8, 8], material: loud}"));
        const auto roofAt = [&](Vec2 place) { return editor.colorAt(atHeight(place, 3)); };
        QVERIFY(!isMagenta(roofAt({11, 9})));
        Driver::press("B");
        editor.drag({{5, 9}, {11, 9}}, {}, [&] { QVERIFY(isMagenta(roofAt({11, 9}))); });
        Driver::press("Ctrl+Z");
        QVERIFY(!isMagenta(roofAt({11, 9})));
    }

    void clicksLandAtOtherScaleFactors_data() {
        QTest::addColumn<QString>("factor");
        QTest::newRow("1.5") << "1.5";
        QTest::newRow("2") << "2";
    }
    void clicksLandAtOtherScaleFactors() {
        QFETCH(QString, factor);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", factor);
        QVERIFY(passesIn(environment, {"tools", "aFastPenStrokeHasNoGapAndIsOneStep", "theSameToolsWorkIn3D",
                                       "theViewFollowsADragAndItsUndo"}));
    }
};

REGISTER_SUITE(ToolsTest);

}  // namespace mazewright::test

#include "tools_test.moc"
