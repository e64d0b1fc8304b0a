#include <QFile>
#include <QTemporaryDir>

#include "core/yaml/source_text.h"
#include "tests/core/format/yaml_samples.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

struct Complaint {
    std::string text;
    int line;
    int column;
    const char* words;
};

std::string mazeLevel(const std::string& maze) { return "mazewright: 1\nplayer: {at: [1, 1]}\nmaze:\n" + maze; }

void expectDiagnostic(const Diagnostic& found, const Complaint& wanted) {
    const std::string context = found.text() + "\n" + wanted.text.substr(0, 300);
    QVERIFY2(found.message.find(wanted.words) != std::string::npos, context.c_str());
    QVERIFY2(found.line == wanted.line && found.column == wanted.column, context.c_str());
}

void expectRefusals(std::initializer_list<Complaint> complaints) {
    for (const Complaint& complaint : complaints) {
        const Result<ReadLevel> read = readLevelYaml(complaint.text, kLevelFolder);
        expectDiagnostic(read ? Diagnostic{"It was accepted"} : read.error(), complaint);
    }
}

}  // namespace

class LevelReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryPartOfTheExample() {
        const auto [level, source, warnings] = mustRead(kCourtyard);
        QVERIFY(warnings.empty());
        COMPARE_TEXT(level.settings.name, "Courtyard");
        QCOMPARE(level.player.facing, 90.0);
        QCOMPARE(level.settings.weapons.at("gun").speed, 40.0);
        QVERIFY(level.targets->at(0).at == (Vec2{7, 1}));
        QCOMPARE(level.targets->at(0).elevation, 1.5);
        QVERIFY(level.doors->at(0).opensAfter == std::vector<std::string>{"bell"});
        QCOMPARE(level.maze.columns(), 4);
        COMPARE_TEXT(level.maze.marks(Layer::NorthEdge, 1), ".###");
        COMPARE_TEXT(level.maze.marks(Layer::WestEdge, 1), "#.#.#");
        COMPARE_TEXT(level.maze.marks(Layer::Block, 1), "...#");
    }

    void readsTheSameLevelHoweverItIsStored() {
        const std::string plain = kCourtyard;
        const std::string bom = "\xef\xbb\xbf";
        const Level expected = mustRead(plain).level;
        for (const std::string& text :
             {bom + plain, asUtf16(bom + plain, false), asUtf16(bom + plain, true), asUtf16(plain, false),
              replaced(plain, "\n", "\r\n"), replaced(plain, "\n", "\r"), replaced(plain, "\n", "  \n"),
              "%YAML 1.2\n---\n" + plain + "...\n", plain + "---\n# end\n", plain.substr(0, plain.size() - 1),
              replaced(plain, "90", "'90'"), replaced(plain, "40", "4.0e+1"), replaced(plain, "  size: [4, 3]\n", ""),
              replaced(replaced(replaced(plain, "gun", "GUN"), "at:", "At:"), "walk", "Walk"),
              replaced(plain, "{id: bell, at: [7, 1]}", "at:\n    - 7\n    - 1\n    id: !!str bell"),
              replaced(replaced(plain, "facing: 90, m", "<<: &east {facing: 90}, m"), "facing: 90, o", "<<: *east, o"),
              replaced(plain, "[bell]", "bell"), replaced(plain, "mazewright: 1\n", "") + "mazewright: 1\n"}) {
            const ReadLevel read = mustRead(text);
            QVERIFY2(read.level == expected && read.warnings.empty(), text.c_str());
            QVERIFY2(rewritten(read.level, read) == text, text.c_str());
        }
    }

    void readsColoursInEveryForm() {
        for (const auto& [written, rgb] :
             std::initializer_list<std::pair<std::string, unsigned>>{{"'#C0FFEE'", 0xc0ffee},
                                                                     {"\"#f80\"", 0xff8800},
                                                                     {"Navy", 0x000080},
                                                                     {"[255, 128, 0]", 0xff8000},
                                                                     {"[1, 0.2, 0]", 0xff3300}}) {
            QCOMPARE(mustRead(smallLevel("materials: {moss: {color: " + written + "}}"))
                         .level.settings.materials.at("moss")
                         .color.rgb,
                     rgb);
        }
    }

    void startsWeaponsFromTheirTunedBase() {
        const Weapons weapons =
            mustRead(smallLevel("weapons:\n  a: {base: Slow, drag: 3}\n  slow: {base: ball, speed: 2}\n"
                                "  Ball: {bounce: 0.9}\n  b:\n  gun: {ammo: 6}\n"))
                .level.settings.weapons;
        COMPARE_TEXT(weapons.at("a").base, "slow");
        QCOMPARE(weapons.at("a").speed, 2.0);
        QCOMPARE(weapons.at("a").bounce, 0.9);
        QCOMPARE(weapons.at("a").radius, 0.12);
        QCOMPARE(weapons.at("b").ammo.value_or(0), 6);
    }

    void mergesMapsInTheOrderOfYaml() {
        const Level level =
            mustRead(smallLevel("custom: [&a {radius: 2, hits: 2}, &b {<<: *a, hits: 3, points: 7}]\n"
                                "targets: [{<<: [*b, {points: 9, elevation: 4}], at: [0, 0], Radius: 5}]"))
                .level;
        const Target& target = level.targets->at(0);
        QVERIFY(target.radius == 5 && target.hits == 3 && target.points == 7 && target.elevation == 4);
    }

    void keepsCustomDataAsTyped() {
        const Level level =
            mustRead(
                smallLevel("custom:\n  Zip: 012\n  v: 1.10\n  s: '12'\n  n:\n  null: ~\n  l: a, b\n  e: \"\\_\"\n"))
                .level;
        const std::string line =
            "{Zip: 012, v: 1.10, s: \"12\", \"n\": null, \"null\": ~, l: \"a, b\", e: \"\\u00a0\"}";
        COMPARE_TEXT(customText(*level.settings.custom), line);
        QVERIFY(parseCustom(line).value() == *level.settings.custom);
        QVERIFY(parseCustom(" ").value() == CustomData{});
        QVERIFY(!parseCustom("{a: 1"));
    }

    void resolvesImagesAndNames() {
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("moss.png")).open(QIODevice::WriteOnly));
        const ReadLevel read =
            mustRead(smallLevel("materials:\n  Moss: {texture: .\\moss.png}\n  BRICK: {texture: Stone}\n"
                                "boxes: [{at: [0, 0], material: moss, roof: Wood}]"),
                     folder.path().toStdString());
        QVERIFY(read.warnings.empty());
        QVERIFY(read.level.settings.materials.at("Moss").texture == folder.filePath("moss.png").toStdString());
        QVERIFY(read.level.settings.materials.at("brick").texture == "stone");
        QVERIFY(read.level.boxes->at(0).material == "Moss" && read.level.boxes->at(0).roof == "wood");
    }

    void warnsAndGoesOn() {
        for (const Complaint& complaint : std::initializer_list<Complaint>{
                 {smallLevel("targets: [{at: [0, 0], raduis: 2}]"), 4, 24,
                  "unknown key 'raduis' in the target has no effect; the nearest known key is 'radius'"},
                 {smallLevel("enviroment: {}"), 4, 1, "nearest known key is 'environment'"},
                 {smallLevel("cameras: {third_person: {}}"), 4, 11, "nearest known key is 'third-person'"},
                 {smallLevel("environment: {floor: gras}"), 4, 22, "unknown material 'gras'; did you mean 'grass'?"},
                 {smallLevel("sprites: [{at: [0, 0], sheet: tree}]"), 4, 31, "unknown sheet 'tree'"},
                 {smallLevel("sheets: {tree: {image: tree.png}}"), 4, 24, "the image 'tree.png' is missing"},
                 {smallLevel("boxes: [{at: [0, 0], size: [1,5, 2]}]"), 4, 28, "decimal comma"}}) {
            const Warnings warnings = mustRead(complaint.text).warnings;
            QCOMPARE(warnings.size(), 1U);
            expectDiagnostic(warnings.front(), complaint);
        }
        const Warnings many = mustRead(smallLevel("exits:\n" + repeated("- {at: [0, 0], x: 1}\n", 130))).warnings;
        COMPARE_TEXT(many.back().message, "30 more warnings are not shown");
    }

    void refusesWhatIsNotALevel() {
        expectRefusals({{"", 0, 0, "the file is empty"},
                        {"# only a comment\n", 0, 0, "the file is empty"},
                        {std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), 0, 0, "binary file"},
                        {smallLevel("name: Caf\xe9\n"), 4, 10, "save the file as UTF-8"},
                        {"Dear diary", 1, 1, "this is not a level"},
                        {"mazewright-run: 1\nsteps: []", 1, 1, "this is a run, not a level"},
                        {"player: 7\nmazewright: 3\n", 2, 13, "format version 3"},
                        {"mazewright: 1\nmaze: {size: [1, 1]}", 1, 1, "the level needs 'player'"},
                        {"mazewright: 1\nplayer: {at: [1, 1]}", 1, 1, "the level needs 'maze'"}});
    }

    void explainsSlipsInTheYaml() {
        expectRefusals(
            {{smallLevel("physics:\n\tgravity: 1\n"), 5, 1, "a tab is used as indentation"},
             {smallLevel("physics:\n  gravity: 1\n\ttick_rate: 30\n"), 6, 1, "a tab is used as indentation"},
             {smallLevel("exits:\n\t- {at: [1, 1]}\n"), 5, 1, "a tab is used as indentation"},
             {mazeLevel("  blocks: |\n\t..\n"), 5, 1, "a tab is used as indentation"},
             {smallLevel("physics:\n\xc2\xa0\xc2\xa0gravity: 1\n"), 5, 1, "no-break space"},
             {smallLevel("<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> other\n"), 4, 1, "merge-conflict marker"},
             {smallLevel("name: a\nname: b\n"), 5, 1, "duplicate key 'name', first on line 4"},
             {smallLevel("name: a\nNAME: b\n"), 5, 1, "duplicate key 'NAME', first on line 4"},
             {smallLevel("name: \"open\nphysics: {}\n"), 4, 7, "quote is not closed"},
             {smallLevel("name: \"open\nenvironment: {sky: \"day\"}\n"), 4, 7, "quote is not closed"},
             {smallLevel("exits:\n  - {at: [1, 1]\n  - {at: [2, 2]}\n"), 5, 5, "bracket is not closed"},
             {smallLevel("name: Level 1: Start\n"), 4, 14, "put text that holds ': ' in quotes"},
             {smallLevel("physics: {gravity:3}\n"), 4, 11, "a space is missing after the colon"},
             {smallLevel("name: *gone\n"), 4, 7, "no anchor above it"},
             {smallLevel("custom: &loop [*loop]\n"), 4, 16, "stands inside the value"},
             {smallLevel("---\nname: two\n"), 5, 1, "second YAML document"},
             {"```yaml\n" + smallLevel("```"), 1, 1, "Markdown code fence"},
             {smallLevel("name:\xc2\xa0x\nphysics: {}\n"), 4, 6, "no-break space follows"},
             {"mazewright:\xc2\xa0"
              "1 # the format\nname: a\n",
              1, 12, "no-break space follows"},
             {",", 1, 1, "not part of the YAML"}});
    }

    void explainsBadValues() {
        expectRefusals(
            {{smallLevel("physics:\n  gravity: 9,81\n"), 5, 12, "decimal comma; write it with a point, as 9.81"},
             {smallLevel("physics: {gravity: 9,81}"), 4, 21, "decimal comma"},
             {smallLevel("exits: [{at: [1,5, 2,5]}]"), 4, 14, "decimal comma"},
             {smallLevel("physics: {gravity: .nan}"), 4, 20, "must be a finite number, not '.nan'"},
             {smallLevel("physics: {tick_rate: 0}"), 4, 22, "'tick_rate' must be from 1 to 1000, not '0'"},
             {smallLevel("physics: {tick_rate: 2.5}"), 4, 22, "must be a whole number"},
             {smallLevel("exits: [{id: größe, at: x}]"), 4, 25, "2 numbers in brackets, [x, z]"},
             {smallLevel("exits: [{id: a}]"), 4, 9, "the exit needs 'at'"},
             {smallLevel("exits: {at: [1, 1]}"), 4, 8, "must be a list"},
             {smallLevel("environment:\n  fog_color: #c0ffee\n"), 5, 14, "an unquoted # starts a YAML comment"},
             {smallLevel("environment: {fog: [9, 3]}"), 4, 20, "end above its start"},
             {smallLevel("targets: [{id: a, at: [0, 0]}]\nexits: [{id: a, at: [0, 0]}]"), 5, 14,
              "duplicate id 'a', first on line 4"},
             {replaced(kCourtyard, "[bell]", "[Bell]"), 11, 54, "unknown target id 'Bell'; did you mean 'bell'?"},
             {replaced(kCourtyard, "weapon: gun", "weapon: arow"), 3, 77,
              "unknown weapon 'arow'; did you mean 'arrow'?"},
             {replaced(kCourtyard, "walk", "fly"), 3, 41, "one of walk, car, racer, drift, not 'fly'"},
             {smallLevel("weapons: {a: {base: b}, b: {base: a}}"), 4, 21, "lead back to itself"},
             {smallLevel("weapons: {gun: {base: ball}}"), 4, 23, "cannot take another base"}});
    }

    void explainsBadPictures() {
        expectRefusals(
            {{mazeLevel("  walls: |\n    +-+\n    * |\n    +-+\n"), 6, 5, "'*' cannot stand in 'walls'"},
             {mazeLevel("  walls: |\n    +-+\n    │ │\n    +-+\n"), 6, 5, "'│' cannot stand in 'walls'"},
             {mazeLevel("  walls: |\n    +-+\n    |||\n    +-+\n"), 6, 6, "stands inside a cell"},
             {mazeLevel("  walls: |\n    +-+\n    |  |\n    +-+\n"), 6, 8, "has 4 characters"},
             {mazeLevel("  walls: >\n    +-+\n    | |\n    +-+\n"), 4, 10, "write 'walls: |'"},
             {mazeLevel("  legend: {H: {}}\n  blocks: |\n    H.\n    .h\n"), 7, 6, "'h' is not in the maze's 'legend'"},
             {mazeLevel("  blocks: |\n    ...\n    ..\n"), 6, 7, "has 2 characters"},
             {mazeLevel("  size: [2, 1]\n  walls: |\n    +-+\n    | |\n    +-+\n"), 6, 8,
              "the 2 columns of 'size' need 5"},
             {mazeLevel("  size: [1, 2]\n  walls: |\n    +-+\n    | |\n    +-+\n"), 5, 10, "cut off"},
             {mazeLevel("  size: [1, 2]\n  walls: |\n"), 5, 10, "cut off"},
             {mazeLevel("  legend: {'*': {}}\n"), 4, 12, "cannot be a key of the legend"},
             {mazeLevel("  cell: 3\n"), 4, 3, "the maze has no size"}});
    }

    void refusesWhatIsOverALimit() {
        // Each line holds ten of the one before, so the eighth alias of `f` brings the count past a million.
        std::string laughs = "custom:\n  a: &a [x, x, x, x, x, x, x, x, x, x]\n";
        for (const char name : std::string("bcdefg")) {
            laughs += replaced(replaced("  N: &N [" + repeated("*P, ", 9) + "*P]\n", "N", {name}), "P",
                               {static_cast<char>(name - 1)});
        }
        const std::string bigText = "custom:\n- &a " + std::string(1U << 20U, 'x') + "\n" + repeated("- *a\n", 70);
        expectRefusals(
            {{std::string(kMaxFileBytes + 1, ' '), 0, 0, "the limit is 64 MiB"},
             {mazeLevel("  size: [2049, 1]\n"), 4, 9, "2049 x 1 cells; the limit is 2048 x 2048"},
             {mazeLevel("  blocks: |\n" + repeated("    .\n", 2049)), 4, 11, "1 x 2049 cells"},
             {smallLevel("exits:\n" + repeated("- x\n", 100'001)), 100'005, 3, "the limit is 100,000"},
             {smallLevel("custom: " + repeated("[", 32) + repeated("]", 32)), 4, 40, "the limit is 32 levels"},
             {smallLevel("custom: " + std::string(8'000'000, '[')), 4, 40, "the limit is 32 levels"},
             {smallLevel("custom:\n- &a " + repeated("[", 30) + repeated("]", 30) + "\n- [*a]"), 6, 4, "32 levels"},
             {smallLevel(laughs), 10, 38, "the limit is 1,000,000"},
             {smallLevel(bigText), 70, 3, "aliases make too much text"}});
    }

    void countsBeforeItParses() {
        // The bracket that is never closed would be the parser's first complaint.
        const std::string half = repeated("{at: [1, 1], id: \"a, b\"}, ", 50'000);
        expectRefusals(
            {{"{\"exits\": [" + half + "],\n\"Boxes\": [" + half + "\n{", 3, 1, "the limit is 100,000"},
             {"name: [}\ndoors:\n" + repeated("  - at:\n    - 1\n    - 1\n", 100'001), 300'003, 5, "100,000"},
             {"custom: [" + repeated("*a,", 1'000'000) + "\n*a", 2, 1, "the limit is 1,000,000"}});
    }

    void measuresLargeFilesBeforeItParses() {
        const std::string filler = "name: [}\ncustom:\n" + repeated("- a: [1]\n  &b b:\n  - 2\n", 20'000);
        const std::string walls = repeated("    " + repeated("+-", 2049) + "+\n    |\n", 100) + "    +\n\n";
        expectRefusals({{filler + repeated("- ", 32) + "x", 60'003, 63, "the limit is 32 levels"},
                        {filler + "- a: " + repeated("[", 30), 60'003, 35, "the limit is 32 levels"},
                        {"name: [}\nMaze:\n  walls: |\n" + walls, 3, 10, "2049 x 100 cells; the limit is 2048"},
                        {"{\"maze\": {\"blocks\": \"" + repeated(repeated(".", 200) + "\\n", 2049) + '"', 1, 21,
                         "200 x 2049 cells; the limit is 2048"}});
    }

    void takesLargeFilesJustWithinALimit() {
        const std::string filler = "custom:\n" + repeated("- a: [1]\n  &b b:\n  - 2\n", 20'000);
        QVERIFY(readLevelYaml(smallLevel(filler + "- a: 1\n  &c c: " + repeated("[", 29) + repeated("]", 29)),
                              kLevelFolder));
        const std::string wide = repeated("    " + repeated(".", 2048) + "  \n", 200);
        QCOMPARE(mustRead(mazeLevel("  blocks: | # wide\n\n" + wide + repeated("\n", 2000))).level.maze.columns(),
                 2048);
        QVERIFY(readLevelYaml(smallLevel("custom:\n  blocks: |\n" + repeated("    .\n", 60'000)), kLevelFolder));
        const std::string escaped = repeated(repeated("\\u002e", 400) + "\\n", 200);
        QCOMPARE(mustRead(mazeLevel("  blocks: \"" + escaped + '"')).level.maze.columns(), 400);
    }

    void countsNothingInTextAndOtherLists() {
        const std::string lines = repeated("    - *a *a *a *a *a *a *a *a *a *a [x, y]\n", 100'001);
        QVERIFY(readLevelYaml(smallLevel("exits:\n- at: [1, 1]\n  custom: |\n" + lines), kLevelFolder));
        QVERIFY(readLevelYaml(smallLevel("name: 'x\n  exits:\n" + lines + "  '"), kLevelFolder));
        QVERIFY(readLevelYaml(smallLevel("custom:\n  exits:\n" + repeated("  - 1\n", 100'001)), kLevelFolder));
    }

    void takesWhatIsJustWithinALimit() {
        QCOMPARE(mustRead(mazeLevel("  size: [2048, 2048]\n")).level.maze.rows(), 2048);
        QVERIFY(readLevelYaml(smallLevel("custom: " + repeated("[", 31) + repeated("]", 31)), kLevelFolder));
        QCOMPARE(mustRead(smallLevel("name: '" + repeated("[", 5000) + "'")).level.settings.name.size(), 5000U);
        QCOMPARE(mustRead(smallLevel("exits:\n- &a {at: [1, 1]}\n" + repeated("- *a\n", 99'999))).level.exits->size(),
                 kMaxEntities);
    }
};

REGISTER_SUITE(LevelReaderTest);

}  // namespace mazewright::test

#include "level_reader_test.moc"
