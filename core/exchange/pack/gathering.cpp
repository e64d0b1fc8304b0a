#include "core/exchange/pack/gathering.h"

#include <QBuffer>
#include <QRegularExpression>

#include "core/exchange/art/image_formats.h"
#include "core/exchange/art/images.h"
#include "core/exchange/files.h"
#include "core/exchange/messages.h"
#include "core/exchange/model/model.h"
#include "core/exchange/paths.h"

namespace mazewright {
namespace {

/// The name under which a model finds the copy of a file: one at an absolute path is also looked for beside it.
QString nameFromModel(const QString& named) { return QDir::isAbsolutePath(named) ? named.section('/', -1) : named; }

}  // namespace

QString portableName(const QString& text) {
    constexpr qsizetype kLongest = 60;  // Even letters of four bytes then fit into the usual 255.
    static const QRegularExpression unfit(R"([\x00-\x1f\x7f/\\:*?"<>|]+|\A[. ]+|[. ]+\z)");
    const qsizetype length = text.size() > kLongest && text[kLongest].isLowSurrogate() ? kLongest - 1 : kLongest;
    const QString name = text.left(length).replace(unfit, "-");
    return name.isEmpty() ? QStringLiteral("unnamed") : name;
}

QString Gathering::freeName(const QString& folder, const QString& stem, const QString& ending) {
    const QString start = folder + '/' + portableName(stem);
    const QString end = ending.isEmpty() ? QString() : '.' + portableName(ending);
    QString name = start + end;
    for (int number = 2; !taken_.insert(name.toLower()).second; ++number)
        name = start + '-' + QString::number(number) + end;
    return name;
}

Result<void> Gathering::addFile(const QString& name, const QString& path) {
    return readFile(path).and_then([&](const QByteArray& bytes) { return addBytes(name, bytes); });
}

Result<void> Gathering::addBytes(const QString& name, const QByteArray& bytes) {
    files_.push_back({name, bytes});
    return checkPackSize(std::ssize(files_), bytes_ += bytes.size());
}

Result<QString> Gathering::addImage(const QString& path) {
    const QImage image = readImage(path.toStdString(), kMaxSheetSide);
    if (image.isNull()) return failureIn(path, diagnostic(Files::tr("the image cannot be read")));
    const QFileInfo info(path);
    const bool isPlain = isPlainImageFormat(QImageReader::imageFormat(path));
    const QString name = freeName("images", info.completeBaseName(), isPlain ? info.suffix() : "png");
    QBuffer png;
    if (!isPlain) image.save(&png, "png");
    return (isPlain ? addFile(name, path) : addBytes(name, png.data())).map([&] { return QString(name); });
}

/// A model's own files stay as they are, so its companions keep their names and their places around it.
Result<QString> Gathering::addModel(const QString& path) {
    const QFileInfo info(path);
    model::Reading reading(path);
    if (const Result<model::Model> read = model::readModel(reading); !read) return failureIn(path, read.error());
    qsizetype climb = 0;
    for (const auto& [named, found] : reading.companions())
        climb = std::max(climb, nameFromModel(named).split('/').count(u".."));
    QString folder = freeName("models", info.completeBaseName(), {});
    for (qsizetype up = climb; up > 0; --up) folder += '/' + portableName(info.path().section('/', -up, -up));

    const QString name = folder + '/' + portableName(info.completeBaseName()) + '.' + portableName(info.suffix());
    std::map<QString, QString> sources{{name, path}};
    for (const auto& [named, found] : reading.companions()) {
        const QString& other =
            sources.try_emplace(QDir::cleanPath(folder + '/' + nameFromModel(named)), found).first->second;
        if (realPath(other) == realPath(found)) continue;
        return failureIn(
            path, diagnostic(Files::tr("its files %1 and %2 would have one name in the copy; rename one, and export "
                                       "the model again")
                                 .arg(other, found)));
    }
    for (const auto& [copy, source] : sources) {
        if (const Result<void> added = addFile(copy, source); !added) return failure(added.error());
    }
    return name;
}

Result<void> Gathering::add(const Level& level) {
    Result<void> outcome;
    forEachFile(level.settings, [&](const std::string& file, FileUse use) {
        if (!outcome || names_.contains({file, use})) return;
        const QString path = QString::fromStdString(file);
        if (!QFileInfo(path).isFile()) {
            outcome = refusal((use == FileUse::Image
                                   ? Files::tr("the image %1 is missing; put it back, or take it out of the level")
                                   : Files::tr("the model %1 is missing; put it back, or take it out of the level"))
                                  .arg(QDir::toNativeSeparators(path)));
            return;
        }
        outcome = (use == FileUse::Image ? addImage(path) : addModel(path)).map([&](const QString& name) {
            names_[{file, use}] = name;
        });
    });
    return outcome;
}

Level Gathering::relocated(Level level, const QString& folder) const {
    forEachFile(level.settings, [&](std::string& file, FileUse use) {
        file = QDir(folder).filePath(names_.at({file, use})).toStdString();
    });
    return level;
}

bool usesFilesOutside(const Level& level, const QString& folder) {
    const QDir inside(realPath(folder));
    bool found = false;
    forEachFile(level.settings, [&](const std::string& file, FileUse /*use*/) {
        const QString way = inside.relativeFilePath(realPath(QString::fromStdString(file)));
        found = found || way.startsWith("../") || QDir::isAbsolutePath(way);
    });
    return found;
}

Result<void> FilesAlong::write() const {
    for (const NamedBytes& file : files) {
        const QString path = QDir(folder).filePath(file.name);
        if (QFileInfo::exists(path)) continue;  // With these very bytes.
        QDir().mkpath(QFileInfo(path).path());
        if (Result<void> written = writeFile(path, file.bytes.toStdString()); !written) return written;
    }
    return {};
}

Result<FilesAlong> filesAlong(const Level& level, const QString& levelPath) {
    Gathering gathering;
    if (const Result<void> added = gathering.add(level); !added) return failure(added.error());
    const QString first = QDir(folderHolding(levelPath)).filePath(QFileInfo(levelPath).completeBaseName() + "-files");
    QString folder = first;
    const auto clashes = [&](const NamedBytes& file) {
        const QFileInfo there(QDir(folder).filePath(file.name));
        return there.exists() && (!there.isFile() || readFile(there.filePath()) != file.bytes);
    };
    for (int number = 2; QFileInfo(folder).isFile() || std::ranges::any_of(gathering.files(), clashes); ++number)
        folder = first + '-' + QString::number(number);
    return FilesAlong{gathering.relocated(level, folder), folder, gathering.files()};
}

}  // namespace mazewright
