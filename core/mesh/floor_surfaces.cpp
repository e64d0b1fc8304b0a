#include "core/mesh/floor_surfaces.h"

#include "core/level/ceiling.h"
#include "core/level/cells.h"
#include "core/mesh/faces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

/// The side of a floor that looks into a cell of the ground, which is lower or a hole.
void addGroundSide(Surfaces& surfaces, const Maze& maze, SideFace face, Cell before) {
    Mesh& mesh = surfaces.byMaterial[maze.material];
    if (const std::optional<double> floor = floorHeight(maze, before)) {
        face.bottom = face.ground = *floor;
        if (face.bottom >= face.top) return;
        addSide(mesh, face, maze.origin);
        addContactShadow(surfaces.contactShadows, face, std::min(contactShadowWidthOf(maze), face.top - face.bottom));
        return;
    }
    face.bottom = face.ground = std::min(face.top, 0.0) - kShaftLight;
    face.bottomShade = 0;
    addSide(mesh, face, maze.origin);
    face = {face.left, face.right, shaftBottomOf(maze), face.bottom, face.ground, 0, 0};
    addSide(mesh, face, maze.origin);
}

void addSlabSide(Surfaces& surfaces, const Maze& maze, SideFace face, Cell before) {
    Mesh& mesh = surfaces.byMaterial[maze.material];
    face.ground = face.bottom - maze.wallHeight;
    if (!floorHeight(maze, before)) return addSide(mesh, face, maze.origin);
    const Solid other = solidOf(maze, floorOf(before));
    if (face.bottom < other.bottom)
        addSide(mesh, {face.left, face.right, face.bottom, std::min(face.top, other.bottom), face.ground}, maze.origin);
    if (face.top <= other.top) return;
    face.bottom = std::max(face.bottom, other.top);
    face.ground = other.top;
    addSide(mesh, face, maze.origin);
    addContactShadow(surfaces.contactShadows, face, std::min(contactShadowWidthOf(maze), face.top - face.bottom));
}

}  // namespace

bool isCliffBehindWall(const Maze& maze, Cell cell, std::size_t side, const MeshOptions& options) {
    const Site edge = edgeOf(cell, side);
    return cell.storey == 0 && maze.isSolid(edge) && !isClear(maze, maze.at(edge), options.clear) &&
           floorHeight(maze, stepped(cell, side));
}

void addFloor(Surfaces& surfaces, const Maze& maze, Cell cell, const MeshOptions& options, const std::string* top) {
    Solid floor = solidOf(maze, floorOf(cell));
    const std::optional<int> rises = risesOf(maze.at(floorOf(cell)));
    const auto sides = sidesOf(floor);
    for (std::size_t side = 0; side < kSides; ++side) {
        const Cell before = stepped(cell, side);
        if (rises && isCliffBehindWall(maze, cell, side, options)) continue;
        if (rises) (cell.storey == 0 ? addGroundSide : addSlabSide)(surfaces, maze, sides.at(side), before);
        // The ground round the maze has no cells of its own.
        if (cell.storey == 0 && !maze.contains(floorOf(before)))
            addGroundSide(surfaces, maze, {sides.at(side).right, sides.at(side).left}, cell);
    }
    if (!rises) {
        floor.top = shaftBottomOf(maze);
        if (cell.storey == 0) addTop(surfaces.depths, floor, maze.origin, 0);
        return;
    }
    if (cell.storey > 0)
        addUnderside(surfaces.byMaterial[undersideMaterial(maze, cell, options, top)], floor, maze.origin);
    if (top != nullptr) addTop(surfaces.byMaterial[*top], floor, maze.origin, floorShadeOf(maze, cell));
}

const std::string& undersideMaterial(const Maze& maze, Cell cell, const MeshOptions& options, const std::string* top) {
    if (top != nullptr && options.clear.contains(*top)) return *top;
    const Cell below{cell.column, cell.row, cell.storey - 1};
    if (maze.legend.contains(maze.at(ceilingOf(below)))) return ceilingMaterial(maze, below);
    return maze.ceiling ? *maze.ceiling : options.floor;
}

double floorShadeOf(const Maze& maze, Cell cell) {
    return 1 + std::clamp(risesOf(maze.at(floorOf(cell))).value_or(0) * maze.rise * 0.09, -0.3, 0.2);
}

void addGroundOutside(Surfaces& surfaces, const Maze& maze, Cell cell, const std::string& material) {
    constexpr double kOutsideShade = 0.72;  // As in floor.frag.
    if (!maze.contains(floorOf(cell))) return;
    const auto beyond = [](int index, int rim) { return index == rim ? kGroundOutside : 0; };
    const CellRange cells{
        {cell.column - beyond(cell.column, 0), cell.row - beyond(cell.row, 0)},
        {cell.column + beyond(cell.column, maze.columns() - 1), cell.row + beyond(cell.row, maze.rows() - 1)}};
    forEachCell(cells, [&](Cell each) {
        if (each != cell)
            addTop(surfaces.byMaterial[material], solidOf(maze, floorOf(each)), maze.origin, kOutsideShade);
    });
}

}  // namespace mazewright
