#pragma once

#include <QString>

#include "core/format/level_yaml.h"

namespace mazewright {

struct ExportJob {
    const Level& level;
    std::filesystem::path folder;  ///< Where the file will stand. Absolute.
    const LevelSource* source = nullptr;
};

/// The bytes of the format that an ending such as `json` names, in any letter case.
Result<FileContent> exportBytes(const QString& ending, const ExportJob& job);

// Each format is a writer and a row in exporters.cpp.

Result<std::string> exportJson(const ExportJob& job);
Result<std::string> exportGlb(const ExportJob& job);
/// These two draw text, so they need a QGuiApplication, if only on the `offscreen` platform.
Result<std::string> exportSvg(const ExportJob& job);
Result<std::string> exportPng(const ExportJob& job);

}  // namespace mazewright
