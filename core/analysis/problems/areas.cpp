#include <fmt/format.h>

#include "core/analysis/problems/breaches.h"
#include "core/analysis/problems/problems.h"

namespace mazewright::analysis {
namespace {

/// A pool that can be looked into, a pen for a target or a corner behind a box is most likely meant.
bool looksMeant(const Reach& reach, const std::vector<std::uint32_t>& zones, const Spot& inside) {
    constexpr double kCellsAround = 8;
    const Survey& survey = reach.survey();
    const Level& level = survey.level;
    for (const Target& target : *level.targets) {
        const std::optional<Spot> spot =
            survey.mesh.locate(onGround(level.maze, target.at, 0, target.storey), reach.doors());
        if (spot && std::count(zones.begin(), zones.end(), survey.zones.of(spot->node)) > 0) return true;
    }
    const std::optional<Spot> outside = reach.nearestTo(inside.at, kCellsAround * level.maze.cell);
    if (!outside) return false;
    const auto eyeAt = [&](const Spot& spot) {
        return eyeOver(survey.world, atHeight(spot.at, spot.height), level.player.eyeHeight, eyeRadius(level), {});
    };
    const auto hit = survey.world.castRay(eyeAt(*outside), eyeAt(inside), reach.doors());
    return !hit || (hit->surface == Surface::Entity && hit->part != partOf<Door>());
}

/// A cliff is most likely meant, unless an exit is on it.
Problem stepProblem(const Survey& survey, const Breaches::Step& step, const std::vector<std::uint32_t>& zones) {
    const Level& level = survey.level;
    const auto isUp = [&](const Exit& exit) {
        const std::optional<Spot> spot = survey.mesh.locate(positionOf(level.maze, exit), {});
        return spot && std::ranges::count(zones, survey.zones.of(spot->node)) > 0;
    };
    const double lift = liftOf(level.player);
    const bool looksClimbable = step.rise <= lift + level.player.height / 3;
    const Vec2 at = (level.maze.centreOf(step.from) + level.maze.centreOf(step.to)) / 2;
    return {.severity = looksClimbable || std::ranges::any_of(*level.exits, isUp) ? Severity::Warning : Severity::Info,
            .code = ProblemCode::StepTooHigh,
            .message = fmt::format("the step at {} is {} high, and the player gets up only {}", placeText(at),
                                   metresText(step.rise), metresText(lift)),
            .at = at,
            .line = {level.maze.centreOf(step.from), level.maze.centreOf(step.to)},
            .storey = step.to.storey};
}

}  // namespace

bool isCranny(const Survey& survey, const std::vector<std::uint32_t>& zones) {
    double area = 0;
    for (const std::uint32_t zone : zones) area += survey.zones.all()[zone].area;
    return std::sqrt(area) < std::min(2 * survey.level.player.radius, survey.level.maze.cell / 4);
}

void addSealedAreas(Problems& problems, const Reach& unlocked) {
    const Survey& survey = unlocked.survey();
    if (!survey.moves || !survey.startSpot) return;
    const std::vector<Zone>& zones = survey.zones.all();
    std::optional<Breaches> breaches;
    std::vector<bool> seen(zones.size());
    std::map<std::pair<Severity, ProblemCode>, std::size_t> counts;
    for (std::uint32_t first = 0; first < zones.size(); ++first) {
        if (seen[first] || unlocked.holds(first) || !zones[first].doors.empty()) continue;
        survey.budget.check();
        const std::vector<std::uint32_t> joined = survey.zones.joinedTo(first, unlocked.doors());
        for (const std::uint32_t zone : joined) seen[zone] = true;
        if (isCranny(survey, joined)) continue;
        if (!breaches) breaches.emplace(unlocked);
        const auto roomiest = std::ranges::find_if(joined, [&](std::uint32_t zone) { return zones[zone].area > 0; });
        const Spot& inside = zones[*roomiest].roomiest;
        const bool isMeant = looksMeant(unlocked, joined, inside);
        Problem problem{
            .severity = Severity::Warning,
            .code = ProblemCode::SealedArea,
            .message = fmt::format("the floor around {} is sealed off from the start", placeText(inside.at)),
            .at = inside.at,
            .storey = survey.mesh.storeyOf(inside.node)};
        if (const auto step = breaches->stepInto(joined)) problem = stepProblem(survey, *step, joined);
        if (isMeant && problem.code == ProblemCode::SealedArea) continue;
        // So many are shown, and a fix costs a search.
        if (++counts[{problem.severity, problem.code}] <= kMostOfAKind)
            problem.fix = breaches->fixFor(first, inside.at);
        problems.push_back(std::move(problem));
    }
}

void addEasyTargets(Problems& problems, const Survey& survey) {
    constexpr int kMoments = 16;
    // For a gun that stands still, this is the whole game.
    if (!survey.moves) return;
    const Level& level = survey.level;
    std::vector<Armament> arms = armsOf(level);
    std::erase_if(arms, [&](const Armament& arm) {
        return !carries(level.player, survey.start, arm.name) || arm.weapon.ammo == 0;
    });
    State state = survey.start;
    state.body.feet = survey.home;
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        const Target& target = (*level.targets)[index];
        bool isEasy = false;
        for (const Armament& arm : arms) {
            state.weapon = arm.name;
            for (const std::int64_t tick : momentsOf(target, level.settings.physics, kMoments)) {
                survey.budget.check();
                state.tick = tick;
                isEasy = isEasy || aimAt(survey.world, state, arm.weapon, index, Arcs::Plain);
            }
        }
        if (!isEasy) continue;
        problems.push_back(
            problemWith(target, index, Severity::Info, ProblemCode::TargetHitFromStart, "can be hit from the start"));
        if (storeyAt(level.maze, survey.home) == target.storey) problems.back().line = {state.body.at(), target.at};
    }
}

}  // namespace mazewright::analysis
