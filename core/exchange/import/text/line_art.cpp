#include "core/exchange/import/leftovers.h"
#include "core/exchange/import/text/line_grid.h"
#include "core/exchange/import/text/strokes.h"
#include "core/exchange/import/text/thin_walls.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

class LineArtReader {
public:
    LineArtReader(const LinePicture& picture, const LineGrid& grid, MazeDraft& draft)
        : picture_(picture), grid_(grid), draft_(draft), maze_(draft.level.maze) {}

    Result<void> read() {
        for (int row = 0; row <= grid_.rows; ++row) {
            for (int column = 0; column <= grid_.columns; ++column) {
                Result<void> done;
                if (column < grid_.columns) done = readNorthEdge({column, row});
                if (done && row < grid_.rows) done = readWestEdge({column, row});
                if (!done) return failure(done.error());
            }
        }
        for (int index = 0; index < std::ssize(picture_.lines); ++index) readMarks(lineAt(index), index / grid_.down);
        for (const PictureLine& line : picture_.markLines) {
            readMarks(line, line.number < lineAt(0).number ? 0 : grid_.rows);
        }
        for (int row = 0; row < grid_.rows; ++row) draft_.rowLines.push_back(lineAt(row * grid_.down + 1).number);
        unknownWalls_.report(Files::tr("unknown walls, drawn as `.`, are left open (%1 in all)"), draft_.warnings);
        otherText_.report(Files::tr("text that is no mark of one character is left out (%1 in all)"), draft_.warnings);
        return {};
    }

private:
    const PictureLine& lineAt(int index) const { return picture_.lines[static_cast<std::size_t>(index)]; }

    Result<void> readNorthEdge(Cell cell) {
        const PictureLine& line = lineAt(cell.row * grid_.down);
        const int first = grid_.left + cell.column * grid_.across + 1;
        const int last = first + grid_.across - 2;
        bool isWall = grid_.across == 1 && strokesOf(line.at(first - 1)).right && strokesOf(line.at(first)).left;
        bool isUnknown = false;
        for (int place = first; place <= last; ++place) {
            const QChar character = line.at(place);
            const bool isDrawn = strokesOf(character).level();
            // ` - ` and `- -` are ways to draw a wall, but `-- ` could be a slip either way.
            if (isDrawn != strokesOf(line.at(first + last - place)).level()) return partlyDrawn(line, place);
            if (!isDrawn && !isPassable(character)) return strangeEdge(line, place);
            isWall = isWall || isDrawn;
            isUnknown = isUnknown || character == '.';
        }
        if (isWall) maze_.set({Layer::NorthEdge, cell.column, cell.row}, kPlain);
        if (isUnknown && !isWall) unknownWalls_.add(line.number, first + 1);
        return {};
    }

    Result<void> readWestEdge(Cell cell) {
        const int top = cell.row * grid_.down;
        const int place = grid_.left + cell.column * grid_.across;
        const PictureLine& first = lineAt(top + 1);
        bool isWall = strokesOf(first.at(place)).upright();
        if (grid_.down == 1) isWall = strokesOf(lineAt(top).at(place)).down && strokesOf(first.at(place)).up;
        for (int index = top + 1; index < top + grid_.down; ++index) {
            const PictureLine& line = lineAt(index);
            const bool isDrawn = strokesOf(line.at(place)).upright();
            if (isDrawn != isWall) return partlyDrawn(line, place);
            if (!isDrawn && !isPassable(line.at(place))) return strangeEdge(line, place);
        }
        if (isWall) maze_.set({Layer::WestEdge, cell.column, cell.row}, kPlain);
        if (first.at(place) == '.') unknownWalls_.add(first.number, place + 1);
        return {};
    }

    /// What may stand on an open edge: a mark, or the dots and arrows with which people draw a route.
    static bool isPassable(QChar character) {
        return QStringView(u" .*·•<>^v←↑→↓").contains(character) || character.isLetter();
    }

    static tl::unexpected<Diagnostic> partlyDrawn(const PictureLine& line, int place) {
        return refusal(Files::tr("this wall is only partly drawn; finish it or rub it out"), line.number, place + 1);
    }

    static tl::unexpected<Diagnostic> strangeEdge(const PictureLine& line, int place) {
        return refusal(Files::tr("`%1` stands where a wall or a space belongs").arg(line.at(place)), line.number,
                       place + 1);
    }

    /// A mark in a gap or just outside the border belongs to the nearest cell.
    void readMarks(const PictureLine& line, int row) {
        const auto isText = [&](int place) {
            const QChar character = line.at(place);
            return character != ' ' && !strokesOf(character).any();
        };
        const int margin = std::max(grid_.across, 3);
        for (int place = std::max(grid_.left - margin, 0); place <= grid_.right() + margin; ++place) {
            const bool isOnEdge = line.hasCorners || (place - grid_.left) % grid_.across == 0;
            if (!isText(place) || (isOnEdge && line.at(place) == '.')) continue;
            const bool isInWord = line.at(place - 1).isLetterOrNumber() || line.at(place + 1).isLetterOrNumber();
            const QChar mark = isInWord ? QChar() : line.at(place).toUpper();
            const Cell cell{std::clamp((place - grid_.left) / grid_.across, 0, grid_.columns - 1),
                            std::min(row, grid_.rows - 1)};
            if (mark == 'G' || mark == 'S') {
                const Meaning meaning{mark == 'S' ? Meaning::Kind::Start : Meaning::Kind::Exit};
                draft_.grid.set(cell, draft_.grid.add({mark, meaning}));
            } else if (place >= grid_.left && place <= grid_.right() && !isText(place - 1)) {
                // Any other lone character is for the legend, unless it shares its cell with a mark.
                if (isInWord || draft_.grid.symbolAt(cell).name[0].isUpper()) {
                    otherText_.add(line.number, place + 1);
                } else if (!isOnEdge || mark.isLetter()) {
                    draft_.grid.set(cell, draft_.grid.add({.name = line.at(place), .line = line.number}));
                }
            }
        }
    }

    const LinePicture& picture_;
    LineGrid grid_;
    MazeDraft& draft_;
    Maze& maze_;
    Leftovers unknownWalls_;
    Leftovers otherText_;
};

}  // namespace

bool isOffAnyGrid(QStringView text) {
    Warnings ignored;
    const Result<LinePicture> picture = findLinePicture(text, ignored);
    return picture && strayLines(*picture) >= std::max<std::size_t>(3, picture->lines.size() / 3);
}

Result<MazeDraft> draftLinePicture(const ImportFile& file, QStringView text) {
    Warnings warnings;
    const Result<LinePicture> picture = findLinePicture(text, warnings);
    if (!picture) return failure(picture.error());
    const Result<LineGrid> grid = measureGrid(*picture);
    if (!grid) return failure(grid.error());
    Result<MazeDraft> draft = blankDraft(file, grid->columns, grid->rows, {kSpaceSymbol, Meaning{}});
    if (!draft) return draft;
    draft->warnings = std::move(warnings);
    if (const auto read = LineArtReader(*picture, *grid, *draft).read(); !read) return failure(read.error());
    return draft;
}

}  // namespace mazewright
