#include "tests/bench/editor/light_figures.h"

#include <QTest>

#include <fmt/format.h>

#include "core/edit/entities.h"
#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "editor/document/samples.h"
#include "editor/view/benchmark.h"
#include "tests/bench/meter.h"
#include "tests/driver/driver.h"

namespace mazewright::bench {
namespace {

Level withLights(Level level) {
    Random random(1);
    while (level.lights->size() < 30) {
        const Cell cell{random.below(level.maze.columns()), random.below(level.maze.rows())};
        if (isFree(level.maze, cell)) level.lights.edit().emplace_back().at = level.maze.centreOf(cell);
    }
    return level;
}

void compareFrames(const std::string& name, Level level) {
    const double lit = timeFrames(level, [] {}).value_or(0) / 1000;
    level.settings.environment.lighting = Lighting::Flat;
    const double flat = timeFrames(level, [] {}).value_or(0) / 1000;
    report(name + ": a lit frame", {lit, lit}, fmt::format("{:.2f} times a flat one", lit / flat));
}

void timeEdits(const std::string& name, const Level& level) {
    test::Driver editor(level);
    const Viewport& viewport = editor.workspace().viewport;
    const auto settle = [&] {
        while (!viewport.isSettled()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto timeEdit = [&](const char* what, const Patch& patch) {
        settle();
        editor.findings();
        const Timing first = timeOnce([&] {
            editor.document().apply(patch, what);
            editor.workspace().viewport.drawNow();
        });
        const Timing rest = timeOnce(settle);
        report(fmt::format("{}: {}, to the final picture", name, what), {first.wall + rest.wall, first.cpu + rest.cpu},
               fmt::format("first frame after {:.0f} ms", first.wall * 1000));
    };
    timeEdit("a wall", paintSites(level.maze, {{Layer::NorthEdge, 16, 16}, {Layer::WestEdge, 16, 16}}, kPlain));
    timeEdit("a moved light", changeEntities(level, {subjectOf(level.lights->front())},
                                             [](Entity& light) { placed(light).at.x += 0.5; }));
    Settings settings = level.settings;
    settings.environment.sunHeading += 10;
    timeEdit("a moved sun", replacement(level.settings, settings));
}

}  // namespace

void lightFigures(const Level& maze) {
    Level level = withLights(maze);
    level.player.at = level.lights->front().at;
    compareFrames("30 lights, outdoors", level);
    timeEdits("30 lights, outdoors", level);
    level.maze.ceiling = "plaster";
    compareFrames("30 lights, indoors", level);
    timeEdits("30 lights, indoors", level);
    compareFrames("The Abbey", readSample("abbey").value().level);
}

}  // namespace mazewright::bench
