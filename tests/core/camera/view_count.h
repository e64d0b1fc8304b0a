#pragma once

#include "core/camera/camera.h"

namespace mazewright::test {

/// The ticks of some runs in which a camera showed badly, judged by plain geometry from its position and forward.
struct ViewCount {
    int ticks = 0;
    int hidden = 0;     ///< The line from the camera to the crosshair meets the body's cylinder, faded or not.
    int against = 0;    ///< The body moved, and on the plan the camera's forward is over 90 degrees from that move.
    int bad = 0;        ///< Either of those.
    int badInOpen = 0;  ///< Of the follow camera's bad ones: no solid at eye height is within a leash of the player.
    int inBody = 0;     ///< Of the hidden: the crosshair itself is in the cylinder, where no camera can show it.
    int offScreen = 0;  ///< The crosshair is outside a view of 16 by 9.

    double percent(int count) const { return 100.0 * count / ticks; }
    ViewCount& operator+=(const ViewCount& more);
};

/// Whether any of a straight line lies in the body's cylinder.
bool crossesBody(Vec3 from, Vec3 to, const Player& player, Vec3 feet);

/// Judges one tick. The third-person crosshair is the middle of the view. The follow camera's is where a shot would
/// land.
ViewCount countView(const CollisionWorld& world, const State& state, const Camera& camera, Vec2 placeBefore);

ViewCount countViews(const Level& level, const Run& run, Rig rig);

struct ProvedLevel {
    std::string name;
    Level level;
    Run proof;
};

std::vector<ProvedLevel> provedSamples();
/// At the generator's own size, with the seeds from 1.
std::vector<ProvedLevel> provedMazes(const std::string& kind, int seeds);

}  // namespace mazewright::test
