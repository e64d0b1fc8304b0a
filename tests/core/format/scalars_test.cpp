#include <QRandomGenerator>

#include "tests/core/format/yaml_samples.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

// No raw string here holds a double quote, as moc would then miss the class.
constexpr const char* kSmile = R"(\ud83d\ude00)";

std::string inDoubleQuotes(const std::string& text) { return '"' + text + '"'; }

std::string nameIn(const std::string& written) { return mustRead(smallLevel("name: " + written)).level.settings.name; }

std::string objectionTo(const std::string& more) {
    const Result<ReadLevel> read = readLevelYaml(smallLevel(more), kLevelFolder);
    return read ? "It was accepted" : read.error().text();
}

}  // namespace

class ScalarsTest : public QObject {
    Q_OBJECT

private slots:
    void surrogatePairsAreWholeCharacters() {
        QRandomGenerator random(1);
        std::u32string characters = U"\U00010000\U0010ffff\ud7ff\ue000 ?\\";
        while (characters.size() < 200) characters += static_cast<char32_t>(random.bounded(0x10000, 0x110000));
        const QString text = QString::fromStdU32String(characters);
        QString escaped;
        for (const QChar half : text)
            escaped += QString::asprintf(random.bounded(2) == 0 ? "\\u%04x" : "\\u%04X", half.unicode());
        COMPARE_TEXT(nameIn(inDoubleQuotes(escaped.toStdString())), text.toStdString());
        COMPARE_TEXT(parseCustom('{' + inDoubleQuotes(kSmile) + ": 1}").value().keys.at(0), "😀");
    }

    void onlyDoubleQuotesHaveEscapes() {
        for (const char* written :
             {R"(\ud83d?)", R"('\ud83d?')", "\"\\\\ud83d?\"", "|-\n  \\ud83d?", "\\ud83d? # \"\\ude00\""})
            COMPARE_TEXT(nameIn(written), R"(\ud83d?)");
        COMPARE_TEXT(nameIn(inDoubleQuotes(R"(\\\ud83d\ude00\_)")), "\\😀\u00a0");
    }

    void halfAPairIsRefusedWhereItStands() {
        for (const std::string rest :
             {R"(\ud83d)", R"(\ude00)", R"(\ud83d\u0041)", R"(\ude00\ud83d)", R"(\ud83d\ud83d\ude00)"}) {
            const std::string objection = objectionTo("name: " + inDoubleQuotes(kSmile + rest));
            QVERIFY2(objection.find("4:20") != std::string::npos, objection.c_str());
            QVERIFY2(objection.find(rest.substr(0, 6) + " is only half") != std::string::npos, objection.c_str());
        }
    }

    void aQuestionMarkIsPartOfAWordInBrackets() {
        for (const auto& [written, meant] :
             {std::pair{"{a: who?, b?: why? not, c: ?x}", "{a: 'who?', 'b?': 'why? not', c: '?x'}"},
              {"[a ? b, a-? b, really?!?]", "['a ? b', 'a-? b', 'really?!?']"},
              {"[&who? x?, *who?, !my?tag y]", "['x?', 'x?', y]"},
              {"{? a? : 1, ? b : 2}", "{'a?': 1, b: 2}"},
              {"- ? a\n  : b?", "[{a: 'b?'}]"}}) {
            QVERIFY2(parseCustom(written) && *parseCustom(written) == parseCustom(meant).value(), written);
        }
    }

    void aSlashCommentIsNamedAsTheCause() {
        const Diagnostic cause = readLevelYaml("// By Ann\n{mazewright: 1}", kLevelFolder).error();
        QVERIFY2(cause.line == 1 && cause.message.ends_with("not with //"), cause.text().c_str());
    }

    void everyNumberMayBeHexadecimalOrOctal() {
        const Level level = mustRead(
                                "mazewright: 0x1\nplayer: {at: [0x1, 0o3], facing: 0x5A}\nmaze: {size: [0xa, 0o10]}\n"
                                "targets: [{at: [3, 3], points: 0x10, hits: 0o17}]")
                                .level;
        QVERIFY(level == mustRead("mazewright: 1\nplayer: {at: [1, 3], facing: 90}\nmaze: {size: [10, 8]}\n"
                                  "targets: [{at: [3, 3], points: 16, hits: 15}]")
                             .level);
        for (const std::string number : {"0x", "0o8", "0x1g", "0x-1", "0x1.8", "0x1p3"})
            QVERIFY(objectionTo("exits: [{at: [1, " + number + "]}]").find("a number, not '" + number) !=
                    std::string::npos);
    }

    void unchangedValuesKeepTheirSpelling() {
        const auto textWith = [](const std::string& row) {
            return smallLevel("name: " + inDoubleQuotes(kSmile) + "\ntargets:\n  - {id: who?, at: [0x3, " + row +
                              "], points: 0x10}\n");
        };
        ReadLevel read = mustRead(textWith("0o1"));
        read.level.targets.edit().at(0).at.z = 1.5;
        COMPARE_TEXT(rewritten(read.level, read), textWith("1.5"));
    }
};

REGISTER_SUITE(ScalarsTest);

}  // namespace mazewright::test

#include "scalars_test.moc"
