#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <span>

namespace mazewright {

/// A place or direction on the floor, in metres. X runs east and Z south.
struct Vec2 {
    double x = 0;
    double z = 0;
    bool operator==(const Vec2&) const = default;
};

/// A place or direction in space, in metres. Y is up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 kUp{0, 1, 0};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.z}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.z * factor}; }
constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.z / divisor}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
/// A quarter turn clockwise, seen from above.
constexpr Vec2 rightOf(Vec2 a) { return {-a.z, a.x}; }

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
constexpr Vec3 operator/(Vec3 a, double divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

constexpr Vec2 onFloor(Vec3 a) { return {a.x, a.z}; }
constexpr Vec3 atHeight(Vec2 a, double y) { return {a.x, y, a.z}; }

inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }
inline double distance(Vec3 a, Vec3 b) { return length(a - b); }
/// The zero vector stays zero.
inline Vec2 normalized(Vec2 a) { return length(a) == 0 ? a : a / length(a); }
inline Vec3 normalized(Vec3 a) { return length(a) == 0 ? a : a / length(a); }

template <class T>
constexpr T mix(T from, T to, double share) {
    return from + (to - from) * share;
}

/// A rectangle on the floor, along the axes.
struct Area {
    Vec2 min;
    Vec2 max;

    Vec2 centre() const { return (min + max) / 2; }
    Vec2 size() const { return max - min; }
    Area grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.z >= min.z && p.z <= max.z; }
    bool overlaps(const Area& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z && other.min.z <= max.z;
    }
    Vec2 nearest(Vec2 p) const {
        return {std::min(std::max(p.x, min.x), max.x), std::min(std::max(p.z, min.z), max.z)};
    }
    static Area between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.z, b.z)}, {std::max(a.x, b.x), std::max(a.z, b.z)}};
    }
    /// The smallest area that holds both.
    Area joined(const Area& other) const { return {between(min, other.min).min, between(max, other.max).max}; }
    Area joined(Vec2 p) const { return joined(Area{p, p}); }
    bool operator==(const Area&) const = default;
};

inline Area extentOf(std::span<const Vec2> places) {
    assert(!places.empty());
    Area area{places.front(), places.front()};
    for (const Vec2 place : places) area = area.joined(place);
    return area;
}

/// The part of a line `start + t * move` that lies in a box, as the range of t. Clip it once for each axis.
struct LineSpan {
    double first = 0;
    double last = 1;

    bool empty() const { return last < first; }
    void clip(double start, double move, double low, double high) {
        if (move != 0) {
            first = std::max(first, std::min((low - start) / move, (high - start) / move));
            last = std::min(last, std::max((low - start) / move, (high - start) / move));
        } else if (start < low || start > high) {
            last = -1;
        }
    }
};

}  // namespace mazewright
