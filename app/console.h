#pragma once

#include "app/command.h"
#include "core/exchange/files.h"

namespace mazewright {

// None of these lets a control code through: see printable().

/// Writes JSON, or the program's own text, to standard output. Line ends in it stay.
void printLine(std::string_view text);
/// Writes results that hold users' text to standard output, each as exactly one line.
void printLines(const std::vector<std::string>& lines);
/// Writes a line to standard error.
void printNote(const QString& line);
void printWarnings(const Warnings& warnings);
/// Says why the input or the call cannot be used.
ExitStatus refuse(const Diagnostic& cause);
ExitStatus refuse(const QString& cause);
/// Fine, or else refuses with the cause.
ExitStatus statusOf(const Result<void>& outcome);

/// Opens a level, and prints its warnings or the reason why there is none.
std::optional<ReadLevel> openLevelAloud(const QString& path, const ImportOptions& options = {});
std::optional<Run> openRunAloud(const QString& path, const Level& level);

}  // namespace mazewright
