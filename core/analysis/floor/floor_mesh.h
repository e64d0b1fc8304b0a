#pragma once

#include <deque>
#include <unordered_map>

#include "core/analysis/floor/tile_plan.h"
#include "core/level/cells.h"
#include "core/physics/bounds_tree.h"
#include "core/physics/collision_world.h"

namespace mazewright::analysis {

/// What moves over a mesh: a disc, which is stopped by the solids that reach from `low` or below to `high` or above.
struct Traveller {
    double radius = 0;
    double low = 0;
    double high = 0;
    Fit fit = Fit::Safe;
    bool keepsOffRim = true;
};

Traveller bodyOf(const Player& player, Fit fit);

/// One piece of one tile.
struct Node {
    std::uint32_t tile = 0;
    std::uint32_t piece = 0;
    bool operator==(const Node&) const = default;
};

/// A place on a mesh, with the piece that holds it.
struct Spot {
    Vec2 at;
    Node node;
};

inline bool isOpen(DoorOpenings doors, std::uint32_t door) { return door < doors.size() && doors[door] >= 1; }
inline bool allOpen(DoorOpenings doors, const std::vector<std::uint32_t>& wanted) {
    return std::all_of(wanted.begin(), wanted.end(), [&](std::uint32_t door) { return isOpen(doors, door); });
}

/// The floor on which a traveller's centre can be, as convex pieces on a grid of tiles. All meshes of a level have the
/// same tiles. A tile is worked out when it is first asked for, so one mesh serves one thread.
class FloorMesh {
public:
    /// The level and the budget must outlive it.
    FloorMesh(const Level& level, const Traveller& traveller, const Budget& budget);

    double tileSide() const { return side_; }
    std::uint32_t tileCount() const { return static_cast<std::uint32_t>(slots_.size()); }
    std::uint32_t tileAt(Cell place) const { return static_cast<std::uint32_t>(place.row * columns_ + place.column); }
    /// The tiles that an area overlaps; or, when it is off the mesh, the nearest ones.
    CellRange tilesOver(const Area& area) const;
    Vec2 originOf(std::uint32_t tile) const {
        const Cell place = placeOf(tile);
        return origin_ + Vec2{place.column * side_, place.row * side_};
    }

    const TilePlan& planOf(std::uint32_t tile) const { return *slotOf(tile).plan; }
    const Piece& pieceOf(Node node) const { return planOf(node.tile).pieces[node.piece]; }
    /// Nodes are numbered from 0 as their tiles are worked out.
    std::uint32_t numberOf(Node node) const { return slotOf(node.tile).firstNumber + node.piece; }
    std::uint32_t numbersUsed() const { return numbersUsed_; }

    Spot middleOf(Node node) const { return {originOf(node.tile) + pieceOf(node).middle, node}; }
    /// The place of a piece that is nearest to another.
    Spot nearestOf(Node node, Vec2 place) const;
    /// The place itself; or the nearest on the mesh, if it is off by no more than the mesh may err.
    std::optional<Spot> locate(Vec2 place, DoorOpenings doors) const;
    /// The nearest place on the mesh that is less than `within` metres off.
    std::optional<Spot> locate(Vec2 place, DoorOpenings doors, double within) const;

    /// Calls `visit(neighbour, crossing)` for the pieces that border on one, with the middle of their border.
    template <class Visit>
    void forEachNeighbour(Node node, Visit visit) const;
    /// Calls `visit(node)` for the pieces of the tiles that an area overlaps.
    template <class Visit>
    void forEachPiece(const Area& area, Visit visit) const;
    /// Calls `visit(tile, ring)` outward from an area, as far as `margin` metres, for as long as that answers true.
    template <class Visit>
    void forEachTileAround(const Area& area, double margin, Visit visit) const;

private:
    struct Slot {
        const TilePlan* plan = nullptr;
        std::uint32_t firstNumber = 0;
    };

    Cell placeOf(std::uint32_t tile) const {
        return {static_cast<int>(tile) % columns_, static_cast<int>(tile) / columns_};
    }
    const Slot& slotOf(std::uint32_t tile) const {
        if (slots_[tile].plan == nullptr) workOut(tile);
        return slots_[tile];
    }
    bool stops(const Solid& solid) const;
    template <class Visit>
    void forEachSiteNear(Cell place, Visit visit) const;
    std::string surroundingsOf(Cell place) const;
    void workOut(std::uint32_t tile) const;

    const Maze& maze_;
    const Budget& budget_;
    Traveller traveller_;
    Vec2 origin_;
    double side_;
    int columns_;
    int rows_;
    std::array<bool, 256> markStops_{};
    std::vector<Blocker> solids_;
    BoundsTree solidTree_{{}};

    mutable std::vector<Slot> slots_;
    mutable std::deque<TilePlan> plans_;
    mutable std::unordered_map<std::string, const TilePlan*> planBySurroundings_;
    mutable std::uint32_t numbersUsed_ = 0;
};

template <class Visit>
void FloorMesh::forEachNeighbour(Node node, Visit visit) const {
    constexpr double kNarrowest = 1e-7;  // Metres.
    const Piece& piece = pieceOf(node);
    const Cell place = placeOf(node.tile);
    const Vec2 origin = originOf(node.tile);
    for (const Link& link : piece.links) visit(Node{node.tile, link.piece}, origin + link.crossing);
    for (const Opening& own : piece.openings) {
        const Cell next = stepped(place, own.side);
        if (next.column < 0 || next.row < 0 || next.column >= columns_ || next.row >= rows_) continue;
        const double across = own.side == 1 || own.side == 2 ? side_ : 0;
        for (const Opening& other : planOf(tileAt(next)).sides[turned(own.side, 2)]) {
            const double low = std::max(own.low, other.low);
            const double high = std::min(own.high, other.high);
            if (high - low < kNarrowest) continue;
            const double along = (low + high) / 2;
            visit(Node{tileAt(next), other.piece},
                  origin + (own.side % 2 == 0 ? Vec2{along, across} : Vec2{across, along}));
        }
    }
}

template <class Visit>
void FloorMesh::forEachPiece(const Area& area, Visit visit) const {
    forEachTileAround(area, 0, [&](std::uint32_t tile, int /*ring*/) {
        for (std::uint32_t piece = 0; piece < planOf(tile).pieces.size(); ++piece) visit(Node{tile, piece});
        return true;
    });
}

template <class Visit>
void FloorMesh::forEachTileAround(const Area& area, double margin, Visit visit) const {
    const CellRange core = tilesOver(area);
    const double rings = std::min<double>(std::ceil(margin / side_), std::max(columns_, rows_));
    for (int ring = 0; ring <= rings; ++ring) {
        const Cell first{core.first.column - ring, core.first.row - ring};
        const Cell last{core.last.column + ring, core.last.row + ring};
        for (int row = std::max(first.row, 0); row <= std::min(last.row, rows_ - 1); ++row) {
            const int stride = ring == 0 || row == first.row || row == last.row ? 1 : last.column - first.column;
            for (int column = first.column; column <= last.column; column += stride) {
                budget_.spend();
                if (column >= 0 && column < columns_ && !visit(tileAt({column, row}), ring)) return;
            }
        }
    }
}

}  // namespace mazewright::analysis
