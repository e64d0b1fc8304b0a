// A run holds no trace of the level that it was made for, and players bump into walls on purpose. So the culprit
// is found by trial: the run is played again without the solids that it met.

#include "core/analysis/blockage.h"

#include <set>

#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/sim/race.h"
#include "core/sim/replay.h"

namespace mazewright {
namespace {

using SolidName = std::tuple<Surface, Site, Part, std::size_t>;

SolidName nameOf(const Hit& hit) { return {hit.surface, hit.site, hit.part, hit.index}; }

struct Contact {
    std::int64_t tick = 0;
    Hit hit;
    bool byShot = false;
    bool isHard = false;  ///< It took much of the body's speed, or ended a shot.
};

struct Playback {
    State end;
    std::vector<Contact> contacts;  ///< The first with each solid, and the first hard one; by tick.
};

Playback playBack(const Level& level, const Run& run, const Budget& budget) {
    constexpr double kFeeler = 1e-3;  // Metres.
    constexpr double kHardShare = 0.7;
    const CollisionWorld world(level, &budget);
    Playback playback;
    std::set<std::pair<SolidName, bool>> seen;
    std::set<std::int64_t> ownShots;
    double lastSpeed = 0;
    playback.end =
        playRun(world, run, [&](const State& state, const Input& /*input*/, const std::vector<Event>& events) {
            if (state.tick % 256 == 0) budget.check();
            const auto note = [&](const std::optional<Hit>& hit, bool byShot, bool isHard) {
                if (hit && seen.emplace(nameOf(*hit), isHard).second)
                    playback.contacts.push_back({state.tick, *hit, byShot, isHard});
            };
            if (state.lostAt && state.lostAt < state.tick) return;
            const Body& body = state.body;
            const double wanted = level.player.mover == Mover::Walk ? level.settings.movers.walk.speed : lastSpeed;
            lastSpeed = length(body.velocity);
            for (std::size_t corner = 0; body.wall && corner < body.path.size(); ++corner) {
                const Vec3 feet = body.path[corner].feet;
                note(march(world, gaitOf(level), state.doors, {feet, body.grounded}, *body.wall * -kFeeler, 0).hit,
                     false, lastSpeed < wanted * kHardShare);
            }
            for (const Event& event : events) {
                if (event.type == EventType::Fired) ownShots.insert(event.shot);
                if (!ownShots.contains(event.shot)) continue;
                const bool ends = event.type == EventType::ShotBlocked || event.type == EventType::ShotStuck;
                if (!ends && event.type != EventType::ShotBounced) continue;
                const double radius =
                    level.settings.weapons.contains(state.weapon) ? level.settings.weapons.at(state.weapon).radius : 0;
                note(world.sweepSphere(event.position, event.position - event.normal * level.maze.cell, radius,
                                       state.doors),
                     true, ends);
            }
        });
    return playback;
}

/// Nothing for what cannot be taken out. Lists keep their order.
std::optional<Level> without(Level level, const Hit& hit) {
    constexpr Vec2 kOutOfTheWay{1e3 * Field::kLimit, 0};
    switch (hit.surface) {
        case Surface::Floor:
            if (hit.site.layer != Layer::Floor) return std::nullopt;
            [[fallthrough]];
        case Surface::Site: level.maze.set(hit.site, hit.site.layer == Layer::Ceiling ? kSky : kOpen); break;
        case Surface::Entity:
            withKind(hit.part, [&]<class Kind>() { level.list<Kind>().edit()[hit.index].at = kOutOfTheWay; });
            break;
        case Surface::Ceiling: level.maze.ceiling.reset(); break;
        default: return std::nullopt;
    }
    return level;
}

std::string solidText(const Level& level, const Hit& hit) {
    switch (hit.surface) {
        case Surface::Entity:
            return fmt::format("{} '{}'", kindOf(hit.part).noun, reportedId(level, hit.part, hit.index));
        case Surface::Ceiling: return "the ceiling";
        case Surface::Rim: return "the rim of the maze";
        case Surface::Floor:
            if (hit.site.layer != Layer::Floor) return "the floor";
            break;
        case Surface::Site: break;
    }
    constexpr std::array kParts{"the block in", "the wall north of", "the wall west of", "the floor of",
                                "the ceiling of"};
    const Site& site = hit.site;
    return fmt::format("{} column {}, row {}{}", kParts.at(static_cast<std::size_t>(site.layer)), site.column, site.row,
                       site.storey > 0 ? fmt::format(" on storey {}", site.storey) : "");
}

Blockage blockageAt(const Run& run, std::int64_t tick, Vec2 at, std::string message) {
    std::size_t step = 0;
    for (std::int64_t played = 0; step + 1 < run.steps.size() && (played += run.steps[step].ticks) < tick;) ++step;
    return {tick, step, at, std::move(message)};
}

Blockage blockageBy(const Level& level, const Run& run, const Contact& contact) {
    return blockageAt(
        run, contact.tick, onFloor(contact.hit.position),
        fmt::format("{} is blocked by {}", contact.byShot ? "a shot" : "the player", solidText(level, contact.hit)));
}

/// Whether the run wins without one solid, and without those that it then runs into and did not meet before.
bool winsWithout(const Level& level, const Run& run, const Contact& suspect, const Playback& original,
                 const Budget& budget) {
    constexpr int kMostRemoved = 8;
    std::set<SolidName> innocent;
    for (const Contact& each : original.contacts) {
        if (each.tick < suspect.tick) innocent.insert(nameOf(each.hit));
    }
    std::optional<Level> eased = without(level, suspect.hit);
    for (int removed = 1; eased && removed <= kMostRemoved; ++removed) {
        const Playback playback = playBack(*eased, run, budget);
        if (playback.end.wonAt) return true;
        // Only the rest of the same obstacle: a wall is often several sites wide or deep.
        const auto next = std::find_if(playback.contacts.begin(), playback.contacts.end(), [&](const Contact& each) {
            return each.tick >= suspect.tick && !innocent.contains(nameOf(each.hit)) &&
                   each.hit.surface == suspect.hit.surface && each.hit.part == suspect.hit.part &&
                   distance(each.hit.position, suspect.hit.position) < 2 * level.maze.cell;
        });
        if (next == playback.contacts.end()) break;
        eased = without(*eased, next->hit);
    }
    return false;
}

std::string shortfallText(const Level& level, const State& end) {
    constexpr std::array kLosses{"falls out of the level", "runs out of health", "runs out of time"};
    if (end.lostAt)
        return fmt::format("the player {} at tick {}", kLosses.at(static_cast<std::size_t>(end.lostBy)), *end.lostAt);
    if (const std::vector<std::size_t> left = targetsLeft(level, end.facts); !left.empty())
        return fmt::format("the run ends with target '{}' {}", reportedId(level, partOf<Target>(), left[0]),
                           end.targets[left[0]].waiting ? "yet to appear" : "still standing");
    if (!hasRunRace(level, end)) {
        const Race& race = level.settings.race;
        const auto passed = static_cast<std::size_t>(end.race.passed);
        return fmt::format("the run ends in lap {} of {}, before checkpoint '{}'", passed / race.checkpoints.size() + 1,
                           race.laps, race.checkpoints[passed % race.checkpoints.size()]);
    }
    double least = std::numeric_limits<double>::infinity();
    for (const Exit& exit : *level.exits) {
        const double above = std::abs(end.body.feet.y - positionOf(level.maze, exit).y) - kTouchHeight;
        const double beside = distance(exit.at, end.body.at()) - exit.radius;
        least = std::min(least, std::hypot(std::max(beside, 0.0), std::max(above, 0.0)));
    }
    return level.exits->empty() ? "the level has no goal"
                                : fmt::format("the run ends {} from an exit", analysis::metresText(least));
}

}  // namespace

std::optional<Blockage> findBlockage(const Level& level, const Run& run, const Budget& budget) {
    const Playback playback = playBack(level, run, Budget());
    if (playback.end.wonAt) return std::nullopt;
    std::vector<Contact> suspects = playback.contacts;
    // Walls that were only brushed are tried last.
    std::stable_partition(suspects.begin(), suspects.end(), [](const Contact& each) { return each.isHard; });
    try {
        for (const Contact& suspect : suspects) {
            if (!winsWithout(level, run, suspect, playback, budget)) continue;
            Blockage blockage = blockageBy(level, run, suspect);
            blockage.isCertain = true;
            return blockage;
        }
    } catch (const OutOfTime&) {
        // The likeliest suspect is all that is left to name.
    }
    const auto likeliest = std::find_if(suspects.begin(), suspects.end(), [&](const Contact& each) {
        return each.isHard && (!each.byShot || playback.end.targetsLeft > 0);
    });
    const std::string shortfall = shortfallText(level, playback.end);
    const State& end = playback.end;
    // No solid has been shown to be at fault, so the loss itself is the best answer.
    if (end.lostAt && end.lostBy != Loss::Fall) return blockageAt(run, *end.lostAt, end.body.at(), shortfall);
    if (likeliest == suspects.end()) return blockageAt(run, end.tick, end.body.at(), shortfall);
    Blockage blockage = blockageBy(level, run, *likeliest);
    blockage.message += ", and " + shortfall;
    return blockage;
}

}  // namespace mazewright
