#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/heading.h"
#include "core/physics/march.h"
#include "core/rules/rules.h"

namespace mazewright {

struct Body : Footing {
    double facing = 0;  ///< From 0 up to 360.
    Vec2 velocity;      ///< What the last tick left it with; its length is the reported speed.
    /// The bends of the last tick's way, from its start to `feet`. Frames are drawn along it, to cut no corner.
    std::vector<PathPoint> path;

    double speed = 0;  ///< Of a car or racer: along its facing, or the wall it scrapes; below 0 in reverse.
    std::optional<Vec2> wall = {};  ///< The normal of the wall that it met in the last tick.
    double stepped = 0;             ///< Metres that steps lifted it at once in the last tick; below 0 for steps down.
    Vec2 tilt = {};  ///< How a vehicle leans, for drawing: it points uphill, and its length is the slope.

    bool teleported = false;  ///< In the last tick.

    Vec2 at() const { return onFloor(feet); }
};

struct Shot {
    std::int64_t id = 0;  ///< From 1, in the order of firing.
    std::string weapon;
    Vec3 position;
    Vec3 direction;  ///< A unit vector along its flight; kept when it sticks.
    bool stuck = false;
    double speed = 0;      ///< Along `direction`.
    std::int64_t age = 0;  ///< Ticks since it was fired, with the one that fired it.
    bool hostile = false;  ///< An enemy fired it.
};

struct TargetState {
    int hitsTaken = 0;
    bool down = false;
    bool waiting = false;  ///< It has yet to appear.

    bool stands() const { return !down && !waiting; }
};

/// A chaser that has left its post. It walks like an upright body that reaches from the ground to its sphere's top.
struct Pursuit {
    Vec3 feet;
    double lift = 0;    ///< Metres from the feet up to its centre.
    double height = 0;  ///< Metres; of that body.
    Vec2 goal;          ///< Where it last saw the player.
    Vec2 velocity;      ///< Over the last tick.

    Vec3 centre() const { return feet + kUp * lift; }
};

struct EnemyState {
    std::int64_t seenFor = 0;  ///< The ticks for which it has had the player in sight and in range, without a break.
    std::optional<std::int64_t> firedAt;
    std::optional<Pursuit> pursuit;
};

struct RaceState {
    std::int64_t passed = 0;            ///< Checkpoints, over all laps.
    bool isInNext = false;              ///< The body is in the one that is due, and must leave it to enter it.
    std::vector<std::int64_t> lapEnds;  ///< Ticks.
};

enum class Loss { Fall, Health, Time };

/// A door that may not be where its rule wants it.
struct StirredDoor {
    std::uint32_t door = 0;
    int way = 0;  ///< 1 while it sinks and -1 while it rises.
};

/// Everything that moves in a play-test. A copy is a snapshot.
struct State {
    std::int64_t tick = 0;
    Body body;
    Aim aim;
    std::string weapon;
    std::map<std::string, int> shotsFired;  ///< By weapon.
    std::vector<Shot> shots;                ///< By rising id.
    std::vector<TargetState> targets;       ///< In the level's order.
    std::vector<double> doors;              ///< Openings from 0 to 1, in the level's order.
    std::int64_t score = 0;
    int targetsLeft = 0;  ///< Required ones that still stand.
    std::optional<std::int64_t> wonAt;
    std::optional<std::int64_t> lostAt;

    bool aimGiven = false;                            ///< Until then a vehicle's aim follows its facing.
    std::map<std::string, std::int64_t> triggeredAt;  ///< By weapon: the tick that started its cooldown.
    std::int64_t lastShot = 0;                        ///< The id of the newest.
    bool winnable = false;                            ///< Whether the level has a goal.

    std::shared_ptr<const Wiring> wiring;
    Facts facts;
    std::vector<bool> unlocked;  ///< For each door, whether the player has worked it.
    std::vector<StirredDoor> stirred;
    std::vector<std::int64_t> offAt;            ///< For each switch, the tick in which its time is up; 0 if none runs.
    std::map<std::string, int> keys;            ///< How many are held, by name in small letters. None is 0.
    std::map<std::string, std::int64_t> found;  ///< The weapons that pickups were for, with the ammo that they gave.
    std::optional<std::size_t> landedOn;        ///< The teleporter whose disc the body has yet to leave.
    bool useHeld = false;

    std::optional<double> health;     ///< Nothing if nothing hurts.
    std::vector<EnemyState> enemies;  ///< One for each target; none in a level without enemies.
    RaceState race;
    Loss lostBy = Loss::Fall;  ///< Once there is a `lostAt`.

    bool isOver() const { return wonAt || lostAt; }
};

/// Of all that affects later ticks. Equal states of one build give equal hashes.
std::uint64_t hashOf(const State& state);

}  // namespace mazewright
