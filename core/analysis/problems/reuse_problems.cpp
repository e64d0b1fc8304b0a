#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/level/object_faults.h"
#include "core/reuse/linked_copies.h"

namespace mazewright::analysis {
namespace {

constexpr std::size_t kMostCopyFixes = 10;  // Each costs a pass over the level.

void addTypeProblems(Problems& problems, const Level& level, const Budget& budget) {
    for (const auto& [name, type] : level.settings.types) {
        const TypedFields fields(type);
        for (const TypedFields::Fault& fault : fields.faults()) {
            problems.push_back({Severity::Warning, ProblemCode::BadType,
                                fmt::format("in the type '{}', {}", name, fault.message), Subject{Part::Type, 0, name},
                                name});
        }
    }
    for (std::size_t index = 0; index < level.objects->size(); ++index) {
        const Object& object = (*level.objects)[index];
        if (!object.type || typeOf(level.settings, object) != nullptr) continue;
        problems.push_back(problemWith(object, index, Severity::Warning, ProblemCode::BadType,
                                       fmt::format("has the type '{}', which is not under 'types'", *object.type)));
    }
    forEachObjectFault(level, [&](const ObjectFault& fault) {
        constexpr std::array kCodes{ProblemCode::BadValue, ProblemCode::UnknownField, ProblemCode::DanglingLink};
        budget.check();
        const Object& object = (*level.objects)[fault.object];
        Problem problem =
            problemWith(object, fault.object, Severity::Warning, kCodes.at(static_cast<std::size_t>(fault.kind)),
                        "does not fit its type: " + fault.message);
        problem.fix = {"Remove it", {{EntityChange{fault.object, object, fault.mended}}}};
        problems.push_back(std::move(problem));
    });
}

void addGroupProblems(Problems& problems, const CopyNeighbours& among) {
    const Level& level = among.tree().level();
    for (std::size_t index = 0; index < level.groups->size(); ++index) {
        const Group& group = (*level.groups)[index];
        const auto add = [&](ProblemCode code, std::string_view trouble) -> Problem& {
            return problems.emplace_back(problemWith(group, index, Severity::Warning, code, trouble));
        };
        if (!fitsInto(level.maze, group)) add(ProblemCode::BadGroup, "has cells that the maze does not hold");
        if (group.group && among.tree().parentOf(group.serial) == nullptr)
            add(ProblemCode::BadGroup, "is inside itself, or inside too many groups; it counts as being in none");
        const auto other = std::ranges::find_if(among.of(group), [&](const Group* each) {
            return group.isCopy() && (!each->isCopy() || each < &group) && overlap(level.maze, group, *each);
        });
        if (other == among.of(group).end()) continue;
        Problem& problem = add(ProblemCode::CopiesOverlap, "overlaps");
        const std::string name = mentioned(problem, level, {partOf<Group>(), among.tree().indexOf(**other)});
        problem.message += fmt::format(" {}; the cells that they share follow no prefab", name);
    }
}

void addDifferingCopies(Problems& problems, const CopyNeighbours& among, const Budget& budget) {
    const GroupTree& tree = among.tree();
    std::size_t count = 0;
    for (const auto& [prefab, copies] : tree.copies()) {
        const Group& usual = usualCopyOf(among, prefab);
        for (const Group* copy : copies) {
            budget.check();
            const std::optional<Vec2> place = copy == &usual ? std::nullopt : differenceBetween(among, usual, *copy);
            if (!place) continue;
            Problem problem =
                problemWith(*copy, tree.indexOf(*copy), Severity::Warning, ProblemCode::CopiesDiffer,
                            fmt::format("is a copy of '{}', but differs at {} from", prefab, placeText(*place)));
            problem.message += ' ' + mentioned(problem, tree.level(), {partOf<Group>(), tree.indexOf(usual)});
            problem.at = place;
            if (Random random(count); ++count <= kMostCopyFixes) {
                const auto fix = conformCopies(tree.level(), subjectOf(usual), {subjectOf(*copy)}, random);
                if (fix) problem.fix = {"Make it the same", fix->patch};
            }
            problems.push_back(std::move(problem));
        }
    }
}

}  // namespace

void addReuseProblems(Problems& problems, const Level& level, const Budget& budget) {
    addTypeProblems(problems, level, budget);
    if (level.groups->empty()) return;
    const GroupTree tree(level);
    const CopyNeighbours among(tree);
    addGroupProblems(problems, among);
    addDifferingCopies(problems, among, budget);
}

}  // namespace mazewright::analysis
