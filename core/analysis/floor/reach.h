#pragma once

#include "core/analysis/floor/zones.h"
#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// Whether the level's mover can get the body to move at all.
bool canMove(const Level& level);

/// The floor for a level's player, with the start on it. What it is given must outlive it.
struct Survey {
    Survey(const CollisionWorld& collisions, Fit fit, const Budget& allowed);
    Survey(const Survey&) = delete;  // The zones point to the mesh.
    Survey& operator=(const Survey&) = delete;
    ~Survey() = default;

    const CollisionWorld& world;
    const Level& level;
    const Budget& budget;
    State start;
    bool moves;
    FloorMesh mesh;
    Zones zones;
    std::optional<Spot> startSpot;  ///< Nothing when the body fits nowhere near the start.
};

/// Where the player can get to while some doors are open.
class Reach {
public:
    Reach(const Survey& survey, std::vector<double> doors);
    /// With every door shut.
    explicit Reach(const Survey& survey) : Reach(survey, survey.start.doors) {}

    const Survey& survey() const { return *survey_; }
    const std::vector<double>& doors() const { return doors_; }
    bool holds(std::uint32_t zone) const { return zones_[zone]; }
    bool holds(Node node) const { return zones_[survey_->zones.of(node)]; }
    bool holds(Vec2 place) const;

    /// The nearest place in reach, if that is no farther than `within` metres.
    std::optional<Spot> nearestTo(Vec2 place, double within) const;
    bool comesWithin(double metres, Vec2 from, Vec2 to) const;
    /// For each exit in reach, the place in it that is nearest to its centre.
    std::vector<Spot> exitSpots() const;

    /// Opens the doors that the facts unlock, and says whether any was shut.
    bool unlock(const Facts& facts);
    /// Whether a player with these facts could win from here.
    bool winsWith(const Facts& facts) const;

private:
    void flood();

    const Survey* survey_;
    std::vector<double> doors_;
    std::vector<bool> zones_;
};

}  // namespace mazewright::analysis
