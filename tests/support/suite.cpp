#include "tests/support/suite.h"

#include <map>

#include <QFileInfo>

namespace mazewright::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

}  // namespace

bool registerSuite(const char* file, SuiteFactory make) noexcept {
    const QString name = QString::fromUtf8(file).section('/', -1).remove("_test.cpp");
    return suites().emplace(name, make).second;
}

int runSuites(QStringList arguments) {
    if (arguments.size() < 2) {
        int failures = 0;
        for (const auto& [name, make] : suites()) failures += QTest::qExec(make().get(), arguments);
        return failures == 0 ? 0 : 1;
    }
    const QString name = arguments.takeAt(1);
    if (!suites().contains(name)) {
        qCritical("There is no suite called %s", qPrintable(name));
        return 2;
    }
    return QTest::qExec(suites().at(name)().get(), arguments);
}

QString sourcePath(const QString& relative) { return QStringLiteral(SOURCE_DIR "/") + relative; }

QString dataPath(const QString& relative) {
    return qEnvironmentVariable("MAZEWRIGHT_TEST_DATA", sourcePath("../shared/data")) + '/' + relative;
}

bool hasData() { return QFileInfo(dataPath("micromouse")).isDir(); }

}  // namespace mazewright::test
