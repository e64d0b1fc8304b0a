#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/base/random.h"
#include "core/edit/entities.h"
#include "core/edit/links.h"
#include "core/rules/wiring.h"

namespace mazewright::analysis {
namespace {

template <class Kind>
QuickFix changing(Problem& problem, const Level& level, std::size_t index, std::string_view words, auto change) {
    return {fmt::format("Let {} {}", mentioned(problem, level, {partOf<Kind>(), index}), words),
            changeEntities(level, {subjectOf((*level.list<Kind>())[index])},
                           [&](Entity& entity) { change(std::get<Kind>(entity)); })};
}

std::optional<QuickFix> wayBackUp(const Level& level, const NoReturn& moment) {
    const Maze& maze = level.maze;
    const Cell high =
        maze.cellAt(onFloor(moment.from) - normalized(onFloor(moment.to - moment.from)) * (2 * level.player.radius),
                    storeyAt(maze, moment.from));
    return moment.to.y < moment.from.y
               ? stairsFix(level, maze.cellAt(onFloor(moment.to), storeyAt(maze, moment.to)), high)
               : std::nullopt;
}

std::optional<QuickFix> wayBackFrom(Problem& problem, const Level& level, std::size_t entry) {
    const std::optional<std::size_t> to = Wiring(level).landings[entry];
    if (!to || (*level.teleporters)[*to].to) return std::nullopt;
    const std::optional<Connection> link =
        connectionOf(level, subjectOf((*level.teleporters)[*to]), subjectOf((*level.teleporters)[entry]), false);
    if (!link) return std::nullopt;
    Random random(1);
    return QuickFix{fmt::format("Let {} lead back", mentioned(problem, level, {partOf<Teleporter>(), *to})),
                    toggleConnection(level, *link, random)};
}

/// Obvious only if the cause shuts just one door.
std::optional<QuickFix> keepingOpen(Problem& problem, const Level& level, const std::string& id) {
    const auto shuts = [&](const Door& door) { return std::ranges::count(door.closesAfter, id) > 0; };
    if (std::ranges::count_if(*level.doors, shuts) != 1) return std::nullopt;
    const auto door = static_cast<std::size_t>(std::ranges::find_if(*level.doors, shuts) - level.doors->begin());
    return changing<Door>(problem, level, door, "never shut by it", [&](Door& each) {
        std::erase(each.closesAfter, id);
        each.byHand = each.byHand || !each.hasRule();
    });
}

std::optional<QuickFix> fixFor(Problem& problem, const Level& level, const NoReturn& moment) {
    if (!moment.cause) return wayBackUp(level, moment);
    const auto [part, index] = moment.cause->thing;
    if (moment.cause->type == EventType::DoorUnlocked)
        return changing<Door>(problem, level, index, "leave the player the key",
                              [](Door& door) { door.usesKey = false; });
    if (part == partOf<Teleporter>()) return wayBackFrom(problem, level, index);
    if (part == partOf<Switch>() && (*level.switches)[index].isTimed())
        return changing<Switch>(problem, level, index, "stay on", [](Switch& control) { control.seconds.reset(); });
    return keepingOpen(problem, level, moment.cause->id);
}

}  // namespace

Problem trapProblem(const Level& level, const Trap& trap) {
    const NoReturn& moment = trap.noReturn;
    Problem problem{Severity::Warning, ProblemCode::SoftLock, {}};
    const std::string act = actOf(moment, [&](Thing thing) { return mentioned(problem, level, thing); });
    problem.message = fmt::format("a player can get stuck around {}: the point of no return is {}",
                                  placeText(onFloor(trap.end)), act);
    const Vec3 at = moment.cause ? moment.cause->position : moment.from;
    problem.at = onFloor(at);
    problem.storey = storeyAt(level.maze, at);
    if (moment.cause) {
        const Thing thing = moment.cause->thing;
        problem.id = moment.cause->id;
        withKind(thing.part, [&]<class Kind>() { problem.subject = subjectOf((*level.list<Kind>())[thing.index]); });
    }
    problem.fix = fixFor(problem, level, moment);
    return problem;
}

}  // namespace mazewright::analysis
