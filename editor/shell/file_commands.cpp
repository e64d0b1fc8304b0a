#include "editor/shell/file_commands.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusTipEvent>

#include "core/exchange/paths.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/samples.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

QStringList recentFiles() { return QSettings().value("recent").toStringList(); }

void rememberFile(const QString& path) {
    constexpr int kMostRecent = 10;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, kMostRecent));
}

QString causeOf(const Diagnostic& cause) { return QString::fromStdString(cause.text()); }

QString firstLines(QStringList lines, qsizetype most) {
    if (lines.size() > most) lines = lines.mid(0, most) << FileCommands::tr("…and %1 more").arg(lines.size() - most);
    return lines.join('\n');
}

}  // namespace

FileCommands::FileCommands(Workspace& workspace, Actions& actions, QMenu& menu)
    : workspace_(workspace), document_(workspace.document) {
    actions.add(&menu, {"file.new", tr("&New…"), "Ctrl+N", "new"}, [this] { startNew(); });
    actions.add(&menu, {"file.open", tr("&Open…"), "Ctrl+O", "open"}, [this] { askToOpen(false); });
    actions.add(&menu, {"file.import", tr("&Import with a Preview…"), "Ctrl+I"}, [this] { askToOpen(true); });
    addRecentMenu(*menu.addMenu(tr("Open &Recent")));
    QMenu* sampleMenu = menu.addMenu(tr("Sam&ples"));
    actions.add(sampleMenu, {"pack.showcase", tr("&Play the Showcase"), {}, "play"}, [this] { packs_.playShowcase(); });
    sampleMenu->addSeparator();
    for (const Sample& sample : samples()) {
        actions.add(sampleMenu, {"sample." + sample.id, sample.title}, [this, sample] { openSample(sample.id); });
    }
    menu.addSeparator();
    actions.add(&menu, {"file.save", tr("&Save"), "Ctrl+S", "save"}, [this] { save(); });
    actions.add(&menu, {"file.save-as", tr("Save &As…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
    addExportMenu(actions, *menu.addMenu(tr("&Export")));
    actions.add(&menu,
                {"export.pack",
                 tr("Export a Pac&k…"),
                 {},
                 {},
                 Keys::Always,
                 tr("Gathers levels with their images and models in one file, to be played elsewhere.")},
                [this] { packs_.exportPack(); });
    menu.addSeparator();
    actions.add(&menu, {"file.quit", tr("&Quit"), "Ctrl+Q"}, [this] { workspace_.window()->close(); });
    connect(&document_, &Document::replaced, this, [this] { workspace_.notices.withdraw("warnings"); });
}

void FileCommands::addRecentMenu(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const QString& path : recentFiles()) {
            menu.addAction(plainCaption(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
        }
        if (menu.isEmpty()) menu.addAction(tr("Nothing yet"))->setEnabled(false);
    });
}

void FileCommands::addExportMenu(Actions& actions, QMenu& menu) {
    const auto add = [&](const QString& ending, const QString& name, const QString& keys = {}) {
        actions.add(&menu, {"export." + ending, tr("Export %1…").arg(name), keys},
                    [this, ending, name] { exportAs(ending, tr("%1 (*.%2)").arg(name, ending)); });
    };
    add("yaml", tr("YAML"), "Ctrl+E");
    add("json", tr("JSON"));
    add("glb", tr("glTF"));
    add("svg", tr("Plan as SVG"));
    add("png", tr("Plan as PNG"));
}

QString FileCommands::folder() const {
    for (const QString& path : {document_.origin().path, document_.origin().importedFrom, recentFiles().value(0)}) {
        if (!path.isEmpty() && QFileInfo(path).dir().exists()) return QFileInfo(path).path();
    }
    return QDir::currentPath();
}

bool FileCommands::mayLeave() {
    workspace_.settle();
    if (!document_.isModified()) return true;
    const int answer = ask(
        &workspace_, tr("Save the changes to “%1”?").arg(document_.displayName()), tr("They will be lost otherwise."),
        {{tr("&Save")}, {tr("&Don't Save"), QMessageBox::DestructiveRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 0 ? save() : answer == 1;
}

void FileCommands::startNew() {
    if (!mayLeave()) return;
    std::optional<Level> level = askForNewLevel(&workspace_);
    if (!level) return;
    document_.reset({std::move(*level)});
    workspace_.toolbox.choose("wall");
}

void FileCommands::askToOpen(bool withPreview) {
    const QString path = QFileDialog::getOpenFileName(&workspace_, tr("Open a Level or a Maze"), folder());
    if (!path.isEmpty()) open(path, withPreview);
}

void FileCommands::open(const QString& path, bool withPreview) {
    if (isZipFile(path)) return packs_.open(path);
    openWith(path, {}, withPreview);
}

bool FileCommands::openWith(const QString& path, const ImportOptions& options, bool withPreview) {
    const auto read = [&](const ImportOptions& chosen) {
        return runTask(&workspace_, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       [path, chosen](const std::stop_token&) { return attemptLoad(path, chosen); });
    };
    std::optional<LoadAttempt> attempt = read(options);
    const bool asks = attempt && (attempt->needsChoice() || (withPreview && attempt->loaded));
    const QByteArray before = document_.origin().fingerprint;
    if (asks) attempt = askHowToImport(&workspace_, path, *attempt);
    // When an import is changed, its earlier meanings are not lost.
    const bool losesNothing = !options.legend.empty() && document_.history().count() == 0;
    while (attempt && attempt->loaded && !losesNothing && !mayLeave()) {
        if (!asks) return false;
        attempt = askHowToImport(&workspace_, path, *attempt);  // With what was chosen there.
    }
    // What was saved may be this very file.
    if (attempt && document_.origin().fingerprint != before) attempt = read(attempt->options);
    if (!attempt) return false;
    if (!attempt->loaded) {
        showError(&workspace_, tr("The file cannot be opened."), causeOf(attempt->loaded.error()));
        return false;
    }
    document_.reset(attempt->loaded->contents, attempt->loaded->origin);
    if (!attempt->options.legend.empty()) document_.markUnsaved();  // The meanings are work that no file holds.
    rememberFile(pathInRealFolder(path));
    if (attempt->choices.symbols.empty()) {
        showWarnings(attempt->loaded->warnings);
    } else {
        showImportWarnings(pathInRealFolder(path), attempt->options, attempt->loaded->warnings);
    }
    return true;
}

void FileCommands::showImportWarnings(const QString& path, const ImportOptions& options, const Warnings& warnings) {
    const auto importAgain = [this, path, options, warnings] {
        // Taking a choice closes the notice, whose warnings still hold after Cancel.
        if (!openWith(path, options, true)) showImportWarnings(path, options, warnings);
    };
    showWarnings(warnings, {{tr("Change the Import…"), importAgain}});
}

void FileCommands::openSample(const QString& id) {
    const Result<ReadLevel> read = readSample(id);
    if (!read) return showError(&workspace_, tr("The sample cannot be opened."), causeOf(read.error()));
    if (mayLeave()) document_.reset({read->level, read->source});
}

void FileCommands::showWarnings(const Warnings& warnings, const std::vector<Notice::Choice>& choices) {
    constexpr qsizetype kMostShown = 4;
    QStringList lines;
    const QStringList images = imagesOf(document_.level().settings);
    for (Diagnostic warning : warnings) {
        // A missing image gets a notice of its own, which offers to locate it.
        const auto isAbout = [&](const QString& image) {
            return warning.message.ends_with(image.toStdString()) && !QFileInfo::exists(image);
        };
        if (std::any_of(images.begin(), images.end(), isAbout)) continue;
        warning.file = QFileInfo(QString::fromStdString(warning.file)).fileName().toStdString();
        lines << causeOf(warning);
    }
    if (lines.isEmpty()) return workspace_.notices.withdraw("warnings");
    workspace_.notices.post("warnings", {"warning", firstLines(lines, kMostShown), choices});
}

bool FileCommands::save() {
    const Origin origin = document_.origin();
    if (origin.path.isEmpty()) return saveAs();
    const QByteArray onDisk = fingerprintOfFile(origin.path);
    if (onDisk.isEmpty() || onDisk == origin.fingerprint) return saveTo(origin.path);
    const int answer = ask(
        &workspace_, tr("Another program has changed “%1”.").arg(document_.displayName()),
        tr("Saving under that name would lose its changes."),
        {{tr("Save &As…")}, {tr("&Overwrite"), QMessageBox::DestructiveRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 0 ? saveAs() : answer == 1 && saveTo(origin.path);
}

bool FileCommands::saveAs() {
    const QString path = askForName(tr("Save the Level"), "yaml", tr("Levels (*.yaml *.yml)"));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    const std::optional<QByteArray> fingerprint = write(path);
    if (!fingerprint) return false;
    document_.markSaved(pathInRealFolder(path), *fingerprint);
    rememberFile(document_.origin().path);
    return true;
}

void FileCommands::exportAs(const QString& ending, const QString& filter) {
    const QString path = askForName(tr("Export a Copy"), ending, filter);
    if (path.isEmpty()) return;
    const bool namesFiles = ending == u"yaml" || ending == u"json";
    if (QFileInfo(path) == QFileInfo(document_.origin().path)) {
        save();
    } else if (namesFiles && usesFilesOutside(document_.level(), QFileInfo(path).path())) {
        exportWithFiles(path);
    } else {
        write(path);
    }
}

void FileCommands::exportWithFiles(const QString& path) {
    const int answer =
        ask(&workspace_, tr("Bring the images and models along?"),
            tr("They are copied into a folder beside “%1”, so that the two can move together. Without them, the "
               "copy names the files where they are now.")
                .arg(QFileInfo(path).fileName()),
            {{tr("&Bring Them Along")}, {tr("&Only the Level")}, {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 1) write(path);
    if (answer != 0) return;
    const auto along =
        runTask(&workspace_, tr("Gathering the files…"),
                [path, level = document_.level()](const std::stop_token&) { return filesAlong(level, path); });
    if (along && *along) write(path, **along);
    if (along && !*along) showError(&workspace_, tr("Nothing was written."), causeOf(along->error()));
}

QString FileCommands::stem() const {
    const Origin& origin = document_.origin();
    const QString stem = QFileInfo(origin.path.isEmpty() ? origin.importedFrom : origin.path).completeBaseName();
    return stem.isEmpty() ? document_.displayName().toLower().replace(QRegularExpression(R"([\s/\\:*?"<>|]+)"), "-")
                          : stem;
}

QString FileCommands::askForName(const QString& title, const QString& ending, const QString& filter) {
    const QFileInfo imported(document_.origin().importedFrom);
    QString path = QDir(folder()).filePath(stem() + '.' + ending);
    if (imported.exists() && QFileInfo(path) == imported) path = QDir(folder()).filePath(stem() + "-level." + ending);
    while (true) {
        path = askForFileToWrite(&workspace_, title, path, filter);
        if (path.isEmpty() || !imported.exists() || QFileInfo(path) != imported) return path;
        showError(&workspace_, tr("The level was imported from that file, so it stays as it is."),
                  tr("Choose another name."));
    }
}

bool FileCommands::acceptsLosses(const QString& path, const Warnings& losses) {
    if (losses.empty()) return true;
    constexpr qsizetype kMostShown = 12;
    QStringList lines;
    for (const Diagnostic& loss : losses) {
        const QString what = QString::fromStdString(loss.message);
        lines << (loss.line > 0 ? tr("• %1, on line %2").arg(what, QString::number(loss.line)) : tr("• %1").arg(what));
    }
    // Return must not be the answer that loses something.
    return ask(&workspace_, tr("Saving “%1” cannot keep:").arg(QFileInfo(path).fileName()),
               firstLines(lines, kMostShown) + tr("\n\nTo leave a file as it is, save under a new name."),
               {{tr("Cancel"), QMessageBox::RejectRole}, {tr("&Save Anyway"), QMessageBox::DestructiveRole}}) == 1;
}

std::optional<QByteArray> FileCommands::write(const QString& path, const std::optional<FilesAlong>& along) {
    DocumentContents contents = document_.contents();
    if (along) contents.level = along->level;
    const QByteArray replaced = fingerprintOfFile(path);
    const auto content = runTask(&workspace_, tr("Writing %1…").arg(QFileInfo(path).fileName()),
                                 [path, contents, origin = document_.origin()](const std::stop_token&) {
                                     return contentToSave(path, contents, origin);
                                 });
    if (!content || (*content && !acceptsLosses(path, (*content)->losses))) return std::nullopt;
    const Result<void> written = content->and_then([&](const FileContent& file) -> Result<void> {
        if (Result<void> copied = along ? along->write() : Result<void>(); !copied) return copied;
        // The question may have been open for long.
        if (fingerprintOfFile(path) == replaced) return writeFile(path, file.bytes);
        return failure(
            tr("Another program changed the file in the meantime. Look at it, then save again.").toStdString());
    });
    if (written) {
        QStatusTipEvent news(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
        QCoreApplication::sendEvent(workspace_.window(), &news);
        return fingerprintOf((*content)->bytes);
    }
    showError(&workspace_, tr("Nothing was written, and any earlier file is as it was."), causeOf(written.error()));
    return std::nullopt;
}

}  // namespace mazewright
