#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/value_reader.h"
#include "core/yaml/draft.h"

namespace mazewright {

enum class Picture { Walls, Blocks };

/// The values of the maze's keys `size`, `walls` and `blocks`; null for one that is left out.
struct GridNodes {
    const YamlNode* size = nullptr;
    const YamlNode* walls = nullptr;
    const YamlNode* blocks = nullptr;
};

/// Gives the maze its size and its marks. Its legend must be read first.
void readGrid(const ValueReader& values, const YamlNode& mazeNode, const GridNodes& nodes, Maze& maze);
/// Refuses a `size` that is a list with a number above kMaxMazeSide.
void checkSizeLimit(const Report& report, const YamlNode& size);
/// Refuses a picture that is plainly over that limit, from its unparsed text. Parsing it would take seconds.
void checkPictureLimit(const Report& report, std::string_view section, std::string_view key, std::size_t begin,
                       std::size_t end);

/// The picture of `maze`, as a change to `written`, which shows `before`. Nothing if none is written and none is
/// needed.
std::optional<Draft> draftPicture(Picture picture, const Maze& maze, const YamlNode* written, const Maze& before);

constexpr bool isLegendLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

}  // namespace mazewright
