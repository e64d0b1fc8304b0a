#include <QRegularExpression>

#include "tests/core/format/random_edits.h"
#include "tests/core/format/typist.h"
#include "tests/core/format/yaml_samples.h"
#include "tests/support/python.h"

namespace mazewright::test {
namespace {

/// Takes files in pairs. Each unknown key of the second must have the value that it has in the first.
constexpr const char* kCompareUnknownKeys = R"(
import sys, yaml
def unknown(value, found):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else []):
        if str(key).startswith('mine'): found[key] = item
        unknown(item, found)
    return found
def read(path):
    text = open(path, encoding='utf-8').read()
    return unknown(yaml.safe_load(text if text.endswith('\n') else text + '\n'), {})
for first, second in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        before, after = read(first), read(second)
        assert all(before[key] == value for key, value in after.items()), (before, after)
    except Exception as error:
        sys.exit(f'{error}\n{open(first).read()}\nbecame\n{open(second).read()}')
)";

/// A file that was typed, opened, edited and saved.
struct Retyping {
    Retyping(std::uint64_t seed, int mostEdits) {
        Random random(seed);
        lines = typeLevel(random);
        for (const TypedLine& line : lines) text.append(line.text).append(&line == &lines.back() ? "" : "\n");
        read = mustRead(text);
        level = read.level;
        RandomEditor editor(seed);
        for (int edit = random.below(mostEdits); edit >= 0; --edit)
            applyPatch(level, random.chance(0.2) ? editor.sectionRemoval(level) : editor.anyEdit(level));
        saved = rewriteLevelYaml(level, kLevelFolder, read.source.get());
    }

    bool allHold(const std::vector<Holds>& all) const {
        return std::ranges::all_of(all, [&](const Holds& holds) { return holds(read.level, level); });
    }

    /// Empty if every comment, unknown key and untouched line is still there.
    std::string firstLoss() const {
        if (!saved.losses.empty()) return saved.losses.front().text();
        const QString after = QString::fromStdString(saved.bytes);
        QStringList left = after.split('\n');
        for (const TypedLine& line : lines) {
            if (!allHold(line.things)) continue;
            for (const std::string& key : line.unknownKeys) {
                if (!after.contains(key.c_str())) return key;
            }
            if (!line.comment.empty() && after.count(line.comment.c_str()) != 1) return line.comment;
            if (line.text.find_first_not_of(' ') == std::string::npos || !allHold(line.values)) continue;
            if (!left.removeOne(line.text.c_str()) && !(line.values.empty() && followsText(after, line.comment)))
                return "the line " + line.text;
        }
        return "";
    }

    /// A comment right under a text or a picture has to move to the left of it.
    static bool followsText(const QString& file, const std::string& comment) {
        static const QRegularExpression kEndsInText(R"((# lines|\n *[^\s:,]+|\n *\+.*\+)\s*$)");
        return file.left(file.indexOf(comment.c_str())).contains(kEndsInText);
    }

    std::string story(const std::string& fault) const { return fault + "\n" + text + "\nbecame\n" + saved.bytes; }

    std::vector<TypedLine> lines;
    std::string text;
    ReadLevel read;
    Level level;
    FileContent saved;
};

}  // namespace

class HandTypedTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommentUnknownKeyAndUntouchedLineSurvives() {
        const int files = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_TYPED_FILES"), 3000);
        for (int seed = 0; seed < files; ++seed) {
            const Retyping file(static_cast<std::uint64_t>(seed), seed % 2 == 0 ? 3 : 25);
            const std::string loss = file.firstLoss();
            // Qt cuts a long message short.
            if (!loss.empty()) fputs(file.story(loss).c_str(), stderr);
            QVERIFY2(loss.empty(), qPrintable(QString("seed %1").arg(seed)));
            QVERIFY(mustRead(file.saved.bytes).level == file.level);
            COMPARE_TEXT(rewritten(file.read.level, file.read), file.text);
        }
    }

    void aWallLeavesEveryLineOfABlockMazeInItsOrder() {
        int tried = 0;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Retyping file(seed, 1);
            static const QRegularExpression kBlockMaze(R"((^|\n)maze:(\s|#.*)*\n +\w)");
            const QString before = QString::fromStdString(file.text);
            if (before.contains("walls:") || !before.contains(kBlockMaze)) continue;
            Level level = file.read.level;
            level.maze.set({Layer::NorthEdge, 0, 1}, kPlain);
            const QStringList after = QString::fromStdString(rewritten(level, file.read)).split('\n');
            QCOMPARE(after.size(), std::ssize(file.lines) + 6);
            auto next = after.begin();
            for (const TypedLine& line : file.lines) {
                const QString wanted = QString::fromStdString(line.text).trimmed();
                next = std::find_if(next, after.end(), [&](const QString& each) { return each.trimmed() == wanted; });
                QVERIFY2(next++ != after.end(), line.text.c_str());
            }
            ++tried;
        }
        QVERIFY(tried > 100);
    }

    void aDeletedThingLeavesTheCommentsOfValuesThatLiveOn() {
        const ReadLevel read = mustRead(
            "mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [4, 3]}\nboxes:\n"
            "  - at: [3, 3]\n    size: &crate [1, 2, 1]  # fits the lift\n  - {at: [5, 3], size: *crate}\n");
        Level level = read.level;
        level.boxes.edit().erase(level.boxes.edit().begin());
        QVERIFY(rewritten(level, read).find("# fits the lift\n") != std::string::npos);
    }

    void pyYamlFindsTheUnknownKeysUnchanged() {
        const ScratchFolder folder;
        QStringList paths;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const Retyping file(seed, 25);
            for (const std::string& text : {file.text, file.saved.bytes})
                paths << folder.write(QString::number(paths.size()), QByteArray::fromStdString(text));
        }
        const Outcome python = runPython(kCompareUnknownKeys, paths);
        QVERIFY2(python.status == 0, qPrintable(python.err));
    }
};

REGISTER_SUITE(HandTypedTest);

}  // namespace mazewright::test

#include "hand_typed_test.moc"
