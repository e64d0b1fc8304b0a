#include "editor/document/level_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include "core/exchange/paths.h"
#include "core/level/own_files.h"

namespace mazewright {
namespace {

LoadedLevel loadedFrom(const QString& path, const ReadLevel& read, const QByteArray& fingerprint) {
    const QString absolute = pathInRealFolder(path);
    if (read.source && isLevelFileName(path))
        return {{read.level, read.source}, {absolute, {}, fingerprint}, read.warnings};
    // A level under another ending keeps its text too. An export as JSON has no words of the designer's to keep.
    const bool isExport = path.endsWith(".json", Qt::CaseInsensitive) && read.warnings.empty();
    return {{read.level, isExport ? nullptr : read.source}, {{}, absolute}, read.warnings};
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

bool LoadAttempt::needsChoice() const {
    const bool offersAny = !choices.symbols.empty() || !choices.layers.empty() || !choices.levels.empty();
    return (!loaded && offersAny) || choices.layers.size() > 1 || choices.levels.size() > 1;
}

LoadAttempt attemptLoad(const QString& path, const ImportOptions& options) {
    // Taken first, so that a change during the reading is noticed afterwards.
    const QByteArray fingerprint = isLevelFileName(path) ? fingerprintOfFile(path) : QByteArray();
    Import import = openWithChoices(path, options);
    return {import.read.map([&](const ReadLevel& read) { return loadedFrom(path, read, fingerprint); }), options,
            std::move(import.choices)};
}

std::filesystem::path imageFolderOf(const Origin& origin) {
    const QString& file = origin.path.isEmpty() ? origin.importedFrom : origin.path;
    return file.isEmpty() ? QDir::current().filesystemCanonicalPath() : folderHolding(file);
}

Result<FileContent> contentToSave(const QString& path, const DocumentContents& contents, const Origin& origin) {
    Result<FileContent> content = contentFor(path, contents.level, contents.source.get());
    if (!content || !origin.hasOtherWords || realPath(path) != realPath(origin.path)) return content;
    const Warnings lost = wordsLost(readFile(path).value_or("").toStdString(), content->bytes, folderHolding(path));
    // Losses with a line are words of the document's own text. Those that matter here are the file's.
    std::erase_if(content->losses, [](const Diagnostic& loss) { return loss.line > 0; });
    content->losses.insert(content->losses.end(), lost.begin(), lost.end());
    return content;
}

QStringList imagesOf(const Settings& settings) {
    QStringList paths;
    forEachFile(settings, [&](const std::string& path, FileUse use) {
        if (use == FileUse::Image) paths << QString::fromStdString(path);
    });
    paths.removeDuplicates();
    return paths;
}

Patch relocateFile(const Level& level, const QString& missing, const QString& found) {
    Settings settings = level.settings;
    forEachFile(settings, [&](std::string& image, FileUse /*use*/) {
        const QFileInfo old(QString::fromStdString(image));
        const QFileInfo beside(QFileInfo(found).dir(), old.fileName());
        if (old.filePath() == missing) {
            image = found.toStdString();
        } else if (!old.exists() && beside.exists()) {
            image = beside.absoluteFilePath().toStdString();
        }
    });
    return replacement(level.settings, std::move(settings));
}

}  // namespace mazewright
