#pragma once

#include <QMenu>

#include "editor/tools/handles.h"
#include "tests/driver/driver.h"

namespace mazewright::test {

/// Presses the right button at the first place on the plan, and releases it at the last.
void rightDrag(Driver& editor, const std::vector<Vec2>& path);
/// Turns the wheel, in eighths of a degree, over a point of a window.
void scrollIn(QWindow* window, QPoint point, QPoint turn, Qt::KeyboardModifiers modifiers = {});
/// Where a handle of the selected thing is on the plan.
Vec2 placeOfHandle(Driver& editor, Handle::Kind kind);
QString hintOf(Driver& editor);

/// Null if none is open.
QMenu* openMenu();
/// What the open menu offers, without mnemonics and keys.
QStringList menuItems();
/// Clicks an item of the open menu, or such as `Select > bell` of one beneath it.
void chooseItem(const QString& path);

}  // namespace mazewright::test
