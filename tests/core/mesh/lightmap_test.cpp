#include "core/light/lightmap.h"

#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "core/physics/collision_world.h"
#include "tests/core/physics/geometry.h"
#include "tests/support/random_level.h"
#include "tests/support/random_rooms.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class LightmapTest : public QObject {
    Q_OBJECT

    static Illuminator illuminatorOf(const Level& level, std::set<std::string> clear = {}) {
        return Illuminator(std::make_shared<const LightScene>(lightSceneOf(level, std::move(clear))));
    }

    static void addLight(Level& level, Vec2 at, double range = 8) {
        Light& light = level.lights.edit().emplace_back();
        light.at = at;
        light.range = range;
    }

    /// The red of the light on a small patch of floor, from 0 to 2.
    static double lightOnFloor(const Level& level, Vec2 at, std::set<std::string> clear = {}) {
        Illuminator illuminator = illuminatorOf(level, std::move(clear));
        return (bake({atHeight(at, 0), {0.02, 0, 0}, {0, 0, -0.02}, kUp}, illuminator).front() >> 16U & 0xffU) / 127.5;
    }

    static void finish(Lightmap& map, Illuminator& illuminator) {
        for (const Lightmap::Task& task : map.tasks()) map.store(task, bake(task.face, illuminator));
    }

private slots:
    void raysOfLightAgreeWithTheCollisionWorld() {
        Random random(1);
        std::array<int, 2> counts{};
        for (int round = 0; round < 12; ++round) {
            Level level = round % 2 == 0 ? hillyLevel(random, 6) : clutteredLevel(random, 20, {-7, 3});
            level.sprites.edit().clear();
            if (round % 3 > 0) addRooms(level.maze, random);
            const CollisionWorld world(level);
            Illuminator illuminator = illuminatorOf(level);
            for (int ray = 0; ray < 600; ++ray) {
                const Vec3 from = atHeight(placeIn(random, level.maze.area()), random.between(0, 8));
                const Vec3 to =
                    from + directionOf(Aim{random.between(0, 360), random.between(-40, 40)}) * random.between(0, 9);
                if (world.sphereOverlaps(from, 1e-4) || to.y < 0) continue;
                const bool isBlocked = world.castRay(from, to).has_value();
                QCOMPARE(illuminator.shadows().blocks(from, to), isBlocked);
                ++counts.at(isBlocked ? 1 : 0);
            }
        }
        QVERIFY(counts[0] > 500 && counts[1] > 500);
    }

    void raysOfLightAgreeOnEveryStoreyOfATower() {
        Random random(1);
        const Level level = generateLevel({"tower", 6, 6, 1, 0.5, 0, 12}).value();
        const CollisionWorld world(level);
        Illuminator illuminator = illuminatorOf(level);
        std::array<int, 2> counts{};
        for (int ray = 0; ray < 3000; ++ray) {
            const Vec3 from = atHeight(placeIn(random, level.maze.area().grown(2)), random.between(0, 42));
            const Vec3 to =
                from + directionOf(Aim{random.between(0, 360), random.between(-90, 90)}) * random.between(0, 9);
            if (world.sphereOverlaps(from, 1e-4) || to.y < 0) continue;
            const bool isBlocked = world.castRay(from, to).has_value();
            QCOMPARE(illuminator.shadows().blocks(from, to), isBlocked);
            ++counts.at(isBlocked ? 1 : 0);
        }
        QVERIFY(counts[0] > 500 && counts[1] > 500);
    }

    void theSunsShadowIsAsLongAsItsHeightSays() {
        for (const double degrees : {25.0, 45.0, 60.0}) {
            Level level = emptyLevel(20, 20);
            level.boxes.edit().push_back(boxAt({10, 20}, {0.2, 4, 12}));
            level.settings.environment.sunHeading = 270;
            level.settings.environment.sunHeight = degrees;
            const double tip = 10.1 + 4 / std::tan(toRadians(degrees));
            QVERIFY(lightOnFloor(level, {tip + 0.05, 20}) > lightOnFloor(level, {tip - 0.07, 20}) + 0.25);
        }
    }

    void lightEndsAtItsRangeAndAtWallsButNotAtGlass() {
        Level level = emptyLevel(12, 3);
        level.maze.ceiling = "wood";
        level.settings.environment.ambient = {0};
        addLight(level, {3, 3}, 6.5);  // 2.5 m up, so it reaches 6 m over the floor.
        QVERIFY(lightOnFloor(level, {3, 3}) > lightOnFloor(level, {7, 3}) && lightOnFloor(level, {8.5, 3}) > 0);
        QCOMPARE(lightOnFloor(level, {9.02, 3}), 0);
        level.maze.legend['G'] = {"glass", {}};
        for (int row = 0; row < 3; ++row) level.maze.set({Layer::WestEdge, 2, row}, 'G');
        QCOMPARE(lightOnFloor(level, {4.12, 3}), 0);
        QVERIFY(lightOnFloor(level, {4.12, 3}, {"glass"}) > 0.3);
    }

    void noLightCreepsIntoAClosedRoom() {
        for (const double thickness : {0.02, 0.05, 0.2}) {
            Level level = emptyLevel(4, 2);
            level.maze.wallThickness = thickness;
            level.settings.environment.ambient = {0};
            forEachCell({{0, 0}, {1, 1}}, [&](Cell cell) { level.maze.set(ceilingOf(cell), kPlain); });
            for (int row = 0; row < 2; ++row) level.maze.set({Layer::WestEdge, 2, row}, kPlain);
            addLight(level, {4.3, 2});
            Illuminator illuminator = illuminatorOf(level);
            int inside = 0;
            for (const auto& task :
                 Lightmap(surfacesOf(level.maze, Chunk{}, 0, {"tiles", {}, true}), illuminator).tasks()) {
                const Vec3 before = task.face.corner + (task.face.across + task.face.down) / 2 + task.face.normal * 0.1;
                if (!Area{{0.01, 0.01}, {3.99, 3.99}}.contains(onFloor(before)) || before.y > 3) continue;
                ++inside;
                for (const Texel texel : bake(task.face, illuminator)) QCOMPARE(texel, texelOf({}));
            }
            QVERIFY(inside >= 16);
        }
    }

    void cornersAreDarker() {
        Level level = emptyLevel(4, 4);
        level.maze.ceiling = "wood";
        level.settings.environment.ambient = {0xffffff};
        VERIFY_NEAR(lightOnFloor(level, {4, 4}), 1, 0.01);
        QVERIFY(lightOnFloor(level, {0.15, 4}) < 0.75);
    }

    void lightAfterEditsEqualsLightFromScratch() {
        Random random(2);
        Level level = emptyLevel(30, 2);
        level.settings.environment.sunHeading = 265;
        level.settings.environment.sunHeight = 12;
        for (int count = 0; count < 5; ++count)
            addLight(level, placeIn(random, level.maze.area()), random.between(3, 25));
        level.boxes.edit().push_back(boxAt({9, 2}, {1, 4, 1}, 20));
        level.maze.set(ceilingOf(Cell{}), kPlain);
        level.maze.legend['H'].height = 6;
        std::vector<Site> parts;
        forEachCell({{0, 0}, {30, 2}}, [&](Cell cell) { parts.insert(parts.end(), {floorOf(cell), blockOf(cell)}); });
        const auto surfaces = [&] {
            Surfaces all = surfacesOf(level.maze, parts, {"tiles", {}, true});
            // The ground round the maze would only take time.
            std::vector<std::uint32_t>& indices = all.byMaterial["tiles"].indices;
            indices.resize(std::min<std::size_t>(indices.size(), 6 * 60));
            return all;
        };
        Illuminator before = illuminatorOf(level);
        Lightmap kept(surfaces(), before);
        finish(kept, before);
        std::size_t spared = 0;
        for (int edit = 0; edit < 10; ++edit) {
            const LightScene old = lightSceneOf(level, {});
            const Cell cell{1 + random.below(29), random.below(2)};
            if (edit % 5 == 0) level.maze.set(edgeOf(cell, 3), 'H');
            if (edit % 5 == 1) level.maze.set(ceilingOf(cell), 'H');
            if (edit % 5 == 2) level.lights.edit()[random.next() % 3].at = placeIn(random, level.maze.area());
            if (edit % 5 == 3) level.boxes.edit()[0].at = placeIn(random, level.maze.area());
            if (edit % 5 == 4) level.lights.edit().erase(level.lights->begin());
            Illuminator illuminator = illuminatorOf(level);
            kept.spoil(areasToRelight(old, illuminator.scene()));
            kept = Lightmap(surfaces(), illuminator, &kept);
            Lightmap fresh(surfaces(), illuminator);
            spared += fresh.tasks().size() - kept.tasks().size();
            finish(kept, illuminator);
            finish(fresh, illuminator);
            QVERIFY2(kept.isFinal() && kept.texels() == fresh.texels(), qPrintable(QString::number(edit)));
        }
        QVERIFY(spared > 500);
    }
};

REGISTER_SUITE(LightmapTest);

}  // namespace mazewright::test

#include "lightmap_test.moc"
