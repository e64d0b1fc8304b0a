#include "app/check_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/format/level_source.h"
#include "core/level/catalogue.h"

namespace mazewright {
namespace {

using ReportJson = nlohmann::ordered_json;

std::optional<YamlMember> memberNamed(const YamlNode& map, std::string_view name) {
    for (const YamlMember& member : membersOf(map.resolved(), KeyCase::Matters)) {
        if (sameName(member.name(), name)) return member;
    }
    return std::nullopt;
}

std::string_view sectionOf(Part part) {
    if (part == Part::Player) return "player";
    if (part == Part::Weapon) return "weapons";
    std::string_view section = isEntity(part) ? kindOf(part).listKey : "maze";
    withCatalogue(part, [&](const auto& catalogue) { section = catalogue.key; });
    return section;
}

/// Where the file describes a problem's subject, from 1; 0 if it does not.
int sourceLineOf(const Problem& problem, const ReadLevel& read) {
    if (!read.source || (!problem.subject && !problem.at)) return 0;
    const Subject subject = problem.subject.value_or(Subject{Part::Maze});
    const std::optional<YamlMember> section = memberNamed(read.source->document.root(), sectionOf(subject.part));
    if (!section) return 0;
    const YamlNode* node = section->key;
    const YamlNode& content = section->value->resolved();
    if (const auto found = findEntity(read.source->level, subject); found && found->index < content.entryCount()) {
        node = &content.headAt(found->index);
    } else if (const auto member = memberNamed(content, subject.name)) {
        node = member->key;
    }
    return diagnosticAt(read.source->document.text(), node->place(), {}).line;
}

template <class Number>
ReportJson numberOrNull(const std::optional<Number>& number) {
    return number ? ReportJson(*number) : ReportJson();
}

ReportJson problemJson(const Problem& problem, int line) {
    return {{"severity", choiceName(problem.severity)},
            {"code", choiceName(problem.code)},
            {"message", problem.message},
            {"id", problem.id.empty() ? ReportJson() : ReportJson(problem.id)},
            {"line", line == 0 ? ReportJson() : ReportJson(line)},
            {"at", problem.at ? ReportJson{problem.at->x, problem.at->z} : ReportJson()},
            {"fix", problem.fix ? ReportJson(problem.fix->label) : ReportJson()},
            {"storey", problem.at ? ReportJson(problem.storey) : ReportJson()}};
}

std::string reportLine(const std::string& file, const Analysis& analysis, const ReportJson& problems) {
    const Figures& figures = analysis.figures;
    const ReportJson json{{"file", file},
                          {"verdict", choiceName(analysis.verdict)},
                          {"problems", problems},
                          {"stats",
                           {{"route_length", numberOrNull(figures.routeLength)},
                            {"par_time", numberOrNull(figures.parTime)},
                            {"dead_ends", figures.deadEnds},
                            {"loops", figures.loops},
                            {"spare_ammo", numberOrNull(figures.spareAmmo)},
                            {"win_length", numberOrNull(figures.winLength)},
                            {"least_health", numberOrNull(figures.leastHealth)}}},
                          {"soft_lock", analysis.softLock ? ReportJson(choiceName(*analysis.softLock)) : ReportJson()}};
    return json.dump(-1, ' ', false, ReportJson::error_handler_t::replace);
}

}  // namespace

std::string checkJson(const std::string& file, const ReadLevel& read, const Analysis& analysis) {
    ReportJson problems = ReportJson::array();
    for (const Problem& problem : analysis.problems)
        problems.push_back(problemJson(problem, sourceLineOf(problem, read)));
    return reportLine(file, analysis, problems);
}

std::string unreadableJson(const std::string& file, const Diagnostic& cause) {
    ReportJson problem = problemJson({.severity = Severity::Error, .message = cause.message}, cause.line);
    problem["code"] = "unreadable";
    return reportLine(file, {}, ReportJson::array({problem}));
}

std::vector<std::string> checkLines(const std::string& file, const ReadLevel& read, const Analysis& analysis) {
    std::vector<std::string> lines;
    for (const Problem& problem : analysis.problems) {
        const std::string storey = problem.at && problem.storey > 0 ? fmt::format(" (storey {})", problem.storey) : "";
        const std::string message = fmt::format("{}: {}{} [{}]", choiceName(problem.severity), problem.message, storey,
                                                choiceName(problem.code));
        lines.push_back(Diagnostic{message, sourceLineOf(problem, read), 0, file}.text());
    }
    const Figures& figures = analysis.figures;
    std::string text = fmt::format("{}: {} (", file, choiceName(analysis.verdict));
    if (figures.routeLength) text += fmt::format("route {:.1f} m, ", *figures.routeLength);
    if (figures.parTime) text += fmt::format("par time {:.1f} s, ", *figures.parTime);
    if (figures.leastHealth) text += fmt::format("least health {:.4g}, ", *figures.leastHealth);
    if (analysis.softLock && *analysis.softLock != SoftLock::None)
        text += fmt::format("soft-lock {}, ", choiceName(*analysis.softLock));
    lines.push_back(text + fmt::format("dead ends {}, loops {})", figures.deadEnds, figures.loops));
    return lines;
}

}  // namespace mazewright
