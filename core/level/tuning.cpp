#include "core/level/tuning.h"

namespace mazewright {

const Lens& Cameras::lensOf(Rig rig) const {
    if (rig == Rig::FirstPerson) return firstPerson;
    if (rig == Rig::ThirdPerson) return thirdPerson;
    return follow;
}

const Weapons& builtInWeapons() {
    static const Weapons weapons{
        {"gun", {}},
        {"ball",
         {.base = "ball", .speed = 11, .drag = 0.1, .radius = 0.12, .bounce = 0.6, .cooldown = 0.5, .ammo = {}}},
        {"arrow",
         {.base = "arrow", .speed = 28, .drag = 0.05, .radius = 0.03, .sticks = true, .cooldown = 0.6, .ammo = {}}}};
    return weapons;
}

Weapon weaponDefaults(const Weapons& weapons, const std::string& name) {
    if (builtInWeapons().contains(name)) return builtInWeapons().at(name);
    const std::string base = weapons.contains(name) ? weapons.at(name).base : Weapon{}.base;
    Weapon defaults = weapons.contains(base) ? weapons.at(base) : Weapon{};
    defaults.base = Weapon{}.base;
    return defaults;
}

std::string weaponFamily(const Weapons& weapons, const std::string& name) {
    std::string family = name;
    for (std::size_t link = 0; link < weapons.size() && weapons.contains(family); ++link)
        family = weapons.at(family).base;
    return builtInWeapons().contains(family) ? family : Weapon{}.base;
}

}  // namespace mazewright
