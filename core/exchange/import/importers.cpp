#include "core/exchange/import/importers.h"

#include <QStringDecoder>

#include "core/exchange/messages.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

struct Importer {
    bool (*knows)(const ImportFile&);
    Result<ReadLevel> (*read)(const ImportFile&);
};

constexpr auto kImporters = std::to_array<Importer>({
    {isImageFile, importImage},
    {isTiled, importTiled},
    {isLevelYaml, importLevelYaml},  // Before the text pictures, because a level holds some.
    {isMovingAi, importMovingAi},
    {isBlockArt, importBlockArt},
    {isLineArt, importLineArt},
    {isOtherYaml, importLevelYaml},  // Last, so that the level reader says what such a file lacks.
});

QString decodedText(const QByteArray& bytes) {
    // As in the YAML standard, UTF-16 without a byte order mark is known by the zero half of its first character.
    const auto first = static_cast<char16_t>(bytes.size() < 2 ? 0 : std::max(bytes[0], bytes[1]));
    QStringDecoder decode(QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (!text.isValidUtf16()) text = QString::fromUtf8(text.toUtf8());  // No pattern matches beside half a character.
    if (text.startsWith(QChar::ByteOrderMark)) text.remove(0, 1);       // A second one, from a careless conversion.
    return text.replace(u"\r\n"_qs, u"\n"_qs).replace('\r', '\n');
}

}  // namespace

Result<ReadLevel> importLevel(ImportFile file) {
    if (file.options.cell) {
        if (const auto objection = findField(fieldsOf(Maze()), "cell")->objection(*file.options.cell)) {
            return refusal(Files::tr("the cell size %1").arg(QString::fromStdString(*objection)));
        }
    }
    file.text = decodedText(file.bytes);
    if (QStringView(file.text).trimmed().isEmpty()) return refusal(Files::tr("the file is empty"), 1);
    const qsizetype firstNull = file.text.indexOf(QChar::Null);
    const bool isBinary = firstNull >= 0;
    const int line = isBinary ? static_cast<int>(QStringView(file.text).first(firstNull).count('\n')) + 1 : 1;
    if (isBinary) file.text.clear();

    for (const Importer& importer : kImporters) {
        if (!importer.knows(file)) continue;
        Result<ReadLevel> read = importer.read(file);
        if (read && !file.options.layers.isEmpty() && importer.read != importTiled) {
            read->warnings.push_back(
                diagnostic(Files::tr("only a Tiled map has layers, so their choice has no effect")));
        }
        return read;
    }
    if (isBinary) return refusal(Files::tr("this is a binary file, but not a PNG, BMP, GIF or JPEG image"), line);
    return refusal(Files::tr("this is neither a level, which has the line `mazewright: 1`, nor a maze in line art "
                             "(+---+), in block art (#####), or a Moving AI or Tiled map"),
                   line);
}

Result<std::vector<ImportLayer>> layersIn(ImportFile file) {
    file.text = decodedText(file.bytes);
    return isTiled(file) ? tiledLayers(file) : std::vector<ImportLayer>();
}

}  // namespace mazewright
