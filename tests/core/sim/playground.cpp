#include "tests/core/sim/playground.h"

namespace mazewright::test {

Playground::Playground(const Level& level)
    : world(level), state(startState(world)), camera(startCamera(world, state, level.player.camera)) {}

void Playground::play(const Input& input, int ticks) {
    const RunStep whole{ticks, input};
    for (int tick = 0; tick < ticks; ++tick) {
        const Input now = whole.inputAt(tick);
        step(state, world, now, events);
        stepCamera(camera, world, state, now);
    }
}

void Playground::edit(const Patch& patch) {
    Level after = world.level();
    applyPatch(after, patch);
    followEdit(world, state, camera, after, patch);
}

int Playground::count(EventType type) const {
    return int(std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; }));
}

Event Playground::first(EventType type) const {
    const auto found =
        std::find_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; });
    return found == events.end() ? Event{} : *found;
}

Level openField(int tickRate) {
    Level level;
    level.maze.reset(20, 20);
    level.maze.cell = 100;
    level.maze.origin = {-1000, -1000};
    level.player.at = {0, 0};
    level.settings.physics.tickRate = tickRate;
    return level;
}

Input RandomPlayer::next() {
    if (random_.chance(0.05)) {
        held_ = {};
        for (int button = 0; button < int(choicesOf(Button{}).size()); ++button) {
            if (random_.chance(Button(button) == Button::Forward ? 0.65 : 0.25)) held_.add(Button(button));
        }
    }
    Input input{.held = held_};
    if (random_.chance(0.04)) input.aim = Aim{random_.between(0, 360), random_.between(-90, 90)};
    if (random_.chance(0.006)) input.camera = Rig(random_.below(3));
    return input;
}

}  // namespace mazewright::test
