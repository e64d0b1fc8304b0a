#include "core/analysis/floor/reach.h"

namespace mazewright::analysis {

namespace {

/// The zones that one leads to, as far as they are needed to get to `goal`. Walks come first, as a leap must be tried.
std::vector<bool> floodFrom(const Survey& survey, DoorOpenings doors, std::uint32_t from,
                            std::optional<std::uint32_t> goal) {
    const std::vector<Zone>& zones = survey.zones.all();
    std::vector<bool> reached(zones.size());
    std::vector<std::uint32_t> found;
    const auto walkFrom = [&](std::uint32_t first) {
        std::size_t done = found.size();
        found.push_back(first);
        reached[first] = true;
        while (done < found.size()) {
            for (const std::uint32_t next : zones[found[done++]].neighbours) {
                if (reached[next] || !allOpen(doors, zones[next].doors)) continue;
                reached[next] = true;
                found.push_back(next);
            }
        }
    };
    walkFrom(from);
    for (std::size_t done = 0; done < found.size();) {
        const std::uint32_t here = found[done++];
        for (auto [each, last] = survey.teleports.equal_range(here); each != last; ++each) {
            if (!reached[each->second]) walkFrom(each->second);
        }
        if (!survey.leaps) continue;
        const Leaps& leaps = *survey.leaps;
        for (const std::uint32_t pad : leaps.padsOf(here)) {
            if (goal && reached[*goal]) return reached;
            survey.budget.spend();
            const std::vector<Leaps::Chance>& chances = leaps.chancesFrom(pad);
            for (std::size_t index = 0; index < chances.size(); ++index) {
                const std::uint32_t zone = leaps.pad(chances[index].to).zone;
                if (reached[zone] || !allOpen(doors, zones[zone].doors)) continue;
                if (const Leap* leap = leaps.take(pad, index); leap != nullptr && allOpen(doors, leap->doors))
                    walkFrom(zone);
            }
        }
    }
    return reached;
}

}  // namespace

bool leadsTo(const Survey& survey, DoorOpenings doors, std::uint32_t from, std::uint32_t to) {
    return from == to || floodFrom(survey, doors, from, to)[to];
}

Reach::Reach(const Survey& survey, std::vector<double> doors, std::optional<std::uint32_t> from)
    : survey_(&survey), doors_(std::move(doors)), from_(from) {
    flood();
}

void Reach::flood() {
    const Survey& survey = *survey_;
    zones_.assign(survey.zones.all().size(), false);
    if (survey.moves && survey.startSpot)
        zones_ = floodFrom(survey, doors_, from_.value_or(survey.zones.of(survey.startSpot->node)), std::nullopt);
}

bool Reach::holds(Vec3 feet) const {
    const std::optional<Spot> spot = survey_->mesh.locate(feet, doors_);
    return (feet == survey_->home && !from_) || (spot && holds(spot->node));
}

std::optional<Spot> Reach::spotAt(Vec2 place, int storey) const {
    const Maze& maze = survey_->level.maze;
    const Vec3 home = survey_->home;
    if (place == onFloor(home) && !from_ && storeyAt(maze, home) == storey)
        return Spot{place, survey_->startSpot.value_or(Spot{}).node, home.y};
    for (const Spot& spot : survey_->mesh.spotsAt(place, doors_)) {
        if (holds(spot.node) && storeyAt(maze, atHeight(place, spot.height)) == storey) return spot;
    }
    return std::nullopt;
}

std::optional<Spot> Reach::nearestTo(Vec2 place, double within, HeightRange heights) const {
    const FloorMesh& mesh = survey_->mesh;
    std::optional<Spot> best;
    const auto offer = [&](const Spot& spot) {
        if (distance(spot.at, place) > within || spot.height < heights.low || spot.height > heights.high) return;
        within = distance(spot.at, place);
        best = spot;
    };
    if (!from_) offer({onFloor(survey_->home), survey_->startSpot.value_or(Spot{}).node, survey_->home.y});
    if (!survey_->moves) return best;
    mesh.forEachTileAround({place, place}, within, [&](std::uint32_t tile, int ring) {
        mesh.forEachNodeIn(tile, [&](Node node) {
            if (holds(node)) offer(mesh.nearestOf(node, place));
        });
        return (ring - 1) * mesh.tileSide() < within;
    });
    return best;
}

std::optional<Spot> Reach::spotIn(const Exit& exit) const {
    const double height = positionOf(survey_->level.maze, exit).y;
    return nearestTo(exit.at, exit.radius, {height - kTouchHeight, height + kTouchHeight});
}

bool Reach::comesWithin(double metres, Vec2 from, Vec2 to) const {
    const FloorMesh& mesh = survey_->mesh;
    const Vec2 start = survey_->start.body.at();
    bool found = distance(nearestOnLine(from, to, start), start) <= metres;
    if (found || !survey_->moves) return found;
    mesh.forEachTileAround(Area::between(from, to), metres, [&](std::uint32_t tile, int /*ring*/) {
        const Vec2 origin = mesh.originOf(tile);
        mesh.forEachNodeIn(tile, [&](Node node) {
            found = found ||
                    (holds(node) && distanceBetween(mesh.pieceOf(node).outline, from - origin, to - origin) <= metres);
        });
        return !found;
    });
    return found;
}

std::vector<Spot> Reach::exitSpots() const {
    std::vector<Spot> spots;
    for (const Exit& exit : *survey_->level.exits) {
        if (const auto spot = spotIn(exit)) spots.push_back(*spot);
    }
    return spots;
}

bool Reach::winsWith(const Facts& facts) const {
    const auto getsTo = [&](const Exit& exit) { return spotIn(exit).has_value(); };
    return meetsGoal(survey_->level, targetsLeft(survey_->level, facts).size(), getsTo);
}

bool Reach::unlock(const Facts& facts) {
    survey_->budget.check();
    const std::vector<double> unlocked = doorsAfter(survey_->level, *survey_->start.wiring, facts);
    bool opened = false;
    for (std::size_t door = 0; door < unlocked.size(); ++door) {
        if (doors_[door] >= 1 || unlocked[door] == 0) continue;
        doors_[door] = 1;
        opened = true;
    }
    if (opened) flood();
    return opened;
}

}  // namespace mazewright::analysis
