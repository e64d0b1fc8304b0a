#include <QBuffer>
#include <QImageReader>

#include "core/exchange/import/image/pixel_grid.h"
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

/// As it looks on white paper, from 0 to 255.
int brightnessOf(QRgb pixel) {
    const int luma = (299 * qRed(pixel) + 587 * qGreen(pixel) + 114 * qBlue(pixel)) / 1000;
    return 255 - (255 - luma) * qAlpha(pixel) / 255;
}

bool isColored(QRgb pixel) {
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    return (most - least) * qAlpha(pixel) / 255 > 96;
}

/// A byte a pixel. Row by row, so that there is no second copy in full colour.
QImage darkPixelsOf(const QImage& image) {
    QImage dark(image.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < image.height(); ++y) {
        const QImage row = image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_ARGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(row.constBits());
        std::transform(pixels, pixels + row.width(), dark.scanLine(y),
                       [](QRgb pixel) { return brightnessOf(pixel) < 128 ? 1 : 0; });
    }
    return dark;
}

/// Whether dark mostly fades into light, as in a picture that was scaled smoothly. Some rows are enough to tell.
bool hasSoftEdges(const QImage& image, const QImage& dark) {
    constexpr int kSampleRows = 50;
    int balance = 0;
    for (int y = 0; y < image.height(); y += image.height() / kSampleRows + 1) {
        const auto differs = [&](int x) {
            return brightnessOf(image.pixel(x - 1, y)) != brightnessOf(image.pixel(x, y));
        };
        for (int x = 2; x + 1 < image.width(); ++x) {
            if (dark.scanLine(y)[x - 1] != dark.scanLine(y)[x]) balance += differs(x - 1) && differs(x + 1) ? 1 : -1;
        }
    }
    return balance > 0;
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

}  // namespace

bool isImageFile(const ImportFile& file) { return !imageFormatOf(file).isEmpty(); }

Result<MazeDraft> draftImage(const ImportFile& file, ImportChoices& /*choices*/) {
    const Result<QImage> image = decodeImage(file);
    if (!image) return failure(image.error());
    const QImage dark = darkPixelsOf(*image);
    const PixelGrid grid = findPixelGrid(dark, imageFormatOf(file) == "jpeg" || hasSoftEdges(*image, dark));
    Result<MazeDraft> draft =
        blankDraft(file, grid.columns, grid.rows, {.name = "white", .meaning = Meaning{}, .color = 0xffffffff});
    if (!draft) return draft;
    const SymbolGrid::Index black =
        draft->grid.add({.name = "black", .meaning = Meaning{Meaning::Kind::Block}, .color = 0xff000000});
    int colored = 0;
    forEachCell(allCellsOf(draft->level.maze), [&](Cell cell) {
        const QPoint centre = grid.centreOf(cell.column, cell.row);
        colored += isColored(image->pixel(centre)) ? 1 : 0;
        if (dark.scanLine(centre.y())[centre.x()] != 0) draft->grid.set(cell, black);
    });
    const auto warnIf = [&](bool applies, const QString& message) {
        if (applies) draft->warn(message);
    };
    warnIf(!grid.isExact, Files::tr("the picture is read as %1 x %2 cells, though not every pixel keeps to that grid")
                              .arg(grid.columns)
                              .arg(grid.rows));
    warnIf(grid.area != dark.rect(), Files::tr("the margin around the picture is left out"));
    warnIf(colored > 0,
           Files::tr("colours are left out: a coloured cell is solid if it is dark (%1 in all)").arg(colored));
    return draft;
}

}  // namespace mazewright
