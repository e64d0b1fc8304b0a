#pragma once

#include <map>
#include <set>

#include "core/exchange/pack/zip_file.h"
#include "core/level/own_files.h"

namespace mazewright {

/// Collects the images and models of levels, and the files that those models name, under `images/` and `models/`.
/// A file that several levels use is taken once. An image in a format that a pack may not hold becomes a PNG.
class Gathering {
public:
    /// Takes a level's files. It fails if one is missing or unreadable, since a copy would show a placeholder.
    Result<void> add(const Level& level);
    /// A level that was added, as it is once the files stand in `folder`.
    Level relocated(Level level, const QString& folder) const;
    const std::vector<NamedBytes>& files() const { return files_; }

private:
    Result<QString> addImage(const QString& path);
    Result<QString> addModel(const QString& path);
    Result<void> addFile(const QString& name, const QString& path);
    Result<void> addBytes(const QString& name, const QByteArray& bytes);
    /// `folder/stem.ending`, with a number if that is taken.
    QString freeName(const QString& folder, const QString& stem, const QString& ending);

    std::vector<NamedBytes> files_;
    qint64 bytes_ = 0;
    std::map<std::pair<std::string, FileUse>, QString> names_;  ///< By the path in a level.
    std::set<QString> taken_;                                   ///< In small letters, as some systems ignore case.
};

/// Text as a file name that all systems accept.
QString portableName(const QString& text);

/// Whether a level names an image or a model that is not in `folder` or below it.
bool usesFilesOutside(const Level& level, const QString& folder);

/// The files for a copy of a level that stands alone.
struct FilesAlong {
    Level level;  ///< With the paths of the copies.
    QString folder;
    std::vector<NamedBytes> files;

    Result<void> write() const;
};

/// Chooses a folder beside the new level file, in which no other file would be replaced.
Result<FilesAlong> filesAlong(const Level& level, const QString& levelPath);

}  // namespace mazewright
