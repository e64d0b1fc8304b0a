#include "editor/shell/safeguards.h"

#include <QApplication>
#include <QDir>

#include "editor/panels/field_editor.h"
#include "editor/widgets/task.h"

namespace mazewright {

Safeguards::Safeguards(Workspace& workspace, FileCommands& files)
    : workspace_(workspace),
      document_(workspace.document),
      files_(files),
      watch_(document_),
      recovery_(document_),
      models_(workspace, watch_) {
    retry_.setSingleShot(true);
    retry_.setInterval(250);
    connect(&retry_, &QTimer::timeout, this, [this] { checkFile(); });
    connect(&watch_, &FileWatch::levelTouched, this, [this] { checkFile(); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        workspace_.notices.post("keeping",
                                {"warning", tr("No recovery copy can be kept, so save often: %1").arg(cause)});
    });
    connect(&document_, &Document::replaced, this, [this] {
        workspace_.notices.withdraw("outside");
        checkImages();
    });
    connect(&document_.history(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean) workspace_.notices.withdraw("outside");
    });
    connect(&document_, &Document::imagesChanged, this, &Safeguards::checkImages);
    connect(&document_, &Document::changed, this, [this](const Patch& patch) {
        if (damageOf(patch).settings) checkImages();
    });
}

void Safeguards::offerRecovery() { offer(Recovery::leftBehind()); }

void Safeguards::offer(std::vector<std::shared_ptr<RecoverySlot>> left) {
    if (left.empty()) return;
    const std::shared_ptr<RecoverySlot> slot = left.front();
    left.erase(left.begin());
    const auto work =
        runTask(&workspace_, tr("Reading unsaved work…"), [slot](const std::stop_token&) { return slot->read(); });
    if (!work) return;
    if (!*work) {
        const QString text = tr("Unsaved work was found, but %1. It is kept as %2")
                                 .arg(QString::fromStdString(work->error().message), slot->setAside());
        workspace_.notices.post("damaged", {"error", text});
        return offer(left);
    }
    const auto recover = [this, slot, left, kept = **work] {
        if (!files_.mayLeave()) return offer({slot});
        recovery_.resume(slot, kept);
        checkFile();
        offer(left);
    };
    const auto discard = [this, slot, left] {
        slot->discard();
        offer(left);
    };
    const QString text = tr("Mazewright stopped with unsaved changes to “%1”, made on %2.")
                             .arg((*work)->name, QLocale().toString((*work)->time, QLocale::ShortFormat));
    workspace_.notices.post("recovery", {"warning", text, {{tr("&Recover"), recover}, {tr("Discard"), discard}}});
}

void Safeguards::checkFile(bool dropsEdits) {
    const Origin origin = document_.origin();
    if (origin.path.isEmpty()) return;
    if (workspace_.toolbox.isDragging() || QApplication::activeModalWidget() != nullptr) return retry_.start();
    if (!QFileInfo::exists(origin.path)) {
        document_.markDiffering({});
        return workspace_.notices.post(
            "outside",
            {"warning", tr("“%1” is gone from its folder. Saving writes it again.").arg(document_.displayName())});
    }
    if (!dropsEdits && fingerprintOfFile(origin.path) == origin.fingerprint)
        return workspace_.notices.withdraw("outside");
    const auto loaded = runTask(&workspace_, tr("Reloading %1…").arg(document_.displayName()),
                                [origin](const std::stop_token&) { return attemptLoad(origin.path).loaded; });
    if (!loaded) return;
    if (*loaded && !(*loaded)->origin.path.isEmpty()) return takeOutsideChange(**loaded, dropsEdits);
    Diagnostic cause = *loaded ? Diagnostic{tr("this is not a level file").toStdString()} : loaded->error();
    cause.file = document_.displayName().toStdString();
    const QString text = tr("The file changed and cannot be read, so the last good level stays.\n%1");
    workspace_.notices.post("outside", {"error", text.arg(QString::fromStdString(cause.text()))});
}

void Safeguards::takeOutsideChange(const LoadedLevel& loaded, bool dropsEdits) {
    workspace_.settle();
    workspace_.notices.withdraw("outside");
    if (dropsEdits || !document_.isModified() || loaded.contents.level == document_.level()) {
        document_.reload(loaded.contents, loaded.origin.fingerprint);
        return files_.showWarnings(loaded.warnings);
    }
    const auto keepMine = [this, fingerprint = loaded.origin.fingerprint] { document_.markDiffering(fingerprint); };
    const QString text = tr("Another program changed “%1”, and you have unsaved changes. A reload can be undone.");
    workspace_.notices.post("outside", {"warning",
                                        text.arg(document_.displayName()),
                                        {{tr("&Reload"), [this] { checkFile(true); }}, {tr("&Keep Mine"), keepMine}}});
}

void Safeguards::checkImages() {
    QStringList missing = imagesOf(document_.level().settings);
    missing.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    if (missing.isEmpty()) return workspace_.notices.withdraw("images");
    const auto locate = [this, path = missing.front()] {
        const QString found = chooseImage(&workspace_, QDir(files_.folder()).filePath(QFileInfo(path).fileName()));
        if (!found.isEmpty()) document_.apply(relocateFile(document_.level(), path, found), tr("Locate Image"));
        checkImages();
    };
    const QString text = tr("The image %1 is missing.").arg(QDir::toNativeSeparators(missing.front()));
    workspace_.notices.post("images", {"warning", text, {{tr("&Locate…"), locate}}});
}

}  // namespace mazewright
