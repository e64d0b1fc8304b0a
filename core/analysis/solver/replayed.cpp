#include "core/analysis/solver/replayed.h"

#include <set>

#include "core/edit/display_name.h"
#include "core/sim/replay.h"

namespace mazewright::analysis {
namespace {

/// Leaves out the points that lie on a straight line.
void extend(std::vector<Vec3>& line, Vec3 point) {
    constexpr double kOff = 0.01;  // Metres.
    if (!line.empty() && point == line.back()) return;
    if (line.size() >= 2) {
        const Vec3 way = normalized(line.back() - line[line.size() - 2]);
        const Vec3 on = point - line.back();
        if (dot(on, way) > 0 && length(cross(way, on)) < std::min(kOff, length(on) * kOff)) line.pop_back();
    }
    line.push_back(point);
}

WayStep stepOf(const Level& level, Thing thing, EventType act) {
    WayStep step;
    withKind(thing.part, [&]<class Kind>() {
        const Kind& entity = (*level.list<Kind>())[thing.index];
        step = {act, subjectOf(entity), displayName(level, entity, thing.index),
                onGround(level.maze, entity.at, 0, entity.storey)};
    });
    return step;
}

class Chronicler {
public:
    Chronicler(const Puzzle& puzzle, const Plan* plan, Replayed& replayed)
        : puzzle_(puzzle), level_(puzzle.level), replayed_(replayed) {
        for (std::uint32_t deed = 0; puzzle.isFact(deed) && plan == nullptr; ++deed) {
            if (puzzle.deeds[deed].matters) wanted_.insert(puzzle.deeds[deed].thing);
        }
        if (plan != nullptr) want(*plan);
    }

    void watch(const State& state, const Input& input, const std::vector<Event>& events) {
        std::vector<std::vector<Vec3>>& legs = replayed_.walkthrough.legs;
        if (legs.empty() || state.body.teleported) legs.emplace_back();
        const std::vector<PathPoint>& path = state.body.path;
        double tickMetres = 0;
        for (std::size_t end = 0; end < path.size(); ++end) {
            extend(legs.back(), path[end].feet);
            if (end > 0) tickMetres += distance(onFloor(path[end - 1].feet), onFloor(path[end].feet));
        }
        replayed_.metres += tickMetres;
        if (state.health)
            replayed_.leastHealth = std::min(*state.health, replayed_.leastHealth.value_or(*state.health));
        const bool hasHealed = state.health > std::exchange(health_, state.health);
        const auto passed = std::ranges::find(events, EventType::Checkpoint, &Event::type);
        for (const Event& event : events) {
            if (event.type == EventType::Checkpoint) noteCheckpoint(state, event.thing);
            if (event.type == EventType::Triggered && passed != events.end() && passed->thing == event.thing) continue;
            // A fight and the supplies for it are steps, though no plan has them.
            if ((event.type == EventType::PickedUp && event.thing.part == partOf<Pickup>() && hasHealed) ||
                (event.type == EventType::TargetDown && (*level_.targets)[event.thing.index].isEnemy()))
                wanted_.insert(event.thing);
            if (event.type == EventType::Fired) noteShot(state, input.shot.value_or(state.aim), event.shot);
            if (event.type == EventType::TargetDown && event.shot >= steepShot_ && !replayed_.steepTarget)
                replayed_.steepTarget = event.thing.index;
            if (const std::optional<Thing> thing = thingOf(state, event)) {
                replayed_.walkthrough.steps.push_back(stepOf(level_, *thing, event.type));
                used_.insert(*thing);
            }
        }
    }

    void listSkipped() {
        for (const Deed& deed : puzzle_.deeds) {
            const bool isOffered = deed.act == Act::Unlock     ? (*level_.doors)[deed.thing.index].isLocked()
                                   : deed.act == Act::Teleport ? deed.matters
                                                               : deed.act != Act::Nothing && deed.act != Act::Leave &&
                                                                     deed.act != Act::Appear && deed.act != Act::Pass;
            if (isOffered && !used_.contains(deed.thing))
                replayed_.walkthrough.skipped.push_back(stepOf(level_, deed.thing, EventType::Won));
        }
    }

private:
    void want(const Plan& plan) {
        for (const Stop& stop : plan) {
            if (stop.deed != Stop::kNoDeed && puzzle_.isFact(stop.deed)) wanted_.insert(puzzle_.deeds[stop.deed].thing);
            want(stop.dash);
        }
    }

    void noteCheckpoint(const State& state, Thing trigger) {
        const std::int64_t count = std::ssize(puzzle_.wiring.checkpoints);
        WayStep step = stepOf(level_, trigger, state.race.passed % count == 0 ? EventType::Lap : EventType::Checkpoint);
        if (level_.settings.race.laps > 1) step.lap = static_cast<int>((state.race.passed - 1) / count) + 1;
        replayed_.walkthrough.steps.push_back(std::move(step));
        used_.insert(trigger);
    }

    void noteShot(const State& state, Aim aim, std::int64_t shot) {
        if (std::abs(aim.pitch) > replayed_.steepest) {
            replayed_.steepest = std::abs(aim.pitch);
            replayed_.steepTarget.reset();
            steepShot_ = shot;
        }
        const std::optional<int> left = ammoLeft(level_, state, state.weapon);
        if (!left || (replayed_.spareAmmo && *replayed_.spareAmmo <= *left)) return;
        replayed_.spareAmmo = left;
        replayed_.tightWeapon = state.weapon;
    }

    /// Nothing unless the event is a step.
    std::optional<Thing> thingOf(const State& state, const Event& event) const {
        switch (event.type) {
            case EventType::DoorUnlocked:
            case EventType::Teleported: return event.thing;
            case EventType::Switched:
                if ((*level_.switches)[event.thing.index].isTimed() && state.offAt[event.thing.index] == 0) break;
                [[fallthrough]];
            case EventType::PickedUp:
            case EventType::Triggered:
            case EventType::TargetDown:
                return wanted_.contains(event.thing) ? std::optional(event.thing) : std::nullopt;
            case EventType::Won:
                for (std::size_t exit = 0; exit < level_.exits->size(); ++exit) {
                    if (isInDisc(level_.maze, (*level_.exits)[exit], state.body.feet))
                        return Thing{partOf<Exit>(), exit};
                }
                break;
            default: break;
        }
        return std::nullopt;
    }

    const Puzzle& puzzle_;
    const Level& level_;
    Replayed& replayed_;
    std::set<Thing> wanted_;
    std::set<Thing> used_;
    std::int64_t steepShot_ = 0;
    std::optional<double> health_ = level_.player.health;  ///< After the last tick.
};

}  // namespace

std::optional<Replayed> replayWin(const Puzzle& puzzle, Run run, const Plan* plan, const Budget& budget) {
    const Level& level = puzzle.level;
    if (!checkRun(level, run)) return std::nullopt;
    Replayed replayed{std::move(run)};
    Chronicler chronicler(puzzle, plan, replayed);
    const CollisionWorld world(level, &budget);
    const State end =
        playRun(world, replayed.run, [&](const State& state, const Input& input, const std::vector<Event>& events) {
            if (state.tick % 256 == 0) budget.check();
            chronicler.watch(state, input, events);
        });
    if (!end.wonAt) return std::nullopt;
    replayed.wonAt = *end.wonAt;
    for (const TargetState& target : end.targets) replayed.down.push_back(target.down);
    chronicler.listSkipped();
    if (!replayed.spareAmmo && puzzle.canRunOut)
        replayed.spareAmmo = ammoLeft(level, startState(world), level.player.weapon);
    return replayed;
}

}  // namespace mazewright::analysis
