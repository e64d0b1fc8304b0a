#include <QDockWidget>
#include <QTest>
#include <QToolBar>
#include <QToolButton>

#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

QRect placeOnScreen(const QWidget& widget) { return {widget.mapToGlobal(QPoint()), widget.size()}; }

/// Where the views and the panels that show are.
QList<QRect> partsOf(Driver& editor) {
    QCoreApplication::processEvents();
    QList<QRect> parts;
    for (const QWidget* part :
         std::initializer_list<QWidget*>{&editor.workspace().plan, &editor.workspace().viewport,
                                         editor.shown("panel.inspector"), editor.shown("panel.palette")}) {
        if (part != nullptr && part->isVisible()) parts << part->geometry();
    }
    return parts;
}

bool hasWholeWindow(Driver& editor, const QWidget& view) {
    return partsOf(editor).size() == 1 && view.isVisible() && view.hasFocus() &&
           view.width() > editor.window().width() - 80;  // Less two columns of tools.
}

void dragSplitter(Driver& editor, int pixels) {
    // At its far edge, beside the 3D view.
    const QPoint from = editor.workspace().viewport.mapTo(&editor.window(), QPoint(-1, 200));
    const PlanView& plan = editor.workspace().plan;
    const auto place = [&](QPoint at) { return plan.toWorld(plan.mapFrom(&editor.window(), at)); };
    editor.drag({place(from), place(from + QPoint(pixels, 0))});
}

}  // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theSplitterIsEasyToGrab() {
        Driver editor;
        const int before = editor.workspace().plan.width();
        QVERIFY(editor.workspace().viewport.x() - before >= 6);
        dragSplitter(editor, 100);
        VERIFY_NEAR(editor.workspace().plan.width(), before + 100, 1);
    }

    void oneKeyGivesAViewTheWholeWindowAndBack() {
        Driver editor;
        dragSplitter(editor, -120);
        const QList<QRect> before = partsOf(editor);
        editor.hover({5, 5});
        Driver::press("F4");
        QVERIFY(hasWholeWindow(editor, editor.workspace().plan));
        Driver::press("Ctrl+Tab");
        QVERIFY(hasWholeWindow(editor, editor.workspace().viewport));
        Driver::press("F4");
        QCOMPARE(partsOf(editor), before);
        editor.dragInView({{50, 50}});
        Driver::press("F4");
        QVERIFY(hasWholeWindow(editor, editor.workspace().viewport));
        Driver::press("Ctrl+1");
        QCOMPARE(partsOf(editor), before);
    }

    void playShowsWhileThePlanHasTheWholeWindow() {
        Driver editor;
        const QList<QRect> before = partsOf(editor);
        Driver::press("F4, F5");
        QVERIFY(hasWholeWindow(editor, editor.workspace().viewport));
        QVERIFY(eventually([&] { return isBlue(editor.view().pixelColor(editor.window().width() / 2, 40)); }));
        Driver::press("F5");
        QVERIFY(hasWholeWindow(editor, editor.workspace().plan));
        Driver::press("F5, F4");
        QCOMPARE(partsOf(editor), before);
        Driver::press("F4");
        QVERIFY(hasWholeWindow(editor, editor.workspace().viewport) && editor.play().holdsPointer());
        Driver::press("F5");
        QVERIFY(hasWholeWindow(editor, editor.workspace().viewport));
    }

    void quittingWithOneViewKeepsTheLayout() {
        QList<QRect> before;
        {
            Driver editor;
            editor.shown("panel.inspector")->close();
            QCoreApplication::processEvents();
            dragSplitter(editor, 150);
            before = partsOf(editor);
            Driver::press("F4, Ctrl+Q");
        }
        Driver editor(emptyLevel(8, 8), true);
        QCOMPARE(partsOf(editor), before);
    }

    void aPanelThatTheStoredLayoutLacksJoinsItsTabs() {
        for (const Qt::DockWidgetArea side : {Qt::RightDockWidgetArea, Qt::LeftDockWidgetArea}) {
            QList<QRect> before;
            {
                Driver editor;
                auto* steps = editor.window().findChild<QDockWidget*>("panel.steps");
                steps->setObjectName("gone");  // Qt remembers the place of a deleted panel by its name.
                delete steps;
                auto* inspector = static_cast<QDockWidget*>(editor.shown("panel.inspector"));
                editor.window().addDockWidget(side, inspector);
                before = partsOf(editor);
                editor.window().close();
            }
            Driver editor(emptyLevel(8, 8), true);
            QCOMPARE(partsOf(editor).mid(0, 2), before.mid(0, 2));
            QCOMPARE(partsOf(editor).back(), before.back());
            QVERIFY(!editor.shown("panel.inspector")->visibleRegion().isEmpty());
            const QRect place = editor.shown("panel.inspector")->geometry();
            Driver::press("Ctrl+6");
            QCOMPARE(editor.shown("panel.steps")->geometry(), place);
        }
    }

    void aFloatingPanelComesBackInFront() {
        {
            Driver editor;
            auto* dock = static_cast<QDockWidget*>(editor.shown("panel.inspector"));
            dock->setFloating(true);
            dock->setGeometry(700, 200, 280, 400);  // Over the 3D view.
            QVERIFY(QTest::qWaitForWindowExposed(dock));
            editor.window().close();
        }
        Driver editor(emptyLevel(8, 8), true);
        QWidget* dock = editor.shown("panel.inspector");
        QVERIFY(dock->isWindow() && QTest::qWaitForWindowExposed(dock));
        QCOMPARE(dock->geometry(), QRect(700, 200, 280, 400));
        QCOMPARE(Driver::onScreen(*dock).pixelColor(140, 300), dock->palette().window().color());
    }

    void aSmallWindowKeepsItsToolsAndItsPlan() {
        Driver editor(std::nullopt);
        editor.window().resize(1024, 560);
        QVERIFY(eventually([&] { return editor.workspace().plan.width() < 400; }));
        Driver::onScreen(editor.window());
        const QList<QToolButton*> buttons = editor.shown("tools")->findChildren<QToolButton*>();
        for (const Toolbox::Entry& tool : editor.workspace().toolbox.entries()) {
            QToolButton* button =
                *std::ranges::find(buttons, editor.window().commands()["tool." + tool.id], &QToolButton::defaultAction);
            QCOMPARE(button->visibleRegion().boundingRect().size(), button->size());
            QVERIFY(button->height() >= 20);
            Driver::click(button);
            QCOMPARE(editor.workspace().toolbox.current().id, tool.id);
        }
        Notices& notices = editor.workspace().notices;
        QVERIFY(notices.isVisible() && notices.height() < 100);
        QVERIFY(!placeOnScreen(notices).intersects(placeOnScreen(editor.workspace().plan)));
        notices.post("long", {"warning", QString("A line\n").repeated(60)});
        QCoreApplication::processEvents();
        QVERIFY(editor.workspace().plan.height() > 280);
        QCOMPARE(editor.window().height(), 560);
    }

    void noticesShowWithoutThePlan() {
        Driver editor;
        Driver::press("Ctrl+Tab, F4, F1");
        QCoreApplication::processEvents();
        QVERIFY(!editor.workspace().plan.isVisible());
        const int low = editor.workspace().viewport.height();
        Driver::clickButton(editor.workspace().notices, "Dismiss");
        QVERIFY(eventually([&] { return editor.workspace().viewport.height() > low; }));
    }
};

REGISTER_SUITE(LayoutTest);

}  // namespace mazewright::test

#include "layout_test.moc"
