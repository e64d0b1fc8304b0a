#include "core/exchange/props/model_problems.h"

#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"
#include "core/exchange/props/model_cache.h"

namespace mazewright {
namespace {

/// analyse() has reported those that are missing.
void addFileProblems(analysis::Problems& problems, const Settings& settings) {
    for (const auto& [name, source] : settings.models) {
        const ModelRef model = currentModel(source);
        const auto add = [&, &own = name](const char* trouble, const Diagnostic& cause) {
            problems.push_back({Severity::Warning, ProblemCode::BadModel,
                                fmt::format("model '{}' {}: {}", own, trouble, cause.text()),
                                Subject{Part::Model, 0, own}, own});
        };
        if (model->failure && QFileInfo(QString::fromStdString(source.file)).isFile())
            add("cannot be used", *model->failure);
        for (const Diagnostic& warning : model->warnings) add("is incomplete", warning);
    }
}

/// One for each model and trouble, on the first prop that has it.
void addSizeProblems(analysis::Problems& problems, const Level& level) {
    constexpr double kSlack = 0.0055;  // Metres, so that a size may be typed in centimetres.
    std::map<std::string, ModelRef> models;
    std::set<std::pair<std::string, bool>> reported;
    for (std::size_t index = 0; index < level.props->size(); ++index) {
        const Prop& first = (*level.props)[index];
        ModelRef& model = models[first.model];
        if (!model) model = currentModel(level.settings, first.model);
        const Vec3 size = model->size;
        const auto isAlike = [&](const Prop& prop) {
            if (!first.size || !prop.size) return !first.size && !prop.size;
            const Vec3 miss = *prop.size - size;
            return std::max({std::abs(miss.x), std::abs(miss.y), std::abs(miss.z)}) > kSlack;
        };
        if (model->isPlaceholder || !isAlike(first) || !reported.emplace(first.model, first.size.has_value()).second)
            continue;
        const bool isPassable = !first.size && first.solid;
        const std::string trouble = fmt::format("{}; model '{}' measures [{}, {}, {}]",
                                                first.size   ? "has a box of its own"
                                                : isPassable ? "has no size, so it stops nothing"
                                                             : "has no size",
                                                first.model, size.x, size.y, size.z);
        Problem problem = analysis::problemWith(first, index, isPassable ? Severity::Warning : Severity::Info,
                                                ProblemCode::PropSize, trouble);
        problem.fix = {"Give all such props the model's size", sizeProps(level, first.model, size, isAlike)};
        problems.push_back(std::move(problem));
    }
}

}  // namespace

Patch sizeProps(const Level& level, const std::string& model, Vec3 size,
                const std::function<bool(const Prop&)>& isStale) {
    std::vector<Subject> stale;
    for (const Prop& prop : *level.props) {
        if (prop.model == model && isStale(prop)) stale.push_back(subjectOf(prop));
    }
    return changeEntities(level, stale, [&](Entity& prop) { std::get<Prop>(prop).size = size; });
}

Warnings modelWarningsOf(const Settings& settings) {
    analysis::Problems problems;
    addFileProblems(problems, settings);
    Warnings warnings;
    for (const Problem& problem : problems) warnings.push_back({problem.message});
    return warnings;
}

Analysis analyseWithModels(const Level& level, const Budget& budget, const EarlyFindings& early) {
    analysis::Problems problems;
    addFileProblems(problems, level.settings);
    addSizeProblems(problems, level);
    analysis::tidyProblems(problems);
    const auto joined = [&](Analysis findings) {
        findings.problems.insert(findings.problems.end(), problems.begin(), problems.end());
        std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
        return findings;
    };
    const EarlyFindings joinedEarly = [&](const Analysis& soFar) { early(joined(soFar)); };
    return joined(analyse(level, budget, early ? joinedEarly : early));
}

}  // namespace mazewright
