#pragma once

#include "tests/support/program.h"

namespace mazewright::test {

/// Runs a script with the Python that sees the packages of apt, or of the conda environment.
Outcome runPython(const QString& script, const QStringList& arguments);

}  // namespace mazewright::test
