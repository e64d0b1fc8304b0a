#include "core/analysis/orders/orders.h"

#include "core/analysis/reasons/closure.h"
#include "core/level/cells.h"
#include "core/sim/replay.h"
#include "tests/core/analysis/brute_force.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// The search of orders on seeded levels, against a brute-force search and against play itself.
class OrdersTest : public QObject {
    Q_OBJECT

    static constexpr int kFullCount = 1000;
    static int levelCount() {
        const int asked = qEnvironmentVariableIntValue("MAZEWRIGHT_ORDER_LEVELS");
        return asked > 0 ? asked : kFullCount;
    }

    /// Takes a puzzle off its grid: things anywhere and of any size, floors of any height, crates, and any body.
    static Level shaken(Level level, Random& random) {
        const Area area = level.maze.area().grown(-0.05);
        const auto nudged = [&](Vec2 at) {
            return area.nearest(at + Vec2{random.between(-1, 1), random.between(-1, 1)});
        };
        forEachList(level, [&]<class Kind>(EntityList<Kind>& list) {
            for (Kind& entity : list.edit()) {
                if (std::is_same_v<Kind, Door> && random.chance(0.9)) continue;
                entity.at = nudged(entity.at);
                if (random.chance(0.1)) entity.elevation = random.between(0, 2.2);
                if constexpr (kIsTouched<Kind>) entity.radius = random.between(0.3, 1.6);
            }
        });
        if (random.chance(0.5)) {
            level.maze.ceiling.reset();
            forEachCell(allCellsOf(level.maze), [&](Cell cell) {
                if (random.chance(0.25))
                    level.maze.set(floorOf(cell), random.chance(0.1) ? kHole : markOfRises(random.below(11) - 6));
            });
        }
        if (random.chance(0.3))
            level.boxes.edit().push_back(
                boxAt(nudged(area.centre()), {1, random.between(0.3, 2), 1}, random.between(0, 90), 0));
        level.player.jump = random.below(4) * 0.5;
        level.player.reach = random.between(0.6, 2);
        level.settings.physics.tickRate = random.chance(0.5) ? 20 : 60;
        return level;
    }

    /// Rushes about, jumps and works whatever it meets.
    static Run romp(Random& random) {
        Run run;
        for (int count = 0; count < 250; ++count) {
            Input input{.held = {Button::Forward},
                        .aim = Aim{random.chance(0.7) ? 90.0 * random.below(4) : random.between(0, 360), 0}};
            if (random.chance(0.25)) input.held.add(Button::Jump);
            if (count % 2 == 0) input.held.add(Button::Use);
            run.steps.push_back({1 + random.below(30), input});
        }
        return run;
    }

private slots:
    void verdictsAndSoftLocksEqualThoseOfABruteForceSearch() {
        const int levels = levelCount();
        std::map<std::string_view, int> counts;
        for (std::uint64_t seed = 1; counts["judged"] < levels; ++seed) {
            Random random(seed);
            const Level level = puzzleLevel(random);
            const BruteForce harsh(level, false);
            BruteForce lenient(level, true);
            if (harsh.isWon() != lenient.isWon() || (harsh.isWon() && harsh.hasSoftLock() != lenient.hasSoftLock()))
                continue;
            ++counts["judged"];
            const std::string_view right = !harsh.isWon() ? "impossible" : harsh.hasSoftLock() ? "found" : "none";
            const Analysis analysis = analyse(level, Budget());
            const std::string_view got =
                analysis.softLock ? choiceName(*analysis.softLock) : choiceName(analysis.verdict);
            ++counts[got];
            const std::string label =
                "seed " + std::to_string(seed) + ", which is " + std::string(right) + ": " + summaryOf(analysis);
            QVERIFY2(got == right || got == "unknown", label.c_str());
            QVERIFY2(analysis.verdict != Verdict::Proved || (harsh.isWon() && proofWins(level, analysis)),
                     label.c_str());
            if (!analysis.trap) continue;
            const State end = playRun(CollisionWorld(level), analysis.trap->run);
            QVERIFY2(!end.wonAt && !end.lostAt && lenient.isLost(end), label.c_str());
        }
        // A share of one in a hundred cannot be told from fewer.
        QVERIFY2(counts["unknown"] < std::max(levels, kFullCount) / 100,
                 qPrintable(QString::number(counts["unknown"])));
        QVERIFY(std::min({counts["impossible"], counts["found"], counts["none"]}) > levels / 10);
    }

    void playNeverDoesWhatTheAnalysisRulesOut() {
        int wins = 0;
        int losses = 0;
        for (std::uint64_t seed = 1; seed <= std::uint64_t(std::max(levelCount(), kFullCount) / 10); ++seed) {
            Random random(seed);
            const Level level = shaken(puzzleLevel(random), random);
            const Budget budget;
            const Analysis analysis = analyse(level, budget);
            const CollisionWorld world(level);
            analysis::Orders orders(world, analysis::WallTops::Left, budget);
            if (!orders.generous().start) continue;
            const Facts possible = closureOf(orders.generous()).isPossible;
            for (int round = 0; round < 3; ++round) {
                const char* fault = nullptr;
                bool isLost = analysis.verdict == Verdict::Impossible;
                playRun(world, round == 0 && analysis.proof ? *analysis.proof : romp(random),
                        [&](const State& state, const Input& /*input*/, const std::vector<Event>& /*events*/) {
                            if (state.wonAt == state.tick && isLost) fault = "a lost level was won";
                            wins += state.wonAt == state.tick ? 1 : 0;
                            const auto now = state.tick % 16 == 0 && !state.wonAt ? orders.generous().situationOf(state)
                                                                                  : std::nullopt;
                            if (!now) return;
                            for (const std::uint32_t deed : orders.puzzle.choices) {
                                if (deed < orders.puzzle.lockOf(0) && now->done[deed] && !possible[deed])
                                    fault = "something out of reach was done";
                            }
                            if (!isLost && orders.isSurelyLost(*now)) {
                                isLost = true;
                                ++losses;
                            }
                            if (isLost && analysis.softLock == SoftLock::None) fault = "a player got stuck";
                        });
                QVERIFY2(fault == nullptr, qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            }
        }
        QVERIFY(wins > 30 && losses > 3);
    }
};

REGISTER_SUITE(OrdersTest);
#include "orders_test.moc"
