#include "core/analysis/reasons/limits.h"

#include <set>

#include "core/analysis/reasons/enclosure.h"
#include "core/analysis/reasons/relief_prospect.h"

namespace mazewright::analysis {
namespace {

class FlatProspect : public Prospect {
public:
    FlatProspect(const Survey& generous, Enclosures& enclosures, std::vector<double> doors)
        : reach_(generous, std::move(doors)), enclosures_(enclosures) {}

    bool mayEnter(const Exit& exit) override { return reach_.spotIn(exit).has_value(); }
    Obstruction obstructionOf(const Target& target, const Weapon& weapon) override {
        return enclosures_.obstructionOf(target, weapon, reach_);
    }

private:
    Reach reach_;
    Enclosures& enclosures_;
};

/// The most that play could come to.
struct BestCase {
    std::vector<double> doors;
    std::shared_ptr<Prospect> prospect;
    std::vector<Obstruction> targets;
    Facts down;
};

class LimitFinder {
public:
    LimitFinder(const CollisionWorld& world, const Budget& budget)
        : world_(world),
          level_(world.level()),
          budget_(budget),
          start_(startState(world)),
          targets_(*level_.targets),
          arms_(armsOf(level_)) {
        if (hasRelief(level_)) return;
        flat_.emplace(world, Fit::Generous, budget);
        enclosures_.emplace(*flat_);
    }

    Limits find() {
        Limits limits = noLimits(level_);
        // A body that starts in a solid obeys none of this.
        if (world_.bodyOverlapsAt(start_.body.feet, shapeOf(level_.player))) return limits;
        // The search of orders knows where teleporters lead.
        if (!level_.teleporters->empty()) return limits;
        const Maze& maze = level_.maze;
        if (flat_ ? !flat_->startSpot : maze.columns() * maze.rows() * maze.storeyCount() > ReliefProspect::kMostCells)
            return limits;

        const BestCase best = bestCaseOf(Facts(targets_.size()), std::nullopt);
        limits.targets = best.targets;
        for (std::size_t exit = 0; exit < level_.exits->size(); ++exit)
            limits.exitsCutOff[exit] = !best.prospect->mayEnter((*level_.exits)[exit]);
        for (std::size_t door = 0; door < level_.doors->size(); ++door) limits.doorsStuck[door] = best.doors[door] < 1;
        if (std::count(limits.doorsStuck.begin(), limits.doorsStuck.end(), true) > 0) findCycles(limits);
        limits.shortage = shortageOf(best);
        limits.impossible = !mayWin(best) || limits.shortage;
        return limits;
    }

private:
    std::shared_ptr<Prospect> prospectWith(const std::vector<double>& doors) {
        budget_.check();
        const bool areShut = doors == start_.doors;
        if (areShut && withDoorsShut_) return withDoorsShut_;
        std::shared_ptr<Prospect> prospect;
        if (flat_ && enclosures_) {
            prospect = std::make_shared<FlatProspect>(*flat_, *enclosures_, doors);
        } else {
            prospect = std::make_shared<ReliefProspect>(world_, start_.body, doors, budget_);
        }
        if (areShut) withDoorsShut_ = prospect;
        return prospect;
    }

    bool mayWin(const BestCase& best) const {
        const auto getsTo = [&](const Exit& exit) { return best.prospect->mayEnter(exit); };
        return meetsGoal(level_, targetsLeft(level_, best.down).size(), getsTo);
    }

    /// A chaser stays at its post only if no line of sight gets there. That is no more than the finest and fastest
    /// shot does.
    Obstruction obstructionOf(const Target& target, const Weapon& weapon, Prospect& prospect) const {
        const Weapon sight{.speed = 1e4, .drag = 0, .radius = 0, .lifetime = 1e4, .ammo = {}};
        const Player& player = level_.player;
        const bool mayCome = target.chase > 0 && (player.eyeHeight < player.height / 2 ||
                                                  prospect.obstructionOf(target, sight) < Obstruction::Enclosed);
        return mayCome ? Obstruction::None : prospect.obstructionOf(target, weapon);
    }

    /// The weakest reason among the weapons.
    Obstruction obstructionOf(std::size_t target, Prospect& prospect) {
        std::optional<Obstruction> weakest;
        for (const Armament& arm : arms_) {
            budget_.check();
            const Obstruction each = obstructionOf(targets_[target], arm.weapon, prospect);
            weakest = std::min(weakest.value_or(each), each);
            if (each == Obstruction::None) break;
        }
        return weakest.value_or(Obstruction::Unarmed);
    }

    /// Takes down every target that nothing rules out, and opens their doors, for as long as that leads on.
    BestCase bestCaseOf(Facts down, std::optional<std::size_t> spared) {
        BestCase best{start_.doors, nullptr, std::vector(targets_.size(), Obstruction::None), std::move(down)};
        while (true) {
            best.prospect = prospectWith(best.doors);
            for (std::size_t target = 0; target < targets_.size(); ++target) {
                if (best.down[target] || target == spared) continue;
                best.targets[target] = obstructionOf(target, *best.prospect);
                best.down[target] = best.targets[target] == Obstruction::None;
            }
            std::vector<double> doors = doorsAfter(level_, best.down);
            if (doors == best.doors) return best;
            best.doors = std::move(doors);
        }
    }

    void findCycles(Limits& limits) {
        const std::vector<double> unlocked = doorsAfter(level_, allFacts(level_));
        const std::shared_ptr<Prospect> prospect = prospectWith(unlocked);
        std::vector<bool> hopeless(targets_.size());
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            if (limits.targets[target] == Obstruction::None) continue;
            hopeless[target] = obstructionOf(target, *prospect) != Obstruction::None;
            limits.targetsLockedIn[target] = !hopeless[target];
        }
        // A door that stays shut even when the hopeless targets are given away waits on doors alone.
        const BestCase helped = bestCaseOf(hopeless, std::nullopt);
        for (std::size_t door = 0; door < limits.doorsInCycle.size(); ++door)
            limits.doorsInCycle[door] = helped.doors[door] < unlocked[door];
    }

    /// The required targets, and the optional ones without which nothing wins.
    std::vector<std::size_t> neededTargets(const BestCase& best) {
        const Facts keys = factsInLocks(level_);
        std::vector<std::size_t> needed;
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            if (!best.down[target]) continue;
            if (targets_[target].required ||
                (keys[target] && mayWin(best) && !mayWin(bestCaseOf(Facts(targets_.size()), target))))
                needed.push_back(target);
        }
        return needed;
    }

    /// Each shot counts once, so a set of weapons needs the ammo for all the hits that no other weapon can make.
    std::optional<Shortage> shortageOf(const BestCase& best) {
        if (arms_.empty() || !arms_.back().weapon.ammo || !level_.pickups->empty()) return std::nullopt;
        using ArmSet = std::set<std::size_t>;
        std::map<ArmSet, std::int64_t> hitsByArms;
        ArmSet limited;
        for (const std::size_t target : neededTargets(best)) {
            ArmSet able;
            for (std::size_t arm = 0; arm < arms_.size(); ++arm) {
                budget_.check();
                if (obstructionOf(targets_[target], arms_[arm].weapon, *best.prospect) == Obstruction::None)
                    able.insert(arm);
            }
            if (able.empty() || !arms_[*able.begin()].weapon.ammo) continue;
            hitsByArms[able] += targets_[target].hits;
            limited.insert(able.begin(), able.end());
        }
        hitsByArms.emplace(limited, 0);
        for (const auto& [set, own] : hitsByArms) {
            budget_.check();
            Shortage shortage;
            for (const std::size_t arm : set) {
                shortage.weapons.push_back(arms_[arm].name);
                shortage.ammo += arms_[arm].weapon.ammo.value_or(0);
            }
            for (const auto& [part, hits] : hitsByArms) {
                if (std::includes(set.begin(), set.end(), part.begin(), part.end())) shortage.hits += hits;
            }
            if (shortage.hits > shortage.ammo) return shortage;
        }
        return std::nullopt;
    }

    const CollisionWorld& world_;
    const Level& level_;
    const Budget& budget_;
    State start_;
    const std::vector<Target>& targets_;
    std::vector<Armament> arms_;
    std::optional<Survey> flat_;  ///< Of a level without relief.
    std::optional<Enclosures> enclosures_;
    std::shared_ptr<Prospect> withDoorsShut_;
};

}  // namespace

Limits noLimits(const Level& level) {
    const std::vector<bool> doors(level.doors->size());
    return {.targets = std::vector(level.targets->size(), Obstruction::None),
            .exitsCutOff = std::vector<bool>(level.exits->size()),
            .doorsStuck = doors,
            .doorsInCycle = doors,
            .targetsLockedIn = std::vector<bool>(level.targets->size()),
            .shortage = std::nullopt,
            .checkpoints = std::vector(level.settings.race.checkpoints.size(), Lapse::None)};
}

Limits limitsOf(const CollisionWorld& world, const Budget& budget) { return LimitFinder(world, budget).find(); }

}  // namespace mazewright::analysis
