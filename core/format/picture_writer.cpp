#include "core/format/pictures.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

int lineCountOf(Picture picture, const Maze& maze) {
    return picture == Picture::Walls ? 2 * maze.rows() + 1 : maze.rows();
}

const std::string& marksOfLine(Picture picture, StoreyOfMaze shown, int line) {
    if (picture == Picture::Walls)
        return shown.maze.marks(line % 2 == 0 ? Layer::NorthEdge : Layer::WestEdge, line / 2, shown.storey);
    const Layer layer = picture == Picture::Blocks    ? Layer::Block
                        : picture == Picture::Heights ? Layer::Floor
                                                      : Layer::Ceiling;
    return shown.maze.marks(layer, line, shown.storey);
}

std::string drawLine(Picture picture, StoreyOfMaze shown, int line) {
    const std::string& marks = marksOfLine(picture, shown, line);
    if (picture != Picture::Walls) return marks;
    const bool hasCorners = line % 2 == 0;
    const char plain = hasCorners ? '-' : '|';
    std::string signs(2 * static_cast<std::size_t>(shown.maze.columns()) + 1, hasCorners ? '+' : ' ');
    for (std::size_t column = 0; column < marks.size(); ++column) {
        const char sign = marks[column] == kPlain ? plain : marks[column];
        signs[2 * column + (hasCorners ? 1 : 0)] = sign == kOpen ? ' ' : sign;
    }
    return signs;
}

/// Changes only the characters that differ, so that the designer's own corners, zeros and trailing spaces stay.
std::string retouchLine(std::string_view written, const std::string& before, const std::string& after) {
    std::string line(written);
    line.resize(std::max(line.size(), after.size()), ' ');
    for (std::size_t place = 0; place < after.size(); ++place) {
        if (before[place] != after[place]) line[place] = after[place];
    }
    if (!written.ends_with(' ')) line.resize(line.find_last_not_of(' ') + 1);
    return line;
}

/// Nothing if the picture cannot be kept: its first or last line would be blank, and so no longer part of it.
std::optional<std::string> retouch(Picture picture, std::string_view written, StoreyOfMaze before, StoreyOfMaze after) {
    const int count = lineCountOf(picture, after.maze);
    std::string text;
    int line = 0;
    for (const std::string_view old : linesOf(written)) {
        const bool isOutside = line == count || (line == 0 && old.find_first_not_of(" \t") == std::string_view::npos);
        if (isOutside || marksOfLine(picture, before, line) == marksOfLine(picture, after, line)) {
            if (line < count) text.append(old).append("\n");
        } else {
            const std::string changed =
                retouchLine(old, drawLine(picture, before, line), drawLine(picture, after, line));
            if ((line == 0 || line == count - 1) && changed.find_first_not_of(' ') == std::string::npos)
                return std::nullopt;
            text.append(changed).append("\n");
        }
        if (!isOutside) ++line;
    }
    return line == count ? std::optional(text) : std::nullopt;
}

std::optional<Draft> draftPicture(Picture picture, StoreyOfMaze shown, const YamlNode* written, StoreyOfMaze before) {
    const Maze& maze = shown.maze;
    const int count = lineCountOf(picture, maze);
    const bool isSameSize =
        written != nullptr && maze.columns() == before.maze.columns() && maze.rows() == before.maze.rows();
    bool isSame = isSameSize;
    bool isEmpty = true;
    for (int line = 0; line < count; ++line) {
        const std::string& marks = marksOfLine(picture, shown, line);
        isSame = isSame && marks == marksOfLine(picture, before, line);
        isEmpty = isEmpty && marks.find_first_not_of(kOpen) == std::string::npos;
    }
    if (isSame) return Draft::kept(*written);
    if (isEmpty && written == nullptr) return std::nullopt;

    Draft draft{Draft::Kind::Picture, written == nullptr ? nullptr : &written->resolved()};
    if (isSameSize) draft.text = retouch(picture, written->resolved().text, before, shown).value_or("");
    if (draft.text.empty()) draft.text = pictureText(picture, shown);
    return draft;
}

}  // namespace

std::string pictureText(Picture picture, StoreyOfMaze shown) {
    std::string text;
    for (int line = 0; line < lineCountOf(picture, shown.maze); ++line)
        text.append(drawLine(picture, shown, line)).append("\n");
    return text;
}

void putPicture(MapDraft& map, Picture picture, StoreyOfMaze shown, StoreyOfMaze before) {
    map.put(choiceName(picture), draftPicture(picture, shown, map.find(choiceName(picture)), before));
}

}  // namespace mazewright
