#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// The classic games' rules are written out here as they were: per frame, with no time step.
class MoversTest : public QObject {
    Q_OBJECT

    static Vec2 ahead(double radians) { return {std::sin(radians), -std::cos(radians)}; }

    /// Keys for a long drive that has every mix of them.
    static std::vector<Buttons> driveKeys() {
        std::vector<Buttons> keys(200, {Button::Forward});
        Random random(5);
        while (keys.size() < 1200) {
            Buttons held;
            for (const Button button : {Button::Forward, Button::Back, Button::Left, Button::Right}) {
                if (random.chance(0.45)) held.add(button);
            }
            keys.insert(keys.end(), std::size_t(random.below(30)), held);
        }
        return keys;
    }
    static Level classicField(Mover mover, int tickRate) {
        Level level = openField(tickRate);
        level.player.mover = mover;
        level.settings.movers.car = {14.0625, 28.125, 4, 46.875, 3.75, 1.538799, 5.625, 0.25};
        level.settings.movers.racer = {4, 114.591559, std::nullopt};
        level.settings.movers.drift = {4, 0, 114.591559, std::nullopt};
        return level;
    }

    /// The player stands 2 cm from a wall of 60 cells that runs east, heading into it at an angle.
    static Level alongWall(Mover mover, Layer layer, double angle, int tickRate) {
        Level level = emptyLevel(60, 4);
        for (int column = 0; column < 60; ++column) level.maze.set({layer, column, 1}, kPlain);
        level.player.at = {1, layer == Layer::Block ? 4.37 : 2.47};
        level.player.facing = 90 - angle;
        level.player.mover = mover;
        level.settings.physics.tickRate = tickRate;
        return level;
    }

private slots:
    void walksAndTurns() {
        Level level = openField(50);
        level.settings.movers.walk = {3, 90};
        Playground game(level);
        game.play({.held = {Button::Forward, Button::Right}}, 50);
        VERIFY_NEAR(distance(game.state.body.at(), Vec2{3, -3} / std::sqrt(2)), 0, 1e-9);
        VERIFY_NEAR(length(game.state.body.velocity), 3, 1e-9);

        Vec2 at = game.state.body.at();
        game.play({.aim = Aim{-350, 20}});
        for (int frame = 1; frame <= 100; ++frame) {
            game.play({.held = {Button::Back, Button::TurnLeft}});
            at = at - ahead(toRadians(10 - 1.8 * frame)) * 0.06;
            VERIFY_NEAR(distance(game.state.body.at(), at), 0, 1e-9);
        }
        VERIFY_NEAR(game.state.body.facing, 190, 1e-9);
        QVERIFY((game.state.aim == Aim{game.state.body.facing, 20}));
    }

    void theClassicCarMatchesFrameForFrame() {
        Playground game(classicField(Mover::Car, 30));
        Vec2 at;
        double degrees = 0;
        double pace = 0;  // In 64ths of a metre a frame.
        for (const Buttons keys : driveKeys()) {
            pace += keys.has(Button::Forward) ? 1 : keys.has(Button::Back) ? -2 : 0;
            degrees += keys.axis(Button::Right, Button::Left) * pace / 16;
            if (pace > 100 + 1e-9 || pace < -8 - 1e-9) pace *= 0.95;
            pace = pace > 0 ? std::max(pace - 0.4, 0.0) : std::min(pace + 0.4, 0.0);
            at = at + ahead(toRadians(degrees)) * (pace / 64);
            game.play({.held = keys});
            VERIFY_NEAR(distance(game.state.body.at(), at), 0, 1e-3);
            VERIFY_NEAR(length(game.state.body.velocity), std::abs(pace) * 30 / 64, 1e-3);
        }
    }

    void theClassicRacerMatchesFrameForFrame() {
        Playground game(classicField(Mover::Racer, 20));
        Vec2 at;
        double radians = 0;
        double pace = 0;
        for (const Buttons keys : driveKeys()) {
            pace += 0.01 * keys.axis(Button::Forward, Button::Back);
            radians += 0.1 * keys.axis(Button::Right, Button::Left);
            at = at + ahead(radians) * pace;
            game.play({.held = keys});
            VERIFY_NEAR(distance(game.state.body.at(), at), 0, 1e-3);
        }
    }

    void theClassicDriftMatchesFrameForFrame() {
        Level level = classicField(Mover::Drift, 20);
        level.maze.cell = 1000;
        level.maze.origin = {-10'000, -10'000};
        Playground game(level);
        Vec2 at;
        Vec2 pace;
        double radians = 0;
        for (const Buttons keys : driveKeys()) {
            if (keys.has(Button::Forward)) pace = pace + ahead(radians) * 0.01;
            radians += 0.1 * keys.axis(Button::Right, Button::Left);
            at = at + pace;
            game.play({.held = keys});
            VERIFY_NEAR(distance(game.state.body.at(), at), 0, 1e-3);
        }
    }

    void topSpeedsAndDragHold() {
        Level level = openField();
        level.player.mover = Mover::Racer;
        level.settings.movers.racer.maxSpeed = 3;
        for (const Button key : {Button::Forward, Button::Back}) {
            Playground racer(level);
            racer.play({.held = {key}}, 120);
            VERIFY_NEAR(racer.state.body.velocity.z, key == Button::Back ? 3 : -3, 1e-9);
        }
        level.player.mover = Mover::Drift;
        level.settings.movers.drift = {20, 0.5, 90, 4};
        Playground drift(level);
        drift.play({.held = {Button::Forward}}, 120);
        drift.play({.held = {Button::TurnRight}}, 60);
        VERIFY_NEAR(distance(drift.state.body.velocity, {0, -4 * std::exp(-0.5)}), 0, 1e-9);
        VERIFY_NEAR(drift.state.body.facing, 90, 1e-9);
    }

    void aVehiclesAimFollowsItsFacingUntilOneIsGiven() {
        Playground game(classicField(Mover::Racer, 20));
        game.play({.held = {Button::Right}}, 5);
        VERIFY_NEAR(game.state.aim.heading, toDegrees(0.5), 1e-6);
        game.play({.held = {Button::Right}, .aim = Aim{200, 5}}, 5);
        QVERIFY((game.state.aim == Aim{200, 5}));
        VERIFY_NEAR(game.state.body.facing, toDegrees(1), 1e-6);
    }

    void aCrashCostsOnce() {
        for (const Mover mover : {Mover::Car, Mover::Racer, Mover::Drift}) {
            for (const double angle : {20.0, 90.0}) {
                Level level = alongWall(mover, Layer::NorthEdge, angle, 60);
                level.settings.movers.car = {6, 0, 0, std::nullopt, 0, 0, 0, 0.25};
                level.settings.movers.racer.accel = 6;
                level.settings.movers.drift = {6, 0, 0, std::nullopt};
                level.player.at.z = 6;
                Playground game(level);
                game.play({.held = {Button::Forward}}, 50);
                while (game.events.empty() && game.state.tick < 600) game.play();
                const double kept = 5 * std::cos(toRadians(angle)) * (mover == Mover::Car ? 0.25 : 1);
                for (int tick = 0; tick < 100; ++tick, game.play())
                    VERIFY_NEAR(distance(game.state.body.velocity, {kept, 0}), 0, 1e-9);
                QCOMPARE(game.count(EventType::Crash), 1);
                VERIFY_NEAR(game.state.body.at().z, 2.45, 1e-4);
                VERIFY_NEAR(game.state.body.facing, 90 - angle, 1e-9);
            }
        }
    }

    void thrustAlongAWallCountsByItsShareAtAnyTickRate() {
        for (const int tickRate : {20, 60, 500}) {
            Level level = alongWall(Mover::Racer, Layer::Block, 50, tickRate);
            level.settings.movers.racer = {4, 0, std::nullopt};
            Playground game(level);
            game.play({.held = {Button::Forward}}, 3 * tickRate);
            VERIFY_NEAR(game.state.body.velocity.x, 12 * std::cos(toRadians(50)), 1e-6);
        }
    }

    void seamsTakeNoSpeed() {
        for (const Mover mover : {Mover::Walk, Mover::Car, Mover::Racer, Mover::Drift}) {
            for (const Layer layer : {Layer::NorthEdge, Layer::Block}) {
                for (const double angle : {0.5, 5.0, 30.0}) {
                    Level level = alongWall(mover, layer, angle, 60);
                    level.settings.movers.car = {9, 0, 0, std::nullopt, 0, 0, 0, 1};
                    level.settings.movers.drift.drag = 0;
                    Playground game(level);
                    game.play({.held = {Button::Forward}}, 40);
                    const Input cruise{.held = mover == Mover::Walk ? Buttons{Button::Forward} : Buttons{}};
                    game.play(cruise, 40);
                    const double pace = game.state.body.velocity.x / 60;
                    QVERIFY(pace > 0.05);
                    while (game.state.body.at().x < 110) {
                        const Vec2 last = game.state.body.at();
                        game.play(cruise);
                        VERIFY_NEAR(distance(game.state.body.at(), last + Vec2{pace, 0}), 0, 2e-6);
                    }
                    QVERIFY(game.count(EventType::Crash) <= 1);
                }
            }
        }
    }

    void passesAGapFiveCentimetresWiderThanItself() {
        for (const double facing : {0.0, 37.0}) {
            for (const double gap : {0.75, 0.69}) {
                Level level = openField();
                const Vec2 way = ahead(toRadians(facing));
                for (const double side : {-1, 1})
                    level.boxes.edit().push_back(
                        boxAt(way * 4 + rightOf(way) * side * (gap / 2 + 1), {2, 3, 4}, facing));
                level.boxes.edit().push_back(boxAt(way * 4, {4, 1, 1}, facing, 1.8));
                level.player.at = rightOf(way) * 0.15;
                level.player.facing = facing;
                Playground game(level);
                game.play({.held = {Button::Forward}}, 150);
                QCOMPARE(dot(game.state.body.at(), way) > 9, gap > 0.7);
            }
        }
    }

    void framesAreDrawnAlongTheSlide() {
        Body body;
        body.feet = {3, 0, 1};
        body.path = {{{0, 0, 0}, 0}, {{3, 0, 0}, 0.75}, {{3, 0, 1}, 1}};
        QVERIFY((feetAlong(body, 0) == Vec3{0, 0, 0}));
        QVERIFY((feetAlong(body, 0.375) == Vec3{1.5, 0, 0}));
        QVERIFY((feetAlong(body, 0.875) == Vec3{3, 0, 0.5}));
        QVERIFY((feetAlong(body, 1) == Vec3{3, 0, 1}));
    }
};

REGISTER_SUITE(MoversTest);
#include "movers_test.moc"
