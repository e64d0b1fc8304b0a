#pragma once

#include <cmath>  // Qt's moc cannot parse <numbers> as the first standard header.
#include <numbers>

#include "core/base/vector.h"

namespace mazewright {

constexpr double toRadians(double degrees) { return degrees * std::numbers::pi / 180; }
constexpr double toDegrees(double radians) { return radians * 180 / std::numbers::pi; }

/// A direction in degrees: a compass heading (0 is north, 90 east) and a pitch (positive upward).
struct Aim {
    double heading = 0;
    double pitch = 0;
    bool operator==(const Aim&) const = default;
};

/// The same heading, from 0 up to 360.
double wrapHeading(double heading);
/// The shorter turn between two headings, from -180 up to 180; positive is clockwise.
double turnBetween(double from, double to);
/// A unit vector, exact for the four compass points.
Vec2 directionOf(double heading);
Vec3 directionOf(Aim aim);
double headingOf(Vec2 direction);
Aim aimOf(Vec3 direction);

}  // namespace mazewright
