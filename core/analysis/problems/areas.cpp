#include <fmt/core.h>

#include "core/analysis/problems/breaches.h"
#include "core/analysis/problems/problems.h"

namespace mazewright::analysis {
namespace {

/// A pool that can be looked into, a pen for a target or a corner behind a box is most likely meant.
bool looksMeant(const Reach& reach, const std::vector<std::uint32_t>& zones, Vec2 at) {
    constexpr double kCellsAround = 8;
    const Survey& survey = reach.survey();
    const Level& level = survey.level;
    for (const Target& target : *level.targets) {
        const std::optional<Spot> spot = survey.mesh.locate(target.at, reach.doors());
        if (spot && std::count(zones.begin(), zones.end(), survey.zones.of(spot->node)) > 0) return true;
    }
    const std::optional<Spot> outside = reach.nearestTo(at, kCellsAround * level.maze.cell);
    if (!outside) return false;
    const auto eyeAt = [&](Vec2 place) { return eyeOver(survey.world, onGround(level.maze, place), level.player.eyeHeight, eyeRadius(level), {}); };
    const auto hit = survey.world.castRay(eyeAt(outside->at), eyeAt(at), reach.doors());
    return !hit || (hit->surface == Surface::Entity && hit->part != partOf<Door>());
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
    for (std::uint32_t first = 0; first < zones.size(); ++first) {
        if (seen[first] || unlocked.holds(first) || !zones[first].doors.empty()) continue;
        survey.budget.check();
        const std::vector<std::uint32_t> joined = survey.zones.joinedTo(first, unlocked.doors());
        for (const std::uint32_t zone : joined) seen[zone] = true;
        if (isCranny(survey, joined)) continue;
        if (!breaches) breaches.emplace(unlocked);
        const Vec2 at = zones[first].roomiest.at;
        problems.push_back({.severity = looksMeant(unlocked, joined, at) ? Severity::Info : Severity::Warning,
                            .code = ProblemCode::SealedArea,
                            .message = fmt::format("the floor around {} is sealed off from the start", placeText(at)),
                            .at = at,
                            .fix = breaches->fixFor(first, at)});
    }
}

void addEasyTargets(Problems& problems, const Survey& survey) {
    constexpr int kMoments = 16;
    // For a gun that stands still, this is the whole game.
    if (!survey.moves) return;
    const Level& level = survey.level;
    const std::vector<Armament> arms = armsOf(level);
    State state = survey.start;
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
        problems.back().line = {state.body.at(), target.at};
    }
}

}  // namespace mazewright::analysis
