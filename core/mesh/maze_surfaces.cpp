#include "core/level/cells.h"
#include "core/mesh/faces.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/surfaces.h"

namespace mazewright {
namespace {

constexpr double kInnerCornerShade = 0.78;
constexpr double kPostShade = 0.88;

/// The edge that leaves a corner in one direction.
constexpr Site armOf(Cell corner, std::size_t side) {
    return {side % 2 == 0 ? Layer::WestEdge : Layer::NorthEdge, corner.column - (side == 3 ? 1 : 0),
            corner.row - (side == 0 ? 1 : 0), corner.storey};
}

/// Walls are cut into a post at each corner and a panel between the posts, so that no two faces lie in one place.
class CellMesher {
public:
    CellMesher(const Maze& maze, std::string floor)
        : maze_(maze), floor_(std::move(floor)), shadowWidth_(contactShadowWidthOf(maze)) {}

    void addCell(Cell cell) {
        storey_ = cell.storey;
        if (hasOwnFloor(cell) && maze_.contains(floorOf(cell))) addFloor(surfaces_, maze_, cell, floor_);
        addBlock(cell);
        addPanel(cell, 0);
        addPanel(cell, 3);
        addPost(cell);
    }
    Surfaces take() { return std::move(surfaces_); }

private:
    double heightAt(Site site) const { return maze_.heightOf(maze_.at(site)); }
    double blockHeight(Cell cell) const { return heightAt(blockOf(cell)); }
    bool hasOwnFloor(Cell cell) const { return cell.storey > 0 || !maze_.isLevel(0); }
    Mesh& meshFor(Site site) { return surfaces_.byMaterial[maze_.materialOf(maze_.at(site))]; }

    /// Adds the part of a face that rises above the floor before it, and above what stands there.
    void addExposed(Mesh& mesh, SideFace face, std::optional<double> floor, std::optional<double> hiddenUpTo) {
        face.ground = floor.value_or(face.bottom - maze_.wallHeight);
        // What stands on a lower floor of a storey shows from below, under the higher one.
        if (const double underside = floor ? undersideOf(maze_, storey_, *floor) : face.bottom; underside > face.bottom)
            addSide(mesh,
                    {face.left, face.right, face.bottom, std::min(face.top, underside), face.bottom - maze_.wallHeight},
                    maze_.origin);
        face.bottom = std::max(face.bottom, hiddenUpTo.value_or(face.ground));
        if (face.bottom >= face.top) return;
        addSide(mesh, face, maze_.origin);
        if (!hiddenUpTo && face.bottom == floor) addContactShadow(surfaces_.contactShadows, face, shadowWidth_);
    }

    void addFacing(Mesh& mesh, const SideFace& face, Cell before, std::size_t side) {
        addExposed(mesh, shadedInCorners(face, before, side), floorHeight(maze_, before), topOf(blockOf(before)));
    }

    /// Whether the underside of what stands on these floors can be seen.
    bool showsFromBelow(std::initializer_list<std::optional<double>> floors) const {
        return !std::min(floors) || std::min(floors) < undersideOf(maze_, storey_, std::max(floors).value_or(0));
    }

    std::optional<double> topOf(Site site) const {
        return maze_.isSolid(site) ? std::optional(solidOf(maze_, site).top) : std::nullopt;
    }

    /// Whether the shadow round a corner has floor of one height to lie on.
    bool isLevelAround(Cell cell, std::size_t side, double height) const {
        const std::size_t next = turned(side, 1);
        return floorHeight(maze_, stepped(cell, side)) == height && floorHeight(maze_, stepped(cell, next)) == height &&
               floorHeight(maze_, stepped(stepped(cell, side), next)) == height;
    }

    /// A face that looks toward `side`, into the cell `before`, is darker where it meets that cell's other sides.
    SideFace shadedInCorners(SideFace face, Cell before, std::size_t side) const {
        const auto shadeToward = [&](std::size_t flank) {
            const double height = std::max(heightAt(edgeOf(before, flank)), blockHeight(stepped(before, flank)));
            return mix(1.0, kInnerCornerShade, std::min(height / (face.top - face.bottom), 1.0));
        };
        face.leftShade = shadeToward(turned(side, 1));
        face.rightShade = shadeToward(turned(side, 3));
        return face;
    }

    void addBlock(Cell cell) {
        const Site site = blockOf(cell);
        if (maze_.at(site) == kOpen || (hasOwnFloor(cell) && !maze_.isSolid(site))) return;
        const Solid block = solidOf(maze_, site);
        Mesh& mesh = meshFor(site);
        addTop(mesh, block, maze_.origin, block.top > block.bottom ? kTopShade : 1);
        if (block.top == block.bottom) return;
        if (!floorHeight(maze_, cell)) addUnderside(mesh, block, maze_.origin);

        const auto sides = sidesOf(block, block.bottom);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Cell before = stepped(cell, side);
            const std::size_t next = turned(side, 1);
            addFacing(mesh, sides[side], before, side);
            if (blockHeight(before) == 0 && blockHeight(stepped(cell, next)) == 0 &&
                isLevelAround(cell, side, block.bottom)) {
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
        if (showsFromBelow({floorHeight(maze_, cell), floorHeight(maze_, stepped(cell, side))}))
            addUnderside(mesh, panel, maze_.origin);
        const auto sides = sidesOf(panel);
        for (const std::size_t looking : {side, turned(side, 2)}) {
            const Cell before = looking == side ? stepped(cell, side) : cell;
            addFacing(mesh, sides[looking], before, looking);
        }
    }

    void addPost(Cell corner) {
        std::array<std::optional<double>, 4> arms;
        std::optional<double> bottom;
        for (std::size_t side = 0; side < arms.size(); ++side) {
            if (!maze_.isSolid(armOf(corner, side))) continue;
            const Solid arm = solidOf(maze_, armOf(corner, side));
            arms[side] = arm.top;
            bottom = std::min(arm.bottom, bottom.value_or(arm.bottom));
        }
        if (!bottom) return;
        const auto tallest = static_cast<std::size_t>(std::max_element(arms.begin(), arms.end()) - arms.begin());

        const Solid post{maze_.cornerOf(corner), Vec2{maze_.wallThickness, maze_.wallThickness} / 2, *bottom,
                         arms[tallest].value_or(0)};
        Mesh& mesh = meshFor(armOf(corner, tallest));
        addTop(mesh, post, maze_.origin, kTopShade);
        // The cells round the corner, clockwise from the north-west.
        const std::array around{floorHeight(maze_, stepped(stepped(corner, 0), 3)),
                                floorHeight(maze_, stepped(corner, 0)), floorHeight(maze_, corner),
                                floorHeight(maze_, stepped(corner, 3))};
        if (showsFromBelow({around[0], around[1], around[2], around[3]})) addUnderside(mesh, post, maze_.origin);
        auto sides = sidesOf(post, post.bottom);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const std::size_t next = turned(side, 1);
            const bool midWall = arms[next] && arms[turned(side, 3)];
            sides[side].leftShade = sides[side].rightShade = midWall ? 1 : kPostShade;
            addExposed(mesh, sides[side], std::min(around[side], around[next]), arms[side]);
            if (!arms[side] && !arms[next] && around[next] == post.bottom) {
                addCornerShadow(surfaces_.contactShadows, sides[side], sides[next], shadowWidth_);
            }
        }
    }

    const Maze& maze_;
    std::string floor_;
    double shadowWidth_;
    int storey_ = 0;
    Surfaces surfaces_;
};

}  // namespace

Surfaces surfacesOf(const Maze& maze, std::span<const Cell> cells) {
    CellMesher mesher(maze, {});
    for (const Cell cell : cells) mesher.addCell(cell);
    return mesher.take();
}

Surfaces surfacesOf(const Maze& maze, Chunk chunk, int storey, const std::string& floor) {
    CellMesher mesher(maze, floor);
    const CellRange cells = chunk.cells(storey);
    const Cell last{std::min(cells.last.column, maze.columns()), std::min(cells.last.row, maze.rows())};
    forEachCell({cells.first, last}, [&](Cell cell) { mesher.addCell(cell); });
    return mesher.take();
}

}  // namespace mazewright
