#include <QComboBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/legend_view.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/widgets/background.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/value_edit.h"
#include "editor/widgets/warning_list.h"

namespace mazewright {
namespace {

/// Without what it says of the command line.
Diagnostic forDialog(Diagnostic diagnostic) {
    static const QRegularExpression advice(R"( \(`(convert )?--[^`]*`\)|; [^;]*`--legend '.*'`)");
    diagnostic.message = QString::fromStdString(diagnostic.message).remove(advice).toStdString();
    return diagnostic;
}

class ImportDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, const QString& path, const LoadAttempt& first)
        : PreviewDialog(parent, tr("Import %1").arg(QFileInfo(path).fileName()), tr("Import")),
          path_(path),
          attempt_{{}, first.options, {}},
          ticked_(first.options.layers),
          legend_(first.options.legend) {
        addForm(first);
        spreadOut(*newLegendPart(), *warnings_);
        showAttempt(first);
        firstToAsk()->setFocus();
        connect(cell_, &QLineEdit::textChanged, this, &ImportDialog::refresh);
        connect(levels_, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
        connect(layers_, &QListWidget::itemChanged, this, &ImportDialog::takeTicks);
        connect(&legend_, &LegendModel::chosenChanged, this, &ImportDialog::refresh);
    }

    const LoadAttempt& attempt() const { return attempt_; }

private:
    void addForm(const LoadAttempt& first) {
        levels_->setObjectName("level");
        levels_->addItems(first.choices.levels);
        levels_->setCurrentText(first.choices.level);
        levels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cell_->setObjectName("cell");
        cell_->setPlaceholderText(QString::number(Maze{}.cell));
        if (first.options.cell)
            cell_->setText(QLocale::c().toString(*first.options.cell, 'g', QLocale::FloatingPointShortest));
        cell_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        form_->addRow(tr("&Level"), levels_);
        form_->addRow(tr("&Cell size"), cell_);
        form_->addRow(tr("&Solid layers"), layers_);
        form_->setRowVisible(levels_, levels_->count() > 1);
    }

    QWidget* newLegendPart() {
        auto* part = new QWidget;
        auto* grid = new QGridLayout(part);
        grid->setContentsMargins(0, 4, 0, 0);
        grid->addWidget(table_, 0, 0, 1, 3);
        grid->addWidget(swap_, 1, 0);
        grid->addWidget(reset_, 1, 2);
        grid->setColumnStretch(1, 1);
        reset_->setToolTip(tr("Forget the meanings that you chose"));
        for (QPushButton* button : {swap_, reset_}) {
            button->setAutoDefault(false);
            button->setFocusPolicy(Qt::TabFocus);
        }
        connect(swap_, &QPushButton::clicked, &legend_, &LegendModel::swapWallsAndFloor);
        connect(reset_, &QPushButton::clicked, &legend_, &LegendModel::forgetChoices);
        return part;
    }

    QWidget* firstToAsk() const {
        if (levels_->count() > 1) return levels_;
        if (layers_->count() > 1) return layers_;
        return legend_.rowCount() > 0 ? static_cast<QWidget*>(table_) : cell_;
    }

    void takeTicks() {
        ticked_.clear();
        bool isDefault = true;
        int row = 0;
        for (const ImportLayer& layer : attempt_.choices.layers) {
            const bool isTicked = layers_->item(row++)->checkState() == Qt::Checked;
            if (isTicked) ticked_ << layer.name;
            isDefault = isDefault && isTicked == layer.isDefault;
        }
        if (isDefault) ticked_.clear();  // A reader's default may be more than a list of layers.
        refresh();
    }

    /// Always by name, as a reader's default need not be the first.
    QString chosenLevel() const { return levels_->count() > 1 ? levels_->currentText() : QString(); }

    void refresh() override {
        worker_.cancel();
        ImportOptions options{{}, ticked_, legend_.chosen(), chosenLevel()};
        if (const Result<double> cell = typedNumber(cell_->text())) {
            options.cell = *cell;
        } else if (!cell_->text().trimmed().isEmpty()) {
            warnings_->showWarnings({});
            return refuse(tr("Cell size: %1").arg(QString::fromStdString(cell.error().message)));
        }
        remark(tr("Reading…"), false, false);
        worker_.start([path = path_, options](const std::stop_token&) { return attemptLoad(path, options); },
                      [this](const LoadAttempt& attempt) { showAttempt(attempt); });
    }

    void showAttempt(const LoadAttempt& attempt) {
        showLayers(attempt);
        showSymbols(attempt);
        attempt_ = attempt;
        // Another level or layer may lack what was chosen for the one before.
        const ImportOptions& used = attempt.options;
        if (used.level != chosenLevel() || used.layers != ticked_ || used.legend != legend_.chosen()) return refresh();
        Warnings warnings = attempt.loaded ? attempt.loaded->warnings : Warnings();
        std::ranges::transform(warnings, warnings.begin(), forDialog);
        warnings_->showWarnings(warnings);
        attempt.loaded ? showLevel(attempt.loaded->contents.level) : showRefusal(attempt.loaded.error());
    }

    void showSymbols(const LoadAttempt& attempt) {
        if (attempt.options.level == attempt_.options.level && attempt.options.layers == attempt_.options.layers) {
            legend_.updateSymbols(attempt.choices.symbols);
        } else {
            legend_.replaceSymbols(attempt.choices.symbols);
        }
        if (!table_->currentIndex().isValid()) table_->goToFirstDoubt();
        swap_->setEnabled(legend_.hasWallsAndFloor());
        reset_->setEnabled(!legend_.chosen().empty());
    }

    /// Leaves the list alone while the layers are the same.
    void showLayers(const LoadAttempt& attempt) {
        constexpr int kMostRows = 5;
        const std::vector<ImportLayer>& layers = attempt.choices.layers;
        form_->setRowVisible(layers_, !layers.empty());
        const auto traitsOf = [](const ImportLayer& layer) { return std::pair(layer.name, layer.isDefault); };
        if (std::ranges::equal(layers, attempt_.choices.layers, {}, traitsOf, traitsOf)) return;
        if (!layers.empty())
            ticked_.removeIf(
                [&](const QString& name) { return std::ranges::count(layers, name, &ImportLayer::name) == 0; });
        const QSignalBlocker quiet(layers_);
        layers_->clear();
        for (const ImportLayer& layer : layers) {
            auto* item =
                new QListWidgetItem(layer.holdsObjects ? tr("%1 (objects)").arg(layer.name) : layer.name, layers_);
            const bool isTicked = ticked_.isEmpty() ? layer.isDefault : ticked_.contains(layer.name);
            item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
            item->setSizeHint({0, layerRowHeight()});
        }
        // Half a row shows that there are more.
        layers_->setFixedHeight(std::min(2 * layers_->count(), 2 * kMostRows - 1) * layerRowHeight() / 2);
    }

    int layerRowHeight() const { return fontMetrics().height() + 6; }

    bool hasNoTick() const {
        for (int row = 0; row < layers_->count(); ++row) {
            if (layers_->item(row)->checkState() == Qt::Checked) return false;
        }
        return layers_->count() > 0;
    }

    void showLevel(const Level& level) {
        const Maze& maze = level.maze;
        preview_->showLevel(level);
        const QString size = tr("%1 × %2 cells, %3 × %4 m")
                                 .arg(maze.columns())
                                 .arg(maze.rows())
                                 .arg(maze.area().size().x)
                                 .arg(maze.area().size().z);
        remark(hasNoTick() ? tr("%1. No layer is ticked, so the map's default applies.").arg(size) : size, false);
    }

    void showRefusal(const Diagnostic& cause) {
        refuse(sentenceOf(forDialog(cause)));
        if (std::ranges::any_of(legend_.symbols(), [](const Symbol& symbol) { return !symbol.meaning; })) {
            preview_->showText(tr("Choose what a marked symbol becomes."));
        } else if (legend_.symbols().empty() && hasNoTick()) {
            preview_->showText(tr("Tick the layers that hold the walls."));
        }
    }

    QString path_;
    LoadAttempt attempt_;  ///< The last one that came in.
    QStringList ticked_;   ///< Empty for the reader's default.
    LegendModel legend_;
    QComboBox* levels_ = new QComboBox;
    ValueEdit* cell_ = new ValueEdit(tr("m"));
    QListWidget* layers_ = new QListWidget;
    LegendView* table_ = new LegendView(legend_);
    QPushButton* swap_ = new QPushButton(tr("S&wap walls and floor"));
    QPushButton* reset_ = new QPushButton(tr("&Reset"));
    WarningList* warnings_ = new WarningList;
    Background worker_;
};

}  // namespace

std::optional<LoadAttempt> askHowToImport(QWidget* parent, const QString& path, const LoadAttempt& first) {
    ImportDialog dialog(parent, path, first);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.attempt()) : std::nullopt;
}

}  // namespace mazewright
