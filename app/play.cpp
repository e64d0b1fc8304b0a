#include <QApplication>
#include <QDir>

#include "app/console.h"
#include "core/exchange/props/model_problems.h"
#include "editor/shell/player_window.h"
#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

std::optional<Playlist> playlistAloud(const QCommandLineParser& call) {
    Result<std::vector<OpenedLevel>> levels = openLevels(call.positionalArguments());
    if (!levels) {
        refuse(levels.error());
        return std::nullopt;
    }
    for (const OpenedLevel& level : *levels) {
        printWarnings(level.read.warnings);
        for (const Diagnostic& warning : modelWarningsOf(level.read.level.settings))
            printWarnings({{level.asShown(warning.message)}});
    }
    Playlist playlist = Playlist::of(call.positionalArguments().front(), std::move(*levels));
    playlist.savesRuns = call.isSet("save-runs");
    if (!playlist.savesRuns) return playlist;
    playlist.runsFolder = QDir(call.value("save-runs")).absolutePath();
    if (QDir().mkpath(playlist.runsFolder) && QFileInfo(playlist.runsFolder).isWritable()) return playlist;
    refuse(Commands::tr("runs cannot be saved in the folder `%1`").arg(call.value("save-runs")));
    return std::nullopt;
}

ExitStatus play(const QCommandLineParser& call) {
    std::optional<Playlist> playlist = playlistAloud(call);
    if (!playlist) return ExitStatus::Unusable;
    const std::size_t count = playlist->levels.size();
    std::optional<std::size_t> level;
    if (call.isSet("level")) level = std::size_t{call.value("level").toUInt()} - 1;
    if (level >= count)
        return refuse(
            Commands::tr("--level takes a number from 1 to %1, not `%2`").arg(count).arg(call.value("level")));
    if (call.isSet("run") && !level) {
        if (count > 1)
            return refuse(Commands::tr("there are %1 levels; say with --level which one the run is of").arg(count));
        level = 0;
    }
    const std::optional<Run> run =
        call.isSet("run") ? openRunAloud(call.value("run"), playlist->levels[level.value_or(0)].read.level) : Run{};
    if (!run) return ExitStatus::Unusable;

    QApplication::setWindowIcon(namedIcon("mazewright"));
    PlayerWindow window;
    if (!window.canDraw()) return refuse(noGraphicsMessage());
    ExitStatus status = ExitStatus::Fine;
    QObject::connect(&window.runKeeper(), &RunKeeper::failed, &window,
                     [&](const Diagnostic& cause) { status = refuse(cause); });
    window.start(std::move(*playlist), level, *run);
    QApplication::exec();
    return status;
}

}  // namespace

Command playCommand() {
    return {.name = "play",
            .summary = Commands::tr("Plays levels without the editor, one after the other."),
            .arguments = {{.name = "LEVEL...",
                           .help = Commands::tr("Levels, packs, or mazes that can be imported."),
                           .repeats = true}},
            .options = {{"run", Commands::tr("Shows this recorded run."), "RUN"},
                        {"level", Commands::tr("Starts at this level, counted from 1, and not at the list."), "N"},
                        {"save-runs", Commands::tr("Saves each run there, in a folder for each level."), "FOLDER"}},
            .needsDisplay = true,
            .run = play};
}

}  // namespace mazewright
