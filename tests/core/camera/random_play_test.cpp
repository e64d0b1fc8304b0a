#include "core/edit/floors.h"
#include "tests/core/physics/random_patch.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Plays at random among thin walls, blocks and turned boxes, and judges every tick by plain geometry.
class RandomPlayTest : public QObject {
    Q_OBJECT

    static constexpr double kDepth = 1e-7;  // Metres of overlap that count as touching.

    static Level racetrack(Random& random, Mover mover, double topSpeed, bool hilly = false) {
        Level level = (hilly ? hillyLevel : clutteredLevel)(random, 7, random.chance(0.5) ? Vec2{} : Vec2{1000, -1000});
        level.player.mover = mover;
        level.player.radius = random.between(0.1, 0.5);
        level.player.eyeHeight = random.between(1, 2.2);
        level.player.camera = Rig(random.below(3));
        if (random.chance(0.3)) level.maze.ceiling = "brick";
        Settings& settings = level.settings;
        settings.weapons.at("gun").ammo = 0;
        settings.movers.walk.speed = topSpeed;
        settings.movers.car = {topSpeed * 20, topSpeed * 20, 20, topSpeed, topSpeed, 30, 3, 0.8};
        settings.movers.racer = {topSpeed * 20, 300, topSpeed};
        settings.movers.drift = {topSpeed * 20, 0.2, 300, topSpeed};
        settings.cameras.firstPerson.smoothing = random.chance(0.5) ? 0 : 6;
        settings.cameras.thirdPerson.radius = random.between(0.05, 0.6);
        settings.cameras.follow.fov = 110;
        settings.cameras.follow.height = random.between(0.5, 5);
        return level;
    }

    /// What is wrong, or null.
    static const char* faultOfPose(const Pose& pose, const Geometry& geometry) {
        const double room = geometry.clearance(pose.position) + kDepth;
        if (room < pose.radius) return "the camera is in a solid";
        const double halfHeight = std::tan(toRadians(pose.fov / 2));
        const Vec3 corner = Vec3{halfHeight * 2.4, halfHeight, 1} * nearPlaneOf(pose, 2.4);
        return room < length(corner) ? "the near plane reaches a solid" : nullptr;
    }

    static const char* faultOf(const Playground& game, const Geometry& geometry, Vec2 last, double share) {
        const Player& player = game.world.level().player;
        const Body& body = game.state.body;
        if (body.path.front().feet != atHeight(last, 0) || body.path.back().feet != body.feet) return "the body jumped";
        for (const PathPoint& point : body.path) {
            const Vec2 corner = onFloor(point.feet);
            if (corner == last && body.path.size() > 1) continue;
            if (geometry.bodyClearance(last, corner, player.height) < player.radius - kDepth)
                return "the body went into a solid";
            last = corner;
        }
        return faultOfCamera(game, geometry, share);
    }

    static const char* faultOfClimber(const Playground& game, const Geometry& geometry, const Body& last) {
        constexpr double kRounding = 1e-5;  // Metres.
        const Player& player = game.world.level().player;
        const Body& body = game.state.body;
        if (body.path.front().feet != last.feet || body.path.back().feet != body.feet) return "the body jumped";
        for (std::size_t end = 1; end < body.path.size(); ++end) {
            const Vec3 from = body.path[end - 1].feet;
            const Vec3 to = body.path[end].feet;
            if (geometry.holdsBody(to, player.radius, player.height, kRounding)) return "the body is in a solid";
            if (geometry.entry(from + kUp * 1.2, to + kUp * 1.2) && distance(from, to) < 1)
                return "the body passed a solid";
        }
        if (body.grounded && (geometry.topUnder(body.feet, player.radius + kRounding) < body.feet.y - 1e-3))
            return "the body stands on nothing";
        if (!body.grounded && !last.grounded && !game.state.lostAt && last.climb <= 0 && body.feet.y >= last.feet.y &&
            body.path.size() < 3)
            return "the body hangs in the air";
        return nullptr;
    }

    static const char* faultOfShots(const State& state, const std::vector<Shot>& before, const Geometry& geometry) {
        for (const Shot& shot : state.shots) {
            const auto last = std::ranges::find(before, shot.id, &Shot::id);
            if (last != before.end() && geometry.entry(last->position, shot.position)) return "a shot passed a solid";
        }
        return nullptr;
    }

    static const char* faultOfCamera(const Playground& game, const Geometry& geometry, double share) {
        const Camera& camera = game.camera;
        if (const char* fault = faultOfPose(camera.pose, geometry)) return fault;
        if (distance(onFloor(camera.eye), game.state.body.at()) > 1e-9) return "the eye left the body";
        if (camera.rig != Rig::Follow && geometry.entry(camera.eye, camera.pose.position))
            return "the camera is beyond a solid";
        return faultOfPose(drawnPose(camera, game.world, game.state, share), geometry);
    }

private slots:
    void nothingEntersASolid_data() {
        QTest::addColumn<int>("mover");
        for (int mover = 0; mover < 4; ++mover) QTest::newRow(std::string(choiceName(Mover(mover))).c_str()) << mover;
    }

    void nothingEntersASolid() {
        QFETCH(int, mover);
        Random random(20 + std::uint64_t(mover));
        RandomPlayer player(random.next());
        double fastest = 0;
        int contacts = 0;
        for (int round = 0; round < 100; ++round) {
            const Level level = racetrack(random, Mover(mover), round % 2 == 0 ? 100 : random.between(2, 20));
            const Geometry geometry(level);
            Playground game(level);
            int hidden = 0;
            for (int tick = 0; tick < 2000; ++tick) {
                const Vec2 last = game.state.body.at();
                game.play(player.next());
                const char* fault = faultOf(game, geometry, last, random.between(0, 1));
                const Camera& camera = game.camera;
                hidden = camera.rig == Rig::Follow && geometry.entry(camera.eye, camera.pose.position) ? hidden + 1 : 0;
                if (hidden >= 30) fault = "the player is out of sight for half a second";
                if (fault != nullptr)
                    QFAIL(qPrintable(QStringLiteral("Round %1, tick %2: %3").arg(round).arg(tick).arg(fault)));
                fastest = std::max(fastest, distance(game.state.body.at(), last) * 60);
                contacts += game.state.body.wall ? 1 : 0;
            }
        }
        QVERIFY(fastest > 99 && contacts > 20'000);
    }

    void nothingEntersASolidAmongHeights_data() { nothingEntersASolid_data(); }

    void nothingEntersASolidAmongHeights() {
        QFETCH(int, mover);
        Random random(40 + std::uint64_t(mover));
        RandomPlayer player(random.next());
        std::array<int, 4> seen{};  // Ticks with a step, in the air, on a slope and with a shot.
        for (int round = 0, played = 0; played < 200'000; ++round) {
            Level level = racetrack(random, Mover(mover), round % 4 == 0 ? 60 : random.between(2, 12), true);
            level.player.step = round % 5 == 0 ? 0 : random.between(0.25, 0.8);
            level.player.jump = random.between(0, 1.6);
            level.settings.weapons.at("gun").ammo.reset();
            const Geometry geometry(level);
            Playground game(level);
            for (int tick = 0; tick < 1000 && !game.state.lostAt; ++tick, ++played) {
                const Body last = game.state.body;
                const std::vector<Shot> shots = game.state.shots;
                game.play(player.next());
                const char* fault = faultOfClimber(game, geometry, last);
                if (fault == nullptr) fault = faultOfShots(game.state, shots, geometry);
                if (fault == nullptr) fault = faultOfCamera(game, geometry, random.between(0, 1));
                if (fault != nullptr)
                    QFAIL(qPrintable(QStringLiteral("Round %1, tick %2: %3").arg(round).arg(tick).arg(fault)));
                const Body& body = game.state.body;
                seen[0] += int(body.stepped != 0);
                seen[1] += int(!body.grounded);
                seen[2] += int(body.grounded && last.grounded && body.stepped == 0 && body.feet.y != last.feet.y);
                seen[3] += int(!shots.empty());
            }
        }
        QVERIFY(std::ranges::min(seen) > 500);
    }

    void noEditCatchesTheBodyOrTheCamera() {
        Random random(30);
        RandomPlayer player(31);
        for (int round = 0; round < 40; ++round) {
            Playground game(racetrack(random, Mover(round % 4), 8));
            for (int edit = 0; edit < 25; ++edit) {
                for (int tick = 0; tick < 10; ++tick) game.play(player.next());
                const Vec3 victim = edit % 2 == 0 ? game.camera.pose.position : game.camera.eye;
                const Patch onTop{
                    {EntityChange{0, std::nullopt, boxAt(onFloor(victim), {0.8, victim.y, 0.3}, edit * 50)}}};
                game.edit(edit % 3 == 0 ? randomCollisionPatch(random, game.world.level()) : onTop);
                Level roofless = game.world.level();
                const Geometry geometry(roofless);
                roofless.maze.ceiling.reset();  // One lower than the body does not stop it.
                const Vec2 at = game.state.body.at();
                QVERIFY(Geometry(roofless).bodyClearance(at, at, roofless.player.height) >
                        roofless.player.radius - kDepth);
                for (const double share : {0.0, 0.5, 1.0}) {
                    const char* fault = faultOfPose(drawnPose(game.camera, game.world, game.state, share), geometry);
                    QVERIFY2(fault == nullptr, fault);
                }
            }
        }
    }

    void noEditOfAFloorCatchesTheBodyOrTheCamera() {
        Random random(32);
        RandomPlayer player(33);
        for (int round = 0; round < 24; ++round) {
            Playground game(racetrack(random, Mover(round % 4), 8, true));
            for (int edit = 0; edit < 20 && !game.state.lostAt; ++edit) {
                for (int tick = 0; tick < 10; ++tick) game.play(player.next());
                const Level before = game.world.level();
                const Cell nearby =
                    before.maze.cellAt(game.state.body.at() + directionOf(random.between(0, 360)), random.below(3));
                if (!before.maze.contains(floorOf(nearby))) continue;
                game.edit(setFloors(before, std::vector{nearby}, markOfRises(random.below(13) - 6)));
                const Player& body = game.world.level().player;
                const Geometry geometry(game.world.level());
                QVERIFY(game.state.lostAt || !geometry.holdsBody(game.state.body.feet, body.radius, body.height, 1e-5));
                const char* fault = faultOfPose(drawnPose(game.camera, game.world, game.state, 1), geometry);
                QVERIFY2(game.state.lostAt || fault == nullptr, fault);
            }
        }
    }
};

REGISTER_SUITE(RandomPlayTest);
#include "random_play_test.moc"
