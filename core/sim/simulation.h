#pragma once

#include "core/physics/collision_world.h"
#include "core/sim/event.h"
#include "core/sim/run.h"
#include "core/sim/state.h"

namespace mazewright {

/// The state before the first tick. A start inside a solid is moved clear.
State startState(const CollisionWorld& world, const std::optional<Start>& start = {});

/// Plays one tick and appends what happened to `events`.
void step(State& state, const CollisionWorld& world, const Input& input, std::vector<Event>& events);

/// Carries a state over an edit: `world` is already updated and `before` is the level that it had.
/// Entities keep their progress, and a player caught in a solid is moved clear.
void followEdit(State& state, const Level& before, const CollisionWorld& world);

/// Puts the feet somewhere at once. From the ground, they fall if nothing bears them there.
void putBody(State& state, const CollisionWorld& world, Vec3 feet);

/// The centre of a target this long after the start, unless it has left its patrol to chase.
Vec3 centreOnPatrol(const Maze& maze, const Target& target, double seconds);
/// The centre of any target at a time near the state's. A chaser is taken to go on as in the last tick.
Vec3 targetCentre(const Level& level, const State& state, std::size_t target, double seconds);

/// The player's eye, where shots start, kept below anything overhead.
Vec3 eyeOf(const CollisionWorld& world, const State& state);

/// The same for other feet, another height above them and another room round it, as for a camera.
Vec3 eyeOver(const CollisionWorld& world, Vec3 feet, double height, double radius, DoorOpenings doors);

/// The radius of the largest sphere that fits in the body, at the eye's height or below, wherever the body stands.
double eyeRoom(const Level& level);
/// Metres that the place where shots start keeps from anything overhead.
double eyeRadius(const Level& level);

/// The time of a state, which places the patrols.
double secondsOf(const Level& level, const State& state);

/// Where the feet were, this share of the way through the last tick.
Vec3 feetAlong(const Body& body, double share);

/// Whether the player can switch to a weapon. An input that names another is passed over.
bool carries(const Player& player, const State& state, const std::string& weapon);

/// All of those: the ones from the start, and then the ones that were picked up.
std::vector<std::string> carriedWeapons(const Level& level, const State& state);

/// A level in mid-edit may name a weapon that it lacks. That one is a gun.
const Weapon& weaponNamed(const Level& level, const std::string& name);

/// Nothing when the weapon's ammo is unlimited.
std::optional<int> ammoLeft(const Level& level, const State& state, const std::string& weapon);

struct ShotForecast {
    std::vector<Vec3> path;             ///< From the muzzle to its end, through every tick and bounce.
    Vec3 firstContact;                  ///< Where it first meets something, or else its end.
    std::optional<std::size_t> target;  ///< The index of the target that it hits.
};

/// The flight, for at most `seconds`, of a shot fired in the next tick from where the body stands.
ShotForecast forecastShot(const CollisionWorld& world, const State& state, Aim direction, double seconds);

}  // namespace mazewright
