#include "tests/support/python.h"

namespace mazewright::test {

Outcome runPython(const QString& script, const QStringList& arguments) {
    return runProgram(PYTHON_PROGRAM, QStringList{"-X", "utf8", "-c", script} + arguments);
}

}  // namespace mazewright::test
