#include <QFileInfo>

#include "app/checking.h"
#include "app/console.h"
#include "core/exchange/pack/pack_writer.h"
#include "core/exchange/paths.h"

namespace mazewright {
namespace {

ExitStatus runPack(const QCommandLineParser& call) {
    const QString out = call.value("output");
    if (out.isEmpty()) return refuse(Commands::tr("the pack needs a file; add -o OUT.zip"));
    if (!out.endsWith(".zip", Qt::CaseInsensitive))
        return refuse(Commands::tr("the name of a pack must end in .zip, and `%1` does not").arg(out));
    for (const QString& input : call.positionalArguments()) {
        if (realPath(input) == realPath(out))
            return refuse(
                Commands::tr("the pack would replace `%1`, from which it is made; choose another name").arg(input));
    }
    const std::optional<double> seconds = timeLimitAloud(call);
    if (!seconds) return ExitStatus::Unusable;
    const Result<std::vector<OpenedLevel>> levels = openLevels(call.positionalArguments());
    if (!levels) return refuseLevel(levels.error(), call);

    Result<FileContent> zip =
        packOf(call.isSet("name") ? call.value("name") : QFileInfo(out).completeBaseName(), *levels);
    if (!zip) return refuse(zip.error());
    for (Diagnostic& loss : zip->losses)
        loss.message = Commands::tr("the pack cannot keep %1").arg(QString::fromStdString(loss.message)).toStdString();
    printWarnings(zip->losses);
    if (const Result<void> written = writeFile(out, zip->bytes); !written) return refuse(written.error());

    ExitStatus worst = ExitStatus::Fine;
    for (const OpenedLevel& level : *levels) worst = std::max(worst, statusOf(checkAloud(level, call, *seconds)));
    return worst;
}

}  // namespace

Command packCommand() {
    return {.name = "pack",
            .summary = Commands::tr("Gathers levels with their images and models in a zip file, and checks each."),
            .arguments = {{.name = "LEVEL...",
                           .help = Commands::tr("Levels, packs, or mazes that can be imported, in the order of play."),
                           .repeats = true}},
            .options =
                QList<QCommandLineOption>{
                    {{"o", "output"}, Commands::tr("The pack to write."), "OUT.zip"},
                    {"name", Commands::tr("The title that players see (default: the file's name)."), "NAME"}} +
                checkingOptions(),
            .run = runPack};
}

}  // namespace mazewright
