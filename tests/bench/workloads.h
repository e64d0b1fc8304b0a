#pragma once

#include "core/base/random.h"
#include "core/camera/camera.h"

namespace mazewright::bench {

/// A play-test in which a player runs on and turns away from each wall.
struct Stroll {
    explicit Stroll(const Level& level);

    /// Without a camera, as `simulate` plays.
    void simulate(int ticks);
    /// As the window plays, with fire held down.
    void play(int ticks);
    /// Carries the world, the state and the camera over an edit.
    void edit(const Patch& patch);

    CollisionWorld world;
    State state;
    Camera camera;

private:
    Input nextInput();

    Random random_{1};
    std::vector<Event> events_;
};

/// Makes edits of many kinds near the player, with a tick after each, and then undoes them all.
void editAndUndo(Stroll& stroll, int edits, Random& random);

/// The centre of a cell without a block.
Vec2 freePlace(const Maze& maze, Random& random);

/// Keeps a number of shots in flight, which start all over a square of `side` metres at the corner of the maze.
struct Volley {
    Volley(const Level& level, const std::string& weapon, std::size_t shots, double side);

    /// Replaces the shots that have ended, and plays a tick.
    void tick();

private:
    CollisionWorld world_;
    State state_;
    std::vector<Shot> stock_;
    std::size_t shots_;
    std::vector<Event> events_;
};

}  // namespace mazewright::bench
