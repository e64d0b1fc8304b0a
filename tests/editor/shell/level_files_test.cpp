#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QWindow>

#include "editor/document/samples.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Driver::Answer readingMessage(QString& text) {
    return [&text](QDialog& dialog) {
        text = static_cast<QMessageBox&>(dialog).text();
        Driver::press("Return");
    };
}

constexpr const char* kSmallMaze = "+---+---+\n| S   G |\n+---+---+\n";

}  // namespace

class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstStartShowsASampleAndAHint() {
        Driver editor(std::nullopt);
        QVERIFY(editor.window().windowHandle()->title().contains("Mazewright"));
        QVERIFY(editor.workspace().plan.hasFocus());
        QVERIFY(editor.level() == readSample(kFirstSample)->level);
        Driver::clickButton(editor.workspace().notices, "Dismiss");
        QVERIFY(editor.workspace().notices.textOf("hint").isEmpty());
        QVERIFY(Driver({}, true).workspace().notices.textOf("hint").isEmpty());
    }

    void everySampleIsOffered() {
        Driver editor;
        for (const Sample& sample : samples()) {
            const QImage before = editor.view();
            editor.window().commands()["sample." + sample.id]->trigger();
            QVERIFY(editor.level() == openLevel(sourcePath("resources/samples/" + sample.id + ".yaml"))->level);
            QVERIFY(shareChanged(before, editor.view()) > 0.1);
        }
    }

    void aContestMazeOpensInBothViews() {
        SKIP_WITHOUT_DATA();
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(dataPath("micromouse/16MM2019CX.maze"))}));
        QCOMPARE(editor.level().maze.columns(), 16);
        const QImage plan = Driver::onScreen(editor.window());
        forEachMark(editor.level().maze, {{0, 0}, {16, 16}}, [&](Site site, Mark) {
            QVERIFY(plan.pixelColor(editor.onPlan(solidOf(editor.level().maze, site).centre)).lightness() > 100);
        });
        QVERIFY(plan.pixelColor(editor.onPlan({4.5, 4.5})).lightness() < 100);
        const QImage view = editor.view();
        QVERIFY(countPixels(view, [](QColor c) { return c.red() > c.green() + 25; }) > 20'000);  // Brick.
        QVERIFY(view.pixelColor(view.width() / 2, 5).blue() > 200);
        QVERIFY(view.pixelColor(view.width() / 2, view.height() - 5).blue() < 160);  // Floor, clear of the fog.
    }

    void anImportIsSavedUnderAnotherNameAndOpensTheSame() {
        const ScratchFolder folder;
        const QString source = folder.write("tiny.maze", kSmallMaze);
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(source)}));
        Driver::press("T");
        editor.click({2, 1});
        const Level edited = editor.level();
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(editor.converse("Ctrl+S", {[](QDialog&) { Driver::press("Return"); }}));
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(contentOf(source), kSmallMaze);
        QVERIFY(editor.converse("Ctrl+E", {Driver::choosingFile(folder.filePath("copy"))}));
        QVERIFY(editor.converse("Ctrl+Shift+S", {Driver::choosingFile(folder.filePath("other.yaml"))}));
        for (const char* name : {"tiny.yaml", "copy.yaml", "other.yaml"}) {
            QVERIFY(editor.startNew());
            QVERIFY(editor.level().targets->empty());
            QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(folder.filePath(name))}));
            QVERIFY(editor.level() == edited);
        }
        QCOMPARE(QSettings().value("recent").toStringList().front(), folder.filePath("other.yaml"));
    }

    void aSaveKeepsCommentsAndChangesOneLine() {
        const ScratchFolder folder;
        const QByteArray head =
            "# Mine\nmazewright: 1\nmood: dark\nplayer: {at: [1, 1]}  # here\nmaze:\n  walls: |\n    +-+-+\n";
        const QString path = folder.write("a.yaml", head + "    |   |\n    +-+-+\n");
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        Driver::press("W");
        editor.click({2, 1});
        Driver::press("Ctrl+S");
        QCOMPARE(contentOf(path), head + "    | | |\n    +-+-+\n");
    }

    void everyExportIsWritten() {
        const ScratchFolder folder;
        Driver editor;
        for (const auto& [ending, mark] :
             {std::pair{"json", "\"maze\""}, {"glb", "glTF"}, {"svg", "<svg"}, {"png", "PNG"}}) {
            QAction* command = editor.window().commands()[QString("export.") + ending];
            QVERIFY(editor.converse([&] { command->trigger(); }, {Driver::choosingFile(folder.filePath("out"))}));
            QVERIFY2(contentOf(folder.filePath("out.") + ending).contains(mark), ending);
        }
    }

    void aBadFileSaysWhereAndLeavesTheLevel_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("binary") << QByteArray("\x7f\0\1\2\0\3", 6) << "bad.yaml";
        QTest::newRow("malformed") << QByteArray("mazewright: 1\nplayer: {at: [1, <b>]}\nmaze: {size: [2, 2]}")
                                   << "bad.yaml:2";
    }
    void aBadFileSaysWhereAndLeavesTheLevel() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const ScratchFolder folder;
        Driver editor;
        Driver::press("B");
        editor.click({5, 5});
        const Level before = editor.level();
        QString message;
        QVERIFY(editor.converse("Ctrl+O",
                                {Driver::choosingFile(folder.write("bad.yaml", bytes)), readingMessage(message)}));
        QVERIFY2(message.contains(expected), qPrintable(message));
        QVERIFY(editor.level() == before && editor.document().history().canUndo());
    }

    void closingWithChangesAsksFirst() {
        Driver editor;
        Driver::press("B");
        editor.click({5, 5});
        QVERIFY(editor.converse("Ctrl+Q", {Driver::clicking("Cancel")}));
        QVERIFY(editor.converse("Ctrl+N", {Driver::clicking("Save"), Driver::clicking("Cancel")}));
        QVERIFY(editor.window().isVisible() && editor.document().isModified());
        QVERIFY(editor.converse("Ctrl+Q", {Driver::clicking("Don't Save")}));
        QVERIFY(!editor.window().isVisible());
    }

    void aNewLevelIsDrawnAndPlayedInThreeActions() {
        Driver editor(std::nullopt);
        QVERIFY(editor.startNew());
        editor.drag({{4, 4}, {12, 4}});
        Driver::press("F5");
        QVERIFY(editor.play().session()->level().maze.isSolid({Layer::NorthEdge, 3, 2}));
        const Vec2 start = editor.level().player.at;
        Driver::hold(Qt::Key_W);
        QVERIFY(eventually([&] { return distance(editor.state().body.at(), start) > 0.5; }));
    }

    void aDroppedFileOpens() {
        const ScratchFolder folder;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.write("tiny.maze", kSmallMaze))});
        Driver editor;
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QCoreApplication::sendEvent(editor.window().windowHandle(), event);
        QVERIFY(eventually([&] { return editor.level().maze.columns() == 2; }));
    }
};

REGISTER_SUITE(LevelFilesTest);

}  // namespace mazewright::test

#include "level_files_test.moc"
