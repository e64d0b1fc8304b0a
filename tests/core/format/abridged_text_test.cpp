#include "core/yaml/abridged_text.h"

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/yaml/yaml_document.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

std::string spelledWithPlaces(const YamlNode& node) {
    std::string text = fmt::format("({} {} {} {} {} {} <{}>", static_cast<int>(node.style), node.textIndent, node.start,
                                   node.begin, node.body, node.end, node.text);
    for (const YamlNode* item : node.items) text += spelledWithPlaces(*item);
    return text + ')';
}

std::string treeOrRefusal(const std::string& text) try {
    return spelledWithPlaces(YamlDocument(text).root());
} catch (const Refusal& refusal) {
    return refusal.cause.text();
}

/// Texts under `|` and things that look like them, with a slip now and then.
std::string textWithBlocks(Random& random) {
    const auto any = [&](std::initializer_list<const char*> all) {
        return std::string(all.begin()[random.below(static_cast<int>(all.size()))]);
    };
    std::string text = "top:\n";
    for (int key = random.below(3); key >= 0; --key) {
        text += fmt::format("  k{}: ", key);
        if (random.chance(0.2))
            text += any({"&a ", "!!str ", "\n  - b: ", "word ", "'", "[", ">\n   c: ", "x\n   d: "});
        text +=
            '|' + (random.chance(0.6) ? "" : any({"-", "+", "2", "4", "1+", " # note |", "  ", "\n", "\n         "}));
        for (int line = random.below(12); line >= 0; --line) {
            text += '\n';
            if (random.chance(0.8)) {
                text += "      " +
                        any({"+-+-+-+-+-+-+-+-+", "|   |   |   |   |", "#.#.#.#.#.#.#.#  ", "  e: |", "? \\ud83d"});
            } else {
                text += any({"", "  ", "     ", "         ", "      \t", "      \tx", "      ---", "      é'", "     x",
                             "\t", "   # note"});
            }
        }
        text += '\n';
    }
    return text + any({"", "last: [1, ~]\n", "last: *a\n", "last:\n", "top: 2\n", "last: {\n"});
}

}  // namespace

class AbridgedTextTest : public QObject {
    Q_OBJECT

private slots:
    void leavesOutTheInnerLines() {
        const std::string text = "a: |\n  1\n  222222222222\n\n   33333333333\n  4\n\nb: 5\n";
        const AbridgedText abridged = AbridgedText::withCuts(text);
        QCOMPARE(abridged.text(), "a: |\n  1\n  4\n\nb: 5\n");
        QCOMPARE(abridged.offsetInWhole(abridged.text().find('1')), text.find('1'));
        QCOMPARE(abridged.offsetInWhole(abridged.text().find('b')), text.find('b'));
        QCOMPARE(YamlDocument(text).root().valueAt(0).text, "1\n222222222222\n\n 33333333333\n4\n");
    }

    void valuesPlacesAndErrorsAreThoseOfTheWholeText() {
        Random random(1);
        int abridged = 0;
        for (int count = 0; count < 5000; ++count) {
            // These have the same places, but the comment leaves the second with too little to cut.
            const std::string text = textWithBlocks(random) + "#";
            const std::string padded = text + std::string(text.size(), '.');
            QVERIFY(AbridgedText::withCuts(padded).cuts().empty());
            if (AbridgedText::withCuts(text).cuts().empty()) continue;
            ++abridged;
            QVERIFY2(treeOrRefusal(text) == treeOrRefusal(padded), text.c_str());
        }
        QVERIFY(abridged > 500);
    }
};

REGISTER_SUITE(AbridgedTextTest);

}  // namespace mazewright::test

#include "abridged_text_test.moc"
