#include <QSettings>
#include <QTest>

#include "core/level/cells.h"
#include "editor/shell/player_window.h"
#include "tests/editor/playing/pacing.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

EndScreen screenOf(PlayMode& play) { return play.endScreen().value_or(EndScreen{}); }

/// Plays so many ticks with some buttons held, and enters the run for the best.
void playFor(PlaySession& session, int ticks, Buttons held, BestTimes* best = nullptr) {
    for (int tick = 0; tick < ticks; ++tick) {
        session.tick({.held = held});
        if (best != nullptr) best->note(session.level(), session.state());
    }
}

/// Stands for so many ticks, and then walks straight on.
Best bestAfterWalk(const Level& level, int wait) {
    PlaySession session(level);
    BestTimes best;
    playFor(session, wait, {}, &best);
    playFor(session, 120, {Button::Forward}, &best);
    return BestTimes().before(level);
}

}  // namespace

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    void aWinIsMeasuredAndOnlyAFairOneIsTheBest() {
        Driver editor(hallWith("targets: [{at: [7, 5], radius: 0.6}]"));
        const double par = editor.findings().figures.parTime.value_or(0);
        PlayMode& play = editor.play();
        const auto win = [&] {
            Driver::press("Space");
            QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
        };
        Driver::press("F5");
        QCOMPARE(pixelsInked(editor.view(), ink::kExit), 0);
        win();
        QVERIFY(eventually([&] { return play.isPaused(); }));
        const QString time = clockText(static_cast<double>(editor.state().wonAt.value_or(0)) / 60, 2);
        QCOMPARE(wordsOf(screenOf(play).figures),
                 QString("Time=%1|Par=%2|Best time=%1|Accuracy, 1 of 1=100%|Score=100").arg(time, clockText(par, 2)));
        QVERIFY(screenOf(play).isRecord);
        QVERIFY(pixelsInked(editor.view(), ink::kExit) > 500);
        Driver::press("P");
        QVERIFY(!play.endScreen() && !play.isPaused());

        for (const auto& [keys, reason] :
             {std::pair{"R, U, W", "rewound"}, {"R, N, P", "slowed"}, {"Shift+F5", "away from the start"}}) {
            QSettings().remove("best");
            editor.hover({3, 5});
            Driver::press(keys);
            win();
            QVERIFY2(screenOf(play).note.contains(reason), qPrintable(screenOf(play).note));
            QVERIFY(!BestTimes().before(editor.level()).time);
        }
    }

    void theBestBelongsToWhatTheLevelHolds() {
        clearHome();
        Level level = hallWith("exits: [{at: [8.01, 5], radius: 1}]");
        // 4.01 m at 4 m/s take 61 ticks.
        QCOMPARE(bestAfterWalk(level, 29).time, 1.5);
        QCOMPARE(bestAfterWalk(level, 59).time, 1.5);
        QCOMPARE(bestAfterWalk(level, 14).time, 1.25);
        level.settings.name = "Renamed";
        level.settings.cameras.firstPerson.fov = 90;
        QCOMPARE(BestTimes().before(level).time, 1.25);
        level.settings.movers.walk.speed = 5;
        QVERIFY(!BestTimes().before(level).time);

        const Level race =
            hallWith("triggers: [{id: line, at: [8.01, 5], radius: 1}]\nrace: {checkpoints: [line], laps: 2}");
        const Best best = bestAfterWalk(race, 29);
        QVERIFY(best.lap == 1.5 && !best.time);
    }

    void eachLossIsNamedAndRewoundToALiveMoment() {
        Driver editor;
        PlayMode& play = editor.play();
        Level pit = hallWith("");
        for (int column = 9; column < 12; ++column) pit.maze.set(floorOf({column, 2}), kHole);
        const Level ambush = hallWith(
            "targets: [{at: [22, 5], attack: {range: 30, delay: 4}}]\nweapons: {gun: {damage: 50}}", "health: 20");
        for (const auto& [level, title] :
             {std::pair{pit, "You fell"}, {ambush, "No health left"}, {hallWith("time_limit: 7"), "Out of time"}}) {
            editor.document().reset({level});
            Driver::press("F5, P");
            Driver::hold(Qt::Key_W);
            QVERIFY(stepUntil(play, [&] { return editor.state().isOver(); }));
            Driver::hold(Qt::Key_W, false);
            const std::int64_t lostAt = editor.state().tick;
            QCOMPARE(screenOf(play).title, title);
            QVERIFY(pixelsInked(editor.view().copy(0, 150, editor.workspace().viewport.width(), 250), ink::kTarget) >
                    500);
            Driver::press("P");  // The dead do not play on.
            QVERIFY(play.endScreen().has_value());
            Driver::press("U");
            QCOMPARE(editor.state().tick, lostAt - 180);
            QVERIFY(!play.ending() && editor.state().body.grounded);
            Driver::press("U");
            QCOMPARE(editor.state().tick, std::max<std::int64_t>(lostAt - 360, 0));
            Driver::press("R");
            QVERIFY(!play.isWatching() && play.holdsPointer());
        }
    }

    void theLastShotStopsTheClockUntilThereIsAnother() {
        Driver editor(hallWith("targets: [{at: [9, 8]}]\nweapons: {gun: {ammo: 1}}"));
        PlayMode& play = editor.play();
        Driver::press("F5, Space");
        QVERIFY(eventually([&] { return play.isPaused(); }));
        QCOMPARE(screenOf(play).title, "Out of ammo");
        QVERIFY(!editor.state().lostAt && play.ending().value_or(Ending{}).tick < editor.state().tick);
        Level armed = editor.level();
        armed.settings.weapons.at("gun").ammo = 2;
        editor.document().apply(replacement(editor.level().settings, armed.settings), "Arm");
        QVERIFY(!play.ending());
        Driver::press("Ctrl+Z");
        QVERIFY(play.ending().has_value());
        Driver::press("U");
        QVERIFY(!play.ending() && editor.state().shotsFired.empty());
    }

    void ammoIsOutOnlyWhenNoShotCanCome_data() {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("player");
        QTest::addColumn<bool>("isOut");
        QTest::newRow("nothing more") << ""
                                      << "" << true;
        QTest::newRow("only health") << "pickups: [{at: [20, 8], health: 5}]"
                                     << "" << true;
        QTest::newRow("ammo to fetch") << "pickups: [{at: [20, 8], ammo: 1}]"
                                       << "" << false;
        QTest::newRow("a weapon to fetch") << "pickups: [{at: [20, 8], weapon: ball}]"
                                           << "" << false;
        QTest::newRow("another in the belt") << ""
                                             << "weapons: [gun, ball]" << false;
    }
    void ammoIsOutOnlyWhenNoShotCanCome() {
        QFETCH(QString, more);
        QFETCH(QString, player);
        QFETCH(bool, isOut);
        PlaySession session(hallWith("targets: [{at: [9, 8]}]\nweapons: {gun: {ammo: 1}}\n" + more.toStdString(),
                                     player.toStdString()));
        playFor(session, 2, {Button::Fire});
        QVERIFY(!isOutOfAmmo(session.level(), session.state()));  // It is still in flight.
        playFor(session, 90, {});
        QCOMPARE(isOutOfAmmo(session.level(), session.state()), isOut);
    }

    void theScreenCountsMissesSecretsAndLaps() {
        PlaySession session(hallWith(R"(
targets: [{at: [7, 5], radius: 0.6, required: false, id: bell, points: 0}]
triggers: [{id: line, at: [8.01, 5], radius: 1}]
race: {checkpoints: [line]}
doors:
  - {at: [20, 3], facing: 90, material: brick, opens_after: [bell]}
  - {at: [20, 7], facing: 90, material: brick, by_hand: true}
  - {at: [16, 7], facing: 90, by_hand: true})"));
        playFor(session, 29, {Button::Fire});  // One every 12 ticks.
        playFor(session, 61, {Button::Forward});
        const EndScreen screen = endScreenOf(session, {Outcome::Won, 90}, nullptr, {2, {1.25, 1.75}, {}});
        QCOMPARE(session.state().wonAt, 90);
        QCOMPARE(screen.summary, "0.50 s under par");
        QCOMPARE(wordsOf(screen.figures),
                 "Time=0:01.50|Par=0:02.00|Best time=0:01.25|Laps=1 / 1|Quickest lap=0:01.50|"
                 "Best lap=0:01.50|Accuracy, 1 of 3=33%|Secrets=1 / 2");
        QCOMPARE(screen.note, "A new best lap");
        QCOMPARE(endScreenImage(screen, {260, 400}, 2).width(), 520);
    }

    void thePlayWindowFindsParAndDeadEnds() {
        clearHome();
        PlayerWindow player;
        player.resize(480, 320);
        player.start(
            hallWith("exits: [{at: [1, 1], opens_after: [bell]}]\ntargets: [{id: bell, at: [9, 8], required: false}]\n"
                     "weapons: {gun: {ammo: 1}}"),
            {});
        QVERIFY(QTest::qWaitForWindowActive(&player));
        PlayMode& play = player.play();
        Driver::press("Space");
        QVERIFY(eventually([&] { return play.isPaused() && wordsOf(screenOf(play).figures).contains("Par="); }));
        QCOMPARE(screenOf(play).summary, "Stuck since a shot that could not be spared");
        Driver::press("U");
        QVERIFY(!play.ending() && play.session()->state().shotsFired.empty());
    }
};

REGISTER_SUITE(EndingsTest);

}  // namespace mazewright::test

#include "endings_test.moc"
