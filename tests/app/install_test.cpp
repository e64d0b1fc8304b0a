#include <QDir>
#include <QJsonDocument>
#include <QMimeDatabase>
#include <QStandardPaths>

#include "tests/support/markdown.h"
#include "tests/support/program.h"

namespace mazewright::test {
namespace {

/// A variable of the build that made these tests.
QString buildSetting(const QString& name) {
    const QString cache = contentOf(QCoreApplication::applicationDirPath() + "/CMakeCache.txt");
    return QRegularExpression('\n' + name + ":[A-Z]+=(.*)").match(cache).captured(1);
}

/// Empty when it worked, and else all that it said.
QString failureOfCmake(const QStringList& arguments) {
    const Outcome outcome = runProgram(buildSetting("CMAKE_COMMAND"), arguments);
    return outcome.status == 0 ? QString() : "cmake " + arguments.join(' ') + '\n' + outcome.out + outcome.err;
}

}  // namespace

#define VERIFY_CMAKE(...)                                      \
    do {                                                       \
        const QString failure = failureOfCmake({__VA_ARGS__}); \
        QVERIFY2(failure.isEmpty(), qPrintable(failure));      \
    } while (false)

class InstallTest : public QObject {
    Q_OBJECT

    const QString build_ = QCoreApplication::applicationDirPath();

private slots:
    void theInstalledProgramBringsItsPagesAndSamples() {
        const ScratchFolder prefix;
        VERIFY_CMAKE("--install", build_, "--component", "program", "--prefix", prefix.path());
        const QString program = prefix.filePath("bin/mazewright");
        const QString sample = prefix.filePath("share/doc/mazewright/resources/samples/courtyard.yaml");
        QCOMPARE(runProgram(program, {"convert", sample, prefix.filePath("copy.yaml")}).status, 0);
        QVERIFY(QFile::exists(prefix.filePath("share/doc/mazewright/docs/level-format.md")));

        const QString entry = contentOf(prefix.filePath("share/applications/mazewright.desktop"));
        const auto named = [&](const QString& key) {
            return QRegularExpression('\n' + key + R"(=(\S+))").match(entry).captured(1);
        };
        QCOMPARE(prefix.filePath("bin/" + named("Exec")), program);
        QVERIFY(QFile::exists(prefix.filePath("share/icons/hicolor/scalable/apps/" + named("Icon") + ".svg")));

        const QString page = runProgram("gzip", {"-dc", prefix.filePath("share/man/man1/mazewright.1.gz")}).out;
        QStringList usages =
            runProgram(program, {"--help"}).out.split("\n  ").filter(QRegularExpression("^mazewright [a-z]"));
        QVERIFY(usages.size() >= 7);
        for (QString& usage : usages) QVERIFY2(page.contains(usage.replace("-", "\\-")), qPrintable(usage));
    }

    void theDesktopOffersItForItsOwnFilesOnly() {
        for (const char* tool : {"desktop-file-validate", "update-mime-database", "gio", "zip"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty()) QSKIP(qPrintable(QString(tool) + " is not installed"));
        }
        const ScratchFolder folder;
        VERIFY_CMAKE("--install", build_, "--component", "program", "--prefix", folder.path());
        const QString entry = folder.filePath("share/applications/mazewright.desktop");
        const Outcome validated = runProgram("desktop-file-validate", {entry});
        QVERIFY2(validated.status == 0 && validated.out.isEmpty(), qPrintable(validated.out));
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.filePath("share")));
        const Outcome updated = runProgram("update-mime-database", {folder.filePath("share/mime")});
        QVERIFY2(updated.status == 0 && updated.err.isEmpty(), qPrintable(updated.err));

        const auto zipped = [&](const QString& name, const QStringList& files) {
            runProgram("zip", QStringList{"-j", folder.filePath(name)} + files);
            return folder.filePath(name);
        };
        const QString level = sourcePath("resources/samples/courtyard.yaml");
        const QString list = folder.write("mazewright-pack.yaml", "levels: [courtyard.yaml]\n");
        QCOMPARE(runMazewright({"convert", level, folder.filePath("level.json")}).status, 0);
        const QStringList own{level,
                              folder.write("bare.yml", "mazewright: 2\n"),
                              folder.filePath("level.json"),
                              zipped("pack.zip", {list, level}),
                              folder.write("cave.tmx", "<map/>"),
                              folder.write("cave.tmj", "{}"),
                              folder.write("world.ldtk", "{}"),
                              folder.write("arena.map", "type octile\nheight 1\nwidth 1\nmap\n.\n")};
        const QStringList others{sourcePath("tests/fixtures/every_key.run.yaml"),
                                 folder.write("compose.yaml", "services:\n  mazewright:\n    image: x\n"),
                                 folder.write("package.json", R"({"dependencies": {"mazewright": "1"}})"),
                                 zipped("other.zip", {level}), folder.write("linker.map", "Memory map\n")};

        const QStringList offered =
            QRegularExpression("\nMimeType=(.*)").match(contentOf(entry)).captured(1).split(';');
        for (const QString& file : own + others) {
            const QString type =
                runProgram("gio", {"info", "-a", "standard::content-type", file}).out.section(' ', -1).trimmed();
            QVERIFY2(type.contains('/') && offered.contains(type) == own.contains(file),
                     qPrintable(file + ": " + type));
        }
        for (const QString& file : others) {
            const QString type = QMimeDatabase().mimeTypeForFile(file).name();
            QVERIFY2(!offered.contains(type), qPrintable(file + ": " + type));
        }
    }

    void theDocumentedGameGetsTheHashOfSimulate() {
        const ScratchFolder folder;
        VERIFY_CMAKE("--install", build_, "--component", "library", "--prefix", folder.filePath("staged"));
        // Nothing may point to the place where it was installed.
        const QString prefix = folder.filePath("moved");
        QVERIFY(QDir().rename(folder.filePath("staged"), prefix));
        QCOMPARE(QDir(prefix + "/include/mazewright").entryList(QDir::Files), QStringList{"embed.h"});

        folder.write("CMakeLists.txt", codeBlocks("docs/embedding.md", "cmake").at(0).text.toUtf8());
        folder.write("replay.cpp", codeBlocks("docs/embedding.md", "cpp").at(0).text.toUtf8());
        // A sanitized library needs a sanitized program.
        const QString flags = buildSetting("CMAKE_CXX_FLAGS_" + buildSetting("CMAKE_BUILD_TYPE").toUpper());
        VERIFY_CMAKE("-S", folder.path(), "-B", folder.filePath("game"), "-G", buildSetting("CMAKE_GENERATOR"),
                     "-DCMAKE_PREFIX_PATH=" + prefix, "-DCMAKE_CXX_COMPILER=" + buildSetting("CMAKE_CXX_COMPILER"),
                     "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror -fno-exceptions -fno-rtti " + flags);
        VERIFY_CMAKE("--build", folder.filePath("game"));
        const QString game = folder.filePath("game/replay");
#ifdef Q_OS_LINUX
        const QString libraries = runProgram("ldd", {game}).out;
        QVERIFY2(libraries.contains(prefix) && !libraries.contains("libQt"), qPrintable(libraries));
#endif

        const QString showcase = sourcePath("resources/samples/courtyard.yaml");
        const QString exported = folder.filePath("courtyard.json");
        const QString proof = folder.filePath("courtyard.run.yaml");
        QCOMPARE(runMazewright({"convert", showcase, exported}).status, 0);
        QCOMPARE(runMazewright({"check", showcase, "--time-limit", "500", "--save-run", proof}).status, 0);
        for (const QStringList& files :
             {QStringList{sourcePath("tests/fixtures/every_key.yaml"), sourcePath("tests/fixtures/every_key.run.yaml")},
              QStringList{exported, proof}}) {
            const Outcome simulated = runMazewright(QStringList{"simulate", "--expect-win"} + files);
            QCOMPARE(simulated.status, 0);
            const QString hash = QJsonDocument::fromJson(simulated.out.toUtf8())["hash"].toString();
            const Outcome played = runProgram(game, files);
            QVERIFY2(played.status == 0 && played.out.endsWith("\nhash " + hash + '\n'),
                     qPrintable(simulated.out + played.out + played.err));
        }
    }
};

REGISTER_SUITE(InstallTest);

}  // namespace mazewright::test

#include "install_test.moc"
