#pragma once

#include "core/analysis/floor/survey.h"

namespace mazewright::analysis {

/// Where the player can get to while some doors are open.
class Reach {
public:
    /// From the start, or from another zone. A drop leads one way, so that matters.
    Reach(const Survey& survey, std::vector<double> doors, std::optional<std::uint32_t> from = {});
    /// In just these zones.
    Reach(const Survey& survey, std::vector<double> doors, std::vector<bool> zones)
        : survey_(&survey), doors_(std::move(doors)), from_(0), zones_(std::move(zones)) {}
    /// With the doors as they start.
    explicit Reach(const Survey& survey) : Reach(survey, survey.start.doors) {}

    const Survey& survey() const { return *survey_; }
    const std::vector<double>& doors() const { return doors_; }
    bool holds(std::uint32_t zone) const { return zones_[zone]; }
    bool holds(Node node) const { return zones_[survey_->zones.of(node)]; }
    /// Also the start itself, from which a player who cannot move shoots.
    bool holds(Vec3 feet) const;

    /// The highest place in reach over a point of one storey's plan.
    std::optional<Spot> spotAt(Vec2 place, int storey) const;

    /// The nearest place in reach, if that is no farther than `within` metres.
    std::optional<Spot> nearestTo(Vec2 place, double within, HeightRange heights = kAllHeights) const;
    bool comesWithin(double metres, Vec2 from, Vec2 to) const;
    /// The place in an exit that is nearest to its centre.
    std::optional<Spot> spotIn(const Exit& exit) const;

    /// Of each exit in reach.
    std::vector<Spot> exitSpots() const;

    /// Opens the doors that the facts unlock, and says whether any was shut.
    bool unlock(const Facts& facts);
    /// Whether a player with these facts could win from here.
    bool winsWith(const Facts& facts) const;

private:
    void flood();

    const Survey* survey_;
    std::vector<double> doors_;
    std::optional<std::uint32_t> from_;
    std::vector<bool> zones_;
};

/// Whether a body gets from one zone to another. It stops looking as soon as it does.
bool leadsTo(const Survey& survey, DoorOpenings doors, std::uint32_t from, std::uint32_t to);

}  // namespace mazewright::analysis
