#include "core/exchange/pack/zip_file.h"

#include <QRegularExpression>

#include <zip.h>

#include "core/exchange/messages.h"
#include "core/yaml/report.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

// A Unix file mode, as it stands in the upper half of an entry's attributes.
constexpr zip_uint32_t kFileTypeMask = 0170000U << 16U;
constexpr zip_uint32_t kLinkType = 0120000U << 16U;
constexpr zip_uint32_t kPlainFileMode = 0100644U << 16U;

struct ZipEntry {
    zip_uint64_t index = 0;
    QString name;
    qint64 size = 0;
};

QString citedName(const QString& name) { return QString::fromStdString(cited(name.toStdString())); }

Result<Archive> openArchive(const QString& path) {
    int code = 0;
    Archive archive(zip_open(path.toUtf8().constData(), ZIP_RDONLY, &code), zip_discard);
    if (archive) return archive;
    constexpr int kTruncated = 35;  // ZIP_ER_TRUNCATED_ZIP, which libzip before 1.11 reports as no zip.
    if (code == ZIP_ER_NOZIP || code == kTruncated)
        return refusal(Files::tr("the zip file is damaged or cut short: it lacks the list of files at its end"));
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    return refusal(Files::tr("the zip file cannot be read: %1").arg(cause));
}

/// The path of an entry inside the folder. Empty for a folder, and for the notes that macOS adds.
Result<QString> nameInFolder(const char* stored) {
    constexpr qsizetype kLongestName = 1000;
    static const QRegularExpression leadsOut(R"(\A/|\A[A-Za-z]:|(\A|/)\.\.(/|\z))");
    // Some programs on Windows store their own separator.
    const QString name = QString::fromUtf8(stored).replace('\\', '/');
    if (name.contains(leadsOut)) return refusal(Files::tr("the name %1 leads out of the pack").arg(citedName(name)));
    if (name.size() > kLongestName) return refusal(Files::tr("the name %1 is too long").arg(citedName(name)));
    return name.startsWith("__MACOSX/") || name.endsWith('/') ? QString() : QDir::cleanPath(name);
}

Result<ZipEntry> entryAt(zip_t* archive, zip_uint64_t index) {
    zip_stat_t stat;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (zip_stat_index(archive, index, 0, &stat) != 0 ||
        zip_file_get_external_attributes(archive, index, 0, &system, &attributes) != 0)
        return refusal(Files::tr("the zip file is damaged: %1").arg(zip_strerror(archive)));
    const Result<QString> name = nameInFolder(stat.name);
    if (!name) return failure(name.error());
    if ((attributes & kFileTypeMask) == kLinkType)
        return refusal(Files::tr("%1 is a link, and a pack holds only ordinary files").arg(citedName(*name)));
    if (stat.encryption_method != ZIP_EM_NONE)
        return refusal(Files::tr("%1 is locked with a password; zip it again without").arg(citedName(*name)));
    if (stat.size > kMaxFileBytes)
        return refusal(Files::tr("%1 is larger than the limit of %2 MiB")
                           .arg(citedName(*name), QString::number(kMaxFileBytes >> 20U)));
    return ZipEntry{index, *name, static_cast<qint64>(stat.size)};
}

Result<std::vector<ZipEntry>> entriesOf(zip_t* archive) {
    std::vector<ZipEntry> entries;
    std::set<QString> names;
    qint64 bytes = 0;
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    for (zip_int64_t index = 0; index < count; ++index) {
        const Result<ZipEntry> entry = entryAt(archive, static_cast<zip_uint64_t>(index));
        if (!entry) return failure(entry.error());
        if (const Result<void> fits = checkPackSize(count, bytes += entry->size); !fits) return failure(fits.error());
        if (entry->name.isEmpty()) continue;
        if (!names.insert(entry->name).second)
            return refusal(Files::tr("the pack holds two files named %1").arg(citedName(entry->name)));
        entries.push_back(*entry);
    }
    return entries;
}

Result<void> extract(zip_t* archive, const ZipEntry& entry, const QDir& folder) {
    const auto refuse = [&](const QString& words, const QString& cause) {
        return refusal(words.arg(citedName(entry.name), cause));
    };
    const QString damaged = Files::tr("%1 is damaged: %2");
    const QString unwritable = Files::tr("%1 cannot be unpacked: %2");
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> source(zip_fopen_index(archive, entry.index, 0),
                                                                    zip_fclose);
    if (!source) return refuse(unwritable, zip_strerror(archive));
    // One byte more shows a false size, without unpacking the rest. The read that finds the end checks the CRC.
    QByteArray bytes(entry.size + 1, Qt::Uninitialized);
    qint64 size = 0;
    for (zip_int64_t count = 1; count > 0 && size < bytes.size(); size += count) {
        count = zip_fread(source.get(), bytes.data() + size, static_cast<zip_uint64_t>(bytes.size() - size));
        if (count < 0) return refuse(damaged, zip_file_strerror(source.get()));
    }
    if (size != entry.size) return refuse(damaged, Files::tr("it has another size than the zip file says"));
    QFile file(folder.filePath(entry.name));
    folder.mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered) || file.write(bytes.constData(), size) != size)
        return refuse(unwritable, file.errorString());
    return {};
}

bool addToArchive(zip_t* archive, const NamedBytes& file) {
    constexpr zip_uint16_t kFirstDosDay = 0x21;  // 1 January 1980.
    constexpr zip_uint32_t kUsualEffort = 6;
    zip_source_t* source =
        zip_source_buffer(archive, file.bytes.constData(), static_cast<zip_uint64_t>(file.bytes.size()), 0);
    const zip_int64_t added = zip_file_add(archive, file.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    return zip_file_set_dostime(archive, index, 0, kFirstDosDay, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kPlainFileMode) == 0 &&
           zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, kUsualEffort) == 0;
}

}  // namespace

bool isZipFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return false;  // A pipe can be read only once.
    const QByteArray head = file.read(64);
    return head.startsWith("PK\3\4") || head.startsWith("PK\5\6") ||
           (path.endsWith(".zip", Qt::CaseInsensitive) && head.contains('\0'));
}

Result<void> checkPackSize(qint64 files, qint64 bytes) {
    if (files > kMaxPackFiles)
        return refusal(Files::tr("the pack has more than the limit of %1 files").arg(kMaxPackFiles));
    if (bytes <= kMaxPackBytes) return {};
    return refusal(Files::tr("the pack's files are larger than the limit of %1 MiB").arg(kMaxPackBytes >> 20U));
}

Result<QByteArray> zipOf(const std::vector<NamedBytes>& files) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) return refusal(Files::tr("there is too little memory for the zip file"));
    zip_source_keep(memory.get());  // The archive gives up its share when it closes.
    if (!std::ranges::all_of(files, [&](const NamedBytes& file) { return addToArchive(archive, file); }) ||
        zip_close(archive) != 0) {
        const Archive failed(archive, zip_discard);
        return refusal(Files::tr("the zip file cannot be made: %1").arg(zip_strerror(archive)));
    }
    zip_stat_t stat;
    zip_source_stat(memory.get(), &stat);
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), stat.size);
    zip_source_close(memory.get());
    return bytes;
}

Result<QStringList> unzip(const QString& path, const QString& folder, const std::stop_token& stop) {
    constexpr qint64 kRoomForNames = qint64{32} << 20U;
    if (const Result<void> fits = checkPackSize(0, QFileInfo(path).size() - kRoomForNames); !fits)
        return failure(fits.error());
    const Result<Archive> archive = openArchive(path);
    if (!archive) return failure(archive.error());
    const Result<std::vector<ZipEntry>> entries = entriesOf(archive->get());
    if (!entries) return failure(entries.error());
    QStringList names;
    for (const ZipEntry& entry : *entries) {
        if (stop.stop_requested()) return refusal(Files::tr("the unpacking was cancelled"));
        if (const Result<void> done = extract(archive->get(), entry, folder); !done) return failure(done.error());
        names << entry.name;
    }
    return names;
}

}  // namespace mazewright
