#include <QTest>

#include "core/base/heading.h"
#include "core/generate/generate.h"
#include "core/level/aperture.h"
#include "core/mesh/sight.h"
#include "tests/core/mesh/mesh_rays.h"
#include "tests/core/mesh/random_building.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// From in there, one sees through the faces that walls hide of each other.
bool isInsideAWall(const Maze& maze, Vec3 eye) {
    std::vector<Solid> solids;
    for (int storey = 0; storey < maze.storeyCount(); ++storey)
        forEachSite(allCellsOf(maze, storey), [&](Site site) { addSolidsOf(solids, maze, site); });
    return std::ranges::any_of(solids, [&](const Solid& solid) { return distance(solid.nearest(eye), eye) < 1e-6; });
}

}  // namespace

struct Looker {
    const Maze& maze;
    Opacity opacity{{"floor"}, maze.storeyCount(), true};
    TileHeights heights = {};
    Sight sight = {};

    bool look(Vec3 eye, double range = 48) { return sight.look(maze, heights, opacity, eye, range, 0); }
    bool needsWhole(Chunk chunk, int storey) {
        const Tile tile = Tile::of(chunk);
        return !sight.hasSwept(maze, tile) &&
               (sight.hasPartsIn(tile, storey) || sight.reachesInto(maze, tile, heights.of(maze, tile, storey)));
    }
};

class MazeSightTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsLeftOutIsNeverHitFirst() {
        Random random(3);
        int hits = 0;
        int hitsBeyond = 0;
        for (int round = 0; round < qMax(qEnvironmentVariableIntValue("MAZEWRIGHT_SIGHT_LEVELS"), 24); ++round) {
            Maze maze = round % 2 == 0 ? randomBuilding(36, 4, random) : randomBuilding(11, 11, random);
            maze.legend[random.chance(0.5) ? 'L' : 'T'].material = "glass";
            Looker looker{maze};
            looker.opacity.storeys = 1 + random.below(maze.storeyCount());
            looker.opacity.ceilingsHide = random.chance(0.7);
            looker.opacity.mesh.isLit = random.chance(0.3);
            if (round % 3 == 0) looker.opacity.mesh.clear = {"glass"};
            const Area around = maze.area().grown(1);
            Vec3 eye;
            do {
                eye = {random.between(around.min.x, around.max.x), random.between(0, 4.0 * looker.opacity.storeys),
                       random.between(around.min.z, around.max.z)};
            } while (isInsideAWall(maze, eye) || !looker.look(eye, 2));
            Surfaces parts = surfacesOf(maze, looker.sight.parts(), looker.opacity.mesh);
            std::vector<std::pair<Surfaces, bool>> chunks;
            forEachChunk(Tile::round(maze).cells(maze), [&](Chunk chunk) {
                for (int storey = 0; storey < looker.opacity.storeys; ++storey)
                    chunks.emplace_back(surfacesOf(maze, chunk, storey, looker.opacity.mesh),
                                        looker.needsWhole(chunk, storey));
            });
            for (const std::string& clear : looker.opacity.mesh.clear) {
                parts.byMaterial.erase(clear);
                for (auto& entry : chunks) entry.first.byMaterial.erase(clear);
            }
            for (int ray = 0; ray < 120; ++ray) {
                const Vec3 along =
                    directionOf(ray % 2 == 0 ? Aim{random.between(0, 360), random.between(-60, 60)}
                                             : Aim{ray % 4 * 90 + random.between(-8, 8), random.between(-8, 8)});
                const double nearby = rayToSurfaces(parts, eye, along, looker.opacity.ceilingsHide);
                double drawn = nearby;
                double first = kNoHit;
                for (const auto& [surfaces, isDrawn] : chunks) {
                    const double own = rayToSurfaces(surfaces, eye, along, looker.opacity.ceilingsHide);
                    first = std::min(first, own);
                    drawn = std::min(drawn, isDrawn ? own : kNoHit);
                }
                // The plane that shows the ground round the maze is no mesh.
                const double toGround = along.y < 0 ? -eye.y / along.y : kNoHit;
                if (first == kNoHit ||
                    (toGround < first - 1e-4 && !maze.area().contains(onFloor(eye + along * toGround))))
                    continue;
                ++hits;
                hitsBeyond += nearby > first ? 1 : 0;
                QVERIFY2(drawn < first + 1e-4, qPrintable(QString("round %1, ray %2").arg(round).arg(ray)));
            }
        }
        QVERIFY(hits > 1500);
        QVERIFY(hitsBeyond > 5);
    }

    void aClosedCellHidesAllButItsNeighboursAndATower() {
        Maze maze(200, 200);
        for (const Site site :
             {Site{Layer::NorthEdge, 5, 5}, {Layer::NorthEdge, 5, 6}, {Layer::WestEdge, 5, 5}, {Layer::Block, 6, 5}})
            maze.set(site, kPlain);
        maze.legend['T'].height = 300;
        maze.set({Layer::Block, 100, 100}, 'T');
        maze.set({Layer::Block, 100, 5}, kPlain);
        Looker looker{maze};
        QVERIFY(looker.look({11, 1.6, 11}));
        QVERIFY(std::ranges::all_of(looker.sight.parts(), [](Site part) {
            return isWithin(cellOf(part), {{4, 4}, {6, 6}});
        }));
        QVERIFY(looker.needsWhole(chunkOf({100, 100}), 0));
        QVERIFY(!looker.needsWhole(chunkOf({100, 5}), 0));
        QVERIFY(looker.look({11, 4, 11}));
        QVERIFY(looker.needsWhole(chunkOf({100, 5}), 0));
        QVERIFY(!looker.look({13, 1.6, 11}));
        QVERIFY(looker.needsWhole(chunkOf({100, 5}), 0));
    }

    void aStoreyHidesTheOthersUnlessItsFloorIsGlass() {
        Maze maze = generateLevel({"backtracker", 40, 40}).value().maze;
        for (const int storey : {1, 2}) maze.insertStorey(storey, maze.storey(0));
        Looker looker{maze};
        const auto seesWallsOf = [&](int storey) {
            return std::ranges::any_of(looker.sight.parts(),
                                       [&](Site part) { return part.storey == storey && part.layer == Layer::Block; });
        };
        const Vec3 eye = onGround(maze, {41, 41}, 1.6, 1);
        QVERIFY(looker.look(eye));
        QVERIFY(!seesWallsOf(0) && seesWallsOf(1) && !seesWallsOf(2));
        QVERIFY(looker.sight.parts().size() < 300);
        looker.opacity.mesh.clear = {"floor"};
        QVERIFY(looker.look(eye));
        QVERIFY(seesWallsOf(0) && seesWallsOf(2));
    }

    void anEditIsSeenAtOnce() {
        Maze maze(40, 40);
        forEachSite({{20, 20}, {20, 20}},
                    [&](Site site) { maze.set(site, site.layer == Layer::Block ? kOpen : kPlain); });
        maze.set({Layer::Block, 30, 20}, kPlain);
        Looker looker{maze};
        const auto seesBlock = [&] {
            return looker.look({41, 1.6, 41}) &&
                   std::ranges::count(looker.sight.parts(), Site{Layer::Block, 30, 20}) == 1;
        };
        QVERIFY(!seesBlock());
        maze.set({Layer::WestEdge, 21, 20}, kOpen);
        looker.sight.forget({.chunks = {chunkOf({21, 20})}});
        QVERIFY(seesBlock());
    }
};

REGISTER_SUITE(MazeSightTest);

}  // namespace mazewright::test

#include "maze_sight_test.moc"
