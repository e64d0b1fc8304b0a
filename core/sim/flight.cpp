#include "core/sim/flight.h"

#include <tuple>

#include "core/physics/slide.h"
#include "core/sim/health.h"
#include "core/sim/targets.h"

namespace mazewright {
namespace {

constexpr double kLongestChord = 1.0 / 30;  // Seconds; an arc strays 1.4 mm from such a chord in earth's gravity.
constexpr int kMostContacts = 16;           // In a tick. A shot that is wedged waits out the rest.

struct Motion {
    Vec3 move;
    Vec3 velocity;  ///< At the end.
};

/// The exact solution of dv/dt = gravity - drag v.
Motion ballisticMotion(Vec3 velocity, Vec3 gravity, double drag, double seconds) {
    const double decay = drag * seconds;
    // The closed forms cancel badly as the drag nears 0, where their series are exact to the last digits.
    const bool slight = decay < 1e-4;
    const double carried = slight ? 1 - decay / 2 + decay * decay / 6 : -std::expm1(-decay) / decay;
    const double fallen = slight ? 0.5 - decay / 6 + decay * decay / 24 : (1 - carried) / decay;
    return {(velocity * carried + gravity * (seconds * fallen)) * seconds,
            velocity * std::exp(-decay) + gravity * (seconds * carried)};
}

/// One tick of one shot.
struct Flyer {
    Shot& shot;
    std::size_t place;
    const Weapon& weapon;
    const CollisionWorld& world;
    const State& state;
    double startSeconds;
    Airspace& airspace;
    const Physics& physics = world.level().settings.physics;
    double time = 0;                   ///< The share of the tick that is flown.
    std::optional<Vec3> bounced = {};  ///< The normal of the last bounce in this tick.
    bool rolling = false;              ///< That bounce was too weak to leave the surface.

    bool arcade() const { return weapon.flight == Flight::Arcade; }
    void note(EventType type, Vec3 normal = {}) const {
        airspace.encounters.push_back({time, type, place, 0, shot.position, normal});
    }
    void setVelocity(Vec3 velocity) const {
        shot.speed = length(velocity);
        if (shot.speed > 0) shot.direction = velocity / shot.speed;
    }

    Motion motionOver(double share) const {
        const double seconds = share * physics.tickSeconds();
        const Vec3 velocity = shot.direction * shot.speed;
        Motion motion = arcade() ? Motion{(velocity - kUp * weapon.sink) * seconds, velocity}
                                 : ballisticMotion(velocity, kUp * -physics.gravity, weapon.drag, seconds);
        if (rolling) {
            const auto along = [&](Vec3 a) { return a - *bounced * std::min(dot(a, *bounced), 0.0); };
            motion = {along(motion.move), along(motion.velocity)};
        }
        return motion;
    }

    void noteTargets(const FlightLeg& leg) const {
        const auto secondsAt = [&](double share) { return startSeconds + share * physics.tickSeconds(); };
        const Level& level = world.level();
        forEachTargetAlong(world, state, leg.from, leg.to, leg.radius, [&](std::size_t index) {
            const auto share =
                meetTarget(level, state, index, leg.from, leg.to, leg.radius, secondsAt(leg.start), secondsAt(leg.end));
            if (!share) return;
            const double when = std::min(mix(leg.start, leg.end, *share), leg.end);
            const Vec3 where = mix(leg.from, leg.to, *share);
            const Vec3 normal = normalized(where - targetCentre(level, state, index, secondsAt(when)));
            airspace.encounters.push_back({when, EventType::TargetHit, place, index, where, normal});
        });
    }

    void noteBody(const FlightLeg& leg) const {
        const auto share = meetBody(world.level().player, leg.from - feetAlong(state.body, leg.start),
                                    leg.to - feetAlong(state.body, leg.end), leg.radius);
        if (!share) return;
        airspace.encounters.push_back({std::min(mix(leg.start, leg.end, *share), leg.end), EventType::Hurt, place, 0,
                                       mix(leg.from, leg.to, *share), -shot.direction});
    }

    /// Flies straight toward where the law puts it at `until`, and answers with what stopped it short.
    std::optional<Hit> flyLeg(double until) {
        const Motion motion = motionOver(until - time);
        const auto hit = world.sweepSphere(shot.position, shot.position + motion.move, weapon.radius, state.doors);
        const double flown = hit ? fractionBefore(*hit, motion.move) : 1;
        const double end = hit ? mix(time, until, flown) : until;
        const FlightLeg leg{place, shot.position, shot.position + motion.move * flown, time, end, weapon.radius};
        airspace.legs.push_back(leg);
        shot.hostile ? noteBody(leg) : noteTargets(leg);
        if (!arcade()) setVelocity(hit ? motionOver(end - time).velocity : motion.velocity);
        shot.position = leg.to;
        time = end;
        return hit;
    }

    /// Whether the shot flies on.
    bool meetSurface(Vec3 normal) {
        if (weapon.sticks || weapon.bounce <= 0) {
            shot.stuck = weapon.sticks;
            shot.speed = 0;
            note(weapon.sticks ? EventType::ShotStuck : EventType::ShotBlocked, normal);
            return false;
        }
        rolling = bounced && dot(*bounced, normal) > 0.999;
        bounced = normal;
        if (rolling) return true;
        shot.direction = shot.direction - normal * (2 * std::min(dot(shot.direction, normal), 0.0));
        shot.speed *= weapon.bounce;
        note(EventType::ShotBounced, normal);
        if (shot.speed <= weapon.minSpeed) note(EventType::ShotExpired);
        return shot.speed > weapon.minSpeed;
    }

    void fly() {
        if (arcade()) {
            shot.speed *= std::exp(-weapon.drag * physics.tickSeconds());
            if (shot.speed <= weapon.minSpeed) return note(EventType::ShotExpired);
        }
        const double longest = arcade() ? 1 : kLongestChord * physics.tickRate;
        for (int contacts = 0; time < 1 && contacts < kMostContacts;) {
            const std::optional<Hit> hit = flyLeg(std::min(time + longest, 1.0));
            if (!hit) {
                rolling = false;
                bounced.reset();
                continue;
            }
            ++contacts;
            if (!meetSurface(hit->normal)) return;
        }
    }
};

}  // namespace

void Airspace::sortEncounters() {
    const auto rank = [](const Encounter& each) {
        const bool strikes = each.type == EventType::TargetHit || each.type == EventType::Hurt;
        const int turn = strikes ? 0 : each.type == EventType::ShotsMet ? 1 : 2;
        return std::tuple(each.time, turn, each.shot, each.other);
    };
    // Stable, as a bounce and the end that it brings happen at one instant.
    std::ranges::stable_sort(encounters, {}, [&](const Encounter& each) { return rank(each); });
}

std::int64_t ticksFor(double seconds, const Physics& physics) {
    // 0.1 s at 30 Hz is 3 ticks, though the product is a hair above 3. So is 1/30 s, typed to six places, one tick.
    constexpr double kRounding = 1e-4;
    return std::max<std::int64_t>(static_cast<std::int64_t>(std::ceil(seconds * physics.tickRate - kRounding)), 1);
}

Shot shotAtMuzzle(const CollisionWorld& world, const State& state, const Weapon& weapon, Aim direction,
                  double seconds) {
    const Vec3 ahead = directionOf(direction);
    const Vec3 eye = eyeOf(world, state);
    const Vec3 muzzle = advanceSphere(world, eye, eye + ahead * weapon.muzzle, weapon.radius, state.doors);
    const std::optional<double> share = meetStandingTarget(world, state, eye, muzzle, weapon.radius, seconds);
    return {.weapon = state.weapon,
            .position = share ? mix(eye, muzzle, *share) : muzzle,
            .direction = ahead,
            .speed = weapon.speed};
}

void flyShot(Shot& shot, std::size_t place, const Weapon& weapon, const CollisionWorld& world, const State& state,
             double seconds, Airspace& airspace) {
    Flyer flyer{shot, place, weapon, world, state, seconds, airspace};
    if (!shot.stuck) flyer.fly();
    if (++shot.age >= ticksFor(weapon.lifetime, flyer.physics)) {
        flyer.time = 1;
        flyer.note(EventType::ShotExpired);
    }
}

}  // namespace mazewright
