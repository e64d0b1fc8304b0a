#include "core/analysis/coverage.h"

#include "core/analysis/reasons/waits.h"
#include "core/analysis/solver/shot_search.h"
#include "core/analysis/sure_shots.h"
#include "core/physics/clear_place.h"

namespace mazewright {
namespace {

constexpr double kMostSamples = 10'000;
constexpr int kCoverageMoments = 8;  // Of a patrol's round.
constexpr int kCoarseSteps = 3;  // In the side of a coarse sample. It is odd, so their centres are those of fine ones.

Cover coverOf(const std::optional<analysis::Aimed>& aimed) {
    return !aimed ? Cover::None : aimed->isLob ? Cover::Lob : Cover::Direct;
}

/// Tries the shots of one coverage from any place.
class Marksman {
public:
    Marksman(const CollisionWorld& world, const Coverage& coverage)
        : world_(world),
          target_(coverage.target),
          weapon_(world.level().settings.weapons.at(coverage.weapon)),
          moments_(
              analysis::momentsOf((*world.level().targets)[target_], world.level().settings.physics, kCoverageMoments)),
          state_(startState(world)) {
        state_.weapon = coverage.weapon;
        state_.doors = coverage.doors;
        analysis::leaveStanding(state_, target_);
    }

    std::optional<analysis::Aimed> aimFrom(Vec3 feet) {
        state_.body.feet = feet;
        // With one moment, the low arc is tried first anyway.
        const auto low = moments_.size() == 1 ? std::nullopt : aimOn(analysis::Arcs::Low);
        return low ? low : aimOn(analysis::Arcs::All);
    }

    /// What aimFrom() would find. It flies only the shots whose end is in doubt.
    Cover coverFrom(Vec3 feet) {
        state_.body.feet = feet;
        state_.tick = moments_.front();
        const analysis::SureShots sure(world_, state_, weapon_, target_);
        const analysis::Screened screened = sure.screened();
        if (screened == analysis::Screened::AllArcs) return Cover::None;
        const bool lobHits = sure.lobHits();
        if (screened == analysis::Screened::Nothing) {
            if (!lobHits) return coverOf(aimFrom(feet));
            if (aimOn(analysis::Arcs::Low)) return Cover::Direct;
        }
        return lobHits ? Cover::Lob : coverOf(aimOn(analysis::Arcs::All));
    }

    /// Of the shot that was last found.
    std::vector<Vec3> pathOf(const analysis::Aimed& aimed) const {
        return forecastShot(world_, state_, aimed.aim, weapon_.lifetime).path;
    }

private:
    std::optional<analysis::Aimed> aimOn(analysis::Arcs arcs) {
        for (const std::int64_t tick : moments_) {
            state_.tick = tick;
            if (const auto aimed = analysis::aimAt(world_, state_, weapon_, target_, arcs)) return aimed;
        }
        return std::nullopt;
    }

    const CollisionWorld& world_;
    std::size_t target_;
    const Weapon& weapon_;
    std::vector<std::int64_t> moments_;
    State state_;
};

bool hasSubjectOf(const Level& level, std::size_t target, const std::string& weapon) {
    return target < level.targets->size() && level.settings.weapons.contains(weapon);
}

/// Over the part of the maze that is in range. Samples are an odd share of a cell, or an odd number of cells,
/// so that some are judged at the centres of cells, and none on a wall's line.
void layGrid(Coverage& coverage, const Level& level) {
    const Maze& maze = level.maze;
    const Target& target = (*level.targets)[coverage.target];
    const Weapon& weapon = level.settings.weapons.at(coverage.weapon);
    const Area range =
        extentOf(analysis::trackOf(target)).grown(analysis::rangeOf(level, weapon, target, analysis::reliefOf(level)));
    const Area area{maze.area().nearest(range.min), maze.area().nearest(range.max)};
    const double finest = std::max(std::sqrt(area.size().x * area.size().z / kMostSamples), level.player.radius);
    const auto oddAtMost = [](double number) { return 2 * std::floor((number - 1) / 2) + 1; };
    coverage.step =
        finest <= maze.cell ? maze.cell / oddAtMost(maze.cell / finest) : maze.cell * oddAtMost(finest / maze.cell + 1);
    if (coverage.isCoarse) coverage.step *= kCoarseSteps;
    const Vec2 steps = (area.min - maze.origin) / coverage.step;
    coverage.origin = maze.origin + Vec2{std::floor(steps.x), std::floor(steps.z)} * coverage.step;
    coverage.columns = static_cast<int>(std::ceil((area.max.x - coverage.origin.x) / coverage.step - 1e-9));
    coverage.rows = static_cast<int>(std::ceil((area.max.z - coverage.origin.z) / coverage.step - 1e-9));
}

/// Fills in the samples of a coverage, each once and in any order.
class SampleJudge {
public:
    SampleJudge(Coverage& coverage, const analysis::Reach& reach)
        : coverage_(coverage),
          reach_(reach),
          marksman_(reach.survey().world, coverage),
          isJudged_(static_cast<std::size_t>(coverage.columns) * static_cast<std::size_t>(coverage.rows)) {
        coverage.samples.resize(isJudged_.size());
        coverage.heights.resize(isJudged_.size());
    }

    void judgeAll() {
        for (std::size_t index = 0; index < isJudged_.size(); ++index) judge(index);
    }

    /// Each of its samples is the one at its centre.
    Coverage coarse() {
        Coverage rough = coverage_;
        rough.isCoarse = true;
        layGrid(rough, reach_.survey().level);
        rough.samples.clear();
        rough.heights.clear();
        forEachCell({{0, 0}, {rough.columns - 1, rough.rows - 1}}, [&](Cell cell) {
            const auto index = coverage_.indexAt(rough.origin + Vec2{cell.column + 0.5, cell.row + 0.5} * rough.step);
            if (index) judge(*index);
            rough.samples.push_back(index ? coverage_.samples[*index] : Cover::Unreachable);
            rough.heights.push_back(index ? coverage_.heights[*index] : 0);
        });
        return rough;
    }

private:
    void judge(std::size_t index) {
        if (isJudged_[index]) return;
        isJudged_[index] = true;
        const analysis::Survey& survey = reach_.survey();
        survey.budget.check();
        const int row = static_cast<int>(index) / coverage_.columns;
        const int column = static_cast<int>(index) % coverage_.columns;
        const Vec2 start = onFloor(survey.home);
        Vec2 place = coverage_.origin + Vec2{column + 0.5, row + 0.5} * coverage_.step;
        if (!survey.moves && Area{place, place}.grown(coverage_.step / 2).contains(start)) place = start;
        const std::optional<analysis::Spot> spot = reach_.spotAt(place, coverage_.storey);
        const Vec3 feet = spot ? survey.feetAt({place, spot->node, spot->height}, coverage_.doors)
                               : onGround(survey.level.maze, place, 0, coverage_.storey);
        coverage_.samples[index] = spot ? marksman_.coverFrom(feet) : Cover::Unreachable;
        coverage_.heights[index] = feet.y;
    }

    Coverage& coverage_;
    const analysis::Reach& reach_;
    Marksman marksman_;
    std::vector<bool> isJudged_;
};

}  // namespace

std::optional<std::size_t> Coverage::indexAt(Vec2 place) const {
    const Vec2 steps = (place - origin) / step;
    if (!(steps.x >= 0 && steps.z >= 0 && steps.x < columns && steps.z < rows)) return std::nullopt;
    return static_cast<std::size_t>(steps.z) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(steps.x);
}

std::optional<Cover> Coverage::at(Vec2 place) const {
    const std::optional<std::size_t> index = indexAt(place);
    return index ? std::optional(samples[*index]) : std::nullopt;
}

std::optional<Coverage> coverageOf(const Level& level, std::size_t target, const std::string& weapon,
                                   const Budget& budget, int storey,
                                   const std::function<void(Coverage)>& showCoarse) try {
    if (!hasSubjectOf(level, target, weapon)) return std::nullopt;
    const CollisionWorld world(level, &budget);
    const analysis::Survey survey(world, analysis::Fit::Safe, budget);
    Facts keys = factsInLocks(level);
    // Nor can any fall that appears only after it.
    const Facts mayHold = analysis::factsThatMayHold(*survey.start.wiring, static_cast<Fact>(target));
    for (std::size_t index = 0; index < keys.size(); ++index) keys[index] = keys[index] && mayHold[index];
    analysis::ShotSearch shots(survey);
    shots.explore(keys, analysis::Effort::Mortar);
    const analysis::Reach& reach = shots.reach();

    Coverage coverage;
    coverage.target = target;
    coverage.weapon = weapon;
    coverage.storey = storey;
    coverage.doors = reach.doors();
    layGrid(coverage, level);
    SampleJudge judge(coverage, reach);
    if (showCoarse) showCoarse(judge.coarse());
    judge.judgeAll();
    return coverage;
} catch (const OutOfTime&) {
    return std::nullopt;
}

std::optional<ShotArc> shotFrom(const CollisionWorld& world, const Coverage& coverage, Vec2 place) {
    const Level& level = world.level();
    if (!hasSubjectOf(level, coverage.target, coverage.weapon)) return std::nullopt;
    const std::optional<std::size_t> sample = coverage.indexAt(place);
    const double height = sample ? coverage.heights[*sample] : groundAt(level.maze, place, coverage.storey);
    const std::optional<Vec3> feet = standAt(world, gaitOf(level), atHeight(place, height), coverage.doors);
    if (!feet) return std::nullopt;
    Marksman marksman(world, coverage);
    const std::optional<analysis::Aimed> aimed = marksman.aimFrom(*feet);
    if (!aimed) return std::nullopt;
    return ShotArc{aimed->aim, coverOf(aimed), marksman.pathOf(*aimed)};
}

}  // namespace mazewright
