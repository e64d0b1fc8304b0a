#pragma once

#include "core/exchange/files.h"

namespace mazewright {

struct ImportFile {
    QByteArray bytes;
    QString name;                  ///< Without its folder and ending.
    std::filesystem::path folder;  ///< Absolute.
    ImportOptions options;
    QString text = {};  ///< The bytes decoded, with `\n` for every line end; empty for a binary file.

    /// As much of the text as it takes to tell its format.
    QString head() const { return text.left(1 << 20); }
};

/// Reads a file with the first importer that knows its content.
Result<ReadLevel> importLevel(ImportFile file);
Result<std::vector<ImportLayer>> layersIn(ImportFile file);

// Each format is a test of the content, a reader, and a row in importers.cpp.

bool isLevelYaml(const ImportFile& file);
bool isOtherYaml(const ImportFile& file);
Result<ReadLevel> importLevelYaml(const ImportFile& file);

bool isLineArt(const ImportFile& file);
Result<ReadLevel> importLineArt(const ImportFile& file);

bool isBlockArt(const ImportFile& file);
Result<ReadLevel> importBlockArt(const ImportFile& file);

bool isMovingAi(const ImportFile& file);
Result<ReadLevel> importMovingAi(const ImportFile& file);

bool isImageFile(const ImportFile& file);
Result<ReadLevel> importImage(const ImportFile& file);

bool isTiled(const ImportFile& file);
Result<ReadLevel> importTiled(const ImportFile& file);
Result<std::vector<ImportLayer>> tiledLayers(const ImportFile& file);

}  // namespace mazewright
