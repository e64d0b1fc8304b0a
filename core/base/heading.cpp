#include "core/base/heading.h"

namespace mazewright {

double wrapHeading(double heading) {
    const double rest = std::fmod(heading, 360.0);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped >= 360 || wrapped == 0 ? 0 : wrapped;
}

double turnBetween(double from, double to) { return wrapHeading(to - from + 180) - 180; }

Vec2 directionOf(double heading) {
    const double wrapped = wrapHeading(heading);
    if (wrapped == 90) return {1, 0};
    if (wrapped == 180) return {0, 1};
    if (wrapped == 270) return {-1, 0};
    return {std::sin(toRadians(wrapped)), -std::cos(toRadians(wrapped))};
}

Vec3 directionOf(Aim aim) {
    const double pitch = toRadians(aim.pitch);
    return atHeight(directionOf(aim.heading) * std::cos(pitch), std::sin(pitch));
}

double headingOf(Vec2 direction) {
    return direction == Vec2{} ? 0 : wrapHeading(toDegrees(std::atan2(direction.x, -direction.z)));
}

Aim aimOf(Vec3 direction) {
    return {headingOf(onFloor(direction)), toDegrees(std::atan2(direction.y, length(onFloor(direction))))};
}

}  // namespace mazewright
