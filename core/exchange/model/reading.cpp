#include "core/exchange/model/reading.h"

#include <QBuffer>
#include <QDir>

#include "core/exchange/art/image_formats.h"
#include "core/exchange/files.h"
#include "core/exchange/messages.h"
#include "core/format/pack_folder.h"

namespace mazewright::model {

Result<QByteArray> Reading::fetch(const QString& path) {
    const qint64 size = files_.try_emplace(path, stampOf(path)).first->second.second;
    if (bytes_ > 0 && bytes_ + size > kMaxModelBytes)
        return refusal(Files::tr("the model's files are larger than the limit of %1 MiB").arg(kMaxModelBytes >> 20U));
    Result<QByteArray> bytes = readFile(path);
    if (bytes) bytes_ += bytes->size();
    return bytes;
}

Result<QByteArray> Reading::companion(const QString& name) {
    const QString named = QDir::cleanPath(QString(name).replace('\\', '/').trimmed());
    const QDir folder = QFileInfo(path_).absoluteDir();
    for (const QString& tried : {named, named.section('/', -1)}) {
        if (leadsOutOfPack(folder.filesystemPath(), tried.toStdString())) continue;
        const QString path = folder.filePath(tried);
        // Reading a pipe or a device might never end.
        if (QFileInfo(path).isFile()) return fetch(companions_[tried] = path);
        if (!QFileInfo::exists(path)) files_.try_emplace(path, stampOf(path));
    }
    return refusal(Files::tr("there is no such file"));
}

QImage Reading::image(const QByteArray& bytes, const QString& name) {
    const auto leaveOut = [&](const QString& cause) {
        warn(Files::tr("image `%1` %2, and is left out").arg(name, cause));
        return QImage();
    };
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (reader.canRead() && !mayDecode(reader, path_))
        return leaveOut(Files::tr("is no PNG, JPEG, GIF or BMP, as a pack's must be"));
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > kMaxImageSide)
        return leaveOut(Files::tr("is larger than the limit of %1 pixels a side").arg(kMaxImageSide));
    const QSize kept = size.boundedTo({kKeptImageSide, kKeptImageSide});
    const qint64 pixels = qint64{kept.width()} * kept.height();
    if (pixels_ + pixels > kMaxKeptPixels)
        return leaveOut(Files::tr("takes the model's images over the limit of %1 pixels").arg(kMaxKeptPixels));
    if (kept != size) reader.setScaledSize(kept);
    const QImage image = reader.read();
    if (image.isNull()) return leaveOut(Files::tr("is missing or unreadable"));
    pixels_ += pixels;
    return image.convertToFormat(QImage::Format_ARGB32);
}

std::optional<QString> Reading::objectionTo(std::size_t triangles) const {
    if (triangles <= mostTriangles_) return std::nullopt;
    return Files::tr("the model is larger than the limit of %1 triangles").arg(mostTriangles_);
}

void Reading::warn(const QString& message) { warnings_.push_back(diagnostic(message)); }

}  // namespace mazewright::model
