#include "core/mesh/sight.h"

#include <algorithm>

#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

/// Directions within a quarter of the compass, from 0 along x to 1 along z.
struct Wedge {
    double first = 1;
    double last = 0;

    bool empty() const { return first > last; }
    void add(const Wedge& other) {
        if (!other.empty()) *this = {std::min(first, other.first), std::max(last, other.last)};
    }
    /// The part that passes between two corners, which are measured from the eye.
    Wedge between(Vec2 from, Vec2 to) const {
        return {std::max(first, shareOf(from) - kSlack), std::min(last, shareOf(to) + kSlack)};
    }

private:
    static constexpr double kSlack = 1e-9;

    static double shareOf(Vec2 corner) { return corner.z <= 0 ? 0 : corner.z / (std::max(corner.x, 0.0) + corner.z); }
};

/// Passes wedges of sight from cell to cell. Only the tallest walls stop them, as nothing shows above those.
class VisibilitySweep {
public:
    VisibilitySweep(const Maze& maze, Vec2 eye, double range, std::size_t most, const std::set<std::string>& clear)
        : maze_(maze),
          home_(maze.cellAt(eye)),
          inHome_((eye - maze.cornerOf(home_)) / maze.cell),
          range_(range / maze.cell),
          most_(most) {
        const auto note = [&](Mark mark) {
            stops_.at(static_cast<std::size_t>(mark)) =
                maze.heightOf(mark) >= maze.tallest() && !isSeenThrough(maze, mark, clear);
        };
        note(kPlain);
        for (const auto& entry : maze.legend) note(entry.first);
    }

    /// `way` holds the signs of the quarter. False when too much is in sight.
    bool sweep(Cell way) {
        // Kept off the grid lines, where a corner would have no direction.
        const auto inset = [](double share, int sign) {
            return std::clamp(sign > 0 ? share : 1 - share, 1e-6, 1 - 1e-6);
        };
        const Vec2 eye{inset(inHome_.x, way.column), inset(inHome_.z, way.row)};
        std::map<Cell, Wedge> waiting{{{0, 0}, {0, 1}}};
        while (!waiting.empty()) {
            const auto [step, wedge] = *waiting.begin();
            waiting.erase(waiting.begin());
            const Cell cell{home_.column + step.column * way.column, home_.row + step.row * way.row};
            const Vec2 nearCorner = Vec2{1.0 * step.column, 1.0 * step.row} - eye;
            const bool inRange = length(Vec2{std::max(nearCorner.x, 0.0), std::max(nearCorner.z, 0.0)}) <= range_;
            const Site block{Layer::Block, cell.column, cell.row};
            if (!inRange || !maze_.contains(block) || (stops(block) && cell != home_)) continue;
            if (open_.size() == most_) return false;
            open_.push_back(cell);
            const Vec2 farCorner = nearCorner + Vec2{1, 1};
            const auto pass = [&](Site edge, Cell next, const Wedge& part) {
                if (!part.empty() && !stops(edge)) waiting[next].add(part);
            };
            pass({Layer::WestEdge, cell.column + (way.column > 0 ? 1 : 0), cell.row}, {step.column + 1, step.row},
                 wedge.between({farCorner.x, nearCorner.z}, farCorner));
            pass({Layer::NorthEdge, cell.column, cell.row + (way.row > 0 ? 1 : 0)}, {step.column, step.row + 1},
                 wedge.between(farCorner, {nearCorner.x, farCorner.z}));
        }
        return true;
    }

    /// The walls, posts, blocks and shadows around an open cell belong to its neighbours.
    std::vector<Cell> withNeighbours() const {
        std::vector<Cell> cells;
        for (const Cell cell : open_) {
            for (int row = std::max(cell.row - 1, 0); row <= cell.row + 1; ++row) {
                for (int column = std::max(cell.column - 1, 0); column <= cell.column + 1; ++column)
                    cells.push_back({column, row});
            }
        }
        std::sort(cells.begin(), cells.end());
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        return cells;
    }

private:
    bool stops(Site site) const { return stops_.at(static_cast<std::size_t>(maze_.at(site))); }

    const Maze& maze_;
    Cell home_;
    Vec2 inHome_;                    ///< Shares of a cell.
    std::array<bool, 128> stops_{};  ///< By mark.
    double range_;                   ///< Cells.
    std::size_t most_;
    std::vector<Cell> open_;
};

}  // namespace

std::optional<std::vector<Cell>> cellsInSight(const Maze& maze, Vec3 eye, double range, std::size_t most,
                                              const std::set<std::string>& clear) {
    if (!maze.isFlat() || maze.hasOwnCeilings() || eye.y >= maze.tallest() || maze.wallThickness >= maze.cell ||
        !maze.area().contains(onFloor(eye)))
        return std::nullopt;
    const Cell home = maze.cellAt(onFloor(eye));
    if (!maze.contains({Layer::Block, home.column, home.row})) return std::nullopt;
    VisibilitySweep visibility(maze, onFloor(eye), range, most, clear);
    for (const Cell way : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
        if (!visibility.sweep(way)) return std::nullopt;
    }
    return visibility.withNeighbours();
}

}  // namespace mazewright
