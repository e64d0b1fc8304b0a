// Each quick way through the physics, against the slow one.

#include "core/base/heading.h"
#include "core/level/aperture.h"
#include "core/physics/march.h"
#include "core/physics/solid_cast.h"
#include "core/sim/movers.h"
#include "tests/core/physics/geometry.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class ShortcutsTest : public QObject {
    Q_OBJECT

    /// Over several chunks, of which one is nearly empty and one has only blocks. Walls may be thicker than cells.
    static Level oddMaze(Random& random, int number) {
        Level level;
        Maze& maze = level.maze;
        maze.reset(36, 20);
        maze.origin = number % 2 == 0 ? Vec2{} : Vec2{random.between(-1e5, 1e5), random.between(-1e5, 1e5)};
        maze.cell = number % 2 == 0 ? 2 : random.between(0.3, 3);
        maze.wallThickness = maze.cell * (number % 3 == 0 ? 2.5 : 0.1);
        maze.legend['a'] = {.material = {}, .height = {}, .opening = Opening::Arch, .pane = "glass"};
        maze.legend['b'].height = 5;
        if (number % 4 == 1) maze.insertStorey(1, maze.blankStorey());
        for (int count = 0; count < 400; ++count) {
            Site site{kAllLayers[random.next() % (number % 4 == 1 ? 5U : 3U)], random.below(37), random.below(21),
                      random.below(maze.storeyCount())};
            if (site.column >= 16 && site.row < 16) site.layer = Layer::Block;
            if (maze.contains(site))
                maze.set(site, std::array{'a', 'b', 'b', kPlain}[random.next() % (isUpright(site.layer) ? 4U : 2U)]);
        }
        return level;
    }

    static std::vector<std::pair<Site, Solid>> allSolidsOf(const Maze& maze) {
        std::vector<std::pair<Site, Solid>> all;
        for (int storey = 0; storey < maze.storeyCount(); ++storey) {
            forEachCell({{0, 0, storey}, {maze.columns(), maze.rows()}}, [&](Cell cell) {
                for (const Layer layer : kAllLayers) {
                    const Site site{layer, cell.column, cell.row, storey};
                    std::vector<Solid> solids;
                    if (!maze.contains(site) || (layer == Layer::Floor && storey == 0 && maze.isLevel(0))) continue;
                    addSolidsOf(solids, maze, site);
                    for (const Solid& solid : solids) all.emplace_back(site, solid);
                }
            });
        }
        return all;
    }

private slots:
    void theGridLeavesOutNoSolid() {
        Random random(1);
        int hits = 0;
        for (int number = 0; number < 8; ++number) {
            const Level level = oddMaze(random, number);
            const Maze& maze = level.maze;
            const CollisionWorld world(level);
            const std::vector<std::pair<Site, Solid>> all = allSolidsOf(maze);
            for (int query = 0; query < 300; ++query) {
                Vec3 from = atHeight(placeIn(random, maze.area().grown(4)), random.between(0.5, 7));
                Aim aim{random.between(0, 360), random.between(-10, 10)};
                if (query % 4 == 0) {  // Along the lines of the grid, and through its corners.
                    from = atHeight(maze.cornerOf(maze.cellAt(onFloor(from))), from.y);
                    aim = {45.0 * random.below(8), 0};
                }
                const Vec3 to = from + directionOf(aim) * std::array{0.1, 3.0, 500.0}[random.next() % 3];
                const double radius = std::array{0.0, 0.3, random.between(0, 4)}[random.next() % 3];
                const std::vector<Obstacle> column = world.columnAlong(onFloor(from), onFloor(to), {radius, 1.8});
                const std::optional<Hit> hit = world.sweepSphere(from, to, radius);
                if (radius == 0) {
                    const std::optional<Hit> ray = world.castRay(from, to);
                    QCOMPARE(ray.has_value(), hit.has_value());
                    if (ray && hit) VERIFY_NEAR(distance(ray->position, hit->position), 0, 1e-8);
                }
                for (const auto& each : all) {
                    const std::optional<Touch> touch = castAgainst(each.second, from, to, radius, 1);
                    if (!touch) continue;
                    ++hits;
                    QVERIFY(hit && hit->fraction <= touch->fraction);
                    const auto isIt = [&](const Obstacle& found) {
                        return found.name.site == each.first && found.solid == each.second;
                    };
                    QCOMPARE(std::ranges::count_if(column, isIt), 1);
                }
            }
        }
        QVERIFY(hits > 2000);
    }

    void aPlainMarchEndsAsAFullOne() {
        Random random(2);
        std::array<int, 2> plain{};  // On the ground, and above it.
        for (int number = 0; number < 8; ++number) {
            Level level = number % 2 == 0 ? clutteredLevel(random, 12, {1000, -1000}) : hillyLevel(random, 12);
            if (number % 4 == 0) level.maze.ceiling = "brick";
            level.player.radius = random.between(0.05, 0.6);
            level.player.height = random.between(0.5, 3.2);
            level.player.step = number < 4 ? 0 : 0.4;
            level.player.mover = number % 3 == 0 ? Mover::Car : Mover::Walk;
            const CollisionWorld world(level);
            std::vector<double> doors(level.doors->size());
            for (double& door : doors) door = random.below(3) / 2.0;
            for (int walk = 0; walk < 300; ++walk) {
                const Vec2 place = placeIn(random, level.maze.area());
                const std::vector<Obstacle> column = world.columnAlong(place, place, world.gait().shape);
                if (column.empty()) continue;
                Footing at{atHeight(place, column[random.next() % column.size()].solid.top)};
                const Vec2 move = directionOf(random.between(0, 360)) * (walk % 9 == 0 ? 0 : random.between(0, 0.4));
                for (int tick = 0; tick < 12; ++tick) {
                    const Stride full = fullMarch(world, world.gait(), doors, at, move, 0.02);
                    if (const std::optional<Footing> end = plainMarch(world, world.gait(), at, move)) {
                        ++plain.at(at.feet.y == 0 ? 0 : 1);
                        QVERIFY(end->feet == full.end.feet && full.end.grounded && full.end.climb == 0);
                        QVERIFY(!full.hit && full.fraction == 1 && full.stepped == 0 && full.tilt == Vec2{});
                        QVERIFY(!full.tookOff && !full.landed && !full.edge && full.bends.empty());
                    }
                    at = full.end;
                }
            }
        }
        QVERIFY(plain[0] > 1000 && plain[1] > 300);
    }

    void aWallThatIsBuiltEndsThePlainGoing() {
        Level level = emptyLevel(8, 8);
        CollisionWorld world(level);
        QVERIFY(world.isPlainGoing({5, 0, 5}, {0.1, 0}, world.gait().shape));
        const Patch patch{{std::vector<SiteChange>{{{Layer::Block, 2, 2}, kOpen, kPlain}}}};
        applyPatch(level, patch);
        world.update(level, patch);
        QVERIFY(!world.isPlainGoing({5, 0, 5}, {0.1, 0}, world.gait().shape));
    }

    void aDriveInTheOpenEndsAsOneThatIsPlayed() {
        Random random(3);
        for (const Mover mover : {Mover::Car, Mover::Racer, Mover::Drift}) {
            Level level = emptyLevel(400, 400);
            level.player.at = level.maze.area().centre();
            level.player.mover = mover;
            const CollisionWorld world(level);
            State state = startState(world);
            std::vector<Event> events;
            for (int leg = 0; leg < 150; ++leg) {
                Buttons held;
                for (const Button button : {Button::Forward, Button::Back, Button::Left, Button::Right}) {
                    if (random.chance(button == Button::Forward ? 0.7 : 0.3)) held.add(button);
                }
                const int ticks = random.below(20);
                Body body = state.body;
                double metres = driveInTheOpen(body, level, held, ticks);
                for (int tick = 0; tick < ticks; ++tick) {
                    moveBody(state, world, held, events);
                    metres -= distance(state.body.path.front().feet, state.body.feet);
                }
                VERIFY_NEAR(metres, 0, 1e-9);
                VERIFY_NEAR(distance(body.feet, state.body.feet), 0, 1e-9);
                VERIFY_NEAR(distance(body.velocity, state.body.velocity), 0, 1e-9);
                QVERIFY(body.facing == state.body.facing && body.speed == state.body.speed);
            }
        }
    }
};

REGISTER_SUITE(ShortcutsTest);
#include "shortcuts_test.moc"
