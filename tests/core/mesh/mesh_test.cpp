#include <algorithm>
#include <cmath>

#include "core/base/heading.h"
#include "core/edit/resize.h"
#include "core/edit/sites.h"
#include "core/mesh/chunk_cache.h"
#include "core/mesh/shapes.h"
#include "core/mesh/surfaces.h"
#include "core/physics/collision_world.h"
#include "tests/core/mesh/mesh_rays.h"
#include "tests/core/physics/geometry.h"
#include "tests/support/random_level.h"
#include "tests/support/random_rooms.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// A box as the level format describes it, made without solidOf().
struct Cuboid {
    Vec3 centre;
    Vec3 size;
    double facing = 0;
    std::string material;

    /// Below 0 for a ray that starts inside.
    double rayTo(Vec3 from, Vec3 along) const {
        const double angle = toRadians(facing);
        const std::array<std::pair<Vec3, double>, 3> slabs{{{{std::cos(angle), 0, std::sin(angle)}, size.x},
                                                            {kUp, size.y},
                                                            {{-std::sin(angle), 0, std::cos(angle)}, size.z}}};
        double enter = -kNoHit;
        double leave = kNoHit;
        for (const auto& [axis, thickness] : slabs) {
            const double middle = dot(centre - from, axis) / dot(along, axis);
            const double half = std::abs(thickness / 2 / dot(along, axis));
            enter = std::max(enter, middle - half);
            leave = std::min(leave, middle + half);
        }
        return enter <= leave && leave > 0 ? enter : kNoHit;
    }
};

std::vector<Cuboid> cuboidsOf(const Level& level) {
    const Maze& maze = level.maze;
    std::vector<Cuboid> cuboids;
    forEachMark(maze, {{0, 0}, {maze.columns(), maze.rows()}}, [&](Site site, Mark mark) {
        const double height = maze.heightOf(mark);
        const double wallLength = maze.cell + maze.wallThickness;
        Vec2 middle{site.column + 0.5, site.row + 0.5};
        Vec3 size{maze.cell, height, maze.cell};
        if (site.layer == Layer::NorthEdge) {
            middle.z -= 0.5;
            size = {wallLength, height, maze.wallThickness};
        } else if (site.layer == Layer::WestEdge) {
            middle.x -= 0.5;
            size = {maze.wallThickness, height, wallLength};
        }
        if (height > 0 || site.layer == Layer::Block)
            cuboids.push_back({atHeight(maze.origin + middle * maze.cell, height / 2), size, 0, maze.materialOf(mark)});
    });
    for (const Box& box : *level.boxes)
        cuboids.push_back({atHeight(box.at, box.elevation + box.size.y / 2), box.size, box.facing, box.material});
    return cuboids;
}

std::vector<Surfaces> allSurfacesOf(const Level& level) {
    std::vector<Surfaces> all{surfacesOf(level.maze, *level.boxes)};
    forEachChunk(level.maze.cellsNear(level.maze.area()),
                 [&](Chunk chunk) { all.push_back(surfacesOf(level.maze, chunk)); });
    return all;
}

}  // namespace

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void aRayMeetsTheMeshWhereItMeetsTheSolids() {
        Random random(4);
        int hits = 0;
        for (const double thickness : {0.05, 0.2, 1.3}) {
            Level level = randomLevel(2 * kChunkSide, 3, random);  // The east rim is a chunk of its own.
            level.maze.wallThickness = thickness;
            level.boxes.edit()[0].elevation = 1.5;
            const std::vector<Cuboid> cuboids = cuboidsOf(level);
            const std::vector<Surfaces> surfaces = allSurfacesOf(level);
            for (int ray = 0; ray < 700; ++ray) {
                const Vec3 from{random.between(-6, 62), random.between(0.01, 6), random.between(4, 14)};
                const Vec3 along = directionOf(Aim{random.between(0, 360), random.between(-60, 30)});
                double expected = kNoHit;
                for (const Cuboid& cuboid : cuboids) expected = std::min(expected, cuboid.rayTo(from, along));
                if (expected < 0) continue;
                std::pair<double, std::string> found{kNoHit, ""};
                for (const Surfaces& piece : surfaces) {
                    for (const auto& [material, mesh] : piece.byMaterial)
                        found = std::min(found, {rayToMesh(mesh, from, along), material});
                }
                VERIFY_NEAR(found.first, expected, 1e-3);
                if (expected == kNoHit) continue;
                ++hits;
                QVERIFY(std::any_of(cuboids.begin(), cuboids.end(), [&](const Cuboid& cuboid) {
                    return cuboid.material == found.second && std::abs(cuboid.rayTo(from, along) - expected) < 1e-3;
                }));
            }
        }
        QVERIFY(hits > 500);
    }

    void amongHeightsWhatIsSeenIsWhatIsHit() {
        Random random(5);
        int hits = 0;
        for (int round = 0; round < 30; ++round) {
            Level level = hillyLevel(random, 7, {});
            level.doors.edit().clear();
            level.sprites.edit().clear();
            level.maze.ceiling.reset();
            for (Ramp& ramp : level.ramps.edit()) ramp.steps = 0;
            const Maze& maze = level.maze;
            std::vector<Surfaces> surfaces{surfacesOf(maze, *level.boxes), surfacesOf(maze, *level.ramps)};
            for (int storey = 0; storey < maze.storeyCount(); ++storey)
                surfaces.push_back(surfacesOf(maze, Chunk{}, storey, {"floor"}));
            const Geometry geometry(level);
            const CollisionWorld world(level);
            for (int ray = 0; ray < 300; ++ray) {
                const Vec3 from = atHeight(randomPlace(maze, random), random.between(0, 9));
                const Vec3 along = directionOf(Aim{random.between(0, 360), random.between(-80, 80)});
                const std::optional<Hit> hit = world.castRay(from, from + along * 30);
                // Holes fade to black, and the ground round the maze is drawn as a plane.
                if (geometry.clearance(from) < 0.01 || !hit || hit->position.y < -2 ||
                    !maze.area().grown(-0.01).contains(onFloor(hit->position)))
                    continue;
                double found = kNoHit;
                for (const Surfaces& piece : surfaces) {
                    for (const auto& [material, mesh] : piece.byMaterial)
                        found = std::min(found, rayToMesh(mesh, from, along));
                }
                VERIFY_NEAR(found, hit->fraction * 30, 1e-3);
                ++hits;
            }
        }
        QVERIFY(hits > 1000);
    }

    void amongCeilingsAndOpeningsWhatIsSeenIsWhatIsHit() {
        Random random(6);
        int hits = 0;
        for (int round = 0; round < 24; ++round) {
            Level level;
            level.maze = (round % 2 == 0 ? hillyLevel(random, 6) : randomLevel(6, 6, random)).maze;
            Maze& maze = level.maze;
            addRooms(maze, random, false);
            std::vector<Surfaces> surfaces;
            surfaces.reserve(3);
            for (int storey = 0; storey < maze.storeyCount(); ++storey)
                surfaces.push_back(surfacesOf(maze, Chunk{}, storey, {"floor", {}, true}));
            const CollisionWorld world(level);
            for (int ray = 0; ray < 300; ++ray) {
                const Vec3 from = atHeight(placeIn(random, maze.area()), random.between(0, 9));
                const Vec3 along = directionOf(Aim{random.between(0, 360), random.between(-80, 80)});
                const std::optional<Hit> hit = world.castRay(from, from + along * 30);
                if (world.sphereOverlaps(from, 0.01) || !hit || hit->position.y < -2 ||
                    !maze.area().grown(-0.01).contains(onFloor(hit->position)))
                    continue;
                double found = kNoHit;
                for (const Surfaces& piece : surfaces) {
                    for (const auto* meshes : {&piece.byMaterial, &piece.roofs}) {
                        for (const auto& [material, mesh] : *meshes)
                            found = std::min(found, rayToMesh(mesh, from, along));
                    }
                }
                QVERIFY2(std::abs(found - hit->fraction * 30) < 1e-3,
                         qPrintable(QString("round %1, ray %2: %3 m for %4 m to layer %5")
                                        .arg(round)
                                        .arg(ray)
                                        .arg(found)
                                        .arg(hit->fraction * 30)
                                        .arg(int(hit->site.layer))));
                ++hits;
            }
        }
        QVERIFY(hits > 1000);
    }

    void boxesWithFacesInOnePlaneDifferInRank() {
        // The last two lie in different districts.
        const std::vector<Box> boxes{boxAt({4, 4}, {2, 1, 2}), boxAt({5, 4}, {2, 1, 1}), boxAt({4.5, 4}, {1, 1, 3}, 30),
                                     boxAt({63.5, 4}, {2, 1, 2}), boxAt({64.5, 4}, {2, 1, 2})};
        const Mesh mesh = surfacesOf(Maze(40, 4), std::span(boxes)).byMaterial.at("wood");
        const auto rankOf = [&](std::size_t box) { return mesh.vertices.at(box * mesh.vertices.size() / 5).rank; };
        QCOMPARE((std::set{rankOf(0), rankOf(1), rankOf(2)}).size(), 3U);
        QVERIFY(rankOf(3) != rankOf(4));
    }

    void facesBetweenBlocksAreLeftOut() {
        Maze maze(3, 2);
        for (int index = 0; index < 6; ++index) maze.set({Layer::Block, index % 3, index / 3}, kPlain);
        double area = 0;
        forEachTriangle(surfacesOf(maze, Chunk{}).byMaterial.at("brick"),
                        [&](Vec3 a, Vec3 b, Vec3 c, Vec3) { area += length(cross(b - a, c - a)) / 2; });
        VERIFY_NEAR(area, 6 * 4 + 2 * (6 + 4) * 3, 1e-4);
    }

    void trianglesWindAboutTheirNormals() {
        Random random(9);
        for (const Surfaces& piece : allSurfacesOf(randomLevel(6, 6, random))) {
            std::vector<Mesh> meshes{piece.contactShadows};
            for (const auto& entry : piece.byMaterial) meshes.push_back(entry.second);
            for (const Mesh& mesh : meshes) {
                forEachTriangle(mesh, [](Vec3 a, Vec3 b, Vec3 c, Vec3 normal) {
                    VERIFY_NEAR(dot(normalized(cross(b - a, c - a)), normal), 1, 1e-4);
                });
            }
        }
    }

    void shapesEncloseTheirVolumes() {
        constexpr double kPi = std::numbers::pi;
        for (const auto& [shape, expected] : {std::pair(Shape::Cube, 8.0),
                                              {Shape::Sphere, 4 * kPi / 3},
                                              {Shape::Cylinder, 2 * kPi},
                                              {Shape::Cone, 2 * kPi / 3}}) {
            double volume = 0;
            forEachTriangle(meshOf(shape), [&](Vec3 a, Vec3 b, Vec3 c, Vec3) { volume += dot(a, cross(b, c)) / 6; });
            VERIFY_NEAR(volume / expected, 1, 0.05);
        }
    }

    void keptChunksEqualRebuiltOnesAndOnlyNearOnesAreRebuilt() {
        Random random(12);
        Level level = randomLevel(35, 33, random);
        ChunkCache<Surfaces> cache;
        const auto refresh = [&](const Patch& patch) {
            applyPatch(level, patch);
            cache.forget(damageOf(patch));
            std::vector<Chunk> rebuilt;
            cache.cover(level.maze.cellsNear(level.maze.area()), [&](Chunk chunk) {
                rebuilt.push_back(chunk);
                return surfacesOf(level.maze, chunk);
            });
            return rebuilt;
        };
        const auto isFresh = [&] {
            return std::all_of(cache.built().begin(), cache.built().end(),
                               [&](const auto& entry) { return entry.second == surfacesOf(level.maze, entry.first); });
        };
        QCOMPARE(refresh({}).size(), 9U);
        for (int round = 0; round < 150; ++round) {
            Site site = randomSite(level.maze, random);
            // Faults would show where chunks meet.
            if (random.chance(0.6)) site.column = kChunkSide - 2 + random.below(4);
            if (random.chance(0.6)) site.row = kChunkSide - 2 + random.below(4);
            for (const Chunk chunk : refresh(paintSites(level.maze, {site}, randomMark(level.maze, random)))) {
                const auto [first, last] = chunk.cells();
                QVERIFY(site.column >= first.column - 1 && site.column <= last.column + 1);
                QVERIFY(site.row >= first.row - 1 && site.row <= last.row + 1);
            }
            QVERIFY(isFresh());
        }
        QCOMPARE(refresh(resizeMaze(level, {.west = -5})->patch).size(), 6U);
        QVERIFY(isFresh());
    }

    void farChunksAreLetGo() {
        ChunkCache<int> cache;
        int builds = 0;
        for (const int column : {0, 1, 0, 1, 5}) cache.cover(Chunk{column, 0}.cells(), [&](Chunk) { return ++builds; });
        QCOMPARE(builds, 3);
        QCOMPARE(cache.built().size(), 1U);
    }
};

REGISTER_SUITE(MeshTest);

}  // namespace mazewright::test

#include "mesh_test.moc"
