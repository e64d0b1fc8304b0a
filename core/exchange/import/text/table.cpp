#include "core/exchange/import/text/table.h"

#include <bitset>

#include <QRegularExpression>

#include "core/exchange/messages.h"
#include "core/level/maze.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostCells = 2 * kMaxMazeSide + 16;  // With a space after each, and a margin.

/// An emoji may take two code units and a variation selector.
std::vector<QStringView> charactersOf(QStringView row) {
    std::vector<QStringView> cells;
    for (qsizetype first = 0, end = 0; first < row.size() && cells.size() < kMostCells; first = end) {
        for (end = first + 1; end < row.size() && row[end] > u'\x2ff'; ++end) {
            if (!row[end].isLowSurrogate() && !row[end].isMark()) break;
        }
        cells.push_back(row.sliced(first, end - first));
    }
    return cells;
}

bool separates(QChar character, QChar separator) {
    return separator == kAnyBlanks ? character.isSpace() : character == separator;
}

/// Of a quoted cell at the start of the text, which may hold a separator. 0 if there is none.
qsizetype quotedLength(QStringView text, QChar separator) {
    qsizetype first = 0;
    while (separator != kAnyBlanks && first < text.size() && text[first] == ' ') ++first;
    if (first == text.size() || (text[first] != '"' && text[first] != '\'')) return 0;
    const qsizetype end = text.indexOf(text[first], first + 1) + 1;
    return end > 0 && (end == text.size() || text[end].isSpace() || text[end] == separator) ? end : 0;
}

QStringView bareCell(QStringView raw) {
    QStringView cell = raw.trimmed();
    if (cell.size() > 1 && cell.front() == cell.back() && (cell.front() == '"' || cell.front() == '\''))
        raw = cell.sliced(1, cell.size() - 2);
    cell = raw.trimmed();
    return cell.isEmpty() && !raw.isEmpty() ? QStringView(u" ") : cell;
}

void dropRowNumbers(Table& table) {
    static const QRegularExpression label(R"re(\A\s*"?(\d{1,4})"?(?:\s*[|:,;\t]|\s))re");
    constexpr std::size_t kFewestRows = 4;
    if (table.rows.size() < kFewestRows) return;
    std::vector<qsizetype> lengths;
    int last = 0;
    for (const TextRow& row : table.rows) {
        const QRegularExpressionMatch match = label.match(row.text);
        const int number = match.capturedView(1).toInt();
        if (!match.hasMatch() || (!lengths.empty() && std::abs(number - last) != 1)) return;
        last = number;
        lengths.push_back(match.capturedLength());
    }
    // Cells such as 0, 1, 0, 1 also step by one.
    if (std::abs(last - label.match(table.rows.front().text).capturedView(1).toInt()) + 1 != std::ssize(lengths))
        return;
    if (table.rows.back().text[lengths.back() - 1] == ' ')
        table.warnings.push_back(
            diagnostic(Files::tr("the first column counts the rows, so it is left out"), table.firstLine()));
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        QString& text = table.rows[index].text;
        text.replace(0, lengths[index], table.separator == kNoSeparator ? QString(lengths[index], ' ') : "");
    }
}

void dropIndentation(Table& table) {
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const TextRow& row : table.rows) {
        const auto* const first = std::ranges::find_if(row.text, [](QChar at) { return at != ' '; });
        // A row of spaces along the edge shows that the margin is floor.
        if (!row.text.isEmpty())
            indent = std::min<qsizetype>(indent, first == row.text.cend() ? 0 : first - row.text.cbegin());
    }
    for (TextRow& row : table.rows) row.text = row.text.mid(indent);
}

/// As `print(*row)` writes it.
void dropSpacing(Table& table) {
    constexpr qsizetype kFewestCells = 3;
    std::vector<TextRow> packed;
    qsizetype fullest = 0;
    for (const TextRow& row : table.rows) {
        const std::vector<QStringView> cells = charactersOf(row.text);
        QString& text = packed.emplace_back(TextRow{{}, row.line}).text;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (place % 2 == 0) text += cells[place];
            if (place % 2 == 1 && cells[place] != u" ") return;
        }
        fullest = std::max(fullest, text.size() - text.count(' '));
    }
    if (fullest < kFewestCells) return;
    table.rows = std::move(packed);
    if (std::ranges::none_of(table.rows, [](const TextRow& row) { return row.text.contains(' '); })) return;
    table.warnings.push_back(diagnostic(
        Files::tr("every second column is blank, so it is taken for spacing and not for cells"), table.firstLine()));
}

}  // namespace

std::vector<QStringView> cellsOf(QStringView row, QChar separator) {
    if (separator == kNoSeparator) return charactersOf(row);
    std::vector<QStringView> cells;
    for (qsizetype first = 0, end = 0; first <= row.size() && cells.size() < kMostCells; first = end + 1) {
        end = first + quotedLength(row.sliced(first), separator);
        while (end < row.size() && !separates(row[end], separator)) ++end;
        if (end > first || separator != kAnyBlanks) cells.push_back(bareCell(row.sliced(first, end - first)));
    }
    return cells;
}

Census::Census(const Table& table) {
    constexpr int kEnoughCells = 50'000;
    for (const TextRow& row : table.rows) {
        const std::vector<QStringView> inRow = cellsOf(row.text, table.separator);
        for (const QStringView cell : inRow) ++counts[cell];
        cells += static_cast<int>(inRow.size());
        columns = std::max(columns, static_cast<int>(inRow.size()));
        if (cells > kEnoughCells) break;
    }
}

bool Census::isPatterned() const {
    constexpr qsizetype kDigits = 12;  // With a start and an exit.
    return counts.size() <= 4 + cells / 4 && (counts.size() <= kDigits || shareOfCommonest() >= 0.45);
}

double Census::shareOfCommonest() const {
    QList<int> commonest = counts.values();
    std::sort(commonest.begin(), commonest.end(), std::greater());
    commonest.resize(3);
    return static_cast<double>(commonest[0] + commonest[1] + commonest[2]) / std::max(cells, 1);
}

double Census::shareOf(const std::function<bool(QStringView)>& test) const {
    int all = 0;
    int passed = 0;
    for (auto entry = counts.begin(); entry != counts.end(); ++entry) {
        if (entry.key().trimmed().isEmpty()) continue;
        all += *entry;
        passed += test(entry.key()) ? *entry : 0;
    }
    return static_cast<double>(passed) / std::max(all, 1);
}

bool hasWord(QStringView line) {
    const auto isHex = [](QChar at) { return QStringView(u"0123456789abcdefABCDEF").contains(at); };
    if (std::ranges::all_of(line, isHex)) return false;
    // Three different letters in a row, of which two are small, or four capitals.
    std::bitset<64> letters;
    int smallOnes = 0;
    for (const QChar character : line) {
        if (!character.isLetter()) {
            letters.reset();
            smallOnes = 0;
            continue;
        }
        const std::size_t letter = character.unicode() % letters.size();
        smallOnes += !letters[letter] && !character.isUpper() ? 1 : 0;
        letters.set(letter);
        if (letters.count() >= (smallOnes >= 2 ? 3U : 4U)) return true;
    }
    return false;
}

qint64 weightOf(const Table& table) {
    const auto isRow = [&](const TextRow& row) { return table.separator != kNoSeparator || !hasWord(row.text); };
    const qint64 rows = std::ranges::count_if(table.rows, isRow);
    const TextRow& middle = table.rows[table.rows.size() / 2];
    const auto columns = std::max(
        {cellsOf(table.rows.front().text, table.separator).size(), cellsOf(middle.text, table.separator).size()});
    return rows * std::min<qint64>(rows, 3) * static_cast<qint64>(columns);
}

void trimTable(Table& table) {
    dropRowNumbers(table);
    if (table.separator != kNoSeparator) return;
    if (!table.isLiteral) dropIndentation(table);
    dropSpacing(table);
}

}  // namespace mazewright
