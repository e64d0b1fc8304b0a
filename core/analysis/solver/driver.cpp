#include "core/analysis/solver/driver.h"

#include <functional>
#include <unordered_set>
#include <utility>

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/route_search.h"
#include "core/analysis/solver/handling.h"
#include "core/base/random.h"
#include "core/rules/harm.h"
#include "core/sim/movers.h"

namespace mazewright::analysis {
namespace {

// A state is ranked in metres: those left to go, and more for what will cost time.
constexpr double kCrashMetres = 1.5;
constexpr double kMetresForSecond = 0.3;
// A beam can afford to be bolder: where its fastest rivals crash, slower ones go on.
constexpr double kBeamCaution = 0.3;
constexpr double kSecondsOfSpeed = 0.5;  // For which a rival's lead in speed is taken to last.
// Harm that is done counts less than what the guide sees ahead, or all the safe floor would be searched before any
// crossing.
constexpr double kTollShare = 0.25;
constexpr std::size_t kMostStalled = 12'000;  // Expansions that come no nearer.
constexpr std::size_t kStuck = 300;           // After so many, nearly every manoeuvre comes up, and none is put off.
constexpr int kMostRepeats = 16;              // Of a manoeuvre, until it makes a difference.
constexpr std::size_t kStepsInLead = 4;       // Of a budget.

/// The way to the destination from where some feet are.
using Guide = std::function<std::optional<WayBack>(Vec3)>;

/// The part of a drive that ends at one destination.
struct Stage {
    const Destination& destination;
    Guide guide;
    double rest = 0;  ///< Metres of the stages after it.
};

struct Waypoint {
    Body body;
    std::size_t previous = 0;
    Manoeuvre manoeuvre = {};  ///< That led here.
    std::int64_t ticks = 0;    ///< Of it, repeated as needed.
    double penalty = 0;
    double heading = 0;  ///< Of the shortest way on.
    double left = 0;     ///< Metres of that way.
    std::size_t stage = 0;
    std::int64_t clock = 0;  ///< Ticks since the start.
    double tolls = 0;        ///< The part of the penalty that is for harm.
    std::uint64_t bin = 0;
};

bool standsStill(const std::pair<Vec2, double>& before, const Body& body) {
    return body.grounded && distance(before.first, body.at()) < 100 * kSkin && before.second == body.facing;
}

/// What a search may take up next.
struct Lead {
    static constexpr std::size_t kPlayed = std::numeric_limits<std::size_t>::max();

    std::int64_t moment = 0;
    double metres = 0;
    std::size_t number = 0;  ///< Of equal leads, the latest is first.
    std::size_t waypoint = 0;
    /// One that is yet to be played from there. Then the metres are the least that it can come to.
    std::size_t manoeuvre = kPlayed;

    bool operator<(const Lead& other) const {
        return std::tie(other.moment, other.metres, number) < std::tie(moment, metres, other.number);
    }
};

/// Best-first search over the states of the body, of which it keeps one in each small bin.
class DriveSearch {
public:
    DriveSearch(const Survey& survey, const State& state, std::vector<Stage> stages)
        : survey_(survey), stages_(std::move(stages)), handling_(handlingOf(survey.level)) {
        scratch_.doors = state.doors;
        offer({state.body}, 0);
    }

    std::optional<std::vector<RunStep>> run() {
        double nearest = std::numeric_limits<double>::infinity();
        std::map<std::int64_t, std::size_t> rivals;  // By moment.
        for (std::size_t stalled = 0; !open_.empty() && stalled < kMostStalled;) {
            survey_.budget.spend(kStepsInLead);
            const Lead lead = open_.top();
            open_.pop();
            if (lead.manoeuvre != Lead::kPlayed) {
                if (auto steps = follow(lead)) return steps;
                continue;
            }
            if (beam() > 0 && rivals[lead.moment] == beam()) continue;
            ++stalled;
            const Waypoint& from = waypoints_[lead.waypoint];
            if (!expanded_.insert(from.bin).second) continue;
            ++rivals[lead.moment];
            if (from.left < nearest - survey_.level.player.radius) {
                nearest = from.left;
                stalled = 1;
            }
            if (auto steps = expand(lead.waypoint, stalled >= kStuck)) return steps;
        }
        return std::nullopt;
    }

private:
    /// This and follow() answer with the steps if the drive has come to its end.
    std::optional<std::vector<RunStep>> expand(std::size_t waypoint, bool isStuck) {
        survey_.budget.check();
        const Waypoint& from = waypoints_[waypoint];
        // Only a walker's depend on the heading.
        if (manoeuvres_.empty() || survey_.level.player.mover == Mover::Walk)
            manoeuvres_ = manoeuvresFor(survey_.level, from.heading);
        for (std::size_t manoeuvre = 0; manoeuvre < manoeuvres_.size(); ++manoeuvre) {
            const std::optional<double> least = isStuck ? std::nullopt : leastMetresAfter(from, manoeuvres_[manoeuvre]);
            const Lead lead{0, least.value_or(0), ++leads_, waypoint, manoeuvre};
            if (least) {
                open_.push(lead);
            } else if (auto steps = follow(lead)) {
                return steps;
            }
        }
        return std::nullopt;
    }

    std::optional<std::vector<RunStep>> follow(const Lead& lead) {
        Waypoint next = play(lead.waypoint, manoeuvres_[lead.manoeuvre]);
        if (hasArrived(next.body, next.stage) && ++next.stage == stages_.size()) return stepsTo(next);
        offer(std::move(next), lead.number);
        return std::nullopt;
    }

    /// Most manoeuvres never come up, so on a flat floor they are first only worked out as if nothing were in the way.
    /// Each either ends there, or crashes. Nothing if it must be played at once.
    std::optional<double> leastMetresAfter(const Waypoint& from, const Manoeuvre& manoeuvre) {
        const Stage& stage = stages_[from.stage];
        const Destination& destination = stage.destination;
        const Level& level = survey_.level;
        if (level.player.mover == Mover::Walk || !survey_.mesh.isFlat() || beam() > 0 || destination.toll > 0 ||
            destination.takes || from.body.wall)
            return std::nullopt;
        Body body = from.body;
        double driven = 0;
        int repeats = 0;
        std::uint64_t bin = from.bin;
        const double seconds = static_cast<double>(manoeuvre.ticks) * level.settings.physics.tickSeconds();
        while (repeats < kMostRepeats && bin == from.bin) {
            const std::pair before{body.at(), body.facing};
            driven += driveInTheOpen(body, level, manoeuvre.steering.held, manoeuvre.steeringTicks);
            driven += driveInTheOpen(body, level, manoeuvre.after.held, manoeuvre.ticks - manoeuvre.steeringTicks);
            ++repeats;
            bin = binOf(body, from.stage);
            if (standsStill(before, body)) break;
        }
        if (distance(from.body.at(), destination.spot.at) <= destination.within + driven) return std::nullopt;
        const double crashed = from.left - driven + from.penalty + seconds * kMetresForSecond + kCrashMetres;
        const std::optional<WayBack> way = expanded_.contains(bin) ? std::nullopt : stage.guide(body.feet);
        if (!way) return crashed;
        const double free = way->length + stage.rest + from.penalty + repeats * seconds * kMetresForSecond +
                            awkwardness(body, *way, destination);
        return std::min(crashed, free - kSkin);
    }

    std::size_t beam() const { return stages_.front().destination.beam; }

    bool hasArrived(const Body& body, std::size_t stage) const {
        const Destination& destination = stages_[stage].destination;
        const double slow = std::sqrt(handling_.brake * destination.within);
        return isAt(survey_, body, destination) &&
               (!destination.slowly || handling_.accel == 0 || length(body.velocity) <= slow);
    }

    std::uint64_t binOf(const Body& body, std::size_t stage) const {
        const Destination& destination = stages_[stage].destination;
        const double coarse = std::max(survey_.level.player.radius, std::min(handling_.turnRadius / 16, 2.0));
        // Finer near the end, which may be a small exit.
        const double side =
            distance(body.at(), destination.spot.at) < 4 * coarse ? std::min(coarse, destination.within) : coarse;
        const double pace = std::max(handling_.accel * 0.15, 0.01);
        const Vec2 motion = handling_.slides ? body.velocity : Vec2{body.speed, 0};
        const double facing = handling_.accel == 0 ? 0 : body.facing;
        std::uint64_t bin = stage == 0 ? 0 : Random(stage).next();
        for (const double part :
             {body.at().x / side, body.at().z / side, facing / 10, motion.x / pace, motion.z / pace})
            bin = Random(bin ^ static_cast<std::uint64_t>(std::llround(part))).next();
        return bin + static_cast<std::uint64_t>(std::llround(body.feet.y / survey_.level.player.height));
    }

    /// As a share of the player's full health.
    double harmInTick(const Body& body) const {
        const Level& level = survey_.level;
        return damageUnder(level.maze, body.feet) * level.settings.physics.tickSeconds() /
               level.player.health.value_or(1);
    }

    /// Repeats a manoeuvre until it makes a difference, which takes a slow mover longer.
    Waypoint play(std::size_t from, const Manoeuvre& manoeuvre) {
        const Waypoint& start = waypoints_[from];
        const std::size_t stage = start.stage;
        const double toll = stages_[stage].destination.toll;
        scratch_.body = start.body;
        const Body& body = scratch_.body;
        Waypoint next{{}, from, manoeuvre, 0, start.penalty, 0, 0, stage, start.clock, start.tolls};
        const auto flies = [&] { return !body.grounded && body.feet.y > fatal_; };
        for (int repeat = 0; repeat == 0 || (repeat < kMostRepeats && binOf(body, stage) == start.bin) || flies();
             ++repeat) {
            const std::pair before{body.at(), body.facing};
            for (std::int64_t tick = 0; tick < manoeuvre.ticks && (next.ticks == 0 || !hasArrived(body, stage));
                 ++tick) {
                const Input& input = manoeuvre.inputAt(tick);
                if (input.aim) scratch_.body.facing = input.aim->heading;
                moveBody(scratch_, survey_.world, input.held, events_);
                ++next.ticks;
                if (toll > 0 && body.grounded) next.tolls += kTollShare * toll * harmInTick(body);
            }
            if (hasArrived(body, stage) || standsStill(before, body)) break;
        }
        const double seconds = static_cast<double>(next.ticks) * survey_.level.settings.physics.tickSeconds();
        next.clock += next.ticks;
        next.penalty += seconds * kMetresForSecond +
                        (std::ranges::count(events_, EventType::Crash, &Event::type) > 0 ? kCrashMetres : 0);
        events_.clear();
        // Its path is not needed, and the memory of that serves the next play.
        std::vector<PathPoint> path = std::exchange(scratch_.body.path, {});
        next.body = body;
        scratch_.body.path = std::move(path);
        return next;
    }

    /// Metres that it will lose to turning and to braking, about.
    double awkwardness(const Body& body, const WayBack& way, const Destination& destination) const {
        if (handling_.accel == 0) return 0;
        const Vec2 ahead = normalized(way.next - body.at());
        const double off = toRadians(std::abs(turnBetween(body.facing, headingOf(ahead))));
        const double speed = length(body.velocity);
        const double turning = handling_.turnRadius > 0 ? handling_.turnRadius * (off - std::sin(off)) : 0.4 * off;
        const double stopping = speed * speed / (2 * handling_.brake);
        const double astray = speed > 0 ? stopping * (1 - dot(body.velocity / speed, ahead)) : 0;
        const double overshoot = destination.slowly ? std::max(stopping - way.length, 0.0) : 0;
        return turning + (handling_.slides ? astray : 0) + 2 * overshoot;
    }

    /// Metres. What it cannot stop short of, it had better turn away from in time.
    double overrun(const Body& body) const {
        if (handling_.accel == 0) return 0;
        const double speed = length(body.velocity);
        const double stopping = speed * speed / (2 * handling_.brake);
        const Vec2 coast = normalized(body.velocity) * stopping;
        const CollisionWorld& world = survey_.world;
        const std::optional<Hit> hit =
            survey_.mesh.isFlat()
                ? world.sweepFeet(body.feet, body.at() + coast, world.gait().shape, scratch_.doors)
                : march(world, world.gait(), scratch_.doors, body, coast, speed > 0 ? stopping / speed : 0).hit;
        return hit ? stopping * (1 - hit->fraction) * -dot(normalized(body.velocity), onFloor(hit->normal)) : 0;
    }

    void offer(Waypoint waypoint, std::size_t number) {
        waypoint.bin = binOf(waypoint.body, waypoint.stage);
        if (expanded_.contains(waypoint.bin)) return;
        const Stage& stage = stages_[waypoint.stage];
        const std::optional<WayBack> way = waypoint.body.grounded ? stage.guide(waypoint.body.feet) : std::nullopt;
        if (!way) return;
        waypoint.heading = headingOf(way->next - waypoint.body.at());
        waypoint.left = way->length + stage.rest;
        double metres = waypoint.left + waypoint.penalty + waypoint.tolls +
                        (beam() > 0 ? kBeamCaution : 1) *
                            (awkwardness(waypoint.body, *way, stage.destination) + overrun(waypoint.body));
        std::int64_t moment = 0;
        if (beam() > 0) {
            moment = (waypoint.clock + waypoint.manoeuvre.ticks / 2) / waypoint.manoeuvre.ticks;
            metres -= kSecondsOfSpeed * dot(waypoint.body.velocity, directionOf(waypoint.heading));
        }
        open_.push({moment, metres, number, waypoints_.size()});
        waypoints_.push_back(std::move(waypoint));
    }

    /// As far as the first destination.
    std::vector<RunStep> stepsTo(const Waypoint& end) const {
        std::vector<const Waypoint*> chain{&end};
        while (chain.back()->previous != 0) chain.push_back(&waypoints_[chain.back()->previous]);
        std::reverse(chain.begin(), chain.end());
        Run run;
        for (const Waypoint* each : chain) {
            const Manoeuvre& manoeuvre = each->manoeuvre;
            for (std::int64_t tick = 0; tick < each->ticks; ++tick)
                run.record(manoeuvre.inputAt(tick % manoeuvre.ticks));
            if (each->stage > 0) break;
        }
        return run.steps;
    }

    const Survey& survey_;
    std::vector<Stage> stages_;
    Handling handling_;
    State scratch_;
    double fatal_ = fatalHeightOf(survey_.level.maze);
    std::vector<Event> events_;
    std::deque<Waypoint> waypoints_;
    std::vector<Manoeuvre> manoeuvres_;
    std::priority_queue<Lead> open_;
    std::size_t leads_ = 0;
    std::unordered_set<std::uint64_t> expanded_;
};

/// It knows the floor up to `beyond` metres farther off than the start. Empty if there is no way.
Guide guideTo(const Survey& survey, DoorOpenings gates, const Spot& start, const Destination& destination,
              double beyond) {
    if (survey.mesh.isFlat() && destination.toll == 0) {
        const auto field = std::make_shared<RouteSearch>(survey.mesh, gates, destination.spot, survey.budget);
        if (!field->spreadPast(start.node, beyond)) return {};
        // A mover that slides ends in one place however it steers, as long as it only coasts.
        return [field, last = Vec2{NAN, NAN}, way = std::optional<WayBack>()](Vec3 feet) mutable {
            if (std::exchange(last, onFloor(feet)) != onFloor(feet)) way = field->wayBack(last);
            return way;
        };
    }
    const std::optional<Way> way = findWay(survey, gates, start, {destination.spot}, destination.toll);
    const auto field = std::make_shared<DeckSearch>(survey, gates, destination.spot, destination.toll);
    if (!way || !field->spreadPast(start.node, beyond, *way)) return {};
    return [field](Vec3 feet) { return field->wayBack(feet); };
}

}  // namespace

std::optional<std::vector<RunStep>> planDrive(const Survey& survey, const State& state,
                                              const Destination& destination) {
    constexpr double kRoomToTurn = 30;  // Metres.
    const DoorOpenings gates = destination.gates.empty() ? DoorOpenings(state.doors) : destination.gates;
    const std::optional<Spot> start = survey.locate(state.body.feet, gates);
    if (!start) return std::nullopt;
    const Handling handling = handlingOf(survey.level);
    const double coasting = handling.brake > 0 ? dot(state.body.velocity, state.body.velocity) / handling.brake : 0;
    const double beyond = kRoomToTurn + 4 * handling.turnRadius + coasting;
    std::vector<Stage> stages{{destination, guideTo(survey, gates, *start, destination, beyond)}};
    if (!stages.front().guide) return std::nullopt;
    if (const Destination* onward = destination.onward) {
        Guide guide = guideTo(survey, gates, destination.spot, *onward, beyond + destination.within);
        if (const std::optional<WayBack> rest = guide ? guide(survey.feetAt(destination.spot, gates)) : std::nullopt) {
            stages.front().rest = rest->length;
            stages.push_back({*onward, std::move(guide)});
        }
    }
    return DriveSearch(survey, state, std::move(stages)).run();
}

bool isAt(const Survey& survey, const Body& body, const Destination& destination) {
    if (destination.takes) return destination.takes(body.feet);
    return distance(body.at(), destination.spot.at) <= destination.within && body.grounded &&
           std::abs(body.feet.y - destination.spot.height) <=
               std::max(survey.level.player.step, kTouchHeight / 2) + kLevelSlack;
}

Buttons brakesFor(const Level& level, const Body& body) {
    const Handling handling = handlingOf(level);
    if (!handling.reverses || std::abs(body.speed) < handling.brake * level.settings.physics.tickSeconds() * 0.75)
        return {};
    return {body.speed > 0 ? Button::Back : Button::Forward};
}

}  // namespace mazewright::analysis
