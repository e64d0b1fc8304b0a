#include "core/exchange/import/map/map_files.h"

#include <QFileInfo>
#include <QJsonDocument>

#include "core/exchange/import/map/map_model.h"
#include "core/exchange/messages.h"
#include "core/yaml/source_text.h"

namespace mazewright::maps {

std::optional<QByteArray> readNamedFile(const std::filesystem::path& path) {
    const QFileInfo file(path);
    if (!file.isFile()) return std::nullopt;  // A pipe would never end.
    const Result<QByteArray> bytes = readFile(file.filePath());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

void refuseJsonAt(const QByteArray& utf8, qsizetype offset, const QString& message) {
    const std::string_view text(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    const Diagnostic place = diagnosticAt(text, static_cast<std::size_t>(offset), "");
    throw Refusal(message, place.line, place.column);
}

QJsonObject parseJsonObject(const QByteArray& utf8) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError) return document.object();
    refuseJsonAt(utf8, error.offset, Files::tr("this is not valid JSON: %1").arg(error.errorString()));
}

}  // namespace mazewright::maps
