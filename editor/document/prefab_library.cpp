#include "editor/document/prefab_library.h"

#include <QDir>
#include <QStandardPaths>

#include "core/exchange/files.h"
#include "core/exchange/paths.h"
#include "core/reuse/grouping.h"

namespace mazewright {
namespace {

constexpr int kLibrarySettling = 150;  // Milliseconds; a program may write a file in several steps.

PrefabLibrary::Entry readPrefabFile(const QFileInfo& file, const std::string& name) {
    PrefabLibrary::Entry entry{file.filePath(), {file.lastModified(), file.size()}, {}, {}};
    const auto refused = [&](Diagnostic cause) {
        cause.file = file.fileName().toStdString();
        entry.fault = QString::fromStdString(cause.text());
        return entry;
    };
    if (const auto objection = objectionToPrefabName(name)) return refused({*objection});
    const Result<ReadLevel> read = readFile(entry.path).and_then([&](const QByteArray& bytes) {
        return readLevelYaml({bytes.data(), static_cast<std::size_t>(bytes.size())}, folderHolding(entry.path));
    });
    if (!read) return refused(read.error());
    entry.prefab = std::make_shared<const Prefab>(prefabFromFile(read->level, name));
    return entry;
}

PrefabLibrary::Entries scanLibrary(const QStringList& folders, const PrefabLibrary::Entries& known,
                                   const std::stop_token& stop) {
    PrefabLibrary::Entries entries;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
            const std::string name = file.completeBaseName().toStdString();
            if (stop.stop_requested() || entries.contains(name)) continue;
            const auto old = known.find(name);
            const bool isSame = old != known.end() && old->second.path == file.filePath() &&
                                old->second.stamp == std::pair(file.lastModified(), file.size());
            entries.emplace(name, isSame ? old->second : readPrefabFile(file, name));
        }
    }
    return entries;
}

}  // namespace

PrefabLibrary::PrefabLibrary(const Document& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(kLibrarySettling);
    connect(&settling_, &QTimer::timeout, this, &PrefabLibrary::rescan);
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, &PrefabLibrary::rescan);
    connect(&document, &Document::fileChanged, this, [this] {
        if (folders() != scanned_) rescan();
    });
}

QStringList PrefabLibrary::folders() const {
    const QString personal = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/prefabs";
    if (document_.origin().path.isEmpty()) return {personal};
    const QString home = QFileInfo(realPath(document_.origin().path)).path();
    const QString beside = home + "/prefabs";
    const QString above = QFileInfo(home).path() + "/prefabs";
    return {!QFileInfo(beside).isDir() && QFileInfo(above).isDir() ? above : beside, personal};
}

QString PrefabLibrary::pathFor(const std::string& name) const {
    const auto found = entries_.find(name);
    return found != entries_.end() ? found->second.path
                                   : folders().front() + '/' + QString::fromStdString(name) + ".yaml";
}

void PrefabLibrary::rescan() {
    scanned_ = folders();
    watch();
    reader_.start([folders = scanned_,
                   known = entries_](const std::stop_token& stop) { return scanLibrary(folders, known, stop); },
                  [this](const Entries& entries) {
                      if (entries == std::exchange(entries_, entries)) return;
                      watch();
                      emit changed();
                  });
}

void PrefabLibrary::watch() {
    QStringList paths;
    // A folder that is not there yet will show up in the one above it.
    for (const QString& folder : scanned_) paths << (QFileInfo(folder).isDir() ? folder : QFileInfo(folder).path());
    for (const auto& entry : entries_) paths << entry.second.path;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) watcher_.removePaths(old);
    if (!paths.isEmpty()) watcher_.addPaths(paths);
}

}  // namespace mazewright
