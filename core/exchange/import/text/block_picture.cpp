#include "core/exchange/import/text/block_picture.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include "core/exchange/import/text/text_line.h"

namespace mazewright {
namespace {

enum class RowKind { Blank, Prose, Marks, Row };

bool isMarkSign(BlockSign sign) {
    return sign == BlockSign::Start || sign == BlockSign::Exit || sign == BlockSign::Target;
}

/// Digits stand all together or each alone, so `10 10` is the size above a picture and not a row of it.
bool hasLongNumbers(QStringView line) {
    int words = 0;
    bool hasLong = false;
    for (qsizetype place = 0; place < line.size(); ++place) {
        if (isDigitSeparator(line[place])) continue;
        const bool startsWord = place == 0 || isDigitSeparator(line[place - 1]);
        words += startsWord ? 1 : 0;
        hasLong = hasLong || !startsWord;
    }
    return hasLong && words > 1;
}

/// A line with a few strange characters is still a row, so that they are refused and not passed over.
RowKind rowKindOf(QStringView line, BlockStyle style) {
    if (line.isEmpty()) return RowKind::Blank;
    int cells = 0;
    int marks = 0;
    int unknown = 0;
    bool hasWord = false;
    QChar before = ' ';
    for (const QChar character : line) {
        const BlockSign sign = signOf(character, style);
        if (character != ' ' && !(style == BlockStyle::Digits && isDigitSeparator(character))) {
            ++(sign == BlockSign::Unknown ? unknown : (isMarkSign(sign) ? marks : cells));
        }
        hasWord = hasWord || (character != before && character.isLetter() && before.isLetter() &&
                              (sign == BlockSign::Unknown || signOf(before, style) == BlockSign::Unknown));
        before = character;
    }
    if (cells == 0 && unknown == 0) return marks > 0 ? RowKind::Marks : RowKind::Prose;
    if (hasWord || 2 * unknown > cells + marks) return RowKind::Prose;
    return style == BlockStyle::Digits && hasLongNumbers(line) ? RowKind::Prose : RowKind::Row;
}

/// Blanks the `maze = ` or `array` before an array's first row.
QString withoutCode(QString line) {
    static const QRegularExpression code(R"(^(?:[^=]*+=)?[ \w.]*+(?=[\[{(]{2}))");
    if (!line.endsWith(',')) return line;
    const qsizetype length = code.match(line).capturedLength();
    return line.replace(0, length, QString(length, ' '));
}

/// Lines that touch each other, or several such runs that belong together.
struct Piece {
    std::vector<BlockRow> rows;
    bool hasCells = false;  ///< Not only marks.
    int proseAbove = 0;     ///< The number of a line of prose that touches it.
    int proseBelow = 0;
    std::vector<int> gaps = {};
    int brokenAt = 0;
};

qsizetype solidsIn(const std::vector<BlockRow>& rows, BlockStyle style) {
    qsizetype solids = 0;
    for (const BlockRow& row : rows) solids += solidsIn(row, style);
    return solids;
}

class BlockFinder {
public:
    explicit BlockFinder(BlockStyle style) : style_(style) {}

    BlockPicture find(QStringView text) {
        int number = 0;
        int prose = 0;
        for (const QStringView raw : text.tokenize(u'\n')) {
            const QString line = style_ == BlockStyle::Digits ? withoutCode(tidied(raw)) : tidied(raw);
            const RowKind kind = rowKindOf(line, style_);
            ++number;
            if (kind == RowKind::Row || kind == RowKind::Marks) {
                if (run_.rows.empty()) run_.proseAbove = prose == number - 1 ? prose : 0;
                run_.rows.push_back({line, number});
                run_.hasCells = run_.hasCells || kind == RowKind::Row;
                if (std::max(run_.rows.size(), piece_.rows.size()) > kMaxMazeSide) break;
                continue;
            }
            if (kind == RowKind::Prose) run_.proseBelow = prose = number;
            endRun(kind == RowKind::Prose);
        }
        endRun(true);
        const bool isDoubleSpaced = largest_.gaps.size() + 1 == largest_.rows.size();
        const int gapAt = largest_.gaps.empty() || isDoubleSpaced ? 0 : largest_.gaps.front();
        const int labelledAt = findLabelledRow(text);
        return {style_, std::move(largest_.rows), largest_.brokenAt, rivalAt_, gapAt, labelledAt};
    }

private:
    int findLabelledRow(QStringView text) const {
        int number = 0;
        for (const QStringView line : text.tokenize(u'\n')) {
            if (++number > std::max(largest_.proseAbove, largest_.proseBelow)) break;
            if (number != largest_.proseAbove && number != largest_.proseBelow) continue;
            const BlockRow& beside = number == largest_.proseAbove ? largest_.rows.front() : largest_.rows.back();
            const BlockRow start{tidied(line).left(beside.text.size())};
            const auto isKnown = [&](QChar at) {
                return signOf(at, style_) != BlockSign::Unknown || isDigitSeparator(at);
            };
            if (solidsIn(start, style_) > 2 && std::ranges::all_of(start.text, isKnown)) return number;
        }
        return 0;
    }

    bool isBorder(const BlockRow& row) const { return 4 * solidsIn(row, style_) >= 3 * row.text.trimmed().size(); }

    /// Whether the blank lines before the run in hand end a picture or a banner, or merely stand inside one.
    bool partsPieces() const {
        const BlockRow& last = piece_.rows.back();
        const BlockRow& next = run_.rows.front();
        const auto [shorter, longer] = std::minmax({piece_.rows.size(), run_.rows.size()});
        if (!isBorder(last) || !isBorder(next)) return false;
        const bool isBanner = (piece_.rows.size() == 1 && piece_.proseAbove > 0) ||
                              (run_.rows.size() == 1 && run_.proseBelow > 0) || last.text.size() != next.text.size();
        return shorter >= 3 || (isBanner && longer > 1);
    }

    void endRun(bool endsPiece) {
        // Marks that touch no row are a title, unless every row stands alone.
        const bool isDoubleSpaced = !piece_.gaps.empty() && piece_.gaps.size() + 1 == piece_.rows.size();
        const bool followsTop = piece_.rows.size() == 1 && piece_.proseBelow == 0;
        if (run_.hasCells || (!run_.rows.empty() && (isDoubleSpaced || followsTop))) {
            if (!piece_.rows.empty() && partsPieces()) endPiece();
            if (piece_.rows.empty()) {
                piece_ = std::move(run_);
            } else {
                piece_.gaps.push_back(piece_.rows.back().number + 1);
                piece_.rows.insert(piece_.rows.end(), run_.rows.begin(), run_.rows.end());
                piece_.proseBelow = run_.proseBelow;
            }
        }
        run_ = {};
        if (endsPiece && !piece_.rows.empty()) endPiece();
    }

    void endPiece() {
        while (!piece_.gaps.empty() && piece_.gaps.back() == piece_.rows[piece_.rows.size() - 2].number + 1 &&
               rowKindOf(piece_.rows.back().text, style_) == RowKind::Marks) {
            piece_.rows.pop_back();
            piece_.gaps.pop_back();
        }
        // One line of text with rows on both sides is a slip, unless they are the rules of a banner.
        const bool hasInside = piece_.rows.size() > 1 || !isBorder(piece_.rows.front());
        if (piece_.proseAbove > 0 && piece_.proseAbove == lastProseBelow_ && hasInside && lastHadInside_) {
            piece_.brokenAt = piece_.proseAbove;
            if (largest_.proseBelow == piece_.proseAbove) largest_.brokenAt = piece_.brokenAt;
        }
        lastProseBelow_ = piece_.proseBelow;
        lastHadInside_ = hasInside;
        const qsizetype size = solidsIn(piece_.rows, style_) * std::min<qsizetype>(std::ssize(piece_.rows), 3);
        if (size > largestSize_) {
            std::swap(piece_, largest_);
            largestSize_ = size;
        }
        if (piece_.rows.size() > 1 && rivalAt_ == 0) rivalAt_ = piece_.rows.front().number;
        piece_ = {};
    }

    BlockStyle style_;
    Piece run_;
    Piece piece_;
    Piece largest_;
    qsizetype largestSize_ = 0;
    int lastProseBelow_ = 0;
    bool lastHadInside_ = false;
    int rivalAt_ = 0;
};

}  // namespace

BlockSign signOf(QChar character, BlockStyle style) {
    const bool isPacMan = style == BlockStyle::PacMan;
    const bool isDigits = style == BlockStyle::Digits;
    const char16_t code = character.unicode();
    switch (code >= u'a' && code <= u'z' ? code - u'a' + u'A' : code) {
        case u' ': return BlockSign::Free;
        case u'#':
        case u'%':
        case u'█': return isDigits ? BlockSign::Unknown : BlockSign::Solid;
        case u'.': return isPacMan ? BlockSign::Exit : (isDigits ? BlockSign::Unknown : BlockSign::Free);
        case u'0': return isDigits ? BlockSign::Free : BlockSign::Unknown;
        case u'1': return isDigits ? BlockSign::Solid : (isPacMan ? BlockSign::Extra : BlockSign::Unknown);
        case u'2':
        case u'3':
        case u'4':
        case u'O': return isPacMan ? BlockSign::Extra : BlockSign::Unknown;
        case u'S':
        case u'A':
        case u'P': return BlockSign::Start;
        case u'G': return isPacMan ? BlockSign::Target : BlockSign::Exit;
        case u'E':
        case u'F':
        case u'B': return BlockSign::Exit;
        default: return BlockSign::Unknown;
    }
}

qsizetype solidsIn(const BlockRow& row, BlockStyle style) {
    return std::ranges::count_if(row.text, [&](QChar at) { return signOf(at, style) == BlockSign::Solid; });
}

BlockPicture findBlockPicture(QStringView text) {
    const qsizetype percents = text.count(u'%');
    const qsizetype hashes = text.count(u'#') + text.count(u'█');
    if (percents + hashes == 0) {
        if (BlockPicture digits = BlockFinder(BlockStyle::Digits).find(text); digits.rows.size() > 1) return digits;
    }
    const bool isPacMan = percents > hashes;
    BlockPicture drawn = BlockFinder(isPacMan ? BlockStyle::PacMan : BlockStyle::Hashes).find(text);
    const qsizetype solids = solidsIn(drawn.rows, drawn.style);
    if (text.count(u'1') <= solids && drawn.rows.size() > 1) return drawn;
    BlockPicture digits = BlockFinder(BlockStyle::Digits).find(text);
    const auto weight = [](const BlockPicture& picture) {
        return std::pair(picture.rows.size() > 1, solidsIn(picture.rows, picture.style));
    };
    return weight(digits) > weight(drawn) ? std::move(digits) : std::move(drawn);
}

}  // namespace mazewright
