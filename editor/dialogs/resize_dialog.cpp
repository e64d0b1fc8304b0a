#include <QCheckBox>
#include <QCoreApplication>
#include <QPushButton>

#include "core/edit/resize.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/widgets/background.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

class ResizeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    ResizeDialog(QWidget* parent, const Level& level)
        : PreviewDialog(parent, tr("Resize the Maze"), tr("Resize")), level_(level) {
        totals_ = {addBox(tr("&Columns"), 1, kMaxMazeSide), addBox(tr("&Rows"), 1, kMaxMazeSide)};
        form_->addRow(plainLabel(tr("Or cells to add on each side; below 0 cuts:")));
        const auto side = [&](const QString& label, const char* name) {
            return addNumber(label, name, -kMaxMazeSide, kMaxMazeSide, 0);
        };
        sides_ = {side(tr("&East"), "east"), side(tr("&South"), "south"), side(tr("&West"), "west"),
                  side(tr("&North"), "north")};
        for (std::size_t axis = 0; axis < totals_.size(); ++axis) {
            connect(totals_[axis], &QSpinBox::valueChanged, this, [this, axis](int cells) {
                sides_[axis]->setValue(sides_[axis]->value() + cells - totalAlong(axis));
            });
        }
        form_->addRow(moveWall_);
        moveWall_->setChecked(true);
        connect(moveWall_, &QCheckBox::toggled, this, &ResizeDialog::refresh);
        ResizeDialog::refresh();
        totals_[0]->setFocus();
        totals_[0]->selectAll();
    }

    const Patch& patch() const { return patch_; }

private:
    /// 0 for columns and 1 for rows.
    int totalAlong(std::size_t axis) const {
        return (axis == 0 ? level_.maze.columns() : level_.maze.rows()) + sides_[axis]->value() +
               sides_[axis + 2]->value();
    }

    void refresh() override {
        for (std::size_t axis = 0; axis < totals_.size(); ++axis) {
            const QSignalBlocker quiet(totals_[axis]);
            if (totals_[axis]->value() != totalAlong(axis)) totals_[axis]->setValue(totalAlong(axis));
        }
        const ResizeOptions options{sides_[3]->value(), sides_[0]->value(), sides_[1]->value(), sides_[2]->value(),
                                    moveWall_->isChecked()};
        remark(tr("Working…"), false, false);
        worker_.start([level = level_, options](const std::stop_token&) { return resizeMaze(level, options); },
                      [this](const Result<Resize>& resize) { showOutcome(resize); });
    }

    void showOutcome(const Result<Resize>& resize) {
        if (!resize) return remark(QString::fromStdString(resize.error().message), true, false);
        patch_ = resize->patch;
        Level after = level_;
        applyPatch(after, patch_);
        preview_->showLevel(after, level_.maze.area());
        const ResizeLosses& lost = resize->losses;
        QStringList lines{tr("The maze will have %1 × %2 cells.").arg(after.maze.columns()).arg(after.maze.rows())};
        if (lost.walls > 0) lines << tr("Walls cut off: %1").arg(lost.walls);
        if (lost.blocks > 0) lines << tr("Blocks and floor patches cut off: %1").arg(lost.blocks);
        if (lost.floors > 0) lines << tr("Raised or sunken floors and holes cut off: %1").arg(lost.floors);
        if (lost.ceilings > 0) lines << tr("Ceilings cut off: %1").arg(lost.ceilings);
        if (lost.entities > 0) lines << tr("Things cut off: %1").arg(lost.entities);
        if (lost.start) lines << tr("The start will be moved inside.");
        remark(lines.join('\n'), lost.any());
        accept_->setText(lost.any() ? tr("Resize and Cut Off") : tr("Resize"));
    }

    Level level_;
    std::array<QSpinBox*, 2> totals_{};
    std::array<QSpinBox*, 4> sides_{};
    QCheckBox* moveWall_ = new QCheckBox(tr("&Move the outer wall along"));
    Patch patch_;
    Background worker_;
};

}  // namespace

void askToResize(QWidget* parent, Document& document) {
    ResizeDialog dialog(parent, document.level());
    if (dialog.exec() == QDialog::Accepted) document.apply(dialog.patch(), ResizeDialog::tr("Resize Maze"));
}

}  // namespace mazewright
