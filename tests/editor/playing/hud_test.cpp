#include <QTest>

#include "tests/driver/colors.h"
#include "tests/editor/playing/pacing.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

QString hudWords(const Level& level) {
    const PlaySession session(level);
    return wordsOf(Hud::progressOf(session, usesOf(level), {})) + " / " + wordsOf(Hud::gearOf(session, usesOf(level)));
}

/// A square of the view, this share of its shorter side to the right of its middle.
QImage besideMiddle(const QImage& view, double share, int side = 100) {
    const QPoint centre = view.rect().center() + QPoint(qRound(share * std::min(view.width(), view.height())), 0);
    return view.copy(centre.x() - side / 2, centre.y() - side / 2, side, side);
}

}  // namespace

class HudTest : public QObject {
    Q_OBJECT

private slots:
    void itShowsOnlyWhatTheLevelUses() {
        QCOMPARE(hudWords(hallWith("")), " / ");
        QCOMPARE(hudWords(hallWith("exits: [{at: [9, 5]}]\nweapons: {gun: {ammo: 3}}")), "Time=0:00.0 / ");
        QCOMPARE(hudWords(hallWith("targets: [{at: [9, 5]}]\nweapons: {gun: {ammo: 3}}\ntime_limit: 75")),
                 "Targets left=1|Time left=1:15.0|Score=0 / Weapon=gun|Ammo=3");
        QCOMPARE(hudWords(hallWith(
                     "triggers: [{id: a, at: [9, 5]}, {id: b, at: [15, 5]}]\nrace: {checkpoints: [a, b], laps: 3}",
                     "mover: car")),
                 "Lap=1 / 3|Checkpoint=1 / 2|Time=0:00.0 / Speed, m/s=0.0");
        QVERIFY(!usesOf(hallWith("", "health: 50")).health);
    }

    void marksPointAtAnUnseenEnemyAndItsHit() {
        // To the south, which is on the right.
        Driver editor(hallWith("targets: [{at: [3, 9], attack: {delay: 5}}]\nweapons: {gun: {damage: 60, cooldown: 9}}",
                               "health: 100"));
        const auto health = [&](QRgb color) {
            return pixelsInked(editor.view().copy(0, editor.workspace().viewport.height() - 130, 240, 130), color);
        };
        Driver::press("F5, P, N");
        QImage view = editor.view();
        QVERIFY(pixelsInked(besideMiddle(view, 0.3), ink::kSelection) > 50);
        QCOMPARE(pixelsInked(besideMiddle(view, -0.3), ink::kSelection), 0);
        QCOMPARE(pixelsInked(besideMiddle(view, 0.2), ink::kTarget), 0);
        const int full = health(ink::kExit);

        QVERIFY(stepUntil(editor.play(), [&] { return editor.state().health == 40; }));
        view = editor.view();
        QVERIFY(pixelsInked(besideMiddle(view, 0.2), ink::kTarget) > 300);
        QCOMPARE(pixelsInked(besideMiddle(view, -0.2), ink::kTarget), 0);
        VERIFY_NEAR(1.0 * health(ink::kDoor) / full, 0.4, 0.08);

        QVERIFY(pixelsInked(view, ink::kSwitch) > 50);
        Driver::hold(Qt::Key_E);
        QVERIFY(stepUntil(editor.play(), [&] { return editor.state().aim.heading >= 180; }));
        QCOMPARE(pixelsInked(editor.view(), ink::kSwitch), 0);  // In view, it needs no warning.
    }

    void aHarmfulFloorGlowsAlongTheBottom() {
        Level level = hallWith("", "health: 50");
        level.maze.legend['L'] = {.material = "sand", .height = 0, .damage = 5};
        level.maze.set({Layer::Block, 1, 2}, 'L');
        PlaySession session(level);
        HudMarks marks;
        const auto glow = [&] { return marks.floorDamage({session, session.camera().pose, {640, 480}}); };
        session.tick({});
        QVERIFY(usesOf(session.level()).health && !glow().image.isNull());
        QCOMPARE(glow().corner.y() + glow().image.height(), 480);
        for (int tick = 0; tick < 60; ++tick) session.tick({.held = {Button::Forward}});
        QVERIFY(glow().image.isNull());
    }

    void aHitShowsOnTheCrosshairAndTheMinimapKeepsAnAmbush() {
        Driver editor(hallWith("targets: [{id: bell, at: [7, 5]}, {at: [1, 9], radius: 0.8, appears_after: [bell]}]"));
        const auto onMap = [&] {
            return countPixels(editor.view().copy(editor.workspace().viewport.width() - 200, 40, 200, 160), isRed);
        };
        const auto marker = [&] { return pixelsInked(besideMiddle(editor.view(), 0, 40), ink::kSelection); };
        Driver::press("F5, P");
        const int secret = onMap();
        editor.window().commands()["play.secrets"]->trigger();
        const QImage told = editor.view().copy(editor.workspace().viewport.width() - 200, 0, 200, 200);
        editor.window().commands()["play.secrets"]->trigger();
        QVERIFY(told != editor.view().copy(editor.workspace().viewport.width() - 200, 0, 200, 200));
        QCOMPARE(marker(), 0);
        Driver::press("Space");
        QVERIFY(stepUntil(editor.play(), [&] { return editor.state().targets[1].stands(); }));
        QVERIFY(marker() > 10);
        QVERIFY(onMap() > secret);
        const std::int64_t hitAt = editor.state().tick;
        stepUntil(editor.play(), [&] { return editor.state().tick == hitAt + 20; });
        QCOMPARE(marker(), 0);
    }

    void thePointerTurnsToTheCheckpointAndNothingIsPaintedTwice() {
        PlaySession session(hallWith("triggers: [{id: a, at: [3, 1]}]\nrace: {checkpoints: [a]}"));
        HudMarks marks;
        const auto pointer = [&] { return marks.checkpointPointer({session, session.camera().pose, {640, 480}}); };
        // The arrow's tip is longer than its tail is.
        const auto tip = [&](int x) { return pixelsInked(pointer().copy(x, 20, 3, 6), ink::kCheckpoint); };
        QVERIFY(tip(17) > 0 && tip(44) == 0);
        session.tick({.aim = Aim{270, 0}});
        QVERIFY(tip(17) == 0 && tip(44) > 0);

        Hud hud;
        const HudStatus status{{640, 480}, 1, false, {}, "A hint"};
        const auto pictures = [&] {
            QList<qint64> keys;
            for (const Panel& panel : hud.panels(session, session.camera().pose, status))
                keys << panel.image.cacheKey();
            return keys;
        };
        const QList<qint64> first = pictures();
        session.tick({});
        QCOMPARE(pictures(), first);
    }
};

REGISTER_SUITE(HudTest);

}  // namespace mazewright::test

#include "hud_test.moc"
