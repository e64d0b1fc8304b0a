#include <QProcess>
#include <QTest>

#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

QByteArray levelText(const QByteArray& more = {}) {
    return "mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [8, 8]}\n" + more;
}

/// As git and text editors do.
void replaceByRenaming(const QString& path, const QByteArray& bytes) {
    QVERIFY(writeFile(path, bytes.toStdString()).has_value());
}

QStringList recoveryFiles() { return QDir(Recovery::folder()).entryList({"*.recovery"}); }

bool showsNotice(Driver& editor, const QString& topic) {
    return eventually([&] { return !editor.workspace().notices.textOf(topic).isEmpty(); });
}

/// Runs the real program, presses keys in it, and kills it once it has kept its work.
void workAndBeKilled(const QStringList& keys) {
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/mazewright", {});
    const auto xdotool = [](const QStringList& arguments) { return QProcess::execute("xdotool", arguments); };
    QVERIFY(program.waitForStarted());
    QCOMPARE(xdotool({"search", "--sync", "--onlyvisible", "--all", "--pid", QString::number(program.processId()),
                      "--name", "Mazewright", "windowfocus", "--sync"}),
             0);
    QVERIFY(eventually([&] {
        return xdotool(QStringList{"key", "--delay", "100"} + keys) != 0 ||
               QTest::qWaitFor([] { return !recoveryFiles().isEmpty(); }, 5000);
    }));
    program.kill();
    program.waitForFinished();
}

void drawAndWaitUntilKept(Driver& editor, Vec2 place) {
    const auto kept = [] {
        return recoveryFiles().isEmpty() ? QByteArray() : contentOf(Recovery::folder() + "/" + recoveryFiles().front());
    };
    const QByteArray before = kept();
    Driver::press("B");
    editor.click(place);
    QVERIFY(eventually([&] { return !kept().isEmpty() && kept() != before; }));
}

}  // namespace

class SafeguardsTest : public QObject {
    Q_OBJECT

private slots:
    void workOutlivesAKillAndASecondCrash() {
        clearHome();
        workAndBeKilled({"ctrl+a", "Delete"});
        for (int start = 0; start < 2; ++start) {
            Driver editor({}, true);
            QVERIFY(!editor.level().targets->empty());
            Driver::clickButton(editor.workspace().notices, "Recover");
            QVERIFY(eventually([&] { return editor.level().targets->empty(); }));
            QVERIFY(editor.document().isModified());
        }
        Driver editor({}, true);
        Driver::clickButton(editor.workspace().notices, "Discard");
        QVERIFY(eventually([] { return recoveryFiles().isEmpty(); }));
    }

    void workIsOfferedUnderAnotherHostName() {
        const auto moveLockToAnotherHost = [] {
            QFile lock(QDir(Recovery::folder()).entryInfoList({"*.lock"}).value(0).filePath());
            QVERIFY(lock.open(QIODevice::ReadWrite) && lock.resize(0));
            QVERIFY(lock.write("4242\nmazewright\nelsewhere\nanother-machine-id\nanother-boot-id\n") > 0);
        };
        {
            Driver running;
            drawAndWaitUntilKept(running, {5, 5});
            moveLockToAnotherHost();
            QVERIFY(Driver({}, true).workspace().notices.textOf("recovery").isEmpty());
        }
        clearHome();
        workAndBeKilled({"ctrl+a", "Delete"});
        moveLockToAnotherHost();
        QVERIFY(!Driver({}, true).workspace().notices.textOf("recovery").isEmpty());
    }

    void recoveryLeavesTheRealFileUntilItIsSaved() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", levelText("# Mine\n"));
        {
            Driver editor;
            QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
            drawAndWaitUntilKept(editor, {5, 5});
            QVERIFY(Driver({}, true).workspace().notices.textOf("recovery").isEmpty());  // Its editor still runs.
        }
        Driver editor({}, true);
        Driver::clickButton(editor.workspace().notices, "Recover");
        QVERIFY(eventually([&] { return editor.document().origin().path == path; }));
        QCOMPARE(contentOf(path), levelText("# Mine\n"));
        Driver::press("Ctrl+S");
        QVERIFY(openLevel(path)->level.maze.isSolid({Layer::Block, 2, 2}));
        QVERIFY(contentOf(path).contains("# Mine"));
        QVERIFY(eventually([] { return recoveryFiles().isEmpty(); }));
    }

    void aDamagedCopyGivesWayToTheOneBefore() {
        {
            Driver editor;
            drawAndWaitUntilKept(editor, {5, 5});
            drawAndWaitUntilKept(editor, {9, 5});
        }
        QVERIFY(QFile::resize(Recovery::folder() + "/" + recoveryFiles().front(), 300));
        {
            Driver editor({}, true);
            Driver::clickButton(editor.workspace().notices, "Recover");
            QVERIFY(eventually([&] { return editor.level().maze.columns() == 8; }));
            QVERIFY(editor.level().maze.isSolid({Layer::Block, 2, 2}));
        }
        for (const QFileInfo& file : QDir(Recovery::folder()).entryInfoList(QDir::Files))
            QVERIFY(QFile::resize(file.filePath(), 10));
        Driver editor({}, true);
        QVERIFY(editor.workspace().notices.textOf("damaged").contains(".damaged"));
    }

    /// Later versions must read this as it stands. The sum is from md5sum.
    void aRecoveryFileOfVersion1Opens() {
        const Result<KeptWork> work = readRecovery(
            R"({"file_md5":"","folder":"/","imported_from":"","mazewright-recovery":1,"md5":"79a1b06228aa002483d7b85b99b0f04f","name":"Yard","path":"/yard.yaml","time":"2026-01-02T03:04:05Z"})"
            "\n" +
            levelText());
        QVERIFY(work.has_value());
        QCOMPARE(work->origin.path, "/yard.yaml");
        QCOMPARE(work->contents.level.maze.columns(), 8);
    }

    void anOutsideChangeReloadsDuringPlayAsOneStep() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", levelText());
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        Driver::press("F5");
        replaceByRenaming(path, levelText("targets: [{at: [5, 5]}]"));
        QVERIFY(eventually([&] { return editor.state().targetsLeft == 1; }));
        QVERIFY(!editor.document().isModified());
        replaceByRenaming(path, levelText("targets: [{at: [5, five]}]"));
        QVERIFY(showsNotice(editor, "outside"));
        QVERIFY(editor.workspace().notices.textOf("outside").contains("a.yaml:4"));
        QCOMPARE(editor.level().targets->size(), 1U);
        Driver::press("Ctrl+Z");
        QCOMPARE(editor.state().targetsLeft, 0);
    }

    void warningsFollowAReload() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", levelText());
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        replaceByRenaming(path, levelText("tragets: [{at: [5, 5]}]"));
        QVERIFY(showsNotice(editor, "warnings"));
        QVERIFY(editor.workspace().notices.textOf("warnings").contains("tragets"));
        replaceByRenaming(path, levelText("targets: [{at: [5, 5]}]"));
        QVERIFY(eventually([&] { return editor.level().targets->size() == 1; }));
        QVERIFY(editor.workspace().notices.textOf("warnings").isEmpty());
    }

    void withUnsavedEditsItAsks() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", levelText());
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        Driver::press("B");
        editor.click({5, 5});
        const Level mine = editor.level();
        replaceByRenaming(path, levelText("name: Theirs"));
        QVERIFY(showsNotice(editor, "outside"));
        QVERIFY(editor.level() == mine);
        QVERIFY(editor.converse("Ctrl+S", {Driver::clicking("Cancel")}));
        Driver::clickButton(editor.workspace().notices, "Reload");
        QVERIFY(eventually([&] { return editor.level().settings.name == "Theirs"; }));
        Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == mine);
    }

    void imagesReloadAreLocatedAndFollowSaveAs() {
        const ScratchFolder folder;
        const auto paint = [&](const QString& name, Qt::GlobalColor color) {
            QImage image(8, 8, QImage::Format_RGB32);
            image.fill(color);
            QVERIFY(image.save(folder.filePath(name)));
        };
        QVERIFY(QDir(folder.path()).mkdir("deep"));
        paint("found.png", Qt::magenta);
        const QString path =
            folder.write("a.yaml", levelText("materials: {own: {texture: lost.png}}\nenvironment: {floor: own}"));
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        QVERIFY(editor.workspace().notices.textOf("images").contains("lost.png"));
        QCOMPARE(editor.workspace().notices.textOf("warnings"), "");
        QVERIFY(editor.converse([&] { Driver::clickButton(editor.workspace().notices, "Locate…"); },
                                {Driver::choosingFile(folder.filePath("found.png"))}));
        QVERIFY(isMagenta(editor.colorAt({8, 0, 8})));
        paint("found.png", Qt::red);
        QVERIFY(eventually([&] { return isRed(editor.colorAt({8, 0, 8})); }));
        QVERIFY(editor.converse("Ctrl+Shift+S", {Driver::choosingFile(folder.filePath("deep/b.yaml"))}));
        QVERIFY(contentOf(folder.filePath("deep/b.yaml")).contains("../found.png"));
    }
};

REGISTER_SUITE(SafeguardsTest);

}  // namespace mazewright::test

#include "safeguards_test.moc"
