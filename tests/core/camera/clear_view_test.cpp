#include "tests/core/camera/view_count.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// The crosshair and the way ahead stay in view among walls.
class ClearViewTest : public QObject {
    Q_OBJECT

    /// An open field with walls 3 m high that meet in a corner, 4 m south and 4 m east of the player.
    static Level corner(Rig rig) {
        Level level = openField();
        level.player.camera = rig;
        level.boxes.edit() = {boxAt({0, 4.5}, {40, 3, 1}), boxAt({4.5, 0}, {1, 3, 40})};
        return level;
    }
    /// 2 m wide, from a dead end 4 m south of the player to the north.
    static Level passage(Rig rig) {
        Level level = corner(rig);
        level.boxes.edit() = {boxAt({0, 4.5}, {4, 3, 1}), boxAt({1.5, -20}, {1, 3, 50}),
                              boxAt({-1.5, -20}, {1, 3, 50})};
        return level;
    }
    static ViewCount playAndCount(Playground& game, const Input& input, int ticks) {
        ViewCount count;
        for (int tick = 0; tick < ticks; ++tick) {
            const Vec2 before = game.state.body.at();
            game.play(input);
            count += countView(game.world, game.state, game.camera, before);
        }
        return count;
    }
    static double moveOf(const Camera& camera) { return distance(camera.pose.position, camera.previous.position); }
    static double turnOf(const Camera& camera) {
        return std::abs(turnBetween(camera.previous.aim.heading, camera.pose.aim.heading));
    }

private slots:
    void theMeasureKnowsACylinder() {
        const Player player;  // 0.35 m in radius and 1.8 m high.
        QVERIFY(crossesBody({0.34, 1, 3}, {0.34, 1, -3}, player, {}));
        QVERIFY(!crossesBody({0.36, 1, 3}, {0.36, 1, -3}, player, {}));
        QVERIFY(crossesBody({0, 2.1, 0}, {0, 1.1, -1}, player, {}));   // 1.75 m high at the front.
        QVERIFY(!crossesBody({0, 2.2, 0}, {0, 1.2, -1}, player, {}));  // 1.85 m.
        QVERIFY(!crossesBody({0, 1, 3}, {0, 1, 1}, player, {}));
    }

    void backedIntoACornerItLooksAhead() {
        for (const Rig rig : {Rig::ThirdPerson, Rig::Follow}) {
            Level level = corner(rig);
            level.player.at = {1.2, 1.2};
            level.player.facing = 315;
            Playground game(level);
            for (int tick = 0; tick < 200; ++tick) {
                const ViewCount count = playAndCount(game, {.held = {Button::Back}}, 1);
                QCOMPARE(count.hidden + count.offScreen, 0);
                QVERIFY(std::abs(turnBetween(315, game.camera.pose.aim.heading)) < 30);
                QVERIFY(game.camera.pose.aim.pitch > -38 && moveOf(game.camera) < 0.2 && !game.camera.cut);
            }
            VERIFY_NEAR(distance(game.state.body.at(), {3.65, 3.65}), 0, 1e-3);
        }
    }

    void atAWallTheHeadIsClearOfTheCrosshairForAnyAim() {
        for (const Vec2 place : {Vec2{3.64, 3.64}, Vec2{3.64, 0}, Vec2{2.8, 3}}) {
            Level level = corner(Rig::ThirdPerson);
            level.player.at = place;
            Playground game(level);
            for (int pitch = -80; pitch <= 80; pitch += 20) {
                for (int heading = 0; heading < 360; heading += 15) {
                    game.play({.aim = Aim{1.0 * heading, 1.0 * pitch}}, 20);
                    // With a wall at either shoulder it can only rise, and a steep line gets past no head.
                    const bool isWedged = place.z > 3.5 && heading % 180 > 90 && std::abs(pitch) >= 60;
                    QVERIFY2(playAndCount(game, {}, 1).hidden == 0 ||
                                 (isWedged && bodyOpacity(game.camera.pose, level.player, game.state.body.feet) == 0),
                             qPrintable(QStringLiteral("Aim %1, %2").arg(heading).arg(pitch)));
                }
            }
        }
    }

    void turningRoundInADeadEndBringsTheFollowCameraBehind() {
        Level level = passage(Rig::Follow);
        level.player.at = {0, -6};
        level.player.facing = 180;
        Playground game(level);
        QCOMPARE(playAndCount(game, {.held = {Button::Forward}}, 130).bad, 0);
        for (int tick = 1; tick <= 150; ++tick) {
            const Input input{.held = tick > 30 ? Buttons{Button::Forward} : Buttons{},
                              .aim = Aim{180.0 + 6 * std::min(tick, 30), 0}};
            QCOMPARE(playAndCount(game, input, 1).against, 0);
            QVERIFY(moveOf(game.camera) < 0.3 && turnOf(game.camera) < 10 && !game.camera.cut);
        }
        VERIFY_NEAR(distance(game.camera.pose.position, game.state.body.feet + Vec3{0, 2.4, 3}), 0, 0.05);
    }

    void aLowCeilingAndADoorwayKeepTheFollowCameraAtItsLeash() {
        Level level = passage(Rig::Follow);
        level.boxes.edit().push_back(boxAt({0, -20}, {4, 0.2, 50}, 0, 2.5));
        level.boxes.edit().push_back(boxAt({0, -10}, {4, 0.4, 0.2}, 0, 2.1));
        Playground game(level);
        int hidden = 0;
        for (int tick = 0; tick < 360; ++tick) {
            hidden += playAndCount(game, {.held = {Button::Forward}}, 1).bad;
            const double behind = game.camera.pose.position.z - game.state.body.at().z;
            QVERIFY(moveOf(game.camera) < 0.3 && !game.camera.cut && behind > (tick < 140 ? 2.99 : 0.6));
        }
        QVERIFY(hidden < 8);
        VERIFY_NEAR(distance(game.camera.pose.position, game.state.body.feet + Vec3{0, 2.5 - Lens{}.radius, 3}), 0,
                    0.01);
    }

    void withItsNoseAtAWallTheBodyIsGoneAndNotDithered() {
        Level level = passage(Rig::Follow);
        level.player.facing = 180;
        Playground game(level);
        game.play({.held = {Button::Forward}}, 90);
        QCOMPARE(bodyOpacity(game.camera.pose, level.player, game.state.body.feet), 0.0);
        game.play({.held = {Button::Back}}, 60);
        QCOMPARE(bodyOpacity(game.camera.pose, level.player, game.state.body.feet), 1.0);
    }

    void aCameraComesToRestWhereverThePlayerDoes() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Level level = clutteredLevel(random, 6);
            level.player.camera = round % 2 == 0 ? Rig::Follow : Rig::ThirdPerson;
            Playground game(level);
            for (int leg = 0; leg < 3; ++leg) {
                game.play({.held = {Button::Forward}, .aim = Aim{random.between(0, 360), random.between(-40, 40)}}, 40);
                game.play({}, 200);
                for (int tick = 0; tick < 40; ++tick) {
                    game.play();
                    QVERIFY2(moveOf(game.camera) < 1e-3 && turnOf(game.camera) < 0.05,
                             qPrintable(QStringLiteral("Round %1, leg %2").arg(round).arg(leg)));
                }
            }
        }
    }

    void backInTheOpenTheClassicLawHoldsAgain() {
        Level level = corner(Rig::Follow);
        level.player.at = {3.5, 3.5};
        level.player.facing = 315;
        Playground game(level);
        for (int tick = 0; tick < 240; ++tick) {
            const Vec3 before = game.camera.pose.position;
            game.play({.held = {Button::Forward}});
            QVERIFY(moveOf(game.camera) < 0.15 &&
                    std::abs(game.camera.pose.aim.pitch - game.camera.previous.aim.pitch) < 1.5);
            if (tick < 120) continue;
            const Vec3 look = atHeight(game.state.body.at(), 0.9) - before;
            VERIFY_NEAR(distance(directionOf(game.camera.pose.aim), normalized(look)), 0, 1e-9);
        }
    }

    void underOnePercentOfTheTicksOfProofsShowBadly() {
        std::map<std::string, std::vector<ProvedLevel>> groups;
        for (const char* kind : {"backtracker", "prim", "division", "rooms", "tower", "dungeon"})
            groups[kind] = provedMazes(kind, 1);
        for (const ProvedLevel& sample : provedSamples())
            groups[sample.name == "city-drive" ? "city" : "samples"].push_back(sample);
        for (const Rig rig : {Rig::ThirdPerson, Rig::Follow}) {
            ViewCount all;
            for (const auto& [name, levels] : groups) {
                // The classic law, which holds in the open, keeps the city's low camera where the car hides the road.
                if (name == "city" && rig == Rig::Follow) continue;
                ViewCount count;
                for (const ProvedLevel& proved : levels) count += countViews(proved.level, proved.proof, rig);
                all += count;
                const double most = name == "city" || (rig == Rig::Follow && name == "samples") ? 2 : 1;
                QVERIFY2(count.percent(count.bad) < most,
                         qPrintable(QStringLiteral("%1: %2%").arg(name.c_str()).arg(count.percent(count.bad))));
            }
            QVERIFY(all.ticks > 10'000 && all.percent(all.bad) < 1 && all.percent(all.offScreen) < 1);
        }
    }
};

REGISTER_SUITE(ClearViewTest);
#include "clear_view_test.moc"
