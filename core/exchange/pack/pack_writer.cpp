#include "core/exchange/pack/pack_writer.h"

#include "core/exchange/messages.h"
#include "core/exchange/pack/gathering.h"
#include "core/format/pack_yaml.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

/// `02-keep.yaml`, so that a listing of the files has the order too.
QString nameInPack(const OpenedLevel& level, std::size_t index, std::size_t count) {
    return QStringLiteral("%1").arg(index + 1, count < 100 ? 2 : 3, 10, QChar('0')) + '-' + portableName(level.stem()) +
           ".yaml";
}

}  // namespace

Result<FileContent> packOf(const QString& name, const std::vector<OpenedLevel>& levels) {
    if (levels.size() > kMaxPackLevels) return refusal(Files::tr("a pack holds at most %1 levels").arg(kMaxPackLevels));
    // Only the paths from here are written, so any folder that does not exist will do.
    const QString root = QDir::rootPath() + "mazewright-pack-root";
    Gathering gathering;
    PackList list{name.toStdString(), {}};
    std::vector<NamedBytes> files(1);
    Warnings losses;
    for (const OpenedLevel& level : levels) {
        if (const Result<void> added = gathering.add(level.read.level); !added)
            return failureIn(level.file, {level.asShown(added.error().text())});
        FileContent text = rewriteLevelYaml(gathering.relocated(level.read.level, root), root.toStdU16String(),
                                            level.read.source.get());
        if (text.bytes.size() > kMaxFileBytes)
            return failureIn(
                level.file,
                diagnostic(
                    Files::tr("as YAML, the level is larger than the limit of %1 MiB").arg(kMaxFileBytes >> 20U)));
        for (Diagnostic& loss : text.losses) {
            loss.file = shownName(level.file);
            losses.push_back(std::move(loss));
        }
        files.push_back({nameInPack(level, list.levels.size(), levels.size()), QByteArray::fromStdString(text.bytes)});
        list.levels.push_back(files.back().name.toStdString());
    }
    // The desktop knows a pack by the name of its first file.
    files.front() = {QString::fromUtf8(kPackListName.data()), QByteArray::fromStdString(writePackYaml(list))};
    files.insert(files.end(), gathering.files().begin(), gathering.files().end());
    qint64 bytes = 0;
    for (const NamedBytes& file : files) bytes += file.bytes.size();
    return checkPackSize(std::ssize(files), bytes)
        .and_then([&] { return zipOf(files); })
        .map([&](const QByteArray& zip) {
            return FileContent{zip.toStdString(), losses};
        });
}

}  // namespace mazewright
