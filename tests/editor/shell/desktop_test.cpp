#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

#include "tests/driver/driver.h"
#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#define SKIP_WITHOUT_PROGRAM(name) \
    if (QStandardPaths::findExecutable(name).isEmpty()) QSKIP(name " is not installed")

namespace mazewright::test {

namespace {

/// True in a process that has an X server of 1600 x 900 to itself. Elsewhere it runs this test in such a process.
bool isOnOwnDesktop() {
    if (qEnvironmentVariableIsSet("MAZEWRIGHT_OWN_DESKTOP")) return true;
    QProcessEnvironment environment = withoutDisplay();
    environment.insert("MAZEWRIGHT_OWN_DESKTOP", "1");
    const Outcome outcome = runProgram("xvfb-run",
                                       {"-a", "-s", "-screen 0 1600x900x24", QCoreApplication::applicationFilePath(),
                                        "desktop", QTest::currentTestFunction()},
                                       environment);
    if (outcome.status != 0) QTest::qFail(qPrintable(outcome.out + outcome.err), __FILE__, __LINE__);
    return false;
}

void useKeyboardLayout(const QString& name) {
    QCOMPARE(QProcess::execute("setxkbmap", {name}), 0);
    QGuiApplication::sync();
}

/// Real presses, by the names of a US keyboard's keys.
void pressInPlace(const QString& keys) {
    const QMap<QString, QString> x11Codes{{"1", "10"}, {"3", "12"}, {"W", "25"}, {"T", "28"},   {"P", "33"},
                                          {"A", "38"}, {"Z", "52"}, {"N", "57"}, {"Ctrl", "37"}};
    for (const QString& chord : keys.split(", ")) {
        QStringList codes = chord.split('+');
        for (QString& key : codes) key = x11Codes.value(key);
        QCOMPARE(QProcess::execute("xdotool", {"key", codes.join('+')}), 0);
        QGuiApplication::sync();
    }
}

}  // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowFitsTheScreen() {
        SKIP_WITHOUT_PROGRAM("xvfb-run");
        SKIP_WITHOUT_PROGRAM("openbox");
        if (!isOnOwnDesktop()) return;
        QWidget elsewhere;
        elsewhere.setGeometry(150, 100, 1750, 1000);
        const auto fits = [](const QByteArray& stored) {
            clearHome();
            QSettings().setValue("window/geometry", stored);
            Driver editor(emptyLevel(8, 8), true);
            return eventually([&] { return QRect(0, 0, 1600, 900).contains(editor.window().frameGeometry()); });
        };
        QVERIFY(fits({}) && fits(elsewhere.saveGeometry()));
        QProcess manager;
        manager.start("openbox", {"--startup", "echo ready"});
        QVERIFY(manager.waitForReadyRead());
        const auto end = qScopeGuard([&] {
            manager.kill();
            manager.waitForFinished();
        });
        QVERIFY(fits({}));
        QVERIFY(fits(elsewhere.saveGeometry()));
    }

    void keysWorkInOtherLayouts() {
        SKIP_WITHOUT_PROGRAM("xvfb-run");
        SKIP_WITHOUT_PROGRAM("xdotool");
        if (!isOnOwnDesktop()) return;
        pressInPlace("Ctrl");  // The first press brings in the layout of xdotool's own keyboard.
        for (const auto& [layout, wallPen, undo, movement] :
             {std::tuple{"ru", "W", "Ctrl+Z", "WASD"}, {"il", "W", "Ctrl+Z", "WASD"}, {"fr", "Z", "Ctrl+W", "ZQSD"}}) {
            useKeyboardLayout(layout);
            Driver editor(levelFrom("player: {at: [1, 1], facing: 90}\nmaze: {size: [8, 8]}"));
            pressInPlace(wallPen);
            QCOMPARE(editor.workspace().toolbox.current().id, "wall");
            editor.drag({{4, 4}, {8, 4}});
            QVERIFY(editor.document().isModified());
            pressInPlace(undo);
            QVERIFY(!editor.document().isModified());

            Driver::press("F1, F5");
            QVERIFY(editor.workspace().notices.textOf("hint").contains(movement));
            QVERIFY(editor.play().hint().contains(movement));
            pressInPlace("P, W, N");
            QVERIFY(editor.play().isPaused() && editor.state().body.at().x > 1);
            Driver::press("F5");

            pressInPlace("Ctrl+3, T");
            const auto* search = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            QVERIFY(search != nullptr);
            QCOMPARE(search->text(), (QMap<QString, QString>{{"ru", "е"}, {"il", "א"}, {"fr", "t"}}[layout]));
        }
    }

    void withoutWaylandItFallsBackOrSaysWhy() {
        if (QGuiApplication::platformName() != "xcb") QSKIP("It needs X11");
        const ScratchFolder folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", folder.path());
        environment.insert("WAYLAND_DISPLAY", "absent");
        environment.insert("QT_QPA_PLATFORM", "wayland");
        const QStringList render{"render", sourcePath("resources/samples/maze-walk.yaml"), "-o",
                                 folder.filePath("a.png")};
        QCOMPARE(runMazewright(render, environment).status, 0);
        environment.remove("DISPLAY");
        const Outcome outcome = runMazewright(render, environment);
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("qt6-wayland"));
    }
};

REGISTER_SUITE(DesktopTest);

}  // namespace mazewright::test

#include "desktop_test.moc"
