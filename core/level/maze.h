#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/shared.h"
#include "core/base/vector.h"

namespace mazewright {

constexpr int kMaxMazeSide = 2048;  ///< Cells.
constexpr int kMaxStoreys = 32;     ///< With the ground.

struct Cell {
    int column = 0;
    int row = 0;
    int storey = 0;
    auto operator<=>(const Cell&) const = default;
};

/// The cells from `first` to `last`, both included, on the storey of `first`.
struct CellRange {
    Cell first;
    Cell last{-1, -1};

    bool empty() const { return last.column < first.column || last.row < first.row; }
    bool operator==(const CellRange&) const = default;
};

/// A cell holds a floor, a ceiling, a block and the walls on its north and west edges. The maze's south and east rims
/// are the north edges of one more row and the west edges of one more column.
enum class Layer : std::uint8_t { Block, NorthEdge, WestEdge, Floor, Ceiling };
/// Those of walls and blocks.
constexpr std::array kLayers{Layer::Block, Layer::NorthEdge, Layer::WestEdge};
constexpr std::array kAllLayers{Layer::Block, Layer::NorthEdge, Layer::WestEdge, Layer::Floor, Layer::Ceiling};

constexpr bool isUpright(Layer layer) { return layer < Layer::Floor; }

/// A place where a wall, a block or a cell's floor or ceiling can be.
struct Site {
    Layer layer = Layer::Block;
    int column = 0;
    int row = 0;
    int storey = 0;
    auto operator<=>(const Site&) const = default;
};

/// What stands at a site: kOpen, kPlain, or a letter of the legend. A floor's mark is its height. An open
/// ceiling is the maze's own, if it has one.
using Mark = char;
constexpr Mark kOpen = '.';
constexpr Mark kPlain = '#';
constexpr Mark kHole = '_';
constexpr Mark kSky = '_';

constexpr bool isLegendLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

constexpr int kLowestRises = -26;
constexpr int kHighestRises = 35;

/// The height that a floor's mark stands for. Nothing for a hole.
constexpr std::optional<int> risesOf(Mark mark) {
    if (mark == kHole) return std::nullopt;
    if (mark >= 'a') return mark - 'a' + 10;
    if (mark >= 'A') return 'A' - mark - 1;
    return mark == kOpen ? 0 : mark - '0';
}

constexpr Mark markOfRises(int rises) {
    assert(rises >= kLowestRises && rises <= kHighestRises);
    if (rises == 0) return kOpen;
    return static_cast<Mark>(rises < 0 ? 'A' - rises - 1 : rises < 10 ? '0' + rises : 'a' + rises - 10);
}

enum class Opening { None, Doorway, Window, Arch };
constexpr std::array<std::string_view, 4> choicesOf(Opening /*kind*/) { return {"none", "doorway", "window", "arch"}; }

/// An entry of the legend. What is left out comes from the maze.
struct Style {
    std::optional<std::string> material;
    std::optional<double> height;  ///< Metres. A block of height 0 is a patch of floor.
    /// The materials of the faces that look north, east, south and west.
    std::array<std::optional<std::string>, 4> faces = {};
    Opening opening = Opening::None;
    std::optional<double> openingWidth = {};  ///< Metres, like the next two: see apertureOf().
    std::optional<double> sill = {};
    std::optional<double> lintel = {};
    std::optional<std::string> pane = {};
    double damage = 0;  ///< Health a second.
    bool operator==(const Style&) const = default;
};

/// One layer of a building. Its marks are read and set through its maze.
class Storey {
public:
    std::optional<double> elevation;  ///< As written: see Maze::elevationOf(). The ground has none.

    bool operator==(const Storey&) const = default;

private:
    friend class Maze;

    /// Notes that a layer has so many more of a mark.
    void count(Layer layer, Mark mark, int more);

    std::array<Shared<std::vector<Shared<std::string>>>, kAllLayers.size()> layers_;
    std::map<Mark, int> floors_;   ///< How many cells have each mark.
    std::array<int, 128> uses_{};  ///< How many walls, blocks and ceilings have each mark but kOpen.
    int ownCeilings_ = 0;
};

/// The grid of floors, walls and blocks, storey by storey. Copies share the rows that neither has changed.
class Maze {
public:
    Vec2 origin;
    double cell = 2;
    double wallHeight = 3;
    double wallThickness = 0.2;
    double rise = 0.25;
    double slab = 0.25;
    std::string material = "brick";
    std::optional<std::string> ceiling;
    std::map<Mark, Style> legend;

    Maze() { reset(1, 1); }
    Maze(int columns, int rows) { reset(columns, rows); }

    /// Takes a new size with every site open. The storeys and the other fields stay.
    void reset(int columns, int rows);
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    /// With the ground, which is storey 0.
    int storeyCount() const { return static_cast<int>(storeys_->size()); }
    const Storey& storey(int number) const { return (*storeys_)[static_cast<std::size_t>(number)]; }
    Storey& storey(int number) { return storeys_.edit()[static_cast<std::size_t>(number)]; }
    /// A storey of this maze's size, with floor everywhere and nothing on it.
    Storey blankStorey() const;
    /// It must have this maze's size. Entities are not renumbered.
    void insertStorey(int number, Storey storey);
    void removeStorey(int number);
    /// Metres; a storey's height 0. The storeys that are not there yet have theirs too.
    double elevationOf(int number) const;
    /// For each mark on a storey's floors, the number of cells that have it.
    const std::map<Mark, int>& floorMarks(int number) const { return storey(number).floors_; }
    /// Whether every floor of a storey is at its height 0, with no hole.
    bool isLevel(int number) const { return floorMarks(number).size() == 1 && floorMarks(number).contains(kOpen); }
    /// Whether it is one level floor, as in format 1.
    bool isFlat() const { return storeyCount() == 1 && isLevel(0); }
    /// Whether any cell's ceiling is not left to `ceiling`.
    bool hasOwnCeilings() const;
    /// Whether any wall, block or ceiling has this mark.
    bool uses(Mark mark) const;
    /// Whether a style with an opening is in use.
    bool hasOpenings() const;

    bool contains(Site site) const {
        return site.storey >= 0 && site.storey < storeyCount() && site.column >= 0 && site.row >= 0 &&
               site.column < columns_ + (site.layer == Layer::WestEdge ? 1 : 0) &&
               site.row < rows_ + (site.layer == Layer::NorthEdge ? 1 : 0);
    }
    /// Sites outside the maze are open.
    Mark at(Site site) const {
        return contains(site) ? marks(site.layer, site.row, site.storey)[static_cast<std::size_t>(site.column)] : kOpen;
    }
    /// One whole row of a layer, west to east.
    const std::string& marks(Layer layer, int row, int number = 0) const {
        return *(*storey(number).layers_[static_cast<std::size_t>(layer)])[static_cast<std::size_t>(row)];
    }
    void set(Site site, Mark mark);
    /// The same for a whole row, as marks() gives it.
    void setMarks(Layer layer, int row, int number, std::string marks);

    /// That of a mark which is not in the legend leaves everything to the maze.
    const Style& styleOf(Mark mark) const;
    /// Metres of a wall or block; 0 for an open site or a patch of floor.
    double heightOf(Mark mark) const;
    /// Metres; the height of the tallest wall or block that it can have.
    double tallest() const;
    const std::string& materialOf(Mark mark) const;
    /// Whether a wall or block stands there.
    bool isSolid(Site site) const { return isUpright(site.layer) && heightOf(at(site)) > 0; }

    Area area() const { return {origin, cornerOf({columns_, rows_})}; }
    /// The north-west corner.
    Vec2 cornerOf(Cell place) const { return origin + Vec2{place.column * cell, place.row * cell}; }
    Vec2 centreOf(Cell place) const { return origin + Vec2{(place.column + 0.5) * cell, (place.row + 0.5) * cell}; }
    /// The answer may lie outside the maze.
    Cell cellAt(Vec2 place, int number = 0) const;
    /// The cells whose sites can reach into an area, with the extra row and column that hold the rims.
    CellRange cellsNear(const Area& region, int number = 0) const;

    bool operator==(const Maze&) const = default;

private:
    int columns_ = 0;
    int rows_ = 0;
    Shared<std::vector<Storey>> storeys_{std::vector<Storey>(1)};
};

/// In reading order.
template <class Visit>
void forEachCell(const CellRange& cells, Visit visit) {
    for (int row = cells.first.row; row <= cells.last.row; ++row) {
        for (int column = cells.first.column; column <= cells.last.column; ++column)
            visit(Cell{column, row, cells.first.storey});
    }
}

/// Calls `visit(site, mark)` for each wall and block of these cells that is not open.
template <class Visit>
void forEachMark(const Maze& maze, const CellRange& cells, Visit visit) {
    for (const Layer layer : kLayers) {
        forEachCell(cells, [&](Cell cell) {
            const Site site{layer, cell.column, cell.row, cell.storey};
            if (const Mark mark = maze.at(site); mark != kOpen) visit(site, mark);
        });
    }
}

}  // namespace mazewright
