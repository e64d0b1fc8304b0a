#include <locale>

#include <fmt/format.h>

#include "core/format/data_tree.h"
#include "core/format/run_yaml.h"
#include "core/format/sections.h"
#include "core/sim/replay.h"
#include "tests/core/format/yaml_samples.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// The records that a file has in one section.
std::vector<DataTree> recordsIn(DataTree file, const Section& section) {
    const DataTree& found = section.path.empty() ? file : branch(file, section.path);
    return section.shape == Section::Shape::One ? std::vector{found} : found.items;
}

/// As a number or a word is spelled, with or without quotes. Empty if the record leaves the key out.
std::string spellingIn(DataTree record, const Field& field) {
    const DataTree& value = branch(record, field.key);
    return value == DataTree{DataTree::Form::Map} ? "" : "=" + replaced(customText(value), "\"", "");
}

struct CommaPoint : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }     // NOLINT(readability-identifier-naming)
    char do_thousands_sep() const override { return '.'; }     // NOLINT(readability-identifier-naming)
    std::string do_grouping() const override { return "\3"; }  // NOLINT(readability-identifier-naming)
};

}  // namespace

/// What a released format promises. A new field needs a key in its version's every_key and defaults_written files.
class FormatOneTest : public QObject {
    Q_OBJECT

    static void checkCoverage(int version, const std::string& defaultsFile, const std::string& everyKeyFile) {
        const DataTree defaults = parseCustom(fixture(defaultsFile)).value();
        const DataTree everyKey = parseCustom(fixture(everyKeyFile)).value();
        for (const Section& section : levelSections()) {
            for (const Field& field : section.defaults.fields()) {
                if (std::max(field.version, section.version) != version) continue;
                const std::string key = section.path + ": " + std::string(field.key);
                const std::vector<DataTree> pins = recordsIn(defaults, section);
                const auto isPinned = [&](const DataTree& record) { return !spellingIn(record, field).empty(); };
                QVERIFY2(!pins.empty() && (field.type == FieldType::Custom || std::ranges::all_of(pins, isPinned)),
                         fmt::format("{} lacks {}", defaultsFile, key).c_str());
                const auto isUsed = [&](const DataTree& record) {
                    return isPinned(record) &&
                           (field.isRequired || spellingIn(record, field) != spellingIn(pins.front(), field));
                };
                QVERIFY2(std::ranges::any_of(recordsIn(everyKey, section), isUsed),
                         fmt::format("{} needs another value for {}", everyKeyFile, key).c_str());
            }
        }
    }

private slots:
    void defaultsStayAsReleased() {
        const ReadLevel pinned = mustRead(fixture("defaults_written.yaml"));
        QVERIFY(pinned.warnings.empty());
        COMPARE_TEXT(writeLevelYaml(pinned.level, kLevelFolder),
                     writeLevelYaml(mustRead(fixture("defaults_left_out.yaml")).level, kLevelFolder));
    }

    void fixturesCoverEveryField() {
        for (int version = 1; version <= kLevelFormatVersion; ++version) {
            const std::string ending = version == 1 ? ".yaml" : "_" + std::to_string(version) + ".yaml";
            checkCoverage(version, "defaults_written" + ending, "every_key" + ending);
        }
    }

    void builtInNamesStay() {
        std::string text = "sprites: [{at: [0, 0], sheet: dish}]\nboxes:\n";
        for (const char* name : {"asphalt", "brick", "concrete", "facade", "grass", "hedge", "metal", "plaster", "roof",
                                 "sand", "stone", "tiles", "water", "wood"}) {
            text += std::string("- {at: [0, 0], material: ") + name + "}\n";
        }
        for (const std::string sky : {"day", "dusk", "overcast", "night", "none"}) {
            QVERIFY(mustRead(smallLevel(text).append("environment: {sky: ").append(sky).append("}")).warnings.empty());
        }
    }

    void theRunOfEveryKeyWins() {
        auto [level, source, warnings] = mustRead(fixture("every_key.yaml"));
        const Result<Run> run = readRunYaml(fixture("every_key.run.yaml"), level, warnings);
        QVERIFY(run && warnings.empty());
        const State end = playRun(CollisionWorld(level), *run);
        QCOMPARE(end.score, 250);
        // The racer sets off after 22 ticks and gains 0.1 m/s in each: 0.42 m in the 20 to its top speed. The other
        // 7.08 m to the exit's rim take 177 ticks of 0.04 m.
        VERIFY_NEAR(static_cast<double>(end.wonAt.value_or(0)), 22 + 20 + 177, 1);
        QVERIFY(readRunYaml(writeRunYaml(*run), level, warnings).value() == *run);
    }

    void explainsBadRuns() {
        const Level level = mustRead(kCourtyard).level;
        for (const auto& [text, expected] : std::initializer_list<std::pair<std::string, std::string>>{
                 {"tick_rate: 30\nsteps: []", "2:12: the run has a tick rate of 30, but the level has 60"},
                 {"steps: [{hold: [fly]}]", "2:17: 'hold' must be one of forward"},
                 {"steps: [{hold: [jump]}]", "2:17: 'jump' needs version 2"},
                 {"steps: [{ticks: 0}]", "2:17: 'ticks' must be from 1"},
                 {"steps: [{aim: [0, 91]}]", "2:19: the pitch must be from -90 to 90"},
                 {"steps: [{weapon: ball}]", "2:18: the player carries gun, not 'ball'"},
                 {"start: {facing: 1}\nsteps: []", "2:8: 'start' needs 'at'"},
                 {"", "1:1: the run needs 'steps'"}}) {
            Warnings warnings;
            const Result<Run> run = readRunYaml("mazewright-run: 1\n" + text, level, warnings);
            QVERIFY(!run);
            QVERIFY2(run.error().text().find(expected) != std::string::npos, run.error().text().c_str());
        }
    }

    void numbersIgnoreTheLocale() {
        const std::string text = replaced(kCourtyard, "speed: 40", "speed: 1234.125");
        const std::locale before = std::locale::global(std::locale(std::locale::classic(), new CommaPoint));
        const Level level = mustRead(text).level;
        const std::string again = writeLevelYaml(level, kLevelFolder);
        std::locale::global(before);
        QCOMPARE(level.settings.weapons.at("gun").speed, 1234.125);
        QVERIFY(again.find("{speed: 1234.125}") != std::string::npos);
    }

    void noticesANewFileThatIsCutOff() {
        const Level level = mustRead(fixture("every_key.yaml")).level;
        const std::string text = writeLevelYaml(level, kLevelFolder);
        const std::size_t maze = text.find("\nmaze:");
        // Only a cut between two of the maze's keys leaves a whole file, since each of them may be left out.
        for (std::size_t size = 0; size + 1 < text.size(); ++size) {
            const bool isInPicture =
                size > text.find("blocks: |") + 8 || (size > text.find("walls: |") + 7 && size < text.rfind("+\n") - 7);
            if (size <= maze + 19 || isInPicture) {
                QVERIFY2(!readLevelYaml(text.substr(0, size), kLevelFolder), text.substr(0, size).c_str());
            }
        }
    }
};

REGISTER_SUITE(FormatOneTest);

}  // namespace mazewright::test

#include "format_one_test.moc"
