#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class RigsTest : public QObject {
    Q_OBJECT

    static Level withRig(Level level, Rig rig) {
        level.player.camera = rig;
        level.settings.cameras.thirdPerson = {{70, 0.15}, 3, 0.4, 0.5, 4};
        return level;
    }
    /// One cell wide, from z = 40 north to z = 2, where it turns east.
    static Level bentCorridor(Rig rig) {
        Level level = emptyLevel(20, 20);
        for (int index = 0; index < 19 * 19; ++index)
            level.maze.set({Layer::Block, 1 + index % 19, 1 + index / 19}, kPlain);
        level.player.at = {1, 20};
        return withRig(level, rig);
    }
    static bool inSight(const Playground& game, const Geometry& geometry) {
        return !geometry.entry(game.camera.pose.position, atHeight(game.state.body.at(), 0.9));
    }

private slots:
    void theFirstPersonCameraIsAtTheEye() {
        Playground game(openField());
        game.play({.held = {Button::Forward}, .aim = Aim{90, -30}}, 30);
        VERIFY_NEAR(distance(game.camera.pose.position, {2, 1.6, 0}), 0, 1e-9);
        QVERIFY((game.camera.pose.aim == Aim{90, -30}));
        VERIFY_NEAR(drawnPose(game.camera, game.world, game.state, 0.25).position.x, 1.95, 1e-9);
    }

    void theClassicEasedCameraMatchesFrameForFrame() {
        Level level = openField(30);
        level.settings.cameras.firstPerson.smoothing = 6.694307;
        Playground game(level);
        Vec3 at{0, 1.6, 0};
        Aim aim;
        for (int frame = 0; frame < 90; ++frame) {
            const Aim wanted = frame < 40 ? Aim{-80, 10} : Aim{45, -25};
            game.play({.held = {Button::Forward}, .aim = wanted});
            at = at + (atHeight(game.state.body.at(), 1.6) - at) / 5;
            aim = {aim.heading + (wanted.heading - aim.heading) / 5, aim.pitch + (wanted.pitch - aim.pitch) / 5};
            VERIFY_NEAR(distance(game.camera.pose.position, at), 0, 1e-6);
            VERIFY_NEAR(distance(directionOf(game.camera.pose.aim), directionOf(aim)), 0, 1e-6);
        }
    }

    void aLintelOrLowCeilingKeepsTheEyeBelowIt() {
        Level level = openField();
        level.player.eyeHeight = 2.2;
        level.boxes.edit().push_back(boxAt({0, 0}, {3, 0.1, 3}, 0, 1.9));
        VERIFY_NEAR(Playground(level).camera.pose.position.y, 1.9 - Lens{}.radius, 1e-5);
        level.maze.ceiling = "brick";
        level.maze.wallHeight = 0.5;
        Playground game(level);
        game.play({.held = {Button::Forward}}, 60);
        VERIFY_NEAR(distance(game.camera.pose.position, {0, 0.5 - Lens{}.radius, -4}), 0, 1e-5);
        QVERIFY(eyeOf(game.world, game.state).y < 0.5);
    }

    void theArmPullsInAtOnceAndEasesOut() {
        Level level = withRig(openField(), Rig::ThirdPerson);
        level.boxes.edit().push_back(boxAt({0, -2.15}, {8, 4, 2}));
        Playground game(level);
        VERIFY_NEAR(distance(game.camera.pose.position, {0.5, 2, 3}), 0, 1e-9);
        game.play({.aim = Aim{180, 0}});
        VERIFY_NEAR(distance(game.camera.pose.position, {-0.5, 2, -1}), 0, 1e-5);
        VERIFY_NEAR(distance(game.camera.goal.position, {-0.5, 2, -3}), 0, 1e-9);
        game.play({.aim = Aim{0, 0}}, 30);
        VERIFY_NEAR(game.camera.pose.position.z, 3 - 2 * std::exp(-2), 1e-5);
    }

    void newTuningShowsAtOnceButOtherEditsLeaveTheArmEasing() {
        Level level = withRig(openField(), Rig::ThirdPerson);
        level.boxes.edit().push_back(boxAt({0, -2.15}, {8, 4, 2}));
        Playground game(level);
        game.play({.aim = Aim{180, 0}});
        game.play({.aim = Aim{0, 0}}, 5);
        const Vec3 easing = game.camera.pose.position;
        followEdit(game.camera, game.world, game.state);
        VERIFY_NEAR(distance(game.camera.pose.position, easing), 0, 1e-9);
        level.settings.cameras.thirdPerson.shoulder = -1;
        followEdit(game.camera, CollisionWorld(level), game.state);
        VERIFY_NEAR(distance(game.camera.pose.position, {-1, 2, 3}), 0, 1e-9);
    }

    void theArmStaysLongInACorridor() {
        for (const bool roofed : {false, true}) {
            Level level = bentCorridor(Rig::ThirdPerson);
            if (roofed) {
                level.maze.ceiling = "brick";
                level.maze.wallHeight = 2;
            }
            Playground game(level);
            // Along the right-hand wall, on past its end, and then down the middle with the aim a little off.
            for (int tick = 0; tick < 400; ++tick) {
                game.play({.held = game.state.body.at().z > 5 ? Buttons{Button::Forward, Button::Right}
                                                              : Buttons{Button::Forward}});
                QVERIFY(game.camera.pose.position.z - game.state.body.at().z > 2.6);
            }
            game = Playground(level);
            game.play({.aim = Aim{-14, 0}}, 60);
            // With the whole shoulder offset, the wall would cut the arm to 0.85 / 1.21 of its 3 m.
            QVERIFY(distance(onFloor(game.camera.pose.position), game.state.body.at()) > 2.6);
            QCOMPARE(bodyOpacity(game.camera.pose, level.player, game.state.body.feet), 1.0);
        }
    }

    void inADeadEndTheBodyFades() {
        const Level level = bentCorridor(Rig::ThirdPerson);
        Playground game(level);
        double opacity = 1;
        for (int tick = 0; tick < 320; ++tick) {
            game.play({.held = {Button::Back}});
            const double now = bodyOpacity(game.camera.pose, level.player, game.state.body.feet);
            QVERIFY(now <= opacity + 1e-6 && now > opacity - 0.2);
            opacity = now;
        }
        QCOMPARE(opacity, 0.0);
        VERIFY_NEAR(game.camera.pose.position.z, 39.75, 1e-5);
    }

    void shotsGoToWhatIsUnderTheCrosshair() {
        Level level = withRig(openField(), Rig::ThirdPerson);
        level.boxes.edit().push_back(boxAt({0, -21}, {9, 9, 2}));
        level.targets.edit() = {targetAt({0.5, -4.4}, 2), targetAt({0.5, 1.5}, 2)};  // The second is behind the player.
        Playground game(level);
        const auto offFrom = [&](Vec3 way) {
            return distance(directionOf(aimThroughCrosshair(game.camera.pose, game.world, game.state)),
                            normalized(way));
        };
        VERIFY_NEAR(offFrom({0.5, 0.4, -4}), 0, 1e-6);
        game.state.targets[0].down = true;
        VERIFY_NEAR(offFrom({0.5, 0.4, -20}), 0, 1e-6);
    }

    void theClassicFollowCameraMatchesFrameForFrame() {
        Level level = withRig(openField(30), Rig::Follow);
        level.settings.cameras.follow = {{90, 0.15}, 1, 4, 1.875, 3.160815, 0.75, 7.5, 0.75, 32};
        level.player.facing = 40;
        Playground game(level);
        Vec3 at = atHeight(directionOf(40) * -4, 0.75);
        Vec2 pace;
        Vec3 look = Vec3{0, 0.9, 0} - at;
        RandomPlayer player(13);
        for (int frame = 0; frame < 3000; ++frame) {
            const Buttons held = frame < 10 ? Buttons{} : frame < 150 ? Buttons{Button::CameraUp} : player.next().held;
            game.play({.held = held});
            const Vec2 way = game.state.body.at() - onFloor(at);
            if (length(way) > 1) look = atHeight(game.state.body.at(), 0.9) - at;
            pace = length(way) > 4 + 1e-9 ? way / 16 : pace * 0.9;
            at = atHeight(onFloor(at) + pace,
                          std::clamp(at.y + held.axis(Button::CameraUp, Button::CameraDown) / 4.0, 0.75, 32.0));
            VERIFY_NEAR(distance(game.camera.pose.position, at), 0, 1e-3);
            VERIFY_NEAR(distance(directionOf(game.camera.pose.aim), normalized(look)), 0, 1e-3);
        }
    }

    void theFollowCameraComesRoundACornerWithoutACut() {
        for (const int stride : {18, 30, 200}) {  // Ticks past the corner; the first two stop just round it.
            for (const double catchUp : {1.5, 0.5}) {
                Level level = bentCorridor(Rig::Follow);
                level.settings.cameras.follow.catchUp = catchUp;
                const Geometry geometry(level);
                Playground game(level);
                game.play({.held = {Button::Forward}}, 285);
                int hidden = 0;
                int longest = 0;
                for (int tick = 0; tick < 260; ++tick) {
                    game.play({.held = tick < stride ? Buttons{Button::Forward} : Buttons{}, .aim = Aim{90, 0}});
                    hidden = inSight(game, geometry) ? 0 : hidden + 1;
                    longest = std::max(longest, hidden);
                    QVERIFY(!game.camera.cut);
                    QVERIFY(distance(game.camera.pose.position, game.camera.previous.position) < 0.5);
                }
                QVERIFY(longest < 30 && hidden == 0);
                QVERIFY(game.camera.pose.position.x < game.state.body.at().x - 1);
            }
        }
    }

    void theFollowCameraCutsWhenItHasNoWay() {
        Level level = withRig(emptyLevel(8, 8), Rig::Follow);
        level.boxes.edit().push_back(boxAt({8, 8}, {16, 9, 0.2}));
        const Geometry geometry(level);
        Playground game(level);
        game.state.body.feet = {8, 0, 3};
        game.play({}, 29);
        QVERIFY(!inSight(game, geometry));
        game.play();
        QVERIFY(inSight(game, geometry) && game.camera.cut);
        QVERIFY(drawnPose(game.camera, game.world, game.state, 0.5).position == game.camera.pose.position);
    }

    void aCeilingStoresUpNoHeight() {
        Level level = bentCorridor(Rig::Follow);
        level.maze.ceiling = "brick";
        Playground game(level);
        game.play({.held = {Button::CameraUp}}, 300);
        game.play({.held = {Button::CameraDown}}, 10);
        VERIFY_NEAR(game.camera.pose.position.y, 3 - Lens{}.radius - FollowTuning{}.climb / 6, 1e-4);
    }

    void aSwitchBlends() {
        Level level = withRig(openField(), Rig::FirstPerson);
        level.settings.cameras.thirdPerson.fov = 100;
        Playground game(level);
        for (const Rig rig : {Rig::Follow, Rig::FirstPerson, Rig::Follow, Rig::ThirdPerson}) {
            for (int tick = 0; tick < (rig == Rig::FirstPerson ? 8 : 30); ++tick) {  // One blend is cut short.
                game.play({.camera = rig});
                const Camera& camera = game.camera;
                QVERIFY(camera.rig == rig);
                QVERIFY(distance(camera.pose.position, camera.previous.position) < 0.25);
                QVERIFY(std::abs(camera.pose.aim.pitch - camera.previous.aim.pitch) < 2.5);
                QVERIFY(std::abs(camera.pose.fov - camera.previous.fov) < 2.5);
            }
        }
        VERIFY_NEAR(distance(game.camera.pose.position, {0.5, 2, 3}), 0, 1e-9);
        QCOMPARE(game.camera.pose.fov, 100.0);
    }

    void theNearPlaneFitsInTheRadius() {
        // At 90 degrees and 2 to 1, a corner lies at (2, 1, 1) times the near distance.
        VERIFY_NEAR(nearPlaneOf({{}, {}, 90, 0.3}, 2), 0.3 / std::sqrt(6), 1e-12);
    }
};

REGISTER_SUITE(RigsTest);
#include "rigs_test.moc"
