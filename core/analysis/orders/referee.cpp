#include "core/analysis/orders/referee.h"

#include <set>

namespace mazewright::analysis {

Referee::Referee(Model& model, const LockTraits& traits, Stance stance)
    : model_(model), puzzle_(model.puzzle), graph_(model.graph), traits_(traits), stance_(std::move(stance)) {}

bool Referee::isChoice(std::uint32_t deed) const {
    const Deed& own = puzzle_.deeds[deed];
    if (own.act == Act::Appear) return false;
    const bool costsAmmo =
        stance_.strays && own.act == Act::Shoot && puzzle_.canRunOut && !(*puzzle_.level.targets)[deed].required;
    return stance_.isExact || own.harms || costsAmmo || puzzle_.isFleeting(deed) || puzzle_.keySpentBy(deed);
}

bool Referee::areFree(const Numbers& gates, const Scene& scene) {
    return std::ranges::all_of(gates, [&](std::uint32_t gate) { return scene.isFree[gate]; });
}

bool Referee::isFree(std::uint32_t gate, const Scene& scene) const {
    const std::uint32_t deed = puzzle_.gates[gate];
    const Facts& done = scene.now.done;
    if (puzzle_.isDoor(gate))
        return puzzle_.wiring.doors[gate].allows(done) && puzzle_.isUnlocked(gate, done, scene.keys) &&
               !model_.isTooFar[deed];
    if (puzzle_.deeds[deed].act == Act::Teleport) return false;
    const std::vector<Fact>& needs = puzzle_.needsOf(deed);
    if (done[deed] || !allHold(done, needs) || model_.isTooFar[deed]) return true;
    // A straying player may have left undone what the search did for them.
    const auto areChosen = [&](const std::vector<Fact>& facts) {
        return std::ranges::all_of(facts, [&](Fact fact) { return isChoice(fact); });
    };
    if (puzzle_.deeds[deed].act == Act::Leave)
        return !(stance_.strays && puzzle_.hasMetGoals(done) && areChosen(needs) && areChosen(puzzle_.goals));
    return !isChoice(deed) && !(has(stance_.forbidden, deed) && (model_.fit == Fit::Safe || areChosen(needs)));
}

Scene Referee::gatesIn(Situation situation) const {
    model_.budget.spend(1 + (puzzle_.gates.size() + graph_.places.size()) / 32);
    Scene scene{std::move(situation)};
    for (std::uint32_t deed = puzzle_.appearanceOf(0); deed < puzzle_.passOf(0); ++deed) {
        if (puzzle_.deeds[deed].matters && isReady(deed, scene)) scene.now.done[deed] = true;
    }
    scene.keys = puzzle_.keysHeld(scene.now.done);
    scene.isFree.resize(puzzle_.gates.size());
    for (std::uint32_t gate = 0; gate < puzzle_.gates.size(); ++gate) scene.isFree[gate] = isFree(gate, scene);
    return scene;
}

void Referee::findRegion(Scene& scene) const {
    std::vector<bool> isAhead(graph_.places.size());
    for (const std::uint32_t place :
         graph_.reachedFrom({scene.now.place}, [&](std::uint32_t gate) { return scene.isFree[gate]; }))
        isAhead[place] = true;
    scene.inRegion.assign(graph_.places.size(), false);
    scene.inRegion[scene.now.place] = true;
    scene.region.assign(1, scene.now.place);
    for (std::size_t done = 0; done < scene.region.size(); ++done) {
        for (const std::uint32_t way : graph_.places[scene.region[done]].in) {
            const Passage& passage = graph_.passages[way];
            if (scene.inRegion[passage.from] || !isAhead[passage.from] || !isOpen(passage, scene)) continue;
            scene.inRegion[passage.from] = true;
            scene.region.push_back(passage.from);
        }
    }
}

/// Leaving aside where the player is.
bool Referee::isReady(std::uint32_t deed, const Scene& scene) const {
    const Deed& own = puzzle_.deeds[deed];
    const Facts& done = scene.now.done;
    if (puzzle_.isFleeting(deed)) return true;
    if (done[deed] || has(stance_.forbidden, deed)) return false;
    if (own.act == Act::Unlock) return puzzle_.hasKeyFor(own.thing.index, scene.keys);
    return allHold(done, puzzle_.needsOf(deed)) && !model_.isTooFar[deed] &&
           (own.act != Act::Leave || puzzle_.hasMetGoals(done));
}

bool Referee::isAtHand(std::uint32_t deed, const Post& post, const Scene& scene) const {
    if (scene.inRegion[post.place]) return areFree(post.doors, scene);
    if (model_.fit == Fit::Generous || puzzle_.deeds[deed].act != Act::Touch) return false;
    // A safe stand lies within the disc, so touching is the step into it.
    const std::optional<std::uint32_t> own = puzzle_.deeds[deed].gate;
    return std::ranges::any_of(graph_.places[post.place].in, [&](std::uint32_t way) {
        const Passage& passage = graph_.passages[way];
        return own && scene.inRegion[passage.from] && !scene.isFree[*own] && has(passage.needs, *own) &&
               std::ranges::all_of(passage.needs,
                                   [&](std::uint32_t gate) { return gate == own || scene.isFree[gate]; });
    });
}

/// Whether there are keys of a name for all of its doors, in any order.
bool Referee::hasKeysToSpare(std::size_t name, const Scene& scene) const {
    int spent = 0;
    int shown = 0;
    for (const std::uint32_t deed : puzzle_.choices) {
        const Deed& own = puzzle_.deeds[deed];
        if (own.act != Act::Unlock || scene.now.done[deed] || puzzle_.wiring.doors[own.thing.index].key != name)
            continue;
        if (!puzzle_.keySpentBy(deed) || traits_.paysBack[deed]) {
            shown = 1;
        } else if (stance_.strays || !traits_.isBarren[deed]) {
            ++spent;
        }
    }
    return scene.keys[name] >= spent + shown;
}

/// Whether ammo that is spent on a target now cannot be missed later.
bool Referee::isWorthIt(Fact target, std::uint32_t arm, const Scene& scene) const {
    const std::int64_t ammo = model_.ammoOf(arm, scene.now);
    if (ammo == Model::kUnlimited) return true;
    std::int64_t forAll = 0;
    std::int64_t forDoors = 0;
    bool hasMoreToFind = false;
    for (const std::uint32_t deed : puzzle_.choices) {
        if (scene.now.done[deed]) continue;
        hasMoreToFind = hasMoreToFind || puzzle_.deeds[deed].thing.part == partOf<Pickup>();
        if (puzzle_.deeds[deed].act != Act::Shoot) continue;
        forAll += puzzle_.hitsOf(deed);
        if (deed == target || !(*puzzle_.level.targets)[deed].id.empty()) forDoors += puzzle_.hitsOf(deed);
    }
    if (ammo >= forAll) return true;
    const bool isOnlyWeapon = model_.armCount() == 1 && puzzle_.arms.front().weapon.ammo;
    return isOnlyWeapon && (*puzzle_.level.targets)[target].required &&
           ammo >= (hasMoreToFind ? forDoors : puzzle_.hitsOf(target));
}

std::optional<Stop> Referee::helpfulStop(std::uint32_t deed, const Scene& scene) const {
    if (!isReady(deed, scene)) return std::nullopt;
    const std::optional<std::size_t> key = puzzle_.keySpentBy(deed);
    if (isChoice(deed) && !key) return std::nullopt;
    if (puzzle_.deeds[deed].act == Act::Shoot) {
        for (std::uint32_t arm = 0; arm < model_.armCount() && !puzzle_.arms.empty(); ++arm) {
            if (stance_.strays ? model_.fit == Fit::Safe && !puzzle_.carries(arm, scene.now.done)
                               : !isWorthIt(deed, arm, scene))
                continue;
            if (std::optional<Stop> shot = model_.shotAt(deed, arm, scene)) return shot;
        }
        return std::nullopt;
    }
    const std::vector<Post>& posts = graph_.posts[deed];
    const auto post = std::ranges::find_if(
        posts, [&](const Post& each) { return scene.inRegion[each.place] && areFree(each.doors, scene); });
    if (post == posts.end()) return std::nullopt;
    if (key && stance_.strays && !(stance_.canGoBack && hasKeysToSpare(*key, scene))) return std::nullopt;
    if (key && !stance_.strays && !traits_.paysBack[deed] && (traits_.isBarren[deed] || !hasKeysToSpare(*key, scene)))
        return std::nullopt;
    return Stop{deed, post->place, static_cast<std::uint32_t>(post - posts.begin())};
}

Scene Referee::settle(Situation situation, Plan& stops) const {
    while (true) {
        Scene scene = gatesIn(std::move(situation));
        findRegion(scene);
        if (!stance_.strays && !stance_.isThorough && winIn(scene)) return scene;
        const std::size_t before = stops.size();
        const std::uint32_t here = scene.now.place;
        for (const std::uint32_t deed : puzzle_.choices) {
            std::optional<Stop> stop = helpfulStop(deed, scene);
            if (!stop) continue;
            apply(scene.now, stops.emplace_back(std::move(*stop)));
            scene.now.place = here;
            // The key that pays it back is fetched before another is spent.
            if (puzzle_.keySpentBy(deed)) break;
        }
        if (stops.size() == before) return scene;
        situation = std::move(scene.now);
    }
}

std::optional<Stop> Referee::winIn(const Scene& scene) const {
    if (!puzzle_.hasMetGoals(scene.now.done)) return std::nullopt;
    if (puzzle_.wiring.exits.empty()) return Stop{Stop::kNoDeed, scene.now.place};
    for (std::size_t exit = 0; exit < puzzle_.wiring.exits.size(); ++exit) {
        const std::uint32_t deed = puzzle_.exitOf(exit);
        // A dash may have ended in it.
        if (scene.now.done[deed]) return Stop{Stop::kNoDeed, scene.now.place};
        for (std::uint32_t post = 0; post < graph_.posts[deed].size() && isReady(deed, scene); ++post) {
            if (isAtHand(deed, graph_.posts[deed][post], scene))
                return Stop{deed, graph_.posts[deed][post].place, post};
        }
    }
    return std::nullopt;
}

/// Whether the player stands in a disc that has just been armed, which a safe model does not follow up.
bool Referee::setsOffMore(const Situation& situation) const {
    return model_.fit == Fit::Safe &&
           std::ranges::any_of(graph_.places[situation.place].gates, [&](std::uint32_t gate) {
               const std::uint32_t deed = puzzle_.gates[gate];
               return puzzle_.deeds[deed].harms && !situation.done[deed] &&
                      allHold(situation.done, puzzle_.needsOf(deed));
           });
}

/// For what a generous model lets happen anywhere. It matters only on which side of the gates that it moves the player
/// then is, and each of those can be reached from here or from such a gate.
void Referee::addEverywhere(const Stop& move, const Scene& scene, std::vector<Stop>& moves) const {
    const auto isMoved = [&](std::uint32_t gate) {
        return has(puzzle_.needsOf(puzzle_.gates[gate]), move.deed) ||
               (puzzle_.isDoor(gate) && has(puzzle_.wiring.doors[gate].closesAfter, move.deed));
    };
    for (const std::uint32_t place : scene.region) {
        const auto crosses = [&](std::uint32_t way) {
            return std::ranges::any_of(graph_.passages[way].needs, isMoved);
        };
        if (place == scene.now.place || std::ranges::any_of(graph_.places[place].in, crosses))
            moves.push_back({move.deed, place});
    }
}

void Referee::addShots(Fact target, const Scene& scene, std::vector<Stop>& moves) const {
    for (std::uint32_t arm = 0; arm < model_.armCount() && !puzzle_.arms.empty(); ++arm) {
        if (model_.ammoOf(arm, scene.now) < puzzle_.hitsOf(target) && !(stance_.strays && model_.fit == Fit::Generous))
            continue;
        const std::optional<Stop> shot = model_.shotAt(target, arm, scene);
        if (shot && model_.fit == Fit::Generous) addEverywhere(*shot, scene, moves);
        if (!shot || model_.fit == Fit::Generous) continue;
        moves.push_back(*shot);
        // Where it shuts a door, it matters from which side it is fired.
        constexpr std::size_t kMostSides = 24;
        for (std::size_t index = 0; puzzle_.deeds[target].harms && index < std::min(scene.region.size(), kMostSides);
             ++index) {
            Scene side = scene;
            side.region.assign(1, scene.region[index]);
            side.inRegion.assign(scene.inRegion.size(), false);
            side.inRegion[scene.region[index]] = true;
            const std::optional<Stop> other =
                scene.region[index] == shot->place ? std::nullopt : model_.shotAt(target, arm, side);
            if (other) moves.push_back(*other);
        }
    }
}

std::vector<Stop> Referee::movesFrom(const Scene& scene) const {
    std::vector<Stop> moves;
    std::vector<bool> isWasted(scene.keys.size());
    for (const std::uint32_t deed : puzzle_.choices) {
        const Deed& own = puzzle_.deeds[deed];
        if (!isReady(deed, scene) || (traits_.isBarren[deed] && !stance_.strays)) continue;
        if (own.act == Act::Shoot) {
            addShots(deed, scene, moves);
            continue;
        }
        if (own.act == Act::Time && scene.now.done[deed]) {
            addEverywhere({deed}, scene, moves);
            continue;
        }
        for (std::uint32_t post = 0; post < graph_.posts[deed].size(); ++post) {
            if (!isAtHand(deed, graph_.posts[deed][post], scene)) continue;
            const Stop stop{deed, graph_.posts[deed][post].place, post};
            if (own.act == Act::Time && model_.fit == Fit::Safe) {
                addDashes(stop, scene, moves);
                continue;
            }
            // One way to throw a key away is as good as another.
            if (const auto key = puzzle_.keySpentBy(deed); key && traits_.isBarren[deed] && stance_.canGoBack) {
                if (isWasted[*key]) break;
                isWasted[*key] = true;
            }
            moves.push_back(stop);
            // A straying player who has left something undone may be able to get to only one side of a lock.
            const bool sideMatters = stance_.strays && !stance_.isExact && !stance_.canGoBack;
            if (!own.harms && !puzzle_.isFleeting(deed) && !sideMatters) break;
        }
    }
    std::erase_if(moves, [&](const Stop& move) {
        Situation after = scene.now;
        apply(after, move);
        return setsOffMore(after);
    });
    std::set<std::uint32_t> beyond;
    for (const std::uint32_t place : scene.region) {
        for (const std::uint32_t way : graph_.places[place].out) {
            const Passage& passage = graph_.passages[way];
            if (!scene.inRegion[passage.to] && isOpen(passage, scene) && beyond.insert(passage.to).second)
                moves.push_back({Stop::kNoDeed, passage.to});
        }
    }
    return moves;
}

void Referee::apply(Situation& situation, const Stop& stop) const {
    situation.place = stop.place;
    if (stop.deed == Stop::kNoDeed) return;
    for (const Stop& each : stop.dash) apply(situation, each);
    if (!stop.dash.empty()) return;
    if (puzzle_.deeds[stop.deed].act == Act::Shoot && model_.ammoOf(stop.arm, situation) != Model::kUnlimited)
        situation.spent[stop.arm] += puzzle_.hitsOf(stop.deed);
    situation.done[stop.deed] = !puzzle_.isFleeting(stop.deed) || !situation.done[stop.deed];
}

std::optional<Referee::Outcome> Referee::follow(Situation situation, const Plan& plan) const {
    std::int64_t debt = 0;
    for (const Stop& stop : plan) {
        Scene scene = gatesIn(std::move(situation));
        const Act act = stop.deed == Stop::kNoDeed ? Act::Nothing : puzzle_.deeds[stop.deed].act;
        const std::optional<std::uint32_t> own = act == Act::Touch ? puzzle_.deeds[stop.deed].gate : std::nullopt;
        if (!has(graph_.reachedFrom({scene.now.place},
                                    [&](std::uint32_t gate) { return scene.isFree[gate] || gate == own; }),
                 stop.place))
            return std::nullopt;
        if (act != Act::Nothing && !isReady(stop.deed, scene)) return std::nullopt;
        if (act == Act::Time && !afterDash(scene.now, stop)) return std::nullopt;
        if (act == Act::Shoot) {
            if (!puzzle_.carries(stop.arm, scene.now.done) || !model_.stillHits(stop, scene)) return std::nullopt;
            debt = std::max(debt, puzzle_.hitsOf(stop.deed) - model_.ammoOf(stop.arm, scene.now));
        }
        situation = std::move(scene.now);
        apply(situation, stop);
        if (act != Act::Nothing && setsOffMore(situation)) return std::nullopt;
    }
    return Outcome{std::move(situation), debt};
}

std::string Referee::keyOf(const Situation& situation) const {
    std::string key((puzzle_.choices.size() + 7) / 8, 0);
    for (std::size_t index = 0; index < puzzle_.choices.size(); ++index) {
        if (situation.done[puzzle_.choices[index]]) key[index / 8] = static_cast<char>(key[index / 8] | 1 << index % 8);
    }
    key += std::to_string(situation.place);
    for (const std::int64_t shots : situation.spent) {
        if (!stance_.strays) key.append(" ").append(std::to_string(shots));
    }
    for (std::size_t exit = 0; exit < puzzle_.wiring.exits.size(); ++exit) {
        if (situation.done[puzzle_.exitOf(exit)]) key += '!';
    }
    return key;
}

}  // namespace mazewright::analysis
