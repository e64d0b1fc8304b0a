#include "core/analysis/floor/leaper.h"
#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"
#include "core/edit/lights.h"
#include "core/physics/clear_place.h"

namespace mazewright::analysis {
namespace {

constexpr double kElbowRoom = 0.02;  // Metres, which let a place be rounded to centimetres.

class Placement {
public:
    Placement(Problems& problems, const CollisionWorld& world)
        : problems_(problems), world_(world), level_(world.level()) {}

    void checkStart() {
        const Player& player = level_.player;
        const Vec3 feet = positionOf(level_.maze, player);
        if (standAt(world_, gait_, feet)) return;
        const bool outside = !level_.maze.area().contains(player.at);
        // A body that only brushes a wall is nudged clear in play, and nobody notices.
        const bool brushes = !outside && !holdsCentre(feet, {}) && clearPlaceNear(world_, gait_, feet);
        add({.severity = brushes ? Severity::Warning : Severity::Error,
             .code = outside ? ProblemCode::StartOutside : ProblemCode::StartInSolid,
             .message = outside   ? "the start is outside the maze"
                        : brushes ? "the body overlaps a solid or the rim at the start, and is moved clear in play"
                                  : "the start is inside a solid, or leaves the body no room",
             .subject = Subject{Part::Player},
             .at = player.at,
             .storey = player.storey},
            gait_.shape);
    }

    /// Looking straight down from where play puts the body.
    void checkFloorUnderStart() {
        const Player& player = level_.player;
        const Vec3 feet = positionOf(level_.maze, player);
        if (floorHeight(level_.maze, level_.maze.cellAt(player.at, player.storey)) || !standAt(world_, gait_, feet))
            return;
        const std::optional<Vec3> end = Leaper(world_).drop({feet, false}, {});
        if (end && end->y >= feet.y - player.elevation - kLevelSlack) return;  // A box bridges the hole.
        add({.severity = end ? Severity::Warning : Severity::Error,
             .code = ProblemCode::StartOverHole,
             .message = end ? "the start is over a hole, so the player falls " + metresText(feet.y - end->y)
                            : "the start is over a hole, so the player falls out of the level",
             .subject = Subject{Part::Player},
             .at = player.at,
             .storey = player.storey},
            gait_.shape);
    }

    void check(const Exit& exit, std::size_t index) {
        const bool outside = !level_.maze.area().grown(kSkin).contains(exit.at);
        const Vec3 place = positionOf(level_.maze, exit);
        if (!outside && !holdsCentre(place, opened_)) return;
        const std::optional<Vec3> clear = clearPlaceNear(world_, gait_, place, opened_);
        const Severity severity = clear && isInDisc(level_.maze, exit, *clear) ? Severity::Warning : Severity::Error;
        add(outside ? problemWith(exit, index, severity, ProblemCode::ExitOutside, "is outside the maze")
                    : problemWith(exit, index, severity, ProblemCode::ExitInSolid, "is inside a solid"),
            gait_.shape);
    }

    void check(const Target& target, std::size_t index) {
        const BodyShape room{target.radius, target.elevation + target.radius};
        const Vec3 centre = onGround(level_.maze, target.at, std::max(target.elevation, kSkin), target.storey);
        if (!level_.maze.area().grown(kSkin).contains(target.at)) {
            add(problemWith(target, index, Severity::Warning, ProblemCode::TargetOutside, "is outside the maze"), room);
        } else if (world_.sphereOverlaps(centre, 0, opened_)) {
            add(problemWith(target, index, Severity::Warning, ProblemCode::TargetInSolid, "is inside a solid"), room);
        }
    }

    /// One inside a box or a prop may be meant, as in a lantern.
    void check(const Light& light, std::size_t index) {
        const Vec3 point = positionOf(level_.maze, light);
        const auto holdsIt = [&](const Obstacle& each) {
            return each.name.surface != Surface::Entity && each.name.surface != Surface::Floor &&
                   each.solid.nearest(point) == point;
        };
        if (std::ranges::none_of(world_.columnAlong(light.at, light.at, {kSkin, kSkin}), holdsIt)) return;
        Problem problem = problemWith(light, index, Severity::Warning, ProblemCode::LightInSolid,
                                      "is inside a wall, a block or a ceiling");
        const Light clear = hungClear(level_.maze, light, light.at);
        if (clear != light && ++fixes_ <= kMostOfAKind)
            problem.fix = {"Move it clear",
                           changeEntities(level_, {subjectOf(light)}, [&](Entity& old) { old = clear; })};
        problems_.push_back(std::move(problem));
    }

private:
    bool holdsCentre(Vec3 feet, DoorOpenings doors) const {
        Gait axis = gait_;
        axis.shape.radius = kSkin;
        return !standAt(world_, axis, atHeight(level_.maze.area().grown(-4 * kSkin).nearest(onFloor(feet)), feet.y),
                        doors);
    }

    void add(Problem problem, BodyShape room) {
        const Vec2 at = problem.at.value_or(Vec2{});
        const Gait roomy{{room.radius + kElbowRoom, room.height}};
        const std::optional<Vec3> clear =
            ++fixes_ > kMostOfAKind ? std::nullopt : clearFloorNear(world_, roomy, at, problem.storey, 0);
        if (clear && onFloor(*clear) != at && problem.subject) {
            const Vec2 place{std::round(clear->x * 100) / 100, std::round(clear->z * 100) / 100};
            problem.fix = {"Move it to " + placeText(place), moveSubjects(level_, {*problem.subject}, place - at)};
        }
        problems_.push_back(std::move(problem));
    }

    Problems& problems_;
    const CollisionWorld& world_;
    const Level& level_;
    Gait gait_ = gaitOf(level_);
    std::vector<double> opened_ = doorsAfter(level_, allFacts(level_));
    std::size_t fixes_ = 0;
};

}  // namespace

void addPlacementProblems(Problems& problems, const CollisionWorld& world, const Budget& budget) {
    Placement placement(problems, world);
    placement.checkStart();
    placement.checkFloorUnderStart();
    const auto checkAll = [&](const auto& list) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            budget.check();
            placement.check(list[index], index);
        }
    };
    checkAll(*world.level().exits);
    checkAll(*world.level().targets);
    checkAll(*world.level().lights);
}

}  // namespace mazewright::analysis
