#pragma once

#include <stop_token>

#include <QStringList>

#include "core/base/result.h"

namespace mazewright {

constexpr qint64 kMaxPackBytes = qint64{512} << 20U;  ///< Of all its files together, unpacked.
constexpr qint64 kMaxPackFiles = 10'000;

struct NamedBytes {
    QString name;  ///< A relative path, with `/` between its parts.
    QByteArray bytes;
};

/// Known by its first bytes. A binary file named `.zip` counts too, so that damage is called by its name.
bool isZipFile(const QString& path);

/// Says so if files of this number and total size are too much for a pack.
Result<void> checkPackSize(qint64 files, qint64 bytes);

/// The same files always give the same bytes.
Result<QByteArray> zipOf(const std::vector<NamedBytes>& files);

/// Unpacks someone else's zip into an empty folder, and gives the names of its files. Before it writes any, it refuses
/// one that is over a limit, or that holds a link or a name which leads out of the folder.
Result<QStringList> unzip(const QString& path, const QString& folder, const std::stop_token& stop = {});

}  // namespace mazewright
