// The edits that make a level dangerous, or a race.
#pragma once

#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

/// What a level with danger gives its player, unless the designer says otherwise.
constexpr double kUsualHealth = 100;
Patch giveUsualHealth(const Level& level);

/// What follows from an edit that has just given `level` its first attacker or harmful floor. The format's default is
/// no health, with which nothing would hurt.
Patch healthAfter(const Level& level, const Patch& edit);

/// Makes a target an enemy like the level's last one. The first has the weapon of defineWeaponOf().
Target asEnemy(const Level& level, Target target, bool chases);
/// Gives the level the weapon of its first enemy, if it lacks it: one whose shots are slow enough to dodge.
Patch defineWeaponOf(const Level& level, const Target& enemy);

/// The weapon of the first enemy among some things, if any of them attacks.
std::optional<std::string> enemyWeaponAmong(const Level& level, const std::vector<Subject>& things);

/// The harmful patch of floor that the legend has first, or else lava.
Style harmfulFloorOf(const Maze& maze);

/// Makes a trigger a checkpoint: after the checkpoint `previous`, or else last.
Patch addCheckpoint(const Level& level, const std::string& trigger, const std::string& previous = {});

}  // namespace mazewright
