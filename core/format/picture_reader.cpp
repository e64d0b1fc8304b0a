#include <fmt/format.h>

#include "core/base/names.h"
#include "core/base/yaml_number.h"
#include "core/format/pictures.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

struct GridSize {
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::string_view from;  ///< The key that gave it.
};

std::string overSizeLimit(const std::string& size) {
    return fmt::format("the maze is {} cells; the limit is {} x {}", size, kMaxMazeSide, kMaxMazeSide);
}

/// The lines of one picture, without the blank ones around it and without trailing spaces.
class PictureLines {
public:
    PictureLines(Report& report, const YamlNode* written, std::string_view key)
        : report_(report), node_(written == nullptr ? nullptr : &written->resolved()), key_(key) {
        if (node_ != nullptr && node_->isBlank()) warnOfComments(report);
        if (node_ == nullptr || node_->isNull()) return;
        const bool isFolded = node_->style != YamlNode::Style::Quoted && report.scan().at(node_->body) != '|' &&
                              report.scan().between(node_->body, node_->end).find('\n') != std::string_view::npos;
        if (!node_->isScalar() || isFolded) {
            report.refuse(
                *node_,
                fmt::format(
                    "'{0}' must be a picture that keeps its lines; write '{0}: |' with the picture indented below it",
                    key));
        }
        lines = linesOf(node_->text);
        for (std::string_view& line : lines) line = line.substr(0, line.find_last_not_of(" \t") + 1);
        while (!lines.empty() && lines.back().empty()) lines.pop_back();
        const auto first = std::ranges::find_if(lines, [](std::string_view line) { return !line.empty(); });
        skipped_ = static_cast<std::size_t>(first - lines.begin());
        lines.erase(lines.begin(), first);
        for (const std::string_view line : lines) width = std::max(width, line.size());
    }

    [[noreturn]] void refuse(std::string message) const { report_.refuse(*node_, std::move(message)); }

    /// Points at one character, where the picture stands in the file as it is.
    [[noreturn]] void refuse(std::size_t line, std::size_t place, std::string message) const {
        if (node_->style != YamlNode::Style::Lines)
            refuse(fmt::format("line {} of the picture: {}", line + 1, message));
        const TextScan& scan = report_.scan();
        std::size_t start = node_->body;
        for (std::size_t passed = 0; passed <= line + skipped_; ++passed) start = scan.lineEnd(start) + 1;
        const std::size_t length = scan.between(start, scan.lineEnd(start)).find_last_not_of(" \t") + 1;
        report_.refuse(start + length - std::min(length, lines[line].size()) + place, std::move(message));
    }

    std::string_view key() const { return key_; }
    /// A `|` with nothing under it counts, since that is what a cut-off file looks like.
    bool isDrawn() const { return !lines.empty() || (node_ != nullptr && node_->style == YamlNode::Style::Lines); }

    /// A character of several bytes would throw out every count that follows, so these go first. `complain` gets the
    /// first byte of one that is not among the signs, and its name.
    template <class Complain>
    void checkCharacters(std::string_view signs, Complain complain) const {
        std::array<bool, 256> isKnown{};
        for (const char sign : signs) isKnown[static_cast<unsigned char>(sign)] = true;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const auto found = std::find_if(lines[line].begin(), lines[line].end(),
                                            [&](unsigned char letter) { return !isKnown[letter]; });
            if (found == lines[line].end()) continue;
            const auto place = static_cast<std::size_t>(found - lines[line].begin());
            std::size_t bytes = 1;
            while (bytes < 4 && validUtf8Length(lines[line].substr(place, bytes)) == 0) ++bytes;
            refuse(line, place, complain(*found, *found == '\t' ? "a tab" : cited(lines[line].substr(place, bytes))));
        }
    }

    void checkStyles(const Maze& maze, std::string signs, std::string_view advice) const {
        for (const auto& style : maze.legend) signs += style.first;
        checkCharacters(signs, [&](char letter, const std::string& sign) {
            return isLegendLetter(letter)
                       ? fmt::format("{} is not in the maze's 'legend'; add it there, or use {}", sign, advice)
                       : fmt::format("{} cannot stand in '{}'; use {}, or a letter of the legend", sign, key_, advice);
        });
    }

    void checkLineCount(std::size_t wanted, const GridSize& size) const {
        if (lines.size() == wanted) return;
        refuse(fmt::format("'{}' has {} lines, but the {} rows of '{}' need {}; mend one of them{}", key_, lines.size(),
                           size.rows, size.from, wanted,
                           lines.size() < wanted ? ", or see whether the file is cut off" : ""));
    }

    [[noreturn]] void refuseWidth(std::size_t line, std::size_t wanted, const GridSize& size) const {
        refuse(line, std::min(wanted, lines[line].size()),
               fmt::format("this line of '{}' has {} characters, but the {} columns of '{}' need {}; mend one of them",
                           key_, lines[line].size(), size.columns, size.from, wanted));
    }

    std::vector<std::string_view> lines;
    std::size_t width = 0;

private:
    /// Without a `|`, rows that start with # are comments.
    void warnOfComments(Report& report) const {
        const TextScan& scan = report.scan();
        const std::size_t next = scan.text.find_first_not_of(" \t\r\n", node_->end);
        const std::string_view line = next == std::string_view::npos ? "" : scan.between(next, scan.lineEnd(next));
        if (!line.starts_with('#') || line.find_first_not_of("#._") < line.find_last_not_of(" \t\r") + 1) return;
        report.warn(*node_, [&] {
            return fmt::format("'{0}' is empty, since # starts a YAML comment; if that is a picture, write '{0}: |'",
                               key_);
        });
    }

    const Report& report_;
    const YamlNode* node_;
    std::string_view key_;
    std::size_t skipped_ = 0;
};

GridSize sizeOfWalls(const PictureLines& walls) {
    // The top line has its corners, so it is the best witness; others may be short or hold a slip.
    const std::size_t width = walls.lines.front().ends_with('+') ? walls.lines.front().size() : walls.width;
    if (walls.lines.size() % 2 == 0 || width % 2 == 0 || walls.lines.size() < 3 || width < 3) {
        walls.refuse(
            fmt::format("'walls' has {} lines of {} characters; it needs 2 x rows + 1 lines of 2 x columns + 1",
                        walls.lines.size(), width));
    }
    return {width / 2, walls.lines.size() / 2, "walls"};
}

void readWallLine(const PictureLines& walls, std::size_t line, int storey, Maze& maze) {
    const std::string_view signs = walls.lines[line];
    const bool isRowOfCells = line % 2 == 1;
    for (std::size_t place = 0; place < signs.size(); ++place) {
        const char sign = signs[place];
        if (sign == ' ' || (!isRowOfCells && place % 2 == 0)) continue;
        if (isRowOfCells && place % 2 == 1) {
            walls.refuse(
                line, place,
                fmt::format("'{}' stands inside a cell; move it onto an edge, or draw a solid cell in 'blocks'", sign));
        }
        if (sign == '+') walls.refuse(line, place, "'+' marks a corner, but this is an edge; use - or | or a space");
        const Site site{isRowOfCells ? Layer::WestEdge : Layer::NorthEdge, static_cast<int>(place / 2),
                        static_cast<int>(line / 2), storey};
        maze.set(site, isLegendLetter(sign) ? sign : kPlain);
    }
}

void readWalls(const PictureLines& walls, const GridSize& size, int storey, Maze& maze) {
    const std::size_t width = 2 * size.columns + 1;
    walls.checkLineCount(2 * size.rows + 1, size);
    // Any line may be short, but if all are and they end in a corner, the picture is a narrower maze.
    if (walls.width < width && walls.lines.front().ends_with('+')) walls.refuseWidth(0, width, size);
    for (std::size_t line = 0; line < walls.lines.size(); ++line) {
        if (walls.lines[line].size() > width) walls.refuseWidth(line, width, size);
        readWallLine(walls, line, storey, maze);
    }
}

/// A picture of one character a cell.
void readCells(const PictureLines& cells, const GridSize& size, Layer layer, int storey, Maze& maze) {
    cells.checkLineCount(size.rows, size);
    for (std::size_t line = 0; line < size.rows; ++line) {
        if (cells.lines[line].size() != size.columns) cells.refuseWidth(line, size.columns, size);
        std::string marks(cells.lines[line]);
        if (layer == Layer::Floor) std::ranges::replace(marks, '0', kOpen);
        maze.setMarks(layer, static_cast<int>(line), storey, std::move(marks));
    }
}

/// The pictures of one storey, with their characters checked.
struct StoreyPictures {
    StoreyPictures(Report& report, const GridNodes& nodes, const Maze& maze)
        : walls(report, nodes.walls, "walls"),
          blocks(report, nodes.blocks, "blocks"),
          heights(report, nodes.heights, "heights"),
          ceilings(report, nodes.ceilings, "ceilings") {
        walls.checkStyles(maze, " +-|", "- or | for a wall and a space for none");
        blocks.checkStyles(maze, ".#", "# for a solid cell and . for a free one");
        ceilings.checkStyles(maze, ".#_", "# for a plain ceiling, _ for open sky and . for the maze's own");
        std::string floors{kHole, '0'};
        for (int rises = kLowestRises; rises <= kHighestRises; ++rises) floors += markOfRises(rises);
        heights.checkCharacters(floors, [](char /*letter*/, const std::string& sign) {
            return sign +
                   " cannot stand in 'heights'; use one character a cell: . for 0, 1-9 and a-z for 1 to 35 rises "
                   "up, A-Z for 1 to 26 down, or _ for a hole";
        });
    }

    void readInto(Maze& maze, int storey, const GridSize& size) const {
        if (walls.isDrawn()) readWalls(walls, size, storey, maze);
        if (blocks.isDrawn()) readCells(blocks, size, Layer::Block, storey, maze);
        if (heights.isDrawn()) readCells(heights, size, Layer::Floor, storey, maze);
        if (ceilings.isDrawn()) readCells(ceilings, size, Layer::Ceiling, storey, maze);
    }

    PictureLines walls;
    PictureLines blocks;
    PictureLines heights;
    PictureLines ceilings;
};

GridSize readSize(const ValueReader& values, const YamlNode& node) {
    checkSizeLimit(values.report(), node);
    Field field = looseField("size", FieldType::Numbers, {"columns", "rows"});
    const auto sides = std::get<std::vector<double>>(values.read(field.range(1, kMaxMazeSide), node));
    if (sides[0] != std::floor(sides[0]) || sides[1] != std::floor(sides[1])) {
        values.report().refuse(node, "'size' counts cells, so it must be whole numbers; 'cell' sets the metres");
    }
    return {static_cast<std::size_t>(sides[0]), static_cast<std::size_t>(sides[1]), "size"};
}

}  // namespace

void checkSizeLimit(const Report& report, const YamlNode& size) {
    const YamlNode& list = size.resolved();
    if (!list.isList() || list.items.size() != 2) return;
    const double columns = yamlNumber(list.items[0]->resolved().text).value_or(0);
    const double rows = yamlNumber(list.items[1]->resolved().text).value_or(0);
    if (std::max(columns, rows) > kMaxMazeSide)
        report.refuse(list, overSizeLimit(fmt::format("{} x {}", columns, rows)));
}

void checkPictureLimit(const Report& report, std::string_view section, std::string_view key, std::size_t begin,
                       std::size_t end) {
    const bool isWalls = sameName(key, "walls");
    // `heights` waits until the version is known: in format 1 it is the designer's own key.
    if (!sameName(section, "maze") || (!isWalls && !sameName(key, "blocks"))) return;
    const TextScan& scan = report.scan();
    const bool isQuoted = scan.at(begin) == '"';
    const std::string_view lineEnd = isQuoted ? "\\n" : "\n";
    std::string_view rest = isQuoted ? scan.between(begin + 1, end - 1) : scan.between(scan.lineEnd(begin), end);
    std::size_t width = 0;
    std::size_t lines = 0;
    for (std::size_t passed = 0; !rest.empty(); passed += lines > 0 ? 1 : 0) {
        const std::string_view line = rest.substr(0, rest.find(lineEnd));
        rest.remove_prefix(std::min(line.size() + lineEnd.size(), rest.size()));
        const std::size_t first = line.find_first_not_of(" \t");
        if (first == std::string_view::npos) continue;
        // Escapes and folds make a line look longer than it is.
        if (lines == 0 && line.find_first_of("\\\n") != std::string_view::npos) return;
        if (lines == 0) width = line.find_last_not_of(" \t") + 1 - first;
        lines = passed + 1;
    }
    const std::size_t perCell = isWalls ? 2 : 1;
    if (std::max(width, lines) / perCell > kMaxMazeSide)
        report.refuse(begin, overSizeLimit(fmt::format("{} x {}", width / perCell, lines / perCell)));
}

void readGrid(const ValueReader& values, const YamlNode& mazeNode, const GridNodes& nodes, Maze& maze) {
    const StoreyPictures pictures(values.report(), nodes, maze);
    const PictureLines& cells = !pictures.blocks.lines.empty()    ? pictures.blocks
                                : !pictures.heights.lines.empty() ? pictures.heights
                                                                  : pictures.ceilings;
    GridSize size;
    if (nodes.size != nullptr) {
        size = readSize(values, *nodes.size);
    } else if (!pictures.walls.lines.empty()) {
        size = sizeOfWalls(pictures.walls);
    } else if (!cells.lines.empty()) {
        size = {cells.lines.front().size(), cells.lines.size(), cells.key()};
    } else {
        values.report().refuse(mazeNode, "the maze has no size; add 'size: [columns, rows]' or a picture");
    }
    if (std::max(size.columns, size.rows) > kMaxMazeSide) {
        (pictures.walls.lines.empty() ? cells : pictures.walls)
            .refuse(overSizeLimit(fmt::format("{} x {}", size.columns, size.rows)));
    }
    maze.reset(static_cast<int>(size.columns), static_cast<int>(size.rows));
    pictures.readInto(maze, 0, size);
}

void readStoreyGrid(Report& report, const GridNodes& nodes, int storey, Maze& maze) {
    const GridSize size{static_cast<std::size_t>(maze.columns()), static_cast<std::size_t>(maze.rows()), "maze"};
    StoreyPictures(report, nodes, maze).readInto(maze, storey, size);
}

}  // namespace mazewright
