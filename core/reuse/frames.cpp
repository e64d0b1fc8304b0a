#include "core/reuse/frames.h"

#include "core/edit/selection.h"

namespace mazewright {

Motion motionBetween(const Group& from, const Group& to) {
    const bool flips = from.mirrored != to.mirrored;
    // A mirror reverses the turn that has to be taken back.
    const double turn = wrapHeading(to.turn() + (flips ? from.turn() : -from.turn()));
    return {from.at, to.at, turn, flips, 1, to.storey - from.storey};
}

Motion cellMotionBetween(const Maze& fromMaze, const Group& from, const Maze& toMaze, const Group& to) {
    assert(from.hasCells() && haveSameSize(from, to));
    const Motion motion = motionBetween(from, to);
    return motionOfCells(regionOf(fromMaze, from), regionOf(toMaze, to), motion.turn, motion.mirrored);
}

bool haveSameSize(const Group& one, const Group& other) {
    if (!one.hasCells() || !other.hasCells()) return one.hasCells() == other.hasCells();
    return one.columns == other.columns && one.rows == other.rows && one.storeys == other.storeys;
}

bool haveSameFrame(const Maze& oneMaze, const Group& one, const Maze& otherMaze, const Group& other) {
    return one.at == other.at && one.storey == other.storey && one.turn() == other.turn() &&
           one.mirrored == other.mirrored && haveSameSize(one, other) && oneMaze.cell == otherMaze.cell &&
           regionOf(oneMaze, one) == regionOf(otherMaze, other);
}

std::vector<CellRange> regionsOf(const Maze& maze, const Group& group) {
    return regionsOf(maze, Selection{.region = regionOf(maze, group), .storeys = group.storeys});
}

bool hasSite(const Maze& maze, const Group& group, Site site) {
    CellRange cells = regionOf(maze, group);
    if (site.layer == Layer::WestEdge) ++cells.last.column;
    if (site.layer == Layer::NorthEdge) ++cells.last.row;
    return group.hasCells() && isWithin(cellOf(site), cells) && site.storey >= group.storey &&
           site.storey < group.storey + group.storeys;
}

}  // namespace mazewright
