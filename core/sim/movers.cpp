#include "core/sim/movers.h"

#include <utility>

#include "core/physics/slide.h"

namespace mazewright {
namespace {

constexpr double kSteepestScrape = 0.5;  // The cosine of the widest angle to a wall, 60 degrees, that drives along it.
constexpr double kSameWall = 0.7;        // The cosine between normals, a tick apart, that belong to one curved wall.

constexpr double kLeanRate = 15;  // 1/s; how fast a vehicle is drawn to take the slope under it.

/// The share of a unit direction that runs along a wall which it presses on at a shallow angle; else 1.
double scrapeShare(Vec2 direction, std::optional<Vec2> wall) {
    if (!wall || dot(direction, *wall) >= 0) return 1;
    const double along = std::abs(dot(direction, rightOf(*wall)));
    return along >= kSteepestScrape - 1e-9 ? along : 1;
}

/// Spares the call of a costly function whose argument is mostly the one it had last.
template <class Answer>
struct LastAnswer {
    double argument = NAN;
    Answer answer = {};

    Answer of(double asked, auto function) {
        if (std::exchange(argument, asked) != asked) answer = function(asked);
        return answer;
    }
};

/// What the keys do to a body's speed and facing in one tick.
struct Controls {
    Body& body;
    Buttons held;
    double dt;

    int throttle() const { return held.axis(Button::Forward, Button::Back); }
    int steering() const {
        return std::clamp(held.axis(Button::Right, Button::Left) + held.axis(Button::TurnRight, Button::TurnLeft), -1,
                          1);
    }
    Vec2 ahead() const {
        // A search tries the same few facings again and again.
        thread_local std::array<LastAnswer<Vec2>, 360> byDegree;
        LastAnswer<Vec2>& last =
            byDegree[body.facing > 0 && body.facing < 360 ? static_cast<std::size_t>(body.facing) : 0];
        return last.of(body.facing, [](double facing) { return directionOf(facing); });
    }
    void turn(double degrees) const {
        const double facing = body.facing + degrees;
        body.facing = facing > 0 && facing < 360 ? facing : wrapHeading(facing);
    }
    /// The change of speed from an acceleration along the facing, of which a wall takes its part.
    double push(double acceleration) const {
        return acceleration * dt * (body.wall ? scrapeShare(ahead() * std::copysign(1.0, acceleration), body.wall) : 1);
    }

    void control(const CarTuning& car) const {
        double& speed = body.speed;
        if (held.has(Button::Forward)) {
            speed += push(car.accel);
        } else if (held.has(Button::Back)) {
            speed += push(-car.brake);
        }
        turn(steering() * car.steer * speed * dt);
        if (speed > car.maxSpeed.value_or(speed) || speed < -car.maxReverse) speed *= std::exp(-car.overspeedDrag * dt);
        speed = std::copysign(std::max(std::abs(speed) - car.friction * dt, 0.0), speed);
    }

    void control(const RacerTuning& racer) const {
        body.speed += push(throttle() * racer.accel);
        if (racer.maxSpeed) body.speed = std::clamp(body.speed, -*racer.maxSpeed, *racer.maxSpeed);
        turn(steering() * racer.turnRate * dt);
    }

    void control(const DriftTuning& drift) const {
        thread_local LastAnswer<double> kept;
        Vec2 velocity = body.velocity;
        if (held.has(Button::Forward)) velocity = velocity + ahead() * (drift.thrust * dt);
        velocity = velocity * kept.of(-drift.drag * dt, [](double power) { return std::exp(power); });
        if (drift.maxSpeed && length(velocity) > *drift.maxSpeed) velocity = normalized(velocity) * *drift.maxSpeed;
        body.velocity = velocity;
        turn(steering() * drift.turnRate * dt);
    }
};

/// One tick of one body.
struct Drive : Controls {
    const CollisionWorld& world;
    DoorOpenings doors;
    std::vector<Event>& events;
    const Gait& gait = world.gait();

    Slide slide(Vec2 move) const {
        const Slide result = slideBody(world, gait, doors, body, move, dt, body.path);
        static_cast<Footing&>(body) = result.end;
        body.wall = result.wall;
        body.stepped = result.stepped;
        if (gait.launches && body.grounded && body.tilt != result.tilt)
            body.tilt = mix(body.tilt, result.tilt, -std::expm1(-kLeanRate * dt));
        if (result.landed) events.push_back({.type = EventType::Landed, .position = body.feet});
        return result;
    }

    void moveFreely(Vec2 velocity) const {
        const Slide result = slide(velocity * dt);
        body.velocity = result.wall ? result.direction * (length(velocity) * result.kept) : velocity;
        body.speed = 0;
    }

    /// The part of the speed that points into a wall is lost once, on meeting it. From then on the speed is
    /// the speed along that wall; taking the part off in every tick would make a brake of the tick rate.
    void moveAlongFacing(double crashKeep) const {
        const std::optional<Vec2> lastWall = body.wall;
        Vec2 move = ahead() * (body.speed * dt);
        double share = 1;
        if (lastWall) {
            const std::optional<Hit> hit = march(world, gait, doors, body, move, dt).hit;
            if (hit && dot(onFloor(hit->normal), *lastWall) > kSameWall) {
                share = scrapeShare(normalized(move), onFloor(hit->normal));
                move = move * mix(1 / share, 1.0, fractionBefore(*hit, atHeight(move, 0)));
            }
        }
        const Slide result = slide(move);
        body.speed *= std::min(result.kept / share, 1.0);
        if (result.wall && !lastWall) body.speed *= crashKeep;
        body.velocity = result.direction * std::abs(body.speed);
    }

    /// A vehicle in the air: nothing that the driver does changes its velocity.
    void fly() const {
        const double speed = body.speed;
        moveFreely(body.velocity);
        if (speed != 0) body.speed = std::copysign(length(body.velocity), speed);
    }

    void jump() const {
        const double height = world.level().player.jump;
        if (!held.has(Button::Jump) || !body.grounded || height <= 0) return;
        body.grounded = false;
        body.climb = std::sqrt(2 * gait.gravity * height);
        events.push_back({.type = EventType::Jumped, .position = body.feet});
    }

    void play(const WalkTuning& walk) const {
        jump();
        turn(held.axis(Button::TurnRight, Button::TurnLeft) * walk.turnRate * dt);
        moveFreely(normalized(ahead() * throttle() + rightOf(ahead()) * held.axis(Button::Right, Button::Left)) *
                   walk.speed);
    }

    void play(const CarTuning& car) const {
        control(car);
        moveAlongFacing(car.crashKeep);
    }

    void play(const RacerTuning& racer) const {
        control(racer);
        moveAlongFacing(1);
    }

    void play(const DriftTuning& drift) const {
        control(drift);
        moveFreely(body.velocity);
    }
};

}  // namespace

void moveBody(State& state, const CollisionWorld& world, Buttons held, std::vector<Event>& events) {
    const Player& player = world.level().player;
    const Settings& settings = world.level().settings;
    Body& body = state.body;
    const bool wasTouching = body.wall.has_value();
    body.path.assign(1, {body.feet, 0});

    const Drive drive{{body, held, settings.physics.tickSeconds()}, world, state.doors, events};
    if (player.mover != Mover::Walk && !body.grounded) {
        drive.fly();
    } else {
        switch (player.mover) {
            case Mover::Walk: drive.play(settings.movers.walk); break;
            case Mover::Car: drive.play(settings.movers.car); break;
            case Mover::Racer: drive.play(settings.movers.racer); break;
            case Mover::Drift: drive.play(settings.movers.drift); break;
        }
    }

    if (player.mover != Mover::Walk && body.wall && !wasTouching) {
        const Vec3 place = atHeight(body.at() - *body.wall * player.radius, body.feet.y + player.height / 2);
        events.push_back({.type = EventType::Crash, .position = place, .normal = atHeight(*body.wall, 0)});
    }
}

double driveInTheOpen(Body& body, const Level& level, Buttons held, std::int64_t ticks) {
    assert(level.player.mover != Mover::Walk && !body.wall);
    const Movers& movers = level.settings.movers;
    const Controls controls{body, held, level.settings.physics.tickSeconds()};
    double metres = 0;
    for (std::int64_t tick = 0; tick < ticks; ++tick) {
        if (level.player.mover == Mover::Drift) {
            controls.control(movers.drift);
            metres += length(body.velocity) * controls.dt;
        } else {
            level.player.mover == Mover::Car ? controls.control(movers.car) : controls.control(movers.racer);
            body.velocity = controls.ahead() * body.speed;
            metres += std::abs(body.speed) * controls.dt;
        }
        body.feet = body.feet + atHeight(body.velocity * controls.dt, 0);
    }
    return metres;
}

Vec3 feetAlong(const Body& body, double share) {
    for (std::size_t end = 1; end < body.path.size() && share < 1; ++end) {
        const PathPoint& from = body.path[end - 1];
        const PathPoint& to = body.path[end];
        if (share < to.share)
            return mix(from.feet, to.feet, std::max(share - from.share, 0.0) / (to.share - from.share));
    }
    return body.feet;
}

double eyeRoom(const Level& level) {
    const Player& player = level.player;
    const double headroom = level.maze.ceiling ? std::min(player.height, level.maze.wallHeight) : player.height;
    return std::min({player.radius, player.eyeHeight, headroom / 2});
}

// Not the camera's radius: no camera setting may change where shots go.
double eyeRadius(const Level& level) { return eyeRoom(level) / 4; }

Vec3 eyeOf(const CollisionWorld& world, const State& state) {
    const Level& level = world.level();
    return eyeOver(world, state.body.feet, level.player.eyeHeight, eyeRadius(level), state.doors);
}

Vec3 eyeOver(const CollisionWorld& world, Vec3 feet, double height, double radius, DoorOpenings doors) {
    assert(radius <= eyeRoom(world.level()));
    return advanceSphere(world, feet + kUp * radius, feet + kUp * std::max(height, radius), radius, doors);
}

}  // namespace mazewright
