// What a performer does beside its plan where there are enemies: it hunts those that move, and fetches supplies.
#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/hazards.h"
#include "core/analysis/orders/performer.h"
#include "core/rules/harm.h"
#include "core/sim/flight.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {

void Performer::briefGuard(const Plan& plan) {
    Guard* guard = pilot_.guard();
    if (guard == nullptr) return;
    const auto want = [&](const Stop& stop) {
        if (stop.deed != Stop::kNoDeed && puzzle_.deeds[stop.deed].act == Act::Shoot)
            guard->want(stop.deed, puzzle_.arms[stop.arm].name);
    };
    for (const Stop& stop : plan) {
        want(stop);
        std::ranges::for_each(stop.dash, want);
    }
    for (std::uint32_t deed = 0; puzzle_.isFact(deed); ++deed) {
        const Deed& own = puzzle_.deeds[deed];
        // A plan that strays may count on a target that is left standing.
        if (own.act == Act::Shoot && (own.harms || (own.matters && referee_.stance().strays))) guard->spare(deed);
        if (own.thing.part == partOf<Pickup>() && !own.harms && !(own.matters && referee_.stance().strays))
            supplies_.push_back(deed);
    }
    if (!canHurt(level_)) supplies_.clear();
}

std::optional<Firing> Performer::firingAtChaser(const Stop& stop, Scene scene) const {
    scene.now.place = now_.place;
    referee_.findRegion(scene);
    const Reach reach = model_.reachIn(scene);
    for (const Effort effort : {Effort::Plain, Effort::Mortar, Effort::Afar}) {
        const Pursuit* pursuit = pursuitOf(state(), stop.deed);
        if (auto firing = findFiring(reach, stop.deed, model_.firingOf(stop).arm, effort, {}, pursuit)) return firing;
    }
    return std::nullopt;
}

/// Goes for a stand, while the guard takes any shot on the way, and fires from there. False if it cannot get there.
bool Performer::closeIn(std::size_t target, const Firing& firing, double within, const Scene& scene) {
    constexpr double kLongestApproach = 120;  // Seconds that it waits for a chaser.
    const TargetState& progress = state().targets[target];
    // Where it shuts a door, it matters from which side it is shot.
    const bool isAnywhere = !puzzle_.deeds[target].harms || pursuitOf(state(), target) != nullptr;
    pilot_.guard()->setMark(isAnywhere ? std::optional(target) : std::nullopt);
    if (!walkTo(firing.from, within, scene.isFree, [&](const Input& /*next*/) { return progress.down; })) return false;
    pilot_.guard()->setMark(target);
    if (!progress.down) pilot_.letSettle();
    for (int before = -1; !progress.down && progress.hitsTaken > before;) {
        before = progress.hitsTaken;
        pilot_.fireFromStand(firing, target);
    }
    const auto comes = [&] {
        const Pursuit* pursuit = pursuitOf(state(), target);
        return pursuit != nullptr && length(pursuit->velocity) > (*level_.targets)[target].chase / 16;
    };
    const std::vector<double> gates = model_.openingsFor(scene.isFree, now_.place, now_.place);
    const std::int64_t last = state().tick + ticksFor(kLongestApproach, level_.settings.physics);
    while (!progress.down && !state().isOver() && state().tick < last &&
           (comes() || pilot_.guard()->isEngaged(state())))
        pilot_.holdOut(gates);
    return true;
}

bool Performer::hunt(const Stop& stop, const Scene& scene) {
    constexpr int kMostApproaches = 4;  // Without a hit.
    const TargetState& progress = state().targets[stop.deed];
    double within = 2 * level_.player.radius;
    for (int tries = 0; tries < kMostApproaches && !progress.down && !state().isOver(); ++tries) {
        // A chaser that has left its post is looked for where it is now.
        const std::optional<Firing> found =
            pursuitOf(state(), stop.deed) != nullptr ? firingAtChaser(stop, scene) : std::nullopt;
        const Firing& firing = found ? *found : model_.firingOf(stop);
        const int before = progress.hitsTaken;
        if (!hurries_ && !approach(model_.placeOf(firing.from.node), scene, std::nullopt)) break;
        if (!closeIn(stop.deed, firing, within, scene)) break;
        if (progress.hitsTaken > before) {
            tries = -1;
        } else if (!found) {
            within /= 3;
        }
    }
    pilot_.guard()->setMark(std::nullopt);
    takeUpWeapon();
    return progress.down;
}

/// Whether it has lost enough since it last looked for supplies to look again.
bool Performer::hasNewNeed() const {
    constexpr double kNotable = 0.1;  // Of its full health.
    const double full = level_.player.health.value_or(0);
    const double health = state().health.value_or(0);
    return !supplies_.empty() && !isFetching_ && !hurries_ && health < tactics_.healsBelow * full &&
           health <= healthAtLook_ - kNotable * full && !pilot_.guard()->isEngaged(state());
}

double Performer::worthOf(const Pickup& pickup) const {
    constexpr double kDire = 0.4;  // The share of its health at which it no longer minds wasting some of a pickup.
    constexpr double kArms = 0.2;
    const double full = level_.player.health.value_or(1);
    const double health = state().health.value_or(full);
    const double gain = std::min(pickup.health, full - health);
    // What would heal more later is kept for then, unless it heals at every chance.
    const bool isTime = tactics_.healsBelow >= 1 || health < kDire * full || gain >= std::min(pickup.health, full) / 2;
    if (health < tactics_.healsBelow * full && gain > 0 && isTime) return gain / full;

    const auto isShort = [&](const Armament& arm) {
        return !carries(level_.player, state(), arm.name) || pilot_.guard()->isShortOf(arm, state());
    };
    const auto helps = [&](const Armament& arm) {
        return pickup.weapon.value_or(state().weapon) == arm.name &&
               (pickup.ammo > 0 || !carries(level_.player, state(), arm.name));
    };
    return tactics_.fire == Tactics::Fire::Freely && std::ranges::all_of(puzzle_.arms, isShort) &&
                   std::ranges::any_of(puzzle_.arms, helps)
               ? kArms
               : 0;
}

/// Of those from which it can come back, and which give more than the floor takes on the way there and back.
std::optional<Stop> Performer::nearestSupply() {
    std::erase_if(supplies_, [&](std::uint32_t deed) { return state().facts[deed]; });
    const auto worth = [&](std::uint32_t deed) { return worthOf((*level_.pickups)[puzzle_.deeds[deed].thing.index]); };
    if (std::ranges::none_of(supplies_, [&](std::uint32_t deed) { return worth(deed) > 0; })) return std::nullopt;
    Scene scene = referee_.gatesIn(now_);
    keepOutOfExits(scene);
    referee_.findRegion(scene);
    std::vector<Stop> stops;
    std::vector<Spot> stands;
    for (const std::uint32_t deed : supplies_) {
        const std::vector<Post>& posts = model_.graph.posts[deed];
        const auto post = std::ranges::find_if(posts, [&](const Post& each) { return scene.inRegion[each.place]; });
        if (post == posts.end() || worth(deed) == 0) continue;
        stops.push_back({deed, post->place, static_cast<std::uint32_t>(post - posts.begin())});
        stands.push_back(post->stand);
    }
    const std::vector<double> gates = model_.openingsFor(scene.isFree, now_.place, now_.place);
    while (!stops.empty()) {
        const std::optional<Way> way = wayTo(stands, gates);
        if (!way) return stops.front();  // Beyond a teleporter.
        const double harm = harmAlong(level_, heightsAlong(model_.survey(), gates, state().body.feet, *way));
        // On harmful floor there is no safe way to choose instead.
        const bool isScalded = harmAt(level_, state().body.feet) > 0;
        if (harm * (isScalded ? 1 : 2) < worth(stops[way->goal].deed)) return stops[way->goal];
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(way->goal));
        stands.erase(stands.begin() + static_cast<std::ptrdiff_t>(way->goal));
    }
    return std::nullopt;
}

void Performer::fetchSupplies() {
    isFetching_ = true;
    while (const std::optional<Stop> stop = state().isOver() ? std::nullopt : nearestSupply()) {
        std::erase(supplies_, stop->deed);
        next_ = nullptr;
        if (!make(*stop)) now_.place = model_.placeAt(state().body.feet).value_or(now_.place);
    }
    isFetching_ = false;
    healthAtLook_ = state().health.value_or(0);
}

}  // namespace mazewright::analysis
