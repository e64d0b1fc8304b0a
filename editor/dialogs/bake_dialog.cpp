#include <QCoreApplication>
#include <QDir>

#include "core/exchange/bake/bake.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/preview_dialog.h"
#include "editor/document/name_for_file.h"
#include "editor/panels/name_editors.h"
#include "editor/widgets/background.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

class BakeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(BakeDialog)

public:
    BakeDialog(QWidget* parent, const QString& model)
        : PreviewDialog(parent, tr("Bake %1").arg(QFileInfo(model).fileName()), tr("Save the Sheet…")), model_(model) {
        frames_ = addNumber(tr("&Frames"), "frames", 1, 256, BakeOptions{}.frames);
        side_ = addNumber(tr("Frame &size"), "size", 16, 1024, 256);
        side_->setSuffix(tr(" pixels"));
        side_->setSingleStep(32);
        turn_ = addNumber(tr("&Turn"), "turn", -180, 180, 0);
        turn_->setSuffix(tr("°"));
        turn_->setSingleStep(15);
        for (QSpinBox* box : {frames_, side_, turn_}) box->setKeyboardTracking(false);
        BakeDialog::refresh();
    }

    const BakedSheet& sheet() const { return sheet_; }

private:
    void refresh() override {
        const int frames = frames_->value();
        const BakeOptions options{frames, side_->value(), static_cast<int>(std::ceil(std::sqrt(frames))),
                                  1.0 * turn_->value()};
        remark(tr("Reading the model…"), false, false);
        const auto work = [this, model = model_, options](const std::stop_token& stop) {
            return bakeSheet(model, options, stop, [&](int done) {
                worker_.deliver(stop, [this, done, options] {
                    remark(tr("Frame %1 of %2…").arg(done).arg(options.frames), false, false);
                });
            });
        };
        worker_.start(work, [this](const Result<BakedSheet>& baked) { showOutcome(baked); });
    }

    void showOutcome(const Result<BakedSheet>& baked) {
        if (!baked) return refuse(QString::fromStdString(baked.error().message));
        sheet_ = *baked;
        preview_->showImage(sheet_.image);
        QStringList lines{
            tr("The first frame should show the front; if not, turn the model."),
            tr("Its sprites are placed %1 m high, which is the model's own size.").arg(sheet_.height, 0, 'g', 3)};
        if (!sheet_.warnings.empty()) lines << QString::fromStdString(sheet_.warnings.front().message);
        remark(lines.join("\n\n"), false);
    }

    QString model_;
    QSpinBox* frames_;
    QSpinBox* side_;
    QSpinBox* turn_;
    BakedSheet sheet_;
    Background worker_;
};

}  // namespace

std::optional<std::string> askToBake(QWidget* parent, Document& document, const QString& folder) {
    const QString model = chooseModelFile(parent, folder);
    if (model.isEmpty()) return std::nullopt;
    BakeDialog dialog(parent, model);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    const QString own = document.origin().path;
    const QString proposal =
        QFileInfo(own.isEmpty() ? model : own).dir().filePath(QFileInfo(model).completeBaseName() + "-sheet.png");
    const QString path =
        askForFileToWrite(parent, BakeDialog::tr("Save the Sheet"), proposal, BakeDialog::tr("Images (*.png)"));
    if (path.isEmpty()) return std::nullopt;
    const auto saved =
        runTask(parent, BakeDialog::tr("Writing the sheet…"),
                [path, image = dialog.sheet().image](const std::stop_token&) { return saveSheet(path, image); });
    if (saved && !*saved)
        showError(parent, BakeDialog::tr("The sheet was not saved."), QString::fromStdString(saved->error().text()));
    if (!saved || !*saved) return std::nullopt;

    Settings settings = document.level().settings;
    const std::string name = nameForFile(path, settings.sheets, builtInSheets(),
                                         [&](const Sheet& sheet) { return sheet.image == path.toStdString(); });
    settings.sheets[name] = {path.toStdString(), dialog.sheet().frames, dialog.sheet().columns};
    document.apply(replacement(document.level().settings, std::move(settings)), BakeDialog::tr("Bake Sheet"));
    return name;
}

}  // namespace mazewright
