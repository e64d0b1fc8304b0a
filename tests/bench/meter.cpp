#include "tests/bench/meter.h"

#include <chrono>
#include <ctime>
#include <fstream>

#include <fmt/format.h>
#include <malloc.h>

#include "core/exchange/files.h"
#include "tests/support/suite.h"

namespace mazewright::bench {
namespace {

std::string durationText(double seconds) {
    if (seconds < 1e-3) return fmt::format("{:.3g} us", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

}  // namespace

Timing timeOnce(const std::function<void()>& work) {
    const auto wall = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    work();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - wall).count(),
            static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC};
}

Timing timeOf(const std::function<void()>& work) {
    const std::array runs{timeOnce(work), timeOnce(work), timeOnce(work)};
    const auto median = [&](double Timing::*clock) {
        std::array seconds{runs[0].*clock, runs[1].*clock, runs[2].*clock};
        std::sort(seconds.begin(), seconds.end());
        return seconds[1];
    };
    return {median(&Timing::wall), median(&Timing::cpu)};
}

double heapBytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double peakBytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) continue;
    double kibibytes = NAN;
    status >> kibibytes;
    return kibibytes * 1024;
}

double resetPeak() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";  // Linux's code for: set the peak to the present size.
    return peakBytes();
}

void report(const std::string& name, const Timing& timing, const std::string& note) {
    fmt::print("{:<52} {:>9} wall {:>9} cpu  {}\n", name, durationText(timing.wall), durationText(timing.cpu), note);
    std::fflush(stdout);
}

std::optional<Level> realMaze(const char* relative) {
    Result<ReadLevel> read = openLevel(test::dataPath(relative));
    if (read) return std::move(read->level);
    fmt::print("Skipped: {}\n", read.error().text());
    return std::nullopt;
}

}  // namespace mazewright::bench
