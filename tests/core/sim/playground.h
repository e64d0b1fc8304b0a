#pragma once

#include "core/camera/camera.h"
#include "tests/core/physics/geometry.h"

namespace mazewright::test {

/// A play-test as the window runs one, which keeps all its events.
struct Playground {
    explicit Playground(const Level& level);

    /// Plays one step of a run.
    void play(const Input& input = {}, int ticks = 1);
    void edit(const Patch& patch);
    int count(EventType type) const;
    /// The first of a type, or an event with no shot and no id.
    Event first(EventType type) const;

    CollisionWorld world;
    State state;
    Camera camera;
    std::vector<Event> events;
};

/// Two kilometres square with no walls, and the player at the origin in its middle, facing north.
Level openField(int tickRate = 60);

/// Presses keys and swings the aim like someone who is not looking.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}
    Input next();

private:
    Random random_;
    Buttons held_;
};

}  // namespace mazewright::test
