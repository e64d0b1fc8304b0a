#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class MakingCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private slots:
    void generateWritesTheSameFileForTheSameCall() {
        const auto generated = [&](const char* seed) {
            const QString path = folder_.filePath("maze.json");
            const Outcome outcome =
                runMazewright({"generate", "Prim", "--size", "9x4", "--seed", seed, "--targets", "3", "-o", path});
            return outcome.status == 0 && outcome.err.isEmpty() ? contentOf(path) : QByteArray();
        };
        const QByteArray first = generated("18446744073709551615");
        const QJsonDocument level = QJsonDocument::fromJson(first);
        QCOMPARE(level["maze"]["size"].toVariant(), QVariant(QVariantList{9, 4}));
        QCOMPARE(level["targets"].toVariant().toList().size(), 3);
        QCOMPARE(generated("18446744073709551615"), first);
        QVERIFY(QJsonDocument::fromJson(generated("2"))["maze"]["walls"] != level["maze"]["walls"]);
    }

    void bakePrintsTheLayoutOfItsSheet() {
        const QString model = folder_.write("sail.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n");
        const QString sheet = folder_.filePath("sail.png");
        const Outcome outcome =
            runMazewright({"bake", model, "-o", sheet, "--frames", "6", "--columns", "2", "--size", "40"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(QJsonDocument::fromJson(outcome.out.toUtf8()).object(),
                 (QJsonObject{{"image", sheet}, {"frames", 6}, {"columns", 2}}));
        constexpr int kHeightInPng = 20;  // Bytes into the file.
        QCOMPARE(qFromBigEndian<qint32>(contentOf(sheet).sliced(kHeightInPng).constData()), 3 * 40);
    }

    void refusesBadCalls_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no output") << "generate prim"
                                   << "-o OUT";
        QTest::newRow("kind") << "generate spiral -o OUT.yaml"
                              << "wilson";
        QTest::newRow("size") << "generate prim --size 12 -o OUT.yaml"
                              << "such as 20x15";
        QTest::newRow("seed") << "generate prim --seed -1 -o OUT.yaml"
                              << "--seed";
        QTest::newRow("braid") << "generate prim --braid 0,5 -o OUT.yaml"
                               << "such as 0.25";
        QTest::newRow("targets") << "generate prim --targets -2 -o OUT.yaml"
                                 << "not -2";
        QTest::newRow("no model") << "bake OUT.glb -o OUT.png"
                                  << "no such file";
        QTest::newRow("frames") << "bake OUT.glb -o OUT.png --frames many"
                                << "--frames";
        QTest::newRow("ending") << "bake OUT.glb -o OUT.jpg"
                                << ".png";
    }

    void refusesBadCalls() {
        QFETCH(QString, call);
        QFETCH(QString, cause);
        const Outcome outcome = runMazewright(call.split(' ').replaceInStrings("OUT", folder_.filePath("out")));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QVERIFY(QDir(folder_.path()).entryList({"out.*"}).empty());
    }
};

REGISTER_SUITE(MakingCommandsTest);

}  // namespace mazewright::test

#include "making_commands_test.moc"
