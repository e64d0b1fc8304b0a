#pragma once

#include <QString>

#include "core/format/level_yaml.h"
#include "core/format/run.h"

namespace mazewright {

// Every error and warning from here carries the file's name.

struct ImportOptions {
    std::optional<double> cell;  ///< Metres for one cell of the source.
};

/// Opens a level in any format, known by its content. `source` is null when the file was imported.
Result<ReadLevel> openLevel(const QString& path, const ImportOptions& options = {});
/// Writes level YAML. When that fails, the old file is whole.
Result<void> saveLevel(const QString& path, const Level& level, const LevelSource* source = nullptr);
/// Writes the format that the path's ending names.
Result<void> exportLevel(const QString& path, const Level& level, const LevelSource* source = nullptr);

Result<Run> openRun(const QString& path, const Level& level, Warnings& warnings);

/// All the bytes of a file of at most kMaxFileBytes.
Result<QByteArray> readFile(const QString& path);
/// Replaces a file in one step, or leaves it whole.
Result<void> writeFile(const QString& path, std::string_view bytes);

}  // namespace mazewright
