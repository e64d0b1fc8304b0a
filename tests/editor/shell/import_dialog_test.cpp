#include <QLabel>
#include <QListWidget>
#include <QScrollBar>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/level_preview.h"
#include "editor/widgets/warning_list.h"
#include "tests/editor/shell/import_gestures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// What `o` means is a guess.
constexpr const char* kPacMan = "%%%%%%%\n%P o .%\n% %%% %\n%  G  %\n%%%%%%%\n";

const LegendModel& legendIn(QDialog& dialog) {
    return static_cast<const LegendModel&>(*dialog.findChild<LegendView*>()->model());
}

Level previewIn(QDialog& dialog) {
    isReady(dialog);
    return dialog.findChild<LevelPreview*>()->level().value();
}

QStringList warningsIn(QDialog& dialog) {
    QStringList lines;
    for (const QLabel* label : dialog.findChild<WarningList*>()->findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty()) lines << label->text();
    }
    return lines;
}

QString textAt(QDialog& dialog, const QString& symbol, int column) {
    return cellNamed(*dialog.findChild<LegendView*>(), symbol).siblingAtColumn(column).data().toString();
}

bool isMarked(QDialog& dialog, const QString& symbol) {
    const QModelIndex sign =
        cellNamed(*dialog.findChild<LegendView*>(), symbol).siblingAtColumn(LegendModel::DoubtColumn);
    return !sign.data(Qt::DecorationRole).value<QIcon>().isNull();
}

/// A drop-down list that is open holds the keyboard.
void pressInList(std::initializer_list<Qt::Key> keys) {
    QVERIFY(QApplication::activePopupWidget() != nullptr);
    QWindow* list = QApplication::activePopupWidget()->windowHandle();
    for (const Qt::Key key : keys) QTest::keyClick(list, key);
}

void clickTick(QDialog& dialog, int row) {
    auto* layers = dialog.findChild<QListWidget*>();
    const QRect item = layers->visualItemRect(layers->item(row));
    Driver::click(layers->viewport(), QPoint(item.left() + 10, item.center().y()));
}

}  // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private slots:
    void aFileIsReadOnce() {
#ifndef Q_OS_UNIX
        QSKIP("It needs /dev/fd");
#else
        // A pipe gives its content only to the first who asks.
        std::array<int, 2> ends{};
        const std::string text = "mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [5, 2]}\n";
        QVERIFY(pipe(ends.data()) == 0 && write(ends[1], text.data(), text.size()) == std::ssize(text));
        close(ends[1]);
        Driver editor;
        QVERIFY(editor.converse([&] { editor.window().start(QString("/dev/fd/%1").arg(ends[0])); }, {}));
        close(ends[0]);
        QCOMPARE(editor.level().maze.columns(), 5);
#endif
    }

    void aGuessOpensAtOnceAndItsNoticeLeadsToTheDialog() {
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(folder_.write("pac.lay", kPacMan))}));
        QCOMPARE(editor.level().maze.columns(), 7);
        Notices& notices = editor.workspace().notices;
        const auto change = [&] { Driver::clickButton(notices, "Change the Import…"); };
        const auto hedges = [](QDialog& dialog) {
            QCOMPARE(textAt(dialog, "%", LegendModel::CountColumn), "23");
            QVERIFY(isMarked(dialog, "o") && !isMarked(dialog, "%"));
            pickDetail(dialog, "%", "hedge");
            Driver::acceptWhenReady(dialog);
        };
        const auto confirm = [](QDialog& dialog) {
            QCOMPARE(textAt(dialog, "%", LegendModel::DetailColumn), "hedge");
            QCOMPARE(warningsIn(dialog).size(), 1);
            pickKind(dialog, "o", "Floor");
            pickKind(dialog, "P", "Start");
            QVERIFY(isReady(dialog) && warningsIn(dialog).isEmpty() && !isMarked(dialog, "o"));
            QVERIFY(legendIn(dialog).chosen() == parseLegend({"%=block:hedge,o=floor"}).value());
            Driver::press("Return");
        };
        QVERIFY(editor.converse(change, {Driver::clicking("Cancel")}));
        QVERIFY(editor.converse(change, {hedges}));
        QVERIFY(editor.converse(change, {confirm}));
        QVERIFY(notices.textOf("warnings").isEmpty());
    }

    void chosenMeaningsAreNotLost() {
        const QString path = folder_.write("board.txt", "qzqz\nzqzq\nqzqz\nzqzq\n");
        Driver editor;
        const auto choose = [](QDialog& dialog) {
            pickKind(dialog, "z", "Block");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path), choose}));
        QVERIFY(editor.level().maze.isSolid({Layer::Block, 1, 0}) && editor.document().isModified());
        const auto stillChosen = [](QDialog& dialog) {
            QCOMPARE(textAt(dialog, "z", LegendModel::KindColumn), "Block");
            dialog.reject();
        };
        QVERIFY(
            editor.converse("Ctrl+O", {Driver::choosingFile(path), choose, Driver::clicking("Cancel"), stillChosen}));
    }

    void thePreviewFollowsEachMeaning() {
        const QString path = folder_.write("pac.lay", kPacMan);
        Driver editor;
        Level last;
        const auto tryAll = [&](QDialog& dialog) {
            for (const QString choice :
                 {"Block,stone,block:stone", "Height,-1.5 m,height:-1.5", "Key,blue,key:blue", "Door,red,door:red",
                  "Floor,water,floor:water", "Exit,,exit", "Target,,target", "Start,west,start:270"}) {
                const QStringList words = choice.split(',');
                pickKind(dialog, "P", words[0]);
                if (!words[1].isEmpty()) pickDetail(dialog, "P", words[1]);
                QCOMPARE(textAt(dialog, "P", LegendModel::DetailColumn), words[1]);
                last = openLevel(path, {{}, {}, parseLegend({"P=" + words[2]}).value()})->level;
                QVERIFY2(previewIn(dialog) == last, qPrintable(choice));
            }
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+I", {Driver::choosingFile(path), tryAll}));
        QVERIFY(editor.level() == last && last.player.facing == 270);
    }

    void wallsAndFloorSwapInOneClick() {
        Driver editor;
        const auto swap = [](QDialog& dialog) {
            const Level first = previewIn(dialog);
            pickDetail(dialog, "%", "wood");
            const Level wooden = previewIn(dialog);
            Driver::clickButton(dialog, "Swap walls and floor");
            const Maze swapped = previewIn(dialog).maze;
            for (int column = 0; column < 7; ++column) {
                const Site site{Layer::Block, column, 2};
                QVERIFY(swapped.isSolid(site) != first.maze.isSolid(site));
            }
            QVERIFY(!legendIn(dialog).chosen().contains("P"));
            Driver::clickButton(dialog, "Swap walls and floor");
            QVERIFY(previewIn(dialog) == wooden);
            Driver::clickButton(dialog, "Reset");
            QVERIFY(previewIn(dialog) == first && isMarked(dialog, "o"));
            Driver::press("Esc");
        };
        QVERIFY(editor.converse("Ctrl+I", {Driver::choosingFile(folder_.write("pac.lay", kPacMan)), swap}));
        QCOMPARE(editor.level().maze.columns(), 8);
    }

    void theKeysWorkAndTheListKeepsItsPlace() {
        Driver editor;
        const auto useKeys = [](QDialog& dialog) {
            auto& table = *dialog.findChild<LegendView*>();
            QCOMPARE(table.currentIndex().row(), cellNamed(table, "o").row());
            table.setFixedHeight(100);
            QCoreApplication::processEvents();
            Driver::press("End, Space");
            const int place = table.verticalScrollBar()->value();
            const QModelIndex last = table.currentIndex();
            QVERIFY(place > 0 && last.row() == 5);
            pressInList({Qt::Key_Home, Qt::Key_Down, Qt::Key_Return});
            QVERIFY(isReady(dialog) && last.data() == "Block" && legendIn(dialog).chosen().size() == 1);
            QVERIFY(table.hasFocus());
            QCOMPARE(table.currentIndex(), last);
            QCOMPARE(table.verticalScrollBar()->value(), place);
            Driver::press("Right, Space");
            pressInList({Qt::Key_End, Qt::Key_Return});
            Driver::press("Space");
            pressInList({Qt::Key_Home, Qt::Key_Escape});
            QCOMPARE(table.currentIndex().data(), "wood");
            Driver::press("Esc");
        };
        QVERIFY(editor.converse("Ctrl+I", {Driver::choosingFile(folder_.write("pac.lay", kPacMan)), useKeys}));
    }

    void allWarningsAreShown() {
        const QString path = folder_.write("two.lay", "%%%%%%\n%P oP%\n%%%%%%\n");
        const Warnings warnings = openLevel(path)->warnings;
        Driver editor;
        const auto look = [&](QDialog& dialog) {
            QVERIFY(warnings.size() > 1);
            QCOMPARE(warningsIn(dialog).size(), std::ssize(warnings));
            QVERIFY(warningsIn(dialog).back().endsWith(QString::fromStdString(warnings.back().message.substr(1))));
            Driver::press("Esc");
        };
        QVERIFY(editor.converse("Ctrl+I", {Driver::choosingFile(path), look}));
    }

    void aRefusalAmongThousandsOfSymbolsIsMendedByAChoice() {
        const QString path = folder_.write("pac.lay", kPacMan);
        LoadAttempt first{failure("which is the wall?"), {}, {}};
        for (int tile = 0; tile < 5000; ++tile) first.choices.symbols.push_back({QString::number(tile), Meaning{}});
        first.choices.symbols.push_back({"%"});
        QVERIFY(first.needsChoice());
        Driver editor;
        std::optional<LoadAttempt> accepted;
        const auto choose = [](QDialog& dialog) {
            QVERIFY(dialog.findChildren<QWidget*>().size() < 100);
            QVERIFY(dialog.width() <= 1024 && dialog.height() <= 570);
            QVERIFY(isMarked(dialog, "%"));
            Driver::press("Return, Space");
            pickFromList("Block");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse([&] { accepted = askHowToImport(&editor.window(), path, first); }, {choose}));
        QVERIFY(accepted && accepted->loaded && accepted->options.legend == parseLegend({"%=block"}).value());
    }

    void aTiledMapOffersItsLayers() {
        const QString map =
            folder_.write("map.tmx", R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
<layer name="walls" width="3" height="1"><data encoding="csv">1,0,0</data></layer>
<layer name="trees" width="3" height="1"><data encoding="csv">0,0,1</data></layer></map>)");
        Driver editor;
        const auto chooseTrees = [](QDialog& dialog) {
            const Level usual = previewIn(dialog);
            clickTick(dialog, 0);
            QCOMPARE(dialog.findChild<QListWidget*>()->item(0)->checkState(), Qt::Unchecked);
            QVERIFY(previewIn(dialog) == usual);
            clickTick(dialog, 1);
            Driver::click(dialog.findChild<QWidget*>("cell"));
            Driver::type("1,5");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(map), chooseTrees}));
        const Maze& maze = editor.level().maze;
        QCOMPARE(maze.cell, 1.5);
        QVERIFY(maze.isSolid({Layer::Block, 2, 0}) && !maze.isSolid({Layer::Block, 0, 0}));
    }

    void anLdtkProjectOffersItsLevels() {
        const auto level = [](const QString& name, const QString& layer, const QString& cells) {
            return QString(
                       "{'identifier': '%1', 'pxWid': 24, 'pxHei': 8, 'layerInstances': [{'__identifier': '%2', "
                       "'__type': 'IntGrid', '__cWid': 3, '__cHei': 1, '__gridSize': 8, 'intGridCsv': [%3]}]}")
                .arg(name, layer, cells);
        };
        QString project =
            "{'levels': [" + level("Attic", "Walls", "1,0,2") + ',' + level("Cave", "Solid", "0,0,1") + "]}";
        Driver editor;
        const auto chooseCave = [](QDialog& dialog) {
            QVERIFY(previewIn(dialog).maze.isSolid({Layer::Block, 0, 0}));
            pickKind(dialog, "2", "Exit");
            pickKind(dialog, "1", "Target");
            Driver::click(dialog.findChild<QWidget*>("level"));
            pickFromList("Cave");
            QVERIFY(isReady(dialog));
            QCOMPARE(dialog.findChild<QListWidget*>()->item(0)->text(), "Solid");
            QVERIFY(legendIn(dialog).rowCount() == 2 && legendIn(dialog).chosen() == parseLegend({"1=target"}).value());
            Driver::acceptWhenReady(dialog);
        };
        const QString path = folder_.write("world.ldtk", project.replace('\'', '"').toUtf8());
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path), chooseCave}));
        QVERIFY(editor.level().targets->at(0).at == (Vec2{5, 1}));
    }
};

REGISTER_SUITE(ImportDialogTest);

}  // namespace mazewright::test

#include "import_dialog_test.moc"
