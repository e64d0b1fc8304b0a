#include "core/exchange/import/meaning.h"

#include <QRegularExpression>

#include "core/base/number_text.h"
#include "core/exchange/import/symbol_grid.h"
#include "core/exchange/messages.h"
#include "core/level/looks.h"

namespace mazewright {
namespace {

/// In the order of Meaning::Kind.
const QStringList kMeaningWords{"floor", "block", "start", "exit", "target", "key", "door", "height"};

Result<Meaning> withMaterial(Meaning meaning, const QString& material) {
    meaning.name = material.toLower().toStdString();
    if (builtInMaterials().contains(meaning.name)) return meaning;
    QStringList known;
    for (const auto& entry : builtInMaterials()) known << QString::fromStdString(entry.first);
    return refusal(Files::tr("there is no material `%1`; use one of %2").arg(material, known.join(", ")));
}

Result<Meaning> withFacing(Meaning meaning, const QString& facing) {
    const qsizetype quarter = QStringList{"north", "east", "south", "west"}.indexOf(facing.toLower());
    meaning.amount = quarter >= 0 ? 90.0 * static_cast<double>(quarter) : parseNumber(facing.toStdString());
    if (meaning.amount && *meaning.amount >= 0 && *meaning.amount < 360) return meaning;
    return refusal(Files::tr("a start faces north, east, south, west or 0 to 359 degrees, not `%1`").arg(facing));
}

Result<Meaning> withHeight(Meaning meaning, const QString& height) {
    const double rise = Maze().rise;
    meaning.amount = parseNumber(height.toStdString());
    const double rises = meaning.amount.value_or(0) / rise;
    if (meaning.amount && rises >= kLowestRises && rises <= kHighestRises && rises == std::round(rises)) return meaning;
    return refusal(Files::tr("a height is from %1 to %2 m in steps of %3, as in `height:1.5`, not `%4`")
                       .arg(kLowestRises * rise)
                       .arg(kHighestRises * rise)
                       .arg(rise)
                       .arg(height));
}

Result<Meaning> withKeyName(Meaning meaning, const QString& name) {
    static const QRegularExpression word(R"(\A[\w-]{1,40}\z)", QRegularExpression::UseUnicodePropertiesOption);
    meaning.name = name.toStdString();
    if (name.contains(word) && name.toLower() != u"none") return meaning;
    return refusal(Files::tr("a key's name is one word, such as `red`, and not `%1`").arg(name));
}

}  // namespace

QString textOf(const Meaning& meaning) {
    const std::string detail = meaning.amount ? numberText(*meaning.amount) : meaning.name;
    const QString& word = kMeaningWords[static_cast<int>(meaning.kind)];
    return detail.empty() ? word : word + ':' + QString::fromStdString(detail);
}

Result<Meaning> parseMeaning(const QString& text) {
    using enum Meaning::Kind;
    const QString word = text.section(':', 0, 0).trimmed().toLower();
    const QString detail = text.section(':', 1).trimmed();
    const qsizetype place = kMeaningWords.indexOf(word == u"wall" ? "block" : word);
    if (place < 0) return refusal(Files::tr("`%1` is no meaning; use one of %2").arg(word, kMeaningWords.join(", ")));
    const Meaning meaning{static_cast<Meaning::Kind>(place)};
    if (meaning.kind == Height) return withHeight(meaning, detail);
    if (detail.isEmpty()) return meaning;
    if (meaning.kind == Floor || meaning.kind == Block) return withMaterial(meaning, detail);
    if (meaning.kind == Start) return withFacing(meaning, detail);
    if (meaning.kind == Key || meaning.kind == Door) return withKeyName(meaning, detail);
    return refusal(Files::tr("`%1` takes nothing after it").arg(word));
}

Result<Legend> parseLegend(const QStringList& texts) {
    // A symbol has at least one character, so `,` and `=` can be symbols too.
    static const QRegularExpression entry(R"((.[^=]*)=([^,=]*)(?:,|\z))");
    Legend legend;
    for (const QString& text : texts) {
        qsizetype place = 0;
        do {
            const auto match = entry.match(text, place, {}, QRegularExpression::AnchorAtOffsetMatchOption);
            if (!match.hasMatch())
                return refusal(Files::tr("`%1` is not SYMBOL=MEANING, as in `X=block`").arg(text.mid(place)));
            const Result<Meaning> meaning = parseMeaning(match.captured(2));
            if (!meaning) return failure(meaning.error());
            const QString symbol = match.captured(1).trimmed();
            legend[symbol.isEmpty() ? kSpaceSymbol : symbol] = *meaning;
            place = match.capturedEnd();
        } while (place < text.size());
    }
    return legend;
}

Meaning blockOfType(int type) {
    constexpr std::array kMaterials{"brick", "stone", "wood",   "metal", "concrete", "plaster",
                                    "tiles", "hedge", "facade", "roof",  "sand",     "asphalt"};
    assert(type > 0);
    return {Meaning::Kind::Block, kMaterials.at(static_cast<std::size_t>(type - 1) % kMaterials.size())};
}

}  // namespace mazewright
