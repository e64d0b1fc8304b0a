#include "core/analysis/reasons/limits.h"
#include "core/analysis/solver/solver.h"
#include "core/sim/replay.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

Weapon wideWeapon(Random& random) {
    Weapon weapon = builtInWeapons().at(std::array{"gun", "ball", "arrow"}.at(std::size_t(random.below(3))));
    weapon.radius = random.chance(0.1) ? 0 : random.between(0, random.chance(0.7) ? 0.5 : 1.3);
    weapon.cooldown = 0.05;
    weapon.lifetime = random.between(0.2, 2);
    weapon.muzzle = random.between(0, 1.5);
    if (random.chance(0.5)) weapon.speed = random.between(1, 7);
    if (random.chance(0.6)) weapon.ammo = 1 + random.below(3);
    if (random.chance(0.3)) {
        weapon.flight = Flight::Arcade;
        weapon.sink = random.chance(0.5) ? 0 : random.between(-1, 3);
    }
    return weapon;
}

/// Walls round a cell, mostly with a lid, which may be in two halves with a slit between them.
void addPen(Level& level, Cell cell, Random& random) {
    Maze& maze = level.maze;
    const int column = cell.column;
    const int row = cell.row;
    for (const Site site : {Site{Layer::NorthEdge, column, row}, Site{Layer::NorthEdge, column, row + 1},
                            Site{Layer::WestEdge, column, row}, Site{Layer::WestEdge, column + 1, row}})
        maze.set(site, 'P');
    if (random.chance(0.25)) return;
    const double slit = random.chance(0.6) ? 0 : random.between(0, 0.4);
    const Vec3 half{1 - slit / 2, random.between(0.005, 0.3), 2};
    for (const double side : {-1, 1}) {
        const Vec2 at = maze.centreOf(cell) + Vec2{side * (slit + half.x) / 2, 0};
        level.boxes.edit().push_back(boxAt(at, half, 0, maze.heightOf('P')));
    }
}

/// Wide shots, low roofs and little ammo, with targets about as far behind a solid as a shot is wide.
Level crampedLevel(Random& random) {
    Level level = emptyLevel(3, 3);
    Maze& maze = level.maze;
    Player& player = level.player;
    player.radius = random.between(0.15, 0.45);
    player.height = random.between(1, 2);
    player.eyeHeight = player.height * random.between(0.7, 1.15);
    maze.wallHeight = player.height + random.between(-0.3, 1);
    maze.wallThickness = random.between(0.01, 0.3);
    maze.legend['P'].height = random.chance(0.5) ? maze.wallHeight : random.between(0.6, maze.wallHeight);
    if (random.chance(0.4)) maze.ceiling = "brick";
    if (random.chance(0.25)) level.settings.movers.walk.speed = 0;
    if (random.chance(0.1)) level.settings.physics.gravity = random.between(-5, 30);
    level.settings.physics.tickRate = random.chance(0.5) ? 60 : 10;
    level.settings.weapons["gun"] = wideWeapon(random);
    level.settings.weapons["ball"] = wideWeapon(random);
    if (level.settings.movers.walk.speed == 0) level.settings.weapons["gun"].speed = random.between(1, 5);
    if (random.chance(0.3)) player.weapons = {"ball"};

    for (int count = 1 + random.below(2); count > 0; --count) {
        const Cell cell{count, 1 + random.below(2)};
        Target target = targetAt(maze.centreOf(cell), 0, "t" + std::to_string(count));
        target.radius = random.between(0.05, 0.45);
        target.hits = 1 + random.below(2);
        target.required = count == 1 || random.chance(0.5);
        const double depth = target.radius + random.between(-0.05, 0.4);
        if (const int kind = random.below(6); kind < 2) {
            addPen(level, cell, random);
            target.elevation = std::max(maze.heightOf('P') - (kind == 0 ? depth : 1), 0.0);
            target.at = target.at + Vec2{random.between(-0.8, 0.8), random.between(-0.8, 0.8)};
        } else if (kind == 2) {
            const double underside = player.height + random.between(0, 0.2);
            level.boxes.edit().push_back(boxAt(target.at, {3.5, 2 * depth, 3.5}, random.between(0, 90), underside));
            target.elevation = underside + depth;
        } else if (kind == 3) {
            const double height = random.between(1, 2.5);
            level.boxes.edit().push_back(boxAt(target.at, {2 * depth, height, 1.8}, random.between(0, 90)));
            target.elevation = random.between(0.3, height);
        } else if (kind == 4) {
            target.elevation = random.between(0, 1);
        } else {
            target.elevation = maze.wallHeight + random.between(-0.3, random.chance(0.5) ? 0.5 : 4);
        }
        if (random.chance(0.15)) target.patrol.path = {target.at + Vec2{random.between(-1, 1), random.between(-1, 1)}};
        level.targets.edit().push_back(target);
    }
    if (random.chance(0.3)) {
        maze.set({Layer::NorthEdge, 2, 1}, kPlain);
        Door& door = level.doors.edit().emplace_back();
        door.at = {4, 1};
        door.facing = 90;
        door.opensAfter = {level.targets->front().id};
        level.exits.edit().emplace_back().at = {5, 1};
    }
    return level;
}

/// What the solver gets done when nothing tells it what is ruled out.
struct Feats {
    std::vector<bool> hits;
    std::optional<Run> win;
};

/// The solver looks for places only within the range that the reasons assume, so this also fires from beyond it.
bool fanHits(const analysis::Reach& reach, std::size_t target) {
    const analysis::Survey& survey = reach.survey();
    const Vec2 place = (*survey.level.targets)[target].at;
    State state = survey.start;
    state.doors = reach.doors();
    state.body.feet = atHeight(reach.nearestTo(place, 1e3).value().at, 0);
    analysis::leaveStanding(state, target);
    for (const analysis::Armament& arm : analysis::armsOf(survey.level)) {
        state.weapon = arm.name;
        for (int pitch = -90; pitch <= 90; pitch += 5) {
            const Aim aim{headingOf(place - state.body.at()), double(pitch)};
            if (forecastShot(survey.world, state, aim, arm.weapon.lifetime).target == target) return true;
        }
    }
    return false;
}

Feats featsIn(const Level& level) {
    const Budget budget;
    const CollisionWorld world(level);
    const analysis::Survey survey(world, analysis::Fit::Safe, budget);
    analysis::ShotSearch shots(survey);
    Feats feats;
    for (const analysis::Effort effort : analysis::kEfforts) {
        shots.explore(std::vector(level.targets->size(), true), effort);
        const auto tasks = shots.tasks();
        if (!tasks || feats.win) continue;
        if (auto attempt = analysis::playTasks(survey, *tasks, nullptr); attempt.won) feats.win = attempt.run;
    }
    for (std::size_t target = 0; target < level.targets->size(); ++target)
        feats.hits.push_back(shots.hasShotAt(target) || fanHits(shots.reach(), target));
    return feats;
}

/// Empty unless play does something that the reasons rule out.
std::string refutationOf(const Level& level, const analysis::Limits& limits) {
    const Feats feats = featsIn(level);
    if (limits.impossible && feats.win) return "the solver wins";
    for (std::size_t target = 0; target < feats.hits.size(); ++target) {
        if (feats.hits[target] && limits.targets[target] != analysis::Obstruction::None)
            return "target " + std::to_string(target + 1) + " is hit";
    }
    if (!limits.shortage) return {};
    // The solver does not set out when its own count of the ammo falls short.
    Level rich = level;
    for (auto& [name, weapon] : rich.settings.weapons) weapon.ammo.reset();
    const std::optional<Run> run = featsIn(rich).win;
    return run && playRun(CollisionWorld(level), *run).wonAt ? "the ammo is enough" : "";
}

}  // namespace

/// `impossible` against what the simulation allows.
class ReasonsTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QString& gun, const QString& rest, Aim winning = {}) {
        QTest::newRow(name) << "weapons: {gun: {ammo: 9, " + gun + "}}\n" + rest << winning.heading << winning.pitch;
    }
    static void addColumns() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<double>("heading");
        QTest::addColumn<double>("pitch");
    }
    /// A hutch round [3, 3] whose lid lies 1 m up, in two halves.
    static QString hutch(const QString& player, double slit, const QString& target) {
        return QString(
                   "player: {%1}\ntargets: [{%2}]\nmaze: {size: [3, 3]}\nboxes:\n"
                   "  - {at: [2, 3], size: [0.2, 1, 2]}\n  - {at: [4, 3], size: [0.2, 1, 2]}\n"
                   "  - {at: [3, 2], size: [2, 1, 0.2]}\n  - {at: [3, 4], size: [2, 1, 0.2]}\n"
                   "  - {at: [3, 2.5], size: [2, 0.01, %3], elevation: 1}\n"
                   "  - {at: [3, 3.5], size: [2, 0.01, %3], elevation: 1}\n")
            .arg(player, target)
            .arg(1 - slit);
    }

private slots:
    void spareWhatOneShotWins_data() {
        addColumns();
        const QString middle = "player: {at: [3, 3]}\nmaze: {size: [3, 3]}\n";
        row("in a slab overhead", "radius: 0.4",
            middle +
                "boxes: [{at: [3, 3], size: [5, 2, 5], elevation: 1.9}]\ntargets: [{at: [3, 3], elevation: 2.35}]");
        row("behind a wall that the shot starts in", "radius: 1.3",
            hutch("at: [1.54, 3], eye_height: 1.1", 0, "at: [3, 3], elevation: 0.8, radius: 0.2"), {90, 0});
        row("under a slit that the shot dips into", "radius: 0.08, flight: arcade",
            hutch("at: [1, 3], height: 3.2, eye_height: 3", 0.15, "at: [3, 3.1], elevation: 0.7, radius: 0.29"),
            {90, -44.3});
        row("flush with the top of a box", "radius: 0.0625, flight: arcade",
            "player: {at: [1, 3], eye_height: 1.5625}\nmaze: {size: [3, 3]}\n"
            "boxes: [{at: [4, 3], size: [2, 1.5, 2]}]\ntargets: [{at: [4, 3], elevation: 1, radius: 0.5}]",
            {90, 0});
        row("through a hairline crack", "radius: 0, flight: arcade",
            "player: {at: [1, 3]}\nmaze: {size: [3, 3]}\ntargets: [{at: [4, 3], elevation: 1.6}]\n"
            "boxes: [{at: [4, 2.5], size: [2, 3, 0.999998]}, {at: [4, 3.5], size: [2, 3, 0.999998]}]",
            {90, 0});
    }

    void spareWhatOneShotWins() {
        QFETCH(QString, yaml);
        QFETCH(double, heading);
        QFETCH(double, pitch);
        const Level level = sketch(yaml.toStdString());
        Run run;
        run.record({.held = {Button::Fire}, .aim = Aim{heading, pitch}});
        for (int tick = 0; tick < 60; ++tick) run.record({});
        QVERIFY(playRun(CollisionWorld(level), run).wonAt);
        const Analysis analysis = analyse(level, Budget());
        QVERIFY2(analysis.verdict != Verdict::Impossible, summaryOf(analysis).c_str());
    }

    void stillRuleOutWhatIsSealed_data() {
        addColumns();
        const QString slab =
            "player: {at: [3, 3]}\nmaze: {size: [3, 3]}\nboxes: [{at: [3, 3], size: [5, 2, 5], elevation: 1.9}]\n";
        row("deep in a slab", "radius: 0.4", slab + "targets: [{at: [3, 3], elevation: 2.9}]");
        row("just in a slab, for a narrow shot", "radius: 0.25", slab + "targets: [{at: [3, 3], elevation: 2.31}]");
        row("touching a thin lid", "radius: 0.3", hutch("at: [1, 3]", 0, "at: [3, 3], elevation: 0.75, radius: 0.25"));
        row("well under a slit", "radius: 0.1", hutch("at: [1, 3]", 0.15, "at: [3, 3.1], elevation: 0.45"));
        row("in a crate that barely holds it", "radius: 0.12",
            "player: {at: [1, 1]}\nmaze: {size: [3, 3]}\nboxes: [{at: [3, 3]}]\ntargets: [{at: [3, 3], elevation: 0.5, "
            "radius: 0.49}]");
    }

    void stillRuleOutWhatIsSealed() {
        QFETCH(QString, yaml);
        const Analysis analysis = analyse(sketch(yaml.toStdString()), Budget());
        QVERIFY2(analysis.verdict == Verdict::Impossible, summaryOf(analysis).c_str());
    }

    /// MAZEWRIGHT_REASON_LEVELS asks for a longer campaign.
    void theSolverNeverDoesWhatIsRuledOut() {
        const int rounds = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_REASON_LEVELS"), 500);
        Random random(11);
        std::map<analysis::Obstruction, int> reasons;
        int impossible = 0;
        int shortages = 0;
        int others = 0;
        int othersWon = 0;
        QStringList refuted;
        for (int round = 0; round < rounds; ++round) {
            const Level level = round % 4 == 0 ? lotteryLevel(random) : crampedLevel(random);
            // Not analyse(), which asks for reasons only where the solver has had doubts.
            const analysis::Limits limits = analysis::limitsOf(CollisionWorld(level), Budget());
            for (const analysis::Obstruction reason : limits.targets) ++reasons[reason];
            impossible += limits.impossible ? 1 : 0;
            shortages += limits.shortage ? 1 : 0;
            if (limits.impossible) {
                const std::string feat = refutationOf(level, limits);
                if (!feat.empty()) refuted << QString("Round %1: %2").arg(round).arg(feat.c_str());
            } else if (round % 5 == 0) {
                ++others;
                othersWon += featsIn(level).win ? 1 : 0;
            }
        }
        qInfo("%d of %d levels are impossible, %d for ammo; the solver won %d of %d others", impossible, rounds,
              shortages, othersWon, others);
        QVERIFY2(refuted.empty(), qPrintable(QString::number(refuted.size()) + " refuted\n" + refuted.join('\n')));
        // Every reason is put to the test, by a solver that is good enough to expose a wrong one.
        QVERIFY(impossible > rounds / 3 && shortages > rounds / 20 && othersWon > others / 2);
        for (const auto reason : {analysis::Obstruction::TooFar, analysis::Obstruction::TooHigh,
                                  analysis::Obstruction::Enclosed, analysis::Obstruction::Buried})
            QVERIFY2(reasons[reason] > rounds / 100, qPrintable(QString::number(int(reason))));
    }
};

REGISTER_SUITE(ReasonsTest);

}  // namespace mazewright::test

#include "reasons_test.moc"
