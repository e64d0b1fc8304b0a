#include <QTableView>
#include <QTest>

#include "core/edit/entities.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Level levelForMenus() {
    Level level = levelFrom(R"(
player: {at: [1, 1]}
maze: {size: [8, 8], legend: {S: {material: stone}}}
targets: [{id: bell, at: [5, 3]}, {id: R&D, at: [13, 3], patrol: {path: [[13, 7]]}}]
doors: [{id: gate, at: [10, 3], facing: 90}]
boxes: [{id: awning, at: [13, 3], size: [3, 0.2, 3], elevation: 2.5}])");
    for (const int column : {2, 3, 4}) level.maze.set({Layer::NorthEdge, column, 4}, 'S');
    level.maze.set({Layer::NorthEdge, 3, 0}, kPlain);
    return level;
}

}  // namespace

class RightClickTest : public QObject {
    Q_OBJECT

private slots:
    void everyToolGivesAMenuInBothViewsAndChangesNothing() {
        Driver editor(levelForMenus());
        const QPoint wall = editor.inView({7, 1.5, 8});
        for (const Toolbox::Entry& tool : editor.workspace().toolbox.entries()) {
            Driver::press(tool.key);
            rightDrag(editor, {{7, 8}, {7.1, 8}});  // No hand is quite steady.
            QCOMPARE(menuItems().value(0), "Wall");
            Driver::press("Esc");
            editor.dragInView({wall, wall + QPoint(2, 1)}, Qt::RightButton);
            QCOMPARE(menuItems().value(0), "Wall");
            Driver::press("Esc");
            QCOMPARE(editor.workspace().toolbox.current().id, tool.id);
        }
        QCOMPARE(editor.document().history().count(), 0);
        QCOMPARE(editor.inView({7, 1.5, 8}), wall);
    }

    void aRightDragStillErasesPansAndOrbits() {
        Driver editor(levelForMenus());
        Driver::press("W");
        rightDrag(editor, {{4.9, 8}, {8, 8}});
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 4), "....S...");
        Driver::press("V");
        const QPoint held = editor.onPlan({5, 11});
        rightDrag(editor, {{5, 11}, {8, 11}});
        QVERIFY(editor.onPlan({5, 11}).x() > held.x() + 50);
        editor.dragInView({{300, 40}, {200, 60}, {300, 40}}, Qt::RightButton);
        QVERIFY(openMenu() == nullptr);
    }

    void aThingIsEditedLinkedAndSetAside() {
        Driver editor(levelForMenus());
        const auto choose = [&](Vec2 place, const QString& item) {
            rightDrag(editor, {place});
            chooseItem(item);
        };
        choose({5, 3}, "Opens > gate");
        choose({10, 3}, "Opens After > R&D");
        QVERIFY(editor.level().doors->at(0).opensAfter == (std::vector<std::string>{"bell", "R&D"}));
        choose({10, 3}, "Rotate Clockwise");
        QCOMPARE(editor.level().doors->at(0).facing, 180);
        choose({13, 3}, "Remove the Patrol");
        QVERIFY(editor.level().targets->at(1).patrol.path.empty());
        choose({13, 3}, "Select > awning");
        choose({13, 3}, "Delete");
        QVERIFY(editor.level().boxes->empty() && editor.level().targets->size() == 2);

        const Subject bell = subjectOf(editor.level().targets->at(0));
        for (const auto& [away, back] : {std::pair{"Lock", "Unlock bell"}, {"Hide", "Show bell"}}) {
            choose({5, 3}, away);
            QVERIFY(!editor.document().isSelectable(bell));
            choose({5, 3}, back);
            QVERIFY(editor.document().isSelectable(bell));
        }
        choose({5, 3}, "Draw a Patrol");
        editor.click({5, 5});
        QVERIFY(editor.level().targets->at(0).patrol.path == (std::vector<Vec2>{{5, 5}}));
    }

    void paintingUsesWhatThePaletteShows() {
        Driver editor(levelForMenus());
        editor.takeSwatch("asphalt");
        Driver::press("O");
        editor.click({5, 13});
        editor.document().apply(changeEntities(editor.level(), editor.document().selection().subjects,
                                               [](Entity& box) { std::get<Box>(box).material = "wood"; }),
                                "Wood");
        for (const auto& [place, site] :
             {std::pair{Vec2{7, 8}, Site{Layer::NorthEdge, 3, 4}}, {{11, 13}, {Layer::Block, 5, 6}}}) {
            rightDrag(editor, {place});
            chooseItem("Paint It: wood");
            QCOMPARE(editor.level().maze.materialOf(editor.level().maze.at(site)), "wood");
        }
    }

    void thePlanNamesThingsWhileALinkIsChosen() {
        Driver editor(levelForMenus());
        editor.findings();
        const auto belowBell = [&] {
            return Driver::onScreen(editor.window()).copy({editor.onPlan({5, 3.5}) - QPoint(16, 0), QSize(32, 20)});
        };
        const QImage before = belowBell();
        rightDrag(editor, {{10, 3}});
        QMenu& links = *openMenu()->findChildren<QMenu*>().back();
        Driver::click(openMenu(), openMenu()->actionGeometry(links.menuAction()).center());
        QVERIFY(eventually([&] { return links.isVisible(); }));
        QVERIFY(shareChanged(before, belowBell()) > 0.03);
        Driver::press("Esc, Esc");
        QCOMPARE(shareChanged(before, belowBell()), 0);
    }

    void aWallIsErasedCopiedAndOpened() {
        Driver editor(levelForMenus());
        const auto choose = [&](Vec2 place, const QString& item) {
            rightDrag(editor, {place});
            chooseItem(item);
        };
        choose({5, 8}, "Erase");
        choose({7.7, 8}, "Put a Door Here");
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 4), "....S...");
        QVERIFY(editor.level().doors->at(1).at == (Vec2{7, 8}));
        QCOMPARE(editor.workspace().toolbox.current().id, "select");
        choose({9, 8}, "Take Its Look");
        choose({7, 0}, "Paint It: stone");
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 0), "...S....");
        QCOMPARE(editor.document().history().count(), 3);
    }

    void commandsActWhereTheClickWas() {
        Driver editor(levelForMenus());
        rightDrag(editor, {{5, 3}});
        chooseItem("Copy");
        rightDrag(editor, {{3, 13}});
        chooseItem("Paste Here");
        QVERIFY(editor.level().targets->at(2).at == (Vec2{3, 13}));
        editor.dragInView({editor.inView({11, 0, 11})}, Qt::RightButton);
        chooseItem("Start Here");
        QVERIFY(editor.level().player.at == (Vec2{11, 11}));
        rightDrag(editor, {{7, 13}});
        chooseItem("Place > Exit");
        QVERIFY(editor.level().exits->at(0).at == (Vec2{7, 13}));
        rightDrag(editor, {{13, 13}});
        chooseItem("Play from Here");
        QVERIFY(distance(editor.play().recording()->run().start.value().at, {13, 13}) < 0.1);

        Driver::press("Esc");
        rightDrag(editor, {{7, 8}});
        editor.dragInView({{200, 200}}, Qt::RightButton);
        QVERIFY(editor.play().session() != nullptr && openMenu() == nullptr);
    }

    void anAreaAndSeveralThingsStaySelected() {
        Driver editor(levelForMenus());
        editor.drag({{3, 1}, {11, 5}});
        rightDrag(editor, {{5, 3}});
        QCOMPARE(menuItems().value(0), "2 things");
        chooseItem("Delete");
        QVERIFY(editor.level().doors->empty() && editor.level().targets->size() == 1);
        Driver::press("A");
        editor.drag({{5, 7}, {7, 9}});
        rightDrag(editor, {{7, 9}});
        chooseItem("Delete");
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 4), "....S...");
    }

    void severalThingsAreMirrored() {
        Driver editor(levelForMenus());
        editor.drag({{3, 1}, {11, 5}});
        rightDrag(editor, {{5, 3}});
        chooseItem("Mirror East–West");
        QVERIFY(editor.level().targets->at(0).at == (Vec2{10, 3}));
        QVERIFY(editor.level().doors->at(0).at == (Vec2{5, 3}));
    }

    void theOutlinersRowsHaveItToo() {
        Driver editor(levelForMenus());
        Driver::press("Ctrl+3");
        const QTableView& list = *editor.shown("panel.outliner")->findChild<QTableView*>();
        const auto rightClick = [&](int row) {
            const QPoint point = list.visualRect(list.model()->index(row, 0)).center();
            QTest::mouseClick(editor.window().windowHandle(), Qt::RightButton, {},
                              list.viewport()->mapTo(&editor.window(), point), 1000);
        };
        rightClick(1);
        QCOMPARE(menuItems().value(0), "bell");
        chooseItem("Opens > gate");
        QVERIFY(editor.level().doors->at(0).opensAfter == std::vector<std::string>{"bell"});
        rightClick(1);
        chooseItem("Hide");
        rightClick(1);
        QCOMPARE(menuItems(), QStringList({"bell", "Show bell"}));
        chooseItem("Show bell");
        rightClick(1);
        chooseItem("Delete");
        QVERIFY(editor.level().targets->size() == 1 && editor.level().targets->at(0).id == "R&D");
    }

    void theMenuKeyOpensItToo() {
        Driver editor(levelForMenus());
        Driver::press("E");
        editor.click({7, 13});
        Driver::press("Menu");
        QCOMPARE(menuItems().value(0), "Exit 1");
        Driver::press("Esc, Menu");  // The pointer went to the menu, so it is for the selection.
        QCOMPARE(menuItems().value(0), "Exit 1");
        Driver::press("D");
        QVERIFY(editor.level().exits->empty());
    }
};

REGISTER_SUITE(RightClickTest);

}  // namespace mazewright::test

#include "right_click_test.moc"
