#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class ShotsTest : public QObject {
    Q_OBJECT

    static Input fire(double heading = 0, double pitch = 0) {
        return {.held = {Button::Fire}, .shot = Aim{heading, pitch}};
    }
    static Weapon& gunOf(Level& level) { return level.settings.weapons.at("gun"); }
    /// Shots fly straight and level at one speed, from half a metre before the eye.
    static Level straightRange(double speed, int tickRate = 60) {
        Level level = openField(tickRate);
        gunOf(level) = {.flight = Flight::Arcade,
                        .speed = speed,
                        .drag = 0,
                        .minSpeed = 0.5,
                        .radius = 0.05,
                        .muzzle = 0.5,
                        .cooldown = 0,
                        .lifetime = 10,
                        .ammo = {}};
        return level;
    }
    static Box wallAhead(double face) { return boxAt({0, -face - 0.025}, {40, 9, 0.05}); }

private slots:
    void aBallisticShotFollowsTheClosedForm() {
        for (const int tickRate : {7, 60, 1000}) {
            for (const double drag : {0.0, 0.001, 0.4}) {
                Level level = straightRange(30, tickRate);
                gunOf(level).flight = Flight::Ballistic;
                gunOf(level).drag = drag;
                Playground game(level);
                // The shooter's own speed adds nothing.
                game.play({.held = {Button::Fire, Button::Forward}, .aim = Aim{90, 60}});
                const Vec3 aim{0.5, std::sqrt(0.75), 0};
                const Vec3 muzzle = Vec3{4.0 / tickRate, 1.6, 0} + aim * 0.5;
                const Vec3 gravity{0, -9.81, 0};
                for (int tick = 1; tick <= 3 * tickRate; ++tick, game.play()) {
                    const double t = double(tick) / tickRate;
                    const Vec3 way = drag == 0 ? aim * 30 * t + gravity * (t * t / 2)
                                               : gravity * (t / drag) +
                                                     (aim * 30 - gravity / drag) * ((1 - std::exp(-drag * t)) / drag);
                    VERIFY_NEAR(distance(game.state.shots.at(0).position, muzzle + way), 0, 1e-6);
                }
            }
        }
    }

    void theClassicArcadeShotMatchesFrameForFrame() {
        Level level = straightRange(60, 30);
        gunOf(level).drag = 0.606081;
        gunOf(level).sink = 0.3;
        gunOf(level).minSpeed = 6;
        Playground game(level);
        game.play(fire(90));
        Vec3 at{0.5, 1.6, 0};
        for (double pace = 2 * 0.98; pace > 0.2; pace *= 0.98, game.play()) {
            at = at + Vec3{pace, -0.01, 0};
            VERIFY_NEAR(distance(game.state.shots.at(0).position, at), 0, 1e-3);
        }
        QVERIFY(game.state.shots.empty());
        QCOMPARE(game.count(EventType::ShotExpired), 1);
    }

    void noShotGoesThroughAThinWall() {
        Level level = emptyLevel(3, 3);
        level.maze.wallThickness = 0.05;
        level.maze.ceiling = "brick";
        level.boxes.edit().push_back(boxAt({1, 1}, {4, 3, 0.05}, -45));  // Across the north-west corner.
        level.player.at = {3, 3};
        Random random(6);
        for (int round = 0; round < 200; ++round) {
            gunOf(level) = {.flight = Flight(round % 2),
                            .speed = round < 20 ? 1000 : random.between(5, 1000),
                            .radius = round % 3 == 0 ? 0 : random.between(0, 0.5),
                            .bounce = round % 5 < 2 ? 0 : random.between(0.5, 1),
                            .muzzle = random.between(0, 4),
                            .cooldown = 0,
                            .lifetime = 0.05,
                            .ammo = {}};
            Playground game(level);
            const auto inRoom = [](Vec3 p) {
                return Area{{0.025, 0.025}, {5.975, 5.975}}.contains(onFloor(p)) && p.y > -1e-9 && p.y < 3 &&
                       p.x + p.z > 2.035;
            };
            for (int shot = 0; shot < 50; ++shot) {
                // Every fifth goes for a seam or a corner.
                const Aim aim = shot % 5 == 0 ? aimOf({2.0 * random.below(4) - 3, 0, 3})
                                              : Aim{random.between(0, 360), random.between(-90, 90)};
                game.play({.held = {Button::Fire, Button::Forward}, .aim = aim});
                for (const Shot& each : game.state.shots) QVERIFY(inRoom(each.position));
            }
            for (const Event& event : game.events) QVERIFY(inRoom(event.position));
            QCOMPARE(game.count(EventType::Fired), 50);
        }
    }

    void aWallStopsAShotAndShieldsATarget() {
        for (const double face : {0.4, 10.0}) {  // The first is nearer than the muzzle.
            Level level = straightRange(1000);
            level.boxes.edit().push_back(wallAhead(face));
            level.targets.edit().push_back(targetAt({0, -face - 0.45}));
            Playground game(level);
            game.play(fire());
            QVERIFY(game.state.shots.empty());
            VERIFY_NEAR(game.first(EventType::ShotBlocked).position.z, 0.05 - face, 1e-5);
            QCOMPARE(game.state.targetsLeft, 1);
        }
    }

    void aBounceMirrorsTheDirectionAndKeepsAShareOfTheSpeed() {
        for (const Flight flight : {Flight::Arcade, Flight::Ballistic}) {
            Level level = straightRange(10);
            level.settings.physics.gravity = 0;
            gunOf(level).flight = flight;
            gunOf(level).bounce = 0.5;
            level.boxes.edit().push_back(wallAhead(4.05));
            Playground game(level);
            game.play(fire(toDegrees(std::atan2(3, 4))));
            game.play({}, 59);
            // 4.5 m to the wall take 0.45 s; in the other 0.55 s it goes 2.75 m.
            VERIFY_NEAR(distance(game.state.shots.at(0).position, {3 + 2.75 * 0.6, 1.6, -4 + 2.75 * 0.8}), 0, 1e-5);
            QCOMPARE(game.count(EventType::ShotBounced), 1);
        }
    }

    void aBallBouncesLowerUntilItEnds() {
        Level level = openField();
        level.player.weapon = "ball";
        Weapon& ball = level.settings.weapons.at("ball");
        ball = {.speed = 0, .drag = 0, .radius = 0.1, .bounce = 0.6, .muzzle = 0, .ammo = {}};
        Playground game(level);
        double peak = 0;
        for (game.play(fire()); !game.state.shots.empty(); game.play()) {
            if (game.count(EventType::ShotBounced) == 1) peak = std::max(peak, game.state.shots[0].position.y);
        }
        VERIFY_NEAR(peak, 0.1 + 1.5 * 0.36, 1e-3);
        // It lands at 5.42 m/s, which five bounces bring below the least speed.
        QCOMPARE(game.count(EventType::ShotBounced), 5);
        QCOMPARE(game.count(EventType::ShotExpired), 1);
    }

    void aShotThatCannotLeaveTheFloorRollsOn() {
        Level level = straightRange(6);
        gunOf(level).sink = 4;
        gunOf(level).bounce = 1;
        Playground game(level);
        game.play(fire());
        game.play({}, 119);
        VERIFY_NEAR(distance(game.state.shots.at(0).position, {0, 0.05, -12.5}), 0, 1e-4);
    }

    void anArrowSticksUntilItsLifetimeEnds() {
        Level level = openField();
        level.player.weapon = "arrow";
        level.settings.weapons.at("arrow").lifetime = 2;
        level.boxes.edit().push_back(wallAhead(8));
        Playground game(level);
        game.play(fire());
        game.play({}, 59);
        const Shot stuck = game.state.shots.at(0);
        QVERIFY(stuck.stuck && stuck.direction.y < -0.05 && stuck.direction.z < -0.9);
        VERIFY_NEAR(stuck.position.z, -8 + level.settings.weapons.at("arrow").radius, 1e-5);
        game.play(fire());  // The next lands in the very same place.
        game.play({}, 58);
        QCOMPARE(game.count(EventType::ShotStuck), 2);
        QVERIFY(game.state.shots.at(0).position == stuck.position);
        game.play();
        QCOMPARE(game.state.shots.at(0).id, 2);
        game.edit({{EntityChange{0, level.boxes->front(), std::nullopt}}});
        QVERIFY(game.state.shots.empty());
    }

    void cooldownAndAmmoBelongToEachWeapon() {
        Level level = straightRange(50, 30);
        gunOf(level).cooldown = 0.1;
        gunOf(level).ammo = 4;
        level.player.weapons = {"ball"};
        Playground game(level);
        game.play(fire(), 9);
        QCOMPARE(game.count(EventType::Fired), 3);
        game.play(fire());
        QVERIFY(ammoLeft(level, game.state, "gun") == 0);
        game.play(fire(), 3);
        QCOMPARE(game.count(EventType::Fired), 4);
        QCOMPARE(game.count(EventType::OutOfAmmo), 1);

        game.play({.held = {Button::Fire}, .weapon = "ball"});
        QCOMPARE(game.state.shots.back().weapon, "ball");
        QCOMPARE(game.state.shots.back().id, 5);
        QVERIFY(!ammoLeft(level, game.state, "ball"));
        game.play({.weapon = "arrow"});
        QCOMPARE(game.state.weapon, "ball");
    }

    void aTargetTakesItsHitsAndShieldsTheNext() {
        Level level = straightRange(1000);
        level.targets.edit() = {targetAt({0, -9}), targetAt({0, -5}, 1.6, "near")};
        level.targets.edit()[1].hits = 3;
        level.targets.edit()[1].points = 7;
        Playground game(level);
        game.play(fire(), 2);
        QCOMPARE(game.state.targets[1].hitsTaken, 2);
        QCOMPARE(game.state.score, 0);
        VERIFY_NEAR(game.first(EventType::TargetHit).position.z, -4.55, 1e-9);
        game.play(fire());
        QCOMPARE(game.first(EventType::TargetDown).id, "near");
        QCOMPARE(game.state.score, 7);
        QCOMPARE(game.state.targetsLeft, 1);
        game.play(fire());
        QCOMPARE(game.events.at(game.events.size() - 2).id, "target-1");
        QVERIFY(game.state.wonAt == 4);
    }

    void aTargetBeforeTheMuzzleOrAroundTheEyeIsHit() {
        for (const double z : {-1.0, 0.2}) {
            Level level = straightRange(50);
            gunOf(level).muzzle = 3;
            level.targets.edit().push_back(targetAt({0, z}));
            Playground game(level);
            game.play(fire());
            QCOMPARE(game.count(EventType::TargetDown), 1);
        }
    }

    void aFastPatrolIsMetOnlyWhereItIsAtTheTime() {
        // In one tick the target darts 5 m east, to the line of fire, and back. It gets there at half time.
        for (const auto& [speed, hits] : {std::pair{100.0, 1}, std::pair{60.0, 0}, std::pair{200.0, 0}}) {
            Level level = straightRange(speed, 10);
            Target& target = level.targets.edit().emplace_back(targetAt({-5, -5.5}));
            target.patrol = {{{0, -5.5}}, 100, false};
            Playground game(level);
            game.play(fire());
            QCOMPARE(game.count(EventType::TargetHit), hits);
        }
    }

    void shotsThatMeetAreBothRemovedUnlessAWallComesFirst() {
        for (const bool walled : {false, true}) {
            Level level = straightRange(600);
            level.settings.weapons["slow"] = gunOf(level);
            level.settings.weapons["slow"].speed = 3;
            level.player.weapons = {"slow"};
            level.targets.edit().push_back(targetAt({0, -8}));
            Playground game(level);
            game.play({.held = {Button::Fire}, .weapon = "slow"});
            game.play({}, 59);
            if (walled) game.edit({{EntityChange{0, std::nullopt, wallAhead(2)}}});
            game.play({.held = {Button::Fire}, .weapon = "gun"});
            QCOMPARE(game.state.shots.size(), std::size_t(walled ? 1 : 0));
            QCOMPARE(game.first(EventType::ShotsMet).otherShot, walled ? 0 : 2);
            QCOMPARE(game.state.targetsLeft, 1);
        }
    }

    void inACrowdJustThoseThatTouchMeet() {
        Level level = straightRange(60);
        gunOf(level).radius = 0.5;
        Playground game(level);
        Random random(7);
        std::int64_t id = 0;
        // Pairs far apart, which pass each other in the middle of the tick; every other one a little too wide.
        for (int pair = 0; pair < 1000; ++pair) {
            const Vec2 middle{pair * 2.0 - 999, random.between(-2, 2) + pair % 5 * 20};
            const Vec2 way = directionOf(random.between(0, 360));
            for (const double side : {-1, 1}) {
                const Vec2 from = middle + (rightOf(way) * (pair % 2 == 0 ? 0.49 : 0.51) - way * 0.5) * side;
                game.state.shots.push_back({++id, "gun", atHeight(from, 1.6), atHeight(way * side, 0), false, 60});
            }
        }
        game.play();
        QCOMPARE(game.count(EventType::ShotsMet), 500);
        for (const Shot& shot : game.state.shots) QCOMPARE((shot.id - 1) / 2 % 2, 1);
    }

    void ofTwoShotsInOneTickTheEarlierTakesTheTarget() {
        Level level = straightRange(60);
        level.targets.edit().push_back(targetAt({0, -10}));
        Playground game(level);
        game.state.shots = {{1, "gun", {-1.3, 1.6, -10.3}, {1, 0, 0}, false, 60},
                            {2, "gun", {0.6, 1.6, -9.7}, {-1, 0, 0}, false, 60}};
        game.play();
        QCOMPARE(game.first(EventType::TargetDown).shot, 2);
        QCOMPARE(game.state.shots.at(0).id, 1);
        QCOMPARE(game.state.score, 100);
    }

    void aForecastComesTrue() {
        Random random(7);
        Level level = clutteredLevel(random, 8);
        level.player.weapon = "ball";
        for (int count = 0; count < 12; ++count) {
            Target& target = level.targets.edit().emplace_back(targetAt(placeIn(random, level.maze.area()), 0.6));
            target.patrol.path = {placeIn(random, level.maze.area())};
        }
        int hits = 0;
        for (int round = 0; round < 150; ++round) {
            Playground game(level);
            game.play({}, round);
            const Aim aim{random.between(0, 360), random.between(-20, 60)};
            const ShotForecast forecast = forecastShot(game.world, game.state, aim, 20);
            for (game.play(fire(aim.heading, aim.pitch)); !game.state.shots.empty();) game.play();
            QVERIFY(forecast.path.front() == game.events.at(0).position);
            QVERIFY(forecast.firstContact == game.events.at(1).position);
            const Event end = game.first(forecast.target ? EventType::TargetHit : EventType::ShotExpired);
            QVERIFY(forecast.path.back() == end.position);
            QVERIFY(!forecast.target || game.state.targets[*forecast.target].down);
            hits += forecast.target ? 1 : 0;
        }
        QVERIFY(hits > 5);
    }
};

REGISTER_SUITE(ShotsTest);
#include "shots_test.moc"
