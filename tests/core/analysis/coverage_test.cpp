#include "core/analysis/coverage.h"

#include "core/analysis/solver/aiming.h"
#include "core/analysis/sure_shots.h"
#include "core/generate/generate.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class CoverageTest : public QObject {
    Q_OBJECT

    static Coverage of(const Level& level, const std::string& weapon = "gun") {
        return coverageOf(level, 0, weapon, Budget()).value_or(Coverage{});
    }
    template <class Visit>
    static void forEachSample(const Coverage& coverage, Visit visit) {
        for (int index = 0; index < coverage.columns * coverage.rows; ++index) {
            const int row = index / coverage.columns;
            const Vec2 place = coverage.origin + Vec2{index % coverage.columns + 0.5, row + 0.5} * coverage.step;
            visit(place, coverage.at(place).value_or(Cover::Unreachable));
        }
    }

    /// With low walls, windows, boxes, storeys or a ceiling, and a weapon and target of any kind.
    static Level shootingLevel(Random& random) {
        Level level = random.chance(0.3) ? hillyLevel(random, 8) : clutteredLevel(random, 8);
        if (random.chance(0.3)) level.maze.ceiling = "stone";
        if (random.chance(0.3)) level.maze.legend['L'] = {.material = {}, .height = {}, .opening = Opening::Window};
        level.settings.physics.tickRate = random.chance(0.2) ? 20 : 60;
        level.settings.weapons.at("gun") = {.speed = random.between(6, 40),
                                            .drag = random.between(0, 0.6),
                                            .radius = random.between(0, 0.3),
                                            .sticks = random.chance(0.3),
                                            .muzzle = random.between(0, 2),
                                            .lifetime = random.between(1, 10),
                                            .ammo = {}};
        Target target = targetAt(placeIn(random, level.maze.area()), random.between(0.2, 5));
        target.radius = random.between(0.02, 0.8);
        if (random.chance(0.3)) {
            target.patrol.path = {target.at + Vec2{random.between(-2, 2), random.between(-2, 2)}};
            target.patrol.speed = random.between(0.5, 4);
        }
        level.targets.edit() = {target};
        return level;
    }

private slots:
    void sureShotsEndAsFlownOnesDo() {
        using namespace analysis;
        Random random(7);
        std::map<Screened, int> screens;
        int lobs = 0;
        for (int count = 0; count < 60; ++count) {
            const Level level = shootingLevel(random);
            const CollisionWorld world(level);
            const Weapon& weapon = level.settings.weapons.at("gun");
            State state = startState(world);
            for (int place = 0; place < 100; ++place) {
                state.body.feet = onGround(level.maze, placeIn(random, level.maze.area()), 0, 0);
                state.tick = random.below(300);
                if (world.bodyOverlapsAt(state.body.feet, shapeOf(level.player))) continue;
                const SureShots sure(world, state, weapon, 0);
                const std::optional<Aimed> flown = aimAt(world, state, weapon, 0, Arcs::All);
                ++screens[sure.screened()];
                lobs += sure.lobHits() ? 1 : 0;
                QVERIFY(flown ? sure.screened() != Screened::AllArcs : !sure.lobHits());
                QVERIFY(!flown || flown->isLob || sure.screened() == Screened::Nothing);
            }
        }
        QVERIFY(screens[Screened::LowArcs] > 100 && screens[Screened::AllArcs] > 100 && lobs > 100);
    }

    void aCoarseAnswerComesFirstAndEachSampleIsTheShotThatIsFlown() {
        const Level level = generateLevel({"backtracker", 7, 8, 1, 0.5, 1}).value();
        const CollisionWorld world(level);
        std::vector<Coverage> early;
        const auto note = [&](const Coverage& coarse) { early.push_back(coarse); };
        const Coverage full = coverageOf(level, 0, "gun", Budget(), 0, note).value_or(Coverage{});
        QVERIFY(early.size() == 1 && early[0].isCoarse && !full.isCoarse);
        QVERIFY(early[0].step == 3 * full.step && !early[0].samples.empty());
        QVERIFY(full.samples == of(level).samples);
        int wrong = 0;
        forEachSample(early[0], [&](Vec2 place, Cover cover) {
            wrong += cover != full.at(place).value_or(Cover::Unreachable) ? 1 : 0;
        });
        forEachSample(full, [&](Vec2 place, Cover cover) {
            if (cover == Cover::Unreachable) return;
            const std::optional<ShotArc> arc = shotFrom(world, full, place);
            wrong += cover != (arc ? arc->cover : Cover::None) ? 1 : 0;
        });
        QCOMPARE(wrong, 0);
    }

    void aCancelledCoverageEndsAtItsCoarseAnswer() {
        const Level level = generateLevel({"backtracker", 4, 4, 1, 0, 1}).value();
        std::stop_source stop;
        const auto cancel = [&](const Coverage& /*coarse*/) { stop.request_stop(); };
        QVERIFY(!coverageOf(level, 0, "gun", Budget(INFINITY, stop.get_token()), 0, cancel));
        QVERIFY(stop.stop_requested());
    }

    void aStraightShotCoversWhatTheTargetSees() {
        Random random(60);
        Level level = clutteredLevel(random, 10);
        level.settings.weapons.at("gun") = {.flight = Flight::Arcade, .radius = 0, .ammo = {}};
        level.targets.edit() = {targetAt(startState(CollisionWorld(level)).body.at())};
        level.targets.edit()[0].radius = 0.001;
        const Geometry geometry(level);
        std::map<Cover, int> counts;
        int wrong = 0;
        forEachSample(of(level), [&](Vec2 place, Cover cover) {
            ++counts[cover];
            const bool isSeen = !geometry.entry(atHeight(place, 1.6), atHeight(level.targets->front().at, 1.6));
            wrong += cover != Cover::Unreachable && (cover == Cover::Direct) != isSeen ? 1 : 0;
        });
        QVERIFY(wrong <= 2);  // Lines that pass within the target's millimetre of an edge.
        QVERIFY(counts[Cover::Direct] > 30 && counts[Cover::None] > 30 && counts[Cover::Unreachable] > 30);
    }

    void aTossReachesAsFarAsTheLawSays() {
        const Level level = sketch(
            "player: {at: [1, 1]}\ntargets: [{at: [20, 20], elevation: 1.6, radius: 0.05}]\n"
            "weapons: {gun: {speed: 10, drag: 0, muzzle: 0, radius: 0}}\nmaze: {size: [20, 20]}");
        const Coverage coverage = of(level);
        int wrong = 0;
        forEachSample(coverage, [&](Vec2 place, Cover cover) {
            const double beyond = distance(place, {20, 20}) - 10 * 10 / 9.81;
            wrong += std::abs(beyond) > 0.1 && (cover == Cover::Direct) != (beyond < 0) ? 1 : 0;
        });
        QCOMPARE(wrong, 0);
        const Area area{coverage.origin,
                        coverage.origin + Vec2{1.0 * coverage.columns, 1.0 * coverage.rows} * coverage.step};
        QVERIFY(area.contains({9.9, 9.9}) && area.contains({30.1, 30.1}) && !coverage.at({1, 1}));
    }

    void itsArcsHitInPlay() {
        Level level = sketch(
            "player: {at: [1, 1], weapon: ball}\ntargets: [{at: [12, 5], elevation: 0.5}]\n"
            "boxes: [{at: [10, 5], size: [0.2, 3, 10]}]\nmaze: {size: [8, 5]}");
        const Coverage coverage = of(level, "ball");
        QVERIFY(coverage.at({7, 5}) == Cover::Lob && coverage.at({13, 3}) == Cover::Unreachable);
        QVERIFY(!shotFrom(CollisionWorld(level), coverage, {10, 5}));
        for (const Vec2 place : {Vec2{7, 5}, Vec2{4.3, 1.7}}) {
            const ShotArc arc = shotFrom(CollisionWorld(level), coverage, place).value_or(ShotArc{});
            QVERIFY(arc.cover == Cover::Lob && arc.path.size() > 30);
            VERIFY_NEAR(distance(arc.path.back(), {12, 0.5, 5}), 0.4 + 0.12, 1e-6);
            level.player.at = place;
            Playground game(level);
            game.play({.held = {Button::Fire}, .aim = arc.aim});
            game.play({}, 200);
            QCOMPARE(game.count(EventType::TargetDown), 1);
        }
    }

    void theTargetsOwnDoorStaysShut() {
        const Level level = sketch(
            "player: {at: [1, 1]}\ntargets: [{id: far, at: [7, 1]}, {id: near, at: [3, 1]}]\n"
            "doors: [{at: [4, 1], facing: 90, opens_after: [near]}, {at: [8, 1], facing: 90, opens_after: [far]}]\n"
            "maze: {size: [6, 1], ceiling: brick}");
        const Coverage coverage = of(level);
        QVERIFY(coverage.at({1, 1}) == Cover::Direct && coverage.at({11, 1}) == Cover::Unreachable);
        QVERIFY(!coverageOf(level, 2, "gun", Budget()) && !coverageOf(level, 0, "sling", Budget()));
        QVERIFY(!coverageOf(level, 0, "gun", Budget(0)));
    }
};

REGISTER_SUITE(CoverageTest);
#include "coverage_test.moc"
