#include <QComboBox>
#include <QTest>

#include "tests/editor/drawing/gestures.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class PropsTest : public QObject {
    Q_OBJECT

    /// Its north wall's inner face is at z = 0.1.
    static Level propRoom(const std::string& lines = {}) {
        Level level = levelFrom("player: {at: [1, 7]}\nmaze: {size: [4, 4]}\n" + lines, 2);
        level.maze = emptyLevel(4, 4).maze;
        return level;
    }
    static Prop lastProp(Driver& editor) { return editor.level().props->at(editor.level().props->size() - 1); }

private slots:
    void onThePlanAPropGoesOnTheFloorOrOnWhatIsThere() {
        Driver editor(
            propRoom("boxes: [{at: [6, 5], size: [2, 0.6, 2]}, {at: [3, 3], size: [2, 0.2, 2], elevation: 2.5}]"));
        editor.takeSwatch("crate");
        editor.click({3.1, 2.9});
        QCOMPARE(lastProp(editor).model, "crate");
        QVERIFY(lastProp(editor).at == (Vec2{3, 3}) && lastProp(editor).size == (Vec3{0.8, 0.8, 0.8}));
        QCOMPARE(lastProp(editor).elevation, 0);
        editor.click({3.15, 3.2});
        QVERIFY(lastProp(editor).at == (Vec2{3, 3}));
        QCOMPARE(lastProp(editor).elevation, 0.8);
        editor.takeSwatch("barrel");
        editor.click({6.4, 5.1});
        QCOMPARE(lastProp(editor).elevation, 0.6);
        QCOMPARE(lastProp(editor).size.value().y, 0.9);
        editor.drag({{6.5, 5}, {5, 6.5}, {4, 6.5}});
        QCOMPARE(editor.level().props->size(), 3);
        QVERIFY(lastProp(editor).at == (Vec2{4, 6.5}) && lastProp(editor).elevation == 0);
        QCOMPARE(editor.document().history().count(), 4);
        editor.click({4, 6.5}, Qt::ShiftModifier);
        QCOMPARE(editor.level().props->size(), 2);
    }

    void onThePlanATorchHangsOnAWallAndATableStandsAgainstIt() {
        Driver editor(propRoom());
        editor.takeSwatch("torch");
        editor.click({0.25, 4.05});
        const Prop torch = lastProp(editor);
        QCOMPARE(torch.facing, 90);
        VERIFY_NEAR(torch.at.x - torch.size.value().z / 2, 0.1, 0.01);
        VERIFY_NEAR(torch.elevation + torch.size.value().y / 2, 1.8, 0.06);
        QVERIFY(torch.at.z == 4 && !torch.solid);
        editor.click(torch.at);
        QCOMPARE(editor.level().props->size(), 1);
        editor.takeSwatch("table");
        editor.click({5, 0.4});
        QVERIFY(lastProp(editor).facing == 180 && lastProp(editor).elevation == 0 && lastProp(editor).solid);
        VERIFY_NEAR(lastProp(editor).at.z, 0.1 + 0.4, 0.01);
        editor.click({2, 0.6}, Qt::ControlModifier);
        VERIFY_NEAR(lastProp(editor).at.z, 0.6, 0.03);
    }

    void inSpaceAPropGoesOnTheSurfaceUnderThePointer() {
        Driver editor(propRoom("boxes: [{at: [5, 3], size: [2, 1.2, 2]}]"));
        editor.takeSwatch("torch");
        editor.dragInView({editor.inView({2, 2, 0.1})});
        const Prop torch = lastProp(editor);
        QVERIFY(torch.facing == 180 && torch.at.x == 2);
        VERIFY_NEAR(torch.at.z - torch.size.value().z / 2, 0.1, 0.01);
        VERIFY_NEAR(torch.elevation + torch.size.value().y / 2, 2, 0.08);
        editor.takeSwatch("crate");
        editor.dragInView({editor.inView({5, 1.2, 3})});
        QVERIFY(lastProp(editor).at == (Vec2{5, 3}) && lastProp(editor).elevation == 1.2);
        editor.takeSwatch("barrel");
        editor.dragInView({editor.inView({5.2, 2, 3.25})});
        QVERIFY(lastProp(editor).at == (Vec2{5, 3}) && lastProp(editor).elevation == 2);
        editor.dragInView({editor.inView({5, 2.3, 3.3}), editor.inView({3, 0, 3}), editor.inView({2.5, 0, 3})});
        QCOMPARE(editor.level().props->size(), 3);
        QVERIFY(lastProp(editor).at == (Vec2{2.5, 3}) && lastProp(editor).elevation == 0);
    }

    void handlesTurnAndScaleAProp() {
        Driver editor(propRoom("props: [{at: [4, 4], model: table, size: [1.6, 0.75, 0.8]}]"));
        editor.click({4.5, 4});
        const Vec2 knob = placeOfHandle(editor, Handle::Kind::Scale);
        editor.drag({knob, knob + Vec2{0.2, 0}, knob + Vec2{0.4, 0}});
        QCOMPARE(lastProp(editor).scale, 1.5);  // Its side goes from 0.8 m to 1.2 m from its middle.
        QVERIFY(lastProp(editor).size == (Vec3{1.6, 0.75, 0.8}));
        editor.drag({placeOfHandle(editor, Handle::Kind::Facing), {5, 3}, {6, 4}});
        QCOMPARE(lastProp(editor).facing, 90);
    }

    void anotherModelBringsItsSizeInTheSameStep() {
        Driver editor(propRoom("props: [{at: [4, 4], model: crate, size: [0.8, 0.8, 0.8]}]"));
        const Level before = editor.level();
        editor.click({4, 4});
        editor.shown("model")->findChild<QComboBox*>()->setFocus();
        Driver::press("Down");
        QCOMPARE(lastProp(editor).model, "table");
        QVERIFY(lastProp(editor).size == (Vec3{1.6, 0.75, 0.8}));
        editor.workspace().plan.setFocus();
        Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == before);
    }
};

REGISTER_SUITE(PropsTest);

}  // namespace mazewright::test

#include "props_test.moc"
