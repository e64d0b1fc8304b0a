#pragma once

#include <QPushButton>
#include <QTest>

#include "editor/dialogs/legend_view.h"
#include "tests/driver/driver.h"

namespace mazewright::test {

/// Waits until the import dialog's preview is up to date. False if the file is refused.
inline bool isReady(QDialog& dialog) {
    const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
    const QPushButton* accept = *std::ranges::find_if(buttons, &QPushButton::isDefault);
    return eventually([&] { return accept->isEnabled(); });
}

inline QModelIndex cellNamed(const QAbstractItemView& view, const QString& text) {
    const QAbstractItemModel& model = *view.model();
    const auto found = model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly);
    if (found.isEmpty()) qFatal("There is no row %s", qPrintable(text));
    return found.front();
}

inline void clickCell(QAbstractItemView& view, const QModelIndex& cell) {
    view.scrollTo(cell);
    Driver::click(view.viewport(), view.visualRect(cell).center());
}

/// Clicks a line of the drop-down list that is open.
inline void pickFromList(const QString& text) {
    QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
    QVERIFY(QTest::qWaitForWindowExposed(QApplication::activePopupWidget()));
    auto& list = *QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
    clickCell(list, cellNamed(list, text));
}

inline void pickInColumn(QDialog& dialog, const QString& symbol, int column, const QString& text) {
    auto& table = *dialog.findChild<LegendView*>();
    clickCell(table, cellNamed(table, symbol).siblingAtColumn(column));
    pickFromList(text);
}

inline void pickKind(QDialog& dialog, const QString& symbol, const QString& text) {
    pickInColumn(dialog, symbol, LegendModel::KindColumn, text);
}

inline void pickDetail(QDialog& dialog, const QString& symbol, const QString& text) {
    pickInColumn(dialog, symbol, LegendModel::DetailColumn, text);
}

}  // namespace mazewright::test
