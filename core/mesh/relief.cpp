#include "core/mesh/relief.h"

#include "core/level/ceiling.h"
#include "core/mesh/faces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostBoxes = 600;  // Of a tile. Heights are told apart less finely until they are no more.
constexpr std::uint32_t kAlpha = 0xffU << 24U;
constexpr Mark kRoof = '^';  // The maze's own ceiling.

std::size_t slotOf(Mark mark) { return static_cast<unsigned char>(mark) % 128U; }

class ReliefBuilder {
public:
    ReliefBuilder(const Maze& maze, const Tile& tile, const Opacity& opacity, const ColorOf& colorOf)
        : maze_(maze), opacity_(opacity), cells_(clippedTo(maze, tile.cells(maze))), heights_(maze) {
        colors_.fill(colorOf(maze.material));
        colors_.at(kOpen) = colorOf(opacity.mesh.floor);
        for (const auto& entry : maze.legend)
            colors_.at(static_cast<std::size_t>(entry.first)) = colorOf(maze.materialOf(entry.first));
        if (maze.ceiling) colors_.at(kRoof) = colorOf(*maze.ceiling);
        colors_.at(kHole) = {};
    }

    Relief take(bool withCorridors) && {
        const auto count = static_cast<std::size_t>(width_) * static_cast<std::size_t>(rowsOf(cells_));
        tops_.assign(count, 0);
        looks_.resize(count);
        for (int storey = opacity_.storeys - 1; storey >= 0; --storey) {
            for (int row = cells_.first.row; row <= cells_.last.row; ++row) lookAtRow(row, storey);
        }
        filled_ = spread(spread(tops_, [](float a, float b) { return a > b ? a : b; }),
                         [](float a, float b) { return a < b ? a : b; });
        paint(withCorridors);
        double tolerance = maze_.cell / 2;
        for (split(cells_, tolerance); boxes_.size() > kMostBoxes; split(cells_, tolerance *= 2)) boxes_.clear();
        relief_.isLevel = isOfOneStyle_ && std::ranges::count(filled_, filled_.front()) == std::ssize(filled_);
        for (const auto& box : boxes_)
            forEachCell(box.first, [&](Cell cell) { filled_[indexOf(cell)] = static_cast<float>(box.second); });
        for (const auto& [cells, top] : boxes_) addBox(cells, top);
        return std::move(relief_);
    }

private:
    /// What shows of a cell from above.
    struct Look {
        Mark ground = kHole;  ///< A block, a patch of floor or a roof; kOpen for bare floor.
        Mark block = kOpen;
        Mark north = kOpen;
        Mark west = kOpen;
        Mark tallest = kOpen;
        bool isTop = false;  ///< Whether no wall hides any of its ground.
        std::int8_t storey = 0;
    };

    std::size_t indexOf(Cell cell) const {
        const int index = (cell.row - cells_.first.row) * width_ + cell.column - cells_.first.column;
        return static_cast<std::size_t>(index);
    }

    Mark taller(Mark one, Mark other) const { return heights_[other] > heights_[one] ? other : one; }

    /// The mark of a wall or block, unless a floor overhead leaves little of it; and raises `top` to its own.
    Mark standing(Site site, Mark mark, double floor, double& top) const {
        if (heights_[mark] == 0) return kOpen;
        const double own = isSimple_ ? floor + heights_[mark] : solidOf(maze_, site).top;
        top = std::max(top, own);
        return own > floor + std::min(heights_[mark], maze_.cell) / 4 ? mark : kOpen;
    }

    /// From the top storey down. What is lower shows only through holes.
    void lookAtRow(int row, int storey) {
        const double elevation = maze_.elevationOf(storey);
        const bool hasRoofs = opacity_.ceilingsHide && maze_.hasOwnCeilings();
        const std::string_view blocks = maze_.marks(Layer::Block, row, storey);
        const std::string_view norths = maze_.marks(Layer::NorthEdge, row, storey);
        const std::string_view wests = maze_.marks(Layer::WestEdge, row, storey);
        const std::string_view floors = maze_.marks(Layer::Floor, row, storey);
        for (Cell cell{cells_.first.column, row, storey}; cell.column <= cells_.last.column; ++cell.column) {
            const std::size_t index = indexOf(cell);
            Look& look = looks_[index];
            if (look.ground != kHole) continue;
            const auto at = static_cast<std::size_t>(cell.column);
            const std::optional<int> rises = risesOf(floors[at]);
            const double floor = elevation + rises.value_or(0) * maze_.rise;
            double top = floor;
            Look own{blocks[at], standing(blockOf(cell), blocks[at], floor, top),
                     standing({Layer::NorthEdge, cell.column, row, storey}, norths[at], floor, top),
                     standing({Layer::WestEdge, cell.column, row, storey}, wests[at], floor, top)};
            // The south and east rims count for the last cells.
            if (row + 1 == maze_.rows())
                own.north = taller(own.north, standing(edgeOf(cell, 2), maze_.at(edgeOf(cell, 2)), floor, top));
            if (at + 1 == floors.size())
                own.west = taller(own.west, standing(edgeOf(cell, 1), wests[at + 1], floor, top));
            own.tallest = taller(taller(own.block, own.north), own.west);
            own.isTop = heights_[blocks[at]] > 0;
            own.storey = static_cast<std::int8_t>(storey);
            if (const std::optional<double> roof = hasRoofs ? ceilingHeight(maze_, cell) : std::nullopt;
                roof && *roof + maze_.wallThickness >= top) {
                const Mark mark = maze_.at(ceilingOf(cell));
                own = {maze_.legend.contains(mark) ? mark : maze_.ceiling ? kRoof : kPlain,
                       kOpen,
                       kOpen,
                       kOpen,
                       own.tallest,
                       true};
                top = *roof + maze_.wallThickness;
            }
            if (!rises && !own.isTop) own.ground = kHole;
            look.ground = own.ground;
            const bool hasWallAbove = look.tallest != kOpen && tops_[index] > top;
            if (hasWallAbove || (own.ground == kHole && own.tallest == kOpen)) continue;
            look = own;
            tops_[index] = static_cast<float>(top);
        }
    }

    static std::uint32_t texelOf(Vec3 color) {
        const auto byte = [](double share) { return static_cast<std::uint32_t>(std::min(share, 1.0) * 255); };
        return byte(color.x) << 16U | byte(color.y) << 8U | byte(color.z);
    }

    /// For each cell, the wall or block on one side of it, or kOpen.
    std::vector<Mark> wallsOn(std::size_t side) const {
        const std::size_t stride = side % 2 == 0 ? static_cast<std::size_t>(width_) : 1;
        const bool isOwn = side == 0 || side == 3;
        std::vector<Mark> walls(looks_.size());
        for (std::size_t later = stride; later < walls.size(); ++later) {
            const Look& other = looks_[isOwn ? later - stride : later];
            walls[isOwn ? later : later - stride] =
                taller(other.block, side % 2 == 0 ? looks_[later].north : looks_[later].west);
        }
        forEachCell(sideOf(cells_, side), [&](Cell cell) {
            const Cell there{cell.column, cell.row, looks_[indexOf(cell)].storey};
            walls[indexOf(cell)] =
                taller(taller(kOpen, maze_.at(edgeOf(there, side))), maze_.at(blockOf(stepped(there, side))));
        });
        return walls;
    }

    /// Fills in two bits of each cell's code, and notes a wall that is beside it.
    void measureToward(std::size_t side, std::vector<std::uint8_t>& codes, std::vector<Mark>& beside) const {
        const std::vector<Mark> walls = wallsOn(side);
        const std::size_t stride = side % 2 == 0 ? static_cast<std::size_t>(width_) : 1;
        const std::size_t count = walls.size();
        std::vector<std::uint8_t> free(stride + count);
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t index = side == 0 || side == 3 ? step : count - 1 - step;
            const bool isOpen = walls[index] == kOpen;
            free[step + stride] = static_cast<std::uint8_t>(std::min(free[step] + 1, 3) * static_cast<int>(isOpen));
            codes[index] |= static_cast<std::uint8_t>(free[step + stride] << (2 * side));
            beside[index] = std::max(beside[index], static_cast<Mark>(walls[index] * static_cast<int>(!isOpen)));
        }
    }

    void paint(bool withCorridors) {
        constexpr double kCorridorShade = 0.88;  // For the shadows at the feet of walls.
        const Mark usual = noteWalls();
        std::array<std::uint32_t, 128> plain{};
        std::array<std::array<std::uint32_t, 128>, 3> grounds{};  // Open ground, the floor of a corridor, and a top.
        for (std::size_t mark = 0; mark < colors_.size(); ++mark) {
            plain.at(mark) = grounds[0].at(mark) = texelOf(colors_.at(mark == 0 ? slotOf(usual) : mark));
            grounds[1].at(mark) = texelOf(colors_.at(mark) * kCorridorShade) | kAlpha;
            grounds[2].at(mark) = texelOf(colors_.at(mark) * kTopShade);
        }
        std::vector<std::uint8_t> codes(looks_.size());
        std::vector<Mark> beside(looks_.size());
        for (std::size_t side = 0; side < kSides && withCorridors; ++side) measureToward(side, codes, beside);
        relief_.width = width_;
        relief_.ground.resize(looks_.size());
        relief_.corridors.resize(withCorridors ? looks_.size() : 0);
        const auto shallowest = static_cast<float>(maze_.cell / 4);
        for (std::size_t index = 0; index < looks_.size(); ++index) {
            const Look& look = looks_[index];
            const bool isWalled = look.tallest != kOpen || filled_[index] > tops_[index] + shallowest;
            const std::size_t kind = std::max(look.isTop ? 2U : 0U, isWalled ? 1U : 0U);
            relief_.ground[index] = grounds[kind][slotOf(look.ground)];
            if (!withCorridors) continue;
            const std::array texels{plain[slotOf(look.ground)] | kAlpha,
                                    plain[slotOf(beside[index])] | std::uint32_t{codes[index]} << 24U,
                                    plain[slotOf(look.ground)]};
            relief_.corridors[index] = texels[kind];
        }
    }

    /// Fills in what the relief says of its walls as a whole, and gives the commonest.
    Mark noteWalls() {
        std::array<int, 128> counts{};
        for (const Look& look : looks_) ++counts[slotOf(look.tallest)];
        counts.at(kOpen) = 0;
        const auto most = std::ranges::max_element(counts);
        const Mark usual = *most > 0 ? static_cast<Mark>(most - counts.begin()) : kPlain;
        const auto isOther = [&](const Look& look) {
            return (look.tallest != kOpen && look.tallest != usual) || (look.ground != kOpen && look.ground != usual);
        };
        const auto isThin = [](const Look& look) { return look.north != kOpen || look.west != kOpen; };
        relief_.wallMaterial = maze_.materialOf(usual);
        relief_.halfThickness = std::ranges::any_of(looks_, isThin) ? maze_.wallThickness / maze_.cell / 2 : 0;
        isOfOneStyle_ = std::ranges::none_of(looks_, isOther) && !isSeenThrough(maze_, usual, opacity_.mesh.clear) &&
                        maze_.styleOf(usual).faces == Style{}.faces;
        depth_ = heights_[usual] / maze_.cell;
        return usual;
    }

    /// Each cell takes the `best` of the tops round it. The highest and then the lowest fills corridors.
    std::vector<float> spread(std::vector<float> tops, auto best) const {
        const auto width = static_cast<std::size_t>(width_);
        std::vector<float> across = tops;
        for (std::size_t start = 0; start < tops.size(); start += width) {
            for (std::size_t at = start + 1; at < start + width; ++at) across[at] = best(tops[at], tops[at - 1]);
            for (std::size_t at = start + 1; at < start + width; ++at) across[at - 1] = best(across[at - 1], tops[at]);
        }
        tops = across;
        for (std::size_t at = width; at < tops.size(); ++at) {
            tops[at] = best(across[at], across[at - width]);
            tops[at - width] = best(tops[at - width], across[at]);
        }
        return tops;
    }

    HeightRange rangeOf(const CellRange& cells) const {
        HeightRange range{filled_[indexOf(cells.first)], filled_[indexOf(cells.first)]};
        for (int row = cells.first.row; row <= cells.last.row; ++row) {
            const auto [low, high] = std::ranges::minmax(std::span(filled_).subspan(
                indexOf({cells.first.column, row}), static_cast<std::size_t>(columnsOf(cells))));
            range = joined(range, {low, high});
        }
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
        addTop(relief_.tops, box, whole.min, depth_);
        for (Vertex& vertex : std::span(relief_.tops.vertices).last(4)) {
            vertex.uv = {vertex.uv[0] / static_cast<float>(whole.size().x),
                         vertex.uv[1] / static_cast<float>(whole.size().z)};
        }
        auto sides = sidesOf(box);
        for (std::size_t side = 0; side < kSides; ++side) {
            const CellRange edge = sideOf(cells, side);
            const CellRange beyond{stepped(edge.first, side), stepped(edge.last, side)};
            SideFace& face = sides.at(side);
            face.bottom = isWithin(beyond.first, cells_) ? rangeOf(beyond).low : lowest_;
            Cell tallest = edge.first;
            forEachCell(edge,
                        [&](Cell cell) { tallest = tops_[indexOf(cell)] > tops_[indexOf(tallest)] ? cell : tallest; });
            if (face.bottom < top)
                addSide(relief_.sides.byMaterial[maze_.materialOf(looks_[indexOf(tallest)].tallest)], face,
                        maze_.origin);
        }
    }

    const Maze& maze_;
    const Opacity& opacity_;
    CellRange cells_;
    MarkHeights heights_;
    int width_ = columnsOf(cells_);
    bool isSimple_ = maze_.storeyCount() == 1 && !maze_.hasOwnCeilings();  ///< Nothing cuts or raises its walls.
    double lowest_ = std::min(floorRangeOf(maze_).low, 0.0);
    std::array<Vec3, 128> colors_;  ///< By mark; for kOpen, that of bare floors.
    std::vector<float> tops_;
    std::vector<float> filled_;
    std::vector<Look> looks_;
    bool isOfOneStyle_ = true;
    double depth_ = 0;  ///< Of the corridors, in cells.
    std::vector<std::pair<CellRange, double>> boxes_;
    Relief relief_;
};

}  // namespace

Relief reliefOf(const Maze& maze, const Tile& tile, const Opacity& opacity, bool withCorridors,
                const ColorOf& colorOf) {
    return ReliefBuilder(maze, tile, opacity, colorOf).take(withCorridors);
}

}  // namespace mazewright
