#include "core/analysis/solver/solver.h"

#include "core/analysis/floor/deck_search.h"
#include "core/sim/flight.h"

namespace mazewright::analysis {
namespace {

constexpr double kPassingRange = 25;  // Metres within which it shoots at what comes into view.

constexpr int kMostApproaches = 4;  // To one stand, without a hit.

class Solver {
public:
    Solver(const Survey& survey, std::vector<ShootingTask>& tasks, const Way* wayOut)
        : survey_(survey), level_(survey.level), pilot_(survey), reach_(survey), wayOut_(wayOut) {
        for (ShootingTask& task : tasks) pending_.emplace_back(0, &task);
        Facts down(level_.targets->size());
        for (const ShootingTask& task : tasks) down[task.target] = true;
        lastDoors_ = doorsAfter(level_, down);
        if (survey.leaps && survey.startSpot) zone_ = survey.zones.of(survey.startSpot->node);
    }

    Attempt play() {
        pilot_.letSettle();
        while (!state().isOver() && !reach_.winsWith(state().facts) && runNearestTask()) {
            std::erase_if(pending_, [&](const auto& each) {
                return each.second->hits <= 0 || state().targets[each.second->target].down;
            });
            lookAround();
        }
        if (state().targetsLeft == 0) leave();
        return attemptOf(pilot_);
    }

private:
    const State& state() const { return pilot_.state(); }
    const Target& targetOf(const ShootingTask& task) const { return (*level_.targets)[task.target]; }
    /// After a drop, the floor that it came from may be out of reach.
    void lookAround() {
        const std::optional<Spot> here =
            survey_.leaps ? survey_.locate(state().body.feet, state().doors) : std::nullopt;
        const std::optional<std::uint32_t> zone = here ? std::optional(survey_.zones.of(here->node)) : zone_;
        const bool isCutOff = zone && zone_ && !leadsTo(survey_, state().doors, *zone, *zone_);
        if (isCutOff || reach_.doors() != state().doors) reach_ = Reach(survey_, state().doors, zone);
        zone_ = zone;
    }

    /// Whether, from a piece, the player still gets to the exit and, if asked, to the stands of the other tasks.
    bool keepsWayOpen(Node node, const ShootingTask& task, bool toOthers) const {
        if (!zone_) return true;  // The body fits no piece, so neither does its stand.
        const std::uint32_t zone = survey_.zones.of(node);
        if (leadsTo(survey_, lastDoors_, zone, *zone_)) return true;
        const Reach after(survey_, lastDoors_, zone);
        const auto isLeft = [&](const auto& each) {
            return each.second == &task || after.holds(each.second->firing.from.node);
        };
        return (!toOthers || std::ranges::all_of(pending_, isLeft)) &&
               (level_.exits->empty() || !after.exitSpots().empty());
    }

    double distanceTo(const ShootingTask& task) const {
        return distance(onFloor(centreOnPatrol(level_.maze, targetOf(task), secondsOf(level_, state()))),
                        state().body.at());
    }

    std::optional<Way> routeTo(const std::vector<Spot>& goals) const {
        if (goals.empty()) return std::nullopt;
        const std::optional<Spot> here = survey_.locate(state().body.feet, state().doors);
        if (!survey_.moves || !here) return Way{0, {state().body.at()}};
        return findWay(survey_, state().doors, *here, goals);
    }

    bool fire(ShootingTask& task, Buttons held, const Pilot::Gunner& gunner) {
        const int before = state().targets[task.target].hitsTaken;
        if (!pilot_.fire(task.firing.arm, held, gunner)) return false;
        task.hits -= state().targets[task.target].hitsTaken - before;
        return true;
    }

    /// A shot on the low arc, at a target that is in plain view.
    bool fireInPassing(ShootingTask& task, Buttons held) {
        if (distanceTo(task) > kPassingRange || !pilot_.hasCooled(task.firing.arm)) return false;
        const Vec3 centre = centreOnPatrol(level_.maze, targetOf(task), secondsOf(level_, state()));
        if (survey_.world.castRay(eyeOf(survey_.world, state()), centre, state().doors)) return false;
        return fire(task, held, [&](State& probe) {
            return aimAt(survey_.world, probe, task.firing.arm.weapon, task.target, Arcs::Low);
        });
    }

    bool fireFromStand(ShootingTask& task) {
        const int before = state().targets[task.target].hitsTaken;
        const bool fired = pilot_.fireFromStand(task.firing, task.target);
        task.hits -= state().targets[task.target].hitsTaken - before;
        return fired;
    }

    bool runTask(ShootingTask& task, Way route) {
        const bool patrols = roundSeconds(targetOf(task)) > 0;
        const std::int64_t glance = std::max(level_.settings.physics.tickRate / 8, 1);  // Ticks.
        Destination stand{task.firing.from, 2 * level_.player.radius, patrols};
        for (int approach = 0; approach < kMostApproaches; ++approach) {
            bool fired = false;
            const auto interrupter = [&](const Input& next) {
                return fired = state().tick % glance == 0 && fireInPassing(task, next.held);
            };
            if (survey_.moves && survey_.startSpot && !pilot_.travel(route, stand, interrupter)) return false;
            if (fired || state().wonAt || fireFromStand(task)) return true;
            stand = {stand.spot, stand.within / 3, true};
            route = routeTo({stand.spot}).value_or(Way{0, {stand.spot.at}});
        }
        return false;
    }

    /// Of very many tasks, mostly just those that were near a few shots ago are measured again.
    void putNearestFirst() {
        constexpr std::ptrdiff_t kMostNear = 256;
        constexpr int kShotsInAnArea = 32;
        const auto nearEnd = pending_.begin() + std::min(std::ssize(pending_), kMostNear);
        const auto measured = rankings_++ % kShotsInAnArea == 0 ? pending_.end() : nearEnd;
        for (auto each = pending_.begin(); each != measured; ++each) each->first = distanceTo(*each->second);
        std::partial_sort(pending_.begin(), nearEnd, measured);
    }

    /// Whether a shot was fired.
    bool runNearestTask() {
        constexpr std::size_t kMostGlances = 8;
        constexpr std::size_t kMostStands = 24;
        survey_.budget.check();
        putNearestFirst();
        for (std::size_t index = 0; index < std::min(pending_.size(), kMostGlances); ++index) {
            if (fireInPassing(*pending_[index].second, brakesFor(level_, state().body))) return true;
        }
        std::vector<ShootingTask*> ready;
        std::vector<Spot> stands;
        for (const auto& [metres, task] : pending_) {
            if (ready.size() == kMostStands) break;
            if (!stillWorks(task->firing, reach_, task->target) || !keepsWayOpen(task->firing.from.node, *task, true))
                continue;
            ready.push_back(task);
            stands.push_back(task->firing.from);
        }
        const std::optional<Way> found = routeTo(stands);
        return found ? runTask(*ready[found->goal], *found) : replan();
    }

    /// A shot that was found with other doors open may not work with these, and its stand may lie beyond a drop.
    bool replan() { return replan(true) || (zone_ && replan(false)); }

    bool replan(bool keepsStands) {
        for (const Effort effort : kEfforts) {
            for (const auto& entry : pending_) {
                ShootingTask& task = *entry.second;
                std::map<std::uint32_t, bool> allowed;  // By zone.
                const auto isAllowed = [&](Node node) {
                    const auto [known, isNew] = allowed.try_emplace(survey_.zones.of(node));
                    if (isNew) known->second = keepsWayOpen(node, task, keepsStands);
                    return known->second;
                };
                const auto firing = findFiring(reach_, task.target, task.firing.arm, effort, isAllowed);
                const auto found = firing ? routeTo({firing->from}) : std::nullopt;
                if (!firing || !found) continue;
                task.firing = *firing;
                return runTask(task, *found);
            }
        }
        return false;
    }

    void leave() {
        const std::vector<Spot> spots = reach_.exitSpots();
        const std::optional<Way> found = wayOut_ != nullptr && state().tick == 0 ? *wayOut_ : routeTo(spots);
        if (found && survey_.moves && !state().wonAt) {
            double room = kSkin;
            for (const Exit& exit : *level_.exits)
                room = std::max(room, exit.radius - distance(exit.at, spots[found->goal].at));
            pilot_.travel(*found, {spots[found->goal], room}, {});
        }
        pilot_.idle();  // A start in an exit wins in the first tick.
    }

    const Survey& survey_;
    const Level& level_;
    Pilot pilot_;
    Reach reach_;
    std::optional<std::uint32_t> zone_;  ///< Where the player is, in a level with leaps.
    std::vector<double> lastDoors_;      ///< As the tasks will leave them.
    const Way* wayOut_;
    std::vector<std::pair<double, ShootingTask*>> pending_;  ///< With the metres to their targets.
    int rankings_ = 0;
};

}  // namespace

Attempt attemptOf(const Pilot& pilot) {
    const State& end = pilot.state();
    return {pilot.run(), end.wonAt.has_value(), end.body.feet, end.lostAt ? std::optional(end.lostBy) : std::nullopt};
}

Attempt playStanding(const Survey& survey, const std::vector<bool>& wanted, const Tactics& tactics) {
    constexpr double kLeastPatience = 30;  // Seconds.
    constexpr double kMostPatience = 300;
    const Level& level = survey.level;
    const std::vector<Armament> arms = armsOf(level);
    Pilot pilot(survey, tactics);
    double patience = kLeastPatience;
    for (std::size_t target = 0; target < wanted.size() && !arms.empty(); ++target) {
        if (!wanted[target]) continue;
        pilot.guard()->want(target, arms.front().name);
        const Target& mark = (*level.targets)[target];
        patience = std::max(
            {patience, 1.1 * roundSeconds(mark), mark.chase > 0 ? distance(mark.at, level.player.at) / mark.chase : 0});
    }
    const State& state = pilot.state();
    const std::int64_t ticks = ticksFor(std::min(patience, kMostPatience), level.settings.physics);
    for (std::int64_t lastFired = 0; !state.isOver() && state.tick - lastFired <= ticks;) {
        pilot.idle();
        for (const auto& [weapon, tick] : state.triggeredAt) lastFired = std::max(lastFired, tick);
    }
    return attemptOf(pilot);
}

Attempt playTasks(const Survey& survey, std::vector<ShootingTask> tasks, const Way* wayOut) {
    return Solver(survey, tasks, wayOut).play();
}

}  // namespace mazewright::analysis
