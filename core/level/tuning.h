#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mazewright {

// Units, ranges and meanings are in tuning_fields.cpp. The defaults are part of the file format.

enum class Mover { Walk, Car, Racer, Drift };
enum class Rig { FirstPerson, ThirdPerson, Follow };
enum class Flight { Ballistic, Arcade };

/// The words of the level file, in the order of the enumeration.
constexpr std::array<std::string_view, 4> choicesOf(Mover /*kind*/) { return {"walk", "car", "racer", "drift"}; }
constexpr std::array<std::string_view, 3> choicesOf(Rig /*kind*/) { return {"first-person", "third-person", "follow"}; }
constexpr std::array<std::string_view, 2> choicesOf(Flight /*kind*/) { return {"ballistic", "arcade"}; }

template <class Choice>
constexpr std::string_view choiceName(Choice choice) {
    return choicesOf(choice)[static_cast<std::size_t>(choice)];
}

template <class Choice>
constexpr std::optional<Choice> choiceNamed(std::string_view name) {
    const auto names = choicesOf(Choice{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) return static_cast<Choice>(index);
    }
    return std::nullopt;
}

struct WalkTuning {
    double speed = 4;
    double turnRate = 150;
    bool operator==(const WalkTuning&) const = default;
};

struct CarTuning {
    double accel = 9;
    double brake = 14;
    double steer = 40;
    std::optional<double> maxSpeed = 5;
    double maxReverse = 2.5;
    double overspeedDrag = 6;
    double friction = 3;
    double crashKeep = 0.25;
    bool operator==(const CarTuning&) const = default;
};

struct RacerTuning {
    double accel = 6;
    double turnRate = 160;
    std::optional<double> maxSpeed = 6;
    bool operator==(const RacerTuning&) const = default;
};

struct DriftTuning {
    double thrust = 8;
    double drag = 0.9;
    double turnRate = 180;
    std::optional<double> maxSpeed = 8;
    bool operator==(const DriftTuning&) const = default;
};

struct Movers {
    WalkTuning walk;
    CarTuning car;
    RacerTuning racer;
    DriftTuning drift;
    bool operator==(const Movers&) const = default;
};

struct Lens {
    double fov = 70;
    double radius = 0.15;
    bool operator==(const Lens&) const = default;
};

struct FirstPersonTuning : Lens {
    double smoothing = 0;
    bool operator==(const FirstPersonTuning&) const = default;
};

struct ThirdPersonTuning : Lens {
    double distance = 2.8;
    double height = 0.35;
    double shoulder = 0.55;
    double easeOut = 4;
    bool operator==(const ThirdPersonTuning&) const = default;
};

struct FollowTuning : Lens {
    double nearDistance = 0.5;
    double leash = 3;
    double catchUp = 1.5;
    double coast = 10;
    double height = 2.4;
    double climb = 4;
    double minHeight = 0.5;
    double maxHeight = 32;
    bool operator==(const FollowTuning&) const = default;
};

struct Cameras {
    FirstPersonTuning firstPerson;
    ThirdPersonTuning thirdPerson;
    FollowTuning follow;

    const Lens& lensOf(Rig rig) const;
    bool operator==(const Cameras&) const = default;
};

/// Every value is filled in, also those that the file leaves to the base.
struct Weapon {
    std::string base = "gun";  ///< A built-in weapon is its own base.
    Flight flight = Flight::Ballistic;
    double speed = 45;
    double drag = 0.2;
    double sink = 0;
    double minSpeed = 0.5;
    double radius = 0.05;
    double bounce = 0;
    bool sticks = false;
    double muzzle = 0.5;
    double cooldown = 0.2;
    double lifetime = 10;
    std::optional<int> ammo;
    double damage = 10;
    bool operator==(const Weapon&) const = default;
};

using Weapons = std::map<std::string, Weapon>;

/// `gun`, `ball` and `arrow`, untuned.
const Weapons& builtInWeapons();
/// What a weapon's unwritten fields come to: its built-in values, or those of its base as the level tunes it.
Weapon weaponDefaults(const Weapons& weapons, const std::string& name);
/// The built-in weapon at the end of a chain of bases, which gives a weapon its looks.
std::string weaponFamily(const Weapons& weapons, const std::string& name);

}  // namespace mazewright
