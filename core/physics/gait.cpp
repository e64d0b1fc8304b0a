#include "core/physics/gait.h"

#include "core/base/heading.h"

namespace mazewright {

Gait gaitOf(const Level& level) {
    const Player& player = level.player;
    return {.shape = shapeOf(player),
            .step = player.step,
            .steepest = std::tan(toRadians(player.maxSlope)),
            .gravity = player.gravity,
            .tick = level.settings.physics.tickSeconds(),
            .launches = player.mover != Mover::Walk};
}

}  // namespace mazewright
