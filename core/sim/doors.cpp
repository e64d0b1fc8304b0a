#include "core/sim/doors.h"

#include <utility>

#include "core/sim/shots.h"

namespace mazewright {

void setFact(State& state, Fact fact, bool holds) {
    state.facts[fact] = holds;
    for (const std::uint32_t door : state.wiring->doorsOf[fact]) state.stirred.push_back({door});
}

bool isToBeOpen(const Level& level, const State& state, std::size_t door) {
    return (state.unlocked[door] || !(*level.doors)[door].isLocked()) && state.wiring->doors[door].allows(state.facts);
}

bool isInDoorway(const Level& level, const Door& door, Vec3 feet) {
    const Solid slab = solidOf(level.maze, door);
    return distance(slab.nearest(onFloor(feet)), onFloor(feet)) < level.player.radius - kOverlapDepth &&
           feet.y < slab.top - kLevelSlack && feet.y + level.player.height > slab.bottom + kOverlapDepth;
}

void moveDoors(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    constexpr double kRounding = 1e-9;  // Sixty sixtieths add up to a little less than 1.
    std::vector<StirredDoor>& stirred = state.stirred;
    if (stirred.empty()) return;
    // Of a door that is listed twice, the older entry knows its way.
    std::ranges::stable_sort(stirred, {}, &StirredDoor::door);
    const auto isSame = [](const StirredDoor& a, const StirredDoor& b) { return a.door == b.door; };
    stirred.erase(std::unique(stirred.begin(), stirred.end(), isSame), stirred.end());

    const Level& level = world.level();
    bool anyMoved = false;
    std::size_t kept = 0;
    for (auto [index, way] : stirred) {
        const Door& door = (*level.doors)[index];
        double& opening = state.doors[index];
        const bool opens = isToBeOpen(level, state, index);
        const double goal = opens ? 1 : 0;
        if (opening == goal) continue;
        if (opening < 1 || !isInDoorway(level, door, state.body.feet)) {
            if (std::exchange(way, opens ? 1 : -1) != (opens ? 1 : -1))
                events.push_back(eventOf<Door>(opens ? EventType::DoorOpening : EventType::DoorClosing, level, index));
            opening += way * (door.openTime > 0 ? level.settings.physics.tickSeconds() / door.openTime : 1);
            if (opens ? opening > 1 - kRounding : opening < kRounding) opening = goal;
            if (opening == 1) events.push_back(eventOf<Door>(EventType::DoorOpen, level, index));
            anyMoved = true;
        }
        if (opening != goal) stirred[kept++] = {index, way};
    }
    stirred.resize(kept);
    if (anyMoved) dropLooseShots(state, world, events);
}

}  // namespace mazewright
