#pragma once

#include "tests/support/program.h"

namespace mazewright::test {

/// Runs a script with the system's Python, which is the one that sees Debian's packages.
inline Outcome runPython(const QString& script, const QStringList& arguments) {
    return runProgram("/usr/bin/python3", QStringList{"-X", "utf8", "-c", script} + arguments);
}

}  // namespace mazewright::test
