#include "core/analysis/reasons/closure.h"

namespace mazewright::analysis {

Closure closureOf(GenerousModel& model) {
    const Puzzle& puzzle = model.puzzle;
    const PlaceGraph& graph = model.graph;
    Scene scene{model.start.value_or(Situation{}), std::vector<int>(puzzle.wiring.keyNames.size())};
    model.startFrom(scene.now);
    Facts& done = scene.now.done;
    Closure closure{{}, std::vector<bool>(puzzle.deeds.size())};
    const auto isAllowed = [&](std::uint32_t deed) {
        return allHold(done, puzzle.needsOf(deed)) && !model.isTooFar[deed];
    };
    const auto isFree = [&](std::uint32_t gate) {
        if (!puzzle.isDoor(gate)) return puzzle.deeds[puzzle.gates[gate]].act != Act::Teleport;
        return puzzle.wiring.doors[gate].canOpen && isAllowed(puzzle.lockOf(gate)) &&
               puzzle.isUnlocked(gate, done, scene.keys);
    };
    for (bool grew = true; std::exchange(grew, false);) {
        model.budget.spend((graph.places.size() + puzzle.deeds.size()) / 16);
        std::vector<bool> isReached(graph.places.size());
        for (const std::uint32_t place : graph.reachedFrom({scene.now.place}, isFree)) isReached[place] = true;
        for (const Passage& passage : graph.passages) {
            for (const std::uint32_t gate : passage.needs) {
                if (isReached[passage.from] && puzzle.isDoor(gate)) closure.isMet[puzzle.lockOf(gate)] = true;
            }
        }
        for (std::uint32_t deed = 0; deed < puzzle.deeds.size(); ++deed) {
            const Deed& own = puzzle.deeds[deed];
            if (done[deed] || !own.matters) continue;
            const auto isAtHand = [&](const Post& post) {
                return isReached[post.place] && std::ranges::all_of(post.doors, isFree);
            };
            if (own.act == Act::Shoot ? puzzle.arms.empty() || !model.shotAt(deed, 0, scene)
                                      : own.act != Act::Appear && std::ranges::none_of(graph.posts[deed], isAtHand))
                continue;
            closure.isMet[deed] = true;
            if (own.act == Act::Unlock ? !puzzle.hasKeyFor(own.thing.index, scene.keys) : !isAllowed(deed)) continue;
            done[deed] = grew = true;
            if (own.thing.part == partOf<Key>()) ++scene.keys[puzzle.wiring.keys[own.thing.index]];
        }
    }
    const auto firstExit = done.begin() + puzzle.exitOf(0);
    closure.mayWin =
        puzzle.hasMetGoals(done) &&
        (puzzle.wiring.exits.empty() || std::count(firstExit, firstExit + std::ssize(puzzle.wiring.exits), true) > 0);
    std::vector<bool> opens(puzzle.wiring.doors.size());
    for (std::uint32_t door = 0; door < opens.size(); ++door) opens[door] = isFree(door);
    closure.isArmed = model.ammoOf(0, scene.now) > 0;
    closure.isPossible = std::move(done);
    for (std::uint32_t door = 0; door < opens.size(); ++door) closure.isPossible[puzzle.lockOf(door)] = opens[door];
    return closure;
}

void narrow(Limits& limits, const Closure& closure, const Puzzle& puzzle) {
    for (std::size_t exit = 0; exit < limits.exitsCutOff.size(); ++exit) {
        if (!closure.isMet[puzzle.exitOf(exit)]) limits.exitsCutOff[exit] = true;
    }
    for (Fact target = 0; target < limits.targets.size(); ++target) {
        if (!puzzle.deeds[target].matters || closure.isPossible[target] || limits.targets[target] != Obstruction::None)
            continue;
        limits.targets[target] = !allHold(closure.isPossible, puzzle.needsOf(target)) ? Obstruction::Absent
                                 : closure.isArmed                                    ? Obstruction::Enclosed
                                                                                      : Obstruction::Unarmed;
    }
    // Only the first is sure to be at fault, as the others may lie behind a door that waits for it.
    for (std::size_t count = 0; count < limits.checkpoints.size(); ++count) {
        const std::uint32_t pass = puzzle.passOf(count);
        if (closure.isPossible[pass]) continue;
        if (limits.checkpoints[count] == Lapse::None)
            limits.checkpoints[count] = closure.isMet[pass] ? Lapse::NeverArmed : Lapse::CutOff;
        break;
    }
    limits.impossible = limits.impossible || !closure.mayWin;
}

}  // namespace mazewright::analysis
