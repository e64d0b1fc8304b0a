#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// A straight piece of a shot's way through one tick. Times are shares of the tick.
struct FlightLeg {
    std::size_t shot = 0;  ///< Its place among the shots that fly.
    Vec3 from;
    Vec3 to;
    double start = 0;
    double end = 0;
    double radius = 0;

    Vec3 at(double time) const { return end > start ? mix(from, to, (time - start) / (end - start)) : from; }
};

/// Something that happens to a shot, unless it has ended earlier in the tick.
struct Encounter {
    double time = 0;  ///< A share of the tick.
    EventType type = EventType::ShotExpired;
    std::size_t shot = 0;
    std::size_t other = 0;  ///< The index of the target, or the place of the other shot.
    Vec3 position = {};
    Vec3 normal = {};
};

/// What the shots of one tick would do if none of them ended another's flight or took its target.
struct Airspace {
    std::vector<FlightLeg> legs;
    std::vector<Encounter> encounters;

    /// Earliest first; at one instant targets and the player come first, then other shots, then solids.
    void sortEncounters();
};

/// The whole ticks that last at least this long; never fewer than one.
std::int64_t ticksFor(double seconds, const Physics& physics);

/// A shot at the muzzle, about to fly in the tick that starts at `seconds`. It has no id yet.
Shot shotAtMuzzle(const CollisionWorld& world, const State& state, const Weapon& weapon, Aim direction, double seconds);

/// Moves a shot through the tick that starts at `seconds`, and notes its way and what lies on it under `place`.
void flyShot(Shot& shot, std::size_t place, const Weapon& weapon, const CollisionWorld& world, const State& state,
             double seconds, Airspace& airspace);

}  // namespace mazewright
