#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/value_reader.h"
#include "core/yaml/draft.h"

namespace mazewright {

enum class Picture { Walls, Blocks, Heights, Ceilings };
constexpr std::array kPictures{Picture::Walls, Picture::Blocks, Picture::Heights, Picture::Ceilings};

constexpr std::array<std::string_view, 4> choicesOf(Picture /*kind*/) {
    return {"walls", "blocks", "heights", "ceilings"};
}
/// The first version of the format that has it.
constexpr int versionOf(Picture picture) { return picture < Picture::Heights ? 1 : 2; }

/// What a picture shows.
struct StoreyOfMaze {
    const Maze& maze;
    int storey = 0;
};

/// The values of the maze's or a storey's keys; null for one that is left out.
struct GridNodes {
    const YamlNode* size = nullptr;
    const YamlNode* walls = nullptr;
    const YamlNode* blocks = nullptr;
    const YamlNode* heights = nullptr;
    const YamlNode* ceilings = nullptr;
};

/// Gives the maze its size and its marks. Its legend must be read first.
void readGrid(const ValueReader& values, const YamlNode& mazeNode, const GridNodes& nodes, Maze& maze);
/// Gives a storey above the ground its marks.
void readStoreyGrid(Report& report, const GridNodes& nodes, int storey, Maze& maze);
/// Refuses a `size` that is a list with a number above kMaxMazeSide.
void checkSizeLimit(const Report& report, const YamlNode& size);
/// Refuses a picture that is plainly over that limit, from its unparsed text. Parsing it would take seconds.
void checkPictureLimit(const Report& report, std::string_view section, std::string_view key, std::size_t begin,
                       std::size_t end);

/// The lines of a picture, each with its line end.
std::string pictureText(Picture picture, StoreyOfMaze shown);
/// Brings a picture in a map, where it shows `before`, in line with `shown`. It adds none that would be empty.
void putPicture(MapDraft& map, Picture picture, StoreyOfMaze shown, StoreyOfMaze before);

}  // namespace mazewright
