#pragma once

#include "core/base/color.h"
#include "core/base/names.h"
#include "core/level/placed.h"

namespace mazewright {

struct Key : Placed {
    static constexpr EntityKind kKind{.noun = "key",
                                      .listKey = "keys",
                                      .title = "Key",
                                      .toolKey = "Shift+K",
                                      .layer = PlanLayer::Floating,
                                      .isSolid = false,
                                      .help = "Taken on touch. Each unlocks the doors that ask for its name.",
                                      .version = 2,
                                      .linkedAs = Refers::Fact};

    std::string name = "gold";
    double radius = 0.75;
    std::optional<std::string> model;
    std::optional<std::string> sheet;

    static void describe(auto& add) {
        add("name", &Key::name, "Name", "", "What doors ask for. A name that is a colour gives its look.")
            .naming(Refers::KeyName)
            .neverNone()
            .sticky();
        add.elevation("Height above the floor, as on top of a box.");
        add.touchRadius();
        add.costume();
    }
    bool operator==(const Key&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Key& key) { return uprightCylinder(positionOf(maze, key), 0.4, 1.3); }

/// As 0xAARRGGBB, for keys of a name and their doors. A name that is no colour always gets the same one.
inline std::uint32_t inkOfKey(std::string_view name) {
    constexpr std::array<std::uint32_t, 6> kOthers{0xff8a5c, 0x7ee0b8, 0xc79bff, 0x6cc8ff, 0xff8fc2, 0xc5e060};
    std::size_t sum = 0;
    for (const char letter : name) sum += static_cast<unsigned char>(lowerCase(letter));
    const Color color = parseColor(name).value_or(Color{kOthers.at(sum % kOthers.size())});
    // The darker it is, the more it is lightened, or blue and black would vanish on a dark plan.
    const int darkness = 255 - (2 * color.red() + 7 * color.green() + color.blue()) / 10;
    const auto lifted = [&](int part) { return static_cast<std::uint32_t>(part + (255 - part) * darkness / 700); };
    return 0xff000000U | lifted(color.red()) << 16U | lifted(color.green()) << 8U | lifted(color.blue());
}

}  // namespace mazewright
