#include <QApplication>

#include "app/command.h"
#include "editor/shell/main_window.h"

namespace mazewright {
namespace {

ExitStatus edit(const QCommandLineParser& call) {
    MainWindow window;
    window.start(call.positionalArguments().value(0));
    QApplication::exec();
    return ExitStatus::Fine;
}

}  // namespace

Command editCommand() {
    return {.name = {},
            .summary = Commands::tr("Opens the editor."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported."), true}},
            .needsDisplay = true,
            .run = edit};
}

}  // namespace mazewright
