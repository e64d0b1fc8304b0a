#pragma once

#include "core/level/entities.h"
#include "core/level/entity_type.h"
#include "core/level/looks.h"
#include "core/level/maze.h"
#include "core/level/tuning.h"

namespace mazewright {

// Units, ranges and meanings are in level_fields.cpp. The defaults are part of the file format.

struct Player {
    Vec2 at{1, 1};
    int storey = 0;
    double elevation = 0;
    double facing = 0;
    Mover mover = Mover::Walk;
    Rig camera = Rig::FirstPerson;
    std::string weapon = "gun";
    std::vector<std::string> weapons;  ///< As written: see carriedWeapons().
    double radius = 0.35;
    double height = 1.8;
    double eyeHeight = 1.6;
    double step = 0;
    double jump = 0;
    double maxSlope = 50;
    double gravity = 20;
    double reach = 1.2;
    std::optional<double> health;
    Custom custom;

    /// The weapons that can be switched to. The one in hand is always among them.
    std::vector<std::string> carriedWeapons() const;
    bool operator==(const Player&) const = default;
};

struct Physics {
    int tickRate = 60;
    double gravity = 9.81;

    double tickSeconds() const { return 1.0 / tickRate; }
    bool operator==(const Physics&) const = default;
};

struct Race {
    std::vector<std::string> checkpoints;  ///< Empty in a level that is no race.
    int laps = 1;
    bool operator==(const Race&) const = default;
};

/// All of a level that has no place on the plan.
struct Settings {
    std::string name;
    std::optional<double> timeLimit;
    Race race;
    Environment environment;
    Physics physics;
    Movers movers;
    Cameras cameras;
    Weapons weapons = builtInWeapons();
    std::map<std::string, Material> materials;  ///< The level's own.
    std::map<std::string, Sheet> sheets;        ///< The level's own.
    std::map<std::string, ModelSource> models;  ///< The level's own.
    std::map<std::string, EntityType> types;
    Custom custom;

    /// The level's own, else the built-in one, else null.
    const Material* findMaterial(const std::string& material) const;
    const Sheet* findSheet(const std::string& sheet) const;
    const ModelSource* findModel(const std::string& model) const;
    bool operator==(const Settings&) const = default;
};

/// A whole level, as a value. A copy is a snapshot: it costs the same at any size and may go to another thread.
struct Level : Entities {
    Maze maze;
    Player player;
    Settings settings;
    bool operator==(const Level&) const = default;
};

/// The weapons that the player carries, and after them those that pickups give.
std::vector<std::string> obtainableWeapons(const Level& level);

/// A walled, empty level that can be played at once.
Level emptyLevel(int columns, int rows);

}  // namespace mazewright
