#include "core/exchange/import/text/line_grid.h"

#include <numeric>

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/strokes.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// How often each number was seen.
using Tally = std::map<int, int>;

/// The smallest of them in a tie; 0 for an empty tally.
int commonest(const Tally& tally) {
    const auto found = std::max_element(tally.begin(), tally.end(), [](auto a, auto b) { return a.second < b.second; });
    return found == tally.end() ? 0 : found->first;
}

/// The step that these gaps are multiples of. A few odd ones are typing errors, not a finer grid.
int pitchOf(const Tally& gaps, int smallest) {
    const int usual = commonest(gaps);
    int divisor = 0;
    int all = 0;
    int odd = 0;
    for (const auto& [gap, count] : gaps) {
        divisor = std::gcd(divisor, gap);
        all += count;
        odd += gap % usual == 0 ? 0 : count;
    }
    return divisor < smallest || 8 * odd < all ? usual : divisor;
}

int linePitch(const LinePicture& picture) {
    Tally gaps;
    int last = 0;
    for (int index = 1; index < std::ssize(picture.lines); ++index) {
        if (!picture.lines[static_cast<std::size_t>(index)].hasCorners) continue;
        ++gaps[index - last];
        last = index;
    }
    // Box drawing can join the corners of neighbouring lines with no line between them.
    if (picture.isBoxDrawing && commonest(gaps) == 1) return 1;
    gaps.erase(1);
    const int pitch = std::max(pitchOf(gaps, 2), 2);
    // Long straight walls show no corners in box drawing, and hardly anybody draws cells four lines high.
    return picture.isBoxDrawing && pitch % 2 == 0 ? 2 : pitch;
}

/// Sets `left`, `across` and `columns`.
void measureColumns(const LinePicture& picture, LineGrid& grid) {
    Tally firsts;
    Tally lasts;
    Tally gaps;
    for (const PictureLine& line : picture.lines) {
        if (!line.hasCorners && !picture.isBoxDrawing) continue;
        int last = -1;
        for (int place = 0; place < line.text.size(); ++place) {
            if (!isPost(line.at(place))) continue;
            ++(last < 0 ? firsts[place] : gaps[place - last]);
            last = place;
        }
        if (last >= 0) ++lasts[-last];  // Negated, so that the longer line wins a tie.
    }
    grid.left = commonest(firsts);
    grid.across = std::max(pitchOf(gaps, grid.down == 1 ? 1 : 2), picture.isBoxDrawing ? 1 : 2);
    constexpr int kWidestBoxCell = 6;
    for (const int usual : {4, 3, 2}) {
        if (picture.isBoxDrawing && grid.across > kWidestBoxCell && grid.across % usual == 0) grid.across = usual;
    }
    grid.columns = (-commonest(lasts) - grid.left) / grid.across;
}

/// Whether this text beside the picture is a piece of it, and not a label such as `<- way out`.
bool isStrayWall(QStringView text) {
    return std::ranges::any_of(text, [](QChar at) { return strokesOf(at).upright(); }) &&
           std::ranges::all_of(text, [](QChar at) { return strokesOf(at).any() || !at.isLetterOrNumber(); });
}

Result<void> checkLine(const PictureLine& line, const LineGrid& grid, bool needsCorners) {
    for (int place = grid.left; place <= grid.right(); ++place) {
        if ((place - grid.left) % grid.across != 0 && isPost(line.at(place))) {
            return refusal(Files::tr("this wall or corner is out of line: the others stand every %1 characters from "
                                     "column %2")
                               .arg(grid.across)
                               .arg(grid.left + 1),
                           line.number, place + 1);
        }
    }
    const QStringView text = line.text;
    if (isStrayWall(text.left(grid.left)) || isStrayWall(text.mid(grid.right() + 1))) {
        return refusal(Files::tr("this line sticks out of the maze, which runs from column %1 to column %2")
                           .arg(grid.left + 1)
                           .arg(grid.right() + 1),
                       line.number);
    }
    for (const int place : {grid.left, grid.right()}) {
        if (needsCorners && !strokesOf(line.at(place)).any()) {
            return refusal(Files::tr("the corner on the border is missing; is the line cut short or shifted?"),
                           line.number, place + 1);
        }
    }
    return {};
}

LineGrid likeliestGrid(const LinePicture& picture) {
    LineGrid grid;
    grid.down = linePitch(picture);
    grid.rows = static_cast<int>(picture.lines.size() - 1) / grid.down;
    measureColumns(picture, grid);
    return grid;
}

}  // namespace

std::size_t strayLines(const LinePicture& picture) {
    const LineGrid grid = likeliestGrid(picture);
    const auto strays = [&](const PictureLine& line) { return !checkLine(line, grid, false); };
    return static_cast<std::size_t>(std::ranges::count_if(picture.lines, strays));
}

Result<LineGrid> measureGrid(const LinePicture& picture) {
    const auto& lines = picture.lines;
    if (!lines.front().hasCorners) return refusal(Files::tr("the maze has no top line"), lines.front().number);
    const LineGrid grid = likeliestGrid(picture);
    if (const auto fits = checkMazeSize(grid.columns, grid.rows, lines.front().number); !fits)
        return failure(fits.error());
    for (int index = 0; index < std::ssize(lines); ++index) {
        const PictureLine& line = lines[static_cast<std::size_t>(index)];
        if (line.hasCorners && index % grid.down != 0) {
            return refusal(Files::tr("a row of cells belongs here; is a line above missing or doubled?"), line.number);
        }
        const auto checked = checkLine(line, grid, line.hasCorners && !picture.isBoxDrawing);
        if (!checked) return failure(checked.error());
    }
    const auto hangsDown = [&](QChar at) { return picture.isBoxDrawing && strokesOf(at).down; };
    if (grid.rows < 1 || grid.columns < 1 || !lines.back().hasCorners ||
        std::ranges::any_of(lines.back().text, hangsDown)) {
        return refusal(Files::tr("the maze stops here without its bottom line; is the file cut short?"),
                       lines.back().number);
    }
    return grid;
}

}  // namespace mazewright
