#include <set>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "core/sim/replay.h"
#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class SamplesTest : public QObject {
    Q_OBJECT

    /// The limit is far beyond any need, so that a slow machine gives the same verdict.
    static Outcome check(const QString& sample, const QStringList& options = {}) {
        return runMazewright(QStringList{"check", sample, "--json", "--time-limit", "500"} + options);
    }

private slots:
    void everySampleIsProvedWithoutAWarning() {
        const QFileInfoList samples = QDir(sourcePath("resources/samples")).entryInfoList({"*.yaml"});
        QVERIFY(!samples.empty());
        for (const QFileInfo& sample : samples) {
            const Outcome outcome = check(sample.filePath());
            const QJsonDocument report = QJsonDocument::fromJson(outcome.out.toUtf8());
            QVERIFY2(report["verdict"] == "proved" && outcome.err.isEmpty(), qPrintable(outcome.out + outcome.err));
            // No reason is known for The Foundry, whose chasers must be shot beside lava.
            QVERIFY2(report["soft_lock"] == "none" || sample.baseName() == "foundry", qPrintable(outcome.out));
            for (const QJsonValue problem : report["problems"].toArray()) {
                QVERIFY2(problem["severity"] == "info", qPrintable(outcome.out));
            }
        }
    }

    void theCourtyardShowsEveryMechanic() {
        const ScratchFolder folder;
        const QString courtyard = sourcePath("resources/samples/courtyard.yaml");
        QCOMPARE(check(courtyard, {"--save-run", folder.filePath("run")}).status, 0);
        const Level level = readLevelYaml(contentOf(courtyard).toStdString(), "/").value().level;
        Warnings warnings;
        const Run run = readRunYaml(contentOf(folder.filePath("run")).toStdString(), level, warnings).value();

        std::set<std::string> materials;
        for (const auto& [letter, style] : level.maze.legend) materials.insert(level.maze.materialOf(letter));
        QVERIFY(materials.size() >= 6 && !level.sprites->empty());
        QVERIFY(std::ranges::any_of(*level.targets, [](const Target& each) { return !each.patrol.path.empty(); }));

        bool opensADoor = false;
        bool lobs = false;
        std::set<std::int64_t> dropping;
        const State end =
            playRun(CollisionWorld(level), run, [&](const State& state, const Input&, const auto& events) {
                for (const Event& event : events) {
                    opensADoor |= event.type == EventType::DoorOpen;
                    lobs |= event.type == EventType::TargetDown && dropping.contains(event.shot);
                }
                for (const Shot& shot : state.shots) {
                    // On its way down, from well above the head that it started at.
                    if (shot.direction.y < 0 && shot.position.y > level.player.height + 0.5) dropping.insert(shot.id);
                }
            });
        QVERIFY(end.wonAt);
        QVERIFY(opensADoor);
        QVERIFY(lobs);
    }
};

REGISTER_SUITE(SamplesTest);

}  // namespace mazewright::test

#include "samples_test.moc"
