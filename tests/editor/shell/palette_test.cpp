#include <QDockWidget>
#include <QListWidget>
#include <QTest>

#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class PaletteTest : public QObject {
    Q_OBJECT

    static Level styledLevel() {
        return levelFrom(
            "player: {at: [1, 1]}\nmaze: {size: [4, 4], legend: {H: {material: hedge, height: 1}, s: {material: sand, "
            "height: 0}}}");
    }
    static QListWidget& listOf(Driver& editor) { return *editor.shown("panel.palette")->findChild<QListWidget*>(); }
    static QListWidgetItem* itemOf(Driver& editor, const QString& text) {
        return listOf(editor).findItems(text, Qt::MatchExactly).at(0);
    }

private slots:
    void eachKindStandsUnderItsHeadingAtAnyWidth() {
        Driver editor(styledLevel());
        auto* dock = static_cast<QDockWidget*>(editor.shown("panel.palette"));
        for (const int width : {600, 90, 250}) {
            dock->widget()->setFixedWidth(width);
            Driver::onScreen(*dock);
            const auto rectOf = [&](const char* text) { return listOf(editor).visualItemRect(itemOf(editor, text)); };
            for (const auto& [upper, lower] : {std::pair{"Styles", "plain"},
                                               {"H: 1 m", "Materials"},
                                               {"Materials", "asphalt"},
                                               {"wood", "Floor styles"},
                                               {"Floor styles", "Sprites"},
                                               {"Sprites", "dish"}}) {
                QVERIFY2(rectOf(upper).bottom() < rectOf(lower).top(), lower);
                QVERIFY2(rectOf(lower).right() <= listOf(editor).viewport()->width(), lower);
            }
            editor.takeSwatch("dish");
            QCOMPARE(editor.workspace().toolbox.current().id, "sprite");
            editor.takeSwatch("H: 1 m");
            QCOMPARE(editor.workspace().toolbox.brush().style.height, 1);
        }
    }

    void headingsCannotBeTaken() {
        Driver editor(styledLevel());
        editor.takeSwatch("asphalt");
        editor.takeSwatch("Materials");
        QCOMPARE(editor.workspace().toolbox.brush().style.material, "asphalt");
        QCOMPARE(listOf(editor).selectedItems().size(), 1);
        Driver::press("Up");
        QCOMPARE(listOf(editor).currentItem()->text(), "plain");
    }

    void plainDoesNotLookLikeTheMazesMaterial() {
        Driver editor(styledLevel());
        editor.takeSwatch("wood");
        QVERIFY(eventually([&] { return !itemOf(editor, "plain")->icon().isNull(); }));
        const auto pictureOf = [&](const char* text) {
            listOf(editor).scrollToItem(itemOf(editor, text));
            const QRect rect = listOf(editor).visualItemRect(itemOf(editor, text));
            return Driver::onScreen(*listOf(editor).viewport()).copy(rect.center().x() - 15, rect.top() + 8, 30, 30);
        };
        QVERIFY(shareChanged(pictureOf("plain"), pictureOf("brick")) > 0.8);
        QVERIFY(itemOf(editor, "plain")->toolTip().contains("brick"));
    }
};

REGISTER_SUITE(PaletteTest);

}  // namespace mazewright::test

#include "palette_test.moc"
