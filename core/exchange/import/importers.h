#pragma once

#include "core/exchange/files.h"

namespace mazewright {

struct ImportFile {
    QByteArray bytes;
    QString name;                  ///< Without its folder and ending.
    std::filesystem::path folder;  ///< Absolute.
    ImportOptions options;
    QString text = {};  ///< The bytes decoded, with `\n` for every line end; empty for a binary file.
};

/// Reads a file with the first importer that knows its content.
Result<ReadLevel> importLevel(ImportFile file);

// Each format is a test of the content, a reader, and a row in importers.cpp.

bool isLevelYaml(const ImportFile& file);
bool isOtherYaml(const ImportFile& file);
Result<ReadLevel> importLevelYaml(const ImportFile& file);

bool isLineArt(const ImportFile& file);
Result<ReadLevel> importLineArt(const ImportFile& file);

}  // namespace mazewright
