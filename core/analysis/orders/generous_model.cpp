#include "core/analysis/orders/generous_model.h"

#include <numeric>

#include "core/analysis/floor/relief.h"
#include "core/analysis/reasons/relief_prospect.h"
#include "core/sim/doors.h"
#include "core/sim/fittings.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {

GenerousModel::GenerousModel(const CollisionWorld& world, const Puzzle& rules, std::vector<Obstruction> obstructions,
                             const Budget& allowed)
    : Model(rules, Fit::Generous, allowed), obstructions_(std::move(obstructions)) {
    const Level& level = puzzle.level;
    const Maze& maze = level.maze;
    const bool isFlat = !hasRelief(level);
    std::optional<std::vector<Vec3>> entries = entriesOf(world);
    if (!entries || (!isFlat && maze.columns() * maze.rows() * maze.storeyCount() > ReliefProspect::kMostCells / 2))
        return;
    const std::vector<bool> isSite = puzzle.sites();
    for (std::uint32_t deed = 0; deed < puzzle.deeds.size(); ++deed) {
        if (isSite[deed]) lookouts_.emplace_back(world, puzzle, deed, budget);
    }
    terrain_ = (isFlat ? flatTerrain : reliefTerrain)({world, puzzle, lookouts_, std::move(*entries), budget});
    graph = terrain_->patches.places(budget);
    terrain_->patches = {};
    for (const auto& patches : terrain_->posts) {
        std::set<std::pair<std::uint32_t, Numbers>> places;
        for (const auto& [patch, gates] : patches) {
            if (!places.contains({graph.placeOfPatch[patch], {}})) places.emplace(graph.placeOfPatch[patch], gates);
        }
        std::vector<Post>& posts = graph.posts.emplace_back();
        for (const auto& [place, gates] : places) posts.push_back({place, gates});
    }
    graph.sharePosts(puzzle);
    std::vector<std::optional<std::uint32_t>> landings;
    for (const std::optional<std::uint32_t> patch : terrain_->entries) {
        if (!patch) return;
        landings.emplace_back(graph.placeOfPatch[*patch]);
    }
    start.emplace(puzzle.situationOf(startState(world))).place = landings.back().value_or(0);
    landings.pop_back();
    graph.addTeleports(puzzle, landings, fit, start->place);
    hasFloor.resize(graph.places.size());
    terrain_->forEachSample([&](std::uint32_t patch, Vec3 /*feet*/) { hasFloor[graph.placeOfPatch[patch]] = true; });
    measureRaces();
    if (Air::hasLids(level) && puzzle.hasDeed(Act::Shoot)) addAir(world);
}

/// Where each teleporter puts the body down, and then the start. Nothing if one of them depends on a door, or is in a
/// solid.
std::optional<std::vector<Vec3>> GenerousModel::entriesOf(const CollisionWorld& world) const {
    const State first = startState(world);
    if (world.bodyOverlapsAt(first.body.feet, shapeOf(puzzle.level.player), first.doors)) return std::nullopt;
    const std::vector<double> open(first.doors.size(), 1);
    std::vector<Vec3> entries(puzzle.wiring.landings.size() + 1, first.body.feet);
    for (const std::optional<std::size_t> pad : puzzle.wiring.landings) {
        if (!pad) continue;
        const std::optional<Vec3> feet = landingOn(world, (*puzzle.level.teleporters)[*pad], open);
        if (!feet || feet != landingOn(world, (*puzzle.level.teleporters)[*pad], {})) return std::nullopt;
        entries[*pad] = *feet;
    }
    return entries;
}

/// A button can be pressed again until its doors are down, so only the way to them counts.
void GenerousModel::measureRaces() {
    const Level& level = puzzle.level;
    const double tick = level.settings.physics.tickSeconds();
    for (std::uint32_t deed = 0; deed < puzzle.deeds.size(); ++deed) {
        if (puzzle.deeds[deed].act == Act::Appear) continue;
        for (const Fact fact : puzzle.needsOf(deed)) {
            const auto button = std::ranges::find(lookouts_, fact, &Lookout::deed);
            if (puzzle.deeds[fact].act != Act::Time || button == lookouts_.end()) continue;
            const Switch& control = (*level.switches)[puzzle.deeds[fact].thing.index];
            Solid goal;
            withKind(puzzle.deeds[deed].thing.part, [&]<class Kind>() {
                goal = outlineOf(level.maze, (*level.list<Kind>())[puzzle.deeds[deed].thing.index]);
            });
            const double margin = goal.round ? 0 : level.player.radius;
            const auto gapFrom = [&](Vec2 place) { return distance(goal.nearest(place), place) - margin; };
            double least = gapFrom(control.at) - level.player.reach;
            // An exit takes a body through a wall, so only the straight line holds for a wide disc.
            if (goal.halfSize.x <= level.maze.cell / 2)
                least = std::max(least,
                                 terrain_->leastWalk(*button, goal.centre, goal.halfSize.x + goal.halfSize.z + margin));
            double toPad = least;
            double fromPad = least;
            for (std::size_t pad = 0; pad < puzzle.wiring.landings.size(); ++pad) {
                const std::optional<std::size_t> to = puzzle.wiring.landings[pad];
                const Teleporter& entry = (*level.teleporters)[pad];
                if (to) toPad = std::min(toPad, distance(entry.at, control.at) - entry.radius - level.player.reach);
                if (to) fromPad = std::min(fromPad, gapFrom((*level.teleporters)[*to].at) - level.maze.cell);
            }
            least = std::min(least, std::max(toPad, 0.0) + std::max(fromPad, 0.0));
            if (least > topSpeedOf(level) * (control.seconds.value_or(0) + 2 * tick)) isTooFar[deed] = true;
        }
    }
}

void GenerousModel::addAir(const CollisionWorld& world) {
    const Level& level = puzzle.level;
    Air& air = air_.emplace(world, budget);
    airOfPlace_.resize(graph.places.size());
    const double ankle = eyeRadius(level);  // The air here is joined to the eye's.
    terrain_->forEachSample([&](std::uint32_t patch, Vec3 feet) {
        budget.spend(4);
        Numbers& regions = airOfPlace_[graph.placeOfPatch[patch]];
        for (const std::uint32_t region : air.regionsAt(feet + kUp * ankle, ankle / 2)) {
            if (!has(regions, region)) regions.push_back(region);
        }
    });
    double widest = 0;
    for (const Armament& arm : puzzle.arms) widest = std::max(widest, arm.weapon.radius);
    // A chaser stays in the air of its post. But it may have followed the player through a door that has shut since,
    // or have seen them before they were teleported.
    areChasersLoose_ = !level.teleporters->empty();
    for (std::uint32_t door = 0; door < level.doors->size(); ++door)
        areChasersLoose_ = areChasersLoose_ || puzzle.canShut(door);
    for (const Target& target : *level.targets) {
        const Area track = extentOf(trackOf(target));
        const double size = target.radius + widest + patrolOvershoot(target, level.settings.physics) + kSkin;
        airOfTarget_.push_back(
            air.regionsAt(atHeight(track.centre(), positionOf(level.maze, target).y), size + length(track.size()) / 2));
    }
}

std::int64_t GenerousModel::ammoOf(std::size_t /*arm*/, const Situation& situation) const {
    std::int64_t ammo = -std::accumulate(situation.spent.begin(), situation.spent.end(), std::int64_t{0});
    for (std::size_t arm = 0; arm < puzzle.arms.size(); ++arm) {
        if (!puzzle.carries(arm, situation.done)) continue;
        const std::optional<int> limit = puzzle.arms[arm].weapon.ammo;
        if (!limit) return kUnlimited;
        ammo += *limit;
    }
    for (std::size_t pickup = 0; pickup < puzzle.level.pickups->size(); ++pickup) {
        if (situation.done[puzzle.wiring.factOf<Pickup>(pickup)]) ammo += (*puzzle.level.pickups)[pickup].ammo;
    }
    return ammo;
}

bool GenerousModel::startFrom(const Situation& root) {
    root_ = root;
    underFire_.clear();
    return air_.has_value();
}

/// A shot may still be in the air when the player has gone on and doors have moved. So it may come from anywhere that
/// the player can have been since the root, through every door that can have been open.
std::vector<bool> GenerousModel::airUnderFire(const Scene& scene) const {
    Facts mayHold = scene.now.done;
    for (const std::uint32_t deed : puzzle.choices) mayHold[deed] = mayHold[deed] || root_.done[deed];
    const auto holdsForGood = [&](Fact fact) { return root_.done[fact] && !puzzle.isFleeting(fact); };
    std::vector<bool> doors(puzzle.wiring.doors.size());
    // Without ammo, nothing is fired before a pickup.
    const bool isArmed = ammoOf(0, root_) > 0;
    Numbers origins(isArmed ? 1 : 0, root_.place);
    for (const std::uint32_t deed : puzzle.choices) {
        if (isArmed || !scene.now.done[deed] || puzzle.deeds[deed].thing.part != partOf<Pickup>()) continue;
        for (const Post& post : graph.posts[deed]) origins.push_back(post.place);
    }
    Numbers places;
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::uint32_t door = 0; door < doors.size(); ++door) {
            const DoorRule& rule = puzzle.wiring.doors[door];
            doors[door] = rule.canOpen && puzzle.isUnlocked(door, scene.now.done, scene.keys) &&
                          allHold(mayHold, rule.opensAfter) && std::ranges::none_of(rule.closesAfter, holdsForGood);
        }
        const auto isFree = [&](std::uint32_t gate) {
            return puzzle.isDoor(gate) ? bool{doors[gate]} : puzzle.deeds[puzzle.gates[gate]].act != Act::Teleport;
        };
        places = graph.reachedFrom(origins, isFree);
        for (const std::uint32_t deed : puzzle.choices) {
            if (mayHold[deed] || !puzzle.isFleeting(deed)) continue;
            mayHold[deed] =
                std::ranges::any_of(graph.posts[deed], [&](const Post& post) { return has(places, post.place); });
            grew = grew || mayHold[deed];
        }
    }
    Numbers regions;
    for (const std::uint32_t place : places)
        regions.insert(regions.end(), airOfPlace_[place].begin(), airOfPlace_[place].end());
    return air_ ? air_->reachedFrom(std::move(regions), doors) : std::vector<bool>();
}

std::optional<Stop> GenerousModel::shotAt(Fact target, std::uint32_t /*arm*/, const Scene& scene) {
    if (target < obstructions_.size() && obstructions_[target] != Obstruction::None) return std::nullopt;
    const Stop shot{target, scene.now.place};
    if (!air_ || (areChasersLoose_ && (*puzzle.level.targets)[target].chase > 0)) return shot;

    if (firedWith_ != scene.now.done || underFire_.empty()) {
        firedWith_ = scene.now.done;
        underFire_ = airUnderFire(scene);
    }
    return std::ranges::any_of(airOfTarget_[target], [&](std::uint32_t region) { return underFire_[region]; })
               ? std::optional(shot)
               : std::nullopt;
}

std::optional<std::uint32_t> GenerousModel::placeAt(Vec3 feet) {
    const std::optional<std::uint32_t> patch = start ? terrain_->patchAt(feet) : std::nullopt;
    return patch ? std::optional(graph.placeOfPatch[*patch]) : std::nullopt;
}

std::optional<Situation> GenerousModel::situationOf(const State& state) {
    const auto isShutting = [&](const StirredDoor& each) { return !isToBeOpen(puzzle.level, state, each.door); };
    if (!state.body.grounded || std::ranges::any_of(state.shots, mayStillHit) ||
        std::ranges::any_of(state.stirred, isShutting))
        return std::nullopt;
    const std::optional<std::uint32_t> place = placeAt(state.body.feet);
    if (!place) return std::nullopt;
    Situation situation = puzzle.situationOf(state);
    situation.place = *place;
    // The search pays for a target all at once.
    for (const TargetState& target : state.targets) situation.spent[0] -= target.down ? 0 : target.hitsTaken;
    return situation;
}

}  // namespace mazewright::analysis
