#include "core/edit/danger.h"

#include "core/edit/entities.h"
#include "core/rules/harm.h"

namespace mazewright {
namespace {

constexpr const char* kFirstEnemyWeapon = "blaster";

}  // namespace

Patch giveUsualHealth(const Level& level) {
    Player player = level.player;
    player.health = kUsualHealth;
    return replacement(level.player, player);
}

Patch healthAfter(const Level& level, const Patch& edit) {
    if (level.player.health || !hasHarm(level)) return {};
    Level before = level;
    applyPatch(before, inverted(edit));
    return hasHarm(before) ? Patch{} : giveUsualHealth(level);
}

Target asEnemy(const Level& level, Target target, bool chases) {
    constexpr double kFirstRange = 12;   // Metres.
    constexpr double kFirstChase = 2.5;  // Metres a second: a walker gets away.
    target.attack = {.weapon = kFirstEnemyWeapon, .range = kFirstRange};
    target.chase = chases ? kFirstChase : 0;
    for (const Target& other : *level.targets) {
        if (other.serial == target.serial) continue;
        if (other.attack.weapon) target.attack = other.attack;
        if (other.attack.weapon) target.hits = other.hits;
        if (other.chase > 0 && chases) target.chase = other.chase;
    }
    return target;
}

Patch defineWeaponOf(const Level& level, const Target& enemy) {
    if (enemy.attack.weapon != kFirstEnemyWeapon || level.settings.weapons.contains(kFirstEnemyWeapon)) return {};
    Weapon blaster = weaponDefaults(level.settings.weapons, kFirstEnemyWeapon);
    blaster.flight = Flight::Arcade;
    blaster.speed = 12;
    blaster.radius = 0.1;
    blaster.cooldown = 1;
    Settings settings = level.settings;
    settings.weapons[kFirstEnemyWeapon] = blaster;
    return replacement(level.settings, std::move(settings));
}

std::optional<std::string> enemyWeaponAmong(const Level& level, const std::vector<Subject>& things) {
    const auto serials = serialsOf(things);
    const auto found = std::ranges::find_if(
        *level.targets, [&](const Target& target) { return target.attack.weapon && serials.contains(target.serial); });
    return found != level.targets->end() ? found->attack.weapon : std::nullopt;
}

Style harmfulFloorOf(const Maze& maze) {
    for (const auto& [letter, style] : maze.legend) {
        if (style.damage > 0 && style.height == 0.0) return style;
    }
    return {.material = "lava", .height = 0, .damage = 25};
}

Patch addCheckpoint(const Level& level, const std::string& trigger, const std::string& previous) {
    return changeLevelLinks(level, [&](std::vector<std::string>& ids) {
        const auto found = std::ranges::find(ids, previous);
        ids.insert(found == ids.end() ? found : found + 1, trigger);
    });
}

}  // namespace mazewright
