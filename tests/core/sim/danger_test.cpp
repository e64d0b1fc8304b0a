#include "core/edit/entities.h"
#include "core/sim/enemies.h"
#include "core/sim/health.h"
#include "core/sim/race.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Health, harmful floor, attacks, waves, the time limit and races, against their laws.
class DangerTest : public QObject {
    Q_OBJECT

    inline static const Input kEast{.held = {Button::Forward}};
    inline static const Input kWest{.held = {Button::Back}};
    inline static const Input kFire{.held = {Button::Fire}};

    /// The player walks east from [1, 1] at 4 m/s, so 1 m takes 15 ticks. The body's middle is 0.9 m up.
    static Level lane(const std::string& rest, const std::string& player = "health: 100",
                      const std::string& maze = "size: [16, 1]") {
        return sketch(
            "player: {at: [1, 1], facing: 90, " + player + "}\nmaze: {" + maze +
                "}\n"
                "weapons: {bolt: {flight: arcade, speed: 10, drag: 0, muzzle: 0, cooldown: 1, damage: 30}}\n" +
                rest,
            2);
    }
    static Level lava(const std::string& rest = "", const std::string& player = "health: 100") {
        return lane(rest, player, "legend: {l: {height: 0, damage: 20}}, blocks: ..lll...........");
    }

    /// The ticks in which something happens while an input is held.
    static std::vector<int> ticksOf(EventType type, Playground& game, int ticks, const Input& input = {}) {
        std::vector<int> found;
        for (int tick = 0; tick < ticks; ++tick) {
            const int before = game.count(type);
            game.play(input);
            if (game.count(type) > before) found.push_back(int(game.state.tick));
        }
        return found;
    }

private slots:
    void aFloorTakesItsDamageEachSecondAtAnyTickRate() {
        for (const int rate : {20, 60, 250}) {
            Playground game(lava("physics: {tick_rate: " + std::to_string(rate) + "}"));
            game.play(kEast, 4 * rate);
            VERIFY_NEAR(game.state.health.value(), 100 - 20 * 6 / 4.0, 20.0 / rate + 1e-9);  // 6 m at 4 m/s.
        }
    }

    void noHealthLosesForGood() {
        Playground game(lava("exits: [{at: [5.9, 1], radius: 0.5}]"));
        game.state.body.feet = {5, 0, 1};
        QCOMPARE(ticksOf(EventType::Lost, game, 400), std::vector{300});
        QVERIFY(game.state.health == 0 && game.state.lostBy == Loss::Health);
        QCOMPARE(game.count(EventType::Hurt), 300);
        game.play(kEast, 60);
        QVERIFY(!game.state.wonAt && game.state.body.feet.x == 5);
    }

    void aFloorSparesWhoIsNotOnItOrHasNoHealth() {
        Playground bridged(lava("boxes: [{at: [7, 1], size: [7, 0.1, 2]}]", "health: 100, step: 0.2"));
        bridged.play(kEast, 200);
        QCOMPARE(bridged.state.health, 100);

        Playground jumping(lava("", "health: 100, jump: 1"));
        jumping.state.body.feet = {5, 0, 1};
        jumping.play({.held = {Button::Jump}});
        QCOMPARE(ticksOf(EventType::Hurt, jumping, 38).front(), 38);  // 2 sqrt(2 x 1 / 20) s in the air.

        Playground immortal(lava("targets: [{at: [30, 1], attack: {range: 40}}]", "health: none"));
        immortal.play(kEast, 200);
        QVERIFY(immortal.count(EventType::TargetFired) > 0 && immortal.count(EventType::Hurt) == 0 &&
                !immortal.state.health);
    }

    void aBlockHurtsWhoStandsOnIt() {
        Playground game(lane("", "health: 100, step: 0.4", "legend: {H: {height: 0.3, damage: 8}}, blocks: ..H....."));
        game.play(kEast, 120);
        VERIFY_NEAR(game.state.health.value(), 100 - 8 * 2 / 4.0, 8.0 / 60 + 1e-9);
    }

    void aPickupHealsUpToThePlayersHealth() {
        Playground game(lava("pickups: [{at: [13, 1], health: 10}, {at: [17, 1], health: 500}]"));
        game.play(kEast, 190);
        VERIFY_NEAR(game.state.health.value(), 80, 0.34);
        game.play(kEast, 60);
        QCOMPARE(game.state.health, 100);
    }

    void anEnemyWarnsAndThenFiresAsFastAsItsWeaponAllows() {
        const Level level =
            lane("targets: [{id: foe, at: [11.45, 1], elevation: 0.9, attack: {weapon: bolt, delay: 0.75}}]");
        Playground firing(level);
        QCOMPARE(ticksOf(EventType::TargetFired, firing, 170), (std::vector{45, 105, 165}));
        QCOMPARE(firing.first(EventType::TargetAlerted).id, "foe");
        QVERIFY(firing.count(EventType::Fired) == 0 && firing.state.shotsFired.empty());

        // 10.45 m, less the radii of the body and the shot, at 10 m/s: the 61st tick of its flight.
        Playground hit(level);
        QCOMPARE(ticksOf(EventType::Hurt, hit, 400), (std::vector{105, 165, 225, 285}));
        VERIFY_NEAR(hit.first(EventType::Hurt).position.x, 1.4, 1e-6);
        VERIFY_NEAR(hit.first(EventType::Hurt).normal.x, 1, 1e-6);
        QCOMPARE(hit.state.lostAt, 285);
    }

    void anEnemyAllowsForTheFallOfItsShots() {
        for (const char* weapon : {"gun", "ball", "arrow"}) {
            Playground game(lane(std::string("targets: [{at: [9, 1], attack: {weapon: ") + weapon + "}}]"));
            game.play({}, 150);
            VERIFY_NEAR(game.first(EventType::Hurt).position.y, 0.9, 0.35);
        }
        Playground distant(lane("targets: [{at: [20.9, 1], attack: {}}]"));  // Aimed straight, it would fall 1 m.
        distant.play({}, 62);
        QCOMPARE(distant.state.health, 90);
    }

    void anEnemyNeedsTheRangeAndALineOfSight() {
        Playground nearby(lane("targets: [{at: [21.5, 1], elevation: 0.9, attack: {range: 18.05}}]"));
        QCOMPARE(ticksOf(EventType::TargetAlerted, nearby, 60, kEast), std::vector{37});  // After 2.45 m.
        for (const auto& [wall, isSeen] : {std::pair{"3", false}, {"1.3", true}}) {
            Playground game(
                lane(std::string("targets: [{at: [9, 1], attack: {weapon: bolt}}]\nboxes: [{at: [3, 1], size: [0.1, ") +
                     wall + ", 2]}]"));
            game.play({}, 100);
            QCOMPARE(game.count(EventType::Hurt), isSeen ? 1 : 0);
        }
        Playground walledIn(lane("targets: [{at: [9, 1], attack: {}}]\nboxes: [{at: [9, 1], size: [1, 3, 1]}]"));
        walledIn.play({}, 100);
        QCOMPARE(walledIn.count(EventType::TargetAlerted), 0);
    }

    void losingSightStartsTheDelayAgain() {
        Playground game(lane("targets: [{at: [11, 1], elevation: 0.9, attack: {range: 9.9}}]"));
        game.play(kEast, 10);
        game.play(kWest, 10);
        QCOMPARE(alertnessOf(game.world.level(), game.state, 0), 0);
        QCOMPARE(ticksOf(EventType::TargetFired, game, 35, kEast), std::vector{20 + 1 + 30});
    }

    void anEnemysShotsCanBeDodgedAndHarmNoTarget() {
        Playground game(
            lane("targets: [{at: [11, 1], elevation: 0.9, attack: {weapon: bolt}}, {at: [6, 1], elevation: 0.9}]"));
        game.play({}, 31);
        game.play({.held = {Button::Right}}, 7);  // 0.47 m, where 0.4 m is a hit.
        game.play({}, 80);
        QCOMPARE(game.count(EventType::Hurt) + game.count(EventType::TargetHit), 0);
        game.play({}, 40);
        QCOMPARE(game.state.health, 70);
    }

    void aSphereMeetsTheBodyWhereSmallStepsSay() {
        Random random(4);
        const Player player;
        int hits = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const auto anywhere = [&] {
                return Vec3{random.between(-1.5, 1.5), random.between(-2, 4), random.between(-1.5, 1.5)};
            };
            const Vec3 from = anywhere();
            const Vec3 to = anywhere();
            const double radius = random.between(0.05, 0.6);
            const auto gapAt = [&](double share) {
                const Vec3 at = mix(from, to, share);
                return std::hypot(std::max(std::hypot(at.x, at.z) - 0.35, 0.0), std::max({-at.y, at.y - 1.8, 0.0})) -
                       radius;
            };
            const std::optional<double> share = meetBody(player, from, to, radius);
            if (share) QVERIFY(gapAt(*share) < 1e-6);
            hits += share ? 1 : 0;
            for (int step = 0; step < int(share.value_or(1) * 400); ++step) QVERIFY(gapAt(step / 400.0) > 0);
        }
        QVERIFY(hits > 200);
    }

    void aTargetIsNotThereUntilItsFactsHold() {
        Playground game(
            lane("targets: [{id: wave, at: [11, 1], elevation: 1.5, attack: {}, appears_after: [lever]}]\n"
                 "switches: [{id: lever, at: [1, 1.5], kind: lever}]"));
        game.play(kFire, 60);
        QCOMPARE(game.count(EventType::TargetHit) + game.count(EventType::TargetAlerted) + game.count(EventType::Won),
                 0);
        game.play({}, 30);
        for (int flip = 0; flip < 2; ++flip) {
            game.play({.held = {Button::Use}});
            game.play();
        }
        QCOMPARE(game.first(EventType::TargetAppeared).id, "wave");
        game.play(kFire, 20);
        QVERIFY(game.state.wonAt);
    }

    void nothingHurtsAfterAWin() {
        Playground game(lane(
            "targets: [{at: [11, 1], required: false, attack: {weapon: bolt}}]\nexits: [{at: [4, 1]}]\ntime_limit: 2"));
        game.play(kEast, 40);
        game.play({}, 300);
        QVERIFY(game.count(EventType::TargetFired) == 1 && game.state.wonAt && !game.state.lostAt &&
                game.state.health == 100);
    }

    void aWinCountsUpToTheTimeLimit() {
        // The exit's disc begins 3.99 m away: in tick 60.
        for (const auto& [limit, lostAt] : {std::pair{"1", 0}, {"0.99", 60}, {"0.5", 30}}) {
            Playground game(lane(std::string("exits: [{at: [5.99, 1], radius: 1}]\ntime_limit: ") + limit));
            game.play(kEast, 100);
            QCOMPARE(game.state.lostAt.value_or(0), lostAt);
            QCOMPARE(game.state.wonAt.value_or(0), lostAt == 0 ? 60 : 0);
            QVERIFY(lostAt == 0 || game.state.lostBy == Loss::Time);
        }
    }

    void aLongerLimitTakesALossBack() {
        const Level level = lane("exits: [{at: [5, 1]}]\ntime_limit: 0.5");
        Playground game(level);
        game.play(kEast, 40);
        Settings longer = level.settings;
        longer.timeLimit = 5;
        game.edit(replacement(level.settings, longer));
        game.play(kEast, 30);
        QVERIFY(game.count(EventType::Lost) == 1 && game.state.wonAt);
    }

    void aCheckpointCountsOnlyInItsTurn() {
        Playground game(lane(
            "triggers: [{id: line, at: [4, 1]}, {id: far, at: [10, 1]}]\nrace: {checkpoints: [far, line], laps: 2}"));
        for (int pass = 0; pass < 3; ++pass) {
            game.play(kEast, 75);
            game.play(kWest, 75);
        }
        QCOMPARE(game.count(EventType::Checkpoint), 0);
        for (int lap = 0; lap < 2; ++lap) {
            QVERIFY(!game.state.wonAt && nextCheckpoint(game.world.level(), game.state) == 1);
            game.play(kEast, 135);
            game.play(kWest, 135);
        }
        // From 10 m back to 4.75 m takes 79 ticks.
        QCOMPARE(game.state.race.lapEnds, (std::vector<std::int64_t>{450 + 135 + 79, 450 + 270 + 135 + 79}));
        QCOMPARE(game.state.wonAt, game.state.race.lapEnds.back());
    }

    void standingInACheckpointRunsNoLaps() {
        Playground game(
            lane("triggers: [{id: a, at: [1, 1]}, {id: b, at: [1.2, 1]}]\nrace: {checkpoints: [a, b], laps: 2}"));
        game.play({}, 60);
        QCOMPARE(game.count(EventType::Checkpoint), 1);
    }

    void anExitCountsOnlyAfterTheRace() {
        Playground game(lane("triggers: [{id: far, at: [10, 1]}]\nexits: [{at: [4, 1]}]\nrace: {checkpoints: [far]}"));
        game.play(kEast, 135);
        QVERIFY(game.count(EventType::Lap) == 1 && !game.state.wonAt);
        game.play(kWest, 90);
        QVERIFY(game.state.wonAt);
    }

    void anEditInPlayKeepsWhatHasHappened() {
        const Level level = lane(
            "targets: [{id: first, at: [29, 1]}, {at: [11, 1], attack: {weapon: bolt}, chase: 1},"
            " {at: [25, 1], appears_after: [first]}]");
        Playground game(level);
        game.play({}, 100);
        const Vec3 place = targetCentre(level, game.state, 1, secondsOf(level, game.state));
        Player tougher = level.player;
        tougher.health = 200;
        game.edit(replacement(level.player, tougher));
        QCOMPARE(game.state.health, 140);
        QVERIFY(game.state.targets[2].waiting);
        game.edit(removeEntities(game.world.level(), {subjectOf(level.targets->front())}));
        QCOMPARE(targetCentre(game.world.level(), game.state, 0, secondsOf(level, game.state)), place);
        QVERIFY(game.state.targets[1].stands());
        game.edit(moveSubjects(game.world.level(), {subjectOf(level.targets->at(1))}, {2, 0}));
        QCOMPARE(targetCentre(game.world.level(), game.state, 0, secondsOf(level, game.state)).x, 13);
    }
};

REGISTER_SUITE(DangerTest);

#include "danger_test.moc"
