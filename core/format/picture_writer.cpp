#include "core/format/pictures.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

int lineCountOf(Picture picture, const Maze& maze) {
    return picture == Picture::Walls ? 2 * maze.rows() + 1 : maze.rows();
}

const std::string& marksOfLine(Picture picture, const Maze& maze, int line) {
    if (picture == Picture::Blocks) return maze.marks(Layer::Block, line);
    return maze.marks(line % 2 == 0 ? Layer::NorthEdge : Layer::WestEdge, line / 2);
}

std::string drawLine(Picture picture, const Maze& maze, int line) {
    const std::string& marks = marksOfLine(picture, maze, line);
    if (picture == Picture::Blocks) return marks;
    const bool hasCorners = line % 2 == 0;
    const char plain = hasCorners ? '-' : '|';
    std::string signs(2 * static_cast<std::size_t>(maze.columns()) + 1, hasCorners ? '+' : ' ');
    for (std::size_t column = 0; column < marks.size(); ++column) {
        const char sign = marks[column] == kPlain ? plain : marks[column];
        signs[2 * column + (hasCorners ? 1 : 0)] = sign == kOpen ? ' ' : sign;
    }
    return signs;
}

/// Changes only the characters that differ, so that the designer's own corners and trailing spaces stay.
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
std::optional<std::string> retouch(Picture picture, std::string_view written, const Maze& before, const Maze& after) {
    const int count = lineCountOf(picture, after);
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

}  // namespace

std::optional<Draft> draftPicture(Picture picture, const Maze& maze, const YamlNode* written, const Maze& before) {
    const int count = lineCountOf(picture, maze);
    const bool isSameSize = written != nullptr && maze.columns() == before.columns() && maze.rows() == before.rows();
    bool isSame = isSameSize;
    bool isEmpty = true;
    for (int line = 0; line < count; ++line) {
        const std::string& marks = marksOfLine(picture, maze, line);
        isSame = isSame && marks == marksOfLine(picture, before, line);
        isEmpty = isEmpty && marks.find_first_not_of(kOpen) == std::string::npos;
    }
    if (isSame) return Draft::kept(*written);
    if (isEmpty && written == nullptr) return std::nullopt;

    Draft draft{Draft::Kind::Picture, written == nullptr ? nullptr : &written->resolved()};
    if (isSameSize) draft.text = retouch(picture, written->resolved().text, before, maze).value_or("");
    if (!draft.text.empty()) return draft;
    for (int line = 0; line < count; ++line) draft.text.append(drawLine(picture, maze, line)).append("\n");
    return draft;
}

}  // namespace mazewright
