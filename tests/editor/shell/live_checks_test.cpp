#include <QListWidget>
#include <QTest>
#include <QToolButton>

#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

QString badgeOf(Driver& editor) {
    editor.findings();
    return static_cast<QToolButton*>(editor.shown("verdict"))->text();
}

}  // namespace

class LiveChecksTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictFollowsEachEdit() {
        Driver editor;
        QCOMPARE(badgeOf(editor), "Nothing to win");
        Driver::press("E");
        editor.click({13, 5});
        QCOMPARE(badgeOf(editor), "Can be won");
        Driver::press("R");
        editor.click({13, 5});
        QVERIFY(editor.workspace().checks.proof() == nullptr);
        QCOMPARE(badgeOf(editor), "Cannot be won");
        const QPoint pin = editor.onPlan({13, 5}) - QPoint(4, 13);
        QVERIFY(isRed(Driver::onScreen(editor.window()).pixelColor(pin)));
        Driver::press("Ctrl+Z");
        QCOMPARE(badgeOf(editor), "Can be won");
        QVERIFY(!isRed(Driver::onScreen(editor.window()).pixelColor(pin)));
    }

    void aProblemLeadsToItsPlaceAndItsFix() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [40, 40]}\nexits: [{id: out, at: [61, 61]}]\nboxes: [{at: "
                      "[61, 61], size: [3, 3, 3]}]"));
        editor.workspace().plan.frame({{0, 0}, {10, 10}});
        QCOMPARE(badgeOf(editor), "Cannot be won");
        Driver::click(editor.shown("verdict"));
        auto* list = editor.shown("panel.problems")->findChild<QListWidget*>();
        Driver::click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QVERIFY(editor.document().isSelected(subjectOf(editor.level().exits->at(0))));
        QVERIFY(editor.workspace().plan.rect().contains(editor.workspace().plan.toView({61, 61}).toPoint()));
        Driver::click(editor.shown("fix"));
        QCOMPARE(badgeOf(editor), "Can be won");
        QCOMPARE(editor.document().history().count(), 1);
    }

    void watchShowsTheWinningRun() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [4, 4]}\nexits: [{at: [5, 1]}]\ntargets: [{at: [5, 5]}]"));
        editor.findings();
        Driver::press("Ctrl+4");
        Driver::clickButton(*editor.shown("panel.problems"), "Watch");
        QVERIFY(editor.play().isWatching());
        QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
        Driver::press("Esc");
        QVERIFY(
            isBlue(Driver::onScreen(editor.window()).pixelColor(editor.onPlan({3, 1}))));  // The run stays on the plan.
    }

    void checkingCanBeCancelledAndTakenUpAgain() {
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [4, 4]}\nexits: [{at: [5, 1]}]"));
        Driver::press("Ctrl+4, T");
        editor.click({5, 5});
        editor.workspace().checks.stop();
        QCOMPARE(badgeOf(editor), "Unknown");
        Driver::clickButton(*editor.shown("panel.problems"), "Check On");
        QCOMPARE(badgeOf(editor), "Can be won");
    }

    void coverageColoursTheFloorAndHoveringShowsTheArc() {
        // The box is too high for the gun, which is fast and flat, to clear.
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [8, 3]}]\nboxes: [{at: [8, 6], size: "
                      "[8, 400, 0.5]}]\nweapons: {gun: {lifetime: 1}}"));
        const ShotCoverage& shots = editor.workspace().shots;
        editor.click({8, 3});
        QVERIFY(eventually([&] { return shots.coverage() != nullptr; }));
        const QImage plan = Driver::onScreen(editor.window());
        const auto greenness = [&](Vec2 place) {
            return qGreen(plan.pixel(editor.onPlan(place))) - qRed(plan.pixel(editor.onPlan(place)));
        };
        QVERIFY(greenness({13, 1}) > 30);
        QVERIFY(greenness({8.5, 11}) < 10);
        editor.hover({8, 11});
        QVERIFY(!shots.arc());
        const QImage before = editor.view();
        editor.hover({14, 3});
        const ShotArc arc = shots.arc().value_or(ShotArc{});
        VERIFY_NEAR(arc.aim.heading, 270, 1);
        QVERIFY(shareChanged(before, editor.view()) > 0);
        Driver::press("Esc");
        QVERIFY(shots.coverage() == nullptr);
    }
};

REGISTER_SUITE(LiveChecksTest);

}  // namespace mazewright::test

#include "live_checks_test.moc"
