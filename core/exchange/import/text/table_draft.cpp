#include "core/exchange/import/text/table_draft.h"

#include <set>

#include <QRegularExpression>

#include "core/base/number_text.h"
#include "core/exchange/import/leftovers.h"

namespace mazewright {
namespace {

bool isNumberCell(QStringView cell) { return parseNumber(cell.toString().toStdString()).has_value(); }

/// `1.0` and `1` are one symbol.
QString symbolNameOf(QStringView cell) {
    if (cell.isEmpty()) return kEmptySymbol;
    if (cell == u" ") return kSpaceSymbol;
    const std::optional<double> number =
        cell.contains('.') || cell.contains('+') ? parseNumber(cell.toString().toStdString()) : std::nullopt;
    return number ? QString::fromStdString(numberText(*number)) : cell.toString();
}

/// Whether the first two cells of the rows count through the places of a grid.
bool listsPlaces(const Table& table) {
    std::array<std::set<QStringView>, 2> axes;
    std::set<std::pair<QStringView, QStringView>> places;
    for (const TextRow& row : table.rows) {
        const std::vector<QStringView> cells = cellsOf(row.text, table.separator);
        if (cells.size() < 2 || !places.emplace(cells[0], cells[1]).second) return false;
        axes[0].insert(cells[0]);
        axes[1].insert(cells[1]);
    }
    return std::min(axes[0].size(), axes[1].size()) > 2 && axes[0].size() * axes[1].size() == places.size();
}

Result<void> refuseRecords(const Table& table) {
    const Census census(table);
    const bool isNumbers = census.shareOf(isNumberCell) > 0.8;
    if (isNumbers && listsPlaces(table)) {
        return refusal(
            Files::tr("this is a list of cells, each on a line after its place, and not a picture of a maze; "
                      "such lists are not read, since each program orders the sides in its own way"),
            table.firstLine());
    }
    constexpr int kMostFields = 6;
    const bool isNarrow = census.columns <= kMostFields && std::ssize(table.rows) > 3 * census.columns;
    if (census.isPatterned() && !(isNumbers && isNarrow && census.counts.size() > 4)) return {};
    return refusal(Files::tr("this is a list of %1 records with up to %2 fields, such as places or walls, and not a "
                             "picture of a maze with a symbol for each cell")
                       .arg(table.rows.size())
                       .arg(census.columns),
                   table.firstLine());
}

/// The first column and the one after the last. A delimiter at the end of every row adds no cell, and neither do a
/// spreadsheet's empty columns, unless empty cells are the maze's floor.
std::pair<std::size_t, std::size_t> columnsInUse(const Table& table) {
    std::vector<std::size_t> filled;  // Rows, by column.
    for (const TextRow& row : table.rows) {
        const std::vector<QStringView> cells = cellsOf(row.text, table.separator);
        filled.resize(std::max(filled.size(), cells.size()));
        const std::size_t ending = table.separator != kNoSeparator && row.text.endsWith(u", ") ? 1 : 0;
        for (std::size_t column = 0; column + ending < cells.size(); ++column)
            filled[column] += cells[column].isEmpty() ? 0U : 1U;
    }
    const auto first = std::ranges::find_if(filled, std::identity());
    const auto end = std::find_if(filled.rbegin(), filled.rend(), std::identity()).base();
    if (first >= end) return {0, 0};
    // Beyond a closed border there is no floor.
    const auto isBorder = [&](std::size_t rows) { return 5 * rows >= 4 * table.rows.size(); };
    return {isBorder(*first) ? first - filled.begin() : 0,
            (isBorder(*(end - 1)) ? end : filled.end()) - filled.begin()};
}

int cellsWith(const SymbolGrid& grid, const QString& name) {
    const auto index = grid.find(name);
    return index ? grid.symbols()[*index].count : 0;
}

/// The legend that is part of a format.
Legend legendOfFormat(const ImportFile& file, const SymbolGrid& grid) {
    using enum Meaning::Kind;
    if (isRaycasterScene(file)) {
        return {{"0", {Floor}},         {"1", {Block}},          {"N", {Start, {}, 0}},
                {"E", {Start, {}, 90}}, {"S", {Start, {}, 180}}, {"W", {Start, {}, 270}}};
    }
    const bool isPacMan = cellsWith(grid, "%") > cellsWith(grid, "#") + cellsWith(grid, "█") &&
                          (cellsWith(grid, "P") > 0 ||
                           (cellsWith(grid, ".") < cellsWith(grid, kSpaceSymbol) && cellsWith(grid, "E") == 0));
    return isPacMan ? Legend{{".", {Exit}}, {"G", {Target}}} : Legend();
}

}  // namespace

bool isRaycasterScene(const ImportFile& file) {
    static const QRegularExpression texture(R"(^[ \t]*NO[ \t]+\S*[./]\S)", QRegularExpression::MultilineOption);
    return file.ending.compare(u"cub", Qt::CaseInsensitive) == 0 || file.head().contains(texture);
}

Result<MazeDraft> draftCells(const ImportFile& file, const Table& table) {
    if (const Result<void> isPicture = refuseRecords(table); !isPicture) return failure(isPicture.error());
    const auto [first, end] = columnsInUse(table);
    if (std::max(end - first, table.rows.size()) > kMaxMazeSide) return failure(overMazeLimit(table.firstLine()));
    const bool isDrawn = table.separator == kNoSeparator;
    Result<MazeDraft> draft = blankDraft(file, static_cast<qint64>(end - first), std::ssize(table.rows),
                                         {isDrawn ? kSpaceSymbol : kEmptySymbol}, table.firstLine());
    if (!draft) return draft;
    QHash<QStringView, SymbolGrid::Index> indices;
    Leftovers shortRows;
    for (const TextRow& row : table.rows) {
        const std::vector<QStringView> cells = cellsOf(row.text, table.separator);
        if (cells.size() < end) shortRows.add(row.line);
        for (std::size_t place = first; place < std::min(end, cells.size()); ++place) {
            auto known = indices.find(cells[place]);
            if (known == indices.end())
                known = indices.insert(cells[place],
                                       draft->grid.add({.name = symbolNameOf(cells[place]), .line = row.line}));
            draft->grid.set({static_cast<int>(place - first), static_cast<int>(draft->rowLines.size())}, *known);
        }
        draft->rowLines.push_back(row.line);
    }
    draft->knowsWalls = false;
    for (const auto& [name, meaning] : legendOfFormat(file, draft->grid)) {
        const auto index = draft->grid.find(name);
        if (!index) continue;
        Symbol& symbol = draft->grid.symbol(*index);
        symbol.meaning = meaning;
        symbol.isDoubtful = symbol.is(Meaning::Kind::Exit) && symbol.count > 4;
    }
    // Editors strip trailing spaces, so short rows are no surprise where spaces are cells.
    if (!isRaycasterScene(file) && !indices.contains(isDrawn ? u" " : u"")) {
        shortRows.report(Files::tr("rows shorter than the others are padded with free cells (%1 in all)"),
                         draft->warnings);
    }
    return draft;
}

}  // namespace mazewright
