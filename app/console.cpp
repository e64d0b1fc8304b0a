#include "app/console.h"

#include <iostream>

#include "core/base/printable.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

/// All that the commands print goes through here.
void writeLine(std::ostream& stream, std::string_view line) { stream << printable(line) << '\n'; }

/// In the form that compilers use, so that text editors can jump to the place.
void printDiagnostic(Diagnostic diagnostic, const QString& severity) {
    if (diagnostic.file.empty()) diagnostic.file = "mazewright";
    diagnostic.message = severity.toStdString() + ": " + diagnostic.message;
    writeLine(std::cerr, diagnostic.text());
}

template <class T>
std::optional<T> valueAloud(Result<T> result) {
    if (!result) refuse(result.error());
    return result ? std::optional(std::move(*result)) : std::nullopt;
}

}  // namespace

void printLine(std::string_view text) {
    for (const std::string_view line : linesOf(text)) writeLine(std::cout, line);
}

void printLines(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) writeLine(std::cout, line);
}

void printNote(const QString& line) { writeLine(std::cerr, line.toStdString()); }

void printWarnings(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings) printDiagnostic(warning, Commands::tr("warning"));
}

ExitStatus refuse(const Diagnostic& cause) {
    printDiagnostic(cause, Commands::tr("error"));
    return ExitStatus::Unusable;
}

ExitStatus refuse(const QString& cause) { return refuse(Diagnostic{cause.toStdString()}); }

ExitStatus statusOf(const Result<void>& outcome) { return outcome ? ExitStatus::Fine : refuse(outcome.error()); }

std::optional<ReadLevel> openLevelAloud(const QString& path, const ImportOptions& options) {
    Result<ReadLevel> read = openLevel(path, options);
    if (read) printWarnings(read->warnings);
    return valueAloud(std::move(read));
}

std::optional<Run> openRunAloud(const QString& path, const Level& level) {
    Warnings warnings;
    Result<Run> run = openRun(path, level, warnings);
    printWarnings(warnings);
    return valueAloud(std::move(run));
}

}  // namespace mazewright
