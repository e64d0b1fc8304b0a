#include "core/sim/enemies.h"

#include "core/physics/slide.h"
#include "core/sim/ballistics.h"
#include "core/sim/fittings.h"
#include "core/sim/flight.h"
#include "core/sim/health.h"
#include "core/sim/pursuit.h"

namespace mazewright {
namespace {

/// One tick of one enemy.
struct EnemyTurn {
    State& state;
    const CollisionWorld& world;
    std::size_t index;
    std::vector<Event>& events;
    const Level& level = world.level();
    const Target& target = (*level.targets)[index];
    EnemyState& enemy = state.enemies[index];
    Vec3 centre = targetCentre(level, state, index, secondsOf(level, state));  // A chaser has yet to move.

    void report(EventType type, Vec3 position, std::int64_t shot = 0) const {
        events.push_back(eventOf<Target>(type, level, index));
        events.back().position = position;
        events.back().shot = shot;
    }

    /// It allows for the fall of the shot, but not for where the player is going.
    void fire(const std::string& name, Vec3 mark) const {
        const Weapon& weapon = weaponNamed(level, name);
        const Physics& physics = level.settings.physics;
        if (enemy.firedAt && state.tick - *enemy.firedAt < ticksFor(weapon.cooldown, physics)) return;
        enemy.firedAt = state.tick;

        const auto aims =
            Ballistics(weapon, physics).solve([&](double) { return mark - centre; }, level.player.radius, 1);
        const Vec3 ahead = aims.empty() ? normalized(mark - centre) : directionOf(aims.front().aim);
        const Vec3 muzzle = advanceSphere(world, centre, centre + ahead * weapon.muzzle, weapon.radius, state.doors);
        const Vec3 feet = feetAlong(state.body, 0);
        const double share = meetBody(level.player, centre - feet, muzzle - feet, weapon.radius).value_or(1);
        state.shots.push_back({.id = ++state.lastShot,
                               .weapon = name,
                               .position = mix(centre, muzzle, share),
                               .direction = ahead,
                               .speed = weapon.speed,
                               .hostile = true});
        report(EventType::TargetFired, state.shots.back().position, state.lastShot);
    }

    void play() const {
        const Attack& attack = target.attack;
        const Vec3 feet = state.body.feet;
        const bool isNear = attack.weapon && isInRange(level.player, attack, centre, feet);
        const std::optional<Vec3> seen =
            isNear || target.chase > 0 ? sightOf(world, centre, feet, state.doors) : std::nullopt;

        enemy.seenFor = seen && isNear ? enemy.seenFor + 1 : 0;
        if (enemy.seenFor == 1) report(EventType::TargetAlerted, centre);
        if (seen && attack.weapon && enemy.seenFor >= ticksFor(attack.delay, level.settings.physics))
            fire(*attack.weapon, *seen);

        if (seen && target.chase > 0 && !enemy.pursuit)
            enemy.pursuit = startPursuit(world, target, centre, state.doors);
        if (!enemy.pursuit) return;
        if (seen) enemy.pursuit->goal = onFloor(feet);
        pursue(*enemy.pursuit, world, target, seen ? target.radius + level.player.radius : 0, state.doors);
    }
};

}  // namespace

std::optional<Vec3> sightOf(const CollisionWorld& world, Vec3 enemy, Vec3 feet, DoorOpenings doors) {
    // The line runs toward the enemy, so one that a patrol has taken into a wall is blind. One on its face is not.
    const auto isClear = [&](Vec3 from) {
        const std::optional<Hit> hit = world.castRay(from, enemy, doors);
        return !hit || distance(hit->position, enemy) < kOverlapDepth;
    };
    const Level& level = world.level();
    const Vec3 waist = waistOf(level.player, feet);
    if (isClear(waist)) return waist;
    const Vec3 eye = feet + kUp * std::min(level.player.eyeHeight, level.player.height);
    return isClear(eye) && !world.castRay(waist, eye, doors) ? std::optional(eye) : std::nullopt;
}

bool isInRange(const Player& player, const Attack& attack, Vec3 enemy, Vec3 feet) {
    return distance(enemy, waistOf(player, feet)) <= attack.range;
}

double alertnessOf(const Level& level, const State& state, std::size_t target) {
    if (state.enemies.empty()) return 0;
    const std::int64_t delay = ticksFor((*level.targets)[target].attack.delay, level.settings.physics);
    return std::min(static_cast<double>(state.enemies[target].seenFor) / static_cast<double>(delay), 1.0);
}

void springAmbushes(State& state, const Level& level, std::vector<Event>& events) {
    for (const auto& [index, facts] : state.wiring->ambushes) {
        if (!state.targets[index].waiting || !allHold(state.facts, facts)) continue;
        state.targets[index].waiting = false;
        events.push_back(eventOf<Target>(EventType::TargetAppeared, level, index));
        events.back().position = targetCentre(level, state, index, secondsOf(level, state));
    }
}

void moveEnemies(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    for (const std::size_t index : state.wiring->enemies) {
        if (state.targets[index].stands() && !state.isOver()) {
            EnemyTurn{state, world, index, events}.play();
            continue;
        }
        EnemyState& idle = state.enemies[index];
        idle.seenFor = 0;
        if (idle.pursuit) idle.pursuit->velocity = {};
    }
}

}  // namespace mazewright
