#include "core/analysis/coverage.h"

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

private slots:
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
