#include "core/exchange/bake/bake.h"

#include <nlohmann/json.hpp>

#include "app/console.h"
#include "core/base/number_text.h"

namespace mazewright {
namespace {

/// Fills in what the call gives, or says which value cannot be read.
std::optional<QString> readBakeOptions(const QCommandLineParser& call, BakeOptions& options) {
    std::optional<int> frames;
    for (const auto& [name, number] :
         {std::pair("frames", &frames), {"size", &options.frameSize}, {"columns", &options.columns}}) {
        bool isWhole = true;
        if (call.isSet(name)) *number = call.value(name).toInt(&isWhole);
        if (!isWhole) return Commands::tr("--%1 takes a whole number, not `%2`").arg(name, call.value(name));
    }
    options.frames = frames.value_or(options.frames);
    const auto turn = call.isSet("turn") ? parseNumber(call.value("turn").toStdString()) : 0.0;
    if (!turn) return Commands::tr("--turn takes degrees, such as 90, not `%1`").arg(call.value("turn"));
    options.turn = std::fmod(*turn, 360);
    return std::nullopt;
}

ExitStatus runBake(const QCommandLineParser& call) {
    const QString out = call.value("output");
    if (out.isEmpty()) return refuse(Commands::tr("-o SHEET.png is missing: name the file to write"));
    if (!out.endsWith(".png", Qt::CaseInsensitive))
        return refuse(Commands::tr("a sheet is a PNG file, so `%1` must end in .png").arg(out));
    BakeOptions options;
    if (const auto objection = readBakeOptions(call, options)) return refuse(*objection);
    const Result<BakedSheet> sheet = bakeSheet(call.positionalArguments().at(0), options);
    if (!sheet) return refuse(sheet.error());
    printWarnings(sheet->warnings);
    if (const Result<void> saved = saveSheet(out, sheet->image); !saved) return refuse(saved.error());
    // JSON is YAML too, so this line can be pasted under a level's `sheets`.
    const nlohmann::ordered_json entry{
        {"image", out.toStdString()}, {"frames", sheet->frames}, {"columns", sheet->columns}};
    printLine(entry.dump());
    printNote(Commands::tr("A sprite with `height: %1` has the model's own size.").arg(sheet->height, 0, 'g', 4));
    return ExitStatus::Fine;
}

}  // namespace

Command bakeCommand() {
    return {
        .name = "bake",
        .summary = Commands::tr("Renders a sprite sheet of a model from all round, and prints its entry for `sheets`."),
        .arguments = {{"MODEL", Commands::tr("A glTF, GLB or OBJ file, with Y up and its front toward +Z.")}},
        .options = {{{"o", "output"}, Commands::tr("The picture to write."), "SHEET.png"},
                    {"frames", Commands::tr("The number of headings (default: 32)."), "N"},
                    {"size", Commands::tr("The longer side of a frame (default: 256)."), "PIXELS"},
                    {"columns", Commands::tr("Frames in a row of the sheet (default: as many as fit)."), "N"},
                    {"turn", Commands::tr("Turns the model clockwise first, when its front is not +Z."), "DEGREES"}},
        .run = runBake};
}

}  // namespace mazewright
