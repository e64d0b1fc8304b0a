#include <QComboBox>
#include <QCoreApplication>
#include <QPushButton>
#include <QRandomGenerator>

#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/background.h"
#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

class GenerateDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

public:
    GenerateDialog(QWidget* parent, const Document& document)
        : PreviewDialog(parent, tr("Generate"), tr("Generate")),
          level_(document.level()),
          region_(document.selection().region) {
        constexpr int kSeeds = 100'000;
        kind_->setObjectName("kind");
        for (const Generator& generator : generators()) kind_->addItem(translated(generator.label));
        if (region_) where_->addItem(tr("The selected area"));
        where_->addItem(tr("The whole level"));
        where_->setEnabled(region_.has_value());
        where_->setToolTip(tr("Select an area first to generate only there."));
        form_->addRow(tr("&Kind"), kind_);
        form_->addRow(tr("&Where"), where_);
        columns_ = addNumber(tr("&Columns"), "columns", 1, kMaxMazeSide, level_.maze.columns());
        rows_ = addNumber(tr("&Rows"), "rows", 1, kMaxMazeSide, level_.maze.rows());
        storeys_ = addNumber(tr("St&oreys"), "storeys", 1, kMaxStoreys, kTowerStoreys);
        keys_ = addNumber(tr("Ke&ys"), "keys", 0, kMostKeys, kDungeonKeys);
        braid_ = addNumber(tr("&Braid"), "braid", 0, 100, 0);
        braid_->setSuffix(tr(" % of dead ends"));
        braid_->setSingleStep(10);
        targets_ = addNumber(tr("&Targets"), "targets", -1, static_cast<int>(kMaxEntities) - 1, -1);
        targets_->setSpecialValueText(tr("auto"));
        const auto freshSeed = [] { return QRandomGenerator::global()->bounded(kSeeds); };
        seed_ = addNumber(tr("&Seed"), "seed", 0, std::numeric_limits<int>::max(), freshSeed());
        auto* shuffle = new QPushButton(namedIcon("generate"), tr("&Another One"));
        shuffle->setAutoDefault(false);
        form_->addRow(QString(), shuffle);
        kind_->setFocus();
        connect(shuffle, &QPushButton::clicked, this, [this, freshSeed] { seed_->setValue(freshSeed()); });
        connect(kind_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
        connect(where_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
        GenerateDialog::refresh();
    }

    const Patch& patch() const { return patch_; }

private:
    const Generator& generator() const { return generators()[static_cast<std::size_t>(kind_->currentIndex())]; }

    void refresh() override {
        const std::optional<CellRange> region = where_->currentIndex() == 0 ? region_ : std::nullopt;
        for (QSpinBox* side : {columns_, rows_}) form_->setRowVisible(side, !region);
        form_->setRowVisible(storeys_, generator().hasStoreys);
        form_->setRowVisible(keys_, generator().hasKeys && !region);
        braid_->setEnabled(generator().isMaze);
        const GenerateOptions options{std::string(generator().name),
                                      columns_->value(),
                                      rows_->value(),
                                      static_cast<std::uint64_t>(seed_->value()),
                                      generator().isMaze ? braid_->value() / 100.0 : 0,
                                      targets_->value() < 0 ? std::nullopt : std::optional(targets_->value()),
                                      generator().hasStoreys ? std::optional(storeys_->value()) : std::nullopt,
                                      generator().hasKeys ? std::optional(keys_->value()) : std::nullopt};
        remark(tr("Working…"), false, false);
        worker_.start(
            [level = level_, region, options](const std::stop_token& stop) {
                return region ? generateInto(level, *region, options, stop) : generateOver(level, options, stop);
            },
            [this, region](const Result<Patch>& patch) {
                if (!patch) return remark(QString::fromStdString(patch.error().message), true, false);
                patch_ = *patch;
                Level after = level_;
                applyPatch(after, patch_);
                preview_->showLevel(after, region ? std::optional(areaOf(after.maze, *region)) : std::nullopt,
                                    region ? region->first.storey : 0);
                remark(translated(generator().help), false);
            });
    }

    Level level_;
    std::optional<CellRange> region_;
    QComboBox* kind_ = new QComboBox;
    QComboBox* where_ = new QComboBox;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QSpinBox* storeys_;
    QSpinBox* keys_;
    QSpinBox* braid_;
    QSpinBox* targets_;
    QSpinBox* seed_;
    Patch patch_;
    Background worker_;
};

}  // namespace

void askToGenerate(QWidget* parent, Document& document) {
    GenerateDialog dialog(parent, document);
    if (dialog.exec() == QDialog::Accepted) document.apply(dialog.patch(), GenerateDialog::tr("Generate"));
}

}  // namespace mazewright
