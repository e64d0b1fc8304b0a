#pragma once

#include "app/command.h"
#include "core/exchange/files.h"

namespace mazewright {

/// Writes a line of results to standard output.
void printLine(std::string_view line);
/// Writes a line to standard error.
void printNote(const QString& line);
void printWarnings(const Warnings& warnings);
/// Says why the input or the call cannot be used.
ExitStatus refuse(const Diagnostic& cause);
ExitStatus refuse(const QString& cause);

/// Opens a level, and prints its warnings or the reason why there is none.
std::optional<ReadLevel> openLevelAloud(const QString& path, const ImportOptions& options = {});
std::optional<Run> openRunAloud(const QString& path, const Level& level);

}  // namespace mazewright
