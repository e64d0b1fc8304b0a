#include <iostream>

#include <QFileInfo>

#include "app/check_report.h"
#include "app/console.h"
#include "core/base/number_text.h"
#include "core/exchange/props/model_problems.h"
#include "core/format/run_yaml.h"

namespace mazewright {
namespace {

constexpr double kDefaultTimeLimit = 30;  // Seconds for each level.

/// Does nothing unless the call has the option.
ExitStatus saveRun(const QCommandLineParser& call, const char* option, const Run* run, const QString& lacking) {
    if (!call.isSet(option)) return ExitStatus::Fine;
    if (run != nullptr) return statusOf(writeFile(call.value(option), writeRunYaml(*run)));
    printWarnings({{lacking.toStdString(), 0, 0, call.value(option).toStdString()}});
    return ExitStatus::Fine;
}

ExitStatus checkLevel(const QString& path, const QCommandLineParser& call, double seconds) {
    const std::string file = path.toStdString();
    const Result<ReadLevel> read = openLevel(path);
    if (!read) {
        if (call.isSet("json")) printLine(unreadableJson(file, read.error()));
        return refuse(read.error());
    }
    printWarnings(read->warnings);
    const Analysis analysis = analyseWithModels(read->level, Budget(seconds));
    printLines(call.isSet("json") ? std::vector{checkJson(file, *read, analysis)} : checkLines(file, *read, analysis));

    const bool hasError = std::ranges::any_of(
        analysis.problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
    const ExitStatus status =
        hasError || analysis.verdict == Verdict::Impossible ? ExitStatus::FallsShort : ExitStatus::Fine;
    return std::max({status,
                     saveRun(call, "save-run", analysis.proof ? &*analysis.proof : nullptr,
                             Commands::tr("there is no winning run to save")),
                     saveRun(call, "save-trap", analysis.trap ? &analysis.trap->run : nullptr,
                             Commands::tr("no run that gets stuck was found"))});
}

ExitStatus runCheck(const QCommandLineParser& call) {
    const QStringList paths = call.positionalArguments();
    const std::optional<double> seconds =
        call.isSet("time-limit") ? parseNumber(call.value("time-limit").toStdString()) : kDefaultTimeLimit;
    if (!seconds || *seconds < 0)
        return refuse(Commands::tr("--time-limit takes seconds, such as 2.5, not `%1`").arg(call.value("time-limit")));
    for (const char* option : {"save-run", "save-trap"}) {
        if (!call.isSet(option)) continue;
        if (paths.size() > 1) return refuse(Commands::tr("--%1 takes one level only").arg(option));
        if (QFileInfo::exists(paths.front()) && QFileInfo(paths.front()) == QFileInfo(call.value(option)))
            return refuse(Commands::tr("the run would be written over the level; give it another name"));
    }
    if (call.isSet("save-run") && call.isSet("save-trap") &&
        QFileInfo(call.value("save-run")).absoluteFilePath() == QFileInfo(call.value("save-trap")).absoluteFilePath())
        return refuse(Commands::tr("--save-run and --save-trap need two files"));

    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : paths) {
        worst = std::max(worst, checkLevel(path, call, *seconds));
        std::cout.flush();  // A build log shows each level as it is done.
    }
    return worst;
}

}  // namespace

Command checkCommand() {
    return {
        .name = "check",
        .summary = Commands::tr("Lists the problems of levels, and says whether each can be won."),
        .arguments = {{.name = "LEVEL...",
                       .help = Commands::tr("Levels, or mazes that can be imported."),
                       .repeats = true}},
        .options = {{"json", Commands::tr("Prints one JSON object for each level.")},
                    {"time-limit", Commands::tr("Seconds for each level (default: %1).").arg(kDefaultTimeLimit), "S"},
                    {"save-run", Commands::tr("Writes the winning run, if one is found. One level only."), "RUN"},
                    {"save-trap", Commands::tr("Writes a run that ends stuck, if one is found. One level only."),
                     "RUN"}},
        .run = runCheck};
}

}  // namespace mazewright
