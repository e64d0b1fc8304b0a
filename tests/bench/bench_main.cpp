// Usage: core_bench [GROUP...]
// Prints the figures of docs/performance.md and docs/analysis.md that need no window.

#include <QCoreApplication>

#include <fmt/format.h>

#include "tests/bench/figures.h"

int main(int argc, char** argv) {
    using namespace mazewright::bench;
    const QCoreApplication application(argc, argv);
    const QList<std::pair<QString, void (*)()>> groups{
        {"verdicts", verdictFigures},  {"heights", heightFigures},    {"locks", lockFigures},
        {"routes", routeFigures},      {"lottery", lotteryFigures},   {"files", fileFigures},
        {"play", playFigures},         {"rays", rayFigures},          {"scale", scaleFigures},
        {"leaks", leakFigures},        {"cameras", cameraFigures},    {"danger", dangerFigures},
        {"coverage", coverageFigures}, {"buildings", buildingFigures}};
    QStringList names;
    for (const auto& group : groups) names << group.first;
    const QStringList wanted = argc > 1 ? QCoreApplication::arguments().mid(1) : names;
    for (const QString& name : wanted) {
        if (names.contains(name)) continue;
        fmt::print(stderr, "Usage: core_bench [GROUP...]\nThe groups are: {}\n", names.join(", ").toStdString());
        return 2;
    }
    for (const QString& name : wanted) {
        fmt::print("== {}\n", name.toStdString());
        groups[names.indexOf(name)].second();
    }
    return 0;
}
