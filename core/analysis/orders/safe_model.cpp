#include "core/analysis/orders/safe_model.h"

#include <set>

#include "core/analysis/floor/hazards.h"
#include "core/analysis/floor/relief.h"
#include "core/analysis/solver/pilot.h"
#include "core/rules/harm.h"
#include "core/sim/doors.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {
namespace {

/// Tries places to stand for one deed, with the simulation's own laws.
class Stander {
public:
    Stander(const Survey& survey, Thing thing, State& probe)
        : survey_(survey), level_(survey.level), thing_(thing), probe_(probe) {
        withDisc(level_, thing, [&](const auto& disc) {
            mark_ = uprightCylinder(positionOf(level_.maze, disc), 0, 0);
            range_ = disc.radius;
            isDisc_ = true;
        });
        if (thing.part == partOf<Switch>())
            mark_ = uprightCylinder(positionOf(level_.maze, (*level_.switches)[thing.index]), 0, 0);
        if (thing.part == partOf<Door>()) mark_ = solidOf(level_.maze, (*level_.doors)[thing.index]);
    }

    Area around() const { return mark_.bounds().grown(range_); }

    /// On a piece, with the metres to what it is for. The better ones come first.
    std::vector<std::pair<double, Spot>> spotsOn(Node node) const {
        const FloorMesh& mesh = survey_.mesh;
        std::vector<std::pair<double, Spot>> spots;
        const Spot nearest = mesh.nearestOf(node, mark_.centre);
        const Vec2 inward = mesh.middleOf(node).at - nearest.at;
        for (const double inset : {nearest.at == mark_.centre && isDisc_ ? 0 : 0.02, 0.25, 0.6}) {
            const Spot spot = mesh.spotOn(node, nearest.at + normalized(inward) * std::min(inset, length(inward)));
            if (distance(mark_.nearest(spot.at), spot.at) <= range_ - kSkin)
                spots.emplace_back(distance(spot.at, mark_.centre), spot);
        }
        return spots;
    }

    /// Nothing if it does not work; else whether it takes a jump. The doors of the stand are held open by the body.
    std::optional<bool> worksFrom(const Spot& spot, const Numbers& doors) {
        for (const std::uint32_t door : doors) {
            probe_.doors[door] = 1;
            probe_.unlocked[door] = true;
        }
        const Vec3 feet = probe_.body.feet = survey_.feetAt(spot, probe_.doors);
        std::optional<bool> jumps;
        if (!isDisc_ && usableFrom(survey_.world, probe_) == thing_) jumps = false;
        withDisc(level_, thing_, [&]<class Kind>(const Kind& disc) {
            const auto takes = [&](Vec3 at) {
                return kIsTouched<Kind> ? touches(survey_.world, disc, at, probe_.doors)
                                        : isInDisc(level_.maze, disc, at);
            };
            const Vec3 peak = feet + kUp * (jumpOf(level_.player) * 0.99);
            if (takes(feet)) {
                jumps = false;
            } else if (takes(peak) && !survey_.world.bodyOverlapsAt(peak, shapeOf(level_.player), probe_.doors)) {
                jumps = true;
            }
        });
        for (const std::uint32_t door : doors) {
            probe_.doors[door] = 0;
            probe_.unlocked[door] = false;
            if (!isInDoorway(level_, (*level_.doors)[door], feet)) jumps.reset();
        }
        return jumps;
    }

private:
    const Survey& survey_;
    const Level& level_;
    Thing thing_;
    State& probe_;
    Solid mark_;
    double range_ = level_.player.reach;
    bool isDisc_ = false;
};

bool isAmong(const std::vector<bool>& some, const std::vector<bool>& all) {
    return std::ranges::equal(some, all, [](bool one, bool other) { return !one || other; });
}

std::vector<Blocker> followedBy(std::vector<Blocker> first, const std::vector<Blocker>& more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

}  // namespace

SafeModel::SafeModel(const CollisionWorld& world, const Puzzle& rules, WallTops tops, const Budget& allowed,
                     std::vector<Blocker> hazards)
    : Model(rules, Fit::Safe, allowed),
      survey_(world, Fit::Safe, allowed, tops, followedBy(std::move(hazards), discsOf(world, rules, Fit::Safe))),
      allOpen_(rules.gates.size(), 1) {
    Patchwork patches;
    patches.addZones(survey_.zones);
    addLeaps(patches, [](const Leap& /*leap*/) { return true; });
    graph = patches.places(budget);
    middles_.resize(graph.places.size());
    std::vector<double> areas(graph.places.size(), -1);
    for (std::uint32_t number = 0; number < survey_.zones.all().size(); ++number) {
        const Zone& zone = survey_.zones.all()[number];
        const std::uint32_t place = graph.placeOfPatch[number];
        if (zone.area > areas[place]) std::tie(areas[place], middles_[place]) = std::pair(zone.area, zone.roomiest);
    }

    const Level& level = puzzle.level;
    graph.posts.resize(puzzle.deeds.size());
    State probe = survey_.start;
    std::ranges::fill(probe.doors, 0);
    const std::vector<bool> isSite = puzzle.sites();
    // A player who can be hurt may have use for any pickup.
    const bool needsSupplies = canHurt(level);
    for (std::uint32_t deed = 0; deed < puzzle.deeds.size(); ++deed) {
        if (isSite[deed] || (needsSupplies && puzzle.deeds[deed].thing.part == partOf<Pickup>())) addPosts(deed, probe);
    }
    graph.sharePosts(puzzle);
    for (const Target& target : *level.targets)
        shots_.push_back({SafeModel::placeAt(onGround(level.maze, target.at, 0, target.storey))});

    std::vector<std::optional<std::uint32_t>> landings;
    for (const Teleporter& pad : *level.teleporters) {
        std::optional<Vec3> feet = landingOn(world, pad, allOpen_);
        if (feet) feet = Leaper(world).drop({*feet, false}, {});
        const std::optional<Spot>& spot = landings_.emplace_back(feet ? survey_.locate(*feet, allOpen_) : std::nullopt);
        landings.push_back(spot ? std::optional(placeOf(spot->node)) : std::nullopt);
    }
    graph.addTeleports(puzzle, landings, fit);

    // The pilot stands for a moment first, in which it may fall, take a key or be teleported.
    Pilot pilot(survey_);
    pilot.idle();
    pilot.letSettle();
    const std::optional<std::uint32_t> place = SafeModel::placeAt(pilot.state().body.feet);
    if (place && survey_.moves && !pilot.state().lostAt)
        start.emplace(puzzle.situationOf(pilot.state())).place = *place;
}

void SafeModel::addLeaps(Patchwork& patches, const std::function<bool(const Leap&)>& counts) const {
    if (!survey_.leaps) return;
    const Leaps& leaps = *survey_.leaps;
    for (std::uint32_t zone = 0; zone < survey_.zones.all().size(); ++zone) {
        const Zone& own = survey_.zones.all()[zone];
        std::set<std::uint32_t> joined(own.neighbours.begin(), own.neighbours.end());
        joined.insert(zone);
        for (const std::uint32_t pad : leaps.padsOf(zone)) {
            for (std::size_t chance = 0; chance < leaps.chancesFrom(pad).size(); ++chance) {
                budget.spend();
                const std::uint32_t to = leaps.pad(leaps.chancesFrom(pad)[chance].to).zone;
                const Leap* leap = joined.contains(to) ? nullptr : leaps.take(pad, chance);
                if (leap == nullptr || !counts(*leap)) continue;
                patches.join(zone, to, leap->doors);
                const auto isAtAnEnd = [&](std::uint32_t gate) {
                    return has(own.doors, gate) || has(survey_.zones.all()[to].doors, gate);
                };
                if (std::ranges::all_of(leap->doors, isAtAnEnd)) joined.insert(to);
            }
        }
    }
}

bool SafeModel::countsOnRunUps() const {
    if (puzzle.level.player.mover == Mover::Walk || !start) return false;
    const Numbers reached = graph.reachedFrom({start->place}, [](std::uint32_t /*gate*/) { return true; });
    Patchwork patches;
    patches.addZones(survey_.zones);
    std::vector<const Leap*> doubtful;
    addLeaps(patches, [&](const Leap& leap) {
        if (!has(reached, placeOf(leap.from.node))) return false;
        if (!survey_.leaps->needsRunUp(leap)) return true;
        doubtful.push_back(&leap);
        return false;
    });
    const PlaceGraph slow = patches.places(budget);
    const auto placeAt = [&](const Spot& spot) { return slow.placeOfPatch[survey_.zones.of(spot.node)]; };
    return std::ranges::any_of(doubtful, [&](const Leap* leap) {
        budget.spend(8);
        const auto isHarmless = [&](std::uint32_t gate) {
            if (puzzle.isDoor(gate)) return has(leap->doors, gate);
            const Deed& deed = puzzle.deeds[puzzle.gates[gate]];
            return !deed.harms && deed.act != Act::Teleport;
        };
        return !has(slow.reachedFrom({placeAt(leap->from)}, isHarmless), placeAt(leap->to));
    });
}

void SafeModel::addPosts(std::uint32_t deed, State& probe) {
    Stander stander(survey_, puzzle.deeds[deed].thing, probe);
    std::vector<std::pair<double, Spot>> spots;
    survey_.mesh.forEachPiece(stander.around(), [&](Node node) {
        for (const auto& each : stander.spotsOn(node)) spots.push_back(each);
    });
    // Harmful floor is the last choice.
    std::ranges::stable_sort(spots, {}, [&](const auto& each) {
        return std::pair(harmAt(puzzle.level, atHeight(each.second.at, each.second.height)), each.first);
    });
    std::map<std::uint32_t, Post> posts;
    for (const auto& [metres, spot] : spots) {
        budget.spend(8);
        const std::uint32_t place = placeOf(spot.node);
        const auto known = posts.find(place);
        if (known != posts.end() && !known->second.jumps) continue;
        Numbers doors = graph.places[place].gates;
        std::erase_if(doors, [&](std::uint32_t gate) { return !puzzle.isDoor(gate); });
        const std::optional<bool> jumps = stander.worksFrom(spot, doors);
        if (jumps && (known == posts.end() || !*jumps)) posts[place] = {place, {}, spot, *jumps};
    }
    // Stands in no other gate are the ones to take first.
    for (const auto& entry : posts) graph.posts[deed].push_back(entry.second);
    std::ranges::stable_sort(graph.posts[deed], {},
                             [&](const Post& post) { return graph.places[post.place].gates.size(); });
}

std::optional<std::uint32_t> SafeModel::placeAt(Vec3 feet) {
    const std::optional<Spot> spot = survey_.locate(feet, allOpen_);
    return spot ? std::optional(placeOf(spot->node)) : std::nullopt;
}

void SafeModel::allowShots(std::optional<Effort> most, double steepest) {
    effort_ = most;
    steepest_ = steepest;
}

std::int64_t SafeModel::ammoOf(std::size_t arm, const Situation& situation) const {
    if (!puzzle.carries(arm, situation.done)) return 0;
    return puzzle.arms[arm].weapon.ammo ? puzzle.stockOf(arm, situation.done) - situation.spent[arm] : kUnlimited;
}

/// A lock that the pilot works in passing may not have been passed yet.
std::vector<bool> SafeModel::doorsOpenIn(const Scene& scene) const {
    std::vector<bool> doors(puzzle.wiring.doors.size());
    for (std::uint32_t door = 0; door < doors.size(); ++door)
        doors[door] = scene.isFree[door] && !(puzzle.opensInPassing[door] && (*puzzle.level.doors)[door].isLocked());
    return doors;
}

bool SafeModel::stillHits(const Stop& shot, const Scene& scene) {
    KnownShot& known = shots_[shot.deed].found[shot.post];
    if (std::abs(known.firing.aimed.aim.pitch) > steepest_) return false;
    const auto [entry, isNew] = known.hitsWith.try_emplace(doorsOpenIn(scene));
    if (isNew) entry->second = hitsWith(survey_, known.firing, {entry->first.begin(), entry->first.end()}, shot.deed);
    return entry->second;
}

Reach SafeModel::reachIn(const Scene& scene) const {
    std::vector<bool> zones(survey_.zones.all().size());
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        const auto isDoor = [&](std::uint32_t gate) { return puzzle.isDoor(gate); };
        zones[zone] =
            scene.inRegion[graph.placeOfPatch[zone]] && std::ranges::none_of(survey_.zones.all()[zone].doors, isDoor);
    }
    const std::vector<bool> doors = doorsOpenIn(scene);
    std::vector<double> openings(doors.begin(), doors.end());
    openings.resize(allOpen_.size(), 1);
    return {survey_, std::move(openings), std::move(zones)};
}

std::optional<Stop> SafeModel::shotAt(Fact target, std::uint32_t arm, const Scene& scene) {
    TargetShots& shots = shots_[target];
    const auto stopFor = [&](std::size_t index) {
        return Stop{target, placeOf(shots.found[index].firing.from.node), static_cast<std::uint32_t>(index), arm};
    };
    const bool isAtHand = shots.place && scene.inRegion[*shots.place];
    if (!effort_ && !isAtHand && (*puzzle.level.targets)[target].chase > 0) return std::nullopt;
    for (std::size_t index = 0; index < shots.found.size(); ++index) {
        const Stop stop = stopFor(index);
        if (shots.found[index].arm == arm && scene.inRegion[stop.place] && stillHits(stop, scene)) return stop;
    }
    if (!effort_ && !isAtHand) return std::nullopt;
    FailedShot attempt{arm, effort_.value_or(Effort::Plain), steepest_, scene.region, doorsOpenIn(scene)};
    std::ranges::sort(attempt.region);
    const auto covers = [&](const FailedShot& failed) {
        return failed.arm == arm && failed.effort >= attempt.effort && failed.steepest >= steepest_ &&
               std::ranges::includes(failed.region, attempt.region) && isAmong(attempt.doors, failed.doors);
    };
    if (std::ranges::any_of(shots.failed, covers)) return std::nullopt;

    const Reach reach = reachIn(scene);
    Armament weapon = puzzle.arms[arm];
    weapon.steepest = steepest_;
    for (const Effort effort : kEfforts) {
        const std::optional<Firing> firing =
            effort <= attempt.effort ? findFiring(reach, target, weapon, effort) : std::nullopt;
        if (!firing) continue;
        shots.found.push_back({*firing, arm});
        return stopFor(shots.found.size() - 1);
    }
    if (const auto lure = attempt.effort >= Effort::Afar ? findLure(reach, target, weapon) : std::nullopt) {
        shots.found.push_back({*lure, arm});
        return stopFor(shots.found.size() - 1);
    }
    shots.failed.push_back(std::move(attempt));
    return std::nullopt;
}

Spot SafeModel::standOf(const Stop& stop) const {
    if (stop.deed == Stop::kNoDeed) return middles_[stop.place];
    return puzzle.deeds[stop.deed].act == Act::Shoot ? firingOf(stop).from : graph.posts[stop.deed][stop.post].stand;
}

Spot SafeModel::spotIn(std::uint32_t place, Vec2 beside) const {
    constexpr double kInset = 0.2;  // Metres.
    const FloorMesh& mesh = survey_.mesh;
    Spot best = middles_[place];
    mesh.forEachPiece(Area{beside, beside}.grown(2 * mesh.tileSide()), [&](Node node) {
        if (placeOf(node) != place || mesh.pieceOf(node).area < kInset * kInset) return;
        const Vec2 edge = mesh.nearestOf(node, beside).at;
        const Vec2 inward = mesh.middleOf(node).at - edge;
        const Spot spot = mesh.spotOn(node, edge + normalized(inward) * std::min(kInset, length(inward)));
        if (distance(spot.at, beside) < distance(best.at, beside)) best = spot;
    });
    return best;
}

std::vector<double> SafeModel::openingsFor(const std::vector<bool>& isFree, std::uint32_t from,
                                           std::uint32_t to) const {
    std::vector<double> openings(isFree.begin(), isFree.end());
    for (const std::uint32_t place : {from, to}) {
        for (const std::uint32_t gate : graph.places[place].gates) openings[gate] = 1;
    }
    return openings;
}

}  // namespace mazewright::analysis
