#pragma once

#include "core/level/placed.h"

namespace mazewright {

enum class SwitchKind { Button, Lever };

constexpr std::array<std::string_view, 2> choicesOf(SwitchKind /*kind*/) { return {"button", "lever"}; }

struct Switch : Placed {
    static constexpr EntityKind kKind{.noun = "switch",
                                      .listKey = "switches",
                                      .title = "Switch",
                                      .toolKey = "Shift+S",
                                      .layer = PlanLayer::Standing,
                                      .isSolid = false,
                                      .help = "Buttons and levers, which the player works with `use`.",
                                      .version = 2,
                                      .linkedAs = Refers::Fact};

    SwitchKind kind = SwitchKind::Button;
    std::optional<double> seconds;

    bool isTimed() const { return kind == SwitchKind::Button && seconds; }

    static void describe(auto& add) {
        add("kind", &Switch::kind, "Kind", "", "A button goes on. A lever flips each time, and starts off.").sticky();
        add("seconds", &Switch::seconds, "Stays on", "s", "For how long a button is on. With none, for good.")
            .range(0, 86400);
        add.elevation("Height above the floor, as on top of a box.");
    }
    bool operator==(const Switch&) const = default;
};

/// Metres above its foot at which a switch must be seen to be worked.
constexpr double kHandleHeight = 1;

inline Solid outlineOf(const Maze& maze, const Switch& control) {
    return uprightCylinder(positionOf(maze, control), 0.3, kHandleHeight + 0.3);
}

}  // namespace mazewright
