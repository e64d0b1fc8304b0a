#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include "editor/widgets/theme.h"
#include "tests/core/exchange/vision.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class NamesTest : public QObject {
    Q_OBJECT

    /// The second target is the key of a door, and no shot gets to it.
    static Level namedLevel() {
        return levelFrom(
            "player: {at: [1, 1]}\n"
            "maze: {size: [8, 8]}\n"
            "targets:\n"
            "  - {id: bell, at: [5, 5]}\n"
            "  - {id: target-svkqp, at: [11, 5]}\n"
            "  - {id: \"<b>a\\nb\\u202e\", at: [5, 11]}\n"
            "doors: [{id: door-bcdfg, at: [11, 11], opens_after: [bell, target-svkqp]}]\n"
            "boxes: [{at: [11, 5], size: [1, 3, 1]}]");
    }

    static QStringList textsOf(const QAbstractItemModel& model) {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) texts << model.index(row, 0).data().toString();
        return texts;
    }

    static void showNames(Driver& editor) {
        Driver::press("Alt+V");
        QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_M);
        editor.findings();
    }

private slots:
    void cleanup() { applyTheme(Theme::Dark); }

    void theOutlinerShowsNamesAndFindsIdsToo() {
        Driver editor(namedLevel());
        Driver::press("Ctrl+3");
        const QAbstractItemModel& model = *editor.shown("panel.outliner")->findChild<QTableView*>()->model();
        QCOMPARE(textsOf(model), QStringList({"Start", "bell", "Target 2", "<b>a\\nb\\u202e", "Door 1", "Box 1"}));
        QVERIFY(model.index(2, 0).data(Qt::ToolTipRole).toString().contains("target-svkqp"));
        QVERIFY(!model.index(3, 0).data(Qt::ToolTipRole).toString().contains("<b>"));
        for (const char* wanted : {"svkq", "target 2"}) {
            Driver::press("Ctrl+A");
            Driver::type(wanted);
            QCOMPARE(textsOf(model), QStringList{"Target 2"});
        }
    }

    void aDoorListsItsTargetsByName() {
        Driver editor(namedLevel());
        editor.click({11, 11});
        QPushButton* button = nullptr;
        for (QPushButton* each : editor.window().findChildren<QPushButton*>("field"))
            button = each->isVisible() && each->text() == "bell, Target 2" ? each : button;
        QVERIFY(button != nullptr);
        QMenu& menu = *button->menu();
        menu.popup(button->mapToGlobal(QPoint()));
        QCOMPARE(menu.actions().at(1)->text(), "Target 2");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(0)).center());
        QVERIFY(editor.level().doors->at(0).opensAfter == std::vector<std::string>{"target-svkqp"});
    }

    void problemsUseNames() {
        Driver editor(namedLevel());
        Driver::press("Ctrl+4");
        QVERIFY(editor.findings().problems.front().message.starts_with("target 'target-svkqp'"));
        auto* list = editor.shown("panel.problems")->findChild<QListWidget*>();
        const QStringList texts = textsOf(*list->model());
        QCOMPARE(texts.at(0), "Target 2 cannot be hit: it is wholly inside a solid");
        QCOMPARE(texts.at(1), "Door 1 never opens: its Target 2 cannot be hit");
        QVERIFY(texts.contains("Target 'bell' can be hit from the start"));
        QVERIFY(texts.contains("Target '<b>a\\nb\\u202e' can be hit from the start"));
        Driver::click(list->viewport(), list->visualItemRect(list->item(1)).center());
        QCOMPARE(static_cast<QPushButton*>(editor.shown("fix"))->text(), "Let it open without Target 2");
    }

    void thePlanShowsNamesOnRequest() {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            Driver editor(namedLevel());
            applyTheme(theme);
            editor.findings();
            const QRect below(editor.onPlan({5, 11.5}) - QPoint(16, 0), QSize(32, 20));
            const auto inkBelow = [&] {
                const QImage part = Driver::onScreen(editor.window()).copy(below);
                const QColor floor = (theme == Theme::Dark ? PlanStyle::dark() : PlanStyle::light()).floor;
                return countPixels(part, [&](QColor color) { return contrastBetween(color, floor) > 4.5; });
            };
            QCOMPARE(inkBelow(), 0);
            showNames(editor);
            QVERIFY(inkBelow() > 15);
            editor.document().setHidden({subjectOf(editor.level().targets->at(2))}, true);
            QCOMPARE(inkBelow(), 0);
        }
    }

    void theNamesStayOnAfterARestart() {
        {
            Driver editor(namedLevel());
            showNames(editor);
        }
        Driver editor(namedLevel(), true);
        QVERIFY(editor.workspace().showsNames && editor.window().commands()["view.names"]->isChecked());
    }

    void theInspectorIsHeadedByTheName() {
        Driver editor(namedLevel());
        const auto isHeadedBy = [&](const QString& name) {
            return std::ranges::any_of(
                editor.shown("panel.inspector")->findChildren<QLabel*>(),
                [&](const QLabel* label) { return label->isVisible() && label->text() == name; });
        };
        Driver::press("V");
        editor.click({11, 11});
        QVERIFY(isHeadedBy("Door 1"));
        Driver::enter(editor.shown("id"), "gate");
        QVERIFY(isHeadedBy("gate"));
    }

    void namesInOnePlaceDoNotPileUp() {
        const auto planWith = [](std::size_t count) {
            Level level = emptyLevel(8, 8);
            for (std::size_t index = 0; index < count; ++index) level.doors.edit().emplace_back().at = {8, 8};
            Driver editor(level);
            editor.workspace().checks.stop();
            const QImage before = Driver::onScreen(editor.workspace().plan);
            showNames(editor);
            return shareChanged(before, Driver::onScreen(editor.workspace().plan));
        };
        // There is room for one name below them and one above.
        const double two = planWith(2);
        QVERIFY(two > 1.5 * planWith(1));
        VERIFY_NEAR(planWith(500), two, two / 50);
    }
};

REGISTER_SUITE(NamesTest);

}  // namespace mazewright::test

#include "names_test.moc"
