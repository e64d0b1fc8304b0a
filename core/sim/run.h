#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/heading.h"
#include "core/level/tuning.h"

namespace mazewright {

enum class Button { Forward, Back, Left, Right, TurnLeft, TurnRight, Fire, CameraUp, CameraDown, Jump, Use };

constexpr std::array<std::string_view, 11> choicesOf(Button /*kind*/) {
    return {"forward", "back",      "left",        "right", "turn-left", "turn-right",
            "fire",    "camera-up", "camera-down", "jump",  "use"};
}

class Buttons {
public:
    Buttons() = default;
    Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) add(button);
    }

    void add(Button button) { bits_ |= bit(button); }
    void remove(Button button) { bits_ &= ~bit(button); }
    bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    /// 1, -1, or 0 when both or neither is held.
    int axis(Button positive, Button negative) const { return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0); }
    bool operator==(const Buttons&) const = default;

private:
    static std::uint32_t bit(Button button) { return 1U << static_cast<unsigned>(button); }
    std::uint32_t bits_ = 0;
};

/// All that the player does in one tick.
struct Input {
    Buttons held = {};
    std::optional<Aim> aim = {};   ///< Stays until another is given.
    std::optional<Aim> shot = {};  ///< The direction of a shot in this tick, when it is not the aim.
    std::optional<Rig> camera = {};
    std::optional<std::string> weapon = {};
    bool operator==(const Input&) const = default;
};

/// `held` and `shot` last for every tick of the step. The rest of the input applies in its first tick.
struct RunStep {
    std::int64_t ticks = 1;
    Input input = {};

    Input inputAt(std::int64_t tickInStep) const {
        return tickInStep == 0 ? input : Input{.held = input.held, .shot = input.shot};
    }
    bool operator==(const RunStep&) const = default;
};

/// A start other than the level's own.
struct Start {
    Vec2 at;
    double facing = 0;
    int storey = 0;
    double elevation = 0;
    bool operator==(const Start&) const = default;
};

/// The inputs of one play-test.
struct Run {
    std::optional<Start> start;
    std::optional<int> tickRate;
    std::vector<RunStep> steps;
    /// Where the feet were after the last tick. A replay that ends elsewhere shows that the level has changed since.
    std::optional<Vec3> endsAt = {};

    /// Adds one tick, as part of the last step where that means the same.
    void record(const Input& input) {
        if (!steps.empty() && steps.back().inputAt(1) == input) {
            ++steps.back().ticks;
        } else {
            steps.push_back({1, input});
        }
    }
    bool operator==(const Run&) const = default;
};

}  // namespace mazewright
