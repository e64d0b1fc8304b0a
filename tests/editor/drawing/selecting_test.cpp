#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QWindow>

#include "tests/driver/colors.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Level furnishedLevel() {
    return levelFrom(R"(
player: {at: [1, 1]}
maze: {size: [8, 8]}
targets: [{id: bell, at: [5, 5]}, {id: gong, at: [9, 5], radius: 0.6}]
exits: [{id: out, at: [13, 13]}]
boxes: [{id: crate, at: [5, 11], size: [2, 1, 2]}])");
}

void dragHandleBy(Driver& editor, Handle::Kind kind, Vec2 offset) {
    const Vec2 handle = placeOfHandle(editor, kind);
    editor.drag({handle, handle + offset});
}

Level stackedLevel() {
    return levelFrom(R"(
player: {at: [1, 1]}
maze: {size: [8, 8]}
targets: [{id: under, at: [7, 7], elevation: 0.5}, {id: over, at: [7, 7], elevation: 1.4}]
boxes: [{id: roof, at: [7, 7], size: [5, 0.2, 5], elevation: 2.5}])");
}

std::string selectedId(Driver& editor) {
    const std::vector<Entity> entities = selectedEntities(editor.level(), editor.document().selection());
    return entities.size() == 1 ? placed(entities.front()).id : "none or several";
}

}  // namespace

class SelectingTest : public QObject {
    Q_OBJECT

private slots:
    void clickBandAndAdd() {
        Driver editor(furnishedLevel());
        const auto count = [&] { return editor.document().selection().subjects.size(); };
        editor.drag({{3, 3}, {11, 7}});
        QCOMPARE(count(), 2U);
        editor.click({13, 13}, Qt::ShiftModifier);
        QCOMPARE(count(), 3U);
        editor.click({5, 5}, Qt::ShiftModifier);
        QCOMPARE(count(), 2U);
        editor.click({11, 9});
        QCOMPARE(count(), 0U);
    }

    void clicksGoThroughAStackAndADragMovesTheSelectedOne() {
        Driver editor(stackedLevel());
        for (const char* id : {"over", "under", "roof", "over", "under"}) {
            editor.click({7, 7});
            QCOMPARE(selectedId(editor), id);
        }
        QCOMPARE(hintOf(editor), "Select: A click selects roof");
        editor.drag({{7, 7}, {8, 8}});
        Driver::press("T");
        editor.drag({{8, 8}, {7, 7}});
        editor.drag({{7, 7}, {13, 7}});
        QVERIFY(editor.level().targets->at(0).at == (Vec2{13, 7}));
        QVERIFY(editor.level().targets->at(1).at == (Vec2{7, 7}) && editor.level().boxes->at(0).at == (Vec2{7, 7}));
    }

    void soTheyDoIn3D() {
        Driver editor(stackedLevel());
        editor.dragInView({{300, 40}, {300, 140}}, Qt::RightButton);  // From nearly overhead.
        const QPoint at = editor.inView({7, 0.9, 7});
        for (const char* id : {"roof", "over", "under", "roof", "over", "under"}) {
            editor.dragInView({at});
            QCOMPARE(selectedId(editor), id);
        }
        editor.dragInView({at, editor.inView({13, 0.9, 7})});
        QVERIFY(editor.level().targets->at(0).at == (Vec2{13, 7}));
        QVERIFY(editor.level().targets->at(1).at == (Vec2{7, 7}) && editor.level().boxes->at(0).at == (Vec2{7, 7}));
    }

    void anUnsteadyClickDeletesOneOfAStack() {
        for (const char* key : {"X", "T"}) {
            Driver editor(stackedLevel());
            Driver::press(key);
            editor.drag({{7, 7}, {7.1, 7}}, Qt::ShiftModifier);
            QVERIFY(editor.level().targets->size() == 1 && editor.level().targets->at(0).id == "under");
            QCOMPARE(editor.level().boxes->size(), 1U);
        }
    }

    void scrollingSidewaysPans() {
        Driver editor(furnishedLevel());
        const auto inBothViews = [&](QPoint turn, Qt::KeyboardModifiers modifiers) {
            scrollIn(editor.window().windowHandle(), editor.onPlan({8, 8}), turn, modifiers);
            scrollIn(editor.workspace().viewport.surface(), {200, 200}, turn, modifiers);
        };
        const QPoint onPlan = editor.onPlan({5, 11});
        const QPoint inView = editor.inView({8, 0, 8});
        inBothViews({-120, 10}, {});
        QCOMPARE(editor.onPlan({5, 11}), onPlan - QPoint(60, 0));
        QVERIFY((editor.inView({8, 0, 8}) - inView + QPoint(60, 0)).manhattanLength() <= 1);
        inBothViews({0, 120}, Qt::ShiftModifier);
        QCOMPARE(editor.onPlan({5, 11}), onPlan);
        QCOMPARE(editor.inView({8, 0, 8}), inView);
    }

    void moveNudgeDuplicateAndDelete() {
        Driver editor(furnishedLevel());
        editor.drag({{13, 13}, {11, 9}});
        Driver::press("Right, Right, Shift+Up");
        QVERIFY(editor.level().exits->at(0).at == (Vec2{12, 7}));
        Driver::press("Ctrl+D");
        QCOMPARE(editor.level().exits->size(), 2U);
        QVERIFY(editor.level().exits->at(1).id != "out");
        editor.drag({{1, 1}, {3, 1}});
        Driver::press("Ctrl+A, Del");
        QVERIFY(editor.level().targets->empty() && editor.level().exits->empty() && editor.level().boxes->empty());
        QVERIFY(editor.level().player.at == (Vec2{3, 1}));
        while (editor.document().history().canUndo()) Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == furnishedLevel());
    }

    void anAreaTurnsAndMirrorsWithItsContents() {
        Driver editor(furnishedLevel());
        Driver::press("B");
        editor.click({3, 3});
        Driver::press("A");
        editor.drag({{3, 3}, {7, 7}});
        Driver::press("Ctrl+R");
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 3, 1}) &&
                !editor.level().maze.isSolid({Layer::Block, 1, 1}));
        Driver::press("Ctrl+Shift+M");
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 3, 3}) &&
                !editor.level().maze.isSolid({Layer::Block, 3, 1}));
        editor.drag({{3, 3}, {9, 9}});
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 6, 6}));
        QVERIFY(editor.level().targets->at(0).at == (Vec2{11, 11}));
    }

    void whatAMovedAreaCoveredComesBack() {
        Driver editor;
        Driver::press("B");
        editor.click({3, 5});
        editor.click({7, 5});
        Driver::press("A");
        editor.click({3, 5});
        Driver::press("Right, Right, Right");
        QCOMPARE(editor.level().maze.marks(Layer::Block, 2), "...##...");
    }

    void aNewCellSizeTakesThingsAlong() {
        Driver editor(furnishedLevel());
        auto* tabs = editor.shown("panel.inspector")->findChild<QTabBar*>();
        Driver::click(tabs, tabs->tabRect(1).center());
        Driver::enter(editor.shown("cell"), "3");
        QVERIFY(editor.level().targets->at(0).at == (Vec2{7.5, 7.5}) && editor.level().player.at == (Vec2{1.5, 1.5}));
    }

    void theClipboardHoldsYamlThatAnotherWindowTakes() {
        {
            Driver first(furnishedLevel());
            first.click({9, 5});
            Driver::press("Ctrl+X");
            QCOMPARE(first.level().targets->size(), 1U);
        }
        QVERIFY(QGuiApplication::clipboard()->text().contains("id: gong"));
        Driver second;
        second.hover({7, 11});
        Driver::press("Ctrl+V");
        QCOMPARE(second.level().targets->at(0).radius, 0.6);
        QVERIFY(second.level().targets->at(0).at == (Vec2{7, 11}));
        QGuiApplication::clipboard()->setText("a shopping list");
        Driver::press("Ctrl+V");
        QCOMPARE(second.document().history().count(), 1);
        QVERIFY(second.workspace().notices.textOf("paste").contains("Nothing was pasted"));
    }

    void handlesDragFields() {
        Driver editor(furnishedLevel());
        editor.click({5, 5});
        dragHandleBy(editor, Handle::Kind::Radius, {0.5, 0});
        dragHandleBy(editor, Handle::Kind::Elevation, {0, -1});
        VERIFY_NEAR(editor.level().targets->at(0).radius, 0.9, 1e-9);
        VERIFY_NEAR(editor.level().targets->at(0).elevation, 2.5, 1e-9);
        editor.click({5, 11});
        dragHandleBy(editor, Handle::Kind::Width, {1, 0});
        VERIFY_NEAR(editor.level().boxes->at(0).size.x, 4, 0.11);
        dragHandleBy(editor, Handle::Kind::Facing, {9, 1.75});
        QCOMPARE(editor.level().boxes->at(0).facing, 90);
    }

    void theInspectorEditsManyTakesCommasAndResets() {
        Driver editor(furnishedLevel());
        editor.drag({{3, 3}, {11, 7}});
        QVERIFY(editor.shown("radius")->findChild<QLineEdit*>()->text().isEmpty());
        Driver::enter(editor.shown("radius"), "1,5");
        QCOMPARE(editor.level().targets->at(0).radius, 1.5);
        QCOMPARE(editor.level().targets->at(1).radius, 1.5);
        Driver::enter(editor.shown("radius"), "-2");
        QCOMPARE(editor.level().targets->at(0).radius, 1.5);
        QVERIFY(editor.shown("alarm") != nullptr);
        Driver::clickButton(*editor.shown("panel.inspector"), "Reset to the default");
        QCOMPARE(editor.level().targets->at(1).radius, 0.4);
        Driver::enter(editor.shown("custom"), "{loot: gold}");
        QVERIFY(writeLevelYaml(editor.level(), {}).find("loot: gold") != std::string::npos);
        Driver::press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == furnishedLevel());
    }

    void theOutlinerSearchesHidesAndLocks() {
        Driver editor(furnishedLevel());
        Driver::press("Ctrl+3");
        Driver::type("gon");
        auto* table = editor.shown("panel.outliner")->findChild<QTableView*>();
        const auto clickColumn = [&](int column) {
            Driver::click(table->viewport(), table->visualRect(table->model()->index(0, column)).center());
        };
        QCOMPARE(table->model()->rowCount(), 1);
        const int red = countPixels(editor.view(), isRed);
        clickColumn(1);
        QVERIFY(countPixels(editor.view(), isRed) < red / 2);
        clickColumn(1);
        clickColumn(2);
        editor.click({9, 5});
        QVERIFY(editor.document().selection().empty());
        clickColumn(2);
        clickColumn(0);
        QVERIFY(editor.document().isSelected(subjectOf(editor.level().targets->at(1))));
    }

    void thePlanZoomsAtThePointerAndTheViewOrbits() {
        Driver editor(furnishedLevel());
        const QPoint held = editor.onPlan({5, 11});
        const QPoint other = editor.onPlan({9, 11});
        QWheelEvent wheel(editor.workspace().plan.mapFrom(&editor.window(), held), held, {}, {0, 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.workspace().plan, &wheel);
        QVERIFY((editor.onPlan({5, 11}) - held).manhattanLength() <= 2);
        QVERIFY(editor.onPlan({9, 11}).x() > other.x() + 20);
        Driver::press("Ctrl+0");
        QCOMPARE(editor.onPlan({9, 11}), other);

        const QPoint before = editor.inView({5, 1.5, 5});
        editor.dragInView({{300, 40}, {100, 60}}, Qt::RightButton);
        const QPoint after = editor.inView({5, 1.5, 5});
        QVERIFY((after - before).manhattanLength() > 30);
        QVERIFY(countPixels(editor.view().copy(QRect(after - QPoint(8, 8), QSize(16, 16))), isRed) > 20);
        QVERIFY(editor.level() == furnishedLevel());
    }
};

REGISTER_SUITE(SelectingTest);

}  // namespace mazewright::test

#include "selecting_test.moc"
