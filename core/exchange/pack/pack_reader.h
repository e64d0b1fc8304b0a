#pragma once

#include <functional>
#include <stop_token>

#include "core/exchange/pack/private_folder.h"
#include "core/format/level_yaml.h"

namespace mazewright {

/// A zip of levels with their images and models. It lies unpacked in a private folder for as long as this lives.
class Pack {
public:
    static Result<std::shared_ptr<const Pack>> open(const QString& path, const std::stop_token& stop = {});

    const QString& name() const { return name_; }
    /// Their paths in the zip, in order.
    const QStringList& levels() const { return levels_; }
    /// Names a file of the pack in messages: `game.zip/01-keep.yaml`.
    QString shownPath(const QString& file) const { return path_ + '/' + file; }
    /// A message with such names in place of the private folder's.
    std::string asShown(const std::string& message) const;
    /// The first level also brings the warnings about the pack itself.
    Result<ReadLevel> read(const QString& level) const;
    /// Copies all its files into a folder that does not exist yet.
    Result<void> copyTo(const QString& folder) const;

    explicit Pack(QString path) : path_(std::move(path)) {}

private:
    Result<void> findLevels();
    void searchLevels();
    Result<void> readList(const QString& file);
    void warn(const QString& file, Diagnostic warning);

    QString path_;
    PrivateFolder folder_;
    QStringList files_;
    QString name_;
    QStringList levels_;
    Warnings warnings_;
};

/// A level by itself, or one of a pack.
struct OpenedLevel {
    QString file;  ///< As messages name it.
    ReadLevel read;
    std::shared_ptr<const Pack> pack = {};  ///< Keeps its images and models on the disk.

    /// The file's name without its ending, and without the number that a pack has put in front.
    QString stem() const;
    std::string asShown(const std::string& message) const { return pack ? pack->asShown(message) : message; }
};

/// Opens each level of a pack in turn, or the one level of any other file. A pack that is refused is one failure.
void forEachLevelIn(const QString& path, const std::function<void(Result<OpenedLevel>)>& visit,
                    const std::stop_token& stop = {});
/// All the levels of some files, or the first failure.
Result<std::vector<OpenedLevel>> openLevels(const QStringList& paths, const std::stop_token& stop = {});

}  // namespace mazewright
