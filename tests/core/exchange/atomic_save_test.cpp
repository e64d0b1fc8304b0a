#include <csignal>

#include <QDir>

#include <sys/resource.h>
#include <sys/wait.h>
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
        const Result<void> saved = saveLevel(path, emptyLevel(4, 4));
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

/// Root may write anywhere.
void becomeOrdinaryUser() {
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(0);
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
        QVERIFY(saveLevel(path, emptyLevel(4, 4)) && openLevel(path));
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

    void keepsLinksAndPermissions() {
        const ScratchFolder folder;
        const QString path = folder.write("level.yaml", "old");
        const QString link = folder.filePath("link.yaml");
        QVERIFY(QFile::link(path, link) && QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(saveLevel(link, emptyLevel(4, 4)));
        QVERIFY(QFileInfo(link).isSymLink() && openLevel(path));
        QCOMPARE(QFile::permissions(path), before);
    }
};

REGISTER_SUITE(AtomicSaveTest);

}  // namespace mazewright::test

#include "atomic_save_test.moc"
