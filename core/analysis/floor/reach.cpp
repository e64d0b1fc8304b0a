#include "core/analysis/floor/reach.h"

namespace mazewright::analysis {

bool canMove(const Level& level) {
    const Movers& movers = level.settings.movers;
    switch (level.player.mover) {
        case Mover::Walk: return movers.walk.speed > 0;
        case Mover::Car: return std::max(movers.car.accel, movers.car.brake) > movers.car.friction;
        case Mover::Racer: return movers.racer.accel > 0 && movers.racer.maxSpeed != 0.0;
        case Mover::Drift: return movers.drift.thrust > 0 && movers.drift.maxSpeed != 0.0;
    }
    return true;
}

Survey::Survey(const CollisionWorld& collisions, Fit fit, const Budget& allowed)
    : world(collisions),
      level(world.level()),
      budget(allowed),
      start(startState(world)),
      moves(canMove(level)),
      mesh(level, bodyOf(level.player, fit), budget),
      zones(mesh, budget),
      startSpot(mesh.locate(start.body.at(), {})) {}

Reach::Reach(const Survey& survey, std::vector<double> doors) : survey_(&survey), doors_(std::move(doors)) { flood(); }

void Reach::flood() {
    const Zones& zones = survey_->zones;
    zones_.assign(zones.all().size(), false);
    if (!survey_->moves || !survey_->startSpot) return;
    for (const std::uint32_t zone : zones.joinedTo(zones.of(survey_->startSpot->node), doors_)) zones_[zone] = true;
}

bool Reach::holds(Vec2 place) const {
    const std::optional<Spot> spot = survey_->mesh.locate(place, doors_);
    return place == survey_->start.body.at() || (spot && holds(spot->node));
}

std::optional<Spot> Reach::nearestTo(Vec2 place, double within) const {
    const FloorMesh& mesh = survey_->mesh;
    std::optional<Spot> best;
    const auto offer = [&](const Spot& spot) {
        if (distance(spot.at, place) > within) return;
        within = distance(spot.at, place);
        best = spot;
    };
    offer({survey_->start.body.at(), survey_->startSpot.value_or(Spot{}).node});
    if (!survey_->moves) return best;
    mesh.forEachTileAround({place, place}, within, [&](std::uint32_t tile, int ring) {
        for (Node node{tile, 0}; node.piece < mesh.planOf(tile).pieces.size(); ++node.piece) {
            if (holds(node)) offer(mesh.nearestOf(node, place));
        }
        return (ring - 1) * mesh.tileSide() < within;
    });
    return best;
}

bool Reach::comesWithin(double metres, Vec2 from, Vec2 to) const {
    const FloorMesh& mesh = survey_->mesh;
    const Vec2 start = survey_->start.body.at();
    bool found = distance(nearestOnLine(from, to, start), start) <= metres;
    if (found || !survey_->moves) return found;
    mesh.forEachTileAround(Area::between(from, to), metres, [&](std::uint32_t tile, int /*ring*/) {
        const Vec2 origin = mesh.originOf(tile);
        for (Node node{tile, 0}; node.piece < mesh.planOf(tile).pieces.size() && !found; ++node.piece)
            found = holds(node) && distanceBetween(mesh.pieceOf(node).outline, from - origin, to - origin) <= metres;
        return !found;
    });
    return found;
}

std::vector<Spot> Reach::exitSpots() const {
    std::vector<Spot> spots;
    for (const Exit& exit : *survey_->level.exits) {
        if (const auto spot = nearestTo(exit.at, exit.radius)) spots.push_back(*spot);
    }
    return spots;
}

bool Reach::winsWith(const Facts& facts) const {
    const auto getsTo = [&](const Exit& exit) { return nearestTo(exit.at, exit.radius).has_value(); };
    return meetsGoal(survey_->level, targetsLeft(survey_->level, facts).size(), getsTo);
}

bool Reach::unlock(const Facts& facts) {
    survey_->budget.check();
    const std::vector<bool> unlocked = unlockedDoors(survey_->level, facts);
    bool opened = false;
    for (std::size_t door = 0; door < unlocked.size(); ++door) {
        if (doors_[door] >= 1 || !unlocked[door]) continue;
        doors_[door] = 1;
        opened = true;
    }
    if (opened) flood();
    return opened;
}

}  // namespace mazewright::analysis
