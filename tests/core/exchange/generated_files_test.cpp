#include <QDirIterator>

#include "core/base/number_text.h"
#include "core/exchange/export/json_text.h"
#include "core/exchange/files.h"
#include "core/format/schema.h"
#include "core/format/sections.h"
#include "core/level/fields.h"
#include "tests/support/generated_file.h"
#include "tests/support/python.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright {
namespace {

constexpr const char* kSchemaFile = "resources/schema/level.schema.json";

template <class Words>
std::string inCode(const Words& words) {
    std::string all;
    for (const auto& word : words) all.append(all.empty() ? "`" : ", `").append(word).append("`");
    return all;
}

std::string rangeCell(const Field& field) {
    if (field.min == -Field::kLimit && field.max == Field::kLimit) return "";
    if (field.max == Field::kLimit) return " from " + numberText(field.min);
    return " " + numberText(field.min) + " to " + numberText(field.max);
}

std::string valueCell(const Field& field) {
    std::string parts;
    for (const std::string_view part : field.choices) parts.append(parts.empty() ? "" : ", ").append(part);
    switch (field.type) {
        case FieldType::Flag: return "`true` or `false`";
        case FieldType::Number: return "number" + rangeCell(field);
        case FieldType::Integer: return "whole number" + rangeCell(field);
        case FieldType::Text: return field.refers == Refers::Nothing ? "text" : "name";
        case FieldType::Choice: return inCode(field.choices);
        case FieldType::Color: return "colour";
        case FieldType::Numbers: return "`[" + parts + "]`" + rangeCell(field);
        case FieldType::Names: return "list of names";
        case FieldType::Path: return "list of `[x, z]`";
        case FieldType::Custom: break;
    }
    return "anything";
}

std::string defaultCell(const Field& field, const RecordView& defaults) {
    if (field.isRequired) return "required";
    std::string text = customText(treeOf(field, defaults.get(field)));
    if (!text.starts_with("\"#")) std::erase(text, '"');
    return text.empty() ? "" : "`" + text + "`";
}

std::string sinceNote(int version) { return " From version " + std::to_string(version) + "."; }

std::string sectionTable(const Section& section) {
    std::vector<std::pair<std::string, RecordView>> columns{{"Default", section.defaults}};
    if (section.path == "weapons") {
        columns.clear();
        for (const auto& [name, weapon] : builtInWeapons()) columns.emplace_back("`" + name + "`", RecordView(weapon));
    }
    std::string head = "| Key | Value | Unit |";
    std::string rule = "|---|---|---|---|";
    for (const auto& column : columns) {
        head += " " + column.first + " |";
        rule += "---|";
    }
    std::string table = section.path.empty() ? "## Top level" : "## `" + section.path + "`\n\n" + section.help;
    if (section.version > 1) table += sinceNote(section.version);
    table += "\n\n" + head + " Meaning |\n" + rule + "\n";
    for (const Field& field : section.defaults.fields()) {
        const std::string orNone = field.noneWord.empty() ? "" : ", or " + inCode(std::array{field.noneWord});
        table += "| " + inCode(std::array{field.key}) + " | " + valueCell(field) + orNone + " | " + field.unit + " |";
        for (const auto& column : columns) table += " " + defaultCell(field, column.second) + " |";
        table.append(" ")
            .append(field.help)
            .append(field.version > section.version ? sinceNote(field.version) : "")
            .append(" |\n");
    }
    return table + "\n";
}

std::string referenceTables() {
    std::string tables;
    for (const Section& section : levelSections()) tables += sectionTable(section);
    return tables + "## Built-in names\n\n| Kind | Names |\n|---|---|\n| Materials | " +
           inCode(builtInNames(Refers::Material)) + " |\n| Sheets | " + inCode(builtInNames(Refers::Sheet)) +
           " |\n| Skies | " + inCode(builtInNames(Refers::Sky)) + " |\n";
}

/// Prints a line for each level: its first fault, or nothing.
constexpr const char* kValidate = R"(
import json, sys, jsonschema, yaml
schema = json.load(open(sys.argv[1]))
jsonschema.Draft7Validator.check_schema(schema)
for path in sys.argv[2:]:
    errors = jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(open(path, 'rb')))
    print(next((path + ': ' + error.message for error in errors), ''))
)";

}  // namespace

class GeneratedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void referenceIsCurrent() { test::expectCurrentEnd("docs/level-keys.md", referenceTables()); }

    void schemaIsCurrent() { test::expectCurrent(kSchemaFile, jsonText(levelSchema())); }

    void samplesAndTheirExportsFitTheSchema() {
        const test::ScratchFolder folder;
        QStringList levels{test::sourcePath("tests/fixtures/every_key.yaml"),
                           test::sourcePath("tests/fixtures/every_key_2.yaml"),
                           test::sourcePath("tests/fixtures/defaults_written_2.yaml"),
                           test::sourcePath("tests/fixtures/defaults_written.yaml")};
        for (QDirIterator files(test::sourcePath("resources"), {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (!test::contentOf(files.next()).contains("mazewright-run:")) levels << files.filePath();
        }
        for (const QString& path : QStringList(levels)) {
            const auto read = openLevel(path);
            levels << folder.filePath(QString::number(levels.size()) + ".json");
            QVERIFY2(read && exportLevel(levels.back(), read->level), qPrintable(path));
            const auto again = openLevel(levels.back());
            QVERIFY2(again && exportLevel(folder.filePath("again.json"), again->level), qPrintable(path));
            QCOMPARE(test::contentOf(folder.filePath("again.json")), test::contentOf(levels.back()));
        }
        const test::Outcome python = test::runPython(kValidate, QStringList{test::sourcePath(kSchemaFile)} + levels);
        QVERIFY2(python.status == 0, qPrintable(python.err));
        QCOMPARE(python.out, QString(levels.size(), '\n'));
    }

    void theSchemaFindsFaults() {
        const test::ScratchFolder folder;
        const QByteArray good = test::contentOf(test::sourcePath("tests/fixtures/every_key.yaml"));
        QStringList arguments{test::sourcePath(kSchemaFile)};
        for (const auto& [from, to] : {std::pair{"mazewright: 1", "mazewright: 3"},
                                       {"hits: 2", "storey: 0"},
                                       {"  cell: 3", "  heights: x"},
                                       {"sprites:", "ramps: []\nsprites:"},
                                       {"  at: [12, -3]\n", ""},
                                       {"[12, -3]", "[12]"},
                                       {"mover: racer", "mover: fly"},
                                       {"hits: 2", "hits: 2.5"},
                                       {"hits: 2", "hist: 2"},
                                       {"bounce: 0.1", "bounce: 2"},
                                       {"loop: true", "loop: 3"},
                                       {"#203040", "#20304"},
                                       {"size: [4, 2]", "size: [4000, 2]"}}) {
            arguments << folder.write(QString::number(arguments.size()), QByteArray(good).replace(from, to));
        }
        const test::Outcome python = test::runPython(kValidate, arguments);
        QCOMPARE(python.out.split('\n', Qt::SkipEmptyParts).size(), arguments.size() - 1);
    }
};

REGISTER_SUITE(GeneratedFilesTest);

}  // namespace mazewright

#include "generated_files_test.moc"
