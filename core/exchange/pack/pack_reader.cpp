#include "core/exchange/pack/pack_reader.h"

#include <QCollator>
#include <QRegularExpression>

#include "core/exchange/files.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"
#include "core/exchange/pack/zip_file.h"
#include "core/exchange/paths.h"
#include "core/format/pack_yaml.h"
#include "core/yaml/report.h"

namespace mazewright {
namespace {

/// Not one of the notes that macOS adds, nor a piece of a prefab library.
bool mayBeLevel(const QString& file) {
    static const QRegularExpression ending(R"(\.(ya?ml|json|txt)\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aside(R"((\A|/)(\.|prefabs/))");
    return file.contains(ending) && !file.contains(aside);
}

}  // namespace

Result<std::shared_ptr<const Pack>> Pack::open(const QString& path, const std::stop_token& stop) {
    const auto pack = std::make_shared<Pack>(path);
    if (!pack->folder_.isValid())
        return failureIn(
            path, diagnostic(Files::tr("there is no folder to unpack it in: %1").arg(pack->folder_.errorString())));
    const Result<QStringList> files = unzip(path, pack->folder_.path(), stop);
    if (!files) return failureIn(path, files.error());
    pack->files_ = *files;
    if (const Result<void> found = pack->findLevels(); !found) return failure(found.error());
    if (pack->name_.isEmpty()) pack->name_ = QFileInfo(path).completeBaseName();
    return pack;
}

Result<void> Pack::findLevels() {
    // The list lies one folder down when the unpacked folder has been zipped again.
    QStringList lists = files_;
    lists.removeIf([](const QString& file) { return file.section('/', -1).toStdString() != kPackListName; });
    if (!lists.isEmpty()) {
        const auto depthOf = [](const QString& file) { return file.count('/'); };
        const QString list = std::ranges::min(lists, {}, depthOf);
        if (const Result<void> read = readList(list); !read) return failureIn(shownPath(list), read.error());
        lists.removeOne(list);
        for (const QString& other : lists)
            warn(other, diagnostic(Files::tr("a pack has one list, so this one is passed over")));
    } else {
        searchLevels();
    }
    if (levels_.isEmpty()) return failureIn(path_, diagnostic(Files::tr("the zip file holds no level")));
    if (std::cmp_less_equal(levels_.size(), kMaxPackLevels)) return {};
    return failureIn(path_, diagnostic(Files::tr("a pack holds at most %1 levels").arg(kMaxPackLevels)));
}

/// A zip made by hand may hold runs and notes too.
void Pack::searchLevels() {
    for (const QString& file : files_) {
        if (!mayBeLevel(file)) continue;
        const QString text = decodedText(readFile(folder_.filePath(file)).value_or(QByteArray()));
        const bool isYaml = file.endsWith("ml", Qt::CaseInsensitive);
        if (isYaml && isLevelYaml(text)) {
            levels_ << file;
        } else if (!isRunYaml(text)) {
            warn(file,
                 diagnostic(Files::tr("this is not played: a pack's level is a YAML file with a `mazewright:` line")));
        }
    }
    QCollator byName(QLocale::English);
    byName.setNumericMode(true);
    std::sort(levels_.begin(), levels_.end(), byName);
}

void Pack::warn(const QString& file, Diagnostic warning) {
    warning.file = shownName(shownPath(file));
    if (warnings_.size() < Report::kMaxWarnings) warnings_.push_back(std::move(warning));
}

Result<void> Pack::readList(const QString& file) {
    const Result<PackList> list = readFile(folder_.filePath(file)).and_then([](const QByteArray& bytes) {
        return readPackYaml(bytes.toStdString());
    });
    if (!list) return failure(list.error());
    name_ = QString::fromStdString(list->name);
    for (const Diagnostic& warning : list->warnings) warn(file, warning);
    for (const std::string& named : list->levels) {
        const QString level =
            QDir::cleanPath(QFileInfo(file).path() + '/' + QString::fromStdString(named).replace('\\', '/'));
        const QString shown = QString::fromStdString(cited(named));
        if (!files_.contains(level)) return refusal(Files::tr("the level %1 is not in the pack").arg(shown));
        if (levels_.contains(level)) return refusal(Files::tr("the level %1 is listed twice").arg(shown));
        levels_ << level;
    }
    return {};
}

std::string Pack::asShown(const std::string& message) const {
    return QString::fromStdString(message).replace(folder_.path(), path_).toStdString();
}

Result<ReadLevel> Pack::read(const QString& level) const {
    const QString path = folder_.filePath(level);
    // Not openLevel(), since the other formats can name further files.
    Result<ReadLevel> read = readFile(path).and_then(
        [&](const QByteArray& bytes) { return readLevelYaml(bytes.toStdString(), folderHolding(path)); });
    if (!read) return failureIn(shownPath(level), read.error());
    for (Diagnostic& warning : read->warnings) {
        warning.message = asShown(warning.message);
        warning.file = shownName(shownPath(level));
    }
    if (level == levels_.front()) read->warnings.insert(read->warnings.end(), warnings_.begin(), warnings_.end());
    return read;
}

Result<void> Pack::copyTo(const QString& folder) const {
    if (!QDir().mkdir(folder)) return failureIn(folder, diagnostic(Files::tr("cannot make the folder")));
    for (const QString& name : files_) {
        const QString target = QDir(folder).filePath(name);
        QDir().mkpath(QFileInfo(target).path());
        QFile file(folder_.filePath(name));
        if (!file.copy(target)) return failureIn(target, diagnostic(file.errorString()));
    }
    return {};
}

QString OpenedLevel::stem() const {
    static const QRegularExpression number(R"(\A\d\d-(?=.))");
    static const QRegularExpression numberInPack(R"(\A\d{2,3}-(?=.))");
    return QFileInfo(file).completeBaseName().remove(pack ? numberInPack : number);
}

void forEachLevelIn(const QString& path, const std::function<void(Result<OpenedLevel>)>& visit,
                    const std::stop_token& stop) {
    if (!isZipFile(path))
        return visit(openLevel(path).map([&](ReadLevel&& read) { return OpenedLevel{path, std::move(read)}; }));
    const Result<std::shared_ptr<const Pack>> pack = Pack::open(path, stop);
    if (!pack) return visit(failure(pack.error()));
    for (const QString& level : (*pack)->levels()) {
        if (stop.stop_requested()) return;
        visit((*pack)->read(level).map([&](ReadLevel&& read) {
            return OpenedLevel{(*pack)->shownPath(level), std::move(read), *pack};
        }));
    }
}

Result<std::vector<OpenedLevel>> openLevels(const QStringList& paths, const std::stop_token& stop) {
    Result<std::vector<OpenedLevel>> levels;
    std::stop_source done;
    const std::stop_callback cancel(stop, [&] { done.request_stop(); });
    const auto keep = [&](Result<OpenedLevel> level) {
        if (level) return levels->push_back(std::move(*level));
        levels = failure(level.error());
        done.request_stop();
    };
    for (const QString& path : paths) {
        if (!done.stop_requested()) forEachLevelIn(path, keep, done.get_token());
    }
    return levels;
}

}  // namespace mazewright
