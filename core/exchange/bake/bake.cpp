#include "core/exchange/bake/bake.h"

#include <QBuffer>
#include <QImageReader>

#include "core/exchange/bake/rasteriser.h"
#include "core/exchange/files.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

constexpr int kMostFrames = 1024;
constexpr int kUsualFrameSize = 256;  // Pixels, like all sizes here.
constexpr int kLeastFrameSize = 16;
constexpr int kMostFrameSize = 1024;
constexpr int kFrameMargin = 2;                 // Clear at the top and sides, so that filtering does not mix frames.
constexpr double kFrontBearing = 180;           // +Z is south.
constexpr const char* kSizeKey = "SpriteSize";  // Of a text in the PNG file: the height and the radius.

std::optional<QString> objectionTo(const BakeOptions& options) {
    if (options.frames < 1 || options.frames > kMostFrames)
        return Files::tr("the number of frames must be from 1 to %1, not %2").arg(kMostFrames).arg(options.frames);
    if (const int size = options.frameSize.value_or(kUsualFrameSize); size < kLeastFrameSize || size > kMostFrameSize) {
        return Files::tr("the size of a frame must be from %1 to %2 pixels, not %3")
            .arg(kLeastFrameSize)
            .arg(kMostFrameSize)
            .arg(size);
    }
    if (const int columns = options.columns.value_or(1); columns < 1 || columns > options.frames)
        return Files::tr("the number of columns must be from 1 to that of the frames, not %1").arg(columns);
    return std::nullopt;
}

/// The upright cylinder that holds a model as it turns.
struct Turntable {
    Vec3 foot;
    double radius = 0;
    double height = 0;
};

Result<Turntable> turntableFor(const model::Model& model) {
    if (model.triangles.empty()) return refusal(Files::tr("the model has no triangles to draw"));
    const auto forEachPoint = [&](auto visit) {
        for (const model::Triangle& triangle : model.triangles) {
            for (const std::uint32_t index : triangle.corners) {
                const QVector3D point = model.corners[index].position;
                visit(Vec3{point.x(), point.y(), point.z()});
            }
        }
    };
    constexpr double kHuge = std::numeric_limits<double>::max();
    Vec3 low{kHuge, kHuge, kHuge};
    Vec3 high = -low;
    bool isFinite = true;
    forEachPoint([&](Vec3 point) {
        isFinite = isFinite && std::isfinite(length(point));
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    });
    if (!isFinite) return refusal(Files::tr("the model has a vertex whose place is not finite"));
    // An origin near the middle is where the artist meant it to turn, such as the trunk of a lopsided tree.
    const Area footprint{onFloor(low), onFloor(high)};
    const Area middle{footprint.min + footprint.size() / 4, footprint.max - footprint.size() / 4};
    Turntable table{atHeight(middle.contains({}) ? Vec2{} : footprint.centre(), low.y), 0, high.y - low.y};
    forEachPoint([&](Vec3 point) { table.radius = std::max(table.radius, length(onFloor(point - table.foot))); });
    if (table.height == 0 || table.radius == 0)
        return refusal(
            Files::tr("the model has no height or no width, so it cannot be seen from the side; Y must be up"));
    return table;
}

bake::Framing framingFor(const Turntable& table, int frameSize) {
    const double scale =
        std::min((frameSize - kFrameMargin) / table.height, (frameSize - 2 * kFrameMargin) / (2 * table.radius));
    const auto pixels = [&](double length) { return static_cast<int>(std::ceil(length * scale - 1e-6)); };
    return {{pixels(2 * table.radius) + 2 * kFrameMargin, pixels(table.height) + kFrameMargin}, table.foot, scale};
}

struct SheetLayout {
    bake::Framing framing;
    int columns = 1;
    QSize pixels;
};

Result<SheetLayout> layOutSheet(const Turntable& table, const BakeOptions& options) {
    for (int size = options.frameSize.value_or(kUsualFrameSize);; size /= 2) {
        const bake::Framing framing = framingFor(table, size);
        const auto partsOf = [&](int each) { return (options.frames + each - 1) / each; };
        // Rows of equal length, and as few as fit.
        const int columns = options.columns.value_or(partsOf(partsOf(kMaxSheetSide / framing.pixels.width())));
        const QSize pixels(columns * framing.pixels.width(), partsOf(columns) * framing.pixels.height());
        if (std::max(pixels.width(), pixels.height()) <= kMaxSheetSide) return SheetLayout{framing, columns, pixels};
        if (options.frameSize || options.columns) {
            return refusal(Files::tr("the sheet would be %1 x %2 pixels, and the limit is %3 a side; "
                                     "choose fewer or smaller frames, or other columns")
                               .arg(pixels.width())
                               .arg(pixels.height())
                               .arg(kMaxSheetSide));
        }
    }
}

Result<BakedSheet> bakeModel(const QString& path, const BakeOptions& options, const std::stop_token& stop,
                             const std::function<void(int)>& progress) {
    BakedSheet sheet;
    model::Reading reading(path);
    const auto model = model::readModel(reading);
    if (!model) return failure(model.error());
    sheet.warnings = reading.warnings();
    const Result<Turntable> table = turntableFor(*model);
    if (!table) return failure(table.error());
    const Result<SheetLayout> layout = layOutSheet(*table, options);
    if (!layout) return failure(layout.error());
    const QSize size = layout->framing.pixels;
    sheet.frames = options.frames;
    sheet.columns = layout->columns;
    sheet.height = size.height() / layout->framing.scale;
    sheet.image = QImage(layout->pixels, QImage::Format_ARGB32);
    sheet.image.fill(0);
    for (int index = 0; index < sheet.frames; ++index) {
        const double bearing = kFrontBearing - options.turn + 360.0 * index / sheet.frames;
        const QImage frame = bake::renderFrame(*model, layout->framing, bearing, stop);
        if (stop.stop_requested()) return refusal(Files::tr("baking was cancelled"));
        // A painter would pass through premultiplied alpha, which loses the colours of faint edges.
        for (int row = 0; row < size.height(); ++row) {
            uchar* line = sheet.image.scanLine(index / sheet.columns * size.height() + row);
            std::copy_n(frame.constScanLine(row), frame.bytesPerLine(),
                        line + index % sheet.columns * frame.bytesPerLine());
        }
        if (progress) progress(index + 1);
    }
    sheet.image = withoutFringes(sheet.image);
    sheet.image.setText(kSizeKey, QStringLiteral("%1 %2").arg(sheet.height, 0, 'g', 4).arg(table->radius, 0, 'g', 3));
    return sheet;
}

}  // namespace

Result<BakedSheet> bakeSheet(const QString& modelPath, const BakeOptions& options, const std::stop_token& stop,
                             const std::function<void(int)>& progress) {
    if (const auto objection = objectionTo(options)) return refusal(*objection);
    Result<BakedSheet> sheet = bakeModel(modelPath, options, stop, progress);
    if (sheet) {
        for (Diagnostic& warning : sheet->warnings) warning.file = modelPath.toStdString();
    } else {
        sheet.error().file = modelPath.toStdString();
    }
    return sheet;
}

Result<void> saveSheet(const QString& path, const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG")) return refusal(Files::tr("the sheet could not be encoded as PNG"));
    return writeFile(path, {png.data().constData(), static_cast<std::size_t>(png.size())});
}

std::optional<BakedSize> bakedSizeOf(const QString& path) {
    constexpr double kLeast = 0.001;  // Metres: what a sprite can be.
    constexpr double kMost = 10000;
    const QStringList numbers = QImageReader(path, "png").text(kSizeKey).split(' ');
    const BakedSize size{numbers.value(0).toDouble(), numbers.value(1).toDouble()};
    const bool fits = size.height >= kLeast && size.height <= kMost && size.radius >= 0 && size.radius <= kMost;
    return fits ? std::optional(size) : std::nullopt;
}

}  // namespace mazewright
