#include <QTest>

#include "core/base/heading.h"
#include "core/mesh/sight.h"
#include "core/physics/collision_world.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void allThatARayHitsIsInSight() {
        Random random(3);
        int hits = 0;
        for (int round = 0; round < 60; ++round) {
            Level level;
            level.maze = randomLevel(14, 14, random).maze;
            level.maze.ceiling.reset();
            if (round % 2 == 0) level.maze.wallHeight = 20;  // So that the plain walls are the tallest.
            const Maze& maze = level.maze;
            const CollisionWorld world(level);
            const Vec3 eye = atHeight(maze.centreOf({random.below(14), random.below(14)}) +
                                          Vec2{random.between(-0.4, 0.4), random.between(-0.4, 0.4)} * maze.cell,
                                      1.6);
            const std::vector<Cell> cells = cellsInSight(maze, eye, 1000, 1000).value_or(std::vector<Cell>{});
            if (maze.isSolid({Layer::Block, maze.cellAt(onFloor(eye)).column, maze.cellAt(onFloor(eye)).row})) continue;
            for (int ray = 0; ray < 300; ++ray) {
                const auto hit =
                    world.castRay(eye, eye + directionOf(Aim{random.between(0, 360), random.between(-5, 20)}) * 100);
                if (!hit || !maze.area().contains(onFloor(hit->position))) continue;
                ++hits;
                const Cell cell = maze.cellAt(onFloor(hit->position - hit->normal * 1e-3));
                QVERIFY(std::binary_search(cells.begin(), cells.end(), cell));
            }
        }
        QVERIFY(hits > 5000);
    }

    void aClosedCellHidesAllButItsNeighbours() {
        Maze maze(30, 30);
        QVERIFY(!cellsInSight(maze, {11, 1.6, 11}, 1000, 100));
        for (const Site site :
             {Site{Layer::NorthEdge, 5, 5}, {Layer::NorthEdge, 5, 6}, {Layer::WestEdge, 5, 5}, {Layer::Block, 6, 5}})
            maze.set(site, kPlain);
        QCOMPARE(cellsInSight(maze, {11, 1.6, 11}, 1000, 100).value_or(std::vector<Cell>{}).size(), 9U);
        QVERIFY(!cellsInSight(maze, {11, maze.wallHeight + 1, 11}, 1000, 100));
    }
};

REGISTER_SUITE(SightTest);

}  // namespace mazewright::test

#include "cells_in_sight_test.moc"
