#pragma once

#include <unordered_map>

#include "core/analysis/floor/tile_plan.h"
#include "core/physics/march.h"

namespace mazewright::analysis {

/// What one top offers to walk on within one tile. A step on it counts as part of it, so a body may stand up to a step
/// higher than its deck.
struct Deck {
    const TilePlan* plan = nullptr;
    Solid solid;
    bool isFloor = false;  ///< Of a cell.
    bool fills = false;    ///< It is level, and covers the whole tile.
    int storey = 0;
    std::uint32_t firstNumber = 0;
};

/// A place where a body walks from one deck of a tile onto another.
struct DeckLink {
    std::array<std::uint32_t, 2> decks;
    std::array<std::uint32_t, 2> pieces;
    Vec2 at;  ///< From the tile's corner.
};

struct TileDecks {
    std::vector<Deck> decks;
    std::vector<DeckLink> links;
    bool isPlanned = false;
};

/// Walls are thin and many, and few levels need their tops.
enum class WallTops { Left, Walked };

/// Finds the decks of tiles, on the safe side. Decks that look the same share a plan.
class DeckPlanner {
public:
    DeckPlanner(const CollisionWorld& world, double side, WallTops tops, const std::vector<Blocker>& discs,
                const Budget& budget);

    TileDecks decksAt(Vec2 origin);

    double heightOf(const Deck& deck, Vec2 place) const { return deck.solid.topUnder(place, gait_.shape.radius); }

    /// Whether a body walks from either deck onto the other at a place where both are free.
    bool meet(const Deck& one, const Deck& other, Vec2 place) const;

private:
    Polygon regionOf(const Obstacle& top, const Area& tile) const;
    std::optional<Solid> blockerOn(const Solid& deck, const Solid& solid, const std::vector<Obstacle>& column) const;
    const TilePlan* planOf(const Solid& deck, Polygon region, const std::vector<Obstacle>& column, Vec2 origin);
    void link(TileDecks& tile, std::uint32_t one, std::uint32_t other, Vec2 origin) const;

    const CollisionWorld& world_;
    const Budget& budget_;
    Gait gait_;
    double side_;
    WallTops tops_;
    const std::vector<Blocker>& discs_;
    std::vector<Blocker> discsHere_;                   ///< Near the tile that is being planned.
    std::unordered_map<std::string, TilePlan> plans_;  ///< By region and blockers.
};

}  // namespace mazewright::analysis
