#include <csignal>

#include <QDir>

#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

constexpr int kRefusedWithCause = 3;

/// Saves in a child process, so that what `prepare` does ends with it. Gives the status from waitpid().
int saveInChild(const QString& path, const char* cause, void (*prepare)()) {
    const pid_t child = fork();
    if (child == 0) {
        prepare();
        const Result<void> saved = exportLevel(path, emptyLevel(4, 4));
        const QString text = saved ? "" : QString::fromStdString(saved.error().text());
        const bool explains = text.startsWith(path) && text.contains(cause) && text.contains("old file is unchanged");
        _exit(explains ? kRefusedWithCause : 0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

void limitFilesTo16Bytes(void (*onReaching)(int)) {
    const rlimit tiny{16, 16};
    std::signal(SIGXFSZ, onReaching);
    setrlimit(RLIMIT_FSIZE, &tiny);
}

constexpr uid_t kNobody = 65534;
constexpr uid_t kColleague = 4001;
constexpr gid_t kTeam = 4002;

/// Root may write anywhere.
void becomeOrdinaryUser() {
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(0);
}

void joinGroup(gid_t group) {
    if (setgroups(1, &group) != 0 || setgid(kNobody) != 0) _exit(0);
    becomeOrdinaryUser();
}

/// A file that its group may write, in a folder that anyone may.
QString teamFile(const ScratchFolder& folder, uid_t owner) {
    QString path = folder.write("level.yaml", "old");
    if (chown(qPrintable(path), owner, kTeam) != 0 || chmod(qPrintable(path), 0664) != 0 ||
        chmod(qPrintable(folder.path()), 0777) != 0) {
        qFatal("Cannot give the file away");
    }
    return path;
}

/// The number of losses that a save by a member of a group would name.
int lossesForMemberOf(gid_t group, const QString& path) {
    const pid_t child = fork();
    if (child == 0) {
        joinGroup(group);
        _exit(static_cast<int>(contentFor(path, emptyLevel(4, 4), nullptr).value().losses.size()));
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WEXITSTATUS(status);
}

}  // namespace

class AtomicSaveTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheOldFileWhenTheDiskFills() {
        const ScratchFolder folder;
        const QString path = folder.write("level.yaml", "old");
        const int status = saveInChild(path, "too large", [] { limitFilesTo16Bytes(SIG_IGN); });
        QCOMPARE(WEXITSTATUS(status), kRefusedWithCause);
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"level.yaml"});
    }

    void keepsTheOldFileWhenKilledHalfWay() {
        const ScratchFolder folder;
        const QString path = folder.write("level.yaml", "old");
        const int status = saveInChild(path, "", [] { limitFilesTo16Bytes([](int) { std::raise(SIGKILL); }); });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(contentOf(path), "old");
        QVERIFY(exportLevel(path, emptyLevel(4, 4)) && openLevel(path));
    }

    void keepsTheOldFileWhereItMayNotWrite() {
        using std::filesystem::perms;
        for (const auto& [ofFolder, ofFile] : {std::pair{0555, 0666}, {0777, 0444}}) {
            const ScratchFolder folder;
            const QString path = folder.write("level.yaml", "old");
            std::filesystem::permissions(path.toStdString(), static_cast<perms>(ofFile));
            std::filesystem::permissions(folder.path().toStdString(), static_cast<perms>(ofFolder));
            const int status = saveInChild(path, ofFile == 0666 ? "denied" : "not writable", becomeOrdinaryUser);
            std::filesystem::permissions(folder.path().toStdString(), perms::owner_all);
            QCOMPARE(WEXITSTATUS(status), kRefusedWithCause);
            QCOMPARE(contentOf(path), "old");
        }
    }

    void keepsTheGroupAndWhereItCanTheOwner() {
        if (geteuid() != 0) QSKIP("Only root can make another user's file");
        const ScratchFolder folder;
        const QString path = teamFile(folder, kColleague);
        QVERIFY(exportLevel(path, emptyLevel(2, 2)));
        QCOMPARE(QFileInfo(path).ownerId(), kColleague);
        QCOMPARE(QFileInfo(path).groupId(), kTeam);
        QCOMPARE(lossesForMemberOf(kTeam, path), 0);
        saveInChild(path, "", [] { joinGroup(kTeam); });
        QCOMPARE(openLevel(path).value().level.maze.columns(), 4);
        QCOMPARE(QFileInfo(path).groupId(), kTeam);
        QVERIFY(std::filesystem::status(path.toStdString()).permissions() == std::filesystem::perms{0664});
    }

    void saysWhenItCannotKeepTheGroup() {
        if (geteuid() != 0) QSKIP("Only root can make another user's file");
        const ScratchFolder folder;
        const QString path = teamFile(folder, kNobody);
        QCOMPARE(lossesForMemberOf(kNobody, path), 1);
        QCOMPARE(chmod(qPrintable(path), 0644), 0);
        QCOMPARE(lossesForMemberOf(kNobody, path), 0);
    }

    /// Access lists are stored as such attributes.
    void keepsExtendedAttributes() {
        const ScratchFolder folder;
        const QByteArray path = folder.write("level.yaml", "old").toLocal8Bit();
        if (setxattr(path, "user.tag", "red", 3, 0) != 0) QSKIP("This file system has no attributes");
        QVERIFY(exportLevel(path, emptyLevel(4, 4)));
        std::string tag(3, ' ');
        QCOMPARE(getxattr(path, "user.tag", tag.data(), tag.size()), 3);
        QCOMPARE(tag, "red");
    }

    void keepsLinksAndPermissions() {
        const ScratchFolder folder;
        const QString path = folder.write("level.yaml", "old");
        const QString link = folder.filePath("link.yaml");
        QVERIFY(QFile::link(path, link) && QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(exportLevel(link, emptyLevel(4, 4)));
        QVERIFY(QFileInfo(link).isSymLink() && openLevel(path));
        QCOMPARE(QFile::permissions(path), before);
    }
};

REGISTER_SUITE(AtomicSaveTest);

}  // namespace mazewright::test

#include "atomic_save_test.moc"
