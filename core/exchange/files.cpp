#include "core/exchange/files.h"

#include <QDir>
#include <QSaveFile>

#include "core/exchange/export/exporters.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"
#include "core/exchange/ownership.h"
#include "core/exchange/pack/zip_file.h"
#include "core/exchange/paths.h"
#include "core/format/run_yaml.h"
#include "core/yaml/source_text.h"

namespace mazewright {

Result<QByteArray> readFile(const QString& path) {
    const auto refuse = [&](const QString& cause) { return failureIn(path, diagnostic(cause)); };
    const QFileInfo info(path);
    if (!info.exists()) return refuse(Files::tr("there is no such file"));
    if (info.isDir()) return refuse(Files::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return refuse(Files::tr("cannot read the file: %1").arg(file.errorString()));

    // A pipe has no size, so the limit is checked while reading too.
    constexpr auto kLimit = static_cast<qint64>(kMaxFileBytes);
    constexpr qint64 kMebibyte = 1 << 20;
    QByteArray bytes;
    while (std::max<qint64>(info.size(), bytes.size()) <= kLimit) {
        const QByteArray more = file.read(kMebibyte);
        if (file.error() != QFile::NoError)
            return refuse(Files::tr("cannot read the file: %1").arg(file.errorString()));
        if (more.isEmpty()) return bytes;
        bytes += more;
    }
    return refuse(Files::tr("the file is larger than the limit of %1 MiB").arg(kLimit / kMebibyte));
}

Result<void> writeFile(const QString& path, std::string_view bytes) {
    const QFileInfo info(path);
    const auto refuse = [&](const QString& cause) {
        const QString message = info.isFile() ? Files::tr("cannot write the file: %1; the old file is unchanged")
                                              : Files::tr("cannot write the file: %1");
        return failureIn(path, diagnostic(message.arg(cause)));
    };
    if (info.isDir()) return refuse(Files::tr("this is a folder"));
    if (info.exists() && !info.isFile()) return refuse(Files::tr("this is not an ordinary file"));
    if (!info.dir().exists()) return refuse(Files::tr("there is no folder %1").arg(info.path()));
    QSaveFile file(path);
    // With a buffer, Qt overlooks a disk that fills up at the end, or loses the cause.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) return refuse(file.errorString());
    copyOwnership(path, file.handle());
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0) return refuse(file.errorString());
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    if (!file.commit()) return refuse(file.errorString());
    return {};
}

Result<ReadLevel> openLevel(const QString& path, const ImportOptions& options) {
    return openWithChoices(path, options).read;
}

Import openWithChoices(const QString& path, const ImportOptions& options) {
    if (isZipFile(path)) {
        return {failureIn(path,
                          diagnostic(Files::tr("this is a zip file, not one level; `play`, `check` and the editor open "
                                               "a pack, and for the rest, unzip it")))};
    }
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return {failure(bytes.error())};
    const QFileInfo info(path);
    Import import = importLevel({*bytes, info.completeBaseName(), folderHolding(path), options, info.suffix()});
    if (import.read) {
        for (Diagnostic& warning : import.read->warnings) warning.file = shownName(path);
    } else {
        import.read.error().file = shownName(path);
    }
    return import;
}

Result<FileContent> contentFor(const QString& path, const Level& level, const LevelSource* source) {
    Result<FileContent> content = exportBytes(QFileInfo(path).suffix(), {level, folderHolding(path), source});
    if (!content) return failureIn(path, content.error());
    for (Diagnostic& loss : lossesOfReplacing(path)) content->losses.push_back(std::move(loss));
    return content;
}

Result<void> exportLevel(const QString& path, const Level& level) {
    return contentFor(path, level, nullptr).and_then([&](const FileContent& content) {
        return writeFile(path, content.bytes);
    });
}

Result<Run> openRun(const QString& path, const Level& level, Warnings& warnings) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return failure(bytes.error());
    assert(warnings.empty());
    Result<Run> run = readRunYaml(bytes->toStdString(), level, warnings);
    for (Diagnostic& warning : warnings) warning.file = shownName(path);
    if (!run) return failureIn(path, run.error());
    return run;
}

}  // namespace mazewright
