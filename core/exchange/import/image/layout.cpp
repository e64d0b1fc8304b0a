#include "core/exchange/import/image/layout.h"

#include <cmath>

#include "core/exchange/import/flood.h"
#include "core/exchange/import/image/ink_areas.h"
#include "core/exchange/import/image/pixel_grid.h"

namespace mazewright {
namespace {

using LayoutKind = PictureLayout::Kind;

PictureLayout blocksIn(const Ink& ink, QRect area, bool isBlurred) {
    const PixelGrid grid = findPixelGrid(ink.plane(area), isBlurred);
    const QRect cells = grid.area.translated(area.topLeft());
    return {
        grid.isFound ? LayoutKind::Blocks : LayoutKind::Pixels,
        ink,
        {Ruling::even(cells.left(), cells.width(), grid.columns), Ruling::even(cells.top(), cells.height(), grid.rows)},
        grid.isExact,
        cells != ink.picture->rect()};
}

bool isInked(const PictureLayout& layout, Cell cell) {
    const QPoint middle(layout.lattice.across.middleOf(cell.column), layout.lattice.down.middleOf(cell.row));
    return layout.ink.picture->rect().contains(middle) && layout.ink.covers(middle);
}

/// Of the cells that lie `depth` cells in from the rim.
double inkedShareOfRing(const PictureLayout& layout, int depth) {
    const Cell last = layout.lattice.cells().last;
    const CellRange ring{{depth, depth}, {last.column - depth, last.row - depth}};
    double inked = 0;
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(ring, side), [&](Cell cell) { inked += isInked(layout, cell) ? 1 : 0; });
    return inked / (2 * (columnsOf(ring) + rowsOf(ring)));
}

/// A wide margin is no border: with that as the walls, some loose grid would fit any drawing.
bool isWalledIn(const PictureLayout& layout) {
    return layout.kind == LayoutKind::Blocks && (layout.isExact || inkedShareOfRing(layout, 1) < 0.8) &&
           hasBorder(layout.lattice.cells(), [&](Cell cell) { return isInked(layout, cell); });
}

/// Blocks in another colour than black, under a route, or beside a title and axes. They replace the `plain` reading if
/// they are coarser, or if that took their border for a margin.
std::optional<PictureLayout> findOtherBlocks(const std::vector<Ink>& inks, const PictureLayout& plain, bool isBlurred) {
    constexpr double kMostOutside = 0.3;
    const double leastPitch = plain.lattice.pitch() * (plain.isCropped && !isWalledIn(plain) ? 0.9 : 1.5);
    std::optional<PictureLayout> best;
    for (const Ink& ink : inks) {
        if (narrowGapOf(ink) < leastPitch) continue;
        for (const QRect area : likelyAreas(ink)) {
            // Of two borders, the inner one is a passage round the maze.
            const double toBeat = best ? 1.05 * pixelsIn(best->lattice.area()) : 0;
            if (pixelsIn(area) <= toBeat) continue;
            // Only in black and white is every stray pixel meant.
            const PictureLayout layout = blocksIn(ink, area, isBlurred || ink.picture->shades().size() > 2);
            const bool fillsPicture = layout.kind == LayoutKind::Blocks && layout.isExact && !layout.isCropped;
            if (layout.lattice.pitch() >= leastPitch && (fillsPicture || isWalledIn(layout)) &&
                shareOutside(ink, area) < kMostOutside)
                best = layout;
        }
    }
    return best;
}

/// Empty squared paper is no picture of blocks.
bool hasFilledCells(const PictureLayout& layout) {
    constexpr double kLeastContrast = 80;
    const Picture& picture = *layout.ink.picture;
    std::optional<QRgb> first;
    int unlike = 0;
    forEachCell(layout.lattice.cells(), [&](Cell cell) {
        const QRect inside = layout.lattice.pixelsOf(blockOf(cell)) & picture.rect();
        if (inside.isEmpty()) return;
        const QRgb color = picture.colorAt(inside.center());
        if (!first) first = color;
        unlike += colorDistance(color, *first) > kLeastContrast ? 1 : 0;
    });
    return unlike > 0;
}

/// Light lines between dark blocks may run on into a margin of their colour, where no cells show.
bool includesMargin(const PictureLayout& layout) {
    return brightnessOf(layout.ink.color) > brightnessOf(layout.ink.ground) && inkedShareOfRing(layout, 0) == 1;
}

/// The passages and the margin together look like a slightly larger maze, whose border has no outer edge.
bool isInsideOut(const PictureLayout& walls) {
    const Ink& ink = walls.ink;
    const QPoint corner = walls.lattice.area().topLeft();
    const int slack = qRound(walls.lattice.across.thickness / 2) + 1;
    if (!ink.picture->rect().adjusted(-slack, -slack, slack, slack).contains(walls.lattice.area())) return true;
    if (!ink.covers({})) return false;
    for (int step = 1; step <= std::min(corner.x(), corner.y()); ++step) {
        if (!ink.covers(corner - QPoint(step, step))) return false;
    }
    const bool isLight = brightnessOf(ink.color) > brightnessOf(ink.ground);
    return std::min(corner.x(), corner.y()) > 1 ||
           (isLight && walls.lattice.across.thickness > walls.lattice.pitch() / 5);
}

/// Whether one reading differs from another by taking a frame round the maze for its border.
bool isFrameOf(const PictureLayout& outer, const PictureLayout& inner) {
    const QRect maze = inner.lattice.area();
    const int gap = 3 + qRound(inner.lattice.across.thickness / 3);  // Less is the same border, measured anew.
    return inner.lattice.across.thickness <= outer.lattice.across.thickness + 1 &&
           outer.lattice.area().contains(maze.adjusted(-gap, -gap, gap, gap)) &&
           3 * pixelsIn(maze) > pixelsIn(outer.lattice.area()) &&
           inner.tracing.likeness > outer.tracing.likeness - 0.05;
}

/// Walls as thick as the passages are blocks that scaling has left too small or too oblong for a grid of squares.
std::optional<PictureLayout> blocksIfEven(const PictureLayout& walls) {
    const auto& [across, down] = walls.lattice;
    const auto isEven = [](const Ruling& ruling) {
        const double blur = ruling.pitch() > 5.5 ? 0.8 : 0;  // Pixels.
        return std::abs(ruling.thickness - ruling.pitch() / 2) <= std::max(0.06 * ruling.pitch(), blur);
    };
    if (!isEven(across) || !isEven(down)) return walls;
    // Only stray pixels keep a grid of squares from fitting these, and in black and white they are meant.
    const Picture& picture = *walls.ink.picture;
    const bool isWhole = across.pitch() == down.pitch() && std::fmod(across.pitch(), 2) == 0;
    if (isWhole && picture.shades().size() == 2 && walls.lattice.area().contains(picture.rect())) return {};
    return PictureLayout{LayoutKind::Blocks, walls.ink, {across.asBlocks(), down.asBlocks()}, false};
}

/// Keeps the best reading of a picture as thin walls, and the best as blocks with grid lines.
class LineSearch {
public:
    void consider(const Ink& ink, const Lattice& lattice) {
        PictureLayout layout{LayoutKind::ThinWalls, ink, lattice, true, false, traceLines(ink, lattice)};
        if (layout.tracing.isGrid) {
            layout.kind = LayoutKind::RuledBlocks;
            const bool isLarger = !ruled_ || lattice.cellCount() > ruled_->lattice.cellCount();
            if (isLarger && hasFilledCells(layout) && !includesMargin(layout)) ruled_ = layout;
        } else if (layout.tracing.likeness > 0) {
            considerWalls(std::move(layout));
        }
    }

    /// Whether no other ink could give a better reading.
    bool isSettled() const {
        return walls_ && walls_->tracing.likeness >= 1 && shareOutside(walls_->ink, walls_->lattice.area()) < 0.1 &&
               3 * walls_->lattice.across.thickness < walls_->lattice.pitch();
    }

    /// Rows of ruled blocks may pass for thick walls.
    std::optional<PictureLayout> best() const {
        const bool areBlocks = !walls_ || (ruled_ && walls_->lattice.across.thickness > 0.6 * ruled_->lattice.pitch());
        return areBlocks ? ruled_ : blocksIfEven(*walls_);
    }

private:
    void considerWalls(PictureLayout layout) {
        if (isInsideOut(layout)) return;
        const auto worth = [](const PictureLayout& one) {
            const QRect area = one.lattice.area();
            return one.tracing.likeness * pixelsIn(area) * (one.ink.coversMarginOf(area) ? 0.3 : 1);
        };
        if (walls_ && isFrameOf(layout, *walls_)) std::swap(layout, *walls_);
        if (walls_ && isFrameOf(*walls_, layout)) {
            const bool couldBeBorder =
                walls_->lattice.cellCount() > layout.lattice.cellCount() && walls_->ink.color == layout.ink.color;
            layout.isCropped = layout.isCropped || couldBeBorder;
            walls_.reset();
        }
        if (!walls_ || worth(layout) > 1.02 * worth(*walls_)) walls_ = std::move(layout);
    }

    std::optional<PictureLayout> walls_;
    std::optional<PictureLayout> ruled_;
};

std::optional<PictureLayout> findLines(const std::vector<Ink>& inks, double blockPitch) {
    LineSearch search;
    for (const Ink& ink : inks) {
        if (narrowGapOf(ink) < 1.5 * blockPitch) continue;
        for (const QRect area : likelyAreas(ink)) {
            for (const Lattice& lattice : likelyLattices(ink, area)) {
                // Any maze of blocks could be read as thick walls at twice the pitch.
                if (lattice.pitch() > 2.5 * blockPitch) search.consider(ink, lattice);
            }
        }
        if (search.isSettled()) break;
    }
    return search.best();
}

}  // namespace

PictureLayout findLayout(const Picture& picture, const Palette& palette, bool isBlurred) {
    const std::vector<Ink> inks = likelyInks(picture, palette);
    const PictureLayout plain = blocksIn(darkInk(picture), picture.rect(), isBlurred);
    const PictureLayout blocks = findOtherBlocks(inks, plain, isBlurred).value_or(plain);
    return findLines(inks, blocks.lattice.pitch()).value_or(blocks);
}

}  // namespace mazewright
