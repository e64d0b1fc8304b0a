#include "core/format/schema.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/format/level_source.h"
#include "core/format/pictures.h"
#include "core/format/record_reader.h"
#include "core/format/sections.h"
#include "core/format/versions.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

using Words = std::vector<std::string_view>;

DataTree mapOf(std::initializer_list<std::pair<std::string_view, DataTree>> members) {
    DataTree map{DataTree::Form::Map};
    for (const auto& [key, value] : members) branch(map, key) = value;
    return map;
}

DataTree ofType(const Words& types) {
    return mapOf({{"type", types.size() == 1 ? leaf(types.front()) : listOfLeaves(types)}});
}

DataTree eitherSchema(DataTree first, DataTree second) {
    return mapOf({{"anyOf", {.form = DataTree::Form::List, .items = {std::move(first), std::move(second)}}}});
}

DataTree numberSchema(std::string_view type, double min, double max) {
    return mapOf({{"type", leaf(type)}, {"minimum", leaf(min)}, {"maximum", leaf(max)}});
}

DataTree listSchema(DataTree item) { return mapOf({{"type", leaf("array")}, {"items", std::move(item)}}); }

DataTree tupleSchema(DataTree item, std::size_t count) {
    DataTree schema = listSchema(std::move(item));
    branch(schema, "minItems") = leaf(static_cast<double>(count));
    branch(schema, "maxItems") = leaf(static_cast<double>(count));
    return schema;
}

/// A name or title may look like a number. Editors offer the examples for completion.
DataTree textSchema(const Field& field) {
    DataTree schema = ofType({"string", "number"});
    if (const auto names = builtInNames(field.refers); !names.empty()) branch(schema, "examples") = listOfLeaves(names);
    return schema;
}

DataTree colorSchema() {
    return eitherSchema(
        mapOf({{"type", leaf("string")}, {"pattern", leaf("^(#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|[a-zA-Z]+)$")}}),
        tupleSchema(numberSchema("number", 0, 255), 3));
}

DataTree valueSchema(const Field& field) {
    const DataTree number = numberSchema("number", field.min, field.max);
    switch (field.type) {
        case FieldType::Flag: return ofType({"boolean"});
        case FieldType::Number: return numberSchema("number", field.min, field.max);
        case FieldType::Integer: return numberSchema("integer", field.min, field.max);
        case FieldType::Text:
            if (field.refers != Refers::Sky) return textSchema(field);
            return eitherSchema(mapOf({{"enum", listOfLeaves(builtInNames(field.refers))}}), colorSchema());
        case FieldType::Choice: return mapOf({{"enum", listOfLeaves(field.choices)}});
        case FieldType::Color: return colorSchema();
        case FieldType::Numbers: return tupleSchema(number, field.choices.size());
        case FieldType::Names: return eitherSchema(listSchema(textSchema(field)), textSchema(field));
        case FieldType::Path: return listSchema(tupleSchema(number, 2));
        case FieldType::Custom: break;
    }
    return mapOf({});
}

DataTree fieldSchema(const Field& field, const RecordView& defaults) {
    DataTree schema = valueSchema(field);
    if (!field.noneWord.empty()) {
        schema = eitherSchema(std::move(schema), mapOf({{"enum", listOfLeaves(Words{field.noneWord})}}));
    }
    std::string description = field.help;
    if (field.type == FieldType::Numbers) description += fmt::format(" Written [{}].", fmt::join(field.choices, ", "));
    if (*field.unit != '\0') description += fmt::format(" Unit: {}.", field.unit);
    if (field.version > 1) description += fmt::format(" From version {}.", field.version);
    branch(schema, "title") = leaf(field.label);
    branch(schema, "description") = leaf(description);
    const DataTree usual = treeOf(field, defaults.get(field));
    if (!field.isRequired && usual.form != DataTree::Form::Absent) branch(schema, "default") = usual;
    return schema;
}

/// A map of the format's own keys. Other keys are marked, as the reader warns of them.
DataTree recordSchema() {
    return mapOf({{"type", leaf("object")}, {"additionalProperties", flagLeaf(false)}, {"properties", mapOf({})}});
}

/// The schema of a key such as `patrol.speed`, with those of the maps on the way to it.
DataTree& propertyOf(DataTree& record, std::string_view path) {
    const auto [group, key] = splitKey(path);
    if (group.empty()) return branch(branch(record, "properties"), key);
    DataTree& inner = propertyOf(record, group);
    if (inner.keys.empty()) inner = recordSchema();
    return propertyOf(inner, key);
}

DataTree recordSchema(const RecordView& defaults) {
    DataTree schema = recordSchema();
    Words required;
    for (const Field& field : defaults.fields()) {
        propertyOf(schema, field.key) = fieldSchema(field, defaults);
        if (field.implied) {
            // A map that implies something may be the word for none instead.
            DataTree& map = propertyOf(schema, splitKey(field.key).first);
            branch(map, "type") = listOfLeaves(Words{"object", "string"});
            branch(map, "pattern") = leaf(fmt::format("^{}$", field.noneWord));
        }
        if (field.isRequired) required.push_back(field.key);
    }
    if (!required.empty()) branch(schema, "required") = listOfLeaves(required);
    return schema;
}

DataTree sectionSchema(const Section& section) {
    DataTree schema = recordSchema(section.defaults);
    if (section.shape == Section::Shape::List) schema = listSchema(std::move(schema));
    if (section.shape == Section::Shape::Named) {
        schema = mapOf({{"type", leaf("object")}, {"additionalProperties", std::move(schema)}});
    }
    branch(schema, "description") = leaf(section.help);
    return schema;
}

void addPictures(DataTree& record) {
    for (const auto& [key, description] :
         {std::pair{
              "walls",
              "A picture of 2 x rows + 1 lines: + at corners; on an edge - or |, a letter of the legend, or a space."},
          {"blocks", "A picture of one character a cell: . is free and # is solid, or a letter of the legend."},
          {"heights",
           "A picture of one character a cell: the floor's height in rises. . and 0 are 0, 1-9 and a-z are 1 to 35 up, "
           "A-Z are 1 to 26 down, and _ is a hole."},
          {"ceilings",
           "A picture of one character a cell: . is the maze's own ceiling or none, _ is open sky and # is plain. A "
           "letter "
           "of the legend gives the material, and the height above the storey's height 0."}}) {
        propertyOf(record, key) = mapOf({{"type", leaf("string")}, {"description", leaf(description)}});
    }
}

/// Marks the keys that came after a version in a file that declares it, as the reader warns of them.
DataTree versionSchema(int version) {
    DataTree limits = mapOf({});
    const auto within = [](DataTree& record, std::string_view path) -> DataTree& {
        DataTree* inner = &record;
        while (!path.empty()) {
            const std::string_view key = path.substr(0, path.find('.'));
            inner = &branch(branch(*inner, "properties"), key);
            path.remove_prefix(std::min(key.size() + 1, path.size()));
        }
        return *inner;
    };
    const auto refusing = [](int since) {
        return mapOf(
            {{"not", mapOf({})}, {"description", leaf(fmt::format("It needs '{}: {}'.", kLevelVersionKey, since))}});
    };
    for (const Section& section : levelSections()) {
        if (section.version > version) {
            within(limits, section.path) = refusing(section.version);
            continue;
        }
        for (const Field& field : section.defaults.fields()) {
            if (field.version <= version) continue;
            DataTree* record = &within(limits, section.path);
            if (section.shape != Section::Shape::One)
                record = &branch(*record, section.shape == Section::Shape::List ? "items" : "additionalProperties");
            within(*record, field.key.substr(0, field.key.find('.'))) = refusing(field.version);
        }
    }
    for (const Picture picture : kPictures) {
        if (versionOf(picture) > version)
            within(limits, fmt::format("maze.{}", choiceName(picture))) = refusing(versionOf(picture));
    }
    DataTree declares = mapOf({});
    branch(within(declares, kLevelVersionKey), "const") = leaf(version);
    return mapOf({{"if", std::move(declares)}, {"then", std::move(limits)}});
}

/// The keys that are in no field table.
void addOwnKeys(DataTree& schema) {
    const auto add = [&](std::string_view path, DataTree value, std::string_view description) {
        branch(value, "description") = leaf(description);
        propertyOf(schema, path) = std::move(value);
    };
    add(kLevelVersionKey, numberSchema("integer", 1, kLevelFormatVersion), "The version of the file format.");
    add("maze.size", tupleSchema(numberSchema("integer", 1, kMaxMazeSide), 2),
        "[columns, rows]. It may be left out when a picture gives it. Unit: cells.");
    DataTree& storeys = propertyOf(schema, "storeys");
    branch(storeys, "maxItems") = leaf(kMaxStoreys - 1);
    addPictures(branch(storeys, "items"));
    addPictures(propertyOf(schema, "maze"));
    branch(propertyOf(schema, "movers"), "description") = leaf("Tuning of the ways to move.");
    branch(propertyOf(schema, "cameras"), "description") = leaf("Tuning of the cameras.");
    branch(propertyOf(schema, "maze.legend"), "propertyNames.pattern") = leaf("^[A-Za-z0-9]$");
    for (const auto& [name, weapon] : builtInWeapons()) {
        propertyOf(propertyOf(schema, "weapons"), name) = recordSchema(RecordView(weapon));
    }
    branch(schema, "required") = listOfLeaves(Words{kLevelVersionKey, "player", "maze"});
}

}  // namespace

DataTree levelSchema() {
    DataTree schema =
        mapOf({{"$schema", leaf("http://json-schema.org/draft-07/schema#")}, {"title", leaf("Mazewright level")}});
    for (const Section& section : levelSections()) {
        DataTree part = sectionSchema(section);
        if (section.path.empty()) {
            for (std::size_t key = 0; key < part.keys.size(); ++key) branch(schema, part.keys[key]) = part.items[key];
        } else {
            propertyOf(schema, section.path) = std::move(part);
        }
    }
    addOwnKeys(schema);
    DataTree& older = branch(schema, "allOf") = {DataTree::Form::List};
    for (int version = 1; version < kLevelFormatVersion; ++version) older.items.push_back(versionSchema(version));
    return schema;
}

}  // namespace mazewright
