#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/zips.h"

namespace mazewright::test {

class PackCommandTest : public QObject {
    Q_OBJECT

    static QStringList fieldOfEach(const QString& lines, const char* field) {
        QStringList values;
        for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
            values << QJsonDocument::fromJson(line.toUtf8()).object().value(field).toString();
        return values;
    }

private slots:
    void packAndCheckGiveEachVerdictInOrder() {
        const ScratchFolder folder;
        const QString open = folder.write("open.txt", "#####\n#S.E#\n#####\n");
        const QString shut = folder.write("closed.txt", "#####\n#S#E#\n#####\n");
        const QString zip = folder.filePath("game.zip");
        const Outcome packed = runMazewright({"pack", open, shut, "-o", zip});
        QCOMPARE(packed.status, 1);
        QVERIFY2(packed.out.contains(open + ": proved") && packed.out.contains(shut + ": impossible"),
                 qPrintable(packed.out));
        const Outcome checked = runMazewright({"check", "--json", zip});
        QCOMPARE(checked.status, 1);
        QCOMPARE(fieldOfEach(checked.out, "file"), (QStringList{zip + "/01-open.yaml", zip + "/02-closed.yaml"}));
        QCOMPARE(fieldOfEach(checked.out, "verdict"), (QStringList{"proved", "impossible"}));

        const QByteArray before = contentOf(zip);
        QCOMPARE(runMazewright({"pack", open, folder.filePath("gone.yaml"), "-o", zip}).status, 2);
        QCOMPARE(contentOf(zip), before);
        QCOMPARE(runMazewright({"pack", zip, open, "-o", zip}).status, 2);
        QCOMPARE(runMazewright({"pack", open, "-o", shut}).status, 2);
        QVERIFY(runMazewright({"convert", zip, folder.filePath("a.yaml")}).err.contains("this is a zip file"));
    }

    void messagesNameThePackAndNothingIsLeftBehind() {
        const ScratchFolder folder;
        const ScratchFolder temporary;
        const QString zip = folder.filePath("game.zip");
        QVERIFY(makeZip(zip,
                        "z.writestr('1.yaml', level(more='exits: 7'))\n"
                        "z.writestr('2.yaml', level(more='materials: {a: {texture: gone.png}}'))"));
        QProcessEnvironment environment = withoutDisplay();
        environment.insert("TMPDIR", temporary.path());
        // As a killed program leaves it: the lock names a process that has ended.
        QVERIFY(QDir(temporary.path()).mkdir("old.mazewright-unpacked"));
        temporary.write("old.mazewright-unpacked/.mazewright-lock",
                        runPython("import os; print(os.getpid())", {}).out.toUtf8() + "python3\n\n");
        const Outcome checked = runMazewright({"check", zip}, environment);
        QCOMPARE(checked.status, 2);
        QVERIFY2(
            checked.err.contains(zip + "/1.yaml:5:8: error") && checked.out.contains("missing: " + zip + "/gone.png"),
            qPrintable(checked.err + checked.out));
        QVERIFY(!(checked.err + checked.out).contains(temporary.path()));
        QVERIFY(QDir(temporary.path()).isEmpty());
    }

    void theShowcasePackHoldsItsSamples() {
        const ScratchFolder folder;
        const QDir samples(sourcePath("resources/samples"));
        const QStringList levels = samples.entryList({"showcase-*.yaml"});
        const QStringList names = unzipped(sourcePath("resources/showcase.zip"), folder.path());
        QCOMPARE(levels.size(), 3);
        QCOMPARE(names.size(), 4);
        for (qsizetype index = 0; index < 3; ++index)
            QVERIFY2(contentOf(folder.filePath(names[index + 1])) == contentOf(samples.filePath(levels[index])),
                     "Run scripts/regenerate");
    }
};

REGISTER_SUITE(PackCommandTest);

}  // namespace mazewright::test

#include "pack_command_test.moc"
