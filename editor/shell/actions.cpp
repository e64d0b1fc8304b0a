#include "editor/shell/actions.h"

#include <QMenu>
#include <QSettings>

#include "editor/widgets/icons.h"
#include "editor/widgets/keyboard.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

QList<QKeySequence> keysIn(const QString& text) {
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeAll(QKeySequence());
    return keys;
}

bool canCoincide(Keys a, Keys b) {
    return a == Keys::Always || b == Keys::Always || (a == Keys::Playing) == (b == Keys::Playing);
}

}  // namespace

Actions::Actions(QWidget& window, QWidget& views) : window_(window), views_(views) { letShortcutsWorkInAnyLayout(); }

QAction* Actions::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& act) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setIconText(action->iconText().remove(u'…'));  // Pins the plain name, as the text may come to hold a key.
    action->setStatusTip(spec.help);
    action->setAutoRepeat(spec.when == Keys::InViews);
    if (!spec.icon.isEmpty()) action->setIcon(namedIcon(spec.icon));
    if (spec.when == Keys::InViews) action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    (spec.when == Keys::InViews ? views_ : window_).addAction(action);
    if (menu != nullptr) menu->addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        emit aboutToAct();
        act();
    });
    entries_.push_back({spec, action, action->iconText(), menu != nullptr ? menu->menuAction()->iconText() : QString(),
                        keysIn(QSettings().value("keys/" + spec.id, spec.keys).toString()),
                        QSettings().contains("keys/" + spec.id)});
    yieldDefaults(entries_.back());
    bind(entries_.back());
    return action;
}

/// A key that the user chose may since have become the default of a new command, which then does without.
void Actions::yieldDefaults(Entry& added) {
    for (Entry& other : entries_) {
        if (other.hasOwnKeys == added.hasOwnKeys || !canCoincide(other.spec.when, added.spec.when)) continue;
        const Entry& winner = added.hasOwnKeys ? added : other;
        Entry& loser = added.hasOwnKeys ? other : added;
        if (loser.keys.removeIf([&](const QKeySequence& key) { return winner.keys.contains(key); }) > 0) bind(loser);
    }
}

QAction* Actions::addSwitch(QMenu* menu, const ActionSpec& spec, bool on, const std::function<void(bool)>& act) {
    QAction* action = add(menu, spec, [this, id = spec.id, act] { act((*this)[id]->isChecked()); });
    action->setCheckable(true);
    action->setChecked(on);
    return action;
}

std::size_t Actions::indexOf(const QString& id) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& e) { return e.spec.id == id; });
    return static_cast<std::size_t>(found - entries_.begin());
}

QString Actions::keyOf(const QString& id) const {
    return entries_.at(indexOf(id)).keys.value(0).toString(QKeySequence::NativeText);
}

QList<QKeySequence> Actions::keysOf(const QString& id) const {
    const std::size_t index = indexOf(id);
    return index < entries_.size() ? entries_[index].keys : QList<QKeySequence>();
}

QStringList Actions::rebind(const QString& id, const QList<QKeySequence>& keys) {
    Entry& chosen = entries_.at(indexOf(id));
    QStringList losers;
    for (Entry& other : entries_) {
        if (&other == &chosen || !canCoincide(other.spec.when, chosen.spec.when)) continue;
        QList<QKeySequence> kept = other.keys;
        if (kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) == 0) continue;
        store(other, kept);
        losers << other.name;
    }
    store(chosen, keys);
    return losers;
}

void Actions::restoreDefaultKeys() {
    for (Entry& entry : entries_) store(entry, keysIn(entry.spec.keys));
}

void Actions::store(Entry& entry, const QList<QKeySequence>& keys) const {
    entry.keys = keys;
    if (keys == keysIn(entry.spec.keys)) {
        QSettings().remove("keys/" + entry.spec.id);
    } else {
        QSettings().setValue("keys/" + entry.spec.id, QKeySequence::listToString(keys));
    }
    bind(entry);
}

void Actions::setPlaying(bool playing) {
    if (playing == std::exchange(playing_, playing)) return;
    for (const Entry& entry : entries_) bind(entry);
}

void Actions::bind(const Entry& entry) const {
    const bool works = entry.spec.when == Keys::Always || (entry.spec.when == Keys::Playing) == playing_;
    const QString key = keyOf(entry.spec.id);
    entry.action->setShortcuts(works ? entry.keys : QList<QKeySequence>());
    entry.action->setText(works || key.isEmpty() ? entry.spec.text : entry.spec.text + '\t' + key);
    const QString title = key.isEmpty() ? entry.name : tr("%1  (%2)").arg(entry.name, key);
    entry.action->setToolTip(entry.spec.help.isEmpty() ? title : plainTip(title + '\n' + entry.spec.help));
}

}  // namespace mazewright
