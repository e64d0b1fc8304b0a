#include "core/format/schema.h"

#include "app/console.h"
#include "core/exchange/export/json_text.h"

namespace mazewright {
namespace {

ExitStatus printSchema(const QCommandLineParser& /*call*/) {
    std::string text = jsonText(levelSchema());
    text.pop_back();  // Its line end.
    printLine(text);
    return ExitStatus::Fine;
}

}  // namespace

Command schemaCommand() {
    return {.name = "schema",
            .summary = Commands::tr("Prints the level file's JSON Schema, for text editors and validators."),
            .run = printSchema};
}

}  // namespace mazewright
