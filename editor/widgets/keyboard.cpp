#include "editor/widgets/keyboard.h"

#include <algorithm>
#include <memory>

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

#ifdef MAZEWRIGHT_XKB
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace mazewright {
namespace {

/// The keys of a US keyboard, each at the index of its code. A space stands for one that is the same in all layouts.
#if defined(Q_OS_MACOS)
constexpr QLatin1String kUsKeys("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.");
#elif defined(Q_OS_WIN)
constexpr QLatin1String kUsKeys("  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./");
#else
constexpr QLatin1String kUsKeys("          1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./");
#endif

bool isOfAnotherScript(int key) {
    return key < Qt::Key_Escape && QChar::script(static_cast<char32_t>(key)) > QChar::Script_Latin;
}

/// What the keys in these places type in the current layout.
QString typedAt([[maybe_unused]] const QString& usKeys) {
    QString typed;
#ifdef MAZEWRIGHT_XKB
    const auto* x11 = qApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr) return {};
    const int device = xkb_x11_get_core_keyboard_device_id(x11->connection());
    const std::unique_ptr<xkb_context, void (*)(xkb_context*)> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                                                       xkb_context_unref);
    if (device < 0 || !context) return {};
    const std::unique_ptr<xkb_keymap, void (*)(xkb_keymap*)> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    if (!keymap) return {};
    const std::unique_ptr<xkb_state, void (*)(xkb_state*)> state(
        xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device), xkb_state_unref);
    if (!state) return {};
    // Without the modifiers, such as the Shift of Shift+F5.
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0,
                          xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE));
    for (const QChar key : usKeys) {
        const char32_t letter = xkb_state_key_get_utf32(state.get(), static_cast<xkb_keycode_t>(kUsKeys.indexOf(key)));
        if (letter == 0) return {};
        typed += QString::fromUcs4(&letter, 1);
    }
#endif
    return typed;
}

bool hasAnotherScript(const QString& text) {
    return std::any_of(text.begin(), text.end(), [](QChar letter) { return isOfAnotherScript(letter.unicode()); });
}

bool standsIn(const QKeyEvent& event, int usKey) {
    if (usKey == Qt::Key_unknown || usKey == event.key() || event.key() >= Qt::Key_Escape) return false;
    if (isOfAnotherScript(event.key())) return true;
    const auto place = static_cast<char32_t>(usKey);
    if (QChar::isDigit(place)) return event.modifiers() == Qt::ControlModifier;
    // Hebrew and Greek have signs in the places of Q and W. So has Dvorak, but that has those letters elsewhere.
    return QChar::isLetter(place) && !QChar::isLetter(static_cast<char32_t>(event.key())) &&
           hasAnotherScript(typedAt("A"));
}

/// A press reaches a window only when it was no shortcut. Qt tries the shortcuts again for one sent to a widget.
class UsKeyFallback : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !watched->isWindowType()) return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        const std::optional<int> usKey = usKeyAt(key);
        QWidget* receiver = QApplication::focusWidget();
        if (receiver == nullptr) receiver = QApplication::activeWindow();
        if (receiver == nullptr || QApplication::activePopupWidget() != nullptr || !usKey || !standsIn(key, *usKey))
            return false;
        QKeyEvent press(QEvent::KeyPress, *usKey, key.modifiers(), key.text(), key.isAutoRepeat());
        QCoreApplication::sendEvent(receiver, &press);
        return true;
    }
};

}  // namespace

std::optional<int> usKeyAt(const QKeyEvent& event) {
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0) return std::nullopt;
#ifdef Q_OS_MACOS
    const qsizetype code = event.nativeVirtualKey();
#else
    const qsizetype code = event.nativeScanCode();
#endif
    return code < kUsKeys.size() && kUsKeys[code] != ' ' ? kUsKeys[code].unicode() : int{Qt::Key_unknown};
}

QString keyCapsAt(const QString& usKeys) {
    const QString typed = typedAt(usKeys);
    // Keyboards for other scripts have the US letters printed beside their own.
    return hasAnotherScript(typed) ? usKeys : typed.toUpper();
}

void letShortcutsWorkInAnyLayout() {
    static QPointer<QObject> fallback;
    if (!fallback) qApp->installEventFilter(fallback = new UsKeyFallback(qApp));
}

}  // namespace mazewright
