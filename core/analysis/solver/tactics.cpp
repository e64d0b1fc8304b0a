#include "core/analysis/solver/tactics.h"

#include <functional>

#include "core/analysis/floor/relief.h"
#include "core/rules/harm.h"
#include "core/rules/rules.h"

namespace mazewright::analysis {

bool hasDanger(const Level& level) {
    const auto acts = [](const Target& target) { return target.isEnemy() || !target.appearsAfter.empty(); };
    return canHurt(level) || level.settings.timeLimit || isRace(level) || std::ranges::any_of(*level.targets, acts);
}

std::vector<Tactics> tacticsFor(const Level& level, bool mustShoot) {
    using Fire = Tactics::Fire;
    constexpr double kWary = 2000;
    constexpr double kBold = 30;
    constexpr std::size_t kBeam = 16;
    constexpr std::array kAll{
        Tactics{.holdsGround = true, .dodges = true, .healsBelow = 0.5, .toll = kWary},
        Tactics{.hops = true, .healsBelow = 0.5, .toll = kWary, .beam = kBeam},
        Tactics{
            .fire = Fire::Freely, .holdsGround = true, .dodges = true, .hops = true, .healsBelow = 1, .toll = kWary},
        Tactics{.holdsGround = true, .dodges = true, .retreats = true, .healsBelow = 0.5, .toll = kWary},
        Tactics{.fire = Fire::Threats, .holdsGround = true, .healsBelow = 1, .toll = kWary},
        Tactics{.fire = Fire::Freely, .dodges = true, .healsBelow = 1, .toll = kWary, .beam = kBeam},
        Tactics{.fire = Fire::Mark, .dodges = true, .hops = true, .healsBelow = 0.75, .toll = kWary},
        Tactics{.hops = true, .toll = kBold, .beam = 4 * kBeam},
        Tactics{.fire = Fire::Mark, .beam = kBeam}};

    const bool walks = level.player.mover == Mover::Walk;
    const bool isShotAt = level.player.health && hasAttackers(level);
    const bool isScalded = level.player.health && hasHarmfulFloor(level.maze);
    const bool isChased = std::ranges::any_of(*level.targets, [](const Target& target) { return target.chase > 0; });
    // To dodge is to play each moment many times over, which takes long in a crowd.
    constexpr std::ptrdiff_t kCrowd = 24;
    const bool isCrowded = std::ranges::count_if(*level.targets, &Target::isEnemy) > kCrowd;
    std::vector<Tactics> list;
    for (Tactics each : kAll) {
        if (!isShotAt && each.fire != Fire::Mark) each.fire = Fire::Wanted;
        if (!mustShoot && !isShotAt) each.fire = Fire::Mark;
        each.holdsGround = each.holdsGround && walks && (isShotAt || isScalded);
        each.dodges = each.dodges && walks && isShotAt;
        each.retreats = each.retreats && each.dodges && isChased;
        each.hops = each.hops && isScalded && jumpOf(level.player) > 0;
        if (!canHurt(level) || level.pickups->empty()) each.healsBelow = 0;
        if (!isScalded) each.toll = 0;
        if (list.empty() && isRace(level)) each.beam = kBeam;
        if (walks) each.beam = 0;
        if (std::ranges::find(list, each) == list.end()) list.push_back(each);
    }
    if (isCrowded) std::stable_partition(list.begin(), list.end(), std::not_fn(&Tactics::dodges));
    return list;
}

}  // namespace mazewright::analysis
