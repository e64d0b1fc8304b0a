#pragma once

#include <QProcess>

#include "tests/support/program.h"

namespace mazewright::test {

/// Runs a script with the system's Python, which is the one that sees Debian's packages.
inline Outcome runPython(const QString& script, const QStringList& arguments) {
    QProcess process;
    process.start("/usr/bin/python3", QStringList{"-X", "utf8", "-c", script} + arguments);
    const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace mazewright::test
