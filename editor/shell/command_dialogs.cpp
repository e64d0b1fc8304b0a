#include "editor/shell/command_dialogs.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

/// A list of the actions under a search box, from which the arrow keys steer the list.
class CommandList : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandList)

public:
    CommandList(QWidget* parent, Actions& actions, bool onlyEnabled)
        : QDialog(parent), actions_(actions), onlyEnabled_(onlyEnabled) {
        search_->setPlaceholderText(tr("Search commands"));
        search_->installEventFilter(this);
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        column_->addWidget(search_);
        column_->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &CommandList::fill);
        fill();
        resize(540, 420);
    }

    /// Null when nothing matches.
    const Actions::Entry* chosen() const {
        const int row = list_->currentIndex().row();
        return row < 0 ? nullptr : shown_.at(static_cast<std::size_t>(row));
    }

protected:
    void showKeys() {
        int row = 0;
        for (const Actions::Entry* entry : shown_) {
            list_->topLevelItem(row++)->setText(2, QKeySequence::listToString(entry->keys, QKeySequence::NativeText));
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool steers =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return steers && watched == search_ ? QCoreApplication::sendEvent(list_, event)
                                            : QDialog::eventFilter(watched, event);
    }

    Actions& actions_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;

private:
    void fill() {
        const QString wanted = search_->text().trimmed();
        list_->clear();
        shown_.clear();
        for (const Actions::Entry& entry : actions_.entries()) {
            const QString words = entry.group + ' ' + entry.name;
            const QStringList parts = wanted.split(' ');
            const bool matches = std::ranges::all_of(
                parts, [&](const QString& part) { return words.contains(part, Qt::CaseInsensitive); });
            if (matches && (!onlyEnabled_ || entry.action->isEnabled())) shown_.push_back(&entry);
        }
        std::stable_partition(shown_.begin(), shown_.end(), [&](const Actions::Entry* entry) {
            return entry->name.startsWith(wanted, Qt::CaseInsensitive);
        });
        for (const Actions::Entry* entry : shown_) {
            auto* item = new QTreeWidgetItem(list_, {entry->name, entry->group});
            item->setForeground(1, palette().placeholderText());
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
        }
        showKeys();
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    bool onlyEnabled_;
    std::vector<const Actions::Entry*> shown_;
};

class CommandSearch : public CommandList {
public:
    CommandSearch(QWidget* parent, Actions& actions) : CommandList(parent, actions, true) {
        setWindowTitle(tr("Find a Command"));
        connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemActivated, this, &QDialog::accept);
    }
};

class ShortcutEditor : public CommandList {
public:
    ShortcutEditor(QWidget* parent, Actions& actions, const GameKeys& gameKeys)
        : CommandList(parent, actions, false), gameKeys_(gameKeys) {
        setWindowTitle(tr("Keyboard Shortcuts"));
        auto* clear = new QPushButton(tr("&No Key"));
        auto* row = new QHBoxLayout;
        auto* label = new QLabel(tr("New &key:"));
        label->setBuddy(keys_);
        row->addWidget(label);
        row->addWidget(keys_, 1);
        row->addWidget(clear);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        column_->addLayout(row);
        column_->addWidget(news_);
        column_->addWidget(buttons);
        for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
        connect(search_, &QLineEdit::returnPressed, keys_, qOverload<>(&QWidget::setFocus));
        connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
        connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
            if (!keys.isEmpty()) rebind({QKeySequence(keys[0])});
        });
        connect(clear, &QPushButton::clicked, this, [this] { rebind({}); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            actions_.restoreDefaultKeys();
            showKeys();
        });
    }

private:
    void rebind(const QList<QKeySequence>& keys) {
        const QStringList losers = chosen() != nullptr ? actions_.rebind(chosen()->spec.id, keys) : QStringList();
        QStringList news;
        if (!losers.isEmpty()) news << tr("That key no longer does: %1").arg(losers.join(", "));
        const GameKeys::Binding* rival = gameKeys_.taking(keys.value(0), KeyCaps());
        if (rival != nullptr && chosen() != nullptr && chosen()->spec.worksInPlay())
            news << tr("In play, that key does “%1” in place of this command. See Play Settings.").arg(rival->name);
        news_->setText(news.join('\n'));
        showKeys();
        const QSignalBlocker quiet(keys_);
        keys_->clear();
        list_->setFocus();
    }

    const GameKeys& gameKeys_;
    QKeySequenceEdit* keys_ = new QKeySequenceEdit;
    QLabel* news_ = plainLabel({}, "alarm");
};

}  // namespace

void searchCommands(QWidget* parent, Actions& actions) {
    CommandSearch search(parent, actions);
    if (search.exec() == QDialog::Accepted && search.chosen() != nullptr) search.chosen()->action->trigger();
}

void editShortcuts(QWidget* parent, Actions& actions, const GameKeys& gameKeys) {
    ShortcutEditor(parent, actions, gameKeys).exec();
}

}  // namespace mazewright
