#include "core/edit/resize.h"

#include "core/level/solid.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class ResizeTest : public QObject {
    Q_OBJECT

private slots:
    void movesNothingAndCountsWhatGoes() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const Level level = randomLevel(8, 7, random);
            const auto margin = [&] { return random.below(7) - 3; };
            const ResizeOptions options{margin(), margin(), margin(), margin()};
            const Area area{{-4.0 - 2 * options.west, 6.0 - 2 * options.north},
                            {12.0 + 2 * options.east, 20.0 + 2 * options.south}};
            const Resize resize = resizeMaze(level, options).value();
            const Level after = patched(level, resize.patch);
            QVERIFY(after.maze.area() == area);

            ResizeLosses expected{.start = !area.contains(level.player.at)};
            std::set<std::tuple<double, double, Mark>> kept;
            forEachMark(level.maze, {{0, 0}, {8, 7}}, [&](Site site, Mark mark) {
                const Vec2 place = solidOf(level.maze, site).centre;
                if (area.contains(place)) {
                    kept.emplace(place.x, place.z, mark);
                } else {
                    ++(site.layer == Layer::Block ? expected.blocks : expected.walls);
                }
            });
            forEachMark(after.maze, {{0, 0}, {20, 20}}, [&](Site site, Mark mark) {
                const Vec2 place = solidOf(after.maze, site).centre;
                QCOMPARE(kept.erase({place.x, place.z, mark}), 1U);
            });
            QVERIFY(kept.empty());

            int left = 0;
            forEachEntity(level,
                          [&](const Placed& entity, std::size_t) { expected.entities += !area.contains(entity.at); });
            forEachEntity(after, [&](const Placed&, std::size_t) { ++left; });
            QVERIFY(resize.losses == expected);
            QCOMPARE(left, 21 - expected.entities);
            QVERIFY(area.contains(after.player.at));
            QCOMPARE(after.player.at == level.player.at, !expected.start);
        }
    }

    void takesTheOuterWallAlongWhenAsked() {
        const Level level = emptyLevel(5, 4);
        const Resize resize = resizeMaze(level, {.north = 2, .east = -1, .west = 3, .moveOuterWall = true}).value();
        Maze expected = emptyLevel(7, 6).maze;
        expected.origin = {-6, -4};
        QVERIFY(patched(level, resize.patch).maze == expected);
        QVERIFY(!resize.losses.any());
    }

    void movesTheStartToAFreeCell() {
        Level level = emptyLevel(4, 1);
        level.player.at = {7, 1};
        level.maze.set({Layer::Block, 2, 0}, kPlain);
        QVERIFY((patched(level, resizeMaze(level, {.east = -1})->patch).player.at == Vec2{3, 1}));
    }

    void refusesSizesOutOfRange() {
        const Level level = emptyLevel(4, 4);
        QVERIFY(resizeMaze(level, {.east = -4}).error().message.starts_with("The maze would be 0 x 4"));
        QVERIFY(!resizeMaze(level, {.south = kMaxMazeSide - 3}));
        QVERIFY(resizeMaze(level, {})->patch.empty());
    }
};

REGISTER_SUITE(ResizeTest);

}  // namespace mazewright::test

#include "resize_test.moc"
