#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include "core/base/random.h"
#include "editor/widgets/typed_number.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Level levelWithFields() {
    return levelFrom(
        "player: {at: [1, 1], facing: 90}\nmaze: {size: [8, 8]}\nboxes: [{at: [5, 9]}]\n"
        "targets: [{id: bell, at: [11, 5], patrol: {path: [[11, 9]]}}]");
}

QString objectionIn(QWidget& parent) {
    QCoreApplication::processEvents();
    QString text;
    for (const QLabel* label : parent.findChildren<QLabel*>("alarm")) {
        if (label->isVisible()) text += label->text();
    }
    return text;
}

}  // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void tabGoesFromValueToValue() {
        Driver editor(levelWithFields());
        editor.click({5, 9});
        Driver::click(editor.shown("size")->findChild<QLineEdit*>());
        Driver::press("Ctrl+A");
        for (const char* value : {"2", "2", "2", "45"}) {
            Driver::type(value);
            Driver::press("Tab");
            QCoreApplication::processEvents();
        }
        Driver::type("1.5");
        Driver::press("Return");
        const Box box = editor.level().boxes->at(0);
        QVERIFY(box.size == (Vec3{2, 2, 2}));
        QCOMPARE(box.facing, 45);
        QCOMPARE(box.elevation, 1.5);

        Driver::click(editor.shown("facing"));
        Driver::press("Ctrl+Shift+Backspace");
        QCOMPARE(editor.level().boxes->at(0).facing, 0);
        QCOMPARE(editor.level().boxes->at(0).elevation, 1.5);
    }

    void returnHandsTheKeysBack_data() {
        QTest::addColumn<bool>("floating");
        QTest::newRow("docked") << false;
        QTest::newRow("floating") << true;
    }
    void returnHandsTheKeysBack() {
        QFETCH(bool, floating);
        Driver editor(levelWithFields());
        editor.click({11, 5});
        auto* dock = static_cast<QDockWidget*>(editor.shown("panel.inspector"));
        dock->setFloating(floating);
        QVERIFY(QTest::qWaitForWindowExposed(dock->window()));
        Driver::press("Ctrl+1");
        QVERIFY(eventually([&] { return QApplication::activeWindow() == dock->window(); }));
        Driver::enter(editor.shown("radius"), "-1");
        Driver::type("0.7");  // A refused value can be typed again at once.
        Driver::press("Return");
        QCOMPARE(editor.level().targets->at(0).radius, 0.7);
        QVERIFY(eventually([&] { return editor.workspace().plan.hasFocus(); }));
        Driver::type("w");
        QCOMPARE(editor.workspace().toolbox.current().id, "wall");
    }

    void returnHandsTheKeysBackToThePlayer() {
        Driver editor(levelWithFields());
        editor.click({11, 5});
        Driver::press("F5, P, Esc");
        Driver::enter(editor.shown("radius"), "0.7");
        Driver::type("wn");
        QVERIFY(editor.state().body.at().x > 1);
    }

    void fieldsNeverMisreadAComma() {
        Driver editor(levelWithFields());
        editor.click({11, 5});
        Driver::enter(editor.shown("points"), "5,000");
        QCOMPARE(editor.level().targets->at(0).points, 5000);
        const Level before = editor.level();
        for (const auto& [field, text, cause] : {std::tuple{"points", "7.000", "7000 or 7"},
                                                 {"points", "1,5", "whole number"},
                                                 {"radius", "1,250", "1250 or 1.25"},
                                                 {"at", "3,000", "3000 or 3"},
                                                 {"patrol.path", "3 1; 2,500 4", "2500 or 2.5"},
                                                 {"custom", "{gold: 5,500}", "5,500"},
                                                 {"custom", "{gold: [5,000]}", "5,000"}}) {
            QVERIFY2(editor.shown(field) != nullptr, field);
            Driver::enter(editor.shown(field), text);
            QVERIFY2(objectionIn(editor.window()).contains(cause), text);
            QVERIFY2(editor.level() == before, text);
        }
        Driver::enter(editor.shown("custom"), "{price: '5,000', cells: [1,2]}");
        QVERIFY(editor.level() != before);
    }

    void dialogsNeverMisreadAComma() {
        Driver editor;
        const auto type = [](QDialog& dialog) {
            for (const auto& [text, cause] :
                 {std::pair{"1,5", "whole number"}, {"50000", "from 1 to"}, {"1.000", "1000 or 1"}}) {
                Driver::press("Ctrl+A");
                Driver::type(text);
                Driver::press("Return, Tab, Return, Shift+Backtab");
                QVERIFY2(objectionIn(dialog).contains("Columns: ") && objectionIn(dialog).contains(cause), text);
                QVERIFY(dialog.isVisible());
            }
            Driver::type("1,000");
            Driver::acceptWhenReady(dialog);
        };
        QVERIFY(editor.converse("Ctrl+Shift+G", {type}));
        QCOMPARE(editor.level().maze.columns(), 1000);
    }

    /// Qt's locales write the numbers.
    void aNumberIsReadRightOrRefusedInAnyNotation() {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        Random random(1);
        for (const char* name : {"en_US", "de_DE", "de_CH", "fr_FR", "sv_SE"}) {
            const QLocale locale(name);
            QLocale::setDefault(locale);
            for (int round = 0; round < 500; ++round) {
                const int decimals = random.below(3);
                const int digits = (random.below(2'000'001) - 1'000'000) / (random.chance(0.5) ? 1 : 1000) * 10;
                const double number = digits / std::pow(10, decimals);
                const QString text = locale.toString(number, 'f', decimals);
                const Result<double> read = typedNumber(text);
                const bool inDoubt = decimals == 0 && text.count(QRegularExpression("[,.]")) == 1;
                QVERIFY2(inDoubt ? !read : read == number, qPrintable(text));
            }
        }
        QCOMPARE(typedNumber("0,125").value_or(0), 0.125);
        QCOMPARE(typedNumber("1.125").value_or(0), 1.125);
        for (const char* text : {"", "1,2,3", "1 5", "1,000,00", "1.5,2", "1,000.000,5"})
            QVERIFY2(!typedNumber(text), text);
    }
};

REGISTER_SUITE(FieldsTest);

}  // namespace mazewright::test

#include "fields_test.moc"
