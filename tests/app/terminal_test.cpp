#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/base/printable.h"
#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Users' text reaches the terminal as text.
class TerminalTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    /// Line ends, a colour code, DEL, the one-character CSI and a right-to-left override; and the same in YAML.
    const QString odd_ = QString("é\nfake.yaml: proved\r\x1b[31m\x7f") + QChar(0x9b) + QChar(0x202e) + "z";
    const QByteArray oddYaml_ = "\"é\\nfake.yaml: proved\\r\\e[31m\\x7f\\u009b\\u202ez\"";

    QString level(const QByteArray& rest, const QString& name = "level.yaml") const {
        return folder_.write(name, "mazewright: 1\nplayer: {at: [1, 1], facing: 90}\nmaze: {size: [3, 1]}\n" +
                                       QByteArray(rest).replace("ODD", oddYaml_));
    }

    static bool isOnlyText(const QString& output) {
        static const QRegularExpression steering("(?!\\n)[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202a}-\\x{202e}]|(^|\\n)fake");
        return !output.contains(steering);
    }

private slots:
    void spellsOutWhatSteersATerminal() {
        QCOMPARE(printable("a\n\r\t\x1b\x7f"), "a\\n\\r\\t\\x1b\\u007f");
        QCOMPARE(
            printable(QString::fromUtf16(std::u16string{0x85, 0x61c, 0x200f, 0x2028, 0x2067}.c_str()).toStdString()),
            "\\u0085\\u061c\\u200f\\u2028\\u2067");
        // A lone byte, an escape in too many bytes, a surrogate, and a character that is cut short.
        QCOMPARE(printable("\x9b \xc0\x9b \xed\xa0\x80 \xe2\x80"), "\\x9b \\xc0\\x9b \\xed\\xa0\\x80 \\xe2\\x80");
        const std::string harmless = "C:\\new é 門 שער 👩\u200d🚀";
        QCOMPARE(printable(harmless), harmless);
    }

    void everyCommandPrintsItAsText() {
        const QString run = folder_.write("run.yaml", "mazewright-run: 1\nsteps: [{ticks: 5}]\n");
        const QString named = level("targets: [{id: ODD, at: [3, 1]}]", "named.yaml");
        const QString keyed = level("ODD: 1\nexits: [{at: [5, 1]}]", "keyed.yaml");
        const QString armed =
            folder_.write("armed.yaml", "mazewright-run: 1\nsteps: [{ticks: 1, weapon: " + oddYaml_ + "}]\n");
        const QList<QStringList> calls{{"check", named},
                                       {"check", keyed},
                                       {"check", level("", odd_ + ".yaml")},
                                       {"check", level("boxes: [{at: [3, 1], material: ODD}]", "material.yaml")},
                                       {"check", level("materials: {m: {texture: ODD}}", "texture.yaml")},
                                       {"check", named, "--time-limit", odd_},
                                       {"simulate", named, run, "--expect-win"},
                                       {"simulate", named, armed},
                                       {"route", keyed, "--from", odd_, "--to", "1,1"},
                                       {"convert", named, folder_.filePath(odd_ + "/out.json")},
                                       {"generate", odd_, "-o", folder_.filePath("made.yaml")},
                                       {"bake", folder_.filePath(odd_), "-o", folder_.filePath("sheet.png")},
                                       {"schema", odd_},
                                       {"check", "--" + odd_}};
        for (const QStringList& call : calls) {
            const Outcome outcome = runMazewright(call);
            const QString output = outcome.out + outcome.err;
            QVERIFY2(isOnlyText(output) && output.contains("é"),
                     printable((call.join(' ') + ": " + output).toStdString()).c_str());
        }
    }

    void jsonKeepsItExactly() {
        const QString file = level("targets: [{id: ODD, at: [3, 1]}]", odd_ + ".yaml");
        const Outcome checked = runMazewright({"check", file, "--json"});
        const QJsonDocument report = QJsonDocument::fromJson(checked.out.toUtf8());
        QCOMPARE(report["file"], file);
        QCOMPARE(report["problems"][0]["id"], odd_);
        const Outcome played =
            runMazewright({"simulate", file, folder_.write("run.yaml", "mazewright-run: 1\nsteps: [{ticks: 1}]\n")});
        QCOMPARE(QJsonDocument::fromJson(played.out.toUtf8())["targets_left"][0], odd_);
        QVERIFY(isOnlyText(checked.out + played.out));
    }
};

REGISTER_SUITE(TerminalTest);

}  // namespace mazewright::test

#include "terminal_test.moc"
