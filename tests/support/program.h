#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace mazewright::test {

struct Outcome {
    int status = -1;  ///< -1 after a crash.
    QString out;
    QString err;
};

inline QProcessEnvironment withoutDisplay() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    return environment;
}

/// Runs a program to its end.
inline Outcome runProgram(const QString& program, const QStringList& arguments,
                          const QProcessEnvironment& environment = withoutDisplay()) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs the `mazewright` that was built beside the tests.
inline Outcome runMazewright(const QStringList& arguments, const QProcessEnvironment& environment = withoutDisplay()) {
    return runProgram(QCoreApplication::applicationDirPath() + "/mazewright", arguments, environment);
}

}  // namespace mazewright::test
