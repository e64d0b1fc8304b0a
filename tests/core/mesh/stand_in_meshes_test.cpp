#include <QTest>

#include "core/base/heading.h"
#include "core/generate/generate.h"
#include "core/mesh/coarse_surfaces.h"
#include "core/mesh/relief.h"
#include "tests/core/mesh/mesh_rays.h"
#include "tests/core/mesh/random_building.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

std::size_t trianglesIn(const Surfaces& surfaces) {
    std::size_t count = 0;
    for (const auto& entry : surfaces.byMaterial) count += entry.second.indices.size() / 3;
    return count;
}

Relief reliefOfAll(const Maze& maze) {
    return reliefOf(maze, Tile::round(maze), {{"floor"}, maze.storeyCount()}, true, [](const std::string& name) {
        return name == "floor" ? Vec3{0, 0, 1} : Vec3{0.5, 0, 0};
    });
}

double topAt(const Relief& relief, Vec2 place) { return 100 - rayToMesh(relief.tops, atHeight(place, 100), -kUp); }

}  // namespace

class StandInMeshesTest : public QObject {
    Q_OBJECT

private slots:
    // Each chunk and storey is coarse or not by chance, so their seams are tried too.
    void coarseMeshesHaveTheShapeOfTheFullOnes() {
        Random random(8);
        int hits = 0;
        int wrong = 0;
        for (int round = 0; round < 24; ++round) {
            const Maze maze = randomBuilding(19, 5, random);
            const Opacity opacity{{"floor"}, maze.storeyCount(), true};
            const Vec3 eye =
                atHeight(maze.area().centre() + directionOf(random.between(0, 360)) * 40, random.between(1, 50));
            TileHeights heights;
            std::vector<std::pair<Surfaces, Surfaces>> meshes;
            forEachChunk(Tile::round(maze).cells(maze), [&](Chunk chunk) {
                const Tile tile = Tile::of(chunk);
                const bool isCoarse = chunk.column == round % 2 || random.chance(0.5);
                for (int storey = 0; storey < maze.storeyCount(); ++storey) {
                    const Surfaces full = surfacesOf(maze, chunk, storey, opacity.mesh);
                    const Bearing bearing = Bearing::of(eye, tile.area(maze), heights.of(maze, tile, storey));
                    meshes.emplace_back(
                        full, isCoarse ? coarseSurfacesOf(maze, tile.cells(maze, storey), {bearing}, opacity) : full);
                }
            });
            for (int ray = 0; ray < 120; ++ray) {
                const Vec2 place = maze.origin + Vec2{random.between(0, 38), random.between(0, 10)};
                const Vec3 along = normalized(atHeight(place, random.between(0, 3.0 * maze.storeyCount())) - eye);
                std::pair first{kNoHit, kNoHit};
                for (const auto& [full, mixed] : meshes) {
                    first = {std::min(first.first, rayToSurfaces(full, eye, along)),
                             std::min(first.second, rayToSurfaces(mixed, eye, along))};
                }
                if (first.first == kNoHit || (eye + along * first.first).y < -2) continue;
                ++hits;
                wrong += std::abs(first.first - first.second) > 1e-3 ? 1 : 0;
            }
        }
        QVERIFY(hits > 2000);
        // Posts between unequal walls differ, by less than a wall's thickness.
        QVERIFY2(wrong * 200 < hits, qPrintable(QString("%1 of %2").arg(wrong).arg(hits)));
    }

    void aCoarseMazeHasAFractionOfTheTriangles() {
        Maze maze = generateLevel({"backtracker", 48, 48}).value().maze;
        const auto coarse = [&] {
            return trianglesIn(coarseSurfacesOf(maze, Chunk{1, 1}.cells(), {{1, 1, 1}}, {{}, maze.storeyCount()}));
        };
        QVERIFY(coarse() > 256 && coarse() * 4 < trianglesIn(surfacesOf(maze, Chunk{1, 1})));
        maze.insertStorey(1, maze.blankStorey());
        QCOMPARE(coarse(), 0U);
    }

    void aReliefFillsCorridorsAndKeepsTowersAndSquares() {
        Maze maze = generateLevel({"prim", 60, 60}).value().maze;
        QVERIFY(reliefOfAll(maze).isLevel);
        QCOMPARE(reliefOfAll(maze).tops.vertices.size(), 4U);
        maze.legend['T'].height = 30;
        maze.set({Layer::Block, 11, 13}, 'T');
        forEachSite({{30, 30}, {45, 45}}, [&](Site site) { maze.set(site, kOpen); });
        const Relief relief = reliefOfAll(maze);
        QVERIFY(!relief.isLevel);
        QCOMPARE(topAt(relief, maze.centreOf({11, 13})), 30.0);
        QCOMPARE(topAt(relief, maze.centreOf({12, 13})), 3.0);
        QCOMPARE(topAt(relief, maze.centreOf({38, 38})), 0.0);
        QCOMPARE(rayToSurfaces(relief.sides, atHeight(maze.centreOf({21, 13}), 20), {-1, 0, 0}), 19.0);
        QCOMPARE(relief.ground.at(38 * 60 + 38), 0x000000ffU);
        QCOMPARE(relief.corridors.at(13 * 60 + 11), 0x007f0000U);
        forEachCell({{1, 1}, {8, 8}}, [&](Cell cell) {
            for (std::size_t side = 0; side < kSides; ++side) {
                int free = 0;
                while (free < 3 && leadsOn(maze, steppedBy(cell, side, free), side)) ++free;
                const int index = cell.row * 60 + cell.column;
                QCOMPARE(static_cast<int>(relief.corridors.at(static_cast<std::size_t>(index)) >> (24 + 2 * side) & 3U),
                         free);
            }
        });
    }

    void aReliefsTowersRiseThroughHolesAndEndUnderFloors() {
        Maze maze(40, 40);
        maze.legend['T'].height = 30;
        maze.insertStorey(1, maze.blankStorey());
        for (const int column : {10, 30}) maze.set({Layer::Block, column, 20}, 'T');
        forEachCell({{5, 15, 1}, {15, 25}}, [&](Cell cell) { maze.set(floorOf(cell), kHole); });
        maze.set({Layer::NorthEdge, 10, 20, 1}, kPlain);
        QCOMPARE(topAt(reliefOfAll(maze), maze.centreOf({10, 20})), 30.0);
        QCOMPARE(topAt(reliefOfAll(maze), maze.centreOf({30, 20})), 3.25);
        const Relief ground = reliefOf(maze, Tile::round(maze), {}, false, [](const std::string&) { return Vec3{}; });
        QCOMPARE(topAt(ground, maze.centreOf({30, 20})), 3.0);
    }

    void aReliefOfAnyGroundHasFewBoxes() {
        Random random(2);
        Maze maze(120, 120);
        maze.rise = 2;
        forEachCell(allCellsOf(maze), [&](Cell cell) { maze.set(floorOf(cell), markOfRises(random.below(30))); });
        const Relief relief = reliefOfAll(maze);
        QVERIFY(relief.tops.vertices.size() <= 2400);
        QVERIFY(topAt(relief, maze.centreOf({50, 50})) >= groundOf(maze, {50, 50}));
    }
};

REGISTER_SUITE(StandInMeshesTest);

}  // namespace mazewright::test

#include "stand_in_meshes_test.moc"
