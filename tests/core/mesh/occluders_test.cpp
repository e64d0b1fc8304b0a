#include "core/mesh/occluders.h"

#include "core/base/random.h"
#include "core/physics/collision_world.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class OccludersTest : public QObject {
    Q_OBJECT

    /// Two storeys of tall and low walls and blocks, on uneven floors with holes.
    static Level jumble(Random& random) {
        Level level = emptyLevel(8, 8);
        Maze& maze = level.maze;
        maze.origin = {-3, 5};
        maze.legend['L'] = {{}, 1.0};
        maze.insertStorey(1, maze.blankStorey());
        for (int index = 0; index < 128; ++index) {
            const auto site = [&](Layer layer) { return Site{layer, index % 8, index / 8 % 8, index / 64}; };
            for (const Layer layer : kLayers) {
                if (random.chance(layer == Layer::Block ? 0.08 : 0.3))
                    maze.set(site(layer), random.chance(0.3) ? 'L' : kPlain);
            }
            if (random.chance(0.3))
                maze.set(site(Layer::Floor), index >= 64 ? kHole : markOfRises(random.below(5) - 2));
        }
        return level;
    }

private slots:
    void noRayReachesWhatIsCalledHidden() {
        Random random(3);
        int hidden = 0;
        int unseen = 0;
        for (int round = 0; round < 60; ++round) {
            const Level level = jumble(random);
            const CollisionWorld world(level);
            const auto anywhere = [&] {
                return Vec3{random.below(1500) / 100.0 - 2.503, random.below(550) / 100.0 + 0.603,
                            random.below(1500) / 100.0 + 5.503};
            };
            const Vec3 eye = anywhere();
            if (world.sphereOverlaps(eye, 0.05)) continue;
            const Occluders occluders(level, eye, 2);
            for (int box = 0; box < 60; ++box) {
                const Vec3 low = anywhere();
                bool isSeen = false;
                for (int point = 0; point < 27 && !isSeen; ++point) {
                    const auto share = [&](int divisor) { return 0.4 * (point / divisor % 3); };
                    isSeen = !world.castRay(eye, low + Vec3{share(1), share(3), share(9)});
                }
                const bool isHidden = occluders.hide(low, low + Vec3{0.8, 0.8, 0.8});
                QVERIFY(!(isHidden && isSeen));
                hidden += isHidden ? 1 : 0;
                unseen += isSeen ? 0 : 1;
            }
        }
        QVERIFY2(unseen > 1000 && hidden > unseen / 2, qPrintable(QStringLiteral("%1 of %2").arg(hidden).arg(unseen)));
    }

    void whatCanBeSeenThroughHidesNothing() {
        Level level = emptyLevel(1, 3);
        level.maze.set({Layer::NorthEdge, 0, 1}, 'W');
        const auto hidesWith = [&](const Style& style, int storeys = 1) {
            level.maze.legend['W'] = style;
            return Occluders(level, {1, 1.5, 5}, storeys, {"glass"}).hide({0.7, 0, 0.7}, {1.3, 1, 1.3});
        };
        QVERIFY(hidesWith({"brick", {}}));
        QVERIFY(!hidesWith({"brick", {}}, 0));
        QVERIFY(!hidesWith({"glass", {}}));
        QVERIFY(!hidesWith({.material = "brick", .height = {}, .opening = Opening::Window}));
    }
};

REGISTER_SUITE(OccludersTest);

}  // namespace mazewright::test

#include "occluders_test.moc"
