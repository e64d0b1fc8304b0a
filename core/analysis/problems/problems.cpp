#include "core/analysis/problems/problems.h"

#include <fmt/format.h>

#include "core/base/number_text.h"

namespace mazewright::analysis {
namespace {

std::string toCentimetres(double metres) { return numberText(std::round(metres * 100) / 100); }

}  // namespace

std::string placeText(Vec2 place) { return "[" + toCentimetres(place.x) + ", " + toCentimetres(place.z) + "]"; }

std::string metresText(double metres) { return toCentimetres(metres) + " m"; }

std::string mentioned(Problem& problem, const Level& level, Thing thing) {
    withKind(thing.part, [&]<class Kind>() { mention(problem, (*level.list<Kind>())[thing.index], thing.index); });
    return fmt::format("{} '{}'", kindOf(thing.part).noun, reportedId(level, thing.part, thing.index));
}

void tidyProblems(Problems& problems) {
    const auto kindOf = [](const Problem& problem) { return std::pair(problem.severity, problem.code); };
    std::ranges::stable_sort(problems, {}, [&](const Problem& each) { return kindOf(each); });
    Problems kept;
    for (auto first = problems.begin(); first != problems.end();) {
        const auto [severity, code] = kindOf(*first);
        const auto last =
            std::find_if(first, problems.end(), [&](const Problem& each) { return kindOf(each) != kindOf(*first); });
        const auto shown = std::min<std::ptrdiff_t>(last - first, kMostOfAKind);
        std::move(first, first + shown, std::back_inserter(kept));
        if (last - first > shown)
            kept.push_back({severity, code, fmt::format("and {} more of this kind", last - first - shown)});
        first = last;
    }
    problems = std::move(kept);
}

}  // namespace mazewright::analysis
