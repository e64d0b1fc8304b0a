#pragma once

#include "core/exchange/files.h"
#include "editor/document/document.h"

namespace mazewright {

// These touch no Document, so they can run on any thread.

struct LoadedLevel {
    DocumentContents contents;
    Origin origin;
    Warnings warnings;
};

/// One attempt to load a file, with what could be chosen differently.
struct LoadAttempt {
    Result<LoadedLevel> loaded;
    ImportOptions options;
    ImportChoices choices;

    /// Whether the designer has to be asked before the file can open.
    bool needsChoice() const;
};

/// Whether Save may write this file: its name ends in `.yaml` or `.yml`.
bool isLevelFileName(const QString& path);
/// Tells two contents apart.
QByteArray fingerprintOf(QByteArrayView bytes);
/// Empty when the file cannot be read.
QByteArray fingerprintOfFile(const QString& path);

/// Anything but level YAML under its own ending is an import.
LoadAttempt attemptLoad(const QString& path, const ImportOptions& options = {});
/// The folder from which the level's image paths count; for a level without a file, the current one.
std::filesystem::path imageFolderOf(const Origin& origin);

/// What saving or exporting under this name would write, and what that would cost.
Result<FileContent> contentToSave(const QString& path, const DocumentContents& contents, const Origin& origin);

/// The image files that a level's materials and sheets name.
QStringList imagesOf(const Settings& settings);
/// Names `found` in place of `missing`, and does the same for other missing images and models beside it.
Patch relocateFile(const Level& level, const QString& missing, const QString& found);

}  // namespace mazewright
