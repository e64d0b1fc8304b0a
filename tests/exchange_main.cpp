#include <QGuiApplication>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return mazewright::test::runSuites(QCoreApplication::arguments());
}
