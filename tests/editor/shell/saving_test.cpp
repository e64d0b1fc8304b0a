#include <QClipboard>
#include <QMessageBox>
#include <QTest>

#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

constexpr const char* kTypedLevel = R"(# The yard
mazewright: 1
player: {at: [1, 1]}   # start
targets:
  - {id: bell, at: [7, 3], todo: louder}  # rings
  - {at: [11, 3], mood: shy}  # no id
doors:
  - {id: gate, at: [7, 9], opens_after: [bell], rust: 3}  # creaks
maze:
  size: [8, 8]
  legend:
    H: {material: hedge}
    # W: {material: water}
)";

QByteArray typedLevel(const QByteArray& from = {}, const QByteArray& to = {}) {
    return from.isEmpty() ? QByteArray(kTypedLevel) : QByteArray(kTypedLevel).replace(from, to);
}

void openFile(Driver& editor, const QString& path) { QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)})); }

void changeFromOutside(Driver& editor, const QString& path, const QByteArray& bytes) {
    QVERIFY(writeFile(path, bytes.toStdString()).has_value());
    QVERIFY(eventually([&] { return editor.document().origin().fingerprint == fingerprintOf(bytes); }));
}

Driver::Answer readingAndPressing(QString& text, const QString& key) {
    return [&text, key](QDialog& dialog) {
        text = static_cast<QMessageBox&>(dialog).text();
        Driver::press(key);
    };
}

/// `real/levels/a.yaml`, whose floor is the red `real/art/red.png`, and links to its folder and to itself.
class LinkedLevel : public ScratchFolder {
public:
    static constexpr const char* kText =
        "mazewright: 1\nplayer: {at: [1, 1]}\nmaterials:\n  a: {texture: ../art/red.png}\n  b: {texture: beside.png}\n"
        "environment: {floor: a}\nmaze: {size: [8, 8]}\n";

    LinkedLevel() {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        for (const char* name : {"real/levels", "real/art", "deep/er"}) QDir(path()).mkpath(name);
        for (const char* name : {"real/art/red.png", "real/levels/beside.png"}) image.save(filePath(name));
        QFile::link(write("real/levels/a.yaml", kText), filePath("deep/file.yaml"));
        QFile::link(filePath("real/levels"), filePath("deep/er/link"));
    }

    QByteArray content() const { return contentOf(filePath("real/levels/a.yaml")); }
};

}  // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aWallAddsOnlyItsPicture() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        Driver editor;
        openFile(editor, path);
        Driver::press("W");
        editor.drag({{2, 12}, {6, 12}});
        QVERIFY(editor.converse("Ctrl+S", {}));
        QVERIFY(contentOf(path).startsWith(typedLevel() + "  walls: |\n"));
    }

    void aLevelUnderAnotherEndingKeepsItsText() {
        const ScratchFolder folder;
        Driver editor;
        openFile(editor, folder.write("a.yaml.bak", typedLevel()));
        QVERIFY(editor.converse("Ctrl+S", {Driver::choosingFile(folder.filePath("b.yaml"))}));
        QCOMPARE(contentOf(folder.filePath("b.yaml")), typedLevel());
    }

    void everyWayInFindsTheImagesAndSavesTheSameBytes() {
        for (const char* way : {"deep/er/link/a.yaml", "deep/file.yaml", "deep/er/link/../levels/a.yaml"}) {
            const LinkedLevel level;
            Driver editor;
            editor.window().start(level.filePath(way));
            QCOMPARE(editor.workspace().notices.textOf("images"), "");
            QVERIFY(isRed(editor.colorAt({8, 0, 8})));
            QVERIFY(editor.converse("Ctrl+S", {}));
            QCOMPARE(level.content(), LinkedLevel::kText);
            changeFromOutside(editor, level.filePath("real/levels/a.yaml"), typedLevel());
            QVERIFY(QFile::remove(level.filePath("real/levels/a.yaml")));
            QVERIFY(eventually([&] { return editor.workspace().notices.textOf("outside").contains("gone"); }));
        }
    }

    void anImagesPathMayLeaveALinkedFolder() {
        const LinkedLevel level;
        const QByteArray text =
            QByteArray(LinkedLevel::kText).replace("../art", "er/link/../art").replace("beside", "er/link/beside");
        const QString path = level.write("deep/b.yaml", text);
        Driver editor;
        openFile(editor, path);
        QCOMPARE(editor.workspace().notices.textOf("images"), "");
        QVERIFY(isRed(editor.colorAt({8, 0, 8})));
        QVERIFY(editor.converse("Ctrl+S", {}));
        QCOMPARE(contentOf(path), text);
    }

    void anImageChosenThroughALinkIsNamedFromTheLevel() {
        const LinkedLevel level;
        QVERIFY(QFile::rename(level.filePath("real/levels/beside.png"), level.filePath("real/levels/moved.png")));
        Driver editor;
        openFile(editor, level.filePath("deep/er/link/a.yaml"));
        QVERIFY(editor.converse([&] { Driver::clickButton(editor.workspace().notices, "Locate…"); },
                                {Driver::choosingFile(level.filePath("deep/er/link/moved.png"))}));
        QVERIFY(editor.converse("Ctrl+S", {}));
        QCOMPARE(level.content(), QByteArray(LinkedLevel::kText).replace("beside", "moved"));
    }

    void pastedPathsCountFromTheLevelAndCopiedOnesAreWhole() {
        const LinkedLevel level;
        Driver editor;
        openFile(editor, level.filePath("deep/file.yaml"));
        QGuiApplication::clipboard()->setText(
            "mazewright: 1\nplayer: {at: [1, 1]}\nmaterials: {c: {texture: ../art/red.png}}\n"
            "boxes: [{at: [1, 1], material: c}]\nmaze: {size: [1, 1]}\n");
        editor.hover({8, 8});
        Driver::press("Ctrl+V, Ctrl+C");
        const QString image = QFileInfo(level.filePath("real/art/red.png")).canonicalFilePath();
        QVERIFY(QGuiApplication::clipboard()->text().contains('"' + image + '"'));
        QVERIFY(editor.converse("Ctrl+S", {}));
        QVERIFY(level.content().contains("c: {texture: ../art/red.png}"));
    }

    void undoingAReloadBringsBackTheText() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        const QByteArray shorter = typedLevel("  - {at: [11, 3], mood: shy}  # no id\n", "");
        Driver editor;
        openFile(editor, path);
        changeFromOutside(editor, path, shorter);
        QVERIFY(editor.converse("Ctrl+Z, Ctrl+S", {}));
        QCOMPARE(contentOf(path), typedLevel());
        Driver::press("Ctrl+Y");
        QVERIFY(editor.converse("Ctrl+S", {Driver::clicking("Save Anyway")}));
        QCOMPARE(contentOf(path), shorter);
    }

    void itAsksBeforeAnUndoneReloadCostsWordsFromOutside() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        const QByteArray theirs = typedLevel("[1, 1]", "[3, 3]") + "owner: <b>\n# theirs\n";
        Driver editor;
        openFile(editor, path);
        changeFromOutside(editor, path, typedLevel("[1, 1]", "[3, 3]"));
        changeFromOutside(editor, path, theirs);
        Driver::press("Ctrl+Z");
        for (const char* key : {"Return", "Esc"}) {
            QString question;
            QVERIFY(editor.converse("Ctrl+S", {readingAndPressing(question, key)}));
            QVERIFY2(question.contains("'owner: <b>', on line 14"), qPrintable(question));
            QVERIFY(question.contains("'# theirs', on line 15"));
            QCOMPARE(contentOf(path), theirs);
            QVERIFY(editor.document().isModified());
        }
    }

    void commentsAddedOutsideOutliveTheUndoOfEarlierEdits() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        Driver editor;
        openFile(editor, path);
        editor.drag({{11, 3}, {13, 3}});
        Driver::press("Ctrl+S");
        changeFromOutside(editor, path, contentOf(path) + "# theirs\n");
        QVERIFY(editor.converse("Ctrl+Z, Ctrl+S", {}));
        QCOMPARE(contentOf(path), typedLevel() + "# theirs\n");
    }

    void aCommentAddedOutsideDoesNotCostADeletedThingItsWords() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        Driver editor;
        openFile(editor, path);
        editor.click({11, 3});
        Driver::press("Del, Ctrl+S");
        changeFromOutside(editor, path, contentOf(path) + "# theirs\n");
        QVERIFY(editor.converse("Ctrl+Z, Ctrl+Z, Ctrl+S", {Driver::clicking("Save Anyway")}));
        QCOMPARE(contentOf(path), typedLevel());
    }

    void keepingMineStillListsTheirWords() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        Driver editor;
        openFile(editor, path);
        editor.drag({{11, 3}, {13, 3}});
        folder.write("a.yaml", typedLevel() + "# theirs\n");
        QVERIFY(eventually([&] { return !editor.workspace().notices.textOf("outside").isEmpty(); }));
        Driver::clickButton(editor.workspace().notices, "Keep Mine");
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("outside").isEmpty(); }));
        QString question;
        QVERIFY(editor.converse("Ctrl+S", {readingAndPressing(question, "Esc")}));
        QVERIFY(question.contains("'# theirs', on line 14"));
    }

    void aChangeDuringTheQuestionIsNotOverwritten() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        std::filesystem::create_hard_link(path.toStdString(), folder.filePath("b.yaml").toStdString());
        Driver editor;
        openFile(editor, path);
        const auto changeAndAgree = [&](QDialog& dialog) {
            folder.write("a.yaml", typedLevel() + "# theirs\n");
            Driver::clicking("Save Anyway")(dialog);
        };
        QString error;
        QVERIFY(editor.converse("Ctrl+S", {changeAndAgree, readingAndPressing(error, "Return")}));
        QVERIFY(error.contains("Another program"));
        QCOMPARE(contentOf(path), typedLevel() + "# theirs\n");
    }

    void itAsksBeforeWritingAFileAnew() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel() + "? exits\n");
        Driver editor;
        openFile(editor, path);
        Driver::press("E");
        editor.click({13, 13});
        QString question;
        QVERIFY(editor.converse("Ctrl+S", {readingAndPressing(question, "Return")}));
        QVERIFY(question.contains("layout") && question.contains("'# creaks', on line 8"));
        QCOMPARE(contentOf(path), typedLevel() + "? exits\n");
        QVERIFY(editor.converse("Ctrl+S", {Driver::clicking("Save Anyway")}));
        QCOMPARE(openLevel(path).value().level.exits->size(), 1U);
    }

    void itAsksBeforePartingAFileFromItsHardLinks() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        std::filesystem::create_hard_link(path.toStdString(), folder.filePath("b.yaml").toStdString());
        Driver editor;
        openFile(editor, path);
        QVERIFY(editor.converse("Ctrl+S", {Driver::clicking("Save Anyway")}));
        QVERIFY(editor.converse("Ctrl+S", {}));
    }

    void cutAndPasteChangesOnlyThePlace() {
        const ScratchFolder folder;
        const QString path = folder.write("a.yaml", typedLevel());
        Driver editor;
        openFile(editor, path);
        for (const Vec2 place : {Vec2{7, 3}, {11, 3}, {7, 9}}) {
            editor.click(place);
            Driver::press("Ctrl+X");
            editor.hover(place + Vec2{0, 2});
            Driver::press("Ctrl+V");
        }
        QVERIFY(editor.converse("Ctrl+S", {}));
        QCOMPARE(contentOf(path), typedLevel(", 3]", ", 5]").replace("[7, 9]", "[7, 11]"));
    }

    void idsAndUnknownKeysTravelToAnotherLevel() {
        const ScratchFolder folder;
        Driver editor;
        openFile(editor, folder.write("a.yaml", typedLevel()));
        editor.click({7, 3});
        Driver::press("Ctrl+C");
        QVERIFY(editor.startNew());
        editor.hover({5, 5});
        Driver::press("Ctrl+V");
        QVERIFY(editor.converse("Ctrl+S", {Driver::choosingFile(folder.filePath("b.yaml"))}));
        QVERIFY(contentOf(folder.filePath("b.yaml")).contains("- {id: bell, at: [5, 5], todo: louder}\n"));
    }

    void aPastedAlcoveOpensTheWallThatItLandsOn() {
        Level level = emptyLevel(8, 8);
        for (int column = 0; column < 8; ++column)
            level.maze.set({Layer::NorthEdge, column, 4}, column == 1 ? kOpen : kPlain);
        for (const Site site : {Site{Layer::NorthEdge, 1, 3}, {Layer::WestEdge, 1, 3}, {Layer::WestEdge, 2, 3}})
            level.maze.set(site, kPlain);
        Driver editor(level);
        Driver::press("A");
        editor.drag({{2.6, 6.6}, {3.4, 7.4}});
        Driver::press("Ctrl+C");
        editor.hover({11, 7});
        Driver::press("Ctrl+V");
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 3), ".#...#..");
        QCOMPARE(editor.level().maze.marks(Layer::NorthEdge, 4), "#.###.##");
    }
};

REGISTER_SUITE(SavingTest);

}  // namespace mazewright::test

#include "saving_test.moc"
