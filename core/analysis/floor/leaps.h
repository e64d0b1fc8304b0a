#pragma once

#include "core/analysis/floor/leaper.h"
#include "core/analysis/floor/way.h"
#include "core/analysis/floor/zones.h"

namespace mazewright::analysis {

/// The leaps of a mesh with relief. They are many, so each is looked for only when someone wants to make it.
class Leaps {
public:
    /// What it is given must outlive it.
    Leaps(const CollisionWorld& world, const FloorMesh& mesh, const Zones& zones, const Budget& budget);

    /// The part of one deck that belongs to one zone.
    struct Pad {
        Node roomiest;
        std::uint32_t zone = 0;
        HeightRange heights;
    };

    /// A leap that the laws of flight and the tall walls do not rule out.
    struct Chance {
        std::uint32_t to = 0;  ///< A pad.
        bool isTried = false;
        const Leap* leap = nullptr;
    };

    const Pad& pad(std::uint32_t number) const { return pads_[number]; }
    std::size_t padCount() const { return pads_.size(); }
    std::uint32_t padOf(Node node) const;
    const std::vector<std::uint32_t>& padsOf(std::uint32_t zone) const { return byZone_[zone]; }

    const std::vector<Chance>& chancesFrom(std::uint32_t from) const;

    /// The leap that takes a pad's chance, by its place in that list; or null.
    const Leap* take(std::uint32_t from, std::size_t chance) const;

    /// Whether it is a vehicle's, and fails at a crawl. Nothing shows that there is room to get up the speed.
    bool needsRunUp(const Leap& leap) const;

private:
    /// What a body meets on its way from a tile into the next.
    enum class Passage : std::uint8_t { Barred, OverWall, Open };

    /// A tile that a flight gets to, and the one before it.
    struct Hop {
        Cell tile;
        std::size_t previous = 0;
        int depth = 0;
        Passage way = Passage::Open;
    };

    /// Outward from a pad through the tiles that can be flown over. Its own is first.
    std::vector<Hop> hopsFrom(const Pad& from) const;
    double gapTo(const Pad& from, const Hop& hop) const;
    bool isInRange(const Pad& from, const Hop& hop, double height) const;
    double groundIn(const Pad& from, Cell tile) const;
    std::optional<Leap> tryRoundCorners(const Pad& from, const Pad& to) const;
    Passage passage(Cell tile, Cell next, const Pad& from) const;
    void offerTile(std::uint32_t from, const Hop& hop, std::vector<Chance>& chances) const;
    void addLaunches(std::uint32_t from, std::vector<Chance>& chances) const;
    Spot nearestOn(const Pad& pad, Vec2 place, double inset) const;

    bool endsOn(std::optional<Vec3> feet, const Spot& spot) const;
    std::optional<Leap> tryLine(const Spot& from, const Spot& to, const std::vector<Vec2>& bends = {}) const;
    std::optional<Leap> search(const Pad& from, const Pad& to) const;

    const CollisionWorld& world_;
    const FloorMesh& mesh_;
    const Zones& zones_;
    const Budget& budget_;
    const Player& player_;
    Leaper leaper_;
    double lowest_;  ///< The height of the lowest pad.
    std::vector<Pad> pads_;
    std::vector<std::uint32_t> firstPads_;  ///< Of each tile, and one more.
    std::vector<std::vector<std::uint32_t>> byZone_;
    mutable std::vector<std::optional<std::vector<Chance>>> chances_;
    mutable std::deque<Leap> found_;
};

}  // namespace mazewright::analysis
