#include "core/exchange/import/tiled/tile_data.h"

#include <QStringTokenizer>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include "core/exchange/messages.h"

namespace mazewright::tiled {
namespace {

constexpr qsizetype kBytesPerTile = 4;

/// Each of these two gives at most `room` bytes, and nothing for damaged data.
std::optional<QByteArray> inflated(const QByteArray& packed, qsizetype room) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    QByteArray bytes(room, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) return std::nullopt;
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(room);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    bytes.chop(stream.avail_out);
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> unzstd(const QByteArray& packed, qsizetype room) {
    QByteArray bytes(room, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), static_cast<std::size_t>(room), packed.data(),
                                             static_cast<std::size_t>(packed.size()));
    if (ZSTD_isError(size) != 0) return std::nullopt;
    bytes.truncate(static_cast<qsizetype>(size));
    return bytes;
}

/// One stretch of tiles in the file: a layer's `data`, or a `chunk` in it.
struct Stretch {
    const QString& path;
    const Node& data;
    const Node& source;
    QRect area;

    qsizetype count() const { return qsizetype{area.width()} * area.height(); }

    [[noreturn]] void refuse(const QString& cause, int linesDown = 0) const {
        throw Refusal(Files::tr("layer `%1`: %2").arg(path, cause), source.line == 0 ? 0 : source.line + linesDown);
    }

    std::vector<std::uint32_t> fromCsv() const {
        std::vector<std::uint32_t> tiles;
        const QStringView text = source.text;
        for (const QStringView item : text.tokenize(u',')) {
            const QStringView word = item.trimmed();
            if (word.isEmpty() && item.end() == text.end()) break;
            bool isNumber = false;
            tiles.push_back(tileOf(word.toUInt(&isNumber)));
            if (!isNumber) {
                refuse(Files::tr("`%1` is not a tile's id").arg(word.left(40)),
                       static_cast<int>(QStringView(text.begin(), word.begin()).count(u'\n')));
            }
            if (std::ssize(tiles) > count()) break;
        }
        return tiles;
    }

    std::vector<std::uint32_t> fromBase64() const {
        QByteArray letters = source.text.toLatin1();
        letters.removeIf([](char letter) { return QChar::isSpace(static_cast<uchar>(letter)); });
        const auto decoded = QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) refuse(Files::tr("its tiles are not valid base64"));
        const QString compression = data["compression"];
        const qsizetype room = (count() + 1) * kBytesPerTile;  // One more shows that there are too many.
        std::optional<QByteArray> bytes = *decoded;
        if (compression == u"zlib" || compression == u"gzip") {
            bytes = inflated(*decoded, room);
        } else if (compression == u"zstd") {
            bytes = unzstd(*decoded, room);
        } else if (!compression.isEmpty()) {
            refuse(Files::tr("the compression `%1` is not one of zlib, gzip and zstd").arg(compression.left(40)));
        }
        if (!bytes || bytes->size() % kBytesPerTile != 0) {
            refuse(Files::tr("its tiles are damaged, or more than its size of %1 x %2")
                       .arg(area.width())
                       .arg(area.height()));
        }
        std::vector<std::uint32_t> tiles(static_cast<std::size_t>(bytes->size() / kBytesPerTile));
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            tiles[index] = tileOf(qFromLittleEndian<quint32>(bytes->constData() + index * kBytesPerTile));
        }
        return tiles;
    }

    std::vector<std::uint32_t> decode() const {
        const QString encoding = data["encoding"];
        if (!encoding.isEmpty() && encoding != u"csv" && encoding != u"base64") {
            refuse(Files::tr("the encoding `%1` is neither csv nor base64").arg(encoding.left(40)));
        }
        std::vector<std::uint32_t> tiles = source.tiles;
        if (!source.text.isEmpty()) tiles = encoding == u"base64" ? fromBase64() : fromCsv();
        if (std::ssize(tiles) == count()) return tiles;
        refuse((std::ssize(tiles) > count() ? Files::tr("it has more tiles than its size of %1 x %2")
                                            : Files::tr("it has fewer tiles than its size of %1 x %2"))
                   .arg(area.width())
                   .arg(area.height()));
    }
};

Stretch stretchOf(const QString& path, const Node& data, const Node& source, const Node& place, QSize otherwise) {
    constexpr double kFarthest = 1e7;  // Tiles. It keeps every sum within an int.
    const QSize size(place.wholeNumber("width", otherwise.width()), place.wholeNumber("height", otherwise.height()));
    const QPointF corner(place.number("x"), place.number("y"));
    Stretch stretch{path, data, source, {}};
    if (const auto fits = checkMazeSize(size.width(), size.height()); !fits) {
        stretch.refuse(QString::fromStdString(fits.error().message));
    }
    if (size.isEmpty()) stretch.refuse(Files::tr("it needs a width and a height of 1 or more"));
    if (corner.manhattanLength() > kFarthest)
        stretch.refuse(Files::tr("it lies over 10,000,000 tiles from the origin"));
    stretch.area = {corner.toPoint(), size};
    return stretch;
}

std::vector<Stretch> stretchesOf(const Node& map, const Node& layer, const QString& path) {
    std::vector<Stretch> stretches;
    const Node* data = layer.child(u"data");
    if (data == nullptr) return stretches;
    for (const Node& chunk : data->children) {
        if (chunk.tag == u"chunk") stretches.push_back(stretchOf(path, *data, chunk, chunk, {}));
    }
    const bool isBare = data->text.isEmpty() && data->tiles.empty();
    if (isBare && (map["infinite"] == u"1" || !data->children.empty())) return stretches;
    stretches.push_back(stretchOf(path, *data, *data, layer, {map.wholeNumber("width"), map.wholeNumber("height")}));
    return stretches;
}

}  // namespace

qint64 countTiles(const Node& map, const Node& layer, const QString& path) {
    qint64 total = 0;
    for (const Stretch& stretch : stretchesOf(map, layer, path)) total += stretch.count();
    return total;
}

std::vector<maps::TilePatch> unpackTiles(const Node& map, const Node& layer, const QString& path) {
    std::vector<maps::TilePatch> patches;
    for (const Stretch& stretch : stretchesOf(map, layer, path)) patches.push_back({stretch.area, stretch.decode()});
    return patches;
}

}  // namespace mazewright::tiled
