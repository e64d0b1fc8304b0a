#include "app/checking.h"

#include <iostream>

#include "app/check_report.h"
#include "app/console.h"
#include "core/base/number_text.h"
#include "core/exchange/props/model_problems.h"

namespace mazewright {
namespace {

constexpr double kDefaultTimeLimit = 30;  // Seconds for each level.

}  // namespace

QList<QCommandLineOption> checkingOptions() {
    return {{"json", Commands::tr("Prints one JSON object for each level.")},
            {"time-limit", Commands::tr("Seconds for each level (default: %1).").arg(kDefaultTimeLimit), "S"}};
}

std::optional<double> timeLimitAloud(const QCommandLineParser& call) {
    const std::optional<double> seconds =
        call.isSet("time-limit") ? parseNumber(call.value("time-limit").toStdString()) : kDefaultTimeLimit;
    if (seconds && *seconds >= 0) return seconds;
    refuse(Commands::tr("--time-limit takes seconds, such as 2.5, not `%1`").arg(call.value("time-limit")));
    return std::nullopt;
}

Analysis checkAloud(const OpenedLevel& level, const QCommandLineParser& call, double seconds) {
    const std::string file = level.file.toStdString();
    printWarnings(level.read.warnings);
    Analysis analysis = analyseWithModels(level.read.level, Budget(seconds));
    for (Problem& problem : analysis.problems) problem.message = level.asShown(problem.message);
    printLines(call.isSet("json") ? std::vector{checkJson(file, level.read, analysis)}
                                  : checkLines(file, level.read, analysis));
    std::cout.flush();  // A build log shows each level as it is done.
    return analysis;
}

ExitStatus refuseLevel(const Diagnostic& cause, const QCommandLineParser& call) {
    if (call.isSet("json")) printLine(unreadableJson(cause.file, cause));
    return refuse(cause);
}

ExitStatus statusOf(const Analysis& analysis) {
    const bool hasError = std::ranges::any_of(
        analysis.problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
    return hasError || analysis.verdict == Verdict::Impossible ? ExitStatus::FallsShort : ExitStatus::Fine;
}

}  // namespace mazewright
