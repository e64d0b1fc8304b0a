#pragma once

#include <deque>
#include <unordered_map>

#include "core/analysis/floor/decks.h"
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

/// One piece of one deck of a tile.
struct Node {
    std::uint32_t tile = 0;
    std::uint32_t piece = 0;
    std::uint32_t deck = 0;
    bool operator==(const Node&) const = default;
};

/// A place on a mesh, with the piece that holds it.
struct Spot {
    Vec2 at;
    Node node;
    double height = 0;  ///< Of its deck there.
};

inline bool isOpen(DoorOpenings doors, std::uint32_t door) { return door < doors.size() && doors[door] >= 1; }
inline bool allOpen(DoorOpenings doors, const std::vector<std::uint32_t>& wanted) {
    return std::all_of(wanted.begin(), wanted.end(), [&](std::uint32_t door) { return isOpen(doors, door); });
}

/// The floor on which a traveller's centre can be, as convex pieces on a grid of tiles. All meshes of a level have the
/// same tiles. A flat mesh has one deck in each, and one with relief has a deck for each top that bears the body.
/// A tile is worked out when it is first asked for, so one mesh serves one thread.
class FloorMesh {
public:
    /// A flat one. The level and the budget must outlive it.
    FloorMesh(const Level& level, const Traveller& traveller, const Budget& budget);

    /// For the player's body, with relief if the level has any. That is always on the safe side.
    /// The discs are cylinders that span the heights of the feet which they act on. Any without a gate, which are never
    /// crossed, come first.
    FloorMesh(const CollisionWorld& world, Fit fit, WallTops tops, const Budget& budget,
              std::vector<Blocker> discs = {});

    /// The gates of those that feet may enter which follow a line on the plan between two heights.
    std::vector<std::uint32_t> discsAlong(std::span<const Vec2> line, HeightRange heights) const;

    std::vector<double> withDiscsOpen(std::vector<double> doors) const;

    bool isFlat() const { return !planner_; }

    double tileSide() const { return side_; }
    std::uint32_t tileCount() const { return static_cast<std::uint32_t>(slots_.size()); }
    std::uint32_t tileAt(Cell place) const { return static_cast<std::uint32_t>(place.row * columns_ + place.column); }
    /// The tiles that an area overlaps; or, when it is off the mesh, the nearest ones.
    CellRange tilesOver(const Area& area) const;
    Vec2 originOf(Cell place) const { return origin_ + Vec2{place.column * side_, place.row * side_}; }
    Vec2 originOf(std::uint32_t tile) const { return originOf(placeOf(tile)); }

    Cell placeOf(std::uint32_t tile) const {
        return {static_cast<int>(tile) % columns_, static_cast<int>(tile) / columns_};
    }
    bool hasTile(Cell place) const {
        return place.column >= 0 && place.row >= 0 && place.column < columns_ && place.row < rows_;
    }

    const TilePlan& planOf(std::uint32_t tile, std::uint32_t deck = 0) const {
        return planner_ ? *decksOf(tile).decks[deck].plan : *slotOf(tile).plan;
    }
    const Piece& pieceOf(Node node) const { return planOf(node.tile, node.deck).pieces[node.piece]; }

    /// Only with relief.
    const Deck& deckOf(Node node) const { return decksOf(node.tile).decks[node.deck]; }

    bool isFloor(Node node) const { return !planner_ || deckOf(node).isFloor; }
    int storeyOf(Node node) const { return planner_ ? deckOf(node).storey : 0; }
    Spot spotOn(Node node, Vec2 place) const {
        return {place, node, planner_ ? planner_->heightOf(deckOf(node), place) : 0};
    }

    /// Nodes are numbered from 0 as their tiles are worked out.
    std::uint32_t numberOf(Node node) const {
        return (planner_ ? deckOf(node).firstNumber : slotOf(node.tile).firstNumber) + node.piece;
    }
    std::uint32_t numbersUsed() const { return numbersUsed_; }

    Spot middleOf(Node node) const { return spotOn(node, originOf(node.tile) + pieceOf(node).middle); }

    /// The place of a piece that is nearest to another.
    Spot nearestOf(Node node, Vec2 place) const;
    /// The place of some feet; or the nearest on the mesh, if they are off by no more than the mesh may err.
    std::optional<Spot> locate(Vec3 feet, DoorOpenings doors) const;

    /// The nearest place on the mesh that is less than `within` metres off on the plan, and a step in height.
    std::optional<Spot> locate(Vec3 feet, DoorOpenings doors, double within) const;

    /// A place on each deck that is free there, as locate() finds them. The highest is first.
    std::vector<Spot> spotsAt(Vec2 place, DoorOpenings doors) const;

    /// Calls `visit(neighbour, portal)` for the pieces that a body walks onto from one.
    template <class Visit>
    void forEachNeighbour(Node node, Visit visit) const;

    template <class Visit>
    void forEachNodeIn(std::uint32_t tile, Visit visit) const {
        for (std::uint32_t deck = 0; deck < deckCount(tile); ++deck) {
            const std::size_t pieces = planOf(tile, deck).pieces.size();
            for (std::uint32_t piece = 0; piece < pieces; ++piece) visit(Node{tile, piece, deck});
        }
    }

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

    const TileDecks& decksOf(std::uint32_t tile) const {
        if (!decks_[tile].isPlanned) planDecks(tile);
        return decks_[tile];
    }
    std::size_t deckCount(std::uint32_t tile) const { return planner_ ? decksOf(tile).decks.size() : 1; }
    void planDecks(std::uint32_t tile) const;
    double locatingError() const { return std::min(outlineError(traveller_.radius), traveller_.radius / 2); }
    const Slot& slotOf(std::uint32_t tile) const {
        if (slots_[tile].plan == nullptr) workOut(tile);
        return slots_[tile];
    }
    bool stops(const Solid& solid) const;
    void plantTree();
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
    std::vector<Blocker> discs_;
    BoundsTree solidTree_{{}};

    mutable std::vector<Slot> slots_;
    mutable std::deque<TilePlan> plans_;
    mutable std::unordered_map<std::string, const TilePlan*> planBySurroundings_;
    double step_ = 0;
    std::unique_ptr<DeckPlanner> planner_;
    mutable std::vector<TileDecks> decks_;
    mutable std::uint32_t numbersUsed_ = 0;
};

template <class Visit>
void FloorMesh::forEachNeighbour(Node node, Visit visit) const {
    constexpr double kNarrowest = 1e-7;  // Metres.
    const Piece& piece = pieceOf(node);
    const Cell place = placeOf(node.tile);
    const Vec2 origin = originOf(node.tile);
    for (const auto& [other, portal] : piece.links)
        visit(Node{node.tile, other, node.deck}, Portal{origin + portal.middle, portal.half});
    for (const Opening& own : piece.openings) {
        const Cell next = stepped(place, own.side);
        if (!hasTile(next)) continue;
        const double across = own.side == 1 || own.side == 2 ? side_ : 0;
        for (std::uint32_t deck = 0; deck < deckCount(tileAt(next)); ++deck) {
            for (const Opening& other : planOf(tileAt(next), deck).sides[turned(own.side, 2)]) {
                const double low = std::max(own.low, other.low);
                const double high = std::min(own.high, other.high);
                if (high - low < kNarrowest) continue;
                const double along = (low + high) / 2;
                const Portal portal = own.side % 2 == 0 ? Portal{origin + Vec2{along, across}, {high - along, 0}}
                                                        : Portal{origin + Vec2{across, along}, {0, high - along}};
                const Node beyond{tileAt(next), other.piece, deck};
                const auto meet = [&](Vec2 end) { return planner_->meet(deckOf(node), deckOf(beyond), end); };
                if (!planner_ || (meet(portal.middle + portal.half) && meet(portal.middle - portal.half)))
                    visit(beyond, portal);
            }
        }
    }
    if (!planner_) return;
    for (const DeckLink& link : decksOf(node.tile).links) {
        for (const std::size_t end : {0U, 1U}) {
            if (link.decks[end] == node.deck && link.pieces[end] == node.piece)
                visit(Node{node.tile, link.pieces[1 - end], link.decks[1 - end]}, Portal{origin + link.at});
        }
    }
}

template <class Visit>
void FloorMesh::forEachPiece(const Area& area, Visit visit) const {
    forEachTileAround(area, 0, [&](std::uint32_t tile, int /*ring*/) {
        forEachNodeIn(tile, visit);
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
