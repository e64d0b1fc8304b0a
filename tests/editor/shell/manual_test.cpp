#include <QTest>

#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/editor/shell/import_gestures.h"
#include "tests/support/generated_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// Only under scripts/screenshots.
void takePicture(Driver& editor, const QString& name, QDialog* dialog = nullptr) {
    const QString folder = qEnvironmentVariable("MAZEWRIGHT_SCREENSHOTS");
    if (folder.isEmpty()) return;
    editor.findings();
    editor.workspace().viewport.picture();  // Bakes the light.
    QTest::qWait(500);                      // For the thumbnails.
    QWidget& window = dialog != nullptr ? *dialog : static_cast<QWidget&>(editor.window());
    QVERIFY(Driver::onScreen(window).save(folder + '/' + name + ".jpg", nullptr, 88));
}

QString keyTables(const Actions& actions) {
    QStringList groups;
    QMap<QString, QString> rows;
    for (const Actions::Entry& entry : actions.entries()) {
        if (entry.keys.isEmpty()) continue;
        const QString group = entry.group.isEmpty() ? "Escape" : entry.group;
        QStringList keys;
        for (const QKeySequence& key : entry.keys) keys << '`' + key.toString() + '`';
        if (!groups.contains(group)) groups << group;
        const QString when = entry.spec.when == Keys::Always    ? "Any time"
                             : entry.spec.when == Keys::Playing ? "In play"
                                                                : "While editing";
        rows[group] += QStringLiteral("| %1 | %2 | %3 |\n")
                           .arg(keys.join(", "), entry.name, group == "Tools" ? entry.spec.help : when);
    }
    QStringList tables;
    for (const QString& group : groups) {
        tables << QStringLiteral("## %1\n\n| Keys | Command | %2 |\n|---|---|---|\n%3")
                      .arg(group, group == "Tools" ? "Use" : "When", rows[group]);
    }
    return tables.join('\n');
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theKeysAreCurrent() {
        Driver editor;
        expectCurrentEnd("docs/editor-keys.md", keyTables(editor.window().commands()).toStdString());
    }

    void theEditorOpensOnAProvedLevel() {
        Driver editor(std::nullopt);
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        editor.click(editor.level().doors->at(0).at);
        editor.hover({12, -5});  // Off the level, so that no caption covers it.
        takePicture(editor, "editor");
    }

    /// The steps of docs/first-level.md.
    void theFirstLevelComesOutAsTold() {
        Driver editor;
        QVERIFY(editor.startNew());
        editor.drag({{0, 16}, {10, 16}, {10, 12}});
        editor.drag({{16, 20}, {16, 12}, {24, 12}});
        editor.takeSwatch("stone");
        Driver::press("R");
        editor.drag({{9, 1}, {15, 7}});
        Driver::press("E, Ctrl+4");
        editor.click({13, 3});
        QCOMPARE(editor.findings().verdict, Verdict::Impossible);
        takePicture(editor, "first-level-walls");

        Driver::press("T");
        editor.click({21, 15});
        editor.click({3, 11});
        Driver::press("P");
        editor.click({3, 3});
        Driver::press("D");
        for (const Vec2 place : {Vec2{13, 8}, {3, 11}, {21, 15}}) editor.click(place);
        QCOMPARE(editor.level().doors->at(0).opensAfter.size(), 2U);
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        Driver::press("V");
        editor.click({21, 15});
        QVERIFY(eventually([&] { return editor.workspace().shots.coverage() != nullptr; }));
        editor.hover({12, 15});
        QCOMPARE(editor.workspace().shots.arc().value_or(ShotArc{}).cover, Cover::Lob);
        takePicture(editor, "first-level-coverage");

        Driver::press("Esc, Ctrl+F5, P, F2");
        editor.play().seek(editor.play().recording()->length());
        QVERIFY(editor.state().wonAt.has_value());
        editor.play().seek(editor.state().tick * 2 / 3);
        takePicture(editor, "first-level-play");
    }

    /// The steps of docs/height.md.
    void theGalleryComesOutAsTold() {
        Driver editor;
        QVERIFY(editor.startNew());
        Driver::press("E");
        editor.click({21, 3});
        Driver::press("Q");
        editor.drag({{1, 1}, {23, 5}});
        for (int rise = 0; rise < 8; ++rise) Driver::press("]");
        Driver::press("Y, J");
        editor.drag({{11, 9}, {13, 5}});
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        QVERIFY(editor.findings().problems.empty());
    }

    /// The steps of docs/rules.md.
    void theLockedDoorComesOutAsTold() {
        Driver editor;
        Driver::press("R");
        editor.drag({{1, 1}, {5, 5}});
        Driver::press("E");
        editor.click({3, 3});
        Driver::press("Shift+K");
        editor.click({13, 5});
        Driver::press("D");
        editor.click({6, 3});
        editor.click({13, 5});
        QCOMPARE(editor.findings().walkthrough.steps.size(), 3U);
    }

    void theVaultHasNoTrap() {
        Driver editor;
        editor.window().commands()["sample.vault"]->trigger();
        QCOMPARE(editor.findings().softLock, SoftLock::None);
        Driver::press("Ctrl+6");
        takePicture(editor, "rules");
    }

    void aLitHallTakesFiveGestures() {
        Driver editor;
        Driver::press("R");
        editor.drag({{5, 3}, {11, 9}});
        Driver::press("Shift+D");
        editor.click({7, 10});
        Driver::press("Shift+Q");
        editor.click({7, 7});
        for (int rise = 0; rise < 12; ++rise) Driver::press("]");
        Driver::press("Shift+L");
        editor.click({8, 6});
        QCOMPARE(solidOf(editor.level().maze, {Layer::NorthEdge, 3, 5}).top, 6);
        QCOMPARE(editor.level().lights->size(), 1U);
    }

    void theFoundryIsProved() {
        Driver editor;
        editor.window().commands()["sample.foundry"]->trigger();
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        editor.click({21, 11});
        QVERIFY(eventually([&] { return !editor.workspace().sight.strips().empty(); }));
        takePicture(editor, "danger");
    }

    void theAbbeyIsProved() {
        Driver editor;
        editor.window().commands()["sample.abbey"]->trigger();
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        takePicture(editor, "rooms");
        Driver::press("F5");
        QVERIFY(editor.play().session() != nullptr);
        takePicture(editor, "abbey");
    }

    void aTextBecomesALevelWithALockedDoor() {
        const ScratchFolder folder;
        const QString path = folder.write("garden.txt", R"(%%%%%%%%%%%%%%%
%P    %     %F%
%%%%% % %%% % %
%o    %   %   %
% %%%%%%% %%%%%
%     G       %
%%% %%%%%%%%%B%
%o    %  G    %
% %%% % %%%%%%%
%   %G%      .%
%%%%%%%%%%%%%%%
)");
        Driver editor;
        const auto choose = [&](QDialog& dialog) {
            dialog.resize(940, 440);
            pickDetail(dialog, "%", "hedge");
            pickDetail(dialog, "P", "east");
            for (const auto& [symbol, kind] : {std::pair{"F", "Key"}, {"B", "Door"}}) {
                pickKind(dialog, symbol, kind);
                pickDetail(dialog, symbol, "red");
            }
            pickKind(dialog, ".", "Exit");
            QVERIFY(isReady(dialog));
            takePicture(editor, "import", &dialog);
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+I", {Driver::choosingFile(path), choose}));
        QVERIFY(editor.level().doors->at(0).key == "red" && editor.level().keys->at(0).name == "red");
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
    }

    void theWatchtowerIsProved() {
        Driver editor;
        editor.window().commands()["sample.watchtower"]->trigger();
        QCOMPARE(editor.findings().verdict, Verdict::Proved);
        QVERIFY(editor.level().maze.storeyCount() > 1);
        Driver::press("PgUp, Q");
        takePicture(editor, "height");
    }
};

REGISTER_SUITE(ManualTest);

}  // namespace mazewright::test

#include "manual_test.moc"
