#include "core/edit/regions.h"
#include "core/generate/builders.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

constexpr int kLongestLot = 8;  // Cells. A longer lot is split.
constexpr int kShortestLot = 4;
constexpr int kNoRoom = -1;

/// Splits the plot into lots, with a room in each, and a strip of rock to its east and south.
std::vector<CellRange> layOutRooms(Plot& plot) {
    const auto stretchWithin = [&](int first, int last, int plotLast) {
        const int space = last - first + (last == plotLast ? 1 : 0);
        const int length = std::max(space - plot.random.below(space / 2 + 1), std::min(space, 2));
        const int start = first + plot.random.below(space - length + 1);
        return std::pair(start, start + length - 1);
    };
    std::vector<CellRange> rooms;
    for (std::vector<CellRange> lots{plot.cells}; !lots.empty();) {
        CellRange lot = lots.back();
        lots.pop_back();
        const int longest = std::max(columnsOf(lot), rowsOf(lot));
        if (longest > kLongestLot || (longest == kLongestLot && lot == plot.cells)) {
            const auto axis = columnsOf(lot) == longest ? &Cell::column : &Cell::row;
            CellRange rest = lot;
            rest.first.*axis += kShortestLot + plot.random.below(longest - 2 * kShortestLot + 1);
            lot.last.*axis = rest.first.*axis - 1;
            lots.insert(lots.end(), {rest, lot});
            continue;
        }
        const auto [west, east] = stretchWithin(lot.first.column, lot.last.column, plot.cells.last.column);
        const auto [north, south] = stretchWithin(lot.first.row, lot.last.row, plot.cells.last.row);
        rooms.push_back({{west, north, lot.first.storey}, {east, south, lot.first.storey}});
    }
    return rooms;
}

/// Joins all cells into a tree in which each room counts as one node. It grows from cells picked at random, and digs
/// straight on from each, so that the corridors that are left in the end are short and have few bends.
void digCorridors(Plot& plot, const std::vector<CellRange>& rooms, const std::vector<int>& roomAt) {
    std::vector<bool> joined(plot.size());
    std::vector<Cell> growing;
    const auto join = [&](Cell entered) {
        const int room = roomAt[plot.indexOf(entered)];
        forEachCell(room == kNoRoom ? CellRange{entered, entered} : rooms[static_cast<std::size_t>(room)],
                    [&](Cell cell) {
                        joined[plot.indexOf(cell)] = true;
                        growing.push_back(cell);
                    });
    };
    const auto isRock = [&](Cell cell) { return plot.contains(cell) && !joined[plot.indexOf(cell)]; };
    join(rooms.front().first);
    while (!growing.empty() && !plot.stopped()) {
        Cell cell = plot.draw(growing);
        const auto side = plot.randomSide(cell, [&](std::size_t way) { return isRock(stepped(cell, way)); });
        if (!side) continue;
        growing.push_back(cell);
        for (int dug = 0; dug < kLongestLot && isRock(stepped(cell, *side)); ++dug) {
            plot.open(cell, *side);
            cell = stepped(cell, *side);
            join(cell);
        }
    }
}

/// Fills in the corridors that lead nowhere, and takes away the walls that the rock makes needless.
void fillDeadEnds(Plot& plot) {
    forEachCell(plot.cells, [&](Cell cell) {
        while (!plot.stopped() && !plot.reserved[plot.indexOf(cell)] && plot.isDeadEnd(cell)) {
            std::size_t side = 0;
            while (!plot.leadsOn(cell, side)) ++side;
            plot.maze().set(edgeOf(cell, side), kPlain);
            plot.maze().set(blockOf(cell), kPlain);
            cell = stepped(cell, side);
        }
    });
    forEachCell(plot.cells, [&](Cell cell) {
        if (plot.isFree(cell)) return;
        for (std::size_t side = 0; side < kSides; ++side) {
            if (plot.contains(stepped(cell, side))) plot.open(cell, side);
        }
    });
}

Result<void> buildRooms(Plot& plot, bool withLocks) {
    plot.wallEveryCell();
    const std::vector<CellRange> rooms = layOutRooms(plot);
    const Mark floor = markForStyle(plot.maze(), {"wood", 0}, 'w');
    std::vector<int> roomAt(plot.size(), kNoRoom);
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        forEachCell(rooms[room], [&](Cell cell) { roomAt[plot.indexOf(cell)] = static_cast<int>(room); });
        forEachSite(rooms[room], [&](Site site) {
            if (!isOnBorder(site, rooms[room])) plot.maze().set(site, site.layer == Layer::Block ? floor : kOpen);
        });
    }
    digCorridors(plot, rooms, roomAt);
    braid(plot);
    fillDeadEnds(plot);
    const auto isInRoom = [&](Cell cell) { return roomAt[plot.indexOf(cell)] != kNoRoom; };
    placeStartAndExit(plot, rooms.front().first, isInRoom);
    if (withLocks && plot.isWhole && !plot.stopped()) {
        const Cell exit = plot.maze().cellAt(placed(plot.newEntities.back()).at);
        if (Result<void> locked = placeLocks(plot, rooms.front().first, exit, isInRoom); !locked) return locked;
    }
    return placeTargets(plot, isInRoom);
}

}  // namespace

Result<void> buildRooms(Plot& plot) { return buildRooms(plot, false); }

Result<void> buildDungeon(Plot& plot) { return buildRooms(plot, true); }

}  // namespace mazewright
