#include <QCheckBox>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTreeWidget>

#include "core/exchange/art/images.h"
#include "core/exchange/pack/pack_writer.h"
#include "editor/shell/player_window.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// Won by walking straight on.
QByteArray laneNamed(const QByteArray& name, const QByteArray& more = {}) {
    return "mazewright: 1\nname: " + name + "\nplayer: {at: [1.5, 1.5], facing: 90}\nmaze: {size: [6, 3]}\n" +
           (more.contains("exits") ? "" : "exits: [{at: [3.5, 1.5]}]\n") + more;
}

QStringList columnOf(QWidget& parent, const char* list, int column) {
    const auto* rows = parent.findChild<QTreeWidget*>(list);
    QStringList texts;
    for (int row = 0; row < rows->topLevelItemCount(); ++row) texts << rows->topLevelItem(row)->text(column);
    return texts;
}

void walkUntil(const std::function<bool()>& condition) {
    Driver::hold(Qt::Key_W);
    QVERIFY(eventually(condition));
    Driver::hold(Qt::Key_W, false);
}

void dropOnWindow(Driver& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = editor.onPlan({1, 1});
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
        QCoreApplication::sendEvent(editor.window().windowHandle(), event);
}

}  // namespace

class HandingOverTest : public QObject {
    Q_OBJECT

private slots:
    void aPackIsPlayedInOrderAndItsRunsComeBack() {
        const ScratchFolder folder;
        const QString first = folder.write("hall.yaml", laneNamed("<b>Hall</b>", "exits: [{at: [6.5, 1.5]}]"));
        const QStringList paths{first, folder.write("b.yaml", laneNamed("Yard")),
                                folder.write("c.yaml", laneNamed("Roof", "exits: [{at: [3.6, 1.5]}]"))};
        const QString zip = folder.filePath("game.zip");
        QVERIFY(writeFile(zip, packOf("Game", openLevels(paths).value()).value().bytes));
        const QDir runs(folder.filePath("game-runs/01-hall"));
        clearHome();
        {
            PlayerWindow player;
            player.resize(700, 400);
            player.start(Playlist::of(zip, openLevels({zip}).value()));
            QVERIFY(QTest::qWaitForWindowActive(&player));
            PlayMode& play = player.play();
            const auto isPlaying = [&](const char* name) {
                return play.session() != nullptr && play.session()->level().settings.name == name;
            };
            QCOMPARE(columnOf(player, "levels", 0), (QStringList{"1   <b>Hall</b>", "2   Yard", "3   Roof"}));
            Driver::click(player.findChild<QCheckBox*>(), QPoint(8, 8));
            QCOMPARE(QApplication::focusWidget()->objectName(), "levels");
            Driver::press("Return");
            QVERIFY(eventually([&] { return isPlaying("<b>Hall</b>"); }));
            Driver::press("Return, R");  // Neither goes on, nor is it a run.
            walkUntil([&] { return play.session()->state().body.feet.x > 2.5; });
            Driver::press("R");
            walkUntil([&] { return play.showsEndScreen(); });
            QVERIFY(eventually([&] { return isPlaying("Yard"); }));
            walkUntil([&] { return play.showsEndScreen(); });
            Driver::press("Return");
            QVERIFY(isPlaying("Roof"));
            Driver::press("Esc, Esc");
            QVERIFY(player.isVisible() && play.session() == nullptr);
            const QStringList times = columnOf(player, "levels", 1);
            QVERIFY(times[0].startsWith("0:") && times[1].startsWith("0:") && times[2].isEmpty());
        }
        const QStringList saved = runs.entryList(QDir::Files);
        QVERIFY2(saved.size() == 2 && saved[0].endsWith("-gave-up.yaml") && saved[1].endsWith("-won.yaml"),
                 qPrintable(saved.join(' ')));

        Driver editor(openLevel(first).value().level);
        PlanView& plan = editor.workspace().plan;
        const auto lightnessAt = [&](Vec2 place) {
            return Driver::onScreen(plan).pixelColor(plan.toView(place).toPoint()).lightness();
        };
        dropOnWindow(editor, runs.path());
        QVERIFY(eventually(
            [&] { return editor.workspace().notices.textOf("heat").contains("1 won, 0 died (✕), 1 gave up"); }));
        QVERIFY(lightnessAt({4.7, 1.7}) > lightnessAt({4.7, 2.7}) + 30);
        dropOnWindow(editor, runs.filePath(saved[1]));
        QVERIFY(eventually([&] { return editor.play().isWatching() && editor.state().wonAt; }));
        Driver::press("F5, B");
        editor.click({5, 1});
        dropOnWindow(editor, runs.path());
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("heat").contains("Left out: 1"); }));
    }

    void theEditorExportsAPackAndOpensIt() {
        const ScratchFolder folder;
        const QString other = folder.write("shut.txt", "#####\n#S#E#\n#####\n");
        Driver editor;
        editor.window().start(folder.write("hall.yaml", laneNamed("Hall")));
        const auto exportPack = [&] { editor.window().commands()["export.pack"]->trigger(); };
        const auto addAndOrder = [&](QDialog& dialog) {
            QTimer::singleShot(300, &dialog, [&] {
                Driver::choosingFile(other)(*qobject_cast<QDialog*>(QApplication::activeModalWidget()));
            });
            Driver::clickButton(dialog, "Add Levels…");
            Driver::clickButton(dialog, "Earlier");
            QVERIFY(eventually([&] {
                return columnOf(dialog, "packed", 1) == QStringList{"Cannot be won", "Can be won"};
            }));
            Driver::acceptWhenReady(dialog);
        };
        const QString zip = folder.filePath("game.zip");
        QVERIFY(editor.converse(exportPack, {addAndOrder, Driver::choosingFile(zip)}));
        QCOMPARE(Pack::open(zip).value()->levels(), (QStringList{"01-shut.yaml", "02-hall.yaml"}));

        // The list is remembered, and the open level goes in as it is now.
        Driver::press("B");
        editor.click({9, 3});
        QVERIFY(
            editor.converse(exportPack, {Driver::acceptWhenReady, Driver::choosingFile(folder.filePath("next.zip"))}));
        QVERIFY(openLevels({folder.filePath("next.zip")}).value().at(1).read.level.maze == editor.level().maze);
        Driver::press("Ctrl+S");
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(zip), Driver::clicking("Unpack and Edit")}));
        QCOMPARE(editor.document().origin().path, folder.filePath("game/01-shut.yaml"));
    }

    void anExportOffersToBringTheImages() {
        const ScratchFolder away;
        {
            const ScratchFolder home;
            QImage image(4, 4, QImage::Format_RGB32);
            image.fill(Qt::red);
            QVERIFY(image.save(home.filePath("wall.png")));
            Driver editor;
            editor.window().start(
                home.write("hall.yaml", laneNamed("Hall", "materials: {own: {texture: wall.png}}  # Mine")));
            const Level before = editor.level();
            QVERIFY(editor.converse(
                "Ctrl+E", {Driver::choosingFile(away.filePath("bare.yaml")), Driver::clicking("Only the Level")}));
            QCOMPARE(QDir(away.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
            QVERIFY(editor.converse(
                "Ctrl+E", {Driver::choosingFile(away.filePath("copy.yaml")), Driver::clicking("Bring Them Along")}));
            QVERIFY(editor.level() == before && !editor.document().isModified());
        }
        QCOMPARE(materialColor(openLevel(away.filePath("copy.yaml")).value().level.settings, "own"), QColor(Qt::red));
        QVERIFY(contentOf(away.filePath("copy.yaml")).contains("{texture: copy-files/images/wall.png}}  # Mine"));
    }
};

REGISTER_SUITE(HandingOverTest);

}  // namespace mazewright::test

#include "handing_over_test.moc"
