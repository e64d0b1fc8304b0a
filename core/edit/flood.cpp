#include "core/edit/flood.h"

#include "core/base/heading.h"
#include "core/edit/doors.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// Where one can walk from cell to cell, and which of those ways are doorways.
class FloorPlan {
public:
    FloorPlan(const Level& level, int storey) : maze_(level.maze), openSides_(indexOf({0, maze_.rows()}), kUnknown) {
        for (std::size_t mark = 0; mark < solid_.size(); ++mark)
            solid_.at(mark) = mark == kDoor || maze_.heightOf(static_cast<Mark>(mark)) > 0;
        for (const Door& door : *level.doors) {
            if (door.storey != storey) continue;
            const Vec2 forward = directionOf(door.facing);
            const std::size_t ahead = std::abs(forward.x) > std::abs(forward.z) ? 1 : 0;
            for (const Site site : sitesOf(maze_, door)) {
                // A cell with a door across it is a threshold, shut on both sides.
                for (const std::size_t side : {ahead, turned(ahead, 2)})
                    maze_.set(site.layer == Layer::Block ? edgeOf(cellOf(site), side) : site, kDoor);
            }
        }
    }

    const Maze& maze() const { return maze_; }
    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(std::ptrdiff_t{cell.row} * maze_.columns() + cell.column);
    }
    bool isSolid(Site site) const { return solid_[static_cast<unsigned char>(maze_.at(site))]; }
    bool hasDoor(Cell cell, std::size_t side) const { return maze_.at(edgeOf(cell, side)) == kDoor; }

    bool isOpen(Cell cell, std::size_t side) const {
        if (!maze_.contains(blockOf(cell))) return false;
        std::uint8_t& sides = openSides_[indexOf(cell)];
        if (sides == kUnknown) sides = openSidesOf(cell);
        return (sides & (1U << side)) != 0;
    }

    /// Whether this side of a cell is a doorway out of a room that the cell is in.
    bool leavesRoom(Cell cell, std::size_t side) const {
        const std::optional<Gap> gap = gapAt(cell, side);
        return gap && hasRoomAt(*gap, cell, turned(side, 2));
    }

    bool isDoorway(Cell cell, std::size_t side) const {
        const std::optional<Gap> gap = gapAt(cell, side);
        return gap && (hasRoomAt(*gap, cell, turned(side, 2)) || hasRoomAt(*gap, stepped(cell, side), side));
    }

private:
    static constexpr Mark kDoor = '|';  // No legend has it.
    static constexpr std::uint8_t kUnknown = 0xff;
    static constexpr int kWidestGap = 3;  // Cells.

    /// What closes a run of open edges at one end.
    struct End {
        std::size_t way = 0;
        int cells = 0;         ///< Open edges before it.
        bool isJamb = false;   ///< A wall goes on in line, and no other runs straight across there.
        bool isLoose = false;  ///< That wall meets no other there.
    };

    struct Gap {
        std::array<End, 2> ends;
        int width = 0;
    };

    bool isFree(Cell cell) const { return maze_.contains(blockOf(cell)) && !isSolid(blockOf(cell)); }

    std::uint8_t openSidesOf(Cell cell) const {
        unsigned sides = 0;
        for (std::size_t side = 0; side < kSides; ++side)
            sides |= !isSolid(edgeOf(cell, side)) && isFree(stepped(cell, side)) ? 1U << side : 0;
        return isFree(cell) ? static_cast<std::uint8_t>(sides) : std::uint8_t{0};
    }

    bool isPillar(Cell cell) const {
        if (!isSolid(blockOf(cell))) return false;
        // The eight cells round it make an open ring.
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell beside = stepped(cell, side);
            if (!isOpen(beside, turned(side, 1)) || !isOpen(beside, turned(side, 3))) return false;
        }
        return true;
    }

    End endOfGap(Cell cell, std::size_t side, std::size_t way) const {
        for (int cells = 0; cells < kWidestGap; ++cells, cell = stepped(cell, way)) {
            const bool inLine = !isOpen(stepped(cell, way), side);
            const bool before = !isOpen(cell, way);
            const bool behind = !isOpen(stepped(cell, side), way);
            if (!inLine && !before && !behind) continue;
            const Cell next = stepped(cell, way);
            const bool isJamb = inLine && !(before && behind) && !isPillar(next) && !isPillar(stepped(next, side));
            return {way, cells, isJamb, !before && !behind};
        }
        return {way, kWidestGap};
    }

    /// The run of open edges that this one is in, if it is narrow enough for a doorway.
    std::optional<Gap> gapAt(Cell cell, std::size_t side) const {
        const End first = endOfGap(cell, side, turned(side, 1));
        if (first.cells == kWidestGap) return std::nullopt;
        const End second = endOfGap(cell, side, turned(side, 3));
        const int width = first.cells + second.cells + 1;
        if (width > (first.isJamb && second.isJamb ? kWidestGap : kWidestGap - 1)) return std::nullopt;
        return Gap{{first, second}, width};
    }

    bool hasRoomAt(const Gap& gap, Cell cell, std::size_t inward) const {
        // Round a corner, a corridor is as wide as the gap. A room is wider.
        const int depth = gap.ends[0].isLoose || gap.ends[1].isLoose ? 2 : gap.width + 1;
        return std::any_of(gap.ends.begin(), gap.ends.end(), [&](const End& end) {
            const Cell besideJamb = steppedBy(cell, end.way, end.cells + 1);
            return end.isJamb && isClear(besideJamb, turned(end.way, 2), gap.width + 1, inward, depth);
        });
    }

    bool isClear(Cell corner, std::size_t along, int width, std::size_t inward, int depth) const {
        for (int row = 0; row < depth; ++row) {
            for (int column = 0; column < width; ++column) {
                const Cell cell = steppedBy(steppedBy(corner, along, column), inward, row);
                if ((column + 1 < width && !isOpen(cell, along)) || (row + 1 < depth && !isOpen(cell, inward)))
                    return false;
            }
        }
        return true;
    }

    Maze maze_;
    std::array<bool, 256> solid_{};                ///< By mark.
    mutable std::vector<std::uint8_t> openSides_;  ///< A bit for each side of a cell, found when first asked for.
};

class Flood {
public:
    Flood(const Level& level, Cell from, const FloodRules& rules)
        : plan_(level, from.storey),
          rules_(rules),
          mark_(level.maze.at(blockOf(from))),
          owners_(plan_.indexOf({0, level.maze.rows()})) {
        rules_.stopsAtDoorways = rules.stopsAtDoorways && !plan_.isSolid(blockOf(from));
        take(from, Owner::Flood, blocks_);
    }

    std::vector<Site> run() && {
        std::vector<Cell> beyondDoorways;
        for (std::size_t next = 0; next < blocks_.size() && blocks_.size() <= rules_.mostCells; ++next) {
            const Cell cell = cellOf(blocks_[next]);
            for (std::size_t side = 0; side < kSides; ++side) {
                const Cell beside = stepped(cell, side);
                if (!isJoined(cell, side) || ownerOf(beside) != Owner::None) continue;
                if (rules_.stopsAtDoorways && plan_.isDoorway(cell, side)) {
                    beyondDoorways.push_back(beside);
                } else {
                    take(beside, Owner::Flood, blocks_);
                }
            }
        }
        for (const Cell cell : beyondDoorways) {
            if (ownerOf(cell) == Owner::None) takeNook(cell);
        }
        return blocks_.size() <= rules_.mostCells ? std::move(blocks_) : std::vector<Site>{};
    }

private:
    enum class Owner : std::uint8_t { None, Flood, Nook, Elsewhere };

    Owner& ownerOf(Cell cell) { return owners_[plan_.indexOf(cell)]; }

    void take(Cell cell, Owner owner, std::vector<Site>& blocks) {
        ownerOf(cell) = owner;
        blocks.push_back(blockOf(cell));
    }

    bool isJoined(Cell cell, std::size_t side) const {
        const Site beside = blockOf(stepped(cell, side));
        const Maze& maze = plan_.maze();
        if (rules_.crossesFloors) return plan_.isOpen(cell, side);
        return maze.contains(beside) && maze.at(beside) == mark_ && !plan_.isSolid(edgeOf(cell, side)) &&
               maze.at(floorOf(cellOf(beside))) == maze.at(floorOf(cell));
    }

    /// An alcove, or the alley behind a hut, has gaps like doorways, yet it is part of the room.
    void takeNook(Cell from) {
        std::vector<Site> nook;
        take(from, Owner::Nook, nook);
        const bool belongs = spreadsAsNook(nook);
        for (const Site block : nook) ownerOf({block.column, block.row}) = belongs ? Owner::Flood : Owner::Elsewhere;
        if (belongs) blocks_.insert(blocks_.end(), nook.begin(), nook.end());
    }

    /// A nook is no room, leads nowhere else, and is either one cell deep or open to the flood on several sides.
    bool spreadsAsNook(std::vector<Site>& nook) {
        constexpr std::size_t kLargestNook = 1024;  // Cells.
        std::array<std::size_t, kSides> mouths{};
        for (std::size_t next = 0; next < nook.size(); ++next) {
            const Cell cell = cellOf(nook[next]);
            for (std::size_t side = 0; side < kSides; ++side) {
                if (plan_.hasDoor(cell, side) || nook.size() > kLargestNook) return false;
                if (!plan_.isOpen(cell, side)) continue;
                const Cell beside = stepped(cell, side);
                const Owner owner = ownerOf(beside);
                if (!isJoined(cell, side) || owner == Owner::Elsewhere || plan_.leavesRoom(cell, side)) return false;
                if (owner == Owner::Flood) ++mouths.at(side);
                if (owner != Owner::None) continue;
                if (plan_.isDoorway(cell, side)) return false;
                take(beside, Owner::Nook, nook);
            }
        }
        return std::count(mouths.begin(), mouths.end(), 0U) < 3 ||
               *std::max_element(mouths.begin(), mouths.end()) == nook.size();
    }

    FloorPlan plan_;
    FloodRules rules_;
    Mark mark_;
    std::vector<Owner> owners_;
    std::vector<Site> blocks_;
};

}  // namespace

std::vector<Site> floodFrom(const Level& level, Cell from, const FloodRules& rules) {
    return level.maze.contains(blockOf(from)) ? Flood(level, from, rules).run() : std::vector<Site>{};
}

}  // namespace mazewright
