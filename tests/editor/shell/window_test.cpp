#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QThread>
#include <QUndoView>

#include "editor/widgets/task.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

void typeInto(QDialog& dialog, const char* name, const QString& text) {
    Driver::click(dialog.findChild<QSpinBox*>(name), QPoint(10, 10));
    Driver::press("Ctrl+A");
    Driver::type(text);
    Driver::press("Tab");
}

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theViewsGetMostOfALaptopWindow() {
        Driver editor;
        QCOMPARE(editor.window().size(), QSize(1366, 768));
        const auto areaOf = [](const QWidget& view) { return view.width() * view.height(); };
        QVERIFY(areaOf(editor.workspace().plan) + areaOf(editor.workspace().viewport) >= 0.7 * 1366 * 768);
    }

    void docksGeometryAndThemeAreRemembered() {
        {
            Driver editor;
            QVERIFY(Driver::onScreen(editor.window()).pixelColor(800, 4).lightness() < 80);
            editor.window().commands()["view.light"]->trigger();
            editor.window().resize(1100, 700);
            editor.shown("panel.inspector")->close();
            Driver::press("Ctrl+Q");
        }
        Driver editor({}, true);
        QCOMPARE(editor.window().size(), QSize(1100, 700));
        QVERIFY(Driver::onScreen(editor.window()).pixelColor(800, 4).lightness() > 200);
        QVERIFY(editor.shown("panel.inspector") == nullptr);
        Driver::press("Ctrl+1");
        QVERIFY(editor.shown("panel.inspector") != nullptr);
    }

    void commandsAreFoundAndRebound() {
        Driver editor;
        QVERIFY(editor.converse("Ctrl+Shift+P", {[](QDialog&) {
                                    Driver::type("flood");
                                    Driver::press("Return");
                                }}));
        QCOMPARE(editor.workspace().toolbox.current().id, "fill");
        QVERIFY(static_cast<QLabel*>(editor.shown("hint"))->text().startsWith("Flood Fill: Click"));
        const auto rebind = [](QDialog& dialog) {
            Driver::type("eraser");
            Driver::press("Return, W");
            Driver::clickButton(dialog, "Close");
        };
        QVERIFY(editor.converse([&] { editor.window().commands()["help.shortcuts"]->trigger(); }, {rebind}));
        Driver later({}, true);
        Driver::press("W");
        QCOMPARE(later.workspace().toolbox.current().id, "eraser");
        QVERIFY(later.window().commands()["tool.eraser"]->toolTip().contains("(W)"));
    }

    void noTwoCommandsShareAKey() {
        Driver editor;
        Actions& commands = editor.window().commands();
        for (const Actions::Entry& entry : commands.entries()) {
            QCOMPARE(commands.rebind(entry.spec.id, QList(entry.keys)), QStringList());
            QCOMPARE(commands[entry.spec.id], entry.action);
        }
    }

    void theHistoryGoesBackByAClick() {
        Driver editor;
        Driver::press("B, Ctrl+5");
        editor.click({5, 5});
        editor.click({9, 5});
        auto* history = editor.window().findChild<QUndoView*>();
        Driver::click(history->viewport(), history->visualRect(history->model()->index(1, 0)).center());
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 2, 2}) &&
                !editor.level().maze.isSolid({Layer::Block, 4, 2}));
    }

    void generatingIsOneStepAndKeepsToTheSelection() {
        Driver editor;
        const auto generate = [](QDialog& dialog) {
            typeInto(dialog, "columns", "10");
            typeInto(dialog, "seed", "7");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+G", {generate}));
        QCOMPARE(editor.level().maze.columns(), 10);
        QCOMPARE(editor.findings().figures.loops, 0);
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        Driver::press("Ctrl+Z, A");
        QVERIFY(editor.level() == emptyLevel(8, 8));
        editor.drag({{9, 9}, {15, 15}});
        QVERIFY(editor.converse("Ctrl+G", {Driver::acceptWhenReady}));
        int inside = 0;
        forEachMark(editor.level().maze, {{1, 1}, {7, 7}}, [&](Site site, Mark) {
            QVERIFY(site.column >= 4 && site.row >= 4);
            ++inside;
        });
        QVERIFY(inside >= 9);  // A perfect maze of 4 x 4 cells has 24 - 15 inner walls.
    }

    void resizingWarnsBeforeItCuts() {
        Driver editor(levelFrom("player: {at: [9, 9]}\nmaze: {size: [8, 8]}\ntargets: [{at: [1, 1]}]"));
        const auto cut = [](QDialog& dialog) {
            typeInto(dialog, "west", "-2");
            auto* alarm = dialog.findChild<QLabel*>("alarm");
            QVERIFY(eventually([&] { return alarm->isVisible() && alarm->text().contains("Things cut off: 1"); }));
            Driver::clickButton(dialog, "Resize and Cut Off");
        };
        QVERIFY(editor.converse("Ctrl+Shift+G", {cut}));
        QCOMPARE(editor.level().maze.columns(), 6);
        QVERIFY(editor.level().targets->empty());
    }

    void aSizeIsTypedAndConfirmedWithReturn() {
        Driver editor;
        const auto type = [](QDialog& dialog) {
            Driver::type("20");
            Driver::press("Tab");
            Driver::type("24");
            Driver::press("Return");
            eventually([&] { return !dialog.isVisible(); });
        };
        QVERIFY(editor.converse("Ctrl+Shift+G", {type}));
        QVERIFY(editor.level().maze.columns() == 20 && editor.level().maze.rows() == 24);
    }

    void aBakedSheetCanBePlaced() {
        const ScratchFolder folder;
        const QString model =
            folder.write("wedge.obj", "v -1 0 1\nv 1 0 1\nv 0 0 -1\nv 0 2 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\nenvironment: {floor: grass}"));
        const auto bake = [](QDialog& dialog) {
            typeInto(dialog, "frames", "4");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(
            editor.converse([&] { editor.window().commands()["level.bake"]->trigger(); },
                            {Driver::choosingFile(model), bake, Driver::choosingFile(folder.filePath("wedge.png"))}));
        QCOMPARE(editor.level().settings.sheets.at("wedge").frames, 4);
        QVERIFY(isGreen(editor.colorAt({9, 0.5, 9})));
        editor.click({9, 9});
        Driver::press("V, Ctrl+Shift+A");
        QCOMPARE(editor.level().sprites->at(0).sheet, "wedge");
        QVERIFY(!isGreen(editor.colorAt({9, 0.5, 9})));
    }

    void longWorkCanBeCancelled() {
        Driver editor;
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) Driver::clickButton(*dialog, "Cancel");
        });
        impatience.start(50);
        const auto endless = [](const std::stop_token& stop) {
            while (!stop.stop_requested()) QThread::msleep(1);
            return 0;
        };
        QVERIFY(!runTask(&editor.window(), "Working", endless));
    }
};

REGISTER_SUITE(WindowTest);

}  // namespace mazewright::test

#include "window_test.moc"
