#include "editor/document/level_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace mazewright {
namespace {

template <class Visit>
void forEachImage(Settings& settings, Visit visit) {
    for (auto& [name, material] : settings.materials) {
        if (material.texture && !builtInMaterials().contains(*material.texture)) visit(*material.texture);
    }
    for (auto& [name, sheet] : settings.sheets) {
        if (!builtInSheets().contains(sheet.image)) visit(sheet.image);
    }
}

}  // namespace

bool isLevelFileName(const QString& path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

QByteArray fingerprintOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? fingerprintOf(*bytes) : QByteArray();
}

Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options) {
    // Taken first, so that a change during the reading is noticed afterwards.
    const QByteArray fingerprint = isLevelFileName(path) ? fingerprintOfFile(path) : QByteArray();
    Result<ReadLevel> read = openLevel(path, options);
    if (!read) return failure(read.error());
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (!read->source || !isLevelFileName(path)) return LoadedLevel{{read->level}, {{}, absolute}, read->warnings};
    return LoadedLevel{{read->level, read->source}, {absolute, {}, fingerprint}, read->warnings};
}

QStringList imagesOf(const Settings& settings) {
    QStringList paths;
    Settings copy = settings;
    forEachImage(copy, [&](const std::string& image) { paths << QString::fromStdString(image); });
    paths.removeDuplicates();
    return paths;
}

Patch relocateImage(const Level& level, const QString& missing, const QString& found) {
    Settings settings = level.settings;
    forEachImage(settings, [&](std::string& image) {
        const QFileInfo old(QString::fromStdString(image));
        const QFileInfo beside(QFileInfo(found).dir(), old.fileName());
        if (old.filePath() == missing) {
            image = found.toStdString();
        } else if (!old.exists() && beside.exists()) {
            image = beside.absoluteFilePath().toStdString();
        }
    });
    Patch patch;
    patch.replace(level.settings, std::move(settings));
    return patch;
}

}  // namespace mazewright
