#include "editor/dialogs/legend_model.h"

#include <QLocale>
#include <QSet>

#include "core/base/printable.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

LegendModel::LegendModel(Legend chosen) : chosen_(std::move(chosen)) {
    connect(&options_, &MeaningOptions::swatchesPainted, this, &LegendModel::announceRows);
    connect(this, &LegendModel::chosenChanged, this, &LegendModel::announceRows);
}

int LegendModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(symbols_.size());
}

int LegendModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

MeaningOption LegendModel::shownAt(const QModelIndex& index) const {
    const Symbol& symbol = symbolAt(index.row());
    switch (index.column()) {
        case SymbolColumn:
            return {{},
                    QString::fromStdString(printable(symbol.name.toStdString())),
                    symbol.color ? colorSwatch(*symbol.color) : QIcon()};
        case CountColumn: return {{}, QLocale().toString(symbol.count)};
        case DoubtColumn:
            return {{}, {}, !symbol.meaning ? namedIcon("error") : symbol.isDoubtful ? namedIcon("warning") : QIcon()};
        case KindColumn: return symbol.meaning ? options_.kindOf(*symbol.meaning) : MeaningOption{{}, tr("Choose…")};
        default: return symbol.meaning ? options_.detailOf(*symbol.meaning) : MeaningOption{};
    }
}

QString LegendModel::tipAt(const QModelIndex& index) const {
    using enum Meaning::Kind;
    const Symbol& symbol = symbolAt(index.row());
    if (index.column() == SymbolColumn) {
        QStringList lines{symbol.name, symbol.label};
        if (symbol.line > 0) lines << tr("First on line %1").arg(symbol.line);
        lines.removeAll(QString());
        return lines.join('\n');
    }
    if (!symbol.meaning) return tr("The file does not say what this symbol is.");
    if (symbol.isDoubtful) return tr("This is a guess. Choose a meaning to change or confirm it.");
    if (index.column() != DetailColumn) return {};
    if (symbol.is(Start)) return tr("Where the player faces. Automatic is along the longest line of sight.");
    if (symbol.is(Door)) return tr("The key that it needs. Automatic is the gold one if the maze has it, else none.");
    return {};
}

QVariant LegendModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) return shownAt(index).text;
    if (role == Qt::DecorationRole) return shownAt(index).icon;
    if (role == Qt::AccessibleDescriptionRole) return tipAt(index);
    if (role == Qt::ToolTipRole && !tipAt(index).isEmpty()) return plainTip(tipAt(index));
    return {};
}

QVariant LegendModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::DisplayRole) return QStringList{tr("Symbol"), tr("Cells"), {}, tr("Becomes")}.value(section);
    if (role != Qt::TextAlignmentRole) return {};
    return (Qt::AlignVCenter | (section == CountColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

Qt::ItemFlags LegendModel::flags(const QModelIndex& index) const {
    const bool isChoice = index.column() >= KindColumn && !shownAt(index).text.isEmpty();
    return isChoice ? Qt::ItemIsEnabled : Qt::NoItemFlags;
}

void LegendModel::updateSymbols(const std::vector<Symbol>& symbols) {
    if (symbols.empty()) return;  // A reading that failed early says nothing about them.
    QHash<QString, Symbol*> rows;
    for (Symbol& symbol : symbols_) {
        symbol.count = 0;
        rows[symbol.name] = &symbol;
    }
    std::vector<Symbol> added;
    for (const Symbol& symbol : symbols)
        (rows.contains(symbol.name) ? *rows[symbol.name] : added.emplace_back()) = symbol;
    announceRows();
    if (added.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    symbols_.insert(symbols_.end(), added.begin(), added.end());
    endInsertRows();
}

void LegendModel::replaceSymbols(std::vector<Symbol> symbols) {
    QSet<QString> names;
    for (const Symbol& symbol : symbols) names << symbol.name;
    if (!names.isEmpty()) std::erase_if(chosen_, [&](const auto& choice) { return !names.contains(choice.first); });
    beginResetModel();
    symbols_ = std::move(symbols);
    endResetModel();
}

std::vector<MeaningOption> LegendModel::optionsAt(const QModelIndex& index) const {
    const std::optional<Meaning>& meaning = symbolAt(index.row()).meaning;
    return meaning && index.column() == DetailColumn ? options_.details(*meaning) : options_.kinds(meaning);
}

void LegendModel::choose(int row, const Meaning& meaning) {
    Symbol& symbol = symbols_.at(static_cast<std::size_t>(row));
    if (symbol.meaning == meaning && !symbol.isDoubtful) return;
    give(symbol, meaning);
    emit chosenChanged();
}

bool LegendModel::hasWallsAndFloor() const {
    return std::ranges::any_of(symbols_, [](const Symbol& symbol) { return symbol.is(Meaning::Kind::Block); }) &&
           std::ranges::any_of(symbols_, [](const Symbol& symbol) { return symbol.is(Meaning::Kind::Floor); });
}

void LegendModel::swapWallsAndFloor() {
    using enum Meaning::Kind;
    for (Symbol& symbol : symbols_) {
        if (!symbol.meaning || (!symbol.is(Block) && !symbol.is(Floor))) continue;
        const Meaning plain{symbol.is(Block) ? Floor : Block};
        const Meaning earlier = std::exchange(beforeSwap_[symbol.name], *symbol.meaning);
        give(symbol, earlier.kind == plain.kind ? earlier : plain);
    }
    emit chosenChanged();
}

void LegendModel::forgetChoices() {
    chosen_.clear();
    beforeSwap_.clear();
    emit chosenChanged();
}

void LegendModel::give(Symbol& symbol, const Meaning& meaning) {
    symbol.meaning = chosen_[symbol.name] = meaning;
    symbol.isDoubtful = false;
}

void LegendModel::announceRows() {
    if (!symbols_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

}  // namespace mazewright
