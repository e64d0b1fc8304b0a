#include "core/analysis/solver/firing.h"

#include "core/analysis/floor/hazards.h"
#include "core/base/random.h"
#include "core/sim/enemies.h"

namespace mazewright::analysis {
namespace {

/// Metres by which a stand is higher or lower than one from which a target is at about eye level.
double heightOff(const Survey& survey, const Spot& stand, Vec3 centre) {
    const double eye = survey.level.player.eyeHeight;
    return survey.mesh.isFlat() ? 0 : std::max(std::abs(stand.height + eye - centre.y) - eye, 0.0);
}

bool isHarmful(const Survey& survey, const Spot& stand) {
    return harmAt(survey.level, atHeight(stand.at, stand.height)) > 0;
}

void sortByDistance(std::vector<Spot>& spots, const Survey& survey, Vec3 centre) {
    constexpr double kHeightWeight = 4;  // A floor is likely to be in between.
    std::ranges::stable_sort(spots, {}, [&](const Spot& each) {
        return std::pair(isHarmful(survey, each),
                         distance(each.at, onFloor(centre)) + kHeightWeight * heightOff(survey, each, centre));
    });
}

/// The middles of the nearest pieces in reach, which leave room to stand, and then their nearest edges.
std::vector<Spot> standsNear(const Reach& reach, Vec3 centre, double range, std::size_t count,
                             const StandFilter& isAllowed) {
    const FloorMesh& mesh = reach.survey().mesh;
    const Vec2 place = onFloor(centre);
    std::vector<Spot> stands;
    std::size_t level = 0;
    int lastRing = std::numeric_limits<int>::max();
    mesh.forEachTileAround({place, place}, range, [&](std::uint32_t tile, int ring) {
        mesh.forEachNodeIn(tile, [&](Node node) {
            if (!reach.holds(node) || mesh.pieceOf(node).isNook || (isAllowed && !isAllowed(node))) return;
            const Spot& stand = stands.emplace_back(mesh.middleOf(node));
            level += heightOff(reach.survey(), stand, centre) == 0 && !isHarmful(reach.survey(), stand) ? 1U : 0U;
        });
        if (level >= count || stands.size() >= 32 * count) lastRing = std::min(lastRing, std::max(ring, 1));
        return ring <= lastRing;
    });
    sortByDistance(stands, reach.survey(), centre);
    // The nearest on harmful floor are kept for last, as the others may all be out of sight.
    std::vector<Spot> harmful;
    for (const Spot& stand : stands) {
        if (harmful.size() < count && isHarmful(reach.survey(), stand)) harmful.push_back(stand);
    }
    std::erase_if(stands, [&](const Spot& stand) { return isHarmful(reach.survey(), stand); });
    const std::size_t middles = std::min(stands.size(), count);
    stands.resize(middles);
    for (std::size_t index = 0; index < middles / 2 + middles % 2; ++index) {
        const Spot middle = stands[index];
        stands.push_back(mesh.spotOn(middle.node, mix(mesh.nearestOf(middle.node, place).at, middle.at, 0.01)));
    }
    stands.insert(stands.end(), harmful.begin(), harmful.end());
    return stands;
}

/// Places on the lines of sight from a target, which find a slit, and others that thin out with the distance.
std::vector<Spot> standsAfar(const Reach& reach, Vec3 centre, double range, const StandFilter& isAllowed) {
    constexpr int kSightLines = 720;
    constexpr int kScattered = 3000;
    constexpr std::size_t kMostScattered = 300;
    const Survey& survey = reach.survey();
    const Vec2 place = onFloor(centre);
    range = std::min(range,
                     distance(place, survey.level.maze.area().centre()) + length(survey.level.maze.area().size()) / 2);
    std::vector<Spot> stands;
    const auto offer = [&](Vec2 at) {
        const std::size_t known = stands.size();
        for (const Spot& spot : survey.mesh.spotsAt(at, reach.doors())) {
            if (reach.holds(spot.node) && (!isAllowed || isAllowed(spot.node))) stands.push_back(spot);
        }
        return stands.size() > known && heightOff(survey, stands[known], centre) == 0;
    };
    Random random(1);
    for (int count = 0; count < kScattered && stands.size() < kMostScattered; ++count) {
        const double share = random.between(0, 1);
        offer(place + directionOf(random.between(0, 360)) * (range * share * share));
    }
    for (int line = 0; line < kSightLines; ++line) {
        survey.budget.check();
        const Vec2 way = directionOf(360.0 * line / kSightLines);
        const auto hit = survey.world.castRay(centre, centre + atHeight(way * range, 0), reach.doors());
        const double clear = hit ? hit->fraction * range : range;
        for (double out = 0; out < clear && !offer(place + way * out);)
            out += std::max(survey.level.player.radius, out / 16);
    }
    sortByDistance(stands, survey, centre);
    if (!survey.mesh.isFlat()) stands.resize(std::min<std::size_t>(stands.size(), kMostScattered + kSightLines));
    return stands;
}

std::vector<Spot> standsFor(const Reach& reach, Vec3 centre, double range, Effort effort,
                            const StandFilter& isAllowed) {
    const Survey& survey = reach.survey();
    if (!survey.moves || !survey.startSpot) return {{onFloor(survey.home), {}, survey.home.y}};
    if (effort == Effort::Afar) return standsAfar(reach, centre, range, isAllowed);
    return standsNear(reach, centre, range, effort == Effort::Bounce ? 6 : 12, isAllowed);
}

State stateFor(const Survey& survey, std::vector<double> doors, std::size_t target, const Armament& arm) {
    State state = survey.start;
    state.doors = std::move(doors);
    state.weapon = arm.name;
    leaveStanding(state, target);
    return state;
}

}  // namespace

std::vector<std::int64_t> momentsOf(const Target& target, const Physics& physics, int most) {
    const double seconds = roundSeconds(target);
    const double ticks = std::min(seconds * physics.tickRate, 1e12);
    const double steps = std::min(seconds * target.patrol.speed / target.radius, ticks);
    const int count = static_cast<int>(std::clamp<double>(std::ceil(steps), 1, most));
    std::vector<std::int64_t> moments;
    moments.reserve(static_cast<std::size_t>(count));
    for (int moment = 0; moment < count; ++moment) moments.push_back(std::llround(ticks * moment / count));
    return moments;
}

std::optional<Firing> findFiring(const Reach& reach, std::size_t target, const Armament& arm, Effort effort,
                                 const StandFilter& isAllowed, const Pursuit* pursuit) {
    const Survey& survey = reach.survey();
    const Level& level = survey.level;
    const Target& mark = (*level.targets)[target];
    survey.budget.check();
    if (effort == Effort::Bounce && arm.weapon.bounce <= 0) return std::nullopt;
    const double range = rangeOf(level, arm.weapon, mark, survey.relief);
    // A gun that stands still has only the moment to choose, and so tries more of those.
    const bool isCostly = effort == Effort::Bounce || (effort == Effort::Afar && survey.moves);
    const int moments = isCostly ? 4 : survey.moves ? 16 : effort == Effort::Afar ? 1024 : 64;

    State state = stateFor(survey, reach.doors(), target, arm);
    if (pursuit != nullptr) state.enemies[target].pursuit.emplace(*pursuit).velocity = {};
    for (const std::int64_t tick : momentsOf(mark, level.settings.physics, pursuit != nullptr ? 1 : moments)) {
        state.tick = tick;
        for (const Spot& stand :
             standsFor(reach, targetCentre(level, state, target, secondsOf(level, state)), range, effort, isAllowed)) {
            survey.budget.check();
            state.body.feet = survey.feetAt(stand, state.doors);
            const std::optional<Aimed> aimed =
                effort == Effort::Bounce
                    ? aimByBouncing(survey.world, state, arm.weapon, target, survey.budget)
                    : aimAt(survey.world, state, arm.weapon, target, effort == Effort::Plain ? Arcs::Plain : Arcs::All);
            if (aimed && std::abs(aimed->aim.pitch) <= arm.steepest) return Firing{stand, arm, *aimed, tick};
        }
    }
    return std::nullopt;
}

std::optional<Firing> findLure(const Reach& reach, std::size_t target, const Armament& arm) {
    const Survey& survey = reach.survey();
    const Target& mark = (*survey.level.targets)[target];
    if (mark.chase <= 0) return std::nullopt;
    const Vec3 post = positionOf(survey.level.maze, mark);
    for (const Spot& stand : standsFor(reach, post, std::numeric_limits<double>::infinity(), Effort::Afar, {})) {
        survey.budget.spend(8);
        const Firing lure{stand, arm, {}, 0, true};
        if (hitsWith(survey, lure, reach.doors(), target)) return lure;
    }
    return std::nullopt;
}

bool stillWorks(const Firing& firing, const Reach& reach, std::size_t target) {
    const bool isHome =
        atHeight(firing.from.at, firing.from.height) == reach.survey().home || !reach.survey().startSpot;
    if ((!isHome && !reach.holds(firing.from.node)) || !reach.holds(atHeight(firing.from.at, firing.from.height)))
        return false;
    return reach.doors().empty() || hitsWith(reach.survey(), firing, reach.doors(), target);
}

bool hitsWith(const Survey& survey, const Firing& firing, std::vector<double> doors, std::size_t target) {
    State state = stateFor(survey, std::move(doors), target, firing.arm);
    state.tick = firing.tick;
    state.body.feet = survey.feetAt(firing.from, state.doors);
    if (firing.isLure)
        return sightOf(survey.world, targetCentre(survey.level, state, target, 0), state.body.feet, state.doors)
            .has_value();
    return strikes(survey.world, state, firing.aimed, target);
}

}  // namespace mazewright::analysis
