#include <QApplication>

#include "tests/driver/driver.h"
#include "tests/support/suite.h"

int main(int argc, char** argv) {
    const mazewright::test::ScratchHome home;
    const QApplication application(argc, argv);
    return mazewright::test::runSuites(QCoreApplication::arguments());
}
