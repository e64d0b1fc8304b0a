#include <fmt/format.h>

#include "core/analysis/coverage.h"
#include "core/generate/generate.h"
#include "tests/bench/figures.h"
#include "tests/bench/meter.h"

namespace mazewright::bench {
namespace {

void timeCoverage(const std::string& name, const Level& level, const std::string& weapon) {
    report(fmt::format("coverage 32x32, {}{}", weapon, name),
           timeOf([&] { coverageOf(level, 0, weapon, Budget(), 0, [](const Coverage& /*coarse*/) {}); }));
    report("  its coarse answer", timeOf([&] {
               std::stop_source stop;
               coverageOf(level, 0, weapon, Budget(INFINITY, stop.get_token()), 0,
                          [&](const Coverage& /*coarse*/) { stop.request_stop(); });
           }));
}

}  // namespace

void coverageFigures() {
    const Level maze = generateLevel({"backtracker", 32, 32, 1, 0, 20}).value();
    for (const char* weapon : {"gun", "arrow", "ball"}) timeCoverage("", maze, weapon);

    Level indoors = maze;
    indoors.maze.ceiling = "stone";
    timeCoverage(", under a ceiling", indoors, "gun");

    Level patrolled = maze;
    Target& target = patrolled.targets.edit().front();
    target.patrol.path = {target.at + Vec2{0.5, 0.5}};
    target.patrol.speed = 1;
    timeCoverage(", on patrol", patrolled, "gun");
}

}  // namespace mazewright::bench
