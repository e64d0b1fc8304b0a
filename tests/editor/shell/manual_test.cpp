#include <QListWidget>
#include <QPainter>
#include <QTest>

#include "core/base/random.h"
#include "core/format/run_yaml.h"
#include "editor/document/samples.h"
#include "editor/shell/open_runs.h"
#include "editor/view/still.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/editor/shell/import_gestures.h"
#include "tests/support/generated_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// Empty but under scripts/screenshots.
QString picturesFolder() { return qEnvironmentVariable("MAZEWRIGHT_SCREENSHOTS"); }

void takePicture(Driver& editor, const QString& name, QDialog* dialog = nullptr) {
    if (picturesFolder().isEmpty()) return;
    editor.findings();
    editor.workspace().viewport.picture();  // Bakes the light.
    QTest::qWait(500);                      // For the thumbnails.
    QWidget& window = dialog != nullptr ? *dialog : static_cast<QWidget&>(editor.window());
    QVERIFY(Driver::onScreen(window).save(picturesFolder() + '/' + name + ".jpg", nullptr, 88));
}

void pressOften(const QString& key, int times) {
    for (int count = 0; count < times; ++count) Driver::press(key);
}

void clickFirstProblem(Driver& editor) {
    Driver::press("Ctrl+4");
    const auto* list = editor.shown("panel.problems")->findChild<QListWidget*>();
    Driver::click(list->viewport(), list->visualItemRect(list->item(0)).center());
}

/// Stands in for a player: `run` with a shaky aim, broken off at some point.
Run sloppyCopyOf(Run run, Random& random) {
    const double shake = random.between(0, 1) * random.between(0, 14);  // Degrees.
    if (random.chance(0.25)) return run;
    run.steps.resize(static_cast<std::size_t>(random.between(0.3, 1) * static_cast<double>(run.steps.size())));
    for (RunStep& step : run.steps) {
        if (step.input.aim && !step.input.held.has(Button::Fire))
            step.input.aim->heading += random.between(-shake, shake);
    }
    run.steps.push_back({random.below(90) + 1, {.held = {Button::Forward}, .aim = Aim{random.between(0, 360), 0}}});
    run.steps.push_back({.ticks = random.below(600) + 1});
    return run;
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
        editor.takeSwatch("stone");
        Driver::press("R");
        editor.drag({{9, 1}, {15, 7}});
        Driver::press("E");
        editor.click({13, 3});
        QCOMPARE(editor.findings().verdict, Verdict::Impossible);

        Driver::press("Q");
        editor.drag({{1, 1}, {5, 5}});
        pressOften("]", 8);
        Driver::press("Y, J");
        editor.drag({{3, 9}, {3, 5}});
        Driver::press("Shift+K");
        editor.click({3, 1.5});
        Driver::press("D");
        editor.click({13, 8});
        editor.click({3, 1.5});
        QCOMPARE(editor.findings().softLock, SoftLock::None);

        Driver::press("Q");
        editor.drag({{17, 13}, {21, 17}});
        pressOften("[", 6);
        QCOMPARE(editor.findings().softLock, SoftLock::Found);
        Driver::press("Ctrl+Shift+A");
        clickFirstProblem(editor);
        takePicture(editor, "first-level-trap");
        editor.window().commands()["run.watch-trap"]->trigger();
        QVERIFY(editor.play().isWatching());
        Driver::click(editor.shown("fix"));
        QCOMPARE(editor.findings().softLock, SoftLock::None);

        editor.hover({20, 5});
        Driver::press("Shift+E");
        editor.click({20, 5});
        Driver::enter(editor.shown("hits"), "3");
        QCOMPARE(editor.level().targets->at(0).hits, 3);

        Driver::press("Shift+Q");
        editor.click({11, 5});
        Driver::press("Shift+L");
        editor.click({12, 5});
        Driver::press("Ctrl+2");
        editor.takeSwatch("barrel");
        for (int barrel = 0; barrel < 2; ++barrel) editor.click({9, 11});
        Driver::press("A");
        editor.drag({{8.5, 10.5}, {9.5, 11.5}});
        QVERIFY(editor.converse("Shift+F", {[](QDialog&) {
                                    Driver::type("barrels");
                                    Driver::press("Return");
                                }}));
        for (const Vec2 place : {Vec2{17, 9}, {1, 15}}) editor.click(place);
        QVERIFY(editor.level().lights->size() == 1 && editor.level().props->size() == 6);
        QCOMPARE(editor.findings().softLock, SoftLock::None);

        Driver::press("V, Esc, Ctrl+F5, P, F2");
        editor.play().seek(editor.play().recording()->length());
        QVERIFY(editor.state().wonAt.has_value());
        editor.play().seek(editor.state().tick / 6);
        takePicture(editor, "first-level-play");
    }

    void theShowcaseIsPictured() {
        if (picturesFolder().isEmpty()) QSKIP("Only under scripts/screenshots");
        const QSize each(600, 480);
        const std::array runs{"start: {at: [21, 27]}, steps: [{ticks: 1, aim: [0, 11]}]",
                              "start: {at: [13, 42]}, steps: [{ticks: 60, aim: [12, 17]}]",
                              "start: {at: [60, 86]}, steps: [{ticks: 60, aim: [2, 4], camera: third-person}]"};
        QImage all(3 * each.width() + 16, each.height(), QImage::Format_RGB32);
        all.fill(Qt::white);
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Level level = readSample(samples().at(index).id).value().level;
            Warnings warnings;
            const std::string text = std::string("{mazewright-run: 1, ") + runs[index] + '}';
            const QImage still =
                renderStill(level, {.size = each, .run = readRunYaml(text, level, warnings).value()}).value();
            QPainter(&all).drawImage(static_cast<int>(index) * (each.width() + 8), 0, still);
        }
        QVERIFY(all.save(picturesFolder() + "/showcase.jpg", nullptr, 88));
    }

    void aPitMakesEmberHallATrap() {
        Driver editor;
        editor.window().resize(1560, 680);
        editor.window().commands()["sample.showcase-1-ember-hall"]->trigger();
        Driver::press("Q");
        editor.drag({{35, 25}, {39, 29}});
        pressOften("[", 6);
        Driver::press("V, Ctrl+Shift+A");
        QCOMPARE(editor.findings().softLock, SoftLock::Found);
        clickFirstProblem(editor);
        editor.dragInView({{300, 200}, {290, 240}, {270, 300}}, Qt::RightButton);  // To look over the walls.
        Driver::press("Ctrl+0");
        takePicture(editor, "soft-lock");
    }

    void aHeatMapIsPictured() {
        if (picturesFolder().isEmpty()) QSKIP("Only under scripts/screenshots");
        Driver editor(readSample("foundry").value().level);
        const Run proof = editor.findings().proof.value();
        const ScratchFolder folder;
        Random random(1);
        for (int index = 0; index < 24; ++index)
            folder.write(QString::number(index) + ".yaml", writeRunYaml(sloppyCopyOf(proof, random)).c_str());
        showRunsAsHeatMap(editor.workspace(), {folder.path()});
        takePicture(editor, "heat-map");
    }

    /// The steps of docs/height.md.
    void theGalleryComesOutAsTold() {
        Driver editor;
        QVERIFY(editor.startNew());
        Driver::press("E");
        editor.click({21, 3});
        Driver::press("Q");
        editor.drag({{1, 1}, {23, 5}});
        pressOften("]", 8);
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
        pressOften("]", 12);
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
