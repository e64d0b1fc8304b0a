#include "core/exchange/import/image/layout_warnings.h"

#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// In a maze of blocks, nearly every free cell is next to a wall. In a drawing that is taken pixel by pixel, few are.
bool isMostlyOpen(const SymbolGrid& grid) {
    constexpr int kSampleRows = 100;
    const auto isBlock = [&](Cell cell) { return grid.contains(cell) && grid.symbolAt(cell).is(Meaning::Kind::Block); };
    int balance = 0;
    for (int row = 0; row < grid.rows(); row += grid.rows() / kSampleRows | 1) {
        forEachCell({{0, row}, {grid.columns() - 1, row}}, [&](Cell cell) {
            int around = 0;
            forEachCell({{cell.column - 1, row - 1}, {cell.column + 1, row + 1}},
                        [&](Cell neighbour) { around += isBlock(neighbour) == isBlock(cell) ? 0 : 1; });
            balance += around == 0 ? 2 : -1;
        });
    }
    return balance > 0;
}

}  // namespace

void warnOfLayout(const PictureLayout& layout, bool isBlurred, MazeDraft& draft) {
    constexpr int kSmallMap = 20 * 20;    // Cells.
    constexpr double kMostOutside = 0.4;  // A second maze is half.
    const auto warnIf = [&](bool applies, const QString& message) {
        if (applies) draft.warn(message);
    };
    const auto withSize = [&](const QString& message) {
        return message.arg(draft.grid.columns()).arg(draft.grid.rows());
    };
    const bool isFine = layout.kind == PictureLayout::Kind::Pixels ||
                        (layout.kind == PictureLayout::Kind::Blocks && layout.lattice.pitch() < 4 && layout.isExact);
    warnIf(isFine && ((isBlurred && layout.lattice.pitch() < 2) ||
                      (draft.grid.cellCount() > kSmallMap && isMostlyOpen(draft.grid))),
           withSize(Files::tr("no grid of a rectangular maze shows in the picture, so its pixels are read as %1 x %2 "
                              "blocks; that suits an occupancy map, but not a round, hexagonal or slanted maze, a "
                              "photograph or a screenshot")));
    warnIf(!layout.isExact,
           withSize(Files::tr("the picture is read as %1 x %2 cells, though not every pixel keeps to that grid")));
    warnIf(layout.isCropped, Files::tr("the margin around the picture is left out"));
    if (layout.kind != PictureLayout::Kind::ThinWalls) return;
    const Tracing& tracing = layout.tracing;
    warnIf(tracing.unclearEdges > 0,
           Files::tr("a wall that is only partly drawn is read as whole if most of it is there (%1 in all)")
               .arg(tracing.unclearEdges));
    warnIf(tracing.scribbledCells > 0,
           Files::tr("letters and drawings in the walls' colour are left out (%1 cells in all)")
               .arg(tracing.scribbledCells));
    warnIf(tracing.borderGaps > 4, Files::tr("the lines are read as walls, though the border has %1 gaps; a picture "
                                             "whose lines are the passages cannot be read")
                                       .arg(tracing.borderGaps));
    warnIf(draft.shareUnread > kMostOutside,
           withSize(Files::tr("much of the picture lies outside the maze of %1 x %2 cells, and is left out")));
}

}  // namespace mazewright
