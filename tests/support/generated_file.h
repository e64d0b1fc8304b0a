#pragma once

#include <QSaveFile>
#include <QTest>

#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Fails unless a file of the repository holds this text. Under scripts/regenerate it writes the text first.
inline void expectCurrent(const QString& file, const std::string& wanted) {
    const QString path = sourcePath(file);
    if (qEnvironmentVariableIsSet("MAZEWRIGHT_REGENERATE")) {
        QSaveFile out(path);
        QVERIFY(out.open(QIODevice::WriteOnly) && out.write(QByteArray::fromStdString(wanted)) >= 0 && out.commit());
    }
    QVERIFY2(contentOf(path).toStdString() == wanted, qPrintable(file + " is stale; run scripts/regenerate"));
}

/// The same for the part of a page that follows its comment about scripts/regenerate.
inline void expectCurrentEnd(const QString& file, const std::string& wanted) {
    const std::string page = contentOf(sourcePath(file)).toStdString();
    const std::size_t marker = page.find("<!-- From here on, scripts/regenerate");
    QVERIFY(marker != std::string::npos);
    expectCurrent(file, page.substr(0, page.find('\n', marker)) + "\n\n" + wanted);
}

}  // namespace mazewright::test
