#include "editor/panels/outliner.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

#include "core/base/printable.h"
#include "core/edit/display_name.h"
#include "core/edit/entities.h"
#include "editor/document/part_names.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

class OutlineModel : public QAbstractTableModel {
public:
    enum Column { Name, Shown, Lock, Count };
    struct Row {
        Subject subject;
        QString name;
        QString id;     ///< As `check` reports it.
        int depth = 0;  ///< How many groups it is in.
        bool operator==(const Row&) const = default;
    };

    OutlineModel(const Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    const Subject& subjectAt(int row) const { return rows_.at(static_cast<std::size_t>(row)).subject; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return Count; }

    /// False when they are the same as before.
    bool setRows(std::vector<Row> rows) {
        if (rows == rows_) return false;
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
        return true;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [subject, name, id, depth] = rows_.at(static_cast<std::size_t>(index.row()));
        const QColor faint = QPalette().placeholderText().color();
        if (index.column() == Name) {
            if (role == Qt::UserRole) return depth;
            if (role == Qt::DecorationRole) return namedIcon(iconOf(subject.part));
            if (role == Qt::ForegroundRole && !document_.isSelectable(subject)) return faint;
            if (role == Qt::ToolTipRole && !id.isEmpty()) return plainTip(Outliner::tr("Id: %1").arg(id));
            return role == Qt::DisplayRole ? name : QVariant();
        }
        if (!isEntity(subject.part)) return {};
        const bool hides = index.column() == Shown;
        const bool isSet = hides ? document_.isHidden(subject) : document_.isLocked(subject);
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            return hides ? Outliner::tr("Hide or show while editing") : Outliner::tr("Lock or unlock");
        }
        if (role != Qt::DecorationRole) return {};
        return isSet ? namedIcon(hides ? "hidden" : "locked") : namedIcon(hides ? "shown" : "unlocked", faint);
    }

private:
    const Document& document_;
    std::vector<Row> rows_;
};

namespace {

/// Indents the things of a group under it.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kIndent = 14;  // Pixels.
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(kIndent * index.data(Qt::UserRole).toInt(), 0, 0, 0);
        QStyledItemDelegate::paint(painter, indented, index);
    }
};

/// A click on an eye or a lock leaves the selection alone.
class OutlineView : public QTableView {
protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override {
        return index.column() > OutlineModel::Name ? QItemSelectionModel::NoUpdate
                                                   : QTableView::selectionCommand(index, event);
    }
};

}  // namespace

Outliner::Outliner(Document& document)
    : document_(document), search_(new QLineEdit), view_(new OutlineView), model_(new OutlineModel(document, this)) {
    search_->setPlaceholderText(tr("Search by name, id or kind"));
    search_->setClearButtonEnabled(true);
    view_->setModel(model_);
    view_->setItemDelegateForColumn(OutlineModel::Name, new OutlineDelegate(this));
    view_->setAccessibleName(tr("Outliner"));
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setTabKeyNavigation(false);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    view_->horizontalHeader()->hide();
    view_->horizontalHeader()->setMinimumSectionSize(24);
    view_->horizontalHeader()->setDefaultSectionSize(24);
    view_->horizontalHeader()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(view_);
    setFocusProxy(search_);

    connect(search_, &QLineEdit::textChanged, this, &Outliner::refresh);
    connect(&document, &Document::replaced, this, [this] {
        search_->clear();
        refresh();
    });
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (damageOf(patch).entities) refresh();
    });
    connect(&document, &Document::selectionChanged, this, &Outliner::showSelection);
    connect(&document, &Document::selectableChanged, view_->viewport(), qOverload<>(&QWidget::update));
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    connect(view_, &QTableView::clicked, this, &Outliner::toggle);
    connect(view_, &QTableView::activated, this, [this](const QModelIndex& index) {
        index.column() == OutlineModel::Name ? emit framingAsked() : toggle(index);
    });
    connect(view_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        const QModelIndex index = view_->indexAt(point);
        if (index.isValid()) emit menuAsked(model_->subjectAt(index.row()), view_->viewport()->mapToGlobal(point));
    });
}

void Outliner::showEvent(QShowEvent* /*event*/) {
    refresh();
    showSelection();
}

void Outliner::refresh() {
    if (!isVisible()) return;
    const QString wanted = search_->text().trimmed();
    std::vector<OutlineModel::Row> rows;
    const auto add = [&](OutlineModel::Row row) {
        const auto matches = [&](const QString& text) { return text.contains(wanted, Qt::CaseInsensitive); };
        if (matches(row.name) || matches(row.id) || matches(titleOf(row.subject.part))) rows.push_back(std::move(row));
    };
    add({{Part::Player}, titleOf(Part::Player), {}});
    const GroupTree& tree = document_.groups();
    const std::function<void(Thing, int)> addThing = [&](Thing thing, int depth) {
        withKind(thing.part, [&]<class Kind>() {
            const Kind& entity = (*tree.level().list<Kind>())[thing.index];
            add({subjectOf(entity), QString::fromStdString(displayName(document_.level(), entity, thing.index)),
                 QString::fromStdString(printable(reportedId(entity, thing.index))), wanted.isEmpty() ? depth : 0});
            if constexpr (std::is_same_v<Kind, Group>) {
                for (const Thing member : tree.membersOf(entity)) addThing(member, depth + 1);
            }
        });
    };
    forEachEntity(tree.level(), [&]<class Kind>(const Kind& entity, std::size_t index) {
        if (tree.parentOf(entity.serial) == nullptr) addThing({partOf<Kind>(), index}, 0);
    });
    if (model_->setRows(std::move(rows))) showSelection();
}

void Outliner::showSelection() {
    if (!isVisible() || syncing_) return;
    const QScopedValueRollback guard(syncing_, true);
    const auto serials = serialsOf(document_.selection().subjects);
    const auto isSelected = [&](int row) {
        return row < model_->rowCount({}) && serials.contains(model_->subjectAt(row).serial);
    };
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (!isSelected(row)) continue;
        const int first = row;
        while (isSelected(row + 1)) ++row;
        rows.select(model_->index(first, 0), model_->index(row, OutlineModel::Count - 1));
    }
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) view_->scrollTo(rows.front().topLeft());
}

void Outliner::takeSelection() {
    if (syncing_) return;
    const QScopedValueRollback guard(syncing_, true);
    Selection selection;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) selection.subjects.push_back(model_->subjectAt(row));
    }
    if (!selection.empty()) document_.setStorey(storeyOf(document_.level(), selection.subjects.front()).value_or(0));
    document_.select(std::move(selection));
}

void Outliner::toggle(const QModelIndex& index) {
    const Subject subject = model_->subjectAt(index.row());
    const auto all = document_.isSelected(subject) ? document_.selection().subjects : std::vector{subject};
    if (index.column() == OutlineModel::Shown) document_.setHidden(all, !document_.isHidden(subject));
    if (index.column() == OutlineModel::Lock) document_.setLocked(all, !document_.isLocked(subject));
}

}  // namespace mazewright
