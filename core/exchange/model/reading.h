#pragma once

#include <map>

#include <QImage>

#include "core/base/result.h"
#include "core/exchange/file_stamp.h"

namespace mazewright::model {

constexpr std::size_t kMaxTriangles = 4'000'000;
constexpr qint64 kMaxModelBytes = qint64{256} << 20U;  ///< Of all of a model's files together.
constexpr int kMaxImageSide = 8192;                    ///< Pixels, in the file.
constexpr int kKeptImageSide = 2048;                   ///< Pixels. A larger image is scaled down.
constexpr qint64 kMaxKeptPixels = qint64{16} * kKeptImageSide * kKeptImageSide;

/// One model on its way in. It fetches the files, holds them to the limits, and notes what went wrong.
class Reading {
public:
    explicit Reading(QString path, std::size_t mostTriangles = kMaxTriangles)
        : path_(std::move(path)), mostTriangles_(mostTriangles) {}

    Result<QByteArray> ownFile() { return fetch(path_); }
    /// A file that the model names. Exporters often write a path of their own machine, so it is also looked for
    /// beside the model. In a pack, nothing outside it is looked for.
    Result<QByteArray> companion(const QString& name);
    /// Null, with a warning, when the bytes are no picture or it is over a limit.
    QImage image(const QByteArray& bytes, const QString& name);
    /// Says so if a model of this many triangles is over the limit.
    std::optional<QString> objectionTo(std::size_t triangles) const;
    void warn(const QString& message);

    const Warnings& warnings() const { return warnings_; }
    /// Every file that was looked for, as it was just before, so that one can tell when to read the model again.
    const std::map<QString, FileStamp>& files() const { return files_; }
    /// The paths of those that were found, by the name that led to each.
    const std::map<QString, QString>& companions() const { return companions_; }

private:
    Result<QByteArray> fetch(const QString& path);

    QString path_;
    std::size_t mostTriangles_;
    qint64 bytes_ = 0;
    qint64 pixels_ = 0;
    Warnings warnings_;
    std::map<QString, FileStamp> files_;
    std::map<QString, QString> companions_;
};

}  // namespace mazewright::model
