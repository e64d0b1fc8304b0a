#include <QComboBox>
#include <QCoreApplication>

#include "core/generate/templates.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/background.h"

namespace mazewright {
namespace {

class NewDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDialog)

public:
    explicit NewDialog(QWidget* parent) : PreviewDialog(parent, tr("New Level"), tr("Create")) {
        constexpr int kSide = 12;
        kind_->setObjectName("template");
        for (const Template& each : templates()) kind_->addItem(translated(each.label));
        form_->addRow(tr("&Template"), kind_);
        columns_ = addNumber(tr("&Columns"), "columns", 1, kMaxMazeSide, kSide);
        rows_ = addNumber(tr("&Rows"), "rows", 1, kMaxMazeSide, kSide);
        kind_->setFocus();
        connect(kind_, &QComboBox::currentIndexChanged, this, &NewDialog::refresh);
        NewDialog::refresh();
    }

    const Level& level() const { return level_; }

private:
    void refresh() override {
        const Template& chosen = templates()[static_cast<std::size_t>(kind_->currentIndex())];
        worker_.cancel();
        if (std::min(columns_->value(), rows_->value()) < chosen.leastSide)
            return refuse(tr("This template needs at least %1 cells each way.").arg(chosen.leastSide));
        remark(tr("Working…"), false, false);
        worker_.start([build = chosen.build, columns = columns_->value(),
                       rows = rows_->value()](const std::stop_token& /*stop*/) { return build(columns, rows); },
                      [this, &chosen](const Level& level) {
                          level_ = level;
                          preview_->showLevel(level, {}, level.maze.storeyCount() - 1);
                          remark(translated(chosen.help), false);
                      });
    }

    QComboBox* kind_ = new QComboBox;
    QSpinBox* columns_;
    QSpinBox* rows_;
    Level level_;
    Background worker_;
};

}  // namespace

std::optional<Level> askForNewLevel(QWidget* parent) {
    NewDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
}

}  // namespace mazewright
