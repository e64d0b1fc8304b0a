#pragma once

#include "editor/play/play_session.h"
#include "editor/scene/frame.h"

namespace mazewright {

/// What a designer can switch on while playing.
struct PlayAids {
    bool arc = false;
    bool debug = false;
    bool minimap = true;
    bool keepsSecrets = true;  ///< On the minimap.
};

/// The play-test as its camera sees it, without the HUD.
Frame playFrame(const PlaySession& session, QSizeF view, const PlayAids& aids);
/// Adds all that moves in a play-test, as seen from `pose`.
void addLevelInPlay(DrawList& draws, const PlaySession& session, const Pose& pose);
/// Sparks, bursts and trails.
void addEffects(DrawList& draws, const PlaySession& session);
/// The flight of the next shot.
void addArc(DrawList& draws, const PlaySession& session);
/// The body, the camera's goal beside its eased pose, and rays and sweeps with their hits.
void addDebugOverlay(DrawList& draws, const PlaySession& session);

}  // namespace mazewright
