#include <QKeyEvent>
#include <QTest>
#include <QWindow>

#include "core/level/cells.h"
#include "core/sim/replay.h"
#include "editor/panels/timeline.h"
#include "editor/widgets/keyboard.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/editor/playing/range_level.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

void startPaused() { Driver::press("F5, P"); }

void stepTicks(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) Driver::press("N");
}

void holdFor(Qt::Key key, int ticks) {
    Driver::hold(key);
    stepTicks(ticks);
    Driver::hold(key, false);
}

bool isWinGreen(QColor color) { return color.rgb() == ink::kExit; }

}  // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsPlayedAndWonAndLeftUntouched() {
        const Level level = rangeLevel("exits: [{at: [13, 5]}]");
        Driver editor(level);
        Driver::press("F5");
        QVERIFY(editor.play().holdsPointer());
        const auto middle = [&] {
            return editor.view().copy(
                QRect(editor.workspace().viewport.rect().center() - QPoint(40, 40), QSize(80, 80)));
        };
        QVERIFY(countPixels(middle(), isRed) > 1500);
        QCOMPARE(middle().pixelColor(41, 33), QColor(Qt::white));  // The crosshair's upper arm.
        QVERIFY(isBlue(editor.view().pixelColor(editor.workspace().viewport.width() / 2, 120)));
        Driver::press("Space");
        QVERIFY(eventually([&] { return editor.state().targetsLeft == 0; }));
        const auto banner = [&] {
            return countPixels(editor.view().copy(0, 150, editor.workspace().viewport.width(), 100), isWinGreen);
        };
        QCOMPARE(banner(), 0);
        Driver::hold(Qt::Key_Up);
        QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
        Driver::hold(Qt::Key_Up, false);
        QVERIFY(banner() > 300);

        Driver::press("Esc");
        QVERIFY(editor.play().session() != nullptr && !editor.play().holdsPointer());
        Driver::press("Esc");
        QVERIFY(editor.play().session() == nullptr);
        QVERIFY(editor.level() == level && !editor.document().isModified());
        QVERIFY(editor.workspace().plan.hasFocus());
    }

    /// As a Wayland compositor does at a click.
    void playGoesOnWhenTheSurfaceGetsTheKeyboard() {
        Driver editor(rangeLevel());
        startPaused();
        QWindow* surface = editor.workspace().viewport.surface();
        surface->setFlag(Qt::WindowDoesNotAcceptFocus, false);
        surface->requestActivate();
        QVERIFY(eventually([&] { return QGuiApplication::focusWindow() == surface; }));
        QVERIFY(editor.play().holdsPointer());
        editor.dragInView({editor.workspace().viewport.rect().center()});
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_N}) QTest::keyClick(surface, key);
        QVERIFY(editor.play().session()->held().has(Button::Fire) && editor.state().body.at().x > 3);
    }

    void hintsNameReboundKeys() {
        Driver editor(rangeLevel());
        editor.window().commands().rebind("play.escape", {QKeySequence("F12")});
        startPaused();
        QVERIFY(editor.play().hint().contains("F12 frees the mouse"));
    }

    void spaceJumpsAndAFallOutOfTheLevelLosesIt() {
        Level level = rangeLevel();
        level.player.jump = 1;
        for (const int column : {2, 3}) level.maze.set(floorOf({column, 2}), kHole);
        Driver editor(level);
        startPaused();
        holdFor(Qt::Key_Space, 6);
        // Up at the square root of 2 g h, for 0.1 s.
        VERIFY_NEAR(editor.state().body.feet.y, std::sqrt(40.0) * 0.1 - 10 * 0.1 * 0.1, 1e-3);
        QCOMPARE(editor.state().targetsLeft, 1);
        Driver::press("P");
        QVERIFY(eventually([&] { return editor.state().body.grounded; }));
        Driver::hold(Qt::Key_W);
        QVERIFY(eventually([&] { return editor.state().lostAt.has_value(); }));
        Driver::hold(Qt::Key_W, false);
        const QImage banner = editor.view().copy(0, 150, editor.workspace().viewport.width(), 100);
        QVERIFY(countPixels(banner, [](QColor color) { return color.rgb() == ink::kTarget; }) > 300);
    }

    void aFloorRaisedDuringPlayLiftsThePlayer() {
        Driver editor(rangeLevel());
        startPaused();
        Driver::press("Esc");
        scrollIn(editor.window().windowHandle(), editor.onPlan({3, 5}), {0, 360}, Qt::ControlModifier);
        QCOMPARE(editor.state().body.feet, (Vec3{3, 0.75, 5}));
    }

    void theMinimapAndThePlanFollowThePlayerDownAStorey() {
        Driver editor(levelFrom(R"(
player: {at: [5, 5], storey: 1}
materials: {pink: {color: [255, 0, 255]}}
boxes: [{at: [5, 8], size: [3, 1, 2], material: pink}]
maze: {size: [5, 5]}
storeys: [{heights: ".....\n..___\n.....\n.....\n....."}]
)",
                                2));
        const auto boxOnMinimap = [&] {
            return countPixels(editor.view().copy(editor.workspace().viewport.width() - 200, 0, 200, 300),
                               [](QColor color) { return color.red() > color.green() + 140 && isMagenta(color); });
        };
        startPaused();
        QCOMPARE(editor.document().storey(), 1);
        QCOMPARE(boxOnMinimap(), 0);
        holdFor(Qt::Key_W, 30);
        stepTicks(50);
        QVERIFY(editor.document().storey() == 0 && boxOnMinimap() > 100);
    }

    void aSmallViewsMinimapIsNotBlack() {
        Driver editor(emptyLevel(30, 30));
        editor.workspace().setSizes({700, 320});
        startPaused();
        const QImage corner = editor.view().copy(editor.workspace().viewport.width() - 100, 0, 100, 170);
        QCOMPARE(countPixels(corner, [](QColor color) { return color == Qt::black; }), 0);
    }

    void eachCameraShowsEachMover_data() {
        QTest::addColumn<Mover>("mover");
        for (const Mover mover : {Mover::Walk, Mover::Car, Mover::Racer, Mover::Drift})
            QTest::newRow(std::string(choiceName(mover)).c_str()) << mover;
    }
    void eachCameraShowsEachMover() {
        QFETCH(Mover, mover);
        Level level = rangeLevel();
        level.player.mover = mover;
        level.player.at = {13, 5};
        level.targets = {};
        Driver editor(level);
        startPaused();
        const auto bodyPixels = [&] {
            const QSize view = editor.workspace().viewport.size();
            return countPixels(editor.view().copy(0, view.height() / 2, view.width() / 2, view.height() / 2 - 70),
                               isBlue);
        };
        QCOMPARE(bodyPixels(), 0);
        for (const auto& [key, rig] :
             {std::pair{"F2", Rig::ThirdPerson}, {"F3", Rig::Follow}, {"F1", Rig::FirstPerson}}) {
            Driver::press(key);
            QCOMPARE(editor.play().session()->camera().rig, rig);
            QCOMPARE(bodyPixels() > 30, rig != Rig::FirstPerson);
        }
    }

    void movementKeysGoByTheirPlace() {
        Driver editor(rangeLevel());
        startPaused();
        // On AZERTY, the key in W's place says Z, and W is where Z was. These are X11's codes for those places.
        const auto tap = [&](Qt::Key key, quint32 place) {
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, key, {}, place, static_cast<quint32>(key), 0);
                QCoreApplication::sendEvent(&editor.workspace().viewport, &event);
            }
            stepTicks(1);
        };
        tap(Qt::Key_W, 52);
        QCOMPARE(editor.state().body.at().x, 3);
        tap(Qt::Key_Z, 25);
        QVERIFY(editor.state().body.at().x > 3);
        // Without a scan code, a key is what it types.
        QCOMPARE(placedKey(QKeyEvent(QEvent::KeyPress, Qt::Key_W, {}, 0, Qt::Key_W, 0)), Qt::Key_W);
    }

    void losingTheFocusReleasesKeysAndMouse() {
        Driver editor(rangeLevel());
        startPaused();
        Driver::hold(Qt::Key_W);
        stepTicks(2);
        QVERIFY(editor.play().session()->held().has(Button::Forward));
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        other.activateWindow();
        QVERIFY(eventually([&] { return !editor.play().holdsPointer(); }));
        editor.play().stepOnce();
        QVERIFY(editor.play().session()->held() == Buttons{});
    }

    void editsTakeEffectAtOnceAndStay() {
        Driver editor(rangeLevel());
        Driver::press("B");
        startPaused();
        Driver::press("Esc");
        editor.click({3, 5});
        stepTicks(1);
        const Vec2 at = editor.state().body.at();
        QVERIFY(std::max(std::abs(at.x - 3), std::abs(at.z - 5)) >= 1 + editor.level().player.radius);
        editor.drag({{7, 1}, {7, 9}});
        holdFor(Qt::Key_W, 120);
        QVERIFY(editor.state().body.at().x < 6 - editor.level().player.radius);
        Driver::press("Esc");
        QVERIFY(editor.play().session() == nullptr);
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 3, 2}));
        Driver::press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == rangeLevel());
    }

    void tuningAppliesAtOnce() {
        Driver editor(rangeLevel());
        editor.click({9, 5});
        startPaused();
        Driver::press("Esc");
        const int before = countPixels(editor.view(), isRed);
        Driver::enter(editor.shown("radius"), "1.4");
        QCOMPARE(editor.play().session()->level().targets->at(0).radius, 1.4);
        QVERIFY(countPixels(editor.view(), isRed) > before + 5000);
    }

    void playFromHereStepAndRestart() {
        Driver editor(rangeLevel());
        editor.hover({15, 3});
        Driver::press("Shift+F5, P");
        const Vec2 start = editor.state().body.at();
        VERIFY_NEAR(distance(start, {15, 3}), 0, 0.1);
        const std::int64_t tick = editor.state().tick;
        holdFor(Qt::Key_W, 30);
        QCOMPARE(editor.state().tick, tick + 30);
        QVERIFY(editor.state().body.at().x > start.x + 1);
        Driver::press("R");
        QVERIFY(editor.state().body.at() == start);
        QVERIFY(editor.level() == rangeLevel());
    }

    void theTimelineRewindsAndPlayGoesOnFromThere() {
        Driver editor(rangeLevel());
        startPaused();
        holdFor(Qt::Key_Space, 60);
        holdFor(Qt::Key_W, 60);
        const std::uint64_t end = hashOf(editor.state());
        QCOMPARE(editor.state().targetsLeft, 0);
        Driver::press("Esc");
        auto* timeline = editor.window().findChild<Timeline*>();
        Driver::click(timeline, QPoint(1, timeline->height() / 2));
        QCOMPARE(editor.state().tick, 0);
        QCOMPARE(editor.state().targetsLeft, 1);
        Driver::click(timeline, QPoint(timeline->width() - 1, timeline->height() / 2));
        QCOMPARE(hashOf(editor.state()), end);
        Driver::press(",");
        const std::int64_t branch = editor.state().tick;
        Driver::press("S, P");
        QVERIFY(!editor.play().isWatching());
        stepTicks(1);
        QVERIFY(editor.play().recording()->inputAfter(branch).held.has(Button::Back));
        QVERIFY(editor.state().body.at().x < 3.1);
    }

    void aSavedRunReplaysTheSame() {
        const ScratchFolder folder;
        Driver editor(rangeLevel());
        startPaused();
        holdFor(Qt::Key_Space, 20);
        holdFor(Qt::Key_D, 20);
        const std::uint64_t end = hashOf(editor.state());
        Driver::press("Esc, Esc");
        const QString path = folder.filePath("run.yaml");
        const auto command = [&](const char* id) {
            return [&editor, id] { editor.window().commands()[id]->trigger(); };
        };
        QVERIFY(editor.converse(command("run.save"), {Driver::choosingFile(path)}));
        QVERIFY(editor.converse(command("run.open"), {Driver::choosingFile(path)}));
        QVERIFY(eventually([&] { return editor.state().tick == editor.play().recording()->length(); }));
        QCOMPARE(hashOf(editor.state()), end);

        Driver::press("Esc");
        editor.drag({{9, 5}, {9, 9}});
        QVERIFY(editor.converse(command("run.save"), {Driver::clicking("Cancel")}));  // It would end otherwise now.
    }

    void theHashIsTheSameAtAnyFrameRateWithAnyCamera() {
        const Level level = rangeLevel();
        const Run run{
            {},
            {},
            {{40, {{Button::Forward, Button::Fire}}}, {200, {{Button::Forward, Button::TurnLeft, Button::Fire}}}}};
        const std::uint64_t expected = hashOf(playRun(CollisionWorld(level), run));
        for (const int rate : {30, 60, 144}) {
            for (const Rig rig : {Rig::FirstPerson, Rig::ThirdPerson, Rig::Follow}) {
                PlaySession session(level, Recording(run));
                session.watchWith(rig, true);
                for (int frame = 0; frame < 4 * rate; ++frame) {
                    session.advance(1.0 / rate, [&] { return session.replayTick(); });
                    playFrame(session, {640, 480}, {true, true, true});
                }
                QCOMPARE(hashOf(session.state()), expected);
                session.seek(17);
                session.seek(240);
                QCOMPARE(hashOf(session.state()), expected);
            }
        }
    }
};

REGISTER_SUITE(PlayTest);

}  // namespace mazewright::test

#include "play_test.moc"
