#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringTokenizer>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/text/line_picture.h"
#include "core/exchange/import/text/literal_tables.h"
#include "core/exchange/import/text/plain_tables.h"
#include "core/exchange/import/text/stated_ends.h"
#include "core/exchange/import/text/strokes.h"
#include "core/exchange/import/text/table_draft.h"
#include "core/exchange/import/text/thin_walls.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// Of the characters that can be seen. A few lines of notes do not count.
double shareOutside(const Table& table, QStringView text) {
    constexpr double kUsualNotes = 200;
    double inside = 0;
    double outside = 0;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        (number >= table.firstLine() && number <= table.lastLine() ? inside : outside) +=
            static_cast<double>(line.trimmed().size());
    }
    return outside > kUsualNotes ? outside / (inside + outside) : 0;
}

/// Any text has a few lines that are alike. The less of it they are, the more they must look like a maze.
bool standsOut(const Table& table, QStringView text) {
    const Census census(table);
    const qsizetype lines =
        std::ranges::count_if(text.tokenize(u'\n'), [](QStringView line) { return !line.trimmed().isEmpty(); });
    if (table.rows.size() == 1) return lines == 1 && census.isPatterned() && census.counts.contains(u"#");
    if (table.rows.size() > kMaxMazeSide) return true;
    if (lines == std::ssize(table.rows) && weightOf(table) > 0) return true;
    if (census.columns < 3 || (table.rows.size() < 3 && lines > 5)) return false;
    if (holdsSideBits(table)) return true;
    // Records stand out too, so that they are refused as what they are.
    if (shareOutside(table, text) < 0.6) return census.isPatterned() || table.separator != kNoSeparator;
    const bool isSparse = census.counts.value(u" ") > (table.rows.size() < 5 ? 0.4 : 0.75) * census.cells;
    const bool hasProse = table.separator == kNoSeparator && std::ranges::any_of(table.rows, hasWord, &TextRow::text);
    return census.shareOfCommonest() >= (table.rows.size() < 5 ? 0.85 : 0.6) && census.counts.size() > 1 && !isSparse &&
           !hasProse;
}

std::optional<Table> largestTable(const QString& text) {
    std::optional<Table> literal = largestLiteralTable(text);
    const QStringView content = QStringView(text).trimmed();
    const bool isData = content.startsWith('[') || content.startsWith('{');
    if (literal && !isData && !standsOut(*literal, text)) literal.reset();
    if (isData && (literal || !QJsonDocument::fromJson(text.toUtf8()).isNull())) return literal;
    std::optional<Table> plain = largestPlainTable(text);
    if (plain && !standsOut(*plain, text)) plain.reset();
    if (!literal || !plain) return literal ? literal : plain;
    // A picture may hold what looks like quotes, or have a few lists beside it.
    const bool prefersPlain =
        literal->overlaps(*plain)
            ? 2 * (literal->lastLine() - literal->firstLine() + 1) < std::ssize(plain->rows)
            : plain->rows.size() > literal->rows.size() && weightOf(*plain) > 2 * weightOf(*literal);
    return prefersPlain && Census(*plain).isPatterned() ? plain : literal;
}

bool isOfStrokes(const Table& table) {
    const Census census(table);
    const auto isLevel = [](QStringView cell) {
        return isStrokeCell(cell) && cell != u"+" && strokesOf(cell[0]).level();
    };
    const auto isDrawn = [](const TextRow& row) {
        return std::ranges::any_of(row.text, isPost) && !row.text.contains('#');
    };
    return census.shareOf(isLevel) > 0 && census.shareOf(isStrokeCell) >= 0.4 &&
           3 * std::ranges::count_if(table.rows, isDrawn) >= std::ssize(table.rows);
}

/// A legend that names the lines asks for each character to be a cell.
bool keepsToLines(const ImportFile& file, QStringView picture) {
    const auto namesLine = [](const auto& entry) { return isStrokeCell(entry.first); };
    return hasLinePicture(picture) && std::ranges::none_of(file.options.legend, namesLine) && !isOffAnyGrid(picture);
}

bool isWrapped(const Table& table) {
    return table.isLiteral || (table.separator != kNoSeparator && table.separator != kAnyBlanks);
}

/// Line art whose lines are quoted, or whose characters are the cells of a spreadsheet.
std::optional<Result<MazeDraft>> draftWrappedLines(const ImportFile& file, const Table& table) {
    if (!isWrapped(table) || !isOfStrokes(table)) return std::nullopt;
    QString picture(table.firstLine() - 1, '\n');  // So that messages name the file's lines.
    for (const TextRow& row : table.rows) {
        for (const QStringView cell : cellsOf(row.text, table.separator)) picture += cell.isEmpty() ? u" " : cell;
        picture += '\n';
    }
    return keepsToLines(file, picture) ? std::optional(draftLinePicture(file, picture)) : std::nullopt;
}

/// Such as `"#" * 7` or `Array(7).fill(1)`.
void warnOfComputedRows(const Table& table, const QString& text, MazeDraft& draft) {
    static const QRegularExpression computed(
        R"(\A\s*(\S+ ?[=(]+ ?)?(\[\S{1,3}\]|['"].['"]) ?\* ?\w|\.(fill|repeat)\()");
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (++number > table.lastLine() + 1) return;
        if (number >= table.firstLine() - 1 && line.left(200).toString().contains(computed))
            return draft.warn(Files::tr("this line seems to compute a row, which is left out; write it in full"),
                              number);
    }
}

}  // namespace

bool isLineArt(const ImportFile& file) {
    const QString head = file.head();
    if (!hasLinePicture(head)) return false;
    const std::optional<Table> table = largestTable(head);
    if (!table) return true;
    if (isOfStrokes(*table)) return !isWrapped(*table) && keepsToLines(file, head);
    // Either kind of art may have a banner drawn in the other.
    const auto hasPost = [](QStringView line) { return std::ranges::any_of(line, isPost); };
    return !table->isLiteral &&
           std::ranges::count_if(QStringView(head).tokenize(u'\n'), hasPost) > std::ssize(table->rows) &&
           keepsToLines(file, head);
}

Result<MazeDraft> draftLineArt(const ImportFile& file, ImportChoices& /*choices*/) {
    return draftLinePicture(file, file.text);
}

bool hasTable(const ImportFile& file) { return largestTable(file.head()).has_value(); }

Result<MazeDraft> draftTable(const ImportFile& file, ImportChoices& /*choices*/) {
    const std::optional<Table> table = largestTable(file.text);
    if (!table) return refusal(Files::tr("no picture of a maze was found"));
    if (table->fault) return failure(*table->fault);
    std::optional<Result<MazeDraft>> found = draftSideBits(file, *table);
    const bool hasSideBits = found.has_value();
    if (!found) found = draftWrappedLines(file, *table);
    if (!found) found = draftUnderscores(file, *table);
    Result<MazeDraft> draft = found ? std::move(*found) : draftCells(file, *table);
    if (!draft) return draft;
    if (!found && isOfStrokes(*table) && hasLinePicture(file.head()) && file.options.legend.empty())
        draft->warn(Files::tr("the lines of this picture keep to no grid, so each character is a cell"),
                    table->firstLine());
    draft->warnings.insert(draft->warnings.begin(), table->warnings.begin(), table->warnings.end());
    if (table->isLiteral) warnOfComputedRows(*table, file.text, *draft);
    draft->statedEnds = statedEndsBeside(*table, file.text, hasSideBits);
    // These come with other text as a rule: textures, a route, or the program.
    const bool isInProgram = table->isLiteral && std::min(draft->grid.columns(), draft->grid.rows()) >= 5;
    if (!isRaycasterScene(file) && !hasSideBits && !isInProgram) draft->shareUnread = shareOutside(*table, file.text);
    return draft;
}

}  // namespace mazewright
