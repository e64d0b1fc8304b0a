#include "core/exchange/import/image/color_legend.h"

#include <numeric>

#include "core/exchange/import/flood.h"
#include "core/exchange/import/image/colors.h"
#include "core/exchange/import/image/wall_color.h"

namespace mazewright {
namespace {

using Role = Meaning::Kind;

/// How the cells of one colour lie.
struct Patches {
    int marks = 0;   ///< Dots, squares, and bars across an opening.
    int trails = 0;  ///< The other patches.
    int cellsOnBorder = 0;
};

CellRange boundsOfPatch(const std::vector<Cell>& patch) {
    return std::accumulate(patch.begin(), patch.end(), CellRange{}, grownTo);
}

/// A route may wind enough to fill a square, but then there are walls within it.
bool isMarkShaped(const Maze& maze, const std::vector<Cell>& patch) {
    const CellRange bounds = boundsOfPatch(patch);
    const auto [narrow, wide] = std::minmax({columnsOf(bounds), rowsOf(bounds)});
    if (wide <= 2) return true;
    bool isParted = false;
    forEachSite(bounds, [&](Site site) { isParted = isParted || (maze.isSolid(site) && !isOnBorder(site, bounds)); });
    const bool isOnRim = (columnsOf(bounds) == 1 && bounds.first.column % std::max(maze.columns() - 1, 1) == 0) ||
                         (rowsOf(bounds) == 1 && bounds.first.row % std::max(maze.rows() - 1, 1) == 0);
    const bool isBar = isOnRim && 4 * wide < std::min(maze.columns(), maze.rows());
    return isBar || (!isParted && wide <= 2 * narrow && static_cast<double>(patch.size()) > 0.68 * narrow * wide);
}

class ColorGuess {
public:
    ColorGuess(MazeDraft& draft, std::optional<QRgb> lineColor) : grid_(draft.grid), maze_(draft.level.maze) {
        const WallColor found = lineColor ? solidCellsLike(*lineColor) : findWallColor(grid_);
        wall_ = found.symbol;
        floor_ = findFloor();
        if (wall_) settle(*wall_, Role::Block, found.isDoubtful);
        if (floor_) settle(*floor_, Role::Floor, found.isDoubtful && !lineColor);
        hasBlocks_ = !lineColor;
        survey();
        for (SymbolGrid::Index color = 0; color < patches_.size(); ++color) {
            if (!grid_.symbol(color).meaning) guess(color);
        }
    }

    void shrinkMarks(const Legend& chosen) {
        std::vector<bool> isMark;
        for (const Symbol& symbol : grid_.symbols()) {
            const Role role = (chosen.contains(symbol.name) ? chosen.at(symbol.name) : *symbol.meaning).kind;
            isMark.push_back(isMark.size() != floor_ && (role == Role::Start || role == Role::Exit));
        }
        if (!floor_) return;
        forEachPatch(isMark, [&](const std::vector<Cell>& patch) {
            const CellRange bounds = boundsOfPatch(patch);
            const Cell middle = std::ranges::min(patch, {}, [&](Cell cell) {
                return std::abs(2 * cell.column - bounds.first.column - bounds.last.column) +
                       std::abs(2 * cell.row - bounds.first.row - bounds.last.row);
            });
            for (const Cell cell : patch) {
                if (cell != middle) grid_.set(cell, *floor_);
            }
        });
    }

private:
    QRgb colorOf(SymbolGrid::Index color) const { return *grid_.symbols()[color].color; }

    void settle(SymbolGrid::Index color, Role role, bool isDoubtful) {
        grid_.symbol(color).meaning = Meaning{role};
        grid_.symbol(color).isDoubtful = isDoubtful;
    }

    WallColor solidCellsLike(QRgb lineColor) const {
        constexpr double kAlike = 60;
        for (SymbolGrid::Index color = 1; color < grid_.symbols().size(); ++color) {
            if (colorDistance(colorOf(color), lineColor) < kAlike) return {color, true};
        }
        return {};
    }

    /// In a small maze a route may have more cells than the floor, so black, white and grey come first.
    std::optional<SymbolGrid::Index> findFloor() const {
        std::optional<SymbolGrid::Index> commonest;
        for (SymbolGrid::Index color = 0; color < grid_.symbols().size(); ++color) {
            if (color == wall_) continue;
            const bool isLikeWall = wall_ && isDark(colorOf(color)) && isDark(colorOf(*wall_));
            const bool isCommon = 20 * grid_.symbols()[color].count > grid_.cellCount();
            if (hueOf(colorOf(color)) == Hue::None && !isLikeWall && isCommon) return color;
            if (!commonest) commonest = color;
        }
        return commonest;
    }

    template <class Visit>
    void forEachPatch(const std::vector<bool>& colors, Visit visit) const {
        if (std::ranges::count(colors, true) == 0) return;
        forEachRegion(
            allCellsOf(maze_), [&](Cell cell) { return colors[grid_.at(cell)]; },
            [&](Cell cell, std::size_t side) { return grid_.at(cell) == grid_.at(stepped(cell, side)); }, visit);
    }

    void survey() {
        std::vector<bool> isOpen;
        for (const Symbol& symbol : grid_.symbols()) isOpen.push_back(!symbol.meaning);
        patches_.resize(isOpen.size());
        forEachPatch(isOpen, [&](const std::vector<Cell>& patch) {
            Patches& patches = patches_[grid_.at(patch.front())];
            ++(isMarkShaped(maze_, patch) ? patches.marks : patches.trails);
        });
        for (std::size_t side = 0; side < kSides; ++side)
            forEachCell(sideOf(allCellsOf(maze_), side), [&](Cell cell) { ++patches_[grid_.at(cell)].cellsOnBorder; });
    }

    /// The colours of a hue, without those of the wall and the floor.
    int colorsWith(Hue hue) const {
        int count = 0;
        for (SymbolGrid::Index color = 0; color < patches_.size(); ++color)
            count += color != wall_ && color != floor_ && hueOf(colorOf(color)) == hue ? 1 : 0;
        return count;
    }

    void guess(SymbolGrid::Index color) {
        constexpr int kMostMarks = 8;
        const Patches& patches = patches_[color];
        const Hue hue = hueOf(colorOf(color));
        const bool endsFade = colorsWith(Hue::Purple) > 0 && colorsWith(Hue::Pink) > 0;  // A route from blue to red.
        const bool isSignal = hue == Hue::Green || (hue == Hue::Red && !endsFade);
        // Two marks alike, with none of the other colour, show both ends and do not say which is which.
        const bool marksBothEnds = patches.marks == 2 && colorsWith(hue == Hue::Red ? Hue::Green : Hue::Red) == 0;
        if (isSignal && patches.trails == 0 && patches.marks <= kMostMarks && !marksBothEnds)
            return settle(color, hue == Hue::Green ? Role::Start : Role::Exit,
                          patches.marks > 1 || colorsWith(hue) > 1);
        const bool isLikeWall = hue == Hue::None && wall_ && isDark(colorOf(color)) == isDark(colorOf(*wall_));
        const bool isInBorder = hue != Hue::None && patches.cellsOnBorder > std::max(4, grid_.symbol(color).count / 4);
        const bool isShade = wall_ && hueOf(colorOf(*wall_)) != Hue::None && isDark(colorOf(*wall_)) &&
                             isDark(colorOf(color)) && patches.trails + patches.marks > 2;
        if (hasBlocks_ && (isLikeWall || isInBorder || isShade)) return settle(color, Role::Block, true);
        const bool isRoute = hue != Hue::None && patches.trails == 1 && patches.marks == 0;
        const bool mayHideExit = hue == Hue::Red && colorsWith(Hue::Green) > 0;
        settle(color, Role::Floor, !isRoute || mayHideExit);
    }

    SymbolGrid& grid_;
    const Maze& maze_;
    std::optional<SymbolGrid::Index> wall_;
    std::optional<SymbolGrid::Index> floor_;
    bool hasBlocks_ = true;
    std::vector<Patches> patches_;  ///< By colour.
};

}  // namespace

void guessColors(MazeDraft& draft, std::optional<QRgb> lineColor, const Legend& chosen) {
    ColorGuess(draft, lineColor).shrinkMarks(chosen);
}

}  // namespace mazewright
