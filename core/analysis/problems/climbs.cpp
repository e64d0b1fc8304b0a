#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"
#include "core/edit/floors.h"
#include "core/edit/ramps.h"
#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/physics/clear_place.h"

namespace mazewright::analysis {
namespace {

class RampCheck {
public:
    RampCheck(const Survey& survey, std::size_t index)
        : survey_(survey),
          level_(survey.level),
          index_(index),
          ramp_((*level_.ramps)[index]),
          solid_(solidOf(level_.maze, ramp_)) {}

    std::optional<Problem> slope() const {
        if (gait_.climbs(solid_) || ramp_.size.y <= gait_.step) return std::nullopt;
        Problem problem = problemOf(ProblemCode::RampTooSteep,
                                    fmt::format("is too steep: it climbs at {:.1f} degrees, and the player at up to {}",
                                                toDegrees(std::atan(solid_.slope())), level_.player.maxSlope));
        const double metres = gait_.steepest > 0 ? std::ceil(4 * ramp_.size.y / gait_.steepest) / 4 : 0;
        if (metres == 0 || metres > length(level_.maze.area().size())) return problem;
        Ramp longer = ramp_;
        longer.size.z = metres;
        longer.at = tidied(ramp_.at - solid_.forward * ((metres - ramp_.size.z) / 2));
        problem.fix = changeTo("Lengthen it to " + metresText(metres), longer, solid_.bottom, solid_.top);
        return problem;
    }

    std::optional<Problem> headroom() const {
        const Vec2 foot = along(-solid_.halfSize.z);
        const Footing start{atHeight(foot, solid_.topUnder(foot, gait_.shape.radius))};
        const Vec2 move = solid_.forward * (2 * solid_.halfSize.z);
        const std::optional<Hit> hit = march(survey_.world, gait_, {}, start, move, 0).hit;
        if (!hit) return std::nullopt;
        const Vec2 at = onFloor(hit->position);
        const auto isOverhead = [&](const Obstacle& each) {
            return std::tie(each.name.surface, each.name.site, each.name.part, each.name.index) ==
                       std::tie(hit->surface, hit->site, hit->part, hit->index) &&
                   each.solid.bottom > hit->position.y + gait_.step + kLevelSlack;
        };
        if (std::ranges::none_of(survey_.world.columnAlong(at, at + solid_.forward * kSkin, gait_.shape), isOverhead))
            return std::nullopt;
        Problem problem = problemOf(ProblemCode::LowHeadroom, "has too little headroom at " + placeText(at));
        problem.at = at;
        if (Patch opening = cutOpening(level_, ramp_); !opening.empty())
            problem.fix = {"Cut an opening above it", std::move(opening)};
        return problem;
    }

    std::optional<Problem> top() const {
        const double past = gait_.shape.radius * 1.1;
        const Vec2 ahead = along(solid_.halfSize.z + past);
        const Vec2 aside = rightOf(solid_.forward) * (solid_.halfSize.x + past);
        const Vec2 lip = along(solid_.halfSize.z - past);
        const Vec2 offCentre = rightOf(solid_.forward) * (solid_.halfSize.x / 2);
        for (const Vec2 place : {ahead, ahead + offCentre, ahead - offCentre, lip + aside, lip - aside}) {
            if (dropAt(place, solid_.top) <= gait_.step + kLevelSlack) return std::nullopt;
        }
        // For a vehicle, that is a jump.
        const bool isOpen = standAt(survey_.world, gait_, atHeight(ahead, solid_.top), opened_).has_value();
        if (isOpen && gait_.launches) return std::nullopt;

        Problem problem =
            problemOf(ProblemCode::RampMeetsNothing, isOpen ? "ends in the air" : "ends at a wall or the rim");
        std::optional<double> nearest;
        for (int storey = ramp_.storey; storey < level_.maze.storeyCount(); ++storey) {
            const Cell cell = level_.maze.cellAt(ahead, storey);
            const std::optional<double> floor =
                isFree(level_.maze, cell) ? floorHeight(level_.maze, cell) : std::nullopt;
            if (floor > solid_.bottom && (!nearest || std::abs(*floor - solid_.top) < std::abs(*nearest - solid_.top)))
                nearest = floor;
        }
        if (!nearest || std::abs(*nearest - solid_.top) <= gait_.step + kLevelSlack) return problem;
        problem = problemOf(ProblemCode::RampMeetsNothing,
                            fmt::format("ends {} {} the floor beyond it", metresText(std::abs(*nearest - solid_.top)),
                                        *nearest > solid_.top ? "below" : "above"));
        problem.fix = changeTo("Make it meet that floor", ramp_, solid_.bottom, *nearest);
        return problem;
    }

    std::optional<Problem> foot() const {
        const double drop = dropAt(along(-solid_.halfSize.z - gait_.shape.radius * 1.1), solid_.bottom);
        if (drop <= liftOf(level_.player) + kLevelSlack || std::isinf(drop)) return std::nullopt;
        Problem problem = problemOf(ProblemCode::RampMeetsNothing,
                                    fmt::format("begins {} above the floor before it", metresText(drop)));
        problem.fix = changeTo("Make it begin on that floor", ramp_, solid_.bottom - drop, solid_.top);
        return problem;
    }

private:
    Vec2 along(double metres) const { return solid_.centre + solid_.forward * metres; }

    /// Metres that a body falls from there; infinity if it has no room, or never lands.
    double dropAt(Vec2 place, double height) const {
        const std::optional<Vec3> feet = standAt(survey_.world, gait_, atHeight(place, height), opened_);
        const std::optional<Vec3> end = feet ? Leaper(survey_.world).drop({*feet, false}, opened_) : std::nullopt;
        return end ? height - end->y : std::numeric_limits<double>::infinity();
    }

    Problem problemOf(ProblemCode code, std::string_view trouble) const {
        return problemWith(ramp_, index_, Severity::Warning, code, trouble);
    }

    QuickFix changeTo(std::string label, Ramp ramp, double bottom, double top) const {
        if (ramp.steps > 0 && top - bottom != solid_.top - solid_.bottom) ramp.steps = stepsFor(top - bottom);
        ramp = spanning(level_.maze, std::move(ramp), bottom, top);
        Patch patch = changeEntities(level_, {subjectOf(ramp_)}, [&](Entity& entity) { entity = ramp; });
        patch.append(cutOpening(level_, ramp));
        return {std::move(label), std::move(patch)};
    }

    const Survey& survey_;
    const Level& level_;
    std::size_t index_;
    const Ramp& ramp_;
    Solid solid_;
    Gait gait_ = gaitOf(level_);
    std::vector<double> opened_ = std::vector<double>(level_.doors->size(), 1);
};

/// Metres from a free cell's floor up to the next floor or the ceiling, if the body is taller than that.
std::optional<double> crampedRoomOf(const Level& level, Cell cell) {
    const Maze& maze = level.maze;
    const std::optional<double> floor = isFree(maze, cell) ? floorHeight(maze, cell) : std::nullopt;
    if (!floor) return std::nullopt;
    double room = level.player.height;
    if (hasOneCeiling(maze)) {
        room = ceilingOf(maze).bottom + std::max(level.player.height - maze.wallHeight, 0.0) - *floor;
    } else if (const std::optional<double> ceiling = ceilingHeight(maze, cell)) {
        room = *ceiling - *floor;
    }
    for (Cell above = cell; ++above.storey < maze.storeyCount();) {
        if (floorHeight(maze, above)) room = std::min(room, solidOf(maze, floorOf(above)).bottom - *floor);
    }
    return room > kLevelSlack && room < level.player.height - kLevelSlack ? std::optional(room) : std::nullopt;
}

bool bordersOnReach(const Reach& reach, Cell cell) {
    const Level& level = reach.survey().level;
    for (std::size_t side = 0; side < kSides; ++side) {
        const Cell next = stepped(cell, side);
        if (passesOn(level.maze, cell, side) && reach.spotAt(level.maze.centreOf(next), cell.storey)) return true;
    }
    return false;
}

Problem crampedFloor(const Level& level, const std::vector<Cell>& cells, Cell seen) {
    const Maze& maze = level.maze;
    double room = level.player.height;
    for (const Cell cell : cells) room = std::min(room, crampedRoomOf(level, cell).value_or(room));
    const int rises = static_cast<int>(std::min(std::ceil((level.player.height - room) / maze.rise - 1e-9), 100.0));
    const Vec2 at = maze.centreOf(seen);
    return {.severity = Severity::Warning,
            .code = ProblemCode::LowHeadroom,
            .message = fmt::format("the floor around {} has only {} of headroom, and the body is {} tall",
                                   placeText(at), metresText(room), metresText(level.player.height)),
            .at = at,
            .fix = QuickFix{"Lower it by " + metresText(rises * maze.rise), raiseFloors(level, cells, -rises)},
            .storey = seen.storey};
}

}  // namespace

void addRampProblems(Problems& problems, const Survey& survey) {
    for (std::size_t index = 0; index < survey.level.ramps->size(); ++index) {
        survey.budget.check();
        const RampCheck check(survey, index);
        for (const auto each : {&RampCheck::slope, &RampCheck::headroom, &RampCheck::top, &RampCheck::foot}) {
            std::optional<Problem> problem = (check.*each)();
            if (!problem) continue;
            problems.push_back(std::move(*problem));
            break;
        }
    }
}

void addHeadroomProblems(Problems& problems, const Reach& unlocked) {
    const Level& level = unlocked.survey().level;
    if (level.maze.isFlat() && !level.maze.hasOwnCeilings()) return;
    std::set<Cell> seen;
    for (int storey = 0; storey < level.maze.storeyCount(); ++storey) {
        forEachCell(allCellsOf(level.maze, storey), [&](Cell first) {
            unlocked.survey().budget.spend();
            if (!crampedRoomOf(level, first) || !bordersOnReach(unlocked, first) || !seen.insert(first).second) return;
            std::vector<Cell> cells{first};
            for (std::size_t done = 0; done < cells.size(); ++done) {
                for (std::size_t side = 0; side < kSides; ++side) {
                    const Cell next = stepped(cells[done], side);
                    if (leadsOn(level.maze, cells[done], side) && crampedRoomOf(level, next) &&
                        seen.insert(next).second)
                        cells.push_back(next);
                }
            }
            problems.push_back(crampedFloor(level, cells, first));
        });
    }
}

std::optional<QuickFix> stairsFix(const Level& level, Cell from, Cell to) {
    Ramp look;
    look.steps = level.player.mover == Mover::Walk ? 1 : 0;
    std::optional<FittedRamp> fitted = fitRamp(level, from, to, look);
    if (!fitted || !gaitOf(level).climbs(solidOf(level.maze, fitted->ramp))) return std::nullopt;
    return QuickFix{(look.steps > 0 ? "Build stairs at " : "Build a ramp at ") + placeText(fitted->ramp.at),
                    std::move(fitted->patch)};
}

}  // namespace mazewright::analysis
