#include "core/generate/generate.h"

#include <QRegularExpression>

#include "app/console.h"
#include "core/base/number_text.h"

namespace mazewright {
namespace {

/// Fills in what the call gives, or says which value cannot be read.
std::optional<QString> readGenerateOptions(const QCommandLineParser& call, GenerateOptions& options) {
    if (call.isSet("size")) {
        const auto size = QRegularExpression(R"(^(\d{1,9})[xX×](\d{1,9})$)").match(call.value("size"));
        if (!size.hasMatch())
            return Commands::tr("--size takes columns and rows, such as 20x15, not `%1`").arg(call.value("size"));
        options.columns = size.captured(1).toInt();
        options.rows = size.captured(2).toInt();
    }
    bool isWhole = true;
    if (call.isSet("seed")) options.seed = call.value("seed").toULongLong(&isWhole);
    if (!isWhole) return Commands::tr("--seed takes a whole number, 0 or more, not `%1`").arg(call.value("seed"));
    if (call.isSet("targets")) options.targets = call.value("targets").toInt(&isWhole);
    if (!isWhole) return Commands::tr("--targets takes a whole number, not `%1`").arg(call.value("targets"));
    if (call.isSet("storeys")) options.storeys = call.value("storeys").toInt(&isWhole);
    if (!isWhole) return Commands::tr("--storeys takes a whole number, not `%1`").arg(call.value("storeys"));
    if (call.isSet("keys")) options.keys = call.value("keys").toInt(&isWhole);
    if (!isWhole) return Commands::tr("--keys takes a whole number, not `%1`").arg(call.value("keys"));
    if (options.keys && !call.isSet("size")) {
        constexpr double kCellsForKey = 64;  // About a room and a half.
        options.columns = options.rows = std::max(
            options.columns, static_cast<int>(std::sqrt(kCellsForKey * (std::clamp(*options.keys, 0, kMostKeys) + 2))));
    }
    if (call.isSet("braid")) {
        const auto braid = parseNumber(call.value("braid").toStdString());
        if (!braid) return Commands::tr("--braid takes a share, such as 0.25, not `%1`").arg(call.value("braid"));
        options.braid = *braid;
    }
    return std::nullopt;
}

ExitStatus runGenerate(const QCommandLineParser& call) {
    if (!call.isSet("output")) return refuse(Commands::tr("-o OUT is missing: name the file to write"));
    GenerateOptions options{.kind = call.positionalArguments().at(0).toStdString()};
    const Generator* generator = findGenerator(options.kind);
    if (generator != nullptr) {
        options.columns = generator->columns;
        options.rows = generator->rows;
    }
    if (const auto objection = readGenerateOptions(call, options)) return refuse(*objection);
    const Result<Level> level = generateLevel(options);
    if (!level) return refuse(level.error());
    if (generator != nullptr && !generator->isMaze && options.braid > 0)
        printWarnings({{Commands::tr("--braid does nothing here, as there are no dead ends").toStdString()}});
    return statusOf(exportLevel(call.value("output"), *level));
}

}  // namespace

Command generateCommand() {
    QStringList kinds;
    for (const Generator& generator : generators()) kinds << QString::fromUtf8(generator.name);
    return {
        .name = "generate",
        .summary = Commands::tr("Makes a level that can be won. The same call gives the same file."),
        .arguments = {{"KIND", Commands::tr("One of %1.").arg(kinds.join(", "))}},
        .options = {{"size", Commands::tr("Columns and rows of cells (default: a size that suits KIND)."), "WxH"},
                    {"seed", Commands::tr("Another number gives another level (default: 1)."), "N"},
                    {"braid", Commands::tr("The share of dead ends to remove, from 0 to 1 (default: 0)."), "SHARE"},
                    {"targets", Commands::tr("Targets to place (default: up to 8 on a range, else none)."), "N"},
                    {"storeys", Commands::tr("Of a tower, with the ground (default: %1).").arg(kTowerStoreys), "N"},
                    {"keys", Commands::tr("Of a dungeon, each with its door (default: %1).").arg(kDungeonKeys), "N"},
                    {{"o", "output"}, Commands::tr("The file to write, in any format of `convert`."), "OUT"}},
        .run = runGenerate};
}

}  // namespace mazewright
