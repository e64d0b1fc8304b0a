#include "core/exchange/import/legend.h"

#include "core/exchange/import/conventions.h"
#include "core/exchange/import/mark_guess.h"
#include "core/exchange/import/wall_guess.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// For a shell.
QString legendOption(QString entries) { return "--legend '" + entries.replace('\'', R"('\'')") + '\''; }

void applyChoices(MazeDraft& draft, const Legend& chosen) {
    QStringList absent;
    for (const auto& [name, meaning] : chosen) {
        const std::optional<SymbolGrid::Index> index = draft.grid.find(name);
        if (!index || draft.grid.symbol(*index).count == 0) absent << name;
        if (!index) continue;
        draft.grid.symbol(*index).meaning = meaning;
        draft.grid.symbol(*index).isDoubtful = false;
    }
    if (!absent.isEmpty()) draft.warn(Files::tr("the legend names symbols that no cell holds: %1").arg(listed(absent)));
}

/// Saying what the wall or the floor is settles the other too, so that one choice can swap them.
Result<void> settlePair(Symbol& wall, Symbol& floor, bool isAmbiguous, const Legend& chosen) {
    const auto settleBeside = [&](Symbol& other, const Symbol& said) {
        if (!chosen.contains(said.name) || chosen.contains(other.name)) return;
        if (said.meaning->isBlock() && &said == &floor) other.meaning = Meaning{};
        if (!other.meaning)
            other.meaning = Meaning{said.is(Meaning::Kind::Floor) ? Meaning::Kind::Block : Meaning::Kind::Floor};
        other.isDoubtful = false;
    };
    settleBeside(floor, wall);
    settleBeside(wall, floor);
    if (!isAmbiguous || wall.meaning) return {};
    return refusal(Files::tr("either `%1` or `%2` could be the wall; choose in the import dialog, or as in `%3`")
                       .arg(wall.name, floor.name, legendOption(wall.name + "=block")),
                   wall.line);
}

void warnOfDoubts(MazeDraft& draft, const WallAndFloor& pair) {
    constexpr qsizetype kMostShown = 12;
    QStringList guesses;
    const Symbol* first = nullptr;
    for (const Symbol& symbol : draft.grid.symbols()) {
        if (!symbol.isDoubtful || symbol.count == 0) continue;
        if (first == nullptr) first = &symbol;
        guesses << Files::tr("`%1` as %2").arg(symbol.name, textOf(*symbol.meaning));
    }
    if (first == nullptr) return;
    if (guesses.size() > kMostShown)
        guesses = guesses.first(kMostShown) << Files::tr("%1 more").arg(guesses.size() - kMostShown);
    QString advice = Files::tr("change it in the import dialog, or as in `%1`")
                         .arg(legendOption(first->name + (first->is(Meaning::Kind::Floor) ? "=block" : "=floor")));
    if (pair.wall != nullptr && pair.floor != nullptr && pair.wall->isDoubtful) {
        advice = Files::tr("swap walls and floor in the import dialog, or with `%1`")
                     .arg(legendOption(pair.floor->name + "=block," + pair.wall->name + "=floor"));
    }
    draft.warn(Files::tr("the legend is a guess: %1; %2").arg(guesses.join(", "), advice), first->line);
}

}  // namespace

Result<void> settleLegend(MazeDraft& draft, const Legend& chosen) {
    SymbolGrid& grid = draft.grid;
    // The walls are guessed without the choices, so that changing one symbol does not turn the others round.
    const WallAndFloor pair = draft.knowsWalls ? WallAndFloor() : guessWalls(grid);
    applyChoices(draft, chosen);
    if (pair.wall != nullptr && pair.floor != nullptr) {
        Result<void> settled = settlePair(*pair.wall, *pair.floor, pair.isAmbiguous, chosen);
        // What the reader missed, such as a tileset, may be the cause.
        if (!settled && !draft.warnings.empty()) settled.error().message += "; " + draft.warnings.front().message;
        if (!settled) return settled;
    }
    if (!draft.rowLines.empty()) guessMarks(grid);
    for (SymbolGrid::Index index = 0; index < grid.symbols().size(); ++index) {
        Symbol& symbol = grid.symbol(index);
        if (symbol.meaning) continue;
        symbol.meaning = Meaning{};
        symbol.isDoubtful = conventionOf(symbol.name) != Convention::Floor;
    }
    warnOfDoubts(draft, pair);
    return {};
}

}  // namespace mazewright
