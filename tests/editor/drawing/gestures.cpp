#include "tests/editor/drawing/gestures.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTest>
#include <QWindow>

namespace mazewright::test {
namespace {

QString plainTextOf(const QAction& action) {
    return action.text().section('\t', 0, 0).remove(QRegularExpression("&(?!&)"));
}

}  // namespace

void rightDrag(Driver& editor, const std::vector<Vec2>& path) {
    QWindow* window = editor.window().windowHandle();
    editor.hover(path.front());
    QTest::mousePress(window, Qt::RightButton, {}, editor.onPlan(path.front()), 1000);
    for (const Vec2 place : path) QTest::mouseMove(window, editor.onPlan(place));
    QTest::mouseRelease(window, Qt::RightButton, {}, editor.onPlan(path.back()));
    QCoreApplication::processEvents();
}

void scrollIn(QWindow* window, QPoint point, QPoint turn, Qt::KeyboardModifiers modifiers) {
    QWheelEvent wheel(point, window->mapToGlobal(point), {}, turn, {}, modifiers, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window, &wheel);
}

Vec2 placeOfHandle(Driver& editor, Handle::Kind kind) {
    const PlanView& plan = editor.workspace().plan;
    for (const Handle& handle :
         handlesOf(editor.document(), {.pixel = plan.toWorld({1, 0}).x - plan.toWorld({0, 0}).x})) {
        if (handle.kind == kind) return onFloor(handle.at);
    }
    qFatal("There is no such handle");
}

QString hintOf(Driver& editor) { return static_cast<QLabel*>(editor.shown("hint"))->text(); }

QMenu* openMenu() { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); }

QStringList menuItems() {
    QStringList items;
    for (const QAction* action : openMenu() != nullptr ? openMenu()->actions() : QList<QAction*>()) {
        if (!action->isSeparator()) items << plainTextOf(*action);
    }
    return items;
}

void chooseItem(const QString& path) {
    for (const QString& text : path.split(" > ")) {
        QMenu* menu = openMenu();
        QVERIFY2(menu != nullptr && menuItems().contains(text),
                 qPrintable(text + " is not among: " + menuItems().join(", ")));
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        const QList<QAction*> actions = menu->actions();
        QAction* item = *std::find_if(actions.begin(), actions.end(),
                                      [&](const QAction* each) { return plainTextOf(*each) == text; });
        const QMenu* beneath = QMenu::menuInAction(item);
        Driver::click(menu, menu->actionGeometry(item).center());
        if (beneath != nullptr && item->isEnabled()) QVERIFY(eventually([&] { return openMenu() == beneath; }));
    }
}

}  // namespace mazewright::test
