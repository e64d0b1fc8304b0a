#pragma once

#include "tests/support/python.h"

namespace mazewright::test {

/// Writes a zip with Python's own library, as another program would. `lines` is Python, with the open zip as `z`.
inline bool makeZip(const QString& path, const QString& lines) {
    const QString start =
        "import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED)\n"
        "def level(name='Plain', more=''):\n"
        "    return 'mazewright: 2\\nname: %s\\nplayer: {at: [1, 1]}\\nmaze: {size: [2, 2]}\\n%s' % (name, more)\n";
    return runPython(start + lines + "\nz.close()", {path}).status == 0;
}

/// Unpacks with Python, which checks every file's CRC. Gives the names in the zip's order.
inline QStringList unzipped(const QString& path, const QString& folder) {
    return runPython(
               "import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\nz.extractall(sys.argv[2])\nprint(*z.namelist(), "
               "sep='\\n')",
               {path, folder})
        .out.split('\n', Qt::SkipEmptyParts);
}

}  // namespace mazewright::test
