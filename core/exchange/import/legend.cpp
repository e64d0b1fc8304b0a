#include "core/exchange/import/legend.h"

#include "core/exchange/messages.h"

namespace mazewright {
namespace {

void warnOfDoubts(MazeDraft& draft) {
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
    const QString other = first->meaning->isBlock() ? "floor" : "block";
    draft.warn(Files::tr("the legend is a guess: %1; change it in the import dialog, or as in `--legend '%2=%3'`")
                   .arg(guesses.join(", "), first->name, other),
               first->line, first->column);
}

}  // namespace

Result<void> settleLegend(MazeDraft& draft, const Legend& chosen) {
    SymbolGrid& grid = draft.grid;
    QStringList absent;
    for (const auto& [name, meaning] : chosen) {
        const std::optional<SymbolGrid::Index> index = grid.find(name);
        if (!index || grid.symbol(*index).count == 0) absent << name;
        if (!index) continue;
        grid.symbol(*index).meaning = meaning;
        grid.symbol(*index).isDoubtful = false;
    }
    if (!absent.isEmpty()) draft.warn(Files::tr("the legend names symbols that no cell holds: %1").arg(listed(absent)));
    for (SymbolGrid::Index index = 0; index < grid.symbols().size(); ++index) {
        Symbol& symbol = grid.symbol(index);
        if (symbol.meaning) continue;
        symbol.meaning = Meaning{};
        symbol.isDoubtful = true;
    }
    warnOfDoubts(draft);
    return {};
}

}  // namespace mazewright
