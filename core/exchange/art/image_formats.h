#pragma once

#include <QFileInfo>
#include <QImageReader>

#include "core/format/pack_folder.h"

namespace mazewright {

/// Every Qt reads these, and they name no other files, as an SVG can.
inline bool isPlainImageFormat(const QByteArray& format) {
    return QByteArrayList{"png", "jpeg", "jpg", "gif", "bmp"}.contains(format);
}

/// Whether an image that came from the file at `path` may be decoded. A pack's must not reach outside it.
inline bool mayDecode(const QImageReader& reader, const QString& path) {
    return !isInPack(QFileInfo(path).filesystemAbsolutePath()) || isPlainImageFormat(reader.format());
}

}  // namespace mazewright
