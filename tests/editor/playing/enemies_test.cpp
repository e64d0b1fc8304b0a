#include <QTest>

#include "core/edit/display_name.h"
#include "core/sim/replay.h"
#include "editor/document/samples.h"
#include "editor/tools/handles.h"
#include "editor/view/play_frame.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Enemies, harmful floor and races, from the tools to the picture.
class EnemiesTest : public QObject {
    Q_OBJECT

    static bool isUnderFire(Driver& editor, Vec2 place) {
        return std::ranges::any_of(editor.workspace().sight.strips(), [&](const SightStrip& strip) {
            return strip.isUnderFire && strip.area.contains(place);
        });
    }
    static int rednessAt(Driver& editor, Vec2 place) {
        const QColor color = Driver::onScreen(editor.workspace().plan).pixelColor(editor.onPlan(place));
        return color.red() - color.blue();
    }

private slots:
    void oneClickMakesALevelDangerous() {
        Driver editor;
        const Level before = editor.level();
        Driver::press("Shift+E");
        editor.click({9, 9});
        QCOMPARE(editor.level().player.health, 100);
        QVERIFY(editor.level().settings.weapons.contains(editor.level().targets->at(0).attack.weapon.value()));
        Driver::press("F5");
        for (int tick = 0; tick < 70; ++tick) Driver::press("N");
        QVERIFY(editor.state().health < 100);
        editor.play().stop();
        Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == before);
    }

    void aSelectedEnemyShowsWhatItSeesWithinItsRange() {
        Driver editor(
            levelFrom("player: {at: [1, 15]}\nmaze: {size: [8, 8]}\ntargets: [{at: [5, 5], attack: {range: 6}}]\n"
                      "boxes: [{at: [7, 5], size: [0.4, 3, 2]}]",
                      2));
        const Vec2 seen{5.5, 9.3};
        const Vec2 hidden{9.3, 5.3};
        const Vec2 distant{3.3, 12.7};
        const int plain = rednessAt(editor, seen);
        editor.click({5, 5});
        QVERIFY(eventually([&] { return isUnderFire(editor, seen); }));
        QVERIFY(!isUnderFire(editor, hidden) && !isUnderFire(editor, distant));
        QVERIFY(rednessAt(editor, seen) > plain + 30 && rednessAt(editor, hidden) < plain + 10);
        QVERIFY(editor.colorAt({5.5, 0, 9.3}).red() > editor.colorAt({3.3, 0, 12.7}).red() + 10);

        const std::vector<Handle> handles = handlesOf(editor.document(), {.pixel = 0.03});
        editor.drag({onFloor(std::ranges::find(handles, Handle::Kind::Range, &Handle::kind)->at), {13, 11}});
        QCOMPARE(editor.level().targets->at(0).attack.range, 10);
        QVERIFY(eventually([&] { return isUnderFire(editor, distant); }));
    }

    void aCauseBringsOutAWave() {
        Driver editor(
            levelFrom("player: {at: [1, 15]}\nmaze: {size: [8, 8]}\ntargets: [{at: [5, 5]}, {at: [9, 5]}]\n"
                      "triggers: [{id: plate, at: [7, 11]}]\npickups: [{at: [13, 13]}]",
                      2));
        editor.click({13, 13});
        Driver::press("K");
        editor.click({5, 5});
        QVERIFY(editor.level().targets->at(0).appearsAfter.empty());
        editor.click({1, 1});
        for (const Vec2 end : {Vec2{7, 11}, {5, 5}, {9, 5}}) editor.click(end);
        for (const Target& target : *editor.level().targets) QCOMPARE(target.appearsAfter, Names{"plate"});
    }

    void harmfulFloorIsDraggedOnAndOff() {
        Driver editor;
        const auto damageAt = [&](int column) {
            return editor.level().maze.styleOf(editor.level().maze.at({Layer::Block, column, 2})).damage;
        };
        Driver::press("Shift+Z");
        editor.drag({{1, 5}, {9, 5}});
        QVERIFY(damageAt(0) > 0 && damageAt(4) > 0 && damageAt(5) == 0 && editor.level().player.health);
        editor.drag({{5, 5}, {7, 5}}, Qt::ShiftModifier);
        QVERIFY(damageAt(1) > 0 && damageAt(2) == 0 && damageAt(3) == 0);
        // The eyedropper and the paint tool keep the damage with the look.
        Driver::press("I");
        editor.click({1, 5});
        editor.click({13, 5});
        QCOMPARE(damageAt(6), damageAt(0));
    }

    void aCourseIsClickedOutInOrder() {
        Driver editor;
        const auto course = [&] {
            std::vector<Vec2> places;
            for (const Trigger* checkpoint : checkpointsOf(editor.level())) places.push_back(checkpoint->at);
            return places;
        };
        Driver::press("Shift+C");
        for (const Vec2 place : {Vec2{3, 3}, {13, 13}, {3, 3}, {13, 3}}) editor.click(place);
        QVERIFY((course() == std::vector<Vec2>{{3, 3}, {13, 3}, {13, 13}}));
        QCOMPARE(displayName(editor.level(), subjectOf(editor.level().triggers->back())), "Checkpoint 2");
        editor.click({3, 3}, Qt::ShiftModifier);
        QCOMPARE(editor.level().settings.race.checkpoints.size(), 2U);
        Driver::press("Ctrl+Z, Ctrl+Z");
        QVERIFY((course() == std::vector<Vec2>{{3, 3}, {13, 13}}));
    }

    void anEnemyWarnsBeforeItFiresAndAWaveIsUnseen() {
        Driver editor(levelFrom(
            "player: {at: [7, 13], health: 100}\nmaze: {size: [8, 8]}\nenvironment: {sky: none, floor: asphalt}\n"
            "targets: [{at: [5, 9], attack: {delay: 30}, required: false, appears_after: [plate]}]\n"
            "triggers: [{id: plate, at: [7, 12], radius: 0.5}]",
            2));
        const auto warmPixels = [&] {
            return countPixels(editor.view(), [](QColor color) {
                return color.red() > 200 && color.green() < 120 && color.blue() < 60;
            });
        };
        Driver::press("F5, N");
        const int before = warmPixels();
        Driver::hold(Qt::Key_W);
        for (int tick = 0; tick < 12; ++tick) Driver::press("N");
        Driver::hold(Qt::Key_W, false);
        QVERIFY(warmPixels() > before + 500);
        QVERIFY(editor.state().shots.empty());
    }

    void aFightHasOneHashAtAnyFrameRateAndAfterARewind() {
        Level level = readSample("foundry").value().level;
        level.player.at = {11, 6};
        level.player.facing = 0;
        level.player.health = 1000;
        const Run run{{}, {}, {{70, {{Button::Forward}}}, {410, {{Button::Left, Button::TurnRight, Button::Fire}}}}};
        const State end = playRun(CollisionWorld(level), run);
        QVERIFY(end.health < 1000);
        for (const int rate : {24, 60, 144}) {
            PlaySession session(level, Recording(run));
            for (int frame = 0; frame < 9 * rate; ++frame) {
                session.advance(1.0 / rate, [&] { return session.replayTick(); });
                playFrame(session, {640, 480}, {true, true, true});
            }
            QCOMPARE(hashOf(session.state()), hashOf(end));
            session.seek(300);
            QVERIFY(session.state().health > end.health);
            session.seek(480);
            QCOMPARE(hashOf(session.state()), hashOf(end));
        }
    }
};

REGISTER_SUITE(EnemiesTest);

}  // namespace mazewright::test

#include "enemies_test.moc"
