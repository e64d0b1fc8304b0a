#include "core/exchange/import/assembly.h"

#include "core/edit/climbing.h"
#include "core/edit/doors.h"
#include "core/edit/regions.h"
#include "core/edit/styles.h"
#include "core/exchange/import/landmarks.h"
#include "core/exchange/import/leftovers.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

using Sense = Meaning::Kind;

/// A style keeps its symbol as its letter where it can, so that the level file looks like its source.
Mark blockMarkFor(Maze& maze, const Symbol& symbol) {
    const Meaning& meaning = *symbol.meaning;
    if (symbol.count == 0 || (meaning.kind != Sense::Block && meaning.kind != Sense::Floor)) return kOpen;
    if (meaning.name.empty()) return meaning.isBlock() ? kPlain : kOpen;
    const Style style{meaning.name, meaning.isBlock() ? std::nullopt : std::optional(0.0)};
    const char letter = symbol.name.size() == 1 ? symbol.name[0].toLatin1() : '\0';
    return isLegendLetter(letter) ? markForStyle(maze, style, letter) : markNamedAfter(maze, style);
}

void layCells(const SymbolGrid& grid, Maze& maze) {
    std::vector<Mark> marks;
    for (const Symbol& symbol : grid.symbols()) marks.push_back(blockMarkFor(maze, symbol));
    forEachCell(allCellsOf(maze), [&](Cell cell) {
        if (const Mark mark = marks[grid.at(cell)]; mark != kOpen) maze.set(blockOf(cell), mark);
        if (const Meaning& meaning = *grid.symbolAt(cell).meaning; meaning.kind == Sense::Height)
            maze.set(floorOf(cell), markOfRises(static_cast<int>(std::lround(*meaning.amount / maze.rise))));
    });
}

/// A door that names no key needs the key that has no name, or opens by hand if there is none.
Door doorFor(const Meaning& meaning, bool hasPlainKey) {
    Door door;
    if (!meaning.name.empty()) {
        door.key = meaning.name;
    } else if (hasPlainKey) {
        door.key = Key().name;
    }
    door.byHand = !door.key;
    return door;
}

void placeThings(MazeDraft& draft) {
    Level& level = draft.level;
    const bool hasPlainKey = std::ranges::any_of(draft.grid.symbols(), [](const Symbol& symbol) {
        return symbol.count > 0 && symbol.meaning == Meaning{Sense::Key};
    });
    Leftovers extraStarts;
    forEachCell(allCellsOf(level.maze), [&](Cell cell) {
        const Meaning& meaning = *draft.grid.symbolAt(cell).meaning;
        const Vec2 centre = level.maze.centreOf(cell);
        if (meaning.kind == Sense::Start && draft.start) {
            extraStarts.add(draft.rowLines.empty() ? 0 : draft.rowLines[static_cast<std::size_t>(cell.row)]);
        } else if (meaning.kind == Sense::Start) {
            draft.start = cell;
            draft.facing = meaning.amount;
        } else if (meaning.kind == Sense::Exit) {
            level.exits.edit().push_back(exitIn(level.maze, cell));
        } else if (meaning.kind == Sense::Target) {
            level.targets.edit().emplace_back().at = centre;
        } else if (meaning.kind == Sense::Key) {
            auto& key = level.keys.edit().emplace_back();
            key.at = centre;
            if (!meaning.name.empty()) key.name = meaning.name;
        } else if (meaning.kind == Sense::Door) {
            level.doors.edit().push_back(fittedDoor(level.maze, doorFor(meaning, hasPlainKey), blockOf(cell), centre));
        }
    });
    extraStarts.report(Files::tr("starts after the first are left out (%1 in all)"), draft.warnings);
}

int cellsThatAre(const SymbolGrid& grid, std::initializer_list<Sense> kinds) {
    int cells = 0;
    for (const Symbol& symbol : grid.symbols()) {
        if (std::ranges::count(kinds, symbol.meaning->kind) > 0) cells += symbol.count;
    }
    return cells;
}

bool hasAnyWall(const Maze& maze) {
    return maze.uses(kPlain) ||
           std::ranges::any_of(maze.legend, [&](const auto& style) { return maze.heightOf(style.first) > 0; });
}

void warnIfImplausible(MazeDraft& draft) {
    constexpr double kNearlyAll = 0.85;
    constexpr double kMostUnread = 0.6;
    const SymbolGrid& grid = draft.grid;
    const Level& level = draft.level;
    const int solid = cellsThatAre(grid, {Sense::Block});
    if (solid > kNearlyAll * grid.cellCount()) {
        draft.warn(Files::tr("%1 of the %2 cells are solid; if that is wrong, change the legend (`--legend`)")
                       .arg(solid)
                       .arg(grid.cellCount()));
    } else if (!hasAnyWall(level.maze) && level.boxes->empty()) {
        draft.warn(Files::tr("the maze has no walls; if that is wrong, change the legend (`--legend`)"));
    }
    if (draft.shareUnread > kMostUnread) {
        draft.warn(Files::tr("the maze has only %1 x %2 cells, and most of the file is no part of it")
                       .arg(grid.columns())
                       .arg(grid.rows()));
    }
    if (level.maze.cell - level.maze.wallThickness <= 2 * level.player.radius) {
        draft.warn(
            Files::tr("the player does not fit in cells this small; lower `player.radius` and `maze.wall_thickness`"));
    }
}

}  // namespace

Result<ReadLevel> assembleLevel(MazeDraft draft) {
    Level& level = draft.level;
    const std::size_t things =
        entityCount(level) +
        static_cast<std::size_t>(cellsThatAre(draft.grid, {Sense::Exit, Sense::Target, Sense::Key, Sense::Door}));
    if (things > kMaxEntities) {
        return refusal(Files::tr("the maze has %1 exits, targets and other things, and the limit is 100,000 entities")
                           .arg(things));
    }
    layCells(draft.grid, level.maze);
    placeThings(draft);
    if (hasHeight(level)) {
        level.player.step = kUsualStep;
        level.player.jump = kUsualJump;
    }
    placePlayer(draft);
    warnIfImplausible(draft);
    return ReadLevel{std::move(level), nullptr, std::move(draft.warnings)};
}

}  // namespace mazewright
