#include <QTest>

#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Level oneOfEachKind() {
    return levelFrom(R"(
player: {at: [1, 1]}
maze: {size: [8, 8]}
targets: [{id: bell, at: [3, 5], patrol: {path: [[3, 7]]}, custom: {loot: gold}}]
exits: [{id: out, at: [7, 5]}]
doors: [{id: gate, at: [10, 5], facing: 90, opens_after: [bell]}]
boxes: [{id: crate, at: [13, 5], material: metal}]
sprites: [{id: mast, at: [7, 9]}])");
}

}  // namespace

class PlacingTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindIsPlacedSnappedUnlessCtrlIsHeld() {
        Driver editor;
        for (const auto& [key, place] : {std::pair{"T", Vec2{3.1, 5.1}},
                                         {"E", {6.9, 5.1}},
                                         {"O", {11.1, 4.9}},
                                         {"U", {3.1, 11.1}},
                                         {"S", {7.1, 10.9}}}) {
            Driver::press(key);
            editor.click(place);
        }
        QVERIFY(editor.level().targets->at(0).at == (Vec2{3, 5}));
        QVERIFY(editor.level().exits->at(0).at == (Vec2{7, 5}));
        QVERIFY(editor.level().boxes->at(0).at == (Vec2{11, 5}));
        QVERIFY(editor.level().sprites->at(0).at == (Vec2{3, 11}));
        QVERIFY(editor.level().player.at == (Vec2{7, 11}));
        Driver::press("T");
        editor.click({13.2, 13.2}, Qt::ControlModifier);
        VERIFY_NEAR(distance(editor.level().targets->at(1).at, {13.2, 13.2}), 0, 0.06);
    }

    void aDoorIsLinkedByClickingTargets() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{id: bell, at: [3, 9]}, {at: [13, 9]}]"));
        Driver::press("W");
        editor.click({8, 5});
        Driver::press("D");
        editor.click({8.2, 5});
        QVERIFY(editor.level().doors->at(0).at == (Vec2{8, 5}));
        QCOMPARE(editor.level().maze.at({Layer::WestEdge, 4, 2}), kOpen);
        editor.click({3, 9});
        editor.click({13, 9});
        const std::string given = editor.level().targets->at(1).id;
        QVERIFY(!given.empty());
        QVERIFY(editor.level().doors->at(0).opensAfter == (std::vector<std::string>{"bell", given}));
        Driver::press("K");
        editor.click({3, 9});
        QVERIFY(editor.level().doors->at(0).opensAfter == std::vector{given});
    }

    void aPatrolIsClickedOut() {
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [3, 9]}]"));
        Driver::press("P");
        for (const Vec2 place : {Vec2{3, 9}, {9, 9}, {9, 3}, {13, 3}}) editor.click(place);
        editor.click({9, 3}, Qt::ShiftModifier);
        QVERIFY(editor.level().targets->at(0).patrol.path == (std::vector<Vec2>{{9, 9}, {13, 3}}));
    }

    void handlesOfAnotherKindAreNotInTheWay() {
        Driver editor;
        Driver::press("U");
        editor.click({7, 7});
        const Vec2 handle = placeOfHandle(editor, Handle::Kind::Facing);
        const auto knobOf = [&] { return Driver::onScreen(editor.window()).pixel(editor.onPlan(handle)); };
        const QRgb knob = knobOf();
        Driver::press("O");
        QVERIFY(knobOf() != knob);
        editor.click(handle);
        QCOMPARE(editor.level().boxes->size(), 1U);
        const Vec2 next = placeOfHandle(editor, Handle::Kind::Facing);
        Driver::press("S");
        editor.click(next);
        QVERIFY(distance(editor.level().player.at, next) < 0.4);
    }

    void nothingIsAddedOnWhatIsLockedOrHidden_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("reason");
        QTest::newRow("locked") << "Ctrl+L"
                                << " is locked";
        QTest::newRow("hidden") << "H"
                                << " is hidden";
    }
    void nothingIsAddedOnWhatIsLockedOrHidden() {
        QFETCH(QString, keys);
        QFETCH(QString, reason);
        Driver editor(oneOfEachKind());
        Driver::press("Ctrl+A, " + keys + ", Ctrl+Shift+A");
        for (const auto& [key, id, place] : {std::tuple{"T", "bell", Vec2{3, 5}},
                                             {"E", "out", {7, 5}},
                                             {"D", "gate", {10, 5}},
                                             {"D", "gate", {10.6, 5}},
                                             {"O", "crate", {13, 5}},
                                             {"U", "mast", {7, 9}}}) {
            Driver::press(key);
            editor.click(place);
            QVERIFY2(hintOf(editor).contains(id + reason), qPrintable(hintOf(editor)));
            editor.dragInView({editor.inView(atHeight(place, 0))});
            QVERIFY2(hintOf(editor).contains(id + reason), qPrintable(hintOf(editor)));
            QVERIFY(editor.level() == oneOfEachKind());
        }
        Driver::press("O");
        editor.drag({{13, 5}, {15, 8}});
        QCOMPARE(editor.level().boxes->size(), 2U);
    }

    void snappingAndDraggingStackNoTwins() {
        Driver editor(oneOfEachKind());
        Driver::press("D");
        editor.click({10.6, 5});
        QVERIFY(editor.level() == oneOfEachKind());
        QVERIFY(editor.document().isSelected(subjectOf(editor.level().doors->at(0))));
        editor.drag({{10, 11}, {10, 7}, {10, 5}});
        QVERIFY(editor.level().doors->at(1).at == (Vec2{10, 7}));
    }

    void aBoxIsDrawnByItsFootprint() {
        Driver editor;
        const auto boxIs = [&](std::size_t index, Vec2 at, Vec3 size) {
            return editor.level().boxes->at(index).at == at && editor.level().boxes->at(index).size == size;
        };
        Driver::press("O");
        editor.drag({{5.1, 4.1}, {4, 4}, {1.9, 2.4}}, {}, [&] { QCOMPARE(hintOf(editor), "Box: 3 × 1.5 m"); });
        QVERIFY(boxIs(0, {3.5, 3.25}, {3, 1, 1.5}));
        QCOMPARE(editor.document().history().count(), 1);
        editor.drag({{5, 4}, {9, 4.1}});  // From the corner of the first, and along a line.
        QVERIFY(boxIs(1, {7, 4.25}, {4, 1, 0.5}));
        editor.drag({{9, 7}, {14, 9}}, {}, [] { Driver::press("Esc"); });
        editor.click({11, 1});
        QVERIFY(boxIs(2, {11, 1}, {4, 1, 0.5}));
        editor.dragInView({editor.inView({4, 0, 8}), editor.inView({5, 0, 9}), editor.inView({10, 0, 11})});
        QVERIFY(boxIs(3, {7, 9.5}, {6, 1, 3}));
    }

    void boxesStackOnRequest() {
        Driver editor;
        const auto box = [&](std::size_t index) { return editor.level().boxes->at(index); };
        Driver::press("O");
        Driver::click(editor.shown("option.stack"));
        editor.drag({{2, 2}, {10, 10}});
        editor.drag({{4, 4}, {7, 7}, {8, 8}});
        editor.click({6, 6});
        editor.click({13, 13});
        QCOMPARE(editor.level().boxes->size(), 4U);
        QVERIFY(box(0).at == (Vec2{6, 6}) && box(1).at == box(0).at && box(1).size == (Vec3{4, 1, 4}));
        QVERIFY(box(0).elevation == 0 && box(1).elevation == 1 && box(2).elevation == 2 && box(3).elevation == 0);

        Driver::click(editor.shown("option.stack"));
        editor.drag({{3, 3}, {3, 5}});
        QVERIFY(editor.level().boxes->size() == 4 && box(0).at == (Vec2{6, 8}));
    }

    void theViewShowsTheCaptionToo() {
        Driver editor(oneOfEachKind());
        const QPoint at = editor.inView({7, 0, 5});
        const auto dark = [&] {
            return countPixels(editor.view().copy(QRect(at + QPoint(14, 16), QSize(60, 16))),
                               [](const QColor& color) { return color.lightness() < 60; });
        };
        Driver::press("Ctrl+A, Ctrl+L, Ctrl+Shift+A, E");
        const int before = dark();
        editor.dragInView({at});
        QVERIFY(dark() > before + 400);
    }

    void newThingsAreLikeTheLastOne() {
        Driver editor(oneOfEachKind());
        const auto edit = [&](Vec2 place, const char* field, const char* text) {
            editor.click(place);
            Driver::enter(editor.shown(field), text);
        };
        Driver::press("L");
        editor.drag({{16, 8}, {16, 16}});
        Driver::press("V");
        edit({3, 5}, "elevation", "2.5");
        edit({3, 5}, "points", "7");
        edit({7, 5}, "radius", "0.5");
        edit({10, 5}, "width", "4");
        edit({7, 9}, "height", "3");
        editor.click({13, 5});
        const Vec2 handle = placeOfHandle(editor, Handle::Kind::Height);
        editor.drag({handle, handle + Vec2{0, -1}});
        for (const auto& [key, place] :
             {std::pair{"T", Vec2{3, 13}}, {"E", {7, 13}}, {"D", {16, 12.6}}, {"O", {13, 13}}, {"U", {13, 9}}}) {
            Driver::press(key);
            editor.click(place);
        }
        const Level& level = editor.level();
        const Target& target = level.targets->at(1);
        QVERIFY(target.elevation == 2.5 && target.patrol.path.empty() && target.custom == Custom{} &&
                target.id != "bell");
        QCOMPARE(target.points, 100);
        QCOMPARE(level.exits->at(1).radius, 0.5);
        const Door& door = level.doors->at(1);
        QVERIFY(door.width == 4.0 && door.opensAfter.empty() && door.at == (Vec2{16, 12}) && door.facing == 90);
        for (const int row : {4, 5, 6, 7})
            QCOMPARE(level.maze.isSolid({Layer::WestEdge, 8, row}), row == 4 || row == 7);
        QVERIFY(level.boxes->at(1).size == (Vec3{1, 2, 1}) && level.boxes->at(1).material == "metal");
        QCOMPARE(level.sprites->at(1).height, 3);
    }

    void anUndoneSizeIsNotHandedOn() {
        Driver editor(oneOfEachKind());
        editor.click({7, 5});
        Driver::enter(editor.shown("radius"), "2");
        editor.click({13, 13});
        Driver::press("Ctrl+Z, E");
        editor.click({13, 13});
        QCOMPARE(editor.level().exits->at(1).radius, Exit{}.radius);
    }

    void aSwatchOutranksTheLastBoxUntilItIsUsed() {
        Driver editor;
        const auto placeBox = [&](Vec2 place) {
            Driver::press("O");
            const std::optional<std::string> promised = editor.workspace().toolbox.brush().style.material;
            editor.click(place);
            return editor.level().boxes->back().material == promised ? *promised : "not what the palette showed";
        };
        QCOMPARE(placeBox({3, 3}), "wood");
        editor.takeSwatch("metal");
        QCOMPARE(placeBox({7, 3}), "metal");
        Driver::press("W");
        editor.takeSwatch("stone");
        editor.click({9, 8});
        Driver::press("N");
        editor.drag({{3, 9}, {5, 12}});
        QCOMPARE(placeBox({11, 3}), "metal");
        QVERIFY(editor.level().boxes->back().size == Box{}.size);
        Driver::press("W");
        editor.click({11, 8});
        QCOMPARE(editor.level().maze.at({Layer::NorthEdge, 5, 4}), editor.level().maze.at({Layer::NorthEdge, 4, 4}));
        editor.takeSwatch("sand");
        QCOMPARE(placeBox({13, 7}), "sand");
    }

    void aDoorTakesABlocksPlace() {
        Driver editor;
        Driver::press("B");
        editor.drag({{7, 3}, {7, 9}});
        Driver::press("D");
        editor.click({7.3, 5.2});
        QVERIFY(editor.level().doors->at(0).at == (Vec2{7, 5}) && editor.level().doors->at(0).facing == 90);
        QCOMPARE(editor.level().maze.at({Layer::Block, 3, 2}), kOpen);
    }
};

REGISTER_SUITE(PlacingTest);

}  // namespace mazewright::test

#include "placing_test.moc"
