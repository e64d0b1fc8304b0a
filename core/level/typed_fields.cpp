#include "core/level/typed_fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/names.h"
#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/base/yaml_number.h"
#include "core/level/custom_map.h"

namespace mazewright {
namespace {

struct DeclaredType {
    std::string_view word;
    FieldType type;
    Refers refers = Refers::Nothing;
};

constexpr std::array<DeclaredType, 8> kDeclaredTypes{{{"flag", FieldType::Flag},
                                                      {"number", FieldType::Number},
                                                      {"integer", FieldType::Integer},
                                                      {"text", FieldType::Text},
                                                      {"choice", FieldType::Choice},
                                                      {"color", FieldType::Color},
                                                      {"link", FieldType::Text, Refers::Entity},
                                                      {"links", FieldType::Names, Refers::Entity}}};
constexpr std::array<std::string_view, 8> kDeclarationKeys{"type",    "default", "min",  "max",
                                                           "choices", "to",      "unit", "help"};
constexpr double kLargestExact = 1e15;  // Whole numbers up to here survive a double.

std::optional<bool> flagIn(const CustomData& data) {
    const std::string word = lowerCase(data.text);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    return std::nullopt;
}

/// A declaration may leave its type to its other keys.
std::string_view impliedType(const CustomData& declared, const CustomData* usual) {
    if (entryOf(declared, "choices") != nullptr) return "choice";
    if (entryOf(declared, "to") != nullptr) return "link";
    if (usual == nullptr) return {};
    if (usual->form != CustomData::Form::Plain) return "text";
    return flagIn(*usual) ? "flag" : parseNumber(usual->text) ? "number" : "text";
}

Value blankValueOf(const Field& field) {
    switch (field.type) {
        case FieldType::Flag: return false;
        case FieldType::Number: return std::clamp(0.0, field.min, field.max);
        case FieldType::Integer: return std::clamp(0.0, std::ceil(field.min), std::floor(field.max));
        case FieldType::Choice: return std::string(field.choices.front());
        case FieldType::Color: return colorText({});
        case FieldType::Names: return std::vector<std::string>{};
        default: return isLink(field.refers) ? Value() : Value(std::string());
    }
}

CustomData typedData(const Value& value) {
    using Form = CustomData::Form;
    const auto listOf = [](const std::vector<std::string>& names) {
        CustomData list{Form::List};
        std::ranges::transform(names, std::back_inserter(list.items), wordData);
        return list;
    };
    return std::visit(Overloaded{[](bool flag) {
                                     return CustomData{Form::Plain, flag ? "true" : "false"};
                                 },
                                 [](double number) {
                                     return CustomData{Form::Plain, numberText(number)};
                                 },
                                 [](const std::string& text) { return wordData(text); }, listOf,
                                 [](const auto&) {
                                     return CustomData{Form::Plain, "null"};
                                 }},
                      value);
}

auto& mapFor(auto& object, Refers refers) { return isLink(refers) ? object.links : object.values; }

void bindToObjects(Field& field, const Value& usual) {
    field.get = [plain = field, usual](const void* owner) {
        const CustomData* data = entryOf(*mapFor(*static_cast<const Object*>(owner), plain.refers), plain.key);
        return data == nullptr || isUnset(*data) ? usual : typedValue(plain, *data).value_or(usual);
    };
    field.set = [key = field.key, refers = field.refers, usual](void* owner, const Value& value) {
        setEntry(mapFor(*static_cast<Object*>(owner), refers), key, value == usual ? CustomData{} : typedData(value));
    };
}

Result<Value> linksIn(const Field& field, const CustomData& data) {
    const std::vector<std::string> ids = wordsIn(data);
    const bool isMany = field.type == FieldType::Names;
    if (data.form == CustomData::Form::Map || !std::ranges::all_of(data.items, isScalar) || (!isMany && ids.size() > 1))
        return failure(isMany ? "must be a list of ids" : "must be one id");
    return isMany ? Value(ids) : ids.empty() ? Value() : Value(ids.front());
}

}  // namespace

TypedFields::TypedFields(const EntityType& type) {
    const CustomData& all = *type.fields;
    if (!isUnset(all) && all.form != CustomData::Form::Map)
        faults_.push_back({{}, "'fields' must be a map, as in {gold: 10, opens: {type: link}}"});
    for (std::size_t index = 0; index < all.keys.size(); ++index) {
        const std::string& key = kept(all.keys[index]);
        Result<Field> field = fieldOf(key, all.items[index]);
        indices_[key] = field ? std::optional(table_.size()) : std::nullopt;
        if (field) {
            table_.push_back(std::move(*field));
        } else {
            faults_.push_back({key, fmt::format("the field '{}' is left out: {}", key, field.error().message)});
        }
    }
}

const Field* TypedFields::find(std::string_view key) const {
    const auto found = indices_.find(key);
    return found != indices_.end() && found->second ? &table_[*found->second] : nullptr;
}

Result<Field> TypedFields::fieldOf(const std::string& key, const CustomData& declared) {
    if (declared.form == CustomData::Form::List) return failure("for a choice, write {choices: [one, two]}");
    const CustomData* usual = isScalar(declared) ? &declared : entryOf(declared, "default");
    if (usual != nullptr && isUnset(*usual)) usual = nullptr;
    const CustomData* named = entryOf(declared, "type");
    const std::string word = lowerCase(named != nullptr ? named->text : impliedType(declared, usual));
    const auto type = std::ranges::find(kDeclaredTypes, word, &DeclaredType::word);
    if (type == kDeclaredTypes.end())
        return failure("its type must be flag, number, integer, text, choice, color, link or links");

    Field field;
    field.key = key;
    field.label = key.c_str();
    field.type = type->type;
    field.refers = type->refers;
    if (word == "link") field.noneWord = "none";
    if (const CustomData* unit = entryOf(declared, "unit")) field.unit = kept(unit->text).c_str();
    if (const CustomData* help = entryOf(declared, "help")) field.help = kept(help->text).c_str();
    if (const Result<void> limits = addLimits(field, declared); !limits) return failure(limits.error());
    if (usual != nullptr && isLink(field.refers)) return failure("a link has no default");
    const Result<Value> value = usual != nullptr ? typedValue(field, *usual) : blankValueOf(field);
    if (!value) return failure("its default " + value.error().message);
    for (const std::string& each : declared.keys) {
        if (std::ranges::count(kDeclarationKeys, each) > 0) continue;
        faults_.push_back({key, fmt::format("the field '{}' has the unknown key '{}'; the known ones are {}", key, each,
                                            fmt::join(kDeclarationKeys, ", "))});
    }
    bindToObjects(field, *value);
    return field;
}

Result<void> TypedFields::addLimits(Field& field, const CustomData& declared) {
    for (const auto& [key, limit] : {std::pair{"min", &field.min}, {"max", &field.max}}) {
        const CustomData* written = entryOf(declared, key);
        if (written == nullptr) continue;
        const std::optional<double> number = yamlNumber(written->text);
        if (!number || std::abs(*number) > kLargestExact)
            return failure(fmt::format("its '{}' must be a number of at most 15 digits", key));
        *limit = *number;
    }
    const bool isWhole = field.type == FieldType::Integer;
    if (isWhole ? std::ceil(field.min) > std::floor(field.max) : field.min > field.max)
        return failure("no value lies between its 'min' and its 'max'");
    if (const CustomData* ends = entryOf(declared, "to")) {
        for (const std::string& end : wordsIn(*ends)) field.linksTo.emplace_back(kept(end));
    }
    if (field.type != FieldType::Choice) return {};
    const CustomData* choices = entryOf(declared, "choices");
    if (choices == nullptr || choices->form != CustomData::Form::List || choices->items.empty() ||
        !std::ranges::all_of(choices->items, isScalar))
        return failure("a choice needs a list of words, as in choices: [one, two]");
    for (const CustomData& choice : choices->items) field.choices.emplace_back(kept(choice.text));
    return {};
}

const EntityType* typeOf(const Settings& settings, const Object& object) {
    const auto found = object.type ? settings.types.find(*object.type) : settings.types.end();
    return found == settings.types.end() ? nullptr : &found->second;
}

std::shared_ptr<const TypedFields> TypeTables::of(const Object& object) {
    const EntityType* type = typeOf(settings_, object);
    if (type == nullptr) return nullptr;
    std::shared_ptr<const TypedFields>& fields = known_[type];
    if (!fields) fields = std::make_shared<const TypedFields>(*type);
    return fields;
}

Result<Value> typedValue(const Field& field, const CustomData& data) {
    if (isLink(field.refers)) return linksIn(field, data);
    if (!isScalar(data)) return failure("must be one value, not a list or a map");
    Value value = data.text;
    if (field.type == FieldType::Flag) {
        const std::optional<bool> flag = flagIn(data);
        if (!flag) return failure("must be true or false");
        value = *flag;
    } else if (field.type == FieldType::Number || field.type == FieldType::Integer) {
        const std::optional<double> number = yamlNumber(data.text);
        if (!number) return failure("must be a number");
        value = *number;
    } else if (const auto color = field.type == FieldType::Color ? parseColor(data.text) : std::nullopt) {
        value = colorText(*color);
    }
    if (const auto objection = field.objection(value)) return failure(*objection);
    return value;
}

bool mayLinkTo(const Field& field, const Entity& end) {
    const auto* object = std::get_if<Object>(&end);
    return field.linksTo.empty() || std::ranges::any_of(field.linksTo, [&](std::string_view word) {
               return sameName(word, kindOf(subjectOf(end).part).noun) ||
                      (object != nullptr && object->type && sameName(word, *object->type));
           });
}

Object withDefaults(Object object, const TypedFields& fields) {
    for (const Field& field : fields.table()) {
        Custom& map = mapFor(object, field.refers);
        if (!isUnset(*map) && map->form != CustomData::Form::Map) continue;
        const CustomData* written = entryOf(*map, field.key);
        if (written == nullptr || isUnset(*written) || typedValue(field, *written))
            setEntry(map, field.key, typedData(field.get(&object)));
    }
    return object;
}

}  // namespace mazewright
