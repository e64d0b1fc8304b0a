#include <QDir>
#include <QFileInfo>

#include "core/format/data_tree.h"
#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "tests/support/markdown.h"
#include "tests/support/program.h"

namespace mazewright::test {
namespace {

QStringList manualPages() {
    QStringList pages = QDir(sourcePath("docs")).entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/");
    if (QFile::exists(sourcePath("README.md"))) pages << "README.md";
    return pages;
}

/// An excerpt of a level, with the keys that every level needs.
std::string asWholeLevel(DataTree excerpt) {
    if (excerpt.form == DataTree::Form::Absent) excerpt.form = DataTree::Form::Map;  // Nothing but comments.
    const auto supply = [&](const char* key, const DataTree& value) {
        if (branch(excerpt, key) == DataTree{DataTree::Form::Map}) branch(excerpt, key) = value;
    };
    supply("mazewright", leaf(1));
    supply("player.at", leaf(Vec2{1, 1}));
    const auto isPicture = [](const std::string& key) { return key == "walls" || key == "blocks" || key == "heights"; };
    if (std::ranges::none_of(branch(excerpt, "maze").keys, isPicture)) supply("maze.size", leaf(Vec2{8, 8}));
    return customText(excerpt);
}

/// The error or the warnings for a run, a level or an excerpt of one.
Warnings faultsOfExample(const QString& example) {
    const ScratchFolder folder;
    for (const auto& image : QRegularExpression(R"([\w/-]+\.(png|jpg|glb))").globalMatch(example)) {
        QDir().mkpath(QFileInfo(folder.filePath(image.captured())).path());
        folder.write(image.captured(), "");
    }
    const auto hasKey = [&](const QString& key) { return ('\n' + example).contains('\n' + key + ':'); };
    std::string text = example.toStdString();
    if (hasKey("mazewright-run")) {
        Level level = emptyLevel(8, 8);
        for (const auto& [name, weapon] : level.settings.weapons) level.player.weapons.push_back(name);
        Warnings warnings;
        const Result<Run> run = readRunYaml(text, level, warnings);
        return run ? warnings : Warnings{run.error()};
    }
    if (!hasKey("mazewright")) {
        const Result<DataTree> excerpt = parseCustom(text);
        if (!excerpt) return {excerpt.error()};
        text = asWholeLevel(*excerpt);
    }
    const Result<ReadLevel> read = readLevelYaml(text, folder.path().toStdU16String());
    return read ? read->warnings : Warnings{read.error()};
}

/// The arguments of a line that calls the program, without what is the shell's.
std::optional<QStringList> argumentsInExample(const QString& line) {
    static const QRegularExpression call(
        R"(^(?:\$ )?(?:xvfb-run (?:-\S+ )*)?(?:(?:build/release/)?mazewright|scripts/run)( .*?)??(?: +[#>|&].*)?$)");
    const QRegularExpressionMatch match = call.match(line);
    return match.hasMatch() ? std::optional(QProcess::splitCommand(match.captured(1))) : std::nullopt;
}

/// The folder in which a reader tries the examples of one page, one after another.
class ExampleFolder {
public:
    /// Moves the files of a call into the folder, and makes up those that it reads and that are not there.
    QStringList furnish(QStringList arguments) {
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            QString& word = arguments[index];
            if (!word.contains(QRegularExpression(R"(\.[a-z]\w*$)"))) continue;
            const QString before = arguments.value(index - 1);
            const bool isSecondFile = before.startsWith(folder_.path());
            const bool isOutput =
                before == "-o" || before == "--save-run" || (arguments[0] == "convert" && isSecondFile);
            const bool isRun = before == "--run" || (arguments[0] == "simulate" && isSecondFile);
            QDir().mkpath(QFileInfo(folder_.path() + '/' + word).path());
            if (!isOutput && !QFile::exists(folder_.path() + '/' + word)) {
                folder_.write("./" + word, contentFor(word, isRun));
            }
            word = folder_.path() + '/' + word;
        }
        return arguments;
    }

    /// A made-up level may fall short of what an example asks of it.
    bool hasStandIns() const { return hasStandIns_; }

private:
    QByteArray contentFor(const QString& name, bool isRun) {
        if (QFile::exists(sourcePath(name))) return contentOf(sourcePath(name));
        hasStandIns_ = true;
        const QString ending = QFileInfo(name).suffix();
        if (isRun) return "mazewright-run: 1\nsteps: [{ticks: 1}]\n";
        // Files are known by their content, so one model and one maze stand in for all the formats.
        if (QStringList{"glb", "gltf", "obj"}.contains(ending)) return "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n";
        if (ending == "tmx") return contentOf(sourcePath("tests/fixtures/tiled/room_csv.tmx"));
        if (ending == "yaml")
            return "mazewright: 1\nplayer: {at: [1, 1]}\nexits: [{at: [5, 5]}]\nmaze: {size: [32, 32]}";
        return contentOf(sourcePath("tests/fixtures/text/line_art.txt"));
    }

    ScratchFolder folder_;
    bool hasStandIns_ = false;
};

}  // namespace

class DocsTest : public QObject {
    Q_OBJECT

    /// A line with placeholders, such as `convert IN OUT [--cell M]`, may name only options that the command has.
    static void checkSynopsis(const QStringList& arguments, const QString& place) {
        const Outcome help = runMazewright({arguments[0], "--help"});
        QVERIFY2(help.out.contains("mazewright " + arguments[0]), qPrintable(place));
        for (const auto& option : QRegularExpression(R"((?<!\w)--?[a-z][a-z-]*)").globalMatch(arguments.join(' '))) {
            QVERIFY2(help.out.contains(QRegularExpression("[ []" + option.captured() + "[] ,]")),
                     qPrintable(place + " has no option " + option.captured()));
        }
    }

private slots:
    void yamlExamplesReadWithoutAWarning() {
        int count = 0;
        for (const QString& page : manualPages()) {
            for (const CodeBlock& block : codeBlocks(page, "yaml")) {
                for (const Diagnostic& fault : faultsOfExample(block.text)) {
                    QFAIL(qPrintable(QString("%1:%2: %3").arg(page).arg(block.line).arg(fault.text().c_str())));
                }
                ++count;
            }
        }
        QVERIFY(count >= 5);
        QCOMPARE(faultsOfExample("player: {facng: 90}\n").size(), 1U);
    }

    void shellExamplesRun() {
        int count = 0;
        for (const QString& page : manualPages()) {
            ExampleFolder folder;
            for (CodeBlock block : codeBlocks(page, "sh|bash|console")) {
                for (const QString& line : block.text.remove("\\\n").split('\n')) {
                    const std::optional<QStringList> arguments = argumentsInExample(line);
                    if (!arguments) continue;
                    const QString place = page + ": " + line;
                    if (arguments->join(' ').contains(QRegularExpression(R"((^| )(\[|[A-Z]{2,}\b))"))) {
                        if (!arguments->front().contains(QRegularExpression("[A-Z]"))) checkSynopsis(*arguments, place);
                        continue;
                    }
                    // A command that needs a display says so only once it has accepted its arguments.
                    const Outcome outcome = runMazewright(folder.furnish(*arguments));
                    QVERIFY2(outcome.status == 0 || (outcome.status == 1 && folder.hasStandIns()) ||
                                 (outcome.status == 2 && outcome.err.contains("needs a display")),
                             qPrintable(place + '\n' + outcome.err));
                    count += outcome.status == 0;
                }
            }
        }
        QVERIFY(count >= 4);
    }

    void linksLeadSomewhere() {
        for (const QString& page : manualPages()) {
            const QDir folder = QFileInfo(sourcePath(page)).dir();
            const QString text = contentOf(sourcePath(page));
            for (const auto& link : QRegularExpression(R"(\]\(([^):#]+)[#)])").globalMatch(text)) {
                QVERIFY2(folder.exists(link.captured(1)), qPrintable(page + ": " + link.captured(1)));
            }
        }
    }
};

REGISTER_SUITE(DocsTest);

}  // namespace mazewright::test

#include "docs_test.moc"
