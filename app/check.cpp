#include <QFileInfo>

#include "app/checking.h"
#include "app/console.h"
#include "core/exchange/pack/zip_file.h"
#include "core/format/run_yaml.h"

namespace mazewright {
namespace {

/// Does nothing unless the call has the option.
ExitStatus saveRun(const QCommandLineParser& call, const char* option, const Run* run, const QString& lacking) {
    if (!call.isSet(option)) return ExitStatus::Fine;
    if (run != nullptr) return statusOf(writeFile(call.value(option), writeRunYaml(*run)));
    printWarnings({{lacking.toStdString(), 0, 0, call.value(option).toStdString()}});
    return ExitStatus::Fine;
}

ExitStatus checkLevel(const Result<OpenedLevel>& level, const QCommandLineParser& call, double seconds) {
    if (!level) return refuseLevel(level.error(), call);
    const Analysis analysis = checkAloud(*level, call, seconds);
    return std::max({statusOf(analysis),
                     saveRun(call, "save-run", analysis.proof ? &*analysis.proof : nullptr,
                             Commands::tr("there is no winning run to save")),
                     saveRun(call, "save-trap", analysis.trap ? &analysis.trap->run : nullptr,
                             Commands::tr("no run that gets stuck was found"))});
}

ExitStatus runCheck(const QCommandLineParser& call) {
    const QStringList paths = call.positionalArguments();
    const std::optional<double> seconds = timeLimitAloud(call);
    if (!seconds) return ExitStatus::Unusable;
    for (const char* option : {"save-run", "save-trap"}) {
        if (!call.isSet(option)) continue;
        if (paths.size() > 1 || isZipFile(paths.front()))
            return refuse(Commands::tr("--%1 takes one level only, and no pack").arg(option));
        if (QFileInfo::exists(paths.front()) && QFileInfo(paths.front()) == QFileInfo(call.value(option)))
            return refuse(Commands::tr("the run would be written over the level; give it another name"));
    }
    if (call.isSet("save-run") && call.isSet("save-trap") &&
        QFileInfo(call.value("save-run")).absoluteFilePath() == QFileInfo(call.value("save-trap")).absoluteFilePath())
        return refuse(Commands::tr("--save-run and --save-trap need two files"));

    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : paths) {
        forEachLevelIn(path, [&](const Result<OpenedLevel>& level) {
            worst = std::max(worst, checkLevel(level, call, *seconds));
        });
    }
    return worst;
}

}  // namespace

Command checkCommand() {
    return {
        .name = "check",
        .summary = Commands::tr("Lists the problems of levels, and says whether each can be won."),
        .arguments = {{.name = "LEVEL...",
                       .help = Commands::tr("Levels, packs, or mazes that can be imported."),
                       .repeats = true}},
        .options =
            checkingOptions() +
            QList<QCommandLineOption>{
                {"save-run", Commands::tr("Writes the winning run, if one is found. One level only."), "RUN"},
                {"save-trap", Commands::tr("Writes a run that ends stuck, if one is found. One level only."), "RUN"}},
        .run = runCheck};
}

}  // namespace mazewright
