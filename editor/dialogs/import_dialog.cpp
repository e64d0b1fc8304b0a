#include <QCoreApplication>
#include <QFileInfo>
#include <QListWidget>

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/widgets/background.h"
#include "editor/widgets/task.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/value_edit.h"

namespace mazewright {
namespace {

class ImportDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, const QString& path, const std::vector<ImportLayer>& layers)
        : PreviewDialog(parent, tr("Import %1").arg(QFileInfo(path).fileName()), tr("Import")), path_(path) {
        cell_->setObjectName("cell");
        cell_->setPlaceholderText(QString::number(Maze{}.cell));
        cell_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form_->addRow(tr("&Cell size"), cell_);
        form_->addRow(tr("&Solid layers"), layers_);
        form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
        form_->setRowVisible(layers_, !layers.empty());
        for (const ImportLayer& layer : layers) {
            auto* item =
                new QListWidgetItem(layer.holdsObjects ? tr("%1 (objects)").arg(layer.name) : layer.name, layers_);
            item->setData(Qt::UserRole, layer.name);
            item->setCheckState(layer.isDefault ? Qt::Checked : Qt::Unchecked);
        }
        layers.empty() ? cell_->setFocus() : layers_->setFocus();
        connect(cell_, &QLineEdit::textChanged, this, &ImportDialog::refresh);
        connect(layers_, &QListWidget::itemChanged, this, &ImportDialog::refresh);
        ImportDialog::refresh();
    }

    const ImportOptions& options() const { return options_; }

private:
    void refresh() override {
        worker_.cancel();
        const Result<double> cell = typedNumber(cell_->text());
        options_ = {};
        if (cell) options_.cell = *cell;
        for (int row = 0; row < layers_->count(); ++row) {
            if (layers_->item(row)->checkState() == Qt::Checked)
                options_.layers << layers_->item(row)->data(Qt::UserRole).toString();
        }
        if (!options_.cell && !cell_->text().trimmed().isEmpty())
            return refuse(tr("Cell size: %1").arg(QString::fromStdString(cell.error().message)));
        if (layers_->count() > 0 && options_.layers.isEmpty())
            return refuse(tr("Tick the layers that hold the walls."));
        remark(tr("Reading…"), false, false);
        worker_.start([path = path_, options = options_](const std::stop_token&) { return openLevel(path, options); },
                      [this](const Result<ReadLevel>& read) { showOutcome(read); });
    }

    void showOutcome(const Result<ReadLevel>& read) {
        if (!read) return refuse(QString::fromStdString(read.error().message));
        const Maze& maze = read->level.maze;
        preview_->showLevel(read->level);
        QStringList lines{tr("%1 × %2 cells, %3 × %4 m")
                              .arg(maze.columns())
                              .arg(maze.rows())
                              .arg(maze.area().size().x)
                              .arg(maze.area().size().z)};
        if (!read->warnings.empty()) lines << QString::fromStdString(read->warnings.front().message);
        remark(lines.join('\n'), false);
    }

    QString path_;
    ImportOptions options_;
    ValueEdit* cell_ = new ValueEdit(tr("m"));
    QListWidget* layers_ = new QListWidget;
    Background worker_;
};

}  // namespace

std::optional<ImportOptions> askHowToImport(QWidget* parent, const QString& path, bool always) {
    const auto layers = runTask(parent, ImportDialog::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                [path](const std::stop_token&) { return openWithChoices(path).choices.layers; });
    if (!layers) return std::nullopt;
    const std::vector<ImportLayer>& found = *layers;
    const bool leavesChoice = found.size() > 1 || (found.size() == 1 && !found.front().isDefault);
    if (!always && !leavesChoice) return ImportOptions{};
    ImportDialog dialog(parent, path, found);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

}  // namespace mazewright
