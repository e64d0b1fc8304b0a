#pragma once

#include "core/analysis/orders/air.h"
#include "core/analysis/orders/model.h"
#include "core/analysis/orders/terrain.h"
#include "core/analysis/reasons/prospect.h"

namespace mazewright::analysis {

/// All that a player could do, and a little more. Its weapons are one, with all their ammo.
class GenerousModel : public Model {
public:
    /// `obstructions` are the reasons, by target, that no shot ever hits. It may be empty.
    GenerousModel(const CollisionWorld& world, const Puzzle& rules, std::vector<Obstruction> obstructions,
                  const Budget& allowed);

    std::size_t armCount() const override { return 1; }
    std::int64_t ammoOf(std::size_t arm, const Situation& situation) const override;
    std::optional<Stop> shotAt(Fact target, std::uint32_t arm, const Scene& scene) override;
    bool startFrom(const Situation& root) override;
    std::optional<std::uint32_t> placeAt(Vec3 feet) override;

    /// Nothing unless play is at rest: on the ground, with no shot of its own in the air and no door about to shut.
    std::optional<Situation> situationOf(const State& state);

    std::vector<bool> hasFloor;  ///< By place. The others are in mid-air.

private:
    std::optional<std::vector<Vec3>> entriesOf(const CollisionWorld& world) const;
    void measureRaces();
    void addAir(const CollisionWorld& world);
    std::vector<bool> airUnderFire(const Scene& scene) const;

    std::vector<Obstruction> obstructions_;
    std::vector<Lookout> lookouts_;
    std::unique_ptr<Terrain> terrain_;
    std::optional<Air> air_;
    std::vector<Numbers> airOfPlace_;
    std::vector<Numbers> airOfTarget_;
    bool areChasersLoose_ = false;  ///< The air of their posts says nothing of where they can be hit.
    Situation root_;
    std::vector<bool> underFire_;  ///< By region of the air, with the facts below.
    Facts firedWith_;
};

}  // namespace mazewright::analysis
