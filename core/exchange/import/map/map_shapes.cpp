#include "core/exchange/import/map/map_shapes.h"

#include "core/base/heading.h"
#include "core/exchange/import/map/map_survey.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"

namespace mazewright::maps {
namespace {

/// A corner that was drawn by hand misses the grid by a pixel or so.
Vec2 snapped(Vec2 point) {
    constexpr double kSlack = 0.07;  // Cells.
    const Vec2 nearest{std::round(point.x), std::round(point.z)};
    return std::max(std::abs(point.x - nearest.x), std::abs(point.z - nearest.z)) < kSlack ? nearest : point;
}

bool runsOnGrid(Vec2 from, Vec2 to) {
    const auto isCorner = [](Vec2 point) { return point.x == std::round(point.x) && point.z == std::round(point.z); };
    return isCorner(from) && isCorner(to) && (from.x == to.x || from.z == to.z);
}

bool isRectangular(const std::vector<Vec2>& ring) {
    constexpr double kRounding = 1e-6;
    return ring.size() == 5 && distance(ring[0] + ring[2], ring[1] + ring[3]) < kRounding &&
           std::abs(dot(ring[1] - ring[0], ring[3] - ring[0])) < kRounding;
}

int clampedTo(double number, int most) { return static_cast<int>(std::clamp<double>(number, 0, most)); }

/// Where the edges of a polygon meet one row of cells.
struct RowCut {
    std::vector<double> crossings;                ///< Of the line through the cells' centres.
    std::vector<std::pair<double, double>> cuts;  ///< From west to east, of each edge within the row.

    void add(Vec2 top, Vec2 bottom, int row) {
        const auto xAt = [&](double z) { return top.x + (bottom.x - top.x) * (z - top.z) / (bottom.z - top.z); };
        if (top.z <= row + 0.5 && row + 0.5 < bottom.z) crossings.push_back(xAt(row + 0.5));
        const double one = top.z >= row ? top.x : xAt(row);
        const double other = bottom.z <= row + 1 ? bottom.x : xAt(row + 1);
        cuts.emplace_back(rounded(std::min(one, other)), rounded(std::max(one, other)));
    }
};

}  // namespace

std::vector<Box> ShapeBuilder::build(const MapObject& object) {
    std::vector<Vec2> points;
    for (const QPointF point : object.points) points.push_back(frame_.cellsOf(point));
    const auto rectangle = [&] {
        return std::vector{
            boxAlong((points[0] + points[2]) / 2, points[1] - points[0], distance(points[3], points[0]))};
    };
    if (object.shape == Shape::Rectangle) return rectangle();
    if (object.shape == Shape::Ellipse || object.shape == Shape::Capsule)
        return roundShape(points, object.shape == Shape::Capsule);

    std::ranges::transform(points, points.begin(), snapped);
    if (object.shape == Shape::Polyline) return trace(points);
    if (points.back() != points.front()) points.push_back(points.front());
    if (draft_.start) {
        const QPointF start = frame_.corner + QPointF(draft_.start->column + 0.5, draft_.start->row + 0.5);
        if (object.points.containsPoint(start * frame_.cell, Qt::OddEvenFill)) return trace(points);
    }
    const bool isOnGrid = std::ranges::adjacent_find(points, std::not_fn(runsOnGrid)) == points.end();
    if (!isOnGrid && isRectangular(points)) return rectangle();
    fillWholeCells(points);
    return isOnGrid && points.size() > 4 ? std::vector<Box>() : trace(points);
}

Box ShapeBuilder::boxAlong(Vec2 centre, Vec2 across, double depth) const {
    const Maze& maze = draft_.level.maze;
    Box box;
    box.at = rounded(centre * maze.cell);
    box.size = {rounded(length(across) * maze.cell), maze.wallHeight, rounded(depth * maze.cell)};
    box.facing = std::fmod(rounded(headingOf(-rightOf(across))), 360);
    box.material = maze.material;
    return box;
}

/// Boxes that lie across each other with their corners on the curve; more of them for a larger shape.
std::vector<Box> ShapeBuilder::roundShape(const std::vector<Vec2>& corners, bool isCapsule) const {
    const Vec2 across = corners[1] - corners[0];
    const Vec2 size{length(across), distance(corners[3], corners[0])};
    if (std::min(size.x, size.z) <= 0) return {};
    const Vec2 curved = isCapsule ? Vec2{1, 1} * std::min(size.x, size.z) : size;
    const int count = std::max(clampedTo(2 * std::max(curved.x, curved.z), 32), 3);
    std::vector<Box> boxes;
    for (int index = 0; index < count; ++index) {
        const double angle = toRadians(90 * (index + 0.5) / count);
        const double width = size.x - curved.x * (1 - std::cos(angle));
        const double depth = size.z - curved.z * (1 - std::sin(angle));
        boxes.push_back(boxAlong((corners[0] + corners[2]) / 2, across * (width / size.x), depth));
    }
    return boxes;
}

std::vector<Box> ShapeBuilder::trace(const std::vector<Vec2>& points) {
    const Maze& maze = draft_.level.maze;
    std::vector<Box> boxes;
    for (std::size_t index = 1; index < points.size() && boxes.size() <= kMaxEntities; ++index) {
        const Vec2 from = points[index - 1];
        const Vec2 to = points[index];
        if (runsOnGrid(from, to)) {
            raiseWalls(from, to);
        } else if (from != to) {
            boxes.push_back(boxAlong((from + to) / 2, to - from, maze.wallThickness / maze.cell));
        }
    }
    return boxes;
}

void ShapeBuilder::raiseWalls(Vec2 from, Vec2 to) {
    Maze& maze = draft_.level.maze;
    const bool runsEast = from.z == to.z;
    const double line = runsEast ? from.z : from.x;
    if (line < 0 || line > (runsEast ? maze.rows() : maze.columns())) return;
    const int most = runsEast ? maze.columns() : maze.rows();
    const int one = clampedTo(runsEast ? from.x : from.z, most);
    const int other = clampedTo(runsEast ? to.x : to.z, most);
    spend(std::abs(other - one));
    for (int along = std::min(one, other); along < std::max(one, other); ++along) {
        const int aside = static_cast<int>(line);
        maze.set(runsEast ? Site{Layer::NorthEdge, along, aside} : Site{Layer::WestEdge, aside, along}, kPlain);
    }
}

/// Makes blocks of the cells that lie wholly within a closed polygon.
void ShapeBuilder::fillWholeCells(const std::vector<Vec2>& ring) {
    constexpr double kStepsOfCut = 16;  // It is kept and sorted.
    SymbolGrid& grid = draft_.grid;
    for (std::size_t index = 1; index < ring.size(); ++index)
        spend(kStepsOfCut *
              (1 + std::abs(clampedTo(ring[index].z, grid.rows()) - clampedTo(ring[index - 1].z, grid.rows()))));
    std::map<int, RowCut> rows;
    for (std::size_t index = 1; index < ring.size(); ++index) {
        const auto [top, bottom] = std::minmax(ring[index - 1], ring[index], [](Vec2 a, Vec2 b) { return a.z < b.z; });
        const int end = clampedTo(std::ceil(bottom.z), grid.rows());
        for (int row = clampedTo(std::floor(top.z), grid.rows()); row < end; ++row) rows[row].add(top, bottom, row);
    }
    const SymbolGrid::Index block = grid.add({"shape", Meaning{Meaning::Kind::Block}});
    for (auto& [row, edges] : rows) {
        std::ranges::sort(edges.crossings);
        std::ranges::sort(edges.cuts);
        // Between two cuts, the row is all inside or all outside.
        double west = edges.cuts.front().second;
        for (const auto& [east, next] : edges.cuts) {
            const auto crossed = std::ranges::lower_bound(edges.crossings, (west + east) / 2) - edges.crossings.begin();
            const int first = clampedTo(std::ceil(west), grid.columns());
            const int end = crossed % 2 == 1 ? clampedTo(std::floor(east), grid.columns()) : first;
            spend(std::max(end - first, 0));
            for (int column = first; column < end; ++column) grid.set({column, row}, block);
            west = std::max(west, next);
        }
    }
}

void ShapeBuilder::spend(double steps) {
    if ((spent_ += steps) <= kMaxTiles) return;
    throw Refusal(Files::tr("the polygons and lines cover too much; the limit is %1 layers of %2 x %2 cells")
                      .arg(kMaxFullLayers)
                      .arg(kMaxMazeSide));
}

}  // namespace mazewright::maps
