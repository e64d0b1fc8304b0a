#include <set>

#include "core/sim/replay.h"
#include "tests/core/physics/random_patch.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class SimulationTest : public QObject {
    Q_OBJECT

    /// Two targets to the north-east and north-west open a door to the north, with the exit behind it.
    static Level lockedYard() {
        Level level = openField();
        level.targets.edit() = {targetAt({2, -2}, 1.6, "east"), targetAt({-2, -2}, 1.6, "west")};
        Door& door = level.doors.edit().emplace_back();
        door.at = {0, -4};
        door.opensAfter = {"east", "west"};
        door.openTime = 0.5;
        level.exits.edit().emplace_back().at = {0, -8};
        return level;
    }
    static void shoot(Playground& game, double heading) {
        game.play({.held = {Button::Fire}, .shot = Aim{heading, 0}});
        game.play({}, 20);
    }

    static Level busyLevel(Mover mover) {
        Random random(8);
        Level level = clutteredLevel(random, 18);
        level.player.mover = mover;
        level.player.weapon = "ball";
        level.settings.weapons.at("ball").cooldown = 0.05;
        for (int count = 0; count < 60; ++count) {
            Target& target = level.targets.edit().emplace_back(targetAt(placeIn(random, level.maze.area())));
            target.patrol.path = {level.player.at, placeIn(random, level.maze.area())};
        }
        return level;
    }
    static std::uint64_t hashAfter(Playground& game, const std::vector<Input>& inputs) {
        for (const Input& input : inputs) game.play(input);
        return hashOf(game.state);
    }
    static std::vector<Input> randomInputs(std::uint64_t seed) {
        RandomPlayer player(seed);
        std::vector<Input> inputs(600);
        for (Input& input : inputs) input = player.next();
        return inputs;
    }

private slots:
    void patrolsGoToAndFroOrRound() {
        Target target = targetAt({0, 0}, 2);
        target.patrol = {{{3, 0}, {3, 0}, {3, 4}}, 2, false};
        const auto off = [&](double seconds, Vec2 at) {
            return distance(centreOnPatrol(Maze(), target, seconds), atHeight(at, 2));
        };
        VERIFY_NEAR(off(1, {2, 0}) + off(3.5, {3, 4}) + off(4, {3, 3}) + off(6.5, {1, 0}) + off(701, {2, 0}), 0, 1e-9);
        target.patrol.loop = true;
        VERIFY_NEAR(off(4.75, {1.5, 2}) + off(6, {0, 0}) + off(8, {3, 1}), 0, 1e-9);
        target.patrol.path = {{0, 0}};
        QCOMPARE(off(5, {0, 0}), 0.0);
    }

    void aDoorOpensWhenAllItsTargetsAreDown() {
        Playground game(lockedYard());
        shoot(game, 45);
        Playground locked(lockedYard());
        locked.state = game.state;
        locked.play({.held = {Button::Forward}}, 200);
        VERIFY_NEAR(locked.state.body.at().z, -3.55, 1e-4);

        game.play({.held = {Button::Fire}, .shot = Aim{315, 0}});
        while (game.state.targetsLeft > 0 && game.state.tick < 100) game.play();
        QCOMPARE(game.first(EventType::DoorOpening).id, "door-1");
        game.play({}, 28);
        VERIFY_NEAR(game.state.doors[0], 29.0 / 30, 1e-9);
        game.play();
        QCOMPARE(game.count(EventType::DoorOpen), 1);

        const std::int64_t start = game.state.tick;
        game.play({.held = {Button::Forward}}, 300);
        QVERIFY(game.state.wonAt == start + 109);  // 7.25 m at 4 m/s.
        QCOMPARE(game.count(EventType::Won), 1);
        QCOMPARE(game.count(EventType::DoorOpening), 1);
    }

    void aDoorWithNoTargetsStaysShutAndAnOpeningOneDropsItsArrows() {
        Level level = lockedYard();
        level.player.weapon = "arrow";
        level.settings.weapons.at("arrow").cooldown = 0;
        level.doors.edit().emplace_back().at = {0, 4};
        Playground game(level);
        for (const double heading : {0, 180}) shoot(game, heading);
        QCOMPARE(game.state.shots.size(), std::size_t(2));
        for (const double heading : {45, 315}) shoot(game, heading);
        game.play({}, 30);
        QCOMPARE(game.state.doors, (std::vector{1.0, 0.0}));
        QCOMPARE(game.state.shots.size(), std::size_t(1));
        QCOMPARE(game.state.shots[0].id, 2);
    }

    void winningNeedsAGoalAndEveryRequiredTarget() {
        Level level = openField();
        level.targets.edit().push_back(targetAt({0, -3}));
        const auto wins = [&](bool shoots) {
            Playground game(level);
            game.play({.held = shoots ? Buttons{Button::Fire} : Buttons{}}, 30);
            return game.state.wonAt.has_value();
        };
        QVERIFY(wins(true) && !wins(false));
        level.exits.edit().emplace_back().at = {0.7, 0};
        QVERIFY(wins(true) && !wins(false));
        level.targets.edit()[0].required = false;
        QVERIFY(wins(false));
        level.exits.edit()[0].at = {0.8, 0};
        QVERIFY(!wins(true));
        level.exits.edit().clear();
        QVERIFY(!wins(true));
    }

    void aWallDrawnInPlayIsSolidAndMovesThePlayerClear() {
        Level level = emptyLevel(6, 6);
        level.player.at = {5, 6.1};
        Playground game(level);
        game.edit({{std::vector<SiteChange>{{{Layer::NorthEdge, 2, 3}, kOpen, kPlain}}}});
        VERIFY_NEAR(distance(game.state.body.at(), {5, 6.45}), 0, 1e-3);
        game.play({.held = {Button::Forward}}, 10);
        VERIFY_NEAR(game.state.body.at().z, 6.45, 1e-4);
    }

    void progressFollowsEntitiesThroughEdits() {
        const Level level = lockedYard();
        Playground game(level);
        shoot(game, 45);
        game.edit({{EntityChange{0, std::nullopt, targetAt({9, 9})}}});
        QVERIFY(!game.state.targets[0].down && game.state.targets[1].down);
        QCOMPARE(game.state.targetsLeft, 2);

        Door easier = level.doors->front();
        easier.opensAfter = {"east"};
        game.edit({{EntityChange{0, level.doors->front(), easier}}});
        game.play({}, 15);
        game.edit({{EntityChange{0, std::nullopt, Door{}}, EntityChange{1, level.targets->front(), std::nullopt}}});
        VERIFY_NEAR(game.state.doors.at(1), 0.5, 1e-9);
        QCOMPARE(game.state.doors[0], 0.0);
        QCOMPARE(game.state.score, 0);
    }

    void tuningAppliesAtOnce() {
        const Level level = openField();
        Playground game(level);
        Settings settings = level.settings;
        settings.movers.walk.speed = 9;
        Player player = level.player;
        player.weapon = "ball";
        Patch patch;
        patch.append(replacement(level.settings, settings));
        patch.append(replacement(level.player, player));
        game.edit(patch);
        game.play({.held = {Button::Forward, Button::Fire}});
        VERIFY_NEAR(game.state.body.at().z, -0.15, 1e-9);
        QCOMPARE(game.state.shots.at(0).weapon, "ball");
    }

    void aRunPlaysFromItsOwnStart() {
        const Level level = lockedYard();
        Run run{Start{{2, 3}, 90},
                60,
                {{30, {.held = {Button::Forward}}}, {15, {.held = {Button::Back}, .aim = Aim{0, 0}}}}};
        QVERIFY(checkRun(level, run).has_value());
        int watched = 0;
        const State end = playRun(CollisionWorld(level), run, [&](const State& state, const Input&, const auto&) {
            watched += state.tick == watched + 1 ? 1 : 0;
        });
        QCOMPARE(watched, 45);
        VERIFY_NEAR(distance(end.body.at(), {4, 4}), 0, 1e-9);

        run.steps[1].input.weapon = "ball";
        QVERIFY(checkRun(level, run).error().message.starts_with("step 2 takes the weapon 'ball'"));
        run.tickRate = 30;
        QVERIFY(checkRun(level, run).error().message.starts_with("the run has tick_rate 30"));
    }

    void theHashIsTheSameWithAnyCameraFrameRateOrSnapshot() {
        for (const Mover mover : {Mover::Walk, Mover::Car, Mover::Racer, Mover::Drift}) {
            const Level level = busyLevel(mover);
            const std::vector<Input> inputs = randomInputs(9);
            Run run;
            for (const Input& input : inputs) run.record(input);
            const State end = playRun(CollisionWorld(level), run);
            QVERIFY(end.lastShot > 10);

            for (const auto& [frameRate, rig] :
                 {std::pair{30, Rig::FirstPerson}, {60, Rig::ThirdPerson}, {144, Rig::Follow}}) {
                Level viewed = level;
                viewed.player.camera = rig;
                viewed.settings.cameras.firstPerson.radius = 0.01 * frameRate;
                Playground game(viewed);
                for (int frame = 1; frame <= 10 * frameRate; ++frame) {
                    while (game.state.tick < frame * 60 / frameRate) game.play(inputs[std::size_t(game.state.tick)]);
                    const Pose pose =
                        drawnPose(game.camera, game.world, game.state, double(frame * 60 % frameRate) / frameRate);
                    aimThroughCrosshair(pose, game.world, game.state);
                }
                QCOMPARE(hashOf(game.state), hashOf(end));
            }

            Playground game(level);
            hashAfter(game, {inputs.begin(), inputs.begin() + 250});
            const State snapshot = game.state;
            QVERIFY(hashAfter(game, randomInputs(10)) != hashOf(end));
            game.state = snapshot;
            QCOMPARE(hashAfter(game, {inputs.begin() + 250, inputs.end()}), hashOf(end));
        }
    }

    void theHashDoesNotDependOnTheEditsThatMadeTheLevel() {
        Random random(11);
        Playground edited(busyLevel(Mover::Car));
        for (int edit = 0; edit < 60; ++edit) {
            edited.play({.held = {Button::Forward, Button::Fire}}, 3);
            edited.edit(randomCollisionPatch(random, edited.world.level()));
        }
        edited.state = startState(edited.world);
        Playground fresh(edited.world.level());
        QCOMPARE(hashAfter(edited, randomInputs(12)), hashAfter(fresh, randomInputs(12)));
    }

    void theHashSeesWhatAffectsLaterTicks() {
        Playground game(lockedYard());
        game.play({.held = {Button::Fire}});
        std::vector<State> states(12, game.state);
        states[1].body.feet.x += 1e-12;
        states[2].body.speed = 1;
        states[3].body.wall = Vec2{1, 0};
        states[4].aimGiven = true;
        states[5].triggeredAt["gun"] = 0;
        states[6].shotsFired["gun"] = 2;
        states[7].shots[0].age = 2;
        states[8].shots[0].speed = 2;
        states[9].targets[1].hitsTaken = 1;
        states[10].doors[0] = 0.5;
        states[11].aim.pitch = 1;
        std::set<std::uint64_t> hashes;
        for (const State& state : states) hashes.insert(hashOf(state));
        QCOMPARE(hashes.size(), states.size());
    }
};

REGISTER_SUITE(SimulationTest);
#include "simulation_test.moc"
