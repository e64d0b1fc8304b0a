#include "editor/document/recovery_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/exchange/messages.h"
#include "editor/document/level_file.h"

namespace mazewright {
namespace {

constexpr int kRecoveryVersion = 1;

}  // namespace

std::string recoveryBytes(const KeptWork& work) {
    // Image paths are written as they would be in the level's own file, so that its text stays as it is.
    const std::filesystem::path folder = imageFolderOf(work.origin);
    const FileContent yaml = rewriteLevelYaml(work.contents.level, folder, work.contents.source.get());
    const QJsonObject head{{"mazewright-recovery", kRecoveryVersion},
                           {"name", work.name},
                           {"time", work.time.toUTC().toString(Qt::ISODate)},
                           {"path", work.origin.path},
                           {"imported_from", work.origin.importedFrom},
                           {"folder", QDir(folder).absolutePath()},
                           {"file_md5", QString(work.origin.fingerprint)},
                           {"file_has_other_words", work.origin.hasOtherWords || !yaml.losses.empty()},
                           {"md5", QString(fingerprintOf(yaml.bytes))}};
    return QJsonDocument(head).toJson(QJsonDocument::Compact).toStdString() + '\n' + yaml.bytes;
}

Result<KeptWork> readRecovery(const QByteArray& bytes) {
    const qsizetype lineEnd = bytes.indexOf('\n');
    const QJsonObject head = QJsonDocument::fromJson(bytes.left(lineEnd)).object();
    const QByteArray yaml = bytes.mid(lineEnd + 1);
    if (head["mazewright-recovery"].toInt() > kRecoveryVersion)
        return refusal(Document::tr("a newer Mazewright wrote it"));
    if (head["md5"].toString().toLatin1() != fingerprintOf(yaml))
        return refusal(Document::tr("it is cut off or damaged"));
    const Result<ReadLevel> read =
        readLevelYaml(yaml.toStdString(), QDir(head["folder"].toString()).filesystemAbsolutePath());
    if (!read) return failure(read.error());
    return KeptWork{{read->level, read->source},
                    {head["path"].toString(), head["imported_from"].toString(), head["file_md5"].toString().toLatin1(),
                     head["file_has_other_words"].toBool()},
                    head["name"].toString(),
                    QDateTime::fromString(head["time"].toString(), Qt::ISODate).toLocalTime()};
}

}  // namespace mazewright
