#pragma once

#include <functional>

#include <QAction>

class QMenu;

namespace mazewright {

/// When an action's keys work. Menus and buttons work at any time.
enum class Keys {
    Always,
    Editing,
    Playing,
    InViews  ///< While editing, with the focus on the plan or the 3D view.
};

struct ActionSpec {
    QString id;  ///< Rebound keys are stored under it, so it never changes.
    QString text;
    QString keys = {};  ///< The defaults, such as `Ctrl+Shift+Z; Ctrl+Y`.
    QString icon = {};
    Keys when = Keys::Always;
    QString help = {};

    bool worksInPlay() const { return when == Keys::Always || when == Keys::Playing; }
};

/// Everything that a window can be told to do, by id, with keys that can be rebound.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
        QString name;
        QString group;  ///< The menu that it stands in.
        QList<QKeySequence> keys;
        bool hasOwnKeys = false;  ///< The settings had them when it was added.
    };

    Actions(QWidget& window, QWidget& views);

    /// `menu` may be null.
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& act);
    QAction* addSwitch(QMenu* menu, const ActionSpec& spec, bool on, const std::function<void(bool)>& act);
    QAction* operator[](const QString& id) const { return entries_.at(indexOf(id)).action; }
    /// Its first key, as the user would read it.
    QString keyOf(const QString& id) const;
    /// Empty for a command that this window lacks.
    QList<QKeySequence> keysOf(const QString& id) const;
    const std::vector<Entry>& entries() const { return entries_; }

    /// Takes the keys from other actions that could fire at the same time, and gives the names of those.
    QStringList rebind(const QString& id, const QList<QKeySequence>& keys);
    void restoreDefaultKeys();
    void setPlaying(bool playing);

signals:
    /// Sent before any action, so that a drag or typing in progress can be settled.
    void aboutToAct();

private:
    std::size_t indexOf(const QString& id) const;
    void yieldDefaults(Entry& added);
    void store(Entry& entry, const QList<QKeySequence>& keys) const;
    void bind(const Entry& entry) const;

    QWidget& window_;
    QWidget& views_;
    std::vector<Entry> entries_;
    bool playing_ = false;
};

}  // namespace mazewright
