// What the player does by touch and with `use`.
#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Calls `visit(fitting, index, isOn)` for the keys, pickups, switches, triggers and teleporters. One is on while its
/// fact holds.
void forEachFitting(const Level& level, const State& state, auto visit) {
    forEachEntity(level, [&]<class Kind>(const Kind& entity, [[maybe_unused]] std::size_t index) {
        if constexpr (kIsTouched<Kind> || std::is_same_v<Kind, Switch>)
            visit(entity, index,
                  Kind::kKind.linkedAs == Refers::Fact && state.facts[state.wiring->factOf<Kind>(index)]);
    });
}

/// The two ends of the line that no solid may cross for a touch.
inline Vec3 waistOf(const Player& player, Vec3 feet) { return feet + kUp * (player.height / 2); }
inline Vec3 heartOf(const Level& level, const auto& disc) {
    return positionOf(level.maze, disc) + kUp * (level.player.height / 4);
}

bool touches(const CollisionWorld& world, const auto& disc, Vec3 feet, DoorOpenings doors) {
    const Level& level = world.level();
    return isInDisc(level.maze, disc, feet) && !world.castRay(waistOf(level.player, feet), heartOf(level, disc), doors);
}

/// Metres by which the line of sight to a switch may end short of it, so that one on the face of a wall works.
constexpr double kHandleRoom = 0.02;

/// The point that the eye must see to work it.
Vec3 handleOf(const Level& level, const Switch& control);
/// Of a door: the nearest point, but not one that is inside the wall at either end.
Vec3 handleOf(const Level& level, const Solid& slab, Vec3 eye);

/// The switch or locked door that `use` would work now, whether or not the player has its key.
std::optional<Thing> usableFrom(const CollisionWorld& world, const State& state);

/// Whether the player holds what a locked door asks for.
bool hasKeyFor(const State& state, std::size_t door);

/// Where a teleporter puts the feet that come to it. Nothing if there is no room.
std::optional<Vec3> landingOn(const CollisionWorld& world, const Teleporter& teleporter, DoorOpenings doors);

/// Takes keys and pickups, sets triggers off and teleports.
void touchFittings(State& state, const CollisionWorld& world, std::vector<Event>& events);
void useFitting(State& state, const CollisionWorld& world, std::vector<Event>& events);
/// Turns off the buttons whose time is up.
void runTimers(State& state, const Level& level, std::vector<Event>& events);

}  // namespace mazewright
