#include "core/exchange/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright {
namespace {

QByteArray fullLevel() { return test::contentOf(test::sourcePath("tests/core/exchange/full_level.yaml")); }

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesFileLineAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << QByteArray() << 1 << "empty";
        QTest::newRow("only a BOM and spaces") << QByteArray("\xef\xbb\xbf \r\n") << 1 << "empty";
        QTest::newRow("binary") << QByteArray("\177ELF\n\0\1", 7) << 2 << "binary";
        QTest::newRow("prose") << QByteArray("Dear diary,\nno maze today.\n") << 1 << "neither";
        QTest::newRow("bad value") << fullLevel().replace("facing: 90", "facing: east") << 5 << "facing";
    }

    void namesFileLineAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, line);
        QFETCH(QString, words);
        const test::ScratchFolder folder;
        const QString path = folder.write("bad.txt", bytes);
        const auto read = openLevel(path);
        QVERIFY(!read);
        QCOMPARE(read.error().file, path.toStdString());
        QCOMPARE(read.error().line, line);
        QVERIFY2(QString::fromStdString(read.error().message).contains(words), read.error().message.c_str());
    }

    void refusesWhatIsNoUsableFile() {
        const test::ScratchFolder folder;
        QVERIFY(QFile::resize(folder.write("huge", ""), (64 << 20) + 1));
        for (const auto& [name, words] : {std::pair{"gone", "no such file"}, {".", "a folder"}, {"huge", "64 MiB"}}) {
            const auto read = openLevel(folder.filePath(name));
            QVERIFY(!read);
            QVERIFY2(QString::fromStdString(read.error().text()).contains(words), read.error().message.c_str());
        }
    }

    void doesNotTakeABrokenLevelForLineArt() {
        const test::ScratchFolder folder;
        QVERIFY(!openLevel(folder.write("level.yaml", fullLevel().replace("mazewright: 1\n", ""))));
        const QString halfAnEmoji = QString(fullLevel()) + "# " + QChar(0xd83d) + "\n";
        const auto damaged = openLevel(folder.write(
            "level.yaml", QByteArray(reinterpret_cast<const char*>(halfAnEmoji.utf16()), 2 * halfAnEmoji.size())));
        QVERIFY(!damaged);
        QVERIFY(QString::fromStdString(damaged.error().message).contains("damaged UTF-16"));
    }

    void knowsALevelWhoseValuesHaveTagsAndAnchors() {
        const test::ScratchFolder folder;
        const auto plain = openLevel(folder.write("plain", fullLevel()));
        const auto marked = openLevel(folder.write(
            "marked", fullLevel().replace("mazewright: 1", "mazewright: !!int 1").replace(": |", ": &picture |")));
        QVERIFY(plain && marked);
        QVERIFY(marked->level == plain->level);
    }

    void choosesTheExportByItsEnding() {
        const test::ScratchFolder folder;
        const auto read = openLevel(folder.write("level", fullLevel()));
        if (!read) QFAIL(read.error().text().c_str());
        QCOMPARE(contentFor(folder.filePath("copy.YML"), read->level, read->source.get()).value().bytes,
                 fullLevel().toStdString());
        QVERIFY(!exportLevel(folder.filePath("copy.doc"), read->level));
        QVERIFY(!QFile::exists(folder.filePath("copy.doc")));
        QVERIFY(!exportLevel(folder.filePath("nowhere/copy.yaml"), read->level));
    }

    void jsonFillsInEveryDefault() {
        const test::ScratchFolder folder;
        Level level = emptyLevel(2, 1);
        level.maze.cell = 3;
        level.maze.legend['L'].height = 1;
        level.targets.edit().emplace_back();
        level.doors.edit().emplace_back();
        QVERIFY(exportLevel(folder.filePath("level.json"), level));
        const QJsonDocument json = QJsonDocument::fromJson(test::contentOf(folder.filePath("level.json")));
        QCOMPARE(json["mazewright"], 1);
        QCOMPARE(json["player"]["eye_height"], 1.6);
        QCOMPARE(json["player"]["weapons"].toArray(), QJsonArray{"gun"});
        QCOMPARE(json["physics"]["tick_rate"], 60);
        QCOMPARE(json["movers"]["walk"]["speed"], 4);
        QCOMPARE(json["weapons"]["arrow"]["sticks"], true);
        QCOMPARE(json["targets"][0]["id"], "target-1");
        QCOMPARE(json["targets"][0]["elevation"], 1.5);
        QCOMPARE(json["targets"][0]["patrol"]["loop"], false);
        QCOMPARE(json["doors"][0]["width"], 3);
        QCOMPARE(json["maze"]["legend"]["L"]["material"], "brick");
        QCOMPARE(json["maze"]["size"].toArray(), (QJsonArray{2, 1}));
        QCOMPARE(json["maze"]["walls"], "+-+-+\n|   |\n+-+-+\n");
        QCOMPARE(json["maze"]["blocks"], "..\n");
    }

    void jsonKeepsCustomDataAndPaths() {
        const test::ScratchFolder folder;
        const auto read = openLevel(folder.write("level.yaml", fullLevel()));
        QVERIFY(read && QDir(folder.path()).mkdir("out"));
        QVERIFY(exportLevel(folder.filePath("out/level.json"), read->level));
        const QByteArray text = test::contentOf(folder.filePath("out/level.json"));
        QVERIFY(text.contains(": 1.10,") && text.contains(": 12345678901234567890123,"));
        const QJsonDocument json = QJsonDocument::fromJson(text);
        QCOMPARE(json["custom"]["code"], "012");
        QCOMPARE(json["custom"]["text"], "12");
        QCOMPARE(json["custom"]["list"].toArray(), (QJsonArray{true, QJsonValue(), QJsonObject{{"a.b", "x"}}}));
        QCOMPARE(json["materials"]["old.moss"]["texture"], "../art/moss.png");
        QCOMPARE(json["sheets"]["mast"]["image"], "dish");
    }

    void jsonOpensAsTheSameLevel() {
        const test::ScratchFolder folder;
        // JSON has no plain words, so the custom data here has them in quotes.
        const QByteArray yaml =
            fullLevel().replace("012,", "'012',").replace(": x}", ": 'x'}").replace("[next]", "['next']");
        const auto read = openLevel(folder.write("level.yaml", yaml));
        QVERIFY(read && exportLevel(folder.filePath("level.json"), read->level));
        const auto again = openLevel(folder.filePath("level.json"));
        if (!again) QFAIL(again.error().text().c_str());
        QVERIFY(again->level == read->level);
        QCOMPARE(again->warnings.size(), read->warnings.size());
    }
};

REGISTER_SUITE(FilesTest);

}  // namespace mazewright

#include "files_test.moc"
