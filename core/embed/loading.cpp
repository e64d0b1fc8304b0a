// Makes, copies and restarts a game.

#include <fstream>

#include "core/base/utf8_path.h"
#include "core/embed/parts.h"
#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "core/yaml/source_text.h"

namespace mazewright::embed {
namespace {

/// A pipe has no size, so the limit is checked while reading.
Result<std::string> bytesIn(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return failure("there is no such file");
    if (std::filesystem::is_directory(path, ignored)) return failure("this is a folder, not a file");
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::string piece(std::size_t{1} << 16U, '\0');
    while (file && bytes.size() <= kMaxFileBytes) {
        file.read(piece.data(), std::ssize(piece));
        bytes.append(piece, 0, static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > kMaxFileBytes) {
        return failure("the file is larger than the limit of " + std::to_string(kMaxFileBytes >> 20U) + " MiB");
    }
    if (!file.eof()) return failure("cannot read the file");
    return bytes;
}

Diagnostic inFile(Diagnostic cause, const std::filesystem::path& path) {
    cause.file = utf8Of(path);
    return cause;
}

std::filesystem::path folderHolding(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).parent_path();
}

}  // namespace

Game::Game(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) { restart(); }
Game::Game(const Game& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (this != &other) *parts_ = *other.parts_;
    return *this;
}

std::optional<Game> Game::open(const std::filesystem::path& levelFile, std::string& error) {
    Result<ReadLevel> read = bytesIn(levelFile).and_then(
        [&](const std::string& bytes) { return readLevelYaml(bytes, folderHolding(levelFile)); });
    if (!read) {
        error = inFile(read.error(), levelFile).text();
        return std::nullopt;
    }
    for (Diagnostic& warning : read->warnings) warning = inFile(warning, levelFile);
    return Game(Parts::of(std::move(*read)));
}

std::optional<Game> Game::parse(std::string_view levelText, std::string& error) {
    Result<ReadLevel> read = readLevelYaml(levelText, folderHolding("level"));
    if (read) return Game(Parts::of(std::move(*read)));
    error = read.error().text();
    return std::nullopt;
}

void Game::restart() { parts_->start({}); }

bool Game::startRun(const std::filesystem::path& runFile, std::string& error) {
    Recording recording;
    Result<Run> run = bytesIn(runFile).and_then(
        [&](const std::string& bytes) { return readRunYaml(bytes, parts_->level(), recording.warnings); });
    if (!run) {
        error = inFile(run.error(), runFile).text();
        return false;
    }
    for (Diagnostic& warning : recording.warnings) warning = inFile(warning, runFile);
    std::int64_t ticks = 0;
    for (const RunStep& each : run->steps) recording.stepEnds.push_back(ticks += each.ticks);
    recording.run = std::move(*run);
    parts_->start(std::move(recording));
    return true;
}

std::vector<std::string> Game::warnings() const {
    std::vector<std::string> texts;
    for (const Diagnostic& warning : *parts_->warnings) texts.push_back(warning.text());
    for (const Diagnostic& warning : parts_->recording->warnings) texts.push_back(warning.text());
    return texts;
}

}  // namespace mazewright::embed
