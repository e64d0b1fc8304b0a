// libFuzzer's entry, for the reader that $MAZEWRIGHT_FUZZ names. Whatever a reader accepts must also save and read
// back.

#include <cstdlib>
#include <iostream>

#include "core/exchange/import/importers.h"
#include "core/format/run_yaml.h"
#include "tests/core/format/random_edits.h"

namespace mazewright::test {
namespace {

constexpr const char* kFolder = "/levels/one";

void require(bool holds, const char* law, std::string_view text) {
    if (holds) return;
    std::cerr << "Broken: " << law << "\n" << text << "\n";
    std::abort();
}

/// The largest mazes take seconds to write under the sanitizers, and show nothing new.
bool isSmall(const Level& level) { return level.maze.columns() * level.maze.rows() < 20'000; }

void requireSaves(const Level& level, const LevelSource* source) {
    const std::string text = rewriteLevelYaml(level, kFolder, source).bytes;
    const Result<ReadLevel> again = readLevelYaml(text, kFolder);
    require(again && again->level == level, "a saved level reads back equal", text);
}

void fuzzLevel(std::string_view bytes) {
    Result<ReadLevel> read = readLevelYaml(bytes, kFolder);
    if (!read || !isSmall(read->level)) return;
    const std::string same = rewriteLevelYaml(read->level, kFolder, read->source.get()).bytes;
    require(same == bytes, "no change writes the same bytes", same);
    requireSaves(read->level, nullptr);
    RandomEditor editor(std::hash<std::string_view>()(bytes));
    for (int edit = 0; edit < 4; ++edit) applyPatch(read->level, editor.anyEdit(read->level));
    requireSaves(read->level, read->source.get());
}

void fuzzRun(std::string_view bytes) {
    Level level;
    level.settings.physics.tickRate = 50;
    level.player.weapons = {"ball"};
    Warnings warnings;
    const Result<Run> run = readRunYaml(bytes, level, warnings);
    if (!run) return;
    const std::string text = writeRunYaml(*run);
    const Result<Run> again = readRunYaml(text, level, warnings);
    require(again && *again == *run, "a saved run reads back equal", text);
}

/// The content chooses the importer, so the imported formats differ only in their samples.
void fuzzImport(std::string_view bytes) {
    const Result<ReadLevel> read = importLevel({QByteArray(bytes.data(), std::ssize(bytes)), "maze", kFolder, {}}).read;
    if (read && isSmall(read->level)) requireSaves(read->level, nullptr);
}

}  // namespace
}  // namespace mazewright::test

/// The fuzzer has no files for a map to name.
mazewright::Result<QByteArray> mazewright::readFile(const QString& /*path*/) { return failure("no such file"); }

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace mazewright::test;
    static const QByteArray reader = qgetenv("MAZEWRIGHT_FUZZ");
    const auto fuzz = reader == "level" ? fuzzLevel : (reader == "run" ? fuzzRun : fuzzImport);
    fuzz({data, size});
    return 0;
}
