#include "core/generate/generate.h"

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/edit/climbing.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/edit/regions.h"
#include "core/generate/builders.h"
#include "core/generate/surroundings.h"

namespace mazewright {
namespace {

constexpr std::array<Generator, 9> kGenerators{{
    {"backtracker", "Winding maze", "Long, twisting corridors with few branches (recursive backtracker).", 16, 16, 1,
     true, buildBacktracker},
    {"prim", "Branching maze", "Many short dead ends round a fairly direct route (Prim's algorithm).", 16, 16, 1, true,
     buildPrim},
    {"wilson", "Unbiased maze", "Every possible maze is equally likely (Wilson's algorithm).", 16, 16, 1, true,
     buildWilson},
    {"division", "Divided maze", "Long straight walls, each with one gap (recursive division).", 16, 16, 1, true,
     buildDivision},
    {"rooms", "Rooms", "Rooms in solid rock, joined by corridors.", 20, 20, 3, true, buildRooms},
    {"city", "City", "Towers on a grid of lots. As a whole level it has 16 m cells, a car and black fog.", 15, 15, 2,
     false, buildCity},
    {"range", "Shooting range", "A firing line, low cover, and targets of which some patrol.", 8, 14, 3, false,
     buildRange},
    {"tower", "Tower", "A maze through several storeys, with stairs between them.", 8, 8, 2, true, buildTower, true},
    {"dungeon", "Dungeon", "Rooms with keys, locked doors and a switch. A part of a level gets only the rooms.", 24, 24,
     3, true, buildDungeon, false, true},
}};

Result<const Generator*> generatorFor(const GenerateOptions& options, int columns, int rows) {
    const Generator* generator = findGenerator(options.kind);
    if (generator == nullptr) {
        std::string names;
        for (const Generator& each : kGenerators) names += (names.empty() ? "" : ", ") + std::string(each.name);
        return failure(fmt::format("there is no generator `{}`; the kinds are {}", options.kind, names));
    }
    if (std::min(columns, rows) < generator->leastSide || std::max(columns, rows) > kMaxMazeSide) {
        return failure(fmt::format("the size is {}x{}, but each side must be from {} to {} cells for `{}`", columns,
                                   rows, generator->leastSide, kMaxMazeSide, generator->name));
    }
    if (columns * rows < 2) return failure("the size is 1x1, but a maze needs at least two cells");
    if (std::isnan(options.braid) || options.braid < 0 || options.braid > 1)
        return failure(fmt::format("braid is a share of the dead ends, from 0 to 1, not {}", options.braid));
    if (const int targets = options.targets.value_or(0); targets < 0 || targets > static_cast<int>(kMaxEntities))
        return failure(fmt::format("the number of targets must be from 0 to {}, not {}", kMaxEntities, targets));
    if (options.storeys && !generator->hasStoreys)
        return failure(fmt::format("`{}` has one storey; `tower` is the kind that has more", generator->name));
    if (const int storeys = options.storeys.value_or(1); storeys < 1 || storeys > kMaxStoreys)
        return failure(fmt::format("the number of storeys must be from 1 to {}, not {}", kMaxStoreys, storeys));
    if (options.keys && !generator->hasKeys)
        return failure(fmt::format("`{}` has no keys; `dungeon` is the kind that has them", generator->name));
    if (const int keys = options.keys.value_or(0); keys < 0 || keys > kMostKeys)
        return failure(fmt::format("the number of keys must be from 0 to {}, not {}", kMostKeys, keys));
    return generator;
}

/// Builds on a plot, and gives the edit from `level`: first `clearing`, which removed the entities that the plot's
/// level lacks, then all that the generator did.
Result<Patch> developPlot(const Level& level, Patch clearing, Plot& plot, const Generator& generator) {
    const Result<void> built = generator.build(plot);
    if (plot.stopped()) return failure("generating was cancelled");
    if (!built) return failure(built.error());
    const std::size_t entities = plot.newEntities.size() + entityCount(plot.level);
    if (entities > kMaxEntities) {
        return failure(fmt::format("this would make {} entities, and a level holds at most {}; choose a smaller size",
                                   entities, kMaxEntities));
    }
    for (Entity& entity : plot.newEntities) {
        if (!plot.isWhole) placed(entity).storey = plot.cells.first.storey;
    }
    Patch patch = std::move(clearing);
    patch.append(patchBetween(level.maze, plot.level.maze));
    patch.append(replacement(level.player, plot.level.player));
    patch.append(replacement(level.settings, plot.level.settings));
    patch.append(addAsNew(plot.level, std::move(plot.newEntities), plot.random).patch);
    return withClimbing(level, std::move(patch));
}

}  // namespace

std::span<const Generator> generators() { return kGenerators; }

const Generator* findGenerator(std::string_view name) {
    for (const Generator& generator : kGenerators) {
        if (sameName(generator.name, name)) return &generator;
    }
    return nullptr;
}

Result<Level> generateLevel(const GenerateOptions& options, const std::stop_token& stop) {
    Level level;
    const Result<Patch> patch = generateOver(level, options, stop);
    if (!patch) return failure(patch.error());
    applyPatch(level, *patch);
    level.settings.name = fmt::format("{} {}x{}, seed {}", findGenerator(options.kind)->label, options.columns,
                                      options.rows, options.seed);
    return level;
}

Result<Patch> generateOver(const Level& level, const GenerateOptions& options, const std::stop_token& stop) {
    const auto generator = generatorFor(options, options.columns, options.rows);
    if (!generator) return failure(generator.error());
    Plot plot{level, {{}, {options.columns - 1, options.rows - 1}}, true, options, stop};
    Patch clearing = removeEntities(level, selectionOfAll(level).subjects);
    applyPatch(plot.level, clearing);
    while (plot.level.maze.storeyCount() > 1) plot.level.maze.removeStorey(1);
    plot.level.player.storey = 0;
    plot.level.player.elevation = 0;
    plot.level.maze.reset(options.columns, options.rows);
    if ((*generator)->isMaze) plot.fence(kPlain);
    return developPlot(level, std::move(clearing), plot, **generator);
}

Result<Patch> generateInto(const Level& level, const CellRange& region, const GenerateOptions& options,
                           const std::stop_token& stop) {
    const CellRange cells = clippedTo(level.maze, region);
    if (cells.empty()) return failure("the region lies outside the maze");
    const auto generator = generatorFor(options, columnsOf(cells), rowsOf(cells));
    if (!generator) return failure(generator.error());
    Plot plot{level, cells, false, options, stop};
    Patch clearing = clearPlot(plot);
    joinSurroundings(plot, (*generator)->isMaze);
    return developPlot(level, std::move(clearing), plot, **generator);
}

}  // namespace mazewright
