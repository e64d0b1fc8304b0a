#include "core/exchange/import/text/plain_tables.h"

#include <QSet>
#include <QStringTokenizer>

#include "core/exchange/import/text/table_finder.h"
#include "core/exchange/import/text/text_line.h"

namespace mazewright {
namespace {

/// Without the blank line that some programs write after every row.
std::vector<TextRow> linesOfText(QStringView text, int number) {
    std::vector<TextRow> lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        lines.push_back({line.toString(), number++});
        if (std::ssize(lines) > kMaxPictureSide) break;
    }
    const auto isBlank = [&](std::size_t index) {
        const QStringView line = lines[index].text;
        return line.trimmed().isEmpty() && line.count('\t') < 2;
    };
    std::vector<TextRow> packed;
    std::size_t touching = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const bool followsText = index > 0 && !isBlank(index - 1);
        touching += followsText && !isBlank(index) ? 1U : 0U;
        if (!followsText || !isBlank(index)) packed.push_back(lines[index]);
    }
    return lines.size() - packed.size() > 2 * touching + 1 ? packed : lines;
}

bool isRegular(const Table& table) {
    QHash<std::size_t, std::size_t> rowsOfWidth;
    for (const TextRow& row : table.rows) ++rowsOfWidth[cellsOf(row.text, table.separator).size()];
    return table.rows.size() > 1 &&
           3 * *std::max_element(rowsOfWidth.begin(), rowsOfWidth.end()) >= 2 * table.rows.size();
}

/// Whether the delimiter parts the cells of the picture, and is not one of them or its indentation.
bool delimits(const Table& split, const Table& drawn) {
    if (!isRegular(split) || 2 * split.rows.size() < drawn.rows.size() + (split.overlaps(drawn) ? 0 : 1)) return false;
    if (!split.overlaps(drawn) && weightOf(split) < weightOf(drawn) / 2) return false;
    const auto lacksIt = [&](const TextRow& row) {
        return row.text.size() == split.rows[0].text.size() && !row.text.contains(split.separator);
    };
    if (split.separator != '\t' && std::ranges::any_of(drawn.rows, lacksIt)) return false;  // Tabs were widened.
    QSet<std::size_t> columns;
    for (const TextRow& row : split.rows) {
        const std::vector<QStringView> cells = cellsOf(row.text, split.separator);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!cells[column].trimmed().isEmpty()) columns.insert(column);
        }
        if (columns.size() > 1) return true;
    }
    return false;
}

/// Whether blanks part the cells of the picture, and are not its floor.
bool blanksDelimit(const Table& split, const Table& drawn) {
    const Census census(split);
    const auto isDigit = [](QStringView cell) { return cell.back().isDigit(); };
    if ((census.columns < 3 && census.shareOf(isDigit) < 0.7) || !delimits(split, drawn)) return false;
    // A sentence says few of its words twice.
    const std::vector<QStringView> middle = cellsOf(split.rows[split.rows.size() / 2].text, kAnyBlanks);
    if (census.shareOf(hasWord) > 0.3 && 4 * QSet(middle.begin(), middle.end()).size() > 3 * std::ssize(middle))
        return false;
    // Numbers and words may be padded to line up. Other cells stand in the same places in every row.
    const auto linesUp = [&](const TextRow& row) {
        const auto isGap = [](QChar at) { return at.isSpace(); };
        return std::ranges::equal(tidied(row.text), tidied(split.rows[0].text), {}, isGap, isGap);
    };
    const bool isPadded = census.shareOf(isDigit) >= 0.5 || census.shareOf(hasWord) >= 0.3;
    const auto hasWideGap = [](const TextRow& row) { return row.text.trimmed().contains(u"  "); };
    if (!isPadded && std::ranges::any_of(drawn.rows, hasWideGap) &&
        !(split.rows.size() >= drawn.rows.size() && std::ranges::all_of(split.rows, linesUp)))
        return false;
    const auto isUnbroken = [](const TextRow& row) {
        return row.text.trimmed().size() > 4 && !row.text.trimmed().contains(' ');
    };
    if (std::ranges::any_of(drawn.rows, isUnbroken)) return false;
    // Pieces of wall such as `###` or `000` come in all lengths.
    const auto isPiece = [](QStringView cell) {
        return cell.size() > 1 && (cell.startsWith(u"00") || !(cell.back().isDigit() || hasWord(cell)));
    };
    const auto isAsLong = [&](QStringView cell) { return cell.size() == middle.front().size(); };
    return census.shareOf(isPiece) < 0.05 || census.shareOf(isAsLong) == 1;
}

}  // namespace

std::optional<Table> largestPlainTable(QStringView text, int firstLine) {
    const std::vector<TextRow> lines = linesOfText(text, firstLine);
    std::optional<Table> drawn = largestTableAmong(lines, kNoSeparator);
    const auto splitBy = [&](QChar separator, auto suits) {
        std::optional<Table> split = text.contains(separator) ? largestTableAmong(lines, separator) : std::nullopt;
        const bool isTable = split && (drawn && weightOf(*drawn) > 0 ? suits(*split, *drawn) : isRegular(*split));
        if (isTable) trimTable(*split);
        return isTable ? split : std::nullopt;
    };
    for (const QChar delimiter : {u',', u';', u'\t'}) {
        if (std::optional<Table> split = splitBy(delimiter, delimits)) return split;
    }
    if (!drawn) return splitBy(kAnyBlanks, blanksDelimit);
    Table trimmed = *drawn;
    trimTable(trimmed);
    // Single characters a space apart keep their places, also where a space is the floor.
    const bool wasSpaced = 3 * weightOf(trimmed) < 2 * weightOf(*drawn) && trimmed.rows.size() > 1;
    std::optional<Table> split = splitBy(kAnyBlanks, blanksDelimit);
    return split && !(wasSpaced && split->rows.size() <= trimmed.rows.size()) ? split : trimmed;
}

}  // namespace mazewright
