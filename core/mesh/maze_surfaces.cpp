#include "core/level/cells.h"
#include "core/mesh/faces.h"
#include "core/mesh/surfaces.h"

namespace mazewright {
namespace {

constexpr double kInnerCornerShade = 0.78;
constexpr double kPostShade = 0.88;
constexpr double kTopShade = 1.08;  // Bright tops make the layout readable from above.

/// The edge that leaves a corner in one direction.
constexpr Site armOf(Cell corner, std::size_t side) {
    return {side % 2 == 0 ? Layer::WestEdge : Layer::NorthEdge, corner.column - (side == 3 ? 1 : 0),
            corner.row - (side == 0 ? 1 : 0)};
}

/// Walls are cut into a post at each corner and a panel between the posts, so that no two faces lie in one place.
class CellMesher {
public:
    explicit CellMesher(const Maze& maze) : maze_(maze), shadowWidth_(std::min(maze.cell * 0.3, maze.wallHeight / 4)) {}

    void addCell(Cell cell) {
        addBlock(cell);
        addPanel(cell, 0);
        addPanel(cell, 3);
        addPost(cell);
    }
    Surfaces take() { return std::move(surfaces_); }

private:
    double heightAt(Site site) const { return maze_.heightOf(maze_.at(site)); }
    double blockHeight(Cell cell) const { return heightAt({Layer::Block, cell.column, cell.row}); }
    Mesh& meshFor(Site site) { return surfaces_.byMaterial[maze_.materialOf(maze_.at(site))]; }

    /// Adds the part of a face that rises above whatever stands against it.
    void addExposed(Mesh& mesh, SideFace face, double hiddenUpTo) {
        face.bottom = face.ground + hiddenUpTo;
        if (face.bottom >= face.top) return;
        addSide(mesh, face, maze_.origin);
        if (hiddenUpTo == 0) addContactShadow(surfaces_.contactShadows, face, shadowWidth_);
    }

    /// A face that looks toward `side`, into the cell `before`, is darker where it meets that cell's other sides.
    SideFace shadedInCorners(SideFace face, Cell before, std::size_t side) const {
        const auto shadeToward = [&](std::size_t flank) {
            const double height = std::max(heightAt(edgeOf(before, flank)), blockHeight(stepped(before, flank)));
            return mix(1.0, kInnerCornerShade, std::min(height / (face.top - face.ground), 1.0));
        };
        face.leftShade = shadeToward(turned(side, 1));
        face.rightShade = shadeToward(turned(side, 3));
        return face;
    }

    void addBlock(Cell cell) {
        const Site site{Layer::Block, cell.column, cell.row};
        if (maze_.at(site) == kOpen) return;
        const Solid block = solidOf(maze_, site);
        Mesh& mesh = meshFor(site);
        addTop(mesh, block, maze_.origin, block.top > block.bottom ? kTopShade : 1);
        if (block.top == block.bottom) return;
        const auto sides = sidesOf(maze_, block);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Cell before = stepped(cell, side);
            const std::size_t next = turned(side, 1);
            addExposed(mesh, shadedInCorners(sides[side], before, side), blockHeight(before));
            if (blockHeight(before) == 0 && blockHeight(stepped(cell, next)) == 0) {
                addCornerShadow(surfaces_.contactShadows, sides[side], sides[next], shadowWidth_);
            }
        }
    }

    void addPanel(Cell cell, std::size_t side) {
        const Site site = edgeOf(cell, side);
        if (!maze_.isSolid(site) || maze_.wallThickness >= maze_.cell) return;
        Solid panel = solidOf(maze_, site);
        (site.layer == Layer::NorthEdge ? panel.halfSize.x : panel.halfSize.z) -= maze_.wallThickness;
        Mesh& mesh = meshFor(site);
        addTop(mesh, panel, maze_.origin, kTopShade);
        const auto sides = sidesOf(maze_, panel);
        for (const std::size_t looking : {side, turned(side, 2)}) {
            const Cell before = looking == side ? stepped(cell, side) : cell;
            addExposed(mesh, shadedInCorners(sides[looking], before, looking), blockHeight(before));
        }
    }

    void addPost(Cell corner) {
        std::array<double, 4> arms{};
        for (std::size_t side = 0; side < arms.size(); ++side) arms[side] = heightAt(armOf(corner, side));
        const auto tallest = static_cast<std::size_t>(std::max_element(arms.begin(), arms.end()) - arms.begin());
        if (arms[tallest] == 0) return;
        const Solid post = onGround(
            maze_, {maze_.cornerOf(corner), Vec2{maze_.wallThickness, maze_.wallThickness} / 2, 0, arms[tallest]});
        Mesh& mesh = meshFor(armOf(corner, tallest));
        addTop(mesh, post, maze_.origin, kTopShade);
        auto sides = sidesOf(maze_, post);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const std::size_t next = turned(side, 1);
            const bool midWall = arms[next] > 0 && arms[turned(side, 3)] > 0;
            sides[side].leftShade = sides[side].rightShade = midWall ? 1 : kPostShade;
            addExposed(mesh, sides[side], arms[side]);
            if (arms[side] == 0 && arms[next] == 0) {
                addCornerShadow(surfaces_.contactShadows, sides[side], sides[next], shadowWidth_);
            }
        }
    }

    const Maze& maze_;
    double shadowWidth_;
    Surfaces surfaces_;
};

}  // namespace

Surfaces surfacesOf(const Maze& maze, std::span<const Cell> cells) {
    CellMesher mesher(maze);
    for (const Cell cell : cells) mesher.addCell(cell);
    return mesher.take();
}

Surfaces surfacesOf(const Maze& maze, Chunk chunk) {
    CellMesher mesher(maze);
    const CellRange cells = chunk.cells();
    const Cell last{std::min(cells.last.column, maze.columns()), std::min(cells.last.row, maze.rows())};
    forEachCell({cells.first, last}, [&](Cell cell) { mesher.addCell(cell); });
    return mesher.take();
}

}  // namespace mazewright
