#include "editor/shell/pack_commands.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "core/exchange/pack/gathering.h"
#include "core/exchange/pack/pack_writer.h"
#include "core/exchange/paths.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/samples.h"
#include "editor/shell/file_commands.h"
#include "editor/shell/player_window.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

/// The next export of any of these levels starts from the same list.
void rememberPack(const QString& name, const QStringList& levels) {
    QSettings().setValue("pack/name", name);
    QSettings().setValue("pack/levels", levels);
}

}  // namespace

PackCommands::PackCommands(Workspace& workspace, FileCommands& files) : workspace_(workspace), files_(files) {}
PackCommands::~PackCommands() { delete player_; }

PackPlan PackCommands::firstPlan() {
    const Document& document = workspace_.document;
    const QString& path = document.origin().path;
    const OpenedLevel own{path.isEmpty() ? files_.stem() + ".yaml" : path,
                          {document.level(), document.contents().source, {}}};
    PackPlan alone{titleOf(own), {own}};
    const QStringList last = QSettings().value("pack/levels").toStringList();
    if (!last.contains(path)) return alone;
    const auto others = runTask(&workspace_, tr("Opening the levels…"),
                                [last](const std::stop_token& stop) { return openLevels(last, stop); });
    if (others && !*others)
        showError(&workspace_, tr("The other levels of the last pack are left out."),
                  QString::fromStdString(others->error().text()));
    if (!others || !*others) return alone;
    PackPlan plan{QSettings().value("pack/name").toString(), **others};
    std::ranges::replace_if(
        plan.levels, [&](const OpenedLevel& level) { return level.file == path; }, own);
    return plan;
}

void PackCommands::exportPack() {
    std::optional<PackPlan> plan = firstPlan();
    QString path;
    do {
        plan = askWhatToPack(&workspace_, *plan, files_.folder());
        if (!plan) return;
        const QString proposal =
            QDir(files_.folder()).filePath(portableName(plan->name.toLower()).replace(' ', '-') + ".zip");
        path = askForFileToWrite(&workspace_, tr("Export a Pack"), proposal, tr("Packs (*.zip)"));
    } while (path.isEmpty() || !write(path, *plan));

    QStringList paths;
    for (const OpenedLevel& level : plan->levels) {
        if (QFileInfo(level.file).isAbsolute() && !level.pack) paths << pathInRealFolder(level.file);
    }
    rememberPack(plan->name, paths);
    const auto playIt = [this, path] {
        if (auto levels = read(path)) play(Playlist::of(path, std::move(*levels)));
    };
    workspace_.notices.post(
        "pack", {"info", tr("Wrote the pack %1.").arg(QDir::toNativeSeparators(path)), {{tr("&Play It"), playIt}}});
}

bool PackCommands::write(const QString& path, const PackPlan& plan) {
    const auto zip = runTask(&workspace_, tr("Writing %1…").arg(QFileInfo(path).fileName()),
                             [plan](const std::stop_token&) { return packOf(plan.name, plan.levels); });
    if (!zip || (*zip && !files_.acceptsLosses(path, (*zip)->losses))) return false;
    const Result<void> written = zip->and_then([&](const FileContent& file) { return writeFile(path, file.bytes); });
    if (!written)
        showError(&workspace_, tr("The pack was not written."), QString::fromStdString(written.error().text()));
    return written.has_value();
}

std::optional<std::vector<OpenedLevel>> PackCommands::read(const QString& path) {
    auto levels = runTask(&workspace_, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                          [path](const std::stop_token& stop) { return openLevels({path}, stop); });
    if (levels && !*levels)
        showError(&workspace_, tr("The pack cannot be opened."), QString::fromStdString(levels->error().text()));
    return levels && *levels ? std::optional(std::move(**levels)) : std::nullopt;
}

void PackCommands::open(const QString& path) {
    std::optional<std::vector<OpenedLevel>> levels = read(path);
    if (!levels || !levels->front().pack) return;
    const Pack& pack = *levels->front().pack;
    const int answer = ask(&workspace_, tr("“%1” is a pack of levels.").arg(pack.name().simplified().left(80)),
                           tr("To be edited, it is unpacked into a new folder beside it."),
                           {{tr("&Play")}, {tr("&Unpack and Edit")}, {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 1) unpack(path, pack);
    if (answer == 0) play(Playlist::of(path, std::move(*levels)));
}

void PackCommands::unpack(const QString& path, const Pack& pack) {
    const QString first = QFileInfo(path).absoluteDir().filePath(portableName(QFileInfo(path).completeBaseName()));
    QString folder = first;
    for (int number = 2; QFileInfo::exists(folder); ++number) folder = first + '-' + QString::number(number);
    if (const Result<void> copied = pack.copyTo(folder); !copied)
        return showError(&workspace_, tr("The pack was not unpacked."), QString::fromStdString(copied.error().text()));
    QStringList paths;
    for (const QString& level : pack.levels()) paths << pathInRealFolder(QDir(folder).filePath(level));
    rememberPack(pack.name(), paths);
    files_.open(paths.front());
    workspace_.notices.post("pack",
                            {"info", tr("The pack's levels are now in %1.").arg(QDir::toNativeSeparators(folder))});
}

void PackCommands::playShowcase() {
    Playlist playlist{
        tr("Showcase"),
        {},
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath("showcase-runs")};
    for (const Sample& sample : samples()) {
        if (sample.id.startsWith("showcase-")) playlist.levels.push_back({sample.id, readSample(sample.id).value()});
    }
    play(std::move(playlist));
}

void PackCommands::play(Playlist playlist) {
    if (!workspace_.viewport.canDraw())
        return showError(&workspace_, tr("The pack cannot be played here."), noGraphicsMessage());
    workspace_.play.stop();
    if (player_) player_->close();
    player_ = new PlayerWindow;
    player_->setAttribute(Qt::WA_DeleteOnClose);
    player_->start(std::move(playlist));
}

}  // namespace mazewright
