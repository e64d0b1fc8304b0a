#include "core/exchange/import/text/literal_tables.h"

#include <QStringTokenizer>

#include "core/exchange/import/text/plain_tables.h"
#include "core/exchange/import/text/table_finder.h"
#include "core/exchange/import/text/thin_walls.h"
#include "core/level/maze.h"

namespace mazewright {
namespace {

/// Keeps the largest of the tables that it is offered, and the one after it.
class Contest {
public:
    void offer(Table table) {
        if (table.rows.size() < 2) return;
        const auto widthOf = [&](const TextRow& row) { return cellsOf(row.text, table.separator).size(); };
        if (table.rows.size() == 2 && widthOf(table.rows[0]) != widthOf(table.rows[1])) return;
        qint64 weight = weightOf(table);
        if (weight <= weights_[1]) return;
        const Census census(table);
        if (census.counts.size() == 1) weight = 1;  // Such as the cells that a search has seen.
        if (weight <= weights_[1]) return;
        if (census.columns < 3 || !(census.isPatterned() || holdsSideBits(table))) return;
        const std::size_t place = weight > weights_[0] ? 0 : 1;
        if (place == 0) std::swap(tables_[0], tables_[1]), std::swap(weights_[0], weights_[1]);
        tables_.at(place) = std::move(table);
        weights_.at(place) = weight;
    }

    bool isOverLimit() const { return tables_[0] && tables_[0]->rows.size() > kMaxMazeSide; }

    std::optional<Table> winner() {
        if (tables_[1]) warnOfRival(*tables_[0], *tables_[1]);
        return std::move(tables_[0]);
    }

private:
    std::array<std::optional<Table>, 2> tables_;
    std::array<qint64, 2> weights_{};
};

/// Literals that follow each other with the same code between them, such as `], [` or `map += `, are one table's rows.
class LiteralChain {
public:
    explicit LiteralChain(std::function<void(std::vector<TextRow>)> finish) : finish_(std::move(finish)) {}

    /// Of the code between literals, only letters and brackets count, since rows may be numbered.
    void pass(QChar code) {
        if (code_.size() <= kLongestCode && (code.isLetter() || QStringView(u"[]{}()\n").contains(code))) code_ += code;
    }
    /// The code that is passed after this belongs to the next literal, if one is added.
    void open() { codeBefore_ = code_.size(); }

    void add(TextRow row) {
        code_.truncate(codeBefore_);
        if (code_.size() > kLongestCode) {
            end();
        } else if (rows_.size() > 1 && code_ != link_) {
            TextRow last = rows_.back();  // It may be the first of the next chain instead.
            end();
            rows_ = {std::move(last)};
        }
        link_ = std::exchange(code_, {});
        rows_.push_back(std::move(row));
        if (rows_.size() > kMaxMazeSide) end();
    }

    void end() {
        if (rows_.size() > 1) finish_(std::move(rows_));
        rows_.clear();
    }

private:
    static constexpr qsizetype kLongestCode = 40;

    std::function<void(std::vector<TextRow>)> finish_;
    std::vector<TextRow> rows_;
    QString link_;
    QString code_;
    qsizetype codeBefore_ = 0;
};

QChar separatorOfList(const QString& list) { return list.contains(',') ? QChar(',') : kAnyBlanks; }

/// Knows just enough of the common languages to tell strings, comments and brackets.
class LiteralScanner {
public:
    explicit LiteralScanner(QStringView text) : text_(text) {}

    std::optional<Table> largest() {
        while (place_ < text_.size() && !ofLists_.isOverLimit()) {
            if (text_[place_] == '\\') {
                skipTo(std::min(place_ + 2, text_.size()));  // An escaped quote starts no string.
            } else if (!skipComment() && !readString()) {
                readCode(text_[place_++]);
            }
        }
        lists_.end();
        strings_.end();
        std::optional<Table> list = ofLists_.winner();
        std::optional<Table> strings = ofStrings_.winner();
        // The cells of a list may be strings themselves.
        return !strings || (list &&
                            (list->overlaps(*strings) ? list->rows.size() > 2 : weightOf(*list) >= weightOf(*strings)))
                   ? list
                   : strings;
    }

private:
    bool isAt(QStringView code) const { return text_.sliced(place_).startsWith(code); }

    void skipTo(qsizetype end) {
        if (end < 0) end = text_.size();
        line_ += static_cast<int>(text_.sliced(place_, end - place_).count('\n'));
        place_ = end;
    }

    bool skipComment() {
        const QChar first = text_[place_];
        if (first == '/' && isAt(u"/*")) {
            skipTo(text_.indexOf(u"*/", place_));
            return true;
        }
        // In a row, `#` and `-` may be cells.
        const bool isInRow = listLine_ == line_;
        if (first == '/' ? !isAt(u"//") : isInRow || !(first == '#' || (first == '-' && isAt(u"--")))) return false;
        skipTo(text_.indexOf('\n', place_));
        lineHasCode_ = true;
        return true;
    }

    /// A quote that its line does not close is no string, unless it is of a kind that spans lines.
    bool readString() {
        const QChar quote = text_[place_];
        if (quote != '"' && quote != '\'' && quote != '`') return false;
        const qsizetype marks = isAt(QString(3, quote)) ? 3 : 1;
        if (marks > 1 && quote == '`') {  // Markdown's fence round the code itself.
            place_ += marks;
            return true;
        }
        const QStringView closing = text_.sliced(place_, marks);
        const bool spansLines = marks > 1 || quote == '`';
        QString value;
        qsizetype end = place_ + marks;
        for (; end < text_.size() && !text_.sliced(end).startsWith(closing); ++end) {
            if (text_[end] == '\n' && !spansLines) return false;
            value += text_[end] == '\\' ? unescaped(end) : text_[end];
        }
        if (end >= text_.size()) return false;
        const int line = line_;
        if (listLine_ > 0) list_ += '"' + (value.size() > 1 ? QString(value).replace(',', ';') : value) + '"';
        skipTo(end + marks);
        lineHasCode_ = true;
        for (const QChar character : QStringView(value).left(50)) lists_.pass(character);
        if (!text_.sliced(place_).left(8).trimmed().startsWith(':')) takeString(std::move(value), line);
        return true;
    }

    /// Leaves `place` on the escape's last character.
    QChar unescaped(qsizetype& place) const {
        if (place + 1 >= text_.size()) return '\\';
        const QChar kind = text_[++place];
        if (const ushort code = text_.mid(place + 1, 4).toUShort(nullptr, 16); kind == 'u' && code != 0) {
            place = std::min(place + 4, text_.size() - 1);
            return code;
        }
        return kind == 'n' ? '\n' : (kind == 't' || kind == 'r' ? ' ' : kind);
    }

    void takeString(QString value, int line) {
        if (value.endsWith('\n')) value.chop(1);
        if (value.contains('\n')) {
            std::optional<Table> table = value.count('\n') > 1 ? largestPlainTable(value, line) : std::nullopt;
            if (!table) return;
            table->isLiteral = true;
            for (TextRow& row : table->rows) row.line = std::min(row.line, line_);
            ofStrings_.offer(std::move(*table));
        } else if (value.size() > 2) {
            strings_.open();
            strings_.add({std::move(value), line});
        }
    }

    void readCode(QChar code) {
        if (code == '\n') {
            ++line_;
            if (listLine_ > 0) list_ += code;
            // Outside brackets, a blank line parts one table from the next.
            if (std::exchange(lineHasCode_, false) || depth_ > 0) return;
        }
        lineHasCode_ = lineHasCode_ || !code.isSpace();
        strings_.pass(code);
        if (QStringView(u"[{(").contains(code)) {
            ++depth_;
            lists_.pass(code);
            lists_.open();
            list_.clear();
            listLine_ = line_;
        } else if (QStringView(u"]})").contains(code)) {
            depth_ = std::max(depth_ - 1, 0);
            if (listLine_ > 0) takeList();
            listLine_ = 0;
            lists_.pass(code);
        } else {
            lists_.pass(code);
            if (listLine_ > 0) list_ += code;
        }
    }

    /// A list with no list inside is a row, or a whole table that is written a row a line.
    void takeList() {
        QString row = list_.trimmed().replace('\n', ' ');
        if (row.endsWith(',')) row.chop(1);
        if (row.contains(u": ") || row.contains(u"\":") || cellsOf(row, separatorOfList(row)).size() < 2) return;
        if (row.count(';') > 1 && !row.contains('"')) offerMatrix();
        if (list_.count('\n') > 1 && row.count(',') > 2 * list_.count('\n')) {
            std::optional<Table> table = largestPlainTable(list_, listLine_);
            if (table && table->separator == ',') {
                table->isLiteral = true;
                ofLists_.offer(std::move(*table));
            }
        }
        lists_.add({std::move(row), listLine_});
    }

    /// As MATLAB writes it, with a semicolon after each row.
    void offerMatrix() {
        Table table{{}, separatorOfList(list_), true};
        int line = listLine_;
        for (const QStringView row : QStringView(list_).tokenize(u';')) {
            line += static_cast<int>(row.count('\n'));
            if (!row.trimmed().isEmpty()) table.rows.push_back({row.trimmed().toString(), line});
            if (table.rows.size() > kMaxMazeSide) break;
        }
        ofLists_.offer(std::move(table));
    }

    void finishStrings(std::vector<TextRow> rows) {
        // A title may be printed in the same way as the rows.
        const qsizetype width = rows[rows.size() / 2].text.size();
        const auto isTitle = [&](const TextRow& row) { return row.text.size() != width && hasWord(row.text); };
        while (isTitle(rows.back())) rows.pop_back();
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, isTitle));
        const auto hasCommas = [&](const TextRow& row) {
            return row.text.count(',') > 1 && row.text.count(',') == rows[0].text.count(',');
        };
        const QChar separator = std::ranges::all_of(rows, hasCommas) ? QChar(',') : kNoSeparator;
        Table table{std::move(rows), separator, true};
        trimTable(table);
        ofStrings_.offer(std::move(table));
    }

    QStringView text_;
    qsizetype place_ = 0;
    int line_ = 1;
    bool lineHasCode_ = false;
    int depth_ = 0;
    QString list_;      ///< Since the last opening bracket.
    int listLine_ = 0;  ///< Where that stands, or 0 once it is closed.
    Contest ofLists_;
    Contest ofStrings_;
    LiteralChain lists_{[this](std::vector<TextRow> rows) {
        const QChar separator = separatorOfList(rows.front().text);
        ofLists_.offer({std::move(rows), separator, true});
    }};
    LiteralChain strings_{[this](std::vector<TextRow> rows) { finishStrings(std::move(rows)); }};
};

}  // namespace

std::optional<Table> largestLiteralTable(QStringView text) {
    const bool hasLiterals =
        std::ranges::any_of(QStringView(u"[{(\"'`"), [&](QChar mark) { return text.contains(mark); });
    return hasLiterals ? LiteralScanner(text).largest() : std::nullopt;
}

}  // namespace mazewright
