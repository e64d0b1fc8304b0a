#include "editor/widgets/typed_number.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include "core/base/number_text.h"

namespace mazewright {
namespace {

class TypedNumber {
    Q_DECLARE_TR_FUNCTIONS(TypedNumber)
};

std::optional<double> decimalIn(QString text) { return parseNumber(text.replace(',', '.').toStdString()); }

/// Whether a lone comma or point before three digits could as well be the other kind of mark.
bool isInDoubt(const QString& text, Expecting expecting) {
    if (text.contains(',')) return expecting == Expecting::AnyNumber;
    // The editor itself writes 1.125, but never a zero at the end.
    return expecting == Expecting::WholeNumber || (text.endsWith('0') && QLocale().decimalPoint() == ",");
}

}  // namespace

Result<double> typedNumber(const QString& text, Expecting expecting) {
    static const QRegularExpression grouped(
        R"(^([-+]?[1-9]\d{0,2}([,.'\x{2019}\h])\d{3}(?:\2\d{3})*)((?!\2)[,.]\d*)?$)");
    const QString word = text.trimmed().replace(QChar(0x2212), '-');
    const QRegularExpressionMatch groups = grouped.match(word);
    const std::optional<double> decimal = decimalIn(word);
    const std::optional<double> thousands =
        decimalIn(groups.captured(1).remove(groups.captured(2)) + groups.captured(3));
    if (!decimal && !thousands) return failure(TypedNumber::tr("“%1” is not a number").arg(word).toStdString());
    if (!decimal || !thousands) return decimal ? *decimal : *thousands;
    if (!isInDoubt(word, expecting)) return word.contains(',') ? *thousands : *decimal;
    return failure(TypedNumber::tr("“%1” could mean %2 or %3; type one of those")
                       .arg(word, numberText(*thousands).c_str(), numberText(*decimal).c_str())
                       .toStdString());
}

}  // namespace mazewright
