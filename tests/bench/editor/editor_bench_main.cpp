#include <QAction>
#include <QTest>

#include <fmt/format.h>

#include "editor/view/benchmark.h"
#include "tests/bench/editor/frame_figures.h"
#include "tests/bench/editor/light_figures.h"
#include "tests/bench/editor/prop_figures.h"
#include "tests/bench/meter.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::bench {
namespace {

using test::Driver;

/// Runs what is pending, which includes painting the plan and drawing the 3D view.
void showResult() {
    for (int round = 0; round < 2; ++round) QCoreApplication::processEvents();
}

Timing meanOf(int count, const std::function<void(int)>& work) {
    return timeOf([&] {
               for (int index = 0; index < count; ++index) {
                   work(index);
                   showResult();
               }
           }) /
           count;
}

/// Each click draws or erases a wall near the middle, and sets the checks going again.
Timing editTime(Driver& editor) {
    const Maze maze = editor.level().maze;
    Driver::press("W");
    return meanOf(20, [&](int index) {
        const Vec2 place = maze.cornerOf({maze.columns() / 2 + index % 5, maze.rows() / 2}) + Vec2{maze.cell / 2, 0};
        Toolbox& toolbox = editor.workspace().toolbox;
        toolbox.press({place});
        toolbox.release({place});
    });
}

void editFigures(const std::string& name, const Level& level) {
    Driver editor(level);
    QTest::qWait(500);
    report(name + ": wall edit, whole level in view", editTime(editor));
    const Vec2 middle = level.maze.area().centre();
    const Area nearby = Area{middle, middle}.grown(16 * level.maze.cell);
    editor.workspace().plan.frame(nearby);
    editor.workspace().editMode.frameArea(nearby, {0, level.maze.wallHeight});
    QTest::qWait(500);
    report(name + ": wall edit, 32 cells in view", editTime(editor));
}

void viewFigures(const Level& level) {
    Driver editor(level);
    QTest::qWait(500);
    report("F5 to the first played frame", timeOnce([&] {
               editor.window().commands()["play.start"]->trigger();
               editor.workspace().viewport.drawNow();
           }));
    Driver::press("Esc, Esc");
    showResult();
    editor.workspace().viewport.setFocus();
    report("orbiting the whole level, a frame", meanOf(36, [](int) { Driver::press("Ctrl+Left"); }));
    PlanView& plan = editor.workspace().plan;
    Timing slowest;
    for (int step = 0; step < 16; ++step) {
        plan.zoom(1.3, plan.rect().center());
        const Timing frame = meanOf(10, [&](int index) {
            plan.zoom(index % 2 == 0 ? 1.02 : 1 / 1.02, {10.0 * index, 100});
        });
        if (frame.wall > slowest.wall) slowest = frame;
    }
    report("panning and zooming the plan, a frame at the worst zoom", slowest);
    editor.findings();
    QEventLoop idle;
    QTimer::singleShot(3000, &idle, &QEventLoop::quit);
    report("idle", timeOnce([&] { idle.exec(); }));
}

void hugeFigures() {
    resetPeak();
    Driver editor;
    report("perfect2k: open and show", timeOnce([&] {
               editor.document().reset({realMaze("images/perfect2k.png").value_or(Level{})});
               showResult();
           }));
    report("perfect2k: wall edit", editTime(editor));
    editor.findings();
    Driver::press("F5");
    Driver::hold(Qt::Key_W);
    const Timing played = timeOnce([] { QTest::qWait(2000); });
    report("perfect2k: played, after the checks ended", played, fmt::format("peak {:.0f} MB", peakBytes() / 1e6));
}

void crowdFigures(Level level) {
    const auto frameTime = [&] {
        const double seconds = timeFrames(level, [] {}).value_or(0) / 1000;
        return Timing{seconds, seconds};
    };
    level.player.at = level.maze.area().centre() + Vec2{level.maze.cell, level.maze.cell} * 1.5;
    report("a played frame", frameTime());
    Random random(1);
    for (int count = 0; count < 10'000; ++count) {
        const Cell cell{random.below(level.maze.columns() / 2) * 2 + 1, random.below(level.maze.rows() / 2) * 2 + 1};
        level.targets.edit().emplace_back().at = level.maze.centreOf(cell);
        level.sprites.edit().emplace_back().at = level.maze.centreOf({cell.row, cell.column});
    }
    report("the same with 10,000 targets and 10,000 sprites", frameTime());
}

}  // namespace
}  // namespace mazewright::bench

/// Arguments name the groups to run: frames, edit, light, view, huge, crowd, props. Without any, all run.
int main(int argc, char** argv) {
    using namespace mazewright::bench;
    const mazewright::test::ScratchHome home;
    const QApplication application(argc, argv);
    const auto wanted = [&](const char* group) { return argc == 1 || QCoreApplication::arguments().contains(group); };
    if (wanted("frames")) frameFigures();
    const auto smallMaze = realMaze("movingai/maze-32-32-2.map");
    const auto large = realMaze("movingai/maze512-1-0.map");
    if (!smallMaze || !large) return 2;
    if (wanted("edit")) editFigures("maze-32-32-2", *smallMaze);
    if (wanted("edit")) editFigures("maze512-1-0", *large);
    if (wanted("light")) lightFigures(*smallMaze);
    if (wanted("view")) viewFigures(*large);
    if (wanted("crowd")) crowdFigures(*large);
    if (wanted("props")) propFigures();
    if (wanted("huge")) hugeFigures();
    return 0;
}
