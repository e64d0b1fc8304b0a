#include "editor/widgets/key_button.h"

#include <QKeyEvent>
#include <QStyle>

#include "editor/widgets/keyboard.h"
#include "editor/widgets/plain.h"

namespace mazewright {

KeyButton::KeyButton() {
    setCheckable(true);
    setFixedWidth(fontMetrics().horizontalAdvance(tr("Press a key")) + 36);
    connect(this, &QPushButton::toggled, this, &KeyButton::showText);
}

void KeyButton::showKey(const QString& name, bool hasConflict) {
    name_ = name;
    showText();
    setProperty("conflict", hasConflict);
    style()->polish(this);  // The style sheet does not watch properties.
}

void KeyButton::showText() { setText(isChecked() ? tr("Press a key") : plainCaption(name_)); }

bool KeyButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) setChecked(false);
    if (!isChecked() || (type != QEvent::KeyPress && type != QEvent::ShortcutOverride))
        return QPushButton::event(event);
    event->accept();
    const auto& press = static_cast<QKeyEvent&>(*event);
    const int key = placedKey(press);
    const bool isForCommands = press.modifiers().testAnyFlags(kCommandModifiers) || key == Qt::Key_Control ||
                               key == Qt::Key_Alt || key == Qt::Key_AltGr || key == Qt::Key_Meta;
    if (type != QEvent::KeyPress || press.isAutoRepeat() || isForCommands || key == Qt::Key_unknown) return true;
    setChecked(false);
    if (key != Qt::Key_Escape) emit chosen(key == Qt::Key_Backspace || key == Qt::Key_Delete ? 0 : key);
    return true;
}

}  // namespace mazewright
