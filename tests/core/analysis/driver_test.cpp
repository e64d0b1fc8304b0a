#include "core/analysis/solver/driver.h"

#include "core/base/random.h"
#include "core/generate/generate.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class DriverTest : public QObject {
    Q_OBJECT

private slots:
    /// A destination with a test of its own makes the search play every manoeuvre at once.
    void puttingManoeuvresOffFindsTheSameDrive() {
        Random random(1);
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Level level = generateLevel({seed % 2 == 0 ? "backtracker" : "rooms", 8, 8, seed, 0, 0}).value();
            level.player.mover = std::array{Mover::Car, Mover::Racer, Mover::Drift}[seed % 3];
            const Budget budget;
            const CollisionWorld world(level);
            const analysis::Survey survey(world, analysis::Fit::Safe, budget);
            const std::optional<analysis::Spot> spot =
                analysis::Reach(survey).nearestTo(level.maze.centreOf({4 + random.below(4), random.below(8)}), 20);
            QVERIFY(spot);
            const analysis::Destination plain{spot.value_or(analysis::Spot{}), 0.7};
            analysis::Destination tested = plain;
            tested.takes = [&](Vec3 feet) { return distance(onFloor(feet), plain.spot.at) <= plain.within; };
            const auto steps = planDrive(survey, survey.start, plain);
            QVERIFY(steps && steps == planDrive(survey, survey.start, tested));
        }
    }
};

REGISTER_SUITE(DriverTest);

}  // namespace mazewright::test

#include "driver_test.moc"
