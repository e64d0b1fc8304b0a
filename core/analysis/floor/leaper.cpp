#include "core/analysis/floor/leaper.h"

#include "core/analysis/floor/relief.h"
#include "core/level/aperture.h"
#include "core/physics/slide.h"

namespace mazewright::analysis {
namespace {

constexpr double kSafeShare = 0.995;  // Of a walker's speed, as it does not head exactly for the place.

/// Not so against a window, which the body may get into at any tick of its rise or fall.
bool isHeadOn(const Maze& maze, const Stride& stride, Vec2 way) {
    return stride.hit && dot(onFloor(stride.hit->normal), normalized(way)) < -0.99 &&
           (stride.hit->surface != Surface::Site || !hasOpening(maze, stride.hit->site));
}

bool isTooTall(const Maze& maze, const Hit& hit, double reach) {
    return hit.surface == Surface::Site && hit.normal.y == 0 && !hasOpening(maze, hit.site) &&
           solidOf(maze, hit.site).top > reach + kLevelSlack;
}

}  // namespace

Leaper::Leaper(const CollisionWorld& world, double rolling)
    : world_(world),
      gait_(gaitOf(world.level())),
      speed_(gait_.launches ? rolling : world.level().settings.movers.walk.speed * kSafeShare),
      fatal_(fatalHeightOf(world.level().maze)) {}

Stride Leaper::go(const Footing& body, Vec2 move, DoorOpenings doors) const {
    return march(world_, gait_, doors, body, move, length(move) / speed_);
}

std::optional<Vec3> Leaper::drop(const Footing& body, DoorOpenings doors) const {
    if (body.grounded) return body.feet;
    const double rise = std::pow(std::max(body.climb, 0.0), 2) / (2 * gait_.gravity);
    const Footing end =
        march(world_, gait_, doors, body, {}, airTime(gait_.gravity, rise, std::min(fatal_ - body.feet.y, 0.0))).end;
    return end.grounded && end.feet.y > fatal_ ? std::optional(end.feet) : std::nullopt;
}

/// A while in the air against something. Head on, the body only rises or sinks; else it slides, tick by tick.
Footing Leaper::pressOn(Footing body, Vec2 toward, bool headOn, DoorOpenings doors) const {
    constexpr double kWhile = 0.1;  // Seconds.
    const double toPeak = body.climb / gait_.gravity - gait_.tick / 2;
    if (headOn) return march(world_, gait_, doors, body, {}, toPeak > gait_.tick / 2 ? toPeak : kWhile).end;
    std::vector<PathPoint> path;
    for (int tick = 0; tick * gait_.tick < kWhile && !body.grounded; ++tick) {
        const Vec2 way = toward - onFloor(body.feet);
        body = slideBody(world_, gait_, doors, body, normalized(way) * std::min(speed_ * gait_.tick, length(way)),
                         gait_.tick, path)
                   .end;
    }
    return body;
}

std::optional<Vec3> Leaper::play(Vec3 from, std::span<const Vec2> line, bool jumps, DoorOpenings doors,
                                 std::optional<std::size_t>& door) const {
    constexpr int kMostStrides = 24;
    constexpr double kProgress = 0.01;  // Metres.
    const Maze& maze = world_.level().maze;
    Footing body{from};
    std::optional<Vec3> lastJump;
    for (int strides = 0; strides < kMostStrides && body.feet.y > fatal_; ++strides) {
        while (!line.empty() && distance(line.front(), onFloor(body.feet)) < kSkin) line = line.subspan(1);
        if (line.empty()) return drop(body, doors);
        const Vec2 way = line.front() - onFloor(body.feet);
        const Stride stride = go(body, way, doors);
        if (stride.hit && stride.hit->isDoor()) {
            door = stride.hit->index;
            break;
        }
        if (jumps && body.grounded && (stride.hit || stride.edge)) {
            const double runUp = stride.edge.value_or(stride.fraction) - speed_ * gait_.tick / length(way);
            if (runUp > 0) body = go(body, way * runUp, doors).end;
            if (lastJump && distance(*lastJump, body.feet) < kProgress) break;
            lastJump = body.feet;
            body = {body.feet, false, std::sqrt(2 * gait_.gravity * world_.level().player.jump)};
        } else if (jumps && stride.landed && (stride.hit || stride.edge)) {
            body = go(body, way * std::min(*stride.landed + kSkin, stride.fraction), doors).end;
        } else {
            body = stride.end;
            if (!stride.hit) continue;
            if (body.grounded) break;
            if (body.climb <= gait_.gravity * gait_.tick && body.feet.y >= from.y && jumps &&
                isHeadOn(maze, stride, way))
                break;  // Too high for it.
            // Scraping along a wall costs many ticks, and a line round its end does as well.
            if (isTooTall(maze, *stride.hit, from.y + liftOf(world_.level().player))) break;
            body = pressOn(body, line.front(), isHeadOn(maze, stride, way), doors);
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Leaper::leap(Vec3 from, std::span<const Vec2> line, bool jumps,
                                 std::vector<std::uint32_t>& doors) const {
    while (true) {
        std::vector<double> openings(doors.empty() ? 0 : std::ranges::max(doors) + 1);
        for (const std::uint32_t open : doors) openings[open] = 1;
        std::optional<std::size_t> door;
        const std::optional<Vec3> end = play(from, line, jumps, openings, door);
        if (!door) return end;
        doors.push_back(static_cast<std::uint32_t>(*door));
    }
}

std::optional<Vec3> Leaper::launch(Vec3 from, Vec2 velocity) const {
    constexpr double kPiece = 0.1;  // Seconds.
    constexpr int kMostPieces = 100;
    Footing body{from};
    for (int piece = 0; piece < kMostPieces && body.feet.y > fatal_; ++piece) {
        const Stride stride = march(world_, gait_, {}, body, velocity * kPiece, kPiece);
        if (stride.end.grounded && (stride.landed || stride.hit)) return stride.end.feet;
        if (stride.hit) return drop(stride.end, {});
        body = stride.end;
    }
    return std::nullopt;
}

}  // namespace mazewright::analysis
