#include "core/sim/state.h"

#include <bit>

#include "core/base/random.h"

namespace mazewright {
namespace {

class Hasher {
public:
    std::uint64_t value() const { return value_; }

    template <class... Parts>
    void add(const Parts&... parts) {
        (addOne(parts), ...);
    }

private:
    template <std::integral Whole>
    void addOne(Whole whole) {
        value_ = Random(value_ ^ static_cast<std::uint64_t>(whole)).next();
    }
    void addOne(double number) { add(std::bit_cast<std::uint64_t>(number == 0 ? 0.0 : number)); }  // No minus zero.
    void addOne(Vec2 a) { add(a.x, a.z); }
    void addOne(Vec3 a) { add(a.x, a.y, a.z); }
    void addOne(const TargetState& target) {
        add(target.hitsTaken, target.down);
        if (target.waiting) add(target.waiting);
    }
    void addOne(const Pursuit& pursuit) {
        add(pursuit.feet, pursuit.lift, pursuit.height, pursuit.goal, pursuit.velocity);
    }
    void addOne(const EnemyState& enemy) { add(enemy.seenFor, enemy.firedAt, enemy.pursuit); }
    void addOne(const Shot& shot) {
        add(shot.id, shot.weapon, shot.position, shot.direction, shot.stuck, shot.speed, shot.age);
        if (shot.hostile) add(shot.hostile);
    }
    template <class Value>
    void addOne(const std::pair<const std::string, Value>& entry) {
        add(entry.first, entry.second);
    }
    template <class Value>
    void addOne(const std::optional<Value>& value) {
        add(value.has_value(), value.value_or(Value{}));
    }
    template <std::ranges::sized_range List>
    void addOne(const List& list) {
        add(list.size());
        for (const auto& each : list) add(each);
    }

    std::uint64_t value_ = 0;
};

}  // namespace

std::uint64_t hashOf(const State& state) {
    const Body& body = state.body;
    Hasher hasher;
    hasher.add(state.tick, body.at(), body.facing, body.velocity, body.speed, body.wall);
    if (body.feet.y != 0) hasher.add(body.feet.y);  // Runs on a flat floor keep their released hashes.
    if (!body.grounded || body.climb != 0) hasher.add(body.grounded, body.climb);
    if (state.lostAt) hasher.add(state.lostAt);
    hasher.add(state.aim.heading, state.aim.pitch, state.aimGiven);
    hasher.add(state.weapon, state.shotsFired, state.triggeredAt, state.lastShot, state.shots);
    hasher.add(state.targets, state.doors, state.score, state.targetsLeft, state.wonAt);
    // Levels without rules keep their released hashes too.
    if (state.facts.size() > state.targets.size() + 1 || std::ranges::count(state.unlocked, true) > 0 ||
        state.landedOn || state.useHeld)
        hasher.add(state.facts, state.unlocked, state.offAt, state.keys, state.found, state.landedOn, state.useHeld);
    if (state.health || !state.enemies.empty() || state.race.passed > 0)
        hasher.add(state.health, state.enemies, state.race.passed, state.race.isInNext, state.race.lapEnds);
    return hasher.value();
}

}  // namespace mazewright
