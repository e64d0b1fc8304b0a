#pragma once

#include "core/base/heading.h"
#include "core/level/entities.h"

namespace mazewright {

/// Which pictures of a sheet show a sprite from one place.
struct SpriteFrame {
    int frame = 0;
    int neighbour = 0;          ///< The next nearest frame.
    double neighbourShare = 0;  ///< Up to a half, at the boundary between the two.
};

inline SpriteFrame spriteFrame(const Sprite& sprite, int frames, Vec2 camera) {
    constexpr double kFadeWidth = 0.2;   // Of a frame's angle, on each side of a boundary.
    constexpr double kFadeDistance = 6;  // In sprite heights. Farther off, frames change slowly enough.
    const double position = frames * wrapHeading(headingOf(camera - sprite.at) - sprite.facing) / 360;
    const double offset = position - std::round(position);
    const int frame = static_cast<int>(std::round(position)) % frames;
    const double nearBoundary = std::clamp((std::abs(offset) - 0.5) / kFadeWidth + 1, 0.0, 1.0);
    const double closeUp = std::clamp(kFadeDistance - distance(camera, sprite.at) / sprite.height, 0.0, 1.0);
    return {frame, (frame + (offset < 0 ? frames - 1 : 1)) % frames, nearBoundary * closeUp / 2};
}

}  // namespace mazewright
