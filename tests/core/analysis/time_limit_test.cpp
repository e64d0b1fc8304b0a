#include "core/analysis/floor/floor_mesh.h"
#include "core/generate/generate.h"
#include "core/physics/clear_place.h"
#include "core/sim/simulation.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// A budget counts its steps, so none of this reads a clock.
class TimeLimitTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kMostStepsLate = 5000;

    static Level mazeFor(double radius) {
        Level level = generateLevel({"backtracker", 256, 256, 1, 0, 0}).value();
        level.player.radius = radius;
        return level;
    }

    /// Whether some long work gives up soon when its budget is already spent.
    static bool givesUp(const std::function<void(const Budget&)>& work) {
        const Budget spent(0);
        try {
            work(spent);
        } catch (const OutOfTime&) {
            return spent.stepsSpent() < kMostStepsLate;
        }
        return false;
    }

private slots:
    void aHugeBodyIsNoHarderToPlace() {
        const auto stepsFor = [](double radius) {
            const Budget budget;
            const bool fits =
                clearPlaceNear(CollisionWorld(mazeFor(radius), &budget), {{radius, 1.8}}, {1, 0, 1}).has_value();
            return fits ? 0 : budget.stepsSpent();
        };
        const std::size_t small = stepsFor(2);
        QVERIFY(small > 256 * 256);
        for (const double radius : {35, 100}) QVERIFY(stepsFor(radius) < 2 * small);
    }

    void theSearchForAClearPlaceGivesUp() {
        for (const double radius : {35, 100}) {
            const Level level = mazeFor(radius);
            QVERIFY(givesUp([&](const Budget& budget) { startState(CollisionWorld(level, &budget)); }));
            const Budget spent(0);
            QVERIFY(!analyse(level, spent).complete);
            // The search is the first stage, so steps were spent only if it counts them.
            QVERIFY(spent.stepsSpent() > 0 && spent.stepsSpent() < kMostStepsLate);
        }
    }

    void aLongFlightGivesUp() {
        const Level level = sketch(
            "player: {at: [1, 1]}\nmaze: {size: [2, 2]}\nphysics: {gravity: 0}\n"
            "weapons: {gun: {lifetime: 100000}}");
        QVERIFY(givesUp([&](const Budget& budget) {
            const CollisionWorld world(level, &budget);
            forecastShot(world, startState(world), {0, 45}, 1000);
        }));
    }

    void aTileOfMillionsOfCellsGivesUp() {
        const Level level = sketch("player: {at: [1, 1], radius: 10}\nmaze: {size: [2, 2], cell: 0.01}");
        QVERIFY(givesUp([&](const Budget& budget) {
            analysis::FloorMesh(level, analysis::bodyOf(level.player, analysis::Fit::Safe), budget).planOf(0);
        }));
    }
};

REGISTER_SUITE(TimeLimitTest);

}  // namespace mazewright::test

#include "time_limit_test.moc"
