#include <set>

#include "core/base/heading.h"
#include "core/physics/clear_place.h"
#include "core/physics/slide.h"
#include "tests/core/physics/geometry.h"
#include "tests/core/physics/random_patch.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class CollisionTest : public QObject {
    Q_OBJECT

    static constexpr BodyShape kBody{0.35, 1.8};

    static Vec3 pointOver(Random& random, const Area& area, double highest) {
        const Vec2 place = placeIn(random, area);
        return atHeight(place, random.between(0.01, highest));
    }

    static bool answersAlike(const CollisionWorld& a, const CollisionWorld& b, Random& random) {
        const Area area = b.level().maze.area();
        const auto targets = [](std::span<const std::size_t> found) { return std::set(found.begin(), found.end()); };
        for (int query = 0; query < 150; ++query) {
            const Vec3 from = pointOver(random, area, 7);
            const Vec3 to = pointOver(random, area, 7);
            if (a.castRay(from, to) != b.castRay(from, to) ||
                a.sweepFeet(onGround(a.level().maze, onFloor(from)), onFloor(to), kBody) !=
                    b.sweepFeet(onGround(b.level().maze, onFloor(from)), onFloor(to), kBody) ||
                targets(a.targetsAlong(from, to, 2)) != targets(b.targetsAlong(from, to, 2)))
                return false;
        }
        return true;
    }

private slots:
    void raysAgreeWithPlainGeometry() {
        for (const Vec2 origin : {Vec2{}, Vec2{1000, -1000}, Vec2{-100'000, 100'000}}) {
            Random random(1);
            Level level = clutteredLevel(random, 20, origin);
            if (origin.x == 1000) level.maze.ceiling = "brick";
            const CollisionWorld world(level);
            const Geometry geometry(level);
            std::set<std::pair<Surface, Part>> met;
            for (int ray = 0; ray < 6000; ++ray) {
                const Vec3 from = pointOver(random, level.maze.area().grown(5), 5);
                const Vec3 to = from + directionOf(Aim{random.between(0, 360), random.between(-20, 20)}) *
                                           (ray % 2 == 0 ? 3 : 2000);
                if (geometry.clearance(from) < 1e-3) continue;
                const auto hit = world.castRay(from, to);
                const auto expected = geometry.entry(from, to);
                QCOMPARE(hit.has_value(), expected.has_value());
                if (!hit || !expected) continue;
                VERIFY_NEAR(distance(hit->position, mix(from, to, *expected)), 0, 1e-4);
                met.emplace(hit->surface, hit->part);
            }
            QCOMPARE(met.size(), std::size_t(level.maze.ceiling ? 6 : 5));
        }
    }

    void sweepsStopAtTheFirstTouch() {
        Random random(2);
        const Level level = clutteredLevel(random, 18, {1000, 1000});
        const CollisionWorld world(level);
        const Geometry geometry(level);
        for (int sweep = 0; sweep < 3000; ++sweep) {
            const Vec3 from = pointOver(random, level.maze.area(), 4);
            const Vec3 to = pointOver(random, Area{onFloor(from), onFloor(from)}.grown(4), 4);
            const double radius = random.between(0.02, 0.6);
            QCOMPARE(world.sphereOverlaps(from, radius), geometry.clearance(from) < radius);
            if (geometry.clearance(from) < radius) continue;
            const Hit hit = world.sweepSphere(from, to, radius).value_or(Hit{1, to, {}});
            for (int part = 1; part <= 16; ++part)
                QVERIFY(geometry.clearance(mix(from, hit.position, part / 16.0)) > radius - 1e-8);
            // One radius back along a true normal lies the surface.
            if (hit.fraction < 1) VERIFY_NEAR(geometry.clearance(hit.position - hit.normal * radius), 0, 1e-8);
        }
    }

    void bodiesStopAtTheFirstTouch() {
        Random random(3);
        const Level level = clutteredLevel(random, 18);
        const CollisionWorld world(level);
        const Geometry geometry(level);
        for (int sweep = 0; sweep < 3000; ++sweep) {
            const Vec2 from = placeIn(random, level.maze.area());
            const Vec2 to = placeIn(random, level.maze.area().grown(10));
            const bool inside = geometry.bodyClearance(from, from, kBody.height) < kBody.radius;
            QCOMPARE(world.bodyOverlapsAt(atHeight(from, 0), kBody), inside);
            if (inside) continue;
            const Hit hit = world.sweepFeet(atHeight(from, 0), to, kBody).value_or(Hit{1, atHeight(to, 0), {}});
            const Vec2 end = onFloor(hit.position);
            QVERIFY(geometry.bodyClearance(from, end, kBody.height) > kBody.radius - 1e-8);
            QCOMPARE(hit.normal.y, 0.0);
            if (hit.fraction < 1) VERIFY_NEAR(geometry.bodyClearance(end, end, kBody.height), kBody.radius, 1e-8);
        }
    }

    void aSeamHasTheNormalOfItsFaceAndLetsNoRayIn() {
        Level level = emptyLevel(8, 8);
        for (const int column : {3, 4}) level.maze.set({Layer::Block, column, 1}, kPlain);
        const CollisionWorld world(level);
        for (const double x : {8.0, 7.0, 11.0}) {
            const Hit hit = world.castRay({x, 1, 5}, {16 - x, 1, 3}).value_or(Hit{});
            VERIFY_NEAR(distance(hit.position, {8, 1, 4}), 0, 1e-5);
            VERIFY_NEAR(hit.normal.z, 1, 1e-3);
        }
    }

    void namesWhatWasHit() {
        Level level = emptyLevel(8, 8);
        level.doors.edit().emplace_back().at = {1, 4};
        level.boxes.edit() = {boxAt({9, 9}, {1, 1, 1}), boxAt({5, 4}, {1, 2, 1})};
        level.sprites.edit().emplace_back().at = {7, 4};
        const CollisionWorld world(level);
        const auto northFrom = [&](double x, std::vector<double> doors = {}) {
            return world.castRay({x, 1, 6}, {x, 1, -5}, doors).value_or(Hit{});
        };
        QVERIFY((northFrom(3).site == Site{Layer::NorthEdge, 1, 0}));
        QVERIFY(northFrom(5).part == partOf<Box>() && northFrom(5).index == 1);
        QVERIFY(northFrom(7).part == partOf<Sprite>() && northFrom(7).index == 0);
        QVERIFY(northFrom(1, {0.6}).part == partOf<Door>());
        QVERIFY(northFrom(1, {0.7}).surface == Surface::Site);
        QVERIFY(world.bodyOverlapsAt({1, 0, 4}, kBody, std::vector{0.99}));
        QVERIFY(!world.bodyOverlapsAt({1, 0, 4}, kBody, std::vector{1.0}));
    }

    void theRimStopsBodiesOnly() {
        Level level;
        level.maze.reset(2, 2);
        const CollisionWorld world(level);
        const Hit hit = world.sweepFeet({1, 0, 1}, {9, 1}, kBody).value_or(Hit{});
        QVERIFY(hit.surface == Surface::Rim);
        VERIFY_NEAR(hit.position.x, 3.65, 1e-9);
        QVERIFY(!world.sweepSphere({1, 1, 1}, {9, 1, 1}, 0.2));
    }

    void aSurfaceBeingLeftDoesNotStopASphere() {
        const CollisionWorld world(emptyLevel(4, 4));
        QVERIFY(!world.sweepSphere({3, 1, 0.2}, {3, 1, 2}, 0.3));
        QCOMPARE(world.sweepSphere({3, 1, 0.2}, {3, 1, -2}, 0.3).value_or(Hit{1, {}, {}}).fraction, 0.0);
    }

    void aBodyComesToRestInAWedge() {
        for (const double halfAngle : {5.0, 30.0, 45.0, 70.0}) {
            Level level = emptyLevel(20, 20);
            level.boxes.edit() = {boxAt({20, 20}, {0.05, 2, 30}, halfAngle),
                                  boxAt({20, 20}, {0.05, 2, 30}, -halfAngle)};
            const CollisionWorld world(level);
            Footing at{{20.1, 0, 27}};
            std::vector<PathPoint> path;
            for (int move = 0; move < 100; ++move) at = slideBody(world, {kBody}, {}, at, {0, -0.5}, 0.1, path).end;
            VERIFY_NEAR(distance(at.feet, {20, 0, 20 + 0.375 / std::sin(toRadians(halfAngle))}), 0, 1e-4);
            const Slide again = slideBody(world, {kBody}, {}, at, {0, -0.5}, 0.1, path);
            VERIFY_NEAR(distance(again.end.feet, at.feet), 0, 1e-5);
            QCOMPARE(again.kept, 0.0);
        }
    }

    void anUpdatedWorldAnswersLikeARebuiltOne() {
        Random random(4);
        const Level original = clutteredLevel(random, 34);
        Level level = original;
        CollisionWorld world(level);
        const auto follows = [&](const Patch& patch) {
            applyPatch(level, patch);
            world.update(level, patch);
            return answersAlike(world, CollisionWorld(level), random);
        };
        std::vector<Patch> history;
        for (int edit = 0; edit < 120; ++edit)
            QVERIFY(follows(history.emplace_back(randomCollisionPatch(random, level))));
        for (; !history.empty(); history.pop_back()) QVERIFY(follows(inverted(history.back())));
        QVERIFY(answersAlike(world, CollisionWorld(original), random));
    }

    void buildsOnlyTheChunksThatQueriesReach() {
        Level level = emptyLevel(512, 512);
        level.maze.set({Layer::Block, 10, 8}, kPlain);
        CollisionWorld world(level);
        QVERIFY(world.castRay({17, 1, 17}, {1000, 1, 17}));
        QCOMPARE(world.builtChunks(), std::size_t(1));
        QVERIFY(!world.castRay({17, 9, 17}, {1000, 9, 17}));
        QVERIFY(!world.castRay({500, 1, 500}, {501, 1, 500}));
        QCOMPARE(world.builtChunks(), std::size_t(2));

        const Patch patch{{std::vector<SiteChange>{{{Layer::Block, 10, 8}, kPlain, kOpen}}}};
        applyPatch(level, patch);
        world.update(level, patch);
        QCOMPARE(world.builtChunks(), std::size_t(1));
    }

    void letsChunksGoInAHugeMaze() {
        Level level;
        level.maze.reset(768, 768);
        for (int index = 0; index < 768 * 768; ++index)
            level.maze.set({Layer::Block, index % 768, index / 768}, kPlain);
        const CollisionWorld world(level);
        for (int index = 0; index < 48 * 48; ++index) {
            const Vec2 place = level.maze.centreOf({index % 48 * 16 + 8, index / 48 * 16 + 8});
            QVERIFY(world.sphereOverlaps(atHeight(place, 1), 0.1));
        }
        QVERIFY(world.builtChunks() < 1600);
    }

    void findsTheNearestClearPlace() {
        Level level = emptyLevel(40, 40);
        level.maze.set({Layer::WestEdge, 5, 5}, kPlain);
        const auto clearOf = [&](Vec2 at) {
            return onFloor(clearPlaceNear(CollisionWorld(level), {kBody}, atHeight(at, 0)).value_or(Vec3{}));
        };
        QVERIFY((clearOf({3, 3}) == Vec2{3, 3}));
        VERIFY_NEAR(distance(clearOf({9.95, 11}), {9.55, 11}), 0, 1e-3);
        VERIFY_NEAR(distance(clearOf({-50, 11}), {0.45, 11}), 0, 1e-3);

        for (int index = 0; index < 1600; ++index) level.maze.set({Layer::Block, index % 40, index / 40}, kPlain);
        QVERIFY(!clearPlaceNear(CollisionWorld(level), {kBody}, {3, 0, 3}));
        level.maze.set({Layer::Block, 33, 21}, kOpen);
        QVERIFY((clearOf({3, 3}) == Vec2{67, 43}));
    }
};

REGISTER_SUITE(CollisionTest);
#include "collision_test.moc"
