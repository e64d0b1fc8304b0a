#include <QRegularExpression>

#include "tests/core/format/random_edits.h"
#include "tests/core/format/yaml_samples.h"
#include "tests/support/python.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

QStringList linesIn(const std::string& text) { return QString::fromStdString(text).split('\n'); }

/// The lines of `before` that `after` does not have.
QStringList linesLost(const std::string& before, const std::string& after) {
    QStringList lost = linesIn(before);
    for (const QString& line : linesIn(after)) lost.removeOne(line);
    return lost;
}

/// Prints each file again as JSON, in which every value shows the type that PyYAML gave it.
constexpr const char* kYamlToJson = R"(
import json, sys, yaml
def check(value):
    if isinstance(value, dict):
        assert all(isinstance(key, str) for key in value), value
        value = list(value.values())
    if isinstance(value, list):
        for item in value: check(item)
for path in sys.argv[1:]:
    level = yaml.safe_load(open(path, 'rb'))
    check(level)
    print(json.dumps(level, ensure_ascii=False))
)";

}  // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* name : {"every_key", "commented_block", "commented_flow", "commented_anchors"}) {
            QTest::newRow(name) << QByteArray::fromStdString(fixture(std::string(name) + ".yaml"));
        }
        QTest::newRow("CRLF") << QByteArray::fromStdString(replaced(kCourtyard, "\n", "\r\n"));
    }

    void editsReadBackEqualAndUndoToTheSameBytes() {
        QFETCH_GLOBAL(QByteArray, bytes);
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            RandomEditor editor(seed);
            std::string text = bytes.toStdString();
            // Each session opens what the one before saved.
            for (int session = 0; session < 3; ++session) {
                const ReadLevel read = mustRead(text);
                Level level = read.level;
                std::vector<Patch> edits;
                std::string saved;
                for (int edit = 0; edit < 10; ++edit) {
                    applyPatch(level, edits.emplace_back(editor.anyEdit(level)));
                    saved = rewritten(level, read);
                    QVERIFY2(mustRead(saved).level == level, saved.c_str());
                }
                QVERIFY2(mustRead(writeLevelYaml(level, kLevelFolder)).level == level, saved.c_str());
                for (; !edits.empty(); edits.pop_back()) applyPatch(level, inverted(edits.back()));
                COMPARE_TEXT(rewritten(level, read), text);
                text = saved;
            }
        }
    }

    void oneEditChangesOnlyItsOwnLines() {
        QFETCH_GLOBAL(QByteArray, bytes);
        const std::string text = bytes.toStdString();
        const ReadLevel read = mustRead(text);
        // Comments inside a value, such as a path, may go with it. Unknown keys never do.
        const QRegularExpression lasting("^ *# (?!of text).*|(hat|sparkle|reviewed_by|presets).?: +[^ \n]+",
                                         QRegularExpression::MultilineOption);
        RandomEditor editor(1);
        for (int edit = 0; edit < 400; ++edit) {
            Level level = read.level;
            const bool isSite = edit % 4 == 0;
            applyPatch(level, isSite ? editor.siteEdit(level) : editor.fieldEdit(level));
            const std::string saved = rewritten(level, read);
            // The most: a list of a line an item and its key, or an anchor's value and the aliases that take it over.
            const bool movesAll =
                level.maze.cell != read.level.maze.cell || level.maze.origin != read.level.maze.origin;
            QVERIFY2(movesAll || linesLost(text, saved).size() <= (isSite ? 1 : 4), saved.c_str());
            for (const auto& match : lasting.globalMatch(QString(bytes))) {
                const QString kept = match.captured().remove(QRegularExpression("[,}]+$"));
                QVERIFY2(QString::fromStdString(saved).contains(kept), saved.c_str());
            }
        }
    }

    void pyYamlReadsTheSameValues() {
        QFETCH_GLOBAL(QByteArray, bytes);
        const ReadLevel read = mustRead(bytes.toStdString());
        const ScratchFolder folder;
        QStringList paths;
        std::vector<Level> levels;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            RandomEditor editor(seed);
            Level& level = levels.emplace_back(read.level);
            for (int edit = 0; edit < 60; ++edit) applyPatch(level, editor.anyEdit(level));
            const std::string text = seed % 2 == 0 ? rewritten(level, read) : writeLevelYaml(level, kLevelFolder);
            paths << folder.write(QString::number(seed), QByteArray::fromStdString(text));
        }
        const Outcome python = runPython(kYamlToJson, paths);
        QVERIFY2(python.status == 0, qPrintable(python.err));
        const QStringList lines = python.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), paths.size());
        for (qsizetype index = 0; index < lines.size(); ++index) {
            QVERIFY2(mustRead(lines[index].toStdString()).level == levels[static_cast<std::size_t>(index)],
                     contentOf(paths[index]) + lines[index].toUtf8());
        }
    }
};

REGISTER_SUITE(RoundTripTest);

}  // namespace mazewright::test

#include "round_trip_test.moc"
