#include <QStringTokenizer>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/leftovers.h"
#include "core/exchange/import/text/block_picture.h"
#include "core/exchange/import/text/line_picture.h"
#include "core/exchange/import/text/strokes.h"

namespace mazewright {
namespace {

qsizetype indentOf(const BlockRow& row) { return row.text.size() - QStringView(row.text).trimmed().size(); }

/// Which characters of a picture's rows are cells.
class BlockLayout {
public:
    explicit BlockLayout(const BlockPicture& picture) : hasSeparators_(picture.style == BlockStyle::Digits) {
        left_ = indentOf(*std::ranges::min_element(picture.rows, {}, indentOf));
        // As `print(*row)` writes it: a border of `# # # #`, and a space after every cell.
        const auto isSpaced = [&](const BlockRow& row) {
            for (qsizetype place = left_ + 1; place < row.text.size(); place += 2) {
                if (row.text[place] != ' ') return false;
            }
            return true;
        };
        const bool hasBorder =
            solidsIn(picture.rows.front(), picture.style) >= 4 && solidsIn(picture.rows.back(), picture.style) >= 4;
        if ((hasSeparators_ || hasBorder) && std::ranges::all_of(picture.rows, isSpaced)) step_ = 2;
    }

    bool skipsSpaces() const { return step_ > 1 && !hasSeparators_; }

    std::vector<qsizetype> placesIn(const QString& text) const {
        const bool isSeparated = hasSeparators_ && std::ranges::any_of(text, [](QChar at) { return at.isDigit(); }) &&
                                 std::ranges::any_of(QStringView(text).trimmed(), isDigitSeparator);
        std::vector<qsizetype> places;
        for (qsizetype place = left_; place < text.size(); place += step_) {
            if (!isSeparated || !isDigitSeparator(text[place])) places.push_back(place);
        }
        return places;
    }

private:
    bool hasSeparators_;
    qsizetype left_ = 0;
    qsizetype step_ = 1;
};

Warnings warningsAbout(const BlockPicture& picture, const BlockLayout& layout) {
    Warnings warnings;
    const auto warn = [&](int line, const QString& message) {
        if (line > 0) warnings.push_back(diagnostic(message, line));
    };
    warn(picture.rivalAt, Files::tr("this picture is left out; only the largest is read"));
    warn(picture.labelledAt, Files::tr("this line is taken for a note; if it is a row, delete the text beside it"));
    warn(picture.gapAt, Files::tr("blank lines inside the picture are skipped; for a free row, draw free cells"));
    warn(layout.skipsSpaces() ? picture.rows.front().number : 0,
         Files::tr("every second column is blank, so it is taken for spacing and not for cells"));
    return warnings;
}

tl::unexpected<Diagnostic> strangeBlock(const BlockRow& row, qsizetype place, BlockStyle style) {
    const QString known = style == BlockStyle::Digits ? Files::tr("`1` for a block, `0` for a free cell")
                                                      : Files::tr("`#` or `%` for a block, a space for a free cell");
    return refusal(Files::tr("`%1` has no meaning in block art; use %2, S for the start or E for an exit")
                       .arg(row.text.mid(place, row.text[place].isHighSurrogate() ? 2 : 1), known),
                   row.number, static_cast<int>(place) + 1);
}

}  // namespace

bool isBlockArt(const ImportFile& file) {
    const QString head = file.head();
    const BlockPicture picture = findBlockPicture(head);
    if (picture.rows.empty()) return false;
    if (picture.rows.size() == 1) {
        const auto isStart = [&](QChar at) { return signOf(at, picture.style) == BlockSign::Start; };
        return std::ranges::any_of(picture.rows.front().text, isStart) && !hasLinePicture(head) && !isOtherYaml(file);
    }
    // Either kind of art may have a banner drawn in the other.
    std::size_t linesWithPosts = 0;
    for (const QStringView line : QStringView(head).tokenize(u'\n')) {
        if (std::ranges::any_of(line, isPost)) ++linesWithPosts;
    }
    return picture.rows.size() >= linesWithPosts || !hasLinePicture(head);
}

Result<MazeDraft> draftBlockArt(const ImportFile& file, ImportChoices& /*choices*/) {
    const BlockPicture picture = findBlockPicture(file.text);
    if (picture.rows.empty()) return refusal(Files::tr("no picture of a maze was found"));
    if (picture.brokenAt > 0) {
        return refusal(Files::tr("this line stands inside the picture but is no row of it; mend it, or move it out"),
                       picture.brokenAt);
    }
    const BlockLayout layout(picture);
    std::size_t columns = 1;
    for (const BlockRow& row : picture.rows) {
        columns = std::max(columns, layout.placesIn(row.text).size());
        if (columns > kMaxMazeSide || picture.rows.size() > kMaxMazeSide) {
            return refusal(Files::tr("the maze is larger than the limit of %1 x %1 cells").arg(kMaxMazeSide),
                           row.number);
        }
    }
    Result<MazeDraft> draft =
        blankDraft(file, static_cast<qint64>(columns), std::ssize(picture.rows), {kSpaceSymbol, Meaning{}});
    if (!draft) return draft;
    Cell cell;
    for (const BlockRow& row : picture.rows) {
        for (const qsizetype place : layout.placesIn(row.text)) {
            const BlockSign sign = signOf(row.text[place], picture.style);
            if (sign == BlockSign::Unknown) return strangeBlock(row, place, picture.style);
            Symbol symbol{row.text[place] == ' ' ? kSpaceSymbol : row.text[place], Meaning{}};
            if (sign == BlockSign::Solid) symbol.meaning->kind = Meaning::Kind::Block;
            if (sign == BlockSign::Exit) symbol.meaning->kind = Meaning::Kind::Exit;
            if (sign == BlockSign::Target) symbol.meaning->kind = Meaning::Kind::Target;
            if (sign == BlockSign::Start) symbol.meaning->kind = Meaning::Kind::Start;
            symbol.isDoubtful = sign == BlockSign::Extra;
            draft->grid.set(cell, draft->grid.add(symbol));
            ++cell.column;
        }
        cell = {0, cell.row + 1};
        draft->rowLines.push_back(row.number);
    }
    draft->warnings = warningsAbout(picture, layout);
    return draft;
}

}  // namespace mazewright
