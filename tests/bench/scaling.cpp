#include "tests/bench/scaling.h"

#include <fmt/format.h>

#include "core/format/level_yaml.h"

namespace mazewright::bench {

void compareSizes(const std::string& name, const std::function<Work(int)>& prepare) {
    const auto measure = [&](int times) {
        const Work work = prepare(times);
        const double before = resetPeak();
        const Timing timing = timeOf(work);
        return std::pair(timing, (peakBytes() - before) / 1e6);
    };
    const auto [small, smallMegabytes] = measure(1);
    const auto [large, largeMegabytes] = measure(10);
    report(name, large,
           fmt::format("{:.1f} times a tenth's time; {:.1f} MB for its {:.1f} MB", large.cpu / small.cpu,
                       largeMegabytes, smallMegabytes));
}

Work saveAndOpen(const Level& level) {
    return [level] {
        const std::filesystem::path folder = std::filesystem::temp_directory_path();
        readLevelYaml(writeLevelYaml(level, folder), folder).value();
    };
}

}  // namespace mazewright::bench
