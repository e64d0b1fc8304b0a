#include "core/sim/targets.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Chasers against their law, and enemies against the solids.
class ChasingTest : public QObject {
    Q_OBJECT

    static Vec3 centreIn(const Playground& game, std::size_t target = 0) {
        return targetCentre(game.world.level(), game.state, target, secondsOf(game.world.level(), game.state));
    }

    /// Five enemies at clear places, and a player whom they cannot bring down.
    static Level besieged(Level level, Random& random) {
        level.player.health = 1e6;
        level.exits.edit().clear();
        level.targets.edit().clear();
        for (Door& door : level.doors.edit()) door.opensAfter.clear();
        const Geometry solids(level);
        while (level.targets->size() < 5) {
            Target enemy = targetAt(placeIn(random, level.maze.area().grown(-0.6)), random.between(0.5, 1.5));
            enemy.radius = random.between(0.15, 0.45);
            enemy.hits = 1000;
            enemy.chase = random.chance(0.2) ? 60 : random.between(1, 6);
            enemy.attack = {std::array{"gun", "ball", "arrow"}.at(level.targets->size() % 3), 20, 0.1};
            const Vec3 feet = onGround(level.maze, enemy.at);
            if (!solids.holdsBody(feet, enemy.radius, enemy.elevation + enemy.radius, 1e-6))
                level.targets.edit().push_back(enemy);
        }
        for (auto& entry : level.settings.weapons) {
            entry.second.lifetime = 1;
            entry.second.cooldown = 0.5;
        }
        return level;
    }

private slots:
    void aChaserComesAtItsSpeedAndStopsAtTheBody() {
        for (const int rate : {30, 60, 144}) {
            Playground game(
                sketch("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [7, 9], chase: 2.5}]\n"
                       "physics: {tick_rate: " +
                           std::to_string(rate) + "}",
                       2));
            game.play({}, 2 * rate);
            VERIFY_NEAR(distance(centreIn(game), {4, 1.5, 5}), 0, 1e-9);
            game.play({}, 3 * rate);
            VERIFY_NEAR(distance(onFloor(centreIn(game)), {1, 1}), 0.4 + 0.35, 1e-5);
        }
    }

    void aChaserGoesToWhereItLastSawThePlayer() {
        const std::string walls =
            "maze: {blocks: \"......\\n.#####\\n.#####\\n.#####\"}\ntargets: [{at: [11, 1], chase: 1}]\n";
        Playground unseen(sketch("player: {at: [1, 7]}\n" + walls, 2));
        unseen.play({}, 60);
        QCOMPARE(centreIn(unseen).x, 11);

        Playground game(sketch("player: {at: [1, 1], facing: 180}\n" + walls, 2));
        game.play({.held = {Button::Forward}}, 90);
        // The line past the corner at [2, 2] meets the player's way at about z = 2.11.
        const Vec2 goal = pursuitOf(game.state, 0)->goal;
        VERIFY_NEAR(distance(goal, {1, 2.08}), 0, 0.04);
        game.play({}, 300);
        VERIFY_NEAR(distance(onFloor(centreIn(game)), goal), distance(goal, {11, 1}) - 6.5, 0.03);
    }

    void aChaserSlidesAlongALowWall() {
        Playground game(
            sketch("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [7, 9], chase: 4}]\n"
                   "boxes: [{at: [8, 6], size: [16, 0.6, 0.2]}]",
                   2));
        game.play({}, 900);
        VERIFY_NEAR(distance(centreIn(game), {1, 1.5, 6.5}), 0, 1e-3);
    }

    void aChaserKeepsOffDropsAndFollowsTheirEdge() {
        for (const std::string row : {"____", "DDDD"}) {
            Playground game(
                sketch("player: {at: [1, 1], step: 0.4}\ntargets: [{at: [7, 7], chase: 4}]\n"
                       "maze: {heights: \"....\\n" +
                           row + "\\n....\\n....\"}",
                       2));
            game.play({}, 600);
            VERIFY_NEAR(centreIn(game).z, 4.035, 0.036);  // Within a tick's move of the edge.
            VERIFY_NEAR(centreIn(game).x, 1, 0.01);
            QCOMPARE(centreIn(game).y, 1.5);
        }
    }

    void aChaserTakesStepsAndRampsBothWays() {
        const std::string hill = "maze: {heights: \"..1226666\"}\nramps: [{at: [9, 1], size: [2, 1, 2], facing: 90}]\n";
        for (const auto& [from, to, height] : {std::tuple{1, 15, 1.5}, {13, 1, 0.0}}) {
            Playground game(sketch(hill + "player: {at: [" + std::to_string(to) + ", 1], step: 0.3}\ntargets: [{at: [" +
                                       std::to_string(from) + ", 1], chase: 4}]",
                                   2));
            game.play({}, 240);
            VERIFY_NEAR(std::abs(centreIn(game).x - to), 0.75, 1e-5);
            VERIFY_NEAR(centreIn(game).y, height + 1.5, 1e-6);
        }
    }

    void aChaserIsHitWhereItIsAndNotAtItsPost() {
        Playground game(
            sketch("player: {at: [1, 1], facing: 90}\nmaze: {size: [20, 20]}\ntargets: [{at: [1, 31], chase: 10}]", 2));
        game.play({.held = {Button::Forward}}, 150);
        game.play({}, 150);
        const Aim aim = aimOf(centreIn(game) - eyeOf(game.world, game.state));
        game.play({.held = {Button::Fire}, .aim = aim}, 2);
        VERIFY_NEAR(distance(onFloor(game.first(EventType::TargetDown).position), {11, 1}), 0.75, 1e-5);
    }

    void shotsAndChasersPassNoSolid() {
        constexpr int kLevels = 80;
        constexpr int kTicks = 2500;
        constexpr double kSlack = 1e-5;  // Metres.
        Random random(16);
        std::int64_t flights = 0;
        std::int64_t strides = 0;
        for (int round = 0; round < kLevels; ++round) {
            const Level level = besieged(round % 2 == 0 ? clutteredLevel(random, 4) : hillyLevel(random, 4), random);
            const Geometry solids(level);
            const CollisionWorld world(level);
            RandomPlayer player(random.next());
            State state = startState(world);
            std::vector<Event> events;
            for (int tick = 0; tick < kTicks; ++tick) {
                if (state.isOver()) state = startState(world);
                const State before = state;
                events.clear();
                step(state, world, player.next(), events);
                for (const Shot& shot : state.shots) {
                    if (!shot.hostile || shot.stuck) continue;
                    const auto was = std::ranges::find(before.shots, shot.id, &Shot::id);
                    Vec3 from = was != before.shots.end() ? was->position : Vec3{};
                    for (const Event& event : events) {
                        if (event.shot != shot.id) continue;
                        if (event.type == EventType::TargetFired)
                            from = targetCentre(level, before, event.thing.index, secondsOf(level, before));
                        QVERIFY(!solids.entry(std::exchange(from, event.position), event.position));
                    }
                    QVERIFY2(!solids.entry(from, shot.position),
                             qPrintable(QString("level %1, tick %2").arg(round).arg(tick)));
                    ++flights;
                }
                for (std::size_t index = 0; index < state.targets.size(); ++index) {
                    const Pursuit* now = pursuitOf(state, index);
                    const Pursuit* was = pursuitOf(before, index);
                    if (now == nullptr || was == nullptr || now->feet == was->feet) continue;
                    const Target& chaser = level.targets->at(index);
                    const QByteArray where =
                        QString("level %1, tick %2, chaser %3").arg(round).arg(tick).arg(index).toUtf8();
                    QVERIFY2(!solids.holdsBody(now->feet, chaser.radius, chaser.elevation + chaser.radius, kSlack),
                             where);
                    QVERIFY2(std::abs(solids.topUnder(now->feet, chaser.radius) - now->feet.y) < 1e-3, where);
                    QVERIFY2(length(now->velocity) <= chaser.chase + kSlack, where);
                    // A slide bends, so a long one may cut a corner with its chord. It cannot cross a wall.
                    const bool isLong = distance(was->feet, now->feet) > chaser.radius;
                    QVERIFY2(!solids.entry(was->centre(), now->centre()) ||
                                 (isLong && slidesRound(solids, was->centre(), now->centre())),
                             where);
                    ++strides;
                }
            }
        }
        qInfo("%lld flights, %lld strides", qint64(flights), qint64(strides));
        QVERIFY(flights > 50'000 && strides > 50'000);
    }

private:
    /// Whether some point near two places has a clear line to both.
    static bool slidesRound(const Geometry& solids, Vec3 from, Vec3 to) {
        for (int heading = 0; heading < 360; heading += 10) {
            const Vec3 bend = (from + to) / 2 + atHeight(directionOf(heading) * (distance(from, to) / 2), 0);
            if (!solids.entry(from, bend) && !solids.entry(bend, to)) return true;
        }
        return false;
    }
};

REGISTER_SUITE(ChasingTest);

#include "chasing_test.moc"
