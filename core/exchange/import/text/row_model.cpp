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
    if (!match.hasMatch() || std::ssize(cells) >= width_) return std::nullopt;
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

LineRole RowModel::roleOf(QStringView line) const {
    if (line.trimmed().isEmpty()) return LineRole::Blank;
    if (const std::optional<LineRole> role = roleOfNumbers(line)) return *role;
    std::vector<QStringView> cells = cellsOf(line, separator_);
    const qsizetype width = std::ssize(cells);
    std::erase_if(cells, isBlankCell);
    if (cells.empty()) return width > 1 && knows(cellsOf(line, separator_).at(1)) ? LineRole::Free : LineRole::Blank;
    const auto isNew = [&](QStringView cell) { return !knows(cell); };
    const auto unknown = static_cast<std::size_t>(std::ranges::count_if(cells, isNew));
    if (isRuler(cells)) return LineRole::Note;
    // Rows of numbers need not share any.
    if (width == width_ && std::ranges::all_of(cells, isNumeralCell) && std::ranges::all_of(symbols_, isNumeralCell))
        return LineRole::Row;
    if (unknown == 0) return separator_ == kNoSeparator || 2 * width > width_ ? LineRole::Row : LineRole::Doubtful;

    const auto isMark = [](QStringView cell) {
        return cell.size() == 1 && QStringView(u"SAPGEFB").contains(cell[0].toUpper());
    };
    const auto spell = [&](QStringView one, QStringView next) {
        return one.end() == next.begin() && one != next && one[0].isLetter() && next[0].isLetter() && isNew(one) &&
               isNew(next);
    };
    const bool spells = std::adjacent_find(cells.begin(), cells.end(), spell) != cells.end();
    if (spells && (width != width_ || hasWord(line))) return LineRole::Note;
    if (cells.size() <= 2 && std::ranges::all_of(cells, isMark) && width <= width_) return LineRole::Marks;
    if (unknown == cells.size()) {
        // The top may have a symbol of its own. A line of dashes is a title's, unless the sides are drawn too.
        const bool isRule = QStringView(u"-=_~").contains(cells[0][0]) && !knows(u"|");
        if (isBorder(line) && !isRule && std::abs(width - width_) <= width_ / 8) return LineRole::Row;
        return width == width_ && !isRule && !hasWord(line) ? LineRole::Doubtful : LineRole::Note;
    }
    if (width == width_ || (2 * unknown <= cells.size() && (separator_ == kNoSeparator || 2 * width > width_)))
        return separator_ != kNoSeparator && 2 * unknown > cells.size() && hasWord(line) ? LineRole::Doubtful
                                                                                         : LineRole::Row;
    return hasWord(line) || 4 * unknown > 3 * cells.size() ? LineRole::Note : LineRole::Doubtful;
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
    const std::vector<QStringView> cells = cellsOf(row, separator_);
    const auto isNew = [&](QStringView cell) { return !isBlankCell(cell) && !knows(cell); };
    const bool isRow = 8 * std::ranges::count_if(cells, isNew) <= std::ssize(cells) && roleOf(row) == LineRole::Row;
    return isRow && !(separator_ == kNoSeparator && hasWord(row)) ? std::optional(row) : std::nullopt;
}

}  // namespace mazewright
