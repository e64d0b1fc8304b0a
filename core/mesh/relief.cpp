#include "core/mesh/relief.h"

#include "core/level/ceiling.h"
#include "core/mesh/faces.h"
#include "core/mesh/floor_surfaces.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostBoxes = 600;  // Of a tile. Heights are told apart less finely until they are no more.

class ReliefBuilder {
public:
    ReliefBuilder(const Maze& maze, const Tile& tile, const Opacity& opacity, const ColorOf& colorOf)
        : maze_(maze), opacity_(opacity), cells_(clippedTo(maze, tile.cells(maze))), heights_(maze) {
        colors_.fill(colorOf(maze.material));
        colors_.at(kOpen) = colorOf(opacity.mesh.floor);
        for (const auto& entry : maze.legend)
            colors_.at(static_cast<std::size_t>(entry.first)) = colorOf(maze.materialOf(entry.first));
        if (maze.ceiling) roofColor_ = colorOf(*maze.ceiling);
    }

    Relief take() && {
        const auto count = static_cast<std::size_t>(width_) * static_cast<std::size_t>(rowsOf(cells_));
        tops_.assign(count, 0);
        marks_.assign(count, kPlain);
        relief_.texels.assign(count, 0xffU << 24U);
        for (int storey = 0; storey < opacity_.storeys; ++storey) {
            for (int row = cells_.first.row; row <= cells_.last.row; ++row) paintRow(row, storey);
        }
        relief_.wallColor = walls_ > 0 ? relief_.wallColor / walls_ : colors_.at(kPlain);
        filled_ = spread(spread(tops_, 1), -1);
        double tolerance = maze_.cell / 2;
        for (split(cells_, tolerance); boxes_.size() > kMostBoxes; split(cells_, tolerance *= 2)) boxes_.clear();
        relief_.isLevel = rangeOf(cells_).low == rangeOf(cells_).high;
        for (const auto& box : boxes_)
            forEachCell(box.first, [&](Cell cell) { filled_[indexOf(cell)] = static_cast<float>(box.second); });
        for (const auto& [cells, top] : boxes_) addBox(cells, top);
        return std::move(relief_);
    }

private:
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.row - cells_.first.row) * width_ + cell.column - cells_.first.column;
        return static_cast<std::size_t>(index);
    }
    const Vec3& colorOfMark(Mark mark) const { return colors_[static_cast<unsigned char>(mark) % colors_.size()]; }

    static std::uint32_t texelOf(Vec3 color, double hidden) {
        const auto byte = [](double share) { return static_cast<std::uint32_t>(std::min(share, 1.0) * 255); };
        return byte(hidden) << 24U | byte(color.x) << 16U | byte(color.y) << 8U | byte(color.z);
    }

    /// Each storey paints over those below it.
    void paintRow(int row, int storey) {
        constexpr double kShadowed = 0.07;  // Of a floor's light, for each side of its cell with a wall.
        const double elevation = maze_.elevationOf(storey);
        const double thin = std::min(maze_.wallThickness / maze_.cell, 0.5);
        const bool hasRoofs = opacity_.ceilingsHide && maze_.hasOwnCeilings();
        const auto marksOf = [&](Layer layer, int step) -> const std::string& {
            return maze_.marks(layer, layer == Layer::Block ? std::clamp(row + step, 0, maze_.rows() - 1) : row + step, storey);
        };
        const std::array<std::string_view, 3> blocks{marksOf(Layer::Block, -1), marksOf(Layer::Block, 0), marksOf(Layer::Block, 1)};
        const std::array<std::string_view, 2> norths{marksOf(Layer::NorthEdge, 0), marksOf(Layer::NorthEdge, 1)};
        const std::string_view wests = marksOf(Layer::WestEdge, 0);
        const std::string_view floors = marksOf(Layer::Floor, 0);
        for (Cell cell{cells_.first.column, row, storey}; cell.column <= cells_.last.column; ++cell.column) {
            const auto at = static_cast<std::size_t>(cell.column);
            const std::size_t east = std::min(at + 1, floors.size() - 1);
            Mark mark = blocks[1][at];
            const bool isBlock = heights_[mark] > 0;
            // A wall counts for the cell that holds it, and the south and east rims for the last.
            for (const Mark wall : {norths[0][at], wests[at], row + 1 == maze_.rows() ? norths[1][at] : kOpen,
                                    east == at ? wests[at + 1] : kOpen})
                mark = heights_[wall] > heights_[mark] ? wall : mark;
            const std::optional<int> rises = risesOf(floors[at]);
            const std::size_t index = indexOf(cell);
            if (rises || heights_[mark] > 0) {
                const auto isWall = [&](Mark edge, Mark block) { return heights_[edge] + heights_[block] > 0 ? 1 : 0; };
                const int sides = isWall(norths[0][at], blocks[0][at]) + isWall(norths[1][at], blocks[2][at]) +
                                  isWall(wests[at], blocks[1][at == 0 ? 0 : at - 1]) + isWall(wests[at + 1], blocks[1][east]);
                const double covered = isBlock ? 1 : thin * (isWall(norths[0][at], kOpen) + isWall(wests[at], kOpen));
                const Vec3 floor = colorOfMark(blocks[1][at]) * (rises ? 1 - kShadowed * sides : 0);
                relief_.texels[index] = texelOf(mix(floor, colorOfMark(mark) * kTopShade, covered),
                                                (1 - covered) * kHiddenBy.at(static_cast<std::size_t>(sides)));
                tops_[index] = static_cast<float>(elevation + rises.value_or(0) * maze_.rise + heights_[mark]);
                marks_[index] = heights_[mark] > 0 ? mark : kPlain;
                if (heights_[mark] > 0) noteWall(mark);
            }
            if (const std::optional<double> roof = hasRoofs ? ceilingHeight(maze_, cell) : std::nullopt) {
                const Mark own = maze_.at(ceilingOf(cell));
                relief_.texels[index] = texelOf(maze_.legend.contains(own) ? colorOfMark(own) : roofColor_.value_or(colorOfMark(kPlain)), 0);
                tops_[index] = std::max(tops_[index], static_cast<float>(*roof + maze_.wallThickness));
            }
        }
    }

    void noteWall(Mark mark) {
        relief_.wallColor = relief_.wallColor + colorOfMark(mark);
        depths_ += heights_[mark];
        ++walls_;
    }

    /// Each cell takes the highest top round it, or with a sign of -1 the lowest. One after the other fills corridors.
    std::vector<float> spread(std::vector<float> tops, float sign) const {
        const auto width = static_cast<std::size_t>(width_);
        const auto best = [&](float one, float other) { return sign * std::max(sign * one, sign * other); };
        std::vector<float> across(tops.size());
        for (std::size_t start = 0; start < tops.size(); start += width) {
            for (std::size_t at = start; at < start + width; ++at)
                across[at] = best(tops[at], best(tops[at == start ? at : at - 1], tops[std::min(at + 1, start + width - 1)]));
        }
        for (std::size_t at = 0; at < tops.size(); ++at)
            tops[at] = best(across[at], best(across[at < width ? at : at - width], across[at + width < tops.size() ? at + width : at]));
        return tops;
    }

    HeightRange rangeOf(const CellRange& cells) const {
        HeightRange range{filled_[indexOf(cells.first)], filled_[indexOf(cells.first)]};
        forEachCell(cells, [&](Cell cell) { range = joined(range, {filled_[indexOf(cell)], filled_[indexOf(cell)]}); });
        return range;
    }

    void split(const CellRange& cells, double tolerance) {
        if (cells.empty() || boxes_.size() > kMostBoxes) return;
        const HeightRange range = rangeOf(cells);
        if (range.high - range.low <= tolerance) return void(boxes_.emplace_back(cells, range.high));
        const Cell middle{cells.first.column + columnsOf(cells) / 2, cells.first.row + rowsOf(cells) / 2};
        split({cells.first, {middle.column - 1, middle.row - 1}}, tolerance);
        split({{middle.column, cells.first.row}, {cells.last.column, middle.row - 1}}, tolerance);
        split({{cells.first.column, middle.row}, {middle.column - 1, cells.last.row}}, tolerance);
        split({middle, cells.last}, tolerance);
    }

    void addBox(const CellRange& cells, double top) {
        const Area area = areaOf(maze_, cells);
        const Area whole = areaOf(maze_, cells_);
        const Solid box{area.centre(), area.size() / 2, top, top};
        addTop(relief_.tops, box, whole.min, depths_ / std::max(walls_, 1.0) / maze_.cell);
        for (Vertex& vertex : std::span(relief_.tops.vertices).last(4)) {
            vertex.uv = {vertex.uv[0] / static_cast<float>(whole.size().x), vertex.uv[1] / static_cast<float>(whole.size().z)};
        }
        auto sides = sidesOf(box);
        for (std::size_t side = 0; side < kSides; ++side) {
            const CellRange edge = sideOf(cells, side);
            const CellRange beyond{stepped(edge.first, side), stepped(edge.last, side)};
            SideFace& face = sides.at(side);
            face.bottom = isWithin(beyond.first, cells_) ? rangeOf(beyond).low : lowest_;
            Cell tallest = edge.first;
            forEachCell(edge, [&](Cell cell) { tallest = tops_[indexOf(cell)] > tops_[indexOf(tallest)] ? cell : tallest; });
            if (face.bottom < top) addSide(relief_.sides.byMaterial[maze_.materialOf(marks_[indexOf(tallest)])], face, maze_.origin);
        }
    }

    /// The share of a floor that its walls hide from a low eye, by how many of them it has.
    static constexpr std::array kHiddenBy{0.0, 0.75, 0.95, 1.0, 1.0};

    const Maze& maze_;
    const Opacity& opacity_;
    CellRange cells_;
    MarkHeights heights_;
    int width_ = columnsOf(cells_);
    double lowest_ = std::min(floorRangeOf(maze_).low, 0.0);
    std::array<Vec3, 128> colors_;  ///< By mark; for kOpen, that of bare floors.
    std::optional<Vec3> roofColor_;
    std::vector<float> tops_;
    std::vector<float> filled_;
    std::vector<Mark> marks_;  ///< Of what is tallest in each cell.
    double walls_ = 0;
    double depths_ = 0;  ///< The sum of their heights.
    std::vector<std::pair<CellRange, double>> boxes_;
    Relief relief_;
};

}  // namespace

Relief reliefOf(const Maze& maze, const Tile& tile, const Opacity& opacity, const ColorOf& colorOf) {
    return ReliefBuilder(maze, tile, opacity, colorOf).take();
}

}  // namespace mazewright
