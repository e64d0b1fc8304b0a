#include "tests/core/analysis/brute_force.h"

#include <set>

#include "core/level/cells.h"
#include "core/level/references.h"

namespace mazewright::test {
namespace {

constexpr double kWideDisc = 0.5;  // Metres of radius above which a disc closes its corridor.
constexpr int kEndlessTimer = 255;
constexpr std::uint32_t kOnTheExit = 1U << 30U;  // Among the facts: the player has stepped onto a small exit.

/// Cells are 2 m, so metres are half cells.
Cell gridOf(Vec2 at) { return {int(std::lround(at.x)), int(std::lround(at.z))}; }
bool isCentre(Cell at) { return at.column % 2 == 1 && at.row % 2 == 1; }
int stepsBetween(Cell a, Cell b) { return std::abs(a.column - b.column) + std::abs(a.row - b.row); }

}  // namespace

BruteForce::BruteForce(const Level& level, bool isLenient) : level_(level), isLenient_(isLenient) {
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t) {
        if (Kind::kKind.linkedAs == Refers::Fact) bits_.emplace(entity.id, 1U << bits_.size());
    });
    numberOf({gridOf(level.player.at)});
    explore();
}

std::size_t BruteForce::numberOf(const Point& point) {
    std::uint64_t key = point.facts;
    for (const int part : {point.at.column, point.at.row, int(point.unlocked), point.timer})
        key = key << 8U | std::uint64_t(part);
    const auto [entry, isNew] = numbers_.emplace(key, points_.size());
    if (isNew) points_.push_back(point);
    return entry->second;
}

void BruteForce::explore() {
    while (moves_.size() < points_.size()) {
        const Point point = points_[moves_.size()];
        std::vector<Move> moves;
        if (!isWin(point))
            addMoves(point, [&](Point next, bool isWaste) { moves.push_back({numberOf(next), isWaste}); });
        moves_.push_back(std::move(moves));
    }
    std::vector<std::vector<std::size_t>> before(points_.size());
    std::vector<std::size_t> open;
    wins_.assign(points_.size(), false);
    for (std::size_t from = 0; from < points_.size(); ++from) {
        for (const Move& move : moves_[from]) before[move.to].push_back(from);
        wins_[from] = isWin(points_[from]);
        if (wins_[from]) open.push_back(from);
    }
    for (std::size_t done = 0; done < open.size(); ++done) {
        for (const std::size_t from : before[open[done]]) {
            if (!wins_[from]) open.push_back(from);
            wins_[from] = true;
        }
    }
}

bool BruteForce::hasSoftLock() const {
    for (std::size_t from = 0; from < points_.size(); ++from) {
        if (wins_[from] &&
            std::ranges::any_of(moves_[from], [&](const Move& move) { return !wins_[move.to] && !move.isWaste; }))
            return true;
    }
    return false;
}

bool BruteForce::isLost(const State& state) {
    const Vec2 at = state.body.at();
    const Vec2 centre = level_.maze.centreOf(level_.maze.cellAt(at));
    Point point{gridOf(centre)};
    const Vec2 off = at - centre;
    const Cell edge = gridOf(centre + (std::abs(off.x) > std::abs(off.z) ? Vec2{std::copysign(1.0, off.x), 0}
                                                                         : Vec2{0, std::copysign(1.0, off.z)}));
    // Short of a disc, or on the brink of a drop.
    if ((length(off) > 0.75 || state.body.feet.y > heightAt(point.at) + 0.5) && isPassage(edge)) point.at = edge;
    std::size_t fact = 0;
    forEachEntity(level_, [&]<class Kind>(const Kind& entity, std::size_t) {
        if (Kind::kKind.linkedAs == Refers::Fact && state.facts[fact++]) point.facts |= bitOf(entity.id);
    });
    for (std::size_t door = 0; door < state.unlocked.size(); ++door)
        point.unlocked |= state.unlocked[door] ? 1U << door : 0;
    const std::size_t number = numberOf(point);
    explore();
    return !wins_[number];
}

bool BruteForce::holds(const Point& point, const std::vector<std::string>& ids) const {
    return std::ranges::all_of(ids, [&](const std::string& id) { return (point.facts & bitOf(id)) != 0; });
}

bool BruteForce::harms(const std::string& id) const {
    return std::ranges::any_of(*level_.doors,
                               [&](const Door& door) { return std::ranges::count(door.closesAfter, id) > 0; }) ||
           std::ranges::any_of(*level_.triggers, [&](const Trigger& trigger) {
               return std::ranges::count(trigger.after, id) > 0 && harms(trigger.id);
           });
}

int BruteForce::keysOf(const Point& point, const std::string& name) const {
    int count = 0;
    for (const Key& key : *level_.keys) count += key.name == name && holds(point, {key.id}) ? 1 : 0;
    for (std::size_t index = 0; index < level_.doors->size(); ++index) {
        const Door& door = (*level_.doors)[index];
        count -= door.key == name && door.usesKey && (point.unlocked >> index & 1U) != 0 ? 1 : 0;
    }
    return count;
}

bool BruteForce::isPassage(Cell edge) const {
    return !level_.maze.isSolid(
        {edge.column % 2 == 0 ? Layer::WestEdge : Layer::NorthEdge, edge.column / 2, edge.row / 2});
}

bool BruteForce::isOpen(const Point& point, Cell edge) const {
    for (std::size_t index = 0; index < level_.doors->size(); ++index) {
        const Door& door = (*level_.doors)[index];
        if (gridOf(door.at) != edge) continue;
        if ((door.key || door.byHand) && (point.unlocked >> index & 1U) == 0) return false;
        return holds(point, door.opensAfter) &&
               std::ranges::none_of(door.closesAfter, [&](const std::string& id) { return holds(point, {id}); });
    }
    return isPassage(edge);
}

/// An edge is as high as the higher of its cells.
double BruteForce::heightAt(Cell at) const {
    const Vec2 place{1.0 * at.column, 1.0 * at.row};
    return std::max(groundAt(level_.maze, place - Vec2{0.5, 0.5}), groundAt(level_.maze, place + Vec2{0.5, 0.5}));
}

bool BruteForce::isWin(const Point& point) const {
    const auto isDown = [&](const Target& target) { return !target.required || holds(point, {target.id}); };
    const auto isIn = [&](const Exit& exit) {
        return gridOf(exit.at) == point.at && holds(point, exit.opensAfter) &&
               (exit.radius > kWideDisc || (point.facts & kOnTheExit) != 0);
    };
    return std::ranges::all_of(*level_.targets, isDown) && std::ranges::any_of(*level_.exits, isIn);
}

BruteForce::Point BruteForce::touched(Point point, Cell centre, bool mustBeWide) const {
    const auto takes = [&](const auto& disc) {
        return gridOf(disc.at) == centre && (!mustBeWide || disc.radius > kWideDisc);
    };
    for (const Key& key : *level_.keys) point.facts |= takes(key) ? bitOf(key.id) : 0;
    for (const Pickup& pickup : *level_.pickups) point.facts |= takes(pickup) ? bitOf(pickup.id) : 0;
    for (const Trigger& trigger : *level_.triggers)
        point.facts |= takes(trigger) && holds(point, trigger.after) ? bitOf(trigger.id) : 0;
    for (const Exit& exit : *level_.exits) {
        Point onIt = point;
        onIt.facts |= kOnTheExit;
        if (takes(exit) && isWin(onIt)) return onIt;
    }
    for (const Teleporter& pad : *level_.teleporters) {
        if (takes(pad) && pad.to)
            point.at = gridOf(std::ranges::find(*level_.teleporters, *pad.to, &Teleporter::id)->at);
    }
    return point;
}

/// Time passes.
BruteForce::Point BruteForce::after(Point point, Cell next) const {
    const bool waits = point.at == next;
    point.at = next;
    if (point.timer == 0 || (point.timer == kEndlessTimer && !waits)) return point;
    point.timer = waits ? 0 : point.timer - 1;
    for (const Switch& control : *level_.switches)
        point.facts &= point.timer == 0 && control.seconds ? ~bitOf(control.id) : ~0U;
    return point;
}

void BruteForce::addMoves(const Point& point, const std::function<void(Point, bool)>& add) const {
    add(after(point, point.at), false);
    // A landing that is wide must be left first, by an edge.
    if (isCentre(point.at) && touched(point, point.at, true).at == point.at)
        add(touched(point, point.at, false), false);
    for (std::size_t side = 0; side < kSides; ++side) {
        const Cell next = stepped(point.at, side);
        if (isCentre(point.at) && isOpen(point, next) && heightAt(next) <= heightAt(point.at))
            add(after(point, next), false);
        if (!isCentre(next)) continue;
        add(touched(after(point, next), next, true), false);
        // A wide disc reaches into the doorway.
        if (heightAt(next) == heightAt(point.at)) add(touched(point, next, true), false);
    }
    addActs(point, add);
    addShots(point, add);
}

void BruteForce::addActs(const Point& point, const std::function<void(Point, bool)>& add) const {
    for (const Switch& control : *level_.switches) {
        if (stepsBetween(gridOf(control.at), point.at) > 1) continue;
        Point next = point;
        next.facts =
            control.kind == SwitchKind::Lever ? point.facts ^ bitOf(control.id) : point.facts | bitOf(control.id);
        if (const double metres = 4 * control.seconds.value_or(0); metres > 0)
            next.timer =
                metres > 100 ? kEndlessTimer : std::max(int(isLenient_ ? metres * 1.7 + 6 : metres * 0.8 - 1), 1);
        add(next, false);
    }
    for (std::size_t index = 0; index < level_.doors->size(); ++index) {
        const Door& door = (*level_.doors)[index];
        if (stepsBetween(gridOf(door.at), point.at) != 1 || !(door.key ? keysOf(point, *door.key) > 0 : door.byHand))
            continue;
        Point next = point;
        next.unlocked |= 1U << index;
        add(next, false);
    }
}

void BruteForce::addShots(const Point& point, const std::function<void(Point, bool)>& add) const {
    int ammo = level_.settings.weapons.at("gun").ammo.value_or(100);
    for (const Pickup& pickup : *level_.pickups) ammo += holds(point, {pickup.id}) ? pickup.ammo : 0;
    for (const Target& target : *level_.targets) ammo -= holds(point, {target.id}) ? target.hits : 0;
    // At best a shot goes round any corner.
    std::set<Cell> air{point.at};
    for (std::vector<Cell> open(isLenient_ && !level_.targets->empty() ? 1 : 0, point.at); !open.empty();) {
        const Cell at = open.back();
        open.pop_back();
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(at, side);
            if ((isCentre(at) ? isOpen(point, next) : isCentre(next)) && air.insert(next).second) open.push_back(next);
        }
    }
    for (const Target& target : *level_.targets) {
        if (!target.required && linkedTo(level_, [&](const std::string& id) { return id == target.id; }).empty())
            continue;
        if (holds(point, {target.id}) || ammo < target.hits || !air.contains(gridOf(target.at))) continue;
        Point next = point;
        next.facts |= bitOf(target.id);
        add(next, !harms(target.id));
    }
}

}  // namespace mazewright::test
