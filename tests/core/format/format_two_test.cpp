#include "core/edit/floors.h"
#include "core/edit/storeys.h"
#include "core/format/run_yaml.h"
#include "tests/core/format/yaml_samples.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class FormatTwoTest : public QObject {
    Q_OBJECT

    static Level edited(Level level, const Patch& patch) {
        applyPatch(level, patch);
        return level;
    }

private slots:
    void defaultsStayAsStated() {
        const ReadLevel pinned = mustRead(fixture("defaults_written_2.yaml"));
        const ReadLevel bare = mustRead(
            "mazewright: 2\nplayer: {at: [1, 1]}\ntargets: [{at: [1, 1]}]\nexits: [{at: [1, 1]}]\ndoors: [{at: [1, "
            "1]}]\n"
            "boxes: [{at: [1, 1]}]\nramps: [{at: [1, 1]}]\nsprites: [{at: [1, 1]}]\nmaze: {size: [2, 1], legend: {W: "
            "{}}}\nstoreys: "
            "[{}]\nkeys: [{at: [1, 1]}]\npickups: [{at: [1, 1]}]\nswitches: [{at: [1, 1]}]\ntriggers: [{at: [1, "
            "1]}]\nteleporters: [{at: [1, 1]}]\nlights: [{at: [1, 1]}]\nprops: [{at: [1, 1]}]\n"
            "objects: [{at: [1, 1]}]\ngroups: [{at: [1, 1]}]\nmaterials: {plain: {}}\nmodels: {cask: {file: "
            "barrel}}\ntypes: {thing: {}}");
        QVERIFY(pinned.warnings.empty() && pinned.level == bare.level);
        QCOMPARE(bare.level.maze.elevationOf(1), 3.25);
    }

    void everyKeyMeansWhatItSays() {
        const std::string text = fixture("every_key_2.yaml");
        const ReadLevel read = mustRead(text);
        const Maze& maze = read.level.maze;
        QVERIFY(read.warnings.empty());
        std::vector<std::optional<double>> floors;
        forEachCell(allCellsOf(maze), [&](Cell cell) { floors.push_back(floorHeight(maze, cell)); });
        QVERIFY((floors == std::vector<std::optional<double>>{0, 0.5, 5, std::nullopt, -0.5, -13}));
        QCOMPARE(positionOf(maze, read.level.player).y, 8.5);
        QCOMPARE(solidOf(maze, read.level.boxes->front()).bottom, 8.5);
        QCOMPARE(solidOf(maze, floorOf({0, 0, 1})).bottom, 7.6);
        COMPARE_TEXT(rewritten(read.level, read), text);
        QVERIFY(mustRead(writeLevelYaml(read.level, kLevelFolder)).level == read.level);
    }

    void aLevelIsVersionTwoOnlyWhileItNeedsToBe() {
        const std::string text = "mazewright: 1  # Mine.\nplayer: {at: [1, 1]}\nmaze:\n  size: [2, 1]\n";
        const ReadLevel flat = mustRead(text);
        const std::string raised = rewritten(edited(flat.level, raiseFloors(flat.level, {{1, 0}}, 3)), flat);
        COMPARE_TEXT(raised,
                     "mazewright: 2  # Mine.\nplayer: {at: [1, 1], step: 0.4, jump: 1}\nmaze:\n  size: [2, 1]\n  "
                     "heights: |\n    .3\n");
        const std::string lowered = rewritten(flat.level, mustRead(raised));
        QVERIFY2(lowered.starts_with("mazewright: 1  # Mine.") && mustRead(lowered).warnings.empty(), lowered.c_str());
    }

    void versionOneKeepsNewKeysAsItsOwn() {
        const std::string text = "mazewright: 1\nplayer: {at: [1, 1], jump: high}\nmaze: {size: [2, 1]}\nstoreys: 3\n";
        const ReadLevel read = mustRead(text);
        QCOMPARE(read.warnings.size(), 2U);
        QVERIFY(read.warnings.front().message.find("needs version 2") != std::string::npos);
        QVERIFY(read.level.player.jump == 0 && read.level.maze.isFlat());
        COMPARE_TEXT(rewritten(read.level, read), text);

        // Moving on would give them a meaning, so the save has to ask.
        const Level taller = edited(read.level, addStorey(read.level, 0).value());
        const FileContent saved = rewriteLevelYaml(taller, kLevelFolder, read.source.get());
        QCOMPARE(saved.losses.size(), 2U);
        QVERIFY(saved.bytes.find("own_jump: high") != std::string::npos &&
                saved.bytes.find("own_storeys: 3") != std::string::npos);
        QVERIFY(mustRead(saved.bytes).level == taller);
    }

    void anAttackNeedsNoWeaponAndKeepsItsText() {
        const std::string head =
            "mazewright: 2\nplayer: {at: [1, 1], health: 9}\nmaze: {size: [2, 1]}\ntargets:\n  - {at: [3, 1]";
        const auto armed = [](const ReadLevel& read, const Attack& attack) {
            Level level = read.level;
            level.targets.edit().front().attack = attack;
            return level;
        };
        const std::vector<std::pair<std::string, Attack>> forms{{"}\n", {}},
                                                                {", attack: {}}\n", {"gun"}},
                                                                {", attack: {range: 5}}\n", {"gun", 5}},
                                                                {", attack: {weapon: none}}\n", {}},
                                                                {", attack: ~}\n", {}},
                                                                {", attack: none}\n", {}},
                                                                {", attack: {weapon: none, delay: 2}}\n", {{}, 20, 2}},
                                                                {", Attack: {weapon: Ball}}\n", {"ball"}}};
        for (const auto& [tail, attack] : forms) {
            const ReadLevel read = mustRead(head + tail);
            QVERIFY2(read.warnings.empty() && read.level.targets->front().attack == attack, tail.c_str());
            COMPARE_TEXT(rewritten(read.level, read), head + tail);
            for (const auto& other : forms) {
                const Level level = armed(read, other.second);
                const FileContent saved = rewriteLevelYaml(level, kLevelFolder, read.source.get());
                QVERIFY2(saved.losses.empty() && mustRead(saved.bytes).level == level, saved.bytes.c_str());
            }
        }
    }

    void versionOneKeepsItsOwnMaps() {
        const std::string text =
            "mazewright: 1\nplayer: {at: [1, 1]}\nrace: elves\nmaze: {size: [2, 1]}\n"
            "targets: [{at: [3, 1], attack: {range: far}}]\n";
        const ReadLevel read = mustRead(text);
        QVERIFY(read.warnings.size() == 2 && !read.level.targets->front().isEnemy());
        COMPARE_TEXT(rewritten(read.level, read), text);

        Level level = read.level;
        level.player.health = 50;
        level.targets.edit().push_back(level.targets->front());
        level.targets.edit().back().serial = newSerial();
        const FileContent saved = rewriteLevelYaml(level, kLevelFolder, read.source.get());
        QCOMPARE(saved.losses.size(), 2U);
        QCOMPARE(QByteArray(saved.bytes.c_str()).count("own_attack: {range: far}"), 2);
        QVERIFY(saved.bytes.find("own_race: elves") != std::string::npos && mustRead(saved.bytes).level == level);
    }

    void aStoreyKeepsItsCommentsWhenAnotherGoes() {
        const ReadLevel read = mustRead(
            "mazewright: 2\nplayer: {at: [1, 1]}\nmaze: {size: [2, 1]}\nstoreys:\n"
            "  - heights: _.  # Attic\n  - heights: ._  # Roof\n");
        const std::string text = rewritten(edited(read.level, removeStorey(read.level, 1).value()), read);
        QVERIFY2(text.ends_with("storeys:\n  - heights: ._  # Roof\n"), text.c_str());
    }

    void explainsBadValues() {
        for (const auto& [text, expected] : std::initializer_list<std::pair<std::string, std::string>>{
                 {"maze:\n  heights: |\n    .1\n    .?", "6:6: '?' cannot stand in 'heights'"},
                 {"maze:\n  size: [2, 2]\n  heights: |\n    .1\n    .", "7:"},
                 {"maze: {size: [2, 1]}\nstoreys:\n  - heights: |\n      ...", "6:"},
                 {"maze: {size: [2, 1], rise: 0}", "3:28: 'rise' must be"},
                 {"maze: {size: [2, 1]}\nrace: {checkpoints: [a]}\nkeys: [{id: a, at: [1, 1]}]",
                  "4:22: 'race.checkpoints' needs the id of a trigger"},
                 {"maze: {size: [2, 1]}\nstoreys: 2", "4:10: 'storeys' must be a list"},
                 {"maze: {size: [2, 1]}\nexits: [{at: [1, 1], storey: 1}]", "4:30: there is no storey 1"},
                 {"maze: {size: [2, 1]}\nexits: [{at: [1, 1], storey: 0.5}]", "4:30: 'storey' must be"},
                 {"maze: {size: [2, 1]}\nstoreys:\n" + repeated("  - {}\n", 32), "36:5: the level has 33 storeys"}}) {
            const auto read = readLevelYaml("mazewright: 2\nplayer: {at: [1, 1]}\n" + text, kLevelFolder);
            QVERIFY2(!read, text.c_str());
            QVERIFY2(read.error().text().find(expected) != std::string::npos, read.error().text().c_str());
        }
    }

    void aRunIsVersionTwoOnlyIfItJumpsOrStartsHigh() {
        const Level level = mustRead(fixture("every_key_2.yaml")).level;
        Run plain;
        plain.record({.held = {Button::Forward}});
        Run jumping = plain;
        jumping.record({.held = {Button::Jump}});
        Run high = plain;
        high.start = Start{{1, 1}, 90, 1, 0.5};
        for (const auto& [run, version] : {std::pair{plain, '1'}, {jumping, '2'}, {high, '2'}}) {
            Warnings warnings;
            QVERIFY(writeRunYaml(run).starts_with(std::string("mazewright-run: ") + version));
            QVERIFY(readRunYaml(writeRunYaml(run), level, warnings).value() == run && warnings.empty());
        }
    }
};

REGISTER_SUITE(FormatTwoTest);

}  // namespace mazewright::test

#include "format_two_test.moc"
