#include <QBuffer>
#include <QImageReader>

#include "core/exchange/import/image/cell_colors.h"
#include "core/exchange/import/image/color_legend.h"
#include "core/exchange/import/image/ink_areas.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

constexpr qint64 kMaxPixels = 32'000'000;  // Within the memory that Qt lets one image take.
constexpr int kMaxImageSide = 32'768;

/// Empty for any other file.
QByteArray imageFormatOf(const ImportFile& file) {
    if (file.bytes.startsWith("\x89PNG")) return "png";
    if (file.bytes.startsWith("\xff\xd8\xff")) return "jpeg";
    if (file.bytes.startsWith("GIF87a") || file.bytes.startsWith("GIF89a")) return "gif";
    return file.bytes.startsWith("BM") && file.text.isEmpty() ? "bmp" : "";
}

Result<QImage> decodeImage(const ImportFile& file) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer, imageFormatOf(file));
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    // For a damaged JPEG header, Qt's answer about the format is any number.
    const QImage::Format format = size.isValid() ? reader.imageFormat() : QImage::Format_Invalid;
    const bool isDeep = format == QImage::Format_RGBA64 || format == QImage::Format_RGBX64;
    const qint64 maxPixels = isDeep ? kMaxPixels / 2 : kMaxPixels;
    if (qint64{size.width()} * size.height() > maxPixels || std::max(size.width(), size.height()) > kMaxImageSide) {
        return refusal(Files::tr("the image has %1 x %2 pixels; the limit is 32,000,000 pixels (half that in 16-bit "
                                 "colour) and %3 a side, for a maze of up to %4 x %4 cells")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(kMaxImageSide)
                           .arg(kMaxMazeSide));
    }
    QImage image = reader.read();
    if (!image.isNull()) return image;
    return refusal(
        Files::tr("this binary file starts like an image, but is damaged or cut short: %1").arg(reader.errorString()));
}

/// On white paper, unless the picture is white lines on a clear ground.
Result<Picture> decodePicture(const ImportFile& file) {
    const Result<QImage> image = decodeImage(file);
    if (!image) return failure(image.error());
    Picture picture(*image, 0xffffffff);
    if (picture.shades().size() > 1 || !image->hasAlphaChannel()) return picture;
    Picture onBlack(*image, 0xff000000);
    return std::move(onBlack.shades().size() > 1 ? onBlack : picture);
}

bool isPhotograph(const Picture& picture, const Palette& palette) {
    constexpr std::size_t kMapColors = 8;
    constexpr std::size_t kMapShades = 200;
    int others = 0;
    for (std::size_t entry = kMapColors; entry < palette.entries.size(); ++entry)
        others += palette.entries[entry].count;
    return picture.shades().size() > kMapShades && others > 0.15 * pixelsIn(picture.rect());
}

/// In a maze of blocks, nearly every free cell is next to a wall. In a drawing that is taken pixel by pixel, few are.
bool isMostlyOpen(const SymbolGrid& grid) {
    constexpr int kSampleRows = 100;
    const auto isBlock = [&](Cell cell) { return grid.contains(cell) && grid.symbolAt(cell).is(Meaning::Kind::Block); };
    int balance = 0;
    for (int row = 0; row < grid.rows(); row += grid.rows() / kSampleRows | 1) {
        forEachCell({{0, row}, {grid.columns() - 1, row}}, [&](Cell cell) {
            int around = 0;
            forEachCell({{cell.column - 1, row - 1}, {cell.column + 1, row + 1}},
                        [&](Cell near) { around += isBlock(near) == isBlock(cell) ? 0 : 1; });
            balance += around == 0 ? 2 : -1;
        });
    }
    return balance > 0;
}

void warnOfLayout(const PictureLayout& layout, bool isBlurred, MazeDraft& draft) {
    constexpr int kSmallMap = 48 * 48;  // Cells.
    constexpr double kMostOutside = 0.3;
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

}  // namespace

bool isImageFile(const ImportFile& file) { return !imageFormatOf(file).isEmpty(); }

Result<MazeDraft> draftImage(const ImportFile& file, ImportChoices& /*choices*/) {
    constexpr double kPixelRadius = 48;  // Light grey lines are farther than this from white.
    const Result<Picture> picture = decodePicture(file);
    if (!picture) return failure(picture.error());
    const Palette palette = paletteOf(*picture, picture->counts(), kPixelRadius);
    const bool isBlurred = imageFormatOf(file) == "jpeg" || picture->hasSoftEdges();
    const PictureLayout layout = findLayout(*picture, palette, isBlurred);
    const int columns = layout.lattice.across.cells();
    const int rows = layout.lattice.down.cells();
    if (layout.kind == PictureLayout::Kind::Pixels && isPhotograph(*picture, palette))
        return refusal(
            Files::tr("this seems to be a photograph or a painting: it has many colours, and no grid of a maze"));
    Result<MazeDraft> draft = blankDraft(file, columns, rows, {});
    if (!draft && layout.kind == PictureLayout::Kind::Pixels && !checkMazeSize(columns, rows)) {
        return refusal(Files::tr("no grid of a rectangular maze shows in the picture, and pixel by pixel %1")
                           .arg(QString::fromStdString(draft.error().message)));
    }
    if (!draft) return draft;
    const bool hasThinWalls = layout.kind == PictureLayout::Kind::ThinWalls;
    if (hasThinWalls)
        forEachMark(layout.tracing.maze, {{}, {columns, rows}},
                    [&](Site site, Mark mark) { draft->level.maze.set(site, mark); });
    draft->grid = colorsOfCells(layout, isBlurred);
    guessColors(*draft, hasThinWalls ? std::optional(layout.ink.color) : std::nullopt, file.options.legend);
    draft->shareUnread = shareOutside(layout.ink, layout.lattice.area());
    warnOfLayout(layout, isBlurred, *draft);
    return draft;
}

}  // namespace mazewright
