#pragma once

#include <filesystem>
#include <optional>

#include <QJsonObject>

namespace mazewright::maps {

/// A file that a map names, such as a tileset. Nothing if it cannot be read.
std::optional<QByteArray> readNamedFile(const std::filesystem::path& path);

[[noreturn]] void refuseJsonAt(const QByteArray& utf8, qsizetype offset, const QString& message);
/// Refuses what is not JSON.
QJsonObject parseJsonObject(const QByteArray& utf8);

}  // namespace mazewright::maps
