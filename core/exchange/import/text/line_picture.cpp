#include "core/exchange/import/text/line_picture.h"

#include <algorithm>

#include <QStringTokenizer>

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/strokes.h"
#include "core/exchange/import/text/text_line.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

enum class LineKind { Blank, Prose, Marks, Cells, Corners };

/// Writes `+` for the corners of `o---o` and `*---*`, but leaves the letters of words alone.
QString withPlusCorners(QString line, QChar corner) {
    const auto isInWord = [&](qsizetype place) {
        return place >= 0 && place < line.size() && line[place].isLetter() &&
               !QStringView(u"SsGg").contains(line[place]);
    };
    for (qsizetype place = 0; corner != '+' && place < line.size(); ++place) {
        if (line[place] == corner && !isInWord(place - 1) && !isInWord(place + 1)) line[place] = '+';
    }
    return line;
}

LineKind kindOf(QStringView line) {
    int posts = 0;
    int levels = 0;
    int corners = 0;
    int marks = 0;
    int others = 0;
    for (const QChar character : line) {
        const Strokes strokes = strokesOf(character);
        posts += strokes.isPost() ? 1 : 0;
        levels += strokes.level() ? 1 : 0;
        corners += strokes.isCorner() || (strokes.level() && isBoxDrawing(character)) ? 1 : 0;
        if (strokes.any() || character == ' ' || character == '.') continue;
        ++(QStringView(u"SsGg").contains(character) ? marks : others);
    }
    if (posts == 0) {
        if (line.isEmpty()) return LineKind::Blank;
        if (others + levels > 0) return LineKind::Prose;
        return marks > 0 ? LineKind::Marks : LineKind::Cells;
    }
    // A label beside the picture leaves most of the line, or an unbroken piece of wall, to tell it by.
    const bool hasWall = line.contains(u"+-") || line.contains(u"-+") || line.contains(u'─');
    if (corners > 0 && (posts + levels > others || (hasWall && posts > 1))) return LineKind::Corners;
    const bool startsWithWall = posts > corners && strokesOf(line.trimmed().front()).upright();
    return startsWithWall || posts - corners > 1 || posts >= others ? LineKind::Cells : LineKind::Prose;
}

/// The corner character of the picture that this line could be the top of, or null.
QChar cornerOfTopLine(const QString& line) {
    if (std::ranges::none_of(line, [](QChar at) { return strokesOf(at).level(); })) return {};
    for (const QChar corner : {u'+', u'o', u'O', u'*'}) {
        if (corner != '+' && !line.contains(corner)) continue;
        const QString plain = withPlusCorners(line, corner);
        if (std::ranges::count_if(plain, isPost) >= 2 && kindOf(plain) == LineKind::Corners) return corner;
    }
    return {};
}

/// Whether two lines of corners in a row are the bottom of one picture and the top of the next.
bool partsPictures(const LinePicture& picture, const PictureLine& next) {
    const PictureLine& last = picture.lines.back();
    if (!last.hasCorners || !next.hasCorners) return false;
    if (picture.isBoxDrawing) {
        return std::none_of(last.text.begin(), last.text.end(), [](QChar at) { return strokesOf(at).down; }) &&
               std::none_of(next.text.begin(), next.text.end(), [](QChar at) { return strokesOf(at).up; });
    }
    if (picture.lines.size() == 1 && last.text.size() == next.text.size()) return false;
    const auto isBorder = [](QStringView text) { return 2 * text.trimmed().count(' ') < text.trimmed().size(); };
    return (next.number > last.number + 1 || last.text.size() != next.text.size()) && isBorder(last.text) &&
           isBorder(next.text);
}

/// Gives a border of nothing but dashes its corners, if the line beside it has walls at both of its ends.
QString withEndCorners(QString line, QStringView beside) {
    const QStringView dashes = QStringView(line).trimmed();
    const qsizetype first = line.size() - dashes.size();
    if (dashes.size() < 5 || dashes.count('-') != dashes.size() || beside.size() != line.size()) return line;
    if (beside[first] == '|' && beside.back() == '|') line[first] = line.back() = '+';
    return line;
}

/// Takes a text line by line, and keeps only the picture in hand and the largest so far.
class PictureFinder {
public:
    void take(const QString& text, int number) {
        const QString plain = withPlusCorners(text, corner_);
        const LineKind kind = kindOf(plain);
        PictureLine line{plain, number, kind == LineKind::Corners};
        if (kind == LineKind::Blank) return;
        if (continuesPicture(line, kind)) {
            if (line.hasCorners) keepOpenRow(number);
            current_.lines.push_back(std::move(line));
            return;
        }
        finishPicture();
        if (const QChar corner = cornerOfTopLine(text); !corner.isNull()) {
            corner_ = corner;
            current_.lines = {{withPlusCorners(text, corner), number, true}};
            current_.isBoxDrawing = std::any_of(text.begin(), text.end(), isBoxDrawing);
            if (aboveKind_ == LineKind::Marks && above_.number == number - 1) current_.markLines = {above_};
            // A row of cells with no top is kept, for the reader to refuse.
            if (aboveKind_ == LineKind::Cells && isRowOf(current_, above_)) {
                current_.lines.insert(current_.lines.begin(), above_);
            }
        }
        above_ = std::move(line);
        aboveKind_ = kind;
    }

    bool isOverLimit() const {
        return std::ssize(current_.lines) > kMaxPictureSide ||
               (!current_.lines.empty() && current_.lines.back().text.size() > kMaxPictureSide);
    }

    LinePicture finish(Warnings& warnings) {
        finishPicture();
        if (rivalLine_ > 0) {
            warnings.push_back(diagnostic(Files::tr("this picture is left out; only the largest is read"), rivalLine_));
        }
        return std::move(largest_);
    }

private:
    static bool isRowOf(const LinePicture& picture, const PictureLine& line) {
        const QString& top = picture.lines.front().text;
        const auto firstPost = std::find_if(top.begin(), top.end(), isPost) - top.begin();
        return isPost(line.at(static_cast<int>(firstPost)));
    }

    static qsizetype sizeOf(const LinePicture& picture) {
        return picture.lines.size() < 2 ? 0 : std::ssize(picture.lines) * picture.lines.front().text.size();
    }

    bool continuesPicture(const PictureLine& line, LineKind kind) const {
        return !current_.lines.empty() && kind != LineKind::Prose && !partsPictures(current_, line);
    }

    /// A blank line between two lines of corners is a row without any wall.
    void keepOpenRow(int number) {
        const PictureLine& last = current_.lines.back();
        if (!current_.isBoxDrawing && last.hasCorners && number > last.number + 1) {
            current_.lines.push_back({{}, number - 1, false});
        }
    }

    void finishPicture() {
        auto& lines = current_.lines;
        while (!lines.empty() && !lines.back().hasCorners && !isRowOf(current_, lines.back())) {
            const PictureLine below = lines.back();
            lines.pop_back();
            const bool touches = !lines.empty() && lines.back().hasCorners && below.number == lines.back().number + 1;
            if (touches && kindOf(below.text) == LineKind::Marks) current_.markLines.push_back(below);
        }
        if (largest_.lines.empty() || sizeOf(current_) > sizeOf(largest_)) std::swap(current_, largest_);
        constexpr std::size_t kLinesOfBoxedTitle = 3;
        const bool isDecoration = lines.size() <= 1 || lines.size() == kLinesOfBoxedTitle;
        if (!isDecoration && rivalLine_ == 0) rivalLine_ = lines.front().number;
        current_ = {};
    }

    LinePicture current_;
    LinePicture largest_;
    QChar corner_ = '+';
    PictureLine above_{};  ///< The last line that continued no picture.
    LineKind aboveKind_ = LineKind::Blank;
    int rivalLine_ = 0;
};

}  // namespace

bool hasLinePicture(QStringView text) {
    for (const QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (!cornerOfTopLine(tidied(line)).isNull()) return true;
    }
    return false;
}

Result<LinePicture> findLinePicture(QStringView text, Warnings& warnings) {
    PictureFinder finder;
    int number = 0;
    QString above;
    QString line;
    const auto takeLineAbove = [&](QString below) {
        if (number++ > 0) finder.take(withEndCorners(withEndCorners(line, below), above), number - 1);
        above = std::exchange(line, std::move(below));
    };
    for (const QStringView next : text.tokenize(u'\n')) {
        takeLineAbove(tidied(next));
        if (finder.isOverLimit()) {
            return failure(overMazeLimit(number));
        }
    }
    takeLineAbove({});
    return finder.finish(warnings);
}

}  // namespace mazewright
