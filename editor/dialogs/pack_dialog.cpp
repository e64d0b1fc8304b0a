#include "editor/dialogs/pack_dialog.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "core/exchange/props/model_problems.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/panels/verdict_badge.h"
#include "editor/player/level_list.h"
#include "editor/widgets/background.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

class PackDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(PackDialog)

public:
    PackDialog(QWidget* parent, const PackPlan& first, QString folder)
        : PreviewDialog(parent, tr("Export a Pack"), tr("Export…")), folder_(std::move(folder)) {
        name_->setObjectName("name");
        name_->setText(first.name);
        form_->addRow(tr("&Title"), name_);
        spreadOut(*makeList(), *notes_);
        add(first.levels);
        rows_->setCurrentItem(rows_->topLevelItem(0));
    }

    ~PackDialog() override { rows_->disconnect(this); }  // The rows outlive the entries.

    PackPlan plan() const {
        PackPlan plan{name_->text().trimmed(), {}};
        for (int row = 0; row < rows_->topLevelItemCount(); ++row)
            plan.levels.push_back(entryOf(*rows_->topLevelItem(row)).level);
        return plan;
    }

private:
    struct Entry {
        OpenedLevel level;
        std::optional<Analysis> findings = {};
    };

    static std::size_t indexOf(const QTreeWidgetItem& row) { return row.data(0, Qt::UserRole).toULongLong(); }
    const Entry& entryOf(const QTreeWidgetItem& row) const { return entries_.at(indexOf(row)); }

    QWidget* makeList() {
        rows_->setObjectName("packed");
        rows_->setHeaderLabels({tr("Levels, in the order of play"), tr("Verdict")});
        rows_->setRootIsDecorated(false);
        rows_->setDragDropMode(QAbstractItemView::InternalMove);
        rows_->header()->setStretchLastSection(false);
        rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        connect(rows_, &QTreeWidget::currentItemChanged, this, &PackDialog::showChosen);
        auto* buttons = new QHBoxLayout;
        const auto addButton = [&](const QString& text, auto act) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, act);
            buttons->addWidget(button);
        };
        addButton(tr("&Add Levels…"), [this] { askForLevels(); });
        addButton(tr("&Remove"), [this] {
            delete rows_->currentItem();
            refresh();
        });
        addButton(tr("&Earlier"), [this] { shift(-1); });
        addButton(tr("&Later"), [this] { shift(1); });
        auto* list = new QWidget;
        auto* column = new QVBoxLayout(list);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(rows_);
        column->addLayout(buttons);
        return list;
    }

    void askForLevels() {
        const QStringList paths = QFileDialog::getOpenFileNames(
            this, tr("Add Levels"), folder_, tr("Levels and packs (*.yaml *.yml *.zip);;All files (*)"));
        if (paths.isEmpty()) return;
        folder_ = QFileInfo(paths.front()).path();
        const auto levels = runTask(this, tr("Opening the levels…"),
                                    [paths](const std::stop_token& stop) { return openLevels(paths, stop); });
        if (levels && *levels) add(**levels);
        if (levels && !*levels)
            showError(this, tr("Nothing was added."), QString::fromStdString(levels->error().text()));
    }

    void add(const std::vector<OpenedLevel>& levels) {
        for (const OpenedLevel& level : levels) {
            auto* row = new QTreeWidgetItem(rows_, {titleOf(level)});
            row->setFlags(row->flags() & ~Qt::ItemIsDropEnabled);
            row->setData(0, Qt::UserRole, qulonglong{entries_.size()});
            row->setToolTip(0, plainTip(QDir::toNativeSeparators(level.file)));
            entries_.push_back({level});
            rows_->setCurrentItem(row);
        }
        PackDialog::refresh();
    }

    void shift(int rows) {
        const int from = rows_->currentIndex().row();
        if (from < 0 || from + rows < 0 || from + rows >= rows_->topLevelItemCount()) return;
        QTreeWidgetItem* row = rows_->takeTopLevelItem(from);
        rows_->insertTopLevelItem(from + rows, row);
        rows_->setCurrentItem(row);
    }

    void refresh() override {
        int flawed = 0;
        for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
            QTreeWidgetItem& row = *rows_->topLevelItem(index);
            const std::optional<Analysis>& findings = entryOf(row).findings;
            const VerdictWords words = findings ? wordsForVerdict(*findings) : wordsWhileChecking();
            row.setIcon(1, namedIcon(words.icon));
            row.setText(1, words.text);
            row.setToolTip(1, plainTip(words.meaning));
            if (findings && (findings->verdict == Verdict::Impossible || findings->trap)) ++flawed;
            if (!findings && !isChecking_) check(indexOf(row));
        }
        const bool isEmpty = rows_->topLevelItemCount() == 0;
        remark(isEmpty      ? tr("Add at least one level.")
               : flawed > 0 ? tr("In some of these levels a player cannot win, or can get stuck.")
                            : tr("The pack is a zip file with these levels and all their images and models."),
               flawed > 0, !isEmpty);
        showChosen();
    }

    void check(std::size_t index) {
        constexpr double kSeconds = 30;
        isChecking_ = true;
        worker_.start(
            [level = entries_[index].level](const std::stop_token& stop) {
                return analyseWithModels(level.read.level, Budget(kSeconds, stop));
            },
            [this, index](const Analysis& findings) {
                isChecking_ = false;
                entries_[index].findings = findings;
                refresh();
            });
    }

    void showChosen() {
        notes_->clear();
        if (rows_->currentItem() == nullptr) return preview_->showText(tr("Nothing to show"));
        const Entry& entry = entryOf(*rows_->currentItem());
        preview_->showLevel(entry.level.read.level);
        if (!entry.findings || entry.findings->problems.empty()) return;
        const Problem& worst = entry.findings->problems.front();
        if (worst.severity != Severity::Info)
            notes_->setText(QString::fromStdString(entry.level.asShown(worst.message)));
    }

    QString folder_;
    QLineEdit* name_ = new QLineEdit;
    QTreeWidget* rows_ = new QTreeWidget;
    QLabel* notes_ = plainLabel({});
    std::vector<Entry> entries_;  ///< All that were ever added. The rows name theirs, and have the order.
    bool isChecking_ = false;
    Background worker_;
};

}  // namespace

std::optional<PackPlan> askWhatToPack(QWidget* parent, const PackPlan& first, const QString& folder) {
    PackDialog dialog(parent, first, folder);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan()) : std::nullopt;
}

}  // namespace mazewright
