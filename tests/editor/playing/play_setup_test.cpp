#include <QCheckBox>
#include <QLabel>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include "editor/panels/field_slider.h"
#include "tests/editor/playing/pacing.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// Where everything that shows in the window is.
QList<QRect> placesInWindow(Driver& editor) {
    Driver::onScreen(editor.window());
    QList<QRect> places{editor.workspace().plan.geometry(), editor.workspace().viewport.geometry()};
    for (const char* name : {"panel.inspector", "panel.palette", "panel.tuning", "tools", "hint", "card"}) {
        const QWidget* part = editor.shown(name);
        places << (part != nullptr && !part->visibleRegion().isEmpty() ? part->geometry() : QRect());
    }
    return places;
}

void chooseKey(QDialog& dialog, const char* button, const QString& key) {
    Driver::click(dialog.findChild<QWidget*>(button));
    Driver::press(key);
}

QString conflictsIn(QDialog& dialog) { return dialog.findChild<QLabel*>("alarm")->text(); }

}  // namespace

class PlaySetupTest : public QObject {
    Q_OBJECT

private slots:
    void playTakesTheWindowAndGivesItBackAsItWas() {
        QList<QRect> before;
        {
            Driver editor(std::nullopt);
            editor.document().reset({hallWith("")});
            editor.workspace().setSizes({600, 400});
            before = placesInWindow(editor);
            const Viewport& view = editor.workspace().viewport;
            const auto fills = [&] {
                return view.width() == editor.window().width() && view.height() > editor.window().height() - 40;
            };
            Driver::press("W, F5, P");
            QVERIFY(fills() && editor.play().holdsPointer());
            QVERIFY(editor.play().hint().contains("F4 brings back the plan"));
            Driver::press("F4");
            QCOMPARE(placesInWindow(editor), before);
            editor.drag({{8, 2}, {8, 8}});
            QVERIFY(editor.play().session()->level().maze.isSolid({Layer::WestEdge, 4, 2}));
            Driver::press("Ctrl+Z, F4");
            QVERIFY(fills() && editor.play().holdsPointer());
            Driver::press("K, F5");
            QCOMPARE(placesInWindow(editor), before);
            QVERIFY(editor.workspace().plan.hasFocus());

            Driver::press("F5, P, K");
            editor.window().commands()["play.whole-window"]->trigger();
            Driver::press("Ctrl+Q");
        }
        Driver editor(std::nullopt, true);
        editor.document().reset({hallWith("")});
        QCOMPARE(placesInWindow(editor), before);
        Driver::press("F5, P");
        QCOMPARE(placesInWindow(editor), before);
    }

    void aSliderTunesWhatIsInUseInOneStep() {
        Driver editor(std::nullopt);
        editor.document().reset({hallWith("weapons: {ball: {ammo: 5}}", "weapons: [gun, ball]")});
        const auto slider = [&](const char* name) { return qobject_cast<FieldSlider*>(editor.shown(name)); };
        const auto tuned = [&] { return editor.play().session()->level().settings; };
        Driver::press("F5, P, K");
        QVERIFY(!editor.play().holdsPointer() && !editor.workspace().plan.isVisible());
        QVERIFY(slider("camera.smoothing") != nullptr && slider("camera.distance") == nullptr);
        Driver::press("F2, 2, N");
        QVERIFY(slider("camera.smoothing") == nullptr && slider("camera.distance") != nullptr);

        const QImage before = editor.view();
        Driver::slide(slider("camera.fov"), {0.5, 0.7, 1}, [&] {
            QCOMPARE(tuned().cameras.thirdPerson.fov, 120);
            QCOMPARE(editor.document().history().count(), 0);
            QVERIFY(shareChanged(before.copy(0, 300, 600, 300), editor.view().copy(0, 300, 600, 300)) > 0.1);
        });
        Driver::slide(slider("camera.fov"), {0.5, 0});
        QCOMPARE(tuned().cameras.thirdPerson.fov, 30);
        Driver::slide(slider("mover.speed"), {0.5, 1});
        QCOMPARE(tuned().movers.walk.speed, 20);
        Driver::slide(slider("weapon.ammo"), {0.5, 1});
        QVERIFY(!tuned().weapons.at("ball").ammo);
        QCOMPARE(editor.document().history().count(), 4);
        QVERIFY(editor.workspace().viewport.hasFocus());

        // An undo in the middle of a drag takes back that drag.
        Driver::slide(slider("mover.speed"), {0.5, 0}, [] { Driver::press("Ctrl+Z"); });
        QCOMPARE(tuned().movers.walk.speed, 20);
        Driver::press("Ctrl+Z, Ctrl+Z, Ctrl+Z, K");
        QCOMPARE(tuned().cameras.thirdPerson.fov, 120);
        QVERIFY(editor.play().holdsPointer() && editor.shown("panel.tuning") == nullptr);
    }

    void gameKeysAreReboundAndTheirConflictsShown() {
        Driver editor(hallWith(""));
        Driver::press("F5, P");
        QVERIFY(editor.converse("O", {[](QDialog& dialog) {
                                    chooseKey(dialog, "forward.1", "S");
                                    QCOMPARE(conflictsIn(dialog), "S no longer does: Back");
                                    chooseKey(dialog, "forward.1", "I");
                                    chooseKey(dialog, "back.1", "N");
                                    QVERIFY(conflictsIn(dialog).contains("Step One Tick"));
                                    chooseKey(dialog, "left.1", "Esc");
                                    chooseKey(dialog, "right.1", "Backspace");
                                    QTest::keyClick(dialog.findChild<QWidget*>("use.1"), Qt::Key_Space);
                                    QTest::keyClick(dialog.findChild<QWidget*>("use.1"), Qt::Key_Shift);
                                    Driver::clickButton(dialog, "Close");
                                }}));
        QVERIFY(editor.play().isPaused() && editor.play().holdsPointer());
        QVERIFY(editor.play().hint().startsWith("IAN→ moves"));
        Driver::press("W, F7");
        QCOMPARE(editor.state().body.at().x, 3);
        Driver::press("I, F7");
        QVERIFY(editor.state().body.at().x > 3);
        Driver::press("N, F7");
        VERIFY_NEAR(editor.state().body.at().x, 3, 1e-9);
        const GameKeys stored = GameKeys::stored();
        QCOMPARE(stored.movementKeys({}), "IAN→");
        QCOMPARE(stored.nameOf(Button::Use, {}), "Shift");

        QVERIFY(editor.converse("O", {[](QDialog& dialog) {
                                    Driver::clickButton(dialog, "Restore Defaults");
                                    QCOMPARE(conflictsIn(dialog), "");
                                    Driver::press("Esc");
                                }}));
        QVERIFY(editor.play().hint().startsWith("WASD moves"));
        QVERIFY(!QSettings().childGroups().contains("game-keys"));
    }

    void theMouseAndTheVolumeAreSetAndKept() {
        Driver editor(hallWith(""));
        const QSignalSpy volumes(&editor.play().settings(), &PlaySettings::volumeChanged);
        QCOMPARE(editor.play().settings().volume(), 0.7);
        QVERIFY(editor.converse([&] { editor.window().commands()["play.settings"]->trigger(); }, {[](QDialog& dialog) {
                                    Driver::slide(dialog.findChild<QWidget*>("volume"), {0.5, 0});
                                    Driver::slide(dialog.findChild<QWidget*>("sensitivity"), {0.5, 1});
                                    Driver::click(dialog.findChild<QCheckBox*>(), QPoint(8, 8));
                                    Driver::press("Esc");
                                }}));
        QCOMPARE(volumes.last().at(0).toDouble(), 0);
        Driver::press("F5");
        QTest::qWait(100);
        QCursor::setPos(QCursor::pos() + QPoint(30, -10));
        QVERIFY(eventually([&] { return editor.state().aim.heading != 90; }));
        VERIFY_NEAR(editor.state().aim.heading, 90 + 30 * 0.15 * 4, 0.01);
        VERIFY_NEAR(editor.state().aim.pitch, -10 * 0.15 * 4, 0.01);
        const PlaySettings later;
        QVERIFY(later.volume() == 0 && later.sensitivityPercent() == 400 && later.invertsMouse());
    }

    void damagedSettingsFallBack() {
        clearHome();
        QSettings settings;
        settings.setValue("play/volume", "loud");
        settings.setValue("play/sensitivity", -5);
        settings.setValue("game-keys/forward", QStringList{"no such key", "Esc"});
        settings.setValue("game-keys/use", "A");
        const PlaySettings read;
        QVERIFY(read.volumePercent() == 70 && read.sensitivityPercent() == 10);
        QCOMPARE(read.keys().movementKeys({}), "W←SD");
    }
};

REGISTER_SUITE(PlaySetupTest);

}  // namespace mazewright::test

#include "play_setup_test.moc"
