#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QTest>

#include "core/exchange/files.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

constexpr const char* kGuardedCorner = R"(
player: {at: [1, 23]}
maze: {size: [12, 12]}
targets: [{id: bell, at: [3, 3]}]
doors: [{id: gate, at: [5, 5], opens_after: [bell]}]
types: {chest: {color: orange, fields: {gold: {type: integer, default: 10, max: 99}, locked: false, opens: {to: door}}}}
)";

Driver::Answer naming(const QString& name) {
    return [name](QDialog& /*dialog*/) {
        Driver::type(name);
        Driver::press("Return");
    };
}

/// Of the cells 1 to 2 by 1 to 2. It leaves the stamp in hand.
bool makeCornerPrefab(Driver& editor) {
    Driver::press("A");
    editor.drag({{3, 3}, {5, 5}});
    return editor.converse("Shift+F", {naming("corner")});
}

/// False if the shelf does not come to show it.
bool takeFromShelf(Driver& editor, const QString& name) {
    auto* shelf = editor.window().findChild<QListWidget*>("prefabs");
    if (!eventually([&] { return shelf->isVisible() && !shelf->findItems(name, Qt::MatchExactly).isEmpty(); }))
        return false;
    Driver::click(shelf->viewport(), shelf->visualItemRect(shelf->findItems(name, Qt::MatchExactly).front()).center());
    return true;
}

std::vector<Part> selectedParts(Driver& editor) {
    std::vector<Part> parts;
    for (const Subject& subject : editor.document().selection().subjects) parts.push_back(subject.part);
    return parts;
}

/// What the status line says before the tool's standing hint.
QString captionOf(Driver& editor) { return hintOf(editor).section("  ·  ", 0, 0); }

void openFile(Driver& editor, const QString& path) { editor.document().reset({openLevel(path).value().level}, {path}); }

}  // namespace

class ReuseTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupIsClickedMovedTurnedAndEntered() {
        Driver editor(levelFrom(kGuardedCorner, 2));
        Driver::press("W");
        editor.drag({{2, 2}, {6, 2}});
        Driver::press("A");
        editor.drag({{3, 3}, {5, 5}});
        Driver::press("Shift+G, V, Esc");
        editor.click({3, 3});
        QVERIFY(selectedParts(editor) == std::vector{partOf<Group>()});
        editor.drag({{2.6, 5.4}, {10.6, 9.4}}, {}, [&] { QCOMPARE(captionOf(editor), "Select: 8 m east, 4 m south"); });
        Driver::press("Ctrl+R");
        const Maze& maze = editor.level().maze;
        QVERIFY(maze.at({Layer::NorthEdge, 1, 1}) == kOpen && maze.at({Layer::WestEdge, 7, 3}) == kPlain);
        QVERIFY(editor.level().targets->at(0).at == (Vec2{13, 7}));

        editor.click({13, 7});
        QVERIFY(selectedParts(editor) == std::vector{partOf<Target>()});
        editor.click({11, 9});
        QVERIFY(selectedParts(editor) == std::vector{partOf<Door>()});
        Driver::press("Ctrl+3");
        const QAbstractItemModel& rows = *editor.window().findChild<QTableView*>()->model();
        QVERIFY(eventually(
            [&] { return rows.index(1, 0).data() == "Group 1" && rows.index(2, 0).data(Qt::UserRole) == 1; }));

        editor.click({21, 21});
        editor.click({13.4, 9.4});
        Driver::press("Ctrl+C");
        editor.hover({4, 16});
        Driver::press("Ctrl+V");
        QVERIFY(eventually([&] { return editor.level().groups->size() == 2; }));
        Driver::press("Ctrl+U");
        QVERIFY(editor.level().groups->size() == 1 && !editor.level().doors->at(1).group);
        editor.click({13, 7});
        Driver::press("Del");
        QVERIFY(editor.level().groups->empty() && editor.level().doors->size() == 1);
        QCOMPARE(editor.level().maze.at({Layer::WestEdge, 7, 3}), kOpen);
    }

    void aRowIsStampedAndOneEditChangesAllInOneStep() {
        Driver editor(levelFrom(kGuardedCorner, 2));
        QVERIFY(makeCornerPrefab(editor));
        Driver::press("Ctrl+M");
        editor.hover({4, 4});
        QCOMPARE(captionOf(editor), "Stamp: corner 1 is in the way");
        editor.drag({{4, 12}, {16, 12}}, Qt::ShiftModifier,
                    [&] { QCOMPARE(captionOf(editor), "Stamp: 3 in a row, 6 m apart"); });
        QCOMPARE(editor.level().targets->size(), 4U);
        QVERIFY(editor.level().targets->at(3).at == (Vec2{17, 11}));

        const Level stamped = editor.level();
        Driver::press("B");
        editor.click({9, 11});
        QCOMPARE(editor.document().history().undoText().right(12), " in 4 Copies");
        for (const Site site : {Site{Layer::Block, 2, 1}, {Layer::Block, 1, 5}, {Layer::Block, 7, 5}})
            QCOMPARE(editor.level().maze.at(site), kPlain);
        Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == stamped);

        Driver::press("V, Esc");
        rightDrag(editor, {{17, 11}});
        chooseItem("Unlink This Copy");
        Driver::press("Shift+K");
        editor.click({3, 5});
        QCOMPARE(editor.level().keys->size(), 3U);
    }

    void aThingPutDownInsideAGroupOfThingsJoinsIt() {
        Driver editor(levelFrom(kGuardedCorner, 2));
        editor.drag({{1, 1}, {7, 7}});
        QVERIFY(editor.converse("Shift+F", {naming("pair")}));
        editor.click({14, 14});
        Driver::press("Shift+K");
        editor.click({15, 13});
        QCOMPARE(editor.level().keys->size(), 1U);
        Driver::press("V");
        editor.click({3, 3});
        editor.click({3, 3});
        Driver::press("Shift+K");
        editor.click({3, 5});
        QVERIFY(editor.level().keys->size() == 3 && editor.level().keys->back().at == (Vec2{13, 15}));
    }

    void levelsShareALibraryAndOpenWithoutIt() {
        const ScratchFolder folder;
        const QByteArray start = QByteArray("mazewright: 2") + kGuardedCorner;
        Driver editor;
        openFile(editor, folder.write("one.yaml", start));
        QVERIFY(makeCornerPrefab(editor));
        const QString file = folder.filePath("prefabs/corner.yaml");
        QCOMPARE(openLevel(file).value().level.maze.columns(), 2);

        openFile(editor,
                 folder.write("two.yaml", "mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [8, 8], cell: 4}"));
        QVERIFY(takeFromShelf(editor, "corner"));
        editor.click({16, 16});
        QVERIFY(editor.level().targets->at(0).at == (Vec2{14, 14}));
        folder.write("prefabs/corner.yaml", contentOf(file).replace("at: [1, 1], group", "at: [3, 1], group"));
        QVERIFY(takeFromShelf(editor, "corner*"));
        editor.window().commands()["prefab.update"]->trigger();
        QVERIFY(editor.level().targets->at(0).at == (Vec2{18, 14}));

        folder.write("prefabs/corner.yaml", "mazewright: 2\nmaze: [");
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("library").contains("corner.yaml:2"); }));
        QVERIFY(editor.converse([&] { editor.window().commands()["prefab.save"]->trigger(); },
                                {Driver::clicking("Replace")}));
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("library").isEmpty(); }));

        QDir(folder.filePath("prefabs")).removeRecursively();
        editor.click({4, 4});
        QCOMPARE(editor.level().doors->size(), 2U);
    }

    void anObjectHasRowsAndLinksOfItsType() {
        Driver editor(levelFrom(kGuardedCorner, 2));
        QVERIFY(takeFromShelf(editor, "chest"));
        editor.click({11, 11});
        Driver::enter(editor.shown("gold"), "100");
        QCOMPARE(customText(*editor.level().objects->at(0).values), "");
        Driver::enter(editor.shown("gold"), "25");
        Driver::click(editor.shown("locked")->findChild<QCheckBox*>(), QPoint(6, 8));
        editor.workspace().plan.setFocus();
        Driver::press("K");
        editor.hover({5, 5});
        QCOMPARE(captionOf(editor), "Link: Link as “opens”");
        editor.click({5, 5});
        QCOMPARE(customText(*editor.level().objects->at(0).values), "{gold: 25, locked: true}");
        QCOMPARE(customText(*editor.level().objects->at(0).links), "{opens: gate}");

        Driver::press("Shift+O");
        editor.click({15, 11});
        const QByteArray json =
            QByteArray::fromStdString(contentFor("out.json", editor.level(), nullptr).value().bytes).simplified();
        QVERIFY2(json.contains(R"("values": { "gold": 10, "locked": false }, "links": { "opens": null })"), json);
    }

    void theFirstObjectDeclaresAType() {
        Driver editor;
        Driver::press("Shift+O");
        editor.click({5, 5});
        QVERIFY(editor.level().objects->at(0).type == "marker" && editor.level().settings.types.contains("marker"));
        Driver::press("Ctrl+Z");
        QVERIFY(editor.level() == emptyLevel(8, 8));
    }

    void theRulerAndDragsShowSizes() {
        Driver editor;
        for (const auto& [key, size] : {std::pair{"R", "Room: 3 × 2 cells, 6 × 4 m"},
                                        {"A", "Select Area: 3 × 2 cells, 6 × 4 m"},
                                        {"L", "Line: 2 cells, 4 m"}}) {
            Driver::press(key);
            const QString wanted = size;
            editor.drag({{2.5, 2.5}, {6.5, 4.5}}, {}, [&] { QCOMPARE(captionOf(editor), wanted); });
        }
        editor.document().reset({emptyLevel(8, 8)});
        Driver::press("Shift+M");
        editor.drag({{4, 12}, {10, 4}});
        QCOMPARE(captionOf(editor), "Ruler: 10 m at 37°, 6 × 8 m");
        const QImage before = editor.view();
        editor.dragInView({editor.inView({5, 0, 8}), editor.inView({11, 0, 8})});
        QCOMPARE(captionOf(editor), "Ruler: 6 m at 90°");
        QVERIFY(eventually([&] { return shareChanged(before, editor.view()) > 0; }));
        QVERIFY(!editor.document().isModified());
    }
};

REGISTER_SUITE(ReuseTest);

}  // namespace mazewright::test

#include "reuse_test.moc"
