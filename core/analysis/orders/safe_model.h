#pragma once

#include <map>

#include "core/analysis/orders/model.h"
#include "core/analysis/solver/firing.h"

namespace mazewright::analysis {

/// The floor mesh as places, with a stand for each deed that the simulation's own laws accept.
class SafeModel : public Model {
public:
    /// It has no floor where the `hazards` are.
    SafeModel(const CollisionWorld& world, const Puzzle& rules, WallTops tops, const Budget& allowed,
              std::vector<Blocker> hazards = {});

    /// How far-fetched a shot may be. With no effort, only targets that stand in the region are tried, and no other
    /// shot at a chaser counts.
    void allowShots(std::optional<Effort> most, double steepest);

    std::size_t armCount() const override { return puzzle.arms.size(); }
    std::int64_t ammoOf(std::size_t arm, const Situation& situation) const override;
    std::optional<Stop> shotAt(Fact target, std::uint32_t arm, const Scene& scene) override;
    bool stillHits(const Stop& shot, const Scene& scene) override;
    std::optional<double> secondsBetween(const Stop& from, const Stop& to, const std::vector<bool>& isFree) override;
    double secondsToShoot(const Stop& shot) const override;
    std::optional<std::uint32_t> placeAt(Vec3 feet) override;

    /// The quickest way between two stops that takes at most one teleporter.
    struct Sprint {
        double seconds = 0;
        const Passage* teleport = nullptr;
    };
    const std::optional<Sprint>& sprintBetween(const Stop& from, const Stop& to, const std::vector<bool>& isFree);

    /// Whether some way is open to a vehicle only by a leap that needs a run-up.
    bool countsOnRunUps() const;

    const Survey& survey() const { return survey_; }
    std::uint32_t placeOf(Node node) const { return graph.placeOfPatch[survey_.zones.of(node)]; }
    const Firing& firingOf(const Stop& shot) const { return shots_[shot.deed].found[shot.post].firing; }
    /// Where the player can stand in a scene's region, outside the doorways.
    Reach reachIn(const Scene& scene) const;
    /// Where a passage by teleporter ends.
    const std::optional<Spot>& landingOf(const Passage& teleport) const {
        return landings_[puzzle.wiring.landings[puzzle.deeds[teleport.teleport.value_or(0)].thing.index].value_or(0)];
    }
    Spot standOf(const Stop& stop) const;
    /// Well inside a place, and near a point if the place has floor there.
    Spot spotIn(std::uint32_t place, Vec2 beside) const;
    /// For a search on the mesh from one place to another: the free gates and their own.
    std::vector<double> openingsFor(const std::vector<bool>& isFree, std::uint32_t from, std::uint32_t to) const;

private:
    struct KnownShot {
        Firing firing;
        std::uint32_t arm = 0;
        std::map<std::vector<bool>, bool> hitsWith = {};  ///< By the doors that are open.
    };
    struct FailedShot {
        std::uint32_t arm = 0;
        Effort effort = Effort::Plain;
        double steepest = 0;
        Numbers region;
        std::vector<bool> doors;
    };
    struct TargetShots {
        std::optional<std::uint32_t> place;  ///< Under the target.
        std::vector<KnownShot> found = {};
        std::vector<FailedShot> failed = {};
    };

    /// Those for which `counts(leap)`.
    void addLeaps(Patchwork& patches, const std::function<bool(const Leap&)>& counts) const;
    void addPosts(std::uint32_t deed, State& probe);
    std::vector<bool> doorsOpenIn(const Scene& scene) const;
    std::optional<double> secondsOnFoot(const Spot& from, const Spot& to, const std::vector<bool>& isFree) const;

    Survey survey_;
    std::vector<double> allOpen_;
    std::vector<Spot> middles_;                  ///< By place.
    std::vector<std::optional<Spot>> landings_;  ///< By teleporter.
    std::vector<TargetShots> shots_;
    std::optional<Effort> effort_;
    double steepest_ = 90;
    std::map<std::pair<std::array<std::uint32_t, 6>, std::vector<bool>>, std::optional<Sprint>> sprints_;
};

}  // namespace mazewright::analysis
