#include <QBuffer>
#include <QImageReader>

#include "core/exchange/import/image/cell_colors.h"
#include "core/exchange/import/image/color_legend.h"
#include "core/exchange/import/image/ink_areas.h"
#include "core/exchange/import/image/layout_warnings.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"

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
    const int border = static_cast<int>(layout.lattice.pitch() / 3);  // Pixels. It may be thicker than the other walls.
    draft->shareUnread = shareOutside(layout.ink, layout.lattice.area().adjusted(-border, -border, border, border));
    warnOfLayout(layout, isBlurred, *draft);
    return draft;
}

}  // namespace mazewright
