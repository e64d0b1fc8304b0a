#include "core/exchange/import/importers.h"

#include <QStringDecoder>

#include "core/exchange/import/assembly.h"
#include "core/exchange/import/legend.h"
#include "core/exchange/messages.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

struct Reader {
    bool (*knows)(const ImportFile&);
    Result<MazeDraft> (*read)(const ImportFile&, ImportChoices&);
};

constexpr auto kReaders = std::to_array<Reader>({
    {isImageFile, draftImage},
    {isLdtk, draftLdtk},
    {isTiled, draftTiled},
    {isMovingAi, draftMovingAi},
    {isCellList, draftCellList},
    {isLineArt, draftLineArt},
    {hasTable, draftTable},
});

Result<ReadLevel> applyLegend(MazeDraft draft, const Legend& legend, ImportChoices& choices) {
    const Result<void> settled = settleLegend(draft, legend);
    std::ranges::copy_if(draft.grid.symbols(), std::back_inserter(choices.symbols), &Symbol::count);
    std::stable_sort(choices.symbols.begin(), choices.symbols.end(),
                     [](const Symbol& one, const Symbol& other) { return one.count > other.count; });
    if (!settled) return failure(settled.error());
    return assembleLevel(std::move(draft));
}

Result<ReadLevel> readAnyFormat(ImportFile& file, ImportChoices& choices) {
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

    const QString kinds = Files::tr(
        "a maze can be rows of symbols, line art, a PNG, BMP, GIF or JPEG image, or a Moving AI, Tiled or LDtk map");
    // Before the text pictures, because a level holds some.
    if (isLevelYaml(file.text)) return importLevelYaml(file);
    if (const QString format = isImageFile(file) ? "" : foreignFormatOf(file); !format.isEmpty())
        return refusal(Files::tr("this is %1, which cannot be imported; %2").arg(format, kinds), line);
    for (const Reader& reader : kReaders) {
        if (!reader.knows(file)) continue;
        Result<MazeDraft> draft = reader.read(file, choices);
        if (!draft) return failure(draft.error());
        return applyLegend(std::move(*draft), file.options.legend, choices);
    }
    if (isOtherYaml(file)) return importLevelYaml(file);  // The level reader says what such a file lacks.
    if (file.isJson())
        return refusal(
            Files::tr("this JSON has neither a level's key `mazewright` nor an array of a maze's rows; %1").arg(kinds),
            line);
    if (isBinary) return refusal(Files::tr("this is a binary file; %1").arg(kinds), line);
    return refusal(Files::tr("this is neither a level, which has the line `mazewright: 1`, nor a maze; %1").arg(kinds),
                   line);
}

}  // namespace

QString decodedText(const QByteArray& bytes) {
    // As in the YAML standard, UTF-16 without a byte order mark is known by the zero half of its first character.
    const auto first = static_cast<char16_t>(bytes.size() < 2 ? 0 : std::max(bytes[0], bytes[1]));
    QStringDecoder decode(QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (!text.isValidUtf16()) text = QString::fromUtf8(text.toUtf8());  // No pattern matches beside half a character.
    if (text.startsWith(QChar::ByteOrderMark)) text.remove(0, 1);       // A second one, from a careless conversion.
    return text.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace('\r', '\n');
}

Import importLevel(ImportFile file) {
    ImportChoices choices;
    Result<ReadLevel> read = readAnyFormat(file, choices);
    const auto warnIfIdle = [&](bool isChosen, bool isOffered, const QString& message) {
        if (read && isChosen && !isOffered) read->warnings.push_back(diagnostic(message));
    };
    warnIfIdle(!file.options.layers.isEmpty(), !choices.layers.empty(),
               Files::tr("only a Tiled or LDtk map has layers, so their choice has no effect"));
    warnIfIdle(!file.options.level.isEmpty(), !choices.levels.isEmpty(),
               Files::tr("the file holds one level, so the choice of a level has no effect"));
    warnIfIdle(!file.options.legend.empty(), !choices.symbols.empty(),
               Files::tr("a level has no symbols to import, so the legend has no effect"));
    return {std::move(read), std::move(choices)};
}

}  // namespace mazewright
