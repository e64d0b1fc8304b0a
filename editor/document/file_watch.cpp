#include "editor/document/file_watch.h"

#include <QFileInfo>

#include "core/exchange/paths.h"
#include "editor/document/level_file.h"

namespace mazewright {

FileWatch::FileWatch(Document& document) : document_(document) {
    constexpr int kSettling = 120;  // Milliseconds for a writer to finish.
    settling_.setSingleShot(true);
    settling_.setInterval(kSettling);
    const auto lookSoon = [this] {
        if (!settling_.isActive()) settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&settling_, &QTimer::timeout, this, &FileWatch::look);
    connect(&document, &Document::fileChanged, this, &FileWatch::follow);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (damageOf(patch).settings) follow();
    });
}

void FileWatch::watchModels(std::map<QString, FileStamp> files) {
    modelFiles_ = std::move(files);
    for (const auto& [path, stamp] : modelFiles_) stamps_[path] = stamp;
    follow();
    // One may have changed while it was being read.
    if (!modelFiles_.empty()) settling_.start();
}

void FileWatch::follow() {
    QStringList files = imagesOf(document_.level().settings);
    for (const auto& [path, stamp] : modelFiles_) files << path;
    if (!document_.origin().path.isEmpty()) files << document_.origin().path;
    std::erase_if(stamps_, [&](const auto& entry) { return !files.contains(entry.first); });

    // A file that is replaced by renaming, as git and text editors do, drops out of a watch. Its folder does not.
    // A link can be changed in its own folder, and in that of the file.
    QStringList wanted;
    for (const QString& file : files) {
        stamps_.try_emplace(file, stampOf(file));
        for (const QString& path : {file, QFileInfo(file).path(), QFileInfo(realPath(file)).path()}) {
            if (QFileInfo::exists(path) && !wanted.contains(path)) wanted << path;
        }
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.removeOne(path)) watcher_.removePath(path);
    }
    if (!wanted.isEmpty()) watcher_.addPaths(wanted);
}

void FileWatch::look() {
    bool level = false;
    bool images = false;
    for (auto& [path, stamp] : stamps_) {
        const FileStamp now = stampOf(path);
        if (now == std::exchange(stamp, now)) continue;
        (path == document_.origin().path ? level : images) = true;
        watcher_.removePath(path);  // It may be another file under the same name.
    }
    follow();
    if (images) emit document_.imagesChanged();
    if (level) emit levelTouched();
}

}  // namespace mazewright
