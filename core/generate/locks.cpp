// Locks the ways of a plot, and hides each key before its door.
#include <fmt/format.h>

#include "core/edit/doors.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

/// The ways from the start, as a tree in the order of their distance.
class WayTree {
public:
    struct Branch {
        Cell cell;
        std::size_t parent = 0;
        std::size_t side = 0;     ///< Of the parent.
        std::uint64_t loops = 0;  ///< 0 if no other way leads to it or to what is behind it.
    };

    WayTree(Plot& plot, Cell start) : branches{{start}} {
        std::vector<std::size_t> numbers(plot.size(), plot.size());
        numbers[plot.indexOf(start)] = 0;
        for (std::size_t own = 0; own < branches.size(); ++own) {
            for (std::size_t side = 0; side < kSides; ++side) {
                const Cell next = stepped(branches[own].cell, side);
                if (!plot.leadsOn(branches[own].cell, side) || !plot.isFree(next)) continue;
                std::size_t& other = numbers[plot.indexOf(next)];
                if (other == plot.size()) {
                    other = branches.size();
                    branches.push_back({next, own, side});
                } else if (other > own) {
                    // Each loop has a random tag, which cancels out where its two ends meet.
                    const std::uint64_t tag = plot.random.next();
                    branches[own].loops ^= tag;
                    branches[other].loops ^= tag;
                }
            }
        }
        for (std::size_t own = branches.size() - 1; own > 0; --own)
            branches[branches[own].parent].loops ^= branches[own].loops;
    }

    std::vector<Branch> branches;
};

std::string keyName(std::size_t number) {
    constexpr std::array kColors{"red",    "blue", "gold", "green", "purple", "silver",
                                 "orange", "cyan", "pink", "lime",  "brown",  "teal"};
    return number < kColors.size()
               ? kColors.at(number)
               : fmt::format("{} {}", kColors.at(number % kColors.size()), number / kColors.size() + 1);
}

/// Branches that are the only way on. The one into the exit's room comes first, and then others into rooms.
std::vector<std::size_t> doorwaysOf(Plot& plot, const WayTree& tree, Cell exit,
                                    const std::function<bool(Cell)>& isRoom) {
    const auto& branches = tree.branches;
    const auto entersRoom = [&](std::size_t own) {
        return isRoom(branches[own].cell) && !isRoom(branches[branches[own].parent].cell);
    };
    std::vector<std::size_t> chosen;
    auto last = static_cast<std::size_t>(std::ranges::find(branches, exit, &WayTree::Branch::cell) - branches.begin());
    while (last > 0 && !(branches[last].loops == 0 && entersRoom(last))) last = branches[last].parent;
    if (last > 0) chosen.push_back(last);
    for (const bool intoRooms : {true, false}) {
        std::vector<std::size_t> found;
        for (std::size_t own = 1; own < branches.size(); ++own) {
            const bool isAtARoom = isRoom(branches[own].cell) != isRoom(branches[branches[own].parent].cell);
            if (own != last && branches[own].loops == 0 && isAtARoom && entersRoom(own) == intoRooms)
                found.push_back(own);
        }
        while (!found.empty()) chosen.push_back(plot.draw(found));
    }
    return chosen;
}

}  // namespace

Result<void> placeLocks(Plot& plot, Cell start, Cell exit, const std::function<bool(Cell)>& isRoom) {
    const WayTree tree(plot, start);
    const auto& branches = tree.branches;
    std::vector<std::size_t> doorways = doorwaysOf(plot, tree, exit, isRoom);
    const auto wanted = static_cast<std::size_t>(plot.options.keys.value_or(kDungeonKeys)) + 1;
    const auto refusal = [&] {
        return failure(fmt::format("there is no room for {} keys and a switch; ask for fewer, or for a larger size{}",
                                   wanted - 1, plot.options.braid > 0 ? " or less braid" : ""));
    };
    if (doorways.size() < wanted && plot.options.keys) return refusal();
    doorways.resize(std::min(doorways.size(), wanted));
    if (doorways.empty()) return {};

    // The doors are opened from near to far, and the exit's as late as can be.
    std::vector<bool> isLate(branches.size());
    isLate[doorways.front()] = true;
    for (std::size_t own = 1; own < branches.size(); ++own) isLate[own] = isLate[own] || isLate[branches[own].parent];
    std::ranges::sort(doorways, {}, [&](std::size_t own) { return std::pair(bool{isLate[own]}, own); });
    std::vector<std::size_t> stageOf(branches.size());
    for (std::size_t stage = 0; stage < doorways.size(); ++stage) stageOf[doorways[stage]] = stage + 1;
    std::vector<std::vector<Cell>> hideouts(doorways.size() + 1);
    for (std::size_t own = 1; own < branches.size(); ++own) {
        if (stageOf[own] == 0) stageOf[own] = stageOf[branches[own].parent];
        if (isRoom(branches[own].cell) && !plot.reserved[plot.indexOf(branches[own].cell)])
            hideouts[stageOf[own]].push_back(branches[own].cell);
    }

    const std::size_t switchStage = doorways.size() / 2;
    std::size_t keys = 0;
    for (std::size_t stage = 0; stage < doorways.size(); ++stage) {
        // In the far half of the floor that was last opened, or else of any before it.
        std::size_t newest = stage;
        while (newest > 0 && hideouts[newest].empty()) --newest;
        std::vector<Cell>& cells = hideouts[newest];
        if (cells.empty()) return plot.options.keys ? refusal() : Result<void>();
        const auto chosen = cells.end() - 1 - plot.random.below(static_cast<int>(cells.size() + 1) / 2);
        const Cell cell = *chosen;
        cells.erase(chosen);
        plot.reserved[plot.indexOf(cell)] = true;

        const WayTree::Branch& way = branches[doorways[stage]];
        Door door = fittedDoor(plot.maze(), {}, edgeOf(branches[way.parent].cell, way.side), {});
        if (stage == switchStage) {
            Switch control;
            control.id = door.opensAfter.emplace_back("switch");
            control.at = plot.centreOf(cell);
            plot.newEntities.emplace_back(control);
        } else {
            Key key;
            door.key = key.name = keyName(keys++);
            key.at = plot.centreOf(cell);
            plot.newEntities.emplace_back(key);
        }
        plot.newEntities.emplace_back(door);
    }
    return {};
}

}  // namespace mazewright
