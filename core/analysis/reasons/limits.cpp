#include "core/analysis/reasons/limits.h"

#include <set>

namespace mazewright::analysis {
namespace {

/// The most that play could come to.
struct BestCase {
    Reach reach;
    std::vector<Obstruction> targets;
    Facts down;

    bool mayWin() const { return reach.winsWith(down); }
};

class LimitFinder {
public:
    LimitFinder(const CollisionWorld& world, const Budget& budget)
        : survey_(world, Fit::Generous, budget), targets_(*world.level().targets), arms_(armsOf(world.level())) {}

    Limits find() {
        const Level& level = survey_.level;
        Limits limits = noLimits(level);
        // A body that starts in a solid obeys none of this.
        if (!survey_.startSpot || survey_.world.bodyOverlaps(survey_.start.body.at(), shapeOf(level.player)))
            return limits;
        const BestCase best = bestCaseOf(Facts(targets_.size()), std::nullopt);
        limits.targets = best.targets;
        for (std::size_t exit = 0; exit < level.exits->size(); ++exit)
            limits.exitsCutOff[exit] = !best.reach.nearestTo((*level.exits)[exit].at, (*level.exits)[exit].radius);
        for (std::size_t door = 0; door < level.doors->size(); ++door)
            limits.doorsStuck[door] = best.reach.doors()[door] < 1;
        if (std::count(limits.doorsStuck.begin(), limits.doorsStuck.end(), true) > 0) findCycles(limits);
        limits.shortage = shortageOf(best);
        limits.impossible = !best.mayWin() || limits.shortage;
        return limits;
    }

private:
    /// The weakest reason among the weapons.
    Obstruction obstructionOf(std::size_t target, const Reach& reach) {
        std::optional<Obstruction> weakest;
        for (const Armament& arm : arms_) {
            survey_.budget.check();
            const Obstruction each = enclosures_.obstructionOf(targets_[target], arm.weapon, reach);
            weakest = std::min(weakest.value_or(each), each);
            if (each == Obstruction::None) break;
        }
        return weakest.value_or(Obstruction::Unarmed);
    }

    /// Takes down every target that nothing rules out, and opens their doors, for as long as that leads on.
    BestCase bestCaseOf(Facts down, std::optional<std::size_t> spared) {
        BestCase best{Reach(survey_), std::vector(targets_.size(), Obstruction::None), std::move(down)};
        do {
            for (std::size_t target = 0; target < targets_.size(); ++target) {
                if (best.down[target] || target == spared) continue;
                best.targets[target] = obstructionOf(target, best.reach);
                best.down[target] = best.targets[target] == Obstruction::None;
            }
        } while (best.reach.unlock(best.down));
        return best;
    }

    void findCycles(Limits& limits) {
        Reach unlocked(survey_);
        unlocked.unlock(allFacts(survey_.level));
        std::vector<bool> hopeless(targets_.size());
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            if (limits.targets[target] == Obstruction::None) continue;
            hopeless[target] = obstructionOf(target, unlocked) != Obstruction::None;
            limits.targetsLockedIn[target] = !hopeless[target];
        }
        // A door that stays shut even when the hopeless targets are given away waits on doors alone.
        const BestCase helped = bestCaseOf(hopeless, std::nullopt);
        for (std::size_t door = 0; door < limits.doorsInCycle.size(); ++door)
            limits.doorsInCycle[door] = helped.reach.doors()[door] < unlocked.doors()[door];
    }

    /// The required targets, and the optional ones without which nothing wins.
    std::vector<std::size_t> neededTargets(const BestCase& best) {
        const Facts keys = factsInLocks(survey_.level);
        std::vector<std::size_t> needed;
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            if (!best.down[target]) continue;
            if (targets_[target].required ||
                (keys[target] && best.mayWin() && !bestCaseOf(Facts(targets_.size()), target).mayWin()))
                needed.push_back(target);
        }
        return needed;
    }

    /// Each shot counts once, so a set of weapons needs the ammo for all the hits that no other weapon can make.
    std::optional<Shortage> shortageOf(const BestCase& best) {
        if (arms_.empty() || !arms_.back().weapon.ammo) return std::nullopt;
        using ArmSet = std::set<std::size_t>;
        std::map<ArmSet, std::int64_t> hitsByArms;
        ArmSet limited;
        for (const std::size_t target : neededTargets(best)) {
            ArmSet able;
            for (std::size_t arm = 0; arm < arms_.size(); ++arm) {
                survey_.budget.check();
                if (enclosures_.obstructionOf(targets_[target], arms_[arm].weapon, best.reach) == Obstruction::None)
                    able.insert(arm);
            }
            if (able.empty() || !arms_[*able.begin()].weapon.ammo) continue;
            hitsByArms[able] += targets_[target].hits;
            limited.insert(able.begin(), able.end());
        }
        hitsByArms.emplace(limited, 0);
        for (const auto& [set, own] : hitsByArms) {
            survey_.budget.check();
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

    Survey survey_;
    const std::vector<Target>& targets_;
    std::vector<Armament> arms_;
    Enclosures enclosures_{survey_};
};

}  // namespace

Limits noLimits(const Level& level) {
    const std::vector<bool> doors(level.doors->size());
    return {.targets = std::vector(level.targets->size(), Obstruction::None),
            .exitsCutOff = std::vector<bool>(level.exits->size()),
            .doorsStuck = doors,
            .doorsInCycle = doors,
            .targetsLockedIn = std::vector<bool>(level.targets->size()),
            .shortage = std::nullopt};
}

Limits limitsOf(const CollisionWorld& world, const Budget& budget) { return LimitFinder(world, budget).find(); }

}  // namespace mazewright::analysis
