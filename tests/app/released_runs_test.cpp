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
            const QJsonObject released = QJsonDocument::fromJson(then).object();
            const QByteArray now = released.contains("tick") ? lines.value(released["tick"].toInt() - 1) : lines.back();
            QVERIFY2(!released.empty() && agrees(QJsonDocument::fromJson(now).object(), released),
                     QByteArray(now + " was " + then));
        }
    }
};

REGISTER_SUITE(ReleasedRunsTest);

}  // namespace mazewright::test

#include "released_runs_test.moc"
