#include "tests/core/format/yaml_samples.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

template <class Edit>
std::string edited(const std::string& text, Edit edit) {
    ReadLevel read = mustRead(text);
    edit(read.level);
    return rewritten(read.level, read);
}

void addExit(Level& level) { level.exits.edit().emplace_back().at = {9, 9}; }
void addBlock(Level& level) { level.maze.set({Layer::Block, 0, 0}, kPlain); }
void dropFirstExit(Level& level) { level.exits.edit().erase(level.exits.edit().begin()); }
void reverseExits(Level& level) { std::ranges::reverse(level.exits.edit()); }
void widenFirstExit(Level& level) { level.exits.edit().front().radius = 2; }

}  // namespace

class LevelWriterTest : public QObject {
    Q_OBJECT

private slots:
    void writesANewFile() {
        Level level = emptyLevel(2, 1);
        level.settings.name = "no";
        level.settings.weapons["gun"].speed = 0.1;
        level.settings.weapons["twin"] = level.settings.weapons["gun"];
        level.settings.materials["1:30"] = {{0xc0ffee}, "/levels/art/moss.png", 1e-5 + 1};
        level.maze.legend['Y'].height = 0;
        level.maze.set({Layer::Block, 0, 0}, 'Y');
        Target& target = level.targets.edit().emplace_back();
        target.id = "012";
        target.at = {1e-5, -0.0};
        target.patrol.path = {{1, 2}};
        COMPARE_TEXT(writeLevelYaml(level, kLevelFolder), R"(mazewright: 1
name: "no"
player: {at: [3, 1]}
weapons:
  gun: {speed: 0.1}
  twin: {}
materials:
  "1:30": {color: "#c0ffee", texture: ../art/moss.png, scale: 1.00001}
targets:
  - {id: "012", at: [0.00001, 0], patrol: {path: [[1, 2]]}}
maze:
  size: [2, 1]
  legend:
    "Y": {height: 0}
  walls: |
    +-+-+
    |   |
    +-+-+
  blocks: |
    Y.
)");
    }

    void changesOnlyTheEditedValue() {
        const std::string text = kCourtyard;
        COMPARE_TEXT(edited(text, [](Level& level) { level.settings.weapons["gun"].speed = 45; }),
                     replaced(text, "40", "45"));
        COMPARE_TEXT(edited(text, [](Level& level) { level.settings.name = "Yard"; }),
                     replaced(text, "Courtyard", "Yard"));
        COMPARE_TEXT(edited(text, widenFirstExit), replaced(text, "[7, 5]", "[7, 5], radius: 2"));
        COMPARE_TEXT(edited(text, [](Level& level) { level.exits.edit()[0].id = ""; }),
                     replaced(text, "id: out, ", ""));
        const std::string odd = replaced(text, "[7, 5]", "[ 7.00 ,'5' ], Colour: red");
        COMPARE_TEXT(edited(odd, [](Level& level) { level.exits.edit()[0].at.z = 6; }), replaced(odd, "'5'", "6"));
        COMPARE_TEXT(edited(text, [](Level& level) { level.settings.physics.gravity = 1; }),
                     replaced(text, "weapons:", "physics: {gravity: 1}\nweapons:"));
    }

    void changesOneLineForOneWall() {
        const auto addWall = [](Level& level) { level.maze.set({Layer::NorthEdge, 1, 2}, kPlain); };
        const std::string before = kCourtyard;
        const std::string after = replaced(before, "+-+ + +-+", "+-+-+ +-+");
        const std::string bom = "\xef\xbb\xbf";
        COMPARE_TEXT(edited(before, addWall), after);
        for (const auto& [from, to] : {std::pair{"\n", "\r\n"},
                                       {"\n", "\r"},
                                       {"+\n", "+\r\n"},
                                       {"\n", " \n"},
                                       {"\n    ", "\n        "},
                                       {": |", ": |2- # plan"}}) {
            COMPARE_TEXT(edited(replaced(before, from, to), addWall), replaced(after, from, to));
        }
        QVERIFY(edited(asUtf16(bom + before, true), addWall) == asUtf16(bom + after, true));
    }

    void keepsALineThatBecomesEmptyAmongMixedLineEnds() {
        for (const char* above : {"\n", "\r\n", "\r"}) {
            for (const char* own : {"\n", "\r\n", "\r"}) {
                ReadLevel read =
                    mustRead(std::string("mazewright: 1\nplayer: {at: [1, 1]}\nmaze:\n  size: [2, 2]\n") +
                             "  walls: |\n    +-+-+" + above + "      |" + own + "    + + +\n    |   |\n    +-+-+\n");
                read.level.maze.set({Layer::WestEdge, 1, 0}, kOpen);
                QVERIFY(mustRead(rewritten(read.level, read)).level == read.level);
            }
        }
    }

    void resizesAndAddsPictures() {
        const std::string start = "mazewright: 1\nplayer: {at: [1, 1]}\nmaze:\n";
        const auto grow = [](Level& level) {
            level.maze.reset(2, 1);
            level.maze.set({Layer::WestEdge, 2, 0}, kPlain);
        };
        COMPARE_TEXT(
            edited(start + "  size: [1, 1] # a\n  blocks: | # b\n    #\n# c\n", grow),
            start + "  size: [2, 1] # a\n  walls: |\n    + + +\n        |\n    + + +\n  blocks: | # b\n    ..\n# c\n");
    }

    void aNewPictureGoesBelowTheCommentsOfTheEntryBefore() {
        const std::string text =
            "mazewright: 1\nplayer: {at: [1, 1]}\nmaze:\n  size: [2, 1]\n  legend:\n    H: {}\n    # W: {}\n";
        COMPARE_TEXT(edited(text + "\n# end\n", addBlock), text + "  blocks: |\n    #.\n\n# end\n");
    }

    void aMazeInBracesGivesThemUpForAPicture() {
        const std::string start = "mazewright: 1\nplayer: {at: [1, 1]}\n";
        COMPARE_TEXT(edited(start + "maze: {size: [2, 1], mine: [a,b]}  # small\nname: x\n", addBlock),
                     start + "maze:  # small\n  size: [2, 1]\n  blocks: |\n    #.\n  mine: [a,b]\nname: x\n");
        COMPARE_TEXT(edited(start + "maze: { # a\n  # b\n  size: [2, 1], # c\n  blocks: \"..\\n\" # d\n}\n", addBlock),
                     start + "maze: # a\n  # b\n  size: [2, 1] # c\n  blocks: | # d\n    #.\n");
    }

    void aFileInBracesKeepsThem() {
        COMPARE_TEXT(
            edited("{mazewright: 1, player: {at: [1, 1]},\n maze: {size: [2, 2]}}", addBlock),
            "{mazewright: 1, player: {at: [1, 1]},\n maze: {size: [2, 2], blocks: \"\\\n     #.\\n\\\n     ..\\n\"}}");
        const std::string json = R"({"mazewright": 1, "player": {"at": [1, 1]}, "maze": {"blocks": "..\n..\n"}})";
        COMPARE_TEXT(edited(json, addBlock), replaced(json, "\"..", "\"#."));
    }

    void keepsTheCommentsOfAValueThatGoes() {
        const auto level = [](const std::string& lines) { return smallLevel("exits:\n- at: [1, 1]\n" + lines); };
        COMPARE_TEXT(edited(level("  id: a # why\n"), [](Level& changed) { changed.exits.edit()[0].id = ""; }),
                     level("  # why\n"));
        COMPARE_TEXT(edited(level("  # inside\n  radius: 2 # wide\n"), dropFirstExit),
                     smallLevel("exits: []\n  # inside\n"));
    }

    void aMissingLastLineEndChangesNoText() {
        const std::string text = smallLevel("exits:\n- at: [1, 1]\n  custom: |\n    note");
        QVERIFY(mustRead(text).level == mustRead(text + "\n").level);
        COMPARE_TEXT(edited(text, addExit), text + "\n- at: [9, 9]");
    }

    void aCopyHasTheUnknownKeysOfItsEntity() {
        const std::string target = "- {at: [1, 1], patrol: {speed: 2, mood: calm}, todo: [a, \"1\"]}\n";
        const auto copy = [](Level& level) {
            const Target first = level.targets->front();
            level.targets.edit().emplace_back(first).serial = newSerial();
        };
        COMPARE_TEXT(edited(smallLevel("targets:\n" + target), copy), smallLevel("targets:\n" + target + target));
    }

    void keepsCommentsInABlockList() {
        const std::string first = "  # north\n  - {at: [1, 1]}  # a\n";
        const std::string second = "\n  # south\n  - at: [2, 2]  # b\n    note: mine\n";
        const auto level = [](const std::string& exits) {
            return smallLevel("exits:  # ways out\n" + exits + "# end\n");
        };
        COMPARE_TEXT(edited(level(first + second), reverseExits), level(second + first));
        COMPARE_TEXT(edited(level(first + second), dropFirstExit), level("  # north\n" + second));
        COMPARE_TEXT(edited(level(first + second), addExit), level(first + second + "  - at: [9, 9]\n"));
        COMPARE_TEXT(edited(level(first), addExit), level(first + "  - {at: [9, 9]}\n"));
        COMPARE_TEXT(edited(level(first), dropFirstExit), smallLevel("exits: []  # ways out\n  # north\n# end\n"));
        COMPARE_TEXT(edited(level(""), addExit), level("  - {at: [9, 9]}\n"));
        COMPARE_TEXT(edited(level(second), [](Level& changed) { changed.exits.edit()[0].id = "x"; }),
                     level(replaced(second, "- at", "- id: x\n    at")));
    }

    void keepsCommentsInAFlowList() {
        const std::string text = smallLevel("exits: [ # all\n  {at: [1, 1]}, # a\n  # south\n  {at: [2, 2]} # b\n]\n");
        COMPARE_TEXT(edited(text, reverseExits),
                     smallLevel("exits: [ # all\n  # south\n  {at: [2, 2]}, # b\n  {at: [1, 1]} # a\n]\n"));
        COMPARE_TEXT(edited(text, dropFirstExit), replaced(text, "  {at: [1, 1]}, # a\n", ""));
        COMPARE_TEXT(edited(text, addExit), replaced(text, " # b\n", ", # b\n  {at: [9, 9]}\n"));
    }

    void leavesAliasesTheirValue() {
        const std::string text = smallLevel("exits:\n- &a {at: [1, 1]}\n- *a\n- {<<: *a, id: c}\n");
        const auto level = [](const std::string& exits) { return smallLevel("exits:\n" + exits); };
        COMPARE_TEXT(edited(text, [](Level& changed) { changed.exits.edit()[1].radius = 2; }),
                     replaced(text, "- *a", "- {at: [1, 1], radius: 2}"));
        COMPARE_TEXT(edited(text, [](Level& changed) { changed.exits.edit()[2].at.x = 2; }),
                     replaced(text, "id: c", "id: c, at: [2, 1]"));
        COMPARE_TEXT(edited(text, widenFirstExit),
                     level("- {at: [1, 1], radius: 2}\n- &a {at: [1, 1]}\n- {<<: *a, id: c}\n"));
        COMPARE_TEXT(edited(text, dropFirstExit), level("- &a {at: [1, 1]}\n- {<<: *a, id: c}\n"));
        COMPARE_TEXT(edited(text, reverseExits), level("- {<<: &a {at: [1, 1]}, id: c}\n- *a\n- {at: [1, 1]}\n"));
    }

    void matchesEntitiesOfAnotherReadingById() {
        const std::string text =
            smallLevel("exits:\n- {id: a, at: [1, 1]} # a\n- {id: b, at: [2, 2]} # b\n- {at: [3, 3]} # c\n");
        Level other = mustRead(text).level;
        std::swap(other.exits.edit()[0], other.exits.edit()[1]);
        COMPARE_TEXT(rewritten(other, mustRead(text)),
                     smallLevel("exits:\n- {id: b, at: [2, 2]} # b\n- {id: a, at: [1, 1]} # a\n- {at: [3, 3]} # c\n"));
    }

    void pinsWhatAWeaponHadFromItsBase() {
        const std::string text = smallLevel("weapons:\n  gun: {speed: 40}\n  twin: {drag: 1}\n");
        COMPARE_TEXT(edited(text, [](Level& level) { level.settings.weapons["gun"].speed = 50; }),
                     smallLevel("weapons:\n  gun: {speed: 50}\n  twin: {speed: 40, drag: 1}\n"));
    }

    void rewritesOnlyPathsThatWouldBreak() {
        const std::string text = smallLevel(
            "materials:\n  a: {texture: ./a.png}\n  b: {texture: ../b.png}\n  c: {texture: /art/c.png}\n"
            "  d: {texture: stone}\n  e: {texture: ../two/wood}\n");
        const ReadLevel read = mustRead(text);
        COMPARE_TEXT(rewritten(read.level, read, "/levels/two"), replaced(text, "./a.png", "../one/a.png"));
        QVERIFY(writeLevelYaml(read.level, "/levels/two").find("texture: ./wood") != std::string::npos);
    }

    void blankLinesThatBelongToATextStayWithIt() {
        const std::string text = smallLevel("exits:\n- at: [1, 1]\n  custom: |+\n    note\n\n");
        COMPARE_TEXT(edited(text, addExit), text + "- at: [9, 9]\n");
    }

    void namesAllThatAFileWrittenAnewWouldLose() {
        // A key after `?` without a value has no place for one.
        ReadLevel read = mustRead(smallLevel("# later\n? exits\nstatus: draft\n"));
        addExit(read.level);
        const FileContent content = rewriteLevelYaml(read.level, kLevelFolder, read.source.get());
        QVERIFY(mustRead(content.bytes).level == read.level);
        QCOMPARE(content.losses.size(), 3U);
        QVERIFY(content.losses[0].message.starts_with("its layout"));
        QVERIFY((content.losses[1] == Diagnostic{"the comment '# later'", 4}));
        QVERIFY((content.losses[2] == Diagnostic{"the unknown key 'status: draft'", 6}));
    }

    void saysWhenTheFileWouldNotOpenAgain() {
        ReadLevel read = mustRead(smallLevel("# mine\n"));
        read.level.player.weapon = "none-such";
        const FileContent content = rewriteLevelYaml(read.level, kLevelFolder, read.source.get());
        QCOMPARE(content.losses.size(), 1U);
        QVERIFY(content.losses[0].message.find("none-such") != std::string::npos);
        QVERIFY(content.bytes.find("# mine") != std::string::npos);
    }
};

REGISTER_SUITE(LevelWriterTest);

}  // namespace mazewright::test

#include "level_writer_test.moc"
