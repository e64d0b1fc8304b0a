#include "core/analysis/traps/no_return.h"

#include <fmt/format.h>

#include "core/analysis/orders/orders.h"
#include "core/analysis/problems/problems.h"
#include "core/rules/rules.h"
#include "core/sim/replay.h"

namespace mazewright {
namespace analysis {
namespace {

/// Ticks through which play is at rest in one situation.
struct Lull {
    Situation situation;
    std::int64_t first = 0;
    std::int64_t last = 0;
    Vec3 firstFeet;
    Vec3 lastFeet;
};

/// How likely an event is to be what lost the level; 0 if it cannot be.
int blameOf(const Event& event, const Puzzle& puzzle) {
    const auto [part, index] = event.thing;
    switch (event.type) {
        case EventType::DoorUnlocked: return puzzle.keySpentBy(puzzle.lockOf(index)) ? 5 : 0;
        case EventType::Teleported: return 5;
        case EventType::Switched: return 4;
        case EventType::PickedUp:
        case EventType::Triggered:
        case EventType::TargetDown:
            return puzzle.deeds[puzzle.wiring.firstFacts.at(kindIndex(part)) + index].harms ? 4 : 0;
        case EventType::DoorClosing: return 3;
        case EventType::Lost: return 2;
        case EventType::Fired: return puzzle.canRunOut ? 1 : 0;
        default: return 0;
    }
}

}  // namespace

std::optional<NoReturn> findNoReturn(Orders& orders, const Run& run) {
    GenerousModel& model = orders.generous();
    const Puzzle& puzzle = orders.puzzle;
    if (!model.start) return std::nullopt;
    const Vec3 home = startState(orders.world()).body.feet;
    std::vector<Lull> lulls{{*model.start, 0, 0, home, home}};
    std::vector<std::pair<std::int64_t, Event>> suspects;
    const State end = playRun(orders.world(), {{}, {}, run.steps},
                              [&](const State& state, const Input& /*input*/, const std::vector<Event>& events) {
                                  for (const Event& event : events) {
                                      if (blameOf(event, puzzle) > 0) suspects.emplace_back(state.tick, event);
                                  }
                                  std::optional<Situation> now = state.lostAt ? std::nullopt : model.situationOf(state);
                                  if (!now) return;
                                  if (*now != lulls.back().situation)
                                      lulls.push_back({std::move(*now), state.tick, 0, state.body.feet, {}});
                                  lulls.back().last = state.tick;
                                  lulls.back().lastFeet = state.body.feet;
                              });
    const auto mayWin = [&](const Lull& lull) { return !orders.isSurelyLost(lull.situation); };
    if (end.wonAt || (!end.lostAt && mayWin(lulls.back())) || !mayWin(lulls.front())) return std::nullopt;

    // By halves, which ends between a lull that may be won and one that is lost.
    std::size_t good = 0;
    std::size_t bad = lulls.size();
    while (good + 1 < bad) {
        const std::size_t middle = (good + bad) / 2;
        (mayWin(lulls[middle]) ? good : bad) = middle;
    }
    const bool fellOut = bad == lulls.size();
    NoReturn moment{lulls[good].last, lulls[good].last + 1, std::nullopt, lulls[good].lastFeet,
                    fellOut ? end.body.feet : lulls[bad].firstFeet};
    if (fellOut && end.lostAt && end.lostBy != Loss::Fall)
        return NoReturn{*end.lostAt - 1, *end.lostAt,   Event{EventType::Lost, end.body.feet},
                        end.body.feet,   end.body.feet, end.lostBy};
    int blame = 0;
    for (const auto& [tick, event] : suspects) {
        if (tick <= moment.before || (!fellOut && tick > lulls[bad].first) || blameOf(event, puzzle) <= blame) continue;
        blame = blameOf(event, puzzle);
        moment.cause = event;
        if (event.type != EventType::Lost) moment.tick = tick;
    }
    // When a timer runs out it is long too late to go back.
    if (moment.cause && moment.cause->type == EventType::Switched) {
        const Fact button = puzzle.wiring.factOf<Switch>(moment.cause->thing.index);
        while (good > 0 && puzzle.deeds[button].act == Act::Time && lulls[good].situation.done[button])
            moment.before = lulls[--good].last;
    }
    return moment;
}

}  // namespace analysis

std::optional<NoReturn> findNoReturn(const Level& level, const Run& run, const Budget& budget) try {
    if (!hasGoal(level)) return std::nullopt;
    Level played = level;
    if (const std::optional<Start>& start = run.start) {
        Player& player = played.player;
        std::tie(player.at, player.facing, player.storey, player.elevation) =
            std::tie(start->at, start->facing, start->storey, start->elevation);
    }
    const CollisionWorld world(played, &budget);
    analysis::Orders orders(world, analysis::WallTops::Left, budget);
    return analysis::findNoReturn(orders, run);
} catch (const OutOfTime&) {
    return std::nullopt;
} catch (const analysis::OutOfRoom&) {
    return std::nullopt;
}

std::string actOf(const NoReturn& moment, const std::function<std::string(Thing)>& nameOf) {
    if (!moment.cause)
        return fmt::format("{} at {}", moment.to.y < moment.from.y ? "the drop" : "going on",
                           analysis::placeText(onFloor(moment.from)));
    const Thing thing = moment.cause->thing;
    switch (moment.cause->type) {
        case EventType::DoorUnlocked: return "spending a key on " + nameOf(thing);

        case EventType::Switched: return "going on after working " + nameOf(thing);
        case EventType::Teleported:
        case EventType::PickedUp: return "taking " + nameOf(thing);
        case EventType::Triggered: return "setting off " + nameOf(thing);
        case EventType::TargetDown: return "shooting down " + nameOf(thing);
        case EventType::DoorClosing: return "letting " + nameOf(thing) + " shut";
        case EventType::Lost:
            if (moment.loss == Loss::Time) return "running out of time";
            return (moment.loss == Loss::Fall ? "the fall at " : "running out of health at ") +
                   analysis::placeText(onFloor(moment.from));
        default: return "a shot that could not be spared";
    }
}

}  // namespace mazewright
