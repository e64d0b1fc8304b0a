#include "core/sim/shots.h"

#include "core/level/subject.h"
#include "core/sim/health.h"
#include "core/sim/shot_pairs.h"
#include "core/sim/targets.h"

namespace mazewright {
namespace {

double secondsAtTick(const Level& level, std::int64_t tick) {
    return static_cast<double>(tick) / level.settings.physics.tickRate;
}

/// Answers with which shots have ended.
std::vector<bool> settle(State& state, const Level& level, const Airspace& airspace, std::vector<Event>& events) {
    std::vector<bool> ended(state.shots.size());
    for (const Encounter& each : airspace.encounters) {
        if (ended[each.shot]) continue;
        Event event{each.type, each.position, each.normal, {}, state.shots[each.shot].id};
        if (each.type == EventType::TargetHit) {
            if (state.targets[each.other].down) continue;
            event.id = reportedId((*level.targets)[each.other], each.other);
            hitTarget(state, level, each.other, event, events);
        } else if (each.type == EventType::Hurt) {
            if (!hurt(state, weaponNamed(level, state.shots[each.shot].weapon).damage))
                event.type = EventType::ShotBlocked;
            events.push_back(event);
        } else if (each.type == EventType::ShotsMet) {
            if (ended[each.other]) continue;
            ended[each.other] = true;
            event.otherShot = state.shots[each.other].id;
            events.push_back(event);
        } else {
            events.push_back(event);
        }
        ended[each.shot] = each.type != EventType::ShotBounced && each.type != EventType::ShotStuck;
    }
    return ended;
}

}  // namespace

const Weapon& weaponNamed(const Level& level, const std::string& name) {
    const auto found = level.settings.weapons.find(name);
    return found != level.settings.weapons.end() ? found->second : builtInWeapons().at(Weapon{}.base);
}

double secondsOf(const Level& level, const State& state) { return secondsAtTick(level, state.tick); }

bool carries(const Player& player, const State& state, const std::string& weapon) {
    return weapon == player.weapon || std::ranges::count(player.weapons, weapon) > 0 || state.found.contains(weapon);
}

std::vector<std::string> carriedWeapons(const Level& level, const State& state) {
    std::vector<std::string> names = obtainableWeapons(level);
    std::erase_if(names, [&](const std::string& name) { return !carries(level.player, state, name); });
    return names;
}

std::optional<int> ammoLeft(const Level& level, const State& state, const std::string& weapon) {
    const std::optional<int> ammo = weaponNamed(level, weapon).ammo;
    if (!ammo) return std::nullopt;
    std::int64_t left = *ammo;
    if (const auto fired = state.shotsFired.find(weapon); fired != state.shotsFired.end()) left -= fired->second;
    if (const auto found = state.found.find(weapon); found != state.found.end()) left += found->second;
    return static_cast<int>(std::clamp<std::int64_t>(left, 0, std::numeric_limits<int>::max()));
}

void pullTrigger(State& state, const CollisionWorld& world, Aim direction, std::vector<Event>& events) {
    const Level& level = world.level();
    const Weapon& weapon = weaponNamed(level, state.weapon);
    const auto [triggered, isFirst] = state.triggeredAt.try_emplace(state.weapon, state.tick);
    if (!isFirst && state.tick - triggered->second < ticksFor(weapon.cooldown, level.settings.physics)) return;
    triggered->second = state.tick;

    if (ammoLeft(level, state, state.weapon) == 0) {
        events.push_back({.type = EventType::OutOfAmmo, .position = eyeOf(world, state)});
        return;
    }
    Shot shot = shotAtMuzzle(world, state, weapon, direction, secondsAtTick(level, state.tick - 1));
    shot.id = ++state.lastShot;
    ++state.shotsFired[state.weapon];
    events.push_back({.type = EventType::Fired, .position = shot.position, .shot = shot.id});
    state.shots.push_back(std::move(shot));
}

void moveShots(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    if (state.shots.empty()) return;
    const Level& level = world.level();
    const double seconds = secondsAtTick(level, state.tick - 1);
    Airspace airspace;
    airspace.legs.reserve(state.shots.size());
    for (std::size_t place = 0; place < state.shots.size(); ++place) {
        Shot& shot = state.shots[place];
        flyShot(shot, place, weaponNamed(level, shot.weapon), world, state, seconds, airspace);
    }
    noteShotsMeeting(airspace);
    if (airspace.encounters.empty()) return;

    airspace.sortEncounters();
    const std::vector<bool> ended = settle(state, level, airspace, events);
    for (std::size_t place = 0; place < ended.size(); ++place) {
        if (ended[place]) state.shots[place].id = 0;
    }
    std::erase_if(state.shots, [](const Shot& shot) { return shot.id == 0; });
}

void dropLooseShots(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    constexpr double kGrip = 1e-3;  // Metres.
    std::erase_if(state.shots, [&](const Shot& shot) {
        const double radius = weaponNamed(world.level(), shot.weapon).radius + kGrip;
        if (!shot.stuck || world.sphereOverlaps(shot.position, radius, state.doors)) return false;
        events.push_back({.type = EventType::ShotExpired, .position = shot.position, .shot = shot.id});
        return true;
    });
}

ShotForecast forecastShot(const CollisionWorld& world, const State& state, Aim direction, double seconds) {
    const Level& level = world.level();
    const Weapon& weapon = weaponNamed(level, state.weapon);
    Shot shot = shotAtMuzzle(world, state, weapon, direction, secondsOf(level, state));
    ShotForecast forecast{{shot.position}, {}, std::nullopt};
    std::optional<Vec3> firstContact;
    std::optional<Encounter> last;
    Airspace airspace;
    const std::int64_t ticks = ticksFor(std::min(seconds, weapon.lifetime), level.settings.physics);
    for (std::int64_t tick = 0; tick < ticks && !last; ++tick) {
        airspace.legs.clear();
        airspace.encounters.clear();
        flyShot(shot, 0, weapon, world, state, secondsAtTick(level, state.tick + tick), airspace);
        airspace.sortEncounters();
        for (const Encounter& each : airspace.encounters) {
            if (!firstContact) firstContact = each.position;
            if (!last && each.type != EventType::ShotBounced) last = each;
        }
        for (const FlightLeg& leg : airspace.legs) {
            if (!last || leg.end < last->time) forecast.path.push_back(leg.to);
        }
    }
    if (last) forecast.path.push_back(last->position);
    if (last && last->type == EventType::TargetHit) forecast.target = last->other;
    forecast.firstContact = firstContact.value_or(forecast.path.back());
    return forecast;
}

}  // namespace mazewright
