#include "core/exchange/pack/private_folder.h"

#include <QDir>

#include "core/exchange/paths.h"
#include "core/format/pack_folder.h"

namespace mazewright {
namespace {

constexpr const char* kLockName = ".mazewright-lock";

QString endingOfPrivateFolder() { return QString::fromUtf8(kPackFolderEnding.data()); }

}  // namespace

PrivateFolder::PrivateFolder()
    : QTemporaryDir(QDir(realPath(QDir::tempPath())).filePath("XXXXXX" + endingOfPrivateFolder())),
      lock_(QDir(path()).filePath(kLockName)) {
    if (!isValid() || !lock_.tryLock(0)) return;
    const QFileInfo own(path());
    for (const QFileInfo& other :
         own.dir().entryInfoList({'*' + endingOfPrivateFolder()}, QDir::Dirs | QDir::NoSymLinks)) {
        QDir folder(other.filePath());
        // One without a lock is just being made.
        if (other == own || other.ownerId() != own.ownerId() || !folder.exists(kLockName)) continue;
        QLockFile lock(folder.filePath(kLockName));
        lock.setStaleLockTime(0);  // Only the end of its program frees it, however old it is.
        if (!lock.tryLock(0)) continue;
        lock.unlock();
        folder.removeRecursively();
    }
}

}  // namespace mazewright
