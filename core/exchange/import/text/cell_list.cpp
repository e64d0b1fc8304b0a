#include <QRegularExpression>
#include <QStringTokenizer>

#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

const QRegularExpression kCellListHead(R"(\A\s*"?cell"?\s*[,;]\s*E\s*[,;]\s*W\s*[,;]\s*N\s*[,;]\s*S\s*\n)");
constexpr std::array<std::size_t, kSides> kListedSides{1, 3, 0, 2};

}  // namespace

bool isCellList(const ImportFile& file) { return file.head().contains(kCellListHead); }

/// As pyamaze saves it: `"(row, column)",E,W,N,S`, counted from 1, with 0 for a wall.
Result<MazeDraft> draftCellList(const ImportFile& file, ImportChoices& /*choices*/) {
    static const QRegularExpression record(
        R"re(\A\s*"?\((\d{1,9}), *(\d{1,9})\)"?[,;]([01])[,;]([01])[,;]([01])[,;]([01])\s*\z)re");
    const QString head = kCellListHead.match(file.head()).captured();
    std::vector<Site> walls;
    Cell last{-1, -1};
    qint64 cells = 0;
    int line = static_cast<int>(head.count('\n'));
    for (const QStringView text : QStringView(file.text).sliced(head.size()).tokenize(u'\n')) {
        ++line;
        if (text.trimmed().isEmpty()) continue;
        const QRegularExpressionMatch match = record.match(text.toString());
        const Cell cell{match.capturedView(2).toInt() - 1, match.capturedView(1).toInt() - 1};
        if (std::min(cell.column, cell.row) < 0)
            return refusal(Files::tr("this line is not a cell with its four sides, as in `\"(1, 2)\",1,0,0,1`"), line);
        last = {std::max(last.column, cell.column), std::max(last.row, cell.row)};
        for (std::size_t side = 0; side < kSides; ++side) {
            if (match.capturedView(3 + static_cast<int>(side)) == u"0")
                walls.push_back(edgeOf(cell, kListedSides.at(side)));
        }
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
