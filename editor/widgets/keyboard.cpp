#include "editor/widgets/keyboard.h"

#include <algorithm>
#include <memory>
#include <optional>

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

/// Those whose caps differ between layouts. Digits are printed on their keys everywhere.
constexpr QLatin1String kMovingKeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ-=[];'`\\,./");

qsizetype indexIn(const QString& caps, int key) {
    return key > 0 && !QChar::requiresSurrogates(static_cast<char32_t>(key)) ? caps.indexOf(QChar(key)) : -1;
}

/// The letter, digit or sign that a US keyboard has where this key is. `Qt::Key_unknown` for keys elsewhere, such as
/// the arrows, and nothing when the event does not tell its place.
std::optional<int> usKeyAt(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    // There are no scan codes here, and the virtual key 0 is a real one: A.
    const qsizetype code = event.nativeVirtualKey();
    if (code == 0 && !event.spontaneous()) return std::nullopt;
#else
    // On-screen keyboards and remote desktops may send a key without its scan code.
    const qsizetype code = event.nativeScanCode();
    if (code == 0) return std::nullopt;
#endif
    return code < kUsKeys.size() && kUsKeys[code] != ' ' ? kUsKeys[code].unicode() : int{Qt::Key_unknown};
}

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
        // A dead key types nothing.
        typed += letter == 0 || QChar::requiresSurrogates(letter) ? key : QChar(static_cast<char16_t>(letter));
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

int placedKey(const QKeyEvent& event) {
    const std::optional<int> placed = usKeyAt(event);
    if (!placed) return event.key();
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    return *placed != Qt::Key_unknown || isLetter ? *placed : event.key();
}

KeyCaps::KeyCaps() : caps_(typedAt(kMovingKeys)) {
    // Keyboards for other scripts have the US letters printed beside their own.
    if (hasAnotherScript(caps_)) caps_ = kMovingKeys;
    for (QChar& cap : caps_) cap = cap.toUpper();
}

QString KeyCaps::nameOf(int placedKey) const {
    if (placedKey >= Qt::Key_Left && placedKey <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").mid(placedKey - Qt::Key_Left, 1);
    const qsizetype place = indexIn(kMovingKeys, placedKey);
    return place >= 0 && !caps_.isEmpty() ? caps_.mid(place, 1)
                                          : QKeySequence(placedKey).toString(QKeySequence::NativeText);
}

bool KeyCaps::knows(int placedKey) const { return !caps_.isEmpty() || indexIn(kMovingKeys, placedKey) < 0; }

int KeyCaps::placeOf(int key) const {
    if (caps_.isEmpty()) return key;
    if (const qsizetype place = indexIn(caps_, key); place >= 0) return kMovingKeys[place].unicode();
    return indexIn(kMovingKeys, key) < 0 ? key : 0;
}

void letShortcutsWorkInAnyLayout() {
    static QPointer<QObject> fallback;
    if (!fallback) qApp->installEventFilter(fallback = new UsKeyFallback(qApp));
}

}  // namespace mazewright
