#include <QFileInfo>

#include "app/console.h"
#include "core/base/number_text.h"
#include "core/exchange/props/model_problems.h"

namespace mazewright {
namespace {

ExitStatus convert(const QCommandLineParser& call) {
    const QString in = call.positionalArguments().at(0);
    const QString out = call.positionalArguments().at(1);
    ImportOptions options{.cell = {}, .layers = call.values("layer")};
    options.level = call.value("level");
    const Result<Legend> legend = parseLegend(call.values("legend"));
    if (!legend) return refuse("--legend: " + QString::fromStdString(legend.error().message));
    options.legend = *legend;
    if (call.isSet("cell")) {
        options.cell = parseNumber(call.value("cell").toStdString());
        if (!options.cell) {
            return refuse(Commands::tr("--cell takes metres, such as 1.5, not `%1`").arg(call.value("cell")));
        }
    }
    const std::optional<ReadLevel> read = openLevelAloud(in, options);
    if (!read) return ExitStatus::Unusable;
    if (!read->source && QFileInfo(in) == QFileInfo(out)) {
        return refuse(Commands::tr("%1 is the file being imported; give OUT another name").arg(out));
    }
    Result<FileContent> content = contentFor(out, read->level, read->source.get());
    if (!content) return refuse(content.error());
    for (Diagnostic& loss : content->losses) {
        // A line is one of the file that was read.
        loss.file = (loss.line > 0 ? in : out).toStdString();
        loss.message =
            Commands::tr("the new file cannot keep %1").arg(QString::fromStdString(loss.message)).toStdString();
    }
    printWarnings(content->losses);
    if (out.endsWith(".glb", Qt::CaseInsensitive)) printWarnings(modelWarningsOf(read->level.settings));
    return statusOf(writeFile(out, content->bytes));
}

bool writesPlan(const QCommandLineParser& call) {
    const QString ending = QFileInfo(call.positionalArguments().at(1)).suffix().toLower();
    return ending == u"svg" || ending == u"png";
}

}  // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .summary = Commands::tr("Reads a level or a maze and writes it in another format."),
        .arguments =
            {{"IN",
              Commands::tr("A level, a text maze, a Moving AI, Tiled or LDtk map, or an image; known by its content.")},
             {"OUT",
              Commands::tr("Ends in .yaml, .json (every default filled in), .glb, or .svg or .png (the plan).")}},
        .options =
            {{"cell", Commands::tr("Metres for one cell of an imported maze (default: 2)."), "M"},
             {"layer", Commands::tr("A solid layer or group of a Tiled or LDtk map. It may be repeated."), "NAME"},
             {"legend",
              Commands::tr("What symbols of an imported maze mean, as in X=block,k=key:red. It may be repeated."),
              "SYMBOL=MEANING"},
             {"level", Commands::tr("One of several levels in the file (default: the first with content)."), "NAME"}},
        .drawsText = writesPlan,
        .run = convert};
}

}  // namespace mazewright
