#include "core/mesh/sight.h"

#include "core/mesh/floor_surfaces.h"

namespace mazewright {
namespace {

using Beam = Sight::Beam;

constexpr std::array<Cell, 4> kQuarters{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};  // The signs of x and z.
constexpr double kSlack = 1e-6;                                                 // For rounding, in any unit.

double directionTo(Vec2 corner) { return corner.z <= 0 ? 0 : corner.z / (std::max(corner.x, 0.0) + corner.z); }

/// The part of a beam that passes between two corners, which are measured from the eye.
Beam narrowedTo(Beam beam, Vec2 from, Vec2 to) {
    return {std::max(beam.first, directionTo(from) - 1e-9), std::min(beam.last, directionTo(to) + 1e-9), beam.low,
            beam.high};
}

/// Metres above the eye that a beam covers between two distances.
HeightRange heightsAlong(const Beam& beam, double from, double to) {
    return {std::min(beam.low * from, beam.low * to), std::max(beam.high * from, beam.high * to)};
}

bool meet(HeightRange one, HeightRange other) {
    return one.low <= other.high + kSlack && other.low <= one.high + kSlack;
}

/// Passes the beams of one quarter through the gaps between cells, a diagonal at a time.
class QuarterSweep {
public:
    struct Bounds {
        CellRange cells;
        double topOfCells = 0;  ///< Metres, like the next.
        double topOfMaze = 0;
    };

    QuarterSweep(const Maze& maze, Columns& columns, const Bounds& bounds, Vec3 eye, Cell way)
        : maze_(maze), columns_(columns), bounds_(bounds), home_(maze.cellAt(onFloor(eye))), way_(way), height_(eye.y) {
        // Kept off the grid lines, where a corner would have no direction.
        const auto inset = [](double share, int sign) {
            return std::clamp(sign > 0 ? share : 1 - share, kSlack, 1 - kSlack);
        };
        const Vec2 inHome = (onFloor(eye) - maze.cornerOf(home_)) / maze.cell;
        eye_ = {inset(inHome.x, way.column), inset(inHome.z, way.row)};
    }

    /// Appends the heights at which beams cross each cell, and gives the beams that get away.
    std::vector<Beam> run(HeightRange firstGap, std::vector<std::pair<Cell, HeightRange>>& crossed) {
        std::vector<std::vector<Passing>> diagonal{{{{}, firstGap}}};
        for (int steps = 0; std::ranges::any_of(diagonal, [](const auto& beams) { return !beams.empty(); }); ++steps) {
            next_.resize(diagonal.size() + 1);
            for (std::size_t across = 0; across < diagonal.size(); ++across) {
                const Cell step{static_cast<int>(across), steps - static_cast<int>(across)};
                if (!diagonal[across].empty()) crossed.emplace_back(cellAt(step), cross(step, diagonal[across]));
                diagonal[across].clear();
            }
            std::swap(diagonal, next_);
        }
        return std::move(escaped_);
    }

private:
    struct Passing {
        Beam beam;
        HeightRange gap;
    };

    Cell cellAt(Cell step) const { return {home_.column + step.column * way_.column, home_.row + step.row * way_.row}; }
    Vec2 cornerOf(Cell step) const { return Vec2{1.0 * step.column, 1.0 * step.row} - eye_; }

    HeightRange cross(Cell step, const std::vector<Passing>& beams) {
        const Vec2 corner = cornerOf(step);
        const double nearest = std::max(corner.x, 0.0) + std::max(corner.z, 0.0);
        HeightRange all{beams.front().gap.high, beams.front().gap.low};
        for (const auto& [beam, gap] : beams) {
            const HeightRange own = heightsAlong(beam, std::max(nearest, kSlack), corner.x + corner.z + 2);
            all = joined(all, {std::clamp(height_ + own.low, gap.low, gap.high),
                               std::clamp(height_ + own.high, gap.low, gap.high)});
        }
        passOn(step, {step.column + 1, step.row}, beams);
        passOn(step, {step.column, step.row + 1}, beams);
        return all;
    }

    /// Whether a beam in this cell is past the maze for good.
    bool isLeaving(Cell cell) const {
        const auto isPast = [](int index, int sign, int count) {
            return sign > 0 ? index > count + kGroundOutside : index < -kGroundOutside - 1;
        };
        return isPast(cell.column, way_.column, maze_.columns()) || isPast(cell.row, way_.row, maze_.rows());
    }

    void passOn(Cell step, Cell onward, const std::vector<Passing>& beams) {
        if (isLeaving(cellAt(onward))) return;
        const bool isAlongX = onward.column != step.column;
        const Vec2 start = cornerOf(onward);
        const Vec2 end = cornerOf(step) + Vec2{1, 1};
        const Column& ahead = columns_.at(maze_, cellAt(onward));
        const Column& owner = (isAlongX ? way_.column : way_.row) > 0 ? ahead : columns_.at(maze_, cellAt(step));
        const auto distanceAt = [&](double direction) {
            const double share = isAlongX ? 1 - direction : direction;
            return std::min((isAlongX ? end.x : end.z) / std::max(share, 1e-12), end.x + end.z);
        };
        for (const Passing& each : beams) {
            const Beam beam = isAlongX ? narrowedTo(each.beam, start, end) : narrowedTo(each.beam, end, start);
            if (beam.first > beam.last) continue;
            const double one = distanceAt(beam.first);
            const double other = distanceAt(beam.last);
            const auto through = [&](double bottom, double top, HeightRange gap) {
                if (top - bottom < kSlack || (bottom >= bounds_.topOfMaze && bottom >= height_)) return;
                const Beam part{beam.first, beam.last,
                                std::max(beam.low, std::min((bottom - height_) / one, (bottom - height_) / other)),
                                std::min(beam.high, std::max((top - height_) / one, (top - height_) / other))};
                if (part.low > part.high) return;
                const double lowest = std::max(bottom, height_ + part.low * std::min(one, other));
                const bool isOver = part.low >= 0 && lowest >= bounds_.topOfCells;
                if (!isOver && isWithin(cellAt(onward), bounds_.cells)) return wait(onward, {part, gap}, one);
                if (!isOver || lowest < bounds_.topOfMaze) escaped_.push_back(part);
            };
            for (const HeightRange gap : ahead.gaps) {
                double bottom = std::max(gap.low, each.gap.low);
                const double top = std::min(gap.high, each.gap.high);
                for (const HeightRange wall : isAlongX ? owner.westWall : owner.northWall) {
                    through(bottom, std::min(top, wall.low), gap);
                    bottom = std::max(bottom, wall.high);
                }
                through(bottom, top, gap);
            }
        }
    }

    /// Beams that are alike go on as one, or they would multiply at every corner.
    void wait(Cell step, const Passing& passing, double distance) {
        constexpr std::size_t kMostBeams = 4;  // In one gap.
        const double alike = maze_.wallHeight / 8;
        const auto heightOf = [&](double slope) {
            return std::clamp(height_ + slope * distance, passing.gap.low, std::min(passing.gap.high, ceiling_));
        };
        std::vector<Passing>& waiting = next_[static_cast<std::size_t>(step.column)];
        std::size_t count = 0;
        const Beam& beam = passing.beam;
        for (auto& [other, gap] : waiting) {
            if (gap.low != passing.gap.low) continue;
            if (++count < kMostBeams && (std::abs(heightOf(other.low) - heightOf(beam.low)) > alike ||
                                         std::abs(heightOf(other.high) - heightOf(beam.high)) > alike))
                continue;
            other = {std::min(other.first, beam.first), std::max(other.last, beam.last), std::min(other.low, beam.low),
                     std::max(other.high, beam.high)};
            return;
        }
        waiting.push_back(passing);
    }

    const Maze& maze_;
    Columns& columns_;
    const Bounds& bounds_;
    Cell home_;
    Cell way_;
    double height_;
    double ceiling_ = std::max(bounds_.topOfMaze, height_) + maze_.wallHeight;  ///< No gap starts above it.
    Vec2 eye_;  ///< Shares of its cell, from the corner behind it.
    std::vector<std::vector<Passing>> next_;
    std::vector<Beam> escaped_;
};

}  // namespace

void Sight::forget(const Damage& damage) {
    columns_.forget(damage);
    if (damage.wholeMaze || !damage.chunks.empty()) seeAll();
}

void Sight::seeAll() {
    seesAll_ = true;
    parts_.clear();
    chunks_.clear();
}

bool Sight::isClearAround(const Maze& maze, double clearance) {
    const HeightRange head{eye_.y - clearance, eye_.y + clearance};
    const auto holdsHead = [&](HeightRange gap) { return gap.low <= head.low && head.high <= gap.high; };
    const auto meetsHead = [&](HeightRange wall) { return meet(wall, head); };
    const Area around = Area{onFloor(eye_), onFloor(eye_)}.grown(clearance);
    const CellRange inside{maze.cellAt(around.min), maze.cellAt(around.max)};
    const Area walled = around.grown(maze.wallThickness / 2);
    const CellRange cells{maze.cellAt(walled.min), maze.cellAt(walled.max)};
    bool isClear = true;
    forEachCell(cells, [&](Cell cell) {
        const Column& column = columns_.at(maze, cell);
        isClear = isClear && (!isWithin(cell, inside) || std::ranges::any_of(column.gaps, holdsHead)) &&
                  (cell.row == cells.first.row || std::ranges::none_of(column.northWall, meetsHead)) &&
                  (cell.column == cells.first.column || std::ranges::none_of(column.westWall, meetsHead));
    });
    return isClear;
}

bool Sight::look(const Maze& maze, TileHeights& heights, const Opacity& opacity, Vec3 eye, double range,
                 double clearance) {
    if (!seesAll_ && std::tie(opacity, eye, range, clearance) == std::tie(opacity_, eye_, range_, clearance_))
        return true;
    seeAll();
    std::tie(opacity_, eye_, range_, clearance_) = std::tie(opacity, eye, range, clearance);
    const Vec2 place = onFloor(eye);
    const CellRange nearby = maze.cellsNear(Area{place, place}.grown(range));
    if (nearby.empty() || clearance > maze.cell || maze.wallThickness >= maze.cell) return false;
    columns_.cover(maze, nearby, opacity);
    if (!isClearAround(maze, clearance)) return false;

    swept_ = {chunkOf(nearby.first).cells().first, chunkOf(nearby.last).cells().last};
    QuarterSweep::Bounds bounds{swept_, 0, heights.upTo(maze, Tile::round(maze), opacity.storeys).high};
    // A swept cell's faces may show from the cell next to it, or on the rim from the ground outside.
    const Cell home = maze.cellAt(place);
    const int margin = kGroundOutside + 1;
    bounds.cells = {
        {std::min(swept_.first.column - margin, home.column), std::min(swept_.first.row - margin, home.row)},
        {std::max(swept_.last.column + margin, home.column), std::max(swept_.last.row + margin, home.row)}};
    const HeightRange gap = *std::ranges::find_if(columns_.at(maze, home).gaps,
                                                  [&](HeightRange each) { return each.high >= eye.y + clearance; });
    std::vector<std::pair<Cell, HeightRange>> crossed;
    for (std::size_t quarter = 0; quarter < kQuarters.size(); ++quarter) {
        const Cell way = kQuarters.at(quarter);
        const Vec2 ahead = Vec2{1.0 * way.column, 1.0 * way.row} * maze.cell;
        const Area around = Area::between(place - ahead * margin, place + ahead * (2 * kMaxMazeSide));
        bounds.topOfCells = 0;
        forEachChunk(nearby, [&](Chunk chunk) {
            if (areaOf(maze, chunk.cells()).overlaps(around))
                bounds.topOfCells =
                    std::max(bounds.topOfCells, heights.upTo(maze, Tile::of(chunk), opacity.storeys).high);
        });
        escaped_.at(quarter) = QuarterSweep(maze, columns_, bounds, eye, way).run(gap, crossed);
    }
    collect(maze, crossed);
    seesAll_ = false;
    return true;
}

// The walls, posts, blocks, cliffs and shadows round a cell belong to its neighbours.
void Sight::collect(const Maze& maze, const std::vector<std::pair<Cell, HeightRange>>& crossed) {
    const auto inMaze = [&](Cell cell) {
        return Cell{std::clamp(cell.column, 0, maze.columns() - 1), std::clamp(cell.row, 0, maze.rows() - 1)};
    };
    CellRange all{inMaze(crossed.front().first), inMaze(crossed.front().first)};
    for (const auto& entry : crossed) {
        const Cell cell = inMaze(entry.first);
        all = {rangeBetween(all.first, cell).first, rangeBetween(all.last, cell).last};
    }
    all = {{all.first.column - 1, all.first.row - 1}, {all.last.column + 1, all.last.row + 1}};
    std::vector<std::optional<HeightRange>> seen(static_cast<std::size_t>(columnsOf(all)) *
                                                 static_cast<std::size_t>(rowsOf(all)));
    const auto seenAt = [&](Cell cell) -> auto& {
        const int index = (cell.row - all.first.row) * columnsOf(all) + cell.column - all.first.column;
        return seen[static_cast<std::size_t>(index)];
    };
    for (const auto& entry : crossed) {
        const Cell cell = inMaze(entry.first);
        forEachCell({{cell.column - 1, cell.row - 1}, {cell.column + 1, cell.row + 1}},
                    [&](Cell each) { seenAt(each) = joined(seenAt(each).value_or(entry.second), entry.second); });
    }
    forEachCell(all, [&](Cell cell) {
        const std::optional<HeightRange>& heights = seenAt(cell);
        if (!heights) return;
        for (const auto& [site, own] : columns_.at(maze, cell).parts) {
            if (!meet(own, *heights)) continue;
            parts_.push_back(site);
            const Cell first = chunkOf(cell).cells().first;
            chunks_.insert({first.column, first.row, site.storey});
        }
    });
    std::sort(parts_.begin(), parts_.end());
}

double Sight::topOf(const Maze& maze, Site part) {
    const auto& parts = columns_.at(maze, {part.column, part.row}).parts;
    const auto found = std::ranges::find(parts, part, &std::pair<Site, HeightRange>::first);
    assert(found != parts.end());
    return found->second.high;
}

bool Sight::hasPartsIn(const Tile& tile, int storey) const {
    const CellRange cells{tile.first, {tile.first.column + tile.side - 1, tile.first.row + tile.side - 1}};
    return std::ranges::any_of(chunks_, [&](Cell first) { return first.storey == storey && isWithin(first, cells); });
}

bool Sight::hasSwept(const Maze& maze, const Tile& tile) const {
    return !seesAll_ && isWithin(tile.first, swept_) && isWithin(tile.cells(maze).last, swept_);
}

bool Sight::reachesInto(const Maze& maze, const Tile& tile, HeightRange heights) const {
    if (seesAll_) return true;
    if (hasSwept(maze, tile)) return false;
    const Area area = tile.area(maze);
    for (std::size_t quarter = 0; quarter < kQuarters.size(); ++quarter) {
        const auto fromEye = [&](Vec2 corner) {
            const Vec2 offset = (corner - onFloor(eye_)) / maze.cell;
            return Vec2{offset.x * kQuarters.at(quarter).column, offset.z * kQuarters.at(quarter).row};
        };
        const Area seen = Area::between(fromEye(area.min), fromEye(area.max));
        if (seen.max.x < 0 || seen.max.z < 0) continue;
        const Beam toward = narrowedTo({}, {seen.max.x, seen.min.z}, {seen.min.x, seen.max.z});
        const double nearest = std::max(std::max(seen.min.x, 0.0) + std::max(seen.min.z, 0.0), kSlack);
        const auto reaches = [&](const Beam& beam) {
            return beam.first <= toward.last && toward.first <= beam.last &&
                   meet(heightsAlong(beam, nearest, seen.max.x + seen.max.z),
                        {heights.low - eye_.y, heights.high - eye_.y});
        };
        if (std::ranges::any_of(escaped_.at(quarter), reaches)) return true;
    }
    return false;
}

}  // namespace mazewright
