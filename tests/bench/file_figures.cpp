#include <QFileInfo>
#include <QTemporaryDir>

#include <fmt/format.h>

#include "core/analysis/analysis.h"
#include "core/edit/sites.h"
#include "core/exchange/files.h"
#include "tests/bench/figures.h"
#include "tests/bench/meter.h"
#include "tests/bench/workloads.h"
#include "tests/support/suite.h"

namespace mazewright::bench {
namespace {

std::string peakText() { return fmt::format("peak {:.0f} MB", peakBytes() / 1e6); }

void mustSave(const QString& path, const Level& level, const LevelSource* source) {
    if (const Result<void> saved = writeFile(path, contentFor(path, level, source).value().bytes); !saved)
        qFatal("%s", saved.error().text().c_str());
}

std::optional<Level> timeFiles(const char* relative) {
    resetPeak();
    std::optional<Level> level = realMaze(relative);
    if (!level) return std::nullopt;
    const std::string name = QFileInfo(relative).fileName().toStdString();
    const Timing import = timeOf([&] { realMaze(relative); });
    report("import " + name, import, peakText());

    const QTemporaryDir folder;
    const QString path = folder.filePath("level.yaml");
    const Timing save = timeOf([&] { mustSave(path, *level, nullptr); });
    report("  save as YAML", save, fmt::format("{:.2f} MB", static_cast<double>(QFileInfo(path).size()) / 1e6));
    ReadLevel read;
    report("  open the YAML", timeOf([&] { read = openLevel(path).value(); }));
    // The dearest edit: a maze of blocks gains a picture of walls, which is four times as long.
    applyPatch(read.level, paintSites(read.level.maze, {{Layer::NorthEdge, 5, 5}}, kPlain));
    report("  save it with its first wall", timeOf([&] { mustSave(path, read.level, read.source.get()); }));
    return level;
}

}  // namespace

void fileFigures() {
    timeFiles("movingai/maze512-1-0.map");
    const std::optional<Level> picture = timeFiles("images/perfect2k.png");
    if (!picture) return;
    Stroll stroll(*picture);
    Random random(1);
    const Timing play = timeOnce([&] {
        editAndUndo(stroll, 1000, random);
        stroll.play(60 * 60);
    });
    report("  1,000 edits, their undos and a minute of play", play, peakText());
    Analysis analysis;
    const Timing check = timeOnce([&] { analysis = analyse(*picture, Budget()); });
    report("  check", check, fmt::format("{}, {}", choiceName(analysis.verdict), peakText()));
}

}  // namespace mazewright::bench
