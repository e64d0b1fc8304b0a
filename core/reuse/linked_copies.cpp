#include "core/reuse/linked_copies.h"

#include <fmt/format.h>

#include "core/edit/difference.h"
#include "core/edit/display_name.h"
#include "core/reuse/copy_cells.h"
#include "core/reuse/copy_things.h"
#include "core/reuse/membership.h"

namespace mazewright {
namespace {

/// A level with what is known of its groups.
struct GroupSurvey {
    explicit GroupSurvey(const Level& level) : tree(level) {}
    GroupSurvey(const GroupSurvey&) = delete;
    GroupSurvey& operator=(const GroupSurvey&) = delete;

    GroupTree tree;
    CopyNeighbours among{tree};
};

bool haveSameShape(const Maze& one, const Maze& other) {
    return allCellsOf(one) == allCellsOf(other) && one.storeyCount() == other.storeyCount();
}

/// The walls round them are left out, since they may be the neighbours'.
bool differInside(const GroupSurvey& oneIn, const Group& one, const GroupSurvey& otherIn, const Group& other) {
    return !haveSameSize(one, other) || differingSite(oneIn.among, one, otherIn.among, other, false) ||
           differingPlace({oneIn.tree, one}, {otherIn.tree, other});
}

/// The copies that have just come and are not like those that were there, and those that a new shape of the maze has
/// changed.
std::vector<Subject> misfitsOf(const GroupSurvey& before, const GroupSurvey& now) {
    const bool isReshaped = !haveSameShape(before.among.maze(), now.among.maze());
    std::vector<Subject> misfits;
    for (const auto& entry : now.tree.copies()) {
        const std::vector<const Group*>& copies = entry.second;
        const auto formerOf = [&](const Group* copy) {
            const Group* former = before.tree.find(copy->serial);
            return former != nullptr && former->prefab == copy->prefab ? former : nullptr;
        };
        for (const Group* copy : copies) {
            const Group* former = formerOf(copy);
            const auto differs = [&](const Group* old) {
                return formerOf(old) == nullptr || differInside(before, *formerOf(old), now, *copy);
            };
            const bool isMisfit = former != nullptr
                                      ? isReshaped && differInside(before, *former, now, *copy)
                                      : std::ranges::any_of(copies, formerOf) && std::ranges::all_of(copies, differs);
            if (isMisfit && copies.size() > 1) misfits.push_back(subjectOf(*copy));
        }
    }
    return misfits;
}

int nestingOf(const GroupTree& tree, const Group& group) {
    int deepest = 0;
    for (const Thing thing : tree.membersOf(group)) {
        if (thing.part == partOf<Group>())
            deepest = std::max(deepest, 1 + nestingOf(tree, (*tree.level().groups)[thing.index]));
    }
    return deepest;
}

/// A prefab that is used in another comes before that one.
std::vector<std::string> prefabsInsideOut(const GroupTree& tree) {
    std::multimap<int, std::string> byNesting;
    for (const auto& [prefab, copies] : tree.copies()) {
        int nesting = 0;
        for (const Group* copy : copies) nesting = std::max(nesting, nestingOf(tree, *copy));
        if (copies.size() > 1) byNesting.emplace(nesting, prefab);
    }
    std::vector<std::string> prefabs;
    for (const auto& entry : byNesting) prefabs.push_back(entry.second);
    return prefabs;
}

}  // namespace

Consequences followGroups(const Level& level, const Patch& edit, Serial workedIn, Random& random) {
    if (level.groups->empty()) return {};
    Level former = level;
    applyPatch(former, inverted(edit));
    const GroupSurvey before(former);
    Consequences result;
    EditChain chain{level};
    if (damageOf(edit).entities) chain.add(nameGroups(level, random));
    chain.add(followMembership(before.tree, chain.level, edit, workedIn, result.notes));

    std::optional<GroupSurvey> now(std::in_place, chain.level);
    const auto add = [&](Patch patch) {
        if (patch.empty()) return false;
        chain.add(std::move(patch));
        now.emplace(chain.level);
        return true;
    };
    if (const std::vector<Subject> misfits = misfitsOf(before, *now); !misfits.empty()) {
        result.notes.push_back(unlinkedNote(chain.level, misfits, "it is not like the other copies"));
        add(changeEntities(chain.level, misfits, [](Entity& entity) { std::get<Group>(entity).prefab.reset(); }));
    }
    // A new shape of the maze is no change to any prefab.
    for (const std::string& prefab :
         haveSameShape(former.maze, level.maze) ? prefabsInsideOut(now->tree) : std::vector<std::string>{}) {
        if (!now->tree.copies().contains(prefab)) continue;
        const std::size_t copies = now->tree.copies().at(prefab).size();
        const bool cells = add(followCells(before.among, now->among, prefab));
        const bool things = add(followThings(before.tree, now->tree, prefab, random, result.notes));
        const auto stayed = [&](const Group* copy) {
            const Group* old = before.tree.find(copy->serial);
            return old != nullptr && haveSameFrame(former.maze, *old, level.maze, *copy);
        };
        // Walls that are mended round a copy that came or moved are no edit of the prefab.
        if (things || (cells && former.groups->size() == level.groups->size() &&
                       std::ranges::all_of(now->tree.copies().at(prefab), stayed)))
            result.copies = std::max(result.copies, copies);
    }
    add(removeEmptied(before.tree, now->tree));
    result.patch = std::move(chain.patch);
    return result;
}

std::optional<Vec2> differenceBetween(const CopyNeighbours& among, const Group& one, const Group& other) {
    if (!haveSameSize(one, other)) return other.at;
    if (const std::optional<Site> site = differingSite(among, one, among, other, true))
        return solidOf(among.maze(), isUpright(site->layer) ? *site : blockOf(cellOf(*site))).centre;
    return differingPlace({among.tree(), one}, {among.tree(), other});
}

const Group& usualCopyOf(const CopyNeighbours& among, const std::string& prefab) {
    // Boyer and Moore's vote, from the back so that of two the first wins.
    const std::vector<const Group*>& copies = among.tree().copies().at(prefab);
    const Group* leader = copies.back();
    int lead = 0;
    for (std::size_t index = copies.size(); index-- > 0;) {
        if (lead > 0 && differenceBetween(among, *leader, *copies[index])) {
            --lead;
        } else if (++lead == 1) {
            leader = copies[index];
        }
    }
    return lead > 0 ? *leader : *copies.front();
}

Result<Consequences> conformCopies(const Level& level, const Subject& model, const std::vector<Subject>& copies,
                                   Random& random) {
    EditChain named{level};
    named.add(nameGroups(level, random));
    const GroupSurvey survey(named.level);
    const Group* example = survey.tree.find(model.serial);
    if (example == nullptr) return Consequences{};
    const Contents wanted(survey.tree, *example);
    CopyEditor editor(named.level, random);
    std::vector<const Group*> others;
    for (const Subject& subject : copies) {
        const Group* copy = survey.tree.find(subject.serial);
        if (copy == nullptr || copy == example) continue;
        if (!haveSameSize(*example, *copy))
            return failure(
                fmt::format("{} has another size. Unlink it, or stamp it anew.", displayName(level, subject)));
        others.push_back(copy);
        const Contents own(survey.tree, *copy);
        editor.replace(own, editor.conformed(wanted, own));
    }
    Consequences result{std::move(named.patch)};
    result.patch.append(conformCells(survey.among, *example, others));
    result.patch.append(editor.finish(result.notes));
    return result;
}

}  // namespace mazewright
