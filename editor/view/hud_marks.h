#pragma once

#include <array>

#include "editor/view/hud_cards.h"
#include "editor/view/play_frame.h"

namespace mazewright {

/// The HUD's signs that point: the crosshair with its hit marker, where harm came from, where it is about to come
/// from, and the way to the next checkpoint. They turn and fade in steps, so most frames paint nothing.
class HudMarks {
public:
    struct Scene {
        const PlaySession& session;
        const Pose& pose;
        QSizeF view;
        double pixelRatio = 1;

        /// Degrees clockwise from the view's heading, to the nearest step.
        int bearingOf(Vec3 direction) const;
        /// With its middle this share of the view's shorter side away from the view's.
        Panel onRing(const QImage& image, int bearing, double share) const;
    };

    static constexpr std::size_t kMostOfAKind = 3;
    using Several = std::array<Panel, kMostOfAKind>;

    Panel crosshair(const Scene& scene);
    Several damage(const Scene& scene);
    /// A glow along the bottom, for harm that has no direction.
    Panel floorDamage(const Scene& scene);
    /// Toward the enemies out of view that have the player in their sights.
    Several warnings(const Scene& scene);
    /// Null once there is no checkpoint to go to.
    QImage checkpointPointer(const Scene& scene);

private:
    using Pointing = Painted<std::pair<int, int>>;  ///< By its bearing and one more number.

    Painted<QRgb> crosshair_;
    std::array<Pointing, kMostOfAKind> damage_;
    Painted<int> floorDamage_;
    std::array<Pointing, kMostOfAKind> warnings_;
    Pointing pointer_;
};

}  // namespace mazewright
