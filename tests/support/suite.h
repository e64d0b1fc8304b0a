#pragma once

#include <cmath>
#include <memory>

#include <QObject>
#include <QStringList>
#include <QtTest/qtest.h>

namespace mazewright::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Files a Qt Test class under the NAME of its NAME_test.cpp.
bool registerSuite(const char* file, SuiteFactory make) noexcept;
/// Runs the suite that the first argument names, or all of them. Later arguments go to Qt Test.
int runSuites(QStringList arguments);

/// A path in the repository.
QString sourcePath(const QString& relative);
/// A path in the collection of real mazes: $MAZEWRIGHT_TEST_DATA, or ../shared/data beside the repository.
QString dataPath(const QString& relative);
bool hasData();

}  // namespace mazewright::test

#define REGISTER_SUITE(Suite)                                              \
    static const bool registered##Suite = mazewright::test::registerSuite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); })

#define SKIP_WITHOUT_DATA() \
    if (!mazewright::test::hasData()) QSKIP("The collection of real mazes is absent; set MAZEWRIGHT_TEST_DATA")

#define VERIFY_NEAR(actual, expected, tolerance)        \
    QVERIFY2(                                           \
        std::abs((actual) - (expected)) <= (tolerance), \
        qPrintable(                                     \
            QStringLiteral("%1 is not near %2").arg(double(actual), 0, 'g', 12).arg(double(expected), 0, 'g', 12)))
