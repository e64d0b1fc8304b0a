#include <QRegularExpression>
#include <QStringTokenizer>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/text/table.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// The head of a table with a line for each cell, as pyamaze saves it: `cell,E,W,N,S`.
struct CellListHead {
    QChar separator;
    int line = 0;
    std::array<std::size_t, 1 + kSides> columns{};  ///< Of the cell's place, and of its sides from the north.
};

std::optional<CellListHead> cellListHeadOf(QStringView text) {
    static const QStringList names{"cell", "n", "e", "s", "w"};
    constexpr qsizetype kLongestPreamble = 1000;
    CellListHead head;
    for (const QStringView line : text.left(kLongestPreamble).tokenize(u'\n')) {
        ++head.line;
        for (const QChar separator : {u',', u';', u'\t'}) {
            QStringList found;
            for (const QStringView cell : cellsOf(line, separator)) found << cell.toString().toLower();
            if (!std::ranges::all_of(names, [&](const QString& name) { return found.contains(name); })) continue;
            head.separator = separator;
            std::ranges::transform(names, head.columns.begin(),
                                   [&](const QString& name) { return static_cast<std::size_t>(found.indexOf(name)); });
            return head;
        }
    }
    return std::nullopt;
}

/// A cell is `(row, column)`, counted from 1, and a side is 0 for a wall and 1 for a way through.
std::optional<Cell> readListedCell(const std::vector<QStringView>& fields, const CellListHead& head,
                                   std::vector<Site>& walls) {
    static const QRegularExpression place(R"(\A\((\d{1,9}), *(\d{1,9})\)\z)");
    if (std::ranges::max(head.columns) >= fields.size()) return std::nullopt;
    const QRegularExpressionMatch match = place.match(fields[head.columns[0]].toString());
    const Cell cell{match.capturedView(2).toInt() - 1, match.capturedView(1).toInt() - 1};
    for (std::size_t side = 0; side < kSides; ++side) {
        bool isNumber = false;
        if (fields[head.columns.at(side + 1)].toDouble(&isNumber) == 0) walls.push_back(edgeOf(cell, side));
        if (!isNumber) return std::nullopt;
    }
    return std::min(cell.column, cell.row) < 0 ? std::nullopt : std::optional(cell);
}

}  // namespace

bool isCellList(const ImportFile& file) { return cellListHeadOf(file.text).has_value(); }

Result<MazeDraft> draftCellList(const ImportFile& file, ImportChoices& /*choices*/) {
    const CellListHead head = cellListHeadOf(file.text).value();
    std::vector<Site> walls;
    Cell last{-1, -1};
    int cells = 0;
    int line = 0;
    for (const QStringView text : QStringView(file.text).tokenize(u'\n')) {
        if (++line <= head.line || std::ranges::none_of(text, [](QChar at) { return at.isDigit(); })) continue;
        const std::optional<Cell> cell = readListedCell(cellsOf(text, head.separator), head, walls);
        if (!cell)
            return refusal(Files::tr("this line is not a cell such as `(1, 2)` with 0 or 1 for each side"), line);
        last = {std::max(last.column, cell->column), std::max(last.row, cell->row)};
        ++cells;
    }
    Result<MazeDraft> draft = blankDraft(file, last.column + 1, last.row + 1, {kSpaceSymbol, Meaning{}}, line);
    if (!draft) return draft;
    if (cells != draft->grid.cellCount()) {
        return refusal(Files::tr("the list has %1 cells, but a maze of its size has %2; is the file cut short?")
                           .arg(cells)
                           .arg(draft->grid.cellCount()),
                       line);
    }
    for (const Site wall : walls) draft->level.maze.set(wall, kPlain);
    return draft;
}

}  // namespace mazewright
