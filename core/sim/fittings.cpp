#include "core/sim/fittings.h"

#include "core/physics/clear_place.h"
#include "core/sim/doors.h"
#include "core/sim/flight.h"
#include "core/sim/health.h"

namespace mazewright {
namespace {

/// One tick's touches.
struct Toucher {
    State& state;
    const CollisionWorld& world;
    std::vector<Event>& events;
    const Level& level = world.level();

    /// Makes its fact hold, if it does not yet and the body touches it.
    template <class Kind>
    bool takes(std::size_t index, EventType type) const {
        const Fact fact = state.wiring->factOf<Kind>(index);
        if (state.facts[fact] || !touches(world, (*level.list<Kind>())[index], state.body.feet, state.doors))
            return false;
        setFact(state, fact, true);
        events.push_back(eventOf<Kind>(type, level, index));
        return true;
    }

    void key(std::size_t index) const {
        if (takes<Key>(index, EventType::PickedUp)) ++state.keys[state.wiring->keyNames[state.wiring->keys[index]]];
    }

    void pickup(std::size_t index) const {
        const Pickup& pickup = (*level.pickups)[index];
        if (!takes<Pickup>(index, EventType::PickedUp)) return;
        state.found[pickup.weapon.value_or(state.weapon)] += pickup.ammo;
        heal(state, level.player, pickup.health);
    }

    void trigger(std::size_t index) const {
        if (allHold(state.facts, state.wiring->triggers[index])) takes<Trigger>(index, EventType::Triggered);
    }

    void teleporter(std::size_t index) const {
        Body& body = state.body;
        const std::optional<std::size_t> to = state.wiring->landings[index];
        if (!to || body.teleported || state.landedOn == index ||
            !touches(world, (*level.teleporters)[index], body.feet, state.doors))
            return;
        const std::optional<Vec3> feet = landingOn(world, (*level.teleporters)[*to], state.doors);
        if (!feet) return;
        events.push_back(eventOf<Teleporter>(EventType::Teleported, level, index));

        body.climb = 0;
        body.grounded = true;
        body.teleported = true;
        putBody(state, world, *feet);
        state.landedOn = to;
    }
};

void unlockDoor(State& state, const Level& level, std::size_t door, std::vector<Event>& events) {
    if (!hasKeyFor(state, door)) return;
    if (const auto key = state.wiring->doors[door].key; key && (*level.doors)[door].usesKey) {
        const std::string& name = state.wiring->keyNames[*key];
        if (--state.keys[name] == 0) state.keys.erase(name);
    }
    state.unlocked[door] = true;
    state.stirred.push_back({static_cast<std::uint32_t>(door)});
    events.push_back(eventOf<Door>(EventType::DoorUnlocked, level, door));
}

void turnSwitch(State& state, const Level& level, std::size_t index, bool on, std::vector<Event>& events) {
    const Fact fact = state.wiring->factOf<Switch>(index);
    if (state.facts[fact] == on) return;
    setFact(state, fact, on);
    events.push_back(eventOf<Switch>(EventType::Switched, level, index));
}

}  // namespace

Vec3 handleOf(const Level& level, const Switch& control) {
    return positionOf(level.maze, control) +
           kUp * std::min(kHandleHeight, level.player.height / 2 + level.player.radius / 4);
}

Vec3 handleOf(const Level& level, const Solid& slab, Vec3 eye) {
    Solid inner = slab;
    inner.halfSize.x -= std::min(level.maze.wallThickness, slab.halfSize.x / 2);
    const double margin = (slab.top - slab.bottom) / 8;
    return atHeight(inner.nearest(onFloor(eye)), std::clamp(eye.y, slab.bottom + margin, slab.top - margin));
}

std::optional<Thing> usableFrom(const CollisionWorld& world, const State& state) {
    const Level& level = world.level();
    const Vec2 at = state.body.at();
    std::optional<Thing> best;
    double least = level.player.reach + 1e-9;
    for (const Thing& thing : world.fittingsNear(at, level.player.reach)) {
        const bool isDoor = thing.part == partOf<Door>();
        if (isDoor ? state.unlocked[thing.index] : thing.part != partOf<Switch>()) continue;
        const Solid slab = isDoor ? solidOf(level.maze, (*level.doors)[thing.index]) : Solid{};
        const double metres = distance(at, isDoor ? slab.nearest(at) : (*level.switches)[thing.index].at);
        if (metres >= least) continue;
        const Vec3 eye = eyeOf(world, state);
        const Vec3 handle = isDoor ? handleOf(level, slab, eye) : handleOf(level, (*level.switches)[thing.index]);
        const std::optional<Hit> hit = world.castRay(eye, handle, state.doors);
        if (hit && distance(hit->position, handle) > kHandleRoom && Thing{hit->part, hit->index} != thing) continue;
        best = thing;
        least = metres;
    }
    return best;
}

bool hasKeyFor(const State& state, std::size_t door) {
    const std::optional<std::size_t> key = state.wiring->doors[door].key;
    return !key || state.keys.contains(state.wiring->keyNames[*key]);
}

std::optional<Vec3> landingOn(const CollisionWorld& world, const Teleporter& teleporter, DoorOpenings doors) {
    return clearPlaceNear(world, gaitOf(world.level()), positionOf(world.level().maze, teleporter), doors);
}

void touchFittings(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    if (state.landedOn) {
        const Teleporter& pad = (*world.level().teleporters)[*state.landedOn];
        if (distance(pad.at, state.body.at()) > pad.radius) state.landedOn.reset();
    }
    const Toucher toucher{state, world, events};
    for (const auto& [part, index] : world.fittingsNear(state.body.at(), 0)) {
        if (part == partOf<Key>()) toucher.key(index);
        if (part == partOf<Pickup>()) toucher.pickup(index);
        if (part == partOf<Trigger>()) toucher.trigger(index);
        if (part == partOf<Teleporter>()) toucher.teleporter(index);
    }
}

void useFitting(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    const Level& level = world.level();
    const std::optional<Thing> thing = usableFrom(world, state);
    if (!thing) return;
    if (thing->part == partOf<Door>()) return unlockDoor(state, level, thing->index, events);
    const Switch& control = (*level.switches)[thing->index];
    const bool isOn = state.facts[state.wiring->factOf<Switch>(thing->index)];
    turnSwitch(state, level, thing->index, control.kind == SwitchKind::Button || !isOn, events);
    state.offAt[thing->index] =
        control.isTimed() ? state.tick + ticksFor(control.seconds.value_or(0), level.settings.physics) : 0;
}

void runTimers(State& state, const Level& level, std::vector<Event>& events) {
    for (std::size_t index = 0; index < state.offAt.size(); ++index) {
        if (state.offAt[index] == 0 || state.offAt[index] > state.tick) continue;
        state.offAt[index] = 0;
        turnSwitch(state, level, index, false, events);
    }
}

}  // namespace mazewright
