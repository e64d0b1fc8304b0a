#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Steps, ramps, falls and jumps against their closed forms, at three tick rates.
class ClimbingTest : public QObject {
    Q_OBJECT

    static constexpr double kMillimetre = 1e-3;
    static constexpr double kRadius = 0.35;
    static constexpr double kSpeed = 4;
    inline static const Input kAhead{.held = {Button::Forward}};

    /// A row of 2 m cells with these heights, three deep. The player is at [1, 3], and faces east.
    static Level terraces(std::string_view heights) {
        QFETCH_GLOBAL(int, rate);
        Level level;
        level.maze.reset(int(heights.size()), 3);
        forEachCell(allCellsOf(level.maze),
                    [&](Cell cell) { level.maze.set(floorOf(cell), heights[std::size_t(cell.column)]); });
        level.player.at = {1, 3};
        level.player.facing = 90;
        level.settings.physics.tickRate = rate;
        level.settings.movers.walk.speed = kSpeed;
        return level;
    }

    static double timeOf(const Playground& game) { return secondsOf(game.world.level(), game.state); }

    static void playUntil(Playground& game, double seconds, const Input& input = kAhead) {
        while (timeOf(game) < seconds - 1e-9) game.play(input);
    }

    /// How far the feet ever are from where `law(seconds)` puts them.
    static double worstError(Playground& game, double seconds, auto law, const Input& input = kAhead) {
        double worst = 0;
        while (timeOf(game) < seconds) {
            game.play(input);
            worst = std::max(worst, distance(game.state.body.feet, law(timeOf(game))));
        }
        return worst;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("rate");
        for (const int rate : {30, 60, 144}) QTest::addRow("%d Hz", rate) << rate;
    }

    void stepsCostNoSpeed() {
        Level level = terraces(".1221..");
        level.player.step = 0.25;
        Playground game(level);
        const auto law = [](double time) {
            const double x = 1 + kSpeed * time;
            const auto over = [&](double west, double east) {
                return x > west - kRadius && x < east + kRadius ? 0.25 : 0;
            };
            return Vec3{x, over(2, 10) + over(4, 8), 3};
        };
        VERIFY_NEAR(worstError(game, 2.9, law), 0, kMillimetre);
        QCOMPARE(game.count(EventType::Landed), 0);
    }

    void aStepStopsABodyThatCannotTakeIt() {
        Level low = terraces("..2.");
        low.player.step = 0.499;
        Level cramped = terraces("..1.");
        cramped.player.step = 0.4;
        cramped.boxes.edit() = {boxAt({3, 3}, {6, 1, 6}, 0, 2.04)};
        for (const Level& level : {low, cramped}) {
            Playground game(level);
            playUntil(game, 2);
            VERIFY_NEAR(distance(game.state.body.feet, {4 - kRadius, 0, 3}), 0, kMillimetre);
        }
    }

    void aRampIsWalkedAtFullSpeedBothWays() {
        Level level = terraces("...88...");
        level.ramps.edit() = {rampAt({4.5, 3}, {2, 2, 3}, 90), rampAt({11, 3}, {2, 2, 2}, 270)};
        Playground game(level);
        const auto law = [](double time) {
            const double x = 1 + kSpeed * time;
            return Vec3{x, std::clamp(std::min((x + kRadius - 3) * 2 / 3, 12 - (x - kRadius)), 0.0, 2.0), 3};
        };
        VERIFY_NEAR(worstError(game, 0.9, law), 0, kMillimetre);
        Playground resting = Playground(level);
        playUntil(resting, 1);
        const Vec3 onSlope = resting.state.body.feet;
        playUntil(resting, 2, {});
        QVERIFY(resting.state.body.feet == onSlope);
        VERIFY_NEAR(worstError(game, 3.4, law), 0, kMillimetre);
        QCOMPARE(game.count(EventType::Landed), 0);
    }

    void aSteepRampIsAWall() {
        Level level = terraces("...88");
        level.player.step = 0.4;
        level.ramps.edit() = {rampAt({5, 3}, {2, 2, 2}, 90)};
        for (const double slope : {44.9, 45.0}) {
            level.player.maxSlope = slope;
            Playground game(level);
            playUntil(game, 1.5);
            VERIFY_NEAR(distance(game.state.body.feet, slope < 45 ? Vec3{4 - kRadius, 0, 3} : Vec3{7, 2, 3}), 0,
                        kMillimetre);
        }
    }

    void aRampEndsWhereTheHeadMeetsACeiling() {
        Level level = terraces(".....");
        level.maze.ceiling = "brick";
        level.ramps.edit() = {rampAt({5, 3}, {2, 2, 4}, 90)};
        Playground game(level);
        playUntil(game, 3);
        VERIFY_NEAR(distance(game.state.body.feet, {3 + 2.4 - kRadius, 1.2, 3}), 0, kMillimetre);
    }

    void aFallIsAParabolaFromTheEdge() {
        Playground game(terraces("cc...."));
        const auto law = [](double time) {
            const double falling = std::max(time - (3 + kRadius) / kSpeed, 0.0);
            return Vec3{1 + kSpeed * time, std::max(3 - 10 * falling * falling, 0.0), 3};
        };
        VERIFY_NEAR(worstError(game, 2, law), 0, kMillimetre);
        QCOMPARE(game.count(EventType::Landed), 1);
    }

    void aJumpPeaksAtItsHeightOrUnderACeiling() {
        for (const double room : {5.0, 0.6}) {
            Level level = terraces("....");
            level.player.jump = 1;
            level.boxes.edit() = {boxAt({4, 3}, {8, 1, 6}, 0, 1.8 + room)};
            Playground game(level);
            game.play({.held = {Button::Jump}});
            const double speed = std::sqrt(40.0);
            const double bump = room < 1 ? (speed - std::sqrt(40 - 40 * room)) / 20 : 9;
            const auto law = [&](double time) {
                const double height =
                    time < bump ? speed * time - 10 * time * time : room - 10 * std::pow(time - bump, 2);
                return Vec3{1, std::max(height, 0.0), 3};
            };
            VERIFY_NEAR(worstError(game, 1, law, {}), 0, kMillimetre);
            QCOMPARE(game.count(EventType::Jumped), 1);
            QCOMPARE(game.count(EventType::Landed), 1);
        }
    }

    void aJumpGetsOntoALedgeOfItsHeightAndNoHigher() {
        for (const double jump : {1.0, 0.998}) {
            Level level = terraces(".4");
            level.player.jump = jump;
            level.player.step = 0.4;
            Playground game(level);
            playUntil(game, 3, {.held = {Button::Forward, Button::Jump}});
            playUntil(game, 4, {});
            VERIFY_NEAR(game.state.body.feet.y, jump == 1 ? 1 : 0, kMillimetre);
        }
    }

    void aVehicleFliesOffARamp() {
        for (const Mover mover : {Mover::Car, Mover::Racer, Mover::Drift}) {
            Level level = terraces(std::string(30, '.'));
            level.player.mover = mover;
            level.settings.movers.car.accel = level.settings.movers.racer.accel = level.settings.movers.drift.thrust =
                12;
            level.ramps.edit() = {rampAt({12, 3}, {4, 2, 4}, 90)};
            Playground game(level);
            const Body& body = game.state.body;
            while (body.grounded && timeOf(game) < 9) game.play(kAhead);
            VERIFY_NEAR(body.tilt.x, 0.5, 0.05);
            const double speed = body.velocity.x;
            const double takeOff = timeOf(game) - (body.feet.x - (14 - kRadius)) / speed;
            const auto law = [&](double time) {
                const double flown = time - takeOff;
                return Vec3{14 - kRadius + speed * flown, 2 + speed / 2 * flown - 10 * flown * flown, 3};
            };
            const double landing = (speed / 2 + std::sqrt(speed * speed / 4 + 80)) / 20;
            VERIFY_NEAR(worstError(game, takeOff + landing - 0.04, law, {.held = {Button::Back, Button::Left}}), 0,
                        kMillimetre);
        }
    }

    void aFallOfTenMetresBelowTheLowestFloorLoses() {
        Level level = terraces("D_");
        level.player.at = {3, 3};
        level.exits.edit().emplace_back().at = {1, 3};
        Playground game(level);
        playUntil(game, 2, {});
        QCOMPARE(game.state.lostAt.value_or(0),
                 std::int64_t(std::ceil(std::sqrt(1.1) * level.settings.physics.tickRate)));
        QCOMPARE(game.count(EventType::Lost), 1);
    }

    void anExitTakesFeetWithinAMetreOfItsFloor() {
        for (const double deck : {1.0, 1.01}) {
            Level level = terraces("...");
            level.boxes.edit() = {boxAt({3, 3}, {6, deck, 6})};
            level.player.elevation = deck;
            level.exits.edit().emplace_back().at = {3, 3};
            Playground game(level);
            playUntil(game, 1);
            QCOMPARE(game.state.wonAt.has_value(), deck == 1);
        }
    }

    void noSeamBetweenFloorsOrRampsSnags() {
        Level level = terraces("33337777");
        level.maze.origin = {1000.1, -999.7};
        level.maze.rise = 0.3;
        for (const double z : {1, 3, 5})
            level.ramps.edit().push_back(rampAt(level.maze.origin + Vec2{6.5, z}, {2, 1.2, 3}, 90));
        Random random(5);
        for (int trip = 0; trip < 200; ++trip) {
            const bool up = trip % 2 == 0;
            level.player.at = level.maze.origin + Vec2{up ? 1.0 : 13.0, trip < 8 ? 2 : random.between(2, 4)};
            level.player.facing = (up ? 90 : 270) + (trip < 4 ? 0 : random.between(-6, 6));
            Playground game(level);
            playUntil(game, 3);
            VERIFY_NEAR(distance(game.state.body.at(), level.player.at), 12, 1e-6);
            VERIFY_NEAR(game.state.body.feet.y, up ? 2.1 : 0.9, 1e-6);
            QCOMPARE(game.count(EventType::Landed), 0);
        }
    }

    void everyCameraEasesOverSteps() {
        for (const Rig rig : {Rig::FirstPerson, Rig::ThirdPerson, Rig::Follow}) {
            Level level = terraces("....12321...");
            level.player.at = {7, 3};
            level.player.step = 0.4;
            level.player.camera = rig;
            Playground game(level);
            double fastest = 0;
            while (timeOf(game) < 3.5) {
                game.play(kAhead);
                fastest = std::max(fastest, std::abs(game.camera.pose.position.y - game.camera.previous.position.y));
            }
            // Without easing it would be 0.25 m in one tick, which is at least 7.5 m/s.
            QVERIFY(fastest > 0 && fastest * level.settings.physics.tickRate < 3.1);
        }
    }

    void theBodyGoesWithAFloorThatIsEditedAndFallsWithoutOne() {
        Playground game(terraces("..."));
        const auto setFloor = [&](Mark mark) {
            game.edit(paintSites(game.world.level().maze, {floorOf({0, 1})}, mark));
        };
        setFloor('8');
        QVERIFY((game.state.body.feet == Vec3{1, 2, 3} && game.state.body.grounded));
        setFloor('B');
        QVERIFY((game.state.body.feet == Vec3{1, -0.5, 3} && game.state.body.grounded));
        setFloor(kHole);
        playUntil(game, 2, {});
        QVERIFY(game.state.lostAt.has_value());
    }
};

REGISTER_SUITE(ClimbingTest);
#include "climbing_test.moc"
