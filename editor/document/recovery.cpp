#include "editor/document/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/exchange/files.h"

namespace mazewright {
namespace {

constexpr const char* kLatest = ".recovery";
constexpr const char* kPrevious = ".previous";

}  // namespace

RecoverySlot::RecoverySlot(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0);  // Stale only when its process is gone.
}

// By the lock's text alone, a process under another host name would seem to run for ever. Qt also holds the system's
// lock on the file, which ends with its process, and removes the file only if that lock is free.
bool RecoverySlot::claim() {
    return lock_.isLocked() || lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock());
}

Result<void> RecoverySlot::write(const KeptWork& work) const {
    const QString incoming = stem_ + ".incoming";
    if (Result<void> written = writeFile(incoming, recoveryBytes(work)); !written) return written;
    if (QFile::exists(stem_ + kLatest)) QFile::remove(stem_ + kPrevious);
    QFile::rename(stem_ + kLatest, stem_ + kPrevious);
    QFile file(incoming);
    if (!file.rename(stem_ + kLatest)) return failure(file.errorString().toStdString());
    return {};
}

Result<KeptWork> RecoverySlot::read() const {
    Result<KeptWork> latest = readFile(stem_ + kLatest).and_then(readRecovery);
    if (latest) return latest;
    Result<KeptWork> previous = readFile(stem_ + kPrevious).and_then(readRecovery);
    return previous ? previous : latest;
}

void RecoverySlot::discard() const {
    for (const char* ending : {kPrevious, kLatest}) QFile::remove(stem_ + ending);
}

QString RecoverySlot::setAside() const {
    for (const char* ending : {kPrevious, kLatest}) QFile::rename(stem_ + ending, stem_ + ending + ".damaged");
    return stem_ + kLatest + ".damaged";
}

Recovery::Recovery(Document& document) : document_(document) {
    constexpr int kDelay = 1500;  // Milliseconds from the first edit that is not yet kept.
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keep);
    const auto follow = [this] {
        if (!document_.isModified()) giveUp();
        if (document_.isModified() && !delay_.isActive()) delay_.start(kDelay);
    };
    connect(&document, &Document::fileChanged, this, follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, follow);
}

Recovery::~Recovery() {
    if (delay_.isActive()) keep();
    writer_.waitForDone();
}

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::vector<std::shared_ptr<RecoverySlot>> Recovery::leftBehind() {
    QStringList stems;
    const QStringList patterns{QString("*") + kLatest, QString("*") + kPrevious};
    for (const QFileInfo& file : QDir(folder()).entryInfoList(patterns, QDir::Files, QDir::Time)) {
        stems << file.dir().filePath(file.completeBaseName());
    }
    stems.removeDuplicates();
    std::vector<std::shared_ptr<RecoverySlot>> found;
    for (const QString& stem : stems) {
        if (auto slot = std::make_shared<RecoverySlot>(stem); slot->claim()) found.push_back(std::move(slot));
    }
    return found;
}

void Recovery::resume(std::shared_ptr<RecoverySlot> slot, const KeptWork& work) {
    document_.reset(work.contents, work.origin);
    document_.markDiffering(work.origin.fingerprint);
    slot_ = std::move(slot);
}

void Recovery::giveUp() {
    delay_.stop();
    if (slot_) writer_.start([slot = std::exchange(slot_, {})] { slot->discard(); });
}

void Recovery::keep() {
    if (!slot_) slot_ = std::make_shared<RecoverySlot>(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128));
    if (!QDir().mkpath(folder()) || !slot_->claim()) return emit failed(tr("%1 cannot be written").arg(folder()));
    KeptWork work{document_.contents(), document_.origin(), document_.displayName(), QDateTime::currentDateTime()};
    writer_.start([this, slot = slot_, work = std::move(work)] {
        if (const Result<void> written = slot->write(work); !written) {
            emit failed(QString::fromStdString(written.error().text()));
        }
    });
}

}  // namespace mazewright
