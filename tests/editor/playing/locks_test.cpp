#include <QListWidget>
#include <QTest>
#include <QToolButton>

#include "editor/panels/steps_panel.h"
#include "editor/panels/timeline.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Keys, links and traps, from the first click to the rewind.
class LocksTest : public QObject {
    Q_OBJECT

    /// Eight cells that run east, with the start in the third.
    static Level hallway(const std::string& rest) {
        return levelFrom(
            "player: {at: [5, 1], facing: 90}\nmaze:\n  walls: |\n    +-+-+-+-+-+-+-+-+\n    |               |\n    "
            "+-+-+-+-+-+-+-+-+\n" +
                rest,
            2);
    }

    static void walk(Qt::Key key, int ticks) {
        Driver::hold(key);
        for (int tick = 0; tick < ticks; ++tick) Driver::press("N");
        Driver::hold(key, false);
    }

private slots:
    void thingsArePlacedAndWiredByTheirTwoEnds() {
        Driver editor;
        for (const auto& [key, at] : {std::pair{"Shift+K", Vec2{3, 3}},
                                      {"Shift+S", {7, 3}},
                                      {"Shift+R", {11, 3}},
                                      {"Shift+T", {3, 11}},
                                      {"Shift+T", {11, 11}},
                                      {"Shift+P", {13, 7}},
                                      {"D", {8, 7}}}) {
            Driver::press(key);
            editor.click(at);
        }
        const auto door = [&] { return editor.level().doors->at(0); };
        QVERIFY(editor.level().pickups->at(0).ammo > 0);
        editor.click({3, 3});
        QCOMPARE(door().key, "gold");

        Driver::press("K");
        editor.click({1, 15});
        editor.click({7, 3});
        editor.click({3, 11});  // A switch does not fit a teleporter, so a link starts there.
        editor.click({11, 11});
        QCOMPARE(editor.level().teleporters->at(0).to, editor.level().teleporters->at(1).id);
        editor.drag({{7, 3}, {8, 5}, {8, 7}});
        QCOMPARE(door().opensAfter, std::vector{editor.level().switches->at(0).id});
        editor.click({11, 3}, Qt::ShiftModifier);
        QCOMPARE(door().closesAfter, std::vector{editor.level().triggers->at(0).id});
        editor.click({11, 3});
        QVERIFY(door().closesAfter.empty() && door().opensAfter.size() == 1);

        Driver::press("V");
        editor.click({11, 11});
        Driver::press("Ctrl+X");
        QVERIFY(!editor.level().teleporters->at(0).to);
        editor.hover({13, 13});
        Driver::press("Ctrl+V");
        QCOMPARE(editor.level().teleporters->at(0).to, editor.level().teleporters->at(1).id);
    }

    void linksShowForAllOrForTheSelection() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\nswitches: [{id: s, at: [3, 9]}]\ndoors: [{at: [13, "
                      "9], closes_after: [s]}]",
                      2));
        const auto arrowPixels = [&] {
            return countPixels(
                Driver::onScreen(editor.window()).copy(QRect(editor.onPlan({6, 8.5}), editor.onPlan({10, 9.5}))),
                isRed);
        };
        QVERIFY(arrowPixels() > 20);
        editor.window().commands()["view.links"]->trigger();
        QCOMPARE(arrowPixels(), 0);
        editor.click({3, 9});
        QVERIFY(arrowPixels() > 20);
    }

    void aKeyIsShownFetchedAndUsed() {
        Driver editor(hallway(
            "keys: [{id: ruby, at: [7, 1], name: red}]\ndoors: [{id: gate, at: [10, 1], facing: 90, key: red}]\n"
            "exits: [{id: out, at: [15, 1]}]\npickups: [{id: crate, at: [1, 1]}]"));
        editor.findings();
        const auto* steps = editor.window().findChild<StepsPanel*>();
        QStringList rows;
        for (int row = 0; row < steps->count(); ++row) rows << steps->item(row)->text();
        QCOMPARE(rows.join('|'), "1. Take ruby|2. Unlock gate|3. Leave by out|Can be skipped:|crate");

        Driver::press("F5, P");
        const auto hud = [&] {
            return countPixels(editor.view().copy(0, editor.view().height() - 70, 330, 70), isRed);
        };
        QVERIFY(countPixels(editor.view(), isRed) > 500);
        const int without = hud();
        walk(Qt::Key_W, 60);
        QVERIFY(hud() > without + 30);
        Driver::press("F, N");
        QVERIFY(editor.state().unlocked.at(0));
    }

    void aDoorInATallWallShowsItsKeysColour() {
        Level level = levelFrom(
            "player: {at: [4, 3], facing: 90}\nmaze: {size: [8, 3], wall_height: 9, legend: {D: "
            "{opening: doorway, lintel: 2.2}}}\nkeys: [{at: [1, 1], name: blue}]",
            2);
        for (int row = 0; row < 3; ++row) level.maze.set({Layer::WestEdge, 4, row}, row == 1 ? 'D' : kPlain);
        Driver editor(level);
        Driver::press("D");
        editor.click({8, 3});
        editor.click({1, 1});
        Driver::press("F5, P");
        const QImage view = editor.view();
        const auto isBlue = [](QColor color) { return color.blue() > std::max(color.red(), color.green()) + 60; };
        QVERIFY(countPixels(view.copy(QRect(view.rect().center() - QPoint(60, 0), QSize(120, 160))), isBlue) > 200);
    }

    void aSecretDoorLooksLikeItsWallAndTheMinimapKeepsIt() {
        const auto halved = [](const std::string& rest, Mark middle) {
            Level level = levelFrom(
                "player: {at: [5, 3], facing: 90}\nmaze: {size: [8, 3]}\nkeys: [{at: [13, 3], name: red}]\n" + rest, 2);
            for (int row = 0; row < 3; ++row) level.maze.set({Layer::WestEdge, 4, row}, row == 1 ? middle : kPlain);
            return level;
        };
        QImage plain;
        {
            Driver editor(halved("", kPlain));
            Driver::press("F5, P");
            plain = editor.view();
        }
        Driver editor(halved("doors: [{at: [8, 3], facing: 90, by_hand: true, material: brick}]", kOpen));
        Driver::press("F5, P");
        const QRect ahead(plain.rect().center() - QPoint(80, 60), QSize(160, 160));
        QVERIFY(shareChanged(plain.copy(ahead), editor.view().copy(ahead)) < 0.01);
        const auto isKey = [](QColor color) {
            return color.red() > 200 && color.green() < 110 && color.green() == color.blue();
        };
        const auto onMap = [&] {
            return countPixels(editor.view().copy(editor.view().width() - 200, 0, 200, 200), isKey);
        };
        QCOMPARE(onMap(), 0);
        editor.window().commands()["play.secrets"]->trigger();
        QVERIFY(onMap() > 0);
    }

    void aTrapIsShadedWatchedAndFixed() {
        Driver editor(
            hallway("exits: [{at: [15, 1]}]\ntriggers: [{id: plate, at: [1, 1]}]\ndoors: [{at: [4, 1], facing: 90, "
                    "closes_after: [plate]}]"));
        QCOMPARE(editor.findings().softLock, SoftLock::Found);
        QCOMPARE(static_cast<QToolButton*>(editor.shown("verdict"))->text(), "Can get stuck");
        const auto shaded = [&](double x) {
            return countPixels(Driver::onScreen(editor.window())
                                   .copy(QRect(editor.onPlan({x, 1.4}), editor.onPlan({x + 1, 1.8}))),
                               isRed) > 5;
        };
        QVERIFY(shaded(2.4) && !shaded(8));
        Driver::press("Ctrl+4");
        Driver::clickButton(editor.window(), "Watch It Get Stuck");
        QVERIFY(eventually([&] { return editor.state().tick > 0 && editor.state().doors[0] == 0; }));
        Driver::press("F5, Ctrl+4, Down, Space");
        Driver::click(editor.shown("fix"));
        QCOMPARE(editor.findings().softLock, SoftLock::None);
        QVERIFY(!shaded(2.4));
    }

    void theTimelineMarksTheLossAndOneKeyGoesBack() {
        Driver editor(
            hallway("exits: [{at: [1, 1]}]\nteleporters: [{at: [9, 1], to: cell}, {id: cell, at: [15, 1]}]\ndoors: "
                    "[{at: [12, 1], facing: 90}]"));
        Driver::press("F5, P");
        Timeline& timeline = *editor.window().findChild<Timeline*>();
        const std::int64_t paused = editor.state().tick;
        walk(Qt::Key_W, 45);
        QCOMPARE(countPixels(Driver::onScreen(timeline), isRed), 0);
        walk(Qt::Key_W, 25);
        QVERIFY(eventually([&] { return editor.workspace().lostRun.moment().has_value(); }));
        const std::int64_t lostAt = paused + 49;  // 3.25 m at 4 m/s.
        QCOMPARE(editor.workspace().lostRun.moment()->tick, lostAt);
        QVERIFY(countPixels(Driver::onScreen(timeline), isRed) > 50);
        QVERIFY(editor.play().endScreen().value_or(EndScreen{}).summary.startsWith("Stuck since taking"));
        Driver::press("U");
        QVERIFY(editor.state().tick < lostAt && editor.state().body.at().x < 8.25);
        Driver::press("S");
        QVERIFY(eventually([&] { return !editor.workspace().lostRun.moment(); }));
    }
};

REGISTER_SUITE(LocksTest);

}  // namespace mazewright::test

#include "locks_test.moc"
