#include "editor/checks/live_checks.h"

#include "core/exchange/props/model_problems.h"

namespace mazewright {

LiveChecks::LiveChecks(Document& document) : document_(document) {
    constexpr int kPause = 120;  // Milliseconds without an edit.
    constexpr double kSeconds = 20;
    pause_.setSingleShot(true);
    pause_.setInterval(kPause);
    connect(&pause_, &QTimer::timeout, this, [this] { start(kSeconds); });
    connect(&document, &Document::changed, this, &LiveChecks::outdate);
    connect(&document, &Document::imagesChanged, this, &LiveChecks::outdate);
    connect(&document, &Document::replaced, this, [this] {
        outdate();
        report({}, Progress::Stale);
    });
}

void LiveChecks::outdate() {
    worker_.cancel();
    pause_.start();
    fixesFit_ = false;
    if (std::exchange(progress_, Progress::Stale) != Progress::Stale) emit changed();
}

void LiveChecks::stop() {
    worker_.cancel();
    pause_.stop();
    if (isBusy()) report(fixesFit_ ? findings_ : Analysis{}, Progress::Stopped);
}

void LiveChecks::searchOn() {
    outdate();
    pause_.stop();
    start(std::numeric_limits<double>::infinity());
}

void LiveChecks::start(double seconds) {
    const auto work = [this, level = document_.level(), seconds](const std::stop_token& stop) {
        return analyseWithModels(level, Budget(seconds, stop), [&](const Analysis& soFar) {
            worker_.deliver(stop, [this, soFar] { report(soFar, Progress::Searching); });
        });
    };
    worker_.start(work, [this](const Analysis& all) { report(all, Progress::Done); });
}

void LiveChecks::report(const Analysis& findings, Progress progress) {
    findings_ = findings;
    progress_ = progress;
    fixesFit_ = progress != Progress::Stale;
    emit changed();
}

}  // namespace mazewright
