#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"
#include "core/physics/clear_place.h"

namespace mazewright::analysis {
namespace {

constexpr double kElbowRoom = 0.02;  // Metres, which let a place be rounded to centimetres.

class Placement {
public:
    Placement(Problems& problems, const CollisionWorld& world)
        : problems_(problems), world_(world), level_(world.level()) {
        for (const bool opens : unlockedDoors(level_, allFacts(level_))) opened_.push_back(opens ? 1 : 0);
    }

    void checkStart() {
        const Player& player = level_.player;
        if (!world_.bodyOverlaps(player.at, shapeOf(player))) return;
        const bool outside = !level_.maze.area().contains(player.at);
        // A body that only brushes a wall is nudged clear in play, and nobody notices.
        const bool brushes =
            !outside && !holdsCentre(player.at, {}) && clearPlaceNear(world_, player.at, shapeOf(player));
        add({brushes ? Severity::Warning : Severity::Error,
             outside ? ProblemCode::StartOutside : ProblemCode::StartInSolid,
             outside   ? "the start is outside the maze"
             : brushes ? "the body overlaps a solid or the rim at the start, and is moved clear in play"
                       : "the start is inside a solid, or leaves the body no room",
             Subject{Part::Player}, "", player.at},
            shapeOf(player));
    }

    void check(const Exit& exit, std::size_t index) {
        const bool outside = !level_.maze.area().grown(kSkin).contains(exit.at);
        if (!outside && !holdsCentre(exit.at, opened_)) return;
        const BodyShape body = shapeOf(level_.player);
        const std::optional<Vec2> clear = clearPlaceNear(world_, exit.at, body, opened_);
        const Severity severity =
            clear && distance(*clear, exit.at) <= exit.radius ? Severity::Warning : Severity::Error;
        add(outside ? problemWith(exit, index, severity, ProblemCode::ExitOutside, "is outside the maze")
                    : problemWith(exit, index, severity, ProblemCode::ExitInSolid, "is inside a solid"),
            body);
    }

    void check(const Target& target, std::size_t index) {
        const BodyShape room{target.radius, target.elevation + target.radius};
        if (!level_.maze.area().grown(kSkin).contains(target.at)) {
            add(problemWith(target, index, Severity::Warning, ProblemCode::TargetOutside, "is outside the maze"), room);
        } else if (world_.sphereOverlaps(onGround(level_.maze, target.at, std::max(target.elevation, kSkin)), 0,
                                         opened_)) {
            add(problemWith(target, index, Severity::Warning, ProblemCode::TargetInSolid, "is inside a solid"), room);
        }
    }

private:
    bool holdsCentre(Vec2 at, DoorOpenings doors) const {
        const Vec2 inside = level_.maze.area().grown(-4 * kSkin).nearest(at);
        return world_.bodyOverlaps(inside, {kSkin, level_.player.height}, doors);
    }

    void add(Problem problem, BodyShape room) {
        const Vec2 at = problem.at.value_or(Vec2{});
        const auto clear = ++fixes_ > kMostOfAKind
                               ? std::nullopt
                               : clearPlaceNear(world_, at, {room.radius + kElbowRoom, room.height});
        if (clear && *clear != at && problem.subject) {
            const Vec2 place{std::round(clear->x * 100) / 100, std::round(clear->z * 100) / 100};
            problem.fix = {"Move it to " + placeText(place), moveSubjects(level_, {*problem.subject}, place - at)};
        }
        problems_.push_back(std::move(problem));
    }

    Problems& problems_;
    const CollisionWorld& world_;
    const Level& level_;
    std::vector<double> opened_;
    std::size_t fixes_ = 0;
};

}  // namespace

void addPlacementProblems(Problems& problems, const CollisionWorld& world, const Budget& budget) {
    Placement placement(problems, world);
    placement.checkStart();
    const auto checkAll = [&](const auto& list) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            budget.check();
            placement.check(list[index], index);
        }
    };
    checkAll(*world.level().exits);
    checkAll(*world.level().targets);
}

}  // namespace mazewright::analysis
