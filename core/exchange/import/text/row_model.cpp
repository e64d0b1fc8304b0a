#include "core/exchange/import/text/row_model.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

bool isBlankCell(QStringView cell) { return cell.trimmed().isEmpty(); }

bool isNumeralCell(QStringView cell) {
    bool isNumber = false;
    std::ignore = cell.toInt(&isNumber, cell.size() == 1 ? 16 : 10);
    return isNumber;
}

/// `0 1 2 3`, `A B C D` or `col1 col2`, where only the last digit may be written.
bool isRuler(const std::vector<QStringView>& cells) {
    const auto follows = [](QStringView one, QStringView next) {
        return next.back().unicode() == (one.back() == '9' ? u'0' : one.back().unicode() + 1);
    };
    return cells.size() > 3 && std::adjacent_find(cells.begin(), cells.end(), std::not_fn(follows)) == cells.end();
}

}  // namespace

RowModel::RowModel(const Table& core, int height) : separator_(core.separator), height_(height) {
    width_ = indent_ = Census(core).columns;
    for (const TextRow& row : core.rows) {
        learn(row.text);
        indent_ = std::min(indent_, row.text.size() - QStringView(row.text).trimmed().size());
    }
}

void RowModel::learn(QStringView row) {
    std::vector<QStringView> cells = cellsOf(row, separator_);
    if (!cells.empty() && cells.back().isEmpty()) cells.pop_back();  // A delimiter may end every row.
    for (const QStringView cell : QSet<QStringView>(cells.begin(), cells.end())) symbols_.insert(cell.toString());
}

/// A few numbers, such as the maze's size or the place of its start.
std::optional<LineRole> RowModel::roleOfNumbers(QStringView line) const {
    static const QRegularExpression numbers(R"(\A {0,1}(\d{1,4})((?:[ \t,;xX]+\d{1,4}){0,5})[ \t,;]*\z)");
    const QRegularExpressionMatch match = numbers.match(line.left(100).toString());
    std::vector<QStringView> cells = cellsOf(line, separator_);
    if (separator_ != kNoSeparator && !knows(u"")) std::erase(cells, QStringView(u""));
    const bool hasNewGaps = separator_ == kNoSeparator && line.contains(' ') && !knows(u" ");
    if (!match.hasMatch() || (std::ssize(cells) >= width_ && !hasNewGaps)) return std::nullopt;
    const int first = match.capturedView(1).toInt();
    const auto isSide = [&](qsizetype side) { return first == side || 2 * first + 1 == side; };
    if (isSide(width_) || isSide(height_) || !std::ranges::all_of(cells, [&](QStringView cell) { return knows(cell); }))
        return LineRole::Note;
    // Longer ones in the maze's own symbols are its short rows.
    const bool isShort = separator_ == kNoSeparator
                             ? line.size() < 3 || (match.capturedLength(2) > 0 && line.size() < 6)
                             : cells.size() < 3;
    return isShort ? std::optional(LineRole::Doubtful) : std::nullopt;
}

/// A start and an exit are expected, and so are the first walls in a table that is only floor so far.
std::size_t RowModel::newCellsIn(QStringView line) const {
    const bool isBare = symbols_.size() < 4 && (knows(u" ") || knows(u""));
    std::size_t marks = 0;
    std::size_t others = 0;
    for (const QStringView cell : cellsOf(line, separator_)) {
        if (isBlankCell(cell) || knows(cell) || (isBare && cell == u"#")) continue;
        ++(cell.size() == 1 && QStringView(u"SAPGEFB").contains(cell[0].toUpper()) ? marks : others);
    }
    return marks > 2 ? marks + others : others;
}

bool RowModel::spellsWord(const std::vector<QStringView>& filled) const {
    const auto spell = [&](QStringView one, QStringView next) {
        return one.end() == next.begin() && one != next && one[0].isLetter() && next[0].isLetter() && !knows(one) &&
               !knows(next);
    };
    return std::adjacent_find(filled.begin(), filled.end(), spell) != filled.end();
}

LineRole RowModel::roleOf(QStringView line) const {
    std::vector<QStringView> cells = cellsOf(line, separator_);
    const qsizetype width = std::ssize(cells);
    if (std::ranges::all_of(cells, isBlankCell))
        return separator_ != kNoSeparator && 2 * width > width_ && width > 1 && knows(cells[1]) ? LineRole::Free
                                                                                                : LineRole::Blank;
    if (const std::optional<LineRole> role = roleOfNumbers(line)) return *role;
    std::erase_if(cells, isBlankCell);
    if (isRuler(cells)) return LineRole::Note;
    // Rows of numbers need not share any.
    if (width == width_ && std::ranges::all_of(cells, isNumeralCell) && std::ranges::all_of(symbols_, isNumeralCell))
        return LineRole::Row;
    const std::size_t unknown = newCellsIn(line);
    const bool isLongEnough = separator_ == kNoSeparator || 2 * width > width_;
    if (unknown == 0) return isLongEnough ? LineRole::Row : LineRole::Doubtful;
    if (spellsWord(cells) && (width != width_ || hasWord(line) || (line.contains(' ') && !knows(u" "))))
        return LineRole::Note;
    if (2 * unknown <= cells.size() && isLongEnough) return LineRole::Row;
    if (hasWord(line)) return width == width_ && unknown < cells.size() ? LineRole::Doubtful : LineRole::Note;
    if (unknown == cells.size() && isBorder(line))
        return std::abs(width - width_) <= width_ / 8 ? LineRole::Rule : LineRole::Note;
    if (width == width_) return QSet(cells.begin(), cells.end()).size() <= 4 ? LineRole::Row : LineRole::Doubtful;
    return 4 * unknown > 3 * cells.size() ? LineRole::Strange : LineRole::Doubtful;
}

bool RowModel::isBorder(QStringView row) const {
    const std::vector<QStringView> cells = cellsOf(separator_ == kNoSeparator ? row.trimmed() : row, separator_);
    const auto fills = [&](QStringView cell) {
        return !isBlankCell(cell) && 4 * std::ranges::count(cells, cell) >= 3 * std::ssize(cells);
    };
    return cells.size() > 1 && (fills(cells.front()) || fills(cells.back()) || fills(cells[cells.size() / 2]));
}

std::optional<QString> RowModel::withoutLabel(const QString& line) const {
    QString row = line;
    if (separator_ != kNoSeparator) {
        static const QRegularExpression comment(R"(\s+(//|<-|#\s*\p{L}{2}).*)");
        row.remove(comment);
    } else if (line.size() >= width_) {
        const auto isLabel = [&](QStringView text) {
            const auto isKnown = [&](QChar at) { return at != ' ' && knows(QString(at)); };
            const qsizetype marks = text.size() - text.count(' ');
            return marks > 1 && 2 * std::ranges::count_if(text, isKnown) < marks;
        };
        if (isLabel(QStringView(line).sliced(width_))) row.truncate(width_);
        if (isLabel(QStringView(line).first(indent_))) row.replace(0, indent_, QString(indent_, ' '));
    }
    if (row == line) return std::nullopt;
    std::vector<QStringView> cells = cellsOf(row, separator_);
    std::erase_if(cells, isBlankCell);
    const bool isRow = 8 * newCellsIn(row) <= cells.size() && roleOf(row) == LineRole::Row;
    return isRow && !(separator_ == kNoSeparator && hasWord(row)) ? std::optional(row) : std::nullopt;
}

}  // namespace mazewright
