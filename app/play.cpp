#include <QApplication>

#include "app/console.h"
#include "core/exchange/props/model_problems.h"
#include "editor/shell/player_window.h"
#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

ExitStatus play(const QCommandLineParser& call) {
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;
    const std::optional<Run> run = call.isSet("run") ? openRunAloud(call.value("run"), read->level) : Run{};
    if (!run) return ExitStatus::Unusable;
    printWarnings(modelWarningsOf(read->level.settings));
    QApplication::setWindowIcon(namedIcon("mazewright"));
    PlayerWindow window;
    if (!window.canDraw()) return refuse(noGraphicsMessage());
    window.start(read->level, *run);
    QApplication::exec();
    return ExitStatus::Fine;
}

}  // namespace

Command playCommand() {
    return {.name = "play",
            .summary = Commands::tr("Plays a level without the editor."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported.")}},
            .options = {{"run", Commands::tr("Shows this recorded run."), "RUN"}},
            .needsDisplay = true,
            .run = play};
}

}  // namespace mazewright
