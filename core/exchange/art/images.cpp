#include "core/exchange/art/images.h"

#include "core/exchange/art/dish.h"
#include "core/exchange/art/image_formats.h"
#include "core/exchange/art/see_through.h"
#include "core/exchange/art/textures.h"

namespace mazewright {
namespace {

// Pixels on the longer side. Larger images are scaled down, to spare graphics memory.
constexpr int kMaxTextureSide = 2048;
constexpr int kColorSampleSide = 32;

QRgb tinted(QRgb pixel, Color tint) {
    return qRgba(qRed(pixel) * tint.red() / 255, qGreen(pixel) * tint.green() / 255, qBlue(pixel) * tint.blue() / 255,
                 qAlpha(pixel));
}

QImage tinted(QImage image, Color tint) {
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (tint == Color{}) return image;
    for (int y = 0; y < image.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) pixels[x] = tinted(pixels[x], tint);
    }
    return image;
}

/// Colours are weighted by their alpha.
QImage averaged(const QImage& image, QSize size) {
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

QColor meanColor(const QImage& image) { return QColor::fromRgb(averaged(image, {1, 1}).pixel(0, 0)); }

}  // namespace

QImage readImage(const std::string& path, int maxSide) {
    QImageReader reader(QString::fromStdString(path));
    reader.setDecideFormatFromContent(true);
    if (!mayDecode(reader, reader.fileName())) return {};
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.width() > maxSide || size.height() > maxSide) {
        reader.setScaledSize(size.scaled(maxSide, maxSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

QImage withoutFringes(const QImage& source) {
    constexpr int kPatch = 8;        // Pixels.
    constexpr int kFaintAlpha = 16;  // Below this, too little of a colour survives the rounding.
    const QImage patches = averaged(source, source.size() / kPatch);
    const QRgb fallback = meanColor(source).rgb();
    QImage image = source.convertToFormat(QImage::Format_ARGB32);
    const int width = image.width();
    const int lastPatch = patches.width() - 1;
    for (int y = 0; y < image.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        const auto* nearby =
            reinterpret_cast<const QRgb*>(patches.scanLine(std::min(y / kPatch, patches.height() - 1)));
        for (int x = 0; x < width; ++x) {
            if (qAlpha(pixels[x]) != 0) continue;
            const QRgb patch = nearby[std::min(x / kPatch, lastPatch)];
            pixels[x] = (qAlpha(patch) >= kFaintAlpha ? patch : fallback) & RGB_MASK;
        }
    }
    return image;
}

QImage materialImage(const Settings& settings, const std::string& material) {
    const Material* found = settings.findMaterial(material);
    if (found == nullptr) return art::placeholderImage();
    if (!found->texture) {
        QImage plain(4, 4, QImage::Format_RGB32);
        plain.fill(QColor::fromRgb(found->color.rgb));
        return plain;
    }
    QImage image = art::builtInTexture(*found->texture);
    if (image.isNull()) image = readImage(*found->texture, kMaxTextureSide);
    return image.isNull() ? art::placeholderImage() : tinted(std::move(image), found->color);
}

Clearness clearnessOf(const Settings& settings, const std::string& material) {
    const Material* found = settings.findMaterial(material);
    if (found == nullptr) return Clearness::Opaque;
    if (found->opacity < 1) return Clearness::Blended;
    if (!found->texture || builtInMaterials().contains(*found->texture)) return Clearness::Opaque;
    const QImage image = materialImage(settings, material);
    if (!image.hasAlphaChannel()) return Clearness::Opaque;
    if (!found->cutout && isSeeThrough(image)) return Clearness::Blended;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.scanLine(y));
        if (std::any_of(row, row + image.width(), [](QRgb pixel) { return qAlpha(pixel) < 128; }))
            return Clearness::CutOut;
    }
    return Clearness::Opaque;
}

QColor materialColor(const Settings& settings, const std::string& material) {
    const Material* found = settings.findMaterial(material);
    if (found == nullptr) return meanColor(art::placeholderImage());
    if (!found->texture) return QColor::fromRgb(found->color.rgb);
    if (const auto color = art::builtInTextureColor(*found->texture)) return tinted(color->rgb(), found->color);
    const QImage sample = readImage(*found->texture, kColorSampleSide);
    return meanColor(sample.isNull() ? art::placeholderImage() : tinted(sample, found->color));
}

SheetImage sheetImage(const Settings& settings, const std::string& sheet) {
    if (const Sheet* found = settings.findSheet(sheet)) {
        // A built-in picture has its own layout, whatever the sheet that borrows it says.
        const auto builtIn = builtInSheets().find(found->image);
        const bool isBuiltIn = builtIn != builtInSheets().end();
        const Sheet& layout = isBuiltIn ? builtIn->second : *found;
        const int columns = layout.columns.value_or(layout.frames);
        const QImage image =
            isBuiltIn ? art::dishSheet(layout.frames, columns) : readImage(layout.image, kMaxSheetSide);
        if (!image.isNull()) return {withoutFringes(image), layout.frames, columns};
    }
    return {art::placeholderImage().convertToFormat(QImage::Format_ARGB32)};
}

}  // namespace mazewright
