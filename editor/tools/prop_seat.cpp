#include "editor/tools/prop_seat.h"

#include "core/edit/entities.h"
#include "core/level/cells.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

// Metres.
constexpr double kWallGap = 0.004;      // Keeps the back of a prop from flickering.
constexpr double kWallPull = 0.2;       // From so far off, a wall draws a prop to it.
constexpr double kHangingHeight = 1.8;  // Of the middle of what is hung from the plan.
constexpr double kHighestShelf = 1.5;   // On the plan, what starts farther up than this is overhead.

double toMillimetres(double metres) { return std::round(metres * 1000) / 1000; }

/// Something that a prop can rest on or against.
struct Rest {
    Solid solid;
    enum class Is { Wall, Built, Prop } is = Is::Wall;
};

class Seating {
public:
    Seating(const Workbench& bench, Prop prop, const Pointer& pointer)
        : bench_(bench),
          maze_(bench.level().maze),
          pointer_(pointer),
          prop_(std::move(prop)),
          size_(prop_.size.value_or(Vec3{1, 1, 1}) * prop_.scale) {
        prop_.storey = std::min(pointer.storey, maze_.storeyCount() - 1);
        findRests();
    }

    Prop seat() {
        if (!(pointer_.sight.isPlan() ? seatOnTop() : seatOnHit()) && !seatBesideWall())
            put(bench_.snap(pointer_.at, pointer_), std::nullopt);
        return prop_;
    }

private:
    void findRests() {
        const Level& level = bench_.level();
        const auto add = [&](const auto& thing, Rest::Is is) {
            if (thing.storey == prop_.storey && thing.serial != prop_.serial &&
                !bench_.document.isHidden(subjectOf(thing)))
                rests_.push_back({outlineOf(maze_, thing), is});
        };
        for (const Box& box : *level.boxes) add(box, Rest::Is::Built);
        for (const Ramp& ramp : *level.ramps) add(ramp, Rest::Is::Built);
        for (const Prop& other : *level.props) {
            if (canBear(other, prop_)) add(other, Rest::Is::Prop);
        }
        const Area nearby = Area{pointer_.at, pointer_.at}.grown(maze_.cell);
        forEachMark(maze_, maze_.cellsNear(nearby, prop_.storey), [&](Site site, Mark mark) {
            const bool isPassage = pointer_.sight.isPlan() && maze_.styleOf(mark).opening != Opening::None;
            if (maze_.isSolid(site) && !isPassage) rests_.push_back({solidOf(maze_, site)});
        });
    }

    /// Without a height it stands on the floor.
    void put(Vec2 at, std::optional<double> height) {
        prop_.at = tidied(Area{}.grown(Field::kLimit).nearest(at));
        const double lift = height ? *height - groundAt(maze_, prop_.at, prop_.storey) : 0;
        // Rounded up, so that it never sinks into what bears it.
        prop_.elevation = std::clamp(toMillimetres(lift + 0.00049), 0.0, Field::kLimit);
    }

    /// Snapping must not carry it over the edge. On another prop it goes to the middle, so that stacks are straight.
    void putOn(const Rest& rest, Vec2 place) {
        const Solid& solid = rest.solid;
        Vec2 at = bench_.snap(place, pointer_);
        if (rest.is == Rest::Is::Prop || distance(solid.nearest(at), at) > 1e-9) {
            at = solid.nearest(place);
            at = {toMillimetres(at.x), toMillimetres(at.z)};
            const bool isAlike = size_.x > solid.halfSize.x && size_.z > solid.halfSize.z;
            if (rest.is == Rest::Is::Prop && isAlike && !pointer_.free) at = solid.centre;
        }
        put(at, solid.topUnder(solid.nearest(at)));
    }

    /// `place` is on the face, which looks `outward`.
    void putAgainst(const Solid& wall, Vec2 place, Vec2 outward, std::optional<double> height) {
        const Vec2 along = rightOf(outward);
        const Vec2 slid = wall.nearest(place + along * dot(bench_.snap(place, pointer_) - place, along));
        const Vec2 at = slid + outward * (size_.z / 2 + kWallGap);
        prop_.facing = wrapHeading(toMillimetres(headingOf(outward)));
        put({toMillimetres(at.x), toMillimetres(at.z)}, height);
    }

    /// In 3D: on or against the first thing that the pointer's ray meets. False if that is the floor.
    bool seatOnHit() {
        const Vec3 eye = pointer_.sight.eye;
        const double away = distance(eye, atHeight(pointer_.at, pointer_.height));
        const double reach = 2 * away + 1;
        const Rest* nearest = nullptr;
        double fraction = 1;
        Vec3 normal;
        for (const Rest& rest : rests_) {
            const auto touch = castAgainst(rest.solid, eye, eye + pointer_.ray * reach, 0, fraction);
            if (!touch || touch->fraction <= 0) continue;
            // The view knows best which walls the ray passes, through their openings, and what lies under the floor.
            const double beyond = touch->fraction * reach - away;
            if (beyond > 0.05 || (rest.is == Rest::Is::Wall && beyond < -0.05)) continue;
            std::tie(nearest, fraction, normal) = std::tuple(&rest, touch->fraction, touch->normal);
        }
        if (nearest == nullptr) return false;
        const Vec3 point = eye + pointer_.ray * (reach * fraction);
        if (nearest->is == Rest::Is::Prop || std::abs(normal.y) > 0.1) {
            putOn(*nearest, onFloor(point));
            return true;
        }
        const Vec2 outward = normalized(onFloor(normal));
        const double ground = groundAt(maze_, onFloor(point) + outward * (size_.z / 2 + kWallGap), prop_.storey);
        const double step = pointer_.free ? 0.01 : 0.1;
        const double lift = std::round((point.y - size_.y / 2 - ground) / step) * step;
        putAgainst(nearest->solid, onFloor(point), outward, lift > kWallPull ? ground + lift : ground);
        return true;
    }

    bool isWall(const Rest& rest) const {
        const double ground = groundAt(maze_, pointer_.at, prop_.storey);
        return rest.is == Rest::Is::Wall ||
               (rest.is == Rest::Is::Built && !rest.solid.sloped && rest.solid.bottom < ground + kHighestShelf &&
                rest.solid.top >= ground + maze_.wallHeight);
    }

    /// On the plan: on the pile of things under the pointer. False if there is none.
    bool seatOnTop() {
        std::ranges::sort(rests_, {}, [](const Rest& rest) { return rest.solid.bottom; });
        const Rest* highest = nullptr;
        double height = groundAt(maze_, pointer_.at, prop_.storey);
        for (const Rest& rest : rests_) {
            const Solid& solid = rest.solid;
            if (isWall(rest) || solid.bottom > height + kHighestShelf ||
                distance(solid.nearest(pointer_.at), pointer_.at) > 1e-9 || solid.topUnder(pointer_.at) <= height)
                continue;
            highest = &rest;
            height = solid.topUnder(pointer_.at);
        }
        if (highest != nullptr) putOn(*highest, pointer_.at);
        return highest != nullptr;
    }

    bool isInWall(Vec2 place) const {
        return std::ranges::any_of(rests_, [&](const Rest& rest) {
            return isWall(rest) && distance(rest.solid.nearest(place), place) < 1e-9;
        });
    }

    /// With its back to the nearest face of a wall, if it would all but touch that anyway.
    bool seatBesideWall() {
        const Solid* wall = nullptr;
        Vec2 outward;
        double gap = std::min(size_.z / 2, maze_.cell / 4) + kWallPull;
        for (const Rest& rest : rests_) {
            if (pointer_.free || !isWall(rest)) continue;
            const Solid& solid = rest.solid;
            const Vec2 offset = pointer_.at - solid.centre;
            Vec2 way = solid.forward;
            Vec2 half = solid.halfSize;
            for (int face = 0; face < 4; ++face, way = rightOf(way), half = {half.z, half.x}) {
                const double out = dot(offset, way) - half.z;
                if (std::abs(out) >= std::abs(gap) || std::abs(dot(offset, rightOf(way))) > half.x ||
                    dot(offset, way) < 0 || isInWall(pointer_.at + way * (0.01 - out)))
                    continue;
                std::tie(wall, outward, gap) = std::tuple(&solid, way, out);
            }
        }
        if (wall == nullptr) return false;
        const Vec2 onFace = pointer_.at - outward * gap;
        const double ground = groundAt(maze_, onFace + outward * (size_.z / 2 + kWallGap), prop_.storey);
        const double lift =
            prop_.elevation > 0 ? prop_.elevation : std::round((kHangingHeight - size_.y / 2) * 10) / 10;
        const bool hangs = pointer_.sight.isPlan() && isForWalls(prop_);
        putAgainst(*wall, onFace, outward, hangs ? std::min(ground + lift, wall->top - size_.y) : ground);
        return true;
    }

    const Workbench& bench_;
    const Maze& maze_;
    const Pointer& pointer_;
    Prop prop_;
    Vec3 size_;
    std::vector<Rest> rests_;
};

}  // namespace

Prop seated(const Workbench& bench, Prop prop, const Pointer& pointer) {
    return Seating(bench, std::move(prop), pointer).seat();
}

bool isForWalls(const Prop& prop) {
    const Vec3 size = prop.size.value_or(Vec3{1, 1, 1}) * prop.scale;
    return size.z < 0.35 && size.y < 1.3 && size.z < std::max(size.x, size.y) / 2;
}

}  // namespace mazewright
