#include "core/base/ink.h"
#include "core/base/random.h"
#include "editor/draw/draw_body.h"
#include "editor/view/play_frame.h"

namespace mazewright {
namespace {

struct Burst {
    int pieces = 0;
    double speed = 0;  ///< Metres a second.
    double size = 0;   ///< Metres.
    double seconds = 0;
    std::uint32_t rgb = 0;
};

Burst burstOf(EventType type) {
    switch (type) {
        case EventType::ShotBounced: return {4, 1.2, 0.02, 0.25, 0xffffff};
        case EventType::ShotStuck:
        case EventType::ShotBlocked: return {9, 2.2, 0.022, 0.4, ink::kShot};
        case EventType::ShotsMet:
        case EventType::TargetHit: return {12, 3, 0.03, 0.4, 0xffffff};
        case EventType::TargetDown: return {28, 3.6, 0.075, 0.9, ink::kTarget};
        case EventType::PickedUp: return {14, 2.2, 0.03, 0.5, ink::kShot};
        case EventType::Teleported: return {20, 2.6, 0.04, 0.6, ink::kTeleporter};
        case EventType::TargetAppeared: return {24, 3, 0.06, 0.7, ink::kTrigger};
        case EventType::Checkpoint: return {20, 4, 0.05, 0.6, ink::kCheckpoint};
        case EventType::Crash: return {10, 2.5, 0.025, 0.35, ink::kDoor};
        default: return {};
    }
}

void addBurst(DrawList& draws, const PlaySession::PastEvent& past, double age) {
    constexpr double kFall = 7;  // Metres a second squared.
    const Burst burst = burstOf(past.event.type);
    if (age < 0 || age >= burst.seconds) return;
    const double left = 1 - age / burst.seconds;
    Random random(static_cast<std::uint64_t>(past.event.shot) + static_cast<std::uint64_t>(past.seconds * 1000));
    for (int piece = 0; piece < burst.pieces; ++piece) {
        const Aim aim{random.between(0, 360), random.between(-60, 80)};
        const Vec3 velocity = (directionOf(aim) + past.event.normal) * burst.speed * random.between(0.4, 1);
        const Vec3 place = past.event.position + velocity * (age + 0.02) - kUp * (kFall * age * age / 2);
        const Basis tumbling = Basis::looking(place, {aim.heading + age * 500, aim.pitch + age * 300});
        draws.add(Shape::Cube, tumbling, {}, Vec3{1, 1, 1} * burst.size * left,
                  {piece % 3 == 0 ? 0xffffff : burst.rgb, 1, Finish::Glow});
    }
    draws.ball(past.event.position, burst.size * (4 + 8 * (1 - left)),
               {burst.rgb, 0.45 * std::pow(left, 3), Finish::Glow});
}

/// Thins and fades toward its tail, and leaves out what would fill the view from close by.
void addTrail(DrawList& draws, const std::vector<Vec3>& trail, double radius, std::uint32_t rgb) {
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const double strength = static_cast<double>(index) / static_cast<double>(trail.size());
        if (distance(trail[index - 1], draws.eye()) < radius * 20) continue;
        draws.rod(trail[index - 1], trail[index], radius * 0.6 * strength, {rgb, 0.5 * strength, Finish::Glow},
                  Shape::Cube);
    }
}

void addPoseMark(DrawList& draws, const Pose& pose, std::uint32_t rgb) {
    // Ahead of the pose, where the camera itself can see it.
    const Basis ahead = Basis::looking(pose.position + directionOf(pose.aim) * 1.5, pose.aim, {0.12, 0.08, 1});
    const Paint paint{rgb, 0.9, Finish::Glow, true};
    const std::array<Vec3, 4> corners{ahead.at({-1, -1, 0}), ahead.at({1, -1, 0}), ahead.at({1, 1, 0}),
                                      ahead.at({-1, 1, 0})};
    const bool seenFromOutside = distance(pose.position, draws.eye()) > pose.radius * 3;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        draws.line(corners[index], corners[(index + 1) % corners.size()], paint);
        if (seenFromOutside) draws.line(pose.position, corners[index], paint);
    }
}

void addProbe(DrawList& draws, const Probe& probe) {
    const Vec3 end = probe.hit ? probe.hit->position : probe.to;
    draws.line(probe.from, end, {ink::kExit, 0.9, Finish::Glow, true});
    if (!probe.hit) return;
    const Paint blocked{ink::kTarget, 0.8, Finish::Glow, true};
    const Vec3 contact = end - probe.hit->normal * probe.radius;
    draws.line(end, probe.to, blocked);
    draws.line(contact, contact + probe.hit->normal * 0.4, {ink::kSelection, 0.9, Finish::Glow, true});
    draws.ball(contact, std::min(0.05, distance(contact, draws.eye()) * 0.02), blocked);
}

}  // namespace

void addEffects(DrawList& draws, const PlaySession& session) {
    const Weapons& weapons = session.level().settings.weapons;
    for (const Shot& shot : session.state().shots) {
        const double radius = weapons.contains(shot.weapon) ? weapons.at(shot.weapon).radius : 0;
        const std::vector<Vec3> trail = session.drawnTrail(shot);
        addShot(draws, weaponFamily(weapons, shot.weapon), trail.back(), shot.direction, radius);
        addTrail(draws, trail, std::clamp(radius, 0.015, 0.06), shot.hostile ? ink::kHarm : ink::kShot);
        if (shot.hostile && !shot.stuck)
            draws.ball(trail.back(), std::max(radius * 1.6, 0.08), {ink::kHarm, 0.7, Finish::Glow});
    }
    for (const auto& past : session.pastEvents()) addBurst(draws, past, session.drawnSeconds() - past.seconds);
}

void addArc(DrawList& draws, const PlaySession& session) {
    constexpr double kSeconds = 4;
    constexpr double kSpacing = 0.45;  // Metres between dots.
    const ShotForecast forecast = forecastShot(session.world(), session.state(), session.shotDirection(), kSeconds);
    const Paint paint{forecast.target ? ink::kExit : ink::kShot, 0.85, Finish::Glow};
    double ahead = kSpacing * 2;
    for (std::size_t index = 1; index < forecast.path.size(); ++index) {
        const Vec3 from = forecast.path[index - 1];
        const double leg = distance(from, forecast.path[index]);
        while (ahead < leg) {
            const Vec3 dot = mix(from, forecast.path[index], ahead / leg);
            const double away = distance(dot, draws.eye());
            draws.add(Shape::CoarseSphere, {dot}, {}, Vec3{1, 1, 1} * (0.008 + away * 0.003), paint);
            ahead += std::max(kSpacing, away * 0.04);
        }
        ahead -= leg;
    }
    draws.ball(forecast.firstContact, 0.04 + distance(forecast.firstContact, draws.eye()) * 0.006, paint);
}

void addDebugOverlay(DrawList& draws, const PlaySession& session) {
    const Player& player = session.level().player;
    const State& state = session.state();
    const Vec2 at = session.drawnPlace();
    const Paint body{ink::kPlayer, 0.9, Finish::Glow, true};
    draws.wire(uprightCylinder(state.body.feet, player.radius, player.height), body);
    addPoseMark(draws, session.camera().goal, ink::kSelection);
    addPoseMark(draws, session.camera().pose, 0xffffff);
    for (const Probe& probe : session.camera().probes) addProbe(draws, probe);

    // Where the body would get to in half a second, and where the aim points.
    const Vec2 ahead = at + state.body.velocity * 0.5;
    const Vec3 ankles = state.body.feet + kUp * 0.05;
    Probe sweep{ankles, atHeight(ahead, ankles.y), player.radius,
                march(session.world(), gaitOf(session.world().level()), state.doors, state.body, ahead - at, 0.5).hit};
    if (sweep.hit) sweep.hit->position.y += 0.05;
    addProbe(draws, sweep);
    const Vec3 eye = eyeOf(session.world(), state) + (session.drawnFeet() - state.body.feet);
    const Vec3 aimed = eye + directionOf(state.aim) * 30;
    addProbe(draws, {eye, aimed, 0, session.world().castRay(eye, aimed, state.doors)});
}

}  // namespace mazewright
