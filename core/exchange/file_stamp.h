#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace mazewright {

/// Cheap to take, and different after a change. The time is invalid for a missing file.
using FileStamp = std::pair<QDateTime, qint64>;

inline FileStamp stampOf(const QString& path) {
    const QFileInfo info(path);
    return {info.metadataChangeTime(), info.size()};
}

}  // namespace mazewright
