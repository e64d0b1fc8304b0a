#include "core/analysis/heat_map.h"

#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class HeatMapTest : public QObject {
    Q_OBJECT

    /// A lane from west to east, walked at 4 m/s from x = 0.5.
    static Level laneWith(const std::string& more) {
        return readLevelYaml("mazewright: 2\nplayer: {at: [0.5, 1.5], facing: 90, health: 10}\n" + more, {})
            .value()
            .level;
    }
    static Run walking(std::int64_t ticks) { return {{}, {}, {{ticks, {.held = {Button::Forward}}}}}; }

private slots:
    void timeIsCountedWhereItWasSpent() {
        const Level level = laneWith("maze: {size: [10, 1]}\nexits: [{at: [9.01, 1.5], radius: 0.5}]");
        Run waits = walking(30);
        waits.steps.push_back({600, {}});
        const HeatMap map = heatMapOf(level, {walking(900), waits}, Budget()).value_or(HeatMap());
        QCOMPARE(map.side, 1.0);
        VERIFY_NEAR(map.seconds.at({0, 1, 1}), 2 * 0.25, 0.04);
        VERIFY_NEAR(map.seconds.at({0, 1, 2}), 0.25 + 0.125 + 10, 0.04);
        VERIFY_NEAR(map.seconds.at({0, 1, 5}), 0.25, 0.02);
        QVERIFY(!map.seconds.contains({0, 1, 9}));  // What follows the win does not count.
        QCOMPARE(map.ends.size(), 2U);
        QVERIFY(map.ends[0].fate == HeatMap::Fate::Won && map.ends[1].fate == HeatMap::Fate::GaveUp);
        VERIFY_NEAR(map.ends[1].at.x, 2.5, 1e-6);
    }

    void aFallIsMarkedAtItsEdge() {
        Level level = laneWith("maze: {size: [10, 1], heights: '000_______'}");
        const HeatMap map = heatMapOf(level, {walking(900)}, Budget()).value_or(HeatMap());
        QVERIFY(map.ends.at(0).fate == HeatMap::Fate::Died);
        VERIFY_NEAR(map.ends[0].at.x, 6, level.player.radius + 0.1);
        VERIFY_NEAR(map.ends[0].at.y, 0, 0.02);
    }

    void aRunOfAnotherLevelIsLeftOut() {
        Run run = walking(60);
        run.endsAt = Vec3{4.5, 0, 1.5};
        const Level level = laneWith("maze: {size: [10, 1]}");
        Warnings warnings;
        QVERIFY(readRunYaml(writeRunYaml(run), level, warnings) == run && warnings.empty());
        QCOMPARE(heatMapOf(level, {run}, Budget()).value_or(HeatMap()).ends.size(), 1U);
        const HeatMap changed =
            heatMapOf(laneWith("maze: {blocks: '.#........'}"), {run}, Budget()).value_or(HeatMap());
        QVERIFY(changed.strays == std::vector<std::size_t>{0} && changed.seconds.empty() && changed.ends.empty());
        QVERIFY(!heatMapOf(level, {walking(1'000'000'000)}, Budget(0)));
    }
};

REGISTER_SUITE(HeatMapTest);

}  // namespace mazewright::test

#include "heat_map_test.moc"
