#include "core/exchange/import/image/tracing.h"

#include "core/exchange/import/flood.h"

namespace mazewright {
namespace {

constexpr int kFewestTraced = 8;  // Cells. Any drawing of a few lines fits fewer.

/// The places along an edge at which it is drawn, and at which the ground shows. A mark may hide it at the others.
struct EdgeCover {
    int inked = 0;
    int bare = 0;
    int length = 0;

    bool isWall() const { return inked > bare && 4 * inked > length; }
    /// An arrow may nearly fill an opening, so the border must be whole.
    bool isBorder() const { return isWall() && 10 * bare < length; }
    /// A route or an arrow may cross an open edge, but a wall with the smallest hole may be one with a door.
    bool isClear() const { return isWall() ? bare == 0 : 3 * inked <= length; }
};

EdgeCover coverOf(const Ink& ink, QRect band, bool isUpright) {
    EdgeCover cover{.length = band.isEmpty() ? 0 : isUpright ? band.height() : band.width()};
    for (int along = 0; along < cover.length; ++along) {
        const QRect slice = isUpright ? QRect(band.left(), band.top() + along, band.width(), 1)
                                      : QRect(band.left() + along, band.top(), 1, band.height());
        bool isInked = false;
        bool isHidden = false;
        forEachPixel(slice, [&](QPoint pixel) {
            isInked = isInked || ink.covers(pixel);
            isHidden = isHidden || ink.at(pixel) == Ink::Tone::Other;
        });
        cover.inked += isInked ? 1 : 0;
        cover.bare += isInked || isHidden ? 0 : 1;
    }
    return cover;
}

/// Programs often draw a side of the border just off the picture.
void closeCutSides(const Lattice& lattice, QRect picture, Maze& maze) {
    for (std::size_t side = 0; side < kSides; ++side) {
        const CellRange cells = sideOf(lattice.cells(), side);
        bool isDrawn = false;
        forEachCell(cells, [&](Cell cell) { isDrawn = isDrawn || maze.isSolid(edgeOf(cell, side)); });
        if (isDrawn || picture.contains(lattice.pixelsOf(edgeOf(cells.first, side)))) continue;
        forEachCell(cells, [&](Cell cell) { maze.set(edgeOf(cell, side), kPlain); });
    }
}

int countGaps(const Maze& maze) {
    int gaps = 0;
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(allCellsOf(maze), side),
                    [&](Cell cell) { gaps += maze.isSolid(edgeOf(cell, side)) ? 0 : 1; });
    return gaps;
}

double mazeLikenessOf(const Tracing& tracing) {
    const Maze& maze = tracing.maze;
    constexpr double kMostUnclear = 0.04;
    constexpr double kLeastLikeness = 0.25;
    const int cells = maze.columns() * maze.rows();
    const int mostGaps = std::max(4, (maze.columns() + maze.rows()) / 5);
    if (cells < kFewestTraced || tracing.unclearEdges > kMostUnclear * tracing.innerEdges + 1 ||
        tracing.borderGaps > mostGaps)
        return 0;
    int rooms = 0;
    forEachRegion(
        allCellsOf(maze), [](Cell) { return true; },
        [&](Cell cell, std::size_t side) { return leadsOn(maze, cell, side); },
        [&](const std::vector<Cell>&) { ++rooms; });
    // A maze with one way between any two cells has as many walls as inner corners.
    const double corners = (maze.columns() - 1) * (maze.rows() - 1);
    const double walls = tracing.innerWalls - 2 * (rooms - 1) - 2 * tracing.unclearEdges;
    const double untidiness = 0.1 * tracing.scribbledCells / cells + (tracing.borderGaps > 2 ? 0.15 : 0);
    const double likeness = walls / corners - untidiness;
    return likeness < kLeastLikeness ? 0 : likeness;
}

}  // namespace

Tracing traceLines(const Ink& ink, const Lattice& lattice) {
    const QRect picture = ink.picture->rect();
    Tracing tracing{Maze(lattice.across.cells(), lattice.down.cells())};
    forEachSite(lattice.cells(), [&](Site site) {
        const QRect pixels = lattice.pixelsOf(site) & picture;
        if (site.layer == Layer::Block) {
            const double share = ink.shareOf(pixels);
            tracing.scribbledCells += share > 0.04 && share < 0.9 ? 1 : 0;
            return;
        }
        const EdgeCover cover = coverOf(ink, pixels, site.layer == Layer::WestEdge);
        const bool isOuter = isOnBorder(site, lattice.cells());
        if (isOuter ? cover.isBorder() : cover.isWall()) tracing.maze.set(site, kPlain);
        if (isOuter) return;
        ++tracing.innerEdges;
        tracing.innerWalls += cover.isWall() ? 1 : 0;
        tracing.unclearEdges += cover.isClear() ? 0 : 1;
    });
    closeCutSides(lattice, picture, tracing.maze);
    tracing.borderGaps = countGaps(tracing.maze);
    const bool showsFineLines =
        lattice.across.linesSeen + lattice.down.linesSeen >= 5 && 3 * lattice.across.thickness < lattice.pitch() + 1;
    tracing.isGrid = showsFineLines && lattice.cellCount() >= kFewestTraced &&
                     tracing.innerWalls - tracing.unclearEdges >= 0.95 * tracing.innerEdges &&
                     2 * tracing.scribbledCells <= lattice.cellCount();
    tracing.likeness = mazeLikenessOf(tracing);
    return tracing;
}

}  // namespace mazewright
