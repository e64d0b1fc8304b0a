#include "core/analysis/orders/lookout.h"

#include "core/physics/solid_cast.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {
namespace {

constexpr double kSlack = 1e-4;  // Metres.

bool hides(const Solid& solid, Vec3 eye, Vec3 mark) {
    // A corner of the floor may lie inside a solid, from where a ray that leaves it would count as free.
    return signedDistance(solid, eye) < 0 || castAgainst(solid, eye, mark, 0, 1 - kSlack).has_value();
}

/// The one box that two make up, if they do.
std::optional<Solid> mergerOf(const Solid& a, const Solid& b) {
    const auto isPlain = [](const Solid& solid) {
        return !solid.round && !solid.sloped && solid.forward.x * solid.forward.z == 0;
    };
    const Area one = a.bounds();
    const Area other = b.bounds();
    const auto inLine = [&](double Vec2::*axis) {
        return std::abs(one.min.*axis - other.min.*axis) + std::abs(one.max.*axis - other.max.*axis) < kOverlapDepth;
    };
    const double bottom = std::max(a.bottom, b.bottom);
    const double top = std::min(a.top, b.top);
    if (!isPlain(a) || !isPlain(b) || top <= bottom || !one.grown(kOverlapDepth).overlaps(other) ||
        inLine(&Vec2::x) == inLine(&Vec2::z))
        return std::nullopt;
    const Area both = one.joined(other);
    return Solid{both.centre(), both.size() / 2, bottom, top};
}

}  // namespace

Lookout::Lookout(const CollisionWorld& world, const Puzzle& puzzle, std::uint32_t deed, const Budget& budget)
    : level_(puzzle.level), budget_(budget), deed_(deed), act_(puzzle.deeds[deed].act), range_(level_.player.reach) {
    const Thing thing = puzzle.deeds[deed].thing;
    withDisc(level_, thing, [&](const auto& disc) {
        mark_ = {disc.at, {}, positionOf(level_.maze, disc).y, heartOf(level_, disc).y};
        range_ = disc.radius;
    });
    if (thing.part == partOf<Switch>()) {
        const Switch& control = (*level_.switches)[thing.index];
        mark_ = {control.at, {}, positionOf(level_.maze, control).y, handleOf(level_, control).y};
    }
    if (act_ == Act::Unlock) mark_ = solidOf(level_.maze, (*level_.doors)[thing.index]);
    if (act_ == Act::Leave) return;

    std::vector<Screen> doors;
    for (const auto& [solid, name] :
         world.columnAlong(mark_.centre, mark_.centre, {range_ + length(mark_.halfSize), 0})) {
        const auto door = static_cast<std::uint32_t>(name.index);
        if (!name.isDoor()) screens_.push_back({solid});
        // One can look over a door that is on its way up.
        if (name.isDoor() && Thing{name.part, name.index} != thing && !puzzle.canShut(door))
            doors.push_back({solid, door});
    }
    addMergedScreens();
    screens_.insert(screens_.end(), doors.begin(), doors.end());
    if (act_ == Act::Touch || act_ == Act::Teleport) return;
    // A handle may be a little inside a solid.
    for (Screen& screen : screens_) {
        Solid& solid = screen.solid;
        solid.halfSize = solid.halfSize - Vec2{kHandleRoom, kHandleRoom};
        solid.bottom += kHandleRoom;
        solid.top -= kHandleRoom;
    }
    std::erase_if(screens_, [](const Screen& each) {
        return each.solid.sloped ||
               std::min({each.solid.halfSize.x, each.solid.halfSize.z, each.solid.top - each.solid.bottom}) <= 0;
    });
}

/// No single cell of a floor hides what lies behind its edge, but a row of them does.
void Lookout::addMergedScreens() {
    constexpr std::size_t kMostScreens = 160;
    for (std::size_t one = 1; one < screens_.size() && screens_.size() < kMostScreens; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const std::optional<Solid> both = mergerOf(screens_[one].solid, screens_[other].solid);
            if (both && std::ranges::count(screens_, *both, &Screen::solid) == 0) screens_.push_back({*both});
        }
    }
}

double Lookout::highestFeet() const {
    const bool isDisc = act_ == Act::Touch || act_ == Act::Leave || act_ == Act::Teleport;
    return isDisc ? mark_.bottom + kTouchHeight + kSlack : kAllHeights.high;
}

bool Lookout::isInHeight(HeightRange feet) const {
    return highestFeet() == kAllHeights.high ||
           (feet.low <= highestFeet() && feet.high >= mark_.bottom - kTouchHeight - kSlack);
}

std::vector<Vec3> Lookout::marksFor(const Polygon& floor, HeightRange eyes) const {
    if (act_ != Act::Unlock) return {atHeight(mark_.centre, mark_.top)};
    // The handle moves with the eye, within the box that the corners' handles span on the slab.
    Polygon handles;
    for (const Vec2 corner : floor)
        handles.push_back(mark_.toLocal(onFloor(handleOf(level_, mark_, atHeight(corner, 0)))));
    std::vector<Vec3> marks;
    for (const Vec2 corner : polygonOf(extentOf(handles))) {
        for (const double eye : {eyes.low, eyes.high})
            marks.push_back(atHeight(mark_.toWorld(corner), handleOf(level_, mark_, kUp * eye).y));
    }
    return marks;
}

/// The places from which one convex solid hides a point are convex, so the corners decide.
bool Lookout::isHidden(const Polygon& floor, HeightRange eyes, std::set<std::uint32_t>& doors) const {
    constexpr double kFinest = 0.03;  // Metres.
    for (std::vector<Polygon> open{floor}; !open.empty();) {
        budget_.spend(screens_.size() + 1);
        const Polygon part = std::move(open.back());
        open.pop_back();
        const Area extent = extentOf(part);
        const bool isPoint = mark_.halfSize == Vec2{};
        const Vec2 closest = isPoint ? nearestIn(part, mark_.centre) : extent.centre();
        if (distance(mark_.nearest(closest), closest) > range_ + kSkin + (isPoint ? 0 : length(extent.size()) / 2))
            continue;
        const std::vector<Vec3> marks = marksFor(part, eyes);
        const auto screen = std::ranges::find_if(screens_, [&](const Screen& each) {
            return std::ranges::all_of(part, [&](Vec2 corner) {
                return std::ranges::all_of(marks, [&](Vec3 mark) {
                    return hides(each.solid, atHeight(corner, eyes.high), mark) &&
                           hides(each.solid, atHeight(corner, eyes.low), mark);
                });
            });
        });
        if (screen != screens_.end()) {
            if (const std::optional<std::uint32_t> door = screen->door) doors.insert(*door);
            continue;
        }
        const auto axis = extent.size().x > extent.size().z ? &Vec2::x : &Vec2::z;
        if (extent.size().*axis < kFinest || screens_.empty()) return false;
        Area half = extent.grown(1);
        half.max.*axis = extent.centre().*axis;
        if (Polygon inside = cutOut(part, polygonOf(half), &open); !inside.empty()) {
            open.push_back(std::move(inside));
        } else {
            return false;
        }
    }
    return true;
}

std::vector<Numbers> Lookout::waysFrom(const Polygon& floor, HeightRange feet) const {
    if (!isInHeight(feet)) return {};
    const Player& player = level_.player;
    HeightRange eyes{feet.low + eyeRadius(level_), feet.high + player.eyeHeight};
    if (act_ == Act::Touch || act_ == Act::Teleport)
        eyes = {std::max(feet.low, mark_.bottom - kTouchHeight) + player.height / 2,
                std::min(feet.high, mark_.bottom + kTouchHeight) + player.height / 2};
    std::set<std::uint32_t> doors;
    if (!isHidden(floor, eyes, doors)) return {Numbers()};
    std::vector<Numbers> ways;
    ways.reserve(doors.size());
    for (const std::uint32_t door : doors) ways.push_back({door});
    return ways;
}

}  // namespace mazewright::analysis
