#include "core/analysis/orders/puzzle.h"

#include "core/sim/simulation.h"

namespace mazewright::analysis {
namespace {

Act actOf(const Level& level, Thing thing) {
    if (!isEntity(thing.part)) return Act::Nothing;
    if (thing.part == partOf<Target>()) return Act::Shoot;
    if (thing.part != partOf<Switch>()) return Act::Touch;
    const Switch& control = (*level.switches)[thing.index];
    return control.kind == SwitchKind::Lever ? Act::Flip : control.isTimed() ? Act::Time : Act::Press;
}

/// Of a longer race only the first laps are modelled. What rules those out rules out the whole, and no proof comes of
/// them.
std::size_t passCountOf(const Level& level) {
    constexpr std::size_t kMostPasses = 20'000;
    const Race& race = level.settings.race;
    return std::min(race.checkpoints.size() * static_cast<std::size_t>(race.laps),
                    std::max(kMostPasses, race.checkpoints.size()));
}

}  // namespace

Puzzle::Puzzle(const Level& played)
    : level(played), wiring(played), passCount(passCountOf(played)), arms(armsOf(played)) {
    for (const std::size_t target : targetsLeft(level, Facts(level.targets->size())))
        required.push_back(static_cast<Fact>(target));
    goals = required;
    if (passCount > 0) goals.push_back(passOf(passCount - 1));
    addDeeds();
    markWhatMatters();

    std::vector<bool> isSpent(wiring.keyNames.size());
    for (std::size_t door = 0; door < wiring.doors.size(); ++door) {
        if (const auto key = keySpentBy(lockOf(door))) isSpent[*key] = true;
    }
    // Against the clock, and for a shot through a doorway, it matters whether a door has really been unlocked.
    constexpr std::ptrdiff_t kFewLocks = 32;
    const bool isExact = hasDeed(Act::Time) ||
                         (hasDeed(Act::Shoot) && std::ranges::count_if(*level.doors, &Door::isLocked) <= kFewLocks);
    const bool stopsAtDoors =
        level.player.mover == Mover::Walk && !isExact && level.player.reach > 1.01 * level.player.radius;
    for (std::size_t door = 0; door < wiring.doors.size(); ++door) {
        const std::optional<std::size_t> key = wiring.doors[door].key;
        opensInPassing.push_back(stopsAtDoors && !(key && isSpent[*key]));
        deeds[lockOf(door)].matters =
            (*level.doors)[door].isLocked() && wiring.doors[door].canOpen && !opensInPassing.back();
        gates.push_back(lockOf(door));
    }
    for (std::uint32_t number = 0; number < deeds.size(); ++number) {
        Deed& deed = deeds[number];
        if (deed.matters && number < exitOf(0)) choices.push_back(number);
        if (!deed.matters || (deed.act != Act::Touch && number < exitOf(0))) continue;
        deed.gate = static_cast<std::uint32_t>(gates.size());
        gates.push_back(number);
    }

    canRunOut = true;
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        if (!carries(arm, Facts(deeds.size()))) continue;
        canRunOut = canRunOut && arms[arm].weapon.ammo;
        if (arms[arm].weapon.ammo && !inHand) inHand = arm;
    }
}

void Puzzle::addDeeds() {
    for (const Thing& owner : wiring.owners) deeds.push_back({actOf(level, owner), owner});
    for (const auto& ambush : wiring.ambushes) deeds.push_back({Act::Appear, {partOf<Target>(), ambush.first}});
    for (std::size_t count = 0; count < passCount; ++count) {
        const std::optional<std::size_t> trigger = wiring.checkpoints[count % wiring.checkpoints.size()];
        deeds.push_back({Act::Pass, trigger ? Thing{partOf<Trigger>(), *trigger} : Thing{}});
    }
    for (std::uint32_t door = 0; door < wiring.doors.size(); ++door)
        deeds.push_back({Act::Unlock, {partOf<Door>(), door}, false, false, door});
    for (std::size_t exit = 0; exit < wiring.exits.size(); ++exit)
        deeds.push_back({Act::Leave, {partOf<Exit>(), exit}, true});
    for (std::size_t pad = 0; pad < wiring.landings.size(); ++pad)
        deeds.push_back({Act::Teleport, {partOf<Teleporter>(), pad}, wiring.landings[pad].has_value()});

    for (const Deed& deed : deeds) {
        const auto [part, index] = deed.thing;
        needs_.push_back(part == partOf<Door>()      ? wiring.doors[index].opensAfter
                         : part == partOf<Trigger>() ? wiring.triggers[index]
                         : part == partOf<Exit>()    ? wiring.exits[index]
                                                     : std::vector<Fact>());
    }
    for (std::size_t ambush = 0; ambush < wiring.ambushes.size(); ++ambush) {
        needs_[wiring.ambushes[ambush].first] = {appearanceOf(ambush)};
        needs_[appearanceOf(ambush)] = wiring.ambushes[ambush].second;
    }
    for (std::size_t count = 1; count < passCount; ++count) needs_[passOf(count)].push_back(passOf(count - 1));
}

void Puzzle::markWhatMatters() {
    const auto mark = [&](std::vector<Fact> open, bool Deed::*flag) {
        while (!open.empty()) {
            const Fact fact = open.back();
            open.pop_back();
            if (deeds[fact].act == Act::Nothing || std::exchange(deeds[fact].*flag, true)) continue;
            // A trigger that is armed goes off under a body, but a target that appears need not be shot.
            if (flag == &Deed::harms && deeds[fact].act == Act::Shoot) continue;
            open.insert(open.end(), needsOf(fact).begin(), needsOf(fact).end());
        }
    };
    mark(goals, &Deed::matters);
    for (const std::vector<Fact>& needs : wiring.exits) mark(needs, &Deed::matters);
    std::vector<bool> isAsked(wiring.keyNames.size());
    for (const DoorRule& door : wiring.doors) {
        mark(door.opensAfter, &Deed::matters);
        mark(door.closesAfter, &Deed::matters);
        mark(door.closesAfter, &Deed::harms);
        if (door.key) isAsked[*door.key] = true;
    }
    for (std::size_t key = 0; key < wiring.keys.size(); ++key) {
        if (isAsked[wiring.keys[key]]) mark({wiring.factOf<Key>(key)}, &Deed::matters);
    }
    if (!hasDeed(Act::Shoot)) return;
    const std::vector<std::string> carried = level.player.carriedWeapons();
    for (std::size_t index = 0; index < level.pickups->size(); ++index) {
        const Pickup& pickup = (*level.pickups)[index];
        const auto helps = [&](const Armament& arm) {
            if (pickup.weapon == arm.name && std::ranges::count(carried, arm.name) == 0) return true;
            return pickup.ammo > 0 && arm.weapon.ammo && pickup.weapon.value_or(arm.name) == arm.name;
        };
        if (std::ranges::any_of(arms, helps)) mark({wiring.factOf<Pickup>(index)}, &Deed::matters);
    }
}

bool Puzzle::hasDeed(Act act) const {
    return std::ranges::any_of(deeds, [&](const Deed& deed) { return deed.matters && deed.act == act; });
}

std::uint32_t Puzzle::siteOf(std::uint32_t deed) const {
    const Thing thing = deeds[deed].thing;
    return thing.part == partOf<Trigger>() ? wiring.factOf<Trigger>(thing.index) : deed;
}

std::vector<bool> Puzzle::sites() const {
    std::vector<bool> isSite(deeds.size());
    for (std::uint32_t deed = 0; deed < deeds.size(); ++deed) {
        const Thing thing = deeds[deed].thing;
        if (deeds[deed].matters && isEntity(thing.part) && thing.part != partOf<Target>()) isSite[siteOf(deed)] = true;
    }
    return isSite;
}

bool Puzzle::canShut(std::uint32_t door) const {
    const DoorRule& rule = wiring.doors[door];
    return !rule.closesAfter.empty() ||
           std::ranges::any_of(rule.opensAfter, [&](Fact fact) { return isFleeting(fact); });
}

std::optional<std::size_t> Puzzle::keySpentBy(std::uint32_t deed) const {
    const std::size_t door = deeds[deed].thing.index;
    return deeds[deed].act == Act::Unlock && (*level.doors)[door].usesKey ? wiring.doors[door].key : std::nullopt;
}

std::vector<int> Puzzle::keysHeld(const Facts& done) const {
    std::vector<int> keys(wiring.keyNames.size());
    for (const std::uint32_t deed : choices) {
        if (!done[deed]) continue;
        if (deeds[deed].thing.part == partOf<Key>()) ++keys[wiring.keys[deeds[deed].thing.index]];
        if (const auto key = keySpentBy(deed)) --keys[*key];
    }
    return keys;
}

bool Puzzle::hasKeyFor(std::size_t door, const std::vector<int>& keys) const {
    const std::optional<std::size_t> key = wiring.doors[door].key;
    return !key || keys[*key] > 0;
}

bool Puzzle::isUnlocked(std::uint32_t door, const Facts& done, const std::vector<int>& keys) const {
    return !(*level.doors)[door].isLocked() || done[lockOf(door)] || (opensInPassing[door] && hasKeyFor(door, keys));
}

bool Puzzle::carries(std::size_t arm, const Facts& done) const {
    const std::string& name = arms[arm].name;
    if (name == level.player.weapon || std::ranges::count(level.player.weapons, name) > 0) return true;
    for (std::size_t index = 0; index < level.pickups->size(); ++index) {
        if (done[wiring.factOf<Pickup>(index)] && (*level.pickups)[index].weapon == name) return true;
    }
    return false;
}

std::int64_t Puzzle::stockOf(std::size_t arm, const Facts& done) const {
    std::int64_t stock = arms[arm].weapon.ammo.value_or(0);
    for (std::size_t index = 0; index < level.pickups->size(); ++index) {
        const Pickup& pickup = (*level.pickups)[index];
        if (done[wiring.factOf<Pickup>(index)] && (pickup.weapon ? *pickup.weapon == arms[arm].name : inHand == arm))
            stock += pickup.ammo;
    }
    return stock;
}

Situation Puzzle::situationOf(const State& state) const {
    Situation situation{0, Facts(deeds.size()), std::vector<std::int64_t>(std::max<std::size_t>(arms.size(), 1))};
    for (const std::uint32_t deed : choices) {
        const std::size_t index = deeds[deed].thing.index;
        switch (deeds[deed].act) {
            case Act::Appear: situation.done[deed] = !state.targets[index].waiting; break;
            case Act::Pass: situation.done[deed] = deed - passOf(0) < state.race.passed; break;
            case Act::Unlock: situation.done[deed] = state.unlocked[index]; break;
            default: situation.done[deed] = state.facts[deed];
        }
    }
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        const auto fired = state.shotsFired.find(arms[arm].name);
        if (arms[arm].weapon.ammo && fired != state.shotsFired.end()) situation.spent[arm] = fired->second;
    }
    return situation;
}

}  // namespace mazewright::analysis
