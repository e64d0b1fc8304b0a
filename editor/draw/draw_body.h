#pragma once

#include "core/level/level.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

struct BodyLook {
    Vec3 feet;
    double facing = 0;
    double travelled = 0;  ///< Metres; swings the legs.
    double speed = 0;      ///< Metres a second.
    bool thrusting = false;
    double opacity = 1;
    Vec2 tilt = {};  ///< Of a vehicle: see Body::tilt.
};

/// The player's body for its mover. It fits inside the cylinder that collides.
void addBody(DrawList& draws, const Player& player, const BodyLook& look);

/// A weapon of one of the built-in families, reaching from z = -1 to 1 in the basis. `flash` is 1 just after a shot.
void addWeapon(DrawList& draws, const std::string& family, const Basis& basis, double flash, double opacity = 1);
/// A shot of one of the built-in families.
void addShot(DrawList& draws, const std::string& family, Vec3 position, Vec3 direction, double radius);

}  // namespace mazewright
