#include "app/console.h"
#include "app/trace.h"
#include "core/analysis/blockage.h"
#include "core/sim/replay.h"

namespace mazewright {
namespace {

/// The camera never feeds the simulation, so only a trace steps it.
State traceRun(const CollisionWorld& world, const Run& run) {
    Camera camera = startCamera(world, startState(world, run.start), world.level().player.camera);
    return playRun(world, run, [&](const State& state, const Input& input, const std::vector<Event>& events) {
        stepCamera(camera, world, state, input);
        printLine(tickJson(state, camera, events));
    });
}

QString whyNoWin(const Level& level, const Run& run) {
    constexpr double kTrialSeconds = 10;
    const Blockage blockage = findBlockage(level, run, Budget(kTrialSeconds)).value_or(Blockage{});
    const QString text = Commands::tr("The run does not win the level. At tick %1 (step %2), at [%3, %4], %5.")
                             .arg(blockage.tick)
                             .arg(blockage.step + 1)
                             .arg(blockage.at.x, 0, 'f', 2)
                             .arg(blockage.at.z, 0, 'f', 2)
                             .arg(QString::fromStdString(blockage.message));
    return blockage.isCertain ? text + ' ' + Commands::tr("With that obstacle gone, the run wins.") : text;
}

ExitStatus simulate(const QCommandLineParser& call) {
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;
    const std::optional<Run> run = openRunAloud(call.positionalArguments().at(1), read->level);
    if (!run) return ExitStatus::Unusable;

    const CollisionWorld world(read->level);
    const State end = call.isSet("trace") ? traceRun(world, *run) : playRun(world, *run);
    printLine(outcomeJson(read->level, end));
    if (!endsAsRecorded(*run, end))
        printNote(
            Commands::tr("The run ends elsewhere than when it was saved: it was played in another level or version."));
    if (end.wonAt || !call.isSet("expect-win")) return ExitStatus::Fine;
    printNote(hasGoal(read->level) ? whyNoWin(read->level, *run)
                                   : Commands::tr("The level has no required target and no exit, so no run wins it."));
    return ExitStatus::FallsShort;
}

}  // namespace

Command simulateCommand() {
    return {.name = "simulate",
            .summary = Commands::tr("Plays a run without a window and prints the outcome as JSON."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported.")},
                          {"RUN", Commands::tr("A YAML file with the inputs to play.")}},
            .options = {{"trace", Commands::tr("Also prints the state after each tick.")},
                        {"expect-win", Commands::tr("Exits with status 1 unless the run wins.")}},
            .run = simulate};
}

}  // namespace mazewright
