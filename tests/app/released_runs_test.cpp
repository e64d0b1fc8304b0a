// Each folder of fixtures/released_runs has a sample as the first release had it, that release's proof, and a run that
// wanders into walls with every camera. The traces are some of the lines that the release's `simulate --trace` printed.

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// Later releases may add keys. The tolerance allows for the fixtures' rounding and for another maths library.
bool agrees(const QJsonValue& now, const QJsonValue& released) {
    if (released.isDouble()) return now.isDouble() && std::abs(now.toDouble() - released.toDouble()) < 1e-6;
    if (released.isArray())
        return now.isArray() && std::ranges::equal(now.toArray().toVariantList(), released.toArray().toVariantList(),
                                                   agrees, QJsonValue::fromVariant, QJsonValue::fromVariant);
    if (!released.isObject()) return now == released;
    return std::ranges::all_of(released.toObject().keys(),
                               [&](const QString& key) { return agrees(now[key], released[key]); });
}

/// The release's cameras faced the player or folded into the head at walls. At these ticks of a wander a camera is at
/// a wall, comes from one or dodges the body, so its pose is not the release's. All else is, and all of every proof.
bool hasMendedCamera(const QString& sample, int tick) {
    static const QMap<QString, QList<int>> ticks{{"city-drive", {280, 420, 700}},
                                                 {"courtyard", {179, 358, 716, 895, 1074}},
                                                 {"dish-yard", {292, 876, 1022}},
                                                 {"maze-walk", {145, 290, 725, 870}},
                                                 {"race-course", {129, 258, 645, 774, 903}},
                                                 {"shooting-range", {142, 426, 710, 852}}};
    return ticks[sample].contains(tick);
}

}  // namespace

class ReleasedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void aRunPlaysAsItDid_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("run");
        const QDir all(sourcePath("tests/fixtures/released_runs"));
        const QStringList samples = all.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(samples.size(), 6);
        for (const QString& sample : samples) {
            for (const char* run : {"proof", "wander"})
                QTest::addRow("%s %s", qPrintable(sample), run) << all.filePath(sample + '/') << run;
        }
    }
    void aRunPlaysAsItDid() {
        QFETCH(QString, folder);
        QFETCH(QString, run);
        const Outcome outcome =
            runMazewright({"simulate", folder + "level.yaml", folder + run + ".run.yaml", "--trace"});
        QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(outcome.err));
        const QByteArrayList lines = outcome.out.toUtf8().trimmed().split('\n');
        const QByteArrayList pinned = contentOf(folder + run + ".trace.jsonl").trimmed().split('\n');
        QVERIFY(pinned.size() > 1);
        for (const QByteArray& then : pinned) {
            QJsonObject released = QJsonDocument::fromJson(then).object();
            if (run == "wander" && hasMendedCamera(QDir(folder).dirName(), released.value("tick").toInt()))
                released["camera"] = QJsonObject{{"rig", released.value("camera")["rig"]}};
            const QByteArray now =
                released.contains("tick") ? lines.value(released.value("tick").toInt() - 1) : lines.back();
            QVERIFY2(!released.empty() && agrees(QJsonDocument::fromJson(now).object(), released),
                     QByteArray(now + " was " + then));
        }
    }
};

REGISTER_SUITE(ReleasedRunsTest);

}  // namespace mazewright::test

#include "released_runs_test.moc"
