#include "core/format/value_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/names.h"
#include "core/base/number_text.h"
#include "core/base/utf8_path.h"
#include "core/base/yaml_number.h"
#include "core/format/custom_yaml.h"
#include "core/format/pack_folder.h"
#include "core/level/catalogue.h"

namespace mazewright {
namespace {

constexpr std::array<std::string_view, 2> kPlaceParts{"x", "z"};
constexpr std::array<std::string_view, 3> kColorParts{"r", "g", "b"};

std::string_view withoutSpaces(std::string_view text) {
    while (!text.empty() && TextScan::isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && TextScan::isSpace(text.back())) text.remove_suffix(1);
    return text;
}

/// The commas of a list that stand between two digits, as in `[1,5, 2]`.
std::size_t tightCommas(const TextScan& scan, const YamlNode& list) {
    std::size_t count = 0;
    for (std::size_t item = 1; item < list.items.size(); ++item) {
        const std::string_view joint = scan.between(list.items[item - 1]->end, list.items[item]->begin + 1);
        if (joint.size() == 2 && joint[0] == ',' && joint[1] >= '0' && joint[1] <= '9') ++count;
    }
    return count;
}

}  // namespace

Field looseField(std::string_view key, FieldType type, std::vector<std::string_view> choices) {
    Field field;
    field.key = key;
    field.type = type;
    field.choices = std::move(choices);
    return field;
}

Value ValueReader::read(const Field& field, const YamlNode& written) const {
    const YamlNode& node = written.resolved();
    if (node.isBlank() && (field.type == FieldType::Color || field.refers == Refers::Sky)) {
        const TextScan& scan = report_.scan();
        const std::size_t next = scan.text.find_first_not_of(" \t", node.end);
        if (const std::string_view word = scan.between(next, scan.wordEnd(next));
            word.starts_with('#') && parseColor(word)) {
            report_.refuse(
                next, fmt::format("an unquoted # starts a YAML comment; write the colour in quotes: \"{}\"", word));
        }
    }
    if (meansNone(field, node)) return {};
    Value value = convert(field, node);
    if (const auto objection = field.objection(value)) {
        const std::string given = node.isScalar() ? ", not " + cited(node.text) : "";
        report_.refuse(node, fmt::format("'{}' {}{}", field.key, *objection, given));
    }
    if (field.role == FieldRole::Storey && std::get<double>(value) >= vocabulary_.storeys) {
        const std::string there = vocabulary_.storeys == 1 ? "only the ground, which is storey 0"
                                                           : fmt::format("storeys 0 to {}", vocabulary_.storeys - 1);
        report_.refuse(node, fmt::format("there is no storey {}: the level has {}; add it under the level's 'storeys'",
                                         numberText(std::get<double>(value)), there));
    }
    return value;
}

bool ValueReader::meansNone(const Field& field, const YamlNode& node) const {
    if (field.noneWord.empty()) return false;
    if (node.isNull()) return true;
    const auto names = vocabulary_.names.find(field.refers);
    const bool isOwnName = node.isText && names != vocabulary_.names.end() && names->second.find(node.text) != nullptr;
    return node.isScalar() && sameName(node.text, field.noneWord) && !isOwnName;
}

Value ValueReader::convert(const Field& field, const YamlNode& node) const {
    switch (field.type) {
        case FieldType::Flag: return flag(field, node);
        case FieldType::Number:
        case FieldType::Integer: return number(field, node);
        case FieldType::Text: return field.refers == Refers::Sky ? color(field, node) : text(field, node);
        case FieldType::Choice: return text(field, node);
        case FieldType::Color: return color(field, node);
        case FieldType::Numbers: return numbers(field, node, field.choices);
        case FieldType::Names: return names(field, node);
        case FieldType::Path: return path(field, node);
        case FieldType::Custom: return node.isBlank() ? Custom() : Custom(customOf(node));
    }
    return {};
}

void ValueReader::refuseForm(const Field& field, const YamlNode& node, std::string_view wanted) const {
    const std::string orNone = field.noneWord.empty() ? "" : fmt::format(" or {}", field.noneWord);
    if (node.isBlank()) report_.refuse(node, fmt::format("'{}' has no value; give it {}{}", field.key, wanted, orNone));
    report_.refuse(node, fmt::format("'{}' must be {}{}, not {}", field.key, wanted, orNone, described(node)));
}

bool ValueReader::flag(const Field& field, const YamlNode& node) const {
    const std::string word = lowerCase(node.text);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    refuseForm(field, node, "true or false");
}

double ValueReader::number(const Field& field, const YamlNode& written) const {
    const YamlNode& node = written.resolved();
    if (const auto parsed = yamlNumber(withoutSpaces(node.text))) return *parsed;
    std::string word = lowerCase(node.text);
    std::ranges::replace(word, ',', '.');
    if (parseNumber(word)) {
        report_.refuse(
            node, fmt::format("{} has a decimal comma; write it with a point, as {}, and without thousands separators",
                              cited(node.text), word));
    }
    const bool isEndless = word.ends_with("nan") || word.ends_with("inf");
    refuseForm(field, node, isEndless ? "a finite number" : "a number");
}

std::vector<double> ValueReader::numbers(const Field& field, const YamlNode& written,
                                         std::span<const std::string_view> parts) const {
    const YamlNode& node = written.resolved();
    const auto form = [&] { return fmt::format("{} numbers in brackets, [{}]", parts.size(), fmt::join(parts, ", ")); };
    if (!node.isList()) refuseForm(field, node, form());
    const std::size_t tight = tightCommas(report_.scan(), node);
    if (node.items.size() != parts.size()) {
        const bool hasDecimalComma = tight > 0 && node.items.size() > parts.size();
        report_.refuse(node,
                       fmt::format("'{}' must be {}, but has {}{}", field.key, form(), node.items.size(),
                                   hasDecimalComma ? "; if that is a decimal comma, write a point, as in 1.5" : ""));
    }
    if (tight > 0 && tight + 1 < parts.size()) {
        report_.warn(node, [&] {
            return fmt::format("'{}' is read as {} numbers; if it has a decimal comma, write a point", field.key,
                               parts.size());
        });
    }
    std::vector<double> all;
    all.reserve(parts.size());
    for (const YamlNode* item : node.items) all.push_back(number(field, *item));
    return all;
}

std::vector<Vec2> ValueReader::path(const Field& field, const YamlNode& node) const {
    const bool isOnePlace = node.isList() && !node.items.empty() && node.items.front()->isScalar();
    if ((!node.isList() && !node.isNull()) || isOnePlace) {
        report_.refuse(
            node, fmt::format("'{}' must be a list of places, each in its own brackets: [[x, z], [x, z]]", field.key));
    }
    std::vector<Vec2> places;
    for (const YamlNode* item : node.items) {
        const std::vector<double> place = numbers(field, *item, kPlaceParts);
        places.push_back({place[0], place[1]});
    }
    return places;
}

std::string ValueReader::color(const Field& field, const YamlNode& node) const {
    if (node.isScalar()) {
        const auto parsed = field.type == FieldType::Color ? parseColor(node.text) : std::nullopt;
        return parsed ? colorText(*parsed) : lowerCase(node.text);
    }
    if (!node.isList()) refuseForm(field, node, "a name or a colour such as \"#c0ffee\"");
    const std::vector<double> parts = numbers(field, node, kColorParts);
    const auto [least, most] = std::ranges::minmax(parts);
    if (least < 0 || most > 255)
        report_.refuse(node, "the parts of a colour must be from 0 to 255, or all from 0 to 1");
    Color mixed{0};
    for (const double part : parts) {
        mixed.rgb = mixed.rgb << 8U | static_cast<std::uint32_t>(std::lround(most > 1 ? part : part * 255));
    }
    return colorText(mixed);
}

std::string ValueReader::text(const Field& field, const YamlNode& written) const {
    const YamlNode& node = written.resolved();
    const bool isFreeText = field.type == FieldType::Text && field.refers == Refers::Nothing;
    if (node.isNull() && isFreeText) return "";
    if (!node.isScalar()) refuseForm(field, node, isFreeText ? "text (in quotes if it holds punctuation)" : "a name");
    if (field.type == FieldType::Choice) return lowerCase(node.text);
    if (field.refers == Refers::Weapon) return weapon(node);
    if (isFile(field.refers)) return image(field, node);
    if (isLink(field.refers)) links_.emplace_back(&field, &node);
    std::string name = node.text;
    withCatalogue(field.refers, [&](const auto& catalogue) {
        name = look(node, vocabulary_.names.at(field.refers), catalogue.noun, catalogue.key);
    });
    return name;
}

std::vector<std::string> ValueReader::names(const Field& field, const YamlNode& node) const {
    if (node.isMap()) refuseForm(field, node, "a list of names, as in [one, two]");
    if (node.isScalar()) return {text(field, node)};
    std::vector<std::string> all;
    for (const YamlNode* item : node.items) all.push_back(text(field, *item));
    return all;
}

std::string ValueReader::look(const YamlNode& node, const NameSet& known, std::string_view noun,
                              std::string_view section) const {
    if (const std::string* name = known.find(node.text)) return *name;
    report_.warn(node, [&] {
        return fmt::format("unknown {} {}; did you mean {}? If not, define it under '{}'", noun, cited(node.text),
                           cited(nearestName(node.text, known.all())), section);
    });
    return node.text;
}

std::string ValueReader::weapon(const YamlNode& node) const {
    const NameSet& weapons = vocabulary_.names.at(Refers::Weapon);
    if (const std::string* name = weapons.find(node.text)) return *name;
    report_.refuse(node,
                   fmt::format("unknown weapon {}; did you mean {}? If not, define it under the level's 'weapons'",
                               cited(node.text), cited(nearestName(node.text, weapons.all()))));
}

void ValueReader::checkLinks() const {
    for (const auto& [field, node] : links_) checkLink(*field, *node);
}

void ValueReader::checkLink(const Field& field, const YamlNode& node) const {
    const auto fits = [&](const EntityKind& kind) {
        return kind.linkedAs == field.refers && (field.linksTo.empty() || kind.noun == field.linksTo.front());
    };
    const auto found = vocabulary_.ids.find(node.text);
    if (found != vocabulary_.ids.end() && fits(*found->second)) return;
    const std::string_view wanted = !field.linksTo.empty()               ? field.linksTo.front()
                                    : field.refers == Refers::Teleporter ? "teleporter"
                                    : field.refers == Refers::Group      ? "group"
                                    : report_.version == 1               ? "target"
                                                                         : "target, key, pickup, switch or trigger";
    if (found != vocabulary_.ids.end()) {
        report_.refuse(node, fmt::format("'{}' needs the id of a {}, but {} is one of the {}", field.key, wanted,
                                         cited(node.text), found->second->listKey));
    }
    std::vector<std::string_view> ids;
    for (const auto& [id, kind] : vocabulary_.ids) {
        if (fits(*kind)) ids.push_back(id);
    }
    std::ranges::sort(ids);
    const std::string guess =
        ids.empty() ? "" : fmt::format("did you mean {}? If not, ", cited(nearestName(node.text, ids)));
    report_.refuse(node, fmt::format("unknown {}id {}; {}write that id on a {}", report_.version == 1 ? "target " : "",
                                     cited(node.text), guess, wanted));
}

std::string ValueReader::image(const Field& field, const YamlNode& node) const {
    if (leadsOutOfPack(vocabulary_.folder, node.text))
        report_.refuse(
            node, fmt::format("{} lies outside the pack, and a pack may use only its own files", cited(node.text)));
    std::string found = vocabulary_.imageInMemory(field.refers, node.text);
    std::error_code ignored;
    if (pathFrom(found).is_absolute() && !std::filesystem::is_regular_file(pathFrom(found), ignored)) {
        report_.warn(node, [&] {
            return fmt::format("the {} {} is missing, so a placeholder is shown; it was looked for at {}",
                               field.refers == Refers::ModelFile ? "model" : "image", cited(node.text), found);
        });
    }
    return found;
}

}  // namespace mazewright
