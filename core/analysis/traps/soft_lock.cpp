#include "core/analysis/traps/soft_lock.h"

#include <set>

#include "core/analysis/floor/relief.h"
#include "core/analysis/problems/problems.h"
#include "core/analysis/traps/strayer.h"
#include "core/rules/harm.h"
#include "core/sim/replay.h"

namespace mazewright::analysis {
namespace {

/// Whether the mover can undo any move over level floor.
bool canTurnBack(const Level& level) {
    const Movers& movers = level.settings.movers;
    switch (level.player.mover) {
        case Mover::Walk: return true;
        case Mover::Car:
            return std::min(movers.car.accel, movers.car.brake) > movers.car.friction && movers.car.maxReverse > 0;
        case Mover::Racer: return movers.racer.turnRate > 0;
        case Mover::Drift: return movers.drift.turnRate > 0;
    }
    return false;
}

/// Of those that matter.
bool hasChaser(const Puzzle& puzzle, const std::function<bool(const Target&)>& suchThat = {}) {
    for (Fact index = 0; index < puzzle.level.targets->size(); ++index) {
        const Target& target = (*puzzle.level.targets)[index];
        if (puzzle.deeds[index].matters && target.chase > 0 && (!suchThat || suchThat(target))) return true;
    }
    return false;
}

/// Whether the player can follow each chaser from its post to wherever it is led, and hit it from where it stands.
bool canFollowChasers(const Puzzle& puzzle, const CollisionWorld& world) {
    if (!hasChaser(puzzle)) return true;
    const Level& level = puzzle.level;
    const Player& player = level.player;
    const auto maySlipAway = [&](const Target& target) {
        const std::vector<Vec2> track = trackOf(target);
        for (std::size_t end = 1; end < track.size(); ++end) {
            if (world.sweepFeet(atHeight(track[end - 1], 0), track[end], shapeOf(player))) return true;
        }
        return target.radius < player.radius || target.elevation + target.radius < player.height ||
               std::abs(target.elevation - player.eyeHeight) > target.radius;
    };
    for (std::uint32_t door = 0; door < level.doors->size(); ++door) {
        if (puzzle.canShut(door)) return false;
    }
    return player.mover == Mover::Walk && !hasRelief(level) && level.teleporters->empty() &&
           !hasChaser(puzzle, maySlipAway);
}

/// Whether a plan from after a move that cannot be taken back is more than a hope. It may be too much for a vehicle,
/// cross floor that nobody survives, count on a chaser at its post, or leave no room to go out of a checkpoint and in
/// again.
bool isSureAfterRisks(const Puzzle& puzzle) {
    const Level& level = puzzle.level;
    for (std::size_t count = 1; count < std::min(puzzle.passCount, puzzle.wiring.checkpoints.size() + 1); ++count) {
        const Trigger& last = (*level.triggers)[puzzle.deeds[puzzle.passOf(count - 1)].thing.index];
        const Trigger& next = (*level.triggers)[puzzle.deeds[puzzle.passOf(count)].thing.index];
        if (distance(last.at, next.at) <= last.radius + next.radius) return false;
    }
    return level.player.mover == Mover::Walk && !hasChaser(puzzle) &&
           !(level.player.health && hasHarmfulFloor(level.maze));
}

/// Charges the hits on all targets that are down to the first so many weapons.
Situation charged(const Puzzle& puzzle, Situation situation, std::size_t arms) {
    std::int64_t hits = 0;
    for (Fact target = 0; target < puzzle.level.targets->size() && puzzle.canRunOut; ++target)
        hits += situation.done[target] ? puzzle.hitsOf(target) : 0;
    for (std::size_t arm = 0; arm < situation.spent.size(); ++arm) situation.spent[arm] = arm < arms ? hits : 0;
    return situation;
}

/// Lays the places of the two models over each other.
struct Overlap {
    Overlap(SafeModel& safe, GenerousModel& generous)
        : within(generous.graph.places.size()), around(safe.graph.places.size()), isLoose(within.size()) {
        const Survey& survey = safe.survey();
        const std::vector<double> open(safe.puzzle.gates.size(), 1);
        for (std::uint32_t zone = 0; zone < survey.zones.all().size(); ++zone) {
            safe.budget.spend(8);
            const std::uint32_t place = safe.graph.placeOfPatch[zone];
            const Place& own = safe.graph.places[place];
            // A walker leaps off a cranny from a standstill, but a vehicle has no room for a run-up there.
            if (survey.level.player.mover == Mover::Walk && own.in.empty() && isCranny(survey, {zone}) && safe.start &&
                place != safe.start->place)
                continue;
            const std::optional<std::uint32_t> there =
                generous.placeAt(survey.feetAt(survey.zones.all()[zone].roomiest, open));
            if (!there) continue;
            if (!around[place]) around[place] = there;
            if (!has(within[*there], place)) within[*there].push_back(place);
        }
        for (std::uint32_t place = 0; place < within.size(); ++place) {
            // The safe model's gates are a little wider, which adds fringes.
            const auto isFringe = [&](std::uint32_t each) {
                const Place& own = safe.graph.places[each];
                return own.gates != generous.graph.places[place].gates &&
                       std::ranges::any_of(own.out,
                                           [&](std::uint32_t way) { return !safe.graph.passages[way].isOneWay; });
            };
            isLoose[place] = std::ranges::count_if(within[place], std::not_fn(isFringe)) > 1;
        }
    }

    std::vector<Numbers> within;                       ///< By generous place, the safe ones in it.
    std::vector<std::optional<std::uint32_t>> around;  ///< By safe place.
    std::vector<bool> isLoose;
};

class TrapFinder {
public:
    explicit TrapFinder(Orders& orders)
        : orders_(orders),
          puzzle_(orders.puzzle),
          safe_(orders.safe()),
          generous_(orders.generous()),
          overlap_(safe_, generous_) {}

    /// A generous stray, and a safe win from wherever that leads.
    bool provesNone(bool isExact) {
        const Strayer::Judge judge{[this](const Situation& each) { return isWon(each); },
                                   [this](const Situation& each) { return isLost(each); },
                                   [](const Plan& /*plan*/, const Referee& /*referee*/) { return true; },
                                   overlap_.isLoose};
        Strayer strayer(generous_, orders_.traitsOf(Fit::Generous), isExact, judge);
        if (!strayer.findsNothing() || (strayer.tookRisks() && !isSureAfterRisks(puzzle_)) || safe_.countsOnRunUps())
            return false;
        // On the lowest rung a chaser is shot only once the player can walk to its post, and so to wherever it has
        // gone.
        return !hasChaser(puzzle_) || (safe_.start && orders_.isSurelyWon(*safe_.start, 0));
    }

    /// A safe stray, to where not even the generous model wins.
    std::optional<Trap> findTrap(bool isExact) {
        constexpr int kMostTries = 12;
        int tries = 0;
        std::optional<Trap> trap;
        const auto isSafeLost = [this](Situation each) {
            const std::optional<std::uint32_t> place = overlap_.around[each.place];
            each.place = place.value_or(0);
            return place && isLost(each);
        };
        const Strayer::Judge judge{std::not_fn(isSafeLost), isSafeLost, [&](Plan plan, const Referee& referee) {
                                       const Situation root = safe_.start.value_or(Situation{});
                                       shorten(plan, referee, root, isSafeLost,
                                               [&](const Stop& stop) { return safe_.standOf(stop).at; });
                                       trap = trapOf(stray(plan, referee, root), referee);
                                       return trap || ++tries == kMostTries;
                                   }};
        orders_.climbTo(1);
        Strayer(safe_, orders_.traitsOf(Fit::Safe), isExact, judge).findsNothing();
        return trap;
    }

private:
    /// A run that ends alive, if any tactics give one.
    Attempt stray(const Plan& plan, const Referee& referee, const Situation& root) {
        constexpr std::size_t kMostTactics = 3;
        if (!hasDanger(puzzle_.level)) return Performer(safe_, referee, root, std::nullopt).play(plan);
        // Many runs may be tried, and to dodge is slow.
        std::vector<Tactics> all = tacticsFor(puzzle_.level);
        std::stable_partition(all.begin(), all.end(), std::not_fn(&Tactics::dodges));
        Attempt attempt;
        for (std::size_t index = 0; index < std::min(all.size(), kMostTactics) && (index == 0 || attempt.loss); ++index)
            attempt = Performer(safe_, referee, root, all[index]).play(plan);
        return attempt;
    }

    bool isLost(const Situation& situation) { return orders_.isSurelyLost(charged(puzzle_, situation, 1)); }

    /// From every safe place that lies in a generous one. A ledge that holds none is judged by where it leads.
    bool isWon(const Situation& situation) {
        Situation there = charged(puzzle_, situation, situation.spent.size());
        Numbers places{situation.place};
        std::optional<Scene> scene;
        std::set<std::uint32_t> stands;
        for (std::size_t done = 0; done < places.size(); ++done) {
            const Numbers& within = overlap_.within[places[done]];
            stands.insert(within.begin(), within.end());
            if (!within.empty()) continue;
            const Referee referee(generous_, orders_.traitsOf(Fit::Generous), {});
            if (!scene) scene = referee.gatesIn(situation);
            // To fall out of the level is to lose it, not to be stuck in it.
            bool leadsOn = !generous_.hasFloor[places[done]] && generous_.graph.places[places[done]].out.empty();
            for (const std::uint32_t way : generous_.graph.places[places[done]].out) {
                const Passage& passage = generous_.graph.passages[way];
                if (!referee.isOpen(passage, *scene)) continue;
                leadsOn = true;
                if (!has(places, passage.to)) places.push_back(passage.to);
            }
            if (!leadsOn && !isWonThroughDiscs(places[done], *scene)) return false;
        }
        const bool isOnFloor =
            std::ranges::any_of(places, [&](std::uint32_t place) { return generous_.hasFloor[place]; });
        return (!stands.empty() || !isOnFloor) && std::ranges::all_of(stands, [&](std::uint32_t place) {
                   there.place = place;
                   for (std::size_t rung = 0; rung < orders_.rungCount(); ++rung) {
                       if (orders_.isSurelyWon(there, rung)) return true;
                       if (rung == 0 && orders_.rungCount() > 1 && isLost(situation)) break;
                   }
                   return false;
               });
    }

    /// From a ledge or a fall whose only ways on set off something that may shut a door.
    bool isWonThroughDiscs(std::uint32_t place, const Scene& scene) {
        bool leadsOn = false;
        for (const std::uint32_t way : generous_.graph.places[place].out) {
            const Passage& passage = generous_.graph.passages[way];
            const auto canBeCrossed = [&](std::uint32_t gate) {
                return scene.isFree[gate] || puzzle_.deeds[puzzle_.gates[gate]].act == Act::Touch;
            };
            if (!std::ranges::all_of(passage.needs, canBeCrossed)) continue;
            Situation after = scene.now;
            after.place = passage.to;
            for (const std::uint32_t gate : passage.needs) {
                if (!scene.isFree[gate]) after.done[puzzle_.gates[gate]] = true;
            }
            if (!isWon(after)) return false;
            leadsOn = true;
        }
        return leadsOn;
    }

    /// It rests on nothing but the run, and on the generous model's word for where that ends.
    std::optional<Trap> trapOf(Attempt attempt, const Referee& referee) {
        if (attempt.loss) return std::nullopt;
        const std::optional<NoReturn> moment = findNoReturn(orders_, attempt.run);
        const EventType cause = moment && moment->cause ? moment->cause->type : EventType::Landed;
        if (!moment || cause == EventType::Fired || cause == EventType::Lost) return std::nullopt;
        const State end = playRun(orders_.world(), attempt.run);
        Situation last = puzzle_.situationOf(end);
        last.place = safe_.placeAt(end.body.feet).value_or(0);
        return Trap{std::move(attempt.run), *moment, end.body.feet, cellsAround(referee.gatesIn(last))};
    }

    std::vector<Cell> cellsAround(const Scene& scene) const {
        const FloorMesh& mesh = safe_.survey().mesh;
        std::vector<bool> isIn(safe_.graph.places.size());
        const auto isFree = [&](std::uint32_t gate) {
            return scene.isFree[gate] || puzzle_.deeds[puzzle_.gates[gate]].act == Act::Touch;
        };
        for (const std::uint32_t place : safe_.graph.reachedFrom({scene.now.place}, isFree)) isIn[place] = true;
        std::set<Cell> cells;
        mesh.forEachPiece(puzzle_.level.maze.area(), [&](Node node) {
            const auto isDoor = [&](std::uint32_t gate) { return puzzle_.isDoor(gate); };
            if (isIn[safe_.placeOf(node)] && std::ranges::none_of(mesh.pieceOf(node).doors, isDoor))
                cells.insert(puzzle_.level.maze.cellAt(mesh.middleOf(node).at, mesh.storeyOf(node)));
        });
        return {cells.begin(), cells.end()};
    }

    Orders& orders_;
    const Puzzle& puzzle_;
    SafeModel& safe_;
    GenerousModel& generous_;
    Overlap overlap_;
};

}  // namespace

void findSoftLock(Analysis& result, Orders& orders) {
    const Level& level = orders.puzzle.level;
    if (!hasRules(level) && !hasChaser(orders.puzzle) &&
        (!canMove(level) || (!hasRelief(level) && canTurnBack(level)))) {
        result.softLock = SoftLock::None;
        return;
    }
    if (!orders.generous().start || !orders.safe().start) return;
    TrapFinder finder(orders);
    const auto attempt = [](auto search) {
        try {
            return search();
        } catch (const OutOfRoom&) {
            return decltype(search()){};
        }
    };
    for (const bool isExact : {false, true}) {
        if (canTurnBack(level) && canFollowChasers(orders.puzzle, orders.world()) &&
            attempt([&] { return finder.provesNone(isExact); })) {
            result.softLock = SoftLock::None;
            return;
        }
        result.trap = attempt([&] { return finder.findTrap(isExact); });
        if (!result.trap) continue;
        result.softLock = SoftLock::Found;
        result.problems.push_back(trapProblem(level, *result.trap));
        return;
    }
}

}  // namespace mazewright::analysis
