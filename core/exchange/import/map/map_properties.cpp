#include "core/exchange/import/map/map_properties.h"

#include "core/base/number_text.h"
#include "core/exchange/import/map/map_words.h"
#include "core/level/custom_map.h"

namespace mazewright::maps {
namespace {

using Form = CustomData::Form;

CustomData dataOf(const QVariant& value, int depth = 0) {
    constexpr int kDeepest = 16;  // A level file may not nest much deeper.
    const int type = value.typeId();
    if (value.isNull() || depth > kDeepest) return {Form::Plain, "null"};
    if (type == QMetaType::QString) return wordData(value.toString().toStdString());
    if (type == QMetaType::Double) return {Form::Plain, numberText(value.toDouble())};
    if (type != QMetaType::QVariantList && type != QMetaType::QVariantMap)
        return {Form::Plain, value.toString().toStdString()};
    CustomData data{type == QMetaType::QVariantList ? Form::List : Form::Map};
    const QVariantMap map = value.toMap();
    for (const QString& key : map.keys()) data.keys.push_back(key.toStdString());
    for (const QVariant& item : data.form == Form::List ? value.toList() : map.values())
        data.items.push_back(dataOf(item, depth + 1));
    return data;
}

/// `openTime` and `Open time` are `open_time`. A `height` is that part of a size.
const Field* fieldFor(const FieldTable& fields, const QString& property) {
    const auto letters = [](QString name) { return name.remove(' ').remove('_').remove('.').remove('-').toLower(); };
    const QString wanted = letters(property.left(40));
    for (const Field& field : fields) {
        const bool isSize = field.type == FieldType::Numbers && field.role == FieldRole::Footprint;
        // The map itself gives the id and the place.
        if (!isSize && field.role != FieldRole::None && field.role != FieldRole::Heading) continue;
        if (field.type == FieldType::Custom || field.refers == Refers::Group) continue;
        if (wanted == (isSize ? "height" : letters(QString::fromUtf8(field.key.data(), std::ssize(field.key)))))
            return &field;
    }
    return nullptr;
}

}  // namespace

QVariant propertyNamed(const QVariantMap& properties, QStringView name) {
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (name.compare(property.key(), Qt::CaseInsensitive) == 0) return *property;
    }
    return {};
}

Custom customOf(const QVariantMap& properties) { return properties.isEmpty() ? Custom() : Custom(dataOf(properties)); }

void PropertySetter::apply(const QVariantMap& properties, const Record& record, Custom& custom) {
    QVariantMap rest;
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (const Field* field = fieldFor(record.fields(), property.key())) {
            const std::optional<Value> value = valueFor(*field, *property, record.get(*field));
            if (value && !field->objection(*value)) {
                record.set(*field, *value);
                continue;
            }
            if (!property->toString().isEmpty()) misfits_.insert(property.key());
        }
        rest.insert(property.key(), *property);
    }
    custom = customOf(rest);
}

std::optional<Value> PropertySetter::valueFor(const Field& field, const QVariant& given, const Value& old) const {
    const QString text = given.toString().trimmed();
    if (text.isEmpty()) return std::nullopt;
    if (field.type == FieldType::Flag) return isYes(given);
    if (field.type == FieldType::Text) return given.typeId() == QMetaType::Bool ? std::nullopt : nameFor(field, text);
    if (field.type == FieldType::Names) {
        std::vector<std::string> ids;
        for (const QString& id : text.split(',')) ids.push_back(id.trimmed().toStdString());
        const auto isFact = [&](const std::string& id) { return field.refers == Refers::Fact && facts_.contains(id); };
        return std::ranges::all_of(ids, isFact) ? std::optional<Value>(ids) : std::nullopt;
    }
    const std::optional<double> number = parseNumber(text.toStdString());
    if (number && (field.type == FieldType::Number || field.type == FieldType::Integer)) return *number;
    constexpr double kLikelyPixels = 8;
    if (!number || field.type != FieldType::Numbers || *number >= kLikelyPixels) return std::nullopt;
    auto size = std::get<std::vector<double>>(old);
    size[1] = *number;
    return size;
}

std::optional<Value> PropertySetter::nameFor(const Field& field, const QString& given) const {
    const std::string name = given.left(100).simplified().toLower().toStdString();
    const bool isKnown = field.refers == Refers::KeyName ||
                         (field.refers == Refers::Material && builtInMaterials().contains(name)) ||
                         (field.refers == Refers::Model && builtInModels().contains(name)) ||
                         (field.refers == Refers::Sheet && builtInSheets().contains(name)) ||
                         (field.refers == Refers::Weapon && level_.settings.weapons.contains(name));
    return isKnown ? std::optional<Value>(name) : std::nullopt;
}

}  // namespace mazewright::maps
