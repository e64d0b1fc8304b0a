// What is wrong with doors, keys and switches.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/analysis/problems/problems.h"
#include "core/analysis/reasons/closure.h"
#include "core/edit/entities.h"

namespace mazewright::analysis {
namespace {

/// For each zone outside the doorways, the first of those to which it is joined while all doors are shut.
std::vector<std::uint32_t> roomsOf(const Survey& survey) {
    std::vector<std::uint32_t> rooms(survey.zones.all().size(), ~0U);
    for (std::uint32_t zone = 0; zone < rooms.size(); ++zone) {
        if (rooms[zone] != ~0U || !survey.zones.all()[zone].doors.empty()) continue;
        for (const std::uint32_t joined : survey.zones.joinedTo(zone, {})) rooms[joined] = zone;
    }
    return rooms;
}

/// Adds why a door or an exit is stuck to its problem. False if the reason is a target, which has its own report.
bool explain(Problem& problem, std::uint32_t deed, const Closure& closure, const Model& model) {
    const Puzzle& puzzle = model.puzzle;
    const Level& level = puzzle.level;
    const auto blame = [&](Fact fact, std::string_view trouble) {
        const Thing thing = puzzle.deeds[fact].thing;
        problem.message += fmt::format("{} {}", mentioned(problem, level, thing), trouble);
        withKind(thing.part, [&]<class Kind>() {
            problem.line = {problem.at.value_or(Vec2{}), (*level.list<Kind>())[thing.index].at};
        });
        return true;
    };
    const bool isDoor = puzzle.deeds[deed].act == Act::Unlock;
    for (const Fact fact : puzzle.needsOf(deed)) {
        const Act act = puzzle.deeds[fact].act;
        if (closure.isPossible[fact]) continue;
        if (act == Act::Nothing || (act == Act::Shoot && isDoor)) return false;
        return blame(fact, act == Act::Shoot     ? "cannot be hit"
                           : closure.isMet[fact] ? "is never armed"
                                                 : "cannot be reached before it does");
    }
    for (const Fact fact : puzzle.needsOf(deed)) {
        if (model.isTooFar[deed] && puzzle.deeds[fact].act == Act::Time)
            return blame(fact, "goes off before the player can get there");
    }
    if (!isDoor) return false;
    const std::optional<std::size_t>& name = puzzle.wiring.doors[puzzle.deeds[deed].thing.index].key;
    std::optional<Fact> missed;
    bool hasKey = !name;
    for (std::size_t key = 0; key < puzzle.wiring.keys.size(); ++key) {
        if (puzzle.wiring.keys[key] != name) continue;
        hasKey = hasKey || closure.isPossible[puzzle.wiring.factOf<Key>(key)];
        if (!missed) missed = puzzle.wiring.factOf<Key>(key);
    }
    if (!name || hasKey) {
        problem.message += "the player cannot get near enough to work it";
    } else if (missed) {
        return blame(*missed, "cannot be reached before it does");
    } else {
        problem.message += fmt::format("the level has no key named '{}'", puzzle.wiring.keyNames[*name]);
    }
    return true;
}

}  // namespace

void addBypassedDoors(Problems& problems, const Reach& unlocked) {
    constexpr double kAside = 0.05;  // Metres.
    const Survey& survey = unlocked.survey();
    const Level& level = survey.level;
    if (level.doors->empty()) return;
    const std::vector<std::uint32_t> rooms = roomsOf(survey);
    std::size_t floods = 0;
    for (std::size_t index = 0; index < level.doors->size(); ++index) {
        survey.budget.spend(16);
        const Door& door = (*level.doors)[index];
        const Solid slab = solidOf(level.maze, door);
        const auto zoneAt = [&](double side) -> std::optional<std::uint32_t> {
            const Vec2 at = door.at + slab.forward * (side * (slab.halfSize.z + level.player.radius + kAside));
            const std::optional<Spot> spot = survey.locate(onGround(level.maze, at, door.elevation, door.storey), {});
            return spot && unlocked.holds(spot->node) ? std::optional(survey.zones.of(spot->node)) : std::nullopt;
        };
        const std::optional<std::uint32_t> front = zoneAt(1);
        const std::optional<std::uint32_t> back = zoneAt(-1);
        if (!door.hasRule() || !front || !back) continue;
        const auto leapsRound = [&] {
            return survey.leaps && ++floods <= kMostOfAKind && leadsTo(survey, {}, *front, *back) &&
                   leadsTo(survey, {}, *back, *front);
        };
        if (rooms[*front] != rooms[*back] && !leapsRound()) continue;
        problems.push_back(problemWith(door, index, Severity::Warning, ProblemCode::DoorBypassed,
                                       "guards nothing: the player can go round it while it is shut"));
    }
}

void addStuckGates(Problems& problems, const Closure& closure, const Model& model, bool isImpossible) {
    const Puzzle& puzzle = model.puzzle;
    const Level& level = puzzle.level;
    const Severity severity = isImpossible ? Severity::Error : Severity::Warning;
    for (std::size_t door = 0; door < level.doors->size(); ++door) {
        const std::uint32_t deed = puzzle.lockOf(door);
        if (closure.isPossible[deed] || !closure.isMet[deed] || !puzzle.wiring.doors[door].canOpen) continue;
        model.budget.spend(1 + puzzle.wiring.keys.size() / 16);
        Problem problem =
            problemWith((*level.doors)[door], door, severity, ProblemCode::DoorNeverOpens, "never opens: ");
        if (explain(problem, deed, closure, model)) problems.push_back(std::move(problem));
    }
    for (std::size_t exit = 0; exit < level.exits->size(); ++exit) {
        const std::uint32_t deed = puzzle.exitOf(exit);
        if (closure.isPossible[deed] || !closure.isMet[deed]) continue;
        Problem problem =
            problemWith((*level.exits)[exit], exit, severity, ProblemCode::ExitNeverOpens, "never opens: ");
        if (explain(problem, deed, closure, model)) problems.push_back(std::move(problem));
    }
}

Problem orderProblem(const Model& model, bool winsWithAmmo) {
    const Puzzle& puzzle = model.puzzle;
    Problem problem{Severity::Error, ProblemCode::TooLittleAmmo,
                    "too little ammo: it runs out in every order that could win"};
    problem.at = puzzle.level.player.at;
    problem.storey = puzzle.level.player.storey;
    if (winsWithAmmo) return problem;
    std::vector<std::string_view> causes;
    const auto offer = [&](std::string_view cause, auto applies) {
        if (std::ranges::any_of(puzzle.choices, applies)) causes.push_back(cause);
    };
    offer("the keys run out", [&](std::uint32_t deed) { return puzzle.keySpentBy(deed).has_value(); });
    offer("a door is shut when it is needed",
          [&](std::uint32_t deed) { return puzzle.deeds[deed].harms || puzzle.isFleeting(deed); });
    if (causes.empty() || std::ranges::any_of(model.graph.passages, &Passage::isOneWay))
        causes.emplace_back("there is no way back");
    problem.code = ProblemCode::NoWinningOrder;
    problem.message = fmt::format("no order wins: whatever the player does first, {}", fmt::join(causes, ", or "));
    return problem;
}

}  // namespace mazewright::analysis
