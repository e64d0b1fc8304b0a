#include "app/console.h"

#include <iostream>

namespace mazewright {
namespace {

/// In the form that compilers use, so that text editors can jump to the place.
void printDiagnostic(Diagnostic diagnostic, const QString& severity) {
    if (diagnostic.file.empty()) diagnostic.file = "mazewright";
    diagnostic.message = severity.toStdString() + ": " + diagnostic.message;
    std::cerr << diagnostic.text() << '\n';
}

}  // namespace

void printLine(std::string_view line) { std::cout << line << '\n'; }

void printNote(const QString& line) { std::cerr << line.toStdString() << '\n'; }

void printWarnings(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings) printDiagnostic(warning, Commands::tr("warning"));
}

ExitStatus refuse(const Diagnostic& cause) {
    printDiagnostic(cause, Commands::tr("error"));
    return ExitStatus::Unusable;
}

ExitStatus refuse(const QString& cause) { return refuse(Diagnostic{cause.toStdString()}); }

std::optional<ReadLevel> openLevelAloud(const QString& path, const ImportOptions& options) {
    Result<ReadLevel> read = openLevel(path, options);
    if (!read) {
        refuse(read.error());
        return std::nullopt;
    }
    printWarnings(read->warnings);
    return std::move(*read);
}

std::optional<Run> openRunAloud(const QString& path, const Level& level) {
    Warnings warnings;
    Result<Run> run = openRun(path, level, warnings);
    printWarnings(warnings);
    if (!run) {
        refuse(run.error());
        return std::nullopt;
    }
    return std::move(*run);
}

}  // namespace mazewright
