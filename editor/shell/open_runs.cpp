#include "editor/shell/open_runs.h"

#include <QDir>

#include "core/exchange/files.h"
#include "core/exchange/import/importers.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

class OpenRuns {
    Q_DECLARE_TR_FUNCTIONS(OpenRuns)
};

struct HeatOfFiles {
    HeatMap map;
    QStringList leftOut;  ///< A line for each, with the cause.
};

QStringList runFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        for (const QFileInfo& file : QDir(path).entryInfoList({"*.yaml", "*.yml"}, QDir::Files)) {
            if (isRunFile(file.filePath())) files << file.filePath();
        }
    }
    return files;
}

HeatOfFiles heatOfFiles(const Level& level, const QStringList& paths, const std::stop_token& stop) {
    HeatOfFiles heat;
    std::vector<Run> runs;
    QStringList names;
    for (const QString& path : runFilesIn(paths)) {
        Warnings ignored;
        Result<Run> run = openRun(path, level, ignored);
        if (run) {
            runs.push_back(std::move(*run));
            names << QFileInfo(path).fileName();
        } else {
            run.error().file = QFileInfo(path).fileName().toStdString();
            heat.leftOut << QString::fromStdString(run.error().text());
        }
    }
    heat.map = heatMapOf(level, runs, Budget(std::numeric_limits<double>::infinity(), stop)).value_or(HeatMap());
    for (const std::size_t stray : heat.map.strays) {
        heat.leftOut << OpenRuns::tr("%1: it was played in another level, or another version of this one")
                            .arg(names.at(static_cast<qsizetype>(stray)));
    }
    return heat;
}

QString legendOf(const HeatOfFiles& heat) {
    const auto count = [&](HeatMap::Fate fate) { return std::ranges::count(heat.map.ends, fate, &HeatMap::End::fate); };
    QStringList fates{OpenRuns::tr("%1 won").arg(count(HeatMap::Fate::Won)),
                      OpenRuns::tr("%1 died (✕)").arg(count(HeatMap::Fate::Died))};
    if (const auto late = count(HeatMap::Fate::OutOfTime); late > 0)
        fates << OpenRuns::tr("%1 ran out of time (✕)").arg(late);
    fates << OpenRuns::tr("%1 gave up (○)").arg(count(HeatMap::Fate::GaveUp));
    QString text = OpenRuns::tr("Heat map: %1. Players spent most time where it is brightest.").arg(fates.join(", "));
    if (!heat.leftOut.isEmpty())
        text +=
            '\n' +
            OpenRuns::tr("Left out: %1, such as %2").arg(QString::number(heat.leftOut.size()), heat.leftOut.front());
    return text;
}

}  // namespace

bool isRunFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isRunYaml(decodedText(file.read(4096)));
}

void watchRunFile(Workspace& workspace, const QString& path) {
    const Level& level = workspace.document.level();
    Warnings warnings;
    const Result<Run> run = openRun(path, level, warnings);
    if (!run)
        return showError(&workspace, OpenRuns::tr("The run cannot be opened."),
                         QString::fromStdString(run.error().text()));
    if (!workspace.viewport.canDraw())
        return showError(&workspace, OpenRuns::tr("The run cannot be shown here."), noGraphicsMessage());
    if (run->endsAt) {
        const auto heat =
            runTask(&workspace, OpenRuns::tr("Replaying the run…"),
                    [level, path](const std::stop_token& stop) { return heatOfFiles(level, {path}, stop); });
        if (!heat) return;
        for (const QString& cause : heat->leftOut) warnings.insert(warnings.begin(), {cause.toStdString()});
    }
    workspace.play.watch(level, Recording(*run));
    if (!warnings.empty())
        workspace.notices.post("warnings", {"warning", QString::fromStdString(warnings.front().text())});
}

void showRunsAsHeatMap(Workspace& workspace, const QStringList& paths) {
    workspace.play.stop();
    const auto heat = runTask(&workspace, OpenRuns::tr("Replaying the runs…"),
                              [level = workspace.document.level(), paths](const std::stop_token& stop) {
                                  return heatOfFiles(level, paths, stop);
                              });
    if (!heat) return;
    if (heat->map.ends.empty()) {
        return showError(&workspace, OpenRuns::tr("There is no run of this level to show."),
                         heat->leftOut.isEmpty() ? OpenRuns::tr("Each level's runs are in a folder of their own.")
                                                 : heat->leftOut.mid(0, 5).join('\n'));
    }
    workspace.showHeatMap(heat->map);
    const auto hide = [&workspace] { workspace.showHeatMap(std::nullopt); };
    workspace.notices.post("heat", {heat->leftOut.isEmpty() ? "info" : "warning", legendOf(*heat), {}, hide});
}

}  // namespace mazewright
