#include "core/exchange/ownership.h"

#include <QFileInfo>

#include "core/exchange/messages.h"
#include "core/exchange/paths.h"

#ifdef Q_OS_LINUX
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

namespace mazewright {

#ifdef Q_OS_LINUX

void copyOwnership(const QString& path, int handle) {
    const QByteArray name = QFile::encodeName(path);
    struct stat old {};
    if (stat(name.constData(), &old) != 0) return;
    // Only root may give a file away. Anyone may give it a group of their own.
    constexpr auto kSameOwner = static_cast<uid_t>(-1);
    if (fchown(handle, old.st_uid, old.st_gid) != 0) std::ignore = fchown(handle, kSameOwner, old.st_gid);

    QByteArray keys(XATTR_LIST_MAX, '\0');
    keys.resize(std::max<ssize_t>(listxattr(name.constData(), keys.data(), XATTR_LIST_MAX), 0));
    std::vector<char> value(XATTR_SIZE_MAX);
    for (const QByteArray& key : keys.split('\0')) {
        const ssize_t size = getxattr(name.constData(), key.constData(), value.data(), value.size());
        if (size >= 0) fsetxattr(handle, key.constData(), value.data(), static_cast<std::size_t>(size), 0);
    }
}

Warnings lossesOfReplacing(const QString& path) {
    struct stat old {};
    struct stat folder {};
    if (stat(QFile::encodeName(path).constData(), &old) != 0 || !S_ISREG(old.st_mode) ||
        stat(folderHolding(path).c_str(), &folder) != 0) {
        return {};
    }
    const bool folderGivesGroup = (folder.st_mode & S_ISGID) != 0 && folder.st_gid == old.st_gid;
    const bool keepsGroup =
        geteuid() == 0 || getegid() == old.st_gid || group_member(old.st_gid) != 0 || folderGivesGroup;
    const bool groupHasMoreRights = ((old.st_mode >> 3U) & ~old.st_mode & S_IRWXO) != 0;
    Warnings losses;
    if (!keepsGroup && groupHasMoreRights) {
        const QString group = QFileInfo(path).group();
        losses.push_back(diagnostic(Files::tr("its group, %1, since you are not a member")
                                        .arg(group.isEmpty() ? QString::number(old.st_gid) : group)));
    }
    if (old.st_nlink > 1) losses.push_back(diagnostic(Files::tr("its hard links, which will keep the old content")));
    return losses;
}

#else

void copyOwnership(const QString& /*path*/, int /*handle*/) {}

Warnings lossesOfReplacing(const QString& /*path*/) { return {}; }

#endif

}  // namespace mazewright
