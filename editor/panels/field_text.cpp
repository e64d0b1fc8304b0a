#include "editor/panels/field_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "core/base/color.h"
#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/format/level_yaml.h"
#include "editor/widgets/typed_number.h"

namespace mazewright {
namespace {

class FieldText {
    Q_DECLARE_TR_FUNCTIONS(FieldText)
};

QString shown(double number) { return QString::fromStdString(numberText(number)); }

template <class Item, class Show>
QString joined(const std::vector<Item>& items, const char* separator, Show show) {
    QStringList words;
    for (const Item& item : items) words << show(item);
    return words.join(separator);
}

Result<Value> pathOf(const QString& text) {
    static const QRegularExpression gap(R"(,?\s+)");
    std::vector<Vec2> path;
    for (const QString& point : text.split(';')) {
        const QStringList words = point.split(gap, Qt::SkipEmptyParts);
        if (words.isEmpty()) continue;
        // In “3 ,5” the comma could part the two or begin a half.
        if (words.size() != 2 || words.back().startsWith(',')) {
            return failure(FieldText::tr("Write each place as x and z, like this: 3 1; 5 1.5").toStdString());
        }
        const Result<double> x = typedNumber(words.front());
        const Result<double> z = typedNumber(words.back());
        if (!x || !z) return failure((x ? z : x).error());
        path.push_back({*x, *z});
    }
    return path;
}

/// YAML would read {gold: 5,000} as 5 and a key 000, and [5,000] as two numbers.
Result<Value> customOf(const QString& text) {
    static const QRegularExpression quoted(R"("(\\.|[^"\\])*"|(?<!\w)'[^']*')");
    static const QRegularExpression split(R"(:\s+([-+]?[\d.]+(?:,[\d.]+)+)\s*[,}]|([-+]?[\d.]+,0\d[\d.]*))");
    const QRegularExpressionMatch found = split.match(QString(text).remove(quoted));
    if (found.hasMatch()) {
        return failure(FieldText::tr("The comma would split “%1” in two. Write numbers like 5000 or 1.5 here.")
                           .arg(found.captured(1) + found.captured(2))
                           .toStdString());
    }
    return parseCustom(text.toStdString()).map([](const CustomData& data) { return Value(Custom(data)); });
}

}  // namespace

QString textOf(const Field& field, const Value& value) {
    return std::visit(
        Overloaded{[&](std::monostate) { return QString::fromStdString(std::string(field.noneWord)); },
                   [](bool flag) { return flag ? FieldText::tr("on") : FieldText::tr("off"); },
                   [](double number) { return shown(number); },
                   [](const std::string& text) { return QString::fromStdString(text); },
                   [](const std::vector<double>& numbers) { return joined(numbers, ", ", shown); },
                   [](const std::vector<std::string>& names) { return joined(names, ", ", QString::fromStdString); },
                   [](const std::vector<Vec2>& path) {
                       return joined(path, "; ", [](Vec2 at) -> QString { return shown(at.x) + ' ' + shown(at.z); });
                   },
                   [](const Custom& custom) { return QString::fromStdString(customText(*custom)); }},
        value);
}

Result<Value> valueOf(const Field& field, const QString& text) {
    const QString word = text.trimmed();
    if (!field.noneWord.empty() && (word.isEmpty() || word.toLower() == textOf(field, {}))) return Value{};
    switch (field.type) {
        case FieldType::Number:
        case FieldType::Numbers: return typedNumber(word);
        case FieldType::Integer: return typedNumber(word, Expecting::WholeNumber);
        case FieldType::Color:
            if (const auto color = parseColor(word.toStdString())) return colorText(*color);
            return failure(FieldText::tr("Write a colour like this: #80b0ff").toStdString());
        case FieldType::Path: return pathOf(word);
        case FieldType::Custom: return customOf(word);
        default: return word.toStdString();
    }
}

QString helpOf(const Field& field, const Value& byDefault) {
    QStringList lines{translated(field.help)};
    const QString unit = *field.unit == '\0' ? QString() : ' ' + translated(field.unit);
    if (field.min > -Field::kLimit) {
        lines << (field.max < Field::kLimit ? FieldText::tr("From %1 to %2").arg(shown(field.min), shown(field.max))
                                            : FieldText::tr("At least %1").arg(shown(field.min))) +
                     unit;
    }
    if (!field.noneWord.empty()) lines << FieldText::tr("May be “%1”").arg(textOf(field, {}));
    const QString standard = textOf(field, byDefault);
    if (!field.isRequired && !standard.isEmpty()) lines << FieldText::tr("Default: %1").arg(standard);
    lines.removeAll(QString());
    return lines.join('\n');
}

}  // namespace mazewright
