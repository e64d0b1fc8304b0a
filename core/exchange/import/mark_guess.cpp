#include "core/exchange/import/mark_guess.h"

#include "core/exchange/import/conventions.h"

namespace mazewright {
namespace {

/// Letters in either case are one mark.
struct MarkCandidate {
    std::vector<Symbol*> symbols;
    int cells = 0;
};

class MarkGuesser {
public:
    explicit MarkGuesser(SymbolGrid& grid) : grid_(grid) {
        for (SymbolGrid::Index index = 0; index < grid.symbols().size(); ++index) {
            Symbol& symbol = grid.symbol(index);
            if (symbol.meaning || symbol.count == 0) continue;
            MarkCandidate& candidate = open_[plainNameOf(symbol.name)];
            candidate.symbols.push_back(&symbol);
            candidate.cells += symbol.count;
        }
    }

    void guess() {
        using enum Meaning::Kind;
        give("key", {Key}, false);
        give("door", {Door}, false);
        give("target", {Target}, false);
        pick({"start", "player", "spawn", "entrance", "s", "p", "a", "@"}, {Start}, false);
        const bool hasStart = has(Start);
        // Without another start, `E` beside an exit is the entrance.
        if (!hasStart && isSingle("e") && (isSingle("g") || isSingle("x") || isSingle("f"))) give("e", {Start}, true);
        pick({"exit", "end", "goal", "finish", "e", "g", "f", "b"}, {Exit}, false);
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (const QString arrow = QString("^>v<")[quarter];
                quarter != 2 && !has(Start) && isSingle(arrow) && open_.size() < 3)
                give(arrow, {Start, {}, 90.0 * quarter}, true);
        }
        pickSingle({"i", "m", "r"}, Start);
        if (has(Start)) pickSingle({"x"}, Exit);
        if (!has(Start) && !has(Exit)) pickNumbers();
        // Among other letters, these are as likely to be items.
        if (std::ranges::none_of(
                open_, [](const auto& entry) { return entry.first.size() == 1 && entry.first[0].isLetter(); }))
            return;
        for (const char* name : {"a", "A", "b", "B", "f", "F"}) {
            if (const auto index = grid_.find(name); index && guessed_.contains(name))
                grid_.symbol(*index).isDoubtful = true;
        }
    }

private:
    bool has(Meaning::Kind kind) const {
        return std::ranges::any_of(grid_.symbols(),
                                   [&](const Symbol& symbol) { return symbol.count > 0 && symbol.is(kind); });
    }
    bool isSingle(const QString& name) const { return open_.contains(name) && open_.at(name).cells == 1; }

    void give(const QString& name, const Meaning& meaning, bool isDoubtful) {
        const auto found = open_.find(name);
        if (found == open_.end()) return;
        for (Symbol* symbol : found->second.symbols) {
            symbol->meaning = meaning;
            symbol->isDoubtful = isDoubtful;
            guessed_ << symbol->name;
        }
        open_.erase(found);
    }

    /// The first of these that stands once, or else the first. The others are likely to be items or enemies.
    void pick(const QStringList& names, const Meaning& meaning, bool isDoubtful) {
        if (has(meaning.kind)) return;
        auto name = std::ranges::find_if(names, [&](const QString& one) { return isSingle(one); });
        if (name == names.end())
            name = std::ranges::find_if(names, [&](const QString& one) { return open_.contains(one); });
        if (name != names.end())
            give(*name, meaning, isDoubtful || (!isSingle(*name) && meaning.kind == Meaning::Kind::Exit));
    }

    void pickSingle(QStringList names, Meaning::Kind kind) {
        names.removeIf([&](const QString& name) { return !isSingle(name); });
        pick(names, {kind}, true);
    }

    /// Two numbers that stand once each, such as 2 and 3 among zeros and ones.
    void pickNumbers() {
        std::map<int, QString> singles;
        for (const auto& [name, candidate] : open_) {
            if (candidate.cells == 1 && name.toInt() > 0) singles[name.toInt()] = name;
        }
        if (singles.size() != 2) return;
        give(singles.begin()->second, {Meaning::Kind::Start}, true);
        give(singles.rbegin()->second, {Meaning::Kind::Exit}, true);
    }

    SymbolGrid& grid_;
    QStringList guessed_;
    std::map<QString, MarkCandidate> open_;  ///< By their plain names.
};

}  // namespace

void guessMarks(SymbolGrid& grid) { MarkGuesser(grid).guess(); }

}  // namespace mazewright
